// A game with a friend who is somewhere else. Each turn travels in a link.

import { t } from "../../i18n/board";
import { isByLink } from "../../match/modes";
import { LinkNotes } from "../../storage/link-notes";
import { LateModule } from "../../views/late-loading";
import { onLink } from "../../views/links";
import type { Context, CreatesMenuEntry, Rematch } from "../context";

const late = new LateModule(() => import("./by-link"));

export const downloadLinkMenuEntry = (): Promise<CreatesMenuEntry> => import("./menu-entry");

export function connectByLink(context: Context): void {
  const start = (): unknown => late.use(({ byLink }) => byLink(context));
  onLink("turn", (fragment) => late.use(({ byLink }) => byLink(context).open(fragment)));
  context.scenes.subscribe(() => {
    if (isByLink(context.table.match)) start();
  });
  // There may be a result to remind the player of.
  if (new LinkNotes(context.data).ids().length > 0) start();
}

/** What Play again does after a game by link. Null for any other game. */
export function linkRematch(context: Context): Rematch | null {
  const games = isByLink(context.table.match) && late.loaded?.byLink(context).games;
  return games ? { label: t("play-again"), start: () => games.rematch() } : null;
}
