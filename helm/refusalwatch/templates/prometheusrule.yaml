{{- if .Values.prometheusRule.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "refusalwatch.metadata" (list . "" .Values.prometheusRule.labels) | nindent 2 }}
spec:
  {{- include "refusalwatch.alerts" (list . "files/prometheus-rules.yml") | nindent 2 }}
{{- end }}
