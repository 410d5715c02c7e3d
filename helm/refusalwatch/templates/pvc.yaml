{{- with .Values.persistence }}
{{- if and .enabled (not .existingClaim) (not $.Values.postgresql.existingSecret) }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "refusalwatch.metadata" (list $ "" nil) | nindent 2 }}
  annotations:
    {{- /* It holds the baselines, and is the source for a move to PostgreSQL. */}}
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteOnce]
  {{- with .storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests:
      storage: {{ quote .size }}
{{- end }}
{{- end }}
