// Opens the rest of a list of examples, and filters it.
import { dataOf } from "../page-data.ts";
import { exampleList as words } from "../words.ts";

/** A column with more values, or longer ones, is left to the search. */
const MOST_CHOICES = 30;
const LONGEST_CHOICE = 40;

export function start(opener: HTMLElement): void {
  const button = opener.querySelector("button") as HTMLButtonElement;
  const status = opener.querySelector("span") as HTMLElement;
  button.hidden = false;
  button.addEventListener("click", async () => {
    button.disabled = true;
    const rows = await dataOf<string>(opener).catch(() => undefined);
    button.disabled = false;
    if (rows === undefined) status.textContent = words.failed;
    else open(opener, rows);
  });
}

function open(opener: HTMLElement, markup: string): void {
  const group = opener.closest(".examples")?.querySelector(".example-group") as HTMLElement;
  const body = group.querySelector("tbody") as HTMLTableSectionElement;
  body.insertAdjacentHTML("beforeend", markup);
  const rows = [...body.rows];
  const cells = rows.map((row) => [...row.cells].map((cell) => cell.textContent ?? ""));
  const texts = cells.map((own) => own.join("\n").toLowerCase());

  const filter = Object.assign(document.createElement("div"), { className: "example-filter" });
  const labelled = <Control extends HTMLElement>(name: string, control: Control): Control => {
    const title = Object.assign(document.createElement("span"), { textContent: name });
    filter.appendChild(document.createElement("label")).append(title, control);
    return control;
  };
  const search = labelled(words.search, Object.assign(document.createElement("input"), { type: "search" }));
  const selects = [...group.querySelectorAll("th")].flatMap((heading, column) => {
    const values = heading.matches(".number") ? [] : choicesAmong(cells.map((own) => own[column]));
    if (!values.length) return [];
    const select = labelled(heading.textContent ?? "", document.createElement("select"));
    select.append(new Option(words.any), ...values.map((value) => new Option(value)));
    return [{ select, values, column }];
  });
  const status = filter.appendChild(Object.assign(document.createElement("p"), { className: "note" }));
  status.setAttribute("role", "status");

  const [count, total] = [rows.length, Number(opener.dataset.total)];
  const apply = (): void => {
    const wanted = search.value.trim().toLowerCase();
    for (const [index, row] of rows.entries()) {
      const isChosen = selects.every(
        ({ select: { selectedIndex }, values, column }) =>
          !selectedIndex || values[selectedIndex - 1] === cells[index][column],
      );
      row.hidden = !isChosen || !texts[index].includes(wanted);
    }
    const found = rows.filter(({ hidden }) => !hidden).length;
    status.textContent = (count < total ? words.foundInFirst : words.found)({ found, count, total });
  };
  filter.addEventListener("input", apply);
  apply();
  group.before(filter);
  group.classList.add("opened");
  opener.remove();
  // Not the search box, which would raise a phone's keyboard over the rows.
  group.querySelector<HTMLElement>(".table-frame")?.focus();
}

/** Nothing, where a choice would not help: all the cells are alike, or most differ. */
function choicesAmong(cells: string[]): string[] {
  const values = [...new Set(cells)];
  const helps = values.length > 1 && values.length <= Math.min(MOST_CHOICES, cells.length / 2);
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  return helps && values.every(({ length }) => length <= LONGEST_CHOICE) ? values.sort(compare) : [];
}
