// A game with a friend, in a link: the whole game so far, as it stands when the sender's turn ends.

import * as v from "valibot";
import { isOver, nextPlayer, type Game } from "../../game";
import { contestOf, rulesOf } from "../../house-rules";
import type { Match } from "../../match/match";
import {
  CountSchema,
  IdSchema,
  NameSchema,
  parse,
  RuleSetSchema,
  TargetSchema,
  type Parsed,
} from "../format";
import { RecordSchema } from "../record";
import { decodeLink, encodeLink, type LinkProblem } from "./link";

/** The game in a link, as its receiver most likely sees it: with the last mover as the friend. */
export interface SentMatch extends Match {
  /** The sender has begun a rematch of this finished game, to this target. */
  readonly rematchTarget?: number;
}

/** The id, the target, the starter, the two names, the moves, any rematch's target, and from version 3 on any house rules. */
const TurnSchema = v.tuple([
  IdSchema,
  TargetSchema,
  CountSchema,
  v.strictTuple([NameSchema, NameSchema]),
  v.string(),
  v.nullish(TargetSchema),
  v.optional(RuleSetSchema),
]);

export function formatTurn({ id, players, game, rematchTarget }: SentMatch): string {
  const names = players.map(({ name }) => name);
  const fields = [id, game.target, game.starter, names, game.moves];
  if (game.houseRules)
    return encodeLink("turn", [...fields, rematchTarget, contestOf(game).ruleSet]);
  return encodeLink("turn", rematchTarget ? [...fields, rematchTarget] : fields);
}

export function parseTurn(fragment: string): Parsed<SentMatch, LinkProblem> {
  const link = decodeLink("turn", TurnSchema, fragment);
  if (link.problem) return link;
  const [id, target, starter, names, moves, nextTarget, ruleSet] = link.value;
  const players = names.map((name) => ({ name }));
  const record = { version: 3, ruleSet, id, target, starter, players, moves };
  const { value: match, problem } = parse(RecordSchema, record);
  if (problem === "too-long") return { problem };
  // Nobody can send in the middle of a turn.
  if (problem || match.game.turnTotal > 0) return { problem: "altered" };

  const { game } = match;
  const hasRematch = isOver(game) && nextTarget;
  const rematchTarget = hasRematch ? Math.min(nextTarget, rulesOf(game).mostTarget) : undefined;
  return { value: { ...match, remote: senderOf(game), rematchTarget } };
}

export function senderOf(game: Game): number {
  return isOver(game) ? game.toPlay : nextPlayer(game);
}
