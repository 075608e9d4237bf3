import { displayNames } from "../players";
import {
  afterDrawing,
  byId,
  isBusyElsewhere,
  nameTag,
  setAttributes,
  setContent,
  type Content,
} from "./dom";
import type { Scene, View } from "./scene";

export function createStatus(): View {
  const status = byId("status");
  const board = byId("game");

  return (scene) => {
    setContent(status, ...describe(scene));
    const outcome = scene.phase === "rolling" ? undefined : scene.turns.at(-1)?.outcome;
    setAttributes(board, { "data-outcome": outcome ?? null });
    // Roll is disabled now. On the result, one press too many does no harm.
    if (scene.cue === "won" && !isBusyElsewhere()) afterDrawing(() => status.focus());
  };
}

/** One sentence: what just happened, and who is to play. */
function describe({ game, turns, players, names, isComputerTurn }: Scene): Content[] {
  const next = nameTag(names[game.toPlay]);
  const turn = turns.at(-1);
  if (!turn) return [next, isComputerTurn ? " to play." : " to play: press Roll."];

  // The seat may have changed hands since the move.
  const mover = nameTag(displayNames(players, game.moves.length - 1)[turn.player]);
  const rolled = ` rolled a ${turn.faces.at(-1)}`;
  const handover = [", so ", next, " is to play."];
  switch (turn.outcome) {
    case "rolled":
      if (mover.textContent !== next.textContent)
        return [mover, rolled, ", and ", next, " takes over the turn."];
      return [mover, `${rolled}, has ${turn.points} this turn and is still to play.`];
    case "bust":
      return [mover, turn.points ? `${rolled} and lost ${turn.points}` : rolled, ...handover];
    case "held":
      return [mover, turn.points ? ` banked ${turn.points}` : " passed", ...handover];
    case "won":
      return [mover, `${rolled} and wins with ${game.scores[turn.player]}!`];
  }
}
