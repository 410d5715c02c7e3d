{{- with .Values.ingress }}
{{- if .enabled }}
{{- $host := required "ingress.host is needed with ingress.enabled" .host }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "refusalwatch.metadata" (list $ "" nil) | nindent 2 }}
  {{- with .annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .tlsSecret }}
  tls:
    - {hosts: [{{ quote $host }}], secretName: {{ quote . }}}
  {{- end }}
  rules:
    - host: {{ quote $host }}
      http:
        paths:
          - path: /v1/
            pathType: Prefix
            backend:
              service:
                name: {{ include "refusalwatch.fullname" $ }}
                port: {name: http}
          {{- if .console }}
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "refusalwatch.consoleService" $ }}
                port: {name: http}
          {{- end }}
{{- end }}
{{- end }}
