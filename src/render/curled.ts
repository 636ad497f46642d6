/** A sentence written for a terminal, with a printer's quotation marks around the names in it, and no line break in "p = 0.03". */
export function curled(text: string): string {
  const sentence = text.replace(/(?<=[(（]p) ([=<]) (?=0\.)/g, "\u00a0$1\u00a0");
  // A name that holds a quotation mark of its own would be cut in the wrong place.
  return sentence.includes('\\"') ? sentence : sentence.replace(/(?<=^|[\s(])"([^"]*)"(?=$|[\s.,:;?)])/g, "“$1”");
}
