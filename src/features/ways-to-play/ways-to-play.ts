// The Ways to play dialog.

import { PLAYERS } from "../../game";
import { openDialog } from "../../lib/back-button";
import { byId, element, onClicks, setAttributes, setContent, type Content } from "../../lib/dom";
import { displayNames } from "../../match/names";
import { isHuman } from "../../match/players";
import { addDialog, focusBody } from "../../views/dialog";
import { focusRoll } from "../../views/focus";
import { nameList } from "../../views/game-words";
import { pigPicture } from "../../views/pig";
import { tile, type MenuEntry } from "../../views/tile";
import type { Context } from "../context";
import { openPractice } from "../practice";
import { clearWins, hasWins } from "../result";
import { createSeatList, focusName } from "./seat-list";
import { TableChanges, type Interruption } from "./table-changes";
import markup from "./ways-to-play.html?raw";
import "./ways-to-play.scss";

const LEVELS = [
  { kind: "easy", title: "Easy", description: "holds at 10" },
  { kind: "steady", title: "Steady", description: "holds at 20" },
  { kind: "perfect", title: "Perfect", description: "plays best" },
] as const;

const CHOICES = ".ways button, .levels button, .go-back, #sit-down, #play-human";

/** Returns the function that opens the dialog. */
export function createWaysToPlay(context: Context, entries: readonly MenuEntry[]): () => void {
  const dialog = addDialog({ name: "play", title: "Ways to play", markup });
  const changes = new TableChanges(context);
  const drawTable = connectTable(context, changes, dialog);

  byId("featured-ways").append(...entries.map(({ top }) => top));
  byId("more-ways").prepend(...entries.flatMap((entry) => entry.tile ?? []));
  byId("more-ways").after(...entries.flatMap(({ foot }) => foot ?? []));
  onClicks({ practise: () => openPractice(context) });
  connectStarts(changes);
  closeOnChoice(dialog);
  context.scenes.subscribe(() => dialog.open && drawTable());

  return () => {
    for (const entry of entries) entry.refresh();
    changes.begin();
    drawTable();
    openDialog(dialog);
  };
}

function connectStarts(changes: TableChanges): void {
  onClicks({
    "play-human": () => changes.pairWith("human"),
    "back-to-table": () => changes.restoreLargeTable(),
    "sit-down": () => changes.sitDown(),
    "play-on": () => changes.goBack(),
    "back-to-game": () => changes.goBack(),
  });
  for (const { kind, ...words } of LEVELS) {
    const start = (): void => changes.pairWith(kind);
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
function connectTable(
  { table }: Context,
  changes: TableChanges,
  dialog: HTMLDialogElement,
): () => void {
  const drawSeats = createSeatList({
    onRename: (place, name) => changes.rename(place, name),
    onKind: (place, kind) => changes.setKind(place, kind),
    onRemove(place) {
      changes.remove(place);
      focusBody(dialog);
      byId("play-on").focus();
    },
  });

  function draw(): void {
    const people = table.lineup.seats();
    const isFull = people.length === PLAYERS.most;
    drawSeats(people);
    drawWayBack(changes.interruption());
    setAttributes(byId("add-player"), { disabled: isFull });
    byId("table-full").hidden = !isFull;
    byId("play-human").hidden = people.length > PLAYERS.least || people.every(isHuman);
    byId("back-to-table").hidden = !changes.largeTable;
    setContent(byId("back-to-table"), `Back to all ${changes.largeTable?.length} players`);
    byId("clear-table-wins").hidden = !hasWins();
  }

  byId("add-player").addEventListener("click", () => {
    changes.add();
    focusName(table.lineup.seats().length - 1);
  });
  byId("clear-table-wins").addEventListener("click", () => {
    focusBody(dialog);
    clearWins();
  });
  // Clearing the wins, or undoing that, changes no scene.
  dialog.addEventListener("click", draw);
  return draw;
}

function drawWayBack(interruption?: Interruption): void {
  const hasLeavers = Boolean(interruption?.leavers.length);
  byId("play-on").hidden = !hasLeavers;
  byId("back-to-game").hidden = !interruption || hasLeavers;
  setContent(byId("sit-down"), interruption ? "New game" : "Play");
  if (!interruption) return;

  const { match, leavers } = interruption;
  const names = nameList(leavers.map((seat) => displayNames(match.players)[seat]));
  const note: Content[] = hasLeavers
    ? ["The computer plays for ", ...names, "."]
    : ["Anyone new joins in the next game."];
  const title = `Play on (${match.game.scores.join("–")}) `;
  setContent(byId(hasLeavers ? "play-on" : "back-to-game"), title, element("small", {}, ...note));
}
