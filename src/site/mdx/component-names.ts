/** What an MDX page can use without importing it. authoring/index.ts holds the components themselves. */
export const COMPONENT_NAMES: string[] = [
  "Beside",
  "Chart",
  "Classes",
  "Formula",
  "Live",
  "ReportLink",
  "Scores",
  "Value",
  "Working",
];

/** What a report's page can use besides, each on a line of its own. */
export const BLOCK_NAMES = [
  "Examples",
  "FromTheAuthor",
  "Gates",
  "Part",
  "Rest",
  "Section",
  "Slices",
  "Summary",
  "TeamNotes",
] as const;
export type BlockName = (typeof BLOCK_NAMES)[number];
