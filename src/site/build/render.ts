import mdxRenderer from "@astrojs/mdx/server.js";
import type { APIRoute, MDXInstance } from "astro";
import { experimental_AstroContainer as Container } from "astro/container";
import * as jsxRuntime from "astro/jsx-runtime";
import type { AstroComponentFactory } from "astro/runtime/server/index.js";
import { editionPrefix, type PageSource, type Site } from "../../project/site.ts";
import { reportSlug } from "../../render/addresses.ts";
import type { Asset } from "../assets.ts";
import Prose from "../components/Prose.astro";
import { ROUTES } from "../route-table.ts";
import { searchableHtml } from "../search/searchable-html.ts";
import type { CompiledProse } from "./compile-prose.ts";
import { show } from "./shown-site.ts";

/** All that the pages can see. */
export interface Scene {
  site: Site;
  /** The slug of the report whose files are wanted. Without it, those that belong to no report are. */
  report?: string;
  /** By the path of its file. A page that holds code is missing. */
  prose: Record<string, CompiledProse>;
  assets?: Record<string, Asset>;
}

export interface SiteFile {
  /** From the folder of its language's site. */
  path: string;
  content: Uint8Array;
  /** What search is to read of it. */
  searchable?: string;
}

interface Route {
  default?: AstroComponentFactory;
  GET?: APIRoute;
  getStaticPaths?(route: {
    routePattern: string;
  }): { params: Record<string, string>; props?: Record<string, unknown> }[];
}

const ORIGIN = "http://localhost";

/**
 * Renders the routes that `astro build` would, or only the file at the path `only`. The components were compiled with the
 * package, and Astro's container API is the one way to run those without Vite. That API is experimental, so this is its
 * only user, and test/site/rebuild.test.ts holds it to the bytes that Vite gives.
 */
export async function renderFiles(scene: Scene, only?: string): Promise<SiteFile[]> {
  const container = await containerFor(scene);
  const files: SiteFile[] = [];
  for (const [pattern, name] of Object.entries(ROUTES)) {
    const route: Route = await import(/* @vite-ignore */ `../routes/${name}`);
    for (const { params, props } of route.getStaticPaths?.({ routePattern: pattern }) ?? [{ params: {} }]) {
      if (params.report !== scene.report) continue;
      const address = pattern.replace(/\[(?:\.\.\.)?(\w+)\]/g, (_, param) => params[param]);
      const path = (route.default ? `${address.replace(/\/$/, "")}/index.html` : address).slice(1);
      if (only !== undefined && path !== only) continue;
      const request = new Request(ORIGIN + editionPrefix(scene.site, scene.site.lang) + encodeURI(address));
      const response = route.default
        ? await container.renderToResponse(route.default, { request, props, partial: false })
        : await container.renderToResponse(route as never, { request, params, props, routeType: "endpoint" });
      const content = Buffer.from(await response.arrayBuffer());
      files.push({ path, content, searchable: route.default && searchableHtml(String(content)) });
    }
  }
  return files;
}

/** The one file of a whole site that has this path, if there is one. */
export async function renderFile(whole: Scene, path: string): Promise<Uint8Array | undefined> {
  const slugs = whole.site.reports.map(({ report }) => reportSlug(report));
  // A suite's folder holds those of its data sets, so the longest counts.
  const report = slugs
    .filter((slug) => path.startsWith(`reports/${slug}/`))
    .sort()
    .at(-1);
  const [file] = await renderFiles({ ...whole, report }, path);
  return file?.content;
}

/** One MDX file as it stands in the page at an address. */
export async function renderProse(scene: Scene, source: PageSource, address: string): Promise<string> {
  const request = new Request(ORIGIN + encodeURI(address));
  return (await containerFor(scene)).renderToString(Prose, { request, props: { source } });
}

async function containerFor({ site, prose, assets = {} }: Scene): Promise<Container> {
  const contents = Object.entries(prose).map(([path, compiled]) => [path, async () => moduleOf(compiled)]);
  show({ sites: [site], assets: { [site.lang]: assets }, contents: Object.fromEntries(contents) });
  const container = await Container.create();
  container.addServerRenderer({ renderer: mdxRenderer });
  return container;
}

function moduleOf({ code, data }: CompiledProse): Pick<MDXInstance<never>, "Content"> {
  const { default: content } = new Function("_", ...Object.keys(data), code)(jsxRuntime, ...Object.values(data));
  // The mark spares the page a trial run, by which Astro would find out what kind of component it is.
  return { Content: Object.assign(content, { [Symbol.for("astro:renderer")]: mdxRenderer.name }) };
}
