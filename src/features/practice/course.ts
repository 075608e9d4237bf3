// The questions of Practise, topic by topic.

import { t } from "../../i18n/dialogs";
import { kindsToPractise, type Habit } from "../../strategy/habits";
import {
  gameAt,
  pickPosition,
  POSITION_KINDS,
  type PositionKind,
  type QuizPosition,
} from "../../strategy/quiz-positions";
import type { Solution } from "../../strategy/turn";
import { madeUpMatch, type Message, type Question, type Steps } from "../../views/quiz/steps";
import type { Mistake } from "./mistakes";
import type { Progress } from "./progress";
import { explainRule, RULES } from "./rules";
import type { SecondTries } from "./second-tries";

/** What Practise is asking about. A number is the index of a rule of thumb. */
export type Topic = number | "endless" | "mistakes" | "habit";

interface CourseParts {
  readonly solution: Solution;
  readonly progress: Progress;
  readonly secondTries: SecondTries;
  readonly mistakes: readonly Mistake[];
  readonly habit?: Habit;
  /** Returns a new seed for each position. */
  readonly newId: () => string;
  readonly onTopic: (topic: Topic) => void;
}

/** The first rule that has not been learnt, and after the rules, endless positions. */
export function topicAfter(rulesLearnt: number): Topic {
  return rulesLearnt < RULES.length ? rulesLearnt : "endless";
}

export class Course {
  constructor(private readonly parts: CourseParts) {}

  /** Yields a topic's questions, and then the next topic's, without end. */
  *from(topic: Topic): Steps {
    const { habit, mistakes, secondTries, onTopic } = this.parts;
    onTopic(topic);
    if (typeof topic === "number") {
      const isLearnt = yield* this.lesson(topic);
      yield* this.from(isLearnt ? topicAfter(topic + 1) : topic);
    } else if (topic === "mistakes") {
      yield* secondTries.rounds(mistakes);
      yield { heading: t("all-put-right"), next: t("new-positions") };
      yield* this.from("endless");
    } else if (topic === "habit" && habit) {
      yield* this.endless(kindsToPractise(habit));
    } else {
      yield* this.endless(POSITION_KINDS, mistakes);
    }
  }

  /** Yields a rule's questions, and returns whether at least half were answered rightly. */
  private *lesson(index: number): Generator<Question | Message, boolean> {
    const rule = RULES[index];
    const { length } = rule.positions;
    let right = 0;
    const isLearnt = (): boolean => right >= length / 2;
    for (const [number, position] of rule.positions.entries()) {
      const question = this.question(
        position,
        t("rule-position", { rule: index + 1, number: number + 1, total: length }),
      );
      yield {
        ...question,
        onAnswer: (isRight) => {
          question.onAnswer(isRight);
          right += Number(isRight);
          if (number === length - 1 && isLearnt()) this.parts.progress.noteRulesLearnt(index + 1);
          return explainRule(rule, position);
        },
      };
    }
    if (!isLearnt()) {
      yield { heading: t("rule-score", { right, total: length }), next: t("try-this-rule-again") };
    }
    return isLearnt();
  }

  /** Yields new positions for ever, mixed with the player's mistakes and earlier wrong answers. */
  private *endless(kinds: readonly PositionKind[], mistakes: readonly Mistake[] = []): Steps {
    const { solution, newId, progress, secondTries } = this.parts;
    const fresh = (): Question =>
      this.question(pickPosition(solution, newId(), kinds), t("a-new-position"));
    for (;;) {
      const missed = progress.missed().find((position) => kinds.some(({ fits }) => fits(position)));
      yield fresh();
      const mistake = secondTries.firstUnsolved(mistakes);
      if (mistake) yield secondTries.question(mistake, t("from-your-own-play"));
      yield fresh();
      if (missed) yield this.question(missed, t("missed-before"));
    }
  }

  private question(position: QuizPosition, caption: string): Question {
    return {
      match: madeUpMatch(gameAt(position)),
      caption,
      onAnswer: (isRight) => {
        this.parts.progress.noteAnswer(position, isRight);
        return isRight ? "" : t("this-one-will-come-back");
      },
    };
  }
}
