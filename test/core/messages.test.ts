import { expect, test } from "vitest";
import { messages } from "../../src/locales/en/grammar.ts";

test("a message fills in its parameters, and leaves users' text and YAML as they are", () => {
  const words = messages({
    plain: "Set `columns: {id: none}`.",
    group: { mixed: "{n:row|rows} of {labels:quote} {n?is|are} {share:percent}, {change:+points} ({name})." },
  });
  expect(words.plain).toBe("Set `columns: {id: none}`.");
  expect(words.group.mixed({ n: 1200, labels: ["a", "{n}"], share: 0.5, change: 0.02, name: "$&" })).toBe(
    '1,200 rows of "a" and "{n}" are 50.00%, +2.00\u00a0pp ($&).',
  );
});
