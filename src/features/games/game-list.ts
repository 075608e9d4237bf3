import { t } from "../../i18n/dialogs";
import { formatTime, joinFacts, nameList } from "../../i18n/format";
import { byId, nameElement } from "../../lib/dom";
import { rivalsOf, winnerOf } from "../../match/match";
import { seatLabels } from "../../match/names";
import type { FinishedGame } from "../../storage/finished-games";
import { describeKindOfGame, scoresElement } from "../../views/game-words";
import { buttonRow, drawPages } from "../../views/rows";

export function drawGameList(
  games: readonly FinishedGame[],
  onOpen: (finished: FinishedGame) => void,
): void {
  const rowOf = (finished: FinishedGame): HTMLElement => gameRow(finished, () => onOpen(finished));
  drawPages(games, { list: byId("game-list"), more: byId("more-games"), rowOf });
}

function gameRow(finished: FinishedGame, onOpen: () => void): HTMLElement {
  const winner = winnerOf(finished.game);
  const names = seatLabels(finished);
  const losers = rivalsOf(finished.game, winner).map((seat) => names[seat]);
  return buttonRow(
    t.parts("game-row", {
      winner: nameElement(names[winner]),
      losers: nameList(losers),
      scores: scoresElement(finished.game, winner),
    }),
    [joinFacts(formatTime(finished.finishedAt), describeKindOfGame(finished))],
    onOpen,
  );
}
