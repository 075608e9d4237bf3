// Resumes or discards the unfinished games that Games lists.

import type { App } from "../../kit/app";
import type { Match } from "../../record";
import { drawUnfinished } from "./unfinished-list";

interface Frame {
  close(): void;
  offerUndo(undo: () => void): void;
}

/** Gives the function that lists them as they are now. */
export function connectUnfinished({ table, savedGames }: App, frame: Frame): () => void {
  function draw(): void {
    drawUnfinished(savedGames.list(), { onResume, onDiscard });
  }

  function onResume(match: Match): void {
    frame.close();
    table.resume(match);
  }

  function onDiscard(listed: Match): void {
    const match = savedGames.latest(listed) ?? listed;
    savedGames.discard(match.id);
    if (match.id === table.match.id) table.begin(table.nextGame());
    // As when another tab discards it: Resume may be offering this game.
    table.followOtherTabs();
    draw();
    frame.offerUndo(() => {
      // Another tab may have played on in it since.
      if (!savedGames.latest(match)) savedGames.save(match);
      draw();
    });
  }

  return draw;
}
