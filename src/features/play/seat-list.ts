// The table in the Play… dialog: a row for each seat.

import { PLAYERS } from "../../game";
import { pigPicture } from "../../kit/pictures";
import { playerIn } from "../../lineup";
import { playerLabels } from "../../players";
import type { PlayerKind, Seat } from "../../seats";
import { button, byId, element, nameTag, setAttributes } from "../../views/dom";

export interface SeatHandlers {
  onKind(player: number, kind: PlayerKind): void;
  onRemove(player: number): void;
}

export function drawSeats(seats: readonly Seat[], { onKind, onRemove }: SeatHandlers): void {
  const names = playerLabels(seats.map(playerIn));

  function rowOf({ kind }: Seat, player: number): HTMLElement {
    const select = element("select", { id: `seat--${player}`, class: "field" });
    select.append(...[...byId("kind--0").children].map((option) => option.cloneNode(true)));
    select.value = kind;
    select.setAttribute("aria-label", `Who plays seat ${player + 1}`);
    select.addEventListener("change", () => onKind(player, select.value as PlayerKind));

    const remove = button(() => onRemove(player), "✕");
    setAttributes(remove, {
      id: `remove-player--${player}`,
      "aria-label": `Remove ${names[player]}`,
      disabled: seats.length === PLAYERS.least,
    });
    return element("li", {}, pigPicture(player, kind), nameTag(names[player]), select, remove);
  }

  byId("seats").replaceChildren(...seats.map(rowOf));
  setAttributes(byId("add-player"), { disabled: seats.length === PLAYERS.most });
  for (const id of ["estimate-note", "sit-down"]) byId(id).hidden = seats.length === PLAYERS.least;
}
