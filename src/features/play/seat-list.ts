// The table in the Play… dialog: a row for each seat.

import { PLAYERS } from "../../game";
import { kindOptions, pigPicture } from "../../kit/pictures";
import { playersFor } from "../../lineup";
import { nameOf } from "../../players";
import type { Person, PlayerKind } from "../../seats";
import { button, byId, element, nameElement, setAttributes } from "../../views/dom";

export interface SeatHandlers {
  onKind(player: number, kind: PlayerKind): void;
  onRemove(player: number): void;
}

export function drawSeats(seats: readonly Person[], { onKind, onRemove }: SeatHandlers): void {
  const names = seats.map((_, player) => nameOf(playersFor(seats), player));

  function rowOf({ kind, color }: Person, player: number): HTMLElement {
    const select = element("select", { id: `seat--${player}`, class: "field" });
    select.append(...kindOptions());
    select.value = kind;
    select.setAttribute("aria-label", `Who plays seat ${player + 1}`);
    select.addEventListener("change", () => onKind(player, select.value as PlayerKind));

    const remove = button(() => onRemove(player), "✕");
    setAttributes(remove, {
      id: `remove-player--${player}`,
      "aria-label": `Remove ${names[player]}`,
      disabled: seats.length === PLAYERS.least,
    });
    return element("li", {}, pigPicture(color, kind), nameElement(names[player]), select, remove);
  }

  byId("seats").replaceChildren(...seats.map(rowOf));
  setAttributes(byId("add-player"), { disabled: seats.length === PLAYERS.most });
  for (const id of ["estimate-note", "sit-down"]) byId(id).hidden = seats.length === PLAYERS.least;
}
