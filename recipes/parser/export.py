"""Export the trained parser as int8: python -m recipes.parser.export UD WORDNET WORK MODEL"""

import argparse
import json
import shutil
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from aspectra_learners.encoder.export import export_int8
from recipes.parser.lemmas import lemma_tables
from recipes.parser.network import ParserNetwork
from recipes.parser.treebank import read_treebank

SAMPLE_LENGTHS = {"pieces": 7, "shapes": 7, "first": 3, "last": 3}


class OneWindow(nn.Module):
    def __init__(self, network: ParserNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        tags, *others = (output[0] for output in self.network(*inputs))
        return tags.argmax(-1), *others


def export(ud: Path, wordnet: Path, work: Path, model: Path) -> None:
    classes = json.loads((work / "classes.json").read_text(encoding="utf-8"))
    network = ParserNetwork(len(classes["tags"]), len(classes["labels"]))
    network.load_state_dict(torch.load(work / "weights.pt", weights_only=True))
    model.mkdir(parents=True, exist_ok=True)
    inputs = {name: torch.ones((1, n), dtype=torch.int64) for name, n in SAMPLE_LENGTHS.items()}
    outputs = ["tags", "opens", "arcs", "dependents", "governors"]
    export_int8(OneWindow(network), inputs, outputs, model / "network.onnx")
    np.save(model / "labels.npy", network.label.weight.detach().numpy().T.copy())
    for name in ("classes.json", "tokenizer.json"):
        shutil.copy(work / name, model)
    treebank = read_treebank(ud / "en_ewt-ud-train.conllu.gz")
    tables = lemma_tables([word for sentence in treebank for word in sentence.words], wordnet)
    (model / "lemmas.json").write_text(json.dumps(tables), encoding="utf-8")


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    for argument in ("ud", "wordnet", "work", "model"):
        arguments.add_argument(argument, type=Path)
    export(**vars(arguments.parse_args()))
