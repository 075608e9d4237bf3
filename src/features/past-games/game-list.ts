import { seatNames } from "../../games/credit";
import { winnerOf, type PastGame } from "../../games/past-game";
import { byId, nameTag } from "../../views/dom";
import { buttonRow, drawPages } from "../../kit/rows";
import { scoresTag } from "../../kit/words";

export function drawGameList(
  games: readonly PastGame[],
  openReview: (past: PastGame) => void,
): void {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  function rowOf(past: PastGame): HTMLElement {
    const winner = winnerOf(past.game);
    const names = seatNames(past).map(nameTag);
    const detail = `${dates.format(new Date(past.finishedAt))} · first to ${past.game.target}`;
    return buttonRow(
      [names[winner], " beat ", names[1 - winner], " ", scoresTag(past.game, winner)],
      [detail],
      () => openReview(past),
    );
  }

  drawPages(games, {
    list: byId("game-list"),
    more: byId("more-games"),

    rowOf,
  });
}
