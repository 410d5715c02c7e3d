# refusalwatch, Prometheus and Grafana on this machine alone. See docs/deployment.md.
name: refusalwatch

services:
  refusalwatch:
    build: .
    image: refusalwatch:0.1.0
    # No image is published, so never pull one of this name.
    pull_policy: build
    # REFUSALWATCH_ADMIN_TOKEN, and the keys that the config names.
    env_file:
      - {path: .env, required: false}
    environment:
      REFUSALWATCH_CONFIG: /etc/refusalwatch/refusalwatch.yaml
    ports: ["127.0.0.1:8080:8080"]
    volumes:
      - ./deploy/refusalwatch:/etc/refusalwatch:ro
      - refusalwatch:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Longer than shutdown_grace_seconds, so that open streams finish.
    stop_grace_period: 690s
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=90d
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./deploy/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./dashboards/prometheus/rules.yml:/etc/prometheus/rules.yml:ro
      - prometheus:/prometheus
    restart: unless-stopped

  grafana:
    image: grafana/grafana:12.2.1
    environment:
      # Grafana will not start without a URL. This one delivers nothing.
      ALERT_WEBHOOK_URL: ${ALERT_WEBHOOK_URL:-http://alerts.invalid/}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/refusalwatch/canaries.json
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./dashboards/grafana/dashboards:/etc/grafana/dashboards/refusalwatch:ro
      - ./dashboards/grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./dashboards/grafana/provisioning/alerting/refusalwatch.yaml:/etc/grafana/provisioning/alerting/refusalwatch.yaml:ro
      - ./dashboards/grafana/examples/contact-point.yaml:/etc/grafana/provisioning/alerting/contact-point.yaml:ro
      - ./deploy/grafana-datasource.yaml:/etc/grafana/provisioning/datasources/prometheus.yaml:ro
      - grafana:/var/lib/grafana
    restart: unless-stopped

volumes:
  refusalwatch:
  prometheus:
  grafana:
