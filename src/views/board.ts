import type { Table } from "../table";
import { createButtons } from "./buttons";
import { createDie } from "./die";
import { byId, setAttributes } from "./dom";
import { createHistory } from "./history";
import { createNameField } from "./name-field";
import { createPlayerCard } from "./player-card";
import { createProgressBar } from "./progress-bar";
import type { View } from "./scene";
import { createKindSelect } from "./kind-select";
import { createStatus } from "./status";
import { createTargetField } from "./target-field";

/** One view for each thing on the board. The fields among them edit the table, and then redraw. */
export function createBoard(table: Table, redraw: () => void): View[] {
  function editing<Value>(edit: (value: Value) => void): (value: Value) => void {
    return (value) => {
      edit(value);
      redraw();
    };
  }

  return [
    ({ phase }) => setAttributes(byId("game"), { "data-phase": phase }),
    createTargetField(editing((target) => table.setTarget(target))),
    createDie(),
    createStatus(),
    createButtons(),
    ...table.match.players.flatMap((_, player) => [
      createPlayerCard(player),
      createNameField(
        player,
        editing((name) => table.rename(player, name)),
      ),
      createKindSelect(
        player,
        editing((kind) => table.setKind(player, kind)),
      ),
      createProgressBar(player),
      createHistory(player),
    ]),
  ];
}
