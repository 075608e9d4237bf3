// "Try it again": the worst positions of one game.

import { configOf } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import type { PlayedSeat } from "../../match/match";
import { seatLabels } from "../../match/names";
import { ANSWERS } from "../../storage/practice";
import type { StoredData } from "../../storage/stored-data";
import type { Solution } from "../../strategy/turn";
import { askQuiz } from "../../views/quiz/quiz";
import type { Message, Steps } from "../../views/quiz/steps";
import { findGameMistakes } from "./mistakes";
import { SecondTries } from "./second-tries";

/** Asks a game's worst positions again. With several seats, the player first picks a seat. */
export function askAgain(data: StoredData, seats: readonly PlayedSeat[]): void {
  askQuiz({
    title: t("try-it-again"),
    config: configOf(seats[0].match.game),
    steps: (solution) => stepsFor(solution, seats, new SecondTries(data.storedValue(ANSWERS))),
  });
}

export function* stepsFor(
  solution: Solution,
  seats: readonly PlayedSeat[],
  tries: SecondTries,
): Steps {
  let [seat] = seats;
  if (seats.length > 1) yield askWhose(seats, (chosen) => (seat = chosen));
  const mistakes = findGameMistakes(solution, seat);
  yield* tries.rounds(mistakes);
  const heading = mistakes.length > 0 ? t("all-put-right") : t("no-mistakes");
  yield { heading, next: t("done") };
}

function askWhose(seats: readonly PlayedSeat[], onChoice: (seat: PlayedSeat) => void): Message {
  const choices = seats.map((seat) => ({
    label: seatLabels(seat.match)[seat.player],
    choose: () => onChoice(seat),
  }));
  return { heading: t("whose-choices"), choices };
}
