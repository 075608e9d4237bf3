// The one door to everything beyond the classic game.

import { byId } from "../../lib/dom";
import { onDialogButton } from "../../views/dialog";
import { LateModule } from "../../views/late-loading";
import { downloadLinkMenuEntry } from "../by-link";
import type { Context, EveningWins } from "../context";
import { downloadDailyMenuEntry } from "../daily";
import { connectSuggestion } from "./suggestion";

const waysToPlay = new LateModule(download);

export function connectWaysToPlay(context: Context, wins: EveningWins): void {
  connectSuggestion(context);
  let open: (() => void) | undefined;
  onDialogButton(byId("play"), () =>
    waysToPlay.open((create) => (open ??= create(context, wins))()),
  );
}

/** The dialog comes with all its entries, so that nothing moves under the finger. */
async function download(): Promise<(context: Context, wins: EveningWins) => () => void> {
  const [{ createWaysToPlay }, byLink, daily] = await Promise.all([
    import("./ways-to-play"),
    downloadLinkMenuEntry(),
    downloadDailyMenuEntry(),
  ]);
  return (context, wins) =>
    createWaysToPlay(context, wins, {
      today: daily.createMenuEntry(context),
      friend: byLink.createMenuEntry(context),
    });
}
