import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";

/** As GitHub renders it, but with raw HTML let through, so that a test can see it. */
export const rendered = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

/** The tags of the rendered text, in order. */
export const markupOf = (markdown) => rendered(markdown).match(/<[^>]*>/g);

const PIECES = [
  "|",
  "\\",
  "`",
  "```",
  "\n",
  "\r",
  "<b>",
  "[a](b)",
  "![a](b)",
  "*a*",
  "# ",
  "www.example.com",
  "~~",
  " ",
];
export const troublesomeText = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(""));
