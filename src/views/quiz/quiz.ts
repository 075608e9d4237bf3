// The quiz dialog: it shows a position, asks "Roll or hold?", and then gives the answer.

import type { Choice, Game } from "../../game";
import type { GameConfig } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import { joinFacts, joinSentences } from "../../i18n/format";
import { openDialog } from "../../lib/back-button";
import {
  button,
  byId,
  element,
  nameElement,
  setAttributes,
  setContent,
  type Content,
} from "../../lib/dom";
import { once } from "../../lib/once";
import { seatLabels } from "../../match/names";
import { betterOf, type Options } from "../../strategy/chances";
import { calculateOptions } from "../../strategy/odds";
import { quizPositionOf } from "../../strategy/quiz-positions";
import type { Solution } from "../../strategy/turn";
import { chanceText, markIfEstimated } from "../chance-words";
import { addDialog, focusBody } from "../dialog";
import { createSmallBoard } from "../small-board";
import { connectDialogSolver } from "../solver";
import markup from "./quiz.html?raw";
import "./quiz.scss";
import { explainBestChoice } from "./reason";
import type { Message, Question, Steps } from "./steps";

const PARTS = ["board", "roll", "hold", "next"] as const;

interface Quiz {
  readonly title: string;
  /** The rules and target to solve for. They must cover every position in the quiz. */
  readonly config: GameConfig;
  /** Stands above the board. */
  readonly header?: HTMLElement;
  /** Yields each question or message. The dialog closes after the last step. */
  steps(solution: Solution): Steps;
  onAnswered?(): void;
}

const quizDialog = once(() => new QuizDialog());

export function askQuiz(quiz: Quiz): void {
  quizDialog().ask(quiz);
}

class QuizDialog {
  private readonly dialog = addDialog({ name: "quiz", title: "", markup });
  private readonly whenSolved = connectDialogSolver(this.dialog, byId("quiz-solver"));
  private onAnswered?: () => void;

  constructor() {
    // The buttons go below the part that scrolls, so they are always in reach.
    this.dialog.append(byId("quiz-buttons"));
  }

  ask({ title, config, header, steps, onAnswered }: Quiz): void {
    this.onAnswered = onAnswered;
    setContent(byId("quiz-title"), title);
    setAttributes(this.dialog, { "data-header": header !== undefined });
    // Putting the same header in again would take the focus from it.
    if (!header?.isConnected) byId("quiz-header").replaceChildren(header ?? "");
    openDialog(this.dialog);
    this.show([], []);
    this.whenSolved(config, (solution) => this.advance(solution, steps(solution)));
  }

  private advance(solution: Solution, steps: Steps): void {
    const { value: step } = steps.next();
    const goOn = (): void => this.advance(solution, steps);
    byId("quiz-next").onclick = goOn;
    if (!step) this.dialog.close();
    else if ("match" in step) this.showQuestion(solution, step);
    else this.showMessage(step, goOn);
  }

  private showMessage({ heading, words = "", next, choices }: Message, goOn: () => void): void {
    const buttons = choices?.map(({ label, choose }) =>
      button(() => {
        choose();
        goOn();
      }, nameElement(label)),
    );
    const row = element("div", { class: "button-row" }, ...(buttons ?? []));
    this.show(choices ? [] : ["next"], [element("b", {}, heading), words, row], next);
  }

  private showQuestion(solution: Solution, question: Question): void {
    const { match, caption } = question;
    const { own, other, turnTotal } = quizPositionOf(match.game);
    byId("quiz-board").replaceChildren(createSmallBoard(match, match.game));
    setAttributes(byId("quiz-board"), { "data-position": [own, other, turnTotal].join() });
    for (const choice of ["roll", "hold"] as const) {
      byId(`quiz-${choice}`).onclick = () => this.showAnswer(solution, question, choice);
    }
    const words = joinFacts(caption, t("to-target", { target: match.game.target }));
    this.show(["board", "roll", "hold"], [element("b", {}, t("roll-or-hold")), words]);
    byId("quiz-header").scrollIntoView({ block: "nearest" });
  }

  private showAnswer(solution: Solution, { match, onAnswer }: Question, choice: Choice): void {
    const options = calculateOptions(solution, match.game);
    const best = betterOf(options);
    const note = onAnswer(choice === best) ?? "";
    this.onAnswered?.();
    const verdict = t(`quiz-${choice === best ? "right" : "wrong"}-${best}`);
    // The reasons are true of classic Pig alone.
    const reason = match.game.houseRules
      ? ""
      : explainBestChoice(best, match.game, seatLabels(match));
    this.show(
      ["board", "next"],
      [element("b", {}, verdict), createChances(options, match.game), joinSentences(reason, note)],
    );
    setAttributes(byId("quiz-words"), { "data-best": best });
    byId("quiz-words").scrollIntoView({ block: "nearest" });
    byId("quiz-next").focus();
  }

  /** Shows some parts and hides the rest. The focus leaves any button that may be hidden. */
  private show(parts: readonly (typeof PARTS)[number][], words: Content[], next = t("next")): void {
    for (const part of PARTS) byId(`quiz-${part}`).hidden = !parts.includes(part);
    setContent(byId("quiz-next"), next);
    setAttributes(byId("quiz-words"), { "data-best": null });
    byId("quiz-words").replaceChildren(...words);
    if (!document.activeElement?.matches("select")) focusBody(this.dialog);
  }
}

function createChances(options: Options, game: Game): HTMLElement {
  const figures = (["roll", "hold"] as const).map((choice) =>
    element(
      "span",
      choice === betterOf(options) ? { class: "best" } : {},
      t(`choice-${choice}`),
      " ",
      element("b", {}, chanceText(options[choice].win, game)),
      " ",
      element("small", {}, markIfEstimated(t("chance-to-win-label"), game)),
    ),
  );
  return element("p", { class: "quiz-chances" }, ...figures);
}
