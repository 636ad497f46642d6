import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import type { Expression, Operator, UnitExpression, UnitFunction } from "./expression.ts";
import { COMPARISONS, FUNCTIONS, UNIT_FUNCTIONS } from "./expression.ts";

// Names may hold ".", "@" and a share's "%", as the metric ids f0.5, ndcg@10 and lift@5% do.
const TOKEN =
  /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z_][\w.]*@[\d.]+%|[a-z_][\w.@]*|"[^"]*"|'[^']*'|`[^`]+`|[=!<>]=|\S/gi;
const MOST_TOKENS = 500;

interface Grammar {
  functions: Partial<Record<UnitFunction, number>>;
  /** How a number or a name starts. */
  atom: RegExp;
  hasConditions: boolean;
  parsed: Map<string, UnitExpression>;
}

const OF_TERMS: Grammar = { functions: FUNCTIONS, atom: /^(\.?\d|[a-z_])/i, hasConditions: false, parsed: new Map() };
const OF_UNITS: Grammar = {
  functions: UNIT_FUNCTIONS,
  atom: /^(\.?\d|[a-z_]|["'`].)/is,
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

function parse(formula: string, grammar: Grammar): UnitExpression {
  const expression = grammar.parsed.get(formula) ?? new Parser(formula, grammar).whole();
  grammar.parsed.set(formula, expression);
  return expression;
}

class Parser {
  private readonly tokens: string[];
  private position = 0;

  constructor(
    private readonly formula: string,
    private readonly grammar: Grammar,
  ) {
    this.tokens = formula.match(TOKEN) ?? [];
  }

  whole(): UnitExpression {
    if (this.tokens.length > MOST_TOKENS) {
      throw new InputError(`the formula has more than ${MOST_TOKENS} parts.`, "Split it into several metrics.");
    }
    const expression = this.expression();
    if (this.position < this.tokens.length) this.fail("an operator");
    return expression;
  }

  private expression(): UnitExpression {
    return this.grammar.hasConditions
      ? this.joined("or", () => this.joined("and", () => this.condition()))
      : this.sum();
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
    if (/^[.\d]/.test(token)) return { kind: "number", value: Number(token) };
    return Object.hasOwn(this.grammar.functions, token)
      ? this.call(token as UnitFunction)
      : { kind: "term", id: token };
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
    const found = this.position < this.tokens.length ? `has ${quote(this.tokens[this.position])}` : "ends";
    const { functions, hasConditions } = this.grammar;
    throw new InputError(
      `the formula ${quote(this.formula)} ${found} where ${expected} should be.`,
      `A formula holds numbers, terms, + - * / ^, ${hasConditions ? "conditions, " : ""}brackets and the functions ${Object.keys(functions).join(", ")}.`,
    );
  }
}
