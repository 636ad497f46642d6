// What makes a report's page a document: a title page, contents, and every section open. It runs in the browser that prints.

export interface PaperWords {
  contents: string;
  /** The heading of the outline on a screen. */
  onThisPage: string;
  /** Which of several runs the sections are about. On a screen the switch between runs says so. */
  shownRun?: string;
}

/** Each function here is sent to the browser alone, so it can use nothing else of this file. */
export function layOutOnPaper(words: PaperWords): void {
  for (const details of document.querySelectorAll<HTMLDetailsElement>("details:not(.live-more)")) details.open = true;
  for (const picture of document.images) picture.loading = "eager";
  const title = document.querySelector("h1")?.textContent ?? "";
  document.title = title;
  document.documentElement.style.setProperty("--running-title", `"${CSS.escape(title.slice(0, 100))}"`);

  // The other runs' formulas are not the chart's, and would make the two too tall for a page.
  for (const fold of document.querySelectorAll(".columns .fold:has(> .formula)")) {
    const formulas = Object.assign(document.createElement("div"), { className: "columns" });
    formulas.append(...fold.querySelectorAll(".formula"));
    fold.append(formulas);
    fold.closest(".columns")?.after(fold);
  }

  // Without its controls, a panel whose charts are all on the page adds nothing.
  const chartsIn = (figures: Iterable<HTMLElement>) => Array.from(figures, ({ dataset }) => dataset.figure);
  const still = chartsIn(document.querySelectorAll<HTMLElement>("[data-figure]:not(.live *)"));
  for (const panel of document.querySelectorAll(".live")) {
    const own = chartsIn(panel.querySelectorAll<HTMLElement>("[data-figure]"));
    if (own.length && own.every((id) => still.includes(id))) (panel.closest(".fold") ?? panel).remove();
  }

  const note =
    words.shownRun && Object.assign(document.createElement("p"), { className: "note", textContent: words.shownRun });
  if (note) document.querySelector(".page-head")?.append(note);

  const outline = document.querySelector(".sidebar .outline");
  if (!outline) return;
  const first = outline.querySelector("p.sidebar-title");
  if (first?.textContent === words.onThisPage) first.remove();
  const contents = Object.assign(document.createElement("nav"), { className: "paper-contents" });
  contents.append(Object.assign(document.createElement("h2"), { textContent: words.contents }), outline);
  document.querySelector(".page-head")?.after(contents);
}

/** A formula and its chart that are together too tall for a page, or a table that is too wide, shrink until they fit. */
export function shrinkToFit({ width, height }: { width: number; height: number }): void {
  const shrink = (block: HTMLElement, fits: () => boolean, smallest: number): void => {
    for (let zoom = 0.95; !fits() && zoom > smallest; zoom -= 0.05) block.style.zoom = String(zoom);
  };
  for (const table of document.querySelectorAll<HTMLElement>(".table-frame > table")) {
    const room = Math.min(width, (table.parentElement as HTMLElement).getBoundingClientRect().width);
    shrink(table, () => table.getBoundingClientRect().width <= room + 1, 0.3);
  }
  for (const block of document.querySelectorAll<HTMLElement>(".columns:has(.formula):has(.figure), .beside, .live")) {
    const fits = (): boolean => block.getBoundingClientRect().height <= height;
    shrink(block, fits, 0.6);
    // It cannot be kept on one page, and need not be hard to read as well.
    if (!fits()) block.style.zoom = "";
  }
}

/** `pages` is by the fragment that a link leads to. */
export function numberContents(pages: Record<string, number>): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".paper-contents a"))
    link.dataset.page = String(pages[link.hash.slice(1)] ?? "");
}
