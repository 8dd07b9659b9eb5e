"""The tree-guided paper's networks and losses, against worked examples and libraries."""

import numpy as np
import pytest
import torch
from transformers import GPT2Config, GPT2Model

from lacewing.knowledge.forks import Forks
from lacewing.knowledge.taxonomy import Taxon, Taxonomy
from lacewing.networks.co_occurrence import CoOccurrence, relation_loss
from lacewing.networks.graph_encoder import GraphEncoder
from lacewing.networks.knowledge_attention import KnowledgeAttention
from lacewing.networks.region_cells import aligned_cells
from lacewing.networks.tree_decoder import Transformer, TreeDecoderNetwork
from lacewing.networks.tree_loss import TreeLoss
from lacewing.runtime.classifier import SCALE, Classifier
from lacewing.runtime.decoding import TreeDecoder, descend
from lacewing.runtime.embedded import EmbeddedKnowledge
from lacewing.runtime.prompts import Prompts
from lacewing.training.decoding_pass import DecodingPass
from lacewing.training.head_set import trace_decoder


def forks_of(classes, **parents):
    taxa = {x: Taxon() for x in parents.values()} | {x: Taxon(parent=y) for x, y in parents.items()}
    return Forks(Taxonomy(list(classes), taxa))


def terms(forks, probabilities, label, knowledge=None, weights=(1, 0)):
    loss = TreeLoss(forks, knowledge, *weights)
    choices = loss.choices(torch.tensor([label]))
    logits = torch.tensor([probabilities]).log()[choices.rows]
    return [float(x) for x in loss.terms(loss.by_classes(logits, choices), choices)]


def test_the_ranks_add_up_to_cross_entropy_and_deeper_ones_weigh_more():
    forks = forks_of("abc", a="g", b="g")
    path = (1 * (1 - 0.8) + 2 * (1 - 0.5)) / 3
    assert terms(forks, [0.5, 0.3, 0.2], 0) == pytest.approx([-np.log(0.5), path])
    assert terms(forks, [0.5, 0.1, 0.4], 0)[1] > path  # A far mistake costs more than a near one.


def test_the_embedding_term_is_the_expected_squared_distance():
    knowledge = np.array([[1, 0], [0, 1], [-1, 0], [0, 0]], dtype=np.float32)
    found = terms(forks_of("abc"), [0.5, 0.3, 0.2], 0, knowledge, (0, 1))[1]
    assert found == pytest.approx(0.3 * 2 + 0.2 * 4)


def test_a_label_that_stops_at_the_genus_is_half_met_by_its_species():
    entropy, _ = terms(forks_of("gac", a="g"), [0.2, 0.6, 0.2], 0)
    assert entropy == pytest.approx(-np.log(0.2 + 0.6 / 2))


def test_paths_that_share_a_cache_equal_gpt2_on_each_whole_sequence():
    torch.manual_seed(0)
    theirs = GPT2Model(
        GPT2Config(vocab_size=9, n_positions=8, n_embd=16, n_layer=2, n_head=2)
    ).eval()
    ours = Transformer(16, 2, 2, 9, 8)
    ours.load_state_dict(theirs.state_dict())
    causal, nothing = torch.ones(3, 3).tril().bool(), torch.zeros(3, 16)
    _, past = ours(
        torch.tensor([1, 2, 3]), nothing, torch.arange(3), torch.zeros(ours.no_past), causal
    )
    apart = torch.cat([torch.ones(2, 3), torch.eye(2)], dim=1).bool()
    ends, _ = ours(torch.tensor([4, 5]), nothing[:2], torch.tensor([3, 3]), past, apart)
    whole = theirs(torch.tensor([[1, 2, 3, 4], [1, 2, 3, 5]])).last_hidden_state
    torch.testing.assert_close(ends, whole[:, -1], atol=1e-5, rtol=1e-4)


@torch.no_grad()
def test_the_exported_decoder_gives_the_paths_that_training_scored():
    torch.manual_seed(0)
    forks = forks_of("abcde", a="g", b="g", c="h", d="h", g="f", h="f")
    unit = torch.nn.functional.normalize
    names, subgraphs = forks.taxonomy.names, unit(torch.randn(4, 6, 32), dim=2)
    knowledge = EmbeddedKnowledge(
        names, unit(torch.randn(len(names), 32)).numpy(), subgraphs.numpy()
    )
    network, shots = TreeDecoderNetwork(8, 8, True, None), torch.randn(5, 16).numpy() / 4
    for weight in network.parameters():
        weight += 0.1 * torch.randn_like(weight)
    graph = trace_decoder(network, 16, subgraphs).export()
    classifier = Classifier(torch.randn(5, 16).numpy() / 16, np.zeros((0, 16)), np.zeros(0))
    region, loss = unit(torch.randn(1, 16)), TreeLoss(forks, None, 0, 0)
    scores = TreeDecoder(forks, graph, shots, knowledge).scores(classifier, region.numpy())
    direct = (
        (SCALE * region @ torch.from_numpy(classifier.vectors).T).log_softmax(dim=1)[0].tolist()
    )
    taught = DecodingPass(network, forks, Prompts(forks, shots, False), knowledge)
    for label in range(5):
        choices = loss.choices(torch.tensor([label]))
        queries = taught.queries(region[choices.rows], choices.forks)
        shares = loss.by_classes(SCALE * queries @ torch.from_numpy(classifier.vectors).T, choices)
        decoded = -float(loss.terms(shares, choices)[0])
        assert SCALE * scores[0, label] == pytest.approx((decoded + direct[label]) / 2, abs=1e-3)
        assert decoded != pytest.approx(direct[label], abs=1e-3)
    # A new class is a row of the vectors and of the shots, under the same graph.
    more = forks_of("abcdez", a="g", b="g", c="h", d="h", g="f", h="f", z="h")
    vectors = np.vstack([classifier.vectors, region.numpy()])
    decoder = TreeDecoder(more, graph, np.vstack([shots, shots[:1]]), knowledge)
    assert decoder.scores(Classifier(vectors, None, None), region.numpy()).argmax() == 5


def test_only_the_best_paths_are_followed_and_the_rest_keep_their_proportions():
    forks, asked = forks_of("abcd", a="g", b="g", c="h", d="h"), []

    def shares(number, _):
        asked.append(forks[number].under)
        return np.array([[0.8, 0.2]])

    found = descend(forks, np.zeros((1, 2)), np.array([[0.1, 0.1, 0.2, 0.6]]), shares, 1)
    assert asked == [None, "g"]
    assert found[0] == pytest.approx([0.64, 0.16, 0.05, 0.15])


def test_aligned_cells_are_the_boxes_own_in_reading_order():
    cells = torch.cartesian_prod(torch.arange(12.0), torch.arange(12.0))  # Each is its y and x.
    bins = aligned_cells(cells, torch.tensor([[0.5, 0.25, 0.75, 0.5]]), 12).view(9, 2)
    assert bins.tolist() == [[y, x] for y in (3, 4, 5) for x in (6, 7, 8)]


def test_knowledge_attention_starts_as_the_identity_and_follows_equations_10_to_12():
    torch.manual_seed(0)
    attend, cells = KnowledgeAttention(8), torch.randn(5, 8)
    subgraph, condition = torch.randn(4, 32) / 6, torch.randn(5, 32) / 6
    assert torch.equal(attend(cells, subgraph), cells)
    torch.nn.init.normal_(attend.out.weight)
    queries = attend.query(cells) + attend.mu * attend.offset(32**0.5 * condition)
    keys, values = attend.key(32**0.5 * subgraph), attend.value(32**0.5 * subgraph)
    attended = torch.nn.functional.scaled_dot_product_attention(queries, keys, values)
    torch.testing.assert_close(attend(cells, subgraph, condition), cells + attend.out(attended))


def test_an_embedding_depends_on_the_kind_and_direction_of_an_edge():
    torch.manual_seed(0)
    encoder = GraphEncoder(torch.zeros(3, dtype=int), torch.zeros(3, dtype=int))
    found = [encoder(torch.tensor([edge]))[0] for edge in ([0, 0, 1], [1, 0, 1], [0, 1, 0])]
    assert torch.pdist(torch.stack(found)).min() > 0.01


def test_co_occurrence_ignores_empty_places_and_is_biased_by_the_graph_and_by_distance():
    torch.manual_seed(0)
    own, partners = torch.randn(1, 32) / 6, (torch.randn(1, 1, 32) / 6).expand(1, 4, 32)
    layouts, priors = torch.zeros(1, 4, 3), torch.tensor([[1, 1, 0, -1]])
    layouts[0, 1, 0] = 2
    weights, logits, _ = (network := CoOccurrence())(own, partners, layouts, priors)
    assert weights[0, 0] > weights[0, 1] > weights[0, 2] > weights[0, 3] == 0
    fewer = network(own, partners[:, :3], layouts[:, :3], priors[:, :3])[1]
    torch.testing.assert_close(fewer, logits[:, :3])


def test_equation_15_is_milder_on_a_kind_that_is_alike():
    def alignment(said):
        given = torch.ones(1, 1) / 2, 30 * torch.eye(4)[None, None, said], torch.tensor([[2]])
        return float(relation_loss(*given, 1) - relation_loss(*given, 0))

    assert alignment(2) == pytest.approx(0, abs=1e-4)
    assert 0.01 < alignment(3) < alignment(0) == pytest.approx(1, abs=1e-4)
