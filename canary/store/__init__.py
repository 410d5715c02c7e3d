"""The canaries' tables. Every function blocks, and takes a Database or an open Session."""

from refusals.store.database import Database
from refusals.store.engine import Session

Store = Database | Session
