apiVersion: v1
kind: Pod
metadata:
  {{- include "refusalwatch.metadata" (list . "-test" (dict "app.kubernetes.io/component" "test")) | nindent 2 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  {{- include "refusalwatch.podSettings" . | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: test
      {{- include "refusalwatch.image" . | nindent 6 }}
      resources:
        requests: {cpu: 10m, memory: 32Mi}
        limits: {memory: 64Mi}
      command:
        - python
        - -c
        - |
          import sys
          from urllib.request import urlopen

          for service in sys.argv[1:]:
              urlopen(f"{service}/readyz", timeout=10)
              if b"\nrefusalwatch_store_up 1" not in urlopen(f"{service}/metrics", timeout=30).read():
                  sys.exit(f"{service} cannot reach its store")
              print(f"{service} is ready")
      args:
        {{- range list (include "refusalwatch.fullname" .) (include "refusalwatch.consoleService" .) | uniq }}
        - http://{{ . }}:{{ $.Values.service.port }}
        {{- end }}
