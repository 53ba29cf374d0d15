"""Work that is under way when an erasure commits leaves nothing of the person behind."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event, text

from bot.bootstrap import build
from bot.cli.main import main
from bot.conversation import erasure, imports, imports_preview
from bot.conversation.turn import Request
from bot.delivery.jobs import digests
from bot.extract.intents import Erase
from bot.pipeline import Pipeline
from bot.settings import Settings
from bot.slack import handler
from domain.store.ledger import Ledger
from tests.support.model_server import route
from tests.support.office import MANAGER, Answer, Office, stay
from tests.support.stored_bytes import left_of
from tests.support.waiting import wait_until

TRIP = "Priya was in Lisbon March 3 to March 14"
ROWS = "name,place,from,to\nPriya Nair,Lisbon,2027-02-01,2027-02-05\n"
SEND_AGAIN = "Please send it again"


@pytest.fixture
def erase(office, priya):
    """Approve her erasure from another thread, as another manager or process would."""
    office.add_stays(stay(priya, "PT", "2027-04-10", label="Lisbon"))
    card = office.send(Erase((priya.id,)), thread="erasure")

    def erase():
        with ThreadPoolExecutor(1) as pool:
            pool.submit(office.press, card, "Approve", thread="erasure").result()

    return erase


@pytest.fixture
def erase_after(erase, monkeypatch):
    """Erase her just as this function first returns."""

    def erase_after(owner, name):
        original = getattr(owner, name)

        def overtaken(*arguments):
            monkeypatch.setattr(owner, name, original)
            result = original(*arguments)
            erase()
            return result

        monkeypatch.setattr(owner, name, overtaken)

    return erase_after


@pytest.fixture
def is_gone(office, priya):
    return lambda: wait_until(
        lambda: not left_of(office.database, "Priya", "Nair", "Lisbon", priya.id), 3
    )


@pytest.mark.parametrize("words", [TRIP, "Where is Priya?", "Who is in Portugal?", ROWS])
def test_a_message_in_flight_leaves_nothing_and_its_sender_is_told(
    dana, erase_after, is_gone, words
):
    erase_after(Pipeline, "prepare")
    shown = dana.dm(words).reply.shown
    assert is_gone()
    assert SEND_AGAIN in shown
    assert "Priya" not in shown


def test_the_next_message_is_answered_as_usual(office, dana, erase_after):
    office.add("Tom Becker", "GB", "GB")
    erase_after(Pipeline, "prepare")
    dana.dm("Tom was in Rome March 3 to March 14")
    assert "Approve" in dana.dm("Tom was in Rome March 3 to March 14").reply.buttons


def test_a_file_that_was_still_downloading_is_not_kept(slack, dana, erase_after, is_gone):
    erase_after(handler, "download")
    assert SEND_AGAIN in dana.upload("trips.csv", ROWS.encode()).reply.shown
    assert is_gone()


def test_a_file_that_was_being_read_is_not_staged(office, erase_after, is_gone):
    erase_after(imports, "examine")
    answer = office.say(ROWS)
    assert is_gone()
    assert SEND_AGAIN in answer.text


def test_an_import_in_the_terminal_stops(erase_after, is_gone, tmp_path):
    (tmp_path / "trips.csv").write_text(ROWS)
    erase_after(imports_preview, "_fitted")
    with pytest.raises(SystemExit, match=SEND_AGAIN):
        main(["import", "trips.csv", "--yes"])
    assert is_gone()


def test_a_message_that_waited_in_the_queue_leaves_nothing(
    office, slack, dana, erase, is_gone, monkeypatch
):
    office.add("Tom Becker", "GB", "GB")
    with monkeypatch.context() as stalled, slack.hurry():
        stalled.setattr("bot.delivery.crew.Crew.claim", lambda *_: [])
        dana.dm(TRIP)
        dana.dm("Tom was in Rome March 3 to March 14")
        erase()
    slack.settle()
    assert is_gone()
    notice, card = slack.posts()
    assert SEND_AGAIN in notice.shown
    assert "Approve" in card.buttons


def test_a_model_call_in_flight_is_not_logged(
    use_model, model_server, database, clock, erase, is_gone
):
    office = Office(
        build(Settings(reader="model"), clock=clock, database=database, model=use_model())
    )
    model_server.script("router", lambda _: erase() or route("log"), route("log"))
    answer = office.say(TRIP)
    assert is_gone()
    assert SEND_AGAIN in answer.text


def test_a_digest_being_written_is_written_again_without_her(
    office, slack, dana, clock, erase_after
):
    dana.dm("daily digest at 9am")
    clock.advance(days=1)
    erase_after(digests, "compose")
    for _ in range(2):
        slack.server.tick.run_once()
        slack.settle()
    (digest,) = [post.shown for post in slack.posts() if "Your digest for" in post.shown]
    assert "Priya" not in digest


def test_an_erasure_waits_for_a_message_that_is_committing(office, erase, is_gone):
    if office.database.is_sqlite:
        pytest.skip("SQLite has one writer at a time.")
    waiting = text(
        "SELECT count(*) FROM pg_stat_activity "
        "WHERE datname = current_database() AND wait_event_type = 'Lock'"
    )
    request = Request(MANAGER, "main", office.services.today(), "Where is Priya?")
    finish = office.application.pipeline.prepare(request)

    def is_waiting():
        with office.database.read() as connection:
            return connection.scalar(waiting)

    with ThreadPoolExecutor(1) as pool, office.database.write() as connection:
        assert "Lisbon" in Answer(finish(connection)).text
        erasing = pool.submit(erase)
        wait_until(lambda: erasing.done() or is_waiting())
    erasing.result()
    assert is_gone()


@pytest.fixture
def leavers(office, monkeypatch):
    """Two people, neither of whose erasures goes on until both have begun their transactions."""
    if office.database.is_sqlite:
        pytest.skip("SQLite has one writer at a time.")
    write_alone = erasure.write_alone
    both = threading.Barrier(2, lambda: monkeypatch.setattr(erasure, "write_alone", write_alone))

    def together(connection):
        both.wait(20)
        write_alone(connection)

    monkeypatch.setattr(erasure, "write_alone", together)
    return office.add("Tom Becker", "GB", "GB"), office.add("Ann Lee", "GB", "GB")


def roster(office):
    with office.database.read() as connection:
        return Ledger(connection).roster()


def test_of_two_erasures_at_once_one_is_made_and_the_other_can_follow(office, leavers):
    cards = {person: office.send(Erase((person.id,)), thread=person.id) for person in leavers}

    def approve(person):
        return office.press(cards[person], "Approve", thread=person.id)

    with ThreadPoolExecutor(2) as pool:
        answers = dict(zip(leavers, pool.map(approve, leavers), strict=True))
    (left,) = roster(office)
    assert "Another erasure is under way" in answers.pop(left).text
    assert [answer.outcome for answer in answers.values()] == ["applied"]

    assert approve(left).outcome == "applied"
    assert not roster(office)


def test_two_managers_who_erase_at_once_do_not_deadlock(office, slack, dana, omar, leavers):
    errors = []
    engine = slack.application.services.database.engine
    event.listen(engine, "handle_error", lambda failed: errors.append(failed.original_exception))
    managers = dict(zip(leavers, (dana, omar), strict=True))
    cards = {person: by.dm(f"Erase {person.name}").reply for person, by in managers.items()}
    with slack.hurry():
        for person, manager in managers.items():
            manager.click("Approve", cards[person])
    slack.settle()
    assert not errors

    (left,) = roster(office)
    assert "Another erasure is under way" in managers[left].messages[-1].shown
    managers[left].click("Approve", cards[left])
    assert not roster(office)


def test_an_approval_delivered_again_while_it_is_applied_does_not_deadlock(
    office, slack, dana, priya, monkeypatch
):
    if office.database.is_sqlite:
        pytest.skip("SQLite has one writer at a time.")
    errors = []
    engine = slack.application.services.database.engine
    event.listen(engine, "handle_error", lambda failed: errors.append(failed.original_exception))
    card = dana.dm("Erase Priya Nair").reply
    write_alone, has_begun, has_come_again = (
        erasure.write_alone,
        threading.Event(),
        threading.Event(),
    )

    def after_the_second_delivery(connection):
        has_begun.set()
        has_come_again.wait(2)
        write_alone(connection)

    monkeypatch.setattr(erasure, "write_alone", after_the_second_delivery)
    with slack.hurry():
        first = dana.click("Approve", card)
        assert has_begun.wait(20)
        second = slack.redeliver(first)
        has_come_again.set()
    slack.settle()
    assert not errors
    assert second.delivery.acked
    assert not roster(office)
