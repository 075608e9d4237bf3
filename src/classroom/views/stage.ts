// The tray: the dice, the round's running total, and the throws that made it.

import type { Throw } from "../../game";
import { t } from "../../i18n/classroom";
import { formatList } from "../../i18n/format";
import { byId, element, setAttributes, setContent } from "../../lib/dom";
import { countDice, roundNames } from "../../match/class-rules";
import { createDiceFitter, type DiceLayouts } from "../../views/dice-size";
import { createDie, smallDie } from "../../views/die";
import { currentRound, isLost, runningTotal, type ClassGame, type Round } from "../class-game";
import { isTotalHidden, type ClassScene } from "../class-pacing";
import { composeHeadline, composeRemark } from "./words";

/** The dice go above the total or beside it, wherever they are larger. */
const LAYOUTS: DiceLayouts = {
  1: [
    { width: 0.6, height: 0.45, isStacked: true },
    { width: 0.39, height: 0.74 },
  ],
  2: [
    { width: 0.37, height: 0.44, isStacked: true },
    { width: 0.25, height: 0.72 },
  ],
};

/** The board's purple, and its dark red. */
const TRAY_COLORS = { usual: "seat--0", lost: "seat--5" };

export function createStage(allowsMotion: () => boolean): (scene: ClassScene) => void {
  const drawDice = createDice(allowsMotion);

  return (scene) => {
    drawDice(scene);
    drawTotals(currentRound(scene.game), isTotalHidden(scene));
    drawRounds(scene.game);
    if (!scene.tumbling) drawWords(scene);
  };
}

function drawWords(scene: ClassScene): void {
  const { game, record } = scene;
  setContent(byId("class-headline"), composeHeadline(game, record));
  setContent(
    byId("class-remark"),
    isTotalHidden(scene) ? t("total-is-hidden") : composeRemark(game, record),
  );
}

function createDice(allowsMotion: () => boolean): (scene: ClassScene) => void {
  const dice = [createDie(), createDie()];
  const fit = createDiceFitter(byId("class-felt"), LAYOUTS);
  byId("class-dice").append(...dice.map((die) => die.element));

  return (scene) => {
    const { game, tumbling, cue } = scene;
    const hasMotion = allowsMotion();
    const faces = facesToShow(scene, hasMotion);
    const phase = tumbling ? "rolling" : "ready";
    dice.forEach((die, index) => {
      die.element.hidden = index >= countDice(game.rules);
      die.draw({ phase, face: faces.at(index), cue: hasMotion ? cue : undefined, hasMotion });
    });
    fit(countDice(game.rules));
    setAttributes(byId("class-dice"), {
      "data-faces": game.lastThrow?.join() ?? null,
      "aria-label": game.lastThrow
        ? t("last-throw-faces", { faces: formatList(game.lastThrow.map(String)) })
        : t("not-thrown-yet"),
    });
  };
}

function drawTotals(round: Round, isHidden: boolean): void {
  const lastTotal = isLost(round) ? "✕" : isHidden && "?";
  const items = round.throws.map((faces, index) => {
    const total =
      (index === round.throws.length - 1 && lastTotal) ||
      (isHidden ? "" : `${runningTotal(round, index + 1)}`);
    return element("li", {}, element("span", {}, ...faces.map(smallDie)), total);
  });
  setAttributes(byId("class-tray"), {
    class: `class-tray ${isLost(round) ? TRAY_COLORS.lost : TRAY_COLORS.usual}`,
    "data-lost": isLost(round),
  });
  setAttributes(byId("show-total"), { disabled: !isHidden });
  setContent(byId("round-total"), isHidden ? "?" : String(isLost(round) ? 0 : runningTotal(round)));
  byId("throws").replaceChildren(...items);
}

/** A die is blank before a round's first throw and, where it can't tumble, until it lands. */
function facesToShow({ game, record, tumbling }: ClassScene, hasMotion: boolean): Throw {
  if (tumbling) return hasMotion ? tumbling : [];
  if (record.entered.length > 0) return record.entered;
  return record.events.at(-1)?.type === "next-round" ? [] : (game.lastThrow ?? []);
}

function drawRounds({ rules, rounds }: ClassGame): void {
  const list = byId("rounds");
  setContent(byId("class-title"), t(`class-game-${rules.game}`));
  setContent(list, ...roundNames(rules).map((name) => element("li", {}, name)));
  [...list.children].forEach((item, index) =>
    setAttributes(item, {
      "aria-current": index === rounds.length - 1 && "step",
      "data-done": index < rounds.length - 1,
    }),
  );
}
