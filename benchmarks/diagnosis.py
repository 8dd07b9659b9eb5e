"""What a crop and field notes add: python benchmarks/diagnosis.py DATA/plantdoc SPLIT [MODEL].

A photo's truth is its commonest label, and the answer is the diagnosis's first candidate. The notes
are synthetic: a model wrote them without sight of the graph. A wrong one is another class's.
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np
import yaml
from few_shot import with_interval

import lacewing
from lacewing.advice.field_notes import FieldNotes
from lacewing.datasets.loading import load_dataset
from lacewing.runtime.workers import stream
from lacewing.scouting.diagnosing import Diagnosing
from lacewing.scouting.naming import Naming

KINDS = ("plain", "negated", "vague", "wrong")
DRAWS = 3


def note(notes: dict, kind: str, label: str, rng: np.random.Generator) -> str:
    """One of the notes of a kind."""
    if kind == "wrong":
        others = [x for x in notes["plain"] if x not in {label, "healthy"}]
        kind, label = "plain", rng.choice(others)
    return str(
        rng.choice(
            notes[kind] if kind == "vague" else notes[kind].get(label, notes[kind]["healthy"])
        )
    )


def main(data: str, split: str, model: str | None = None) -> None:
    """Print a row for each thing that the user may say."""
    scout, rng = lacewing.Scout(model), np.random.default_rng(0)
    known, naming = scout.model, Naming(scout.model)
    weigh, taxonomy = Diagnosing(known, scout.meaning.graph, None).weigh, known.taxonomy
    notes = yaml.safe_load((Path(__file__).parent / f"notes/{split}.yaml").read_bytes())
    names = next(x.labels for x in known.manifest.sources if x.name == "plantdoc")
    samples = [x for x in load_dataset(Path(data)).splits[split] if x.labels]
    truths = [names[Counter(x.labels).most_common(1)[0][0]] for x in samples]
    crops = [next(y for y in taxonomy.path(x) if taxonomy[y].rank == "crop") for x in truths]
    regions = stream(lambda x: scout.looking.regions(scout.read(x.path)), samples)
    readings = [naming.readings(x, known.manifest.calibration.min_presence) for x in regions]

    def outcomes(with_crop: bool, kind: str | None) -> np.ndarray:
        rows = []
        for seen, truth, crop in zip(readings, truths, crops, strict=True):
            for _ in range(DRAWS):
                told = FieldNotes(crop * with_crop, note(notes, kind, truth, rng) if kind else "")
                found = weigh(seen, told)[1]
                shown = [x.subject for x in found.looks_like]
                right = [x.label for x in found.candidates[:1]] == [truth]
                rows.append([right, bool(found.conflicts), taxonomy[truth].entity in shown])
        return 100 * np.reshape(rows, (-1, DRAWS, 3)).mean(axis=1).T

    print("| Crop | Notes | Right | Less without the notes | Flagged |")
    for with_crop in (False, True):
        alone = outcomes(with_crop, None)
        for kind in (None, *KINDS):
            right, flagged, _ = outcomes(with_crop, kind) if kind else alone
            cells = (
                f"{with_interval(right)} | {with_interval(right - alone[0])} | {flagged.mean():.1f}"
            )
            print(f"| {with_crop} | {kind} | {cells} |", flush=True)
        ailing = np.array([taxonomy[x].role != "foliage" for x in truths])
        print(f"A true symptom among the three nearest: {with_interval(alone[2][ailing])}")


if __name__ == "__main__":
    main(*sys.argv[1:])
