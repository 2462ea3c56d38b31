"""Misses and lessons. FastAPI runs these on threads, as they block."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from .. import limits
from ..domain.lesson import lesson_from
from ..teaching.misses import Only
from .errors import Json, documented
from .fields import Strict
from .service import Service

_AT_ONCE = 100  # lessons
Words = Annotated[str, Query(max_length=limits.TEXT_LENGTH)]


class Teaching(Strict):
    lessons: list[dict[str, Any]] = Field(
        min_length=1,
        max_length=_AT_ONCE,
        description="Each has its `text`, and one of `intent`, `faq`, `answer`, `ignore`, or `slot` with `value`.",
        examples=[[{"text": "啥时候能寄出来", "faq": "什么时候发货"}]],
    )
    save: Literal["if_harmless", "always", "never"] = Field(
        "if_harmless", description="By default they are saved if the bot follows them and no case changes."
    )


class Undoing(Strict):
    ids: list[str] = Field(min_length=1, max_length=_AT_ONCE)


def routes(service: Service) -> APIRouter:
    router, teacher = APIRouter(tags=["console"]), service.teacher

    @router.get("/v1/misses", response_model=dict[str, Any])
    def list_misses(limit: Annotated[int, Query(ge=1, le=limits.LISTED)] = 50, only: Only | None = None) -> Response:
        """What the bot failed to understand or answer, and has not been taught since: the most frequent first."""
        return Json(teacher.misses(limit, only))

    @router.get("/v1/lessons", response_model=dict[str, Any])
    def list_lessons() -> Response:
        """The latest first."""
        return Json({"lessons": teacher.lessons()})

    @router.post("/v1/lessons", response_model=dict[str, Any], responses=documented(409))
    def teach(body: Teaching) -> Response:
        """Says whether they were `saved`, with personal details masked, and what else they change."""
        plan = teacher.plan(list(map(lesson_from, body.lessons)))
        if is_saved := body.save == "always" or (body.save == "if_harmless" and plan.preview.is_harmless):
            teacher.save(plan)
        lessons = [{"id": it.id, **it.as_json()} for it in plan.lessons]
        return Json({"saved": is_saved, "lessons": lessons, **asdict(plan.preview)})

    @router.post("/v1/lessons/undo", response_model=dict[str, Any], responses=documented(409))
    def undo_lessons(body: Undoing) -> Response:
        """A taught entry takes its further wordings with it."""
        return Json({"undone": [it.as_json() for it in teacher.undo(body.ids)]})

    @router.get("/console/targets", include_in_schema=False)
    def list_targets(text: Words = "", search: Words = "", slot: Words = "") -> Response:
        return Json(teacher.targets(text, search, slot))

    return router
