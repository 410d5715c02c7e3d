"""Pieces of PromQL that the alerts and the panels share."""

from refusals.outcomes import JUDGED

PROCESSES = "refusalwatch_build_info"
RESPONSES = "refusalwatch_responses_total"
IS_JUDGED = f'outcome=~"{"|".join(sorted(JUDGED))}"'


def select(metric: str, *matchers: str) -> str:
    inside = ",".join(filter(None, matchers))
    return f"{metric}{{{inside}}}" if inside else metric


def gauge(name: str, by: str, *matchers: str) -> str:
    """A canary gauge. Every replica reads it from the store, so any one of them will do."""
    return f"max by ({by}) ({select(f'refusalwatch_canary_{name}', *matchers)})"


def counted(series: str, by: str, window: str) -> str:
    """How much a counter rose in the window, over all replicas.

    `increase` misses the value that a series is born with, which for a rare event is all of it.
    So a series that was unseen in the hour before the window counts in full.
    """
    newborn = (
        f"max_over_time({series}[{window}])"
        f" unless last_over_time({series}[1h] offset {window})"
        f" unless resets({series}[{window}]) > 0"
    )
    return f"sum by ({by}) ({newborn} or increase({series}[{window}]))"


def share(part: str, whole: str) -> str:
    """`part / whole`: 0 where the part has never been seen, and nothing where the whole is 0."""
    return f"(({part} or 0 * ({whole})) / ({whole} > 0))"


def console(*matchers: str) -> str:
    """One series for each namespace, with the label `console_url`."""
    canaries = select("refusalwatch_canary_info", *matchers)
    processes = select(PROCESSES, *matchers)
    gone = f"last_over_time({processes}[1d])"
    sources = f"{canaries} or on (namespace) {processes} or on (namespace) {gone}"
    return f"topk by (namespace) (1, max by (namespace, console_url) ({sources}))"


def with_model(by_canary: str, *matchers: str) -> str:
    """Adds each canary's `model`. During a rollout replicas may name two, which a join forbids."""
    models = f"topk by (canary) (1, {gauge('info', 'canary, model', *matchers)})"
    return f"{by_canary} * on (canary) group_left (model) {models}"
