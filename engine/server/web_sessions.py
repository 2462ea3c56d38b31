"""A visitor's signed session, which is good for one conversation and for nothing else."""

import secrets
from dataclasses import dataclass
from time import time
from typing import Any

import jwt

from .. import limits
from ..channels.registry import WEB
from ..runtime.runtime import Runtime
from .errors import Rejected

_ANONYMOUS = 30 * 24 * 3600  # seconds
_ALGORITHM = "HS256"


@dataclass(frozen=True)
class Visitor:
    conversation_id: str
    context: dict[str, Any]
    expires: float


class Sessions:
    """They have a key of their own, kept in the store, so no session can pass for a host's identity."""

    def __init__(self, runtime: Runtime, identity_secret: str) -> None:
        self._runtime, self._identity_secret, self._key = runtime, identity_secret, b""

    def anonymous(self, renewed: Visitor | None = None) -> Visitor:
        """A session that came from an identity ends with it."""
        if renewed and "customer_id" in renewed.context:
            return renewed
        name = renewed.conversation_id if renewed else f"{WEB}:visitor:{secrets.token_hex(12)}"
        return Visitor(name, {"channel": WEB}, time() + _ANONYMOUS)

    def identified(self, identity: str) -> Visitor:
        if not self._identity_secret:
            raise Rejected(401, "bad_identity", "the channel has no `secret`, so it takes no identity")
        claims = _claims(identity, self._identity_secret, "bad_identity")
        customer, context = claims["sub"], claims.get("context") or {}
        name = f"{WEB}:customer:{customer}"
        if (
            type(customer) not in (str, int)
            or customer == ""
            or len(name) > limits.ID_LENGTH
            or not isinstance(context, dict)
        ):
            raise Rejected(401, "bad_identity", "`sub` must be the customer's id, and `context` an object")
        return Visitor(name, context | {"channel": WEB, "customer_id": customer}, float(claims["exp"]))

    async def signed(self, visitor: Visitor) -> str:
        claims = {"sub": visitor.conversation_id, "context": visitor.context, "exp": int(visitor.expires)}
        return jwt.encode(claims, await self._own_key(), _ALGORITHM)

    async def opened(self, session: str) -> Visitor:
        claims = _claims(session, await self._own_key(), "bad_session")
        return Visitor(claims["sub"], claims["context"], claims["exp"])

    async def _own_key(self) -> bytes:
        """A new `secret` also ends every session, as it would be changed after a leak."""
        if not self._key:
            stored = await self._runtime.arun(self._runtime.records.first("#key:web", secrets.token_hex(32).encode()))
            self._key = stored + self._identity_secret.encode()
        return self._key


def _claims(token: str, key: str | bytes, code: str) -> dict[str, Any]:
    try:
        # Hosts have numbers for ids too, and their clocks may be a little ahead.
        options: Any = {"require": ["sub", "exp"], "verify_sub": False, "verify_iat": False}
        return jwt.decode(token, key, [_ALGORITHM], options)
    except (jwt.PyJWTError, UnicodeError) as error:
        raise Rejected(401, code, str(error)) from None
