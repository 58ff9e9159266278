"""Uses the whole API in a new process, and fails if that left a trace on the process."""

import csv
import gc
import locale
import logging
import os
import random
import signal
import sys
import threading
import warnings
from pathlib import Path

# What these libraries do as they are imported is not ours to prevent.
import numpy
import sklearn.linear_model

ENCODER_PRESET = sys.argv[1:] if __name__ == "__main__" else []
if ENCODER_PRESET:
    import onnxruntime.quantization  # noqa: F401
    import torch
    import torch._dynamo
    import transformers
    import transformers.models.bert.modeling_bert


def settings():
    found = {
        "csv": csv.field_size_limit(),
        "environment": dict(os.environ),
        "folder": Path.cwd(),
        "gc": (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()),
        "locale": locale.setlocale(locale.LC_ALL),
        "logging": (logging.root.manager.disable, logging.root.level, logging.root.handlers[:]),
        "numpy": (numpy.geterr(), numpy.random.get_state()[1].tobytes()),
        "random": random.getstate(),
        "signals": [signal.getsignal(number) for number in signal.valid_signals()],
        "sklearn": sklearn.get_config(),
        "sys": (sys.getrecursionlimit(), sys.getswitchinterval(), sys.excepthook, sys.stdout),
        "threads": threading.active_count(),
        "warnings": warnings.filters[:],
    }
    if ENCODER_PRESET:
        logs = transformers.logging
        found["torch"] = (torch.get_num_threads(), torch.get_rng_state().tolist())
        found["transformers"] = (logs.get_verbosity(), logs.is_progress_bar_enabled())
    return found


def use():
    import aspectra
    from aspectra.learning.samples import sample_reviews

    if ENCODER_PRESET:
        aspectra.train(sample_reviews(), domain="restaurant", preset=ENCODER_PRESET[0], threads=2)
        return
    assert "aspectra.analysis" not in sys.modules
    for name in aspectra.__all__:
        getattr(aspectra, name)
    Path("long.csv").write_text(f"text,note\nThe soup was cold.,{'x' * 200_000}\n")
    (review,) = aspectra.read_reviews("long.csv")
    assert len(review.fields["note"]) == 200_000
    texts = [review, "La soupe était froide et le serveur désagréable."]
    assert next(aspectra.load("restaurant").analyze_many(texts)).opinions
    trained = aspectra.train(sample_reviews(), "model", domain="restaurant")
    aspectra.evaluate(trained, sample_reviews()[:3])


if __name__ == "__main__":
    sockets = []
    sys.addaudithook(lambda event, _: event.startswith("socket.") and sockets.append(event))
    logging.disable(logging.DEBUG)
    before = settings()
    use()
    changed = {name: now for name, now in settings().items() if now != before[name]}
    assert not changed, changed
    assert not sockets, sockets
