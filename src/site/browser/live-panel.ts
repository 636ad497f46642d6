import type { Panels, PanelWords, View } from "../../engine/panel.ts";
import { PARTS, type Shown } from "../live/parts.ts";
import { drawnIn, drawOver } from "./charts/drawn.ts";
import { dataOf } from "./page-data.ts";
import { formulas, grammar, matrix } from "./words.ts";

/** Works everything in a panel out again whenever one of its controls moves. Each task has a bundle of this and its panels. */
export async function startPanel(form: HTMLFormElement, panels: Panels, words: PanelWords): Promise<void> {
  const shown: Shown = JSON.parse(form.dataset.shown as string);
  const panel = panels[form.dataset.live as string](await dataOf<never>(form), words as never);
  const charts = await Promise.all([...form.querySelectorAll("figure:has(.moving)")].map(drawnIn));
  const parts = [...form.querySelectorAll<HTMLElement>("[data-follows]")];
  const read = (): number[] => [...new FormData(form).values()].map(Number);

  function update(): void {
    const settings = read();
    const view = panel.view(settings);
    const heights = parts.map((part) => Number.parseFloat(getComputedStyle(part).height));
    panel.controls.forEach((control, index) => {
      if (control.kind !== "slider") return;
      const input = form.elements.namedItem(`setting-${index}`) as HTMLInputElement;
      input.ariaValueText = control.values[settings[index]];
      (input.closest("label")?.querySelector("strong") as HTMLElement).textContent = input.ariaValueText;
    });
    for (const [index, part] of parts.entries()) {
      const isFolded = part.closest(".live-more:not([open])");
      // A part that has grown stays so, or what is under it would jump about as the slider moves.
      part.style.minHeight = isFolded || !hasMoved() ? "" : `${heights[index]}px`;
      part.innerHTML = isFolded
        ? ""
        : PARTS[part.dataset.follows as keyof typeof PARTS](view, shown, { formulas, grammar, matrix });
    }
    draw(view);
    form.toggleAttribute("data-moved", hasMoved());
  }

  function draw(view: View): void {
    for (const chart of charts) drawOver(chart, view.draw?.(chart.figure) ?? {});
  }

  function hasMoved(): boolean {
    return read().some((setting, index) => setting !== panel.controls[index].start);
  }

  form.addEventListener("input", update);
  form.addEventListener("toggle", update, { capture: true });
  // The event comes before the controls go back.
  form.addEventListener("reset", () => setTimeout(update));
  form.addEventListener("submit", (event) => event.preventDefault());
  // The reader may have been quicker than this script.
  if (hasMoved() || form.querySelector("details[open]")) update();
  // Tooltips and saved specs learn of the marks from this.
  else draw(panel.view(read()));
}
