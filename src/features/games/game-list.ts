import { button, byId, nameElement } from "../../lib/dom";
import { rivalsOf, winnerOf } from "../../match/match";
import { seatLabels } from "../../match/names";
import type { FinishedGame } from "../../storage/finished-games";
import { kindOfGame, nameList, scoresElement } from "../../views/game-words";
import { buttonRow, drawPages } from "../../views/rows";

interface GameHandlers {
  onReview(past: FinishedGame): void;
  onDelete(past: FinishedGame): void;
}

export function drawGameList(games: readonly FinishedGame[], handlers: GameHandlers): void {
  const rowOf = (past: FinishedGame): HTMLElement => gameRow(past, handlers);
  drawPages(games, { list: byId("game-list"), more: byId("more-games"), rowOf });
}

function gameRow(past: FinishedGame, { onReview, onDelete }: GameHandlers): HTMLElement {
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
    () => onReview(past),
  );
  const remove = button(() => onDelete(past), "Delete");
  remove.setAttribute("aria-label", `Delete the game of ${time}`);
  row.append(remove);
  return row;
}
