# For `promtool test rules`.
rule_files: [../../dashboards/prometheus/rules.yml]
tests:
  - name: drops count even before a pod's first scrape, and are forgotten after a while
    interval: 1m
    input_series:
      - &process
        series: refusalwatch_build_info{role="all", console_url="http://watch"}
        values: 1x60
      - series: refusalwatch_observations_dropped_total{instance="a", reason="queue_full"}
        values: 0x60
      - series: refusalwatch_observations_dropped_total{instance="b", reason="queue_full"}
        values: _x20 7x40
    alert_rule_test:
      - alertname: ObservationsDropped
        eval_time: 26m
        exp_alerts:
          - exp_labels: {reason: queue_full, severity: warning}
            exp_annotations:
              summary: Replies are being forwarded but not fully recorded.
              description: 7 observations were dropped in the last 15m (queue_full). Traffic is unharmed.
              evidence_url: http://watch/
              runbook_url: docs/runbooks.md#observationsdropped
    promql_expr_test:
      - {expr: "count_over_time(ALERTS[19m])", eval_time: 19m}
      - {expr: ALERTS, eval_time: 40m}

  - name: a store that stays down pages once, and a blip not at all
    interval: 1m
    input_series:
      - *process
      - series: refusalwatch_store_up{instance="a"}
        values: 1 0 0 1x7 0x10
      - series: refusalwatch_store_up{instance="b"}
        values: 1 0 0 1x7 0x10
    alert_rule_test:
      - alertname: RefusalwatchStoreDown
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: refusalwatch cannot reach its database.
              description: "Processes that cannot reach the store: 2. They forward traffic, but run no canary and log no refusal."
              evidence_url: http://watch/
              runbook_url: docs/runbooks.md#refusalwatchstoredown
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[10m])', eval_time: 10m}

  - name: one installation loses its schedulers, and another vanishes
    interval: 1m
    input_series:
      - series: refusalwatch_build_info{namespace="a", role="proxy", console_url="http://a"}
        values: 1x60
      - series: refusalwatch_build_info{namespace="a", role="canary", console_url="http://a"}
        values: 1x11 stale
      - series: refusalwatch_build_info{namespace="b", role="all", console_url="http://b"}
        values: 1x11 stale
      - series: refusalwatch_build_info{namespace="proxies-only", role="proxy"}
        values: 1x60
    alert_rule_test:
      - alertname: RefusalwatchSchedulerAbsent
        eval_time: 30m
        exp_alerts:
          - exp_labels: {namespace: a, severity: critical}
            exp_annotations:
              summary: The proxies are up, but no process runs the canaries.
              description: "Time since a canary process was scraped, at least: 15m 0s."
              evidence_url: http://a/
              runbook_url: docs/runbooks.md#refusalwatchschedulerabsent
      - alertname: RefusalwatchAbsent
        eval_time: 30m
        exp_alerts:
          - exp_labels: {namespace: b, severity: critical}
            exp_annotations:
              summary: Prometheus sees no refusalwatch process.
              description: "No other refusalwatch alert can fire. Time since the last scrape, at least: 15m 0s."
              evidence_url: http://b/
              runbook_url: docs/runbooks.md#refusalwatchabsent

  - name: nothing was ever scraped
    interval: 1m
    alert_rule_test:
      - alertname: RefusalwatchAbsent
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Prometheus sees no refusalwatch process.
              description: "No other refusalwatch alert can fire. Time since the last scrape, at least: unknown."
              evidence_url: /
              runbook_url: docs/runbooks.md#refusalwatchabsent

  - name: a restart, and a move from one pod to several
    interval: 1m
    input_series:
      - series: refusalwatch_build_info{instance="a", role="all"}
        values: 1x11 stale
      - series: refusalwatch_build_info{instance="b", role="proxy"}
        values: _x14 1x60
      - series: refusalwatch_build_info{instance="c", role="canary"}
        values: _x16 1x60
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[1h])', eval_time: 60m}
