import type { Settings } from "../../core/settings.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Warning } from "../../results/report.ts";
import { columnSetting } from "../roles/column-setting.ts";
import { designRoleOf } from "../roles/design-names.ts";
import { isRunName } from "../roles/names.ts";
import type { Roles } from "../roles/roles.ts";
import type { Column } from "../table.ts";
import { haveRepeats, partitionByColumns } from "./partitions.ts";

/** Signs of several models' answers that were too weak to split a table by. A column that a setting names is known to the user. */
export function pooledRowWarnings(roles: Roles, kept: Column[], { columns }: Settings): Warning<Phrase>[] {
  if (columns?.run !== undefined) return [];
  const { file } = roles.table;
  const others = roles.free().filter((column) => !kept.includes(column));
  const ids = roles.all("id");
  if (ids.length) {
    const isExplained = kept.length > 0 || others.some(({ name }) => designRoleOf(name));
    return !isExplained && haveRepeats(ids)
      ? [{ code: "rows-pooled", message: phrases.tables.warnings.pooledIds({ file }) }]
      : [];
  }
  return others
    .filter((column) => isRunName(column.name) && partitionByColumns([column]).count > 1)
    .map(({ name }) => ({
      code: "rows-pooled",
      message: phrases.tables.warnings.pooledModels({ column: name, file, setting: columnSetting("run", name) }),
    }));
}
