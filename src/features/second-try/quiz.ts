// Shows a position, asks "Roll or hold?", and only then gives the answer.

import type { Choice } from "../../game";
import { seatLabels } from "../../games/credit";
import type { App, PlayedSeat } from "../../kit/app";
import { openDialog } from "../../kit/back-button";
import { addDialog, focusBody } from "../../kit/dialog";
import { smallBoardOf } from "../../kit/small-board";
import { connectDialogSolver } from "../../kit/solver";
import { costText, markIfEstimated } from "../../kit/chances";
import { countOf, nameText } from "../../kit/words";
import { byId, element, nameElement, type Content } from "../../views/dom";
import markup from "./quiz.html?raw";
import styles from "./quiz.scss?inline";
import { reasonFor } from "./reason";
import { ANSWERS, Round, type Question } from "./round";

export function start(
  app: Pick<App, "services" | "slotFor">,
): (seats: readonly PlayedSeat[]) => void {
  const dialog = addDialog({ name: "quiz", title: "Try it again", markup, styles });
  const whenSolved = connectDialogSolver(app, dialog, byId("quiz-solver"));
  const answers = app.slotFor(ANSWERS);
  let round: Round;

  /** The buttons come and go, so the focus rests on the dialog. */
  function show(parts: readonly string[], heading: Content[], words = ""): void {
    for (const part of ["board", "choices", "next"])
      byId(`quiz-${part}`).hidden = !parts.includes(part);
    byId("quiz-words").replaceChildren(element("b", {}, ...heading), words);
    focusBody(dialog);
  }

  function ask(whenNoneLeft: string): void {
    const question = round.current();
    if (!question) return show([], [whenNoneLeft]);
    const { match, move } = question;
    byId("quiz-board").replaceChildren(smallBoardOf(match)(move.before));
    const heading = [nameElement(seatLabels(match)[move.player]), ": roll or hold?"];
    show(
      ["board", "choices"],
      heading,
      `First to ${match.game.target} · ${countOf(round.left(), "question")} left`,
    );
  }

  function answer(choice: Choice): void {
    const question = round.current() as Question;
    const { best } = question.move;
    round.answer(choice === best);
    const heading = choice === best ? `Yes: ${best}.` : `No: ${best}. This one will come back.`;
    show(["board", "next"], [heading], explain(question));
  }

  byId("quiz-roll").addEventListener("click", () => answer("roll"));
  byId("quiz-hold").addEventListener("click", () => answer("hold"));
  byId("quiz-next").addEventListener("click", () => ask("That's all of them, put right."));

  return (seats) => {
    openDialog(dialog);
    show([], []);
    whenSolved(
      seats.reduce((most, { match }) => Math.max(most, match.game.target), 1),
      (solution) => {
        round = new Round(solution, seats, answers);
        ask("No mistakes to try again. Well played!");
      },
    );
  };
}

function explain({ match, move }: Question): string {
  const { before, best, choice, cost } = move;
  const price = markIfEstimated(costText(cost, before), before);
  const past = `In the game you ${choice === "roll" ? "rolled" : "held"}, which cost ${price} of your chance to win.`;
  return `${reasonFor(best, before, seatLabels(match).map(nameText))} ${past}`;
}
