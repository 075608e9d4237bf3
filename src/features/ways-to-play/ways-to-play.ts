// The Ways to play dialog.

import { PLAYERS } from "../../game";
import { openDialog } from "../../lib/back-button";
import { byId, onClicks, setAttributes, setContent } from "../../lib/dom";
import { isUnfinished } from "../../match/resume";
import { addSeat, editSeat, isParty, leaversOf, nextSeats, removeSeat } from "../../match/seating";
import { addDialog, focusBody } from "../../views/dialog";
import { focusRoll } from "../../views/focus";
import { pigPicture } from "../../views/pig";
import { tile, type MenuEntry } from "../../views/tile";
import type { Context } from "../context";
import { openPractice } from "../practice";
import { clearWins, hasWins } from "../result";
import { drawComingsAndGoings } from "./comings-and-goings";
import { lastLargeTable, pairWith } from "./other-tables";
import { createSeatList, focusName } from "./seat-list";
import markup from "./ways-to-play.html?raw";
import "./ways-to-play.scss";

const LEVELS = [
  { kind: "easy", title: "Easy", description: "holds at 10" },
  { kind: "steady", title: "Steady", description: "holds at 20" },
  { kind: "perfect", title: "Perfect", description: "plays best" },
] as const;

const CHOICES = ".ways button, .levels button, #back-to-table, #sit-down, #play-human";

/** Returns the function that opens the dialog. */
export function createWaysToPlay(context: Context, entries: readonly MenuEntry[]): () => void {
  const dialog = addDialog({ name: "play", title: "Ways to play", markup });
  const drawTable = connectTable(context, dialog);

  byId("featured-ways").append(...entries.map(({ top }) => top));
  byId("more-ways").prepend(...entries.flatMap((entry) => entry.tile ?? []));
  byId("more-ways").after(...entries.flatMap(({ foot }) => foot ?? []));
  onClicks({ practise: () => openPractice(context) });
  connectStarts(context);
  closeOnChoice(dialog);
  context.scenes.subscribe(() => dialog.open && drawTable());

  return () => {
    for (const entry of entries) entry.refresh();
    drawTable();
    openDialog(dialog);
  };
}

function connectStarts(context: Context): void {
  const { table, data } = context;
  onClicks({
    "play-human": () => table.startGame(0, pairWith(context, "human")),
    "back-to-table": () => table.startGame(0, lastLargeTable(data)),
    "sit-down": () => (table.wonMatch || !table.mode.isClassic) && table.startGame(),
  });
  for (const { kind, ...words } of LEVELS) {
    const start = (): void => table.startGame(0, pairWith(context, kind));
    byId("levels").append(tile({ ...words, id: `play-${kind}` }, pigPicture(1, kind), start));
  }
}

/** The dialog closes before a choice takes effect, and the focus goes to Roll after it. */
function closeOnChoice(dialog: HTMLDialogElement): void {
  const isChoice = ({ target }: Event): boolean => (target as Element).closest(CHOICES) !== null;
  dialog.addEventListener("click", (click) => isChoice(click) && dialog.close(), { capture: true });
  dialog.addEventListener("click", (click) => isChoice(click) && focusRoll());
}

/** These changes leave the dialog open, since there may be more to come. Returns the function that draws them. */
function connectTable(context: Context, dialog: HTMLDialogElement): () => void {
  const { table } = context;
  const drawSeats = createSeatList({
    onRename: (place, name) => table.editSeats((match) => editSeat(match, place, { name })),
    onKind: (place, kind) => table.editSeats((match) => editSeat(match, place, { kind })),
    onRemove(place) {
      focusBody(dialog);
      table.editSeats((match) => removeSeat(match, place));
    },
  });

  function takeBack(player: number): void {
    focusBody(dialog);
    table.editPlayer(player, { kind: table.match.players[player].leftAs });
  }

  byId("add-player").addEventListener("click", () => {
    table.editSeats(addSeat);
    focusName(nextSeats(table.classicMatch).length - 1);
  });
  byId("clear-table-wins").addEventListener("click", () => {
    focusBody(dialog);
    clearWins();
  });
  // Clearing the wins, or undoing that, changes no scene.
  dialog.addEventListener("click", () => (byId("clear-table-wins").hidden = !hasWins()));

  return () => {
    drawSeats(nextSeats(table.classicMatch));
    drawComingsAndGoings(table.classicMatch, takeBack);
    drawTableButtons(context);
  };
}

function drawTableButtons({ table, data }: Context): void {
  const seats = nextSeats(table.classicMatch);
  const isFull = seats.length === PLAYERS.most;
  const isGoingOn = isUnfinished(table.classicMatch);
  const hasLeavers = leaversOf(table.classicMatch).length > 0;
  const largeTable = seats.length > PLAYERS.least || hasLeavers ? [] : lastLargeTable(data);
  setAttributes(byId("add-player"), { disabled: isFull });
  setContent(byId("sit-down"), isGoingOn ? "Carry on" : "Play");
  setContent(byId("back-to-table"), `Back to all ${largeTable.length} players`);
  byId("back-to-table").hidden = largeTable.length === 0;
  byId("table-full").hidden = !isFull;
  byId("play-human").hidden = isParty(seats);
  byId("clear-table-wins").hidden = !hasWins();
}
