import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { memoize } from "../../core/memoize.ts";

const MOST_SHAPES = 200;
/** What differs between charts of one shape, and gives the same picture as a signal. */
const VARYING = new Set(["title", "domain", "values", "tickCount", "columns", "dx", "fontSize"]);

const dataflowOf = memoize((shape) => vega.parse(compile(Object.assign({}, ...JSON.parse(shape))).spec), MOST_SHAPES);

/** A view writes to its operators' starting values, so it gets its own. The rest of a dataflow can be shared. */
function withOwnValues(dataflow: vega.Runtime): vega.Runtime {
  const operators = dataflow.operators.map((operator) =>
    "value" in operator && typeof operator.value === "object"
      ? { ...operator, value: JSON.parse(JSON.stringify(operator.value)) }
      : operator,
  );
  return { ...dataflow, operators };
}

/**
 * A view of a chart, ready to draw. Compiling is half of a chart's cost, and a site draws the same few shapes again and
 * again, so each is compiled once without its rows, names, titles and domains, which are then given to the view. Sharing a
 * dataflow rests on its shape, which Vega does not document, so test/site/wiki.test.ts compares each chart with a fresh one.
 */
export function viewOf({ params = [], config, height, ...spec }: TopLevelSpec & { height?: unknown }): vega.View {
  const tables: object[][] = [];
  const signals = new Map<string, unknown>(params.map(({ name, value }) => [name, value]));
  const names = new Map<string, string>();
  const signalFor = (role: string, value: unknown): object => {
    // Layers that say the same must share a signal, or Vega-Lite would join their titles and domains.
    const said = role + JSON.stringify(value);
    const name = names.get(said) ?? `given${names.size}`;
    names.set(said, name);
    signals.set(name, value);
    return { expr: name };
  };
  let channel = "";
  const layers = JSON.stringify(spec, (key, value) => {
    if (key === "data") return { name: `rows${tables.push(value.values) - 1}` };
    if (value?.field) channel = key;
    return value && VARYING.has(key) ? signalFor(channel + key, value) : value;
  });
  const around = JSON.stringify({ config, height: 1, params: [...signals.keys()].map((name) => ({ name })) });
  const view = new vega.View(withOwnValues(dataflowOf(`[${layers},${around}]`)), { renderer: "none" });
  for (const [name, value] of signals.set("height", height)) view.signal(name, value);
  for (const [index, rows] of tables.entries()) view.insert(`rows${index}`, rows);
  return view;
}
