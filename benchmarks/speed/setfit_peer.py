"""SetFit ABSA. This runs in the peer's environment, which has no Aspectra.

python setfit_peer.py train|predict MODEL_FOLDER JOB.json
"""

import json
import multiprocessing
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import timeit
from typing import Any

import torch
from datasets import Dataset
from setfit import AbsaModel, AbsaTrainer, TrainingArguments

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
STEPS = 60  # enough for the filter to keep a realistic share; speed depends on nothing else learnt
_model: Any = None  # one for each process


def train(folder: Path, rows: list[dict[str, object]]) -> dict[str, float]:
    model = AbsaModel.from_pretrained(ENCODER, spacy_model="en_core_web_sm")
    with TemporaryDirectory(dir=folder.parent) as work:
        arguments = TrainingArguments(
            work, max_steps=STEPS, num_iterations=1, save_strategy="no", report_to="none"
        )
        AbsaTrainer(model, arguments, train_dataset=Dataset.from_list(rows)).train()
        saved = Path(work, "saved")
        model.save_pretrained(saved / "aspect", saved / "polarity")
        saved.rename(folder)
    return {}


def load(folder: Path, threads: int, batch: int, lean: bool, warm_up: str, ready: Any) -> None:
    global _model
    torch.set_num_threads(threads)
    _model = AbsaModel.from_pretrained(str(folder / "aspect"), str(folder / "polarity"))
    for part in (_model.aspect_model, _model.polarity_model):
        part.predict = partial(part.predict, batch_size=batch)  # AbsaModel has no such argument
    if lean:  # it reads only the parts of speech
        _model.aspect_extractor.nlp.select_pipes(disable=["parser", "ner", "lemmatizer"])
    _model.predict(warm_up)
    ready.wait()


def aspect_counts(sentences: list[str]) -> list[int]:
    return list(map(len, _model.predict(sentences)))


def latency(sentences: list[str]) -> float:
    return median(timeit(partial(_model.predict, sentence), number=1) for sentence in sentences)


def predict(
    folder: Path, sentences: list[str], processes: int, chunk: int, singly: bool, **loading: Any
) -> dict[str, float]:
    context = multiprocessing.get_context("fork")  # torch has not yet started a thread
    ready = context.Barrier(processes + 1)
    with context.Pool(processes, partial(load, folder, ready=ready, **loading)) as pool:
        ready.wait(timeout=300)
        if singly:
            return {"seconds": pool.apply(latency, [sentences]), "results": len(sentences)}
        # Equal chunks, as many for each process, so that none idles at the end.
        count = processes * -(-len(sentences) // (chunk * processes))
        started = perf_counter()
        chunks = pool.map(aspect_counts, [sentences[n::count] for n in range(count)], chunksize=1)
        seconds = perf_counter() - started
    return {"seconds": seconds, "results": sum(map(len, chunks)), "aspects": sum(map(sum, chunks))}


if __name__ == "__main__":
    action, model_folder, job = sys.argv[1:]
    act: Any = {"train": train, "predict": predict}[action]
    print(json.dumps(act(Path(model_folder), **json.loads(Path(job).read_bytes()))))
