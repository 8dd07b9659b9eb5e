"""What a model says of things that it has no class for, and of photos from other sources.

It scouts sets that the starter never learned from. With --leave-out it also trains a model on the
starter's pests15 less four classes, and with no ladybirds, and scouts what was left out.
"""

import argparse
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import yaml

import lacewing
from lacewing.datasets.loading import load_dataset
from lacewing.photos.discovery import find_photos

SOURCES = Path(__file__).parents[1] / "starter/sources.yaml"
LEFT_OUT = {"blister beetle", "fruit fly", "mealy bug", "plutella"}  # One from each order.
CONFIDENT = 0.5


def report(scout: lacewing.Scout, title: str, photos: list[Path]) -> None:
    """Print the share of the photos that got each kind of answer."""
    counts: Counter[str] = Counter()
    for answer in scout.run(photos):
        named = [finding for finding in answer.findings if finding.named]
        sure = [finding for finding in named if finding.confidence >= CONFIDENT]
        counts["any name"] += bool(named)
        counts["insect"] += any("Insecta" in finding.path for finding in named)
        counts["ladybird"] += any("Coccinellidae" in finding.path for finding in named)
        counts["confident pest"] += any(finding.role == "pest" for finding in sure)
        counts["confident disease"] += any(finding.role == "disease" for finding in sure)
    shares = ", ".join(f"{name} {count / len(photos):.1%}" for name, count in counts.items())
    print(f"{title} ({len(photos)} photos): {shares}", flush=True)


def placed(scout: lacewing.Scout, data: Path, split: str) -> None:
    """Print where the surest finding of each left-out class's photos lands."""
    starter, counts = lacewing.Scout().model, Counter()
    names = next(x.labels for x in starter.manifest.sources if x.name == "pests15")
    photos = {y: names[x] for x in LEFT_OUT for y in showing(data / "pests15", split, {x})}
    photos |= {x: x.parent.name for x in find_photos(data / "ladybirds" / split)}
    for answer, label in zip(scout.run(photos), photos.values(), strict=True):
        name = next((finding.label for finding in answer.findings if finding.named), None)
        true = name in starter.taxonomy.path(label)
        counts["a true ancestor" if true else "a wrong name" if name else "unknown or nothing"] += 1
    shares = ", ".join(f"{name} {count / len(photos):.1%}" for name, count in counts.items())
    print(f"all left out ({len(photos)} photos): {shares}")


def showing(data: Path, split: str, labels: set[str]) -> list[Path]:
    """The photos of a split that show only these classes."""
    samples = load_dataset(data).splits[split]
    return [sample.path for sample in samples if sample.labels and labels.issuperset(sample.labels)]


def train_without(data: Path, scratch: Path) -> lacewing.Scout:
    """A model of pests15 that has seen no photo of the left-out classes."""
    copy = shutil.copytree(data / "pests15", scratch / "pests15", copy_function=shutil.copyfile)
    for folder in copy.glob("**/"):
        folder.chmod(0o755)
    for samples in load_dataset(copy).splits.values():
        for sample in samples:
            if LEFT_OUT.intersection(sample.labels):
                sample.path.unlink()
    starter = yaml.safe_load(SOURCES.read_text(encoding="utf-8"))
    sources = [source for source in starter["sources"] if source["name"] == "pests15"]
    text = yaml.safe_dump({"sources": sources, "taxa": starter["taxa"]})
    (scratch / "sources.yaml").write_text(text, encoding="utf-8")
    lacewing.train(scratch, scratch / "model", sources=scratch / "sources.yaml", steps=800)
    return lacewing.Scout(scratch / "model")


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the data sets")
    parser.add_argument("--split", default="test")
    parser.add_argument("--leave-out", action="store_true")
    options = parser.parse_args()
    data, split = options.data, options.split
    starter = lacewing.Scout()
    for name in ("not-crops", "lady-beetles"):
        report(starter, name, list(find_photos(data / name / split)))
    report(
        starter, "sawflies and mites", showing(data / "pests-rotated", split, {"sawfly", "mite"})
    )
    if options.leave_out:
        with tempfile.TemporaryDirectory() as scratch:
            scout = train_without(data, Path(scratch))
        left_out = showing(data / "pests15", split, LEFT_OUT)
        kept = sorted(set(find_photos(data / "pests15" / split / "images")) - set(left_out))
        report(scout, "classes kept", kept)
        report(scout, "classes left out", left_out)
        report(scout, "ladybirds left out", list(find_photos(data / "ladybirds" / split)))
        placed(scout, data, split)


if __name__ == "__main__":
    main()
