const page = (...lines) => `---\n${lines.join("\n")}\n---\n\nOurs.\n`;

/** A project whose wiki has owners, statuses and metrics that are built from others. */
export const GOVERNED_PROJECT = {
  "reports/fraud/report.yaml": "title: Card fraud\nruns: {m: run.csv}\ngates: [lost <= 100, net <= 100]",
  "reports/fraud/run.csv": "y_true,y_pred,amount\n1,1,100\n1,0,40\n1,0,5\n0,1,10\n0,0,20\n0,0,30\n",
  "content/metrics/classification/lost.mdx": page(
    "title: Money lost",
    "formula: sum(amount * fn)",
    "better: lower",
    "owner: Risk team",
    "status: approved",
    "tags: [money, fraud]",
  ),
  "content/metrics/classification/net.mdx": page("title: Net loss", "formula: lost - recall[1]", "status: deprecated"),
  "content/metrics/classification/fees.mdx": page("formula: sum(amuont)", "status: final"),
  "content/metrics/classification/accuracy.mdx": page("owner: Risk team", "status: Deprecated"),
  "content/metrics/chargebacks.mdx": page("title: Chargeback rate", "owner: Finance", "status: draft"),
};
