import { PAUSES_MS } from "../pacing";
import { lastFace } from "../replay";
import { byId, setAttributes } from "./dom";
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

const TUMBLE = { duration: PAUSES_MS.tumble, easing: "cubic-bezier(.25, .6, .35, 1)" };
/** Its size on the way. It is smaller in mid-tumble, since a cube on its corner needs more room. */
const SIZES = [
  { offset: 0, size: 0.9 },
  { offset: 0.1, size: 0.68 },
  { offset: 0.85, size: 0.74 },
  { offset: 1, size: 1 },
];
const SHUDDER = { transform: [-6, -16, 4, -12, -6].map((angle) => `rotate(${angle}deg)`) };

/** How much of the free width and height in the tray one edge of the die may take. */
const DIE_SHARE = { width: 0.39, height: 0.76 } as const;

/** What a die needs to know of the moment. */
export type Throwing = Pick<Scene, "phase" | "face" | "cue" | "hasMotion">;

export function createDie(): View {
  const die = byId("die");
  const drawCube = createCube(die);

  return (scene) => {
    const landed = lastFace(scene.game);
    const label = landed === null ? "Die, not rolled yet" : `Die showing ${landed}`;
    drawCube(scene);
    setAttributes(die, { "data-face": landed, "aria-label": label });
  };
}

/** Turns and tumbles one die, which holds a cube and a blank face to cover it. */
export function createCube(die: Element): (throwing: Throwing) => void {
  const [cube, blankFace] = die.children as Iterable<HTMLElement>;
  let pose = POSES[6];
  let tumble: Animation | undefined;

  return ({ phase, face, cue, hasMotion }) => {
    const previous = pose;
    pose = POSES[face ?? 6];
    cube.style.transform = rotation(pose);
    setAttributes(blankFace, { hidden: face !== null });
    if (cue === "tumble") tumble = cube.animate(spin(previous, pose), TUMBLE);
    if (phase !== "rolling") tumble?.cancel();
    if (cue === "bust" && hasMotion) die.animate(SHUDDER, PAUSES_MS.watched);
  };
}

/** Container units would do this in CSS, but they need Safari 16 and slow every layout. */
export function fitDieToTray(): void {
  const room = byId("felt");
  new ResizeObserver(() => {
    const edge = Math.min(room.clientWidth * DIE_SHARE.width, room.clientHeight * DIE_SHARE.height);
    room.style.fontSize = `${Math.round(edge)}px`;
  }).observe(room);
}

/** Starts whole turns back, so that the same face twice running still tumbles. */
function spin(from: Pose, to: Pose): Keyframe[] {
  const woundBack = { x: from.x + 720, y: from.y - 360 };
  return SIZES.map(({ offset, size }) => {
    const turned = (axis: keyof Pose): number =>
      woundBack[axis] + offset * (to[axis] - woundBack[axis]);
    return { offset, transform: `scale(${size}) ${rotation({ x: turned("x"), y: turned("y") })}` };
  });
}

function rotation({ x, y }: Pose): string {
  return `rotateX(${x}deg) rotateY(${y}deg)`;
}
