import { addCellExamples } from "../charts/cell-examples.ts";
import { addTooltips } from "../charts/point.ts";
import { addSaveButtons } from "../charts/save.ts";

export function start(figure: HTMLElement): void {
  addTooltips(figure);
  if (figure.dataset.figure === "confusion") addCellExamples(figure);
  addSaveButtons(figure);
}
