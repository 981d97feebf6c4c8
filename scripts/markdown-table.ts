const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;

export const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => "---"), ...rows].map(row).join("\n");
