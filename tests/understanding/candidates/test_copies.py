BOWL = "点面，两碗牛肉面，中碗，加卤蛋和青菜"

TRIP = "买车票，从贵阳到遵义，下周三下午三点"


def test_the_same_again_copies_a_task(outcomes):
    copy = {"dish": "牛肉面", "size": "中碗", "count": 2, "extras": ["卤蛋", "青菜"]}
    assert copy in outcomes(f"{BOWL} / 再来一单一样的", "same")


def test_a_named_slot_is_copied_from_another_task(proposed):
    assert "copy room.arrive=03-11" in proposed(f"{TRIP} / 再订房，入住日期跟车票一样", "same")


def test_the_way_back_swaps_the_ends_that_the_labels_tell_apart(outcomes):
    assert outcomes(f"{TRIP} / 回程也买了", "return_trip") == [{"origin": "遵义", "destination": "贵阳"}]


def test_two_slots_are_swapped(outcomes):
    assert [(it["origin"], it["destination"]) for it in outcomes(f"{TRIP} / 说反了", "swap")] == [("遵义", "贵阳")]
