global:
  scrape_interval: 15s
  evaluation_interval: 30s

# These show on Prometheus's Alerts page. It is Grafana's copy of them that notifies.
rule_files: [rules.yml]

scrape_configs:
  - job_name: refusalwatch
    static_configs:
      - targets: ["refusalwatch:8080"]
