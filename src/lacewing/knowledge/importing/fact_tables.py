"""A user's own table of facts: subject, relation and object, or two columns that imply one."""

from dataclasses import replace

from lacewing.errors import KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.importing.intake import BINOMIAL, Intake
from lacewing.knowledge.importing.verbs import EATS, relation_named
from lacewing.knowledge.pesticides import may_be_chemical, recommends_pesticide
from lacewing.knowledge.resolving import lookup
from lacewing.knowledge.schema import Fact
from lacewing.knowledge.spelling import clean, name_key, stage_named
from lacewing.tables import Layout, Table

_SHARED = {
    "subject stage": "stage, life stage",
    "object stage": "prey stage, host stage",
    "method": "measure type",
    "source": "reference, citation",
}
TRIPLES = Layout(
    "facts",
    {
        "subject": "head",
        "relation": "predicate, relationship, interaction",
        "object": "tail",
        **_SHARED,
    },
    ("subject", "relation", "object"),
)
_TROUBLE = "pest, disease, name"
_PAIRS = {  # The two columns, their other headings, and the relation between them.
    ("predator", "prey"): ("", "pest", schema.PREYS_ON),
    ("parasitoid", "host"): ("parasite", "pest", schema.PARASITISES),
    ("natural enemy", "pest"): ("enemy, beneficial", "prey, target", schema.PREYS_ON),
    ("vector", "pathogen"): ("", "virus, disease", schema.TRANSMITS),
    ("pathogen", "disease"): ("cause", "", schema.CAUSES),
    ("pest", "crop"): ("", "host, host plant", schema.FEEDS_ON),
    ("disease", "crop"): ("", "host, host plant", schema.AFFECTS),
    ("problem", "symptom"): (_TROUBLE, "", schema.SHOWS),
    ("problem", "measure"): (_TROUBLE, "management", schema.MANAGED_BY),
}
PAIRS = [
    Layout("facts", {pair[0]: first, pair[1]: second, **_SHARED}, pair)
    for pair, (first, second, _) in _PAIRS.items()
]
_ROLES = dict.fromkeys(("predator", "parasitoid", "natural enemy"), schema.ENEMY) | {
    role: role for role in schema.ROLES
}
_GUILD_RELATIONS = {"parasitoid": schema.PARASITISES, "microbe": schema.INFECTS}
_LONGEST_SENTENCE = 1000


def read_facts(table: Table, intake: Intake, source: str) -> None:
    """Take in each row. A table of pairs gives a fact for every pair of columns that it has."""
    layouts = [TRIPLES] if table.layout is TRIPLES else PAIRS
    views = [
        replace(table, layout=x, places=found) for x in layouts if (found := x.places(table.header))
    ]
    for number, cells in table.whole_rows():
        rows = [(view.layout, view.by_column(number, cells)) for view in views]
        rows = [(layout, row) for layout, row in rows if any(row.values())]
        whole = [(layout, row) for layout, row in rows if all(row[x] for x in layout.required)]
        if rows and not whole:
            missing = next(x for x in rows[0][0].required if not rows[0][1][x])
            raise table.fault(number, f"the {missing} is missing")
        for layout, row in whole:
            try:
                _take(layout, row, intake, source)
            except KnowledgeError as error:
                raise table.fault(number, error) from error


def _take(layout: Layout, row: dict[str, str], intake: Intake, source: str) -> None:
    first, last = layout.required[0], layout.required[-1]
    ends = [
        (row[first], _stage(row["subject stage"]), _ROLES.get(first)),
        (row[last], _stage(row["object stage"]), _ROLES.get(last)),
    ]
    if layout is not TRIPLES:
        relation = _PAIRS[first, last][2]
    elif named := relation_named(row["relation"]):
        relation, ends = named[0], ends[::-1] if named[1] else ends
    else:
        known = ", ".join(schema.RELATIONS)
        raise KnowledgeError(f"{row['relation']!r} is no relation. Use one of: {known}")
    (text, stage, role), (other_text, other_stage, other_role) = ends
    subjects, objects = schema.RELATIONS[schema.FEEDS_ON if relation == EATS else relation]
    risky = may_be_chemical if relation == schema.MANAGED_BY else recommends_pesticide
    agent = relation == schema.USED_AGAINST and not (
        lookup(intake.graph, text) or BINOMIAL.match(text)
    )
    if agent or recommends_pesticide(text) or (relation != schema.SHOWS and risky(other_text)):
        intake.left_out["rows that may name a pesticide or a dose"] += 1
        return
    subject = intake.typed(text, subjects, role)
    if relation not in schema.SENTENCES:
        other = intake.typed(other_text, objects, other_role)
    elif len(other := clean(other_text)) > _LONGEST_SENTENCE:
        raise KnowledgeError(f"the text has over {_LONGEST_SENTENCE} characters")
    if relation in {EATS, schema.FEEDS_ON}:
        relation = schema.PREYS_ON if intake.is_animal(other) else schema.FEEDS_ON
    if (
        relation in {schema.PREYS_ON, schema.FEEDS_ON}
        and (plant := intake.graph.get(subject))
        and plant.role == schema.CROP
    ):
        raise KnowledgeError(f"{text!r} is a crop, and eats nothing. Are the columns swapped?")
    if first == "natural enemy" and (enemy := intake.graph.get(subject)):
        relation = _GUILD_RELATIONS.get(enemy.guild or "", relation)
    method = _method(row["method"]) if relation == schema.MANAGED_BY else None
    credit = (
        f"{clean(row['source'])} ({source})"
        if row["source"] and not recommends_pesticide(row["source"])
        else source
    )
    intake.state(Fact(subject, relation, other, credit, stage, other_stage, method))


def _stage(text: str) -> str | None:
    if not text or name_key(text) in {"", "all", "any", "na"}:
        return None
    if not (stage := stage_named(text)):
        raise KnowledgeError(f"{text!r} is no life stage. Use one of: {', '.join(schema.STAGES)}")
    return stage


def _method(text: str) -> str:
    if (method := text.lower() or "cultural") not in schema.METHODS:
        raise KnowledgeError(f"{text!r} is no method. Use one of: {', '.join(schema.METHODS)}")
    return method
