import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadProject } from "../../dist/project/project.js";

const TEAMS = ["ads", "fraud", "growth", "logistics", "pricing", "risk", "search", "support", "trust", "vision"];
const REGIONS = ["americas", "asia", "europe"];
const SUBJECTS = ["Churn", "Chargebacks", "Late delivery", "Spam", "Refunds", "Upgrades", "Fake reviews"];
const TAGS = ["production", "shadow", "research", "quarterly", "audited", "legacy", "mobile"];
const ROWS = 200;

/**
 * A project of simulated reports in teams' folders, with owners, tags, dates and cards. Every third has a history, and some fail a
 * gate or have fallen. One is not valid. The first reports evaluate each model on each data set.
 */
export async function writeOrganisation(project, { reports, models = 30, datasets = 10 }) {
  const write = (name, text) => {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), text);
  };
  const pick = (list, index) => list[index % list.length];
  const ownerOf = (index) => pick(TEAMS, index).replace(/^./, (first) => first.toUpperCase());
  const dayOf = (days) => new Date(Date.UTC(2026, 0, 1 + days)).toISOString().slice(0, 10);
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const table = (skill) =>
    `y_true,y_pred\n${Array.from({ length: ROWS }, (_, row) => `${row % 2},${(row + Number(random() > skill)) % 2}\n`).join("")}`;

  write(
    "evalbook.yaml",
    "title: Simulated evaluations\ndescription: Simulated results of ten teams. No model was run.\n",
  );
  for (let index = 0; index < Math.min(models, reports - 1); index++)
    write(
      `models/model-${index}.mdx`,
      `---\nname: ${pick(SUBJECTS, index)} net ${index}\nowner: ${ownerOf(index)} team\n---\n`,
    );
  write("reports/banner-test/report.yaml", "title: A banner test that was split unevenly\nruns: {all: users.csv}\n");
  const users = Array.from(
    { length: 3000 },
    (_, id) => `${id},${id % 3 ? "control" : "banner"},${Number(random() < 0.1)}\n`,
  );
  write("reports/banner-test/users.csv", `user_id,variant,converted\n${users.join("")}`);
  // All have the same truths, and so one fingerprint.
  let testSet;
  for (let index = 0; index < reports - 1; index++) {
    const [subject, region] = [pick(SUBJECTS, index), pick(REGIONS, index)];
    const folder = `reports/${pick(TEAMS, index)}/${region}/${subject.toLowerCase().replace(" ", "-")}-${index}`;
    const isOfModel = index < models * datasets;
    const skill = index % 23 === 5 ? 0.6 : 0.8 + 0.15 * random();
    const hasHistory = index % 3 === 0;
    write(`${folder}/old.csv`, table(0.8));
    write(`${folder}/new.csv`, table(skill));
    const settings = [
      `title: ${subject} in ${region.replace(/^./, (first) => first.toUpperCase())}, version ${index}`,
      `owner: ${ownerOf(index)} team`,
      `tags: [${pick(TAGS, Math.floor(random() * 7))}, ${pick(TAGS, Math.floor(random() * 7))}]`,
      !hasHistory && `date: ${dayOf(Math.floor(random() * 360))}`,
      `runs: {old: old.csv, new: {file: new.csv${isOfModel ? `, model: model-${index % models}` : ""}}}`,
      isOfModel && `dataset: {name: Holdout ${Math.floor(index / models) + 1}}`,
      index % 2 === 0 && `model: {name: ${subject} ${index}}`,
      "primary: accuracy",
      "gates: [accuracy >= 0.7]",
    ];
    write(`${folder}/report.yaml`, `${settings.filter(Boolean).join("\n")}\n`);
    testSet ??= (await loadProject(join(project, folder, "new.csv"))).reports[0].report.provenance.testSet;
    for (let release = 1; hasHistory && release <= 12; release++) {
      const value = index % 21 === 0 ? 0.995 : Math.max(skill, 0.8) - 0.06 * random();
      const standardError = Math.sqrt((value * (1 - value)) / ROWS);
      const accuracy = {
        value,
        standardError,
        interval: [value - 2 * standardError, Math.min(1, value + 2 * standardError)],
      };
      const entry = {
        label: `v${release}`,
        date: dayOf(release * 25 + (index % 50)),
        task: "classification",
        positive: "1",
        count: ROWS,
      };
      write(
        `${folder}/history/v${release}.json`,
        JSON.stringify({ formatVersion: 1, ...entry, testSet, metrics: { accuracy } }),
      );
    }
  }
}
