// The rules of Greedy Pig and SKUNK. A move returns a new game: no page, clock or chance in here.

import type { Throw } from "../game";
import { sumOf } from "../lib/numbers";
import { isLosing, isWipeOut, type ClassRules } from "../match/class-rules";
import { wisePigSits } from "./wise-pig";

export type Ending = "all-sat" | "lost" | "wiped-out";

export interface Round {
  /** The throws so far. If the round was lost, the last throw lost it. */
  readonly throws: readonly Throw[];
  /** For each player, how many throws there had been when they sat, or null while they stand. */
  readonly satAfter: readonly (number | null)[];
  readonly ending: Ending | null;
}

export interface ClassGame {
  readonly rules: ClassRules;
  /** How many pupils play. They are the players from 0 on, and Wise Pig comes after them. */
  readonly pupils: number;
  /** The rounds so far. The last round is being played. */
  readonly rounds: readonly Round[];
  /** The latest throw, even if a safe start called it off. */
  readonly lastThrow: Throw | null;
}

export function newClassGame(rules: ClassRules, pupils: number): ClassGame {
  return beginRound({ rules, pupils, rounds: [], lastThrow: null });
}

/** A good throw adds to the total that all who stand share. A losing one ends the round. */
export function throwDice(game: ClassGame, faces: Throw): ClassGame {
  const { throws, ending } = currentRound(game);
  if (ending) return game;
  const begun = { ...letWisePigChoose(game), lastThrow: faces };
  const loses = isLosing(game.rules, faces);
  if (loses && game.rules.hasSafeStart && throws.length === 0) return begun;

  const thrown = changeRound(begun, { throws: [...throws, faces] });
  if (!loses) return endIfAllSit(thrown);
  return changeRound(thrown, { ending: isWipeOut(game.rules, faces) ? "wiped-out" : "lost" });
}

/** Banks the running total for a pupil. */
export function sit(game: ClassGame, pupil: number): ClassGame {
  if (pupil >= game.pupils || !maySit(game, pupil)) return game;
  return endIfAllSit(seat(game, pupil, currentRound(game).throws.length));
}

/** Stands a pupil up again, which is allowed until the next throw. */
export function stand(game: ClassGame, pupil: number): ClassGame {
  return pupil < game.pupils && mayStand(game, pupil) ? seat(game, pupil, null) : game;
}

/** Corrects when a pupil sat in this round. With `after` null, the pupil never sat. */
export function correct(game: ClassGame, pupil: number, after: number | null): ClassGame {
  const round = currentRound(game);
  const isPossible =
    pupil < game.pupils && (after === null || (after >= 1 && after <= countGoodThrows(round)));
  if (!isPossible) return game;
  const seated = seat(game, pupil, after);
  return isLost(round) ? seated : endIfAllSit(changeRound(seated, { ending: null }));
}

export function isLost({ ending }: Round): boolean {
  return ending === "lost" || ending === "wiped-out";
}

export function countGoodThrows(round: Round): number {
  return round.throws.length - Number(isLost(round));
}

export function nextRound(game: ClassGame): ClassGame {
  return currentRound(game).ending && !isFinished(game) ? beginRound(game) : game;
}

/** Lets Wise Pig sit or stand. It chooses only as the next throw begins, so nobody can copy it. */
export function letWisePigChoose(game: ClassGame): ClassGame {
  const { rules, rounds, pupils: wisePig } = game;
  if (!rules.hasWisePig || !maySit(game, wisePig)) return game;
  const round = currentRound(game);
  const position = {
    round: rounds.length - 1,
    banked: scoreOf(game, wisePig),
    total: runningTotal(round),
  };
  return wisePigSits(rules, position) ? seat(game, wisePig, round.throws.length) : game;
}

export function maySit(game: ClassGame, player: number): boolean {
  const { throws, satAfter, ending } = currentRound(game);
  return !ending && throws.length > 0 && satAfter[player] === null;
}

export function mayStand(game: ClassGame, player: number): boolean {
  const { throws, satAfter, ending } = currentRound(game);
  return !ending && satAfter[player] === throws.length;
}

export function currentRound({ rounds }: ClassGame): Round {
  return rounds[rounds.length - 1];
}

export function isFinished(game: ClassGame): boolean {
  return game.rounds.length === game.rules.rounds && currentRound(game).ending !== null;
}

export function pupilsStanding(game: ClassGame): number {
  return currentRound(game)
    .satAfter.slice(0, game.pupils)
    .filter((after) => after === null).length;
}

/** A round's total after so many throws, or after all its throws. */
export function runningTotal({ throws }: Round, count = throws.length): number {
  return sumOf(throws.slice(0, count).flat());
}

/** What a player has kept from each round so far. */
export function pointsByRound({ rounds }: ClassGame, player: number): number[] {
  const wasWipedOut = rounds.map(
    ({ ending, satAfter }) => ending === "wiped-out" && satAfter[player] === null,
  );
  return rounds.map((round, index) =>
    wasWipedOut.includes(true, index) ? 0 : runningTotal(round, round.satAfter[player] ?? 0),
  );
}

export function scoreOf(game: ClassGame, player: number): number {
  return sumOf(pointsByRound(game, player));
}

/** Each pupil's place, from 1. Ties share a place. */
export function rankPupils(game: ClassGame): number[] {
  const scores = Array.from({ length: game.pupils }, (_, pupil) => scoreOf(game, pupil));
  return scores.map((score) => 1 + scores.filter((other) => other > score).length);
}

function beginRound(game: ClassGame): ClassGame {
  const satAfter = Array<null>(game.pupils + Number(game.rules.hasWisePig)).fill(null);
  return { ...game, rounds: [...game.rounds, { throws: [], satAfter, ending: null }] };
}

/** Ends the round if everyone sits. With no pupil standing, Wise Pig chooses at once. */
function endIfAllSit(game: ClassGame): ClassGame {
  if (pupilsStanding(game) > 0) return game;
  const chosen = letWisePigChoose(game);
  return currentRound(chosen).satAfter.includes(null)
    ? chosen
    : changeRound(chosen, { ending: "all-sat" });
}

function seat(game: ClassGame, player: number, after: number | null): ClassGame {
  const satAfter = currentRound(game).satAfter.map((old, index) =>
    index === player ? after : old,
  );
  return changeRound(game, { satAfter });
}

function changeRound(game: ClassGame, changes: Partial<Round>): ClassGame {
  return { ...game, rounds: [...game.rounds.slice(0, -1), { ...currentRound(game), ...changes }] };
}
