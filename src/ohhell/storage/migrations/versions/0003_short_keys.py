"""When each short Idempotency-Key was first used."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "short_keys",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("first_used", sa.Double, nullable=False, index=True),
    )
