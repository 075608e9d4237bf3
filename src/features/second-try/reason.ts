// Why a choice is the best, in plain words, from the position alone.

import { BUST_FACE, FACES, type Choice, type Game } from "../../game";
import { rivalsOf } from "../../games/rivals";

/** What the five good faces add between them, and so the turn total at which a roll breaks even. */
const EVEN_TOTAL = FACES.reduce((sum, face) => sum + face) - BUST_FACE;
/** A need this small is about one good turn. */
const NEAR = 25;

export function reasonFor(best: Choice, game: Game, names: readonly string[]): string {
  const { turnTotal } = game;
  if (turnTotal === 0) return "With a turn total of 0, a roll has nothing to lose.";
  const [risk, gain] = [turnTotal, EVEN_TOTAL].map((sum) => (sum / FACES.length).toFixed(1));
  const points = `With a turn total of ${turnTotal}, a roll loses ${risk} points on average and adds ${gain}.`;
  const pointsSay = turnTotal < EVEN_TOTAL ? "roll" : "hold";
  return `${points} ${raceText(best, game, names, pointsSay === best)}`;
}

function raceText(
  best: Choice,
  game: Game,
  names: readonly string[],
  pointsAgree: boolean,
): string {
  const { scores, toPlay, target, turnTotal } = game;
  const [rival] = rivalsOf(game, toPlay);
  const [need, rivalNeed] = [target - scores[toPlay] - turnTotal, target - scores[rival]];
  const needs = `${names[rival]} needs ${rivalNeed <= NEAR ? "only " : ""}${rivalNeed} more`;

  if (best === "hold") {
    const standing = `${needs}, and holding leaves you needing ${need}`;
    return pointsAgree
      ? `${standing}: too much to risk.`
      : `But ${standing}, so safe points count for more.`;
  }
  const link = pointsAgree ? "And" : "But";
  if (rivalNeed <= NEAR) return `${link} ${needs}, so you may not get another turn.`;
  if (need <= NEAR) return `${link} ${need} more would win it now, while ${needs}.`;
  return pointsAgree
    ? `${needs}, so holding this early would waste turns.`
    : `But ${needs} and has the next turn, so it takes some risk to keep up.`;
}
