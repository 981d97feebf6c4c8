import { type ReactNode, useState } from "react";
import { plural, visible } from "../../core/common/words.ts";
import { readTables } from "../storage/web-storage.ts";
import { Paged } from "../ui/Paged.tsx";
import { pathOf, type StoredDocument } from "../workspace/document.ts";
import controls from "../ui/controls.module.css";
import typography from "../ui/typography.module.css";
import styles from "./RecentEntry.module.css";

interface Props {
  docs: StoredDocument[];
  onChoose: (rows: StoredDocument[]) => void;
}

export function RecentTables({ docs, onChoose }: Props): ReactNode {
  const [stored] = useState(readTables);
  const byId = new Map(docs.map((doc) => [doc.id, doc]));
  const tables = stored.map(({ rows }) => rows.flatMap((id) => byId.get(id) ?? [])).filter((rows) => rows.length > 1);
  return (
    <Paged items={tables} label="Recent tables">
      {(rows) => {
        const edited = rows.filter(({ isEdited }) => isEdited).length;
        return (
          <li className={styles.entry}>
            <div>
              <button className={`${controls.jump} ${styles.name}`} onClick={() => onChoose(rows)}>
                Table of {plural(rows.length, "file")}
              </button>
              <p className={typography.facts}>
                <span>{visible(pathOf(rows[0]!))} and others</span>
                {edited > 0 && <span>{edited} edited</span>}
              </p>
            </div>
          </li>
        );
      }}
    </Paged>
  );
}
