// When a press counts in the class game, and when its result is shown.

import type { Throw } from "../game";
import type { Timer } from "../lib/timer";
import { isLosing } from "../match/class-rules";
import { type Cue, PAUSES_MS } from "../match/pacing";
import type { ClassRecord, ClassResult } from "../storage/class-formats";
import { type ClassGame, currentRound, isFinished } from "./class-game";
import { isThrow } from "./class-record";

/** How long presses are ignored: after a losing throw, after the last throw, and in a new round. */
const MOMENTS_MS = { lost: PAUSES_MS.handover, last: 2000, newRound: 400 } as const;

export type ClassPhase = "setup" | "ready" | "rolling" | "round-over" | "over";

/** All that the page shows of a game at one moment. */
export interface ClassScene {
  readonly phase: ClassPhase;
  readonly record: ClassRecord;
  /** While the dice tumble, this is the game from before the throw. */
  readonly game: ClassGame;
  /** The faces that they are tumbling toward. */
  readonly tumbling?: Throw;
  /** What has just happened, told once. */
  readonly cue?: Cue;
  /** Whether the teacher has asked for a hidden total since the last throw. */
  readonly isTotalAskedFor?: boolean;
  /** Set for a game from the list of results, which can be looked at but not played. */
  readonly pastResult?: ClassResult;
}

/** A record, and the game that it replays to. */
export type Position = Pick<ClassScene, "record" | "game">;

export class ClassPacer {
  /** What is on show, or null while there is no game. */
  scene: ClassScene | null = null;
  private cancelPause?: () => void;

  constructor(
    private readonly timer: Timer,
    private readonly onChange: (scene: ClassScene | null) => void,
  ) {}

  /** Tumbles the dice over the game as it was, and then shows the position after the throw. */
  tumble(before: ClassGame, after: Position, faces: Throw): void {
    const scene = { record: after.record, game: before, tumbling: faces, cue: "tumble" } as const;
    this.pause(scene, PAUSES_MS.tumble, () => this.land(after, faces));
  }

  /** Shows the position after a throw. If that ends the round, presses wait a moment. */
  land(after: Position, faces: Throw): void {
    const { game } = after;
    const cue = isLosing(game.rules, faces) ? "bust" : "rolled";
    if (!currentRound(game).ending) return this.settle(after, cue);
    const delayMs = isFinished(game) ? MOMENTS_MS.last : MOMENTS_MS.lost;
    this.pause({ ...after, cue }, delayMs, () => this.settle(after));
  }

  beginRound(position: Position): void {
    this.pause(position, MOMENTS_MS.newRound, () => this.settle(position));
  }

  /** Shows a position, ready for the next press. */
  settle({ record, game }: Position, cue?: Cue): void {
    const phase = phaseOf(record, game);
    const hasJustEnded = phase === "over" && this.scene !== null && this.scene.phase !== "setup";
    this.show({ phase, record, game, cue: hasJustEnded ? "won" : cue });
  }

  show(scene: ClassScene | null): void {
    this.cancelPause?.();
    this.scene = scene;
    this.onChange(scene);
  }

  /** Shows a scene in the "rolling" phase, in which no press counts, for a while. */
  private pause(scene: Omit<ClassScene, "phase">, delayMs: number, proceed: () => void): void {
    this.show({ ...scene, phase: "rolling" });
    this.cancelPause = this.timer(proceed, delayMs);
  }
}

/** Whether the total is hidden. It shows once a pupil sits, since their score gives it away. */
export function isTotalHidden({ record, game, isTotalAskedFor }: ClassScene): boolean {
  const { throws, ending } = currentRound(game);
  const isAfterThrow = isThrow(record.events.at(-1));
  if (!game.rules.hidesTotal || isTotalAskedFor) return false;
  return isAfterThrow && throws.length > 0 && !ending;
}

function phaseOf({ isOnShow }: ClassRecord, game: ClassGame): ClassPhase {
  if (!isOnShow) return "setup";
  if (isFinished(game)) return "over";
  return currentRound(game).ending ? "round-over" : "ready";
}
