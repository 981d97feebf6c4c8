// Says what a pasted text is. A paste event cannot wait for a worker, so this reads keys only, and needs no field table.
import { MAX_CARD_BYTES } from "../../core/common/limits.ts";
import { fold } from "../../core/spec/spelling.ts";

/** A `card` may be faulty, stand in other text, or be a listing of many. */
export type PastedKind = "card" | "link" | "address" | "fragment";

const LINK = /^[^\s"#]*#(\S*&)?v=\d\S*$/;
const HOST = /(localhost|\d+(\.\d+){3}|\[[\da-f:]+\]|([\w-]+\.)+[a-z]{2,})(:\d+)?|[a-z][\w-]*:\d{2,5}/;
const ADDRESS = new RegExp(`^(https?://\\S+|(${HOST.source})([/?]\\S*)?)$`, "i");
const LONGEST_ADDRESS = 2000;

export function kindOfPasted(pasted: string): PastedKind {
  const text = pasted.slice(0, MAX_CARD_BYTES).trim();
  if (holdsCard(text)) return "card";
  if (LINK.test(text)) return "link";
  return text.length < LONGEST_ADDRESS && ADDRESS.test(text) ? "address" : "fragment";
}

/** A key in any quotes, or a bare key where a member can start. */
const KEY = /["'“„]([\w-]{3,30})\\*["'”“]\s*[:=]|\b(?<=(?:^|[{(,])[ \t]*)(\w{3,30})[ \t]*[:=]/;
/** A string value is skipped, as its words may look like keys. A string with braces may hold a card. */
const PROSE = /[ \t]*(?:"[^"\n{}]*"|'[^'\n{}]*')/;
/** Only braces and keys are read, since any other syntax may be broken. */
const TOKEN = new RegExp(`[{}]|(?:${KEY.source})(?:${PROSE.source})?`, "gm");
/** These fields may hold anything, even a card. */
const FREE_FORM_KEYS = ["params", "examples"];
/** A card shows its keys long before this many objects have begun. */
const MOST_OBJECTS = 20_000;

function holdsCard(text: string): boolean {
  // The keys outside all braces, as in YAML or a constructor's call, and then those of each open object.
  const open = [new Set<string>()];
  const objects = [...open];
  let lastKey = "";
  let freeFormDepth = Infinity;
  // Members of an object are a fragment, unless a closing brace shows that only the opening one was left behind.
  let isMembers = /^[\s,\]}]*["']/.test(text);
  for (const [token, quoted, bare] of text.matchAll(TOKEN)) {
    if (objects.length + open.length > MOST_OBJECTS) break;
    if (token === "{") {
      if (FREE_FORM_KEYS.includes(lastKey)) freeFormDepth = Math.min(freeFormDepth, open.length);
      if (open.push(new Set()) <= freeFormDepth) objects.push(open.at(-1)!);
    } else if (token !== "}") open.at(-1)!.add((lastKey = fold(quoted ?? bare!)));
    else if (open.length === 1) isMembers &&= !open[0]!.has("name");
    // A brace too many must not split a card, so the object that starts the text stays open.
    else if (open.length > 2 || !text.startsWith("{")) open.pop();
    if (open.length <= freeFormDepth) freeFormDepth = Infinity;
    if (token === "}") lastKey = "";
  }
  return objects.slice(isMembers ? 1 : 0).some(areCardKeys);
}

const CARD_KEYS = ["skills", "capabilities", "supportedinterfaces", "preferredtransport", "protocolversion"];
/** Keys of a skill, an interface, a provider and a scheme, some of which also have a key of a card. */
const PART_KEYS = ["tags", "examples", "inputmodes", "protocolbinding", "transport", "organization", "scheme"];

function areCardKeys(keys: Set<string>): boolean {
  const count = (...names: string[]): number => names.filter((name) => keys.has(name)).length;
  if (count("name", "skills") === 2 || count("name", ...CARD_KEYS) > 2) return true;
  if (count(...PART_KEYS) > 0) return false;
  return count("name", ...CARD_KEYS) === 2 || count("name", "description", "version", "url") === 4;
}
