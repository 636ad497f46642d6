// Apart from the distributions, so that the browser's panels load none of those.
export const SIGNIFICANCE = 0.05;
export const Z_95 = 1.959963984540054;
/** The 80th percentile of the normal distribution: the margin by which a test succeeds four times in five. */
export const Z_POWER = 0.8416212335729143;
/** A random draw is taken for another kind this seldom. */
export const RARELY = 1e-4;
