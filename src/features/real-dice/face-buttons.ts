// Six faces in place of Roll, and Undo.

import { FACES } from "../../game";
import { t } from "../../i18n/dialogs";
import { button, byId, element, setAttributes, showIn } from "../../lib/dom";
import { listMovesByPeople } from "../../match/match";
import { smallDie } from "../../views/die";
import { listenToKeys } from "../../views/keys";
import type { Context } from "../context";
import "./face-buttons.scss";

/** Nobody means two presses so close together. Any slower, and the same face twice is two dice. */
const BOUNCE_MS = 80;

let isAdded = false;

export function addFaceButtons(
  { table, scenes, data }: Context,
  enterFace: (face: number) => void,
): void {
  if (isAdded) return;
  isAdded = true;
  const faces = FACES.map((face) => faceButton(face, enterFace));
  const group = element(
    "div",
    { class: "faces", role: "group", "aria-label": t("what-came-up") },
    ...faces,
  );
  const undo = button(() => table.takeBack(), t("undo"));
  const moves = byId("roll").parentElement as HTMLElement;
  undo.id = "undo";

  listenToKeys(
    Object.fromEntries(FACES.map((face) => [face, () => enterFace(face)])),
    () => data.settings.current().shortcuts,
  );
  scenes.subscribe((scene) => {
    const { hasRealDice, phase } = scene;
    for (const part of [undo, group]) showIn(moves, part, hasRealDice, "afterbegin");
    byId("roll").hidden = hasRealDice;
    // The result needs their room.
    group.hidden = phase === "over";
    for (const face of faces) setAttributes(face, { "aria-disabled": phase !== "ready" });
    setAttributes(undo, {
      "aria-disabled": scene.enteredFaces.length + listMovesByPeople(scene).length === 0,
    });
  });
}

function faceButton(face: number, enterFace: (face: number) => void): HTMLElement {
  const created = element(
    "button",
    { id: `face--${face}`, class: "btn", type: "button", "data-repeats": "" },
    smallDie(face),
  );
  let pressedAt = -Infinity;
  created.addEventListener("click", ({ detail, timeStamp }) => {
    const isBounce = detail > 1 && timeStamp - pressedAt < BOUNCE_MS;
    pressedAt = timeStamp;
    if (!isBounce) enterFace(face);
  });
  return created;
}
