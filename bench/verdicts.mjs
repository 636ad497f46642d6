const TOLERANCE = 1e-9;
const MOST_INTERVAL_COST = 3;

/** The first run's values in what `metrics --json` printed, with those of a slice as `f1[north]`. */
export function valuesIn(output) {
  const [run] = JSON.parse(output).reports[0].runs;
  const named = (metrics, suffix) => Object.entries(metrics).map(([id, { value }]) => [id + suffix, value]);
  const ofSlices = run.slices.flatMap(({ label, metrics }) => named(metrics, `[${label}]`));
  return Object.fromEntries([...named(run.metrics, ""), ...ofSlices]);
}

/** Each of the peer's values that evalbook lacks or differs on. */
export function disagreements(own, theirs, tolerance = TOLERANCE) {
  if (!Object.keys(theirs).length) return ["the peer gave no values"];
  const agrees = (id, value) =>
    typeof own[id] === "number" && Math.abs(own[id] - value) <= tolerance * Math.max(1, Math.abs(value));
  return Object.entries(theirs)
    .filter(([id, value]) => !agrees(id, value))
    .map(([id, value]) => `${id} is ${own[id]}, and the peer's is ${value}`);
}

/** The targets that a workload misses at its full size. Only a peer with `timesFaster` is raced, and `mostMegabytes` holds with or without one. */
export function missedTargets(
  { plain, withIntervals, peer },
  { name = "the peer", timesFaster, megabytes = peer?.megabytes, mostMegabytes, ...target },
) {
  const isRaced = peer && timesFaster;
  const raced = target.withIntervals ? withIntervals : plain;
  return [
    withIntervals.seconds > MOST_INTERVAL_COST * plain.seconds && `intervals take over ${MOST_INTERVAL_COST}× as long`,
    isRaced && peer.seconds < timesFaster * raced.seconds && `it is not ${timesFaster}× as fast as ${name}`,
    isRaced && plain.megabytes > megabytes && `it takes over ${Math.round(megabytes)} MB`,
    withIntervals.megabytes > mostMegabytes && `it takes over ${mostMegabytes} MB`,
  ].filter(Boolean);
}
