"""Freezes the answers of SciPy, scikit-learn and ppi_py for simulated ratings in test/oracle/judges.json."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import scipy
import sklearn
from ppi_py import ppi_mean_ci, ppi_mean_pointestimate
from scipy import stats
from sklearn.metrics import cohen_kappa_score

random = np.random.default_rng(29)


def csv(**columns):
    return pd.DataFrame(columns).to_csv(index=False, lineterminator="\n")


def ordered(name, truth, predicted, **counted):
    """A `count` stands for repeated rows."""
    rows = [np.repeat(side, counted.get("count", 1)) for side in (truth, predicted)]
    expected = {
        "pearson": stats.pearsonr(*rows).statistic,
        "spearman": stats.spearmanr(*rows).statistic,
        "kendall": stats.kendalltau(*rows).statistic,
    }
    if truth.dtype.kind == predicted.dtype.kind == "i":
        scale = np.arange(np.min(rows), np.max(rows) + 1)
        for weights in ("linear", "quadratic"):
            expected[f"kappa_{weights}"] = cohen_kappa_score(*rows, labels=scale, weights=weights)
    return {"name": name, "files": {"run.csv": csv(y_true=truth, y_pred=predicted, **counted)}, "metrics": expected}


def corrected(name, human, judge, scored):
    parts = human[:scored].astype(float), judge[:scored].astype(float), judge[scored:].astype(float)
    expected = {
        "corrected": float(np.ravel(ppi_mean_pointestimate(*parts))[0]),
        "human_only": parts[0].mean(),
        "judge_correlation": stats.pearsonr(*parts[:2]).statistic,
    }
    shown = np.where(np.arange(len(human)) < scored, human, np.nan)
    files = {"run.csv": csv(judge_score=judge, human_score=shown)}
    interval = np.ravel(ppi_mean_ci(*parts, alpha=0.05)).tolist()
    return {"name": name, "files": files, "metrics": expected, "interval": interval}


def pair(size, lean=0.0, noise=0.6):
    quality = random.normal(3, 1, size)
    return quality, quality + lean + random.normal(0, noise, size)


def stars(values, lowest=1, highest=5):
    return np.clip(values.round(), lowest, highest).astype(int)


truth, predicted = pair(150)
good = random.random(400) < 0.6
verdicts = np.where(good, random.random(400) < 0.95, random.random(400) < 0.3)
cases = [
    ordered("quantities without ties", truth.round(6), predicted.round(6)),
    ordered("a falling line, with ties on both sides", truth.round(1), -predicted.round(1)),
    ordered("people's mean against whole ratings", (2 * truth).round() / 2, stars(predicted)),
    ordered("counted quantities", *np.round(pair(90), 1), count=random.integers(0, 4, 90)),
    ordered("a lenient judge", *map(stars, pair(120, lean=0.7))),
    ordered("counted ratings", *map(stars, pair(60)), count=random.integers(0, 5, 60)),
    ordered("ratings from -2 to 12", *(stars(3 * side - 4, -2, 12) for side in pair(120))),
    ordered("a rating that nobody gave", *(np.array([1, 2, 4, 5])[stars(side, 1, 4) - 1] for side in pair(60))),
    corrected("passes and failures, corrected", good.astype(int), verdicts.astype(int), 150),
    corrected("ratings, corrected", *map(stars, pair(400, lean=0.7)), 150),
    corrected("a judge on a narrower scale, whose weight stops at 1", truth.round(3), (predicted / 9).round(3), 100),
]
frozen = {"reference": f"SciPy {scipy.__version__}, scikit-learn {sklearn.__version__} and ppi_py 0.2.3", "cases": cases}
(Path(__file__).resolve().parents[2] / "test/oracle/judges.json").write_text(json.dumps(frozen, indent=1) + "\n")
