// Shows the evening's wins on each card, and the result with them.

import { t } from "../../i18n/board";
import { byId, element, showIn } from "../../lib/dom";
import { Subscribers } from "../../lib/subscribers";
import { peopleIn, winsOf } from "../../match/standings";
import { Evening } from "../../storage/evening";
import { showNotice } from "../../views/notice";
import type { Context, EveningWins } from "../context";
import { createRanking, winsBadge } from "./ranking";
import { SamePersonQuestions } from "./same-person";
import "./evening.scss";

export function connectEvening(context: Context): EveningWins {
  const { scenes, table, data } = context;
  const evening = new Evening(data);
  const questions = new SamePersonQuestions(table, evening);
  const subscribers = new Subscribers();
  const drawTallies = createTallies();
  const drawRanking = createRanking();

  function draw(): void {
    // The win is stored already, and must not show before the die lands.
    if (table.wonMatch && scenes.current().phase !== "over") return;
    const stars = evening.stars();
    const holders = table.mode.isClassic ? stars.holders : [];
    const hasStars = table.mode.isClassic && stars.gameCount > 1;
    // A day has a report of its own, with the score in it.
    const hasResult = table.wonMatch && !table.mode.date;
    drawTallies(peopleIn(table.match).map((name) => winsOf(holders, name)));
    drawRanking(hasResult ? table.match : null, hasStars ? holders : null);
    questions.update(stars);
    subscribers.tell();
  }

  function clearWins(): void {
    const undo = evening.clearStars();
    const actions = {
      [t("undo")](): void {
        undo();
        draw();
      },
    };
    draw();
    showNotice(t("wins-cleared"), { actions, isBrief: true });
  }

  table.subscribe((change) => {
    if (change !== "move") draw();
  });
  scenes.subscribe(({ cue }) => {
    if (cue === "won") draw();
  });
  draw();
  return {
    hasWins: () => evening.stars().holders.length > 0,
    clearWins,
    subscribe: (listener) => subscribers.add(listener),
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
      showIn(byId(`extras--${seat}`), tally, count > 0, "afterbegin");
    });
  };
}
