import { isOver, type Throw } from "../game";
import { bonusOf, configOf, rulesOf, type GameConfig } from "../house-rules";
import { Subscribers } from "../lib/subscribers";
import type { Match } from "../match/match";
import type { Mode } from "../match/modes";
import { displayNames, nameOf } from "../match/names";
import type { Cue, Moment } from "../match/pacing";
import type { Player } from "../match/players";
import { lastThrow, turnsOf, type Turn } from "../match/replay";
import type { Table } from "../match/table";

/** Everything that the page shows at one moment. */
export interface Scene extends Moment {
  readonly cue?: Cue;
  readonly hasMotion: boolean;
  readonly matchId: string;
  readonly mode: Mode;
  readonly players: readonly Player[];
  readonly isComputerTurn: boolean;
  /** The turn that has just ended in a hold or a 1, while the tray still shows it. */
  readonly endedTurn?: Turn;
  /** The player that the tray shows: whoever played `endedTurn`, or else the player to move. */
  readonly activePlayer: number;
  /** The names as the name fields show them. */
  readonly names: readonly string[];
  /** The names for sentences, no two alike. A won game keeps the names that it ended with. */
  readonly labels: readonly string[];
  readonly turns: readonly Turn[];
  /** The points of the throw that has just landed, if it counts for more than its faces. */
  readonly bonus: number | null;
  /** With two real dice, the first face, until the second is entered. */
  readonly enteredFaces: Throw;
  readonly hasRealDice: boolean;
  /** The rules and target of the next game. */
  readonly next: GameConfig;
  /** The match that Resume would bring back. */
  readonly resumable: Match | null;
  /** No game has been finished on this device. */
  readonly isFirstGame: boolean;
}

export type View = (scene: Scene) => void;

export function composeScene(
  table: Table,
  moment: Moment,
  extras: Pick<Scene, "cue" | "enteredFaces" | "hasMotion">,
): Scene {
  const { match, wonMatch, mode } = table;
  const { game, phase } = moment;
  const turns = turnsOf(game);
  const endedTurn = phase === "handover" && game.turnTotal === 0 ? turns.at(-1) : undefined;
  return {
    ...moment,
    ...extras,
    matchId: match.id,
    mode,
    players: match.players,
    isComputerTurn: !isOver(game) && mode.playedBy(game.toPlay) === "computer",
    names: displayNames(match.players),
    labels: match.players.map((_, player) => nameOf((wonMatch ?? match).players, player)),
    turns,
    endedTurn,
    activePlayer: endedTurn?.player ?? game.toPlay,
    bonus: game.turnTotal > 0 ? bonusOf(rulesOf(game), lastThrow(game)) : null,
    hasRealDice: match.hasRealDice ?? false,
    next: mode.isClassic ? table.nextGame.choices : configOf(game),
    resumable: isOver(game) ? null : table.resumable,
    isFirstGame: table.isFirstGame,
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

  /** The scene on show. It has no cue, since a cue is told only once. */
  current(): Scene {
    return this.latest;
  }

  /** Draws a view now, and at every change. */
  subscribe(view: View): void {
    this.views.add(view);
    view(this.latest);
  }
}
