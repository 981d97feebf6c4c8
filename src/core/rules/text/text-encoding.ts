import type { Rule } from "../rule.ts";

export const textEncoding: Rule<"text"> = {
  id: "text-encoding",
  needs: "text",
  severity: "error",
  summary: "The bytes are not UTF-8.",
  why: "JSON on the web is UTF-8 (RFC 8259), and clients try nothing else. Windows PowerShell's > writes UTF-16, and older editors write Windows-1252.",
  bad: { text: "{\0}\0", when: "The card was saved as UTF-16." },
  good: { card: {}, when: "The text is the card alone, as strict JSON in UTF-8." },
  check({ parsed }, report) {
    // UTF-16 that was read as UTF-8 has a NUL beside every letter.
    const isUtf16 = parsed.state === "broken" && /\0[^\0]\0/.test(parsed.json.slice(0, 16));
    if (parsed.state !== "not-utf-8" && !isUtf16) return;
    const likely = isUtf16 ? "looks like UTF-16" : "may be UTF-16 or Windows-1252";
    report({ message: `The text is not UTF-8 (it ${likely}), so clients cannot read it. Save it again as UTF-8.` });
  },
};
