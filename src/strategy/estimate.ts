// Chances for three to six players, estimated from the two-player solution. With two it is exact.
// docs/mathematics.md has the method, and how close it comes.

import { BUST_FACE, FACES, nextPlayer, type Game } from "../game";
import type { Options } from "./chances";
import { cellOf, isBetter, type Chances, type Solution } from "./turn";

const WON: Chances = { win: 1, lose: 0 };

/** Each seat's chance at the start of a turn, from how it would fare against each other alone. */
export function strengthsOf(solution: Solution, { target, scores, toPlay }: Game): number[] {
  const seats = scores.map((_, wait) => (toPlay + wait) % scores.length);
  const oddsAgainst = scores.map(() => 0);
  seats.forEach((sooner, wait) => {
    for (const later of seats.slice(wait + 1)) {
      const cell = cellOf(solution, target - scores[sooner], target - scores[later]);
      oddsAgainst[sooner] += solution.lose[cell] / solution.win[cell];
      oddsAgainst[later] += solution.win[cell] / solution.lose[cell];
    }
  });
  const strengths = oddsAgainst.map((odds) => 1 / (1 + odds));
  const total = sumOf(strengths);
  return strengths.map((strength) => strength / total);
}

/** Plans the turn backward from the target, with the strengths as the worth of each way it can end. */
export function estimateOptions(solution: Solution, game: Game): Options {
  const need = game.target - game.scores[game.toPlay];
  const afterBust = afterBanking(solution, game, 0);
  const best: Chances[] = [];

  for (let total = need - 1; ; total--) {
    const outcomes = FACES.map((face) =>
      face === BUST_FACE ? afterBust : (best[need - 1 - total - face] ?? WON),
    );
    const roll = meanOf(outcomes);
    const hold = afterBanking(solution, game, total);
    if (total <= game.turnTotal) return { roll, hold };
    best.push(isBetter(hold.win, hold.lose, roll.win, roll.lose) ? hold : roll);
  }
}

/** Every seat's chance: the mover's is given, and the others share the rest by their strengths. */
export function shareOut(solution: Solution, game: Game, mover: Chances): number[] {
  const strengths = strengthsOf(solution, game);
  const others = chancesFor(strengths, game.toPlay).lose;
  return strengths.map((strength, player) =>
    player === game.toPlay ? mover.win : mover.lose * (strength / others),
  );
}

function afterBanking(solution: Solution, game: Game, points: number): Chances {
  const scores = [...game.scores];
  scores[game.toPlay] += points;
  const strengths = strengthsOf(solution, { ...game, scores, toPlay: nextPlayer(game) });
  return chancesFor(strengths, game.toPlay);
}

/** The chance to lose is the others' sum, since near certainty `1 - win` is only rounding noise. */
function chancesFor(strengths: readonly number[], player: number): Chances {
  return { win: strengths[player], lose: sumOf(strengths.filter((_, seat) => seat !== player)) };
}

function meanOf(outcomes: readonly Chances[]): Chances {
  const mean = (side: keyof Chances): number =>
    sumOf(outcomes.map((outcome) => outcome[side])) / outcomes.length;
  return { win: mean("win"), lose: mean("lose") };
}

function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value);
}
