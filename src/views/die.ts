import { FACES } from "../game";
import { rulesOf } from "../house-rules";
import { t } from "../i18n/common";
import { byId, element, setAttributes, showIn } from "../lib/dom";
import { PAUSES_MS } from "../match/pacing";
import { lastThrow } from "../match/replay";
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

/** On top before the first roll, under the blank face. */
const RESTING_FACE = 6;
const FULL_TURN = 360;

const TUMBLE = { duration: PAUSES_MS.tumble, easing: "cubic-bezier(.25, .6, .35, 1)" };
/** Its size on the way. It is smaller in mid-tumble, since a cube on its corner needs more room. */
const SIZES = [
  { offset: 0, size: 0.9 },
  { offset: 0.1, size: 0.68 },
  { offset: 0.85, size: 0.74 },
  { offset: 1, size: 1 },
];
const SHUDDER_MS = 400;
const SHUDDER = { transform: [-6, -16, 4, -12, -6].map((angle) => `rotate(${angle}deg)`) };

/** How much of the free width and height in a tray one edge of a die may take. */
type Share = Readonly<Record<"width" | "height", number>>;

/** One die beside the turn total. Two stand in a row or, if they are larger so, one above the other. */
const DIE_SHARES: Record<number, readonly Share[]> = {
  1: [{ width: 0.39, height: 0.76 }],
  2: [
    { width: 0.26, height: 0.72 },
    { width: 0.36, height: 0.4 },
  ],
};

/** What a die needs to know of the moment. With no face, it shows a blank. */
interface Throwing extends Pick<Scene, "phase" | "cue" | "hasMotion"> {
  readonly face?: number;
}

/** index.html has the first die. A second is added for as long as the rules have two. */
export function createBoardDice(): View {
  const [room, first] = [byId("felt"), byId("die")];
  const dice = [{ element: first, draw: createCube(first) }, createDie()];
  let count = 1;
  const fit = (): void =>
    setAttributes(room, {
      "data-dice": count,
      "data-stacked": fitDice(room, DIE_SHARES[count]) === 1,
    });
  setAttributes(dice[1].element, { id: "die-2", role: "img", "data-repeats": "" });
  new ResizeObserver(fit).observe(room);

  return (scene) => {
    const { game, enteredFaces } = scene;
    const [shown, landed] =
      enteredFaces.length > 0 ? [enteredFaces, enteredFaces] : [scene.faces, lastThrow(game)];
    if (count !== rulesOf(game).dice) {
      count = rulesOf(game).dice;
      showIn(byId("dice"), dice[1].element, count > 1);
      fit();
    }
    dice.slice(0, count).forEach((die, index) => {
      const face = landed.at(index);
      die.draw({ ...scene, face: shown.at(index) });
      setAttributes(die.element, {
        "data-face": face ?? null,
        "aria-label": face ? t("die-showing", { face }) : t("die-not-rolled-yet"),
      });
    });
  };
}

/** A die like the one in index.html. */
export function createDie(): { element: HTMLElement; draw(throwing: Throwing): void } {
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

/** Turns and tumbles one die, which holds a cube and a blank face to cover it. */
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

/**
 * Makes a tray's em the largest edge that any of its layouts allows, and returns which layout that is.
 * Container units would do this in CSS, but they need Safari 16 and slow every layout.
 */
export function fitDice(room: HTMLElement, layouts: readonly Share[]): number {
  const edges = layouts.map(({ width, height }) =>
    Math.min(room.clientWidth * width, room.clientHeight * height),
  );
  room.style.fontSize = `${Math.round(Math.max(...edges))}px`;
  return edges.lastIndexOf(Math.max(...edges));
}

/** Starts whole turns back, so that the same face twice running still tumbles. */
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
