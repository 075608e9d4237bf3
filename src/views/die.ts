import { FACES } from "../game";
import { rulesOf } from "../house-rules";
import { t } from "../i18n/common";
import { byId, element, setAttributes, showIn } from "../lib/dom";
import { PAUSES_MS } from "../match/pacing";
import { lastThrow } from "../match/replay";
import { type DiceLayouts, createDiceFitter } from "./dice-size";
import type { Scene, View } from "./scene";

/** Degrees about the horizontal and the vertical axis. */
interface Pose {
  readonly x: number;
  readonly y: number;
}

/** How to turn the cube so that a face is on top. _die.scss places the faces. */
const POSES: Record<number, Pose> = {
  1: { x: 0, y: 0 },
  2: { x: -90, y: 0 },
  3: { x: 0, y: -90 },
  4: { x: 0, y: 90 },
  5: { x: 90, y: 0 },
  6: { x: 0, y: 180 },
};

/** The face that is on top before the first roll, hidden under the blank face. */
const RESTING_FACE = 6;
const FULL_TURN = 360;

const TUMBLE = { duration: PAUSES_MS.tumble, easing: "cubic-bezier(.25, .6, .35, 1)" };
/** The cube's size during a tumble. It shrinks, since a cube on its corner needs more room. */
const SIZES = [
  { offset: 0, size: 0.9 },
  { offset: 0.1, size: 0.68 },
  { offset: 0.85, size: 0.74 },
  { offset: 1, size: 1 },
];
const SHUDDER_MS = 400;
const SHUDDER = { transform: [-6, -16, 4, -12, -6].map((angle) => `rotate(${angle}deg)`) };

/** One die goes beside the turn total. Two go side by side or stacked, whichever is larger. */
const LAYOUTS: DiceLayouts = {
  1: [{ width: 0.39, height: 0.76 }],
  2: [
    { width: 0.26, height: 0.72 },
    { width: 0.36, height: 0.4, isStacked: true },
  ],
};

interface Die {
  readonly element: HTMLElement;
  draw(throwing: Throwing): void;
}

/** The part of the scene that a die draws. With no face, the die shows a blank. */
interface Throwing extends Pick<Scene, "phase" | "cue" | "hasMotion"> {
  readonly face?: number;
}

/** index.html has the first die. A second is added for as long as the rules have two. */
export function createBoardDice(): View {
  const first: Die = { element: byId("die"), draw: createCube(byId("die")) };
  const second = createDie();
  const fit = createDiceFitter(byId("felt"), LAYOUTS);
  setAttributes(second.element, { id: "die-2", role: "img", "data-repeats": "" });

  return (scene) => {
    const count = rulesOf(scene.game).dice;
    setAttributes(byId("felt"), { "data-dice": count });
    showIn(byId("dice"), second.element, count > 1);
    fit(count);
    [first, second].slice(0, count).forEach((die, index) => drawBoardDie(die, index, scene));
  };
}

/** A tumbling die turns toward its new face, but its label keeps the old face until it lands. */
function drawBoardDie(die: Die, index: number, scene: Scene): void {
  const { game, faces, enteredFaces } = scene;
  const isHalfEntered = enteredFaces.length > 0;
  const landed = (isHalfEntered ? enteredFaces : lastThrow(game)).at(index);
  die.draw({ ...scene, face: isHalfEntered ? landed : faces.at(index) });
  setAttributes(die.element, {
    "data-face": landed ?? null,
    "aria-label": landed ? t("die-showing", { face: landed }) : t("die-not-rolled-yet"),
  });
}

/** Creates a die with the same markup as the die in index.html. */
export function createDie(): Die {
  const faces = FACES.map((face) => element("i", { class: `face face-${face}` }));
  const cube = element("div", { class: "cube" }, ...faces);
  const die = element("div", { class: "die" }, cube, element("i", { class: "face lid" }));
  return { element: die, draw: createCube(die) };
}

export function smallDie(face: number): HTMLElement {
  const label = String(face);
  const look = `small-die face-${face}`;
  return element("span", { class: look, role: "img", "aria-label": label, "data-face": label });
}

/** Returns the function that draws a die: it turns the cube, and tumbles it on a roll. */
function createCube(die: Element): (throwing: Throwing) => void {
  const [cube, blankFace] = die.children as Iterable<HTMLElement>;
  let pose = POSES[RESTING_FACE];
  let tumble: Animation | undefined;

  return ({ phase, face, cue, hasMotion }) => {
    const previous = pose;
    pose = POSES[face ?? RESTING_FACE];
    cube.style.transform = rotation(pose);
    setAttributes(blankFace, { hidden: face !== undefined });
    if (cue === "tumble") tumble = cube.animate(spin(previous, pose), TUMBLE);
    if (phase !== "rolling") tumble?.cancel();
    if ((cue === "bust" || cue === "wiped") && hasMotion) die.animate(SHUDDER, SHUDDER_MS);
  };
}

/** The keyframes of a tumble. They start whole turns back, so a repeated face still tumbles. */
function spin(from: Pose, to: Pose): Keyframe[] {
  const woundBack = { x: from.x + 2 * FULL_TURN, y: from.y - FULL_TURN };
  return SIZES.map(({ offset, size }) => {
    const turned = (axis: keyof Pose): number =>
      woundBack[axis] + offset * (to[axis] - woundBack[axis]);
    return { offset, transform: `scale(${size}) ${rotation({ x: turned("x"), y: turned("y") })}` };
  });
}

function rotation({ x, y }: Pose): string {
  return `rotateX(${x}deg) rotateY(${y}deg)`;
}
