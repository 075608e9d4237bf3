// The Ways to play dialog.

import { openDialog } from "../../lib/back-button";
import { byId, onClicks } from "../../lib/dom";
import { addDialog } from "../../views/dialog";
import { focusRoll } from "../../views/focus";
import { pigPicture } from "../../views/pig";
import { tile, type MenuEntry } from "../../views/tile";
import type { Context, EveningWins } from "../context";
import { openPractice } from "../practice";
import { lastLargeTable, pairWith } from "./other-tables";
import { connectClearWins, connectTableEditor } from "./table-editor";
import markup from "./ways-to-play.html?raw";
import "./ways-to-play.scss";

const LEVELS = [
  { kind: "easy", title: "Easy", description: "holds at 10" },
  { kind: "steady", title: "Steady", description: "holds at 20" },
  { kind: "perfect", title: "Perfect", description: "plays best" },
] as const;

const CHOICES = ".ways button, .levels button, #back-to-table, #sit-down, #play-human";

/** Returns the function that opens the dialog. */
export function createWaysToPlay(
  context: Context,
  wins: EveningWins,
  entries: readonly MenuEntry[],
): () => void {
  const dialog = addDialog({ name: "play", title: "Ways to play", markup });
  const drawTable = connectTableEditor(context, dialog);

  byId("featured-ways").append(...entries.map(({ top }) => top));
  byId("more-ways").prepend(...entries.flatMap((entry) => entry.tile ?? []));
  byId("more-ways").after(...entries.flatMap(({ foot }) => foot ?? []));
  onClicks({ practise: () => openPractice(context) });
  connectStarts(context);
  connectClearWins(wins, dialog);
  closeOnChoice(dialog);
  context.table.subscribe(() => {
    if (dialog.open) drawTable();
  });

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
    "sit-down"() {
      if (table.wonMatch || !table.mode.isClassic) table.startGame();
    },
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
