// Ways to play: the button that leads to everything beyond the classic game.

import { byId } from "../../lib/dom";
import { once } from "../../lib/once";
import { onDialogButton } from "../../views/dialog";
import { LateModule } from "../../views/late-loading";
import { downloadLinkMenuEntry } from "../by-link";
import type { Context, EveningWins } from "../context";
import { downloadDailyMenuEntry } from "../daily";
import { connectSuggestion } from "./suggestion";

export function connectWaysToPlay(context: Context, wins: EveningWins): void {
  const waysToPlay = new LateModule(() => download(context, wins));
  connectSuggestion(context);
  onDialogButton(byId("play"), () => waysToPlay.open((dialog) => dialog().open()));
}

/** Downloads the dialog together with its entries, so that nothing moves under the finger. */
async function download(context: Context, wins: EveningWins): Promise<() => { open(): void }> {
  const [{ WaysToPlay }, byLink, daily] = await Promise.all([
    import("./ways-to-play"),
    downloadLinkMenuEntry(),
    downloadDailyMenuEntry(),
  ]);
  return once(() => {
    const entries = {
      today: daily.createMenuEntry(context),
      friend: byLink.createMenuEntry(context),
    };
    return new WaysToPlay(context, wins, entries);
  });
}
