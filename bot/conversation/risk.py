"""What is troubling in a person's standing."""

from domain.compliance.counts import Count, State
from domain.compliance.notices import PermitEnding
from domain.compliance.standing import Standing


def troubled(standing: Standing) -> list[Count]:
    return [count for count in standing.counts if count.state is not State.OK]


def ending_permits(standing: Standing) -> list[PermitEnding]:
    return [notice for notice in standing.notices if isinstance(notice, PermitEnding)]


def needs_attention(standing: Standing) -> bool:
    return bool(troubled(standing) or ending_permits(standing))
