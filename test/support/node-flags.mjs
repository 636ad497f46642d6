/** For a process that runs many tests, on a machine whose other cores run tests too. Vega and the simulations make much short-lived garbage. */
export const NODE_FLAGS = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--initial-old-space-size=1024",
  "--single-threaded-gc",
  "--no-flush-bytecode",
];
