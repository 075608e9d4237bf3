// The tray: whose turn it is, in their colour, and a few words on what has just happened.

import { colorOf } from "../players";
import { byId, isTypingOrChoosing, nameElement, setAttributes, setContent } from "./dom";
import type { Content } from "./dom";
import { createPig } from "./pig";
import type { Scene, View } from "./scene";
import { lastMoverOf } from "./status";

/** A longer name takes smaller letters. */
const SHORT_NAME = 12;

export function createTray(): View {
  const tray = byId("tray");
  const headline = byId("headline");
  const remark = byId("remark");
  const drawPig = createPig(byId("tray-pig"));

  return (scene) => {
    const { players, labels, phase, cue } = scene;
    const player = ownerOf(scene);
    const name = labels[player];
    setAttributes(tray, {
      class: `tray seat--${colorOf(players, player)}`,
      "data-won": phase === "over",
    });
    setAttributes(headline, { "data-long": name.length > SHORT_NAME });
    setContent(headline, nameElement(name), phase === "over" ? " wins!" : "’s turn");
    setContent(remark, ...remarkOn(scene));
    drawPig(scene, player);
    // Roll is disabled now. On the headline, one press too many does no harm. Focusing lays out
    // the page, so it waits for the frame that must do that anyway.
    if (cue === "won" && !isTypingOrChoosing()) requestAnimationFrame(() => headline.focus());
  };
}

/** Just after a hold or a 1, the tray still shows the player who made it. */
function ownerOf({ game, turns, phase }: Scene): number {
  return phase === "handover" ? (turns.at(-1)?.player ?? game.toPlay) : game.toPlay;
}

function remarkOn(scene: Scene): Content[] {
  const { game, turns, labels, mode } = scene;
  const isWatching = mode.playedBy(game.toPlay) !== "person";
  const turn = turns.at(-1);
  if (!turn) return [isWatching ? "Here goes…" : "Roll to begin."];

  const mover = nameElement(lastMoverOf(scene, turn));
  if (turn.outcome === "bust") return ["Oink! ", mover, " rolled a 1."];
  if (turn.outcome === "held" && !turn.points) return [mover, " passed."];
  if (turn.outcome === "held") return ["Safe! Over to ", nameElement(labels[game.toPlay]), "."];
  return [`Rolled a ${turn.faces.at(-1)}.`, isWatching ? " Hmm…" : " Roll again, or hold?"];
}
