// Shows the evening's wins: on each card, and in the result.

import { byId, element, showIn } from "../../lib/dom";
import { showNotice } from "../../views/notice";
import type { Context } from "../context";
import { createRanking, winsBadge } from "./ranking";
import { Scoreboard } from "./scoreboard";
import "./evening.scss";

export interface EveningWins {
  hasWins(): boolean;
  clearWins(): void;
}

export function connectEvening(context: Context): EveningWins {
  const { scenes, table } = context;
  const scoreboard = new Scoreboard(context);
  const drawTallies = createTallies();
  const drawRanking = createRanking(clearWins);

  function draw(): void {
    const { phase } = scenes.current();
    // The win is counted already, and must not show before the die lands.
    if (table.wonMatch && phase !== "over") return;
    const wins = scoreboard.winsIn(table.match);
    drawTallies(wins);
    drawRanking(table.wonMatch && table.mode.isClassic ? table.match : null, wins);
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

  table.subscribe((change) => change !== "move" && draw());
  scenes.subscribe(({ cue }) => cue === "won" && draw());
  draw();
  return { hasWins: () => scoreboard.hasWins(), clearWins };
}

function createTallies(): (wins: readonly number[]) => void {
  const tallies: HTMLElement[] = [];

  return (wins) => {
    // A tally that was kept would keep the whole card of a player who has gone.
    tallies.length = wins.length;
    wins.forEach((count, seat) => {
      const tally = (tallies[seat] ??= element("span", { id: `tally--${seat}` }));
      if (tally.textContent !== String(count)) tally.replaceChildren(winsBadge(count));
      showIn(byId(`extras--${seat}`), tally, count > 0);
    });
  };
}
