import { createButtons } from "./buttons";
import { createDie } from "./die";
import { byId, setAttributes } from "./dom";
import { createModeLabel } from "./mode-label";
import { createNoticeClearer } from "./notice";
import { createPlayerCards, type CardHandlers } from "./player-cards";
import type { View } from "./scene";
import { createTurnTotal } from "./turn-total";
import { createStatus } from "./status";
import { createTargetField } from "./target-field";
import { createTray } from "./tray";

export interface FieldHandlers extends CardHandlers {
  onTarget(target: number): void;
}

/** One view for each thing on the board. The fields among them report what is typed or chosen. */
export function createBoard(handlers: FieldHandlers): View[] {
  const landed = [
    createTurnTotal(),
    createModeLabel(),
    createNoticeClearer(),
    createTargetField(handlers.onTarget),
    createTray(),
    createStatus(),
    createButtons(),
    createPlayerCards(handlers),
  ];
  const drawPhase: View = ({ phase }) => setAttributes(byId("game"), { "data-phase": phase });
  return [...landed.map(afterLanding), drawPhase, createDie()];
}

/** Only the die changes while it tumbles, so the other views wait, and the press is drawn sooner. */
function afterLanding(view: View): View {
  return (scene) => scene.cue !== "tumble" && view(scene);
}
