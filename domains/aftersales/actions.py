"""The after-sales bot's actions, over sample orders. Its business rules are in domain.yaml."""

import datetime as dt
import json
from pathlib import Path
from typing import Any

from gaikou import ActionCall, Refusal

SAMPLE = json.loads(Path(__file__).with_name("sample.json").read_text(encoding="utf-8"))


def lookup_order(call: ActionCall) -> dict[str, Any]:
    # The sample customer keeps the shell usable. A real shop refuses whoever is not signed in.
    customer = call.context.get("customer_id", SAMPLE["customer"])
    order_id = call.slots["order_id"]
    order = SAMPLE["orders"].get(order_id)
    # One answer for both cases, so that nobody can find out which numbers exist.
    if order is None or order["customer"] != customer:
        raise Refusal(SAMPLE["refusals"]["not_found"].format(order_id=order_id))
    dates = {event: call.now.date() - dt.timedelta(days) for event, days in order["days_ago"].items()}
    return {"order": {"item": order["item"], "price": order["price"], **dates}}


def submit(call: ActionCall) -> dict[str, Any]:
    """Stands in for filing, amending or withdrawing a request."""
    ticket = (call.kind != "create" and call.data.get("ticket")) or call.idempotency_key[:8].upper()
    return {"ticket": ticket, "amended": call.kind == "amend"}
