"""Writes the files of the two examples of judges. All is simulated: no model was called, and no person gave a score."""

import random
from pathlib import Path

REPORTS = Path(__file__).resolve().parents[2] / "reports"
draw = random.Random(29)


def save(path: str, lines: list[str]) -> None:
    (REPORTS / path).parent.mkdir(exist_ok=True)
    (REPORTS / path).write_text("".join(f"{line}\n" for line in lines))


def stars(value: float) -> int:
    return max(1, min(5, round(value)))


# Each judge has how lenient it is, and how noisy.
JUDGES = {"quick": (0.0, 0.95), "careful": (0.9, 0.35)}
qualities = [draw.gauss(0, 1) for _ in range(300)]
people = [stars(2.7 + quality + draw.gauss(0, 0.35)) for quality in qualities]
for name, (lenience, noise) in JUDGES.items():
    ratings = [stars(2.7 + lenience + quality + draw.gauss(0, noise)) for quality in qualities]
    rows = [f"{answer},{human},{judge}" for answer, (human, judge) in enumerate(zip(people, ratings), 1)]
    save(f"judge-ratings/{name}.csv", ["id,human_rating,judge_rating", *rows])

# Each model has its skill, and the share of its bad answers that the judge passes.
MODELS = {"plain": (0.55, 0.12), "wordy": (0.2, 0.45)}
QUESTIONS, SCORED = 1500, 250
eases = [draw.gauss(0, 0.8) for _ in range(QUESTIONS)]
scored = set(draw.sample(range(QUESTIONS), SCORED))
for name, (skill, lenience) in MODELS.items():
    rows = ["id,judge,human"]
    for question, ease in enumerate(eases):
        is_good = skill + ease + draw.gauss(0, 0.6) > 0
        passes = draw.random() < (0.97 if is_good else lenience)
        rows.append(f"{question + 1},{int(passes)},{int(is_good) if question in scored else ''}")
    save(f"judged-answers/{name}.csv", rows)
