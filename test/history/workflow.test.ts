import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { REPOSITORY } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const { steps } = parse(readFileSync(join(REPOSITORY, "starter/workflow.yml"), "utf8")).jobs.check;

/** Runs a step's script as GitHub would, with stand-ins for `gh` and `npx` that log their arguments and print `ANSWER`. */
function runStep(name, env) {
  const standIn = '#!/bin/sh\necho "$*" >> "$RUNNER_TEMP/calls"\nprintf %s "$ANSWER"\nexit "$STATUS"\n';
  const folder = folderWith({
    gh: standIn,
    npx: standIn,
    calls: "",
    env: "",
    summary: "",
    "comment.md": "### Report\n",
  });
  for (const program of ["gh", "npx"]) chmodSync(join(folder, program), 0o755);
  const { status } = spawnSync("bash", ["-eo", "pipefail", "-c", steps.find((step) => step.name === name).run], {
    env: {
      PATH: folder + delimiter + process.env.PATH,
      RUNNER_TEMP: folder,
      STATUS: "0",
      ...env,
      GITHUB_ENV: join(folder, "env"),
      GITHUB_STEP_SUMMARY: join(folder, "summary"),
    },
  });
  return { status, read: (file) => readFileSync(join(folder, file), "utf8") };
}

describe.skipIf(process.platform === "win32")("the workflow that init writes", () => {
  test("uses the base branch's results only if there are any", () => {
    const fetched = (ANSWER) => runStep("Fetch the base branch's results", { ANSWER });
    expect(fetched("17").read("env")).toMatch(/^BASELINE=.*base\/main\.json\n$/);
    expect([fetched("").status, fetched("").read("env")]).toEqual([0, ""]);
  });

  test("asks for this workflow's own latest run, however many others there are", () => {
    const GITHUB_WORKFLOW_REF = "team/models/.github/workflows/evalbook.yml@refs/pull/7/merge";
    const { read } = runStep("Fetch the base branch's results", {
      ANSWER: "17",
      GH_REPO: "team/models",
      GITHUB_WORKFLOW_REF,
    });
    expect(read("calls")).toContain("repos/team/models/actions/workflows/evalbook.yml/runs");
  });

  test("fails with a gate, and still writes the job summary", () => {
    const { status, read } = runStep("Check the gates", { ANSWER: "### Failed", STATUS: "1", BASELINE: "a b.json" });
    expect([status, read("summary"), read("comment.md")]).toEqual([1, "### Failed", "### Failed"]);
    expect(read("calls")).toBe("--no evalbook check --markdown --baseline a b.json\n");
  });

  test("accepts the reports that the pull request's labels name, and takes a label as text", () => {
    const { read } = runStep("Check the gates", { LABELS: "bug,accept-new:churn,accept-new:$(echo x) *" });
    expect(read("calls")).toBe("--no evalbook check --markdown --accept-new=churn --accept-new=$(echo x) *\n");
  });

  test("writes one comment, and then updates it", () => {
    const commented = (ANSWER) =>
      runStep("Update the pull request's comment", { ANSWER, ISSUES: "issues", NUMBER: "5", MARK: "<!-- mark -->" });
    expect(commented("").read("calls")).toMatch(/\napi --silent issues\/5\/comments -F body=@body.md\n$/);
    const { read } = commented("42");
    expect(read("calls")).toMatch(/\napi --silent -X PATCH issues\/comments\/42 -F body=@body.md\n$/);
    expect(read("body.md")).toBe("<!-- mark -->\n### Report\n");
  });
});
