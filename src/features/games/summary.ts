// The parts of Games that are about all the games: the count, the warnings and Delete all.

import { t } from "../../i18n/dialogs";
import { joinSentences } from "../../i18n/format";
import { byId, setContent } from "../../lib/dom";
import type { Listing } from "../../storage/game-library";

/** Draws the count of finished games. `others` counts what else an export would hold. */
export function drawCount(count: number, others: number): void {
  setContent(byId("game-count"), String(count));
  for (const id of ["standings-part", "delete"]) byId(id).hidden = count === 0;
  byId("export").hidden = count + others === 0;
  byId("no-games").hidden = count > 0;
}

export function drawWarnings({ unreadable, newer }: Listing, hasUnsaved: boolean): void {
  const warnings = joinSentences(
    hasUnsaved && t("unsaved-games"),
    unreadable > 0 && t("unreadable-games", { count: unreadable }),
    newer > 0 && t("newer-games", { count: newer }),
  );
  setContent(byId("games-warning"), warnings);
}

/** Makes Delete ask first, with the focus on the safe answer. */
export function confirmDeletion(onConfirmed: () => void): void {
  function ask(isAsking: boolean, focus: string): void {
    byId("confirm-delete").hidden = !isAsking;
    byId(focus).focus();
  }

  byId("delete").addEventListener("click", () => ask(true, "delete-no"));
  byId("delete-no").addEventListener("click", () => ask(false, "delete"));
  byId("delete-yes").addEventListener("click", () => {
    ask(false, "import");
    onConfirmed();
  });
}
