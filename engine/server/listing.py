"""A bot's conversations as a list, and its figures by day."""

import asyncio
import datetime as dt
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from .. import limits
from ..api.turn import Json as JsonObject
from ..insights.digests import MARKS, Digest, Mark, marks_in
from ..insights.figures import days_until, figures, figures_csv
from ..language.text import normalize
from ..reports.languages import Language
from .console_page import console_words
from .errors import Json
from .service import Service

Days = Annotated[int, Query(ge=1, le=limits.DAYS)]
Until = Annotated[dt.date | None, Query(gt=dt.date(1970, 1, 1), description="The last day. By default, today.")]

_EXPORTED_MISSES = 20


def routes(service: Service) -> APIRouter:
    router, runtime = APIRouter(tags=["console"]), service.runtime

    async def counted(days: int, until: dt.date | None) -> JsonObject:
        last = until or runtime.engine.local(dt.datetime.now(dt.UTC)).date()
        counts = await runtime.arun(runtime.overviews.counts(days_until(last, days)))
        return await asyncio.to_thread(figures, runtime.engine.domain, counts)

    @router.get("/v1/conversations", response_model=dict[str, Any])
    async def list_conversations(
        only: Mark | None = None,
        search: Annotated[
            str, Query(max_length=limits.ID_LENGTH, description="In its id or the customer's words.")
        ] = "",
        limit: Annotated[int, Query(ge=1, le=limits.LISTED)] = 50,
    ) -> Response:
        """The latest first. It is `incomplete` while those of an earlier release are being added."""
        wanted = runtime.overviews.latest(MARKS[only] if only else 0, normalize(search).folded.strip(), limit)
        rows = [_row(*it) for it in await runtime.arun(wanted)]
        return Json({"conversations": rows, "incomplete": runtime.overviews.is_incomplete})

    @router.get("/v1/figures", response_model=dict[str, Any])
    async def get_figures(days: Days = 14, until: Until = None) -> Response:
        """Each with a number for each day."""
        return Json(await counted(days, until) | {"incomplete": runtime.overviews.is_incomplete})

    @router.get("/v1/figures.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
    async def export_figures(days: Days = 14, until: Until = None, lang: Language = Language.ZH) -> Response:
        """The same for a spreadsheet, with the commonest misses."""
        misses = (await asyncio.to_thread(service.teacher.misses, _EXPORTED_MISSES))["misses"]
        content = figures_csv(await counted(days, until), misses, console_words(lang))
        return Response(
            content, media_type="text/csv", headers={"Content-Disposition": 'attachment; filename="figures.csv"'}
        )

    return router


def _row(conversation_id: str, digest: Digest) -> JsonObject:
    marks = marks_in(digest.get("flags", 0))
    said = {"text": digest.get("text", ""), "reply": digest.get("reply", ""), "messages": digest.get("messages", 0)}
    return {"id": conversation_id, "updated": digest.get("time"), "marks": marks, **said}
