/** Each pattern of addresses, and its file in routes/. */
export const ROUTES: Record<string, string> = {
  "/": "front.astro",
  "/metrics": "wiki-index.astro",
  "/reports/[...report]": "report.astro",
  "/reports/[...report]/card": "card.astro",
  "/reports/[...report]/runs/[run]": "run.astro",
  "/reports/[...report]/metrics.json": "metrics-json.ts",
  "/reports/[...report]/charts.js": "charts-script.ts",
  "/reports/[...report]/runs/[run]/charts.js": "run-charts-script.ts",
  "/models/[...model]": "model.astro",
  "/datasets/[...dataset]": "dataset.astro",
  "/glossary": "glossary.astro",
  "/search": "search.astro",
  "/assets/names.js": "names-script.ts",
  "/assets/[...asset]": "asset.ts",
  "/[...slug]": "wiki-page.astro",
};
