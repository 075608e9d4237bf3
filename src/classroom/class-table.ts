// The class game on show. Each event is saved at once, and shown when its die has landed.

import type { Throw } from "../game";
import type { Timer } from "../lib/timer";
import { countDice, isLosing } from "../match/class-rules";
import { PAUSES_MS, type Cue } from "../match/pacing";
import type { ClassEvent, ClassRecord, ClassResult } from "../storage/class-formats";
import type { StoredValue } from "../storage/stored-value";
import { currentRound, isFinished, letWisePigChoose, maySit, type ClassGame } from "./class-game";
import {
  applyEvent,
  isThrow,
  newRecord,
  replay,
  withEvent,
  withoutLastEvent,
  type ClassSetup,
} from "./class-record";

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
type Position = Pick<ClassScene, "record" | "game">;

interface ClassTableParts {
  readonly stored: StoredValue<{ record: ClassRecord | null }>;
  readonly throwDie: () => number;
  readonly timer: Timer;
  readonly onFinished: (record: ClassRecord) => void;
  /** Hears of each new scene, or of null when there is no game. */
  readonly onChange: (scene: ClassScene | null) => void;
}

export class ClassTable {
  private scene: ClassScene | null = null;
  private cancelPause?: () => void;

  constructor(private readonly parts: ClassTableParts) {}

  start(setup: ClassSetup): void {
    this.replace(newRecord(setup, this.scene?.record.hasRealDice));
  }

  /** Shows a past result, and leaves the stored game as it is. */
  showPast(pastResult: ClassResult): void {
    const record = { ...newRecord(pastResult), events: pastResult.events };
    this.show({ phase: "over", record, game: replay(record), pastResult, cue: "won" });
  }

  showTotal(): void {
    if (this.scene?.phase === "ready") {
      this.show({ ...this.scene, cue: undefined, isTotalAskedFor: true });
    }
  }

  /** Leaves the game for the set-up, or comes back to it. */
  setGameVisible(isOnShow: boolean): void {
    this.editRecord((record) => ({ ...record, isOnShow }));
  }

  useRealDice(hasRealDice: boolean): void {
    this.editRecord((record) => ({ ...record, hasRealDice, entered: [] }));
  }

  undo(): void {
    if (this.scene?.phase !== "setup") this.editRecord(withoutLastEvent);
  }

  replace(record: ClassRecord | null): void {
    this.parts.stored.write({ record });
    this.refresh();
  }

  /** Catches up with another tab's changes, unless a past result is on show. */
  followOtherTabs(): void {
    if (!this.scene?.pastResult) this.refresh();
  }

  /** Shows the game as it is stored. */
  refresh(): void {
    const { record } = this.parts.stored.read();
    if (record && record === this.scene?.record) return;
    if (record) return this.settle(record, replay(record));
    this.show(null);
  }

  /** What a clicker's one button does. */
  advance(): void {
    if (this.scene?.phase === "round-over") this.nextRound();
    else if (this.scene && isTotalHidden(this.scene)) this.showTotal();
    else this.throwDice();
  }

  throwDice(): void {
    if (this.scene?.phase !== "ready" || this.scene.record.hasRealDice) return;
    const { record, game } = this.scene;
    const faces =
      record.comingThrows[0] ?? Array.from({ length: countDice(game.rules) }, this.parts.throwDie);
    const after = this.recordEvent(this.scene, { type: "throw", faces });
    const tumble = {
      ...after,
      game: letWisePigChoose(game),
      tumbling: faces,
      cue: "tumble",
    } as const;
    this.pause(tumble, PAUSES_MS.tumble, () => this.land(after, faces));
  }

  /** Takes the face of one real die. */
  enterRealFace(face: number): void {
    if (this.scene?.phase !== "ready" || !this.scene.record.hasRealDice) return;
    const faces = [...this.scene.record.entered, face];
    if (faces.length < countDice(this.scene.game.rules)) {
      return this.editRecord((record) => ({ ...record, entered: faces }));
    }
    this.land(this.recordEvent(this.scene, { type: "real-throw", faces }), faces);
  }

  awaitsSecondDie(): boolean {
    return Boolean(this.scene?.record.entered.length);
  }

  /** Sits a pupil, or stands them up again. Once a throw has begun it is too late. */
  toggleSitting(pupil: number): void {
    const { scene } = this;
    if (!scene || scene.phase === "setup") return;
    if (scene.tumbling || this.awaitsSecondDie()) return;
    const event = { type: maySit(scene.game, pupil) ? "sit" : "stand", pupil } as const;
    if (applyEvent(scene.game, event) === scene.game) return;
    const { record, game } = this.recordEvent(scene, event);
    this.settle(record, game, event.type === "sit" ? "held" : undefined);
  }

  /** Corrects how many throws a pupil sat after. Null means that they never sat. */
  correctSitting(pupil: number, after: number | null): void {
    if (this.scene?.phase !== "ready" && this.scene?.phase !== "round-over") return;
    const { record, game } = this.recordEvent(this.scene, { type: "correct", pupil, after });
    this.settle(record, game);
  }

  nextRound(): void {
    if (this.scene?.phase !== "round-over") return;
    const after = this.recordEvent(this.scene, { type: "next-round" });
    this.pause(after, MOMENTS_MS.newRound, () => this.settle(after.record, after.game));
  }

  private land({ record, game }: Position, faces: Throw): void {
    const cue = isLosing(game.rules, faces) ? "bust" : "rolled";
    const momentMs = isFinished(game) ? MOMENTS_MS.last : MOMENTS_MS.lost;
    if (currentRound(game).ending) {
      this.pause({ record, game, cue }, momentMs, () => this.settle(record, game));
    } else this.settle(record, game, cue);
  }

  /** Saves an event, and returns the position after it, which is not yet on show. */
  private recordEvent(scene: ClassScene, event: ClassEvent): Position {
    const record = withEvent(scene.record, event);
    this.parts.stored.write({ record });
    const game = applyEvent(scene.game, event);
    if (isFinished(game)) this.parts.onFinished(record);
    return { record, game };
  }

  private editRecord(edit: (record: ClassRecord) => ClassRecord): void {
    if (this.scene?.pastResult) this.refresh();
    else if (this.scene) this.replace(edit(this.scene.record));
  }

  /** Shows a scene and ignores presses for a while, so that a double press does nothing. */
  private pause(scene: Omit<ClassScene, "phase">, delayMs: number, proceed: () => void): void {
    this.show({ ...scene, phase: "rolling" });
    this.cancelPause = this.parts.timer(proceed, delayMs);
  }

  private settle(record: ClassRecord, game: ClassGame, cue?: Cue): void {
    const phase = phaseOf(record, game);
    const hasJustEnded = phase === "over" && this.scene !== null && this.scene.phase !== "setup";
    this.show({ phase, record, game, cue: hasJustEnded ? "won" : cue });
  }

  private show(scene: ClassScene | null): void {
    this.cancelPause?.();
    this.scene = scene;
    this.parts.onChange(scene);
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
