"""Opinions in a spaCy pipeline: python examples/spacy_pipeline.py"""

import spacy

nlp = spacy.blank("en")
nlp.add_pipe("aspectra", config={"domain": "restaurant"})

texts = ["The pizza was cold, but our waiter was lovely.", "Tiny portions and loud music."]
for doc in nlp.pipe(texts):
    for span in doc.spans["opinions"]:
        print(span.text, span._.opinion.category, span.label_, sep="\t")
