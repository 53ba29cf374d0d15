"""What must be true once a storm has passed."""

from collections import Counter

from sqlalchemy import func, select

from bot.state.queues import inbox, outbox
from domain.actions.action import Kind, State
from domain.actions.queries import applied, changes_of
from domain.store.ledger import Ledger
from domain.store.tables import actions
from tests.support.slack.serving import set_aside


def check(database, slack, talks, acked):
    assert set_aside(database) == []
    trips = [trip for talk in talks for trip in talk.trips]
    with database.read() as connection:
        # Some were taken but never acknowledged, as the process died in between.
        assert connection.scalar(select(func.count()).select_from(inbox.table)) >= acked
        _each_message_made_one_action(connection, trips)
        _the_ledger_is_what_the_receipts_say(connection, trips)
        _the_audit_trail_replays_to_the_ledger(connection)
        digests = select(func.count()).where(outbox.table.c.key.startswith("digest:"))
        assert connection.scalar(digests) == 1
        for talk in talks:
            _each_reply_was_queued_once(connection, talk)
            _replies_came_in_order(slack, talk)
        posts_queued = _posts_queued(connection)
    return {
        "approved": sum(trip.was_recorded for trip in trips),
        "duplicate posts": len(slack.posts()) - posts_queued,
    }


def _each_message_made_one_action(connection, trips):
    rows = connection.execute(select(actions).where(actions.c.kind == Kind.TRAVEL))
    states = {True: State.APPLIED, False: State.REJECTED}
    expected = Counter((trip.words, states[trip.was_recorded]) for trip in trips)
    assert Counter((row.words, row.state) for row in rows) == expected


def _the_ledger_is_what_the_receipts_say(connection, trips):
    def essence(stay):
        return stay.person_id, stay.place, stay.arrive, stay.depart

    expected = Counter(essence(trip.stay) for trip in trips if trip.was_recorded)
    assert Counter(map(essence, Ledger(connection).search())) == expected


def _the_audit_trail_replays_to_the_ledger(connection):
    replayed = set()
    for action in applied(connection):
        changes = changes_of(connection, action.id)
        added = {stay.id for stay in changes.added}
        assert not replayed & added
        replayed = replayed - {stay.id for stay in changes.removed} | added
    assert replayed == {stay.id for stay in Ledger(connection).search()}


def _each_reply_was_queued_once(connection, talk):
    row = outbox.table.c
    # The rows that have a key are notices, and the key makes them unique.
    replies = (row.conversation == (talk.person.slack_id or talk.channel)) & row.key.is_(None)
    assert connection.scalar(select(func.count()).where(replies)) == len(talk.trips)


def _replies_came_in_order(slack, talk):
    posts = slack.posts(talk.channel)
    positions = []
    for number, trip in enumerate(talk.trips):
        cards = talk.cards(trip, talk.channel)
        nearby = [post.text for post in posts[max(0, number - 2) : number + 12]]
        assert cards, f"No card for {trip}. Nearby: {nearby}"
        positions.append(posts.index(cards[-1]))
    assert positions == sorted(positions)


def _posts_queued(connection):
    """Redraws have conversations of their own, named with a colon."""
    is_post = ~outbox.table.c.conversation.contains(":")
    return connection.scalar(select(func.count()).where(is_post))
