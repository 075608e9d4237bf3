// The foot of the tray in a game by link: the big Send button, or a line for a newcomer.

import { hasStarted } from "../../game";
import { addStyles } from "../../kit/styles";
import { button, element, setAttributes, setContent } from "../../views/dom";
import { showIf } from "../../views/places";
import type { Scene } from "../../views/scene";
import styles from "./send-button.scss?inline";

export interface SendState {
  /** For a newcomer to the game, and otherwise empty. */
  readonly introduction: string;
  readonly isSent: boolean;
}

export function createSendButton(onSend: () => void): (scene: Scene, state: SendState) => void {
  const sendButton = button(onSend);
  const line = element("p", { class: "introduction" });
  setAttributes(sendButton, { id: "send-turn", class: "btn btn-light" });
  addStyles(styles);

  return (scene, { introduction, isSent }) => {
    const label = labelFor(scene);
    setContent(sendButton, isSent ? "Send it again" : label);
    setContent(line, introduction);
    showIf(label !== "", scene.phase === "over" ? "resultButtons" : "trayMessage", sendButton, 9);
    showIf(introduction !== "", "trayMessage", line);
  };
}

function labelFor({ phase, game, mode }: Scene): string {
  if (phase === "waiting") return hasStarted(game) ? "Send your turn" : "Send the new game";
  const hasFriendLost = game.scores.some(
    (_, seat) => seat !== game.winner && mode.playedBy(seat) === "friend",
  );
  return phase === "over" && hasFriendLost ? "Send the result" : "";
}
