import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { unescape as percentDecoded } from "node:querystring";
import { lookup } from "mrmime";
import { InputError } from "../../core/errors.ts";
import { faultPage, MISSING_PAGE, tellFault } from "./fault-page.ts";
import type { Pages } from "./pages.ts";

const VERSION = "/@evalbook/version";
const REFRESH_SCRIPT = "/@evalbook/refresh.js";
const LOOPBACK = /^(localhost|127\.0\.0\.1)(:\d+)?$/;
const PORTS_TRIED = 50;

/** Serves on loopback the pages that it was last given, each rendered when it is asked for, and tells open ones to refresh. */
export class DevServer {
  private version = randomUUID();
  private pages: Pages = async () => ({ fault: "The reports are being evaluated." });
  /** A thread renders one site at a time. */
  private queue: Promise<unknown> = Promise.resolve();

  /** Gives the address of the first free port. */
  async listen(first: number): Promise<string> {
    for (let port = first; ; port++) {
      const server = createServer((request, response) => void this.answer(request, response));
      try {
        await once(server.listen(port, "127.0.0.1"), "listening");
        return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code !== "EADDRINUSE" || port === Math.min(first + PORTS_TRIED, 65535))
          throw new InputError(`port ${port} cannot be opened (${code}).`, "Choose another with --port.");
      }
    }
  }

  /** Requests wait until the new pages are there. If they cannot be made, every page shows the fault. */
  async show(load: () => Promise<Pages>): Promise<void> {
    await this.inTurn(async () => {
      this.pages = await load().catch((error): Pages => {
        const fault = tellFault(error);
        return async () => ({ fault });
      });
      this.version = randomUUID();
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private async answer({ url = "", method, headers }: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const send = (status: number, type: string, body: string | Uint8Array): unknown =>
      response.writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" }).end(body);
    const sendPage = (status: number, html: string): unknown =>
      send(status, "text/html", html.replace("</title>", `$&<script type="module" src="${REFRESH_SCRIPT}"></script>`));
    // Another site could point its own name at this machine, and then read the reports.
    if (!LOOPBACK.test(headers.host ?? "")) return send(403, "text/plain", "Open this site as localhost.");
    if (method !== "GET" && method !== "HEAD") return send(405, "text/plain", "This site can only be read.");
    if (url === VERSION) return send(200, "text/plain", this.version);
    if (url === REFRESH_SCRIPT) return send(200, "text/javascript", this.script());
    const address = url.replace(/\?.*/s, "");
    const path = percentDecoded(address).replace(/\/$/, "/index.html").slice(1);
    const fileAt = (own: string): ReturnType<Pages> =>
      this.inTurn(() => this.pages(own)).catch((error) => ({ fault: tellFault(error) }));
    const isInside = !/(^|\/)(\.|\/)|[\\\0]/.test(path);
    const file = isInside ? await fileAt(path) : undefined;
    if (file && "fault" in file) return sendPage(500, faultPage(file.fault));
    if (file)
      return path.endsWith(".html")
        ? sendPage(200, Buffer.from(file).toString())
        : send(200, lookup(path) ?? "application/octet-stream", file);
    if (isInside && (await fileAt(`${path}/index.html`)))
      return response.writeHead(302, { location: `${address}/` }).end();
    return sendPage(404, MISSING_PAGE);
  }

  /** It polls, because a browser allows only six open streams to one server. */
  private script(): string {
    return `setInterval(async () => {
  const version = await fetch("${VERSION}").then((response) => response.text(), () => "${this.version}");
  if (version !== "${this.version}") location.reload();
}, 400);`;
  }
}
