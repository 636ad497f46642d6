import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "vitest";
import { PLAIN_ENVIRONMENT } from "./cli.ts";

export const PATIENCE = { timeout: 120_000, interval: 300 };

/** Starts `astro dev` in a host site's folder. `told` gives all that it has printed. */
export async function astroDev(host) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");

  const astro = join(host, "node_modules/astro");
  const { bin } = JSON.parse(readFileSync(join(astro, "package.json"), "utf8"));
  // With a lock, Astro 7 may move to the background, where `stop` would not end it.
  const flags = ["--host", "127.0.0.1", "--port", String(port), "--ignore-lock"];
  const server = spawn(process.execPath, [join(astro, bin.astro), "dev", ...flags], {
    cwd: host,
    env: { ...PLAIN_ENVIRONMENT, ASTRO_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let told = "";
  for (const stream of [server.stdout, server.stderr]) {
    stream.on("data", (text) => {
      told += text;
    });
  }
  const request = (path) => fetch(`http://127.0.0.1:${port}${path}`, { signal: AbortSignal.timeout(60_000) });
  return {
    request,
    eventually: (path) => expect.poll(async () => (await request(path)).text(), PATIENCE),
    told: () => told,
    stop: () => server.kill(),
  };
}
