// The teacher's buttons and keys.

import { FACES } from "../../game";
import { t } from "../../i18n/classroom";
import { buttonWith, byId, onClicks, setAttributes, setContent } from "../../lib/dom";
import { PAUSES_MS } from "../../match/pacing";
import { smallDie } from "../../views/die";
import { maySit } from "../class-game";
import type { ClassScene } from "../class-pacing";
import type { ClassTable } from "../class-table";

/** The keys that presenters' clickers send for forward and back. */
const FORWARD_KEYS = [" ", "PageDown", "ArrowRight", "ArrowDown"];
const BACK_KEYS = ["PageUp", "ArrowLeft", "ArrowUp"];
/** With no roster, the whole class is the one pupil. */
const WHOLE_CLASS = 0;

export function listenToControls(table: ClassTable): void {
  onClicks({
    throw: () => table.throwDice(),
    "next-round": () => table.nextRound(),
    "end-round": () => table.toggleSitting(WHOLE_CLASS),
    "show-total": () => table.showTotal(),
    undo: () => table.undo(),
    "new-class-game": () => table.setGameVisible(false),
    "play-again": () => table.setGameVisible(false),
  });
  const realDice = byId<HTMLInputElement>("real-dice");
  realDice.addEventListener("change", () => table.useRealDice(realDice.checked));
  // Two dice may well show the same face, so the second is never a double tap.
  const tapFace = withoutDoubleTaps(
    (face) => table.enterRealFace(face),
    () => table.awaitsSecondDie(),
  );
  byId("faces").append(...FACES.map((face) => faceButton(face, () => tapFace(face))));
  listenToKeys(table);
  keepFocusFromClicks();
}

export function drawControls({ phase, record, game, pastResult }: ClassScene): void {
  const isRoundOver = phase === "round-over";
  const mayEndRound = record.names.length === 0 && !isRoundOver;
  setAttributes(byId("throw"), {
    hidden: isRoundOver || record.hasRealDice,
    "aria-disabled": phase === "rolling",
  });
  setAttributes(byId("faces"), { hidden: isRoundOver || !record.hasRealDice });
  setContent(byId("play-again"), pastResult ? t("back") : t("play-again"));
  setAttributes(byId("next-round"), { hidden: !isRoundOver });
  setAttributes(byId("end-round"), {
    hidden: !mayEndRound,
    disabled: !maySit(game, WHOLE_CLASS) || record.entered.length > 0,
  });
  setAttributes(byId("undo"), {
    hidden: Boolean(pastResult),
    disabled: record.events.length + record.entered.length === 0,
  });
  byId<HTMLInputElement>("real-dice").checked = record.hasRealDice;
}

/** Drops a quick second tap on the same pupil or face, unless `mayRepeat` says that it is meant. */
export function withoutDoubleTaps(
  onTap: (target: number) => void,
  mayRepeat = () => false,
): (target: number) => void {
  let last: { target: number; time: number } | null = null;
  document.addEventListener("keydown", () => (last = null));
  for (const id of ["undo", "next-round"]) byId(id).addEventListener("click", () => (last = null));
  return (target) => {
    const time = performance.now();
    if (target === last?.target && time - last.time < PAUSES_MS.doubleTap && !mayRepeat()) return;
    last = { target, time };
    onTap(target);
  };
}

function faceButton(face: number, onPress: () => void): HTMLElement {
  const attributes = { id: `face--${face}`, class: "btn", "data-repeats": "" };
  return buttonWith(attributes, onPress, smallDie(face));
}

function listenToKeys(table: ClassTable): void {
  document.addEventListener("keydown", (event) => {
    const act = isForGame(event) && actionFor(event, table);
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
}

/** Whether a key is for the game. Space belongs to a control that was reached by keyboard. */
function isForGame({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isOnControl = document.activeElement?.matches("button, input") ?? false;
  const isOnShow = (id: string): boolean => byId(id).offsetParent !== null;
  const isPlaying = isOnShow("class-play") || (isOnShow("undo") && BACK_KEYS.includes(key));
  return isPlaying && !(ctrlKey || metaKey || altKey) && !(key === " " && isOnControl);
}

/** On some keyboards the digits need Shift, so a key counts by its place too. */
function actionFor({ key, code }: KeyboardEvent, table: ClassTable): (() => void) | undefined {
  const face = FACES.find((each) => key === `${each}` || code === `Digit${each}`);
  if (face) return () => table.enterRealFace(face);
  if (FORWARD_KEYS.includes(key)) return () => table.advance();
  return BACK_KEYS.includes(key) ? () => table.undo() : undefined;
}

/** Keeps clicks from focusing a control, or the next Space would press it and not throw. */
function keepFocusFromClicks(): void {
  byId("class").addEventListener("mousedown", (press) => {
    if (!(press.target as Element).closest("#class-play, .bar")) return;
    press.preventDefault();
    if (document.activeElement?.matches("button, input")) byId("class-play").focus();
  });
  // A click on a label focuses its checkbox even so, so the focus is moved on afterwards.
  byId("real-dice").parentElement?.addEventListener("pointerup", () =>
    requestAnimationFrame(() => byId("class-play").focus()),
  );
}
