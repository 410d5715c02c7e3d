{{- if and .Values.postgresql.existingSecret .Values.proxy.disruptionBudget.enabled }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "refusalwatch.metadata" (list . "-proxy" nil) | nindent 2 }}
spec:
  maxUnavailable: {{ .Values.proxy.disruptionBudget.maxUnavailable }}
  selector:
    matchLabels:
      {{- include "refusalwatch.selector" . | nindent 6 }}
      app.kubernetes.io/component: proxy
{{- end }}
