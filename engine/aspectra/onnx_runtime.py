"""onnxruntime, started without its telemetry, which is on by default and reports over HTTPS.

It reads the switch once, as it starts, so the caller's environment can be put back afterwards.
"""

import os

_SWITCH = "ORT_DISABLE_TELEMETRY"
_was_set = _SWITCH in os.environ
os.environ.setdefault(_SWITCH, "1")
try:
    import onnxruntime

    onnxruntime.get_available_providers()
finally:
    if not _was_set:
        del os.environ[_SWITCH]

__all__ = ["onnxruntime"]
