// A game with a friend, in a link: the whole game so far, as it stands when the sender's turn ends.

import * as v from "valibot";
import { isOver, nextPlayer, type Game } from "../../game";
import { configOf, rulesOf } from "../../house-rules";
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

/** The game in a link. The last mover is taken to be the friend who sent it. */
export interface SentMatch extends Match {
  /** The sender has begun a rematch of this finished game, to this target. */
  readonly rematchTarget?: number;
}

/**
 * In order: id, target, starter, names, moves, a rematch's target and, from version 3, the rule
 * set.
 */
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
  if (game.houseRules) {
    return encodeLink("turn", [...fields, rematchTarget, configOf(game).ruleSet]);
  }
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
  return { value: { ...match, friendSeat: senderOf(game), rematchTarget } };
}

export function senderOf(game: Game): number {
  return isOver(game) ? game.toPlay : nextPlayer(game);
}
