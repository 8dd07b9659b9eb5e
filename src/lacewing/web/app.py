"""The ASGI application."""

from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Security
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from starlette.routing import compile_path

from lacewing import errors
from lacewing.records import Record
from lacewing.store.store import Store
from lacewing.web import knowledge_routes, model_routes, photo_routes, season_routes
from lacewing.web.guards import Guards
from lacewing.web.state import Field

_STATIC = Path(__file__).with_name("static")
_STATUSES = {
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.DiskFullError: 507,
    errors.StoreError: 503,
    errors.ModelError: 503,
    errors.LacewingError: 422,
}
_REFUSALS = {
    400: "The body cannot be parsed.",
    401: "The token is missing or wrong.",
    403: "The Host or Origin header is foreign.",
    404: "There is nothing with that id.",
    409: "The store is in no state to do that.",
    413: "The request is too large.",
    422: "A value, or the photo, is not acceptable.",
    429: "The server is busy. Wait for Retry-After seconds.",
    503: "The database or the model cannot be used.",
    507: "The disk is full.",
}


class Refusal(Record):
    """Why, in words for a person. An ambiguous name has its ``choices``."""

    detail: str
    choices: list[str] = []


def create_app(store: Store, token: str | None = None, host: str = "localhost") -> FastAPI:
    """With a ``token`` the API needs it. Without one it answers only to this machine's names."""
    app = FastAPI(
        title="Lacewing",
        version=version("lacewing"),
        summary="Send crop photos, and read what is in them.",
        docs_url=None,  # Those pages load their scripts from another site.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.field = Field(store, token)
    for module in (photo_routes, season_routes, knowledge_routes, model_routes):
        app.include_router(
            module.router,
            prefix="/api",
            responses={x: {"model": Refusal, "description": why} for x, why in _REFUSALS.items()},
            dependencies=[Security(HTTPBearer(auto_error=False))] if token else [],
        )
    app.add_api_route("/", lambda: FileResponse(_STATIC / "index.html"), include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_STATIC))
    app.add_exception_handler(errors.LacewingError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse)
    app.add_exception_handler(405, _list_methods)
    app.add_middleware(Guards, token=token, host=host)
    return app


async def _list_methods(request: Request, error: Exception) -> JSONResponse:
    """Starlette names only those of the first route with that path."""
    paths = request.app.openapi()["paths"].items()
    own = (methods for path, methods in paths if compile_path(path)[0].match(request.url.path))
    allowed = ", ".join(next(own, ["get"])).upper()
    return JSONResponse({"detail": f"This address takes {allowed}."}, 405, {"Allow": allowed})


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        faults = (
            f"{'.'.join(map(str, x['loc'][1:] or x['loc']))}: {x['msg']}"
            for x in error.errors()[:3]
        )
        status, detail = 422, "; ".join(faults)
    else:
        status = next(x for kind, x in _STATUSES.items() if isinstance(error, kind))
        detail = str(error)
    if isinstance(error, errors.PhotoError):
        detail = f"The photo cannot be used: {detail}."
    refusal = {
        "detail": detail.encode(errors="replace").decode(),
        "choices": getattr(error, "choices", []),
    }
    return JSONResponse(refusal, status)
