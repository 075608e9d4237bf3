import { lastFace } from "../replay";
import { PAUSES_MS } from "../pacing";
import { byId, setAttributes } from "./dom";
import type { View } from "./scene";

/** Degrees about the horizontal and the vertical axis. */
interface Pose {
  readonly x: number;
  readonly y: number;
}

/**
 * How to turn the cube so that a face looks at the viewer. _die.scss places the faces. The red 1
 * stays out of sight unless it was rolled.
 */
const POSES: Record<number, Pose> = {
  1: { x: 0, y: 0 },
  2: { x: -90, y: 0 },
  3: { x: 0, y: -90 },
  4: { x: 180, y: -90 },
  5: { x: 90, y: 180 },
  6: { x: 0, y: 180 },
};

/** Before the first roll the die shows an edge, so that no face looks scored. */
const UNROLLED: Pose = { x: -6, y: 154 };

const TUMBLE = { duration: PAUSES_MS.tumble, easing: "cubic-bezier(.25, .6, .35, 1)" };

export function createDie(): View {
  const die = byId("die");
  const cube = byId("cube");
  let pose = UNROLLED;
  let tumble: Animation | undefined;

  return ({ game, phase, face, cue }) => {
    const previous = pose;
    pose = face === null ? UNROLLED : POSES[face];
    cube.style.transform = rotation(pose);
    if (cue === "tumble") tumble = cube.animate(spin(previous, pose), TUMBLE);
    if (phase !== "rolling") tumble?.cancel();

    const landed = lastFace(game);
    const label = landed === null ? "Die, not rolled yet" : `Die showing ${landed}`;
    setAttributes(die, { "data-face": landed, "aria-label": label });
  };
}

/** Starts whole turns back, so that the same face twice running still tumbles. */
function spin(from: Pose, to: Pose): Keyframe[] {
  const woundBack = { x: from.x + 720, y: from.y - 360 };
  return [{ transform: rotation(woundBack) }, { transform: rotation(to) }];
}

function rotation({ x, y }: Pose): string {
  return `rotateX(${x}deg) rotateY(${y}deg)`;
}
