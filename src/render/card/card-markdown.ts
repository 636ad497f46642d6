import type { Locale } from "../../locales/locale.ts";
import type { Provenance } from "../../results/about.ts";
import { markdownTable, markdownText } from "../markdown.ts";
import { describeSize, settingLines } from "../provenance.ts";
import type { Block, CardSection } from "./blocks.ts";

/** A section that the README has under one of its own `headings` is not called missing. One without a title has no heading. */
export function sectionsMarkdown(sections: CardSection[], headings: string[], locale: Locale): string[] {
  return sections.flatMap(({ title, blocks }) => {
    const isElsewhere = headings.some((heading) => heading.toLowerCase().includes(title.toLowerCase()));
    const shown = blocks.filter(({ kind }) => kind !== "missing" || !isElsewhere);
    return [...(shown.length && title ? [`## ${title}`] : []), ...shown.map((block) => blockMarkdown(block, locale))];
  });
}

function blockMarkdown(block: Block, { card: { missing, markdown } }: Locale): string {
  switch (block.kind) {
    case "facts":
      return block.facts
        .map(({ name, value }) => `- ${markdown.fact({ name: markdownText(name), value: markdownText(value) })}`)
        .join("\n");
    case "paragraph":
      return markdownText(block.text);
    case "list":
      return block.items
        .map((item, index) => `${block.start === undefined ? "-" : `${block.start + index}.`} ${markdownText(item)}`)
        .join("\n");
    case "markdown":
      return block.text;
    case "missing": {
      const values = { label: missing.label, key: `\`${block.key}\`` };
      const text = block.file ? missing.inFile({ ...values, file: markdownText(block.file) }) : missing.text(values);
      return markdown.remark({ text });
    }
    case "table":
      return markdownTable(block.rows, block.textColumns);
  }
}

export function provenanceMarkdown(provenance: Provenance, locale: Locale): string[] {
  const words = locale.scores.provenance;
  const files = provenance.inputs.map((input) => [input.name, describeSize(input, locale), input.sha256]);
  return [
    `## ${words.title}`,
    words.text({ version: provenance.version }),
    markdownTable([[words.file, words.size, "SHA-256"], ...files], 3),
    ["```yaml", ...settingLines(provenance), "```"].join("\n"),
  ];
}
