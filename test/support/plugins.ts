import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./cli.ts";

/** The plugin of the manual, as it stands there. */
export const CLUSTERING = /```ts\n(.*?)```/s.exec(readFileSync(join(REPOSITORY, "docs/plugins.md"), "utf8"))[1];

/** 300 rows of three classes, of which one in every `period` is in another cluster. */
export function clusters(period) {
  const rows = Array.from({ length: 300 }, (_, row) => {
    const kind = Math.floor(row / 100);
    return `${row},${"abc"[kind]},${row % period ? kind : (kind + 1) % 3},${row % 4 < 2 ? "north" : "south"}`;
  });
  return `id,y_true,cluster,site\n${rows.join("\n")}\n`;
}
