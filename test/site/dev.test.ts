import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { CLI, PLAIN_ENVIRONMENT, REPOSITORY } from "../support/cli.ts";
import { folderWith, writeIn } from "../support/files.ts";

const project = folderWith({
  "reports/churn/report.yaml": "runs: {m: ../../data/run.csv}",
  "reports/churn/index.mdx": "First words.",
  "data/run.csv": "y_true,y_pred\n1,1\n0\n",
});
const server = spawn(process.execPath, [CLI, "dev", "--port", "0"], {
  cwd: project,
  env: PLAIN_ENVIRONMENT,
  stdio: ["ignore", "pipe", "pipe"],
});
let printed = "";
server.stderr.on("data", (text) => {
  printed += text;
});
const url = new URL(await Promise.race([once(server.stdout, "data"), once(server, "exit")]).then(String));

/** The path goes as it is written, where `fetch` would tidy it. */
const request = (path, headers = {}) =>
  new Promise((resolve, reject) => {
    get({ host: url.hostname, port: url.port, path, headers }, async (response) =>
      resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() }),
    ).on("error", reject);
  });
const eventually = (path) => expect.poll(async () => (await request(path)).text, { timeout: 120_000, interval: 200 });
const REPORT = "/reports/churn/index.html";
const write = (name, text) => writeIn(project, name, text);

afterAll(() => server.kill());

test("starts on loopback with a broken file, shows its message, and recovers", async () => {
  expect(url.hostname).toBe("127.0.0.1");
  expect(await request(REPORT)).toMatchObject({ status: 500, text: expect.stringContaining("run.csv, line 3") });
  write("data/run.csv", "y_true,y_pred\n1,1\n0,1\n0,0\n");
  await eventually(REPORT).toContain("First words.");
  expect((await request("/assets/evalbook.css")).text).toContain(".katex");
});

test("a change to data, to prose or to the team's pages is shown, and open pages are told", async () => {
  const script = /<script type="module" src="([^"]+)"/.exec((await request(REPORT)).text)[1];
  const before = (await request(script)).text;
  write("data/run.csv", "y_true,y_pred\n1,1\n0,1\n0,0\n0,0\n0,0\n0,0\n0,0\n");
  await eventually("/reports/churn/metrics.json").toContain('"count": 7');
  write("reports/churn/index.mdx", 'Now <Value term="n" /> rows.');
  await eventually(REPORT).toMatch(/Now <span[^>]*>7<\/span> rows/);
  write("content/guides/模型.mdx", "A new page.");
  await eventually(encodeURI("/guides/模型/")).toContain("A new page.");
  write("models/m.mdx", "About the model.");
  await eventually("/models/m/").toContain("About the model.");
  await eventually("/datasets/churn/").toContain("Leaderboard");
  write("evalbook.yaml", "title: A new title");
  await eventually("/").toContain("A new title");
  expect((await request(script)).text).not.toBe(before);
});

test("a report that appears in a new folder of folders is shown, and so is a change to it", async () => {
  write("reports/risk/eu/fraud/run.csv", "y_true,y_pred\n1,1\n0,1\n0,0\n");
  write("reports/risk/eu/fraud/report.yaml", "runs: {m: run.csv}");
  await eventually("/reports/risk/eu/fraud/metrics.json").toContain('"id": "risk/eu/fraud"');
  write("reports/risk/eu/fraud/index.mdx", "Nested words.");
  await eventually("/reports/risk/eu/fraud/").toContain("Nested words.");
  rmSync(join(project, "reports/risk"), { recursive: true });
  await eventually("/reports/risk/eu/fraud/").toContain("There is no such page");
});

test("a team's template, and then the report's own page, is shown when it is saved", async () => {
  write("content/templates/classification.mdx", "<Summary />\n\nOur template.");
  await eventually(REPORT).toContain("Our template.");
  write("content/templates/classification.mdx", "<Summary />\n\nOur second template.");
  await eventually(REPORT).toContain("Our second template.");
  write("reports/churn/page.mdx", '<Section id="acuracy" />');
  await eventually(REPORT).toContain("page.mdx, line 1: the task classification has no section");
  write("reports/churn/page.mdx", "My own page.");
  await eventually(REPORT).toContain("My own page.");
  for (const name of ["reports/churn/page.mdx", "content/templates"]) rmSync(join(project, name), { recursive: true });
  await eventually(REPORT).toContain("From the author");
});

const expectSearchIndex = async () =>
  expect((await request("/pagefind/pagefind-entry.json")).text).toContain("page_count");

test("a page with code of its own is built with Vite, and search reads the pages' text", async () => {
  await expectSearchIndex();
  write("content/guides/limits.json", '{"most": "Seven"}');
  write(
    "content/guides/limits.mdx",
    'import limits from "./limits.json";\nexport const twice = (n) => 2 * n;\n\n{limits.most} at most. Twice is {twice(21)}.',
  );
  await eventually("/guides/limits/").toContain("Seven at most. Twice is 42.");
  await expectSearchIndex();
});

test("a change to a file that a page imports is shown", async () => {
  write("content/guides/limits.json", '{"most": "Twelve"}');
  await eventually("/guides/limits/").toContain("Twelve at most.");
  // Otherwise Vite would run at every later change.
  write("content/guides/limits.mdx", "No code.");
  await eventually("/guides/limits/").toContain("No code.");
});

test("a mistake in the team's wiki is printed as a warning", async () => {
  write("content/metrics/classification/precison.mdx", "A note.");
  await expect.poll(() => printed, { timeout: 120_000 }).toMatch(/warning: .*precison\.mdx: .*precision\.mdx/);
});

test("a fault in a component is shown in place of its page", async () => {
  write("reports/churn/index.mdx", '<Value metric="recal" />');
  await eventually(REPORT).toContain("index.mdx, line 1: there is no metric &#34;recal&#34;");
  write("reports/churn/index.mdx", "Mended.");
  await eventually(REPORT).toContain("Mended.");
});

test.each([
  "/reports/churn/report.yaml",
  "/data/run.csv",
  `/@fs${project}/data/run.csv`,
  `${project}/reports/churn/index.mdx`,
  `${REPOSITORY}src/site/context.ts`,
  "/assets/../package.json",
  "/assets/..%2fpackage.json",
  "/node_modules/yaml/package.json",
  `/_image/?href=/@fs${project}/data/run.csv`,
  "/no-such-page/",
])("serves nothing outside the site (%#)", async (path) => {
  expect((await request(path)).status).toBe(404);
});

test("takes no upload, which could keep other pages waiting", async () => {
  expect((await fetch(url, { method: "POST", body: "text" })).status).toBe(405);
});

test("answers only to the names of this machine", async () => {
  expect((await request("/", { host: "reports.example" })).status).toBe(403);
});
