"""The tree decoder in training: all the choices of a batch at once, after the true ones."""

import numpy as np
import torch
from torch import Tensor

from lacewing.knowledge.forks import Forks
from lacewing.networks.tree_decoder import TreeDecoderNetwork
from lacewing.runtime.embedded import EmbeddedKnowledge
from lacewing.runtime.prompts import NO_WORD, Prompts


class DecodingPass:
    """Each prompt is read once for the whole batch, or by a frozen model once for the whole run."""

    def __init__(
        self,
        network: TreeDecoderNetwork,
        forks: Forks,
        prompts: Prompts,
        knowledge: EmbeddedKnowledge | None,
    ) -> None:
        self._network, self._forks, self._prompts, self._knowledge = (
            network,
            forks,
            prompts,
            knowledge,
        )
        self._kept: dict[int, Tensor] = {}

    def queries(self, embeddings: Tensor, forks: Tensor) -> Tensor:
        """Each embedding's query at its fork. The forks above those must be among them."""
        wanted, places = np.unique(forks.numpy(), return_inverse=True)
        numbers: list[int] = wanted.tolist()
        prompts, past = [self._prompts[number] for number in numbers], self._past(numbers)
        ends, levels = torch.tensor([(x.end, x.level) for x in prompts])[places].T
        informed = []
        if self._knowledge:
            conditions = self._knowledge.of([self._forks[x].under for x in numbers])[places]
            informed = [
                torch.from_numpy(conditions),
                levels,
                torch.from_numpy(self._knowledge.subgraphs),
            ]
        words, alone = torch.full((len(forks),), NO_WORD), torch.eye(len(forks), dtype=torch.bool)
        sees = self._visible(numbers, numbers)[places]
        found: Tensor = self._network(words, embeddings, ends, past, sees, alone, *informed)[0]
        return found

    def _past(self, numbers: list[int]) -> Tensor:
        known = self._kept if self._network.frozen else {}
        fresh = [number for number in numbers if number not in known]
        # One at a time, a frozen model's are the same whichever batch first asks for them.
        for some in [[number] for number in fresh] if self._network.frozen else [fresh]:
            before = [number for number in self._forks[some[0]].above if number in known]
            prompts = [self._prompts[number] for number in some]
            lengths = [len(prompt.words) for prompt in prompts]
            tokens = [
                torch.from_numpy(np.concatenate([getattr(prompt, part) for prompt in prompts]))
                for part in ("words", "features", "positions")
            ]
            among = self._visible(some, some).repeat_interleave(torch.tensor(lengths), dim=0).tril()
            past = self._joined(known, before)
            sees = torch.ones(len(among), past.shape[3], dtype=torch.bool)
            with torch.set_grad_enabled(not self._network.frozen):
                present = self._network(*tokens, past, sees, among)[1]
            known |= dict(zip(some, present.split(lengths, dim=3), strict=True))
        return self._joined(known, numbers)

    def _joined(self, known: dict[int, Tensor], numbers: list[int]) -> Tensor:
        return torch.cat(
            [torch.zeros(self._network.body.no_past), *map(known.__getitem__, numbers)], 3
        )

    def _visible(self, readers: list[int], read: list[int]) -> Tensor:
        """Which tokens of the prompts ``read`` lie on the path of each of the ``readers``."""
        on_path = np.stack([np.isin(read, [*self._forks[x].above, x]) for x in readers])
        return torch.from_numpy(on_path.repeat([len(self._prompts[x].words) for x in read], axis=1))
