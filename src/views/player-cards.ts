import { isOver } from "../game";
import type { PlayerKind } from "../seats";
import { cardMarkup } from "./card-markup";
import { byId, setAttributes } from "./dom";
import { createHistory } from "./history";
import { createKindSelect } from "./kind-select";
import { createNameField } from "./name-field";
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

  function addCard(player: number): View {
    // The build has already put in the second.
    if (!race.children[player]) race.insertAdjacentHTML("beforeend", cardMarkup(firstCard, player));
    return createCard(player, handlers);
  }

  return (scene) => {
    while (cards.length < scene.players.length) cards.push(addCard(cards.length));
    for (const draw of cards) draw(scene);
  };
}

function createCard(player: number, { onRename, onKind }: CardHandlers): View {
  const card = byId(`player--${player}`);
  const parts = [
    createNameField(player, (name) => onRename(player, name)),
    createKindSelect(player, (kind) => onKind(player, kind)),
    createProgressBar(player),
    createHistory(player),
  ];

  return (scene) => {
    const { game, names } = scene;
    setAttributes(card, {
      "aria-label": names[player],
      "aria-current": game.toPlay === player && !isOver(game),
      "data-winner": game.winner === player,
    });
    for (const draw of parts) draw(scene);
  };
}
