title: Two judges against people's ratings
description: Simulated ratings from 1 to 5 of 300 answers. No model was called, and no person gave a rating.
runs:
  quick: quick.csv
  careful: careful.csv
gates:
  - spearman >= 0.7
