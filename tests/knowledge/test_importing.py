import gzip
import os
import shutil
import sqlite3
import sys
import zipfile
from contextlib import closing

import openpyxl
import pytest
from drawings import SHARED, needs_shared, write

import lacewing
from lacewing.errors import DataError, KnowledgeError
from lacewing.knowledge import places
from lacewing.knowledge.resolving import resolve

pytestmark = pytest.mark.usefixtures("additions")
ROWS = [
    ["subject", "relation", "object", "stage", "source"],
    ["Novus vorax", "preys on", "cotton aphid", "larva", "Trial 7, plot 2"],
    ["tomato", "damaged by", "Aphis nerii", "", ""],
]
GLOBI = (
    "sourceTaxonName\tsourceTaxonKingdomName\tinteractionTypeName"
    "\ttargetTaxonName\targumentTypeId\n"
)
META = """<archive xmlns="http://rs.tdwg.org/dwc/text/">
<core encoding="UTF-8" fieldsTerminatedBy="\\t" ignoreHeaderLines="0" rowType="Taxon">
<files><location>{}</location></files><id index="0"/>
<field index="1" term="http://rs.tdwg.org/dwc/terms/scientificName"/>
<field index="2" term="http://rs.tdwg.org/dwc/terms/family"/>
<field index="3" term="http://rs.tdwg.org/dwc/terms/acceptedNameUsageID"/></core>
<extension encoding="UTF-8" fieldsTerminatedBy="," rowType="VernacularName">
<files><location>names.csv</location></files><coreid index="0"/>
<field index="1" term="http://rs.tdwg.org/dwc/terms/vernacularName"/></extension></archive>"""


def as_text(rows, mark=","):
    return "".join(mark.join(f'"{x}"' if "," in x else x for x in row) + "\n" for row in rows)


def stored():
    graph = lacewing.Graph()
    facts = graph.added.facts("subject", None, None) if graph.added else []
    return [str(graph.renamed(fact)) for fact in facts]


def take(tmp_path, text, name="own.csv", **options):
    return lacewing.import_knowledge(write(tmp_path / name, text), **options)


EXPECTED = [
    "Novus vorax [larva] preys on Aphis gossypii",
    "Aphis nerii feeds on Solanum lycopersicum",
]


@pytest.mark.parametrize(
    "text",
    [
        as_text(ROWS),
        as_text(ROWS, "\t"),
        "\ufeffsep=;\r\n" + as_text(ROWS, ";").replace("\n", "\r\n"),
        "Our enemies, 2026;;;;\n;;;;\n" + as_text(ROWS, ";") + ";;;;\n\n",
        as_text([[f" {x.upper()} " for x in ROWS[0]], *ROWS[1:]]),
        as_text([row[::-1] for row in ROWS]),
        as_text([ROWS[0], ROWS[1], ROWS[0], ROWS[2][:3]]),
    ],
)
def test_tables_as_spreadsheets_save_them_import_like_clean_ones(tmp_path, text):
    assert take(tmp_path, text).added == {"facts": 2, "names": 2}
    assert stored() == EXPECTED


def test_a_workbook_is_read_sheet_by_sheet(tmp_path):
    book = openpyxl.Workbook()
    for row in [["A title"], [], *ROWS]:
        book.active.append([None, *row])
    book.create_sheet("Notes").append(["Ask the lab"])
    book.save(tmp_path / "own.xlsx")
    assert "Sheet Notes" in lacewing.import_knowledge(tmp_path / "own.xlsx").notes[0]
    assert stored() == EXPECTED


def test_new_facts_are_answered_with_their_source_and_new_species_inherit(tmp_path):
    take(tmp_path, as_text(ROWS))
    assert "Trial 7, plot 2 (your file own.csv)" in lacewing.ask("What eats cotton aphids?").answer
    assert "Coccinellidae" in lacewing.ask("What eats Aphis nerii?").answer


def test_pairs_of_columns_and_tables_of_names(tmp_path):
    take(
        tmp_path,
        "Scientific name,Common names,Family,Role\nNovus edax,zorp; zorpfly,Aphididae,Pest\n",
        "a.csv",
    )
    take(tmp_path, "Natural enemy,Pest,Crop\nAphidius ervi,zorps,maize\n,zorp,rice\n", "b.csv")
    assert stored() == [
        "Aphidius ervi parasitises Novus edax",
        "Novus edax feeds on Zea mays",
        "Novus edax feeds on Oryza sativa",
    ]
    assert lacewing.show_knowledge("Zorpflies").lineage[-3:] == ("Aphididae", "Novus", "Novus edax")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("aphid,dances with,tomato", "no relation"),
        (",preys on,aphid", "subject is missing"),
        ("Novus,causes,leaf rust", "could mean"),
        ("aphid,feeds on,tomato,teenager", "no life stage"),
        ("aphid,feeds on,Early blight", "is a disease"),
        ("ladybird,preys on,N/A", "not one name"),
        ("tomato,preys on,ladybird", "swapped"),
        ("aphid,feeds on,tomato,,a,b", "more cells"),
        ('aphid,feeds on,"tomato', "quotation mark"),
    ],
)
def test_a_failed_import_names_the_row_and_changes_nothing(tmp_path, row, message):
    take(tmp_path, "pest,crop\nNovus primus,rice\n")
    with pytest.raises(DataError, match=f"row 5: .*{message}"):
        take(tmp_path, f"Title\n{as_text(ROWS)}{row}\n", replace=True)
    assert stored() == ["Novus primus feeds on Oryza sativa"]
    assert not lacewing.Graph().get("Novus vorax")


def test_other_encodings_and_unknown_headers_get_a_message(tmp_path):
    (tmp_path / "old.csv").write_bytes("pest,crop\nHübner's moth,rice\n".encode("cp1252"))
    with pytest.raises(DataError, match="CSV UTF-8"):
        lacewing.import_knowledge(tmp_path / "old.csv")
    with pytest.raises(DataError, match="subject, relation, object"):
        take(tmp_path, "a,b\n1,2\n")


@pytest.mark.parametrize(
    "row",
    [
        "aphid,managed by,Drench with endosulfan",
        "aphid,managed by,Spray Zappo 150 ZC at first sign",
        "aphid,managed by,Apply Zappo weekly",
        "aphid,managed by,Mix 30 ml in 15 litres of water",
        "aphid,managed by,Do not delay the insecticide",
        "mancozeb 2 kg/ha,used against,Phytophthora infestans",
        "Zappo,used against,aphid",
    ],
)
def test_a_row_that_may_name_a_pesticide_is_left_out(tmp_path, row):
    done = take(tmp_path, f"subject,relation,object\n{row}\naphid,managed by,Apply straw mulch\n")
    assert "pesticide" in done.notes[0]
    assert stored() == ["Aphididae managed by Apply straw mulch"]


def test_importing_again_adds_or_replaces_and_forgetting_spares_names_in_use(tmp_path):
    first = take(tmp_path, "pest,crop\nNovus primus,rice\n")
    assert take(tmp_path, "pest,crop\nNovus primus,rice\nNovus primus,tea\n").added == {"facts": 1}
    take(tmp_path, "pest,crop\nNovus primus,pea\n", replace=True)
    assert stored() == ["Novus primus feeds on Pisum sativum"]
    with pytest.raises(DataError, match="holds nothing"):
        take(tmp_path, "pest,crop\n", replace=True)
    assert resolve(lacewing.Graph(), "novus primus").role == "pest"
    take(tmp_path, "predator,prey\nladybird,Novus primus\n", "other.csv")
    lacewing.forget_import(first.number)
    assert [entry.facts for entry in lacewing.list_imports()] == [1]
    assert "Coccinellidae" in lacewing.show_knowledge("Novus primus").text


def test_globi_rows_are_turned_round_denied_or_kept_in_their_own_words(tmp_path):
    rows = (
        "Aphis fabae Scopoli, 1763\t\tpreyedUponBy\tNovus vorax\t\n"
        "Novus vorax\t\teats\tMyzus persicae\t\n"
        'Novus "edax\t\teats\tZea mays L.\t\n'
        "Novus vorax\t\teats\tZea mays\thttps://en.wiktionary.org/wiki/refute\n"
        "Pieris\tPlantae\tpollinatedBy\tBombus\t\n"
        "Insecta\t\teats\tZea mays\t\n"
    )
    (tmp_path / "globi.tsv.gz").write_bytes(gzip.compress((GLOBI + rows).encode()))
    lacewing.import_knowledge(tmp_path / "globi.tsv.gz")
    assert stored() == [
        "Novus vorax preys on Aphis fabae",
        "Novus vorax preys on Myzus persicae",
        'Novus "edax feeds on Zea mays',
        "Pieris (Plantae) pollinated by Bombus",
        "Insecta feeds on Zea mays",
    ]
    assert not lacewing.Graph().between("Adalia bipunctata", None, "Zea mays")


TAXA = "1\tNovus vorax Li\tSyrphidae\t\n2\tVetus vorax (Li)\t\t1\n"


def archive(path, location="taxa.txt", meta=META, taxa=TAXA):
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("list/meta.xml", meta.format(location))
        file.writestr("list/taxa.txt", taxa)
        file.writestr("list/names.csv", "1,grand gobbler\n")
    return path


def test_a_darwin_core_archive_brings_lineage_synonyms_and_common_names(tmp_path):
    lacewing.import_knowledge(archive(tmp_path / "list.zip"))
    for name in ("Vetus vorax", "grand gobblers"):
        assert lacewing.show_knowledge(name).lineage[-3:] == ("Syrphidae", "Novus", "Novus vorax")
    with pytest.raises(DataError, match="outside the archive"):
        lacewing.import_knowledge(archive(tmp_path / "bad.zip", "../../secret.txt"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('index="1"', 'index="-1"', "outside 0 to"),
        ('index="2"', 'index="9999999999"', "outside 0 to"),
        ('index="1"', 'index="one"', "faulty attribute"),
        ('"UTF-8"', '"hex"', "faulty attribute"),
        ('<id index="0"/>', "", "lacks its file, or the index"),
        ('By=","', 'By=",," fieldsEnclosedBy="x"', "single characters"),
        ("<archive", '<!DOCTYPE a [<!ENTITY x "y">]><archive', "entities"),
    ],
)
def test_a_faulty_description_of_an_archive_is_refused(tmp_path, old, new, message):
    with pytest.raises(DataError, match=rf"list\.zip.*meta\.xml.*{message}"):
        lacewing.import_knowledge(archive(tmp_path / "list.zip", meta=META.replace(old, new)))


def test_an_archive_need_not_state_its_encoding(tmp_path):
    meta = META.replace('encoding="UTF-8"', "")
    assert lacewing.import_knowledge(archive(tmp_path / "list.zip", meta=meta)).added["names"]


def test_lineages_that_contradict_each_other_make_no_cycle(tmp_path):
    done = take(tmp_path, "name,family\nZorpia,Vetidae\nVetidae,Zorpia\n")
    assert "inside itself: 1" in done.notes[-1]
    assert lacewing.Graph()["Vetidae"].parent is None


def test_an_id_of_two_taxa_gives_its_names_to_neither(tmp_path):
    done = lacewing.import_knowledge(archive(tmp_path / "a.zip", taxa=f"{TAXA}1\tNovus alter\t\t"))
    assert "not followed: 1" in done.notes[0]
    other = lacewing.Graph()["Novus alter"]
    assert (other.common, other.synonyms) == ((), ())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep file names as text")
def test_a_files_name_need_not_be_text(tmp_path):
    assert take(tmp_path, as_text(ROWS), os.fsdecode(b"l\xf6ss.csv")).added["facts"] == 2


def test_a_text_may_be_one_long_paragraph(tmp_path):
    text = "The plot was walked. " * 7000 + "Novella voracis preys on the greenbug."
    assert take(tmp_path, text, "notes.txt").added == {"held for review": 1}


@needs_shared
@pytest.mark.parametrize(
    ("file", "name", "words"),
    [
        ("globi/export-interactions.tsv", "Fungia repanda", "Leptoconchus massini"),
        ("globi/push-pull-interactions.tsv", "maize", "Striga hermonthica"),
        ("darwin-core/archive-tax.zip", "false killer whales", "Delphinidae > Pseudorca"),
        ("darwin-core/checklist_980.zip", "Agelena labyrinthica", "Lineage: Agelena"),
        ("darwin-core/gbif-results.zip", "Chelonodon fluviatilis", "Tetraodontidae"),
    ],
)
def test_real_files_import(file, name, words):
    lacewing.import_knowledge(SHARED / "files" / file)
    assert words in lacewing.show_knowledge(name).text


def test_what_a_text_says_waits_for_review(tmp_path, command):
    text = (
        "Field notes\n\nNovella voracis is a small beetle. It preys on the greenbug, but does not "
        "eat whiteflies.\n\nRice blast is favoured by shade. Bean rust was seen beside aphids.\n"
    )
    take(tmp_path, text, "notes.txt")
    found = lacewing.list_proposals()
    assert [(x.subject, x.relation, x.object) for x in found] == [
        ("Novella voracis", "preys on", "Schizaphis graminum"),
        ("Rice blast", "favoured by", "shade"),
    ]
    assert "Novella" not in lacewing.ask("What eats the greenbug?").answer
    assert "Awaiting review" in lacewing.show_knowledge("greenbug").text
    assert command("knowledge", "review", "--accept", "1,9").status == 2
    assert stored() == []
    assert command("knowledge", "review", "--accept", "1", "--reject", "2").status == 0
    assert "notes.txt, accepted in review" in lacewing.ask("What eats the greenbug?").answer
    assert take(tmp_path, text, "again.txt").added == {}
    take(tmp_path, text, "notes.txt", replace=True)
    assert stored() == ["Novella voracis preys on Schizaphis graminum"]


def test_additions_survive_an_upgrade_that_renames_and_adds_taxa(tmp_path, monkeypatch):
    take(tmp_path, "predator,prey\nNovus vorax,Schizaphis graminum\n")
    newer = shutil.copytree(places.BUILTIN, tmp_path / "knowledge/builtin")
    for module in places.BUILTIN.parent.glob("*.py"):
        shutil.copy(module, newer.parent)
    for path in newer.iterdir():
        text = path.read_text(encoding="utf-8").replace("Schizaphis graminum", "Schizaphis nova")
        path.write_text(text.replace("Toxoptera graminum", "Schizaphis graminum"), encoding="utf-8")
    write(newer / "new.yaml", "Adalia vorax: {role: natural enemy, synonyms: [Novus vorax]}")
    with (newer / "lineage.tsv").open("a", encoding="utf-8") as file:
        file.write("Adalia vorax\tspecies\tAdalia\t\tmodel-compiled\n")
    monkeypatch.setattr(places, "BUILTIN", newer)
    (fact, *_) = lacewing.Graph().between("Adalia vorax", None, "Schizaphis nova")
    assert (str(fact), fact.source) == (
        "Adalia vorax preys on Schizaphis nova",
        "your file own.csv",
    )


def test_a_newer_or_foreign_file_is_refused_and_left_alone(tmp_path, additions):
    take(tmp_path, as_text(ROWS))
    with closing(sqlite3.connect(additions / "knowledge.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 2")
    with pytest.raises(KnowledgeError, match="Upgrade Lacewing"):
        take(tmp_path, as_text(ROWS))
    write(additions / "knowledge.sqlite", "not a database, but long enough to look like one" * 9)
    with pytest.raises(KnowledgeError, match="not a database"):
        lacewing.Graph()
