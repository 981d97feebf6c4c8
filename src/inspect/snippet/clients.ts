// The clients that have a program. Apart from the writers, so that a menu or a help text need not load them.
export const CLIENTS_WITH_PROGRAM = [
  "js-1",
  "js-0.3",
  "python-1",
  "python-0.3",
  "adk-js",
  "adk-python",
  "ag2",
  "agent-framework",
  "crewai",
  "strands-python",
] as const;

export type ClientWithProgram = (typeof CLIENTS_WITH_PROGRAM)[number];

export const hasProgram = (id: string): id is ClientWithProgram => CLIENTS_WITH_PROGRAM.some((each) => each === id);

/** What each value of `--lang` stands for. */
export const LANGUAGES = { curl: "curl", js: "js-1", python: "python-1" } as const;

export type Caller = "curl" | ClientWithProgram;
