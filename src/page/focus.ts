let isUsingPointer = false;

for (const type of ["pointerdown", "keydown"]) {
  const note = (event: Event): void => {
    // Escape closes a dialog or a list that the pointer opened, and says nothing of what comes next.
    if ((event as KeyboardEvent).key !== "Escape") isUsingPointer = type === "pointerdown";
  };
  addEventListener(type, note, { capture: true });
}

/** After a click on a control the keys should steer; someone on the keyboard keeps their place. */
export function focusGameAfterPointer(): void {
  if (isUsingPointer) document.querySelector("snake-game")?.focus({ preventScroll: true });
}
