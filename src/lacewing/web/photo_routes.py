"""Photos: sending, finding, showing and reviewing them."""

import io
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Query, Response, UploadFile
from PIL import Image

from lacewing.errors import NotFoundError
from lacewing.scouting.heat import overlay
from lacewing.store import browsing, recording, reviewing
from lacewing.store.database import row_of
from lacewing.store.files import as_jpeg
from lacewing.store.schema import findings
from lacewing.store.shapes import (
    Correction,
    Doubt,
    Drawing,
    Origin,
    PhotoCard,
    Search,
    StoredPhoto,
    Told,
)
from lacewing.web.state import Id, TheStore

router = APIRouter(tags=["photos"])
_SIDES = {"small": 400, "medium": 1600, "large": 4096}
_JPEG: dict[str, Any] = {
    "response_class": Response,
    "responses": {200: {"content": {"image/jpeg": {}}}},
}


class Upload(Origin, Told):
    """A photo of up to 40 MB, with where it is from and what is known of it."""

    photo: UploadFile


@router.post(
    "/photos",
    status_code=201,
    responses={200: {"model": StoredPhoto, "description": "It was here already."}},
)
def send_photo(
    upload: Annotated[Upload, Form(media_type="multipart/form-data")],
    store: TheStore,
    response: Response,
) -> StoredPhoto:
    """Scout a photo and keep it. The same bytes count once, so it is safe to try again.

    A crop, day or effort that cannot be used is named in `left_out`, and the photo is still kept.
    """
    stored = store.add(upload.photo.file, upload.photo.filename or "", upload, upload)
    response.status_code = 200 if stored.duplicate else 201
    return stored


@router.get("/photos")
def find_photos(search: Annotated[Search, Query()], store: TheStore) -> list[PhotoCard]:
    """A page of photos, the latest first. Each word of `q` may be in a name, site or note."""
    with store.database.reading() as connection:
        return browsing.page(connection, search)


@router.get("/photos/{photo_id}")
def show_photo(photo_id: Id, store: TheStore) -> StoredPhoto:
    """A photo's findings, relations and next steps."""
    return store.photo(photo_id)


@router.delete("/photos/{photo_id}", status_code=204)
def delete_photo(photo_id: Id, store: TheStore) -> None:
    """Delete a photo for good, with its findings and corrections."""
    store.remove(photo_id)


@router.get("/photos/{photo_id}/picture", **_JPEG)
def picture(
    photo_id: Id, store: TheStore, size: Literal["small", "medium", "large"] = "medium"
) -> Response:
    """The upright photo at up to 400, 1600 or 4096 pixels."""
    file = store.file_of(photo_id)
    with store.cores:
        return _jpeg(store.files.preview(*file, _SIDES[size]))


@router.put("/photos/{photo_id}/notes")
def tell(photo_id: Id, told: Told, store: TheStore) -> StoredPhoto:
    """Set the crop and the notes, and scout the photo again. Reviewed findings stay."""
    store.tell(photo_id, told)
    return store.photo(photo_id)


@router.put("/photos/{photo_id}/origin")
def move_photo(photo_id: Id, origin: Origin, store: TheStore) -> StoredPhoto:
    """File a photo under another site or day."""
    with store.database.writing() as connection:
        recording.move_photo(connection, photo_id, origin)
    return store.photo(photo_id)


@router.post("/photos/{photo_id}/findings", status_code=201)
def draw_finding(photo_id: Id, drawing: Drawing, store: TheStore) -> StoredPhoto:
    """Add a finding that the model missed."""
    model = store.models.current()
    with store.database.writing() as connection:
        reviewing.draw(connection, photo_id, drawing, model)
    return store.photo(photo_id)


@router.post("/photos/{photo_id}/confirmation")
def confirm_photo(photo_id: Id, store: TheStore) -> StoredPhoto:
    """Confirm every open finding that has a name."""
    model = store.models.current()
    with store.database.writing() as connection:
        reviewing.confirm_all(connection, photo_id, model)
    return store.photo(photo_id)


@router.get("/findings")
def open_findings(
    store: TheStore,
    skip: Annotated[int, Query(ge=0, le=10_000)] = 0,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> list[Doubt]:
    """The findings that await review, the least certain first."""
    with store.database.reading() as connection:
        return browsing.doubts(connection, skip, limit, store.models.name)


@router.put("/findings/{finding_id}")
def correct_finding(finding_id: Id, correction: Correction, store: TheStore) -> StoredPhoto:
    """Confirm, rename, delete or reopen a finding. The model's answer is kept."""
    model = store.models.current()
    with store.database.writing() as connection:
        photo_id = reviewing.correct(connection, finding_id, correction, model)
    return store.photo(photo_id)


@router.get("/findings/{finding_id}/heat", **_JPEG)
def heat_map(finding_id: Id, store: TheStore) -> Response:
    """The photo, painted with what spoke for the model's answer."""
    with store.database.reading() as connection:
        row = row_of(connection, findings, finding_id)
        (found,) = browsing.stored_findings(connection, [row], store.models.name)
    if not found.answer:
        raise NotFoundError("A finding that was drawn has no heat map.")
    file, scout = store.file_of(row.photo_id), store.models.get(row.model_id).scout
    with store.cores:
        preview = store.files.preview(*file, _SIDES["medium"])
        painted = Image.open(io.BytesIO(preview)).convert("RGB")
        for heat, window in scout.heat_maps(store.files.photo(*file), [found.answer]):
            overlay(painted, heat, window)
        return _jpeg(as_jpeg(painted))


def _jpeg(content: bytes) -> Response:
    return Response(
        content, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=600"}
    )
