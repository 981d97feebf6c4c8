/** Monaco gives a touch screen no selection handles and no paste menu, and fights its keyboard. */
export const IS_TOUCH = matchMedia("(pointer: coarse)").matches;
