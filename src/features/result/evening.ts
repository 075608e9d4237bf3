// Shows the evening's wins on each card, and the result with them.

import { t } from "../../i18n/board";
import { byId, element, showIn } from "../../lib/dom";
import { Subscribers } from "../../lib/subscribers";
import { listPeople, winsOf } from "../../match/standings";
import { Evening } from "../../storage/evening";
import { offerAction } from "../../views/notice";
import type { Context, EveningWins } from "../context";
import "./evening.scss";
import { createRanking, winsBadge } from "./ranking";
import { SamePersonQuestions } from "./same-person";

export class EveningView implements EveningWins {
  private readonly evening: Evening;
  private readonly questions: SamePersonQuestions;
  private readonly subscribers = new Subscribers();
  private readonly drawTallies = createTallies();
  private readonly drawRanking = createRanking();

  constructor(private readonly context: Context) {
    const { scenes, table, data } = context;
    this.evening = new Evening(data);
    this.questions = new SamePersonQuestions(table, this.evening);
    table.subscribe((change) => {
      if (change !== "move") this.draw();
    });
    scenes.subscribe(({ cue }) => {
      if (cue === "won") this.draw();
    });
    this.draw();
  }

  hasWins(): boolean {
    return this.evening.stars().holders.length > 0;
  }

  clearWins(): void {
    const restore = this.evening.clearStars();
    const undo = (): void => {
      restore();
      this.draw();
    };
    this.draw();
    offerAction(t("wins-cleared"), t("undo"), undo);
  }

  subscribe(listener: () => void): void {
    this.subscribers.add(listener);
  }

  private draw(): void {
    const { match, wonMatch, mode } = this.context.table;
    // The win is stored already, and must not show before the die lands.
    if (wonMatch && this.context.scenes.current().phase !== "over") return;
    const stars = this.evening.stars();
    const holders = mode.isClassic ? stars.holders : [];
    const showsStars = mode.isClassic && stars.gameCount > 1;
    // A daily game has a report of its own, with the score in it.
    const showsResult = wonMatch && !mode.date;
    this.drawTallies(listPeople(match).map((name) => winsOf(holders, name)));
    this.drawRanking(showsResult ? match : null, showsStars ? holders : null);
    this.questions.update(stars);
    this.subscribers.tell();
  }
}

function createTallies(): (wins: readonly number[]) => void {
  const tallies: HTMLElement[] = [];

  return (wins) => {
    // A leftover tally would keep the whole card of a player who has gone in memory.
    tallies.length = wins.length;
    wins.forEach((count, seat) => {
      const tally = (tallies[seat] ??= element("span", { id: `tally--${seat}` }));
      if (tally.textContent !== String(count)) tally.replaceChildren(winsBadge(count));
      showIn(byId(`extras--${seat}`), tally, count > 0, "afterbegin");
    });
  };
}
