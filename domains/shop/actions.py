"""The shop's actions, over sample data. Its business rules are in domain.yaml."""

import datetime as dt
import json
from pathlib import Path
from typing import Any

from gaikou import ActionCall, Refusal

SAMPLE = json.loads(Path(__file__).with_name("sample.json").read_text(encoding="utf-8"))
SITE = "https://shop.example.com"


def list_orders(call: ActionCall) -> list[dict[str, Any]]:
    """The latest first. One that does not suit the intent is not listed, but is still known by its description."""
    return [
        {"value": number, "label": it["item"], "listed": _suits(call.intent, it)}
        | {key: it[key] for key in ("date", "status", "price")}
        for number, it in _orders(call).items()
    ]


def lookup_order(call: ActionCall) -> dict[str, Any]:
    # One answer for both cases, so that nobody can find out which numbers exist.
    if (order := _orders(call).get(call.slots["order_id"])) is None:
        raise Refusal(SAMPLE["refusals"]["not_found"].format(**call.slots))
    return {"order": order}


def lookup_product(call: ActionCall) -> dict[str, Any]:
    goods = SAMPLE["products"][call.slots["product"]]
    return {"goods": goods | {"url": f"{SITE}/items/{goods['id']}", "picture": f"{SITE}/items/{goods['id']}.jpg"}}


def check_color(call: ActionCall) -> None:
    product, color = SAMPLE["products"].get(call.slots.get("product")), call.slots.get("color")
    if product and isinstance(color, str) and color not in product["colors"]:
        colors = SAMPLE["separator"].join(product["colors"])
        raise Refusal(SAMPLE["refusals"]["no_color"].format(colors=colors, **call.slots))


def urge(call: ActionCall) -> dict[str, Any]:
    return {"urged": call.data["order"]["status"] == SAMPLE["unshipped"]}


def account(call: ActionCall) -> dict[str, Any]:
    if (found := SAMPLE["accounts"].get(_customer(call))) is None:
        raise Refusal(SAMPLE["refusals"]["no_account"])
    return dict(found)


def file_ticket(call: ActionCall) -> dict[str, Any]:
    """Stands in for filing, amending or withdrawing a request."""
    return {"ticket": (call.kind != "create" and call.data.get("ticket")) or call.idempotency_key[:8].upper()}


def place_order(call: ActionCall) -> dict[str, Any]:
    number = f"{call.now:%Y%m%d}{int(call.idempotency_key, 16) % 10**8:08}"
    total = sum(it.data["goods"]["price"] * it.slots["quantity"] for it in call.lines)
    pay = {"type": "link", "title": SAMPLE["pay"], "url": f"{SITE}/pay/{number}"}
    return {"new_order": number, "total": total, "$parts": [pay]}


def _customer(call: ActionCall) -> str:
    # The sample customer keeps the shell usable. A real shop refuses whoever is not signed in.
    return str(call.context.get("customer_id", SAMPLE["customer"]))


def _orders(call: ActionCall) -> dict[str, dict[str, Any]]:
    own = ((number, it) for number, it in SAMPLE["orders"].items() if it["customer"] == _customer(call))
    today = call.now.date()
    return {at: it | {event: today - dt.timedelta(days) for event, days in it["days_ago"].items()} for at, it in own}


def _suits(intent: str, order: dict[str, Any]) -> bool:
    if intent in ("urge", "address"):
        return bool(order["status"] == SAMPLE["unshipped"])
    return intent != "exchange" or "signed_on" in order or order["status"] == SAMPLE["unshipped"]
