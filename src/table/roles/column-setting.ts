import { pasteable } from "../../core/wording.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";

/** How to give a column a role, for a warning. Errors have `columnOrFlag`. */
export function columnSetting(role: string, name: string): Phrase {
  const column = pasteable(name);
  return phrases.tables.settingOrFlag({ setting: `columns: {${role}: ${column}}`, flag: `--column ${role}=${column}` });
}
