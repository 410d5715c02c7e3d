# Written by `python -m dashboards.build`.
# Put the dashboards' JSON files at `path`.
apiVersion: 1
providers:
- name: refusalwatch
  folder: refusalwatch
  type: file
  options:
    path: /etc/grafana/dashboards/refusalwatch
