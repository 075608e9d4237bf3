// Real dice: people throw their own, enter each face, and can undo a wrong entry.

import type { Choice, Game, Throw } from "../game";
import { rulesOf } from "../house-rules";
import { type Match, listMovesByPeople } from "./match";
import { changeSeat, kindOf } from "./players";
import type { Table } from "./table";
import { applyPendingSetup } from "./table-setup";

export class RealDice {
  /** The first face of two, with the game that it was entered in. */
  private halfThrow: { readonly game: Game; readonly faces: Throw } | null = null;

  constructor(private readonly table: Table) {}

  /** The faces that have been entered of a throw that is not yet whole. */
  get enteredFaces(): Throw {
    const { game, mode } = this.table;
    return this.halfThrow?.game === game && mode.entersDice(game.toPlay)
      ? this.halfThrow.faces
      : [];
  }

  /** Roll doesn't throw real dice, and nobody can hold in the middle of a throw. */
  allows(choice: Choice): boolean {
    const { game, mode } = this.table;
    return choice === "roll" ? !mode.entersDice(game.toPlay) : this.enteredFaces.length === 0;
  }

  /** Returns the whole throw, or null while a die is still to come. */
  enterFace(face: number): Throw | null {
    const { game } = this.table;
    const faces = [...this.enteredFaces, face];
    if (faces.length < rulesOf(game).dice) {
      this.showHalfThrow(faces);
      return null;
    }
    this.halfThrow = null;
    return faces;
  }

  /** Takes back a person's last entry, and any moves that the computer has made since. */
  undo(): void {
    if (this.enteredFaces.length > 0) return this.showHalfThrow([]);
    const { match } = this.table;
    const earlier = match.hasRealDice && withoutLastEntry(match);
    if (!earlier) return;
    this.table.rewindTo(earlier);
    applyPendingSetup(this.table);
  }

  private showHalfThrow(faces: Throw): void {
    this.halfThrow = { game: this.table.game, faces };
    this.table.syncWithStorage();
  }
}

/** The match before the last move that a person made. Each seat stays with whoever has it now. */
function withoutLastEntry(match: Match): Match | null {
  const last = listMovesByPeople(match).at(-1);
  if (!last) return null;
  const players = match.players.map((player) => ({
    ...player,
    seatChanges: changeSeat(player.seatChanges, kindOf(player), last.index),
  }));
  return { ...match, players, game: last.before };
}
