import { localDate } from "../../dates";
import type { App, Rematch } from "../../kit/app";
import { addStyles } from "../../kit/styles";
import type { Match } from "../../record";
import { countWin, WINS } from "../../storage/wins";
import { modeOf } from "../../terms";
import { focusRoll } from "../../views/buttons";
import { element, setContent } from "../../views/dom";
import { addTo, showIf } from "../../views/places";
import type { View } from "../../views/scene";
import { rankingOf } from "./ranking";
import { startRematch } from "./rematch";
import styles from "./result.scss?inline";

const RANKING = { class: "ranking", role: "group", tabindex: "0", "aria-label": "Result" };

type Needs = Pick<App, "now" | "rematches" | "savedGames" | "scenes" | "slotFor" | "table">;

/** Gives the function that counts a win. */
export function start(app: Needs): (won: Match) => void {
  const tally = app.slotFor(WINS);
  const drawRanking = createRanking(app, () => tally.read().wins);

  addStyles(styles);
  addRematchButton(app);
  app.scenes.subscribe(drawRanking);
  return (won) => {
    if (modeOf(won).allowsTableChanges)
      tally.write(countWin(tally.read(), won, localDate(app.now())));
    drawRanking(app.scenes.current());
  };
}

function addRematchButton(app: Needs): void {
  const { table, scenes, rematches } = app;
  const button = element("button", { id: "rematch", class: "btn btn-light" });
  const usual = { label: "Rematch", start: () => startRematch(app) };
  const rematch = (): Rematch => rematches.map((of) => of(table.match)).find(Boolean) ?? usual;

  addTo("resultButtons", button);
  button.addEventListener("click", () => {
    rematch().start();
    focusRoll();
  });
  scenes.subscribe(() => setContent(button, rematch().label));
}

function createRanking({ table }: Needs, wins: () => readonly number[]): View {
  const ranking = element("div", RANKING);
  return ({ phase, mode }) => {
    // Only the line-up's own games have a count of wins.
    const won = phase === "over" && mode.allowsTableChanges ? table.won : null;
    showIf(won !== null, "result", ranking);
    if (won) ranking.replaceChildren(rankingOf(won, wins()));
  };
}
