// The classic game. Every other way to play starts from this one, and changes a few answers.

import type { Game } from "../game";
import type { Match } from "../record";
import { kindAt } from "../seats";

/** A way to play: the answers that the rest of the program needs about one match. */
export interface Mode {
  /** Such as "Daily". The classic game needs no name. */
  readonly name: string;
  /** The day that the match belongs to, if any. */
  readonly date?: string;
  /** Whether the coach and the map may be used. */
  readonly allowsHelp: boolean;
  /** Whether the line-up plays it, so that the seats can be changed, and the target is remembered. */
  readonly allowsTableChanges: boolean;
  /** What to tell a player who tries to change it. Empty if they can. */
  readonly whyTargetIsFixed: string;
  /** Whether it may be dropped, unfinished, to make room for newer games. */
  readonly mayBeDropped: boolean;
  /** False if the player may know the dice, so that the game says nothing of luck or skill. */
  readonly countsInStatistics: boolean;
  playedBy(seat: number): "person" | "computer" | "friend";
  faceFor(game: Game, throwDie: () => number): number;
}

export function classicMode({ players }: Match): Mode {
  return {
    name: "",
    allowsHelp: true,
    allowsTableChanges: true,
    whyTargetIsFixed: "",
    mayBeDropped: true,
    countsInStatistics: true,
    playedBy: (seat) => (kindAt(players[seat].seatChanges) === "human" ? "person" : "computer"),
    faceFor: (_, throwDie) => throwDie(),
  };
}
