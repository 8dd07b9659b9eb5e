import pytest
from drawings import SHARED, needs_shared, stranger, write
from PIL import Image, ImageDraw

from lacewing import Scout, evaluate
from lacewing.runtime.model import STARTER


@pytest.fixture(scope="module")
def scout():
    return Scout()


def test_it_is_small_and_every_class_has_a_role_and_a_path(scout):
    assert sum(path.stat().st_size for path in STARTER.iterdir()) <= 10**7
    card = (STARTER.parents[2] / "docs/model-card.md").read_text(encoding="utf-8")
    for name in scout.model.classes:
        assert scout.model.taxonomy[name].role
        assert len(scout.model.taxonomy.path(name)) > 2
        assert name in card


def test_blank_and_abstract_pictures_get_no_name(scout, tmp_path):
    pictures = [stranger(1), *(Image.new("RGB", (640, 480), x) for x in ("black", "white", "grey"))]
    for number, picture in enumerate(pictures):
        report = scout.look(write(tmp_path / f"{number}.png", picture))
        assert [finding.label for finding in report.findings if finding.named] == []


@needs_shared
def test_a_ladybird_is_found_in_a_composed_scene(scout, tmp_path):
    leaves = sorted(SHARED.glob("data/beans/val/healthy/*"))
    beetles = sorted(SHARED.glob("data/ladybirds/val/*/*"))[::3]
    mask = Image.new("L", (90, 90))
    ImageDraw.Draw(mask).ellipse((0, 0, 90, 90), fill=255)
    found = 0
    for leaf, beetle in zip(leaves, beetles, strict=False):
        scene = Image.open(leaf).resize((500, 500))
        scene.paste(Image.open(beetle).resize(mask.size), (300, 100), mask)
        findings = scout.look(write(tmp_path / "scene.jpg", scene)).findings
        found += any("Coccinellidae" in f.path and f.box and 270 < f.box[0] < 330 for f in findings)
    assert found >= 0.7 * len(beetles)


@needs_shared
def test_it_scores_a_source_under_that_sources_own_names():
    assert evaluate(SHARED / "data/beans", split="val").accuracy > 0.9


@needs_shared
def test_everyday_scenes_get_no_name(scout):
    reports = list(scout.run(SHARED / "data/not-crops/val"))
    assert sum(any(f.named for f in report.findings) for report in reports) <= 5


@needs_shared
def test_whitefly_photos_are_not_called_clean(command):
    said = " ".join(command("scout", SHARED / "data/whitefly/val/images").out.split())
    assert "whiteflies" in said
    assert "not shown to be clean" in said
    assert "healthy" not in said.lower()
