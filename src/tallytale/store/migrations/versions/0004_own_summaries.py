"""Which summaries the player wrote."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for column in ("own", "outdated"):
        op.add_column("summaries", sa.Column(column, sa.Boolean, nullable=False, server_default=sa.false()))
