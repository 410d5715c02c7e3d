# Written by `python -m dashboards.build`.
# To use it, set ALERT_WEBHOOK_URL for Grafana and copy it to provisioning/alerting/.
# `policies` replaces the whole notification tree: remove it if you have one.
apiVersion: 1
contactPoints:
- orgId: 1
  name: refusalwatch
  receivers:
  - uid: refusalwatch-webhook
    type: webhook
    settings:
      url: $ALERT_WEBHOOK_URL
policies:
- orgId: 1
  receiver: refusalwatch
  group_by:
  - alertname
