"""From a question's masked words to the walk through the graph that answers it."""

from collections.abc import Sequence

from lacewing.advice.hops import Walk
from lacewing.advice.intents import RULED_OUT, Intents
from lacewing.advice.names_in_questions import Name, ambiguous, crops_of
from lacewing.advice.narrowing import narrow, shared_by_all
from lacewing.advice.questions import Hop, readings
from lacewing.advice.refusals import OUTSIDE, DeclinedError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.spelling import stem

_SURE, _SURE_OF_A_CHAIN, _SURE_OF_IDENTITY, _CERTAIN = 0.22, 0.4, 0.3, 0.6
_MOST_TO_DESCRIBE = 8  # Nobody reads the symptoms or measures of more things at once.
_PLAIN_QUESTION = 4  # Words, as in "what eats X".
_NO_HOP = {"identity", "diagnose"}
_GIVES_SENTENCES = {"symptoms", "manage", "monitor"}
_MAKE_NO_SENSE = {
    schema.ENEMY: {"cause", "spread", "symptoms", "parts"},
    schema.CROP: {"cause", "symptoms", "parts", "conditions", "competitors"},
}
_PLANTS = {stem(x) for x in ("crop", "plant", "tree", "host", "vegetable", "cultivation", "grower")}


def find_walk(
    graph: Graph,
    intents: Intents,
    start: Sequence[str],
    tokens: list[str],
    others: Sequence[Name] = (),
    stage: str | None = None,
    story: Sequence[str] = (),
) -> Walk:
    """The first reading that finds facts, the longest first. No steps means "what is it?"."""
    refusal = DeclinedError(OUTSIDE)
    for *inner, last in readings(intents, tokens):
        walk = Walk(graph, start)
        for hop in inner:
            _hop(walk, _choose(intents, hop, walk, others)[0], hop, others, stage, strictly=False)
        if not walk.names:
            continue
        intent, score = _choose(intents, last, walk, others)
        if intent == "unsupported" or (inner and (intent in _NO_HOP or score < _SURE_OF_A_CHAIN)):
            continue
        if turned := _turned_round(graph, start, intent, others):
            return turned
        if score < (_SURE_OF_IDENTITY if intent in _NO_HOP else _SURE):
            continue
        if intent in _NO_HOP:
            return walk
        for bridge in _bridges(intents, walk, intent, [*tokens, *story], others):
            walk.hop(bridge, ())
            narrow(walk, others, strictly=False)
        _hop(walk, intent, last, others, stage, strictly=True)
        for_crops = {"crop", "plant"} & set(map(stem, tokens)) and not others
        if intent == "food" and walk.role == schema.PEST and for_crops:
            walk.hop("food", ())  # An enemy's crops are those of its prey.
        if walk.names and "both" in tokens and len(start) > 1:
            shared_by_all(walk)
        if walk.names:
            return walk
        names = " or ".join(map(graph.caption, start))
        refusal = DeclinedError(
            f"The knowledge graph records nothing on that for {names}. "
            "It is not complete, so this does not mean no."
        )
        if inner and score > _CERTAIN and len(last.tokens) <= _PLAIN_QUESTION:
            break  # The question surely has more hops, and the first alone would not answer it.
    raise refusal


def _hop(
    walk: Walk, intent: str, hop: Hop, others: Sequence[Name], stage: str | None, *, strictly: bool
) -> None:
    if intent in _GIVES_SENTENCES and len(walk.names) > _MOST_TO_DESCRIBE:
        raise ambiguous(walk.graph, "That", walk.names[:40])
    if walk.names:
        walk.hop(intent, hop.tokens, None if walk.steps else stage)
        narrow(walk, others, strictly=strictly)


def _choose(intents: Intents, hop: Hop, walk: Walk, others: Sequence[Name]) -> tuple[str, float]:
    """The likeliest intent that makes sense of what is asked about, and its score."""
    role = walk.role
    scores = {x: y for x, y in hop.scores.items() if x not in _MAKE_NO_SENSE.get(role or "", ())}
    settled = RULED_OUT in (scores.get("food"), scores.get("attackers"))
    food, attackers = (max(scores.pop(name, 0), 0) for name in ("food", "attackers"))
    # Who eats whom is one matter. Which way it runs also depends on what the name is.
    for_enemies = intents.is_cued("attackers", hop.tokens)
    leaning = {schema.ENEMY: 0.3, schema.DISEASE: 0.3, schema.PATHOGEN: 0.3, schema.CROP: -9}
    lean = leaning.get(role or "", 0.3 * bool(_PLANTS & set(map(stem, hop.tokens))))
    lean = 0 if settled and role != schema.CROP else lean
    eats = food + (min(lean, 0) if for_enemies else lean) > attackers
    scores["food" if eats else "attackers"] = max(food, attackers) + min(food, attackers) / 2
    intent = max(scores, key=scores.__getitem__)
    roles = {role, *(name.role for name in others)}
    if intent == "manage" and schema.ENEMY in roles and roles & {schema.PEST, schema.DISEASE}:
        # To manage a pest with a named enemy is to ask whether that attacks it.
        return "food" if role == schema.ENEMY else "attackers", scores[intent]
    if intent == "cause" and role != schema.PEST and schema.PEST in roles:
        return "spread", scores[intent]  # An insect is to blame for a disease only by carrying it.
    return intent, scores[intent]


def _bridges(
    intents: Intents, walk: Walk, intent: str, tokens: Sequence[str], others: Sequence[Name]
) -> list[str]:
    """A hop that a question leaves unsaid: no wasp attacks a virus, but some attack its vector."""
    if intent == "attackers" and walk.role in {schema.DISEASE, schema.PATHOGEN}:
        animals = {"wasp", "predator", "parasitoid", "insect"} & set(map(stem, tokens))
        if (
            intents.is_cued("spread", tokens)
            or animals
            or any(x.role == schema.PEST for x in others)
        ):
            return ["spread"]
    return []


def _turned_round(
    graph: Graph, start: Sequence[str], intent: str, others: Sequence[Name]
) -> Walk | None:
    """The answer to "aphids on lettuce", which asks which aphids, and so starts from the crop."""
    crops = crops_of(others)
    if not crops or intent not in {"food", *_NO_HOP} or graph.role(start[0]) == schema.CROP:
        return None
    if graph.facts(start[0], "subject", schema.ON_CROP):
        return None
    walk = Walk(graph, crops)
    walk.take("object", schema.ON_CROP)
    walk.keep([member for name in start for member in graph.below(name)])
    return walk if walk.names else None
