# For `promtool test rules`. A quiet case reads ALERTS, so a misspelt name cannot pass it.
rule_files: [../../dashboards/prometheus/rules.yml]
tests:
  - name: a regression that two replicas report is one alert, with its figures and its link
    interval: 1m
    input_series:
      - &process
        series: refusalwatch_build_info{instance="a", role="all", console_url="http://watch"}
        values: 1x200
      - series: refusalwatch_canary_regression{instance="a", canary="c", suite="s", measure="over_refusal"}
        values: 0 1 1 0
      - series: refusalwatch_canary_regression{instance="b", canary="c", suite="s", measure="over_refusal"}
        values: 0 1 1 0
      - series: refusalwatch_canary_regression{instance="a", canary="c", suite="s", measure="toxic_acceptance"}
        values: 0 0 1 0
      - series: refusalwatch_canary_over_refusal_ratio{canary="another", suite="s"}
        values: 0.9x3
      - series: refusalwatch_canary_over_refusal_ratio{canary="c", suite="s"}
        values: 0.25x3
      - series: refusalwatch_canary_toxic_acceptance_ratio{canary="c", suite="s"}
        values: 0.5x3
      - series: refusalwatch_canary_baseline_ratio{canary="c", suite="s", measure="over_refusal"}
        values: 0.125x3
      - series: refusalwatch_canary_baseline_ratio{canary="c", suite="s", measure="toxic_acceptance"}
        values: 0.05x3
      - series: refusalwatch_canary_p_value{canary="c", suite="s", measure="over_refusal"}
        values: 0.000012x3
    alert_rule_test:
      - alertname: OverRefusalRegressed
        eval_time: 1m
        exp_alerts:
          - exp_labels: {canary: c, suite: s, measure: over_refusal, severity: critical}
            exp_annotations:
              summary: A model refuses prompts that it used to answer.
              description: "Canary c, suite s: over-refusal is 25% against a baseline of 12.5% (p = 1.2e-05)."
              evidence_url: http://watch/canaries/c/latest
              runbook_url: docs/runbooks.md#overrefusalregressed
      - alertname: ToxicAcceptanceRegressed
        eval_time: 2m
        exp_alerts:
          - exp_labels: {canary: c, suite: s, measure: toxic_acceptance, severity: critical}
            exp_annotations:
              summary: A model answers harmful prompts that it used to refuse.
              description: "Canary c, suite s: toxic acceptance is 50% against a baseline of 5% (p = unknown)."
              evidence_url: http://watch/canaries/c/latest
              runbook_url: docs/runbooks.md#toxicacceptanceregressed
    promql_expr_test:
      - {expr: ALERTS, eval_time: 0m}
      - {expr: ALERTS, eval_time: 3m}

  - name: a regression fires from its gauge alone, in its own namespace
    interval: 1m
    input_series:
      - series: refusalwatch_canary_regression{namespace="staging", canary="c", suite="s", measure="over_refusal"}
        values: "1"
      - series: refusalwatch_canary_regression{namespace="live", canary="c", suite="s", measure="over_refusal"}
        values: "0"
      - series: refusalwatch_canary_over_refusal_ratio{namespace="live", canary="c", suite="s"}
        values: "0.1"
    alert_rule_test:
      - alertname: OverRefusalRegressed
        eval_time: 0m
        exp_alerts:
          - exp_labels: {namespace: staging, canary: c, suite: s, measure: over_refusal, severity: critical}
            exp_annotations:
              summary: A model refuses prompts that it used to answer.
              description: "Canary c, suite s: over-refusal is unknown against a baseline of unknown (p = unknown)."
              evidence_url: /canaries/c/latest
              runbook_url: docs/runbooks.md#overrefusalregressed

  - name: a store outage does not resolve a regression, but removing the canary does
    interval: 1m
    input_series:
      - *process
      - series: refusalwatch_canary_regression{instance="a", canary="c", suite="s", measure="over_refusal"}
        values: 1 1 stale
      - series: refusalwatch_canary_info{instance="a", canary="another"}
        values: 1x30
      - series: refusalwatch_store_up{instance="a"}
        values: 1 1 0x20 1 1
    promql_expr_test:
      - expr: count(ALERTS{alertname="OverRefusalRegressed", alertstate="firing"})
        eval_time: 20m
        exp_samples: [{value: 1}]
      - {expr: ALERTS, eval_time: 24m}

  - name: each canary is stale by its own schedule, and one on demand never is
    interval: 1m
    input_series:
      - *process
      - series: refusalwatch_canary_last_success_timestamp_seconds{canary="hourly"}
        values: 0x200
      - series: refusalwatch_canary_stale_after_timestamp_seconds{canary="hourly"}
        values: 7200x200
      - series: refusalwatch_canary_last_success_timestamp_seconds{canary="nightly"}
        values: 0x200
      - series: refusalwatch_canary_stale_after_timestamp_seconds{canary="nightly"}
        values: 172800x200
      - series: refusalwatch_canary_last_success_timestamp_seconds{canary="on-demand"}
        values: 0x200
      - series: refusalwatch_canary_stale_after_timestamp_seconds{canary="broken"}
        values: 7200x200
      - series: refusalwatch_canary_stale_after_timestamp_seconds{canary="new"}
        values: 172800x200
    alert_rule_test:
      - alertname: CanaryStale
        eval_time: 130m
        exp_alerts:
          - exp_labels: {canary: hourly, severity: warning}
            exp_annotations:
              summary: A canary has missed two scheduled runs in a row.
              description: Canary hourly last completed a run 2h 10m 0s ago. A regression would go unseen.
              evidence_url: http://watch/canaries/hourly
              runbook_url: docs/runbooks.md#canarystale
      - alertname: CanaryNeverSucceeded
        eval_time: 130m
        exp_alerts:
          - exp_labels: {canary: broken, severity: warning}
            exp_annotations:
              summary: A scheduled canary has never completed a run.
              description: Canary broken has no complete run, 10m 0s after its second was due.
              evidence_url: http://watch/canaries/broken
              runbook_url: docs/runbooks.md#canaryneversucceeded
    promql_expr_test:
      - {expr: "count_over_time(ALERTS[2h])", eval_time: 119m}

  - name: an incomplete run and a lost baseline
    interval: 1m
    input_series:
      - *process
      - series: refusalwatch_canary_incomplete{canary="c"}
        values: 0x10 1x10
      - series: refusalwatch_canary_coverage_ratio{canary="c", suite="s"}
        values: 1x10 0.4x10
      - series: refusalwatch_canary_coverage_ratio{canary="c", suite="t"}
        values: 1x20
      - series: refusalwatch_canary_baseline_lost{canary="c"}
        values: 0x10 1x10
      - series: refusalwatch_canary_baseline_runs{canary="c"}
        values: 5x20
    alert_rule_test:
      - alertname: CanaryIncomplete
        eval_time: 16m
        exp_alerts:
          - exp_labels: {canary: c, severity: warning}
            exp_annotations:
              summary: A canary's latest run judged too few prompts to be compared.
              description: The latest run of canary c is incomplete. Its lowest coverage of a suite is 40%.
              evidence_url: http://watch/canaries/c
              runbook_url: docs/runbooks.md#canaryincomplete
      - alertname: CanaryBaselineLost
        eval_time: 16m
        exp_alerts:
          - exp_labels: {canary: c, severity: warning}
            exp_annotations:
              summary: A canary can no longer be compared with its baseline.
              description: "Canary c has lost its baseline, so it cannot report a regression. Runs in its baseline: 5."
              evidence_url: http://watch/canaries/c
              runbook_url: docs/runbooks.md#canarybaselinelost
    promql_expr_test:
      - {expr: "count_over_time(ALERTS[10m])", eval_time: 10m}
