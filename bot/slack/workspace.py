"""Who and what is on Slack, and what each is to Daytally. What Slack won't confirm is refused."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from slack_sdk import WebClient
from sqlalchemy import Connection

from bot.conversation.access import Actor, Role
from bot.conversation.services import Services
from bot.slack.api import Json, look_up
from bot.state.channels import allowed_channels
from bot.state.roles import named_roles
from domain.store.ledger import Ledger
from domain.travel.person import Person

MEMBER_LIFETIME = timedelta(seconds=60)
_PAGE = 200


@dataclass(frozen=True, slots=True)
class Identity:
    """The bot's own."""

    user_id: str | None
    team_id: str | None
    enterprise_id: str | None


@dataclass(frozen=True, slots=True)
class Member:
    id: str
    name: str
    is_known: bool
    """Whether Slack answered for them."""
    is_insider: bool
    """A person with a live account in this organisation. Guests are, but have no role unasked."""
    is_owner: bool
    email: str
    zone: tzinfo | None


class Workspace:
    def __init__(self, services: Services, client: WebClient) -> None:
        self.services = services
        self.client = client
        self._identity: Identity | None = None
        self._members: dict[str, tuple[datetime, Member]] = {}
        self._dms: dict[str, str] = {}

    def identity(self) -> Identity:
        if self._identity is None:
            own = look_up(self.client, "auth.test")
            self._identity = Identity(
                own.get("user_id"), own.get("team_id"), own.get("enterprise_id")
            )
        return self._identity

    def member(self, user_id: str, *, fresh: bool = False) -> Member:
        now = self.services.clock()
        cached = self._members.get(user_id)
        if cached and not fresh and now - cached[0] < MEMBER_LIFETIME and cached[1].is_known:
            return cached[1]
        member = self._member_from(user_id, self._describe("users.info", "user", user_id))
        self._members[user_id] = now, member
        return member

    def sender(self, user_id: str, team_id: str | None, *, fresh: bool = False) -> Member:
        """The member behind an event, whose own word on their team can also mark an outsider."""
        member, own = self.member(user_id, fresh=fresh), self.identity()
        if team_id and team_id != own.team_id and not own.enterprise_id:
            return replace(member, is_known=True, is_insider=False)
        return member

    def actor(self, member: Member, connection: Connection) -> Actor:
        if not member.is_insider:
            return Actor(member.id, member.name, Role.NOBODY)
        named = named_roles(connection, self.services.settings)
        person = self._person(member, Ledger(connection))
        if member.is_owner and "manager" not in named.values():
            role = Role.MANAGER
        elif member.id in named:
            role = Role(named[member.id])
        else:
            role = Role.TRAVELLER if person and not person.archived else Role.NOBODY
        return Actor(member.id, member.name, role, person.id if person else None)

    def identify(self, user_id: str) -> Actor:
        member = self.member(user_id)
        with self.services.database.read() as connection:
            return self.actor(member, connection)

    def account_of(self, person: Person) -> str | None:
        """The account that Daytally would take for this person if it wrote."""
        if person.slack_id or not person.email:
            return person.slack_id or None
        found = look_up(self.client, "users.lookupByEmail", email=person.email)
        user_id: str | None = found.get("user", {}).get("id")
        return user_id if user_id and self.identify(user_id).person_id == person.id else None

    def owners(self) -> list[str]:
        found: list[str] = []
        cursor = None
        while cursor != "":
            page = look_up(self.client, "users.list", limit=_PAGE, cursor=cursor)
            members = (self._member_from(user["id"], user) for user in page.get("members", ()))
            found += [member.id for member in members if member.is_insider and member.is_owner]
            cursor = page.get("response_metadata", {}).get("next_cursor") or ""
        return found

    def dm_with(self, user_id: str) -> str:
        """Slack also takes a user's id for their DM, though only when posting."""
        if user_id not in self._dms:
            opened = look_up(self.client, "conversations.open", users=user_id)
            self._dms[user_id] = opened.get("channel", {}).get("id") or user_id
        return self._dms[user_id]

    def is_internal(self, channel: str) -> bool:
        """Never cached: a channel can be shared with another organisation at any moment."""
        record = self.channel(channel)
        return bool(record) and not (
            record.get("is_ext_shared") or record.get("is_pending_ext_shared")
        )

    def may_post_in(self, channel: str) -> bool:
        with self.services.database.read() as connection:
            is_allowed = channel in allowed_channels(connection, self.services.settings)
        return is_allowed and self.is_internal(channel)

    def channel_name(self, channel: str) -> str:
        return str(self.channel(channel).get("name") or channel)

    def channel(self, channel: str) -> Json:
        return self._describe("conversations.info", "channel", channel)

    def _describe(self, method: str, kind: str, id_: str) -> Json:
        """Empty only if Slack refuses to say. Every field of an answer is optional."""
        answer = look_up(self.client, method, **{kind: id_})
        return {"id": id_, **answer.get(kind, {})} if answer else {}

    def _member_from(self, user_id: str, record: Json) -> Member:
        profile = record.get("profile") or {}
        names = (record.get("real_name"), profile.get("real_name"), profile.get("display_name"))
        is_barred = any(record.get(flag) for flag in ("deleted", "is_bot", "is_stranger"))
        return Member(
            id=user_id,
            name=next(filter(None, names), None) or record.get("name") or user_id,
            is_known=bool(record),
            is_insider=bool(record) and not is_barred and self._is_ours(record),
            is_owner=bool(record.get("is_owner") or record.get("is_primary_owner")),
            email=profile.get("email") or "",
            zone=_zone(record.get("tz")),
        )

    def _is_ours(self, record: Json) -> bool:
        own = self.identity()
        enterprise = (record.get("enterprise_user") or {}).get("enterprise_id")
        is_colleague = enterprise is not None and enterprise == own.enterprise_id
        return is_colleague or record.get("team_id", own.team_id) == own.team_id

    def _person(self, member: Member, ledger: Ledger) -> Person | None:
        """By Slack account or, for a roster that came from a file, by email address."""
        if person := ledger.person_on_slack(member.id):
            return person
        email = member.email.casefold()
        found = self.services.roster(ledger).find(email) if email else []
        theirs = [p for p in found if p.email.casefold() == email and not p.slack_id]
        return theirs[0] if len(theirs) == 1 else None


def _zone(name: str | None) -> tzinfo | None:
    try:
        return ZoneInfo(name) if name else None
    except KeyError, ValueError:
        return None
