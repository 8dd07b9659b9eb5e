"""What an episode's few examples make of its queries (KG-LLM, 3.4).

``shots`` is (classes, shots, width) and ``queries`` (n, width). Each gives logits (n, classes).
"""

import torch
from torch import Tensor
from torch.nn import functional


def by_prototypes(shots: Tensor, queries: Tensor, sharpness: Tensor) -> Tensor:
    """Embedding learning: the cosine to each class's mean."""
    return sharpness * functional.normalize(queries) @ functional.normalize(shots.mean(dim=1)).T


def by_descent(shots: Tensor, queries: Tensor, rate: Tensor, steps: int) -> Tensor:
    """MAML's inner loop: gradient steps on class vectors, through which the outer loss passes."""
    seen = shots.flatten(0, 1)
    centre, labels = seen.mean(dim=0), torch.arange(len(shots)).repeat_interleave(shots.shape[1])
    vectors = torch.zeros(len(shots), seen.shape[1], requires_grad=True)
    for _ in range(steps):
        loss = len(shots) * functional.cross_entropy((seen - centre) @ vectors.T, labels)
        vectors = vectors - rate * torch.autograd.grad(loss, vectors, create_graph=True)[0]
    return (queries - centre) @ vectors.T
