"""Freezes scikit-learn's answers for simulated files in test/oracle/classification.json."""

import json
import math
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import sklearn
from sklearn import metrics
from sklearn.calibration import calibration_curve

random = np.random.default_rng(11)
CAPACITIES = ["7%", "12.5%", "100%", "1", "40"]


def averages(truth, predicted, weights):
    common = {"sample_weight": weights, "zero_division": 0}
    return {
        "accuracy": metrics.accuracy_score(truth, predicted, sample_weight=weights),
        "precision_macro": metrics.precision_score(truth, predicted, average="macro", **common),
        "recall_macro": metrics.recall_score(truth, predicted, average="macro", **common),
        **{f"f1_{kind}": metrics.f1_score(truth, predicted, average=kind, **common) for kind in ["macro", "micro", "weighted"]},
    }


def single_label(truth, predicted, weights):
    return {
        **averages(truth, predicted, weights),
        "balanced_accuracy": metrics.balanced_accuracy_score(truth, predicted, sample_weight=weights),
        "mcc": metrics.matthews_corrcoef(truth, predicted, sample_weight=weights),
        "cohen_kappa": metrics.cohen_kappa_score(truth, predicted, sample_weight=weights),
    }


def one_class(actual, called, scores, weights):
    weighted = {"sample_weight": weights}
    precision, recall, _ = metrics.precision_recall_curve(actual, scores, **weighted)
    return {
        "precision": metrics.precision_score(actual, called, **weighted),
        "recall": metrics.recall_score(actual, called, **weighted),
        "specificity": metrics.recall_score(~actual, ~called, **weighted),
        "fpr": 1 - metrics.recall_score(~actual, ~called, **weighted),
        "npv": metrics.precision_score(~actual, ~called, **weighted),
        **{f"f{beta}": metrics.fbeta_score(actual, called, beta=beta, **weighted) for beta in [0.5, 1, 2]},
        "roc_auc": metrics.roc_auc_score(actual, scores, **weighted),
        "average_precision": metrics.average_precision_score(actual, scores, **weighted),
        "best_f1": np.max(2 * precision * recall / np.maximum(precision + recall, 1e-300)),
    }


def ece(came_true, stated):
    observed, expected = calibration_curve(came_true, stated, n_bins=10)
    sizes = np.bincount(np.searchsorted(np.linspace(0, 1, 11)[1:-1], stated))
    return np.average(np.abs(observed - expected), weights=sizes[sizes > 0])


def of_ranking(actual, scores, weights):
    fpr, tpr, _ = metrics.roc_curve(actual, scores, sample_weight=weights)
    return {"ks": np.max(tpr - fpr), "gini": 2 * metrics.roc_auc_score(actual, scores, sample_weight=weights) - 1}


def of_top_rows(actual, scores, weights, k):
    """Read off the ROC curve in counts, whose straight line through a tie is the mean over the tie's orders."""
    weights = np.ones(len(actual)) if weights is None else weights / weights.mean()
    fpr, tpr, _ = metrics.roc_curve(actual, scores, sample_weight=weights, drop_intermediate=False)
    positives, negatives = weights[actual].sum(), weights[~actual].sum()
    rows = math.ceil(Fraction(k[:-1]) * len(actual) / 100) if k.endswith("%") else int(k)
    found = np.interp(rows, tpr * positives + fpr * negatives, tpr * positives)
    return {f"precision@{k}": found / rows, f"recall@{k}": found / positives, f"lift@{k}": found / rows / (positives / len(actual))}


def case(name, table, run, classes, yaml=""):
    files = {"run.csv": table.to_csv(index=False, lineterminator="\n"), "report.yaml": f"runs: {{model: run.csv}}\n{yaml}"}
    return {"name": name, "files": files, "metrics": run, "classes": classes}


def binary(name, decimals, is_weighted):
    truth = random.random(120) < 0.3
    scores = (1 / (1 + np.exp(-2 * (random.normal(size=120) + truth - 0.7)))).round(decimals)
    weights = random.gamma(2, size=120).round(2) if is_weighted else None
    table = pd.DataFrame({"y_true": truth.astype(int), "y_score": scores})
    called = scores >= 0.5
    run = {
        **single_label(truth, called, weights),
        **one_class(truth, called, scores, weights),
        **of_ranking(truth, scores, weights),
        **{name: value for k in CAPACITIES for name, value in of_top_rows(truth, scores, weights, k).items()},
        "log_loss": metrics.log_loss(truth, scores, sample_weight=weights),
        "brier": metrics.brier_score_loss(truth, scores, sample_weight=weights),
    }
    if is_weighted:
        table["sample_weight"] = weights
    else:
        run |= {"ece": ece(truth, scores), **dict(zip(["tn", "fp", "fn", "tp"], metrics.confusion_matrix(truth, called).ravel().tolist()))}
    return case(name, table, run, {"0": one_class(~truth, ~called, -scores, weights)}, f"k: [{', '.join(CAPACITIES)}]")


def multi_class():
    names = np.array(["ash", "beech", "cedar", "date"])
    truth = random.choice(4, size=150, p=[0.5, 0.3, 0.12, 0.08])
    odds = np.exp(random.normal(size=(150, 4)) + 1.3 * np.eye(4)[truth])
    scores = (odds / odds.sum(axis=1, keepdims=True)).round(9)
    predicted = scores.argmax(axis=1)
    table = pd.DataFrame({"actual": names[truth], **{f"p_{names[place]}": scores[:, place] for place in [2, 0, 3, 1]}})
    run = {
        **single_label(truth, predicted, None),
        **{f"roc_auc_{kind}_macro": metrics.roc_auc_score(truth, scores, multi_class=kind) for kind in ["ovr", "ovo"]},
        **{f"accuracy@{k}": metrics.top_k_accuracy_score(truth, scores, k=k) for k in [1, 2, 3]},
        "log_loss": metrics.log_loss(truth, scores),
        "ece": ece(truth == predicted, scores.max(axis=1)),
    }
    classes = {str(name): one_class(truth == place, predicted == place, scores[:, place], None) for place, name in enumerate(names)}
    return case("four uneven classes, score columns out of order", table, run, classes, "k: [1, 2, 3]")


def stray_classes():
    truth = random.choice(list("abcd"), size=80)
    predicted = np.where((random.random(80) < 0.6) & (truth != "d"), truth, random.choice(list("abce"), size=80))
    table = pd.DataFrame({"y_true": truth, "y_pred": predicted})
    return case("a class never predicted and one never true", table, single_label(truth, predicted, None), {})


def multi_label():
    truth = random.random((100, 3)) < [0.5, 0.2, 0.1]
    scores = (0.3 * truth + 0.7 * random.random((100, 3))).round(2)
    called = scores >= 0.5
    table = pd.concat([pd.DataFrame(truth.astype(int), columns=list("abc")), pd.DataFrame(scores, columns=["sa", "sb", "sc"])], axis=1)
    run = {
        **averages(truth, called, None),
        "hamming_loss": metrics.hamming_loss(truth, called),
        "roc_auc_ovr_macro": metrics.roc_auc_score(truth, scores),
    }
    classes = {name: one_class(truth[:, place], called[:, place], scores[:, place], None) for place, name in enumerate("abc")}
    return case("three labels a row", table, run, classes, "columns: {truth: [a, b, c], score: [sa, sb, sc]}")


cases = [
    binary("two classes", 6, False),
    binary("two classes, tied scores that reach 0 and 1", 1, False),
    binary("two classes, sample weights", 2, True),
    multi_class(),
    stray_classes(),
    multi_label(),
]
frozen = {"reference": f"scikit-learn {sklearn.__version__}", "cases": cases}
(Path(__file__).resolve().parents[2] / "test/oracle/classification.json").write_text(json.dumps(frozen, indent=1) + "\n")
