"""The commands that scripts rely on."""

import io
import json
import subprocess
import sys

import pytest

from bot.cli.main import main

HEADLINE = "Priya flew to Chicago March 3 to March 14, then DC through the 20th"
LISTS = {"add", "remove", "stays", "people", "counts"}


@pytest.fixture
def daytally(capsys, monkeypatch):
    def run(*arguments, lines=()):
        typed = "".join(f"{line}\n" for line in lines).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        with pytest.raises(SystemExit) as stop:
            main(arguments)
        return stop.value.code or 0, capsys.readouterr().out

    return run


def chat(daytally, *lines):
    typed = [line if isinstance(line, str) else json.dumps(line) for line in lines]
    code, out = daytally("chat", "--json", lines=typed)
    assert code == 0
    return [json.loads(line) for line in out.splitlines()]


def test_a_script_can_log_approve_and_count(office, daytally):
    office.add("Priya Nair", "IN", "IN")
    [card] = chat(daytally, {"text": HEADLINE, "thread": "a", "today": "2027-04-14"})
    assert (card["outcome"], card["intent"], card["reader"]) == ("proposal", "log", "local")
    assert card["add"][1] == {
        "person": "Priya Nair",
        "place": "US-DC",
        "arrive": "2027-03-14",
        "depart": "2027-03-20",
        "transit": False,
    }

    clicks = chat(daytally, *({"click": "approve", "thread": thread} for thread in "baa"))
    assert [reply["outcome"] for reply in clicks] == ["declined", "applied", "declined"]

    _, out = daytally("status", "Priya", "--on", "2027-04-14", "--rule", "us-spt", "--json")
    assert json.loads(out) == [
        {
            "person": "Priya Nair",
            "rule": "us-spt",
            "on": "2027-04-14",
            "used": 18,
            "allowed": 182,
            "state": "ok",
            "can_stay": 164,
            "breach": None,
            "incomplete": True,
            "depends_on": [],
        }
    ]


@pytest.mark.parametrize(
    ("module", "unneeded"),
    [
        ("bot.cli.commands.status", {"slack_sdk", "bot.llm.client", "bot.pipeline"}),
        ("bot.slack.server", {"httpx", "reportlab", "PIL", "python_calamine"}),
        ("bot.llm.client", {"httpx"}),
        ("bot.render.prose", {"httpx"}),
    ],
)
def test_a_start_loads_nothing_that_it_may_never_use(module, unneeded):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert module in loaded
    assert unneeded.isdisjoint(loaded)


def test_from_says_who_i_is(office, daytally):
    office.add("Priya Nair", "IN", "IN")
    line = {"text": "I was in Rome March 1 to 5", "from": "Priya Nair", "today": "2027-04-14"}
    assert chat(daytally, line)[0]["add"][0]["person"] == "Priya Nair"


def test_every_line_gets_one_whole_reply_however_bad_it_is(office, daytally):
    bad = ["not json", "[]", "{}", {"text": "hi", "today": "soon"}, {"click": "maybe"}]
    replies = chat(daytally, *bad, {"text": "x" * 13_000}, {"text": "a\u0000b"}, {"text": ""})
    assert [reply["outcome"] for reply in replies] == ["declined"] * 8
    assert all(reply.keys() >= LISTS and reply["text"] for reply in replies)


def test_a_named_rule_is_reported_even_at_zero(office, daytally):
    office.add("Priya Nair", "IN", "IN")
    [count] = json.loads(daytally("status", "--rule", "schengen", "--json")[1])
    assert (count["used"], count["can_stay"]) == (0, 90)
    assert "0 of 90 days" in daytally("status", "Priya Nair", "--rule", "schengen")[1]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["Nobody Atall"], "Nobody on the roster"),
        (["--on", "March"], "2027-04-14"),
        (["--rule", "atlantis"], "no rule called"),
    ],
)
def test_a_bad_argument_gets_a_sentence(office, daytally, arguments, complaint):
    assert complaint in daytally("status", *arguments)[0]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DAYTALLY_PORT", "eighty"),
        ("DAYTALLY_DATABASE_URL", "mysql://user:secret@db/daytally"),
        ("DAYTALLY_DATABASE_URL", "postgresql://user:secret@127.0.0.1:9/daytally"),
        ("DAYTALLY_DATABASE_URL", "sqlite:////dev/null/daytally.db"),
        ("DAYTALLY_READER", "psychic"),
        ("DAYTALLY_MANAGERS", "@maya"),
        ("DAYTALLY_TIMEZONE", "Mars/Olympus"),
        ("SLACK_API_URL", "slack"),
    ],
)
def test_a_wrong_setting_is_named_and_its_value_kept_quiet(daytally, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    complaint, _ = daytally("status")
    assert name in complaint
    assert "secret" not in complaint


def test_with_no_slack_start_opens_a_sample_that_never_touches_real_data(office, daytally):
    code, out = daytally("start", lines=[HEADLINE, "approve", "how is Priya doing?"])
    assert code == 0
    assert "SLACK_BOT_TOKEN is not set" in out
    assert "Approved by" in out
    assert daytally("status", "--rule", "us-spt", "--json")[1].strip() == "[]"


def test_the_trip_form_is_there_when_words_fail(office, daytally):
    priya = office.add("Priya Nair", "IN", "IN")
    words = "Priya was in Rome March 1 to 5 except when she was not"
    daytally("chat", lines=[words, "1", "Priya", "Rome", "2027-03-01", "2027-03-05", "approve"])
    assert office.stays(priya) == [("IT", "2027-03-01", "2027-03-05")]


def test_a_name_cannot_drive_the_terminal(office, daytally):
    office.add("Eve \x1b[2J[red]Adams", "GB", "GB", ("FR", "2027-01-01", "2027-04-10"))
    _, out = daytally("status", "--on", "2027-04-10")
    assert "\x1b" not in out
    assert "[red]Adams" in out


def test_a_trip_that_only_redates_one_on_file_is_reported_as_a_change(office, daytally):
    office.add("Priya Nair", "IN", "IN", ("GB", "2027-04-06", "2027-04-20"))
    [card] = chat(daytally, {"text": "Priya is in London April 6-25", "today": "2027-04-14"})
    assert card["intent"] == "modify"
    assert [stay["depart"] for stay in card["remove"] + card["add"]] == ["2027-04-20", "2027-04-25"]
