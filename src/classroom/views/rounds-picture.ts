// Each round's throws in a row, with a bar over each for the pupils who sat after it.

import { t } from "../../i18n/classroom";
import { joinSentences } from "../../i18n/format";
import { element } from "../../lib/dom";
import { roundNames } from "../../match/class-rules";
import { smallDie } from "../../views/die";
import { pigPicture } from "../../views/pig";
import { runningTotal, type ClassGame, type Round } from "../class-game";

type Fate = "sat" | "caught";

export function roundsPicture(game: ClassGame, hasRoster: boolean): HTMLElement[] {
  const names = roundNames(game.rules);
  const rows = game.rounds.map((round, index) => {
    const throws = round.throws.map((_, count) => throwColumn(game, round, count + 1, hasRoster));
    const heading = element("b", { class: "round-name" }, names[index]);
    return element("div", { class: "round-row" }, heading, element("ol", {}, ...throws));
  });
  return [element("p", { class: "hint" }, keyText(game, hasRoster)), ...rows];
}

function keyText({ rules }: ClassGame, hasRoster: boolean): string {
  return joinSentences(
    t("picture-totals"),
    hasRoster && t("picture-bars"),
    rules.hasWisePig && t("picture-wise-pig"),
  );
}

/** Whoever was caught standing is shown over the losing throw. */
function throwColumn(
  game: ClassGame,
  round: Round,
  count: number,
  hasRoster: boolean,
): HTMLElement {
  const isLosing = count === round.throws.length && round.ending !== "all-sat";
  const fate = isLosing ? "caught" : "sat";
  const isHere = round.satAfter.map((after) => after === (isLosing ? null : count));
  const pupils = hasRoster ? isHere.slice(0, game.pupils).filter(Boolean).length : 0;
  const marks = element("span", { class: "marks" });
  if (pupils > 0) marks.append(createCountBar(fate, pupils, game.pupils));
  if (isHere[game.pupils]) marks.append(createWisePigMark(fate));
  const dice = element("span", { class: "dice" }, ...round.throws[count - 1].map(smallDie));
  return element("li", {}, marks, dice, isLosing ? "✕" : `${runningTotal(round, count)}`);
}

function createCountBar(fate: Fate, count: number, classSize: number): HTMLElement {
  const bar = element("span", {
    class: "sitters",
    role: "img",
    "aria-label": t(`pupils-${fate}`, { count }),
    "data-caught": fate === "caught",
  });
  bar.style.setProperty("--share", String(count / classSize));
  return element(
    "span",
    { class: "count" },
    element("b", { "aria-hidden": true }, `${count}`),
    bar,
  );
}

function createWisePigMark(fate: Fate): HTMLElement {
  const pig = pigPicture(null, "perfect", fate === "caught" ? "glum" : "glad");
  return element("span", { role: "img", "aria-label": t(`wise-pig-${fate}`) }, pig);
}
