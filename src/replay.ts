// Reads a game's moves back through the rules, so that no history has to be stored.

import { BUST_FACE, HOLD_MARK, hold, isOver, newGame, roll, type Game, type Seating } from "./game";

/** How a move left the turn. After "rolled" it goes on. */
export type Outcome = "rolled" | "bust" | "held" | "won";

/** A turn's moves: any scoring faces, then a 1 or a hold, unless it is the last. */
const TURN = /[2-6]*[1H]|[2-6]+/g;
const ENDINGS: Partial<Record<string, Outcome>> = { [HOLD_MARK]: "held", [BUST_FACE]: "bust" };

export interface Step {
  readonly before: Game;
  readonly after: Game;
}

export interface Turn {
  readonly player: number;
  readonly faces: readonly number[];
  /** What the turn has at stake, lost or banked, according to its outcome. */
  readonly points: number;
  readonly outcome: Outcome;
}

export function applyMove(game: Game, mark: string): Game {
  return mark === HOLD_MARK ? hold(game) : roll(game, Number(mark));
}

/** Every 1 and every hold has passed the die on by one seat, so counting back finds the starter. */
export function seatingOf({ scores, toPlay, moves }: Game): Seating {
  const players = scores.length;
  const passes = moves.replace(/[2-6]/g, "").length;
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
