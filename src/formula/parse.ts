import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import type { Expression, Operator, UnitExpression, UnitFunction } from "./expression.ts";
import { COMPARISONS, FUNCTIONS, REDUCERS, SUMS, UNIT_FUNCTIONS } from "./expression.ts";

const QUOTED = /"[^"]*"|'[^']*'|`[^`]+`/.source;
/** As in f0.5, ndcg@10, lift@10% and recall[fraud]. */
const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_.@]*(?:(?<=@[\d.]+)%)?(?:\[[^\]]+\])?/u.source;
const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/.source;
/** A term whose id is no plain name stands in braces. That of a team's sum is the sum's own text. */
const BRACED = `\\{(?:${QUOTED}|[^{}"'\`])+\\}`;
const DATE = /^\d{4}-\d\d-\d\d$/;
const TOKEN = new RegExp([DATE.source.slice(1, -1), NUMBER, NAME, QUOTED, BRACED, "[=!<>]=", "\\S"].join("|"), "giu");
const LIMITS = { characters: 4000, parts: 500, depth: 32 };

interface Grammar {
  functions: Partial<Record<UnitFunction, number>>;
  /** How a number or a name starts. */
  atom: RegExp;
  hasConditions: boolean;
  parsed: Map<string, UnitExpression>;
}

const OF_TERMS: Grammar = {
  functions: FUNCTIONS,
  atom: /^(\.?\d|[\p{L}_]|\{.)/su,
  hasConditions: false,
  parsed: new Map(),
};
const OF_UNITS: Grammar = {
  functions: UNIT_FUNCTIONS,
  atom: /^(\.?\d|[\p{L}_]|["'`].)/su,
  hasConditions: true,
  parsed: new Map(),
};

/** Reads arithmetic such as `tp / (tp + fp)`. Nothing in it is ever run as code. */
export function parseFormula(formula: string): Expression {
  return parse(formula, OF_TERMS) as Expression;
}

/** The same with conditions, such as `if(truth == "fraud" and score < 0.5, amount, 0)`. */
export function parseUnitFormula(formula: string): UnitExpression {
  return parse(formula, OF_UNITS);
}

/** What other languages write, and what a formula has in its place. */
const SPELLINGS = new Map(Object.entries({ "=": "==", "&": "and", "|": "or", "!": "not", AND: "and", OR: "or" }));

function parse(formula: string, grammar: Grammar): UnitExpression {
  const expression = grammar.parsed.get(formula) ?? new Parser(formula, grammar).whole();
  grammar.parsed.set(formula, expression);
  return expression;
}

class Parser {
  private readonly tokens: string[];
  private position = 0;
  private depth = 0;

  constructor(
    private readonly formula: string,
    private readonly grammar: Grammar,
  ) {
    if (formula.length > LIMITS.characters) throw tooLarge(`has more than ${LIMITS.characters} characters`);
    this.tokens = formula.match(TOKEN) ?? [];
  }

  whole(): UnitExpression {
    if (this.tokens.length > LIMITS.parts) throw tooLarge(`has more than ${LIMITS.parts} parts`);
    const expression = this.expression();
    if (this.position < this.tokens.length) this.fail("an operator");
    return expression;
  }

  private expression(): UnitExpression {
    if (this.depth++ > LIMITS.depth) throw tooLarge(`has brackets more than ${LIMITS.depth} deep`);
    const expression = this.grammar.hasConditions
      ? this.joined("or", () => this.joined("and", () => this.condition()))
      : this.sum();
    this.depth--;
    return expression;
  }

  private joined(name: "and" | "or", operand: () => UnitExpression): UnitExpression {
    let left = operand();
    while (this.accept(name)) left = { kind: "call", name, operands: [left, operand()] };
    return left;
  }

  private condition(): UnitExpression {
    if (this.accept("not")) return { kind: "call", name: "not", operands: [this.condition()] };
    const left = this.sum();
    const name = COMPARISONS.find((candidate) => this.accept(candidate));
    return name ? { kind: "call", name, operands: [left, this.sum()] } : left;
  }

  private sum(): UnitExpression {
    return this.chain(["+", "-"], () => this.chain(["*", "/"], () => this.signed()));
  }

  private chain(operators: Operator[], operand: () => UnitExpression): UnitExpression {
    let left = operand();
    for (;;) {
      const operator = operators.find((candidate) => this.accept(candidate));
      if (!operator) return left;
      left = { kind: "operation", operator, left, right: operand() };
    }
  }

  private signed(): UnitExpression {
    if (this.accept("-")) return { kind: "negate", operand: this.signed() };
    const left = this.atom();
    return this.accept("^") ? { kind: "operation", operator: "^", left, right: this.signed() } : left;
  }

  private atom(): UnitExpression {
    if (this.accept("(")) {
      const inner = this.expression();
      this.expect(")");
      return inner;
    }
    const token = this.tokens[this.position] ?? "";
    if (!this.grammar.atom.test(token)) this.fail("a number or a term");
    this.position++;
    if (/^[.\d]/.test(token)) return this.number(token);
    if (this.grammar.hasConditions && /^(true|false)$/i.test(token)) return this.number(/^t/i.test(token) ? "1" : "0");
    if (this.tokens[this.position] === "(" && Object.hasOwn(this.grammar.functions, token))
      return this.call(token as UnitFunction);
    return { kind: "term", id: token.startsWith("{") ? token.slice(1, -1) : token };
  }

  private number(token: string): UnitExpression {
    const value = Number(token);
    if (DATE.test(token))
      throw new InputError(`the formula has the date ${token} as a subtraction.`, `Write "${token}".`);
    // A long id would lose its last digits, and match its neighbours.
    const losesDigits = /^[1-9]\d{15,20}$/.test(token) && String(value) !== token;
    if (Number.isFinite(value) && !losesDigits) return { kind: "number", value };
    throw new InputError(
      `the number ${quote(token)} in the formula is too large.`,
      "If it is an id, put it in quotation marks.",
    );
  }

  private call(name: UnitFunction): UnitExpression {
    const operands = Array.from({ length: this.grammar.functions[name] as number }, (_, index) => {
      this.expect(index ? "," : "(");
      return this.expression();
    });
    this.expect(")");
    return { kind: "call", name, operands };
  }

  private accept(token: string): boolean {
    const matches = this.tokens[this.position] === token;
    if (matches) this.position++;
    return matches;
  }

  private expect(token: string): void {
    if (!this.accept(token)) this.fail(quote(token));
  }

  private fail(expected: string): never {
    const token = this.tokens[this.position];
    const { functions, hasConditions } = this.grammar;
    const meant = hasConditions && SPELLINGS.get(token);
    const names = Object.keys(functions).filter((name) => !Object.hasOwn(REDUCERS, name) || SUMS.includes(name));
    throw new InputError(
      `the formula ${quote(this.formula)} ${token === undefined ? "ends" : `has ${quote(token)}`} where ${expected} should be.`,
      meant
        ? `Write ${quote(meant)}.`
        : `A formula holds numbers, names, + - * / ^, ${hasConditions ? "conditions, " : ""}brackets and the functions ${names.join(", ")}.${hasConditions ? " A column's name goes in backticks if it has spaces or signs." : ""}`,
    );
  }
}

function tooLarge(problem: string): InputError {
  return new InputError(`the formula ${problem}, which is the limit.`, "Split it into several metrics.");
}
