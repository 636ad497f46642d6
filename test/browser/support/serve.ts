import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const SUB_PATH = "/team/evaluation/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** The policy that docs/publishing.md gives. */
export const POLICY =
  "default-src 'self'; img-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'; style-src-attr 'unsafe-inline'";

/** Serves a folder on loopback, under a sub-path, as a strict static host would. */
export async function serve(folder, policy) {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    const body =
      path.startsWith(SUB_PATH) && (await readFile(join(folder, path.slice(SUB_PATH.length))).catch(() => {}));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type, "content-security-policy": policy }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { root: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, close: () => server.close() };
}
