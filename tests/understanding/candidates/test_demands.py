import pytest

from gaikou.understanding.candidates.demands import is_demanded

COACH = "买车票，明天从杭州到苏州"


@pytest.mark.parametrize(
    ("messages", "demanded"),
    [
        (f"{COACH} / 改成后天 / 撤销", [("undo", "coach")]),
        (f"{COACH} / 还是订房吧", [("open", "room")]),
        (f"{COACH} / 车票改成寄快递", [("copy_task", "parcel")]),
        (f"{COACH} / 改成寄快递", []),
        (f"{COACH} / 订房还是贵", []),
        (f"{COACH} / 改成后天", []),
    ],
)
def test_only_what_the_rules_spell_out_is_demanded(proposals, messages, demanded):
    found = proposals(messages)
    assert [(it.act, it.task.intent) for it in found.candidates if is_demanded(found.now, it)] == demanded
