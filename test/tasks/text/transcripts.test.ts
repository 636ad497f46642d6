import { expect, test } from "vitest";
import { refusalOf, reportOf } from "../../support/files.ts";

const SAID = ["yes", "turn the light off", "play some quiet music", "what time is it", "call home now"];
const HEARD = ["yes", "turn a light off", "play quiet music", "what time is it", "call home now"];
const files = (references, outputs, ending = "txt") => ({
  "report.yaml": `truth: ref.${ending}\nruns: {m: hyp.${ending}}`,
  [`ref.${ending}`]: `${references.join("\n")}\n`,
  [`hyp.${ending}`]: `${outputs.join("\n")}\n`,
});
const letter = (row) => "abcde"[row];
const tabbed = (text, row) => `spk-${row}\t${text}`;

test.each([
  ["ids without digits", (text, row) => `${letter(row)}_x ${text}`],
  ["ids of letters alone", (text, row) => `utt${letter(row)} ${text}`],
  ["a tab after the id", tabbed],
  ["a tab after the id, in a .tsv", tabbed, tabbed, "tsv"],
  ["a tab on one side", tabbed, (text, row) => `spk-${row} ${text}`],
  [
    "Sphinx's marks",
    (text, row) => `<s> ${text} </s> (${letter(row)})`,
    (text, row) => `${text} (${letter(row)} -1234)`,
  ],
])("transcripts with %s are joined by them", async (_, reference, output = reference, ending = "txt") => {
  const { primary, runs } = await reportOf(files(SAID.map(reference), HEARD.map(output).reverse(), ending));
  expect([primary, runs[0].metrics.wer.value]).toEqual(["wer", 2 / 16]);
});

test("first words that all differ are no ids", async () => {
  expect((await reportOf(files(SAID, HEARD))).runs[0].metrics.wer.value).toBe(2 / 16);
});

test("an id that stands twice before a tab is an error", async () => {
  const twice = (text, row) => tabbed(text, Math.min(row, 3));
  expect(await refusalOf(files(SAID.map(twice), HEARD.map(twice)))).toContain('"spk-3"');
});

test.each([
  ["今天 下午 开会 讨论", "今天下午开会议论", "cer", 1 / 8],
  ["今天下午开会讨论", "今天 下午 开会 议论", "cer", 1 / 8],
  ["今天 下午 开会 讨论", "今 天 下 午 开 会 议 论", "cer", 1 / 8],
  ["今天 下午 开会 讨论", "今天 下午 开会 议论", "wer", 1 / 4],
])("%s heard as %s leads with its %s", async (said, heard, metric, value) => {
  const withIds = (text) => [`u1 ${text}`, `u2 ${text}`];
  const { primary, runs } = await reportOf(files(withIds(said), withIds(heard)));
  expect([primary, runs[0].metrics[metric].value]).toEqual([metric, value]);
});
