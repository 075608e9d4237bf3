// The Ways to play dialog: four choices, each of which opens on its own controls.

import { RULE_SETS, type RuleSet } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import { openDialog } from "../../lib/back-button";
import { button, byId, element, onClicks, setAttributes, setContent } from "../../lib/dom";
import { COMPUTER_KINDS } from "../../match/players";
import type { Table } from "../../match/table";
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

/** Returns the function that opens the dialog. */
export function createWaysToPlay(
  context: Context,
  wins: EveningWins,
  entries: Entries,
): () => void {
  const dialog = addDialog({ name: "play", title: t("ways-to-play"), markup });
  const ways = [...dialog.querySelectorAll("details")];
  const drawSeats = connectTableEditor(context, dialog);
  const drawHouseRules = connectHouseRules(context.table);

  const drawLevels = connectLevels(context.table);

  function drawTable(): void {
    drawSeats();
    drawHouseRules();
    drawLevels(RULE_SETS[context.table.choices.ruleSet]);
  }

  for (const [name, { controls }] of Object.entries(entries))
    byId(`${name}-controls`).append(...controls);
  for (const way of ways)
    way.addEventListener("toggle", () => way.scrollIntoView({ block: "nearest" }));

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

/** Returns the function that says how each level plays under some rules. */
function connectLevels(table: Table): (rules: RuleSet) => void {
  const descriptions = COMPUTER_KINDS.map((kind) => {
    const description = element("small");
    const level = button(
      () => table.startAgainst(kind),
      pigPicture(1, kind),
      t(`level-${kind}`),
      " ",
      description,
    );
    setAttributes(level, { id: `play-${kind}`, "data-leaves": "" });
    byId("levels").append(level);
    return { kind, description };
  });
  return (rules) => {
    for (const { kind, description } of descriptions)
      setContent(
        description,
        kind === "perfect"
          ? t("plays-best")
          : t("holds-at-limit", { limit: simpleLimits(rules)[kind] }),
      );
  };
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
