/** The Hub's parser reads YAML 1.1, where `no` is false and 1:30 is a number. */
export function yamlText(text: string): string {
  const isPlain = /^[a-z]([\w ./@-]*\w)?$/i.test(text) && !/^(y|n|yes|no|on|off|true|false|null|e[\d-]+)$/i.test(text);
  return isPlain ? text : JSON.stringify(oneLine(text));
}

/** In YAML 1.1, 1e-7 without a point is text. */
export function yamlNumber(value: number): string {
  return String(value).replace(/^(-?\d+)e/, "$1.0e");
}

/** Without the characters that YAML cannot hold in a line. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\ufffe\uffff]/gu, " ");
}
