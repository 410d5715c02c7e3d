{{- range $role := include "refusalwatch.roles" . | splitList " " }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "refusalwatch.metadata" (list $ (include "refusalwatch.suffix" $role) nil) | nindent 2 }}
data:
  {{- include "refusalwatch.configFiles" (list $ $role) | nindent 2 }}
{{- end }}
