// A team's project in English and Chinese, of which only a part is translated.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./cli.ts";

const example = (path) => readFileSync(join(REPOSITORY, "reports", path), "utf8");
const page = (frontMatter, body) => `---\n${frontMatter}\n---\n${body}\n`;
const LOSS = '<Formula metric="loss" report="churn" />';

export const BILINGUAL = {
  "evalbook.yaml": "title: Risk team\nlanguages: [en, zh]",
  "reports/churn/tree.csv": example("breast-cancer/tree.csv"),
  "reports/churn/logistic.csv": example("breast-cancer/logistic.csv"),
  "reports/churn/report.yaml": `title: Churn
runs: {tree: tree.csv, logistic: logistic.csv}
slices: [radius]
gates: [roc_auc >= 0.85, loss <= 3]
dataset: {name: Our customers, split: test}`,
  "reports/churn/index.mdx": '## Why it matters\n\nRecall is <Value metric="recall" />.',
  "content/zh/reports/churn.mdx": page(
    "title: 客户流失\ndataset: {name: 客户}",
    '## 为什么重要\n\n召回率为 <Value metric="recall" />。\n它很重要。',
  ),
  "reports/price/run.csv": "y_true,y_pred\n1.5,1.25\n2.5,2.75\n3.5,3\n5.5,6.5\n",
  "reports/price/report.yaml": "runs: {only: run.csv}",
  "reports/price/index.mdx": "Prices of last spring.",
  "content/metrics/classification/loss.mdx": page(
    "title: Expected loss\nsummary: What mistakes cost.\nformula: (5 * fp + 20 * fn) / n\nbetter: lower",
    `## Use\n\n${LOSS}`,
  ),
  "content/zh/metrics/classification/loss.mdx": page(
    "title: 预期损失\nsummary: 错误造成的成本。",
    `## 用法\n\n${LOSS}`,
  ),
  "content/guides/process.mdx": page("title: Our process", "See [the loss](/metrics/classification/loss/#use)."),
  "models/logistic.mdx": page("name: Logistic model\nlicense: mit\nlimitations: [It is small.]", "A linear model."),
  "content/zh/models/logistic.mdx": page("name: 逻辑回归模型\nlimitations: [规模很小。]", "一个线性模型。"),
};
