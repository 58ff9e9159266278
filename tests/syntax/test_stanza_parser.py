"""The Stanza parser, against tiny real models that are trained here."""

import hashlib
import json
import pickle
import shutil
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import conllu
import pytest

from aspectra.errors import SetupError
from aspectra.syntax.stanza_parser import StanzaParser
from aspectra.syntax.tree import ROOT, Tree

pytest.importorskip("stanza")

# Words are form/lemma/UPOS/features/head/relation; "token=word+word" is a multi-word token.
TREEBANK = {
    "The soups were cold.": (
        "The/the/DET/_/2/det soups/soup/NOUN/Number=Plur/4/nsubj were/be/AUX/_/4/cop "
        "cold/cold/ADJ/Degree=Pos/0/root ././PUNCT/_/4/punct"
    ),
    "We don't like it.": (
        "We/we/PRON/_/4/nsubj don't=do/do/AUX/_/4/aux+n't/not/PART/_/4/advmod "
        "like/like/VERB/_/0/root it/it/PRON/_/4/obj ././PUNCT/_/4/punct"
    ),
    "I dunno.": (
        "I/I/PRON/_/4/nsubj dunno=do/do/AUX/_/4/aux+not/not/PART/_/4/advmod+know/know/VERB/_/0/root"
        " ././PUNCT/_/4/punct"
    ),
}
MODELS = {
    "tokenize": "tokenizer",
    "mwt": "mwt_expander",
    "pos": "tagger",
    "lemma": "lemmatizer",
    "depparse": "parser",
}
AWKWARD_TEXTS = [
    "The 🍕 soups 👩‍👩‍👧 were cold.",
    "The soups\r\nwere cold.\r\n\r\nWe like it.\r\n",
    "\n  The  soups\twere\u00a0cold.  ",
    "\x97\nThe cafe\u0301\x85soups\x00 were \ufeffcold\x97",
    "We like " + "o" * 1500 + ".",
    "The soups were cold. " * 60,
    "We like <PAD> and <UNK>.",
    "?",
]


def write_training_files(folder: Path) -> None:
    """The treebank as CoNLL-U, and as the text and per-character labels of the tokeniser."""
    lines, labels = [], []
    for text, annotation in TREEBANK.items():
        lines.append(f"# text = {text}")
        ends = ["0"] * len(text)
        number = position = 0
        for token in annotation.split():
            is_fused = "+" in token
            surface, words = token.split("=", 1) if is_fused else (token.split("/")[0], token)
            position = text.index(surface, position) + len(surface)
            ends[position - 1] = "2" if position == len(text) else "3" if is_fused else "1"
            if is_fused:
                lines.append(f"{number + 1}-{number + 1 + words.count('+')}\t{surface}" + "\t_" * 8)
            for word in words.split("+"):
                number += 1
                form, lemma, pos, features, head, relation = word.split("/")
                columns = [str(number), form, lemma, pos, pos, features, head, relation, "_", "_"]
                lines.append("\t".join(columns))
        lines.append("")
        labels.append("".join(ends))
    (folder / "trees.conllu").write_text(("\n".join(lines) + "\n") * 4)
    (folder / "text.txt").write_text("\n\n".join([" ".join(TREEBANK)] * 4))
    (folder / "labels.txt").write_text("\n\n".join(["0".join(labels)] * 4))
    (folder / "mwt.json").write_text("[]")


def training_options(processor: str) -> str:
    trees = "--train_file trees.conllu --eval_file trees.conllu --output_file out.conllu"
    network = (
        "--no_pretrain --no_char --hidden_dim 32 --deep_biaff_hidden_dim 32 --num_layers 1 "
        "--word_cutoff 0 --dropout 0 --word_dropout 0 --lr 0.01 --max_steps 80 --eval_interval 80"
    )
    return {
        "tokenize": (
            "--txt_file text.txt --label_file labels.txt --dev_txt_file text.txt "
            "--dev_label_file labels.txt --dev_conll_gold trees.conllu --mwt_json_file mwt.json "
            "--conll_file out.conllu --hidden_dim 16 --max_seqlen 60 --batch_size 8 --lr0 0.03 "
            "--dropout 0 --unit_dropout 0 --feat_dropout 0 --feat_unit_dropout 0 "
            "--lang en --steps 80 --eval_steps 80"
        ),
        "mwt": f"{trees} --gold_file trees.conllu --dict_only",
        "pos": f"{trees} {network} --composite_deep_biaff_hidden_dim 16",
        "lemma": f"{trees} --dict_only",
        "depparse": f"{trees} {network} --no_checkpoint --optim adam --no_second_optim",
    }[processor]


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A resource folder laid out as `stanza.download` does it."""
    workshop, resources = tmp_path_factory.mktemp("training"), tmp_path_factory.mktemp("stanza")
    write_training_files(workshop)
    english: dict[str, object] = {"packages": {"default": dict.fromkeys(MODELS, "tiny")}}
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(workshop)
        for processor, trainer in MODELS.items():
            model = resources / "en" / processor / "tiny.pt"
            model.parent.mkdir(parents=True)
            options = f"{training_options(processor)} --cpu --shorthand en_tiny --save_name tiny.pt"
            pytest.importorskip(f"stanza.models.{trainer}").main(
                [*options.split(), "--save_dir", str(model.parent)]
            )
            english[processor] = {"tiny": {"md5": hashlib.md5(model.read_bytes()).hexdigest()}}
    (resources / "resources.json").write_text(json.dumps({"en": english}))
    return resources


@pytest.fixture(scope="module")
def parser(folder: Path) -> StanzaParser:
    return StanzaParser(folder)


@pytest.fixture
def offline(monkeypatch: pytest.MonkeyPatch) -> None:
    def refuse(*_: object, **__: object) -> None:
        pytest.fail("tried to use the network")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)


@pytest.fixture
def model_server(folder: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[str]:
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=str(folder))
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def write_index(folder: Path, destination: Path, server: str) -> None:
    index = json.loads((folder / "resources.json").read_text())
    index["url"] = server + "/{lang}/{filename}"
    (destination / "resources.json").write_text(json.dumps(index))


def assert_well_formed(tree: Tree) -> None:
    assert [token.dep for token in tree if token.head == ROOT] == ["root"]
    assert sum(token.dep == "root" for token in tree) == 1
    for index in range(len(tree)):
        visited = set()
        while index != ROOT:
            assert index not in visited
            visited.add(index)
            index = tree[index].head


def test_a_sentence_has_every_annotation(parser: StanzaParser) -> None:
    [[tree]] = parser.parse(["The soups were cold."])
    assert list(tree) == [
        ("The", "the", "DET", "", 1, "det", 0, 3),
        ("soups", "soup", "NOUN", "Number=Plur", 3, "nsubj", 4, 9),
        ("were", "be", "AUX", "", 3, "cop", 10, 14),
        ("cold", "cold", "ADJ", "Degree=Pos", ROOT, "root", 15, 19),
        (".", ".", "PUNCT", "", 3, "punct", 19, 20),
    ]


def test_later_sentences_have_their_own_heads_and_the_texts_offsets(parser: StanzaParser) -> None:
    [[_, second]] = parser.parse(["The soups were cold. We don't like it."])
    assert [(token.word, token.head, token.start, token.end) for token in second[:4]] == [
        ("We", 3, 21, 23),
        ("do", 3, 24, 26),
        ("n't", 3, 26, 29),
        ("like", ROOT, 30, 34),
    ]


def test_words_that_the_text_does_not_spell_share_their_tokens_span(parser: StanzaParser) -> None:
    [[tree]] = parser.parse(["  I dunno."])
    assert [(token.word, token.start, token.end) for token in tree[1:4]] == [
        ("do", 4, 9),
        ("not", 4, 9),
        ("know", 4, 9),
    ]


@pytest.mark.parametrize("text", AWKWARD_TEXTS, ids=range(len(AWKWARD_TEXTS)))
def test_awkward_text_gets_exact_offsets_and_whole_trees(parser: StanzaParser, text: str) -> None:
    [trees] = parser.parse([text])
    tokens = [token for tree in trees for token in tree]
    assert all(text[token.start : token.end] == token.word != "" for token in tokens)
    assert all(token.lemma and token.pos for token in tokens)
    covered = [index for token in tokens for index in range(token.start, token.end)]
    assert covered == sorted(set(covered))
    assert all(text[index] in " \t\r\n\xa0\x85\x97" for index in {*range(len(text))} - {*covered})
    for tree in trees:
        assert_well_formed(tree)


def test_empty_texts_keep_their_places(parser: StanzaParser) -> None:
    assert parser.parse([]) == []
    assert parser.parse(["", " \r\n\x97"]) == [(), ()]
    assert [len(trees) for trees in parser.parse(["", "I dunno.", "\n\n"])] == [0, 1, 0]


def test_a_text_does_not_depend_on_its_batch(parser: StanzaParser) -> None:
    assert parser.parse(AWKWARD_TEXTS) == [parser.parse([text])[0] for text in AWKWARD_TEXTS]


def test_a_parser_can_be_sent_to_another_process(parser: StanzaParser) -> None:
    copy = pickle.loads(pickle.dumps(parser))
    assert copy.parse(list(TREEBANK)) == parser.parse(list(TREEBANK))


def test_stanza_is_imported_late_and_prints_nothing(folder: Path) -> None:
    script = (
        "import pathlib, sys\n"
        "from aspectra.syntax.stanza_parser import StanzaParser\n"
        "assert not {'stanza', 'torch'} & set(sys.modules)\n"
        "StanzaParser(pathlib.Path(sys.argv[1])).parse(['I dunno.'])"
    )
    result = subprocess.run([sys.executable, "-c", script, folder], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


@pytest.mark.usefixtures("offline")
def test_stanzas_own_folder_is_the_default(folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("stanza.resources.common.DEFAULT_MODEL_DIR", str(folder))
    assert len(StanzaParser().parse(["I dunno."])[0]) == 1


@pytest.mark.usefixtures("offline")
@pytest.mark.parametrize("missing", ["resources.json", "en", "en/depparse"])
def test_missing_models_say_what_to_do(folder: Path, tmp_path: Path, missing: str) -> None:
    incomplete = shutil.copytree(folder, tmp_path / "models")
    (incomplete / missing).rename(tmp_path / "elsewhere")
    with pytest.raises(SetupError, match=r"missing from .*models\. Add --download .* --stanza-dir"):
        StanzaParser(incomplete)


def test_a_missing_package_gives_the_install_command(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "stanza", None)
    with pytest.raises(SetupError, match=r'Run: pip install "stanza>=[\d.]+"$'):
        StanzaParser()


@pytest.mark.parametrize("processor", MODELS)
def test_a_model_file_cannot_run_code(folder: Path, tmp_path: Path, processor: str) -> None:
    marker = tmp_path / "ran"

    class TouchesMarker:
        def __reduce__(self) -> tuple[object, ...]:
            return Path.touch, (marker,)

    tampered = shutil.copytree(folder, tmp_path / "models")
    pytest.importorskip("torch").save(TouchesMarker(), tampered / "en" / processor / "tiny.pt")
    with pytest.raises(SetupError, match=r"could not be loaded \(Weights only load failed\)"):
        StanzaParser(tampered)
    assert not marker.exists()


def test_download_fetches_missing_models(
    folder: Path, parser: StanzaParser, model_server: str, tmp_path: Path
) -> None:
    write_index(folder, tmp_path, model_server)
    downloaded = StanzaParser(tmp_path, download=True)
    assert downloaded.parse(list(TREEBANK)) == parser.parse(list(TREEBANK))


def test_a_failed_download_is_explained(folder: Path, model_server: str, tmp_path: Path) -> None:
    write_index(folder, tmp_path, f"{model_server}/nowhere")
    with pytest.raises(SetupError, match="could not be downloaded"):
        StanzaParser(tmp_path, download=True)


def test_the_parse_command_uses_stanza(folder: Path, tmp_path: Path) -> None:
    reviews = tmp_path / "reviews.txt"
    reviews.write_text("I dunno.\n")
    command = [sys.executable, "-m", "aspectra", "parse", str(reviews)]
    options = ["--parser", "stanza", "--stanza-dir", str(folder)]
    result = subprocess.run([*command, *options], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    [sentence] = conllu.parse(result.stdout)
    words = [token["form"] for token in sentence if isinstance(token["id"], int)]
    assert words == ["I", "do", "not", "know", "."]
