import type { RunContext } from "../../../engine/declaration.ts";
import { text as words } from "../../../locales/en/text.ts";
import type { Finding } from "../../../results/report.ts";
import { weightedSum } from "../../../stats/sums.ts";
import { familyOf } from "../measures.ts";
import type { Summary } from "../units.ts";

export function findings({
  summary: { size, weights, tallies, total, units },
  run: { metrics },
}: RunContext<Summary>): Finding[] {
  const { primary, level } = units.scoring;
  const all = total("segments");
  const countOf = (test: (unit: number) => boolean): number => weightedSum(size, weights, (unit) => Number(test(unit)));
  const empty = countOf((unit) => !tallies.ngrams1[unit] && tallies.referenceTokens[unit] > 0);
  const long = countOf((unit) => tallies.ngrams1[unit] > 2 * tallies.referenceTokens[unit] + 5);
  const ratio = total("ngrams1") / total("referenceTokens");
  const id = level === "char" ? "cer" : "wer";
  const [rate, normalized] = [id, `${id}_normalized`].map((own) => metrics[own].value ?? 0);
  const isErrorRate = familyOf(primary) === "error-rates";
  const byShare = (count: number): number => Math.min(0.8, 0.35 + (3 * count) / all);
  const said = words.findings;
  const found: (Finding | false)[] = [
    empty > 0 && {
      code: "empty-outputs",
      severity: byShare(empty),
      section: "spread",
      text: said.emptyOutputs({ count: empty, all }),
    },
    long > 0 && {
      code: "long-outputs",
      severity: byShare(long) - 0.05,
      section: "spread",
      text: said.longOutputs({ count: long, all }),
    },
    !isErrorRate &&
      ratio > 0 &&
      ratio < 0.95 && {
        code: "short-outputs",
        severity: ratio < 0.8 ? 0.55 : 0.35,
        section: "bleu",
        text: said.shortOutputs({ shorter: 1 - ratio, penalty: Math.exp(1 - 1 / ratio) }),
      },
    isErrorRate &&
      normalized < 0.75 * rate && {
        code: "case-and-punctuation",
        severity: 0.5,
        section: "error-rates",
        text: said.caseAndPunctuation({ name: id.toUpperCase(), rate, normalized }),
      },
  ];
  return found.filter((finding) => finding !== false);
}
