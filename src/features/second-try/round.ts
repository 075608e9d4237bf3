// Which positions to ask, and in what order.

import type { PlayedSeat } from "../../kit/app";
import { isPersonsError } from "../../kit/chances";
import { DAMAGED, parseJson, readVersioned } from "../../parsing";
import type { Match } from "../../record";
import type { Format, Slot } from "../../storage/store";
import { reviewGame, type ReviewedMove } from "../../strategy/review";
import type { Solution } from "../../strategy/turn";

const VERSION = 1;
const MOST = { games: 30, questions: 5, remembered: 500 } as const;
const RANKS = { missed: 0, unseen: 1, solved: 2 } as const;

export interface Question {
  readonly match: Match;
  readonly move: ReviewedMove;
}

/** Each position asked, as `<game id>:<move>`, and whether it was answered rightly. Oldest first. */
type Answers = readonly (readonly [key: string, wasRight: boolean])[];

export const ANSWERS: Format<Answers> = {
  key: "second-tries",
  empty: [],
  format: (answers) => JSON.stringify({ version: VERSION, answers }),
  parse: (text) =>
    readVersioned<Answers>(parseJson(text), VERSION, ({ answers }) =>
      Array.isArray(answers) && answers.every(isAnswer) ? { value: answers } : DAMAGED,
    ),
};

export class Round {
  private readonly queue: Question[];
  /** Only the first answer in a round is remembered, since a repeat comes just after the solution. */
  private readonly answered = new Set<Question>();

  /** Takes the seats newest first. Those answered wrongly before come first, and then the costliest. */
  constructor(
    solution: Solution,
    seats: readonly PlayedSeat[],
    private readonly answers: Slot<Answers>,
  ) {
    const before = new Map(answers.read());
    const missedIn = new Set(
      [...before].flatMap(([key, wasRight]) => (wasRight ? [] : key.split(":")[0])),
    );
    const rank = (question: Question): number => rankOf(before.get(keyOf(question)));
    this.queue = seats
      .filter(({ match }, age) => age < MOST.games || missedIn.has(match.id))
      .flatMap((seat) => mistakesOf(solution, seat))
      .sort((a, b) => rank(a) - rank(b) || b.move.cost - a.move.cost)
      .slice(0, MOST.questions);
  }

  current(): Question | undefined {
    return this.queue[0];
  }

  left(): number {
    return this.queue.length;
  }

  /** A wrong answer sends the position to the back of this round, and to the front of the next. */
  answer(isRight: boolean): void {
    const [question] = this.queue.splice(0, 1);
    if (!isRight) this.queue.push(question);
    if (this.answered.has(question)) return;
    this.answered.add(question);
    const others = this.answers.read().filter(([key]) => key !== keyOf(question));
    this.answers.write([...others, [keyOf(question), isRight] as const].slice(-MOST.remembered));
  }
}

function rankOf(wasRight?: boolean): number {
  if (wasRight === undefined) return RANKS.unseen;
  return wasRight ? RANKS.solved : RANKS.missed;
}

function mistakesOf(solution: Solution, { match, player }: PlayedSeat): Question[] {
  return reviewGame(solution, match.game)
    .filter((move) => move.player === player && isPersonsError(match, move))
    .map((move) => ({ match, move }));
}

function keyOf({ match, move }: Question): string {
  return `${match.id}:${move.index}`;
}

function isAnswer(data: unknown): boolean {
  return Array.isArray(data) && typeof data[0] === "string" && typeof data[1] === "boolean";
}
