import type { ReactNode } from "react";
import { STANDING_WORDS } from "../../core/clients/describe.ts";
import type { ClientStanding, Standing } from "../../core/clients/standing.ts";
import { Mark, type Tone } from "./Mark.tsx";
import styles from "./ClientChip.module.css";

export const STANDING_TONES: Record<Standing, Tone> = { yes: "good", losses: "warning", no: "error" };

/** A client's name, with its standing as a sign for the eye and as a word for a screen reader. */
export function ClientChip({ name, standing }: ClientStanding): ReactNode {
  return (
    <span className={styles.chip} title={`${name}: ${STANDING_WORDS[standing]}`}>
      <Mark tone={STANDING_TONES[standing]} />
      {name}
      <span className={styles.unseen}>: {STANDING_WORDS[standing]}</span>
    </span>
  );
}

/** Chips that only tell, for a table or a dialog. */
export function ClientChips({ clients }: { clients: ClientStanding[] }): ReactNode {
  return (
    <span className={styles.chips}>
      {clients.map((client) => (
        <ClientChip key={client.name} {...client} />
      ))}
    </span>
  );
}
