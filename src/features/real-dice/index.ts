// Real dice: people throw their own, and tap what came up. The buttons are downloaded when a game first has them.

import { LateModule } from "../../views/late-loading";
import type { Context } from "../context";

const buttons = new LateModule(() => import("./face-buttons"));

export function connectRealDice(context: Context, enterFace: (face: number) => void): void {
  context.scenes.subscribe(({ hasRealDice }) => {
    if (hasRealDice) void buttons.use(({ addFaceButtons }) => addFaceButtons(context, enterFace));
  });
}
