title: Five chat models, by pairwise votes
description: Simulated votes on pairs of answers to 300 prompts. No model was called, and no person voted.
runs:
  votes: votes.csv
baseline: base
candidate: tuned-v2
slices: [topic]
gates:
  - rating better
  - win_rate >= 50% in every topic
