import { isOver } from "../game";
import { colorOf, hasTwin } from "../players";
import type { PlayerKind } from "../seats";
import { cardMarkup } from "./card-markup";
import { byId, setAttributes } from "./dom";
import { createHistory } from "./history";
import { createKindSelect } from "./kind-select";
import { createNameField } from "./name-field";
import { createPig } from "./pig";
import { createProgressBar } from "./progress-bar";
import type { View } from "./scene";

export interface CardHandlers {
  onRename(player: number, name: string): void;
  onKind(player: number, kind: PlayerKind): void;
}

/** A card for each seat at the table. */
export function createPlayerCards(handlers: CardHandlers): View {
  const race = byId("race");
  const firstCard = byId("player--0").outerHTML;
  const cards: View[] = [];

  function addCard(player: number): void {
    // The build has already put in the second.
    if (!race.children[player]) race.insertAdjacentHTML("beforeend", cardMarkup(firstCard, player));
    cards.push(createCard(player, handlers));
  }

  function removeCard(): void {
    cards.pop();
    race.lastElementChild?.remove();
  }

  return (scene) => {
    while (cards.length < scene.players.length) addCard(cards.length);
    while (cards.length > scene.players.length) removeCard();
    setAttributes(race, { "data-crowded": cards.length > 2 && cards.length });
    for (const draw of cards) draw(scene);
  };
}

function createCard(player: number, { onRename, onKind }: CardHandlers): View {
  const card = byId(`player--${player}`);
  const drawPig = createPig(byId(`pig--${player}`));
  const parts = [
    createNameField(player, (name) => onRename(player, name)),
    createKindSelect(player, (kind) => onKind(player, kind)),
    createProgressBar(player),
    createHistory(player),
  ];

  return (scene) => {
    const { game, players, names, labels, activePlayer } = scene;
    setAttributes(card, {
      class: `player seat--${colorOf(players, player)}`,
      "aria-label": labels[player],
      "aria-current": game.toPlay === player && !isOver(game),
      "data-active": activePlayer === player && "",
      "data-winner": game.winner === player,
      "data-twin": hasTwin(names, player) && player + 1,
    });
    drawPig(scene, player);
    for (const draw of parts) draw(scene);
  };
}
