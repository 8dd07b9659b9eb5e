"""A damaged label file or table gives a sound result, or an error that says where it lies."""

import gzip
import io
import json
import math
import tempfile
import unicodedata
from functools import cache
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from drawings import write
from hypothesis import given, settings
from hypothesis import strategies as st
from mutations import mutated, zipped
from PIL import Image

import lacewing
from lacewing.advice.checklist import Checklist
from lacewing.advice.field_notes import FieldNotes
from lacewing.datasets.groups import read_groups
from lacewing.datasets.loading import load_collection, load_dataset
from lacewing.datasets.pairs import read_pairs
from lacewing.datasets.samples import Sample
from lacewing.errors import LacewingError
from lacewing.geometry.boxes import area
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.placing import place_classes
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.runtime.model import STARTER, load_model
from lacewing.scouting.meaning import Meaning
from lacewing.scouting.notes_table import NotesTable
from lacewing.scouting.thresholds import check, read_thresholds

CLASSES = ["aphid", "ladybird"]
SAMPLES = [Sample(Path(f"/plot/{name}.png"), tuple(CLASSES)) for name in "ab"]
COCO = {
    "images": [
        {"id": n, "file_name": f"{x}.png", "width": 40, "height": 20} for n, x in enumerate("ab")
    ],
    "categories": [{"id": n, "name": name} for n, name in enumerate(CLASSES, start=1)],
    "annotations": [
        {"id": 1, "image_id": 0, "category_id": 1, "bbox": [2, 3, 9, 8], "iscrowd": 0},
        {"image_id": 1, "category_id": 2, "segmentation": [[1, 1, 9, 1, 5, 9]]},
        {"image_id": 1, "category_id": 1, "bbox": [9, 5, 9, 4], "attributes": {"rotation": 30}},
    ],
}
LABELME = {
    "imagePath": "a.png",
    "imageWidth": 40,
    "imageHeight": 20,
    "shapes": [
        {"label": "aphid", "shape_type": "rectangle", "points": [[2, 3], [9, 8]]},
        {"label": "aphid", "shape_type": "circle", "points": [[20, 9], [24, 9]]},
        {"label": "ladybird", "group_id": 1, "points": [[1, 1], [9, 1], [5, 9]]},
    ],
}
CVAT = """<annotations><image name="a.png" subset="train" width="40" height="20">
<box label="aphid" xtl="2" ytl="3" xbr="9" ybr="8" rotation="30"/>
<polygon label="ladybird" points="1,1;9,1;5,9"/>
<ellipse label="aphid" cx="20" cy="9" rx="4" ry="2"/>
<mask label="aphid" left="9" top="9" width="4" height="4"/></image>
<image name="b.png" width="40" height="20"/></annotations>"""
VOC = """<annotation><filename>a.png</filename><size><width>40</width><height>20</height></size>
<object><name>aphid</name>
<bndbox><xmin>2</xmin><ymin>3</ymin><xmax>9</xmax><ymax>8</ymax></bndbox></object>
<object><name>ladybird</name>
<robndbox><cx>20</cx><cy>9</cy><w>8</w><h>4</h><angle>0.5</angle></robndbox></object></annotation>"""
YOLO = "0 0.5 0.5 0.2 0.4\n1 0.1 0.1 0.3 0.1 0.2 0.4"
SOURCES = """sources: [{name: set, subject: insect, cutouts: true, labels: {x: aphid}}]
taxa: {aphid: {parent: insect, role: pest}, insect: {rank: class}}
unrelated: set
limits: [Small]"""
FACTS = """subject,relation,object,stage,method,source
Novus vorax,preys on,cotton aphid,larva,,Trial 7
aphid,managed by,Lay straw mulch,,physical,
Novus vorax,belongs to,Syrphidae,,,"""
TAXA = """scientific name,common name,synonyms,role,rank,parent,family
Novus edax,zorp; zorpfly,Vetus edax,pest,species,Novus,Aphididae
Novus,,,,genus,,Aphididae"""
GLOBI = """sourceTaxonName\tsourceTaxonKingdomName\tinteractionTypeName\ttargetTaxonName\tisNegated
Novus vorax\tAnimalia\teats\tZea mays L.\t
Pieris\tPlantae\tpollinatedBy\tBombus\tfalse"""
META = r"""<archive xmlns="http://rs.tdwg.org/dwc/text/">
<core encoding="UTF-8" fieldsTerminatedBy="\t" fieldsEnclosedBy="'" ignoreHeaderLines="0">
<files><location>taxa.txt</location></files><id index="0"/>
<field index="1" term="scientificName"/><field index="2" term="family"/>
<field index="3" term="acceptedNameUsageID"/><field index="4" term="parentNameUsageID"/></core>
<extension encoding="UTF-8" fieldsTerminatedBy="\t">
<files><location>names.txt</location></files><coreid index="0"/>
<field index="1" term="vernacularName"/></extension></archive>"""
ARCHIVE = {
    "meta.xml": META,
    "taxa.txt": "1\tNovus vorax Li\tSyrphidae\t\t7\n2\tVetus vorax\t\t1\t\n7\tNovus\t\t\t\n",
    "names.txt": "1\tgrand gobbler\n",
}


def workbook(text):
    book = openpyxl.Workbook()
    for line in text.splitlines():
        book.active.append(line.split(","))
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


@cache
def starter():
    return Meaning(model := load_model(STARTER), lacewing.Graph()), model


def sound_names(names):
    for name in names:
        assert name == name.strip() != ""
        assert not {unicodedata.category(x) for x in name.replace("\t", "")} & {"Cc", "Cs"}


def sound_labels(dataset):
    assert len({sample.path for sample in dataset.samples}) == len(dataset.samples)
    sound_names(dataset.classes)
    for sample in dataset.samples:
        assert sample.path.resolve().is_relative_to(dataset.root)
        sound_names(sample.labels)
        if sample.boxes is not None:
            assert sample.boxes.shape == (len(sample.labels), 4)
            assert ((sample.boxes >= 0) & (sample.boxes <= 1)).all()
            assert (area(sample.boxes) > 0).all()
        for points in (sample.corners, *sample.outlines):
            assert points is None or np.isfinite(points).all()


def labels(path):
    sound_labels(load_dataset(path.parent))


def sources(path):
    sound_labels(load_collection(path.parent, path))


def knowledge(path):
    lacewing.import_knowledge(path, additions=path.parent / "additions")
    graph = lacewing.Graph(path.parent / "additions")
    for (name,) in graph.added.rows("SELECT DISTINCT entity FROM names"):
        sound_names([name])
        assert not graph.get(graph.lineage(name)[0].parent or ""), "a cycle"


def thresholds(path):
    meaning, model = starter()
    for threshold in read_thresholds(path, model, meaning):
        assert 0 <= threshold.value < math.inf
        assert math.isfinite(check(threshold, 3, 1, {threshold.per: 7}).observed or 0)


def tree(path):
    Taxonomy(CLASSES, place_classes(starter()[0].graph, {}, CLASSES, path))


def names(path):
    Taxonomy(CLASSES, link_classes(starter()[0].graph, CLASSES, path)[0])


def checklist(path):
    Checklist(starter()[0].graph, path).lacks("Aphididae", "Aphididae")


def notes(path):
    NotesTable(path, FieldNotes(), len)(SAMPLES[0].path)


# Each reader, and a valid set of files. The first file is the one that it is given.
CASES = {
    "coco": (labels, {"train.json": json.dumps(COCO)}),
    "cvat": (labels, {"annotations.xml": CVAT}),
    "labelme": (labels, {"a.json": json.dumps(LABELME)}),
    "voc": (labels, {"a.xml": VOC, "ImageSets/Main/train.txt": "a\nb"}),
    "dota": (labels, {"a.txt": "gsd:0.1\n2 1 9 2 8 9 1 8 aphid 0\n9 1 19 1 19 9 9 9 ladybird 1"}),
    "yolo": (
        labels,
        {
            "data.yaml": "{train: [a.png], val: b.png, names: {0: aphid, 1: ladybird}}",
            "a.txt": YOLO,
        },
    ),
    "darknet": (
        labels,
        {
            "obj.data": "train = data/train.txt",
            "obj.names": "aphid\nladybird",
            "train.txt": "data/a.png\ndata/b.png",
            "a.txt": YOLO,
        },
    ),
    "ip102": (labels, {"train.txt": "a.png 0\nb.png 1", "classes.txt": "1 aphid\n2 ladybird"}),
    "cpb": (labels, {"pests_train_original.csv": "image,Mite,Negative\na.png,1,0\nb.png,0,1"}),
    "sources": (sources, {"sources.yaml": SOURCES}),
    "groups": (lambda x: read_groups(x, SAMPLES), {"t.csv": "photo,plot\na.png,1\nplot/b.png,2"}),
    "pairs": (
        lambda x: read_pairs(x, SAMPLES),
        {"t.csv": "subject,relation,object,photo\nladybird,eats,aphid,a.png"},
    ),
    "tree": (tree, {"t.csv": "name,parent,rank,role\naphid,bugs,species,pest\nbugs,Insecta,,"}),
    "names": (names, {"t.csv": "class,name,stage,role\naphid,greenbug,nymph,pest\nladybird,,,"}),
    "notes": (notes, {"t.csv": "photo,crop,notes\nplot/a.png,tomato,brown rings\nb,,wilting"}),
    "thresholds": (
        thresholds,
        {"t.csv": "name,threshold,unit\naphid,2.5,per 10 plants\nBean rust,5,% of leaves"},
    ),
    "checklist": (checklist, {"t.txt": "Aphis nerii Boyer, 1841\nladybird"}),
    "checklist archive": (checklist, {"t.zip": zipped(ARCHIVE)}),
    "facts": (knowledge, {"t.csv": FACTS}),
    "workbook": (knowledge, {"t.xlsx": workbook(FACTS)}),
    "taxa": (knowledge, {"t.csv": TAXA}),
    "globi": (knowledge, {"t.tsv.gz": gzip.compress(GLOBI.encode(), mtime=0)}),
    "archive": (knowledge, {"t.zip": zipped(ARCHIVE)}),
    "text": (knowledge, {"t.txt": "Novella voracis preys on aphids. It eats whiteflies."}),
}


def lay_out(root, case):
    """Write a case's files and the photos that they speak of."""
    reader, files = CASES[case]
    for photo in {labels: ["a.png", "b.png"], sources: ["set/x/a.png"]}.get(reader, ()):
        write(root / photo, Image.new("RGB", (40, 20)))
    return reader, [write(root / name, content) for name, content in files.items()]


def refusal(reader, path):
    try:
        reader(path)
    except LacewingError as error:
        return str(error)
    return None


@pytest.mark.parametrize("case", CASES)
def test_the_undamaged_files_are_read(tmp_path, case):
    reader, paths = lay_out(tmp_path, case)
    reader(paths[0])


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("case", CASES)
@settings(max_examples=30)
@given(random=st.randoms(use_true_random=True))
def test_a_damaged_file_is_read_soundly_or_refused_by_name(case, random):
    with tempfile.TemporaryDirectory() as folder:
        reader, paths = lay_out(Path(folder).resolve(), case)
        victim = random.choice(paths)
        write(victim, mutated(random, victim.name, victim.read_bytes()))
        if message := refusal(reader, paths[0]):
            assert Path(folder).name in message
            assert len(message) < 20_000
