// What is said to the player, and to the friend.

import { hasStarted } from "../../game";
import { nameText } from "../../kit/words";
import { nameOf } from "../../players";
import type { Match } from "../../record";

export const LINK_NOTICES = {
  older: "That link is older than the game here, so this is the game as it stands.",
  own: "That is the link that you sent. You're still waiting for your friend.",
  disagrees: "That link disagrees with the moves stored here, so nothing has changed.",
  "moves-for-you":
    "That link has moves for your side that weren't made here, so nothing has changed. If you made them in another browser, carry on there.",
};

export function introductionTo(match: Match): string {
  const friend = nameText(nameOf(match.players, match.remote ?? 0));
  return `Play ${friend} to ${match.game.target}, by link. Roll, and Hold before a 1. Tap your name to change it.`;
}

/** One line, with the score. */
export function messageFor({ game, players }: Match): string {
  const names = players.map((_, seat) => nameText(nameOf(players, seat)));
  const score = names
    .map((name, seat) => `${name} ${Math.min(game.scores[seat], game.target)}`)
    .join(", ");
  if (game.winner !== null) return `Pig: ${score}. I won! See how:`;
  return `Pig: ${score}. ${hasStarted(game) ? "Your turn:" : "Play again? You start:"}`;
}
