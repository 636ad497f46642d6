// Stands in for virtual:evalbook where the pages are rendered without Vite. scripts/bundle-cli.mjs points them here.
import type * as virtual from "virtual:evalbook";

type Shown = Pick<typeof virtual, "sites" | "assets" | "contents">;

export const mount = undefined;
export let sites: Shown["sites"];
export let assets: Shown["assets"];
export let contents: Shown["contents"];

/** A thread shows one site at a time, so its pages must be done before the next call. */
export function show(shown: Shown): void {
  ({ sites, assets, contents } = shown);
}
