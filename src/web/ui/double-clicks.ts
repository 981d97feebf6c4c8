/**
 * Makes a double click on any button count once. The first click changes what is under the pointer, so the second
 * would land on Cancel, on the next finding's Fix or in a dialog.
 */
export function ignoreDoubleClicksOnButtons(): void {
  let beganOnButton = false;
  function filter(event: MouseEvent): void {
    if (event.detail <= 1) beganOnButton = (event.target as Element).closest("button") !== null;
    else if (beganOnButton) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  for (const type of ["mousedown", "click"] as const) addEventListener(type, filter, { capture: true });
}
