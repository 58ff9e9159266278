import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.speed.clients import ASPECTRA, serving
from tests.support.service import OPENING, call, stalled

SECRET = "zanzibar"
TOKEN = {"Authorization": "Bearer s3cret"}
REVIEWS = [
    {"id": "a", "text": "The crème brûlée 😀 was great. The waiter was rude.", "stars": [2, None]},
    {"text": "The pizza was not tasty, and far too pricey."},
    {"id": 7, "text": ""},
    {"text": "Das Essen war leider kalt und der Kellner war sehr unfreundlich zu uns allen."},
]


@pytest.fixture(scope="module")
def guarded():
    options = ("--domain", "restaurant", "--jobs", "1")
    with serving(*options, environment={"ASPECTRA_TOKEN": "s3cret"}) as server:
        yield server


def command(*arguments, **options):
    return subprocess.run([*ASPECTRA, *arguments], capture_output=True, encoding="utf-8", **options)


def analysed(path, rows, *options):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    output = command("analyze", path, "--domain", "restaurant", "--jobs", "1", *options).stdout
    return [json.loads(line) for line in output.splitlines()]


def test_results_equal_the_commands(guarded, tmp_path):
    expected = analysed(tmp_path / "reviews.jsonl", REVIEWS)
    reviews = [{"id": r.get("id"), "text": r["text"]} for r in REVIEWS]
    reviews[0]["fields"] = {"stars": [2, None]}
    assert expected[0]["opinions"] and expected[3]["skipped"]
    assert call(guarded, "/analyze", reviews[0], TOKEN).body == expected[0]

    aspects = [{"target": "pizza", "start": 4, "end": 9}, {"category": "FOOD#PRICES"}]
    given = {"id": "g", "text": REVIEWS[1]["text"]}
    expected += analysed(tmp_path / "g.jsonl", [given | {"opinions": aspects}], "--given-aspects")
    reviews.append(given | {"aspects": [{"target": "pizza"}, aspects[1]]})
    assert call(guarded, "/analyze/batch", {"reviews": reviews}, TOKEN).body["results"] == expected


def test_the_example_runs(guarded):
    example = Path(__file__).parents[2] / "examples/http_client.py"
    environment = os.environ | {"ASPECTRA_TOKEN": "s3cret", "no_proxy": "*"}
    output = subprocess.check_output([sys.executable, example, guarded.url], env=environment)
    lines = output.decode().splitlines()
    assert lines[:2] == ["1 pizza FOOD#QUALITY negative", "a waiter SERVICE#GENERAL negative"]
    assert [line.split()[1::2] for line in lines[2:]] == [["soup", "positive"]]


def test_a_token_guards_every_route(guarded):
    for header in ("", "Bearer", "Bearer s3cre", "Bearer s3creté", "Basic s3cret"):
        for path, body in ("/health", None), ("/openapi.json", None), ("/analyze", {"text": "a"}):
            assert call(guarded, path, body, {"Authorization": header}).status == 401
    description = call(guarded, "/openapi.json", headers=TOKEN | {"Host": "reviews.example"}).body
    assert description["paths"]["/analyze"]["post"]["security"]


def test_it_refuses_to_start_with_one_line(server):
    environment = os.environ | {"ASPECTRA_TOKEN": " "}
    # The port is taken, so nothing could be bound even if the guard failed.
    port = ("--port", str(server.port))
    exposed = command("serve", "--host", "0.0.0.0", *port, env=environment, timeout=60)
    taken = command("serve", *port, timeout=60)
    hide = "import sys; sys.modules['fastapi'] = None; from aspectra.cli.main import main; main()"
    bare = subprocess.run([sys.executable, "-c", hide, "serve"], capture_output=True, text=True)
    for result, words in (exposed, "ASPECTRA_TOKEN"), (taken, "in use"), (bare, '"fastapi>='):
        assert result.returncode == 1
        assert words in result.stderr and result.stderr.count("\n") == 1


def test_explanations_name_no_folder_of_the_server(server, folder):
    text = "The soup was cold."
    answer = call(server, "/explain", {"text": text, "rule": "denied"})
    printed = command("rules", "explain", text, "--domain", folder, "--rule", "denied", "--json")
    assert answer.body == json.loads(printed.stdout.replace(f"{folder}/", ""))
    assert answer.body["rule"]["place"].startswith("rules/main.yaml:")


def test_bad_requests_are_refused_and_never_logged(server):
    text = b'{"text": "%b"' % SECRET.encode()
    nested = b', "fields": {"a": %b}}'
    for status, path, body, headers in [
        (403, "/health", None, {"Host": "reviews.example"}),
        (403, "/health", None, {"Host": "localhost.reviews.example:8000"}),
        (403, "/health", None, {"Host": "["}),
        (200, "/health", None, {"Host": "[::1]:8000"}),
        (404, "/docs", None, None),
        (404, f"/{SECRET}", None, None),
        (405, f"/analyze?text={SECRET}", None, None),
        (415, "/analyze", text + b"}", {"Content-Type": "text/plain"}),
        (400, "/analyze", b"", None),
        (400, "/analyze", text, None),
        (400, "/analyze", b'{"text": "caf\xe9"}', None),
        (400, "/analyze", b'{"text": "\\ud83d"}', None),
        (400, "/analyze", text + nested % b"NaN", None),
        (400, "/analyze", text + nested % b"1e999", None),
        (400, "/analyze", text + nested % (b"[" * 100_000 + b"]" * 100_000), None),
        (422, "/analyze", text + nested % (b"[" * 500 + b"]" * 500), None),
        (200, "/analyze", text + nested % (b"[" * 30 + b"]" * 30), None),
        (422, "/analyze", {"text": SECRET, "domain": "restaurant"}, None),
        (422, "/analyze", {"text": [SECRET]}, None),
        (422, "/analyze", {"text": SECRET, "aspects": [{"start": 2, "end": 99}]}, None),
        (422, "/explain", {"text": SECRET, "rule": "../domain.yaml"}, None),
        (422, "/explain", {"text": " "}, None),
        (413, "/analyze", {"text": SECRET * 20_000}, None),
        (413, "/analyze", {"text": SECRET * 200_000}, None),
        (413, "/analyze", iter([b" " * 100_000] * 11), None),
        (413, "/analyze/batch", {"reviews": [{"text": ""}] * 1001}, None),
        (413, "/analyze/batch", {"reviews": [{"text": "", "aspects": [{}] * 100}] * 500}, None),
    ]:
        answer = call(server, path, body, headers)
        assert answer.status == status, (path, str(body)[:80], answer.body)
        assert status == 200 or answer.body["error"]
    with stalled(server, OPENING + b"Content-Length: 2000000\r\n\r\n") as unsent:
        assert unsent.recv(12) == b"HTTP/1.1 413"
    assert SECRET not in server.log.read_text()


def test_a_fault_costs_one_review_and_is_logged_without_its_words(diner, monkeypatch):
    from aspectra.analysis.models import RulesModel
    from aspectra.service.shapes import ReviewRequest
    from aspectra.service.tasks import answer_all

    def failing(model, sentences, extract=RulesModel.extract):
        for sentence in sentences:
            if SECRET in sentence.text:
                raise KeyError(sentence.text)
        return extract(model, sentences)

    monkeypatch.setattr(RulesModel, "extract", failing)
    tasks = [ReviewRequest(text=text) for text in (SECRET, "The soup was cold.")]
    refusal, result = answer_all(diner(), tasks)
    assert json.loads(result)["opinions"]
    assert refusal.status == 500 and "KeyError" in refusal.for_log
    assert SECRET not in refusal.for_log + refusal.message


def test_answers_fit_the_openapi_description(server, tmp_path):
    pytest.importorskip("schemathesis")
    (tmp_path / "schemathesis.toml").write_text(
        "[checks]\n"
        "negative_data_rejection.expected-statuses = [400, 413, 415, 422]\n"
        # A schema cannot say that offsets lie within the text, or that a rule exists.
        "positive_data_acceptance.expected-statuses = [200, 422]\n"
    )
    options = "--checks all --max-examples 15 --seed 1"
    fuzz = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    result = subprocess.run(
        [*fuzz, *options.split(), "--suppress-health-check", "all"],
        cwd=tmp_path,
        env=os.environ | {"no_proxy": "*"},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0 and "Tested: 4" in result.stdout, result.stdout + result.stderr
