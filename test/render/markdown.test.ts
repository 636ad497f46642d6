import { createProcessor } from "@mdx-js/mdx";
import fc from "fast-check";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { readmeWithCard } from "../../src/render/card/readme.ts";
import { reportCard } from "../../src/render/card/report-card.ts";
import { markdownText, textOfMarkdown } from "../../src/render/markdown.ts";
import { reportMarkdown } from "../../src/render/summary-markdown.ts";
import { reportOf } from "../support/files.ts";

const parser = createProcessor({ format: "md", remarkPlugins: [remarkMath, remarkGfm] });
const pieces = fc.constantFrom(
  ..."\\`*_{}[]()<>#+-=.!|~$&;:@a1 名",
  ...["</script>", "&amp;", "&#8203;", "1. ", "roc_auc", "www.", "https://", "a.org", "mailto:", "GH-"],
);
/** What GitHub finds in the text after it has parsed the Markdown: a mention, or an issue. */
const LIVE = /(?<![a-z\d])@[a-z\d]|#\d|\bGH-\d/i;

const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];

test("any text reads back from Markdown as one plain paragraph of that text, with no link or mention", () => {
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 1 }), (drawn) => {
      const text = drawn.join("").trim();
      fc.pre(text !== "");
      const nodes = nodesIn(parser.parse(markdownText(text)));
      expect(nodes.map(({ type }) => type)).toEqual(["root", "paragraph", "text"]);
      expect(nodes[2].value.replaceAll("\u200b", "")).toBe(text);
      expect(nodes[2].value).not.toMatch(LIVE);
      expect(textOfMarkdown(markdownText(text))).toBe(text);
    }),
    { numRuns: 2000 },
  );
});

test("the names of metrics and providers stay as they are, and an emoji's does not", () => {
  const text = "NDCG@10, mAP@0.5, precision@10% and pass@1 of openai:chat:gpt-4o, by recall@5.";
  expect(markdownText(text)).toBe(text);
  expect(markdownText("a :x: b")).toBe("a :&#8203;x: b");
});

test("a comment and a card leave nothing live, and a card still follows its model's name", async () => {
  const labels = ["@octocat", "#123", "www.example.org", "ann@example.org", "https://example.org/a"];
  const rows = labels.flatMap((label, index) => [
    `${label},${label},${label}`,
    `${label},${label},${labels[index % 2]}`,
  ]);
  const reportNamed = (name) =>
    reportOf({
      "report.yaml": `title: "@team #7"\nruns: {"@old": run.csv, www.new.org: run.csv}\nslices: [origin]\nmodel: {name: "${name}"}`,
      "run.csv": `origin,y_true,y_pred\n${rows.join("\n")}`,
    });
  const [report, renamed] = [await reportNamed("@acme/v1"), await reportNamed("@acme/v2")];
  const readme = readmeWithCard("", reportCard(report, report.runs[1], en));
  for (const markdown of [reportMarkdown(report, en), readme.replace(/^---\n.*?\n---\n/s, "")]) {
    const nodes = nodesIn(parser.parse(markdown));
    const texts = nodes.filter(({ type }) => type === "text").map(({ value }) => value);
    expect(texts.join().replaceAll("\u200b", "")).toContain("www.new.org");
    expect([nodes.filter(({ type }) => type === "link"), texts.filter((text) => LIVE.test(text))]).toEqual([[], []]);
  }
  expect(readmeWithCard(readme, reportCard({ ...renamed, id: report.id }, renamed.runs[1], en))).toContain(
    'name: "@acme/v2"',
  );
});
