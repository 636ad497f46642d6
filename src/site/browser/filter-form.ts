// What the filters of the front page and the glossary share. A form's values are the parameters of the address.
import { wordsOf } from "../../render/search-terms.ts";

type Control = HTMLInputElement | HTMLSelectElement;

/** Something to filter. Its element's data attributes hold its facets, a value to a line. */
export interface Filtered {
  element: HTMLElement;
  /** All the words that it is found by, from `asPhrase`. */
  text: string;
}

export function controlsOf(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>("[name]")];
}

export function chosenIn(form: HTMLFormElement): [name: string, value: string][] {
  return controlsOf(form)
    .filter(({ value }) => value.trim())
    .map(({ name, value }) => [name, value]);
}

export function keepInAddress(form: HTMLFormElement): void {
  const address = new URL(location.href);
  for (const { name } of controlsOf(form)) address.searchParams.delete(name);
  for (const [name, value] of chosenIn(form)) address.searchParams.set(name, value);
  history.replaceState(null, "", address);
}

/** A link may name an owner or a tag that has gone. It then finds nothing, rather than everything. */
export function choose(form: HTMLFormElement, parameters: string): void {
  const wanted = new URLSearchParams(parameters);
  for (const control of controlsOf(form)) {
    const value = wanted.get(control.name) ?? "";
    control.value = value;
    if (control.value === value || !(control instanceof HTMLSelectElement)) continue;
    if (control.name === "sort") control.value = "";
    else control.add(new Option(value, value, false, true));
  }
}

/** Each word after a space, so that a match starts where a word does. */
export function asPhrase(text: string): string {
  return ["", ...wordsOf(text)].join(" ");
}

export function has({ element }: Filtered, facet: string, value: string): boolean {
  return element.dataset[facet]?.split("\n").includes(value) ?? false;
}

/** Those with all the words of `q`, and each of the other choices. */
export function matching<Entry extends Filtered>(
  entries: Entry[],
  { q = "", ...facets }: Record<string, string>,
): Entry[] {
  const terms = q.split(/\s+/).map(asPhrase);
  return entries.filter(
    (entry) =>
      terms.every((term) => entry.text.includes(term)) &&
      Object.entries(facets).every(([facet, value]) => has(entry, facet, value)),
  );
}
