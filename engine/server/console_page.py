"""The console's page, and what it shows of one conversation. These routes are no part of the API."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict
from importlib.resources import files
from typing import Annotated

from fastapi import APIRouter, Query, Response

from ..api.turn import Json as JsonObject
from ..insights.digests import marks_in
from ..insights.folding import overview_after
from ..policy.handoff import with_person
from ..reports.languages import Language
from ..state.model import State, Task
from ..support.resources import rule_file
from ..wording.words import Words
from .errors import Json, Rejected
from .fields import Id, Time
from .service import Service

_SCRIPTS = (
    "page",
    "dom",
    "server",
    "words",
    "list",
    "chat",
    "transcript",
    "why",
    "misses",
    "teach",
    "lessons",
    "figures",
)
_FILES = {
    "/": ("index.html", "text/html"),
    "/console/page.css": ("page.css", "text/css"),
    **{f"/console/{it}.js": (f"{it}.js", "text/javascript") for it in _SCRIPTS},
}
_WORDS = "/console/words"
OPEN = (*_FILES, _WORDS)  # these tell nothing of the bot

_ENTRIES = 200  # the latest of a transcript
_EXAMPLES = 4
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def console_words(language: Language) -> dict[str, str]:
    return {key: both[language] for key, both in rule_file("pages/console").items()}


def routes(service: Service) -> APIRouter:
    router, runtime = APIRouter(include_in_schema=False), service.runtime
    for path, (name, media_type) in _FILES.items():
        router.get(path)(_sender(name, media_type))

    @router.get(_WORDS)
    async def send_words(lang: Language = Language.ZH) -> Response:
        return Json(console_words(lang), headers=_HEADERS)

    @router.get("/console/bot")
    async def describe_bot() -> Response:
        domain = (await runtime.arun(runtime.latest_edition())).domain
        examples = [it.examples[0] for it in domain.intents.values() if it.examples][:_EXAMPLES]
        own: JsonObject = {"label": domain.label, "examples": examples, "posts_replies": bool(domain.handoff.on_reply)}
        labels = {name: it.label for name, it in domain.intents.items()}
        own["stale_lessons"] = len(domain.stale)
        own |= {"channels": await service.channels.states(), "has_widget": service.channels.web is not None}
        return Json(own | {"intents": labels, "mistakes": list(map(asdict, runtime.editions.problems))})

    @router.get("/console/view")
    async def view(conversation: Id, now: Annotated[Time, Query()] = None) -> Response:
        found = await runtime.arun(runtime.conversations.read(conversation, _ENTRIES))
        if found is None:
            return Json({"entries": [], "tasks": []})
        state, entries = found[0], [{**it, "inline_files": None} for it in found[1]]
        words = Words(runtime.scene_of(state), state)
        tasks = [_task(words, state, it) for it in state.tasks]
        known = {name: it.value for name, it in state.known.items()}
        carried = {name: it.value for name, it in state.carried.items()}
        own: JsonObject = {"entries": entries, "tasks": tasks, "known": known, "carried": carried}
        own["marks"] = marks_in(overview_after(None, entries).flags) if entries else []
        own["has_channel"] = service.channels.carrier(conversation) is not None
        own["with_person"] = with_person(words.scene.domain.handoff, state, runtime.moment(now))
        return Json(runtime.view(conversation, state) | own)

    @router.get("/console/picture")
    async def send_picture(conversation: Id, entry: int, reference: str) -> Response:
        found = await runtime.arun(runtime.conversations.read_after(conversation, entry - 1, _ENTRIES))
        url = next((it.get("inline_files", {}).get(reference, "") for it in (found[1] if found else ())), "")
        if not url.startswith("data:image/"):
            raise Rejected(404, "not_found", "there is no such picture")
        return Json({"url": url})

    return router


def _sender(name: str, media_type: str) -> Callable[[], Awaitable[Response]]:
    content = (files(__package__) / "console" / name).read_bytes()

    async def send() -> Response:
        return Response(content, media_type=media_type, headers=_HEADERS)

    return send


def _task(words: Words, state: State, task: Task) -> JsonObject:
    scene, intent, question = words.scene, words.scene.intent(task), state.question
    values, missing = scene.values(task), scene.missing(task) if task.status == "open" else []
    slots = []
    for slot in (it for it in intent.slots.values() if it.name in values or it in missing):
        shown = {
            "name": slot.name,
            "label": slot.label,
            "asked": bool(question and (question.task, question.slot) == (task.id, slot.name)),
        }
        if filled := task.slots.get(slot.name):
            shown |= {"value": words.value(slot, filled.value), "words": filled.words, "rule": filled.rule}
            shown |= {"fresh": filled.turn == state.turn}
        slots.append(shown)
    head = {"id": task.id, "intent": task.intent, "label": intent.label, "status": task.status}
    return head | {"focus": task.id == state.focus, "slots": slots, "notes": task.notes}
