import { buttonRow } from "../../kit/rows";
import { kindOfGame, nameList } from "../../kit/words";
import { playerLabels } from "../../players";
import type { Match } from "../../record";
import { MOST_UNFINISHED } from "../../storage/unfinished-games";
import { button, byId, element, nameTag, setContent, type Content } from "../../views/dom";

export interface UnfinishedHandlers {
  onResume(match: Match): void;
  onDiscard(match: Match): void;
}

export function drawUnfinished(matches: readonly Match[], handlers: UnfinishedHandlers): void {
  byId("unfinished-part").hidden = matches.length === 0;
  setContent(byId("most-unfinished"), String(MOST_UNFINISHED));
  byId("unfinished").replaceChildren(...matches.map((match) => rowOf(match, handlers)));
}

function rowOf(match: Match, { onResume, onDiscard }: UnfinishedHandlers): HTMLElement {
  const { game, players } = match;
  const names = playerLabels(players);
  const scores = game.scores.join("–");
  const stake = game.turnTotal > 0 ? `, ${game.turnTotal} at stake` : "";
  const turn = turnText(match, nameTag(names[game.toPlay]));
  const row = buttonRow(
    [element("b", { class: "scores" }, scores), " · ", ...nameList(names)],
    [...turn, `${stake} · ${kindOfGame(match)}`],
    () => onResume(match),
  );
  const discard = button(() => onDiscard(match), "Discard");
  discard.setAttribute("aria-label", `Discard the game at ${scores}`);
  row.append(discard);
  return row;
}

function turnText({ game, remote }: Match, mover: Content): Content[] {
  if (remote === undefined) return [mover, " to play"];
  return game.toPlay === remote ? ["Waiting for ", mover] : [element("b", {}, "Your turn")];
}
