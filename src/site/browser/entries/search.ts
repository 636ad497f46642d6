import { paragraph } from "../../../core/messages.ts";
import { type NameIndex, pagesNamed } from "../../../render/search-terms.ts";
import { loadBundle } from "../bundles.ts";
import { passagesWith } from "../search/full-text.ts";
import { namedResult, pageKey, passageResult } from "../search/results.ts";
import { search as words } from "../words.ts";

/** Counts the searches, so that a slow one cannot answer after a later one. */
let latest = 0;

export function start(box: HTMLElement): void {
  const input = box.querySelector("input") as HTMLInputElement;
  const isPage = !box.classList.contains("drops-down");
  if (isPage) {
    input.value ||= new URLSearchParams(location.search).get("q") ?? "";
    input.focus();
  }
  const update = (): void => void search(box, input, isPage ? 30 : 8);
  input.addEventListener("input", () => {
    // So that Back returns to these results.
    if (isPage) history.replaceState(null, "", `?${new URLSearchParams({ q: input.value })}`);
    update();
  });
  box.addEventListener("keydown", (event) => moveFocus(event, [input, ...box.querySelectorAll("a")]));
  // Safari does not focus a link that is clicked, and the results would close under the pointer.
  box.querySelector("ol")?.addEventListener("mousedown", (event) => event.preventDefault());
  update();
}

/** The pages with such a name come first, and at once. Those that only mention it follow. */
async function search(box: HTMLElement, input: HTMLInputElement, most: number): Promise<void> {
  const query = input.value;
  const turn = ++latest;
  const show = (results: HTMLElement[], status: string): void => {
    box.querySelector("ol")?.append(...results);
    (box.querySelector("[role=status]") as HTMLElement).textContent = status;
  };
  const { pages, hasFullText } = await loadBundle<NameIndex>("names");
  if (turn !== latest) return;
  box.querySelector("ol")?.replaceChildren();
  if (!query.trim()) return show([], "");

  const named = pagesNamed(pages, query).slice(0, most);
  show(
    named.map(({ page, name }) => namedResult(page, name)),
    words.searching,
  );
  const passages = hasFullText ? await passagesWith(query, most).catch(() => undefined) : undefined;
  if (turn !== latest) return;
  const byKey = new Map(pages.map((page) => [pageKey(page.address), page]));
  const others = (passages ?? [])
    .filter((passage) => !named.some(({ page }) => page === byKey.get(pageKey(passage.page))))
    .slice(0, most - named.length);
  const count = named.length + others.length;
  const found = count ? (count === most ? words.best : words.found)({ count }) : words.nothing;
  show(
    others.map((passage) => passageResult(passage, byKey.get(pageKey(passage.page)))),
    paragraph(found, !passages && words.onlyNames),
  );
}

function moveFocus(event: KeyboardEvent, stops: HTMLElement[]): void {
  // While Chinese is being typed, the arrows choose among characters.
  if (event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") stops[0].focus();
  if (!step) return;
  event.preventDefault();
  stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
}
