import { type Document, isMap, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod/v4";
import { InputError, type SourceLocation } from "../../core/errors.ts";
import { didYouMean, quote } from "../../core/wording.ts";

export interface Fields<Values> {
  values: Values;
  locationOf(key: string): SourceLocation;
}

/** The keys of a YAML mapping, as far as it can be parsed. */
export function keysIn(text: string): { key: string; line: number }[] {
  const lineCounter = new LineCounter();
  const { contents } = parseDocument(text, { lineCounter, stringKeys: true });
  return (isMap(contents) ? contents.items : []).flatMap(({ key }) =>
    isScalar(key) ? [{ key: String(key.value), line: lineCounter.linePos(key.range[0]).line }] : [],
  );
}

/** What looks like YAML's own space or colon, in text from a web page or from a Chinese keyboard. */
const LOOKALIKE = /^ *(?:(?:-|\w+:)?[\u00a0\u3000]|\w+：)/m;
const LOOKALIKE_NAMES: Record<string, string> = {
  "\u00a0": "a no-break space",
  "\u3000": "a full-width space",
  "：": "a full-width colon",
};

/** Refuses text that is not YAML. `locationAt` gives the line of an offset in the text. */
export function parseYaml(
  text: string,
  file: string,
): { document: Document.Parsed; locationAt(offset?: number): SourceLocation } {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, stringKeys: true, prettyErrors: false });
  const locationAt = (offset?: number): SourceLocation => ({
    file,
    line: offset === undefined ? undefined : lineCounter.linePos(offset).line,
  });
  const [syntax] = document.errors;
  const lookalike = LOOKALIKE.exec(text);
  // Inside a value of several lines, such a character is only text.
  if (lookalike && (syntax || isScalar(document.contents) || keysIn(text).some(({ key }) => /^\s/.test(key))))
    throw new InputError(
      `this is not valid YAML: the line has ${LOOKALIKE_NAMES[lookalike[0].slice(-1)]}.`,
      "Type it again with a plain space and a plain colon, as in `key: value`.",
      locationAt(lookalike.index),
    );
  if (syntax) throw notYaml(syntax, locationAt(syntax.pos[0]));
  return { document, locationAt };
}

function notYaml({ message }: Error, location: SourceLocation): InputError {
  return new InputError(
    `this is not valid YAML: ${message}.`,
    "Indent with spaces, and put text in quotation marks if it holds a colon or a #, or starts with a sign such as * or [.",
    location,
  );
}

/**
 * A flat YAML mapping, checked against a schema. With `strictKeys`, an unknown key is refused only where it looks like
 * a misspelling of one of those.
 */
export function parseFields<Schema extends z.ZodObject>(
  text: string,
  schema: Schema,
  { file, strictKeys }: { file: string; strictKeys?: string[] },
): Fields<z.output<Schema>> {
  const { document, locationAt } = parseYaml(text, file);
  const keys = isMap(document.contents)
    ? document.contents.items.flatMap(({ key }) => (isScalar(key) ? [key] : []))
    : [];
  const locationOf = (wanted: string): SourceLocation =>
    locationAt(keys.find(({ value }) => value === wanted)?.range?.[0] ?? 0);
  const data = plainData(document, locationAt(0)) ?? {};
  const known = Object.keys(schema.shape);
  for (const key of keys.map(({ value }) => String(value)).filter((key) => !known.includes(key))) {
    const suggestion = didYouMean(key, known);
    if (strictKeys && !strictKeys.some((strict) => suggestion.includes(quote(strict)))) continue;
    const remedy = `${suggestion}The keys here are ${known.join(", ")}.`;
    throw new InputError(`${quote(key)} is not a key that evalbook knows.`, remedy, locationOf(key));
  }
  const parsed = schema.safeParse(data, { reportInput: true });
  if (parsed.success) return { values: parsed.data, locationOf };
  const [{ path, input }] = parsed.error.issues;
  if (!path.length)
    throw new InputError("this is not a list of settings.", "Write each as `key: value` on a line.", locationAt(0));
  const key = String(path[0]);
  const found = input == null ? "empty" : quote(typeof input === "object" ? JSON.stringify(input) : String(input));
  throw new InputError(`\`${path.join(".")}\` is ${found}.`, schema.shape[key].description, locationOf(key));
}

/** A document's values. Refuses an alias that is unknown, or stands inside its own anchor and so has no end. */
export function plainData(document: Document, location: SourceLocation): unknown {
  try {
    visit(document, {
      Alias(_, alias, ancestors) {
        if (ancestors.some((node) => node === alias.resolve(document)))
          throw new Error(`*${alias.source} stands inside itself`);
      },
    });
    return document.toJS();
  } catch (error) {
    throw notYaml(error as Error, location);
  }
}
