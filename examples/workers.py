"""Several workers on one Redis: python examples/workers.py redis://localhost:6379/0

Each could be on a machine of its own, taking messages from a queue that delivers some of them twice.
Over HTTP, `gaikou serve travel --store redis://localhost --workers 3` does the same.
"""

import sys
import uuid
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from gaikou import Bot


@cache
def bot(store):
    return Bot.load("travel", store=store)


def work(store, customer, message_id, text):
    return bot(store).handle(customer, text, message_id=message_id).rewrite


if __name__ == "__main__":
    store, customer = sys.argv[1], uuid.uuid4().hex
    print(work(store, customer, "m0", "订明天从杭州去上海的高铁，一个人"))
    with ProcessPoolExecutor(3) as workers:
        deliveries = [workers.submit(work, store, customer, it, "再加一个人") for it in ("m1", "m2", "m3") * 3]
    print(*sorted({it.result() for it in deliveries}), sep="\n")  # three answers to nine deliveries
    bot(store).delete(customer)
