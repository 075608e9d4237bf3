import { PAUSES_MS } from "../pacing";
import { lastFace } from "../replay";
import { byId, setAttributes } from "./dom";
import type { View } from "./scene";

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
/** Smaller in mid-tumble, since a cube on its corner is wider than the room that it has. */
const HOP = [
  { transform: "scale(0.9) rotate(-6deg)" },
  { transform: "scale(0.68) rotate(16deg)", offset: 0.1 },
  { transform: "scale(0.74) rotate(4deg)", offset: 0.85 },
  { transform: "scale(1) rotate(-6deg)" },
];
const SHUDDER = { transform: [-6, -16, 4, -12, -6].map((angle) => `rotate(${angle}deg)`) };

export function createDie(): View {
  const die = byId("die");
  const cube = byId("cube");
  const lid = byId("lid");
  let pose = POSES[6];
  let tumble: Animation[] = [];

  return ({ game, phase, face, cue, hasMotion }) => {
    const previous = pose;
    pose = POSES[face ?? 6];
    cube.style.transform = rotation(pose);
    setAttributes(lid, { hidden: face !== null });
    if (cue === "tumble")
      tumble = [cube.animate(spin(previous, pose), TUMBLE), die.animate(HOP, TUMBLE)];
    if (phase !== "rolling") for (const animation of tumble.splice(0)) animation.cancel();
    if (cue === "bust" && hasMotion) die.animate(SHUDDER, PAUSES_MS.handover);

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
