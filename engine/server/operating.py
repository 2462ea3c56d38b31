"""Health, metrics and reloading."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from ..effects.action_threads import action_threads
from ..errors import StoreError
from .errors import Rejected
from .service import Service


def routes(service: Service) -> APIRouter:
    router, runtime = APIRouter(tags=["operations"]), service.runtime

    @router.get("/health", openapi_extra={"security": []})
    async def check_health() -> dict[str, str]:
        """503 while a turn would fail: the store is down or full, or no thread is left for an action."""
        await runtime.arun(runtime.conversations.ping())
        if action_threads().used_up:
            raise Rejected(503, "actions_overloaded", "every thread for actions is taken by one that has not returned")
        return {"status": "ok"}

    @router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    async def get_metrics() -> Response:
        """For Prometheus."""
        states = []
        with suppress(StoreError):  # the counters matter most while it is down
            states = await service.channels.states()
        return Response(service.metrics.text(states), media_type=CONTENT_TYPE_LATEST)

    @router.post("/v1/reload")
    async def reload_domain() -> dict[str, str]:
        """Read the domain's files again, in every worker. A 422 lists the `mistakes`, and the old domain goes on."""
        await asyncio.to_thread(runtime.editions.reload)
        return {"status": "ok"}

    return router
