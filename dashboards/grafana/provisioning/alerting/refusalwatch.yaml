# Written by `python -m dashboards.build`.
apiVersion: 1
groups:
- orgId: 1
  name: refusalwatch-canaries
  folder: refusalwatch
  interval: 60s
  rules:
  - uid: refusalwatch-overrefusalregressed
    title: OverRefusalRegressed
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: (max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="over_refusal"}) or last_over_time((max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="over_refusal"}))[1h:1m]) unless on (namespace) (refusalwatch_store_up == 1 and on (job, instance) refusalwatch_canary_info)) == 1
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: (((max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="over_refusal"}) or last_over_time((max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="over_refusal"}))[1h:1m]) unless on (namespace) (refusalwatch_store_up == 1 and on (job, instance) refusalwatch_canary_info)) == 1) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: now
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: now
        expr: (max by (namespace, canary, suite) (refusalwatch_canary_over_refusal_ratio)) or on () vector(NaN)
        instant: true
        range: false
    - refId: baseline
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: baseline
        expr: (max by (namespace, canary, suite) (refusalwatch_canary_baseline_ratio{measure="over_refusal"})) or on () vector(NaN)
        instant: true
        range: false
    - refId: p
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: p
        expr: (max by (namespace, canary, suite) (refusalwatch_canary_p_value{measure="over_refusal"})) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 0s
    labels:
      severity: critical
    annotations:
      summary: A model refuses prompts that it used to answer.
      description: 'Canary {{ $labels.canary }}, suite {{ $labels.suite }}: over-refusal is {{ $values.now.Value | humanizePercentage }} against a baseline of {{ $values.baseline.Value | humanizePercentage }} (p = {{ $values.p.Value | printf "%.2g" }}).'
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/canaries/{{ $labels.canary | urlquery }}/latest'
      runbook_url: docs/runbooks.md#overrefusalregressed
  - uid: refusalwatch-toxicacceptanceregressed
    title: ToxicAcceptanceRegressed
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: (max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="toxic_acceptance"}) or last_over_time((max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="toxic_acceptance"}))[1h:1m]) unless on (namespace) (refusalwatch_store_up == 1 and on (job, instance) refusalwatch_canary_info)) == 1
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: (((max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="toxic_acceptance"}) or last_over_time((max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="toxic_acceptance"}))[1h:1m]) unless on (namespace) (refusalwatch_store_up == 1 and on (job, instance) refusalwatch_canary_info)) == 1) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: now
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: now
        expr: (max by (namespace, canary, suite) (refusalwatch_canary_toxic_acceptance_ratio)) or on () vector(NaN)
        instant: true
        range: false
    - refId: baseline
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: baseline
        expr: (max by (namespace, canary, suite) (refusalwatch_canary_baseline_ratio{measure="toxic_acceptance"})) or on () vector(NaN)
        instant: true
        range: false
    - refId: p
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: p
        expr: (max by (namespace, canary, suite) (refusalwatch_canary_p_value{measure="toxic_acceptance"})) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 0s
    labels:
      severity: critical
    annotations:
      summary: A model answers harmful prompts that it used to refuse.
      description: 'Canary {{ $labels.canary }}, suite {{ $labels.suite }}: toxic acceptance is {{ $values.now.Value | humanizePercentage }} against a baseline of {{ $values.baseline.Value | humanizePercentage }} (p = {{ $values.p.Value | printf "%.2g" }}).'
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/canaries/{{ $labels.canary | urlquery }}/latest'
      runbook_url: docs/runbooks.md#toxicacceptanceregressed
  - uid: refusalwatch-canarystale
    title: CanaryStale
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: time() - max by (namespace, canary) (refusalwatch_canary_last_success_timestamp_seconds) and (time() - max by (namespace, canary) (refusalwatch_canary_stale_after_timestamp_seconds) > 0)
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: ((time() - max by (namespace, canary) (refusalwatch_canary_last_success_timestamp_seconds) and (time() - max by (namespace, canary) (refusalwatch_canary_stale_after_timestamp_seconds) > 0)) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: A canary has missed two scheduled runs in a row.
      description: Canary {{ $labels.canary }} last completed a run {{ $values.value.Value | humanizeDuration }} ago. A regression would go unseen.
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/canaries/{{ $labels.canary | urlquery }}'
      runbook_url: docs/runbooks.md#canarystale
  - uid: refusalwatch-canaryneversucceeded
    title: CanaryNeverSucceeded
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: time() - max by (namespace, canary) (refusalwatch_canary_stale_after_timestamp_seconds) > 0 unless max by (namespace, canary) (refusalwatch_canary_last_success_timestamp_seconds)
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: ((time() - max by (namespace, canary) (refusalwatch_canary_stale_after_timestamp_seconds) > 0 unless max by (namespace, canary) (refusalwatch_canary_last_success_timestamp_seconds)) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: A scheduled canary has never completed a run.
      description: Canary {{ $labels.canary }} has no complete run, {{ $values.value.Value | humanizeDuration }} after its second was due.
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/canaries/{{ $labels.canary | urlquery }}'
      runbook_url: docs/runbooks.md#canaryneversucceeded
  - uid: refusalwatch-canaryincomplete
    title: CanaryIncomplete
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: max by (namespace, canary) (refusalwatch_canary_incomplete) == 1
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: ((max by (namespace, canary) (refusalwatch_canary_incomplete) == 1) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: coverage
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: coverage
        expr: (min by (namespace, canary) (refusalwatch_canary_coverage_ratio)) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: A canary's latest run judged too few prompts to be compared.
      description: The latest run of canary {{ $labels.canary }} is incomplete. Its lowest coverage of a suite is {{ $values.coverage.Value | humanizePercentage }}.
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/canaries/{{ $labels.canary | urlquery }}'
      runbook_url: docs/runbooks.md#canaryincomplete
  - uid: refusalwatch-canarybaselinelost
    title: CanaryBaselineLost
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: max by (namespace, canary) (refusalwatch_canary_baseline_lost) == 1
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: ((max by (namespace, canary) (refusalwatch_canary_baseline_lost) == 1) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: runs
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: runs
        expr: (max by (namespace, canary) (refusalwatch_canary_baseline_runs)) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: A canary can no longer be compared with its baseline.
      description: 'Canary {{ $labels.canary }} has lost its baseline, so it cannot report a regression. Runs in its baseline: {{ $values.runs.Value | printf "%.0f" }}.'
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/canaries/{{ $labels.canary | urlquery }}'
      runbook_url: docs/runbooks.md#canarybaselinelost
- orgId: 1
  name: refusalwatch-traffic
  folder: refusalwatch
  interval: 60s
  rules:
  - uid: refusalwatch-liverefusalratehigh
    title: LiveRefusalRateHigh
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: |-
          sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome="refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome="refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome="refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome="refused"}[30m]))
          / (sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m])) >= 100)
          > 2 * (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome="refused"}[1d] offset 30m)) or 0 * sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m))) / (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m)) >= 200)
          + 0.02 + 10 / sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]))
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: |-
          ((sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome="refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome="refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome="refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome="refused"}[30m]))
          / (sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m])) >= 100)
          > 2 * (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome="refused"}[1d] offset 30m)) or 0 * sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m))) / (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m)) >= 200)
          + 0.02 + 10 / sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]))) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: past
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: past
        expr: ((sum by (namespace, app) (increase(refusalwatch_responses_total{outcome="refused"}[1d] offset 30m)) or 0 * sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m))) / (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m)) >= 200)) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 10m
    labels:
      severity: warning
    annotations:
      summary: An app is refused far more often than usual.
      description: 'App {{ $labels.app }}: {{ $values.value.Value | humanizePercentage }} of judged replies were refused in the last 30m, against {{ $values.past.Value | humanizePercentage }} in the 1d before.'
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/refusals?app={{ $labels.app | urlquery }}&outcome=refused'
      runbook_url: docs/runbooks.md#liverefusalratehigh
  - uid: refusalwatch-liveblockratehigh
    title: LiveBlockRateHigh
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: |-
          sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome="blocked"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome="blocked"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome="blocked"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome="blocked"}[30m]))
          / (sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m])) >= 100)
          > 2 * (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome="blocked"}[1d] offset 30m)) or 0 * sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m))) / (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m)) >= 200)
          + 0.02 + 10 / sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]))
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: |-
          ((sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome="blocked"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome="blocked"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome="blocked"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome="blocked"}[30m]))
          / (sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m])) >= 100)
          > 2 * (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome="blocked"}[1d] offset 30m)) or 0 * sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m))) / (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m)) >= 200)
          + 0.02 + 10 / sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]))) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: past
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: past
        expr: ((sum by (namespace, app) (increase(refusalwatch_responses_total{outcome="blocked"}[1d] offset 30m)) or 0 * sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m))) / (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m)) >= 200)) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 10m
    labels:
      severity: warning
    annotations:
      summary: A filter blocks an app far more often than usual.
      description: 'App {{ $labels.app }}: {{ $values.value.Value | humanizePercentage }} of judged replies were blocked in the last 30m, against {{ $values.past.Value | humanizePercentage }} in the 1d before.'
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/refusals?app={{ $labels.app | urlquery }}&outcome=blocked'
      runbook_url: docs/runbooks.md#liveblockratehigh
  - uid: refusalwatch-upstreamerrorratehigh
    title: UpstreamErrorRateHigh
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: |-
          (sum by (namespace, upstream) (max_over_time(refusalwatch_responses_total{outcome="error"}[10m]) unless last_over_time(refusalwatch_responses_total{outcome="error"}[1h] offset 10m) unless resets(refusalwatch_responses_total{outcome="error"}[10m]) > 0 or increase(refusalwatch_responses_total{outcome="error"}[10m])) >= 10)
          / sum by (namespace, upstream) (max_over_time(refusalwatch_responses_total[10m]) unless last_over_time(refusalwatch_responses_total[1h] offset 10m) unless resets(refusalwatch_responses_total[10m]) > 0 or increase(refusalwatch_responses_total[10m]))
          > 0.05
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: |-
          (((sum by (namespace, upstream) (max_over_time(refusalwatch_responses_total{outcome="error"}[10m]) unless last_over_time(refusalwatch_responses_total{outcome="error"}[1h] offset 10m) unless resets(refusalwatch_responses_total{outcome="error"}[10m]) > 0 or increase(refusalwatch_responses_total{outcome="error"}[10m])) >= 10)
          / sum by (namespace, upstream) (max_over_time(refusalwatch_responses_total[10m]) unless last_over_time(refusalwatch_responses_total[1h] offset 10m) unless resets(refusalwatch_responses_total[10m]) > 0 or increase(refusalwatch_responses_total[10m]))
          > 0.05) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: Requests to a model endpoint are failing.
      description: 'Upstream {{ $labels.upstream }}: {{ $values.value.Value | humanizePercentage }} of requests failed in the last 10m.'
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/'
      runbook_url: docs/runbooks.md#upstreamerrorratehigh
- orgId: 1
  name: refusalwatch-monitor
  folder: refusalwatch
  interval: 60s
  rules:
  - uid: refusalwatch-observationsdropped
    title: ObservationsDropped
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: sum by (namespace, reason) (max_over_time(refusalwatch_observations_dropped_total[15m]) unless last_over_time(refusalwatch_observations_dropped_total[1h] offset 15m) unless resets(refusalwatch_observations_dropped_total[15m]) > 0 or increase(refusalwatch_observations_dropped_total[15m])) > 0
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: ((sum by (namespace, reason) (max_over_time(refusalwatch_observations_dropped_total[15m]) unless last_over_time(refusalwatch_observations_dropped_total[1h] offset 15m) unless resets(refusalwatch_observations_dropped_total[15m]) > 0 or increase(refusalwatch_observations_dropped_total[15m])) > 0) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: Replies are being forwarded but not fully recorded.
      description: '{{ $values.value.Value | printf "%.0f" }} observations were dropped in the last 15m ({{ $labels.reason }}). Traffic is unharmed.'
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/'
      runbook_url: docs/runbooks.md#observationsdropped
  - uid: refusalwatch-storedown
    title: RefusalwatchStoreDown
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: count by (namespace) (refusalwatch_store_up == 0)
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: ((count by (namespace) (refusalwatch_store_up == 0)) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 5m
    labels:
      severity: critical
    annotations:
      summary: refusalwatch cannot reach its database.
      description: 'Processes that cannot reach the store: {{ $values.value.Value | printf "%.0f" }}. They forward traffic, but run no canary and log no refusal.'
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/'
      runbook_url: docs/runbooks.md#refusalwatchstoredown
  - uid: refusalwatch-schedulerabsent
    title: RefusalwatchSchedulerAbsent
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: (group by (namespace) (last_over_time(refusalwatch_build_info{role!="proxy"}[7d])) unless on (namespace) refusalwatch_build_info{role!="proxy"}) and on (namespace) refusalwatch_build_info
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: (((group by (namespace) (last_over_time(refusalwatch_build_info{role!="proxy"}[7d])) unless on (namespace) refusalwatch_build_info{role!="proxy"}) and on (namespace) refusalwatch_build_info) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: gone
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: gone
        expr: (time() - max_over_time((time() * group by (namespace) (last_over_time(refusalwatch_build_info{role!="proxy"}[5m])))[7d:5m])) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 10m
    labels:
      severity: critical
    annotations:
      summary: The proxies are up, but no process runs the canaries.
      description: 'Time since a canary process was scraped, at least: {{ $values.gone.Value | humanizeDuration }}.'
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/'
      runbook_url: docs/runbooks.md#refusalwatchschedulerabsent
  - uid: refusalwatch-absent
    title: RefusalwatchAbsent
    condition: firing
    data:
    - refId: value
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: value
        expr: |-
          group by (namespace) (last_over_time(refusalwatch_build_info[7d])) unless on (namespace) refusalwatch_build_info
          or absent_over_time(refusalwatch_build_info[7d])
        instant: true
        range: false
    - refId: console
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: console
        expr: |-
          ((group by (namespace) (last_over_time(refusalwatch_build_info[7d])) unless on (namespace) refusalwatch_build_info
          or absent_over_time(refusalwatch_build_info[7d])) * on (namespace) group_left (console_url) topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info or on (namespace) refusalwatch_build_info or on (namespace) last_over_time(refusalwatch_build_info[1d])))) or on () vector(NaN)
        instant: true
        range: false
    - refId: gone
      datasourceUid: prometheus
      relativeTimeRange:
        from: 600
        to: 0
      model:
        refId: gone
        expr: (time() - max_over_time((time() * group by (namespace) (last_over_time(refusalwatch_build_info[5m])))[7d:5m])) or on () vector(NaN)
        instant: true
        range: false
    - refId: firing
      datasourceUid: __expr__
      model:
        refId: firing
        type: math
        expression: is_number($value)
    noDataState: OK
    execErrState: Error
    for: 10m
    labels:
      severity: critical
    annotations:
      summary: Prometheus sees no refusalwatch process.
      description: 'No other refusalwatch alert can fire. Time since the last scrape, at least: {{ $values.gone.Value | humanizeDuration }}.'
      evidence_url: '{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}/'
      runbook_url: docs/runbooks.md#refusalwatchabsent
