import { localDate } from "../../dates";
import type { App } from "../../kit/app";
import { addStyles } from "../../kit/styles";
import { countWin, WINS } from "../../storage/wins";
import { isFixed } from "../../terms";
import { byId, element, setAttributes } from "../../views/dom";
import { rankingOf } from "./ranking";
import { addRematch } from "./rematch";
import styles from "./result.scss?inline";

const RANKING = { class: "ranking", role: "group", tabindex: "0", "aria-label": "Result" };

export function start(app: App): void {
  addStyles(styles);
  addRematch(app);
  addRanking(app, countWins(app));
}

/** Counts at once, and not when the die lands, so that a reload in between loses no win. */
function countWins({ table, slotFor, now }: App): () => readonly number[] {
  const tally = slotFor(WINS);

  function count(): void {
    const { won } = table;
    if (won && !isFixed(won)) tally.write(countWin(tally.read(), won, localDate(now())));
  }

  table.subscribe((change) => change === "move" && count());
  count();
  return () => tally.read().wins;
}

function addRanking({ table, scenes }: App, wins: () => readonly number[]): void {
  const ranking = element("div", RANKING);
  let drawnId: string | undefined;

  byId("felt").append(ranking);
  scenes.subscribe(({ phase }) => {
    // The daily game and a game by link are no part of the sitting, and have no count of wins.
    const won = phase === "over" && !isFixed(table.match) ? table.won : null;
    setAttributes(byId("felt"), { "data-ranked": won !== null });
    setAttributes(ranking, { hidden: !won });
    if (won && won.id !== drawnId) ranking.replaceChildren(rankingOf(won, wins()));
    drawnId = won?.id;
  });
}
