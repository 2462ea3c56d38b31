def test_each_value_that_the_assistant_named_may_be_taken_up(proposed):
    found = proposed("找餐馆，川菜 / >推荐蜀香阁和海碗居。 / 第二个", "offered")
    assert found == {"take_offer #1.place=蜀香阁", "take_offer #1.place=海碗居"}


def test_the_evidence_says_which_is_at_that_place(proposals):
    found = proposals("找餐馆，川菜 / >推荐蜀香阁和海碗居。 / 第二个").candidates
    assert [it.value for it in found if "position:True" in it.evidence] == ["海碗居"]


def test_nothing_is_taken_up_that_was_not_named(proposed):
    assert proposed("找餐馆，川菜 / >没有找到。 / 就它吧", "offered") == set()
