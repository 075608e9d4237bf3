// Which of a player's mistakes to ask about again, and in what order.

import type { Game } from "../../game";
import { t } from "../../i18n/dialogs";
import { joinSentences } from "../../i18n/format";
import type { PlayedSeat } from "../../match/match";
import { nameOf } from "../../match/names";
import type { Answers } from "../../storage/practice";
import type { StoredValue } from "../../storage/stored-value";
import { costText, markIfEstimated } from "../../views/chance-words";
import type { Question, Steps } from "../../views/quiz/steps";
import type { Mistake } from "./mistakes";

export const MOST_GAMES = 30;
const MOST = { inRound: 5, remembered: 500 } as const;
const RANKS = { missed: 0, unseen: 1, solved: 2 } as const;

export class SecondTries {
  constructor(private readonly answers: StoredValue<Answers>) {}

  /** Picks the newest games, and any older game that has a position still answered wrongly. */
  seatsToLookAt(seats: readonly PlayedSeat[]): PlayedSeat[] {
    const missedIn = this.answers
      .read()
      .flatMap(([key, wasRight]) => (wasRight ? [] : key.split(":")[0]));
    return seats.filter(({ match }, age) => age < MOST_GAMES || missedIn.includes(match.id));
  }

  /** Finds the first mistake that has not been put right. */
  firstUnsolved(mistakes: readonly Mistake[]): Mistake | undefined {
    const answers = new Map(this.answers.read());
    return this.inOrder(mistakes).find((mistake) => !answers.get(keyOf(mistake)));
  }

  /** Asks about every mistake, a round at a time. */
  *rounds(mistakes: readonly Mistake[]): Steps {
    const waiting = this.inOrder(mistakes);
    while (waiting.length > 0) {
      yield* this.round(waiting.splice(0, MOST.inRound));
      const words = t("more-to-try", { count: waiting.length });
      if (waiting.length > 0) {
        yield { heading: t("those-are-put-right"), words, next: t("try-more") };
      }
    }
  }

  question(mistake: Mistake, caption: string): Question {
    return {
      match: mistake.match,
      caption,
      onAnswer: (isRight) => {
        this.remember(mistake, isRight);
        return describeMistake(mistake, isRight);
      },
    };
  }

  /** A wrong answer sends the position to the back of this round, and to the front of the next. */
  private *round(queue: Mistake[]): Steps {
    const asked = new Set<Mistake>();
    for (let mistake = queue.shift(); mistake; mistake = queue.shift()) {
      const current = mistake;
      yield {
        match: current.match,
        caption: t("questions-left", { count: queue.length + 1 }),
        onAnswer: (isRight) => {
          if (!isRight) queue.push(current);
          // A repeat comes just after the solution was shown, and so proves nothing.
          if (!asked.has(current)) this.remember(current, isRight);
          asked.add(current);
          return describeMistake(current, isRight);
        },
      };
    }
  }

  /** Orders mistakes, with no repeats: earlier wrong answers first, then the costliest. */
  private inOrder(mistakes: readonly Mistake[]): Mistake[] {
    const answers = new Map(this.answers.read());
    const rank = (mistake: Mistake): number => rankOf(answers.get(keyOf(mistake)));
    // Of two mistakes in one position the older is kept, since its answer may be stored already.
    const byPosition = new Map(mistakes.map((each) => [positionKey(each.match.game), each]));
    return [...byPosition.values()].sort((a, b) => rank(a) - rank(b) || b.cost - a.cost);
  }

  private remember(mistake: Mistake, isRight: boolean): void {
    const others = this.answers.read().filter(([key]) => key !== keyOf(mistake));
    this.answers.write([...others, [keyOf(mistake), isRight] as const].slice(-MOST.remembered));
  }
}

/** Tells how a mistake was made. It names its player, who may not be the person answering. */
function describeMistake(
  { match, choice, cost, index, isFromGame }: Mistake,
  isRight: boolean,
): string {
  const { game, players } = match;
  const values = {
    name: nameOf(players, game.toPlay, index),
    cost: markIfEstimated(costText(cost, game), game),
  };
  const story = t(`story-${isFromGame ? "game" : "calls"}-${choice}`, values);
  return joinSentences(story, !isRight && t("this-one-will-come-back"));
}

/** A key for a position, which ignores which seat is to move. */
function positionKey({ target, scores, toPlay, turnTotal }: Game): string {
  return [target, turnTotal, ...scores.slice(toPlay), ...scores.slice(0, toPlay)].join();
}

function rankOf(wasRight?: boolean): number {
  if (wasRight === undefined) return RANKS.unseen;
  return wasRight ? RANKS.solved : RANKS.missed;
}

function keyOf({ occasion, index }: Mistake): string {
  return `${occasion}:${index}`;
}
