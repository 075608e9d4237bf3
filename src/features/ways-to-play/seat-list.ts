// The seats in Ways to play: a row for each player of the next game.

import { PLAYERS } from "../../game";
import { t } from "../../i18n/dialogs";
import { buttonWith, byId, element, setAttributes } from "../../lib/dom";
import { onEnter } from "../../lib/fields";
import { displayNames, nameOf } from "../../match/names";
import { isHuman, type PlayerKind, type TableSeat } from "../../match/players";
import { toPlayers } from "../../match/seating";
import { connectNameField, nameInput } from "../../views/name-field";
import { pigPicture } from "../../views/pig";

interface SeatHandlers {
  onRename(place: number, name: string): void;
  onKind(place: number, kind: PlayerKind): void;
  onRemove(place: number): void;
}

type DrawSeats = (seats: readonly TableSeat[]) => void;

/** The rows are redrawn in place, so that typing and the focus are never disturbed. */
export function createSeatList(handlers: SeatHandlers): DrawSeats {
  const list = byId("seats");
  const rows: DrawSeats[] = [];

  return (seats) => {
    while (rows.length < seats.length) rows.push(addRow(list, rows.length, handlers));
    while (list.children.length > seats.length) list.lastElementChild?.remove();
    rows.length = seats.length;
    for (const draw of rows) draw(seats);
  };
}

/** Focuses a seat's name or, past the last seat, the next button. */
export function focusName(place: number): void {
  const next = document.querySelector<HTMLElement>(`#seat-name--${place}, #add-player:enabled`);
  (next ?? byId("sit-down")).focus();
}

function addRow(list: HTMLElement, place: number, handlers: SeatHandlers): DrawSeats {
  const picture = element("span");
  const field = createNameInput(place);
  const showName = connectNameField(field, (name) => handlers.onRename(place, name));
  const select = createKindSelect(place, (kind) => handlers.onKind(place, kind));
  const remove = buttonWith({ id: `remove-player--${place}` }, () => handlers.onRemove(place), "✕");
  list.append(element("li", {}, picture, field, select, remove));

  return (seats) => {
    const { color, kind } = seats[place];
    const players = toPlayers(seats);
    picture.replaceChildren(pigPicture(color, kind));
    showName(displayNames(players)[place]);
    select.value = kind;
    setAttributes(remove, {
      "aria-label": t("remove-name", { name: nameOf(players, place) }),
      // One of two people can leave, since the computer then takes their place.
      disabled: seats.length === PLAYERS.least && !seats.every(isHuman),
    });
  };
}

function createNameInput(place: number): HTMLInputElement {
  const field = nameInput({
    id: `seat-name--${place}`,
    autocomplete: "off",
    enterkeyhint: "next",
    "aria-label": t("seat-name-field", { number: place + 1 }),
  });
  onEnter(field, () => focusName(place + 1));
  return field;
}

/** A copy of the select on a player's card. */
function createKindSelect(place: number, onKind: (kind: PlayerKind) => void): HTMLSelectElement {
  const label = t("seat-kind-field", { number: place + 1 });
  const attributes = {
    id: `seat--${place}`,
    class: "form-select player-kind",
    "aria-label": label,
  };
  const options = [...byId("kind--0").children].map((option) => option.cloneNode(true));
  const select = element("select", attributes, ...options);
  select.addEventListener("change", () => onKind(select.value as PlayerKind));
  return select;
}
