// Real dice: people throw their own, and tap what came up. The buttons download when wanted.

import { LateModule } from "../../views/late-loading";
import type { Context } from "../context";
import type { FaceHandlers } from "./face-buttons";

const buttons = new LateModule(() => import("./face-buttons"));

export function connectRealDice(context: Context, handlers: FaceHandlers): void {
  context.scenes.subscribe(({ hasRealDice }) => {
    if (hasRealDice) void buttons.use(({ addFaceButtons }) => addFaceButtons(context, handlers));
  });
}
