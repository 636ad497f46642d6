import type { PageSource, ProseHeading } from "../../project/site.ts";

/** A line of a page's table of contents. */
export interface OutlineEntry {
  id: string;
  text: string;
  isMinor?: boolean;
  /** The name of the part of the page that starts here. */
  part?: string;
  /** It is the title of a part that has no other entry. */
  isPart?: boolean;
}

/** The second- and third-level headings of an MDX file. */
export function proseOutline(source: PageSource | undefined): OutlineEntry[] {
  return headingEntries(source?.headings);
}

export function headingEntries(headings: ProseHeading[] = []): OutlineEntry[] {
  return headings.filter(({ depth }) => depth <= 3).map(({ id, text, depth }) => ({ id, text, isMinor: depth > 2 }));
}
