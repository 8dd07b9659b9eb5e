import numpy as np
import pytest

import lacewing
from lacewing.training.completion import frequency, ranking


def test_ranks_are_filtered_and_ties_are_shared():
    known = np.array([[0, 0, 1], [0, 0, 2], [3, 0, 1], [4, 0, 1]])
    scores = ranking(frequency(np.delete(known, 1, axis=0), 5), known[1:2], known)
    # The head 0 ties with 3 and 4. The tail 2 ties with 0, 3 and 4, and the true 1 is filtered.
    assert scores.mrr == pytest.approx((1 / 2 + 1 / 2.5) / 2)


def test_it_beats_frequency_and_its_links_stay_out_of_answers(additions):
    outcome = lacewing.complete_knowledge(method="transe", epochs=20, min_confidence=0.1)
    assert outcome.model.mrr > 1.3 * outcome.baseline.mrr
    proposals = lacewing.list_proposals()
    assert len(proposals) == outcome.held_for_review > 0
    first, graph = proposals[0], lacewing.Graph()
    assert first.source == "predicted by TransE"
    assert min(float(x.evidence.split()[-1]) for x in proposals) >= 0.1
    assert not any(graph.between(x.subject, [x.relation], x.object) for x in proposals)
    lacewing.review_proposals(accept=[first.number])
    (fact,) = lacewing.Graph().between(first.subject, [first.relation], first.object)
    assert fact.source == "predicted by TransE, accepted in review"
