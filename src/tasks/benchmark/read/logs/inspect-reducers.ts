import { chanceAllAmong } from "../../metrics/means.ts";

/** Combines the scores of a question's epochs, which come in their order. NaN where there are too few. */
type Reducer = (values: number[]) => number;

const passesIn = (values: number[]): number => values.filter((value) => value >= 1).length;

/** What a reduced score is. pass@k and pass^k estimate the same from any number of epochs, while a best of 10 beats a best of 3. */
export function reductionOf(reducer: string, epochs: number): string {
  return /^pass_(at|k)_/.test(reducer) ? reducer : `${reducer}_of_${epochs}`;
}

/** Inspect's own reducers other than the mean, by the name that a log gives them. */
export function reducerCalled(name: string): Reducer | undefined {
  const [, kind = name, number] = /^(.*)_(\d+)$/.exec(name) ?? [];
  const k = Number(number);
  switch (kind) {
    case "max":
      return (values) => Math.max(...values);
    case "median":
      return (values) => {
        const sorted = values.toSorted((first, second) => first - second);
        return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
      };
    case "mode":
      return (values) => {
        const counts = values.map((value) => values.filter((other) => other === value).length);
        return values[counts.indexOf(Math.max(...counts))];
      };
    case "at_least":
      return k ? (values) => Number(passesIn(values) >= k) : undefined;
    case "pass_at":
    case "pass_k":
      if (!k) return undefined;
      return (values) => {
        const [passed, all] = [passesIn(values), values.length];
        if (all < k) return Number.NaN;
        return kind === "pass_k" ? chanceAllAmong(passed, all, k) : 1 - chanceAllAmong(all - passed, all, k);
      };
    default:
      return undefined;
  }
}
