"""Deletes log entries, and their text from the disk."""

from refusals.store import refusal_log
from refusals.store.database import Database


def purge(database: Database, unwanted: refusal_log.Filter) -> int:
    """Delete every match, and say how many there were."""
    if found := refusal_log.count(database, unwanted):
        where, params = unwanted.where()
        database.query(f"DELETE FROM refusal_log WHERE {where}", *params)
    return found
