import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { predictions } from "../history/support.ts";
import { REPOSITORY, run } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { CLUSTERING, clusters } from "../support/plugins.ts";
import { deadLinksIn, filesIn, pageAt, texIn } from "../support/site.ts";
import { projectWith, succeed, tarball } from "./support.ts";

/** A repository of the files as they are now, so that changes are tested before they are committed. */
async function gitUrl() {
  const copy = folderWith({});
  const names = await succeed(REPOSITORY, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const name of names.split("\0").filter((own) => own && existsSync(join(REPOSITORY, own))))
    cpSync(join(REPOSITORY, name), join(copy, name));
  await succeed(copy, "git", "init");
  await succeed(copy, "git", "add", ".");
  await succeed(copy, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Copy");
  return `git+${pathToFileURL(copy)}`;
}

const builtSites = [];

describe.each([
  ["a tarball", () => tarball],
  ["a git URL", gitUrl],
])("installed from %s", async (_, source) => {
  const project = await projectWith({}, await source());
  const evalbook = (...args) => succeed(project, "npx", "--no", "evalbook", ...args);

  test("init, build, check and card work", async () => {
    await evalbook("init");
    await evalbook("build");
    const site = join(project, "site");
    expect(deadLinksIn(site)).toEqual([]);
    expect(pageAt(site, "index.html").querySelector(".gate-status").textContent).toContain("3 gates passed");
    expect(pageAt(site, "reports/example/card/index.html").querySelector("h1").textContent).toBe("Tumour classifier");
    expect(await evalbook("check")).toContain("cost_per_case");
    expect(await evalbook("card")).toMatch(/^---\nmodel-index:\n/);
    builtSites.push(site);
  });

  test("the library loads, with its types", async () => {
    const program = `import { evaluate, type Report } from "evalbook";
      const report: Report = evaluate({ task: "regression", runs: { m: { truth: [1, 2], prediction: [2, 4] } } });
      console.log(report.runs[0].metrics.mae.value);
      // @ts-expect-error
      () => evaluate({ task: "detection", runs: { m: { truth: [1] } } });`;
    writeFileSync(join(project, "use.ts"), program);
    const tsc = join(REPOSITORY, "node_modules/typescript/bin/tsc");
    await succeed(project, process.execPath, tsc, "--strict", "--module", "nodenext", "use.ts");
    expect(await succeed(project, process.execPath, "use.js")).toBe("1.5\n");
  });
});

test("the manual's plugin checks against the package's types, and gets a page and a gate", async () => {
  const project = await projectWith(
    {
      "evalbook.yaml": "plugins: [./tasks/clustering.ts]",
      "tasks/clustering.ts": CLUSTERING,
      "reports/groups/report.yaml": "task: clustering\nruns: {old: old.csv, new: new.csv}\ngates: [ari better]",
      "reports/groups/old.csv": clusters(3),
      "reports/groups/new.csv": clusters(10),
    },
    tarball,
  );
  const tsc = join(REPOSITORY, "node_modules/typescript/bin/tsc");
  await succeed(project, process.execPath, tsc, "--strict", "--module", "nodenext", "--noEmit", "tasks/clustering.ts");
  await succeed(project, "npx", "--no", "evalbook", "build");
  const site = join(project, "site");
  expect(deadLinksIn(site)).toEqual([]);
  expect(texIn(pageAt(site, "reports/groups/index.html")).join()).toContain("\\text{ARI}");
  expect(await succeed(project, "npx", "--no", "evalbook", "check")).toContain("ari better");
});

test("three releases are recorded, and a pull request is checked against the last", async () => {
  const yaml = "runs: {model: predictions.csv}\nprimary: accuracy\ngates: [accuracy >= 0.7]";
  const project = await projectWith({ ".gitignore": "node_modules\n", "reports/churn/report.yaml": yaml }, tarball);
  const git = (...args) =>
    succeed(project, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  const evalbook = (...args) => run(project, "npx", "--no", "evalbook", ...args);
  const predict = (wrong) => writeFileSync(join(project, "reports/churn/predictions.csv"), predictions(400, wrong));
  await git("init");
  const commits = [];
  for (const [label, wrong] of Object.entries({ v1: 100, v2: 20, v3: 60 })) {
    predict(wrong);
    await git("add", ".");
    await git("commit", "-qm", label);
    commits.push((await git("rev-parse", "HEAD")).trim());
    expect(await evalbook("record", "--as", label)).toMatchObject({ code: 0 });
  }
  expect(await evalbook("build")).toMatchObject({ code: 0 });
  const site = join(project, "site");
  const [{ history }] = JSON.parse(readFileSync(join(site, "reports/churn/metrics.json"), "utf8")).reports;
  expect(history.map(({ commit }) => commit)).toEqual(commits);
  expect(pageAt(site, "index.html").querySelector(".sparkline")).not.toBeNull();
  const page = pageAt(site, "reports/churn/index.html");
  expect(page.querySelector('[data-figure="history-accuracy"] svg')).not.toBeNull();
  expect(page.querySelector("#headline").textContent).toMatch(/v3. is significantly worse than .v2/);

  const check = () => evalbook("check", "--baseline", "site", "--gate", "accuracy not worse by 0.02", "--markdown");
  expect(await check()).toMatchObject({ code: 0, stdout: expect.stringContaining("differ by exactly 0") });
  predict(110);
  expect(await check()).toMatchObject({ code: 1, stdout: expect.stringContaining("1 of 2 gates failed") });
});

test("the two installations, in different folders, built the same bytes", () => {
  const [first, second] = builtSites;
  expect(filesIn(second)).toEqual(filesIn(first));
  const differs = (name) => !readFileSync(join(first, name)).equals(readFileSync(join(second, name)));
  expect(filesIn(first).filter(differs)).toEqual([]);
});

test("the integration adds reports and components to a Starlight site", async () => {
  const files = {
    "astro.config.mjs": `import starlight from "@astrojs/starlight";
      import evalbook from "evalbook/astro";
      export default {
        base: "/docs",
        integrations: [starlight({ title: "Host" }), evalbook({ project: "evals", title: "Our models" })],
      };`,
    "src/content.config.ts": `import { defineCollection } from "astro:content";
      import { docsLoader } from "@astrojs/starlight/loaders";
      import { docsSchema } from "@astrojs/starlight/schema";
      export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
    "src/content/docs/index.mdx": [
      "---\ntitle: The host's page\n---",
      'import { Beside, Chart, Formula, Live, ReportLink, Value } from "evalbook/components";',
      'Recall is <Value report="churn" metric="recall" /> in <ReportLink report="churn" />.',
      '<Beside>\n<Formula report="churn" metric="recall" />\n<Chart report="churn" id="confusion" />\n</Beside>',
      '<Live report="churn" id="beta" />',
    ].join("\n\n"),
    "evals/reports/churn/report.yaml": "runs: {m: run.csv}",
    "evals/reports/churn/run.csv": "y_true,y_pred\n1,1\n1,0\n0,0\n",
    "evals/reports/churn/index.mdx": "Some maths, $x^2$, and [a link](/metrics/classification/recall/).",
    "evals/content/templates/classification.mdx":
      '<Summary />\n<FromTheAuthor />\n\n# Ours\n\n## Recall\n\n<Section id="accuracy">It is <Value metric="recall" />.</Section>',
  };
  const host = await projectWith(files, tarball, "astro@5.18.2", "@astrojs/starlight@0.37.7", "@astrojs/sitemap@3.7.4");
  await succeed(host, "npx", "--no", "astro", "build");
  const site = join(host, "dist");

  const front = pageAt(site, "index.html");
  expect(front.querySelector("h1").textContent).toBe("The host's page");
  expect(front.querySelector("main").textContent).toContain("Recall is 50.00%");
  expect(texIn(front.querySelector(".evalbook .equation")).join(" ")).toContain("\\frac{1}{1 + 1}");
  expect(front.querySelector('.evalbook [data-figure="confusion"] svg')).not.toBeNull();
  expect(front.querySelector(".evalbook input[type=range]")).not.toBeNull();
  expect(existsSync(join(site, ".evalbook-files"))).toBe(false);

  const report = pageAt(site, "evaluation/reports/churn/index.html");
  expect(report.title).toContain("Our models");
  expect(texIn(report.querySelector(".prose"))).toEqual(["x^2"]);
  expect(report.querySelector("#accuracy + .prose").textContent).toContain("It is 50.00%");
  expect(report.querySelector("h2#recall")).not.toBeNull();
  const links = [...front.querySelectorAll("main [href], main [src]"), ...report.querySelectorAll("[href], [src]")]
    .map((element) => (element.getAttribute("href") ?? element.getAttribute("src")).replace(/#.*/, ""))
    .filter(Boolean);
  expect(links).toEqual(
    expect.arrayContaining(["/docs/evaluation/reports/churn/", "/docs/evaluation/assets/embedded.css"]),
  );
  expect(links.filter((link) => !link.startsWith("/docs/") || !existsSync(join(site, link.slice(6))))).toEqual([]);
});
