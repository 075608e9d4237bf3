// A player's turns, as on a score sheet. Their card shows as many of the newest as fit whole.

import type { Rules, Throw } from "../game";
import { bonusOf, rulesOf } from "../house-rules";
import { t } from "../i18n/board";
import { isRightToLeft } from "../i18n/language";
import { byId, element, setAttributes } from "../lib/dom";
import type { Outcome, Turn } from "../match/replay";
import { onDialogButton } from "./dialog";
import { smallDie } from "./die";
import type { View } from "./scene";

/** A link can bring thousands of turns, and drawing them all would freeze the page. */
const MOST_SHOWN = 1000;

const ROUNDING_PX = 0.5;

const ENDINGS: Record<Outcome, (points: number) => string> = {
  rolled: () => "",
  bust: (points) => (points > 0 ? t("turn-lost", { points }) : ""),
  wiped: (points) => (points > 0 ? t("turn-wiped", { points }) : ""),
  held: (points) => `+${points}`,
  won: (points) => t("turn-won", { points }),
};

export function createHistory(player: number, onOpen: () => void): View {
  const list = byId(`history--${player}`);
  const frame = list.parentElement as HTMLElement;
  const opener = byId(`all-turns--${player}`);
  const drawTurns = createTurnList(list);
  const observer = new ResizeObserver(() => slideToNewest(list, frame));

  onDialogButton(opener, onOpen);
  frame.addEventListener("click", () => opener.click());

  return ({ game, turns, labels }) => {
    setAttributes(opener, { "aria-label": t("all-turns-of", { name: labels[player] }) });
    drawTurns(
      turns.filter((turn) => turn.player === player),
      rulesOf(game),
    );
    // Observing afresh brings a callback after the next layout, so no layout is forced now.
    observer.disconnect();
    observer.observe(frame);
  };
}

/** Returns the function that draws a list of turns. It redraws only the turns that changed. */
export function createTurnList(list: HTMLElement): (turns: readonly Turn[], rules: Rules) => void {
  let drawn: readonly Turn[] = [];
  list.dataset.empty = t("no-turns-yet");
  return (turns, rules) => {
    const shown = turns.slice(-MOST_SHOWN);
    const kept = countUnchanged(drawn, shown);
    for (const stale of [...list.children].slice(kept)) stale.remove();
    list.append(...shown.slice(kept).map((turn) => createTurnItem(turn, rules)));
    drawn = shown;
  };
}

/** Slides the list so that the newest turns show, and no turn is cut in half. */
function slideToNewest(list: HTMLElement, frame: HTMLElement): void {
  const boxes = [...list.children].map((item) => item.getBoundingClientRect());
  const [first] = boxes;
  const newest = boxes.at(-1);
  if (!newest) return void list.style.removeProperty("translate");
  const room = frame.getBoundingClientRect();
  const fits = (box: DOMRect): boolean =>
    Math.max(newest.right - box.left, box.right - newest.left) < room.width + ROUNDING_PX &&
    newest.bottom - box.top < room.height + ROUNDING_PX;
  const oldest = boxes.find(fits) ?? newest;
  const start = isRightToLeft() ? "right" : "left";
  list.style.translate = `${first[start] - oldest[start]}px ${first.top - oldest.top}px`;
}

function countUnchanged(drawn: readonly Turn[], turns: readonly Turn[]): number {
  const firstChange = turns.findIndex((turn, index) => !isSameTurn(turn, drawn.at(index)));
  return firstChange === -1 ? turns.length : firstChange;
}

function isSameTurn(turn: Turn, other?: Turn): boolean {
  return JSON.stringify(turn) === JSON.stringify(other);
}

export function createTurnItem(
  { throws, points, outcome, score }: Turn,
  rules: Rules,
): HTMLElement {
  const scoreAfter = outcome === "rolled" ? "" : element("b", { class: "turn-score" }, ` ${score}`);
  return element(
    "li",
    { class: `turn turn-${outcome}` },
    element(
      "span",
      { class: "turn-dice" },
      ...throws.flatMap((faces) => createThrow(faces, rules)),
    ),
    element("span", { class: "turn-ending" }, ENDINGS[outcome](points), scoreAfter),
  );
}

/** Two dice stand together, with the points of a throw that counts for more than they show. */
function createThrow(faces: Throw, rules: Rules): HTMLElement[] {
  const dice = faces.map(smallDie);
  const bonus = bonusOf(rules, faces);
  if (faces.length === 1 && !bonus) return dice;
  if (!bonus) return [element("span", { class: "throw" }, ...dice)];
  return [element("span", { class: "throw throw-bonus" }, ...dice, `${bonus} `)];
}
