/** A part of a text, by offsets. The end is just past the last character. */
export interface Span {
  start: number;
  end: number;
}

export interface TextEdit extends Span {
  text: string;
}
