from gaikou.understanding.decision.hedging import hedge
from gaikou.understanding.decision.readings import Reading
from gaikou.understanding.scoring.sequences import Step


def test_a_question_is_about_what_would_change_and_not_about_what_is_only_restated(proposals):
    found = proposals("订房，亲子套房，2人 / 买车票，明天从杭州到苏州 / 2人，后天")
    places = {(it.task.id, it.slot.name): it for it in found.candidates if it.act == "set"}
    steps = [Step(places[task, slot], task, None, []) for task, slot in ((1, "guests"), (2, "date"))]
    readings = [Reading(found.now), Reading(found.now).then(steps)]
    readings[0].probability, readings[1].probability = 0.6, 0.4

    [option] = hedge(readings, is_lost=False).question.options
    assert (option.task, option.slot, option.value) == (2, "date", "2026-03-06")
