/** Commits on Enter or on leaving the field. Escape calls off the edit. `commit` may refuse it. */
export function listenToField(
  field: HTMLInputElement,
  { commit, revert }: { commit: () => boolean; revert: () => void },
): void {
  field.addEventListener("focus", () => field.select());
  field.addEventListener("change", commit);
  field.addEventListener("keydown", (event) => {
    if (isComposing(event) || !["Enter", "Escape"].includes(event.key)) return;
    if (event.key === "Escape") revert();
    else if (!field.readOnly && !commit()) return;
    // Leaving puts a phone's keyboard away and gives the letter keys back to the game.
    field.blur();
  });
}

/** An input method's own Enter picks a character. Safari marks it by key code alone. */
function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
