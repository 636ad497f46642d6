// One card over all of a model's evaluations. It grows by a row for each data set, and its lists are cut.
import type { Locale } from "../../locales/locale.ts";
import { gatesTitle } from "../../report/summary/summary.ts";
import { outcomeOf } from "../../results/method-names.ts";
import { claimsOn, type Evaluation, evaluationsOf } from "../../results/models.ts";
import { definitionOf, type Report } from "../../results/report.ts";
import { AVERAGE } from "../../results/suite.ts";
import { slugOf } from "../addresses.ts";
import { curled } from "../curled.ts";
import { formatWithInterval } from "../measurement.ts";
import { detailsOf, factsBlock, introducedList, type ModelFacts, needed } from "./author-blocks.ts";
import type { Block, CardSection } from "./blocks.ts";
import type { Card } from "./card.ts";
import { sectionsMarkdown } from "./card-markdown.ts";
import { datasetBlocks } from "./dataset-blocks.ts";
import { type DatasetScore, scoresOfModel } from "./dataset-scores.ts";
import { hubResults, publishedMetrics } from "./model-index.ts";
import { cautionsOf } from "./outline.ts";
import { pathShortener } from "./short-paths.ts";
import { modelCardId } from "./stored-cards.ts";
import { textBlocks } from "./text-blocks.ts";

const MOST_ITEMS = 8;
const MOST_NAMED = 3;
/** From here on, a finding says that part of the data is served badly. */
const SERIOUS = 0.5;

/** A stretch of the model's prose, as Markdown. The first may have no title. */
export interface ProseSection {
  title: string;
  text: string;
}

export interface CardModel extends ModelFacts {
  id: string;
  prose: ProseSection[];
}

export function modelCard(model: CardModel, reports: Report[], locale: Locale): Card {
  const { id, about, prose } = model;
  const { sections: titles, facts: words, datasets } = locale.card;
  const claims = claimsOn(id, reports);
  const scores = scoresOfModel(id, reports, locale);
  const name = about.name || id;
  const described = scores.flatMap(({ label, dataset: { description } }) =>
    description ? datasets.on({ labels: [label], text: description }) : [],
  );
  const results = [...datasetBlocks(scores, locale), ...averages(evaluationsOf(id, reports).suites, locale)];
  const sections = (hasLicence: boolean): CardSection[] => {
    const details = factsBlock({ ...detailsOf(name, about, hasLicence, locale), [words.task]: about.task });
    return [
      { id: "lead", title: "", blocks: textBlocks(about.description ?? "") },
      { id: "details", title: titles.details, blocks: [details] },
      { id: "intended-use", title: titles.intendedUse, blocks: needed(model, "intendedUse") },
      { id: "training-data", title: titles.trainingData, blocks: needed(model, "trainingData") },
      { id: "data", title: titles.data, blocks: described.length ? [{ kind: "list", items: described }] : [] },
      { id: "datasets", title: titles.datasets, blocks: results },
      { id: "gates", title: titles.gates, blocks: gates(claims, locale) },
      { id: "limitations", title: titles.limitations, blocks: needed(model, "limitations") },
      { id: "provenance", title: locale.scores.provenance.title, blocks: provenance(claims, locale) },
    ];
  };
  return {
    id: modelCardId(id),
    name,
    facts: model,
    scores,
    results: hubResults(scores, about),
    covers: new Map(claims.map(({ report, run }) => [slugOf(report.id), run.id])),
    definitions: publishedMetrics(claims),
    markdown({ headings, hasLicence }) {
      const all = withProse(sections(hasLicence), prose);
      all.find((section) => section.id === "limitations")?.blocks.push(...cautions(scores, locale));
      const written = prose.map(({ title }) => title);
      return sectionsMarkdown(all, [...headings, ...written], locale).join("\n\n");
    },
  };
}

/** Prose under one of the card's own titles joins that section. The rest goes after the training data. */
function withProse(sections: CardSection[], prose: ProseSection[]): CardSection[] {
  const others: CardSection[] = [];
  for (const { title, text } of prose) {
    const block: Block = { kind: "markdown", text };
    const own = sections.find((section) => section.title.toLowerCase() === title.toLowerCase());
    if (!own) others.push({ id: title, title, blocks: [block] });
    else if (text) own.blocks.push(block);
  }
  return sections.toSpliced(
    sections.findIndex(({ id }) => id === "data"),
    0,
    ...others,
  );
}

/** A win rate is left out, since it says nothing apart from its rivals. */
function averages(suites: Evaluation[], locale: Locale): Block[] {
  return suites.flatMap(({ report, run }): Block[] => {
    const metric = definitionOf(report, AVERAGE);
    if (!metric || run.metrics[AVERAGE]?.value == null) return [];
    const value = formatWithInterval(run.metrics[AVERAGE], metric, locale);
    const text = locale.card.datasets.average({ count: run.datasets?.length ?? 0, suite: report.title, value });
    return [{ kind: "paragraph", text }];
  });
}

/** Those that were checked on this model are counted, and those that did not simply pass are listed. */
function gates(claims: Evaluation[], locale: Locale): Block[] {
  const { gates: words, datasets } = locale.card;
  const checked = claims.flatMap(({ report, run }) =>
    report.gates.filter((gate) => gate.run === run.id).map((gate) => ({ ...gate, title: report.title })),
  );
  if (!checked.length) return [];
  const items = checked
    .filter(({ passed, waived }) => !passed || waived)
    .map((own) => {
      const outcome = locale.scores.outcomes[outcomeOf(own)];
      const text = words.result({ outcome, gate: own.gate, finding: curled(own.finding) });
      return datasets.on({ labels: [own.title], text });
    });
  const text = words.summary({ title: gatesTitle(checked, locale) });
  return items.length ? introducedList(text, cut(items, locale)) : [{ kind: "paragraph", text }];
}

/** A report's findings are about its candidate, so they count only where that is this model. */
function cautions(scores: DatasetScore[], locale: Locale): Block[] {
  const evaluated = scores.flatMap(({ label, result, evaluation }) =>
    evaluation ? { label, isInvalid: Boolean(result?.invalid), ...evaluation } : [],
  );
  const findings = evaluated
    .filter(({ report, run }) => run.id === report.candidate)
    .flatMap(({ label, report }) => {
      const shorten = pathShortener(report);
      return report.findings
        .filter(({ severity }) => severity >= SERIOUS)
        .map(({ text, severity }) => ({ label, severity, text: curled(shorten(text).replaceAll("`", "")) }));
    })
    .sort((first, second) => second.severity - first.severity);
  // Those that void a result come first, so that a cut keeps them.
  const warnings = evaluated
    .toSorted((first, second) => Number(second.isInvalid) - Number(first.isInvalid))
    .flatMap(({ label, report, run }) => cautionsOf(report, run).map((text) => ({ label, text })));
  return [
    ...introducedList(locale.card.datasets.findings, byDataset(findings, locale)),
    ...introducedList(locale.card.warnings, byDataset(warnings, locale)),
  ];
}

/** Each text once, after the data sets that have it. */
function byDataset(items: { label: string; text: string }[], locale: Locale): string[] {
  const words = locale.card.datasets;
  const byText = new Map<string, string[]>();
  for (const { label, text } of items) byText.set(text, [...(byText.get(text) ?? []), label]);
  const lines = [...byText].map(([text, labels]) =>
    labels.length > MOST_NAMED ? words.several({ count: labels.length, text }) : words.on({ labels, text }),
  );
  return cut(lines, locale);
}

function cut(items: string[], locale: Locale): string[] {
  if (items.length <= MOST_ITEMS + 1) return items;
  return [...items.slice(0, MOST_ITEMS), locale.card.datasets.more({ count: items.length - MOST_ITEMS })];
}

function provenance(claims: Evaluation[], locale: Locale): Block[] {
  const reports = [...new Set(claims.map(({ report }) => report.partOf?.id ?? report.id))];
  const version = claims[0]?.report.provenance?.version;
  if (!version) return [];
  return [
    { kind: "paragraph", text: curled(locale.card.datasets.provenance({ version, count: reports.length, reports })) },
  ];
}
