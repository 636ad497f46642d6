import { fullTextQuery, mentions, unspaced } from "../../../render/search-terms.ts";
import { assetAddress } from "../bundles.ts";

export interface Passage {
  /** The page's address. */
  page: string;
  title: string;
  /** The section that fits best, unless that is the top of the page. */
  section?: { id: string; title: string };
  /** Escaped HTML, with `<mark>` around the words found. */
  excerpt: string;
}

interface Pagefind {
  options(options: { excerptLength: number }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<Fragment> }[] }>;
}

interface Fragment {
  raw_url: string;
  content: string;
  meta: { title: string };
  excerpt: string;
  sub_results: { anchor?: { id: string }; title: string; excerpt: string; locations: number[] }[];
}

const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

let loading: Promise<Pagefind> | undefined;

/** Rejects where Pagefind cannot run: from a disk, or under a Content-Security-Policy that forbids WebAssembly. */
export async function passagesWith(query: string, most: number): Promise<Passage[]> {
  loading ??= load();
  const { results } = await (await loading).search(fullTextQuery(query));
  const fragments = await Promise.all(results.slice(0, most).map((result) => result.data()));
  return fragments
    .filter(({ meta, content }) => mentions(`${meta.title} ${content}`, query))
    .map(({ raw_url, meta, excerpt, sub_results }) => {
      const [best] = sub_results.toSorted((first, second) => second.locations.length - first.locations.length);
      return {
        page: assetAddress(`../${raw_url}`),
        title: unspaced(meta.title),
        section: best?.anchor && { id: best.anchor.id, title: unspaced(best.title) },
        excerpt: unspaced(best?.excerpt ?? excerpt),
      };
    });
}

async function load(): Promise<Pagefind> {
  if (location.protocol === "file:") throw new Error("A page on disk may not fetch.");
  await WebAssembly.compile(EMPTY_WASM);
  const pagefind: Pagefind = await import(assetAddress("../pagefind/pagefind.js"));
  await pagefind.options({ excerptLength: 22 });
  return pagefind;
}
