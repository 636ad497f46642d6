title: A judge corrected by people
description: Simulated verdicts of a judge on 1,500 answers of two models, and of people on 250. No model was called, and no person gave a verdict.
runs:
  wordy: wordy.csv
  plain: plain.csv
columns: {outcome: judge, human: human}
higherIsBetter: [judge]
gates:
  - corrected not worse
  - judge_agreement >= 80%
