import { expect, test } from "vitest";
import { publicNames, withoutSecrets } from "../../src/core/run-names.ts";
import { evaluate } from "../../src/index.ts";
import { reportsJson } from "../../src/render/json.ts";
import { refusalOf, reportOf } from "../support/files.ts";
import { harnessLog, inspectHeader, inspectJson, inspectSample } from "../tasks/benchmark/support.ts";

const KEY = "HIDDEN0123456789abcdefghijklmnop";
const URL = "https://llm.example/v1";
const ids = ({ runs }) => runs.map(({ id }) => id);

test.each([
  [`${URL}?key=${KEY}`, URL],
  [`${URL}#${KEY}`, URL],
  [`${URL}?q={{ prompt }}&k=${KEY}`, URL],
  [`https://llm.example?mail=a@b.org&k=${KEY}`, "https://llm.example"],
  [`https://llm.example:8443/v1?mail=a@b.org&k=${KEY}`, "https://llm.example:8443/v1"],
  [`webhook:https://ann:${KEY}@llm.example/v1`, `webhook:${URL}`],
  ["https://ann:p/s#s@llm.example/v1", URL],
  [`wss://${KEY}@llm.example`, "wss://llm.example"],
  [`localhost:8000/chat?k=${KEY}`, "localhost:8000/chat"],
  [`model=m,api_key=${KEY},add_bos_token=True`, "model=m,api_key=…,add_bos_token=True"],
  [`exec: python run.py --api-key ${KEY}`, "exec: python run.py --api-key …"],
  [`the key sk-proj-${KEY} is wrong`, "the key … is wrong"],
  ["file:///home/ann/evals/provider.py", "file://~/evals/provider.py"],
  ["python:C:\\Users\\Ann Lee\\provider.py", "python:~\\provider.py"],
  ["hf//Users/ann/models/m", "hf/~/models/m"],
  [`{'name': 'm', 'api_key': '${KEY}'}`, "{'name': 'm', 'api_key': '…'}"],
  [`hf_token: ${KEY}`, "hf_token: …"],
  ["/mnt/home/ann/m", "~/m"],
  ["__home__ann__models__m", "~__models__m"],
])("%s is published as %s", (name, shown) => {
  expect(withoutSecrets(name)).toBe(shown);
});

test.each([
  ...[
    "openai:gpt-4o",
    "cloudflare-ai:chat:@cf/meta/llama",
    "https://llm.example/home/@team/v1",
    "org/model@v2",
    "run #2",
  ],
  ...[
    "better?",
    "key=a",
    "sk-learn-gradient-boosting-classifier",
    "hf_distilbert_base_uncased_finetuned",
    "/landing?v=b",
  ],
])("%s stays as it is", (name) => {
  expect(withoutSecrets(name)).toBe(name);
});

test("names that differ only in what they lose stay apart", () => {
  expect(publicNames([`${URL}?a`, "other", `${URL} (1)`, URL])).toEqual([
    `${URL} (2)`,
    "other",
    `${URL} (1)`,
    `${URL} (3)`,
  ]);
});

function promptfooFile(providers, more = () => ({})) {
  const results = providers.flatMap((id, promptIdx) =>
    [0, 1, 2].map((testIdx) => ({
      promptIdx,
      testIdx,
      promptId: "p",
      prompt: { raw: "Q", label: "Q" },
      success: testIdx > promptIdx,
      score: 1,
      provider: { id, config: { apiKey: KEY } },
      testCase: { vars: { q: testIdx }, assert: [{ type: "contains", value: "a" }] },
      ...more(testIdx),
    })),
  );
  const config = { providers: providers.map((id) => ({ id, config: { headers: { Authorization: KEY } } })) };
  return JSON.stringify({ evalId: "e", results: { version: 3, results }, config });
}
const PROVIDERS = [`${URL}?key=${KEY}a`, `${URL}?key=${KEY}b`];
const NUMBERED = [`${URL} (1)`, `${URL} (2)`];
const inspectLog = (spec) =>
  inspectJson([inspectSample(1, "C"), inspectSample(2, "I")], inspectHeader("success", spec));
const table = (header, write) =>
  [header, ...PROVIDERS.flatMap((url) => [0, 1, 2].map((row) => write(url, row)))].join("\n");
const PREDICTIONS = "y_true,y_pred\n1,1\n0,1";

test.each([
  ["promptfoo's providers", { "out.json": promptfooFile(PROVIDERS) }, NUMBERED],
  [
    "Inspect's models",
    {
      "report.yaml": "runs: {logs: logs}",
      ...Object.fromEntries(
        PROVIDERS.map((model, index) => [
          `logs/${index}.json`,
          inspectLog({ model, model_base_url: model, model_args: { api_key: KEY } }),
        ]),
      ),
    },
    NUMBERED,
  ],
  [
    "the arguments of Inspect's tasks",
    {
      "report.yaml": "runs: {m: logs}",
      "logs/0.json": inspectLog({ task_args: { level: 1, judge_key: KEY } }),
      "logs/1.json": inspectLog({ task_args: { level: 2, judge_key: KEY } }),
    },
    ["mock/a level=1", "mock/a level=2"],
  ],
  [
    "the harness's results",
    {
      "report.yaml": "runs: {m: out}",
      "out/samples_sums.jsonl": harnessLog([1, 0]).replaceAll("SECRET", ""),
      "out/results_2026.json": JSON.stringify({ config: { model_args: `base_url=${URL},api_key=${KEY}` } }),
    },
    ["m"],
  ],
  [
    "a column of providers",
    { "run.csv": table("provider,question_id,correct", (url, row) => `${url},${row},${row % 2}`) },
    NUMBERED,
  ],
  [
    "an experiment's arms",
    {
      "report.yaml": `runs: {m: run.csv}\ncontrol: ${PROVIDERS[1]}`,
      "run.csv": table("group,user_id,clicks", (url, row) => `${url},${url.at(-1)}${row},${row % 2}`),
    },
    NUMBERED.toReversed(),
  ],
  [
    "the names in report.yaml",
    {
      "report.yaml": `runs: {"${PROVIDERS[0]}": a.csv, "${PROVIDERS[1]}": a.csv}\nbaseline: ${PROVIDERS[1]}`,
      "a.csv": PREDICTIONS,
    },
    NUMBERED,
  ],
])("a key in %s is not published", async (_, files, names) => {
  const report = await reportOf(files);
  expect(ids(report)).toEqual(names);
  expect(reportsJson([report])).not.toContain("HIDDEN");
});

test("the library's runs are renamed too, and `baseline` follows", () => {
  const rows = [0, 1].map((y_true) => ({ y_true, y_pred: 1 }));
  const runs = Object.fromEntries(PROVIDERS.map((name) => [name, rows]));
  const report = evaluate({ task: "classification", runs, baseline: PROVIDERS[1], candidate: PROVIDERS[0] });
  expect([report.baseline, report.candidate]).toEqual(NUMBERED.toReversed());
});

test("a key in results that were stored is not published again", async () => {
  const stored = reportsJson([await reportOf({ "report.yaml": "runs: {NAME: a.csv}", "a.csv": PREDICTIONS })]);
  const report = await reportOf({
    "report.yaml": "runs: {old: old.json, new: a.csv}",
    "old.json": stored.replaceAll("NAME", PROVIDERS[0]),
    "a.csv": PREDICTIONS,
  });
  expect(report.runs[0].readings[0].source).toContain(`"${URL}"`);
});

test("a failed call's error is quoted without its key", async () => {
  const failed = (testIdx) => (testIdx ? {} : { failureReason: 2, error: `401 from ${PROVIDERS[0]}` });
  expect(await refusalOf({ "out.json": promptfooFile(["echo"], failed) })).toContain(`"401 from ${URL}"`);
});
