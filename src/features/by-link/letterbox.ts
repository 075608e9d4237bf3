// The foot of the tray in a game by link: the big Send button, or a line for a newcomer.

import { hasStarted } from "../../game";
import { addStyles } from "../../kit/styles";
import { createTag } from "../../kit/tag";
import { button, byId, element, setAttributes, setContent } from "../../views/dom";
import type { Scene } from "../../views/scene";
import styles from "./letterbox.scss?inline";

export interface Letter {
  /** For a newcomer to the game, and otherwise empty. */
  readonly introduction: string;
  readonly isSent: boolean;
}

export function createLetterbox(onSend: () => void): (scene: Scene, letter: Letter) => void {
  const drawTag = createTag();
  const sendButton = button(onSend);
  const line = element("p", { class: "introduction" });
  setAttributes(sendButton, { id: "send-turn", class: "btn btn-light" });
  byId("tray-foot").append(sendButton, line);
  addStyles(styles);

  return (scene, { introduction, isSent }) => {
    const label = labelFor(scene);
    drawTag(scene.remote === undefined ? "" : "By link");
    setContent(sendButton, isSent ? "Send it again" : label);
    setContent(line, introduction);
    setAttributes(sendButton, { hidden: !label });
    setAttributes(byId("tray"), {
      "data-letterbox": scene.phase === "waiting" || introduction !== "",
    });
  };
}

function labelFor({ phase, game, remote }: Scene): string {
  if (phase === "waiting") return hasStarted(game) ? "Send your turn" : "Send the rematch";
  return phase === "over" && remote !== undefined && game.winner !== remote
    ? "Send the result"
    : "";
}
