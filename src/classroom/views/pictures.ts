// The game's own pigs and dice, for this page.

import { FACES } from "../../game";
import { createCube, type Throwing } from "../../views/die";
import { element } from "../../views/dom";
import pigs from "./pigs.svg?no-inline";

export const WISE_PIG = "Wise Pig";

/** The order of the pigs in their strip. The same moods follow, with Wise Pig's hat. */
const MOODS = ["calm", "tense", "glum", "glad"] as const;

export type Mood = (typeof MOODS)[number];

/** Forty drawings in the page would slow every tap, so each pig is a window onto one picture. */
export function pigPicture(mood: Mood, isWise = false): HTMLElement {
  const picture = element("img", { class: "pig", src: pigs, alt: "", draggable: "false" });
  setMood(picture, mood, isWise);
  return picture;
}

export function setMood(picture: HTMLElement, mood: Mood, isWise: boolean): void {
  const cell = MOODS.indexOf(mood) + (isWise ? MOODS.length : 0);
  picture.style.objectPosition = `${(100 * cell) / (2 * MOODS.length - 1)}% 0`;
}

export interface Die {
  readonly element: HTMLElement;
  draw(throwing: Throwing): void;
}

export function createDie(): Die {
  const faces = FACES.map((face) => element("i", { class: `face face-${face}` }));
  const cube = element("div", { class: "cube" }, ...faces);
  const die = element("div", { class: "die" }, cube, element("i", { class: "face lid" }));
  return { element: die, draw: createCube(die) };
}
