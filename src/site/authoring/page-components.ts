import PageBlock from "../components/PageBlock.astro";
import { BLOCK_NAMES } from "../mdx/component-names.ts";
import { mdxComponents } from "./index.ts";

/** What a report's page can use. The props of its blocks are read beforehand, so one component draws them all. */
export const pageComponents = {
  ...mdxComponents,
  ...Object.fromEntries(BLOCK_NAMES.map((name) => [name, PageBlock])),
  PageBlock,
};
