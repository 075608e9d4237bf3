// What a screen reader is told: one whole sentence a move.

import { byId, setContent } from "../lib/dom";
import { nameOf } from "../match/names";
import { kindOf } from "../match/players";
import { countMoves } from "../match/replay";
import { throwText } from "./rule-words";
import type { Scene, View } from "./scene";

export function createStatus(): View {
  const status = byId("status");
  return (scene) => setContent(status, describe(scene));
}

function describe({ game, turns, players, labels }: Scene): string {
  const next = labels[game.toPlay];
  const turn = turns.at(-1);
  if (!turn) return `${next} to play.`;

  // The seat may have changed hands since the move.
  const mover = nameOf(players, turn.player, countMoves(game) - 1);
  const rolled = `rolled ${throwText(turn.throws.at(-1) ?? [])}`;
  const seated = players[turn.player];
  switch (turn.outcome) {
    case "rolled":
      return kindOf(seated, countMoves(game) - 1) === kindOf(seated)
        ? `${next} ${rolled} and plays on, with a turn total of ${turn.points}.`
        : `${mover} ${rolled}, and ${next} takes over the turn.`;
    case "bust":
      return `${mover} ${rolled}${turn.points ? ` and lost ${turn.points}` : ""}, so ${next} is to play.`;
    case "wiped":
      return `${mover} ${rolled} and lost their whole score, so ${next} is to play.`;
    case "held":
      return `${mover} held and kept ${turn.points}, so ${next} is to play.`;
    case "won":
      return `${next} ${rolled} and wins!`;
  }
}
