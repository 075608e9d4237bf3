import { button, byId, nameElement } from "../../lib/dom";
import { rivalsOf, winnerOf } from "../../match/match";
import { seatLabels } from "../../match/names";
import type { FinishedGame } from "../../storage/finished-games";
import { kindOfGame, nameList, scoresElement } from "../../views/game-words";
import { buttonRow, drawPages } from "../../views/rows";

interface GameHandlers {
  onReview(finished: FinishedGame): void;
  onDelete(finished: FinishedGame): void;
}

export function drawGameList(games: readonly FinishedGame[], handlers: GameHandlers): void {
  const rowOf = (finished: FinishedGame): HTMLElement => gameRow(finished, handlers);
  drawPages(games, { list: byId("game-list"), more: byId("more-games"), rowOf });
}

function gameRow(finished: FinishedGame, { onReview, onDelete }: GameHandlers): HTMLElement {
  const winner = winnerOf(finished.game);
  const names = seatLabels(finished);
  const losers = rivalsOf(finished.game, winner).map((seat) => names[seat]);
  const time = new Date(finished.finishedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const row = buttonRow(
    [
      nameElement(names[winner]),
      " beat ",
      ...nameList(losers),
      " ",
      scoresElement(finished.game, winner),
    ],
    [`${time} · ${kindOfGame(finished)}`],
    () => onReview(finished),
  );
  const remove = button(() => onDelete(finished), "Delete");
  remove.setAttribute("aria-label", `Delete the game of ${time}`);
  row.append(remove);
  return row;
}
