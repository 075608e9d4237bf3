import { charactersOf, MAX_NAME_LENGTH } from "../players";
import { byId, setAttributes } from "./dom";
import { showNotice } from "./notice";
import type { View } from "./scene";
import { listenToField } from "./fields";

const TOO_LONG = `A name can have up to ${MAX_NAME_LENGTH} characters.`;

export function createNameField(player: number, rename: (name: string) => void): View {
  const field = byId<HTMLInputElement>(`name--${player}`);
  const showName = connectNameField(field, rename);

  return ({ names, mode }) => {
    const isEditable = mode.allowsTableChanges || mode.playedBy(player) === "person";
    setAttributes(field, { readonly: !isEditable });
    showName(names[player]);
  };
}

/** Reports what is typed in a field, and gives the function that shows a name in it. */
export function connectNameField(
  field: HTMLInputElement,
  rename: (name: string) => void,
): (name: string) => void {
  let name = field.defaultValue;

  function revert(): void {
    field.value = name;
  }

  function commit(): boolean {
    if (field.value !== name) rename(field.value);
    revert();
    return true;
  }

  listenToField(field, { commit, revert });
  field.addEventListener("compositionend", () => refuseOverflow(field));
  field.addEventListener("input", (event) => {
    if (!(event as InputEvent).isComposing) refuseOverflow(field);
  });

  // Only a new name is written to the field, so that a move never wipes what is being typed.
  return (newName) => {
    if (newName === name) return;
    name = newName;
    revert();
  };
}

/** Takes back what was just typed or pasted, as far as it doesn't fit. */
function refuseOverflow(field: HTMLInputElement): void {
  const excess = charactersOf(field.value.trim()).length - MAX_NAME_LENGTH;
  if (excess <= 0) return;
  const caret = field.selectionEnd ?? field.value.length;
  const refused = charactersOf(field.value.slice(0, caret)).slice(-excess).join("");
  field.setRangeText("", caret - refused.length, caret, "end");
  showNotice(TOO_LONG, { isBrief: true });
}
