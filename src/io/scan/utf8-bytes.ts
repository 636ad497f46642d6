/** Room for the 0 after the text, and for reading four bytes at a time from there. */
const OVERSHOOT = 4;
/** For one of the units that a string's length counts. */
const MOST_BYTES_EACH = 3;

/** Text as UTF-8, in memory that is used again as it streams through. A 0 follows it, so that no scan runs on into an earlier text. */
export class Utf8Bytes {
  bytes = Buffer.alloc(OVERSHOOT);
  words = new DataView(this.bytes.buffer, this.bytes.byteOffset);
  length = 0;

  append(more: Uint8Array): void {
    const length = this.length + more.length;
    this.makeRoom(length);
    this.bytes.set(more, this.length);
    this.endAt(length);
  }

  /** Takes the place of what was there, and returns how many bytes it has. */
  hold(text: string): number {
    this.length = 0;
    this.makeRoom(MOST_BYTES_EACH * text.length);
    this.endAt(this.bytes.write(text));
    return this.length;
  }

  /** Lets go of the first bytes. */
  drop(count: number): void {
    this.bytes.copyWithin(0, count, this.length);
    this.endAt(this.length - count);
  }

  /** How many bytes there are up to the last such one, and with it. */
  through(byte: number, end = this.length): number {
    return this.bytes.subarray(0, Math.max(0, end)).lastIndexOf(byte) + 1;
  }

  toString(): string {
    return this.bytes.toString("utf8", 0, this.length);
  }

  private makeRoom(length: number): void {
    if (this.bytes.length >= length + OVERSHOOT) return;
    this.bytes = Buffer.concat([this.bytes.subarray(0, this.length)], 2 * length + OVERSHOOT);
    this.words = new DataView(this.bytes.buffer, this.bytes.byteOffset);
  }

  private endAt(length: number): void {
    this.length = length;
    this.bytes[length] = 0;
  }
}

/** Compares two stretches of bytes, four at a time. The shift drops those that are past their ends. */
export function isSame(first: DataView, start: number, second: DataView, otherStart: number, length: number): boolean {
  for (let at = 0; at < length; at += 4) {
    const differences = first.getInt32(start + at, true) ^ second.getInt32(otherStart + at, true);
    if (differences << (8 * Math.max(0, at + 4 - length))) return false;
  }
  return true;
}
