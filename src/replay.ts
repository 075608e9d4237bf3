// The one reader of a game's moves. It gives them back as positions, as turns or one by one.

import { BUST_FACE, HOLD_MARK, hold, isOver, newGame, roll, type Game, type Seating } from "./game";

/** How a move left the turn. After "rolled" it goes on. */
export type Outcome = "rolled" | "bust" | "held" | "won";

/** A turn's moves: any scoring faces, then a 1 or a hold, unless it is the last. */
const TURN = /[2-6]*[1H]|[2-6]+/g;
const TURN_END = /[1H]/;
const ENDINGS: Partial<Record<string, Outcome>> = { [HOLD_MARK]: "held", [BUST_FACE]: "bust" };

export interface Step {
  readonly before: Game;
  readonly after: Game;
}

export interface Turn {
  readonly player: number;
  readonly faces: readonly number[];
  /** The turn total so far, or what was lost or banked, according to its outcome. */
  readonly points: number;
  readonly outcome: Outcome;
}

export interface Move {
  readonly player: number;
  /** Null for a hold. */
  readonly face: number | null;
}

export function applyMove(game: Game, mark: string): Game {
  return mark === HOLD_MARK ? hold(game) : roll(game, Number(mark));
}

/** Every 1 and every hold has passed the die on by one seat, so counting back finds the starter. */
export function seatingOf({ scores, toPlay, moves }: Game): Seating {
  const players = scores.length;
  const passes = nextRollIn(moves).turn;
  return { players, starter: (toPlay + players - (passes % players)) % players };
}

export function stepsOf(played: Game): Step[] {
  let game = newGame(played.target, seatingOf(played));
  return [...played.moves].map((mark) => {
    const before = game;
    game = applyMove(before, mark);
    return { before, after: game };
  });
}

/** Every turn with a move in it, oldest first. */
export function turnsOf(game: Game): Turn[] {
  const { players, starter } = seatingOf(game);
  return (game.moves.match(TURN) ?? []).map((moves, index) => {
    const faces = [...moves.replace(HOLD_MARK, "")].map(Number);
    const points = faces.reduce((sum, face) => (face === BUST_FACE ? sum : sum + face), 0);
    const outcome = ENDINGS[moves.slice(-1)] ?? lastOutcome(game);
    return { player: (starter + index) % players, faces, points, outcome };
  });
}

export function movesOf(game: Game): Move[] {
  return turnsOf(game).flatMap(({ player, faces, outcome }) =>
    (outcome === "held" ? [...faces, null] : faces).map((face) => ({ player, face })),
  );
}

/** Which turn of the game comes next, and which roll of that turn, each counted from 0. */
export function nextRollIn(moves: string): { turn: number; roll: number } {
  const turns = moves.split(TURN_END);
  return { turn: turns.length - 1, roll: turns[turns.length - 1].length };
}

/** How the latest move of a started game turned out. */
export function lastOutcome(game: Game): Outcome {
  if (isOver(game)) return "won";
  return ENDINGS[game.moves.slice(-1)] ?? "rolled";
}

/** The face that the die was left on, or null before the first roll. */
export function lastFace(game: Game): number | null {
  const mark = game.moves.replaceAll(HOLD_MARK, "").at(-1);
  return mark ? Number(mark) : null;
}
