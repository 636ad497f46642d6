// Filters and sorts the front page's reports.
import { asPhrase, choose, chosenIn, controlsOf, type Filtered, has, keepInAddress, matching } from "../filter-form.ts";
import { filter as words } from "../words.ts";

/** A longer list is cut until the reader asks for the rest. */
const MOST_SHOWN = 40;

interface Entry extends Filtered {
  /** The list of its folder. */
  home: HTMLElement;
  title: string;
  /** Empty if it has none. */
  date: string;
}

const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
const undatedLast = (first: Entry, second: Entry): number => Number(!first.date) - Number(!second.date);
const newest = (first: Entry, second: Entry): number => undatedLast(first, second) || compare(second.date, first.date);
const troubleOf = (entry: Entry): number => Number(has(entry, "status", "attention"));
const ORDERS = new Map<string, (first: Entry, second: Entry) => number>([
  ["attention", (first, second) => troubleOf(second) - troubleOf(first) || newest(first, second)],
  ["newest", newest],
  ["oldest", (first, second) => undatedLast(first, second) || compare(first.date, second.date)],
  ["title", (first, second) => compare(first.title, second.title)],
]);

export function start(page: HTMLElement): void {
  const form = page.querySelector(".report-filter") as HTMLFormElement;
  const box = page.querySelector(".report-groups") as HTMLElement;
  const clear = form.querySelector("button") as HTMLButtonElement;
  const groups = [...box.children] as HTMLElement[];
  const homes = [...box.querySelectorAll("ul")];
  const entries = homes.flatMap((home) => [...home.children].map((element) => entryOf(element as HTMLElement, home)));
  const results = box.appendChild(Object.assign(document.createElement("ul"), { className: "report-cards" }));

  const show = (): void => {
    const isChosen = chosenIn(form).length > 0;
    const found = entriesFor(entries, chosenIn(form));
    for (const group of groups) group.hidden = isChosen;
    clear.hidden = !isChosen;
    fill(results, isChosen ? found : []);
    for (const home of isChosen ? [] : homes)
      fill(
        home,
        entries.filter((entry) => entry.home === home),
      );
    const status = found.length ? words.found({ found: found.length, count: entries.length }) : words.nothing;
    (form.querySelector("[role=status]") as HTMLElement).textContent = isChosen ? status : "";
  };
  const showAndKeep = (): void => {
    show();
    keepInAddress(form);
  };

  form.addEventListener("input", showAndKeep);
  form.addEventListener("submit", (event) => event.preventDefault());
  clear.addEventListener("click", () => {
    choose(form, "");
    showAndKeep();
    controlsOf(form)[0].focus();
  });
  const listTroubled = page.querySelector<HTMLElement>(".attention button");
  listTroubled?.addEventListener("click", () => {
    choose(form, "status=attention&sort=attention");
    showAndKeep();
    clear.focus({ preventScroll: true });
    form.scrollIntoView();
  });
  for (const element of [form, listTroubled]) element?.removeAttribute("hidden");
  // They are open in the HTML, so that without a script the page is a plain list.
  for (const folder of box.querySelectorAll("details")) folder.open = false;
  choose(form, location.search);
  show();
  if (chosenIn(form).length && !location.hash && !scrollY) form.scrollIntoView();
}

function entryOf(element: HTMLElement, home: HTMLElement): Entry {
  const textOf = (selector: string): string => element.querySelector(selector)?.textContent ?? "";
  const { names, owner, tag, task } = element.dataset;
  const text = asPhrase([textOf("a"), names, owner, tag, task].join(" "));
  return { element, home, title: textOf("a"), date: textOf("time"), text };
}

function entriesFor(entries: Entry[], chosen: [string, string][]): Entry[] {
  const { sort = "", ...wanted } = Object.fromEntries(chosen);
  const [whole, found] = [asPhrase(wanted.q ?? ""), matching(entries, wanted)];
  const fitOf = ({ text }: Entry): number => Number(text.includes(whole)) + Number(`${text} `.includes(`${whole} `));
  return found.sort(ORDERS.get(sort) ?? ((first, second) => fitOf(second) - fitOf(first)));
}

function fill(list: HTMLElement, entries: Entry[]): void {
  const elements = entries.map(({ element }) => element);
  list.replaceChildren(...elements.slice(0, MOST_SHOWN));
  list.hidden = !elements.length;
  if (elements.length <= MOST_SHOWN) return;
  const button = list.appendChild(document.createElement("li")).appendChild(document.createElement("button"));
  button.textContent = words.showAll({ count: elements.length });
  button.addEventListener("click", () => {
    list.replaceChildren(...elements);
    elements[MOST_SHOWN].querySelector("a")?.focus();
  });
}
