// The sentences for the player and for the chat. Nobody is called "Player 1" in a chat.

import { hasStarted, isOver } from "../../game";
import { t } from "../../i18n/dialogs";
import { joinSentences } from "../../i18n/format";
import type { Match } from "../../match/match";
import type { LinkNote } from "../../storage/link-notes";
import { senderOf } from "../../storage/links/turn-link";
import { nameOfRules, shownScores } from "../../views/game-words";
import type { NextStep } from "./outbox";
import { ownSeatIn } from "./seats";

export function friendsName(
  { players, friendSeat = 1 }: Match,
  ifUnnamed = t("your-friend"),
): string {
  return players[friendSeat].name || ifUnnamed;
}

/** The line over the buttons in the tray. A newcomer is told what the game is. */
export function describeStatus(match: Match, step: NextStep, isSeatInDoubt: boolean): string {
  const { game } = match;
  const friend = friendsName(match);
  if (step !== "play" || game.turnTotal > 0) return "";
  if (isSeatInDoubt) return t("against-friend-taught", { friend });
  return hasStarted(game) ? t("against-friend", { friend }) : t("play-then-send");
}

/** What to say while waiting. A link that was only copied still has to be pasted to the friend. */
export function waitingText(match: Match, sentBy: LinkNote["sentBy"]): string {
  const friend = friendsName(match);
  if (sentBy === "hand") return t("paste-to-friend", { friend });
  return sentBy ? t("sent-waiting-for-friend", { friend }) : t("waiting-for-friend", { friend });
}

export function swapLabel({ game, friendSeat }: Match): string {
  return senderOf(game) === friendSeat ? t("i-sent-this-link") : t("i-didnt-send-this-link");
}

export function sendLabel({ game }: Match, step: NextStep): string {
  if (step !== "send") return t("send-it-again");
  if (isOver(game)) return t("send-the-result");
  return hasStarted(game) ? t("send-your-turn") : t("send-the-new-game");
}

/** The chat message that goes with a link. `before` is the finished game that a rematch follows. */
export function composeChatMessage(match: Match, before?: Match): string {
  const friend = match.players[match.friendSeat ?? 1].name;
  const yourTurn = friend ? t("chat-your-turn-named", { friend }) : t("chat-your-turn");
  if (before) {
    const result = describeResult({ ...before, players: match.players });
    return joinSentences(result, t("chat-play-again"), yourTurn);
  }
  if (isOver(match.game)) return joinSentences(describeResult(match), t("chat-see-how"));
  return joinSentences(scoreSentence(match), yourTurn);
}

function describeResult(match: Match): string {
  const hasWon = match.game.winner === ownSeatIn(match);
  return joinSentences(scoreSentence(match), hasWon ? t("chat-i-won") : t("chat-you-won"));
}

function scoreSentence({ players, game, friendSeat }: Match): string {
  const [first, second] = players.map(
    ({ name }, seat) => name || (seat === friendSeat ? t("chat-you") : t("chat-me")),
  );
  const [firstScore, secondScore] = shownScores(game);
  return t("chat-score", { rules: nameOfRules(game), first, firstScore, second, secondScore });
}
