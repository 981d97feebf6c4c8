// Takes the prose and examples out of a worker that only judges cards. The references load their own copy.
import { type ESTree, parseSync, type Plugin, Visitor } from "vite";

type Property = Exclude<ESTree.ObjectPropertyKind, ESTree.SpreadElement>;

const RULE_DOCUMENTATION = ["summary", "why", "bad", "good"];

const nameOf = ({ key }: Property): string | undefined => (key.type === "Identifier" ? key.name : undefined);

/** Only a rule has both an `id` and a `why`. */
function ruleDocumentation(properties: Property[]): Property[] {
  const names = properties.map(nameOf);
  if (!names.includes("id") || !names.includes("why")) return [];
  return properties.filter((property) => RULE_DOCUMENTATION.includes(nameOf(property) ?? ""));
}

/** A field that is itself named `description` holds a row and not a string, and stays. */
function tableDocumentation(properties: Property[]): Property[] {
  const isText = ({ value }: Property): boolean => value.type === "Literal" || value.type === "TemplateLiteral";
  return properties.filter((property) => nameOf(property) === "description" && isText(property));
}

export function stripDocumentation(code: string, path: string): string {
  const isRule = path.includes("/src/core/rules/");
  if (!isRule && !/\/schemas\/fields-[^/]+$/.test(path)) return code;
  const unwanted = isRule ? ruleDocumentation : tableDocumentation;
  let stripped = code;
  new Visitor({
    ObjectExpression(object) {
      for (const property of unwanted(object.properties.filter((each) => each.type === "Property"))) {
        // Up to the next member, to take the comma too. Blanks keep every other position, and so the source map, true.
        const end = object.properties[object.properties.indexOf(property) + 1]?.start ?? object.end - 1;
        const blanks = code.slice(property.start, end).replace(/[^\n]/g, " ");
        stripped = stripped.slice(0, property.start) + blanks + stripped.slice(end);
      }
    },
  }).visit(parseSync(path, code).program);
  return stripped;
}

export function withoutDocumentation(worker: string): Plugin {
  let isThatWorker = false;
  return {
    name: "without-documentation",
    buildStart({ input }) {
      isThatWorker = Object.values(input).some((path) => path.includes(worker));
    },
    transform: (code, path) => (isThatWorker ? { code: stripDocumentation(code, path), map: null } : undefined),
  };
}
