// The one door to everything beyond the classic game.

import type { App, MenuEntry } from "../../kit/app";
import { openDialog } from "../../kit/back-button";
import { addDialog, focusBody } from "../../kit/dialog";
import { pigPicture } from "../../kit/pictures";
import { tile } from "../../kit/tile";
import { nameList } from "../../kit/words";
import { PLAYERS } from "../../game";
import { isHuman } from "../../lineup";
import { displayNames } from "../../players";
import { focusRoll } from "../../views/buttons";
import { byId, element, setAttributes, setContent, type Content } from "../../views/dom";
import { createSeatList, focusName } from "./seat-list";
import { TableChanges, type Interruption, type TableNeeds } from "./table-changes";
import markup from "./ways-to-play.html?raw";
import styles from "./ways-to-play.scss?inline";

const LEVELS = [
  { kind: "easy", title: "Easy", description: "holds at 10" },
  { kind: "steady", title: "Steady", description: "holds at 20" },
  { kind: "perfect", title: "Perfect", description: "plays best" },
] as const;

const CHOICES = ".ways button, .levels button, .go-back, #sit-down, #play-human";

type Needs = TableNeeds & Pick<App, "menu" | "scenes" | "services">;

export function start(app: Needs): () => void {
  const dialog = addDialog({ name: "play", title: "Ways to play", markup, styles });
  const changes = new TableChanges(app);
  const drawTable = connectTable(app, changes, dialog);
  const entries: MenuEntry[] = [];

  /** It opens only once every entry has arrived, so that nothing moves under the finger. */
  function open(): void {
    const missing = app.menu[entries.length];
    if (missing) return missing.onPress(addEntry);
    for (const entry of entries) entry.refresh?.();
    changes.begin();
    drawTable();
    openDialog(dialog);
  }

  function addEntry(entry: MenuEntry): void {
    entries.push(entry);
    byId("featured-ways").append(...(entry.top ? [entry.top] : []));
    byId("more-ways").append(...(entry.tile ? [entry.tile] : []));
    byId("more-ways").after(...(entry.foot ? [entry.foot] : []));
    open();
  }

  connectStarts(changes);
  closeOnChoice(dialog);
  app.scenes.subscribe(() => dialog.open && drawTable());
  return open;
}

function connectStarts(changes: TableChanges): void {
  const starts = {
    "play-human": () => changes.pairWith("human"),
    "back-to-table": () => changes.restoreLargeTable(),
    "sit-down": () => changes.sitDown(),
    "play-on": () => changes.goBack(),
    "back-to-game": () => changes.goBack(),
  };
  for (const [id, start] of Object.entries(starts)) byId(id).addEventListener("click", start);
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

/** These changes leave the dialog open, since there may be more to come. Gives the function that draws them. */
function connectTable(app: Needs, changes: TableChanges, dialog: HTMLDialogElement): () => void {
  const { table, services } = app;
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
    byId("clear-table-wins").hidden = !services.clearWins;
  }

  byId("add-player").addEventListener("click", () => {
    changes.add();
    focusName(table.lineup.seats().length - 1);
  });
  byId("clear-table-wins").addEventListener("click", () => {
    focusBody(dialog);
    services.clearWins?.();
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
