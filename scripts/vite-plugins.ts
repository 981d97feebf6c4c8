import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { getRequestListener } from "@hono/node-server";
import type { ESTree, Plugin } from "vite";
import { applyEdits, type Span } from "../src/core/json/edits.ts";
import { contentSecurityPolicy, withRelayTag } from "../src/server/page-policy.ts";
import { createRelay } from "../src/server/relay.ts";

/** The dev server gets the same relay as `cardlens serve`. */
export function developmentRelay(): Plugin {
  return {
    name: "development-relay",
    apply: "serve",
    transformIndexHtml: (html) => withRelayTag(html, false),
    configureServer({ middlewares }) {
      const relay = getRequestListener(createRelay({ isPublic: false }).fetch);
      middlewares.use((request, response, next) =>
        request.url?.startsWith("/api/") ? void relay(request, response) : next(),
      );
    },
  };
}

/** Publishes the JSON Schema files under /schemas. */
export function publishedSchemas(): Plugin {
  const files = readdirSync("schemas/generated").filter((name) => name.endsWith(".schema.json"));
  const read = (file: string): Buffer => readFileSync(join("schemas/generated", file));
  return {
    name: "published-schemas",
    generateBundle() {
      for (const file of files) this.emitFile({ type: "asset", fileName: `schemas/${file}`, source: read(file) });
    },
    configureServer({ middlewares }) {
      for (const file of files) middlewares.use(`/schemas/${file}`, (_request, response) => response.end(read(file)));
    },
  };
}

/** A static host sends no policy header, and there the page must reach agents itself. The server's header is stricter. */
export function staticPolicy(): Plugin {
  const attrs = { "http-equiv": "Content-Security-Policy", content: contentSecurityPolicy("'self' https: http:") };
  return { name: "static-policy", apply: "build", transformIndexHtml: () => [{ tag: "meta", attrs }] };
}

/** Downloads a worker's script beside the page's own, which would ask for it only once it runs. */
export function preloadedWorker(name: string): Plugin {
  return {
    name: "preloaded-worker",
    apply: "build",
    transformIndexHtml(_html, { bundle = {} }) {
      const file = Object.keys(bundle).find((path) => basename(path).startsWith(name));
      if (!file) throw new Error(`The build has no ${name}.`);
      return [{ tag: "link", attrs: { rel: "modulepreload", href: `./${file}` }, injectTo: "head" }];
    },
  };
}

const RULE_DOCS = ["summary", "why", "bad", "good"];

/** For the workers, which run the rules. Only the rule reference shows their prose and examples, and it is in the page. */
export function withoutRuleDocs(): Plugin {
  return {
    name: "without-rule-docs",
    enforce: "pre",
    transform: {
      filter: { id: /\/src\/core\/rules\/.+\.ts$/ },
      handler(code) {
        const cuts = this.parse(code, { lang: "ts" })
          .body.flatMap(ruleMembersIn)
          .filter(({ name }) => RULE_DOCS.includes(name))
          .map(({ start, end }) => ({ start, end: code.indexOf(",", end) + 1, text: "" }));
        return applyEdits(code, cuts);
      },
    },
  };
}

/** The members of a rule that the statement exports, which is an object with a `why` and a `check`. */
function ruleMembersIn(statement: ESTree.Program["body"][number]): (Span & { name: string })[] {
  const declaration = statement.type === "ExportNamedDeclaration" ? statement.declaration : undefined;
  const value = declaration?.type === "VariableDeclaration" ? declaration.declarations[0]!.init : undefined;
  const members = (value?.type === "ObjectExpression" ? value.properties : []).flatMap((member) =>
    member.type === "Property" && member.key.type === "Identifier"
      ? { name: member.key.name, start: member.start, end: member.end }
      : [],
  );
  return ["why", "check"].every((wanted) => members.some(({ name }) => name === wanted)) ? members : [];
}

const DESCRIPTION_IN_TABLE = /\bdescription:\s*(["'])(?:\\.|(?!\1).)*\1/g;

/** For the one worker that the verdict waits for. Hover, repairs and the reference show the fields' descriptions, and it does not. */
export function withoutFieldDescriptions(worker: string): Plugin {
  let isThatWorker = false;
  return {
    name: "without-field-descriptions",
    enforce: "pre",
    options: ({ input }) => void (isThatWorker = JSON.stringify(input).includes(worker)),
    transform: {
      filter: { id: /\/schemas\/fields-[\d.]+\.ts$/ },
      handler: (code) => (isThatWorker ? code.replace(DESCRIPTION_IN_TABLE, 'description: ""') : undefined),
    },
  };
}

export function precompressed(): Plugin {
  return {
    name: "precompressed",
    writeBundle({ dir = "" }, bundle) {
      for (const file of Object.keys(bundle).filter((name) => /\.(js|css|ttf|json)$/.test(name))) {
        const path = join(dir, file);
        const bytes = readFileSync(path);
        writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
        // The top quality takes twenty times as long on Monaco.
        writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
      }
    },
  };
}
