// The line-up in Ways to play: a row for each person, where names are typed one after another.

import { PLAYERS } from "../../game";
import { button, byId, element, setAttributes } from "../../lib/dom";
import { isComposing } from "../../lib/fields";
import { playersFor } from "../../match/lineup";
import { displayNames, nameOf } from "../../match/names";
import { isHuman, type Person, type PlayerKind } from "../../match/players";
import { connectNameField, nameInput } from "../../views/name-field";
import { pigPicture } from "../../views/pig";

interface SeatHandlers {
  onRename(place: number, name: string): void;
  onKind(place: number, kind: PlayerKind): void;
  onRemove(place: number): void;
}

type DrawSeats = (people: readonly Person[]) => void;

/** The rows are redrawn in place, so that typing and the focus are never disturbed. */
export function createSeatList(handlers: SeatHandlers): DrawSeats {
  const list = byId("seats");
  const rows: DrawSeats[] = [];

  return (people) => {
    while (rows.length < people.length) rows.push(addRow(list, rows.length, handlers));
    while (list.children.length > people.length) list.lastElementChild?.remove();
    rows.length = people.length;
    for (const draw of rows) draw(people);
  };
}

/** Past the last name, the focus goes to the next thing to do. */
export function focusName(place: number): void {
  const next = document.querySelector<HTMLElement>(`#seat-name--${place}, #add-player:enabled`);
  (next ?? byId("sit-down")).focus();
}

function addRow(list: HTMLElement, place: number, handlers: SeatHandlers): DrawSeats {
  const number = place + 1;
  const picture = element("span");
  const field = nameInput({
    autocomplete: "off",
    enterkeyhint: "next",
    id: `seat-name--${place}`,
    "aria-label": `Name in seat ${number}`,
  });
  const select = element(
    "select",
    {
      id: `seat--${place}`,
      class: "form-select player-kind",
      "aria-label": `Who plays seat ${number}`,
    },
    ...kindOptions(),
  );
  const remove = button(() => handlers.onRemove(place), "✕");
  const showName = connectNameField(field, (name) => handlers.onRename(place, name));

  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !isComposing(event)) focusName(place + 1);
  });
  select.addEventListener("change", () => handlers.onKind(place, select.value as PlayerKind));
  list.append(element("li", {}, picture, field, select, remove));

  return (people) => {
    const { color, kind } = people[place];
    const players = playersFor(people);
    picture.replaceChildren(pigPicture(color, kind));
    showName(displayNames(players)[place]);
    select.value = kind;
    setAttributes(remove, {
      id: `remove-player--${place}`,
      "aria-label": `Remove ${nameOf(players, place)}`,
      // One of two people can leave, since the computer then takes their place.
      disabled: people.length === PLAYERS.least && !people.every(isHuman),
    });
  };
}

/** The choices of a card's list of who plays. */
function kindOptions(): Node[] {
  return [...byId("kind--0").children].map((option) => option.cloneNode(true));
}
