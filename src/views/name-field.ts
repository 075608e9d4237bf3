import { clipName, MAX_NAME_LENGTH } from "../players";
import { byId } from "./dom";
import { showNotice } from "./notice";
import type { View } from "./scene";
import { listenToField } from "./text-field";

export function createNameField(
  player: number,
  rename: (player: number, name: string) => void,
): View {
  const field = byId<HTMLInputElement>(`name--${player}`);
  let name = field.defaultValue;

  function revert(): void {
    field.value = name;
  }

  function commit(): void {
    if (field.value !== name) rename(player, field.value);
    revert();
  }

  listenToField(field, { commit, revert });
  field.addEventListener("compositionend", () => refuseOverflow(field));
  field.addEventListener("input", (event) => {
    if (!(event as InputEvent).isComposing) refuseOverflow(field);
  });

  // Only a new name is written to the field, so that a move never wipes what is being typed.
  return ({ names }) => {
    if (names[player] === name) return;
    name = names[player];
    revert();
  };
}

function refuseOverflow(field: HTMLInputElement): void {
  const typed = field.value.trim();
  const clipped = clipName(typed);
  if (clipped === typed) return;
  field.value = clipped;
  showNotice(`A name holds up to ${MAX_NAME_LENGTH} characters.`);
}
