// Chances for three to six players, estimated from the two-player solution. With two it is exact.
// docs/mathematics.md has the method, and how close it comes.

import { nextPlayer, type Game } from "../game";
import { rulesOf } from "../house-rules";
import { sumOf } from "../lib/numbers";
import { betterOf, type Options } from "./chances";
import { oddsOfThrow } from "./throw-odds";
import { cellOf, type Chances, type Solution } from "./turn";

const WON: Chances = { win: 1, lose: 0 };
const NOTHING: Chances = { win: 0, lose: 0 };

/** Each seat's chance at the start of a turn, from how it would fare against each other alone. */
export function estimateStrengths(solution: Solution, game: Game): number[] {
  const strengths = sumOddsAgainst(solution, listNeeds(game, game.toPlay)).map(
    (odds) => 1 / (1 + odds),
  );
  const total = sumOf(strengths);
  const { length } = strengths;
  return strengths.map((_, seat) => strengths[(seat - game.toPlay + length) % length] / total);
}

/** Estimates the worth of rolling and of holding, by planning the turn back from the target. */
export function estimateOptions(solution: Solution, game: Game): Options {
  const need = game.target - game.scores[game.toPlay];
  const { gains, chances, bust, wipe } = oddsOfThrow(rulesOf(game));
  const afterPassing = createChancesAfterPassing(solution, game);
  const whenLost = addShare(
    addShare(NOTHING, bust, afterPassing(need)),
    wipe,
    afterPassing(game.target),
  );
  /** The chances with best play, indexed by how many points are still needed. */
  const best = [WON];

  const optionsWith = (left: number): Options => ({
    roll: gains.reduce(
      (sum, gain, index) => addShare(sum, chances[index], best[Math.max(left - gain, 0)]),
      whenLost,
    ),
    hold: afterPassing(left),
  });
  for (let left = 1; left < need - game.turnTotal; left++) {
    const options = optionsWith(left);
    best.push(options[betterOf(options)]);
  }
  return optionsWith(need - game.turnTotal);
}

function addShare(sum: Chances, share: number, { win, lose }: Chances): Chances {
  return { win: sum.win + share * win, lose: sum.lose + share * lose };
}

/** Every seat's chance: the mover's is given, and the others share the rest by their strengths. */
export function shareOut(solution: Solution, game: Game, mover: Chances): number[] {
  const strengths = estimateStrengths(solution, game);
  const others = sumOf(strengths.filter((_, seat) => seat !== game.toPlay));
  return strengths.map((strength, seat) =>
    seat === game.toPlay ? mover.win : mover.lose * (strength / others),
  );
}

/**
 * Returns the mover's chances after passing the dice with a given need. It is `estimateStrengths`
 * for the next turn, with the odds among the others worked out only once.
 */
function createChancesAfterPassing(solution: Solution, game: Game): (need: number) => Chances {
  const others = listNeeds(game, nextPlayer(game)).slice(0, -1);
  const amongOthers = sumOddsAgainst(solution, others);

  return (need) => {
    let ownOdds = 0;
    let theirStrength = 0;
    for (let other = 0; other < others.length; other++) {
      const cell = cellOf(solution, others[other], need);
      const theirOdds = solution.lose[cell] / solution.win[cell];
      ownOdds += 1 / theirOdds;
      theirStrength += 1 / (1 + amongOthers[other] + theirOdds);
    }
    const ownStrength = 1 / (1 + ownOdds);
    const total = ownStrength + theirStrength;
    return { win: ownStrength / total, lose: theirStrength / total };
  };
}

/** What each seat still needs, in the order of play from one seat. */
function listNeeds({ target, scores }: Game, first: number): number[] {
  return scores.map((_, offset) => target - scores[(first + offset) % scores.length]);
}

/** Adds up each player's odds against in a duel with every other player, in order of play. */
function sumOddsAgainst(solution: Solution, needs: readonly number[]): number[] {
  const odds = needs.map(() => 0);
  for (let sooner = 0; sooner < needs.length; sooner++) {
    for (let later = sooner + 1; later < needs.length; later++) {
      const cell = cellOf(solution, needs[sooner], needs[later]);
      odds[sooner] += solution.lose[cell] / solution.win[cell];
      odds[later] += solution.win[cell] / solution.lose[cell];
    }
  }
  return odds;
}
