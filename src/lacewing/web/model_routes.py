"""The models, learning, and signing in."""

from fastapi import APIRouter, HTTPException, Response

from lacewing.records import Record
from lacewing.scouting.scope import classes_by_role
from lacewing.store import browsing
from lacewing.store.shapes import Line, StoredModel
from lacewing.web.guards import COOKIE, is_token
from lacewing.web.state import Id, Learning, TheField

router = APIRouter(tags=["models"])
_YEAR = 365 * 24 * 3600


class Overview(Record):
    """What the model in use can and cannot recognise, and the ``names`` and ``crops`` to offer."""

    models: list[StoredModel]
    learning: Learning
    classes: dict[str, list[str]]
    not_assessed: list[str]
    names: list[str]
    crops: list[str]


class Key(Record):
    """The token that the server showed."""

    token: Line


@router.get("/models")
def overview(field: TheField) -> Overview:
    """The models, the newest first."""
    scout = field.store.models.current().scout
    with field.store.database.reading() as connection:
        in_use = [label for label, _ in browsing.labels_in_use(connection)]
    taxonomy = scout.model.taxonomy
    return Overview(
        models=field.store.models.listed(),
        learning=field.learning,
        classes=classes_by_role(scout.model),
        not_assessed=[*scout.gaps(), *scout.model.manifest.limits],
        names=sorted({*scout.model.classes, *in_use}, key=str.casefold),
        crops=sorted(name for name in taxonomy.names if taxonomy[name].rank == "crop"),
    )


@router.post("/models/learning", status_code=202)
def start_learning(field: TheField) -> Learning:
    """Learn from the confirmed findings, in the background. `GET /api/models` tells how it went."""
    return field.start_learning()


@router.post("/models/rollback")
def roll_back(field: TheField) -> Overview:
    """Go back to the model that was in use before."""
    field.store.models.roll_back()
    return overview(field)


@router.post("/models/{model_id}/use")
def use_model(model_id: Id, field: TheField) -> Overview:
    """Have new photos scouted by a model. Earlier findings stay as they are."""
    field.store.models.use(model_id)
    return overview(field)


@router.post("/session", status_code=204)
def sign_in(key: Key, field: TheField, response: Response) -> None:
    """Trade the token for a cookie, which a browser also sends for pictures."""
    if not field.token:
        return
    if not is_token(key.token.strip(), field.token):
        raise HTTPException(401, "That is not the token.", {"WWW-Authenticate": "Bearer"})
    response.set_cookie(COOKIE, field.token, max_age=_YEAR, httponly=True, samesite="strict")
