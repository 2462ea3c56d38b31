"""The inspector's page, and what it shows. Its routes are the page's own, and no part of the API."""

from collections.abc import Awaitable, Callable
from importlib.resources import files

from fastapi import APIRouter, Response

from ..api.turn import Json as JsonObject
from ..state.model import State, Task
from ..wording.words import Words
from .errors import Json
from .fields import Id
from .service import Service

FILES = {
    "/": ("index.html", "text/html"),
    "/inspector/page.css": ("page.css", "text/css"),
    "/inspector/page.js": ("page.js", "text/javascript"),
    "/inspector/views.js": ("views.js", "text/javascript"),
}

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


def routes(service: Service) -> APIRouter:
    router, runtime = APIRouter(include_in_schema=False), service.runtime
    domain = runtime.engine.domain
    examples = [it.examples[0] for it in domain.intents.values() if it.examples][:_EXAMPLES]
    for path, (name, media_type) in FILES.items():
        router.get(path)(_sender(name, media_type))

    @router.get("/inspector/view")
    async def view(conversation: Id) -> Response:
        found = await runtime.arun(runtime.conversations.read(conversation, _ENTRIES))
        shown = {"label": domain.label, "examples": examples, "entries": [], "tasks": []}
        if found is None:
            return Json(shown)
        state, entries = found[0], [{**it, "inline_files": None} for it in found[1]]
        words = Words(runtime.scene_of(state), state)
        tasks = [_task(words, state, it) for it in state.tasks]
        known = {name: it.value for name, it in state.known.items()}
        carried = {name: it.value for name, it in state.carried.items()}
        own = {"entries": entries, "tasks": tasks, "known": known, "carried": carried}
        return Json(shown | runtime.view(conversation, state) | own)

    return router


def _sender(name: str, media_type: str) -> Callable[[], Awaitable[Response]]:
    content = (files(__package__) / "inspector" / name).read_bytes()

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
