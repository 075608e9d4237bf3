import { isOver, type Game } from "../game";
import type { Cue, Moment } from "../pacing";
import { displayNames, type Player } from "../players";
import { turnsOf, type Turn } from "../replay";
import { Subscribers } from "../subscribers";
import type { Table } from "../table";

/** Everything that the page shows at one moment. */
export interface Scene extends Moment {
  readonly cue?: Cue;
  readonly players: readonly Player[];
  readonly isComputerTurn: boolean;
  readonly names: readonly string[];
  readonly turns: readonly Turn[];
  readonly nextTarget: number;
  /** The game that Resume would bring back. */
  readonly resumable?: Game;
}

export type View = (scene: Scene) => void;

export function composeScene(table: Table, moment: Moment, cue?: Cue): Scene {
  return {
    ...moment,
    cue,
    players: table.match.players,
    isComputerTurn: !isOver(moment.game) && table.isComputer(moment.game.toPlay),
    names: displayNames(table.match.players),
    turns: turnsOf(moment.game),
    nextTarget: table.nextTarget,
    resumable: isOver(moment.game) ? undefined : table.aside?.game,
  };
}

/** Passes each scene on to the features. */
export class Scenes {
  private readonly views = new Subscribers<Scene>();
  private latest!: Scene;

  readonly show: View = (scene) => {
    this.latest = { ...scene, cue: undefined };
    this.views.tell(scene);
  };

  /** The scene on show, without its cue, which has been told already. */
  current(): Scene {
    return this.latest;
  }

  /** Draws a view now, and at every change. */
  subscribe(view: View): void {
    this.views.add(view);
    view(this.latest);
  }
}
