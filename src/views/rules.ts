// The rules of the game in force, in a few steps. Each is pictured by playing it, with the board's own dice and bars.

import { hold, isOver, roll, type Game, type Throw } from "../game";
import {
  bonusOf,
  contestOf,
  everyThrow,
  newContest,
  RULE_SETS,
  rulesOf,
  type RuleSet,
  type RuleSetId,
} from "../house-rules";
import { t } from "../i18n/board";
import { openDialog } from "../lib/back-button";
import { byId, element, setContent } from "../lib/dom";
import { turnsOf } from "../match/replay";
import { addDialog } from "./dialog";
import { turnItem } from "./history";
import { barPicture } from "./progress-bar";
import markup from "./rules.html?raw";
import type { Scene } from "./scene";

const EXAMPLE_TARGET = 50;

let dialog: HTMLDialogElement | undefined;

export function openRules({ game, next }: Scene, showsKeys: boolean): void {
  const { ruleSet, target } = isOver(game) ? next : contestOf(game);
  dialog ??= addDialog({ name: "rules", title: "", markup });
  setContent(byId("rules-title"), t("how-to-play", { rules: t(`rules-${ruleSet}-name`) }));
  byId("steps").replaceChildren(...stepsOf(ruleSet));
  setContent(byId("goal"), t("goal", { target }));
  setContent(
    byId("next-goal"),
    next.target === target ? "" : t("next-goal", { target: next.target }),
  );
  byId("keys").hidden = !showsKeys;
  openDialog(dialog);
}

function stepsOf(ruleSet: RuleSetId): HTMLElement[] {
  const rules: RuleSet = RULE_SETS[ruleSet];

  const throws = everyThrow(rules.dice);
  const special = throws.filter(
    (faces) => rules.effectOf(faces) === "lose-score" || bonusOf(rules, faces),
  );
  const losing = throws.filter((faces) => rules.effectOf(faces) === "lose-turn").slice(-1);
  const plain = throws.filter(
    (faces) => typeof rules.effectOf(faces) === "number" && !special.includes(faces),
  );
  const [banked, ...good] = plain.slice(-3).reverse();
  // Each example starts from a small score.
  const start = hold(hold(roll(newContest({ ruleSet, target: EXAMPLE_TARGET }), ...banked)));
  const after = (...rolled: Throw[]): Game =>
    rolled.reduce((game, faces) => roll(game, ...faces), start);

  return [
    stepOf(t(`rules-${ruleSet}-roll`), after(...good)),
    stepOf(t(`rules-${ruleSet}-lose`), after(...good, ...losing)),
    stepOf(t("hold-explained"), hold(after(...good))),
    ...(special.length > 0
      ? [stepOf(t(`rules-${ruleSet}-twist`), after(...special.slice(0, 2)))]
      : []),
  ];
}

function stepOf(words: string, game: Game): HTMLElement {
  const turn = element(
    "ol",
    {},
    ...turnsOf(game)
      .slice(-1)
      .map((last) => turnItem(last, rulesOf(game))),
  );
  const bar = barPicture({
    name: t("example"),
    score: game.scores[0],
    turnTotal: game.turnTotal,
    target: game.target,
  });
  return element(
    "li",
    { class: "card" },
    element("p", {}, words),
    element("div", { class: "step-picture" }, turn, bar),
  );
}
