export interface Figure {
  work: string;
  measured: string;
  /** Both are absent for a figure that is only watched. */
  target?: string;
  isMet?: boolean;
}

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.min(Math.floor(samples.length * share), samples.length - 1)]!;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);
export const ms = (time: number): string => `${Number(time.toPrecision(3)).toLocaleString("en")} ms`;

const ROUNDS = 21;
const ROUND_MS = 60;
/** V8 optimises a function after so many calls, however slow the machine is. Long calls get there within the time. */
const WARM_UP = { calls: 5000, ms: 5000 };

/** Milliseconds for one call of each. They take turns, so that a busy machine slows both alike. */
export async function sideBySide(...works: (() => unknown)[]): Promise<number[]> {
  const samples = works.map((): number[] => []);
  for (const work of works) {
    const start = performance.now();
    for (let calls = 0; calls < WARM_UP.calls && performance.now() - start < WARM_UP.ms; calls++) await work();
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, work] of works.entries()) {
      const start = performance.now();
      let calls = 0;
      for (; performance.now() - start < ROUND_MS; calls++) await work();
      samples[index]!.push((performance.now() - start) / calls);
    }
  }
  return samples.map(median);
}

export function ratio(work: string, time: number, baseline: number, most?: number): Figure {
  const times = time / baseline;
  return {
    work,
    measured: `${times.toFixed(2)}× (${ms(time)} against ${ms(baseline)})`,
    ...(most && { target: `at most ${most}×`, isMet: times <= most }),
  };
}

export function atMost(work: string, value: number, most: number, unit: string): Figure {
  const format = (number: number): string => `${Math.round(number).toLocaleString("en")} ${unit}`;
  return { work, measured: format(value), target: `at most ${format(most)}`, isMet: value <= most };
}
