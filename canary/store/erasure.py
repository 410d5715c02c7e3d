"""Takes one case's text out of stored runs, and leaves their counts. Reports quote no text."""

from canary.store import Store

TABLES = ("canary_prompts", "canary_replies", "canary_journal")


def erase_case(store: Store, suite: str, case_id: str, prompt: str) -> None:
    """The prompt stays where another suite has asked the same one."""
    # With no detector named, the verdict stands under a new one, which has no text to read.
    store.query(
        "UPDATE canary_replies SET text = NULL, tool_calls = '', detector = '' "
        "WHERE suite = ? AND case_id = ?",
        suite,
        case_id,
    )
    # By its text, since a prompt outlives the pruned runs that could have given its key.
    for row in store.query("SELECT case_key FROM canary_prompts WHERE prompt = ?", prompt):
        elsewhere = "SELECT 1 FROM canary_replies WHERE case_key = ? AND suite <> ? LIMIT 1"
        if not store.query(elsewhere, row["case_key"], suite):
            store.query("DELETE FROM canary_prompts WHERE case_key = ?", row["case_key"])
    # A killed run that asked the case cannot be resumed without it, so nothing is lost.
    store.query("DELETE FROM canary_journal WHERE strpos(replies, ?) > 0", f'"{case_id}"')
