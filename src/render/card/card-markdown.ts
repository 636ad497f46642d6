import type { Locale } from "../../locales/locale.ts";
import type { Provenance } from "../../results/about.ts";
import type { Report, Run } from "../../results/report.ts";
import { markdownTable, markdownText } from "../markdown.ts";
import { describeSize, settingLines } from "../provenance.ts";
import type { Block } from "./blocks.ts";
import { cardOutline } from "./outline.ts";
import { cardProvenance } from "./short-paths.ts";

/** What the README has outside the card. */
interface Surroundings {
  headings: string[];
  hasLicence: boolean;
}

/** The card's sections. What the README gives elsewhere is not called missing. */
export function cardMarkdown(report: Report, run: Run, locale: Locale, { headings, hasLicence }: Surroundings): string {
  const provenance = cardProvenance(report);
  const sections = cardOutline(report, run, locale, { isLicenceElsewhere: hasLicence }).flatMap(({ title, blocks }) => {
    const isElsewhere = headings.some((heading) => heading.toLowerCase().includes(title.toLowerCase()));
    const shown = blocks.filter(({ kind }) => kind !== "missing" || !isElsewhere);
    return shown.length ? [`## ${title}`, ...shown.map((block) => blockMarkdown(block, locale))] : [];
  });
  return [...sections, ...(provenance ? provenanceMarkdown(provenance, locale) : [])].join("\n\n");
}

function blockMarkdown(block: Block, { card: { missing } }: Locale): string {
  switch (block.kind) {
    case "facts":
      return block.facts.map(({ name, value }) => `- **${markdownText(name)}:** ${markdownText(value)}`).join("\n");
    case "paragraph":
      return markdownText(block.text);
    case "list":
      return block.items
        .map((item, index) => `${block.start === undefined ? "-" : `${block.start + index}.`} ${markdownText(item)}`)
        .join("\n");
    case "missing":
      return `_${missing.text({ label: missing.label, key: `\`${block.key}\`` })}_`;
    case "table":
      return markdownTable(block.rows);
  }
}

function provenanceMarkdown(provenance: Provenance, locale: Locale): string[] {
  const words = locale.scores.provenance;
  const files = provenance.inputs.map((input) => [input.name, describeSize(input, locale), input.sha256]);
  return [
    `## ${words.title}`,
    words.text({ version: provenance.version }),
    markdownTable([[words.file, words.size, "SHA-256"], ...files], 3),
    ["```yaml", ...settingLines(provenance), "```"].join("\n"),
  ];
}
