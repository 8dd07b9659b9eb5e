"""What a named crop says of each of a model's classes."""

from dataclasses import dataclass

from lacewing.advice.rules import NOT_A_HOST, NOT_RECORDED, OTHER_CROP, Rule
from lacewing.errors import AmbiguousNameError, KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph, far_ends
from lacewing.knowledge.resolving import ending_in, lookup, mentions
from lacewing.knowledge.spelling import clean, name_key, words
from lacewing.knowledge.taxonomy import DAMAGE, FOLIAGE, FRUIT, Taxonomy
from lacewing.records import first_few

# Words that leave a crop what it is, unlike "black" before "pepper".
_KINDS_OF = {"cherry", "plum", "table", "wine", "seed", "winter", "spring", "young", "organic"}
_KINDS_OF |= {"greenhouse", "glasshouse", "field", "outdoor", "garden", "my", "our"}
_OF_A_PLANT = {schema.DISEASE, DAMAGE, FOLIAGE, FRUIT}


@dataclass(frozen=True, slots=True)
class Crop:
    """A crop as the user named it, its entity if it has one, and the rule on each class.

    It is ``known`` unless every class that belongs to a plant belongs to another.
    """

    name: str
    entity: str | None
    rules: tuple[Rule | None, ...]
    known: bool


def read_crop(graph: Graph, taxonomy: Taxonomy, text: str) -> Crop:
    """A crop of the model's own tree or of the graph. Any other is refused."""
    name, crops = clean(text), [x for x in taxonomy.names if taxonomy[x].rank == "crop"]
    own = next((x for x in crops if name_key(x) == name_key(name)), None)
    entity = taxonomy[own].entity if own else _in_graph(graph, name, crops)
    kin = {*graph.above(entity), *graph.below(entity)} if entity and graph.get(entity) else set()
    rules, fitting = [], []
    for label in taxonomy.classes:
        taxon, rule = taxonomy[label], None
        plants = _plants(graph, taxonomy, label)
        known = graph.get(taxon.entity or "")
        hosts = graph.facts(known.name, "subject", schema.ON_CROP, members=True) if known else []
        if plants:
            if not (own in plants or kin & plants):
                rule = Rule(f"It belongs to another crop than {name}", OTHER_CROP)
        elif hosts and kin and not kin & set(far_ends(hosts, "subject")):
            rule = Rule(f"It is not recorded on {name}", NOT_RECORDED)
            if taxon.role == schema.DISEASE:
                rule = Rule(f"Its pathogen is not known to infect {name}", NOT_A_HOST)
        rules.append(rule)
        if plants or taxon.role == schema.DISEASE:
            fitting.append(rule is None)
    return Crop(name, entity, tuple(rules), any(fitting) or not fitting)


def _in_graph(graph: Graph, name: str, crops: list[str]) -> str:
    def is_crop(entity: str) -> bool:
        return graph.role(entity) == schema.CROP

    *before, last = words(name) or [""]
    named = lookup(graph, name) or (lookup(graph, last) if _KINDS_OF.issuperset(before) else [])
    genera = (x for x in named if graph[x].rank == "genus")
    found = [*filter(is_crop, named)] or [y for x in genera for y in graph.below(x) if is_crop(y)]
    if len(found) == 1:
        return found[0]
    inside = [x for mention in mentions(graph, words(name)) for x in mention.choices]
    if found := found or [*filter(is_crop, [*ending_in(graph, words(name)), *inside])]:
        raise AmbiguousNameError(name, tuple(map(graph.caption, found)))
    examples = f" The model has classes for {first_few(crops, 20)}." if crops else ""
    raise KnowledgeError(
        f"No crop called {name!r} is known.{examples} Leave the crop out, or add it with "
        "`lacewing knowledge import`."
    )


def _plants(graph: Graph, taxonomy: Taxonomy, label: str) -> set[str]:
    """The crop whose leaf, fruit or ailment a class is: by its path, its entity, or its name."""
    taxon = taxonomy[label]
    for above in taxonomy.path(label):
        if taxonomy[above].rank == "crop":
            return {above, taxonomy[above].entity or above}
    if (known := graph.get(taxon.entity or "")) and graph.role(known.name) == schema.CROP:
        return {known.name}
    tokens = words(label.replace("_", " "))
    if taxon.role not in _OF_A_PLANT and (taxon.role or "leaf" not in tokens):
        return set()
    # Tomato mosaic also strikes peppers, but "Potato early blight" is a class of one crop.
    if known and name_key(known.name) == name_key(label):
        return set()
    named = (x for size in (1, 2) for x in lookup(graph, " ".join(tokens[:size])))
    return {x for x in named if graph.role(x) == schema.CROP}
