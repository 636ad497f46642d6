/** The few units with the largest keys, in one pass and without sorting them all. Of equals, the first offered stays ahead. */
export class Largest {
  private readonly kept: { unit: number; key: number; tieBreak: number }[] = [];
  /** No key under this is kept. */
  lowest = Number.NEGATIVE_INFINITY;
  private lowestTieBreak = Number.NaN;

  constructor(
    private readonly most: number,
    private readonly tieBreakOf: (unit: number) => number = () => 0,
  ) {}

  offer(unit: number, key: number): void {
    if (!(key >= this.lowest)) return;
    const tieBreak = this.tieBreakOf(unit);
    // Where losses are 0 or 1, nearly every unit ends here.
    if (!(key === this.lowest && tieBreak <= this.lowestTieBreak)) this.keep(unit, key, tieBreak);
  }

  private keep(unit: number, key: number, tieBreak: number): void {
    const { kept, most } = this;
    let place = kept.length;
    while (place > 0 && (key - kept[place - 1].key || tieBreak - kept[place - 1].tieBreak) > 0) place--;
    if (place === most) return;
    kept.splice(place, 0, { unit, key, tieBreak });
    if (kept.length > most) kept.pop();
    if (kept.length < most) return;
    this.lowest = kept[most - 1].key;
    this.lowestTieBreak = kept[most - 1].tieBreak;
  }

  /** Largest first. */
  units(): number[] {
    return this.kept.map(({ unit }) => unit);
  }
}
