import { dirname } from "node:path";
import { Document, isMap, isNode, isScalar, type Pair, visit, type YAMLMap } from "yaml";
import { z } from "zod/v4";
import { InputError, type SourceLocation } from "../../core/errors.ts";
import { didYouMean, quote } from "../../core/wording.ts";
import { readText } from "../../io/disk-file.ts";
import type { InputFile } from "../../io/input-file.ts";
import { reportIdOf } from "../report-folders.ts";
import type { ReportPlan, RunPlan } from "../report-plan.ts";
import { describeKey, isTypedKey, schemas } from "./report-schema.ts";
import { applySettings } from "./set-flag.ts";
import { parseYaml, plainData } from "./yaml-fields.ts";

const RUNS_EXAMPLE = "List each run as a name and a file, as in `runs: {model: predictions.csv}`.";

const SUITE_KEYS = [
  "suite",
  "title",
  "description",
  "owner",
  "tags",
  "date",
  "model",
  "dataset",
  "gates",
  "primary",
  "baseline",
  "candidate",
  "unpaired",
];

/** `set` holds the `key=value` of each --set. */
export async function readReportYaml(file: Pick<InputFile, "path" | "name">, set: string[] = []): Promise<ReportPlan> {
  const { document, locationAt } = parseYaml(await readText(file), file.name);
  if (!isMap(document.contents)) throw new InputError("the file holds no settings.", RUNS_EXAMPLE, locationAt());
  const setKeys = applySettings(document, set);
  return planOf(document as Settings, dirname(file.path), (path) =>
    setKeys.has(String(path[0])) ? { file: "--set" } : locationAt(offsetOf(document, path)),
  );
}

/** The plan of bare files, as if its flags were a report.yaml to which --set is applied. */
export function planWithSettings({ about, folder, runs, truth, settings }: ReportPlan, set: string[]): ReportPlan {
  const files = new Map(runs.map(({ id, file }) => [id, file]));
  const document = new Document({ title: about.title, runs: files, truth, ...settings });
  const setKeys = applySettings(document, set);
  const plan = planOf(document as Settings, folder, ([key]) => (setKeys.has(String(key)) ? { file: "--set" } : {}));
  return { ...plan, about: { ...plan.about, id: about.id } };
}

type Settings = Document & { contents: YAMLMap };

function planOf(document: Settings, folder: string, locationOf: (path: PropertyKey[]) => SourceLocation): ReportPlan {
  const runs = document.get("runs");
  // A key with nothing after it, as when all its items are commented out.
  document.contents.items = document.contents.items.filter(
    ({ value }) => !isScalar(value) || value.source !== "" || value.value !== null,
  );
  keepSpellings(document);
  const data = plainData(document, locationOf([])) as { runs: Record<string, unknown> };
  const parsed = schemas().report.safeParse(data, { reportInput: true });
  if (!parsed.success) throw new AggregateError(parsed.error.issues.flatMap((issue) => faultsOf(issue, locationOf)));
  const pairs = isMap(runs) ? runs.items : [];
  if (parsed.data.suite) refuseKeysOfFiles(Object.keys(parsed.data), locationOf);
  else if (!pairs.length)
    throw new InputError(`\`runs\` is ${isMap(runs) ? "empty" : "missing"}.`, RUNS_EXAMPLE, locationOf(["runs"]));

  const {
    title,
    description,
    lang,
    owner,
    tags,
    date,
    model,
    dataset,
    datasets,
    truth,
    training,
    attributes,
    images,
    classes,
    suite,
    runs: _unordered,
    ...settings
  } = parsed.data;
  // From the document, because an object would put a run called 2 before one called 10.
  const listed = pairs.map((pair) => ({ id: keyOf(pair), ...schemas().run.parse(data.runs[keyOf(pair)]) }));
  const shared: ReportPlan["settings"] = settings;
  if (listed.some(({ threshold }) => threshold !== undefined)) {
    const given = shared.threshold;
    const byRun = typeof given === "object" ? Object.entries(given) : listed.map(({ id }) => [id, given]);
    const thresholds = [...byRun, ...listed.map(({ id, threshold }) => [id, threshold])];
    shared.threshold = Object.fromEntries(thresholds.filter(([, threshold]) => threshold !== undefined));
  }

  const id = reportIdOf(folder);
  return {
    about: { id, title: title ?? id, description, owner, tags: tags && [...new Set(tags)], date, model, dataset },
    lang,
    folder,
    suite,
    datasets,
    truth,
    training,
    attributes,
    images,
    classes,
    settings,
    runs: listed.map(({ threshold: _inSettings, ...run }): RunPlan => run),
    locationOfSetting: (key) => locationOf([key]),
  };
}

function refuseKeysOfFiles(keys: string[], locationOf: (path: PropertyKey[]) => SourceLocation): void {
  const key = keys.find((own) => !SUITE_KEYS.includes(own));
  if (key === undefined) return;
  const remedy = `Set it in the reports that \`suite\` lists. A suite takes ${SUITE_KEYS.join(", ")}.`;
  throw new InputError(`\`${key}\` cannot stand beside \`suite\`.`, remedy, locationOf([key]));
}

function keyOf(pair: Pair): string {
  return String(isScalar(pair.key) ? pair.key.value : pair.key);
}

function keepSpellings(document: Document): void {
  visit(document, {
    Pair: (_, pair, ancestors) => (ancestors.length === 2 && isTypedKey(keyOf(pair)) ? visit.SKIP : undefined),
    Scalar(_, scalar) {
      if (scalar.source && typeof scalar.value !== "string") scalar.value = scalar.source;
    },
  });
}

/** Where the deepest key or item on this path starts. */
function offsetOf(document: Document, path: PropertyKey[]): number | undefined {
  if (!path.length) return undefined;
  const [parent, last] = [document.getIn(path.slice(0, -1), true), path[path.length - 1]];
  const node = isMap(parent) ? parent.items.find((pair) => keyOf(pair) === last)?.key : document.getIn(path, true);
  return isNode(node) ? node.range?.[0] : offsetOf(document, path.slice(0, -1));
}

function faultsOf(issue: z.core.$ZodIssue, locationOf: (path: PropertyKey[]) => SourceLocation): InputError[] {
  if (issue.code === "unrecognized_keys") {
    const known = keysAt(issue.path);
    if (issue.path[0] === "metrics" && issue.keys.some((key) => key.includes(")")))
      return [
        new InputError(
          "YAML has split this formula at its commas.",
          "Put the formula in single quotation marks.",
          locationOf(issue.path),
        ),
      ];
    return issue.keys.map(
      (key) =>
        new InputError(
          `${quote(key)} is not a key that evalbook knows.`,
          `${didYouMean(key, known)}The keys here are ${known.join(", ")}.`,
          locationOf([...issue.path, key]),
        ),
    );
  }
  const name = issue.path.join(".");
  const found =
    issue.input == null
      ? "is missing"
      : `is ${quote(typeof issue.input === "object" ? JSON.stringify(issue.input) : String(issue.input))}`;
  const choices = issue.code === "invalid_value" ? issue.values.map(String) : [];
  const wanted = choices.length
    ? `${didYouMean(String(issue.input), choices)}Use one of ${choices.join(", ")}.`
    : `${issue.message}.`;
  const key = issue.path[0] as string;
  const remedy = issue.path[0] === "runs" ? RUNS_EXAMPLE : `${wanted} ${describeKey(key) ?? ""}`;
  return [new InputError(`\`${name}\` ${found}.`, remedy, locationOf(issue.path))];
}

/** The keys that the schema allows in the mapping at this path. */
function keysAt(path: PropertyKey[]): string[] {
  type Node = { properties?: Record<PropertyKey, Node>; additionalProperties?: Node };
  const root = z.toJSONSchema(schemas().report, { unrepresentable: "any" }) as Node;
  return Object.keys(
    path.reduce<Node | undefined>((node, key) => node?.properties?.[key] ?? node?.additionalProperties, root)
      ?.properties ?? {},
  );
}
