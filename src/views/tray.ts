// The tray: whose turn it is, in their colour. A hold or a 1 stays there until the handover ends.

import { t } from "../i18n/board";
import { byId, element, nameElement, setAttributes, setContent, type Content } from "../lib/dom";
import { colorOf } from "../match/players";
import { lastThrow } from "../match/replay";
import { isTypingOrChoosing } from "./focus";
import { createPig } from "./pig";
import type { Scene, View } from "./scene";

/** A longer name takes smaller letters. */
const SHORT_NAME = 10;

export function createTray(): View {
  const [tray, headline, remark] = ["tray", "headline", "remark"].map((id) => byId(id));
  const drawPig = createPig(byId("tray-pig"));
  const drawNext = createNextPlayer();

  return (scene) => {
    const { players, labels, activePlayer, endedTurn, phase, cue } = scene;
    setAttributes(tray, {
      class: `tray seat--${colorOf(players, activePlayer)}`,
      "data-won": phase === "over",
      "data-ended": endedTurn?.outcome ?? null,
      "data-bonus": scene.bonus !== null,
    });
    setAttributes(headline, { "data-long": labels[activePlayer].length > SHORT_NAME });
    setContent(headline, element("span", {}, ...composeHeadline(scene)));
    setContent(remark, composeRemark(scene));
    drawPig(scene, activePlayer);
    drawNext(scene);
    // Roll is now disabled, and on the headline one press too many does no harm. Focusing forces a
    // layout, so it waits for the next frame.
    if (cue === "won" && !isTypingOrChoosing()) requestAnimationFrame(() => headline.focus());
  };
}

function createNextPlayer(): View {
  const [next, name] = ["next", "next-name"].map((id) => byId(id));
  const drawPig = createPig(byId("next-pig"));

  return (scene) => {
    const { game, players, labels, endedTurn } = scene;
    setAttributes(next, { hidden: !endedTurn });
    if (!endedTurn) return;
    setAttributes(next, { class: `next seat--${colorOf(players, game.toPlay)}` });
    setContent(name, ...t.parts("name-is-next", { name: nameElement(labels[game.toPlay]) }));
    drawPig(scene, game.toPlay);
  };
}

function composeHeadline({ labels, activePlayer, endedTurn, phase, mode }: Scene): Content[] {
  const name = nameElement(labels[activePlayer]);
  if (phase === "over") return t.parts("name-wins", { name });
  if (!endedTurn) {
    return activePlayer === mode.ownSeat ? [t("your-turn")] : t.parts("name-turn", { name });
  }
  return endedTurn.outcome === "held"
    ? t.parts("name-holds", { name })
    : t.parts("oh-no-name", { name });
}

/** The line under the die. It teaches the classic rule until a first game is finished. */
function composeRemark({ game, mode, bonus, enteredFaces, isFirstGame }: Scene): string {
  const teaches = isFirstGame && !game.houseRules;
  if (enteredFaces.length > 0) return t("now-the-second-die");
  if (bonus) return t("bonus", { face: lastThrow(game)[0], points: bonus });
  if (mode.playedBy(game.toPlay) !== "person") return t("please-wait");
  if (game.turnTotal > 0) return teaches ? t("remark-teach-hold") : t("remark-choose");
  if (mode.entersDice(game.toPlay)) return t("remark-real-dice");
  return teaches ? t("remark-teach-roll") : t("remark-press-roll");
}
