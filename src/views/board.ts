import { byId, setAttributes, setContent } from "../lib/dom";
import { createButtons } from "./buttons";
import { createBoardDice } from "./die";
import { createFlyingPoints } from "./flying-points";
import { modeLabel, nameOfRules } from "./game-words";
import { withdrawBriefNotice } from "./notice";
import { addPigDrawings } from "./pig";
import { createPlayerCards, type CardHandlers } from "./player-cards";
import type { View } from "./scene";
import { createStatus } from "./status";
import { TargetField } from "./target-field";
import { createTray } from "./tray";
import { createTurnTotal } from "./turn-total";

/** A longer title takes smaller letters. */
const SHORT_TITLE = 4;

interface FieldHandlers extends CardHandlers {
  onTarget(target: number): void;
}

/** Creates a view for each part of the board. The handlers hear of what is typed or chosen. */
export function createBoard(handlers: FieldHandlers): View[] {
  addPigDrawings();
  const landed = [
    createTurnTotal(),
    createModeLabel(),
    createNoticeClearer(),
    new TargetField(handlers.onTarget).draw,
    createTray(),
    createStatus(),
    createButtons(),
    createPlayerCards(handlers),
    createFlyingPoints(),
  ];
  const drawPhase: View = ({ phase }) => setAttributes(byId("game"), { "data-phase": phase });
  return [...landed.map(afterLanding), drawPhase, createBoardDice()];
}

/** Skips a view while the die tumbles. Nothing else changes then, so the press is drawn sooner. */
function afterLanding(view: View): View {
  return (scene) => {
    if (scene.cue !== "tumble") view(scene);
  };
}

/** Names the rules at the top of the board, and says when the game is the daily one or by link. */
function createModeLabel(): View {
  const [title, label] = [byId("title"), byId("mode")];
  return ({ game, mode }) => {
    setAttributes(title, { "data-long": nameOfRules(game).length > SHORT_TITLE });
    setContent(title, nameOfRules(game));
    setContent(label, modeLabel(mode));
  };
}

/** Takes a brief notice away once play has moved on. */
function createNoticeClearer(): View {
  let drawnId = "";
  return ({ matchId, cue, turns, mode }) => {
    const mover = cue && turns.at(-1)?.player;
    const personHasMoved = mover !== undefined && mode.playedBy(mover) === "person";
    if (personHasMoved || matchId !== drawnId) withdrawBriefNotice();
    drawnId = matchId;
  };
}
