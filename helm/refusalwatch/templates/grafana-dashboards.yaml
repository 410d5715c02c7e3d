{{- with .Values.grafana.dashboards }}
{{- if .enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "refusalwatch.metadata" (list $ "-dashboards" .labels) | nindent 2 }}
  {{- with .annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
data:
  {{- /* The sidecar puts every chart's dashboards in one folder, so the names must be our own. */}}
  {{- range $path, $_ := $.Files.Glob "files/dashboards/*.json" }}
  refusalwatch-{{ base $path }}: |
    {{- $.Files.Get $path | trim | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
