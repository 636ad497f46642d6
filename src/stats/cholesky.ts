/** A symmetric, positive definite matrix, factored so that equations in it can be solved. It is given row by row. */
export class Cholesky {
  private readonly lower: Float64Array;

  constructor(
    matrix: Float64Array,
    private readonly size: number,
  ) {
    const lower = matrix.slice();
    for (let row = 0; row < size; row++)
      for (let column = 0; column <= row; column++) {
        let rest = lower[row * size + column];
        for (let at = 0; at < column; at++) rest -= lower[row * size + at] * lower[column * size + at];
        lower[row * size + column] = column < row ? rest / lower[column * size + column] : Math.sqrt(rest);
      }
    this.lower = lower;
  }

  /** The vector that the matrix turns into `target`. */
  solve(target: Float64Array): Float64Array {
    const { lower, size } = this;
    const solution = target.slice();
    for (let row = 0; row < size; row++) {
      let rest = solution[row];
      for (let at = 0; at < row; at++) rest -= lower[row * size + at] * solution[at];
      solution[row] = rest / lower[row * size + row];
    }
    for (let row = size - 1; row >= 0; row--) {
      solution[row] /= lower[row * size + row];
      for (let at = 0; at < row; at++) solution[at] -= lower[row * size + at] * solution[row];
    }
    return solution;
  }
}
