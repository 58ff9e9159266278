"""A tour of the Python API. Run: python examples/python_api.py"""

from pathlib import Path

from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

import aspectra

EXAMPLES = Path(__file__).parent
BAKERY = {
    "extends": "restaurant",
    "lexicons": {
        "bakes": {"part_of": "targets", "entries": [{"words": "cruffin", "entity": "FOOD"}]},
        "slang": {"part_of": "expressions", "entries": [{"words": "mid", "polarity": "negative"}]},
    },
}


def main() -> None:
    analyzer = aspectra.load("restaurant")
    text = "The pizza was cold, but our waiter was lovely."
    for opinion in analyzer.analyze(text).opinions:
        print("Found:", opinion.target, opinion.category, opinion.polarity)

    asked = aspectra.with_aspects(text, ["waiter"])
    print("Given:", analyzer.analyze(asked, given_aspects=True).opinions[0].polarity)

    reviews = list(aspectra.read_reviews(EXAMPLES / "cafe.csv"))
    with aspectra.Workers(analyzer) as workers:
        print("Streamed:", sum(len(r.opinions) for r in workers.analyze_many(reviews)), "opinions")

    rules = aspectra.load(BAKERY, model="rules")
    print("Own domain:", rules.analyze("The cruffin was mid."))
    (annotated,) = aspectra.annotate(rules, ["The cruffin was mid."])
    print("Hits:", [(hit.lexicon, hit.span.words) for hit in annotated.sentences[0].hits])

    print("Target F1:", round(aspectra.evaluate(analyzer, EXAMPLES / "gold.csv").target.f1, 2))

    liked = [review.fields["stars"] in ("4", "5") for review in reviews]
    classifier = make_pipeline(aspectra.EngineFeatures("restaurant"), LogisticRegression())
    classifier.fit([review.text for review in reviews], liked)
    print("Liked:", classifier.predict(["The cake was delicious.", "The staff were rude."]))


if __name__ == "__main__":  # Workers start by importing this file
    main()
