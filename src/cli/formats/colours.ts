import { isatty } from "node:tty";
import { styleText } from "node:util";
import type { Severity } from "../../core/common/severity.ts";

type Style = "red" | "yellow" | "blue" | "green" | "bold" | "dim";

export const SEVERITY_STYLES: Record<Severity, Style> = { error: "red", warning: "yellow", hint: "blue" };

export const TONE_STYLES = { good: "green", warning: "yellow", error: "red" } satisfies Record<string, Style>;

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
export const hasColour = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : isatty(1) && TERM !== "dumb");

export const paint = (style: Style, text: string): string =>
  hasColour ? styleText(style, text, { validateStream: false }) : text;
