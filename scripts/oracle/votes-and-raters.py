"""Freezes the reference tools' answers for simulated votes and ratings in test/oracle/votes-and-raters/answers.json."""

import json
from itertools import combinations
from pathlib import Path

import nltk
import numpy as np
import pandas as pd
import sklearn
import statsmodels
import statsmodels.api as sm
from nltk.metrics.agreement import AnnotationTask
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

random = np.random.default_rng(29)
POINTS = 400 / np.log(10)


def csv(table):
    return table.to_csv(index=False, lineterminator="\n")


def votes(name, strengths, size, prompts=0):
    """Bradley-Terry as a logistic regression without the first model's column. A tie is an outcome of one half."""
    count = len(strengths)
    first = random.integers(0, count, size)
    second = (first + random.integers(1, count, size)) % count
    prompt = np.arange(size) % max(prompts, 1)
    quality = strengths + random.normal(0, 0.8 if prompts else 0, (max(prompts, 1), count))
    lead = quality[prompt, first] - quality[prompt, second] + random.logistic(size=size)
    points = np.where(abs(lead) < 0.3, 0.5, lead > 0)
    design = np.eye(count)[first] - np.eye(count)[second]
    errors = {"cov_type": "cluster", "cov_kwds": {"groups": prompt}} if prompts else {"cov_type": "HC0"}
    fit = sm.GLM(points, design[:, 1:], sm.families.Binomial()).fit(tol=1e-13, **errors)
    centre = (np.eye(count) - 1 / count)[:, 1:] * POINTS
    covariance = centre @ fit.cov_params() @ centre.T
    names = np.array([f"m{model}" for model in range(count)])
    winner = np.array(["model_b", "tie", "model_a"])[(2 * points).astype(int)]
    table = pd.DataFrame({"model_a": names[first], "model_b": names[second], "winner": winner})
    models = {
        names[model]: {
            "rating": 1000 + (centre @ fit.params)[model],
            "win_rate": np.concatenate([points[first == model], 1 - points[second == model]]).mean(),
            "error": np.sqrt(covariance[model, model]),
            "errorAgainstFirst": np.sqrt(covariance[model, model] + covariance[0, 0] - 2 * covariance[0, model]),
        }
        for model in range(count)
    }
    return {"name": name, "table": csv(table.assign(prompt=prompt) if prompts else table), "models": models}


def distance(scale, ratings):
    """Krippendorff's own definitions."""
    counts = ratings.value_counts().sort_index()
    return {
        "nominal": lambda a, b: float(a != b),
        "interval": lambda a, b: (a - b) ** 2,
        "ordinal": lambda a, b: (counts.loc[min(a, b) : max(a, b)].sum() - (counts[a] + counts[b]) / 2) ** 2,
    }[scale]


def raters(name, scale, count, given=1.0, is_long=False):
    seen = random.normal(0, 1, (60, 1)) + random.normal(0, 0.6, (60, count))
    levels = np.array([1.0, 2, 3, 5, 10])[np.digitize(seen, [-1, -0.2, 0.4, 1.3])]
    wide = pd.DataFrame(np.where(random.random(seen.shape) < given, levels, np.nan)).add_prefix("rater")
    long = wide.rename_axis("id").reset_index().melt("id", var_name="rater", value_name="rating").dropna()
    paired = long[long.groupby("id").rating.transform("size") > 1]
    task = AnnotationTask(paired[["rater", "id", "rating"]].itertuples(index=False), distance(scale, paired.rating))
    shares = paired.groupby("id").rating.apply(lambda own: np.mean([a == b for a, b in combinations(own, 2)]))
    metrics = {
        "krippendorff_alpha": task.alpha(),
        "percent_agreement": shares.mean(),
        "fleiss_kappa": fleiss_kappa(aggregate_raters(levels)[0]) if given == 1 else None,
    }
    pairs = {f"{a} × {b}": cohen_kappa_score(*wide[[a, b]].dropna().T.values) for a, b in combinations(wide, 2)}
    table = csv(long.sample(frac=1, random_state=1) if is_long else wide)
    return {"name": name, "table": table, "scale": scale, "metrics": metrics, "pairs": pairs}


frozen = {
    "reference": f"statsmodels {statsmodels.__version__}, NLTK {nltk.__version__}, scikit-learn {sklearn.__version__}",
    "votes": [
        votes("two models", np.array([0, 0.4]), 200),
        votes("five models, some far apart", np.array([0, 0.2, -0.5, 1, 2]), 700),
        votes("four models on 80 prompts", np.array([0, 0.5, -0.5, 0.2]), 800, prompts=80),
    ],
    "raters": [
        raters("two raters", "nominal", 2),
        raters("four raters of every item", "nominal", 4),
        raters("categories with gaps, in a long table", "nominal", 5, 0.6, is_long=True),
        raters("an ordinal scale with gaps", "ordinal", 4, 0.7),
        raters("an interval scale with gaps, in a long table", "interval", 4, 0.7, is_long=True),
    ],
}
path = Path(__file__).resolve().parents[2] / "test/oracle/votes-and-raters/answers.json"
path.parent.mkdir(exist_ok=True)
path.write_text(json.dumps(frozen, indent=1, ensure_ascii=False) + "\n")
