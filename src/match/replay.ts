// The one reader of a game's string of moves. It plays them through the rules again.

import { hold, HOLD_MARK, isOver, newGame, roll, type Game } from "../game";

/** How a move left the turn. After "rolled" the turn goes on. */
export type Outcome = "rolled" | "bust" | "held" | "won";

export interface Move {
  readonly player: number;
  /** Null for a hold. */
  readonly face: number | null;
  /** The turn total so far, or what was lost or banked, according to the outcome. */
  readonly points: number;
  readonly outcome: Outcome;
  readonly before: Game;
  readonly after: Game;
}

/** One player's moves in a row. The last of them gives the points and the outcome. */
export interface Turn extends Pick<Move, "player" | "points" | "outcome"> {
  readonly faces: readonly number[];
  /** What the player had banked after it. */
  readonly score: number;
}

/** Plays a string of moves, such as "346H251". The rules ignore any that come after the win. */
export function applyMoves(game: Game, moves: string): Game {
  return [...moves].reduce(applyMove, game);
}

/** Every move of a game, oldest first. */
export function movesOf({ target, scores, starter, moves }: Game): Move[] {
  let game = newGame(target, { players: scores.length, starter });
  return [...moves].map((mark) => {
    const before = game;
    game = applyMove(before, mark);
    return describeMove(before, game, faceIn(mark));
  });
}

/** Every turn with a move in it, oldest first. */
export function turnsOf(game: Game): Turn[] {
  const turns: Turn[] = [];
  for (const { player, face, points, outcome, after } of movesOf(game)) {
    const soFar = turns.at(-1)?.outcome === "rolled" ? turns.pop() : undefined;
    turns.push({
      player,
      points,
      outcome,
      score: after.scores[player],
      faces: [...(soFar?.faces ?? []), ...(face ? [face] : [])],
    });
  }
  return turns;
}

export function countMoves(game: Game): number {
  return game.moves.length;
}

/** How the latest move turned out, if there has been one. */
export function lastOutcome(game: Game): Outcome | undefined {
  return movesOf(game).at(-1)?.outcome;
}

/** The face that the die was left on, or null before the first roll. */
export function lastFace(game: Game): number | null {
  return movesOf(game).reduce<number | null>((latest, { face }) => face ?? latest, null);
}

/** Whether one game has the same setup as another, and all of the other's moves. */
export function carriesOn(later: Game, earlier: Game): boolean {
  const hasSameSetup = later.target === earlier.target && later.starter === earlier.starter;
  return hasSameSetup && later.moves.startsWith(earlier.moves);
}

function applyMove(game: Game, mark: string): Game {
  const face = faceIn(mark);
  return face === null ? hold(game) : roll(game, face);
}

function faceIn(mark: string): number | null {
  return mark === HOLD_MARK ? null : Number(mark);
}

function describeMove(before: Game, after: Game, face: number | null): Move {
  const outcome = outcomeOf(before, after, face);
  const points = before.turnTotal + (outcome === "bust" ? 0 : (face ?? 0));
  return { player: before.toPlay, face, points, outcome, before, after };
}

function outcomeOf(before: Game, after: Game, face: number | null): Outcome {
  if (isOver(after)) return "won";
  if (face === null) return "held";
  return after.toPlay === before.toPlay ? "rolled" : "bust";
}
