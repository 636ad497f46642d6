/** A type may be several words, as in B-WORK OF ART, so long as none of the later ones is a tag. */
const ENTITY_TAG = /^[BIMELSU]-\S+( (?!O( |$)|[BIMELSU]-)[\p{L}&/(]\S*)*$|^[BIES]$/u;

/** Whether a text is a tag of BIO or a related scheme, such as B-PER. */
export function isTag(text: string): boolean {
  return text === "O" || ENTITY_TAG.test(text);
}

/** Joins again the words of each tag that was split at its spaces. Those before `first` are left alone. */
export function withWholeTags(words: string[], first = 0): string[] {
  const whole = words.slice(0, first + 1);
  for (const word of words.slice(first + 1)) {
    const longer = !isTag(word) && `${whole[whole.length - 1]} ${word}`;
    if (longer && isTag(longer)) whole[whole.length - 1] = longer;
    else whole.push(word);
  }
  return whole;
}
