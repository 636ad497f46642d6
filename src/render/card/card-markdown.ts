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
export function cardMarkdown(report: Report, run: Run, { headings, hasLicence }: Surroundings): string {
  const omitsLicence = hasLicence && !report.model?.license;
  const provenance = cardProvenance(report);
  const sections = cardOutline(report, run).flatMap(({ title, blocks }) => {
    const isElsewhere = headings.some((heading) => heading.toLowerCase().includes(title.toLowerCase()));
    const shown = blocks
      .filter(({ kind }) => kind !== "missing" || !isElsewhere)
      .map((block) =>
        block.kind === "facts" && omitsLicence
          ? { ...block, facts: block.facts.filter(({ name }) => name !== "Licence") }
          : block,
      );
    return shown.length ? [`## ${title}`, ...shown.map(blockMarkdown)] : [];
  });
  return [...sections, ...(provenance ? provenanceMarkdown(provenance) : [])].join("\n\n");
}

function blockMarkdown(block: Block): string {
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
      return `_Missing: report.yaml has no \`${block.key}\`._`;
    case "table":
      return markdownTable(block.rows);
  }
}

function provenanceMarkdown(provenance: Provenance): string[] {
  const files = provenance.inputs.map((input) => [input.name, describeSize(input), input.sha256]);
  return [
    "## Provenance",
    `evalbook ${provenance.version} computed every number from these files and settings.`,
    markdownTable([["File", "Size", "SHA-256"], ...files], 3),
    ["```yaml", ...settingLines(provenance), "```"].join("\n"),
  ];
}
