// "Try it again": the worst positions of one game, or of one person's latest games.

import { TARGETS } from "../../game";
import { countOf } from "../../lib/text";
import type { PlayedSeat } from "../../match/match";
import { seatLabels } from "../../match/names";
import { ANSWERS } from "../../storage/practice";
import type { StoredData } from "../../storage/stored-data";
import type { Solution } from "../../strategy/turn";
import { askQuiz } from "../../views/quiz/quiz";
import type { Message, Steps } from "../../views/quiz/steps";
import { mistakesInGame } from "./mistakes";
import { SecondTries } from "./second-tries";

/** One person's seats in many games, newest first, or the seats of one game for the player to choose from. */
export type TryAgainRequest =
  { readonly person: readonly PlayedSeat[] } | { readonly oneOf: readonly PlayedSeat[] };

export function askAgain(data: StoredData, request: TryAgainRequest): void {
  askQuiz({
    title: "Try it again",
    target: "person" in request ? TARGETS.usual : request.oneOf[0].match.game.target,
    steps: (solution) => stepsFor(solution, request, new SecondTries(data.storedValue(ANSWERS))),
  });
}

export function* stepsFor(solution: Solution, request: TryAgainRequest, tries: SecondTries): Steps {
  if ("person" in request) return yield* askAbout(solution, request.person, tries);
  let [seat] = request.oneOf;
  if (request.oneOf.length > 1) yield askWhose(request.oneOf, (chosen) => (seat = chosen));
  yield* askAbout(solution, [seat], tries, seat.match.game.target);
}

function askWhose(seats: readonly PlayedSeat[], onChoice: (seat: PlayedSeat) => void): Message {
  const choices = seats.map((seat) => ({
    label: seatLabels(seat.match)[seat.player],
    choose: () => onChoice(seat),
  }));
  return { heading: "Whose choices do you want to try?", choices };
}

/** A game to a higher target would need a longer solve. */
function* askAbout(
  solution: Solution,
  seats: readonly PlayedSeat[],
  tries: SecondTries,
  highestTarget: number = TARGETS.usual,
): Steps {
  const usable = seats.filter(({ match }) => match.game.target <= highestTarget);
  const mistakes = tries.seatsToLookAt(usable).flatMap((seat) => mistakesInGame(solution, seat));
  const skipped = seats.length - usable.length;
  const words = skipped > 0 ? skippedText(skipped) : "";
  yield* tries.rounds(mistakes);
  yield { heading: lastWord(mistakes.length, skipped), words, next: "Done" };
}

function lastWord(mistakes: number, skipped: number): string {
  if (mistakes > 0) return skipped > 0 ? "Those are put right." : "That's all of them, put right.";
  return skipped > 0 ? "Nothing to try here." : "No mistakes to try again. Well played!";
}

function skippedText(games: number): string {
  const leftOut = `Games to more than ${TARGETS.usual} aren't looked at here, which leaves out ${countOf(games, "game")}.`;
  return `${leftOut} Open such a game's review, and press Try it again.`;
}
