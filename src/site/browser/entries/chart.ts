import { addCellExamples } from "../charts/cell-examples.ts";
import { addTooltips } from "../charts/point.ts";
import { addSaveButtons } from "../charts/save.ts";
import { charts, grammar, matrix } from "../words.ts";

export function start(figure: HTMLElement): void {
  const locale = { grammar, charts, matrix };
  addTooltips(figure, locale);
  if (figure.dataset.figure === "confusion") addCellExamples(figure, locale);
  addSaveButtons(figure, locale);
}
