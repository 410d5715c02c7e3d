"""Deletes log entries, and their text from the disk."""

from refusals.errors import StoreError
from refusals.store import refusal_log
from refusals.store.database import Database


def delete(database: Database, unwanted: refusal_log.Filter) -> int:
    """Delete every match, and say how many there were."""
    if found := refusal_log.count(database, unwanted):
        where, params = unwanted.where()
        database.query(f"DELETE FROM refusal_log WHERE {where}", *params)
    return found


def erase_deleted(database: Database) -> None:
    """Both engines only mark a row as deleted. This rewrites what is left, while others wait."""
    database.query("VACUUM FULL refusal_log")


def purge(database: Database, unwanted: refusal_log.Filter) -> int:
    deleted = delete(database, unwanted)
    try:
        erase_deleted(database)
    except StoreError as error:
        raise StoreError(
            f"the entries are deleted, but their text is still on disk; purge again ({error})"
        ) from None
    return deleted
