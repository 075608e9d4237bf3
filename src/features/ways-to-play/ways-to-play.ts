// The Ways to play dialog: four choices, each of which opens on its own controls.

import { RULE_SETS, type RuleSet } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import { openDialog } from "../../lib/back-button";
import { buttonWith, byId, element, onClicks, setContent } from "../../lib/dom";
import { COMPUTER_KINDS, type ComputerKind } from "../../match/players";
import type { Table } from "../../match/table";
import { startAgainst } from "../../match/table-setup";
import { simpleLimits } from "../../strategy/strategies";
import { addDialog } from "../../views/dialog";
import { focusRoll } from "../../views/focus";
import { pigPicture } from "../../views/pig";
import type { Context, EveningWins, MenuEntry } from "../context";
import { openPractice } from "../practice";
import { connectHouseRules } from "./house-rules";
import { connectClearWins, connectTableEditor } from "./table-editor";
import markup from "./ways-to-play.html?raw";
import "./ways-to-play.scss";

/** The choices that other features fill. */
type Entries = Record<"today" | "friend", MenuEntry>;

export class WaysToPlay {
  private readonly dialog = addDialog({ name: "play", title: t("ways-to-play"), markup });
  private readonly ways = [...this.dialog.querySelectorAll("details")];
  private readonly parts: readonly (() => void)[];

  constructor(
    context: Context,
    wins: EveningWins,
    private readonly entries: Entries,
  ) {
    const { table } = context;
    this.parts = [
      connectTableEditor(context, this.dialog),
      connectHouseRules(table),
      connectLevels(table),
    ];
    for (const [name, { controls }] of Object.entries(entries)) {
      byId(`${name}-controls`).append(...controls);
    }
    for (const way of this.ways) {
      way.addEventListener("toggle", () => way.scrollIntoView({ block: "nearest" }));
    }
    onClicks({ practise: () => openPractice(context) });
    connectClearWins(wins, this.dialog);
    closeOnChoice(this.dialog);
    table.subscribe(() => {
      if (this.dialog.open) this.draw();
    });
  }

  open(): void {
    for (const [name, entry] of Object.entries(this.entries)) {
      setContent(byId(`${name}-status`), entry.refresh());
    }
    for (const way of this.ways) way.open = false;
    this.draw();
    openDialog(this.dialog);
  }

  private draw(): void {
    for (const draw of this.parts) draw();
  }
}

/** Adds a button for each level of the computer. Returns the function that draws how each plays. */
function connectLevels(table: Table): () => void {
  const levels = COMPUTER_KINDS.map((kind) => ({ kind, description: element("small") }));
  for (const { kind, description } of levels) {
    const attributes = { id: `play-${kind}`, "data-leaves": "" };
    const label = [pigPicture(1, kind), t(`level-${kind}`), " ", description];
    byId("levels").append(buttonWith(attributes, () => startAgainst(table, kind), ...label));
  }
  return () => {
    const rules = RULE_SETS[table.nextGame.choices.ruleSet];
    for (const { kind, description } of levels) setContent(description, describeLevel(kind, rules));
  };
}

function describeLevel(kind: ComputerKind, rules: RuleSet): string {
  if (kind === "perfect") return t("plays-best");
  return t("holds-at-limit", { limit: simpleLimits(rules)[kind] });
}

/** A `data-leaves` control closes the dialog before it acts, and then gives Roll the focus. */
function closeOnChoice(dialog: HTMLDialogElement): void {
  const leaves = ({ target }: Event): boolean =>
    (target as Element).closest("[data-leaves]") !== null;
  const closeFirst = (click: Event): void => {
    if (leaves(click)) dialog.close();
  };
  dialog.addEventListener("click", closeFirst, { capture: true });
  dialog.addEventListener("click", (click) => {
    if (leaves(click)) focusRoll();
  });
}
