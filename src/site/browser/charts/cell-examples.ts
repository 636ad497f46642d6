import { spotAt, spotsOf } from "../../../render/charts/spots.ts";
import type { ChartWords } from "../../../render/charts/words.ts";
import type { ChartFigure, Point } from "../../../results/figure.ts";
import { cellName } from "../../../results/figure.ts";
import { drawnIn } from "./drawn.ts";

/** Shows the examples of a chosen cell under the confusion matrix. They are copied from the page's closed table of them. */
export function addCellExamples(element: HTMLElement, locale: ChartWords): void {
  const groups = [...document.querySelectorAll<HTMLElement>(".examples [data-cell]")];
  // An author may place the matrix of another run or report, whose examples these are not.
  if (!groups.length || element.closest(".prose")) return;
  const chart = element.querySelector(".chart") as HTMLElement;
  const holder = element.appendChild(document.createElement("div"));
  holder.className = "chosen-cell";
  holder.setAttribute("aria-live", "polite");
  const hint = Object.assign(document.createElement("p"), {
    className: "note",
    textContent: locale.charts.chooseCell,
  });
  holder.append(hint);
  chart.style.cursor = "pointer";

  async function choose(at: Point): Promise<void> {
    const { figure, frame } = await drawnIn(element);
    const spots = spotsOf(figure, frame, locale);
    const spot = spotAt(spots, at);
    const name = spot && cellNames(figure)[spots.indexOf(spot)];
    holder.replaceChildren(groups.find(({ dataset }) => dataset.cell === name)?.cloneNode(true) ?? hint);
  }

  chart.addEventListener("click", ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      chart.querySelector("svg")?.getScreenCTM()?.inverse(),
    );
    void choose([x, y]);
  });
  chart.addEventListener("keydown", ({ key }) => {
    const marked = chart.querySelector<SVGRectElement>(".pointed")?.getBBox();
    if (key === "Enter" && marked) void choose([marked.x + marked.width / 2, marked.y + marked.height / 2]);
  });
}

/** In the order of the figure's spots. */
function cellNames(figure: ChartFigure): string[] {
  if (figure.kind === "bars") return figure.categories;
  const labels = figure.kind === "matrix" ? figure.labels : [];
  return labels.flatMap((actual) => labels.map((predicted) => cellName(actual, predicted)));
}
