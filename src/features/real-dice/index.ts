// Real dice: people throw their own, and tap what came up. The buttons download when wanted.

import type { Throw } from "../../game";
import type { RealDice } from "../../match/real-dice";
import { LateModule } from "../../views/late-loading";
import type { Context } from "../context";

const buttons = new LateModule(() => import("./face-buttons"));

export function connectRealDice(
  context: Context,
  realDice: RealDice,
  playThrow: (faces: Throw) => void,
): void {
  function onFace(face: number): void {
    const { phase, mode, game } = context.scenes.current();
    if (phase !== "ready" || !mode.entersDice(game.toPlay)) return;
    const wholeThrow = realDice.enterFace(face);
    if (wholeThrow) playThrow(wholeThrow);
  }

  const handlers = { onFace, onUndo: () => realDice.undo() };
  context.scenes.subscribe(({ hasRealDice }) => {
    if (hasRealDice) void buttons.use(({ addFaceButtons }) => addFaceButtons(context, handlers));
  });
}
