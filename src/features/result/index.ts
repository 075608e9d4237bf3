// What follows a win: the confetti, Play again, and the evening's wins.

import { byId, setContent } from "../../lib/dom";
import { focusRoll } from "../../views/focus";
import type { Scenes } from "../../views/scene";
import { linkRematch } from "../by-link";
import type { Context, EveningWins, Rematch } from "../context";
import { dailyRematch } from "../daily";
import { connectEvening } from "./evening";
import "./result.scss";

export function connectResult(context: Context): EveningWins {
  connectPlayAgain(context);
  connectConfetti(context.scenes);
  return connectEvening(context);
}

/** The game is whole without confetti, so a failed download is not worth a word. */
function connectConfetti(scenes: Scenes): void {
  scenes.subscribe(({ cue, hasMotion }) => {
    if (cue === "won" && hasMotion)
      import("./confetti").then(
        ({ celebrate }) => celebrate(scenes),
        () => {},
      );
  });
}

function connectPlayAgain(context: Context): void {
  const { table } = context;
  const classic: Rematch = {
    label: "Play again",
    start: () => table.startGame(table.game.starter + 1),
  };
  const rematch = (): Rematch => dailyRematch(context) ?? linkRematch(context) ?? classic;
  byId("rematch").addEventListener("click", () => {
    rematch().start();
    focusRoll();
  });
  context.scenes.subscribe(({ phase }) => {
    if (phase === "over") setContent(byId("rematch"), rematch().label);
  });
}
