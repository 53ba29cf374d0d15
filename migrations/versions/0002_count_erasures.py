"""Count erasures, so that work which began before one can tell."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "roster_version", sa.Column("erasures", sa.Integer(), nullable=False, server_default="0")
    )
