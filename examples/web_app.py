"""A bot inside your own async web app: uvicorn --app-dir examples web_app:app

curl localhost:8000/chat -H 'Authorization: Bearer demo' --json '{"text": "我要退货", "id": "1", "order": "AB11111111"}'
"""

import logging
import os
from typing import Annotated

from fastapi import Depends, FastAPI, Header, HTTPException
from pydantic import BaseModel

from gaikou import Bot, StoreError, create_app

app = FastAPI()
bot = Bot.load("aftersales", store="sqlite:///gaikou.db", action_timeout=5)

# The API and the console, for your own staff.
if token := os.environ.get("GAIKOU_TOKEN"):
    app.mount("/gaikou", create_app(bot, token=token))


class Message(BaseModel):
    text: str
    id: str  # the same when the widget sends it again
    order: str | None = None  # from whose page the chat was opened


def signed_in(authorization: Annotated[str, Header()]) -> str:
    """Stands for your own sign-in. Who the customer is must never come from the message."""
    if authorization != "Bearer demo":
        raise HTTPException(401)
    return "C001"


@app.post("/chat")
async def chat(message: Message, customer: Annotated[str, Depends(signed_in)]):
    context, turns = {"customer_id": customer}, []
    try:
        if message.order:
            slots = {"order_id": message.order}
            turns.append(await bot.aset_slots(customer, slots, message_id=message.id, context=context))
        turns.append(await bot.ahandle(customer, message.text, message_id=message.id, context=context))
    except ValueError as error:
        raise HTTPException(422, str(error)) from None
    except StoreError:
        raise HTTPException(503) from None
    for event in turns[-1].events:
        if event["type"] == "handoff":
            logging.warning("%r needs a person: %r", customer, event["summary"])
    return {"replies": [it.reply for it in turns if it.reply], "buttons": turns[-1].buttons}
