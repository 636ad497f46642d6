import type { APIRoute, GetStaticPaths } from "astro";
import { reportSlug } from "../../render/addresses.ts";
import { reportsJson } from "../../render/json.ts";
import { reportsToRender } from "../context.ts";

export const getStaticPaths: GetStaticPaths = (route) =>
  reportsToRender(route).map(({ report }) => ({ params: { report: reportSlug(report) }, props: { report } }));

export const GET: APIRoute = ({ props }) =>
  new Response(reportsJson([props.report]), { headers: { "content-type": "application/json" } });
