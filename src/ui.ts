// Connects the page to the rules: a press goes in, a new game comes out, and the views draw it.

import { hold, newGame, roll, type Choice, type Game } from "./game";
import { createPacer, type Cue, type Timer } from "./pacing";
import type { Kind } from "./seats";
import type { Table } from "./table";
import { createBoard } from "./views/board";
import { listenToButtons } from "./views/buttons";
import { listenToKeys } from "./views/keys";
import { composeScene, type View } from "./views/scene";

export interface UiParts {
  readonly table: Table;
  readonly throwDie: () => number;
  /** The computer's choice, or null while it has none. */
  readonly computer: (kind: Kind, game: Game) => Choice | null;
  readonly timer: Timer;
  readonly allowsMotion: () => boolean;
  readonly allowsKeys: () => boolean;
  /** Whatever follows the game besides the board, such as the confetti. */
  readonly extraViews: readonly View[];
}

export interface Ui {
  /** Shows the table again, after something other than a move has changed it. */
  refresh(): void;
}

export function startUi(parts: UiParts): Ui {
  const { table, throwDie, computer, timer, allowsMotion, allowsKeys, extraViews } = parts;
  const pacer = createPacer(table.game, {
    timer,
    allowsMotion,
    isComputer: (player) => table.kindOf(player) !== "human",
    onComputerDue: playComputer,
    onChange: draw,
  });
  const views = [...createBoard({ rename, seat, setTarget }), ...extraViews];

  /** A press is a move only when the pacing admits it: not in mid-tumble, say. */
  function press(choice: Choice): void {
    if (pacer.admit(choice)) play(choice);
  }

  function playComputer(): void {
    const choice = computer(table.kindOf(table.game.toPlay), table.game);
    if (choice) play(choice);
  }

  /** The die is thrown here alone, after the choice, and the same way for everyone. */
  function play(choice: Choice): void {
    const next = choice === "roll" ? roll(table.game, throwDie()) : hold(table.game);
    table.advance(next);
    pacer.reveal(next);
  }

  function startNewGame(): void {
    table.begin(newGame(table.nextTarget));
    refresh();
  }

  function resume(): void {
    table.resume();
    refresh();
  }

  function setTarget(target: number): void {
    table.setTarget(target);
    refresh();
  }

  function rename(player: number, name: string): void {
    table.rename(player, name);
    refresh();
  }

  function seat(player: number, kind: Kind): void {
    table.seat(player, kind);
    refresh();
  }

  function refresh(): void {
    pacer.show(table.game);
  }

  function draw(cue?: Cue): void {
    const scene = composeScene(table, pacer.moment(), cue);
    for (const view of views) view(scene);
  }

  const commands = {
    roll: () => press("roll"),
    hold: () => press("hold"),
    newGame: startNewGame,
    resume,
  };
  listenToButtons(commands);
  listenToKeys(commands, allowsKeys);
  refresh();
  return { refresh };
}
