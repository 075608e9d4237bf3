// The Rules dialog. Each step is pictured by playing it, with the board's own dice and bars.

import { hold, isOver, roll, type Game, type Throw } from "../game";
import {
  bonusOf,
  configOf,
  everyThrow,
  newGameFrom,
  RULE_SETS,
  rulesOf,
  type RuleSet,
  type RuleSetId,
} from "../house-rules";
import { t } from "../i18n/board";
import { openDialog } from "../lib/back-button";
import { byId, element, setContent } from "../lib/dom";
import { once } from "../lib/once";
import { turnsOf } from "../match/replay";
import { addDialog } from "./dialog";
import { createTurnItem } from "./history";
import { createBarPicture } from "./progress-bar";
import markup from "./rules.html?raw";
import type { Scene } from "./scene";

const EXAMPLE_TARGET = 50;

const rulesDialog = once(() => addDialog({ name: "rules", title: "", markup }));

export function openRules({ game, next }: Scene, showsKeys: boolean): void {
  const { ruleSet, target } = isOver(game) ? next : configOf(game);
  const dialog = rulesDialog();
  setContent(byId("rules-title"), t("how-to-play", { rules: t(`rules-${ruleSet}-name`) }));
  byId("steps").replaceChildren(...createSteps(ruleSet));
  setContent(byId("goal"), t("goal", { target }));
  setContent(
    byId("next-goal"),
    next.target === target ? "" : t("next-goal", { target: next.target }),
  );
  byId("keys").hidden = !showsKeys;
  openDialog(dialog);
}

function createSteps(ruleSet: RuleSetId): HTMLElement[] {
  const { plain, losing, special } = groupThrows(RULE_SETS[ruleSet]);
  const [banked, ...good] = plain.slice(-3).reverse();
  // Each example starts from a small score.
  const start = hold(hold(roll(newGameFrom({ ruleSet, target: EXAMPLE_TARGET }), ...banked)));
  const after = (...throws: Throw[]): Game =>
    throws.reduce((game, faces) => roll(game, ...faces), start);
  const steps = [
    createStep(t(`rules-${ruleSet}-roll`), after(...good)),
    createStep(t(`rules-${ruleSet}-lose`), after(...good, ...losing.slice(-1))),
    createStep(t("hold-explained"), hold(after(...good))),
  ];
  if (special.length > 0) {
    steps.push(createStep(t(`rules-${ruleSet}-twist`), after(...special.slice(0, 2))));
  }
  return steps;
}

/** A special throw wipes out the score, or counts for more than its faces. */
function groupThrows(rules: RuleSet): Record<"plain" | "losing" | "special", Throw[]> {
  const throws = everyThrow(rules.dice);
  const losing = throws.filter((faces) => rules.effectOf(faces) === "lose-turn");
  const special = throws.filter(
    (faces) => rules.effectOf(faces) === "lose-score" || bonusOf(rules, faces),
  );
  const plain = throws.filter((faces) => !losing.includes(faces) && !special.includes(faces));
  return { plain, losing, special };
}

function createStep(words: string, game: Game): HTMLElement {
  const { scores, turnTotal, target } = game;
  const lastTurn = turnsOf(game).slice(-1);
  const dice = element("ol", {}, ...lastTurn.map((turn) => createTurnItem(turn, rulesOf(game))));
  const bar = createBarPicture({ name: t("example"), score: scores[0], turnTotal, target });
  const picture = element("div", { class: "step-picture" }, dice, bar);
  return element("li", { class: "card" }, element("p", {}, words), picture);
}
