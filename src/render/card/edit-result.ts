import { isMap, isScalar, isSeq, type YAMLMap, YAMLSeq } from "yaml";
import { parseAsText, refuseLayout } from "./yaml-editor.ts";

export interface ResultEdit {
  /** The indexes of the metrics that evalbook wrote. */
  own: number[];
  /** The result as it would be written now. Without it, evalbook's metrics are only removed. */
  lines?: string[];
  /** The keys to take from `lines`, such as "dataset.name". */
  keys: string[];
  /** The result has the mark of version 0.1.0, which is to go. */
  hasOldMark: boolean;
}

/** Updates evalbook's metrics in a result, and leaves every other metric and key. */
export function editResult(result: YAMLMap, { own, lines = [], keys, hasOldMark }: ResultEdit): void {
  const fresh = parseAsText(lines.join("\n"));
  for (const path of keys.map((key) => key.split("."))) {
    const parent = result.get(path[0]);
    if (!isMap(parent)) refuseLayout();
    setValue(parent, path[1], fresh.getIn([0, ...path], true));
  }
  const args = result.getIn(["dataset", "args"]);
  if (hasOldMark && isMap(args)) {
    for (const key of ["evalbook", "model"]) args.delete(key);
    if (!args.items.length) result.deleteIn(["dataset", "args"]);
  }

  const list = result.get("metrics");
  if (!isSeq(list)) refuseLayout();
  const { items } = (fresh.getIn([0, "metrics"]) ?? new YAMLSeq()) as YAMLSeq<YAMLMap>;
  const unwritten = new Map(items.map((metric) => [metric.get("type"), metric]));
  if (!list.items.length) list.flow = false;
  list.items = list.items.filter((stored, index) => {
    if (!own.includes(index)) return true;
    if (!isMap(stored)) refuseLayout();
    const metric = unwritten.get(stored.get("type"));
    if (!metric) return false;
    unwritten.delete(stored.get("type"));
    setValue(stored, "name", metric.get("name", true));
    // Python spells some numbers differently, such as 1.0e-07.
    if (Number(stored.get("value")) !== Number(metric.get("value")))
      setValue(stored, "value", metric.get("value", true));
    const mark = stored.get("args");
    if (!isMap(mark)) stored.set("args", metric.get("args"));
    else for (const key of ["evalbook", "dataset"]) setValue(mark, key, metric.getIn(["args", key], true));
    return true;
  });
  list.items.push(...unwritten.values());
}

/** Keeps the comment beside the old value. */
export function setValue(map: YAMLMap, key: string, value: unknown): void {
  const old = map.get(key, true);
  if (!isScalar(value)) map.delete(key);
  else if (old?.value !== value.value) map.set(key, Object.assign(value, { comment: old?.comment }));
}
