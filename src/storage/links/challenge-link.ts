// A daily result in a link. It holds only the person's choices, so it gives no dice away and has no
// score to take on trust.

import * as v from "valibot";
import { isDate } from "../../lib/dates";
import { sumOf } from "../../lib/numbers";
import { MAX_MOVES } from "../../match/match";
import { CountSchema, DateSchema, NameSchema, type Parsed } from "../format";
import { decodeLink, encodeLink, type LinkProblem } from "./link";

export interface Challenge {
  readonly date: string;
  readonly name: string;
  /** How often the sender rolled between one hold and the next, counting through any 1s. */
  readonly rolls: readonly number[];
  /** Tells the sender's own link from a friend's with the same choices. Old links have none. */
  readonly sender?: number;
}

export type ChallengeProblem = LinkProblem | "no-such-date" | "future";

const ChallengeSchema = v.pipe(
  v.tuple([v.string(), NameSchema, v.array(CountSchema), v.optional(CountSchema)]),
  v.transform(([date, name, rolls, sender]): Challenge => ({ date, name, rolls, sender })),
  v.check(({ rolls }) => sumOf(rolls) + rolls.length <= MAX_MOVES, "too-long"),
);

export function formatChallenge({ date, name, rolls, sender }: Challenge): string {
  return encodeLink(
    "daily",
    sender === undefined ? [date, name, rolls] : [date, name, rolls, sender],
  );
}

export function parseChallenge(
  fragment: string,
  latestDate: string,
): Parsed<Challenge, ChallengeProblem> {
  const challenge = decodeLink("daily", ChallengeSchema, fragment);
  if (challenge.problem) return challenge;
  if (!isDate(challenge.value.date)) return { problem: "no-such-date" };
  return challenge.value.date > latestDate ? { problem: "future" } : challenge;
}

/** A link to a date, for someone who has no game to challenge with. */
export function formatInvitation(date: string): string {
  return encodeLink("daily", [date]);
}

/** Returns an invitation's date, or undefined if the link is not an invitation. */
export function parseInvitation(fragment: string): string | undefined {
  return decodeLink("daily", v.strictTuple([DateSchema]), fragment).value?.[0];
}
