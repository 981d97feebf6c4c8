// The SDKs that the lab runs, by the ids of Cardlens's clients.
import { go, LabError, node, python, rust, type Toolchain } from "./toolchains.ts";

export interface Sdk {
  id: string;
  /** The protocol version of its server's cards and events. */
  version: "1.0" | "0.3";
  toolchain: Toolchain;
  packages: string[];
  /** Whether it has `sign` and `verify`. */
  signs: boolean;
}

export const SDKS: Sdk[] = [
  { id: "js-1", version: "1.0", toolchain: node("js-1", "@a2a-js/sdk"), packages: ["@a2a-js/sdk"], signs: true },
  { id: "js-0.3", version: "0.3", toolchain: node("js-0.3", "a2a-sdk-0.3"), packages: ["@a2a-js/sdk"], signs: false },
  {
    id: "python-1",
    version: "1.0",
    toolchain: python("python_1.py", "python/requirements-1"),
    packages: ["a2a-sdk"],
    signs: true,
  },
  {
    id: "python-0.3",
    version: "0.3",
    toolchain: python("python_0_3.py", "python/requirements-0.3"),
    packages: ["a2a-sdk"],
    signs: true,
  },
  { id: "go", version: "1.0", toolchain: go, packages: ["github.com/a2aproject/a2a-go/v2"], signs: true },
  { id: "rust", version: "1.0", toolchain: rust, packages: ["a2a-lf", "a2a-client-lf", "a2a-server-lf"], signs: false },
];

export function sdkById(id: string): Sdk {
  const sdk = SDKS.find((each) => each.id === id);
  if (!sdk) throw new LabError(`The lab has no "${id}". It runs ${SDKS.map((each) => each.id).join(", ")}.`);
  return sdk;
}

export const pinsOf = ({ packages, toolchain }: Sdk): Record<string, string> =>
  Object.fromEntries(packages.map((name) => [name, toolchain.pinned(name)]));

const inNumericOrder = new Intl.Collator("en", { numeric: true }).compare;

/** A beta such as 1.0.0b2 comes before 1.0.0. */
const byVersion = (a: string, b: string): number =>
  inNumericOrder(a.includes("b") ? a : `${a}c`, b.includes("b") ? b : `${b}c`);

/** A line on the newest of these releases, if that is not the pinned one. */
export function newerRelease(id: string, name: string, pinned: string, releases: string[]): string[] {
  const newest = [pinned, ...releases].sort(byVersion).at(-1);
  return newest === pinned ? [] : [`${id}: ${name} is pinned at ${pinned}, and ${newest} is out.`];
}

/** A line for each package that has a newer release. A 0.3 SDK stays on that line. */
export function newerReleasesOf(sdk: Sdk): string[] {
  const stable = sdk.version === "0.3" ? /^0\.3\.\d+$/ : /^\d+\.\d+\.\d+$/;
  return Object.entries(pinsOf(sdk)).flatMap(([name, pinned]) =>
    newerRelease(
      sdk.id,
      name,
      pinned,
      sdk.toolchain.published(name).filter((version) => stable.test(version)),
    ),
  );
}
