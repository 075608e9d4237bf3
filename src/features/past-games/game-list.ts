import { seatLabels } from "../../games/credit";
import { winnerOf, type PastGame } from "../../games/past-game";
import { byId, nameTag } from "../../views/dom";
import { buttonRow, drawPages } from "../../kit/rows";
import { nameList, scoresTag } from "../../kit/words";

export function drawGameList(
  games: readonly PastGame[],
  openReview: (past: PastGame) => void,
): void {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  function rowOf(past: PastGame): HTMLElement {
    const winner = winnerOf(past.game);
    const names = seatLabels(past);
    const { scores } = past.game;
    const losers = [...scores.keys()]
      .filter((seat) => seat !== winner)
      .sort((a, b) => scores[b] - scores[a]);
    const detail = `${dates.format(new Date(past.finishedAt))} · first to ${past.game.target}`;
    return buttonRow(
      [
        nameTag(names[winner]),
        " beat ",
        ...nameList(losers.map((seat) => names[seat])),
        " ",
        scoresTag(past.game, winner),
      ],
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
