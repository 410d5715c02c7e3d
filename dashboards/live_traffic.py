"""The Live traffic dashboard."""

from grafana_foundation_sdk.builders import dashboard, timeseries
from grafana_foundation_sdk.models.dashboard import VariableOption

from dashboards import panels
from dashboards.panels import IN_NAMESPACE, RATIO, Line, console_link
from dashboards.promql import IS_JUDGED, RESPONSES, counted, gauge, select, share, with_model

_MODELS = f'{IN_NAMESPACE},upstream=~"$upstream",model=~"$model"'
_APPS = f'{_MODELS},app=~"$app"'
_TURNED_AWAY = 'outcome=~"refused|blocked"'
_RATE_NAMES = {"refused": "Refusal rate", "blocked": "Block rate"}


def _replies(by: str, *matchers: str, metric: str = RESPONSES) -> str:
    return counted(select(metric, _APPS, *matchers), by, "$window")


def _events(name: str, by: str) -> str:
    return counted(select(f"refusalwatch_{name}_total", IN_NAMESPACE), by, "$window")


def _per_second(metric: str, by: str, scope: str) -> str:
    return f"sum by ({by}) (rate({select(metric, scope)}[$__rate_interval]))"


def _rate(outcome: str, label: str) -> timeseries.Panel:
    entries = f"/refusals?outcome={outcome}&{label}=${{__field.labels.{label}:percentencode}}"
    return panels.over_time(
        f"{_RATE_NAMES[outcome]} by {label}",
        f"Replies {outcome}, as a share of those judged in the window. Errors are left out. With "
        "little traffic the line jumps about: widen the window. Click it to read the replies.",
        RATIO,
        Line(
            share(_replies(label, f'outcome="{outcome}"'), _replies(label, IS_JUDGED)),
            f"{{{{{label}}}}}",
        ),
    ).data_links([console_link("Read the replies", entries)])


def _latency(title: str, description: str, histogram: str) -> timeseries.Panel:
    buckets = _per_second(f"refusalwatch_{histogram}_seconds_bucket", "upstream, le", _MODELS)
    return panels.over_time(
        title,
        f"{description} Estimated from buckets. The App filter does not apply.",
        "s",
        Line(f"histogram_quantile(0.5, {buckets})", "{{upstream}} median"),
        Line(f"histogram_quantile(0.95, {buckets})", "{{upstream}} p95", (10, 10)),
    )


def _add_refusals(board: dashboard.Dashboard) -> None:
    by_signal = _replies("outcome, signal", _TURNED_AWAY, metric="refusalwatch_signals_total")
    canary_rate = with_model(gauge("over_refusal_ratio", "canary, suite", IN_NAMESPACE), _MODELS)
    board.with_row(dashboard.Row("Refusals and blocks"))
    for panel in (
        *(_rate(outcome, label) for label in ("model", "app") for outcome in _RATE_NAMES),
        panels.over_time(
            "Refusals and blocks by signal",
            "What decided each, as a share of judged replies. 'detector' and 'judge' read the "
            "text; the others are the provider's own word, so a rise there is not a misreading.",
            RATIO,
            Line(
                f"{by_signal} / on () group_left () ({_replies('', IS_JUDGED)} > 0)",
                "{{outcome}}: {{signal}}",
            ),
        ),
        panels.over_time(
            "Live traffic beside the canary",
            "Refused or blocked, by model; dashes are a canary's over-refusal on that model. Its "
            "prompts are harder, so compare movement and not level. If both rise, the model "
            "changed. If only the live line rises, look at the users or the app's prompt.",
            RATIO,
            Line(
                share(_replies("model", _TURNED_AWAY), _replies("model", IS_JUDGED)),
                "{{model}} live",
            ),
            Line(canary_rate, "{{model}} canary {{canary}} / {{suite}}", (10, 10)),
        ),
    ):
        board.with_panel(panel)


def _add_service(board: dashboard.Dashboard) -> None:
    board.with_row(dashboard.Row("Latency and errors"))
    for panel in (
        panels.over_time(
            "Replies by outcome",
            "All replies, each second. 'error' and 'unknown' count in no refusal rate; when they "
            "are a large part, the rates above rest on little.",
            "reqps",
            Line(_per_second(RESPONSES, "outcome", _APPS), "{{outcome}}"),
        ),
        panels.over_time(
            "Error rate by upstream",
            "Requests that failed for a reason other than policy, as a share of all in the "
            "window. It should be near 0.",
            RATIO,
            Line(
                share(_replies("upstream", 'outcome="error"'), _replies("upstream")), "{{upstream}}"
            ),
        ),
        _latency(
            "Request duration",
            "From the request to the reply's last byte, so long answers raise it.",
            "request_duration",
        ),
        _latency(
            "Time to first chunk",
            "How long a user waits before a streamed reply starts.",
            "time_to_first_chunk",
        ),
    ):
        board.with_panel(panel)


def _add_health(board: dashboard.Dashboard) -> None:
    def own(name: str) -> str:
        return select(f"refusalwatch_{name}", IN_NAMESPACE)

    def of_ours(query: str) -> str:
        return f"{query} and on (job, instance) {own('build_info')}"

    cpu = f"rate({select('process_cpu_seconds_total', IN_NAMESPACE)}[$__rate_interval])"
    board.with_row(dashboard.Row("The monitor itself"))
    for panel in (
        panels.over_time(
            "Processes",
            "Processes being scraped, by role and version, and how many cannot reach the store. "
            "Those still forward traffic, but log nothing.",
            "none",
            Line(f"count by (role, version) ({own('build_info')})", "{{role}} {{version}}"),
            Line(f"sum(1 - {own('store_up')})", "without the store", (10, 10)),
        ),
        panels.over_time(
            "Work in hand",
            "Open requests, and replies waiting to be judged, over all replicas. A queue that "
            "keeps growing ends in dropped observations: add proxies.",
            "short",
            Line(f"sum({own('requests_in_flight')})", "open requests"),
            Line(f"sum({own('observation_queue_size')})", "replies waiting"),
        ),
        panels.over_time(
            "Logged and dropped",
            "In the window: entries written to the refusal log, and observations given up so as "
            "not to delay traffic. Any drop is a gap in the rates, the log or the traces.",
            "short",
            Line(_events("refusals_logged", ""), "logged"),
            Line(_events("observations_dropped", "reason"), "dropped: {{reason}}"),
        ),
        panels.over_time(
            "Rejected by the proxy",
            "In the window: requests that never reached a model, such as for a bad client key. "
            "They are not refusals.",
            "short",
            Line(_events("rejected_requests", "reason"), "{{reason}}"),
        ),
        panels.over_time(
            "CPU",
            "The share of one core that each process uses. One near 100% needs another replica.",
            RATIO,
            Line(of_ours(cpu), "{{instance}}"),
        ),
        panels.over_time(
            "Memory",
            "Resident memory of each process. Keep it well under the container's limit.",
            "bytes",
            Line(of_ours(select("process_resident_memory_bytes", IN_NAMESPACE)), "{{instance}}"),
        ),
    ):
        board.with_panel(panel)


def live_traffic() -> dashboard.Dashboard:
    window = (
        dashboard.IntervalVariable("window")
        .label("Window")
        .description("How much traffic each point of a rate or a count covers.")
        .values("5m,30m,2h,1d")
        .current(VariableOption(text="30m", value="30m"))
    )
    changes = counted(select("refusalwatch_changes_total", _APPS), "model, app, kind", "5m")
    change_marks = (
        dashboard.AnnotationQuery()
        .name("Model and prompt changes")
        .datasource(panels.DATASOURCE)
        .icon_color("purple")
        .expr(f"{changes} > 0")
        .step("1m")
        .title_format("Changed: {{kind}}")
        # As tags, because clients choose these names and Grafana reads the text as HTML.
        .tag_keys("model,app")
    )
    board = panels.new_dashboard(
        "Live traffic", "live-traffic", "How often are real requests turned away?", since="6h"
    ).annotation(change_marks)
    for label in ("upstream", "model", "app"):
        board.with_variable(panels.label_filter(label, select(RESPONSES, IN_NAMESPACE)))
    board.with_variable(window)
    _add_refusals(board)
    _add_service(board)
    _add_health(board)
    return board
