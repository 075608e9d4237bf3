import { isOver, type Choice, type Game } from "../../game";
import { betterOf, chancesIn, optionsAt, type Options } from "../../strategy/chances";
import { positionOf } from "../../strategy/position";
import type { Solution } from "../../strategy/turn";
import { byId, element, setAttributes, setContent, type Content } from "../../views/dom";
import type { Scene } from "../../views/scene";
import { chanceText } from "../../kit/words";

type Advice = (scene: Scene, solution?: Solution) => void;

export function createAdvice(mapButton: HTMLElement): Advice {
  const advice = element("p", { id: "advice", class: "advice" });
  const note = element("small", {}, "Chances assume best play from here.");
  byId("stage").append(element("div", { class: "coach" }, advice, note, mapButton));
  for (const player of [0, 1]) {
    const chance = element("b", { id: `chance--${player}` });
    const label = element("span", {}, "to win");
    byId(`name--${player}`).after(element("p", { class: "chance" }, chance, " ", label));
  }
  return drawAdvice;
}

/** With no solution yet it shows nothing, and never figures left from another game. */
function drawAdvice({ game, isComputerTurn }: Scene, solution?: Solution): void {
  for (const player of game.scores.keys()) {
    const chance = solution ? chanceText(chancesIn(solution, game, player).win, game) : "";
    setContent(byId(`chance--${player}`), chance);
  }

  const advises = solution && !isOver(game) && !isComputerTurn;
  const options = advises ? optionsAt(solution, positionOf(game)) : null;
  const silence = isComputerTurn ? "The computer is choosing." : "";
  setAttributes(byId("advice"), { "data-advice": options && betterOf(options) });
  setContent(byId("advice"), ...(options ? adviceText(options, game) : [silence]));
}

/** "Roll: 54.2% against 51.0% if you hold" */
function adviceText(options: Options, game: Game): Content[] {
  const best = betterOf(options);
  const other: Choice = best === "roll" ? "hold" : "roll";
  const [better, worse] = [best, other].map((choice) => chanceText(options[choice].win, game));
  const verb = element("b", {}, best === "roll" ? "Roll" : "Hold");
  return [verb, better === worse ? ", just" : "", `: ${better} against ${worse} if you ${other}`];
}
