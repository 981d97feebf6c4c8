import { membersOf } from "../../agent/http.ts";
import type { Evidence } from "../evidence.ts";
import type { Rule } from "../rule.ts";
import { fetched } from "../sample-evidence.ts";
import { directivesOf, mustRevalidate } from "./cache-headers.ts";

const protectedWith = (cacheControl: string): Evidence =>
  fetched({ headers: { "cache-control": cacheControl }, delivery: { allowsOtherOrigins: true, isProtected: true } });

export const sharedCache: Rule<"delivery"> = {
  id: "shared-cache",
  needs: "delivery",
  severity: "warning",
  summary: "A protected card may be kept by shared caches.",
  why: "By RFC 9111, public and s-maxage let a CDN or proxy hand the reply to a signed-in request to callers who have not signed in.",
  bad: { when: "A protected card has Cache-Control: public.", evidence: protectedWith("public, max-age=3600") },
  good: { when: "It has Cache-Control: private.", evidence: protectedWith("private, max-age=3600") },
  check({ found }, report) {
    const directives = directivesOf(found);
    const sharing = directives.find((directive) => /^(public|s-maxage=0*[1-9]\d*)$/.test(directive));
    if (!found.delivery?.isProtected || !sharing) return;
    const variesByCaller = membersOf(found.headers.vary).some((name) => name === "authorization" || name === "*");
    if (variesByCaller || directives.includes("private") || mustRevalidate(found)) return;
    report({
      message: `The card is protected, yet its \`Cache-Control\` says \`${sharing}\`, so a shared cache may hand it to anyone. Write \`private\` instead.`,
    });
  },
};
