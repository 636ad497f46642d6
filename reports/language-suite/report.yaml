title: Four language models on five benchmarks
description: A suite from one long table of simulated results. No model was called. Tuning raised the average, and cost some skill at code.
runs:
  all: results.csv
columns: {run: model, dataset: benchmark}
baseline: base
gates:
  - average better
  - primary >= 20% in every dataset
