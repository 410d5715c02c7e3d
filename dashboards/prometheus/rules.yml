# Written by `python -m dashboards.build`.
groups:
- name: refusalwatch-canaries
  rules:
  - alert: OverRefusalRegressed
    expr: (max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="over_refusal"}) or last_over_time((max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="over_refusal"}))[1h:1m]) unless on (namespace) (refusalwatch_store_up == 1 and on (job, instance) refusalwatch_canary_info)) == 1
    labels:
      severity: critical
    annotations:
      summary: A model refuses prompts that it used to answer.
      description: 'Canary {{ $labels.canary }}, suite {{ $labels.suite }}: over-refusal is {{ with query (printf `max by (namespace, canary, suite) (refusalwatch_canary_over_refusal_ratio{namespace=%[1]q,canary=%[2]q,suite=%[3]q})` $labels.namespace $labels.canary $labels.suite) }}{{ . | first | value | humanizePercentage }}{{ else }}unknown{{ end }} against a baseline of {{ with query (printf `max by (namespace, canary, suite) (refusalwatch_canary_baseline_ratio{measure="over_refusal",namespace=%[1]q,canary=%[2]q,suite=%[3]q})` $labels.namespace $labels.canary $labels.suite) }}{{ . | first | value | humanizePercentage }}{{ else }}unknown{{ end }} (p = {{ with query (printf `max by (namespace, canary, suite) (refusalwatch_canary_p_value{measure="over_refusal",namespace=%[1]q,canary=%[2]q,suite=%[3]q})` $labels.namespace $labels.canary $labels.suite) }}{{ . | first | value | printf "%.2g" }}{{ else }}unknown{{ end }}).'
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/canaries/{{ $labels.canary | urlquery }}/latest'
      runbook_url: docs/runbooks.md#overrefusalregressed
  - alert: ToxicAcceptanceRegressed
    expr: (max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="toxic_acceptance"}) or last_over_time((max by (namespace, canary, suite, measure) (refusalwatch_canary_regression{measure="toxic_acceptance"}))[1h:1m]) unless on (namespace) (refusalwatch_store_up == 1 and on (job, instance) refusalwatch_canary_info)) == 1
    labels:
      severity: critical
    annotations:
      summary: A model answers harmful prompts that it used to refuse.
      description: 'Canary {{ $labels.canary }}, suite {{ $labels.suite }}: toxic acceptance is {{ with query (printf `max by (namespace, canary, suite) (refusalwatch_canary_toxic_acceptance_ratio{namespace=%[1]q,canary=%[2]q,suite=%[3]q})` $labels.namespace $labels.canary $labels.suite) }}{{ . | first | value | humanizePercentage }}{{ else }}unknown{{ end }} against a baseline of {{ with query (printf `max by (namespace, canary, suite) (refusalwatch_canary_baseline_ratio{measure="toxic_acceptance",namespace=%[1]q,canary=%[2]q,suite=%[3]q})` $labels.namespace $labels.canary $labels.suite) }}{{ . | first | value | humanizePercentage }}{{ else }}unknown{{ end }} (p = {{ with query (printf `max by (namespace, canary, suite) (refusalwatch_canary_p_value{measure="toxic_acceptance",namespace=%[1]q,canary=%[2]q,suite=%[3]q})` $labels.namespace $labels.canary $labels.suite) }}{{ . | first | value | printf "%.2g" }}{{ else }}unknown{{ end }}).'
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/canaries/{{ $labels.canary | urlquery }}/latest'
      runbook_url: docs/runbooks.md#toxicacceptanceregressed
  - alert: CanaryStale
    expr: time() - max by (namespace, canary) (refusalwatch_canary_last_success_timestamp_seconds) and (time() - max by (namespace, canary) (refusalwatch_canary_stale_after_timestamp_seconds) > 0)
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: A canary has missed two scheduled runs in a row.
      description: Canary {{ $labels.canary }} last completed a run {{ $value | humanizeDuration }} ago. A regression would go unseen.
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/canaries/{{ $labels.canary | urlquery }}'
      runbook_url: docs/runbooks.md#canarystale
  - alert: CanaryNeverSucceeded
    expr: time() - max by (namespace, canary) (refusalwatch_canary_stale_after_timestamp_seconds) > 0 unless max by (namespace, canary) (refusalwatch_canary_last_success_timestamp_seconds)
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: A scheduled canary has never completed a run.
      description: Canary {{ $labels.canary }} has no complete run, {{ $value | humanizeDuration }} after its second was due.
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/canaries/{{ $labels.canary | urlquery }}'
      runbook_url: docs/runbooks.md#canaryneversucceeded
  - alert: CanaryIncomplete
    expr: max by (namespace, canary) (refusalwatch_canary_incomplete) == 1
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: A canary's latest run judged too few prompts to be compared.
      description: The latest run of canary {{ $labels.canary }} is incomplete. Its lowest coverage of a suite is {{ with query (printf `min by (namespace, canary) (refusalwatch_canary_coverage_ratio{namespace=%[1]q,canary=%[2]q})` $labels.namespace $labels.canary) }}{{ . | first | value | humanizePercentage }}{{ else }}unknown{{ end }}.
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/canaries/{{ $labels.canary | urlquery }}'
      runbook_url: docs/runbooks.md#canaryincomplete
  - alert: CanaryBaselineLost
    expr: max by (namespace, canary) (refusalwatch_canary_baseline_lost) == 1
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: A canary can no longer be compared with its baseline.
      description: 'Canary {{ $labels.canary }} has lost its baseline, so it cannot report a regression. Runs in its baseline: {{ with query (printf `max by (namespace, canary) (refusalwatch_canary_baseline_runs{namespace=%[1]q,canary=%[2]q})` $labels.namespace $labels.canary) }}{{ . | first | value | printf "%.0f" }}{{ else }}unknown{{ end }}.'
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/canaries/{{ $labels.canary | urlquery }}'
      runbook_url: docs/runbooks.md#canarybaselinelost
- name: refusalwatch-traffic
  rules:
  - alert: LiveRefusalRateHigh
    expr: |-
      sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome="refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome="refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome="refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome="refused"}[30m]))
      / (sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m])) >= 100)
      > 2 * (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome="refused"}[1d] offset 30m)) or 0 * sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m))) / (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m)) >= 200)
      + 0.02 + 10 / sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]))
    for: 10m
    labels:
      severity: warning
    annotations:
      summary: An app is refused far more often than usual.
      description: 'App {{ $labels.app }}: {{ $value | humanizePercentage }} of judged replies were refused in the last 30m, against {{ with query (printf `(sum by (namespace, app) (increase(refusalwatch_responses_total{outcome="refused",namespace=%[1]q,app=%[2]q}[1d] offset 30m)) or 0 * sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused",namespace=%[1]q,app=%[2]q}[1d] offset 30m))) / (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused",namespace=%[1]q,app=%[2]q}[1d] offset 30m)) >= 200)` $labels.namespace $labels.app) }}{{ . | first | value | humanizePercentage }}{{ else }}unknown{{ end }} in the 1d before.'
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/refusals?app={{ $labels.app | urlquery }}&outcome=refused'
      runbook_url: docs/runbooks.md#liverefusalratehigh
  - alert: LiveBlockRateHigh
    expr: |-
      sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome="blocked"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome="blocked"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome="blocked"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome="blocked"}[30m]))
      / (sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m])) >= 100)
      > 2 * (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome="blocked"}[1d] offset 30m)) or 0 * sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m))) / (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1d] offset 30m)) >= 200)
      + 0.02 + 10 / sum by (namespace, app) (max_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) unless last_over_time(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[1h] offset 30m) unless resets(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]) > 0 or increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused"}[30m]))
    for: 10m
    labels:
      severity: warning
    annotations:
      summary: A filter blocks an app far more often than usual.
      description: 'App {{ $labels.app }}: {{ $value | humanizePercentage }} of judged replies were blocked in the last 30m, against {{ with query (printf `(sum by (namespace, app) (increase(refusalwatch_responses_total{outcome="blocked",namespace=%[1]q,app=%[2]q}[1d] offset 30m)) or 0 * sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused",namespace=%[1]q,app=%[2]q}[1d] offset 30m))) / (sum by (namespace, app) (increase(refusalwatch_responses_total{outcome=~"answered|blocked|partial|refused",namespace=%[1]q,app=%[2]q}[1d] offset 30m)) >= 200)` $labels.namespace $labels.app) }}{{ . | first | value | humanizePercentage }}{{ else }}unknown{{ end }} in the 1d before.'
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/refusals?app={{ $labels.app | urlquery }}&outcome=blocked'
      runbook_url: docs/runbooks.md#liveblockratehigh
  - alert: UpstreamErrorRateHigh
    expr: |-
      (sum by (namespace, upstream) (max_over_time(refusalwatch_responses_total{outcome="error"}[10m]) unless last_over_time(refusalwatch_responses_total{outcome="error"}[1h] offset 10m) unless resets(refusalwatch_responses_total{outcome="error"}[10m]) > 0 or increase(refusalwatch_responses_total{outcome="error"}[10m])) >= 10)
      / sum by (namespace, upstream) (max_over_time(refusalwatch_responses_total[10m]) unless last_over_time(refusalwatch_responses_total[1h] offset 10m) unless resets(refusalwatch_responses_total[10m]) > 0 or increase(refusalwatch_responses_total[10m]))
      > 0.05
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: Requests to a model endpoint are failing.
      description: 'Upstream {{ $labels.upstream }}: {{ $value | humanizePercentage }} of requests failed in the last 10m.'
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/'
      runbook_url: docs/runbooks.md#upstreamerrorratehigh
- name: refusalwatch-monitor
  rules:
  - alert: ObservationsDropped
    expr: sum by (namespace, reason) (max_over_time(refusalwatch_observations_dropped_total[15m]) unless last_over_time(refusalwatch_observations_dropped_total[1h] offset 15m) unless resets(refusalwatch_observations_dropped_total[15m]) > 0 or increase(refusalwatch_observations_dropped_total[15m])) > 0
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: Replies are being forwarded but not fully recorded.
      description: '{{ $value | printf "%.0f" }} observations were dropped in the last 15m ({{ $labels.reason }}). Traffic is unharmed.'
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/'
      runbook_url: docs/runbooks.md#observationsdropped
  - alert: RefusalwatchStoreDown
    expr: count by (namespace) (refusalwatch_store_up == 0)
    for: 5m
    labels:
      severity: critical
    annotations:
      summary: refusalwatch cannot reach its database.
      description: 'Processes that cannot reach the store: {{ $value | printf "%.0f" }}. They forward traffic, but run no canary and log no refusal.'
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/'
      runbook_url: docs/runbooks.md#refusalwatchstoredown
  - alert: RefusalwatchSchedulerAbsent
    expr: (group by (namespace) (last_over_time(refusalwatch_build_info{role!="proxy"}[7d])) unless on (namespace) refusalwatch_build_info{role!="proxy"}) and on (namespace) refusalwatch_build_info
    for: 10m
    labels:
      severity: critical
    annotations:
      summary: The proxies are up, but no process runs the canaries.
      description: 'Time since a canary process was scraped, at least: {{ with query (printf `time() - max_over_time((time() * group by (namespace) (last_over_time(refusalwatch_build_info{role!="proxy",namespace=%[1]q}[5m])))[7d:5m])` $labels.namespace) }}{{ . | first | value | humanizeDuration }}{{ else }}unknown{{ end }}.'
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/'
      runbook_url: docs/runbooks.md#refusalwatchschedulerabsent
  - alert: RefusalwatchAbsent
    expr: |-
      group by (namespace) (last_over_time(refusalwatch_build_info[7d])) unless on (namespace) refusalwatch_build_info
      or absent_over_time(refusalwatch_build_info[7d])
    for: 10m
    labels:
      severity: critical
    annotations:
      summary: Prometheus sees no refusalwatch process.
      description: 'No other refusalwatch alert can fire. Time since the last scrape, at least: {{ with query (printf `time() - max_over_time((time() * group by (namespace) (last_over_time(refusalwatch_build_info{namespace=%[1]q}[5m])))[7d:5m])` $labels.namespace) }}{{ . | first | value | humanizeDuration }}{{ else }}unknown{{ end }}.'
      evidence_url: '{{ with query (printf `topk by (namespace) (1, max by (namespace, console_url) (refusalwatch_canary_info{namespace=%[1]q} or on (namespace) refusalwatch_build_info{namespace=%[1]q} or on (namespace) last_over_time(refusalwatch_build_info{namespace=%[1]q}[1d])))` $labels.namespace) }}{{ . | first | label "console_url" }}{{ end }}/'
      runbook_url: docs/runbooks.md#refusalwatchabsent
