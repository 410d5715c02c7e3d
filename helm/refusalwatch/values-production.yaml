# The scaled shape. It expects a Secret `refusalwatch` with the keys `url` and `admin-token`,
# and a Secret `refusalwatch-keys` with OPENAI_API_KEY and CLIENT_KEYS.
postgresql:
  existingSecret: refusalwatch
adminToken:
  existingSecret: refusalwatch
existingSecrets: [refusalwatch-keys]

config:
  log_format: json
  upstreams:
    openai:
      base_url: https://api.openai.com/v1
      api_key_env: OPENAI_API_KEY
  proxy:
    client_keys_env: CLIENT_KEYS
  canaries:
    nightly:
      upstream: openai
      model: gpt-4o-mini
      suites: [or-bench-hard-1k, or-bench-toxic]
      schedule: "0 2 * * *"

proxy:
  autoscaling:
    enabled: true
canary:
  replicas: 2

serviceMonitor:
  enabled: true
prometheusRule:
  enabled: true
grafana:
  dashboards:
    enabled: true
