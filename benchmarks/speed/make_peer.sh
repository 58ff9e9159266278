#!/bin/sh
# An environment for the peer, SetFit ABSA: sh benchmarks/speed/make_peer.sh DIR
set -eu
python3 -m venv "$1"
"$1/bin/pip" install torch==2.13.0  # first, or pip may choose a build with gigabytes of CUDA
"$1/bin/pip" install "setfit[absa]==1.2.0"
micromamba create -y -p "$1/spacy-model" -c conda-forge --no-deps spacy-model-en_core_web_sm
# Without a Python beside it, conda unpacks the package at the top of its folder.
echo "$(cd "$1/spacy-model" && pwd)" > "$(echo "$1"/lib/python*/site-packages)/spacy-model.pth"
