// One reason why a choice is the best, in plain words that are true of the position.

import type { Choice, Game } from "../../game";
import { rivalsOf } from "../../match/match";
import { EVEN_TOTAL, quizPositionOf } from "../../strategy/quiz-positions";

/** A need this small is about one good turn. */
const NEAR = 29;

interface Facts {
  readonly turnTotal: number;
  /** Of the score alone, over the leading rival's. */
  readonly lead: number;
  /** What would still be needed after a hold. */
  readonly need: number;
  readonly rival: { readonly name: string; readonly need: number };
}

export function reasonFor(best: Choice, game: Game, names: readonly string[]): string {
  const { own, other, turnTotal } = quizPositionOf(game);
  const [rival] = rivalsOf(game, game.toPlay);
  const facts = {
    turnTotal,
    lead: own - other,
    need: game.target - own - turnTotal,
    rival: { name: names[rival], need: game.target - other },
  };
  return best === "roll" ? reasonToRoll(facts) : reasonToHold(facts);
}

function reasonToRoll({ turnTotal, lead, need, rival }: Facts): string {
  if (turnTotal === 0) return "With a turn total of 0, a roll has nothing to lose.";
  if (rival.need <= Math.min(NEAR, need))
    return `${rival.name} needs only ${rival.need} more, so you may not get another turn.`;
  if (need <= NEAR) return `You need only ${need} more to win in this turn.`;
  if (turnTotal < EVEN_TOTAL)
    return `With a turn total of ${turnTotal}, a roll gains more points than it loses, on average.`;
  if (lead + turnTotal < 0)
    return `Even after a hold you are ${-lead - turnTotal} behind, so it takes some risk to catch up.`;
  return `After a hold you still need ${need}. A few more points now may save a whole turn.`;
}

function reasonToHold({ turnTotal, lead, need }: Facts): string {
  if (turnTotal > EVEN_TOTAL)
    return `With a turn total of ${turnTotal}, a roll loses more points than it gains, on average.`;
  if (lead > 0) return `You are ${lead} ahead, so safe points are worth more than extra ones.`;
  return `After a hold you still need ${need}, but after a 1 you would need ${need + turnTotal}.`;
}
