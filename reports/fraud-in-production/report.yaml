title: Fraud scores, a year in production
description: Simulated payments. A new kind of fraud got through in summer, and December's scores drifted before its labels came in.
tags: [fraud, production]
runs:
  fraud-model: scores.csv
columns: {time: scored_at}
period: month
slices: [region]
k: [5%]
metrics:
  lost:
    title: Fraud missed per payment ($)
    summary: The amounts of the frauds that got through, spread over all payments.
    formula: mean(amount * fn)
    better: lower
    range: [0, null]
gates:
  - roc_auc >= 0.85 in every period
  - psi <= 0.2 in every period
model:
  name: Card fraud model
  description: A simulated model that scores card payments for fraud.
  license: mit
  task: tabular-classification
  intendedUse: Showing how a report follows a model through a year. It is not for any real payment.
  trainingData: None. The scores are drawn at random, with a weakness planted in June and July.
  limitations: It misses a new kind of fraud, and distrusts payments from overseas.
dataset:
  name: Simulated card payments
  description: 7,080 simulated payments of 2025, about 6% of them fraud. December has no labels yet.
