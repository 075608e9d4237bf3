// Six faces in place of Roll, and Undo.

import { FACES } from "../../game";
import { t } from "../../i18n/dialogs";
import { buttonWith, byId, element, setAttributes, showIn } from "../../lib/dom";
import { once } from "../../lib/once";
import { listMovesByPeople } from "../../match/match";
import { smallDie } from "../../views/die";
import { listenToKeys } from "../../views/keys";
import type { View } from "../../views/scene";
import type { Context } from "../context";
import "./face-buttons.scss";

/** Two presses within this time are one bounce. Any slower, and the same face twice is two dice. */
const BOUNCE_MS = 80;

interface FaceHandlers {
  onFace(face: number): void;
  onUndo(): void;
}

export const addFaceButtons = once(({ scenes, data }: Context, handlers: FaceHandlers): void => {
  const keys = Object.fromEntries(FACES.map((face) => [face, () => handlers.onFace(face)]));
  listenToKeys(keys, () => data.settings.current().shortcuts);
  scenes.subscribe(createFaceButtons(handlers));
});

function createFaceButtons({ onFace, onUndo }: FaceHandlers): View {
  const faces = FACES.map((face) => createFaceButton(face, onFace));
  const attributes = { class: "faces", role: "group", "aria-label": t("what-came-up") };
  const group = element("div", attributes, ...faces);
  const undo = buttonWith({ id: "undo" }, onUndo, t("undo"));
  const roll = byId("roll");

  return (scene) => {
    const { hasRealDice, phase, enteredFaces } = scene;
    const canUndo = enteredFaces.length > 0 || listMovesByPeople(scene).length > 0;
    for (const part of [undo, group]) {
      showIn(roll.parentElement as Element, part, hasRealDice, "afterbegin");
    }
    roll.hidden = hasRealDice;
    setAttributes(byId("game"), { "data-real-dice": hasRealDice });
    // The result needs the room of the faces.
    group.hidden = phase === "over";
    for (const face of faces) setAttributes(face, { "aria-disabled": phase !== "ready" });
    setAttributes(undo, { "aria-disabled": !canUndo });
  };
}

function createFaceButton(face: number, onFace: (face: number) => void): HTMLElement {
  const attributes = { id: `face--${face}`, class: "btn", type: "button", "data-repeats": "" };
  const created = element("button", attributes, smallDie(face));
  let pressedAt = -Infinity;
  created.addEventListener("click", ({ detail, timeStamp }) => {
    const isBounce = detail > 1 && timeStamp - pressedAt < BOUNCE_MS;
    pressedAt = timeStamp;
    if (!isBounce) onFace(face);
  });
  return created;
}
