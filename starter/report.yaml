# yaml-language-server: $schema=../../node_modules/evalbook/report.schema.json
title: An example, to replace with your own
description: Two models tell malignant tumours from benign ones.

# Each run is a name and a results file. The first is the baseline.
runs:
  tree: tree.csv
  logistic: logistic.csv

# A metric for this report alone, from a column of its files. The costs are made up.
metrics:
  missed_cost:
    title: Cost of missed tumours ($)
    summary: A missed tumour costs $900 if it is large, and $300 if not.
    formula: sum(fn * if(radius >= 15, 900, 300))
    better: lower
    range: [0, null]
    headline: false

# `evalbook check` exits 1 if the last run fails one of these. `by` gives the largest loss that you would accept.
gates:
  - f1 >= 0.6
  - roc_auc not worse by 0.02
  - cost_per_case <= 30

# These make the model card. What is left out is shown as missing.
model:
  name: Tumour classifier
  intendedUse: Teaching. It is not a medical device.
  limitations: It sees only four of the data set's thirty features.
dataset:
  name: Breast Cancer Wisconsin (Diagnostic)
  description: By William Wolberg, Nick Street and Olvi Mangasarian, as bundled with scikit-learn. Every score comes from five-fold cross-validation.
