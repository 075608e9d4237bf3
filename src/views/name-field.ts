import { t } from "../i18n/board";
import { byId, element, setAttributes } from "../lib/dom";
import { listenToField } from "../lib/fields";
import { numberNamesakes, splitCharacters } from "../lib/text";
import { MAX_NAME_LENGTH, tidyName } from "../match/names";
import { showNotice } from "./notice";
import type { View } from "./scene";

export function createNameField(player: number, rename: (name: string) => void): View {
  const field = byId<HTMLInputElement>(`name--${player}`);
  const showName = connectNameField(field, rename);
  setAttributes(field, { "aria-label": t("name-field", { number: player + 1 }) });

  return ({ names, mode }) => {
    const isEditable = mode.isClassic || mode.playedBy(player) === "person";
    setAttributes(field, { readonly: !isEditable });
    showName(names[player]);
    // The box under the field is as wide as the name, and any number that tells namesakes apart.
    setAttributes(field.parentElement as HTMLElement, {
      "data-name": names[player],
      "data-namesake": numberNamesakes(names)[player].slice(names[player].length),
    });
  };
}

/** Creates a name field like those on the players' cards. */
export function nameInput(attributes: Record<string, string>): HTMLInputElement {
  const typing = { dir: "auto", maxlength: "512", autocapitalize: "words", spellcheck: "false" };
  return element("input", { class: "form-control", type: "text", ...typing, ...attributes });
}

/** Reports what is typed in a field, and returns the function that shows a name in it. */
export function connectNameField(
  field: HTMLInputElement,
  rename: (name: string) => void,
): (name: string) => void {
  let name = field.defaultValue;

  function revert(): void {
    field.value = name;
  }

  function commit(): boolean {
    if (field.value !== name) rename(tidyName(field.value));
    revert();
    return true;
  }

  listenToField(field, { commit, revert });
  limitLength(field);

  // Only a new name is written to the field, so that a move never wipes what is being typed.
  return (newName) => {
    if (newName === name) return;
    name = newName;
    revert();
  };
}

/** Limits a name's length, but not while an input method is composing a character. */
function limitLength(field: HTMLInputElement): void {
  let isComposing = false;
  field.addEventListener("compositionstart", () => (isComposing = true));
  field.addEventListener("compositionend", () => {
    isComposing = false;
    refuseOverflow(field);
  });
  field.addEventListener("input", () => {
    if (!isComposing) refuseOverflow(field);
  });
}

/** Removes as much of what was just typed or pasted as doesn't fit. */
function refuseOverflow(field: HTMLInputElement): void {
  const excess = splitCharacters(field.value.trim()).length - MAX_NAME_LENGTH;
  if (excess <= 0) return;
  const caret = field.selectionEnd ?? field.value.length;
  const refused = splitCharacters(field.value.slice(0, caret)).slice(-excess).join("");
  field.setRangeText("", caret - refused.length, caret, "end");
  showNotice(t("name-too-long", { limit: MAX_NAME_LENGTH }), { isBrief: true });
}
