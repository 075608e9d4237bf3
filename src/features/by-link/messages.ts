// What is said to the player, and to the friend. Nobody is called "Player 1" in a chat.

import { hasStarted, isOver } from "../../game";
import { nameText } from "../../lib/text";
import type { Match } from "../../match/match";
import type { LinkNote } from "../../storage/link-notes";
import { senderOf } from "../../storage/links/turn-link";
import { shownScores } from "../../views/game-words";
import { nameOfRules } from "../../views/rule-words";
import type { NextStep } from "./outbox";
import { ownSeatIn } from "./seats";

export const OLDER_LINK =
  "That link is older than the game here, so this is the game as it stands.";

export function friendsName({ players, remote = 1 }: Match, ifUnnamed = "your friend"): string {
  return nameText(players[remote].name) || ifUnnamed;
}

/** The line over the buttons in the tray. A newcomer is told what the game is. */
export function statusOf(match: Match, step: NextStep, isSeatInDoubt: boolean): string {
  const { game } = match;
  const friend = friendsName(match);
  if (step !== "play" || game.turnTotal > 0) return "";
  if (isSeatInDoubt) return `Against ${friend}. Roll, and Hold before a 1.`;
  return hasStarted(game) ? `Against ${friend}.` : "Play your turn, and then send it.";
}

/** Only the share sheet sends anything. A link that is copied or shown has gone nowhere yet. */
export function waitingText(match: Match, sentBy: LinkNote["sentBy"]): string {
  if (sentBy === "hand") return `Now paste the link into a message to ${friendsName(match)}.`;
  return `${sentBy ? "Sent. " : ""}Waiting for ${friendsName(match)}.`;
}

export function swapLabel({ game, remote }: Match): string {
  return senderOf(game) === remote ? "I sent this link" : "I didn’t send this link";
}

export function sendLabel({ game }: Match, step: NextStep): string {
  if (step !== "send") return "Send it again";
  if (isOver(game)) return "Send the result";
  return hasStarted(game) ? "Send your turn" : "Send the new game";
}

/** One line, with the score and whose turn it is. `before` is the game that a rematch follows. */
export function messageFor(match: Match, before?: Match): string {
  const friend = friendsName(match, "");
  const yourTurn = friend ? `Your turn, ${friend}:` : "Your turn:";
  if (before) return `${resultText({ ...before, players: match.players })} Play again? ${yourTurn}`;
  if (isOver(match.game)) return `${resultText(match)} See how:`;
  return `${scoreText(match)} ${yourTurn}`;
}

function resultText(match: Match): string {
  return `${scoreText(match)} ${match.game.winner === ownSeatIn(match) ? "I" : "You"} won!`;
}

function scoreText(match: Match): string {
  const { players, game, remote } = match;
  const scores = players.map(({ name }, seat) => {
    const who = nameText(name) || (seat === remote ? "you" : "me");
    return `${who} ${shownScores(game)[seat]}`;
  });
  return `${nameOfRules(game)}: ${scores.join(", ")}.`;
}
