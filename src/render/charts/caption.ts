import { paragraph } from "../../core/messages.ts";
import type { Figure } from "../../results/figure.ts";
import type { ChartWords } from "./words.ts";

/** A figure's description, with a word on its whiskers if it has some and does not explain them. */
export function captionOf(figure: Figure, { charts: words }: ChartWords): string {
  const bars = figure.kind === "bars" ? figure.series.flatMap((own) => own.bars) : [];
  const hasWhiskers = (figure.kind === "intervals" ? figure.rows : bars).some(({ interval }) => interval);
  const isExplained = `${figure.title} ${figure.description}`.includes(words.wordForInterval);
  return hasWhiskers && !isExplained ? paragraph(figure.description, words.whiskers) : figure.description;
}
