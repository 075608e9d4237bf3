// Reads a game's moves back through the rules, so that no history has to be stored.

import { BUST_FACE, HOLD_MARK, hold, isOver, newGame, roll, type Game } from "./game";

/** How a move left the turn. After "rolled" it goes on. */
export type Outcome = "rolled" | "bust" | "held" | "won";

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

export function stepsOf({ target, moves }: Game): Step[] {
  let game = newGame(target);
  return [...moves].map((mark) => {
    const before = game;
    game = applyMove(before, mark);
    return { before, after: game };
  });
}

/** Every turn with a move in it, oldest first. */
export function turnsOf(game: Game): Turn[] {
  const turns: Turn[] = [];
  for (const step of stepsOf(game)) {
    const openTurn = turns.at(-1)?.outcome === "rolled" ? turns.pop() : undefined;
    turns.push(turnAfter(step, openTurn?.faces ?? []));
  }
  return turns;
}

function turnAfter({ before, after }: Step, earlierFaces: readonly number[]): Turn {
  const outcome = lastOutcome(after);
  const faces = outcome === "held" ? earlierFaces : [...earlierFaces, Number(after.moves.at(-1))];
  const points = faces.filter((face) => face !== BUST_FACE).reduce((sum, face) => sum + face, 0);
  return { player: before.toPlay, faces, points, outcome };
}

/** How the latest move of a started game turned out. */
export function lastOutcome(game: Game): Outcome {
  if (isOver(game)) return "won";
  if (game.moves.endsWith(HOLD_MARK)) return "held";
  return game.moves.endsWith(String(BUST_FACE)) ? "bust" : "rolled";
}

/** The face that the die was left on, or null before the first roll. */
export function lastFace(game: Game): number | null {
  const mark = game.moves.replaceAll(HOLD_MARK, "").at(-1);
  return mark ? Number(mark) : null;
}
