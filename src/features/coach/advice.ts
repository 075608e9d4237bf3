import { isOver, type Choice, type Game } from "../../game";
import { betterOf, chancesIn, optionsAt, type Options } from "../../strategy/chances";
import { positionOf } from "../../strategy/position";
import type { Solution } from "../../strategy/turn";
import { byId, element, setAttributes, setContent, type Content } from "../../views/dom";
import type { Scene } from "../../views/scene";
import { chanceText } from "../../kit/words";

/** A null scene takes the coach off the board. With no solution yet, it shows no figures. */
type Advice = (scene: Scene | null, solution?: Solution) => void;

export function createAdvice(mapButton: HTMLElement): Advice {
  const advice = element("p", { id: "advice", class: "advice" });
  const panel = element("div", { class: "coach" }, advice, mapButton);
  const chances = [0, 1].map(createChance);
  byId("tray-foot").append(panel);

  return (scene, solution) => {
    setAttributes(byId("tray"), { "data-coach": scene !== null });
    for (const part of [panel, ...chances]) setAttributes(part, { hidden: !scene });
    if (!scene) return;

    const { game, isComputerTurn } = scene;
    for (const player of game.scores.keys()) {
      const chance = solution ? chanceText(chancesIn(solution, game, player).win, game) : "";
      setContent(byId(`chance--${player}`), chance);
    }
    const advises = solution && !isOver(game) && !isComputerTurn;
    const options = advises ? optionsAt(solution, positionOf(game)) : null;
    const silence = isComputerTurn ? "The computer is choosing." : "Waiting for the odds…";
    setAttributes(advice, { "data-advice": options && betterOf(options) });
    setContent(advice, ...(options ? adviceText(options, game) : [silence]));
  };
}

function createChance(player: number): HTMLElement {
  const figure = element("b", { id: `chance--${player}` });
  const chance = element("p", { class: "chance" }, figure, " ", element("span", {}, "to win"));
  byId(`name--${player}`).after(chance);
  return chance;
}

/** "Roll: 54.2% against 51.0% if you hold" */
function adviceText(options: Options, game: Game): Content[] {
  const best = betterOf(options);
  const other: Choice = best === "roll" ? "hold" : "roll";
  const [better, worse] = [best, other].map((choice) => chanceText(options[choice].win, game));
  const verb = element("b", {}, best === "roll" ? "Roll" : "Hold");
  return [verb, better === worse ? ", just" : "", `: ${better} against ${worse} if you ${other}`];
}
