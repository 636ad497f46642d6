/** A stretch of an axis, cut into bins of a round width. */
export class Span {
  readonly bins: number;
  private readonly step: number;
  /** The first edge, in steps from 0. */
  private readonly first: number;

  constructor(
    private readonly lowest: number,
    private readonly highest: number,
    mostBins: number,
  ) {
    const size = Math.max(Math.abs(lowest), Math.abs(highest));
    // Bins must be wider than the rounding of the values, and a single value needs some room too.
    const rough = Math.max((highest - lowest || size || 1) / mostBins, size * 1e-13, 1e-90);
    const power = 10 ** Math.floor(Math.log10(rough));
    this.step = power * ([1, 2, 2.5, 4, 5].find((factor) => factor * power >= rough) ?? 10);
    this.first = Math.floor(lowest / this.step);
    this.bins = Math.floor(highest / this.step) - this.first + 1;
  }

  holds(value: number): boolean {
    return value >= this.lowest && value <= this.highest;
  }

  ends(): [number, number] {
    return [this.lowest, this.highest];
  }

  /** Adds `stride` times each value's bin to `into`, or `outside` for a value that it does not hold. */
  addBins(values: Float64Array, into: Int32Array, stride: number, outside: number): void {
    const { lowest, highest, step, first } = this;
    const last = (this.bins - 1) | 0;
    for (let at = 0; at < values.length; at++) {
      // 0.3 / 0.1 is a little under 3, and would otherwise land in the bin before.
      const bin = (values[at] / step + 1e-9 - first) | 0;
      into[at] += values[at] >= lowest && values[at] <= highest ? Math.min(bin, last) * stride : outside;
    }
  }

  binOf(value: number): number {
    const into = new Int32Array(1);
    this.addBins(Float64Array.of(value), into, 1, this.bins - 1);
    return into[0];
  }

  edge(bin: number): number {
    return this.round((this.first + bin) * this.step);
  }

  /** With a margin, so that no dot sits on the chart's border. */
  domain(): [number, number] {
    return [this.edge(-0.5), this.edge(this.bins + 0.5)];
  }

  /** Finer than any chart, whatever the offset, and short in metrics.json. */
  round(value: number): number {
    return Number(value.toFixed(Math.max(0, 2 - Math.floor(Math.log10(this.step)))));
  }
}
