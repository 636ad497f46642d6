import { readFile } from "node:fs/promises";
import { assets } from "virtual:evalbook";
import type { APIRoute, GetStaticPaths } from "astro";
import { lookup } from "mrmime";
import { siteOf } from "../edition.ts";

export const getStaticPaths: GetStaticPaths = (route) =>
  Object.keys(assets[siteOf(route).lang]).map((asset) => ({ params: { asset } }));

export const GET: APIRoute = async ({ params: { asset: name = "" }, routePattern }) => {
  const asset = assets[siteOf({ routePattern }).lang][name];
  const body = "text" in asset ? asset.text : new Uint8Array(await readFile(asset.path));
  return new Response(body, {
    headers: { "content-type": lookup(name) ?? "application/octet-stream" },
  });
};
