// The Play… dialog: a few large choices, each of which starts a game.

import type { App, MenuEntry } from "../../kit/app";
import { pigPicture } from "../../kit/pictures";
import { addDialog, focusBody } from "../../kit/dialog";
import type { Lineup } from "../../lineup";
import { COMPUTER_NAMES } from "../../players";
import type { PlayerKind } from "../../seats";
import { focusRoll } from "../../views/buttons";
import { byId, element } from "../../views/dom";
import markup from "./play.html?raw";
import styles from "./play.scss?inline";
import { drawSeats } from "./seat-list";
import { TableChanges } from "./table-changes";

const LEVELS = [
  { kind: "easy", description: "Gets cold feet, and banks early." },
  { kind: "steady", description: "Has one good plan, and sticks to it." },
  { kind: "perfect", description: "Knows the odds. Rolls the same fair die." },
] as const;

export function start(app: Pick<App, "menu" | "settingsStore" | "table">): () => void {
  const dialog = addDialog({ name: "play", title: "Play…", markup, styles });
  const changes = new TableChanges(app);

  const against = (kind: PlayerKind, title: string, description: string): MenuEntry => ({
    id: `play-${kind}`,
    title,
    description,
    kind,
    start: () => changes.pairWith(kind),
  });
  const entries = [
    ...LEVELS.map(({ kind, description }) => against(kind, COMPUTER_NAMES[kind], description)),
    against("human", "Two people", "Take turns on this screen."),
    ...app.menu,
  ];

  for (const entry of entries)
    byId(entry.kind === "human" ? "with-friends" : "levels").append(entryButton(entry, dialog));
  const drawTable = connectSeats(dialog, changes, app.table.lineup);

  return () => {
    drawTable();
    dialog.showModal();
  };
}

function entryButton(entry: MenuEntry, dialog: HTMLDialogElement): HTMLElement {
  const { id, title, description, kind } = entry;
  const words = element("span", {}, title, " ", element("small", {}, description));
  const attributes = { id, class: "btn choice", type: "button" };
  const button = element("button", attributes, pigPicture(1, kind), words);
  button.addEventListener("click", () => {
    dialog.close();
    entry.start();
    focusRoll();
  });
  return button;
}

/** These changes leave the dialog open, since there may be more to come. */
function connectSeats(
  dialog: HTMLDialogElement,
  changes: TableChanges,
  lineup: Lineup,
): () => void {
  function draw(): void {
    drawSeats(lineup.seats(), {
      onKind: (player, kind) => change(() => changes.setKind(player, kind), `seat--${player}`),
      onRemove: (player) => change(() => changes.remove(player), "add-player"),
    });
  }

  /** The rows are made anew, and a button may be disabled, so the focus has to be put back. */
  function change(act: () => void, focus: string): void {
    act();
    draw();
    focusBody(dialog);
    byId(focus).focus();
  }

  byId("add-player").addEventListener("click", () => change(() => changes.add(), "add-player"));
  return draw;
}
