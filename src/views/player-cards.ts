import { isOver } from "../game";
import { t } from "../i18n/board";
import { byId, setAttributes } from "../lib/dom";
import { listenToSelect } from "../lib/fields";
import { colorOf, kindOf, type PlayerKind } from "../match/players";
import { createHistory } from "./history";
import { createNameField } from "./name-field";
import { createPig } from "./pig";
import { createProgressBar } from "./progress-bar";
import type { View } from "./scene";
import { ScoreSheet } from "./score-sheet";

export interface CardHandlers {
  onRename(player: number, name: string): void;
  onKind(player: number, kind: PlayerKind): void;
}

/** A card for each seat at the table. */
export function createPlayerCards(handlers: CardHandlers): View {
  const race = byId("race");
  const firstCard = byId("player--0").outerHTML;
  const cards: View[] = [];
  const sheet = new ScoreSheet();

  function addCard(player: number): void {
    // index.html has the first two.
    if (!race.children[player]) race.insertAdjacentHTML("beforeend", cardMarkup(firstCard, player));
    cards.push(createCard(player, handlers, sheet));
  }

  function removeCard(): void {
    cards.pop();
    race.lastElementChild?.remove();
  }

  return (scene) => {
    while (cards.length < scene.players.length) addCard(cards.length);
    while (cards.length > scene.players.length) removeCard();
    setAttributes(race, { "data-crowded": cards.length > 2 ? cards.length : null });
    for (const draw of [...cards, sheet.draw]) draw(scene);
  };
}

function createCard(player: number, { onRename, onKind }: CardHandlers, sheet: ScoreSheet): View {
  const card = byId(`player--${player}`);
  const drawPig = createPig(byId(`pig--${player}`));
  const parts = [
    createNameField(player, (name) => onRename(player, name)),
    createKindSelect(player, (kind) => onKind(player, kind)),
    createProgressBar(player),
    createHistory(player, () => sheet.open(player)),
  ];

  return (scene) => {
    const { game, players, labels, activePlayer } = scene;
    setAttributes(card, {
      class: `player seat--${colorOf(players, player)}`,
      "aria-label": labels[player],
      "aria-current": game.toPlay === player && !isOver(game),
      "data-active": activePlayer === player && "",
      "data-winner": game.winner === player,
    });
    drawPig(scene, player);
    for (const draw of parts) draw(scene);
  };
}

function createKindSelect(player: number, setKind: (kind: PlayerKind) => void): View {
  const select = byId<HTMLSelectElement>(`kind--${player}`);
  setAttributes(select, { "aria-label": t("kind-field", { number: player + 1 }) });
  listenToSelect(select, (kind) => setKind(kind as PlayerKind));

  return ({ players, mode }) => {
    const kind = kindOf(players[player]);
    // Setting the value again would disturb a list that is open.
    if (select.value !== kind) select.value = kind;
    setAttributes(select, { disabled: !mode.isClassic });
  };
}

/** Copies the first seat's markup, with another seat's number in its ids. */
function cardMarkup(firstCard: string, player: number): string {
  return firstCard.replaceAll("--0", `--${player}`);
}
