"""Giving a finished backbone an early exit, and finding how easy a photo must be to take it."""

from collections.abc import Sequence

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from lacewing.datasets.samples import Sample
from lacewing.fitting.adapting import probe
from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.networks.adaptive import Complexity, Exiting
from lacewing.networks.backbone import Trunk
from lacewing.training.corpus import Corpus
from lacewing.training.views import Views

FITTED_ON, TRIED_ON = 1200, 400
_GUESSED_FROM, _CELLS = 300, 24  # Photos, and cells of each.
_MOST_WRONG = 0.01  # Of all validation photos may leave early with the gate's answer wrong.


@torch.no_grad()
def with_exit(
    trunk: Trunk, corpus: Corpus, views: Views, by_complexity: bool
) -> tuple[Exiting, float]:
    """The trunk with its exit, and the share of the validation photos that take that."""

    def batches(samples: Sequence[Sample]) -> list[Tensor]:
        shown = [views.window(x, corpus.focus.get(x, WHOLE_PHOTO[0]))[0] for x in samples]
        return list(torch.split(torch.from_numpy(np.stack(shown)), 20))

    train, val = corpus.train[:FITTED_ON], corpus.val[:TRIED_ON]
    photos, complexity = batches(train), Complexity() if by_complexity else None
    if complexity:
        complexity.fit(torch.cat(photos))
    network = Exiting(trunk.cpu().eval(), photos[0][:2], len(corpus.classes), complexity).eval()
    summaries, given, wanted = [], [], []
    for number, pixels in enumerate(photos):
        state, early = network.early(pixels)
        summaries.append(network.summary(early))
        if number * len(photos[0]) < _GUESSED_FROM:
            kept = torch.cat(
                [torch.zeros(1, dtype=torch.long), torch.randperm(early.shape[1])[:_CELLS]]
            )
            given.append(early[:, kept].flatten(0, 1))
            wanted.append(network.late(state)[:, kept].flatten(0, 1))
    rows = torch.cat(given).numpy()
    guess = torch.from_numpy(probe(rows, torch.cat(wanted).numpy(), np.full(len(rows), 0.003, "f")))
    network.guess.load_state_dict({"weight": guess[:, :-1], "bias": guess[:, -1]})
    _fit_gate(network, torch.cat(summaries), [corpus.class_index[x.labels[0]] for x in train])
    seen = [(x, network.early(x)[1]) for x in batches(val)]
    ease = torch.cat([network.ease(*pair) for pair in seen])
    answers = torch.cat([network.gate(network.summary(early)).argmax(dim=1) for _, early in seen])
    wrong = answers != torch.tensor([corpus.class_index[sample.labels[0]] for sample in val])
    order = ease.argsort(descending=True)
    count = int((wrong[order].cumsum(dim=0) <= _MOST_WRONG * len(val)).sum())
    network.bar.fill_(ease[order[count - 1]] if count else 1e9)
    return network, count / len(val)


def _fit_gate(network: Exiting, summaries: Tensor, labels: list[int]) -> None:
    mean, spread = summaries.mean(dim=0), summaries.std(dim=0) + 1e-3
    fitted = LogisticRegression(C=0.1, max_iter=300).fit((summaries - mean) / spread, labels)
    rows = torch.from_numpy(fitted.classes_[-len(fitted.coef_) :])  # Two classes have one row.
    weights = torch.from_numpy(fitted.coef_).float() / spread
    network.gate.weight.zero_()[rows] = weights
    network.gate.bias.zero_()[rows] = torch.from_numpy(fitted.intercept_).float() - weights @ mean
