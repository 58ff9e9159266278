"""Call the service: start `aspectra serve --domain restaurant`, then run this file [URL]."""

import json
import os
import sys
from urllib.request import Request, urlopen

URL = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
HEADERS = {"Content-Type": "application/json"}
if token := os.environ.get("ASPECTRA_TOKEN"):
    HEADERS["Authorization"] = f"Bearer {token}"


def post(path, payload):
    with urlopen(Request(URL + path, json.dumps(payload).encode(), HEADERS)) as response:
        return json.load(response)


def show(result):
    for opinion in result["opinions"]:
        print(result["id"], opinion["target"], opinion["category"], opinion["polarity"])


show(post("/analyze", {"text": "The pizza was cold."}))

reviews = [
    {"id": "a", "text": "The waiter was rude.", "fields": {"stars": 2}},
    # With aspects, only their polarity is predicted.
    {
        "id": "b",
        "text": "The soup was great. The bread was awful.",
        "aspects": [{"target": "soup"}],
    },
]
for result in post("/analyze/batch", {"reviews": reviews})["results"]:
    show(result)
