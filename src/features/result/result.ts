import { localDate } from "../../dates";
import type { App } from "../../kit/app";
import { addStyles } from "../../kit/styles";
import { seatOf } from "../../lineup";
import { seatingOf } from "../../replay";
import { countWin, WINS } from "../../storage/wins";
import { openSlot } from "../../storage/store";
import { isFixed } from "../../terms";
import { byId, element, setAttributes, setContent } from "../../views/dom";
import { rankingOf } from "./ranking";
import styles from "./result.scss?inline";

export function start({ table, scenes, store, unreadable, now, ways }: App): void {
  const tally = openSlot(store, WINS, (problem) => unreadable.tell(problem));
  const ranking = element("div", { class: "ranking", role: "group", tabindex: "0" });
  const rematch = element("button", { id: "rematch", class: "btn btn-light" });
  let drawnId: string | undefined;

  /** At once, and not when the die lands, so that a reload in between loses no win. */
  function count(): void {
    const { won } = table;
    if (won && !isFixed(won)) tally.write(countWin(tally.read(), won, localDate(now())));
  }

  /** The same players, and the next seat starts. */
  function playAgain(): void {
    table.lineup.set(table.match.players.map(seatOf));
    table.begin(table.nextGame(seatingOf(table.game).starter + 1));
  }

  function rematchOnOffer(): { readonly label: string; start(): void } {
    const special = ways.map((way) => way.rematchFor(table.match)).find(Boolean);
    return special ?? { label: "Rematch", start: playAgain };
  }

  addStyles(styles);
  ranking.setAttribute("aria-label", "Result");
  byId("felt").append(ranking);
  byId("offer").prepend(rematch);
  rematch.addEventListener("click", () => {
    rematchOnOffer().start();
    byId("roll").focus();
  });
  table.subscribe((change) => change === "move" && count());
  count();

  scenes.subscribe(({ phase }) => {
    // The daily game and a game by link are no part of the sitting, and have no count of wins.
    const won = phase === "over" && !isFixed(table.match) ? table.won : null;
    setAttributes(byId("felt"), { "data-ranked": won !== null });
    setAttributes(ranking, { hidden: !won });
    setAttributes(rematch, { hidden: phase !== "over" });
    setContent(rematch, rematchOnOffer().label);
    if (won && won.id !== drawnId) ranking.replaceChildren(rankingOf(won, tally.read().wins));
    drawnId = won?.id;
  });
}
