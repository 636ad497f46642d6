title: Four raters label answers for safety
description: Simulated ratings of 240 answers as safe, borderline or unsafe. No person rated anything.
runs:
  ratings: ratings.csv
slices: [topic]
gates: [krippendorff_alpha >= 0.6]
