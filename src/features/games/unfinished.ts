// The list of unfinished games, each of which can be resumed or discarded.

import { t } from "../../i18n/dialogs";
import { nameList } from "../../i18n/format";
import { buttonWith, byId, element, nameElement, type Content } from "../../lib/dom";
import type { Match } from "../../match/match";
import { modeOf } from "../../match/modes";
import { nameOf } from "../../match/names";
import { describeKindOfGame } from "../../views/game-words";
import { buttonRow } from "../../views/rows";

interface UnfinishedHandlers {
  isUnsent(match: Match): boolean;
  onResume(match: Match): void;
  onDiscard(match: Match): void;
}

export function drawUnfinished(matches: readonly Match[], handlers: UnfinishedHandlers): void {
  byId("unfinished-part").hidden = matches.length === 0;
  byId("unfinished").replaceChildren(...matches.map((match) => createRow(match, handlers)));
}

function createRow(
  match: Match,
  { onResume, onDiscard, isUnsent }: UnfinishedHandlers,
): HTMLElement {
  const { game, players } = match;
  const names = players.map((_, player) => nameOf(players, player));
  const scores = game.scores.join("–");
  const turnTotal =
    game.turnTotal > 0 ? ` · ${t("with-turn-total", { total: game.turnTotal })}` : "";
  const row = buttonRow(
    [element("b", { class: "scores" }, scores), " · ", ...nameList(names)],
    [
      ...(isUnsent(match) ? [element("b", {}, t("not-sent-yet"))] : whoseTurn(match)),
      `${turnTotal} · ${describeKindOfGame(match)}`,
    ],
    () => onResume(match),
  );
  const attributes = { "aria-label": t("discard-game", { scores }) };
  row.append(buttonWith(attributes, () => onDiscard(match), t("discard")));
  return row;
}

function whoseTurn(match: Match): Content[] {
  const { game, players } = match;
  const mover = nameElement(nameOf(players, game.toPlay));
  const friend = players.findIndex((_, seat) => modeOf(match).playedBy(seat) === "friend");
  if (friend < 0) return t.parts("row-to-play", { name: mover });
  return friend === game.toPlay
    ? t.parts("row-waiting", { name: mover })
    : [element("b", {}, t("your-turn"))];
}
