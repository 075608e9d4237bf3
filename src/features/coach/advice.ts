// The coach's panel in the tray, and each player's chance on their card.

import type { Choice, Game } from "../../game";
import { chanceText } from "../../kit/words";
import { betterOf, type Options } from "../../strategy/chances";
import { isEstimated, type Odds } from "../../strategy/odds";
import { byId, element, setAttributes, setContent, type Content } from "../../views/dom";
import type { Scene } from "../../views/scene";

/** A null scene takes the coach off the board. With no odds yet, it shows no figures. */
type Advice = (scene: Scene | null, odds?: Odds) => void;

export function createAdvice(mapButton: HTMLElement): Advice {
  const advice = element("p", { id: "advice", class: "advice" });
  const panel = element("div", { class: "coach" }, advice, mapButton);
  const chances: ReturnType<typeof createChance>[] = [];
  byId("tray-foot").append(panel);

  return (scene, odds) => {
    setAttributes(byId("tray"), { "data-coach": scene !== null });
    for (const part of [panel, ...chances.map(({ box }) => box)])
      setAttributes(part, { hidden: !scene });
    if (!scene) return;

    const { game, isComputerTurn } = scene;
    for (const player of game.scores.keys()) {
      chances[player] ??= createChance(player);
      chances[player].draw(game, odds?.chances[player]);
    }
    const options = isComputerTurn ? undefined : odds?.options;
    const silence = isComputerTurn ? "The computer is choosing." : "Waiting for the odds…";
    setAttributes(mapButton, { hidden: isEstimated(game) });
    setAttributes(advice, { "data-advice": options ? betterOf(options) : null });
    setContent(advice, ...(options ? adviceText(options, game) : [silence]));
  };
}

function createChance(player: number): {
  box: HTMLElement;
  draw(game: Game, chance?: number): void;
} {
  const figure = element("b", { id: `chance--${player}` });
  const label = element("span");
  const box = element("p", { class: "chance" }, figure, " ", label);

  function draw(game: Game, chance?: number): void {
    // The card is made anew when its seat is taken away and put back.
    if (!box.isConnected) byId(`name--${player}`).after(box);
    setContent(figure, chance === undefined ? "" : chanceText(chance, game));
    setContent(label, isEstimated(game) ? "estimate" : "to win");
  }

  return { box, draw };
}

/** "Roll: 54.2% against 51.0% if you hold" */
function adviceText(options: Options, game: Game): Content[] {
  const best = betterOf(options);
  const other: Choice = best === "roll" ? "hold" : "roll";
  const [better, worse] = [best, other].map((choice) => chanceText(options[choice].win, game));
  const verb = element("b", {}, best === "roll" ? "Roll" : "Hold");
  const figures = `${isEstimated(game) ? "an estimated " : ""}${better} against ${worse}`;
  return [verb, better === worse ? ", just" : "", `: ${figures} if you ${other}`];
}
