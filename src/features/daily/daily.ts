// The daily game on the board: starts it, from the day or from a friend's challenge, and shows its result.

import { furthestDate } from "../../dates";
import { TARGETS } from "../../game";
import {
  challengeOf,
  formatChallenge,
  parseChallenge,
  parseInvitation,
  replayChallenge,
} from "../../games/challenge";
import type { Challenge, ChallengeFault } from "../../games/challenge";
import type { App, Rematch } from "../../kit/app";
import { forgetLink } from "../../kit/back-button";
import { createLinkKeeper, LINK_FAULTS, makeWayForLink, refuseLink } from "../../kit/links";
import { connectWaitingSolver, type WhenSolved } from "../../kit/solver";
import { plainName } from "../../plain-name";
import type { Match } from "../../record";
import type { Solution } from "../../strategy/turn";
import { placeOnBoard } from "../../views/places";
import { Diary, type DiaryNeeds } from "./diary";
import { introduceEachGame } from "./introduction";
import { reportEachResult } from "./report";

const FAULTS: Record<ChallengeFault, string> = {
  ...LINK_FAULTS,
  "no-such-date": "This challenge is for a date that doesn't exist.",
  future: "This challenge is for a date that hasn't come yet. Is this device's clock right?",
};

type Needs = DiaryNeeds & Pick<App, "lazy" | "rematches" | "scenes" | "services">;

export function start(app: Needs): DailyGame {
  const diary = new Diary(app);
  app.table.subscribe(() => diary.followBoard());
  diary.followBoard();
  introduceEachGame(app, diary);
  reportEachResult(app, diary);
  return new DailyGame(app, diary);
}

class DailyGame {
  private readonly whenSolved: WhenSolved;
  private readonly keepLink: () => void;

  constructor(
    private readonly app: Needs,
    private readonly diary: Diary,
  ) {
    this.whenSolved = connectWaitingSolver(app, placeOnBoard("solverStatus"));
    this.keepLink = createLinkKeeper(app.table);
    app.rematches.push(({ daily }) => daily && this.rematchOf(daily.date));
  }

  play(date = this.diary.today().date): void {
    this.app.table.take(this.diary.matchFor(date));
  }

  accept(fragment: string): void {
    const { value: challenge, fault } = parseChallenge(fragment, furthestDate(this.app.now()));
    const invitedTo = parseInvitation(fragment);
    makeWayForLink();
    if (invitedTo) return this.openHome(invitedTo);
    if (fault) return refuseLink(FAULTS[fault]);
    this.whenSolved(TARGETS.usual, (solution) => this.takeUp(solution, challenge));
  }

  /** A friend further east may be a day ahead. */
  private openHome(date: string): void {
    const [earlier] = [date, this.diary.today().date].sort();
    forgetLink();
    this.app.lazy(() => import("./home")).onPress((home) => home.open(earlier));
  }

  /** Someone who has had their try sees the two results at once. */
  private takeUp(solution: Solution, challenge: Challenge): void {
    if (!replayChallenge(solution, challenge)) return refuseLink(FAULTS.altered);
    const { date } = challenge;
    const played = this.diary.finishedMatch(this.diary.days.on(date));
    if (!played || !this.isOwn(challenge, played))
      this.diary.note(date, { challenge: formatChallenge(challenge) });
    this.app.table.take(played ?? this.diary.matchFor(date));
    this.keepLink();
  }

  private isOwn({ date, name, rolls }: Challenge, { game }: Match): boolean {
    const hasOwnName = name === "" || plainName(name) === plainName(this.diary.ownName());
    return hasOwnName && rolls.join() === challengeOf(date, name, game).rolls.join();
  }

  /** Today's game comes before more practice at another day's. Midnight may pass before the press. */
  private rematchOf(date: string): Rematch {
    const isTodaysDue = (): boolean => {
      const today = this.diary.days.on(this.diary.today().date);
      return today.date !== date && !today.game;
    };
    return {
      label: isTodaysDue() ? "Today’s game" : "Again",
      start: () => this.play(isTodaysDue() ? undefined : date),
    };
  }
}
