// The Ways to play dialog: four choices, each of which opens on its own controls.

import { openDialog } from "../../lib/back-button";
import { button, byId, element, onClicks, setAttributes, setContent } from "../../lib/dom";
import type { Table } from "../../match/table";
import { addDialog } from "../../views/dialog";
import { focusRoll } from "../../views/focus";
import { pigPicture } from "../../views/pig";
import type { Context, EveningWins, MenuEntry } from "../context";
import { openPractice } from "../practice";
import { connectClearWins, connectTableEditor } from "./table-editor";
import markup from "./ways-to-play.html?raw";
import "./ways-to-play.scss";

const LEVELS = [
  { kind: "easy", title: "Easy", description: "holds at 10" },
  { kind: "steady", title: "Steady", description: "holds at 20" },
  { kind: "perfect", title: "Perfect", description: "plays best" },
] as const;

/** The choices that other features fill. */
type Entries = Record<"today" | "friend", MenuEntry>;

/** Returns the function that opens the dialog. */
export function createWaysToPlay(
  context: Context,
  wins: EveningWins,
  entries: Entries,
): () => void {
  const dialog = addDialog({ name: "play", title: "Ways to play", markup });
  const ways = [...dialog.querySelectorAll("details")];
  const drawTable = connectTableEditor(context, dialog);

  for (const [name, { controls }] of Object.entries(entries))
    byId(`${name}-controls`).append(...controls);
  for (const way of ways)
    way.addEventListener("toggle", () => way.scrollIntoView({ block: "nearest" }));
  byId("levels").append(...LEVELS.map((level) => levelButton(context.table, level)));
  onClicks({ practise: () => openPractice(context) });
  connectClearWins(wins, dialog);
  closeOnChoice(dialog);
  context.table.subscribe(() => {
    if (dialog.open) drawTable();
  });

  return () => {
    for (const [name, entry] of Object.entries(entries))
      setContent(byId(`${name}-status`), entry.refresh());
    for (const way of ways) way.open = false;
    drawTable();
    openDialog(dialog);
  };
}

function levelButton(
  table: Table,
  { kind, title, description }: (typeof LEVELS)[number],
): HTMLElement {
  const created = button(
    () => table.startAgainst(kind),
    pigPicture(1, kind),
    title,
    " ",
    element("small", {}, description),
  );
  setAttributes(created, { id: `play-${kind}`, "data-leaves": "" });
  return created;
}

/** The dialog closes before a choice takes effect, and the focus goes to Roll after it. */
function closeOnChoice(dialog: HTMLDialogElement): void {
  const afterChoice =
    (act: () => void) =>
    ({ target }: Event) => {
      if ((target as Element).closest("[data-leaves]")) act();
    };
  dialog.addEventListener(
    "click",
    afterChoice(() => dialog.close()),
    { capture: true },
  );
  dialog.addEventListener("click", afterChoice(focusRoll));
}
