"""Made-up data for one customer."""

import datetime as dt

from gaikou import Refusal

PETS = {
    "团子": {"kind": "橘猫 猫", "last": dt.date(2025, 4, 2), "next": dt.date(2026, 4, 2)},
    "旺财": {"kind": "柯基 狗", "last": dt.date(2025, 9, 15), "next": dt.date(2026, 9, 15)},
}
PRICES = {"猫粮": 128, "狗粮": 156, "猫砂": 35, "驱虫药": 68, "罐头": 12}


def my_pets(call):
    return [{"value": name, "label": f"{it['kind'].split()[0]}{name}", "kind": it["kind"]} for name, it in PETS.items()]


def find_pet(call):
    if call.slots["pet"] not in PETS:
        raise Refusal(f"档案里没有{call.slots['pet']}。")
    return {"animal": PETS[call.slots["pet"]]}


def free_times(call):
    for days in range(1, 6):
        for hour, doctor in ((10, "王医生"), (15, "李医生")):
            day = call.now.date() + dt.timedelta(days)
            label = f"{day.month}月{day.day}日周{'一二三四五六日'[day.weekday()]}{hour}:00 {doctor}"
            yield {"value": f"T{day.day:02}{hour}", "label": label, "date": day, "time": dt.time(hour)}


def my_visits(call):
    days = [call.now.date() + dt.timedelta(it) for it in (3, 8)]
    labels = ("团子的体检", "旺财的洗澡")
    return [{"value": f"V10020{at}", "label": labels[at], "date": day} for at, day in enumerate(days)]


def my_addresses(call):
    return [
        {"value": "示例市幸福里3栋502", "label": "家里：幸福里3栋502"},
        {"value": "示例市科技园B座1801", "label": "公司：科技园B座1801"},
    ]


def price(call):
    return {"price": PRICES[call.slots["item"]]}


def submit(call):
    return {"ticket": call.data.get("ticket") or call.idempotency_key[:6].upper()}
