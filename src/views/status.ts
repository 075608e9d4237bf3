// What a screen reader is told: one whole sentence a move.

import { t } from "../i18n/board";
import { byId, setContent } from "../lib/dom";
import { nameOf } from "../match/names";
import { kindOf } from "../match/players";
import { countMoves, lastThrow } from "../match/replay";
import { throwText } from "./game-words";
import type { Scene, View } from "./scene";

export function createStatus(): View {
  const status = byId("status");
  return (scene) => setContent(status, describe(scene));
}

function describe({ game, turns, players, labels }: Scene): string {
  const next = labels[game.toPlay];
  const turn = turns.at(-1);
  if (!turn) return t("to-play", { next });

  // The seat may have changed hands since the move.
  const seated = players[turn.player];
  const move = countMoves(game) - 1;
  const { outcome, points } = turn;
  const values = {
    mover: nameOf(players, turn.player, move),
    next,
    dice: throwText(lastThrow(game)),
    points,
  };
  if (outcome === "rolled" && kindOf(seated, move) !== kindOf(seated)) {
    return t("status-taken-over", values);
  }
  return outcome === "bust" && points === 0
    ? t("status-nothing-lost", values)
    : t(`status-${outcome}`, values);
}
