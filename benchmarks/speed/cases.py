"""Every feature, and how each interface is asked for it."""

from dataclasses import dataclass

from aspectra.formats.writing import WRITER_BY_SUFFIX
from benchmarks.speed.inputs import FORMATS
from benchmarks.speed.measuring import ROOT

INTERFACES = ("cli", "python", "http")
PRESETS = sorted(path.stem for path in (ROOT / "presets").glob("*.yaml"))
DOMAIN = "--domain restaurant"
ANALYZE = f"analyze {{input}} {DOMAIN} --model {{model}} -o {{output}}"


@dataclass(frozen=True)
class Case:
    name: str
    input: str = ""  # a name that `Inputs.file` knows, or the default pipeline's "results"
    cli: str = ""  # a command; {edited} is a domain just edited
    python: str = ""  # a key of CALLS
    http: str = ""  # a route
    model: str = "builtin"  # or "rules", or a preset that is trained first
    output: str = ""  # the name of what it writes; without one, it prints
    is_counted: bool = False  # whether the output has one result for each review
    is_sized: bool = True
    cache: str = "off"  # or "warm", after a first run; or "default", the user's own, also warm
    notes: tuple[str, str, str] = ("", "", "")  # for each size, why it is not run
    cli_notes: tuple[str, str, str] = ("", "", "")


def analysis(name: str, model: str) -> Case:
    return Case(
        name, "reviews.jsonl", ANALYZE, "workers", "/analyze/batch", model, "out.jsonl", True
    )


DEFAULT = analysis("Built-in model", "builtin")
TRAINING = {
    preset: Case(
        f"Train `{preset}`",
        "gold.jsonl",
        f"train {{input}} {DOMAIN} --preset {preset} --held-out 0 -o {{output}}",
        "train" if preset == "fast" else "",
        output="model",
        notes=("one sentence is refused", "", "too little gold data"),
    )
    for preset in PRESETS
}
_BUILD = "lexicon build {input} -o {output}"
_SCORE = "rules score {input} --domain {edited}"
_ONE_TEXT = ("", "takes one text", "takes one text")
_AS_RULES = ("", "", "see Rules only")

# fmt: off
FEATURES = {
    "Analysis": [
        Case("`--help`", cli="--help", is_sized=False),
        Case("Parse", "reviews.jsonl", "parse {input}", "parse", is_counted=True),
        Case("Annotate", "reviews.jsonl", python="annotate", model="rules"),
        analysis("Rules only", "rules"),
        DEFAULT,
        Case("Given aspects", "results", f"{ANALYZE} --given-aspects", "given", "/analyze/batch",
             output="out.jsonl", is_counted=True),
        Case("Explain", "sentences.jsonl", f"rules explain {DOMAIN} -- {{text}}", "explain",
             "/explain", "rules", cli_notes=_ONE_TEXT),
        Case("Evaluate", "gold.jsonl", f"evaluate {{input}} {DOMAIN}", "evaluate"),
    ],
    "Learners": [
        case
        for preset in PRESETS
        for case in (TRAINING[preset], analysis(f"Predict with `{preset}`", preset))
    ],
    "Lexicons and the workbench": [
        Case("Import a word list (phrases)", "table.yaml", _BUILD, output="lexicons"),
        Case("Import RDF (phrases)", "rdf.yaml", _BUILD, "rdf", output="lexicons"),
        Case("Import gold targets", "gold.yaml", _BUILD, output="lexicons",
             notes=("too few for a lexicon", "", "")),
        Case("Import SentiWordNet", "sentiwordnet.yaml", _BUILD, "sentiwordnet",
             output="lexicons", is_sized=False),
        Case("`lexicon suggest`", "reviews.jsonl", f"lexicon suggest {{input}} {DOMAIN}"),
        Case("`rules check`", cli=f"rules check {DOMAIN}", is_sized=False),
        Case("`rules test`", cli=f"rules test {DOMAIN}", is_sized=False),
        Case("`rules score`", "gold.jsonl", _SCORE),
        Case("`rules score` after one edit, warm cache", "gold.jsonl", _SCORE, cache="warm"),
        Case("`rules diff`", "gold.jsonl", "rules diff restaurant {edited} {input}"),
        Case("`rules suggest`", "gold.jsonl", f"rules suggest {{input}} {DOMAIN}"),
    ],
    "Formats (the CLI also analyses, with rules only; Python's writers start from a list)": [
        *(Case(f"Read .{suffix}", f"reviews.{suffix}", ANALYZE, "read", model="rules",
               output="out.jsonl", is_counted=True, cli_notes=_AS_RULES)
          for suffix in FORMATS),
        *(Case(f"Write {suffix}", "results", ANALYZE, "write", model="rules",
               output=f"out{suffix}", is_counted=True, cli_notes=_AS_RULES)
          for suffix in WRITER_BY_SUFFIX if suffix not in (".html", ".xml")),
        Case("Report, without analysis", "results", "report {input} -o {output}", "write",
             output="out.html"),
    ],
}
# fmt: on
