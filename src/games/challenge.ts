// A daily result in a link. It holds the person's choices and nothing else of the game: no dice to
// give away, and no score to take on trust.

import { isOver, type Choice, type Game } from "../game";
import { isCount } from "../parsing";
import { isName, tidyName } from "../players";
import { MAX_MOVES } from "../record";
import { movesOf } from "../replay";
import type { Solution } from "../strategy/turn";
import { isDate } from "../terms";
import { PERSON, playDaily } from "./daily";
import { ALTERED, seal, unseal, type LinkFault, type Opened } from "./envelope";

export interface Challenge {
  readonly date: string;
  readonly name: string;
  /** How often they rolled between one hold and the next. A 1 leaves no mark in this. */
  readonly rolls: readonly number[];
}

export type ChallengeFault = LinkFault | "no-such-date" | "future";

export function challengeOf(date: string, name: string, game: Game): Challenge {
  const rolls = [0];
  for (const { face } of movesOf(game).filter(({ player }) => player === PERSON)) {
    if (face === null) rolls.push(0);
    else rolls[rolls.length - 1]++;
  }
  return { date, name, rolls };
}

export function formatChallenge({ date, name, rolls }: Challenge): string {
  return seal("daily", [date, name, rolls]);
}

export function parseChallenge(
  fragment: string,
  latestDate: string,
): Opened<Challenge, ChallengeFault> {
  const { value: data, fault } = unseal("daily", fragment);
  if (fault) return { fault };
  const [date, name, rolls]: unknown[] = Array.isArray(data) ? data : [];
  if (!isName(name) || !Array.isArray(rolls) || !rolls.every(isCount)) return ALTERED;
  if (!isDate(date)) return { fault: "no-such-date" };
  if (date > latestDate) return { fault: "future" };
  if (rolls.reduce((moves, count) => moves + count + 1, 0) > MAX_MOVES)
    return { fault: "too-long" };
  return { value: { date, name: tidyName(name), rolls } };
}

/** A link to a date, for someone who has no game to challenge with. */
export function formatInvitation(date: string): string {
  return seal("daily", [date]);
}

/** The date, if the link is such an invitation. */
export function parseInvitation(fragment: string): string | undefined {
  const { value: data } = unseal("daily", fragment);
  return Array.isArray(data) && data.length === 1 && isDate(data[0]) ? data[0] : undefined;
}

/** The game that the choices make, or null if they stop short of its end or run past it. */
export function replayChallenge(solution: Solution, { date, rolls }: Challenge): Game | null {
  const runs = rolls.flatMap((count): Choice[] => [...Array<Choice>(count).fill("roll"), "hold"]);
  const choices = runs.slice(0, -1).reverse();
  const game = playDaily(solution, date, () => choices.pop());
  return isOver(game) && choices.length === 0 ? game : null;
}
