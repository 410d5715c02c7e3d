{{- with .Values.grafana.alerts }}
{{- if .enabled }}
{{- $rules := include "refusalwatch.alerts" (list $ "files/grafana-alerts.yaml") }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "refusalwatch.metadata" (list $ "-alerts" .labels) | nindent 2 }}
data:
  refusalwatch-alerts.yaml: |
    {{- $rules | replace "datasourceUid: prometheus\n" (printf "datasourceUid: %q\n" .datasourceUid) | nindent 4 }}
{{- end }}
{{- end }}
