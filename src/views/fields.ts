/** Commits on Enter or on leaving the field. Escape calls off the edit. `commit` may refuse it. */
export function listenToField(
  field: HTMLInputElement,
  { commit, revert }: { commit: () => boolean; revert: () => void },
): void {
  field.addEventListener("focus", () => field.select());
  field.addEventListener("change", commit);
  field.addEventListener("keydown", (event) => {
    if (isComposing(event) || !["Enter", "Escape"].includes(event.key)) return;
    // Otherwise Enter would go on to press whatever gets the focus next.
    if (event.key === "Enter") event.preventDefault();
    if (event.key === "Escape") revert();
    else if (!field.readOnly && !commit()) return;
    // Leaving puts a phone's keyboard away and gives the letter keys back to the game.
    field.blur();
  });
}

/** An input method's own Enter picks a character. Safari marks it by key code alone. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** Leaving a list lets the game go on. Someone using the arrow keys isn't done until Enter or Tab. */
export function listenToSelect(select: HTMLSelectElement, onChoice: (value: string) => void): void {
  let isPointing = false;
  select.addEventListener("pointerdown", () => (isPointing = true));
  select.addEventListener("blur", () => (isPointing = false));
  select.addEventListener("keydown", (event) => {
    const { key } = event;
    if (key.startsWith("Arrow")) isPointing = false;
    if (key === "Enter") event.preventDefault();
    if (key === "Enter" || (isPointing && /^\p{L}$/u.test(key))) select.blur();
  });
  select.addEventListener("change", () => {
    onChoice(select.value);
    if (isPointing) select.blur();
  });
}
