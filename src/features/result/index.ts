// What follows a win: the confetti, the next steps, the final score and the evening's wins.

import type { Scenes } from "../../views/scene";
import type { Context, EveningWins } from "../context";
import { EveningView } from "./evening";
import { connectNextStep, connectPlayAgain } from "./next-step";
import "./result.scss";

export function connectResult(context: Context): EveningWins {
  connectPlayAgain(context);
  connectNextStep(context);
  connectConfetti(context.scenes);
  return new EveningView(context);
}

/** Fires the confetti at a win. It is only decoration, so a failed download is ignored. */
function connectConfetti(scenes: Scenes): void {
  scenes.subscribe(({ cue, hasMotion }) => {
    if (cue === "won" && hasMotion) {
      import("./confetti").then(
        ({ celebrate }) => celebrate(scenes),
        () => {},
      );
    }
  });
}
