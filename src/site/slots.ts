// Markup inside a message, which a translation may put anywhere in its sentence.
const EDGE = "\0";

/** As a message's parameter: what the slot of this name holds, once the message is the text of a `<Sentence>`. */
export function slot(name: string): string {
  return EDGE + name + EDGE;
}

export function splitAtSlots(message: string): { text: string; isSlot: boolean }[] {
  return message.split(EDGE).map((text, index) => ({ text, isSlot: index % 2 === 1 }));
}
