// What the author says of a model, in a report's card and in the model's own.
import type { Locale } from "../../locales/locale.ts";
import type { Model } from "../../results/about.ts";
import type { Block } from "./blocks.ts";
import { textBlocks } from "./text-blocks.ts";

export interface ModelFacts {
  about: Model;
  /** The file in models/ that gives them. Without it, they are report.yaml's. */
  file?: string;
}

export function factsBlock(values: Record<string, string | undefined>): Block {
  return { kind: "facts", facts: Object.entries(values).flatMap(([name, value]) => (value ? [{ name, value }] : [])) };
}

/** For "Model details". */
export function detailsOf(
  name: string,
  { version, owner, license }: Model,
  isLicenceElsewhere: boolean,
  { card: { facts, noLicence } }: Locale,
): Record<string, string | undefined> {
  return {
    [facts.name]: name,
    [facts.version]: version,
    [facts.owner]: owner,
    [facts.licence]: license || (isLicenceElsewhere ? undefined : noLicence),
  };
}

/** Text that a card needs, and so shows as missing. */
export function needed({ about, file }: ModelFacts, key: keyof Model): Block[] {
  const blocks = textBlocks(about[key] ?? "");
  return blocks.length ? blocks : [{ kind: "missing", key: file ? key : `model.${key}`, file }];
}

/** Nothing, if there are no items. */
export function introducedList(text: string, items: string[]): Block[] {
  return items.length
    ? [
        { kind: "paragraph", text },
        { kind: "list", items },
      ]
    : [];
}
