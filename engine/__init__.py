"""A dialog engine for Chinese customer-service bots that keeps up when the customer changes their mind."""

from importlib import import_module
from typing import TYPE_CHECKING

from .api.actions import ActionCall, Line, NotDone, Offer, Refusal
from .api.slot_values import Excluded, NoPreference, Range
from .api.turn import Tracked, Turn
from .errors import DomainError, GaikouError, StoreError
from .llm.settings import LLM, Model
from .passages.splitting import Quote

if TYPE_CHECKING:
    from .audit.auditor import Auditor
    from .audit.results import Audit, Finding
    from .bot import Bot
    from .documents.library import Documents
    from .server.app import create_app

__all__ = [
    "LLM",
    "ActionCall",
    "Audit",
    "Auditor",
    "Bot",
    "Documents",
    "DomainError",
    "Excluded",
    "Finding",
    "GaikouError",
    "Line",
    "Model",
    "NoPreference",
    "NotDone",
    "Offer",
    "Quote",
    "Range",
    "Refusal",
    "StoreError",
    "Tracked",
    "Turn",
    "create_app",
]

# These bring in the whole engine, which `import gaikou` alone should not pay for.
_HEAVY = {
    "Audit": ".audit.results",
    "Auditor": ".audit.auditor",
    "Bot": ".bot",
    "Documents": ".documents.library",
    "Finding": ".audit.results",
    "create_app": ".server.app",
}


def __getattr__(name: str) -> object:
    if name in _HEAVY:
        return getattr(import_module(_HEAVY[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
