{{- with .Values.networkPolicy }}
{{- if .enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "refusalwatch.metadata" (list $ "" nil) | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "refusalwatch.selector" $ | nindent 6 }}
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: NotIn, values: [test]}
  policyTypes: [Ingress{{ if .egress }}, Egress{{ end }}]
  ingress:
    - ports:
        - {port: http, protocol: TCP}
      from:
        {{- /* For `helm test`. It also keeps the list from being empty, which would admit all. */}}
        - podSelector:
            matchLabels:
              {{- include "refusalwatch.selector" $ | nindent 14 }}
        {{- with .from }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
  {{- with .egress }}
  egress:
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
