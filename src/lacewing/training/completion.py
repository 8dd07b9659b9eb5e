"""Link prediction with PyKEEN's TransE or RotatE (tree-guided Transformer, 3.3.3).

Held-out facts measure it and turn its scores into confidences. What it predicts waits for review.
"""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import torch

from lacewing.arrays import Floats, Integers, sigmoid
from lacewing.cache import cache_folder
from lacewing.errors import LacewingError
from lacewing.fitting.curves import fit_logistic
from lacewing.knowledge import schema
from lacewing.knowledge.additions import open_import
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.places import additions_store
from lacewing.knowledge.profile import placement
from lacewing.knowledge.review import Proposal, hold
from lacewing.knowledge.store import transaction
from lacewing.paths import PathName

_PREDICTED = (*schema.ATTACKS, *schema.ON_CROP, schema.TRANSMITS)
_CONTEXT = (schema.CAUSES, schema.USED_AGAINST, schema.COMPETES_WITH, schema.BELONGS_TO)
_METHODS = {"rotate": "RotatE", "transe": "TransE"}
_MOST_FACTS = 50_000
_WIDTH, _MARGIN, _RATE = 64, 3.0, 0.02
_HELD_OUT = 0.1  # For validation, and as much again for the test.
_SHORTLIST = 10  # Objects considered for each subject and relation.

Scorer = Callable[[Integers, int], Floats]  # Triples (n, 3) and a column, to scores (n, entities).


@dataclass(frozen=True)
class Ranking:
    """Filtered mean reciprocal rank and Hits@10, over both ends of the test facts."""

    mrr: float
    hits_at_10: float


@dataclass(frozen=True)
class Completion:
    """How the model and a frequency baseline ranked held-out facts, and what is held for review."""

    method: str
    test_facts: int
    model: Ranking
    baseline: Ranking
    held_for_review: int

    def __str__(self) -> str:
        scores = (
            f"  {name:<10} MRR {ranking.mrr:.3f}, Hits@10 {ranking.hits_at_10:.3f}"
            for name, ranking in ((self.method, self.model), ("Frequency", self.baseline))
        )
        held = f"{self.held_for_review} predicted links await `lacewing knowledge review`."
        return "\n".join([f"On {self.test_facts} held-out facts, filtered:", *scores, held])


def complete_knowledge(
    *,
    method: str = "rotate",
    epochs: int = 60,
    min_confidence: float = 0.2,
    seed: int = 0,
    additions: PathName | None = None,
) -> Completion:
    """Learn from the graph, and hold its likeliest missing links for review."""
    if not (name := _METHODS.get(method.lower())):
        raise LacewingError(f"The method must be {' or '.join(_METHODS)}, not {method!r}.")
    graph = Graph(additions)
    entities, relations, triples = _triples(graph)
    train, val, test = split(triples, [relations.index(x) for x in _PREDICTED], seed)
    with torch.random.fork_rng(devices=[]):
        scorer = fit(name, train, len(entities), len(relations), epochs, seed)
    predicted = [relations.index(x) for x in _PREDICTED]
    proposals = [
        Proposal(
            entities[s], relations[r], entities[o], f"predicted by {name}", f"confidence {p:.2f}"
        )
        for p, (s, r, o) in sorted(_predictions(scorer, triples, val, predicted), reverse=True)
        if p >= min_confidence and not graph.between(entities[s], [relations[r]], entities[o])
    ]
    with transaction(additions_store(additions)) as connection:
        number = open_import(connection, "predicted links", "prediction")
        connection.execute("DELETE FROM proposals WHERE import = ? AND verdict IS NULL", (number,))
        held = hold(connection, graph, proposals, number)
    baseline = ranking(frequency(train, len(entities)), test, triples)
    return Completion(name, len(test), ranking(scorer, test, triples), baseline, held)


def _triples(graph: Graph) -> tuple[list[str], list[str], Integers]:
    """The links between organisms and diseases, with their lineage. Predictions are left out."""
    relations = [*_PREDICTED, *_CONTEXT]
    facts = [
        graph.renamed(fact)
        for store in graph.stores
        for fact in store.facts("subject", None, relations, limit=_MOST_FACTS + 1)
        if not fact.source.startswith("predicted by")
    ]
    if len(facts) > _MOST_FACTS:
        raise LacewingError(
            f"Link prediction takes at most {_MOST_FACTS:,} facts, and there are more."
        )
    names = {name for fact in facts for name in (fact.subject, fact.object)}
    facts += [fact for name in names for fact in placement(graph, name)]
    entities = sorted({name for fact in facts for name in (fact.subject, fact.object)})
    index = {name: number for number, name in enumerate(entities)}
    rows = {(index[x.subject], relations.index(x.relation), index[x.object]) for x in facts}
    return entities, relations, np.array(sorted(rows))


def split(
    triples: Integers, relations: list[int], seed: int
) -> tuple[Integers, Integers, Integers]:
    """Training, validation and test triples. Only ``relations`` are held out."""
    order = np.random.default_rng(seed).permutation(
        np.flatnonzero(np.isin(triples[:, 1], relations))
    )
    size = int(_HELD_OUT * len(order))
    val, test = order[:size], order[size : 2 * size]
    return np.delete(triples, order[: 2 * size], axis=0), triples[val], triples[test]


def fit(
    method: str, train: Integers, entities: int, relations: int, epochs: int, seed: int
) -> Scorer:
    """Train one of PyKEEN's models with self-adversarial negative sampling."""
    os.environ.setdefault(
        "PYSTOW_HOME", str(cache_folder() / "pykeen")
    )  # It makes folders on import.
    from pykeen.losses import NSSALoss
    from pykeen.models import model_resolver
    from pykeen.training import SLCWATrainingLoop
    from pykeen.triples import CoreTriplesFactory

    factory = CoreTriplesFactory(torch.from_numpy(train), entities, relations)
    loss = NSSALoss(margin=_MARGIN, adversarial_temperature=1.0)
    model = model_resolver.make(
        method, triples_factory=factory, embedding_dim=_WIDTH, loss=loss, random_seed=seed
    )
    loop = SLCWATrainingLoop(
        model=model,
        triples_factory=factory,
        optimizer="adam",
        optimizer_kwargs={"lr": _RATE},
        negative_sampler_kwargs={"num_negs_per_pos": 16},
    )
    loop.train(factory, num_epochs=epochs, batch_size=512, use_tqdm=False, pin_memory=False)

    @torch.inference_mode()
    def scorer(triples: Integers, column: int) -> Floats:
        target = "head" if column == 0 else "tail"
        batches = torch.split(torch.from_numpy(triples), 16)
        return torch.cat([model.predict(batch, target=target) for batch in batches]).numpy()

    return scorer


def frequency(train: Integers, entities: int) -> Scorer:
    """The baseline: how often each entity is at that end of the relation."""

    def scorer(triples: Integers, column: int) -> Floats:
        ends = (train[train[:, 1] == relation, column] for relation in triples[:, 1])
        return np.array([np.bincount(some, minlength=entities) for some in ends], dtype=float)

    return scorer


def _known_ends(known: Integers, triple: Integers, column: int) -> Integers:
    same = (known[:, 1] == triple[1]) & (known[:, 2 - column] == triple[2 - column])
    return np.asarray(known[same, column])


def ranking(scorer: Scorer, test: Integers, known: Integers) -> Ranking:
    """Other true facts do not count against a rank, and ties share theirs."""
    ranks = []
    for column in (0, 2):
        for triple in test:
            scores = scorer(triple[None], column)[0]
            rivals = np.delete(scores, _known_ends(known, triple, column))
            true = scores[triple[column]]
            ranks.append(1 + (rivals > true).sum() + (rivals == true).sum() / 2)
    found = np.array(ranks)
    return Ranking(round(float(np.mean(1 / found)), 4), round(float(np.mean(found <= 10)), 4))


def _predictions(
    scorer: Scorer, known: Integers, val: Integers, relations: list[int]
) -> Iterator[tuple[float, tuple[int, int, int]]]:
    """Unknown links, with the share of held-out links among candidates that score as they do.

    That is for a subject that does lack a link, and takes every other candidate as false.
    """

    def shortlist(triple: Integers, excluded: Integers) -> tuple[Integers, Floats]:
        scores = scorer(triple[None], 2)[0]
        possible = np.unique(known[known[:, 1] == triple[1], 2])
        possible = np.setdiff1d(possible, [triple[0], *_known_ends(excluded, triple, 2)])
        best = possible[np.argsort(-scores[possible])[:_SHORTLIST]]
        places = np.log1p(np.arange(len(best)))
        return best, np.column_stack([scores[best], places, np.ones(len(best))])

    hidden = {tuple(triple) for triple in val.tolist()}
    seen = np.array([triple for triple in known.tolist() if tuple(triple) not in hidden])
    queries = np.unique(val * [1, 1, 0], axis=0)
    lists = [shortlist(query, seen) for query in queries]
    true = [
        (*query[:2], x) in hidden
        for query, (best, _) in zip(queries, lists, strict=True)
        for x in best
    ]
    weights = fit_logistic(
        np.concatenate([evidence for _, evidence in lists]), np.array(true), np.zeros(3)
    )
    for query in np.unique(known[np.isin(known[:, 1], relations)] * [1, 1, 0], axis=0):
        best, evidence = shortlist(query, known)
        for other, confidence in zip(best, sigmoid(evidence @ weights), strict=True):
            yield float(confidence), (int(query[0]), int(query[1]), int(other))
