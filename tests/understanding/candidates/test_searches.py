def test_a_search_with_new_terms_may_start_over(outcomes):
    assert outcomes("找餐馆，川菜 / 再找一家粤菜的餐馆", "fresh") == [{}]


def test_without_new_terms_it_does_not(proposed):
    assert proposed("找餐馆，川菜 / 餐馆远不远", "fresh") == set()


def test_a_booking_never_starts_over(proposed):
    assert proposed("订房，亲子套房 / 订房，2人", "fresh") == set()
