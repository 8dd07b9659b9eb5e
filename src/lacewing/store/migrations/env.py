"""Alembic runs this with the connection that ``database.migrate`` hands it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
