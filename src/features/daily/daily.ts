// Starts the daily game, from Ways to play or from a friend's challenge, and shows its result.

import { furthestDate } from "../../dates";
import { TARGETS } from "../../game";
import {
  challengeOf,
  formatChallenge,
  parseChallenge,
  replayChallenge,
} from "../../games/challenge";
import type { Challenge, ChallengeFault } from "../../games/challenge";
import { PERSON, playPerfectly } from "../../games/daily";
import type { App } from "../../kit/app";
import { forgetLink } from "../../kit/back-button";
import { LINK_FAULTS, linkTo, makeWayForLink, share } from "../../kit/links";
import { connectWaitingSolver, type WhenSolved } from "../../kit/solver";
import { nameText } from "../../kit/words";
import type { Match } from "../../record";
import type { Solution } from "../../strategy/turn";
import type { Daily } from "../../terms";
import { showNotice } from "../../views/notice";
import { placeOnBoard } from "../../views/places";
import type { Scene } from "../../views/scene";
import { Days, type DaysNeeds } from "./days";
import { createReport, type Report } from "./report";
import { challengeText, scoreOf, type Score } from "./score";

const FAULTS: Record<ChallengeFault, string> = {
  ...LINK_FAULTS,
  "no-such-date": "This challenge is for a date that doesn't exist.",
  future: "This challenge is for a date that hasn't come yet. Is this device's clock right?",
};

type Needs = DaysNeeds & Pick<App, "scenes" | "services">;

export function start(app: Needs): DailyGame {
  return new DailyGame(app);
}

class DailyGame {
  private readonly days: Days;
  private readonly whenSolved: WhenSolved;
  private readonly drawReport = createReport(
    (text) => void share(text, { id: "challenge-text", text }),
  );
  private reported: Match | null = null;

  constructor(private readonly app: Needs) {
    this.days = new Days(app);
    this.whenSolved = connectWaitingSolver(app, placeOnBoard("solverStatus"));
    app.scenes.subscribe((scene) => this.draw(scene));
  }

  play(date = this.days.today().date): void {
    const match = this.days.matchFor(date);
    this.app.table.take(match);
    if (match.daily?.attempt === "practice")
      showNotice("You've had this day's try, so this game is practice.", { isBrief: true });
  }

  accept(fragment: string): void {
    const { value: challenge, fault } = this.parse(fragment);
    makeWayForLink();
    forgetLink();
    if (fault) return showNotice(FAULTS[fault], { isBrief: true });

    this.whenSolved(TARGETS.usual, (solution) => {
      if (!replayChallenge(solution, challenge))
        return showNotice(FAULTS.altered, { isBrief: true });
      const { date, name } = challenge;
      this.days.note(date, { challenge: formatChallenge(challenge) });
      // Someone who has had their try sees the two results at once.
      const played = this.days.scoredTry(date);
      this.app.table.take(played ?? this.days.matchFor(date));
      if (!played)
        showNotice(
          `${nameText(name) || "A friend"} challenges you: beat Perfect Pig with the same dice.`,
          { isBrief: true },
        );
    });
  }

  private parse(fragment: string): ReturnType<typeof parseChallenge> {
    return parseChallenge(fragment, furthestDate(this.app.now()));
  }

  private draw({ phase }: Scene): void {
    const { match, won } = this.app.table;
    const { daily } = match;
    const finished = daily && phase === "over" ? won : null;
    if (finished === this.reported) return;
    this.reported = finished;
    this.drawReport(null);
    if (!daily || !finished) return;
    this.whenSolved(TARGETS.usual, (solution) => {
      if (finished === this.reported) this.drawReport(this.reportOn(solution, finished, daily));
    });
  }

  private reportOn(solution: Solution, { game }: Match, { date, attempt }: Daily): Report {
    const friend = this.parse(this.days.log(date).challenge).value;
    return {
      own: scoreOf(solution, attempt === "practice" ? "Practice" : "You", game),
      friend: friend && friendsScore(solution, friend),
      streak: this.days.streak(),
      perfect: playPerfectly(solution, date),
      challenge: this.challengeFor(solution, date),
    };
  }

  /** Always of the scored try, so that nobody can send a game whose dice they knew. */
  private challengeFor(solution: Solution, date: string): string | undefined {
    const scored = this.days.scoredTry(date);
    if (!scored) return undefined;
    const challenge = challengeOf(date, scored.players[PERSON].name, scored.game);
    return challengeText(
      date,
      scoreOf(solution, "", scored.game),
      linkTo(formatChallenge(challenge)),
    );
  }
}

function friendsScore(solution: Solution, challenge: Challenge): Score | undefined {
  const game = replayChallenge(solution, challenge);
  return game ? scoreOf(solution, challenge.name || "Friend", game) : undefined;
}
