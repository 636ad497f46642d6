// Without ids, a table's texts say whether two runs had the same questions.
import { hashOf } from "../../../core/checksum.ts";
import { phrases } from "../../../locales/phrases.ts";
import type { Roles } from "../../../table/roles/roles.ts";
import type { Column } from "../../../table/table.ts";
import { asText } from "../../../table/table.ts";
import { labelKey } from "../../../table/values/labels.ts";
import type { Attempts } from "./attempts.ts";
import { isVaried, usualColumns } from "./table-roles.ts";

const say = phrases.benchmark;

type Identity = Pick<Attempts, "inputHashes" | "readings"> & { keys(): Column[] };

/**
 * A question is known by its text. A prompt may be reworded on purpose, so its reference decides where there is one, and
 * otherwise what its template leaves.
 */
export function identityByText(roles: Roles): Identity | undefined {
  const [question] = usualColumns(roles, "question");
  const [column] = question ? [question] : usualColumns(roles, "prompt").filter(isVaried);
  if (!column || roles.isSettled("id")) return undefined;
  const { values, codes, locationOf } = asText(column);
  const spaced = values.map((text) => text.normalize().replace(/\s+/g, " ").trim());
  const texts = question ? spaced : withoutTemplate(spaced);
  const [reference] = question ? [] : usualColumns(roles, "reference").filter(isVaried).map(asText);
  const hashes = (reference?.values.map(labelKey) ?? texts).map(hashOf);
  const numbers = Float64Array.from(reference?.codes ?? codes, (code) => hashes[code]);
  const source = say.read.column({ name: (reference ?? column).name, file: roles.table.file });
  return {
    inputHashes: { kind: "numbers", name: "input", numbers, locationOf },
    readings: [{ subject: say.questions.many, source, why: say.why.noId }],
    keys() {
      // A text that comes again is numbered, and stays a question of its own.
      const seen = new Map<string, number>();
      const keys = Array.from(codes, (code) => {
        seen.set(texts[code], (seen.get(texts[code]) ?? 0) + 1);
        return `${seen.get(texts[code])} ${texts[code]}`;
      });
      return [{ kind: "text", name: "question's text", values: keys, codes: codes.map((_, row) => row), locationOf }];
    },
  };
}

/** Without the start and the end that all of them share. */
function withoutTemplate(texts: string[]): string[] {
  const shared = (place: (count: number) => number): number =>
    texts.reduce((most, text) => {
      let count = 0;
      while (count < most && text.at(place(count)) === texts[0].at(place(count))) count++;
      return count;
    }, texts[0].length);
  const [start, end] = [shared((count) => count), shared((count) => -1 - count)];
  return texts.map((text) => text.slice(start, Math.max(start, text.length - end)));
}
