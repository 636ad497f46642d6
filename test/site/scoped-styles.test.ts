import { parse } from "postcss";
import { expect, test } from "vitest";
import { allStyles } from "../../src/site/assets.ts";
import { scopedStyles } from "../../src/site/integration/scoped-styles.ts";

test("no rule of the site's styles reaches outside a frame in a host's page", () => {
  const selectors = [];
  parse(scopedStyles(allStyles())).walkRules((rule) => {
    if (rule.parent.name !== "keyframes") selectors.push(...rule.selectors);
  });
  expect(selectors).toEqual(expect.arrayContaining([".evalbook .katex", ":root .evalbook"]));
  expect(selectors.filter((selector) => !/^(:root\S* )?\.evalbook( |$)/.test(selector))).toEqual([]);
});
