import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFailed, test } from "vitest";
import { REPOSITORY, run } from "../support/cli.ts";
import { writeIn } from "../support/files.ts";
import { astroDev, PATIENCE } from "../support/host.ts";
import { pageAt } from "../support/site.ts";
import { projectWith, succeed, tarball } from "./support.ts";

const NEEDS_NODE_22 = ["6.4.8", "7.5.3"];
const VERSIONS = ["5.18.2", ...(Number.parseInt(process.versions.node, 10) >= 22 ? NEEDS_NODE_22 : [])];

/** Four positive rows, of which so many are found. */
const rows = (found) => `y_true,y_pred\n${"1,1\n".repeat(found)}${"1,0\n".repeat(4 - found)}0,0\n`;
const config = (options = "") => `import evalbook from "evalbook/astro";
  const counter = { name: "counter", hooks: { "astro:config:setup": () => console.log("The host is set up.") } };
  export default { base: "/docs", integrations: [counter, evalbook({ project: "evals", ${options} })] };`;
const FILES = {
  "astro.config.mjs": config(),
  "tsconfig.json": '{"extends": "astro/tsconfigs/strict", "include": [".astro/types.d.ts", "src/**/*.ts"]}',
  "src/content.config.ts": `import { defineCollection } from "astro:content";
    import { z } from "astro/zod";
    import { type ReportData, reportsLoader } from "evalbook/loader";
    export const collections = {
      reports: defineCollection({ loader: reportsLoader(), schema: z.custom<ReportData>() }),
    };`,
  "src/pages/index.astro": `---
    import { getCollection } from "astro:content";
    const reports = await getCollection("reports");
    ---
    <h1>The host has {reports.length}</h1>
    {reports.map(({ data }) => <a href={data.url}>{data.title}: {data.runs[0].metrics.recall.value}</a>)}`,
  "src/pages/value.astro": `---
    import { Value } from "evalbook/components";
    ---
    <Value report="churn" metric="recall" />`,
  "src/pages/[id].json.ts": `import { type CollectionEntry, getCollection } from "astro:content";
    type Entry = CollectionEntry<"reports">;
    export const getStaticPaths = async () =>
      (await getCollection("reports")).map((entry) => ({ params: { id: entry.id }, props: entry }));
    export const GET = ({ props }: { props: Entry }) => Response.json(props.data);
    // @ts-expect-error
    (entry: Entry) => entry.data.runs[0].metrix;`,
  "evals/reports/churn/report.yaml": "title: Churn\nruns: {m: run.csv}",
  "evals/reports/churn/run.csv": rows(1),
  "evals/reports/churn/index.mdx": "A first draft.",
};

describe.each(VERSIONS)("a host on Astro %s", (version) => {
  let host = "";
  const write = (name, text) => writeIn(host, name, text);
  beforeAll(async () => {
    host = await projectWith(FILES, tarball, `astro@${version}`);
  });

  test("builds its own pages from the collection, which has types", async () => {
    await succeed(host, "npx", "--no", "astro", "build");
    const site = join(host, "dist");
    const read = (path) => JSON.parse(readFileSync(join(site, path), "utf8"));
    const [report] = read("evaluation/reports/churn/metrics.json").reports;
    expect(read("churn.json")).toEqual({ ...report, url: "/docs/evaluation/reports/churn/" });
    expect(pageAt(site, "index.html").querySelector("a").textContent).toBe("Churn: 0.25");
    await succeed(host, process.execPath, join(REPOSITORY, "node_modules/typescript/bin/tsc"));
  });

  describe("under astro dev", () => {
    let dev: Awaited<ReturnType<typeof astroDev>>;
    const REPORT = "/docs/evaluation/reports/churn/";
    const setUps = () => dev.told().match(/The host is set up/g).length;
    const step = (name, body) =>
      test(name, () => {
        onTestFailed(() => console.error(dev.told()));
        return body();
      });
    async function expectRecall(value) {
      const percent = `${(100 * value).toFixed(2)}%`;
      await dev.eventually("/docs/").toContain(`: ${value}</a>`);
      await dev.eventually("/docs/churn.json").toContain(`"recall":{"value":${value},`);
      await dev.eventually("/docs/value/").toContain(percent);
      await dev.eventually(`${REPORT}metrics.json`).toMatch(new RegExp(`"recall": {\\s*"value": ${value},`));
    }
    beforeAll(async () => {
      dev = await astroDev(host);
    });
    afterAll(() => dev.stop());

    step("shows saved results, settings and prose without a restart", async () => {
      await expectRecall(0.25);
      await dev.eventually(REPORT).toContain("A first draft.");
      write("evals/reports/churn/run.csv", rows(3));
      await expectRecall(0.75);
      write("evals/reports/churn/report.yaml", "title: Leavers\nruns: {m: run.csv}");
      await dev.eventually("/docs/").toContain("Leavers: 0.75");
      await dev.eventually(REPORT).toContain("<title>Leavers");
      write("evals/reports/churn/index.mdx", 'It finds <Value metric="recall" />, at last.');
      await dev.eventually(REPORT).toMatch(/It finds .*75\.00%.*, at last/);
      expect(setUps()).toBe(1);
    });

    step("follows reports that come and go", async () => {
      write("evals/reports/fraud/report.yaml", "title: Fraud\nruns: {m: ../churn/run.csv}");
      await dev.eventually("/docs/fraud.json").toContain('"title":"Fraud"');
      await dev.eventually("/docs/evaluation/reports/fraud/").toContain("<title>Fraud");
      rmSync(join(host, "evals/reports/fraud"), { recursive: true });
      await dev.eventually("/docs/").toContain("The host has 1");
      expect((await dev.request("/docs/evaluation/reports/fraud/")).status).toBe(404);
    });

    step("has no numbers while a file is faulty", async () => {
      write("evals/reports/churn/run.csv", "y_true,y_pred\n1,1\n0\n");
      await dev.eventually("/docs/").toContain("The host has 0");
      expect(dev.told()).toContain("run.csv, line 3");
      await expect.poll(async () => (await dev.request(REPORT)).status, PATIENCE).toBe(500);
      write("evals/reports/churn/run.csv", rows(2));
      await expectRecall(0.5);
      expect(setUps()).toBe(1);
    });

    step("goes on after the host's own settings restart it", async () => {
      write("astro.config.mjs", config('prefix: "/models"'));
      await dev.eventually("/docs/").toContain('href="/docs/models/reports/churn/"');
      write("evals/reports/churn/run.csv", rows(1));
      await dev.eventually("/docs/").toContain("Leavers: 0.25");
      await dev.eventually("/docs/value/").toContain("25.00%");
    });
  });

  test("is told that the loader needs the integration", async () => {
    write("astro.config.mjs", "export default {};");
    const { code, stdout, stderr } = await run(host, "npx", "--no", "astro", "sync");
    expect(code).toBe(1);
    expect(stdout + stderr).toContain('Add evalbook() from "evalbook/astro"');
  });
});
