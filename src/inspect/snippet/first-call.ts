// What a first call to an agent consists of, in any language. Every text in it comes from the card and is untrusted.
import type { Target } from "../../core/agent/evidence.ts";
import type { Card } from "../../core/card/card.ts";
import { isSecretName } from "../../core/secrets/detect.ts";
import { Mask } from "../../core/secrets/mask.ts";
import type { CredentialField, TokenEndpoint } from "../../core/security/credential-fields.ts";
import { traitsOf } from "../../core/spec/versions.ts";
import { credentialsFor } from "./sign-in.ts";

/** Its value is the text, followed by that of the environment variable if it names one. */
export interface Parameter {
  name: string;
  text: string;
  variable?: string;
}

export interface FirstCall {
  /** Its address has no query. */
  target: Target;
  message: string;
  isStream: boolean;
  headers: Parameter[];
  query: Parameter[];
  usesBasic: boolean;
  tokenEndpoint?: TokenEndpoint;
  /** Sentences for the head of the program. They quote nothing from the card. */
  notes: string[];
}

const LONGEST_MESSAGE = 2000;
const UNMET = "The agent also asks for a sign-in that this program cannot make, such as a client certificate.";
const NOT_REQUIRED = "The card does not require this sign-in for every call. Take it out if the agent needs none.";

export const readsEnvironment = ({ headers, query, usesBasic, tokenEndpoint }: FirstCall): boolean =>
  usesBasic || tokenEndpoint !== undefined || [...headers, ...query].some(({ variable }) => variable);

export function firstCallTo(card: Card, target: Target, readsFirstSignInOnly?: boolean): FirstCall {
  const mask = Mask.ofCard(card.json, card.origin?.echoes);
  const skills = card.root.field("skills").items();
  const skill = skills.find((each) => each.field("examples").texts.length > 0);
  const example = skill?.field("examples").texts[0] ?? "What can you do?";
  const { fields, isComplete, isRequired } = credentialsFor(card, skill, readsFirstSignInOnly);
  const tokenEndpoint = fields.find((field) => field.kind === "clientCredentials");
  const usesBasic = fields.some(({ kind }) => kind === "basic");

  const { origin, pathname } = new URL(target.url);
  const { headers, query } = parametersOf(target, fields, mask);
  const variables = [
    ...[...headers, ...query].flatMap(({ variable }) => variable ?? []),
    ...(usesBasic ? ["A2A_USERNAME", "A2A_PASSWORD"] : []),
    ...(tokenEndpoint ? ["A2A_CLIENT_ID", "A2A_CLIENT_SECRET"] : []),
  ];
  return {
    target: {
      ...target,
      url: mask.text(origin + pathname),
      tenant: target.tenant && mask.text(target.tenant),
      extensions: target.extensions?.map((uri) => mask.text(uri)),
    },
    message: mask.text(example).slice(0, LONGEST_MESSAGE).toWellFormed(),
    isStream: card.root.at("capabilities").at("streaming").value === true,
    headers,
    query,
    usesBasic,
    tokenEndpoint: tokenEndpoint && mask.all(tokenEndpoint),
    notes: [
      ...(variables.length > 0 ? [`Set ${variables.join(", ")} in the environment.`] : []),
      ...(isRequired || fields.length === 0 ? [] : [NOT_REQUIRED]),
      ...(isComplete ? [] : [UNMET]),
    ],
  };
}

function parametersOf(target: Target, fields: CredentialField[], mask: Mask): Pick<FirstCall, "headers" | "query"> {
  let keys = 0;
  const nextKey = (): string => (++keys === 1 ? "A2A_API_KEY" : `A2A_API_KEY_${keys}`);
  const { extensions = [], version, url } = target;
  const headers: Parameter[] = [];
  const query: Parameter[] = [];
  if (extensions.length > 0)
    headers.push({ name: traitsOf(version).extensionsHeader, text: mask.text(extensions.join(",")) });
  for (const field of fields) {
    if (field.kind === "bearer") headers.push({ name: "authorization", text: "Bearer ", variable: "A2A_TOKEN" });
    if (field.kind !== "apiKey") continue;
    const [name, text] = field.location === "cookie" ? ["cookie", `${field.name}=`] : [field.name, ""];
    (field.location === "query" ? query : headers).push({ name, text, variable: nextKey() });
  }
  const taken = new Set(query.map(({ name }) => name));
  for (const [name, text] of new URL(url).searchParams) {
    if (taken.has(name)) continue;
    const isSecret = isSecretName(name) || mask.text(text) !== text;
    query.push(isSecret ? { name, text: "", variable: nextKey() } : { name: mask.text(name), text });
  }
  return { headers, query };
}
