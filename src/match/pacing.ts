// When a move may be made, and when its result is shown. No page and no rules in here.

import { isOver, type Choice, type Game, type Throw } from "../game";
import type { Timer } from "../lib/timer";
import { lastOutcome, lastThrow, type Outcome } from "./replay";

/** `handover` shows a hold or a 1 long enough to read, and to outlast a slow double press. */
export const PAUSES_MS = {
  tumble: 520,
  handover: 900,
  /** The handover when no person here made the move, or makes the next move. */
  shortHandover: 400,
  thinking: 600,
  doubleTap: 300,
} as const;

/** The computer's thinking time at a table where several computers can play in a row. */
const BRISK_MS = { withTumble: 250, without: 400 } as const;

export type Phase = "ready" | "rolling" | "handover" | "thinking" | "waiting" | "over";

/** "guarding" absorbs a second tap after a roll with no tumble. Views see it as "rolling". */
type State = Phase | "guarding";

/** What has just happened, told once, for effects such as an animation. */
export type Cue = "tumble" | Outcome;

export interface Moment {
  /** The game to show. While the die tumbles, that is the game from before the roll. */
  readonly game: Game;
  readonly phase: Phase;
  /** The faces that the dice lie on, or are tumbling toward. */
  readonly faces: Throw;
}

interface PacerParts {
  readonly timer: Timer;
  readonly allowsMotion: () => boolean;
  readonly isComputer: (player: number) => boolean;
  /** Whether a friend plays this seat, somewhere else. */
  readonly isFriend?: (player: number) => boolean;
  /** Asks the computer to move. If it has no move yet, the next `show` asks again. */
  readonly onComputerDue: () => void;
  readonly onChange: (cue?: Cue) => void;
}

export class Pacer {
  private shown: Game;
  private state: State = "ready";
  /** Positions still to come in a playback. */
  private queued: Game[] = [];
  private cancelTimer?: () => void;

  /** `latest` is the saved game. It runs ahead of `shown` while the die tumbles. */
  constructor(
    private latest: Game,
    private readonly parts: PacerParts,
  ) {
    this.shown = latest;
  }

  moment(): Moment {
    const phase = this.state === "guarding" ? "rolling" : this.state;
    return { game: this.shown, phase, faces: lastThrow(this.latest) };
  }

  /** Redraws the game on show. Given another game, it drops any pause and shows that at once. */
  show(game: Game): void {
    const newest = this.queued.at(-1) ?? this.latest;
    if (game === newest && this.isPausing()) return this.parts.onChange();
    this.shown = this.latest = game;
    this.queued = [];
    this.awaitMove();
  }

  /** Shows moves that were made elsewhere, one after another, with a pause before each. */
  playBack([first, ...rest]: readonly Game[]): void {
    this.shown = this.latest = first;
    this.queued = rest;
    if (isOver(first)) this.enter("over", "won");
    else this.enter("handover");
  }

  /** Shows the result of a move: a hold at once, a roll when the die lands. */
  reveal(next: Game, { isTouch = false } = {}): void {
    const outcome = lastOutcome(next);
    this.latest = next;
    const tumbles = outcome !== "held" && this.parts.allowsMotion();
    if (tumbles) this.enter("rolling", "tumble");
    else if (outcome === "rolled" && isTouch) this.guardDoubleTap();
    else this.land();
  }

  /** Shows the result of dice that have landed already, on a real table. */
  revealWithoutTumble(next: Game): void {
    this.latest = next;
    this.land();
  }

  /** Takes a person's press. It lands a tumbling die, and calls `makeMove` if it is a move. */
  press(choice: Choice, makeMove: () => void): void {
    if (this.isComputerTurn()) return;
    if (this.state === "rolling" || this.state === "guarding") {
      this.finishRoll();
      // A second press on Roll only lands the die, so a double tap is never two rolls.
      if (choice === "roll") return;
    }
    if (this.state === "ready") makeMove();
  }

  /** With motion off, shows the roll at once, and then ignores a second tap. */
  private guardDoubleTap(): void {
    this.shown = this.latest;
    this.enter("guarding", "rolled");
  }

  private finishRoll(): void {
    if (this.state === "guarding") this.awaitMove();
    else this.land();
  }

  /** Shows the latest move's result. */
  private land(): void {
    const turnPassed = this.latest.toPlay !== this.shown.toPlay;
    const cue = lastOutcome(this.latest);
    this.shown = this.latest;
    if (turnPassed || this.queued.length > 0) this.enter("handover", cue);
    else this.awaitMove(cue);
  }

  /** Plays back the next position if there is one, or else waits for whoever is to move. */
  private awaitMove(cue?: Cue): void {
    const next = this.queued.shift();
    if (next) this.reveal(next);
    else if (isOver(this.shown)) this.enter("over", cue);
    else if (this.parts.isFriend?.(this.shown.toPlay)) this.enter("waiting", cue);
    else this.enter(this.isComputerTurn() ? "thinking" : "ready", cue);
  }

  private enter(state: State, cue?: Cue): void {
    this.stopTimer();
    this.state = state;
    if (state === "rolling") this.after(PAUSES_MS.tumble, () => this.land());
    if (state === "guarding") this.after(PAUSES_MS.doubleTap, () => this.awaitMove());
    if (state === "handover") this.after(this.handoverMs(), () => this.awaitMove());
    if (state === "thinking") this.after(this.thinkingMs(), this.parts.onComputerDue);
    this.parts.onChange(cue);
  }

  private handoverMs(): number {
    const { toPlay, scores } = this.shown;
    const lastPlayer = (toPlay + scores.length - 1) % scores.length;
    const isPlayback = this.queued.length > 0;
    const isBetweenComputers = [lastPlayer, toPlay].every(this.parts.isComputer);
    return isPlayback || isBetweenComputers ? PAUSES_MS.shortHandover : PAUSES_MS.handover;
  }

  /** Shorter when several computers play in a row, so that people wait less for their turn. */
  private thinkingMs(): number {
    const { scores } = this.shown;
    const computers = scores.filter((_, player) => this.parts.isComputer(player));
    if (scores.length === 2 || computers.length < 2) return PAUSES_MS.thinking;
    return this.parts.allowsMotion() ? BRISK_MS.withTumble : BRISK_MS.without;
  }

  private after(delayMs: number, proceed: () => void): void {
    this.cancelTimer = this.parts.timer(() => {
      this.stopTimer();
      proceed();
    }, delayMs);
  }

  private stopTimer(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  /** Whether a pause must still run. The computer's pause ends if a person takes its seat. */
  private isPausing(): boolean {
    return this.cancelTimer !== undefined && (this.state !== "thinking" || this.isComputerTurn());
  }

  private isComputerTurn(): boolean {
    return this.parts.isComputer(this.shown.toPlay);
  }
}
