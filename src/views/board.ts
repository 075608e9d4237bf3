import type { Kind } from "../seats";
import { createButtons } from "./buttons";
import { createDie } from "./die";
import { byId, setAttributes } from "./dom";
import { createHistory } from "./history";
import { createNameField } from "./name-field";
import { createPlayerCard } from "./player-card";
import { createProgressBar } from "./progress-bar";
import type { View } from "./scene";
import { createSeatSelect } from "./seat-select";
import { createStatus } from "./status";
import { createTargetField } from "./target-field";

const PLAYERS = [0, 1];

/** What the board's fields can change. */
export interface Edits {
  rename(player: number, name: string): void;
  seat(player: number, kind: Kind): void;
  setTarget(target: number): void;
}

/** One view for each thing on the board. */
export function createBoard(edits: Edits): View[] {
  return [
    ({ phase }) => setAttributes(byId("game"), { "data-phase": phase }),
    createTargetField(edits.setTarget),
    createDie(),
    createStatus(),
    createButtons(),
    ...PLAYERS.flatMap((player) => [
      createPlayerCard(player),
      createNameField(player, edits.rename),
      createSeatSelect(player, edits.seat),
      createProgressBar(player),
      createHistory(player),
    ]),
  ];
}
