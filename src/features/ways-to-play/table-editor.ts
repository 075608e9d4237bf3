// The part of Ways to play where people join, leave and are named.

import { PLAYERS } from "../../game";
import { t } from "../../i18n/dialogs";
import { byId, onClicks, setAttributes, setContent } from "../../lib/dom";
import { isUnfinished } from "../../match/resume";
import {
  addSeat,
  editSeat,
  isGroupOfPeople,
  listLeavers,
  nextSeats,
  removeSeat,
} from "../../match/seating";
import { startAgainst, updatePlayer, updateSeats } from "../../match/table-setup";
import { focusBody } from "../../views/dialog";
import type { Context, EveningWins } from "../context";
import { drawComingsAndGoings } from "./comings-and-goings";
import { lastLargeTable } from "./last-large-table";
import { createSeatList, focusName } from "./seat-list";

/** Wires up the seats and their buttons, and returns the function that draws them. */
export function connectTableEditor(context: Context, dialog: HTMLDialogElement): () => void {
  const { table } = context;
  const drawSeats = createSeatList({
    onRename: (place, name) => updateSeats(table, (match) => editSeat(match, place, { name })),
    onKind: (place, kind) => updateSeats(table, (match) => editSeat(match, place, { kind })),
    onRemove(place) {
      focusBody(dialog);
      updateSeats(table, (match) => removeSeat(match, place));
    },
  });

  function takeBack(player: number): void {
    focusBody(dialog);
    updatePlayer(table, player, { kind: table.match.players[player].leftAs });
  }

  connectTableButtons(context);

  return () => {
    drawSeats(nextSeats(table.classicMatch));
    drawComingsAndGoings(table.classicMatch, takeBack);
    drawTableButtons(context);
  };
}

function connectTableButtons({ table, data }: Context): void {
  onClicks({
    "add-player"() {
      updateSeats(table, addSeat);
      focusName(nextSeats(table.classicMatch).length - 1);
    },
    "play-human": () => startAgainst(table, "human"),
    "back-to-table": () => table.startGame(0, lastLargeTable(data)),
    "sit-down"() {
      if (table.wonMatch || !table.mode.isClassic) table.startGame();
    },
  });
}

function drawTableButtons({ table, data }: Context): void {
  const seats = nextSeats(table.classicMatch);
  const isFull = seats.length === PLAYERS.most;
  const isGoingOn = isUnfinished(table.classicMatch);
  const hasLeavers = listLeavers(table.classicMatch).length > 0;
  const largeTable = seats.length > PLAYERS.least || hasLeavers ? [] : lastLargeTable(data);
  setAttributes(byId("add-player"), { disabled: isFull });
  setContent(byId("sit-down"), isGoingOn ? t("carry-on") : t("start"));
  setContent(byId("back-to-table"), t("back-to-table", { count: largeTable.length }));
  byId("back-to-table").hidden = largeTable.length === 0;
  byId("table-full").hidden = !isFull;
  byId("play-human").hidden = isGroupOfPeople(seats);
}

export function connectClearWins(wins: EveningWins, dialog: HTMLDialogElement): void {
  const clear = byId("clear-table-wins");
  const draw = (): void => setAttributes(clear, { hidden: !wins.hasWins() });
  clear.addEventListener("click", () => {
    focusBody(dialog);
    wins.clearWins();
  });
  wins.subscribe(draw);
  draw();
}
