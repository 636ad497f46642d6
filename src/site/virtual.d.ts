declare module "virtual:evalbook" {
  /** One for each language, with what the patterns of its routes start with. */
  export const sites: (import("../project/site.ts").Site & { routePrefix?: string })[];
  /** Where the pages are in a host site. Absent where the whole site is evalbook's. */
  export const mount: import("../render/addresses.ts").Mount | undefined;
  /** By language, and then by name. */
  export const assets: Record<string, Record<string, import("./assets.ts").Asset>>;
  /** The compiled MDX files, by path. */
  export const contents: Record<string, () => Promise<import("astro").MDXInstance<Record<string, unknown>>>>;
}
