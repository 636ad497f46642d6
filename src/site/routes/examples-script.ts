import type { APIRoute } from "astro";
import { examplesScript } from "../../render/more-examples.ts";

export { getStaticPaths } from "./metrics-json.ts";

export const GET: APIRoute = ({ props }) =>
  new Response(examplesScript(props.report, props.run), {
    headers: { "content-type": "text/javascript; charset=utf-8" },
  });
