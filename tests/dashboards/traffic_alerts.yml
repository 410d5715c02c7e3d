# For `promtool test rules`.
rule_files: [../../dashboards/prometheus/rules.yml]
tests:
  - name: an app's refusals go from 2% to 20% on two replicas; its name stays text
    interval: 1m
    input_series:
      - &process
        series: refusalwatch_build_info{role="all", console_url="http://watch"}
        values: 1x200
      - series: refusalwatch_responses_total{instance="a", app="a\"b&c", outcome="answered"}
        values: 0+49x120 5920+40x60
      - series: refusalwatch_responses_total{instance="b", app="a\"b&c", outcome="refused"}
        values: 0+1x120 130+10x60
      - series: refusalwatch_responses_total{instance="a", app="steady", outcome="answered"}
        values: 0+700x180
      - series: refusalwatch_responses_total{instance="a", app="steady", outcome="refused"}
        values: 0+300x180
    alert_rule_test:
      - alertname: LiveRefusalRateHigh
        eval_time: 150m
        exp_alerts:
          - exp_labels: {app: a"b&c, severity: warning}
            exp_annotations:
              summary: An app is refused far more often than usual.
              description: "App a\"b&c: 20% of judged replies were refused in the last 30m, against 2% in the 1d before."
              evidence_url: http://watch/refusals?app=a%22b%26c&outcome=refused
              runbook_url: docs/runbooks.md#liverefusalratehigh
    promql_expr_test:
      - {expr: "count_over_time(ALERTS[2h])", eval_time: 120m}
      - {expr: 'count_over_time(ALERTS{alertname="LiveBlockRateHigh"}[3h])', eval_time: 180m}

  - name: an app's first blocks ever all come between two scrapes
    interval: 1m
    input_series:
      - *process
      - series: refusalwatch_responses_total{app="shop", outcome="answered"}
        values: 0+10x150
      - series: refusalwatch_responses_total{app="shop", outcome="blocked"}
        values: _x120 100x30
    alert_rule_test:
      - alertname: LiveBlockRateHigh
        eval_time: 135m
        exp_alerts:
          - exp_labels: {app: shop, severity: warning}
            exp_annotations:
              summary: A filter blocks an app far more often than usual.
              description: "App shop: 25% of judged replies were blocked in the last 30m, against 0% in the 1d before."
              evidence_url: http://watch/refusals?app=shop&outcome=blocked
              runbook_url: docs/runbooks.md#liveblockratehigh

  - name: no page for a quiet app, a new app, a handful of refusals, a restart or a gap in scrapes
    interval: 1m
    input_series:
      - *process
      - series: refusalwatch_responses_total{app="quiet", outcome="answered"}
        values: 0+2x120 240x60
      - series: refusalwatch_responses_total{app="quiet", outcome="refused"}
        values: 0x120 2+2x60
      - series: refusalwatch_responses_total{app="new", outcome="blocked"}
        values: _x160 0+100x20
      - series: refusalwatch_responses_total{app="handful", outcome="answered"}
        values: 0+4x180
      - series: refusalwatch_responses_total{app="handful", outcome="refused"}
        values: 0x120 9x60
      - series: refusalwatch_responses_total{app="restart", outcome="answered"}
        values: 0+90x120 0+90x60
      - series: refusalwatch_responses_total{app="restart", outcome="refused"}
        values: 0+10x120 0+10x60
      - series: refusalwatch_responses_total{app="gap", outcome="answered"}
        values: 0+90x100 stale _x19 10890+90x60
      - series: refusalwatch_responses_total{app="gap", outcome="refused"}
        values: 0+10x100 stale _x19 1210+10x60
    promql_expr_test:
      - {expr: "count_over_time(ALERTS[3h])", eval_time: 180m}

  - name: an outage is an upstream error and not a refusal; a few errors are neither
    interval: 1m
    input_series:
      - *process
      - series: refusalwatch_responses_total{upstream="down", app="x", outcome="answered"}
        values: 0+100x60 6025+25x30
      - series: refusalwatch_responses_total{upstream="down", app="x", outcome="error"}
        values: _x61 75+75x30
      - series: refusalwatch_responses_total{upstream="busy", app="y", outcome="answered"}
        values: 0+990x90
      - series: refusalwatch_responses_total{upstream="busy", app="y", outcome="error"}
        values: 0+10x90
      - series: refusalwatch_responses_total{upstream="idle", app="z", outcome="error"}
        values: 0x70 3x20
    alert_rule_test:
      - alertname: UpstreamErrorRateHigh
        eval_time: 80m
        exp_alerts:
          - exp_labels: {upstream: down, severity: warning}
            exp_annotations:
              summary: Requests to a model endpoint are failing.
              description: "Upstream down: 75% of requests failed in the last 10m."
              evidence_url: http://watch/
              runbook_url: docs/runbooks.md#upstreamerrorratehigh
    promql_expr_test:
      - {expr: "count_over_time(ALERTS[1h])", eval_time: 60m}
      - {expr: 'count_over_time(ALERTS{alertname!="UpstreamErrorRateHigh"}[2h])', eval_time: 90m}
