// The class game's moves. Each is saved at once, and class-pacing.ts decides when it shows.

import type { Timer } from "../lib/timer";
import { countDice } from "../match/class-rules";
import type { ClassEvent, ClassRecord, ClassResult } from "../storage/class-formats";
import type { StoredValue } from "../storage/stored-value";
import { isFinished, letWisePigChoose, maySit } from "./class-game";
import {
  applyEvent,
  newRecord,
  replay,
  withEvent,
  withoutLastEvent,
  type ClassSetup,
} from "./class-record";

import {
  ClassPacer,
  isTotalHidden,
  type ClassPhase,
  type ClassScene,
  type Position,
} from "./class-pacing";

interface ClassTableParts {
  readonly stored: StoredValue<{ record: ClassRecord | null }>;
  readonly throwDie: () => number;
  readonly timer: Timer;
  readonly onFinished: (record: ClassRecord) => void;
  /** Hears of each new scene, or of null when there is no game. */
  readonly onChange: (scene: ClassScene | null) => void;
}

export class ClassTable {
  private readonly pacer: ClassPacer;

  constructor(private readonly parts: ClassTableParts) {
    this.pacer = new ClassPacer(parts.timer, parts.onChange);
  }

  private get scene(): ClassScene | null {
    return this.pacer.scene;
  }

  start(setup: ClassSetup): void {
    this.replace(newRecord(setup, this.scene?.record.hasRealDice));
  }

  /** Shows a past result, and leaves the stored game as it is. */
  showPast(pastResult: ClassResult): void {
    const record = { ...newRecord(pastResult), events: pastResult.events };
    this.pacer.show({ phase: "over", record, game: replay(record), pastResult, cue: "won" });
  }

  showTotal(): void {
    const scene = this.sceneIn("ready");
    if (scene) this.pacer.show({ ...scene, cue: undefined, isTotalAskedFor: true });
  }

  /** Hides the game to show the set-up, or shows the game again. */
  setGameVisible(isOnShow: boolean): void {
    this.editRecord((record) => ({ ...record, isOnShow }));
  }

  useRealDice(hasRealDice: boolean): void {
    this.editRecord((record) => ({ ...record, hasRealDice, entered: [] }));
  }

  undo(): void {
    if (!this.sceneIn("setup")) this.editRecord(withoutLastEvent);
  }

  replace(record: ClassRecord | null): void {
    this.parts.stored.write({ record });
    this.showStored();
  }

  /** Catches up with another tab's changes, unless a past result is on show. */
  followOtherTabs(): void {
    if (!this.scene?.pastResult) this.showStored();
  }

  /** Shows the game as it is stored. */
  showStored(): void {
    const { record } = this.parts.stored.read();
    if (record && record === this.scene?.record) return;
    if (record) return this.pacer.settle({ record, game: replay(record) });
    this.pacer.show(null);
  }

  /** For a clicker: starts the next round, or shows a hidden total, or else throws. */
  advance(): void {
    if (this.sceneIn("round-over")) this.nextRound();
    else if (this.scene && isTotalHidden(this.scene)) this.showTotal();
    else this.throwDice();
  }

  throwDice(): void {
    const scene = this.sceneIn("ready");
    if (!scene || scene.record.hasRealDice) return;
    const { record, game } = scene;
    const faces =
      record.comingThrows[0] ?? Array.from({ length: countDice(game.rules) }, this.parts.throwDie);
    const after = this.recordEvent(scene, { type: "throw", faces });
    this.pacer.tumble(letWisePigChoose(game), after, faces);
  }

  /** Takes the face of one real die. */
  enterRealFace(face: number): void {
    const scene = this.sceneIn("ready");
    if (!scene?.record.hasRealDice) return;
    const faces = [...scene.record.entered, face];
    const isWhole = faces.length === countDice(scene.game.rules);
    if (isWhole) this.pacer.land(this.recordEvent(scene, { type: "real-throw", faces }), faces);
    else this.editRecord((record) => ({ ...record, entered: faces }));
  }

  awaitsSecondDie(): boolean {
    return Boolean(this.scene?.record.entered.length);
  }

  /** Sits a pupil, or stands them up again. It does nothing once a throw has begun. */
  toggleSitting(pupil: number): void {
    const { scene } = this;
    if (!scene || scene.phase === "setup") return;
    if (scene.tumbling || this.awaitsSecondDie()) return;
    const event = { type: maySit(scene.game, pupil) ? "sit" : "stand", pupil } as const;
    if (applyEvent(scene.game, event) === scene.game) return;
    this.pacer.settle(this.recordEvent(scene, event), event.type === "sit" ? "held" : undefined);
  }

  /** Corrects when a pupil sat in this round. Null means that they never sat. */
  correctSitting(pupil: number, throwsBeforeSitting: number | null): void {
    const scene = this.sceneIn("ready", "round-over");
    const event = { type: "correct", pupil, after: throwsBeforeSitting } as const;
    if (scene) this.pacer.settle(this.recordEvent(scene, event));
  }

  nextRound(): void {
    const scene = this.sceneIn("round-over");
    if (scene) this.pacer.beginRound(this.recordEvent(scene, { type: "next-round" }));
  }

  /** The scene on show, if it is in one of these phases. */
  private sceneIn(...phases: ClassPhase[]): ClassScene | null {
    return this.scene && phases.includes(this.scene.phase) ? this.scene : null;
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
    if (this.scene?.pastResult) this.showStored();
    else if (this.scene) this.replace(edit(this.scene.record));
  }
}
