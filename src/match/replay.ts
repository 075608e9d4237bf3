// The one reader of a game's string of moves. It plays them through the rules again.

import { hold, HOLD_MARK, isOver, roll, type Game, type Throw } from "../game";
import { configOf, isSameConfig, newGameFrom, rulesOf } from "../house-rules";

/** What a move did. The turn goes on only after "rolled". "wiped" loses the score as well. */
export type Outcome = "rolled" | "bust" | "wiped" | "held" | "won";

export interface Move {
  /** How many moves came before it. */
  readonly index: number;
  readonly player: number;
  /** The faces thrown, or none for a hold. */
  readonly faces: Throw;
  /** The turn total so far, or what was lost or banked, according to the outcome. */
  readonly points: number;
  readonly outcome: Outcome;
  readonly before: Game;
  readonly after: Game;
}

/** One player's moves in a row. The last move gives the points and the outcome. */
export interface Turn extends Pick<Move, "player" | "points" | "outcome"> {
  readonly throws: readonly Throw[];
  /** What the player had banked after it. */
  readonly score: number;
}

/** Plays a string of moves, such as "346H251". The rules ignore any that come after the win. */
export function applyMoves(game: Game, moves: string): Game {
  return splitThrows(moves, game).reduce(applyMove, game);
}

/** Every move of a game, oldest first. */
export function movesOf(played: Game): Move[] {
  let game = newGameFrom(configOf(played), {
    players: played.scores.length,
    starter: played.starter,
  });
  return splitThrows(played.moves, played).map((faces, index) => {
    const before = game;
    game = applyMove(before, faces);
    return {
      index,
      player: before.toPlay,
      faces,
      ...judgeMove(before, faces, game),
      before,
      after: game,
    };
  });
}

/** Every turn with a move in it, oldest first. */
export function turnsOf(game: Game): Turn[] {
  const turns: Turn[] = [];
  for (const { player, faces, points, outcome, after } of movesOf(game)) {
    const soFar = turns.at(-1)?.outcome === "rolled" ? turns.pop() : undefined;
    const throws = [...(soFar?.throws ?? []), ...(faces.length > 0 ? [faces] : [])];
    turns.push({ player, points, outcome, throws, score: after.scores[player] });
  }
  return turns;
}

export function countMoves(game: Game): number {
  const holds = game.moves.split(HOLD_MARK).length - 1;
  return holds + (game.moves.length - holds) / rulesOf(game).dice;
}

/** How the latest move turned out, if there has been one. */
export function lastOutcome(game: Game): Outcome | undefined {
  return movesOf(game).at(-1)?.outcome;
}

/** The faces that the dice were left on. There are none before the first roll. */
export function lastThrow(game: Game): Throw {
  return (
    splitThrows(game.moves, game)
      .filter((faces) => faces.length > 0)
      .at(-1) ?? []
  );
}

/** Whether `later` is the same game as `earlier`, with as many moves or more. */
export function continuesGame(later: Game, earlier: Game): boolean {
  const hasSameSetup =
    isSameConfig(configOf(later), configOf(earlier)) && later.starter === earlier.starter;
  return hasSameSetup && later.moves.startsWith(earlier.moves);
}

/** Splits a string of moves into throws. A hold becomes a throw with no faces. */
function splitThrows(moves: string, game: Game): Throw[] {
  const marks = moves.match(new RegExp(`${HOLD_MARK}|\\d{${rulesOf(game).dice}}`, "g")) ?? [];
  return marks.map((mark) => (mark === HOLD_MARK ? [] : [...mark].map(Number)));
}

function applyMove(game: Game, faces: Throw): Game {
  return faces.length === 0 ? hold(game) : roll(game, ...faces);
}

function judgeMove(before: Game, faces: Throw, after: Game): Pick<Move, "outcome" | "points"> {
  const { turnTotal, scores, toPlay } = before;
  if (faces.length === 0) return { outcome: "held", points: turnTotal };
  const effect = rulesOf(before).effectOf(faces);
  if (effect === "lose-turn") return { outcome: "bust", points: turnTotal };
  if (effect === "lose-score") return { outcome: "wiped", points: turnTotal + scores[toPlay] };
  return { outcome: isOver(after) ? "won" : "rolled", points: turnTotal + effect };
}
