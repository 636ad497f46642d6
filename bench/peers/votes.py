import json

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

votes = pd.read_csv("run.csv")
votes["points"] = votes.winner.map({"model_a": 1, "tie": 0.5, "model_b": 0})
pairs = votes.groupby(["model_a", "model_b"]).points.agg(["sum", "count"]).reset_index()
models = pd.CategoricalDtype(sorted({*pairs.model_a, *pairs.model_b}))
first, second = (pd.get_dummies(pairs[side].astype(models), dtype=float).to_numpy() for side in ["model_a", "model_b"])
# One row for each pair's wins and one for its losses. The first model's strength is held at 0.
design = np.tile((first - second)[:, 1:], (2, 1))
weights = np.concatenate([pairs["sum"], pairs["count"] - pairs["sum"]])
fit = LogisticRegression(C=np.inf, fit_intercept=False, solver="newton-cholesky", tol=1e-10)
strengths = np.append(0, fit.fit(design, np.repeat([1, 0], len(pairs)), sample_weight=weights).coef_)
print(json.dumps({"rating": 1000 + 400 * (strengths.max() - strengths.mean()) / np.log(10)}))
