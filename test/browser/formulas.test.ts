import katex from "katex";
import { expect, test } from "vitest";
import { mathHtml } from "../../src/render/katex.ts";
import { visit } from "./support/visit.ts";

/** What a team may write, beyond what the built-in formulas use. */
const WRITTEN = String.raw`
  x_i^2 + y_{j_k}^{z^w} - {}_nC_k + f'(x) + a^{\frac{1}{2}}
  \frac{1}{1 + \frac{1}{1 + \frac{a}{b}}} + \dfrac{a}{b} + \tfrac{a}{b} + \cfrac{1}{x}
  \binom{n}{k} + {a \over b} + \genfrac(){2pt}{}{a}{b} + {a \atop b}
  \sqrt{\frac{p(1 - p)}{n}} + \sqrt[3]{x^2} + \left(\frac{a}{b}\right)^2
  \sum_{i = 1}^n x_i + \int_0^1 f(x)\,dx + \lim_{n \to \infty} a_n + \operatorname*{argmax}_k p_k
  \hat{y}_i + \bar{x}^2 + \overline{AB} + \vec{v} + \widehat{abc} + \underline{x_1}
  \begin{pmatrix} a_1 & \frac{b}{c} \\ d & e^2 \end{pmatrix} + \begin{cases} 1 & \text{if } x > 0 \\ 0 & \text{otherwise} \end{cases}
  \begin{aligned} a &= \frac{b}{c} \\ &= d^2 \end{aligned}
  \underbrace{a + b}_{n} + \overbrace{c}^{m} + \xrightarrow{f} \boxed{x^2} + \cancel{y}
  \mathbb{R}^n + \mathcal{L}_\theta + \mathbf{w}^\top \boldsymbol{\beta} + \mathsf{T} + \mathtt{id} + \mathit{diff}
  a \not= b \notin C + \color{red}{\frac{x}{y}} + \phantom{x^2} z + \mathrlap{ab} c + \smash{\frac{a}{b}}
  {\Large \frac{a}{b} x^2} + {\tiny \frac{a}{b} x_2} + \text{a < b \& "c"} + a \quad b \! c \; d
  \htmlClass{term-tp}{\mathrm{TP}}^2 + \htmlClass{term-n}{n}_1 + \stackrel{\text{def}}{=} \substack{a \\ b}
`
  .trim()
  .split(/\n\s*/);

/** The characters that stand more than a pixel, or 1% of the way along their formula, from where KaTeX puts them. */
function misplaced(pairs) {
  const placesIn = (html) => {
    const box = document.createElement("div");
    box.style.cssText = "white-space: nowrap; font-size: 18px";
    box.innerHTML = `<span style="display: inline-block"></span>${html}`;
    document.querySelector("main").append(box);
    const origin = box.firstChild.getBoundingClientRect();
    const walker = document.createTreeWalker(box.querySelector(".katex-html"), NodeFilter.SHOW_TEXT);
    const places = [];
    while (walker.nextNode())
      for (const { 0: character, index } of walker.currentNode.data.matchAll(/[^\s\u200b]/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + character.length);
        const { left, top, height } = range.getBoundingClientRect();
        places.push({ character, x: left - origin.left, y: top - origin.top, height });
      }
    box.remove();
    return places;
  };
  return pairs.flatMap(({ tex, plain, compact }) => {
    const [wanted, found] = [plain, compact].map(placesIn);
    if (wanted.length !== found.length) return [`${tex}: ${found.length} of ${wanted.length} characters`];
    const isOff = ({ character, x, y, height }, index) =>
      character !== found[index].character ||
      Math.abs(x - found[index].x) > Math.max(1, x / 100) ||
      Math.abs(y - found[index].y) > 1 ||
      height !== found[index].height;
    return wanted.filter(isOff).map(({ character }) => `${tex}: ${character}`);
  });
}

test("compact formulas have every character where KaTeX puts it", async () => {
  const builtIn = [];
  for (const path of ["glossary/", "reports/screening/", "reports/banner-test/"])
    builtIn.push(...(await (await visit(path)).locator("annotation").allTextContents()));
  expect(builtIn.length).toBeGreaterThan(200);
  const formulas = [...new Set([...builtIn, ...WRITTEN].flatMap((tex) => [tex, `\\displaystyle {${tex}}`]))];
  const pairs = formulas.map((tex) => ({
    tex,
    plain: katex.renderToString(tex, { strict: "ignore", trust: true }),
    compact: mathHtml(tex),
  }));
  const page = await visit("glossary/");
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  expect(await page.evaluate(misplaced, pairs)).toEqual([]);
});
