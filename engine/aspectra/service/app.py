"""The routes."""

from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response, Security
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException

from aspectra.service import shapes
from aspectra.service.gate import Gate
from aspectra.service.refusals import Refusal
from aspectra.service.reloading import LiveWorkers

_FAULTS_SHOWN = 5
_OF_ANY_REQUEST = {401: "The token is missing or wrong.", 403: "The Host header is foreign."}
_OF_A_POST = {
    400: "The body is not JSON.",
    408: "The body came too slowly.",
    413: "The request, or a part of it, is too large.",
    415: "The content type is not application/json.",
    422: "A wrong shape or offset, an unknown rule, or nothing to explain.",
    503: "Overloaded or restarting. Try again after Retry-After seconds.",
}


def create_app(workers: LiveWorkers, token: str | None, log: Callable[[str], None]) -> FastAPI:
    app = FastAPI(
        title="Aspectra",
        version=version("aspectra"),
        docs_url=None,  # both pages load scripts from other hosts
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lambda _: workers.watching(),
        responses=_described(_OF_ANY_REQUEST),
        # The gate checks the token. This only tells OpenAPI of it.
        dependencies=[Security(HTTPBearer(auto_error=False))] if token else [],
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={RequestValidationError: _wrong_shape, HTTPException: _no_such_route},
    )
    refusals = _described(_OF_A_POST)

    @app.post("/analyze", response_model=shapes.Result, responses=refusals)
    async def analyze(review: shapes.ReviewRequest) -> Response:
        """Say what a review praises or faults."""
        return _json(*await workers.answer(_numbered([review])))

    @app.post("/analyze/batch", response_model=shapes.BatchResult, responses=refusals)
    async def analyze_batch(batch: shapes.BatchRequest) -> Response:
        """One result for each review, in order."""
        results = await workers.answer(_numbered(batch.reviews))
        return _json(b'{"results":[%b]}' % b",".join(results))

    @app.post("/explain", response_model=shapes.Explanation, responses=refusals)
    async def explain(question: shapes.ExplainRequest) -> Response:
        """Show how a text gets its opinions, or why a rule does not fire on it."""
        return _json(*await workers.answer([question]))

    @app.get("/health", responses={503: {"model": shapes.Health, "description": "Restarting."}})
    async def health(response: Response) -> shapes.Health:
        """Whether reviews are served, and by the rules as they now stand."""
        report = workers.health()
        response.status_code = 503 if report.status == "restarting" else 200
        return report

    posted = {r.path for r in app.routes if isinstance(r, APIRoute) and r.body_field}
    app.add_middleware(Gate, token=token, json_paths=posted, log=log)
    return app


def _numbered(reviews: list[shapes.ReviewRequest]) -> list[shapes.ReviewRequest]:
    for number, review in enumerate(reviews, 1):
        if review.id in (None, ""):
            review.id = number
    return reviews


def _json(body: bytes) -> Response:
    return Response(body, media_type="application/json")


def _described(meanings: dict[int, str]) -> dict[int | str, dict[str, Any]]:
    return {code: {"model": shapes.Error, "description": text} for code, text in meanings.items()}


async def _wrong_shape(_: Request, error: RequestValidationError) -> Response:
    """FastAPI's own answer would send the whole input back."""
    faults = error.errors()[:_FAULTS_SHOWN]
    named = (f"{'.'.join(map(str, fault['loc']))[:100]}: {fault['msg']}" for fault in faults)
    is_too_large = all(fault["type"].endswith("too_long") for fault in faults)
    raise Refusal(413 if is_too_large else 422, f"{'; '.join(named)}.")


async def _no_such_route(_: Request, error: HTTPException) -> Response:
    return JSONResponse({"error": error.detail}, error.status_code, error.headers)
