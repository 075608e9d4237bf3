// What a screen reader is told: one whole sentence a move.

import { nameOf } from "../players";
import type { Turn } from "../replay";
import { kindAt } from "../seats";
import { byId, setContent } from "./dom";
import type { Scene, View } from "./scene";

export function createStatus(): View {
  const status = byId("status");
  return (scene) => setContent(status, describe(scene));
}

/** The seat may have changed hands since the move, and the computer's move is the computer's. */
export function lastMoverOf({ game, players }: Scene, turn: Turn): string {
  return nameOf(players, turn.player, game.moves.length - 1);
}

function describe(scene: Scene): string {
  const { game, turns, players, labels } = scene;
  const next = labels[game.toPlay];
  const turn = turns.at(-1);
  if (!turn) return `${next} to play.`;

  const mover = lastMoverOf(scene, turn);
  const rolled = `rolled a ${turn.faces.at(-1)}`;
  const { seatChanges } = players[turn.player];
  switch (turn.outcome) {
    case "rolled":
      return kindAt(seatChanges, game.moves.length - 1) === kindAt(seatChanges)
        ? `${next} ${rolled} and plays on, with ${turn.points} at stake.`
        : `${mover} ${rolled}, and ${next} takes over the turn.`;
    case "bust":
      return `${mover} ${rolled}${turn.points ? ` and lost ${turn.points}` : ""}, so ${next} is to play.`;
    case "held":
      return `${mover} ${turn.points ? `banked ${turn.points}` : "passed"}, so ${next} is to play.`;
    case "won":
      return `${next} ${rolled} and wins!`;
  }
}
