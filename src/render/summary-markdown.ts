import { paragraph } from "../core/messages.ts";
import { countOf } from "../core/wording.ts";
import { en } from "../locales/en/index.ts";
import type { Summary } from "../report/summary/summary.ts";
import { summaryOf } from "../report/summary/summary.ts";
import { outcomeOf } from "../results/method-names.ts";
import { baselineRun, leadingRun, type Report } from "../results/report.ts";
import { markdownTable, markdownText } from "./markdown.ts";
import { formatChange, formatWithInterval } from "./measurement.ts";
import { comparisonOf, leaderboardRows, scoreColumns, summaryRuns } from "./score-tables.ts";

/** GitHub refuses a comment of more than 65,536 characters. */
const MOST_BYTES = 60_000;
const MOST_LEADERS = 10;
const MOST_WARNINGS = 10;
const GATE_MARKS = { passed: "✅", failed: "❌", waived: "⚠️" };

/** Reports as one comment. Where they do not all fit, those that failed come first, and the last get one line each. */
export function commentMarkdown(reports: Report[]): string {
  const size = (text: string): number => new TextEncoder().encode(text).length + 1;
  const whole = reports.map(reportMarkdown).join("\n");
  if (size(whole) <= MOST_BYTES) return whole;
  const hasFailed = (report: Report): number => Number(report.gates.some(({ passed }) => !passed));
  const ordered = reports.toSorted((first, second) => hasFailed(second) - hasFailed(first));
  const blocks = ordered.map((report) => `${headingOf(report, summaryOf(report, en))}\n`);
  let room = MOST_BYTES - size(blocks.join("\n"));
  for (const [index, report] of ordered.entries()) {
    const full = reportMarkdown(report);
    if (size(full) - size(blocks[index]) > room) continue;
    room -= size(full) - size(blocks[index]);
    blocks[index] = full;
  }
  while (room < 0) room += size(blocks.pop() as string);
  const left = reports.length - blocks.length;
  return [
    ...blocks,
    `Some results are left out to fit a comment${left ? `, with ${left} whole reports` : ""}. \`evalbook check\` prints them all.\n`,
  ].join("\n");
}

function headingOf({ title }: Report, { gates }: Summary): string {
  return `### ${markdownText(title)}${gates ? ` (${gates.title.toLowerCase()})` : ""}`;
}

function warningsMarkdown(warnings: string[]): string {
  const rest = warnings.length - MOST_WARNINGS;
  const shown = [
    ...warnings.slice(0, MOST_WARNINGS),
    ...(rest > 0 ? [`And ${rest} more, which the report lists.`] : []),
  ];
  return shown.map((warning) => `- ⚠️ ${markdownText(warning)}`).join("\n");
}

/** The best runs, the baseline and the candidate, with a row each. */
function leaderboardMarkdown(report: Report): string[] {
  const table = leaderboardRows(report, MOST_LEADERS);
  const [shown, all] = [table.length - 1, report.runs.length];
  return table.length
    ? [`**Leaderboard**${shown < all ? ` (${shown} of ${all} runs)` : ""}`, markdownTable(table, 3)]
    : [];
}

/** A report in a few lines, for a pull request. */
export function reportMarkdown(report: Report): string {
  const summary = summaryOf(report, en);

  const runs = summaryRuns(report);
  const columns = scoreColumns(report, runs);
  const compared = report.comparisons.length ? [leadingRun(report)] : [];
  const scores = [
    [
      "Metric",
      ...columns.map(({ title }) => title),
      ...compared.map(({ id }) => `${id} against ${baselineRun(report).id}`),
    ],
    ...summary.metrics.map((metric) => [
      metric.name,
      ...columns.map(({ metrics }) => formatWithInterval(metrics[metric.id], metric)),
      ...compared.map(({ id }) => formatChange(comparisonOf(report, id, metric), metric)),
    ]),
  ];
  const gates = (summary.gates?.results ?? []).map((own) => [
    `${GATE_MARKS[outcomeOf(own)]} ${outcomeOf(own)}`,
    own.gate,
    own.finding,
  ]);
  const sizes = [...new Set(report.runs.map(({ count }) => countOf(count, report.unit)))].join(", ");
  const hasIntervals = report.runs.some(({ metrics }) => Object.values(metrics).some(({ interval }) => interval));
  const blocks = [
    headingOf(report, summary),
    ...summary.voiding.map((warning) => `> ⛔ ${markdownText(warning)}`),
    `**${markdownText(summary.verdict)}**`,
    summary.details.map(markdownText).join(" "),
    gates.length ? markdownTable([["Result", "Gate", "Found"], ...gates], 3) : "",
    warningsMarkdown(summary.warnings),
    markdownTable(scores),
    paragraph(`On ${sizes}.`, hasIntervals && "In brackets are 95% intervals.", ...summary.changeNotes),
    ...(runs.length < report.runs.length ? leaderboardMarkdown(report) : []),
    summary.findings.length ? "**Findings**" : "",
    summary.findings.map(({ text }, index) => `${index + 1}. ${markdownText(text)}`).join("\n"),
    summary.next && `**Next step:** ${markdownText(summary.next)}`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
