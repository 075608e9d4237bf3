import { createButtons } from "./buttons";
import { createDie } from "./die";
import { byId, setAttributes } from "./dom";
import { createFlight } from "./flight";
import { createPlayerCards, type CardHandlers } from "./player-cards";
import type { View } from "./scene";
import { createStake } from "./stake";
import { createStatus } from "./status";
import { createTargetField } from "./target-field";
import { createTray } from "./tray";

export interface FieldHandlers extends CardHandlers {
  onTarget(target: number): void;
}

/** One view for each thing on the board. The fields among them report what is typed or chosen. */
export function createBoard(handlers: FieldHandlers): View[] {
  const landed = [
    createStake(),
    createFlight(),
    createTargetField(handlers.onTarget),
    createTray(),
    createStatus(),
    createButtons(),
    createPlayerCards(handlers),
  ];
  const drawPhase: View = ({ phase }) => setAttributes(byId("game"), { "data-phase": phase });
  return [...landed.map(afterLanding), drawPhase, createDie()];
}

/** A throw changes nothing but the die, so the rest of the board adds nothing to that press. */
function afterLanding(view: View): View {
  return (scene) => scene.cue !== "tumble" && view(scene);
}
