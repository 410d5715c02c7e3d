apiVersion: 1
datasources:
  - name: Prometheus
    # The alert rules name this uid.
    uid: prometheus
    type: prometheus
    access: proxy
    url: http://prometheus:9090
    isDefault: true
