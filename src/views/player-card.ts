import { isOver } from "../game";
import { byId, setAttributes } from "./dom";
import type { View } from "./scene";

export function createPlayerCard(player: number): View {
  const card = byId(`player--${player}`);

  return ({ game, names }) =>
    setAttributes(card, {
      "aria-label": names[player],
      "aria-current": game.toPlay === player && !isOver(game),
      "data-winner": game.winner === player,
    });
}
