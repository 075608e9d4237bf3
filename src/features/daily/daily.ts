// Starts a daily game, from the calendar or a friend's challenge, and shows its result.

import { CLASSIC_CONFIG } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import { forgetLink } from "../../lib/back-button";
import { furthestDate } from "../../lib/dates";
import { byId } from "../../lib/dom";
import { once } from "../../lib/once";
import { isSameName } from "../../lib/text";
import type { Match } from "../../match/match";
import {
  formatChallenge,
  parseChallenge,
  parseInvitation,
  type Challenge,
  type ChallengeProblem,
} from "../../storage/links/challenge-link";
import type { Solution } from "../../strategy/turn";
import { LateModule } from "../../views/late-loading";
import { clearPageForLink, createLinkKeeper, refuseLink } from "../../views/links";
import { describeLinkProblem } from "../../views/share";
import { connectWaitingSolver } from "../../views/solver";
import type { Context, Rematch } from "../context";
import { introduceEachGame } from "./introduction";
import { replayChallenge, toChallenge } from "./play-out";
import { DailyProgress } from "./progress";
import { reportEachResult } from "./report";

const home = new LateModule(() => import("./home"));

export const dailyGame = once(
  (context: Context) => new DailyGame(context, new DailyProgress(context)),
);

class DailyGame {
  private readonly whenSolved = connectWaitingSolver(byId("solver"));
  private readonly keepLink: () => void;

  constructor(
    private readonly context: Context,
    private readonly progress: DailyProgress,
  ) {
    this.keepLink = createLinkKeeper(context.table);
    context.table.subscribe(() => progress.followBoard());
    progress.followBoard();
    introduceEachGame(context, progress);
    reportEachResult(context, progress, () => this.openHome());
  }

  accept(fragment: string): void {
    const { value: challenge, problem } = parseChallenge(
      fragment,
      furthestDate(this.context.data.now()),
    );
    const invitedTo = parseInvitation(fragment);
    clearPageForLink();
    if (invitedTo) return this.acceptInvitation(invitedTo);
    if (problem) return refuseLink(describeProblem(problem));
    this.whenSolved(CLASSIC_CONFIG, (solution) => this.startChallenge(solution, challenge));
  }

  /** Opens the daily home on the invited date, or on today if the friend is a day ahead. */
  private acceptInvitation(date: string): void {
    const today = this.progress.today().date;
    forgetLink();
    this.openHome(date < today ? date : today);
  }

  private openHome(date?: string): void {
    void home.open(({ dailyHome }) => dailyHome(this.context).open(date));
  }

  /** Starts a challenge's game or, if the player has finished that day, shows both results. */
  private startChallenge(solution: Solution, challenge: Challenge): void {
    if (!replayChallenge(solution, challenge)) return refuseLink(describeLinkProblem("altered"));
    const { date } = challenge;
    const played = this.progress.finishedMatch(this.progress.days.on(date));
    if (!played || !this.isOwn(challenge, played)) {
      this.progress.updateLog(date, { challenge: formatChallenge(challenge) });
    }
    this.context.table.putOnBoard(played ?? this.progress.prepareMatch(date));
    this.keepLink();
  }

  /** Whether the player sent a challenge. For an old link, its name and choices decide. */
  private isOwn({ date, name, rolls, sender }: Challenge, { game }: Match): boolean {
    const ownMark = this.progress.senderMark(date);
    if (sender !== undefined && ownMark !== undefined) return sender === ownMark;
    const hasOwnName = name === "" || isSameName(name, this.progress.ownName());
    return hasOwnName && rolls.join() === toChallenge(date, name, game).rolls.join();
  }

  /** Play again starts today's game if that is still unplayed, and otherwise this date's again. */
  offerRematch(date: string): Rematch {
    return {
      label: this.isTodayDueAfter(date) ? t("todays-game") : t("again"),
      // Asked again at the press, since midnight may have passed.
      start: () => this.progress.play(this.isTodayDueAfter(date) ? undefined : date),
    };
  }

  private isTodayDueAfter(date: string): boolean {
    const today = this.progress.days.on(this.progress.today().date);
    return today.date !== date && !today.game;
  }
}

function describeProblem(problem: ChallengeProblem): string {
  if (problem === "no-such-date") return t("challenge-no-such-date");
  if (problem === "future") return t("challenge-in-future");
  return describeLinkProblem(problem);
}
