// Shows the evening's wins: on each card, and in the result.

import type { App } from "../../kit/app";
import { addStyles } from "../../kit/styles";
import type { Match } from "../../record";
import { element } from "../../views/dom";
import { showNotice } from "../../views/notice";
import { showIf } from "../../views/places";
import styles from "./evening.scss?inline";
import { createRanking, winsBadge } from "./ranking";
import { Scoreboard, type ScoreboardNeeds } from "./scoreboard";

/** Gives the function that counts a win. */
export function start(
  app: ScoreboardNeeds & Pick<App, "scenes" | "services">,
): (won: Match) => void {
  const { scenes, services, table } = app;
  const scoreboard = new Scoreboard(app);
  const drawTallies = createTallies();
  const drawRanking = createRanking(clearWins);

  function draw(): void {
    const { phase } = scenes.current();
    // The win is counted already, and must not show before the die lands.
    if (table.won && phase !== "over") return;
    const wins = scoreboard.winsIn(table.match);
    drawTallies(wins);
    drawRanking(table.won && table.mode.allowsTableChanges ? table.match : null, wins);
    services.clearWins = scoreboard.hasWins() ? clearWins : undefined;
  }

  function clearWins(): void {
    const undo = scoreboard.clear();
    const actions = {
      Undo(): void {
        undo();
        draw();
      },
    };
    draw();
    showNotice("Everyone is back to 0 wins.", { actions, isBrief: true });
  }

  addStyles(styles);
  table.subscribe((change) => change !== "move" && draw());
  scenes.subscribe(({ cue }) => cue === "won" && draw());
  draw();
  return (won) => {
    scoreboard.countWin(won);
    draw();
  };
}

function createTallies(): (wins: readonly number[]) => void {
  const tallies: HTMLElement[] = [];

  return (wins) => {
    // A tally that was kept would keep the whole card of a player who has gone.
    tallies.length = wins.length;
    wins.forEach((count, seat) => {
      const tally = (tallies[seat] ??= element("span", { id: `tally--${seat}` }));
      if (tally.textContent !== String(count)) tally.replaceChildren(winsBadge(count));
      showIf(count > 0, seat, tally, 1);
    });
  };
}
