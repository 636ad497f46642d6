title: Four ways to read an AUC
description: Simulated scores for the same rows from a coin, an inverted scorer, a perfect one and a useful one.
runs:
  coin: {file: scores.csv, columns: {score: coin}}
  inverted: {file: scores.csv, columns: {score: inverted}}
  perfect: {file: scores.csv, columns: {score: perfect}}
  useful: {file: scores.csv, columns: {score: useful}}
