// Which interface a client calls.
import { coreBindingOf } from "../card/interfaces.ts";
import { parseVersion } from "../card/layout.ts";
import type { Place } from "../json/place.ts";
import { series } from "../words.ts";
import type { Reading, Remark } from "./reading.ts";

/** An interface as the client reads it, which may differ from what its author meant. */
export interface Option {
  place: Place;
  url: Place;
  binding: Place;
  bindingName?: string;
  version?: string;
}

export type Choice = { option: Option; obstacle?: undefined } | { option?: undefined; obstacle: Remark };

function optionsOf(reading: Reading): Option[] {
  const { client, card, parses } = reading;
  const field = (owner: Place, name: string): Place => reading.field(owner, name);
  const option = (place: Place, url: Place, binding: Place, version?: string): Option => ({
    place,
    url,
    binding,
    bindingName: binding.text,
    version,
  });
  const list = field(card.root, "supportedInterfaces");
  const url = card.root.at("url");

  if (client.reads === "1.0" && (list.exists || !client.convertsOlder)) {
    return list
      .items()
      .map((entry) =>
        option(entry, entry.at("url"), field(entry, "protocolBinding"), field(entry, "protocolVersion").text),
      );
  }
  if (client.parser !== "guessing" && !url.hasText()) return [];
  const version = client.convertsOlder ? (card.root.at("protocolVersion").text ?? "0.3.0") : undefined;
  const main = option(url, url, field(card.root, "preferredTransport"), version);
  // The JS client loses the default when it parses.
  if (!main.binding.isSet && !(client.parser === "guessing" && parses)) main.bindingName = "JSONRPC";
  const additional = field(card.root, "additionalInterfaces").items();
  return [main, ...additional.map((entry) => option(entry, entry.at("url"), entry.at("transport"), version))];
}

export function choose(reading: Reading): Choice {
  const { client, parses } = reading;
  const options = optionsOf(reading);
  const nameless = parses
    ? undefined
    : options.find(({ binding, bindingName }) => bindingName === undefined && binding.value !== "");
  if (nameless)
    return {
      obstacle: {
        at: nameless.binding,
        message: `It throws on ${nameless.place.label}, in which it finds no binding.`,
      },
    };

  const nameOf = ({ bindingName = "" }: Option): string =>
    client.ignoresCase ? bindingName.toUpperCase() : bindingName;
  for (const name of new Set(options.map(nameOf))) {
    const option =
      client.bindings.includes(name) &&
      preferredOf(
        options.filter((each) => nameOf(each) === name),
        client.prefers,
      );
    if (option && (client.reads === "1.0" || option.url.value)) return { option };
  }
  return {
    obstacle: whyNone(
      reading,
      options.filter(({ url }) => url.value),
    ),
  };
}

function preferredOf(rivals: Option[], prefers: Reading["client"]["prefers"]): Option | undefined {
  if (prefers === "last") return rivals.at(-1);
  if (prefers === "last 1.0") return rivals.findLast(({ version }) => version === "1.0") ?? rivals[0];
  const rank = ({ version }: Option): number => {
    const { major = 0, minor = 0 } = parseVersion(version) ?? {};
    return version === "1.0" ? 4 : major >= 1 ? 3 : minor >= 3 ? 2 : version === undefined ? 1 : 0;
  };
  return rivals.filter(rank).sort((a, b) => rank(b) - rank(a))[0];
}

function whyNone({ client, card }: Reading, options: Option[]): Remark {
  if (options.length === 0) {
    const field = client.reads === "1.0" ? "supportedInterfaces" : "url";
    const tip =
      client.id === "js-1" && card.version === "0.3"
        ? " With its `legacyCompat` option on, it converts a 0.3 card."
        : "";
    return {
      at: card.root.field(field),
      message: `It reads the ${client.reads} layout, and finds no endpoint in \`${field}\`.${tip}`,
    };
  }
  const outdated = options.find(({ bindingName }) => client.bindings.includes(bindingName ?? ""));
  if (outdated) {
    const at =
      outdated.place === outdated.url ? card.root.at("protocolVersion") : outdated.place.field("protocolVersion");
    return { at, message: "It passes over every protocol version that it cannot read as 0.3 or later." };
  }
  const misspelt = options.find(
    ({ bindingName }) => bindingName === undefined || coreBindingOf(bindingName) !== bindingName,
  );
  return {
    at: misspelt?.binding,
    message: `It finds no binding that it knows. Unless it is set up for others, it takes only ${series(client.bindings, "or")}${client.ignoresCase ? "" : ", in capitals"}.`,
  };
}
