import katex from "katex";
import { expect, test } from "vitest";
import { mathHtml } from "../../src/render/katex.ts";
import { RARE_MATH } from "../../src/render/math-classes.ts";
import { visit } from "./support/visit.ts";

/** What a team may write, beyond what the built-in formulas use. */
const WRITTEN = String.raw`
  x_i^2 + y_{j_k}^{z^w} - {}_nC_k + f'(x) + a^{\frac{1}{2}}
  \frac{1}{1 + \frac{1}{1 + \frac{a}{b}}} + \dfrac{a}{b} + \tfrac{a}{b} + \cfrac{1}{x}
  x^{\displaystyle \frac{a}{b}} + y_{\dfrac{a}{b}} + \frac{\displaystyle \frac{a}{b}}{\textstyle \frac{c}{d}} + {\scriptstyle \frac{a}{b}}
  \textcolor{red}{x_i^2 + \left( a \right)} + \colorbox{yellow}{b} + \mathbf{\frac{a}{b}} + \textbf{a + b} + \boldsymbol{a + b}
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

/** For each formula, its height and where each of its characters stands. Runs in the page. */
async function layoutsOf(formulas) {
  await Promise.all([...document.fonts].map((font) => font.load()));
  return formulas.map((html) => {
    const box = document.createElement("div");
    box.style.cssText = "white-space: nowrap; font-size: 18px";
    box.innerHTML = `<span style="display: inline-block"></span>${html}`;
    document.querySelector("main").append(box);
    const origin = box.firstChild.getBoundingClientRect();
    const walker = document.createTreeWalker(box.querySelector(".katex-html"), NodeFilter.SHOW_TEXT);
    const characters = [];
    while (walker.nextNode())
      for (const { 0: character, index } of walker.currentNode.data.matchAll(/[^\s\u200b]/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + character.length);
        const { left, top, width, height } = range.getBoundingClientRect();
        const { color, fontFamily, fontStyle, fontWeight } = getComputedStyle(walker.currentNode.parentElement);
        const look = [character, color, fontFamily.split(",")[0], fontStyle, fontWeight].join();
        characters.push({ look, x: left - origin.left, y: top - origin.top, width, height });
      }
    const height = box.offsetHeight;
    box.remove();
    return { height, characters };
  });
}

/** Rounded lengths add up along a formula, so a character may be off by a pixel or by 1% of the way. */
function isInPlace(wanted, found) {
  return (
    wanted.look === found?.look &&
    Math.abs(wanted.x - found.x) <= Math.max(1, wanted.x / 100) &&
    ["y", "width", "height"].every((key) => Math.abs(wanted[key] - found[key]) <= 1)
  );
}

test("compact formulas have every character where KaTeX puts it", async () => {
  const builtIn = [];
  for (const path of ["glossary/", "reports/screening/", "reports/banner-test/"])
    builtIn.push(...(await (await visit(path)).locator("annotation").allTextContents()));
  expect(builtIn.length).toBeGreaterThan(200);
  const formulas = [...new Set([...builtIn, ...WRITTEN].flatMap((tex) => [tex, `\\displaystyle {${tex}}`]))];
  const [rare, usual] = [true, false].map((is) => formulas.filter((tex) => mathHtml(tex).includes(RARE_MATH) === is));
  expect(rare.filter((tex) => builtIn.includes(tex))).toEqual([]);

  const page = await visit("glossary/");
  const layOut = (texs, render) =>
    page.evaluate(
      layoutsOf,
      texs.map((tex) => render(tex)),
    );
  const found = await layOut(usual, mathHtml);
  await page.addStyleTag({ url: new URL("../assets/rare-math.css", page.url()).href });
  found.push(...(await layOut(rare, mathHtml)));
  const all = [...usual, ...rare];
  const wanted = await layOut(all, (tex) => katex.renderToString(tex, { strict: "ignore", trust: true }));

  const differing = all.filter(
    (_, place) =>
      Math.abs(wanted[place].height - found[place].height) > 3 ||
      wanted[place].characters.some((own, index) => !isInPlace(own, found[place].characters[index])),
  );
  expect(differing).toEqual([]);
});
