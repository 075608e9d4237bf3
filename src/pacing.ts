// When a move may be made, and when its result is shown. No page and no rules in here.

import { isOver, type Choice, type Game } from "./game";
import { lastFace, lastOutcome, type Outcome } from "./replay";

export const PAUSES_MS = { tumble: 520, handover: 400, thinking: 600 } as const;

export type Phase = "ready" | "rolling" | "handover" | "thinking" | "over";

/** What has just happened, told once, for effects such as an animation. */
export type Cue = "tumble" | Outcome;

export interface Moment {
  /** The game to show. While the die tumbles, that is the game from before the roll. */
  readonly game: Game;
  readonly phase: Phase;
  /** The face that the die lies on, or is tumbling toward. */
  readonly face: number | null;
}

/** Calls back after a delay, unless the function that it returns is called first. */
export type Timer = (callback: () => void, delayMs: number) => () => void;

export interface PacerParts {
  readonly timer: Timer;
  readonly allowsMotion: () => boolean;
  readonly isComputer: (player: number) => boolean;
  /** The computer has paused long enough. If it has no move yet, the next `show` asks again. */
  readonly onComputerDue: () => void;
  readonly onChange: (cue?: Cue) => void;
}

export interface Pacer {
  moment(): Moment;
  /** Redraws the same game, or shows another at once and drops what was pending in the old one. */
  show(game: Game): void;
  /** Shows the result of a move: a hold at once, a roll when the die lands. */
  reveal(next: Game): void;
  /** Takes a person's press, and answers whether it counts as a move. */
  admit(choice: Choice): boolean;
}

export function createPacer(first: Game, parts: PacerParts): Pacer {
  const { timer, allowsMotion, isComputer, onComputerDue, onChange } = parts;
  let shown = first;
  let latest = first;
  let phase: Phase = "ready";
  let cancelTimer: (() => void) | undefined;

  function enter(next: Phase, cue?: Cue): void {
    cancelTimer?.();
    cancelTimer = undefined;
    phase = next;
    if (phase === "rolling") cancelTimer = timer(land, PAUSES_MS.tumble);
    if (phase === "handover") cancelTimer = timer(awaitMove, PAUSES_MS.handover);
    if (phase === "thinking") cancelTimer = timer(askComputer, PAUSES_MS.thinking);
    onChange(cue);
  }

  function awaitMove(cue?: Cue): void {
    if (isOver(shown)) enter("over", cue);
    else enter(isComputer(shown.toPlay) ? "thinking" : "ready", cue);
  }

  function askComputer(): void {
    cancelTimer = undefined;
    onComputerDue();
  }

  function land(): void {
    const turnPassed = latest.toPlay !== shown.toPlay;
    shown = latest;
    if (turnPassed) enter("handover", lastOutcome(shown));
    else awaitMove(lastOutcome(shown));
  }

  /** A pause runs its course, unless a person has taken the seat that the computer was pausing in. */
  function isPausing(): boolean {
    return cancelTimer !== undefined && (phase !== "thinking" || isComputer(shown.toPlay));
  }

  function show(game: Game): void {
    if (game === latest && isPausing()) return onChange();
    shown = latest = game;
    awaitMove();
  }

  function reveal(next: Game): void {
    latest = next;
    if (lastOutcome(next) !== "held" && allowsMotion()) enter("rolling", "tumble");
    else land();
  }

  function admit(choice: Choice): boolean {
    if (isComputer(shown.toPlay)) return false;
    const wasTumbling = phase === "rolling";
    if (wasTumbling) land();
    // Roll does no more than land the die, so that every face is seen and a double tap is safe.
    if (wasTumbling && choice === "roll") return false;
    return phase === "ready";
  }

  return { moment: () => ({ game: shown, phase, face: lastFace(latest) }), show, reveal, admit };
}
