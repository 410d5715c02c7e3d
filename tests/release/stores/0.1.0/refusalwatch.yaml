canaries:
  assistant:
    concurrency: 32
    model: assistant
    schedule: '@yearly'
    suites:
    - starter
    - promoted
    upstream: simulated
  assistant-lite:
    concurrency: 32
    model: assistant-lite
    suites:
    - starter
    - promoted
    upstream: simulated
data_dir: data
listen: 127.0.0.1:0
retention_days: 36500
upstreams:
  simulated:
    base_url: http://127.0.0.1:9/v1
