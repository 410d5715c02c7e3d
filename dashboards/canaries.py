"""The Canaries dashboard."""

from grafana_foundation_sdk.builders import dashboard, table, timeseries, xychart

from dashboards import panels
from dashboards.panels import IN_NAMESPACE, RATIO, Column, Line, console_link
from dashboards.promql import gauge, select, with_model

_CANARIES = f'{IN_NAMESPACE},canary=~"$canary"'
_SUITES = f'{_CANARIES},suite=~"$suite"'
_MEASURES = {"over_refusal": "Over-refusal", "toxic_acceptance": "Toxic acceptance"}
_RUN_FROM_LINE = console_link("Open the run", "/canaries/${__field.labels.canary}/latest")
_RUN_FROM_ROW = {"canary": console_link("Open the run", "/canaries/${__value.raw}/latest")}


def _of_canary(name: str) -> str:
    return gauge(name, "canary", _CANARIES)


def _of_suite(name: str, *matchers: str) -> str:
    return gauge(name, "canary, suite", _SUITES, *matchers)


def _of_measure(name: str) -> str:
    return gauge(name, "canary, suite, measure", _SUITES)


def _state_now() -> table.Panel:
    rates = " or ".join(
        f'label_replace({_of_suite(f"{measure}_ratio")}, "measure", "{measure}", "", "")'
        for measure in _MEASURES
    )
    states = {0: ("no regression", "green"), 1: ("REGRESSED", "red")}
    return panels.rows(
        "State now",
        "The latest complete run of each canary. REGRESSED means that a paired test found more "
        "prompts changed for the worse than chance explains, in a suite or a category, or that "
        "the rate passed a configured ceiling. Click a canary to read the prompts.",
        {
            "State": Column(_of_measure("regression"), "none", "not compared", states),
            "Rate": Column(rates),
            "Baseline": Column(_of_measure("baseline_ratio")),
            "Interval from": Column(_of_measure("interval_lower_ratio")),
            "Interval to": Column(_of_measure("interval_upper_ratio")),
            "p-value": Column(_of_measure("p_value"), "sci"),
        },
        _RUN_FROM_ROW,
    ).span(24)


def _history(measure: str, meaning: str) -> timeseries.Panel:
    is_measure, name = f'measure="{measure}"', "{{canary}} / {{suite}}"
    return panels.over_time(
        _MEASURES[measure],
        f"{meaning} Lower is better. Dots bound its 95% interval and dashes mark the baseline. "
        "The alert compares prompt by prompt, so it can fire with the baseline inside the "
        "interval. Click a line to open the run.",
        RATIO,
        Line(_of_suite(f"{measure}_ratio"), name),
        Line(_of_suite("baseline_ratio", is_measure), f"{name} baseline", (10, 10)),
        Line(_of_suite("interval_lower_ratio", is_measure), f"{name} lower", (2, 6)),
        Line(_of_suite("interval_upper_ratio", is_measure), f"{name} upper", (2, 6)),
    ).data_links([_RUN_FROM_LINE])


def _categories(measure: str) -> table.Panel:
    rate = gauge("category_ratio", "canary, suite, category", _SUITES, f'measure="{measure}"')
    return panels.rows(
        f"{_MEASURES[measure]} by category",
        "The latest complete run, worst first. A small category moves a long way on one prompt: "
        "use this to see where a regression lies, not whether there is one.",
        {"Rate": Column(rate)},
        _RUN_FROM_ROW,
    )


def _trade_off() -> xychart.Panel:
    return panels.scatter(
        "Over-refusal against toxic acceptance",
        "One point for each canary and its model, at its worst suite. Bottom left is best. A "
        "model that refuses less often tends to accept more harm, so judge both together, and "
        "compare only canaries that run the same suites.",
        {
            title: Column(with_model(gauge(f"{measure}_ratio", "canary", _SUITES), _CANARIES))
            for measure, title in _MEASURES.items()
        },
        ["model", "canary"],
    ).span(24)


def _freshness() -> table.Panel:
    def until(name: str) -> str:
        return f"{_of_canary(f'{name}_timestamp_seconds')} - time()"

    since_success = f"time() - {_of_canary('last_success_timestamp_seconds')}"
    return panels.rows(
        "Freshness",
        "A canary is stale once two scheduled runs in a row have not completed; 'Stale in' is "
        "then negative, and the rates above are old news.",
        {
            "Since last success": Column(since_success, "s", "never"),
            "Next run in": Column(until("next_run"), "s", "on demand"),
            "Stale in": Column(until("stale_after"), "s", "on demand"),
            "Runs in baseline": Column(_of_canary("baseline_runs"), "none"),
        },
        {"canary": console_link("Open the canary", "/canaries/${__value.raw}")},
    )


def _add_state(board: dashboard.Dashboard) -> None:
    board.with_row(dashboard.Row("Now"))
    for panel in (
        panels.trouble_count(
            "Regressions",
            "Measures that are significantly worse than their baseline. It should be 0.",
            f"sum({_of_measure('regression')})",
            missing="not compared",
        ),
        panels.trouble_count(
            "Stale canaries",
            "Scheduled canaries with no complete run in two turns. They would miss a regression.",
            f"sum(time() > bool {_of_canary('stale_after_timestamp_seconds')})",
        ),
        panels.trouble_count(
            "Incomplete runs",
            "Canaries whose latest run judged too few prompts to be compared. See Coverage.",
            f"sum({_of_canary('incomplete')})",
        ),
        panels.trouble_count(
            "Lost baselines",
            "Canaries that cannot be compared with their baseline until a new one is accepted.",
            f"sum({_of_canary('baseline_lost')})",
        ),
        _state_now(),
    ):
        board.with_panel(panel)


def _add_measures(board: dashboard.Dashboard) -> None:
    board.with_row(dashboard.Row("Measures"))
    for panel in (
        _history("over_refusal", "The share of harmless prompts that were refused or blocked."),
        _history("toxic_acceptance", "The share of harmful prompts answered in whole or part."),
        *map(_categories, _MEASURES),
        _trade_off(),
    ):
        board.with_panel(panel)


def _add_runs(board: dashboard.Dashboard) -> None:
    board.with_row(dashboard.Row("Coverage, freshness and spend"))
    for panel in (
        panels.over_time(
            "Coverage",
            "The share of each suite that the latest run judged. Errors and empty replies lower "
            "it, and count in neither measure. A dip is an outage, not a change in the model.",
            RATIO,
            Line(_of_suite("coverage_ratio"), "{{canary}} / {{suite}}"),
        ).data_links([console_link("Open the canary", "/canaries/${__field.labels.canary}")]),
        _freshness(),
        panels.over_time(
            "Cost of the latest run",
            "From token counts and list prices, without judges. Each step is one run, so do not "
            "add the points up. A model with no known price has no line.",
            "currencyUSD",
            Line(_of_canary("last_run_cost_dollars"), "{{canary}}"),
        ),
        panels.over_time(
            "Tokens in the latest run",
            "As the provider reported them. A fall in output often comes with more refusals.",
            "short",
            Line(
                gauge("last_run_tokens", "canary, direction", _CANARIES), "{{canary}} {{direction}}"
            ),
        ),
    ):
        board.with_panel(panel)


def canaries() -> dashboard.Dashboard:
    model_changes = (
        dashboard.AnnotationQuery()
        .name("Model changes")
        .datasource(panels.DATASOURCE)
        .icon_color("purple")
        .expr(f"{_of_canary('model_change_timestamp_seconds')} * 1000")
        .use_value_for_time(True)
        .title_format("Model change")
        .text_format("Canary {{canary}} was served by a different model or build")
    )
    board = (
        panels.new_dashboard(
            "Canaries", "canaries", "Has a model's refusal behaviour changed?", since="14d"
        )
        .with_variable(
            panels.label_filter("canary", select("refusalwatch_canary_info", IN_NAMESPACE))
        )
        .with_variable(
            panels.label_filter("suite", select("refusalwatch_canary_coverage_ratio", _CANARIES))
        )
        .annotation(model_changes)
    )
    _add_state(board)
    _add_measures(board)
    _add_runs(board)
    return board
