const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g;

/** The numbers that a valid JSON text writes in more than one way. Parsing makes 1.10 of 1.1, and rounds long ones. */
export function numbersWrittenDifferently(json: string): Set<number> {
  const firstSpellings = new Map<number, string>();
  const numbers = new Set<number>();
  for (const [, spelling] of json.matchAll(STRING_OR_NUMBER)) {
    if (spelling === undefined) continue;
    const number = Number(spelling);
    if (!firstSpellings.has(number)) firstSpellings.set(number, spelling);
    else if (firstSpellings.get(number) !== spelling) numbers.add(number);
  }
  return numbers;
}

/** The numbers that a valid JSON text writes with a fraction or an exponent, such as 5.0. */
export function numbersWrittenAsFloats(json: string): Set<number> {
  const numbers = new Set<number>();
  for (const [, spelling] of json.matchAll(STRING_OR_NUMBER))
    if (/[.e]/i.test(spelling ?? "")) numbers.add(Number(spelling));
  return numbers;
}
