import { paragraph } from "../core/messages.ts";
import type { Locale } from "../locales/locale.ts";
import type { Summary } from "../report/summary/summary.ts";
import { summaryOf } from "../report/summary/summary.ts";
import { outcomeOf } from "../results/method-names.ts";
import { baselineRun, leadingRun, type Report, type Run } from "../results/report.ts";
import { markdownTable, markdownText } from "./markdown.ts";
import { formatChange, formatWithInterval } from "./measurement.ts";
import { periodRows } from "./period-table.ts";
import { comparisonOf, leaderboardRows, scoreColumns, summaryRuns } from "./score-tables.ts";
import { datasetRows } from "./suite-table.ts";

/** GitHub refuses a comment of more than 65,536 characters. */
const MOST_BYTES = 60_000;
const MOST_LEADERS = 10;
const MOST_WARNINGS = 10;
const MOST_UNFOLDED = 12;
const MOST_DATASETS = 100;
const GATE_MARKS = { passed: "✅", failed: "❌", waived: "⚠️" };

/** Reports as one comment. Where they do not all fit, those that failed come first, and the last get one line each. */
export function commentMarkdown(reports: Report[], locale: Locale): string {
  const size = (text: string): number => new TextEncoder().encode(text).length + 1;
  const whole = reports.map((report) => reportMarkdown(report, locale)).join("\n");
  if (size(whole) <= MOST_BYTES) return whole;
  const hasFailed = (report: Report): number => Number(report.gates.some(({ passed }) => !passed));
  const ordered = reports.toSorted((first, second) => hasFailed(second) - hasFailed(first));
  const blocks = ordered.map((report) => `${headingOf(report, summaryOf(report, locale), locale)}\n`);
  let room = MOST_BYTES - size(blocks.join("\n"));
  for (const [index, report] of ordered.entries()) {
    const full = reportMarkdown(report, locale);
    if (size(full) - size(blocks[index]) > room) continue;
    room -= size(full) - size(blocks[index]);
    blocks[index] = full;
  }
  while (room < 0) room += size(blocks.pop() as string);
  const left = reports.length - blocks.length;
  const note = left ? locale.markdown.cutWithReports({ count: left }) : locale.markdown.cut;
  return [...blocks, `${note}\n`].join("\n");
}

function headingOf({ title }: Report, { gates }: Summary, { grammar }: Locale): string {
  return `### ${gates ? grammar.aside(markdownText(title), grammar.inSentence(gates.title)) : markdownText(title)}`;
}

function warningsMarkdown(warnings: string[], locale: Locale): string {
  const rest = warnings.length - MOST_WARNINGS;
  const shown = [
    ...warnings.slice(0, MOST_WARNINGS),
    ...(rest > 0 ? [locale.markdown.moreWarnings({ count: rest })] : []),
  ];
  return shown.map((warning) => `- ⚠️ ${markdownText(warning)}`).join("\n");
}

/** The best runs, the baseline and the candidate, with a row each. */
function leaderboardMarkdown(report: Report, locale: Locale): string[] {
  const words = locale.markdown;
  const table = leaderboardRows(report, locale, MOST_LEADERS);
  const [shown, total] = [table.length - 1, report.runs.length];
  const title = `**${words.leaderboard}**`;
  return table.length
    ? [shown < total ? locale.grammar.aside(title, words.someRuns({ shown, total })) : title, markdownTable(table, 3)]
    : [];
}

/** A long table is folded, so that the verdict stays in sight. */
function datasetsMarkdown(report: Report, runs: Run[], locale: Locale): string[] {
  const [header, ...rows] = datasetRows(report, runs, locale, ({ name }) => name);
  if (!header) return [];
  const { section, cut } = locale.suite.table;
  const shown = rows.slice(0, MOST_DATASETS);
  const table = markdownTable([header, ...shown], 2);
  if (rows.length <= MOST_UNFOLDED) return [`**${section}**`, table];
  const note = shown.length < rows.length ? cut({ shown: shown.length, count: rows.length }) : "";
  return [`<details><summary>${section}</summary>`, table, note, "</details>"];
}

function periodsMarkdown(report: Report, locale: Locale): string[] {
  const run = leadingRun(report);
  const table = periodRows(report, run, ({ name }) => name, locale);
  if (!table) return [];
  const whose = report.runs.length > 1 && locale.periods.table.ofRun({ run: run.id });
  const note = markdownText(paragraph(whose, table.note));
  return [`<details><summary>${locale.periods.time.title}</summary>`, markdownTable(table.rows), note, "</details>"];
}

/** A report in a few lines, for a pull request. */
export function reportMarkdown(report: Report, locale: Locale): string {
  const words = locale.markdown;
  const summary = summaryOf(report, locale);
  const runs = summaryRuns(report);
  const columns = scoreColumns(report, runs);
  const compared =
    report.comparisons.length && [baselineRun(report), leadingRun(report)].every((run) => runs.includes(run))
      ? [leadingRun(report)]
      : [];
  const scores = [
    [
      locale.scores.metric,
      ...columns.map(({ title }) => title),
      ...compared.map(({ id }) => words.against({ run: id, baseline: baselineRun(report).id })),
    ],
    ...summary.metrics.map((metric) => [
      metric.name,
      ...columns.map(({ metrics }) => formatWithInterval(metrics[metric.id], metric, locale)),
      ...compared.map(({ id }) => formatChange(comparisonOf(report, id, metric), metric, locale)),
    ]),
  ];
  const gates = (summary.gates?.results ?? []).map((own) => [
    `${GATE_MARKS[outcomeOf(own)]} ${locale.scores.outcomes[outcomeOf(own)]}`,
    own.gate,
    own.finding,
  ]);
  const sizes = locale.grammar.series([
    ...new Set(report.runs.map(({ count }) => locale.grammar.count(count, report.unit))),
  ]);
  const hasIntervals = report.runs.some(({ metrics }) => Object.values(metrics).some(({ interval }) => interval));
  const run = summary.findingsAbout;
  const blocks = [
    headingOf(report, summary, locale),
    ...summary.voiding.map((warning) => `> ⛔ ${markdownText(warning)}`),
    `**${markdownText(summary.verdict)}**`,
    paragraph(...summary.details.map(markdownText)),
    gates.length ? markdownTable([[words.gates.result, words.gates.gate, words.gates.found], ...gates], 3) : "",
    warningsMarkdown(summary.warnings, locale),
    markdownTable(scores),
    paragraph(words.sizes({ sizes }), hasIntervals && locale.scores.inBrackets, ...summary.changeNotes),
    ...datasetsMarkdown(report, runs, locale),
    ...periodsMarkdown(report, locale),
    ...(runs.length < report.runs.length ? leaderboardMarkdown(report, locale) : []),
    summary.findings.length
      ? `**${run === undefined ? words.findings : words.findingsFor({ run: markdownText(run) })}**`
      : "",
    summary.findings.map(({ text }, index) => `${index + 1}. ${markdownText(text)}`).join("\n"),
    summary.next && words.nextStep({ text: markdownText(summary.next) }),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
