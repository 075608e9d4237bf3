import { seatLabels } from "../../games/credit";
import { winnerOf, type PastGame } from "../../games/past-game";
import { rivalsOf } from "../../games/rivals";
import { buttonRow, drawPages } from "../../kit/rows";
import { kindOfGame, nameList, scoresElement } from "../../kit/words";
import { button, byId, nameElement } from "../../views/dom";

export interface GameHandlers {
  readonly onReview?: (past: PastGame) => void;
  onDelete(past: PastGame): void;
}

export function drawGameList(games: readonly PastGame[], handlers: GameHandlers): void {
  const rowOf = (past: PastGame): HTMLElement => gameRow(past, handlers);
  drawPages(games, { list: byId("game-list"), more: byId("more-games"), rowOf });
}

function gameRow(past: PastGame, { onReview, onDelete }: GameHandlers): HTMLElement {
  const winner = winnerOf(past.game);
  const names = seatLabels(past);
  const losers = rivalsOf(past.game, winner).map((seat) => names[seat]);
  const time = new Date(past.finishedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const row = buttonRow(
    [
      nameElement(names[winner]),
      " beat ",
      ...nameList(losers),
      " ",
      scoresElement(past.game, winner),
    ],
    [`${time} · ${kindOfGame(past)}`],
    onReview && (() => onReview(past)),
  );
  const remove = button(() => onDelete(past), "Delete");
  remove.setAttribute("aria-label", `Delete the game of ${time}`);
  row.append(remove);
  return row;
}
