"""The baseline of `fsiad bench`: the paper's networks and Algorithm 1, in eager float32 with torch's own layers.

    python benchmarks/plain.py [SECONDS]

Nothing is kept from one step to the next, so every code is computed afresh. Weights and images are random.
"""

import json
import sys
from itertools import count
from unittest.mock import patch

import torch
import torch.nn.functional as F
from pytorch_msssim import ms_ssim
from torch import Tensor, nn

from fsiad.app.bench import time_stream
from fsiad.core.device import best_device
from fsiad.core.recipe import Generation
from fsiad.nets.discriminator import Discriminator
from fsiad.nets.lightcnn import lightcnn29v2
from fsiad.nets.paper import AttributeEncoder, Generator, Posterior
from fsiad.train.generator_losses import adversarial, discriminator_loss, disentanglement, divergence

torch.set_default_device(best_device())
torch.backends.cudnn.benchmark = True
ON_GPU = best_device().type == "cuda"
E_id = lightcnn29v2().requires_grad_(False)
E_attr = nn.ModuleList(AttributeEncoder(Generation().encoder_widths, side=4, width=256) for _ in range(2))
G = Generator(Generation().widths, side=4, width=256)
D = Discriminator()
recogniser = lightcnn29v2()
classifier = nn.Linear(256, 360)
for_g = torch.optim.Adam([*E_attr.parameters(), *G.parameters()], 2e-4)
for_d = torch.optim.Adam(D.parameters(), 2e-4)
for_recogniser = torch.optim.SGD([*recogniser.parameters(), *classifier.parameters()], 1e-4, momentum=0.9)


def random_pairs(n: int) -> Tensor:
    return 2 * torch.rand(2, n, 3, 128, 128) - 1


def features(network: nn.Module, pairs: Tensor) -> Tensor:
    return torch.stack([network(images.mean(1, keepdim=True)) for images in pairs])


def identities(pairs: Tensor) -> Tensor:
    return F.normalize(features(E_id, pairs), dim=-1)


def attributes(pairs: Tensor) -> tuple[Tensor, Posterior]:
    posterior = Posterior(*torch.stack([E(images) for E, images in zip(E_attr, pairs)]).chunk(2, dim=-1))
    return posterior.sample(torch.randn_like(posterior.mean)), posterior


def drawn(z_id: Tensor, z_attr: Tensor) -> Tensor:
    return torch.stack([G(z_id, of_domain) for of_domain in z_attr])


def descend(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()


def train(n: int) -> None:
    sources = random_pairs(n)
    references = random_pairs(n)
    z_id = identities(sources).mean(0)
    z_own, posterior = attributes(sources)
    z_borrowed, _ = attributes(references)
    reconstructed = drawn(z_id, z_own)
    mixed = drawn(z_id, z_borrowed)
    fakes = mixed.flatten(0, 1)
    descend(for_d, discriminator_loss(D(sources.flatten(0, 1)), D(fakes.detach())))

    similarity = ms_ssim(fakes + 1, references.flatten(0, 1) + 1, data_range=2, win_size=7)
    terms = [
        disentanglement(z_id, z_own), divergence(posterior), F.mse_loss(reconstructed, sources),
        *((identities(faces) - z_id).square().mean() for faces in (reconstructed, mixed)),
        F.mse_loss(attributes(mixed)[0], z_borrowed), F.l1_loss(mixed, references) - similarity, adversarial(D(fakes)),
    ]
    descend(for_g, torch.stack(terms).sum())


@torch.no_grad()
def synthesise(n: int) -> None:
    drawn(identities(random_pairs(n)).mean(0), attributes(random_pairs(n))[0])


def fine_tune(n: int) -> None:
    real, synthetic = (features(recogniser, random_pairs(n)) for _ in range(2))
    labels = torch.randint(360, (2 * n,))
    descend(for_recogniser, F.cross_entropy(classifier(real.flatten(0, 1)), labels) + 0.001 * F.mse_loss(*synthetic))


def torch_norm(x: Tensor, scale: Tensor, shift: Tensor) -> Tensor:
    return F.instance_norm(x) * scale[..., None, None] + shift[..., None, None]


if __name__ == "__main__":
    seconds = float(sys.argv[1]) if sys.argv[1:] else 10
    jobs = {  # each with its pairs in a call, and the items that one of them counts for
        "train_pairs_per_s": (train, 8, 1),
        "synthesis_images_per_s": (synthesise, 256 if ON_GPU else 16, 2),
        "finetune_images_per_s": (fine_tune, 32 if ON_GPU else 8, 4),
    }
    rates = {}
    with (
        patch("fsiad.nets.paper.instance_norm", torch_norm),
        patch("fsiad.nets.norms.InstanceNorm.forward", lambda _, x: F.instance_norm(x)),
        patch("fsiad.nets.lightcnn.max_feature_map", lambda x: torch.max(*x.chunk(2, 1))),
    ):
        for name, (job, pairs, each) in jobs.items():
            rates[name], _ = time_stream((job(pairs) for _ in count()), pairs * each, seconds)
    print(json.dumps(rates))
