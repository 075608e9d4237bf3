// The list of unfinished games, each of which can be resumed or discarded.

import { button, byId, element, nameElement, type Content } from "../../lib/dom";
import type { Match } from "../../match/match";
import { modeOf } from "../../match/modes";
import { nameOf } from "../../match/names";
import { kindOfGame, nameList } from "../../views/game-words";
import { buttonRow } from "../../views/rows";

interface UnfinishedHandlers {
  isUnsent(match: Match): boolean;
  onResume(match: Match): void;
  onDiscard(match: Match): void;
}

export function drawUnfinished(matches: readonly Match[], handlers: UnfinishedHandlers): void {
  byId("unfinished-part").hidden = matches.length === 0;
  byId("unfinished").replaceChildren(...matches.map((match) => rowOf(match, handlers)));
}

function rowOf(match: Match, { onResume, onDiscard, isUnsent }: UnfinishedHandlers): HTMLElement {
  const { game, players } = match;
  const names = players.map((_, player) => nameOf(players, player));
  const scores = game.scores.join("–");
  const turnTotal = game.turnTotal > 0 ? `, turn total ${game.turnTotal}` : "";
  const row = buttonRow(
    [element("b", { class: "scores" }, scores), " · ", ...nameList(names)],
    [
      ...(isUnsent(match) ? [element("b", {}, "Not sent yet")] : whoseTurn(match)),
      `${turnTotal} · ${kindOfGame(match)}`,
    ],
    () => onResume(match),
  );
  const discard = button(() => onDiscard(match), "Discard");
  discard.setAttribute("aria-label", `Discard the game at ${scores}`);
  row.append(discard);
  return row;
}

function whoseTurn(match: Match): Content[] {
  const { game, players } = match;
  const mover = nameElement(nameOf(players, game.toPlay));
  const friend = players.findIndex((_, seat) => modeOf(match).playedBy(seat) === "friend");
  if (friend < 0) return [mover, " to play"];
  return friend === game.toPlay ? ["Waiting for ", mover] : [element("b", {}, "Your turn")];
}
