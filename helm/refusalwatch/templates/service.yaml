{{- /* No pod is behind two services, or Prometheus would count its traffic twice. */}}
{{- range $role := include "refusalwatch.roles" . | splitList " " }}
{{- $isConsole := eq $role "canary" }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "refusalwatch.metadata" (list $ (ternary "-console" "" $isConsole) nil) | nindent 2 }}
  {{- with and (not $isConsole) $.Values.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ ternary "ClusterIP" $.Values.service.type $isConsole }}
  selector:
    {{- include "refusalwatch.selector" $ | nindent 4 }}
    app.kubernetes.io/component: {{ $role }}
  ports:
    - {name: http, port: {{ $.Values.service.port }}, targetPort: http}
{{- end }}
