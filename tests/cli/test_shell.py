import json
from pathlib import Path

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from gaikou.cli import session
from gaikou.cli.terminal import Terminal

NOW = "2026-03-02T10:00:00+08:00"


@pytest.fixture
def shell(gaikou):
    """Pipes the lines in, and calls any function among them at its place. `after` holds what each line printed."""

    def shell(*steps, **context):
        def typed():
            for step in steps:
                if callable(step):
                    step()
                else:
                    yield step.encode() + b"\n"

        result = gaikou("shell", ".", "--now", NOW, "--context", json.dumps(context), stdin=typed())
        result.after = [part.partition("\n")[2] for part in f"\n{result.out}".split("\n> ")[1:]]
        return result

    return shell


def saved(file="cases.jsonl"):
    return [json.loads(line) for line in Path(file).read_text(encoding="utf-8-sig").splitlines()]


def test_each_reply_is_followed_by_what_changed(shell):
    result = shell("\ufeff订座明天\r", "", "4人", "日期改成后天", "好的", customer="c1")
    assert result.out.startswith("> 订座明天\n")
    assert "how many?\n  + book #1  date=2026-03-03" in result.after[0]
    assert "  ~ book #1  guests=4\n  options: " in result.after[1]
    assert "  ~ book #1  date 2026-03-03 → 2026-03-04" in result.after[2]
    assert "booked B7 for c1" in result.after[3]
    assert "  ~ book #1  status open → done\n  events: completed book" in result.after[3]
    assert (result.status, result.err) == (0, "")


def test_the_default_domain_is_travel(gaikou):
    assert "+ weather #1" in gaikou("shell", stdin=["杭州明天天气怎么样".encode()]).out


def test_state_and_why(shell):
    after = shell("/why", "/state", "订座明天", "/state", "9人", "/why").after
    assert after[:2] == ["No message yet.", "No tasks yet."]
    assert after[3].splitlines() == [
        "book #1  open, in focus",
        "  date = 2026-03-03  (turn 1: 明天)",
        "  missing: guests",
        "asking: slot (book #1 guests)",
    ]
    assert "9人[count]" in after[5]
    assert "set #1 guests=9" in after[5]
    assert 'seats (check) -> {"$refusal": "too many"' in after[5]


def test_undo_says_when_an_action_had_run(shell):
    after = shell("订座明天", "4人", "好的", "/undo", "/undo", "/undo", "/undo").after
    assert "status done → open" in after[3]
    assert "is not undone: book" in after[3]
    assert "guests 4 → (none)" in after[4]
    assert "how many?" in after[4]
    assert "not undone" not in after[4]
    assert "- book #1" in after[5]
    assert "Nothing to undo" in after[6]


def test_undo_is_bounded(shell, monkeypatch):
    monkeypatch.setattr(session, "UNDO_DEPTH", 1)
    after = shell("订座明天", "4人", "/undo", "/undo", "/state").after
    assert "Nothing to undo" in after[3]
    assert "date = 2026-03-03" in after[4]


def test_reset_and_quit(shell):
    after = shell("订座明天", "/reset", "/state", "/undo", "/save", "/quit", "订座明天").after
    assert after[2:] == ["No tasks yet.", "  Nothing to undo.", "  Nothing to save yet.", ""]


def test_reload_asks_the_open_question_in_its_new_words(shell, edit):
    after = shell("订座明天", lambda: edit("how many?", "party size?"), "/reload", "4").after
    assert after[1].endswith("party size?")
    assert "guests=4" in after[2]


def test_reload_keeps_a_held_change(shell):
    after = shell("叫车明天，订座明天", "日期改成后天", "/state", "/reload", "叫车那个").after
    assert "asking: which_task" in after[2]
    assert "~ ride #1  date 2026-03-03 → 2026-03-04" in after[4]


def test_reload_drops_what_the_domain_lost_from_undo_too(shell, edit):
    result = shell("叫车明天", "订座后天", lambda: edit("  ride:", "  taxi:"), "/reload", "/undo", "/state")
    assert "- ride #1" in result.after[2]
    assert result.after[4] == "No tasks yet.\n"
    assert result.err == ""


def test_reload_of_a_broken_file_keeps_the_old_domain(shell, edit):
    result = shell("订座明天", lambda: edit("type: number", "type: nubmer"), "/reload", "4人")
    assert "domain.yaml:12: `type` cannot be `nubmer`" in result.err
    assert "guests=4" in result.after[2]


def test_a_handoff_lasts_until_resume(shell):
    after = shell("/resume", "订座明天", "转人工", "/reload", "在吗", "/resume").after
    assert "already has" in after[0]
    assert "events: handoff" in after[2]
    assert "A person has the conversation" in after[4]
    assert "how many?" in after[5]


def test_a_saved_conversation_replays_to_the_same_states(shell, gaikou):
    lines = ["订座明天", "9人", "4人", "5人", "/undo", "/attach https://example.com/a.jpg?v=1"]
    lines += ["叫车后天", "叫车不要了", "转人工", "/resume", "好的", "/save"]
    assert shell(*lines, customer="c1").after[-1] == "  Saved shop-001 to cases.jsonl.\n"
    [case] = saved()
    assert (case["id"], case["now"], case["context"]) == ("shop-001", NOW, {"customer": "c1"})
    slots = {"date": "2026-03-03", "guests": 4, "photo": {"type": "image", "url": "https://example.com/a.jpg?v=1"}}
    assert case["turns"][-1] == {
        "user": "好的",
        "resume": True,
        "results": {"seats": {}, "book": {"code": "B7"}},
        "state": [{"intent": "book", "slots": slots, "status": "done"}],
    }
    replayed = [json.loads(line)["tasks"] for line in gaikou("replay", ".", "cases.jsonl").out.splitlines()]
    live = [[task for task in tasks if task["status"] != "cancelled"] for tasks in replayed]
    assert live == [turn["state"] for turn in case["turns"]]


def test_a_yaml_file_gets_the_short_form_that_eval_and_replay_read(shell, gaikou):
    Path("cases.yaml").write_text("# Mine", encoding="utf-8")
    shell("订座明天", "4人", "确认", "/save cases.yaml", "/reset", "叫车后天", "不要了", "/save", customer="007")
    text = Path("cases.yaml").read_text(encoding="utf-8")
    assert text.startswith("# Mine\n- id: shop-001\n") and "- id: shop-002\n" in text
    assert "    - user: 4人\n      results: {seats: {}}\n      set: {book: {guests: 4}}\n" in text
    assert "booked B7 for 007" in gaikou("replay", ".", "cases.yaml").out
    assert "2 conversations, 5 turns" in gaikou("eval", ".", "--fail-under", "100").out


def test_save_follows_a_files_indentation_and_spares_a_broken_cases_id(shell, gaikou):
    Path("cases.yaml").write_text("  - {id: a, turns: [你好]}\n  - {id: shop-001, oops: 1}\n", encoding="utf-8")
    shell("订座明天", "/save cases.yaml")
    assert [json.loads(it)["id"] for it in gaikou("replay", ".", "cases.yaml").out.splitlines()] == ["a", "shop-002"]


def test_only_a_task_that_needs_a_yes_is_saved_with_its_status(shell, edit):
    edit("    confirm: true\n", "")
    shell("叫车明天", "/save")
    assert saved()[0]["turns"][0]["state"] == [{"intent": "ride", "slots": {"date": "2026-03-03"}}]


def test_save_keeps_what_the_file_holds(shell):
    held = b'\xef\xbb\xbf{"id": "shop-001", "turns": []}\r\n{"id": "shop-003", "turns": []}'
    Path("my cases.jsonl").write_bytes(held)
    shell("订座明天", "/save my cases.jsonl", "/save")
    assert Path("my cases.jsonl").read_bytes().startswith(held)
    assert [case["id"] for case in saved("my cases.jsonl")] == ["shop-001", "shop-003", "shop-002", "shop-004"]


def test_save_leaves_other_files_alone(shell, domain):
    before = domain.read_bytes()
    result = shell("订座明天", "/save domain.yaml", "/save no/cases.jsonl", "4人")
    assert domain.read_bytes() == before
    assert "domain.yaml holds something other than conversations" in result.err
    assert "no/cases.jsonl: cannot be written" in result.err
    assert "guests=4" in result.after[3]


def test_save_says_when_an_edit_changes_the_replay(shell, edit):
    after = shell("订座明天", "4人", lambda: edit("units: [人]", "units: [人], max: 2"), "/reload", "/save").after
    assert "another state at turn 2" in after[3]


def test_commands_as_people_type_them(shell):
    result = shell("／ｓｔａｔｅ", "/HELP", "/stat", "/xyzzy", "/undo 2", "/attach")
    assert result.after[0] == "No tasks yet."
    assert "/save [FILE]" in result.after[1]
    assert result.err.splitlines()[:3] == [
        "There is no command /stat. Did you mean /state?",
        "There is no command /xyzzy. /help lists the commands.",
        "/undo takes nothing after it.",
    ]
    assert "Give the attachment's address" in result.err


def test_a_failed_action_is_one_line(shell):
    assert shell("订座明天8人").err == "The action 'seats' failed: OSError: the line is down\n"


def test_control_characters_are_spelt_out(shell):
    result = shell("\x1b[2J\x9b", "订座明天4人", "好的", "/why", code="\x1b]0;x\x07\u202e")
    assert result.out.startswith(r"> \x1b[2J\x9b")
    assert r"booked \x1b]0;x\x07\u202e" in result.out
    assert result.out.replace("\n", "").isprintable()


def test_input_that_is_not_utf8(gaikou):
    result = gaikou("shell", ".", stdin=["订座".encode("gbk")])
    assert (result.status, result.err) == (1, "line 1 of the input is not UTF-8 text; save it as UTF-8\n")


def test_ctrl_c_ends_quietly(shell):
    def interrupt():
        raise KeyboardInterrupt

    result = shell("/state", interrupt)
    assert (result.status, result.err) == (130, "")


def test_the_editor_handles_wide_characters_and_a_pasted_conversation():
    left, backspace = "\x1b[D", "\x7f"
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text(f"订座明天{left}{backspace}后\r\x1b[200~一\n\n二\x1b[201~\r\x04")
        assert list(Terminal().lines([])) == ["订座后天", "一", "二"]


def test_the_terminal_reads_no_markup(capsys):
    Terminal().show(["[bold]a[/red] :smile: \x1b[2J"], dim=True)
    assert r"[bold]a[/red] :smile: \x1b[2J" in capsys.readouterr().out


def test_a_reply_keeps_its_lines_and_its_rich_parts_are_named(shell, edit):
    edit(
        "    action: book\n",
        "    action: book\n    parts: [{type: link, title: map, url: 'https://example.com/map'}]\n",
    )
    after = shell("订座明天4人", "好的", code="one\ntwo\x1b[2J").after
    assert "parts:" not in after[0]
    assert "booked one\ntwo\\x1b[2J" in after[1]
    assert "  parts: link" in after[1].splitlines()


def test_a_card_is_sent_carried_and_saved(gaikou):
    lines = ["/card ORDER 2026030800003333", "/state", "/card link https://example.com/a", "/save"]
    result = gaikou("shell", "shop", stdin=[it.encode() for it in lines])
    assert (result.err, "carried: order_id=2026030800003333\n" in result.out) == ("", True)
    assert [it["attachments"] for it in saved("cases.jsonl")[0]["turns"]] == [
        [{"type": "order", "text": "2026030800003333"}],
        [{"type": "link", "url": "https://example.com/a"}],
    ]


@pytest.mark.parametrize("line", ["/card", "/card order", "/card 123 456"])
def test_a_card_needs_a_type_and_a_text(shell, line):
    assert "Give the card's type" in shell(line).err


def test_state_shows_a_file_that_no_slot_has_taken(shell):
    assert "kept files: https://example.com/a.jpg" in shell("/attach https://example.com/a.jpg", "/state").after[1]
