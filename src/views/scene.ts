import { isOver } from "../game";
import type { Cue, Moment } from "../pacing";
import { displayNames, playerLabels, type Player } from "../players";
import type { Match } from "../record";
import { turnsOf, type Turn } from "../replay";
import { Subscribers } from "../subscribers";
import type { Table } from "../table";
import { isFixed } from "../terms";

/** Everything that the page shows at one moment. */
export interface Scene extends Moment {
  readonly cue?: Cue;
  readonly hasMotion: boolean;
  readonly matchId: string;
  readonly players: readonly Player[];
  readonly isComputerTurn: boolean;
  /** The seat of a friend who plays by link. */
  readonly remote?: number;
  /** Whether the seats and the target can't be changed, as in the daily game. */
  readonly isFixed: boolean;
  /** As they stand in the name fields. */
  readonly names: readonly string[];
  /** For sentences: no two are the same, and a won game keeps those that it ended with. */
  readonly labels: readonly string[];
  readonly turns: readonly Turn[];
  readonly nextTarget: number;
  /** The match that Resume would bring back. */
  readonly resumable: Match | null;
}

export type View = (scene: Scene) => void;

export function composeScene(
  table: Table,
  moment: Moment,
  effects: Pick<Scene, "cue" | "hasMotion">,
): Scene {
  const { match, won } = table;
  const { game } = moment;
  return {
    ...moment,
    ...effects,
    matchId: match.id,
    players: match.players,
    isComputerTurn: !isOver(game) && table.isComputer(game.toPlay),
    remote: match.remote,
    isFixed: isFixed(match),
    names: displayNames(match.players),
    labels: playerLabels((won ?? match).players),
    turns: turnsOf(game),
    nextTarget: isFixed(match) ? game.target : table.nextTarget,
    resumable: isOver(game) ? null : table.aside,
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
