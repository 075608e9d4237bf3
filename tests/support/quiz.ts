import { quizPositionOf } from "../../src/strategy/quiz-positions";

export const positionText = ({ match }) => Object.values(quizPositionOf(match.game)).join();

/** Answers a quiz's next questions, rightly or wrongly, and gives the steps that it asked. */
export function answer(steps, ...rights) {
  return rights.map((isRight) => {
    const { value: step } = steps.next();
    return { ...step, note: step.onAnswer?.(isRight) };
  });
}

/** In the browser: answers the question on show, and goes on. Gives its position and the best choice. */
export async function answerInPage(page, choice = "roll") {
  await page.waitForSelector("#quiz-roll");
  const position = await page.getAttribute("#quiz-board", "data-position");
  await page.dispatchEvent(`#quiz-${choice}`, "click");
  const best = await page.getAttribute("#quiz-words", "data-best");
  await page.dispatchEvent("#quiz-next", "click");
  return `${position} ${best}`;
}
