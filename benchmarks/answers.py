"""Score `ask` on model-written questions: python benchmarks/answers.py dev|test [--list].

Tune on dev only. An answer is right if its text has everything expected, by the expected relation,
and nothing forbidden. For a diagnosis, only the first candidate counts. An unanswerable question
must be declined.
"""

import json
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np

from lacewing import Adviser, Answer, Graph
from lacewing.evaluation.metrics import bootstrap
from lacewing.knowledge import schema


def is_right(case: dict, answer: Answer) -> bool:
    """Judge one answer."""
    if case["expect"] is None or answer.declined:
        return case["expect"] is None and answer.declined
    if case["kind"] == "diagnosis":
        return (
            answer.facts[0].relation == schema.SHOWS and answer.facts[0].subject in case["expect"]
        )
    relations = schema.ATTACKS if case["relation"] == "attacks" else [case["relation"]]
    facts = [fact for fact in answer.facts if fact.relation in relations]
    ends = {end for fact in facts for end in (fact.subject, fact.object, fact.inherited_by or "")}
    if case["relation"] in schema.SENTENCES:
        ends |= {part for part in case["expect"] if any(part in end for end in ends)}
    everything = {end for fact in answer.facts for end in (fact.subject, fact.object)}
    return all(x in ends and x in answer.answer for x in case["expect"]) and not (
        everything & set(case.get("forbid") or ())
    )


def main(half: str) -> None:
    """Print the share right of each kind, and of all."""
    lines = (Path(__file__).parent / "questions" / f"{half}.jsonl").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as no_additions:
        adviser = Adviser(Graph(no_additions))
    verdicts, unsourced = defaultdict(list), 0
    for case in map(json.loads, lines.splitlines()):
        answer = adviser.answer(case["question"])
        verdicts[case["kind"]].append(right := is_right(case, answer))
        sourced = answer.facts and all(fact.source for fact in answer.facts)
        unsourced += not (answer.declined or sourced)
        if not right and "--list" in sys.argv:
            print(f"{case}\n    {answer.answer[:300]!r}")
    print(", ".join(f"{kind} {sum(some)}/{len(some)}" for kind, some in verdicts.items()))
    every = np.concatenate(list(verdicts.values()))
    low, high = bootstrap(lambda drawn: float(np.mean(drawn * every)), len(every))
    print(f"{every.sum()} of {len(every)} right: {every.mean():.1%} ({low:.1%} to {high:.1%})")
    print(f"Answers without a source: {unsourced}")


if __name__ == "__main__":
    main(sys.argv[1])
