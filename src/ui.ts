// Connects the page to the rules: a press goes in, a new game comes out, and the views draw it.

import { hold, roll, type Choice, type Game, type Throw } from "./game";
import type { Timer } from "./lib/timer";
import { Pacer, type Cue } from "./match/pacing";
import { kindOf, type PlayerKind } from "./match/players";
import type { RealDice } from "./match/real-dice";
import type { Table } from "./match/table";
import { setTarget, updatePlayer } from "./match/table-setup";
import { createBoard } from "./views/board";
import { listenToButtons } from "./views/buttons";
import { isChoosing } from "./views/focus";
import { listenToKeys } from "./views/keys";
import { composeScene, type View } from "./views/scene";

interface UiParts {
  /** Holds the game on the board, with its players, and saves every change. */
  readonly table: Table;
  readonly throwDie: () => number;
  readonly realDice: RealDice;
  /** Returns the computer's choice, or null while it is still working that out. */
  readonly computer: (kind: PlayerKind, game: Game) => Choice | null;
  readonly timer: Timer;
  readonly allowsMotion: () => boolean;
  readonly allowsKeys: () => boolean;
  /** Whatever follows the game besides the board, such as the confetti. */
  readonly extraViews: readonly View[];
}

interface Press {
  readonly choice: Choice;
  /** Whether a finger made it, since a finger's double tap needs more guarding. */
  readonly isTouch?: boolean;
}

export class Ui {
  private readonly table: Table;
  private readonly pacer: Pacer;
  private readonly views: readonly View[];

  constructor(private readonly parts: UiParts) {
    this.table = parts.table;
    const board = createBoard({
      onRename: (player, name) => updatePlayer(this.table, player, { name }),
      onKind: (player, kind) => updatePlayer(this.table, player, { kind }),
      onTarget: (target) => setTarget(this.table, target),
    });
    this.views = [...board, ...parts.extraViews];
    this.pacer = new Pacer(this.table.game, {
      timer: parts.timer,
      allowsMotion: parts.allowsMotion,
      isComputer: (player) => this.table.mode.playedBy(player) === "computer",
      isFriend: (player) => this.table.mode.playedBy(player) === "friend",
      onComputerDue: () => this.playComputer(),
      onChange: (cue) => this.draw(cue),
    });
  }

  /** Wires up the buttons and the keys, and draws the new game. */
  start(): void {
    const onRoll = (isTouch = false): void => this.press({ choice: "roll", isTouch });
    const onHold = (): void => this.press({ choice: "hold" });
    const onNewGame = (): void => this.table.startGame();
    const onResume = (): void => this.table.resume();

    listenToButtons({ onRoll, onHold, onNewGame, onResume });
    listenToKeys({ r: onRoll, h: onHold, n: onNewGame }, this.parts.allowsKeys);
    this.table.subscribe((change) => {
      if (change !== "move") this.redraw();
    });
    this.redraw();
  }

  /** Shows the table again, after something other than a move has changed it. */
  redraw(): void {
    this.pacer.show(this.table.game);
  }

  /** Replays moves that were made elsewhere, such as a friend's turn from a link. */
  playBack(positions: readonly Game[]): void {
    this.pacer.playBack(positions);
  }

  /** Plays a throw of real dice, which have landed already. */
  playThrow(faces: Throw): void {
    this.table.recordMove(roll(this.table.game, ...faces));
    this.pacer.revealWithoutTumble(this.table.game);
  }

  /** Plays a press, unless the pacer ignores it, as it does the second half of a double tap. */
  private press(press: Press): void {
    if (!this.parts.realDice.allows(press.choice)) return;
    this.pacer.press(press.choice, () => this.play(press));
  }

  /** The computer waits while a dialog or a list is open, so that nothing happens unseen. */
  private playComputer(): void {
    const { game, players } = this.table.match;
    const choice = isChoosing() ? null : this.parts.computer(kindOf(players[game.toPlay]), game);
    if (choice) this.play({ choice });
    else this.redraw(); // The computer pauses, and is asked again.
  }

  /** Makes a move, for a person or the computer. The mode says where the faces come from. */
  private play({ choice, isTouch }: Press): void {
    const { game, mode } = this.table;
    const next =
      choice === "roll" ? roll(game, ...mode.throwFor(game, this.parts.throwDie)) : hold(game);
    this.table.recordMove(next);
    this.pacer.reveal(next, { isTouch });
  }

  /** The die, the bars, the tray and the buttons each draw their part of one scene. */
  private draw(cue?: Cue): void {
    const { enteredFaces } = this.parts.realDice;
    const extras = { cue, enteredFaces, hasMotion: this.parts.allowsMotion() };
    const scene = composeScene(this.table, this.pacer.moment(), extras);
    for (const view of this.views) view(scene);
  }
}
