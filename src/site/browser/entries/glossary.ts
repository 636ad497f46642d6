import { asPhrase, choose, chosenIn, keepInAddress, matching } from "../filter-form.ts";
import { filter as words } from "../words.ts";

export function start(page: HTMLElement): void {
  const form = page.querySelector("form") as HTMLFormElement;
  const rows = [...page.querySelectorAll<HTMLElement>("tbody tr")].map((element) => ({
    element,
    text: asPhrase(element.querySelector("th")?.textContent ?? ""),
  }));
  const show = (): void => {
    const chosen = chosenIn(form);
    const found = matching(rows, Object.fromEntries(chosen));
    for (const row of rows) row.element.hidden = !found.includes(row);
    for (const section of page.querySelectorAll("section"))
      section.hidden = !section.querySelector("tbody tr:not([hidden])");
    const status = chosen.length ? words.foundMetrics({ found: found.length, count: rows.length }) : "";
    (form.querySelector("[role=status]") as HTMLElement).textContent = status;
  };
  form.addEventListener("input", () => {
    show();
    keepInAddress(form);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  form.hidden = false;
  choose(form, location.search);
  show();
}
