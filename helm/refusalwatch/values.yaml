image:
  # No image is published. Build the Dockerfile, push it, and name it here.
  repository: refusalwatch
  # Empty: the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

fullnameOverride: ""

# refusalwatch.yaml, less the keys that the chart sets: listen, data_dir, database_url,
# database_url_env and admin_token_env. Helm sorts keys, so upstreams end up in order of name.
# With no `upstreams`, requests go to OpenAI with each caller's own key.
config: {}

# Files to put beside the config of the pods that run canaries, by name: system prompts and
# small suites. `--set-file 'files.support\.txt=support.txt'` reads one from disk.
files: {}

# Secrets whose keys become environment variables, for the config's `*_env` keys to name.
existingSecrets: []
# More variables, as a container takes them.
env: []

# The token for the console and /api/. Without one they are locked.
adminToken:
  existingSecret: ""
  key: admin-token

# A PostgreSQL URL. With it, proxy and canary pods are separate and can be scaled.
# Without it, one pod does both and keeps a DuckDB file on a volume.
postgresql:
  existingSecret: ""
  key: url

# The DuckDB volume. It outlives `helm uninstall`. Use block storage: the file must be locked.
persistence:
  enabled: true
  existingClaim: ""
  storageClass: ""
  size: 10Gi

suites:
  # A volume source that holds suite files, for clusters with no egress. It is mounted
  # read-only at /data/suites. For example: {persistentVolumeClaim: {claimName: suites}}
  volume: {}

# The pods that forward traffic. Without PostgreSQL, the one pod takes these resources.
proxy:
  # Left out: 2 with PostgreSQL, else 1.
  # replicas: 2
  resources:
    requests: {cpu: 500m, memory: 512Mi}
    # Above the default limits on buffers and queues in `config.proxy`.
    limits: {memory: 2Gi}
  autoscaling:
    enabled: false
    minReplicas: 2
    maxReplicas: 10
    targetCPUUtilizationPercentage: 70
  disruptionBudget:
    enabled: true
    maxUnavailable: 1

# With PostgreSQL: the pods that run canaries and serve the console.
canary:
  replicas: 1
  resources:
    requests: {cpu: 100m, memory: 512Mi}
    limits: {memory: 1Gi}

service:
  type: ClusterIP
  port: 8080
  annotations: {}

ingress:
  enabled: false
  className: ""
  # Turn response buffering off here and raise the read timeout, or streams will stall.
  annotations: {}
  host: ""
  tlsSecret: ""
  # Also route every other path, to the console. That includes /metrics, which takes no token.
  console: false

networkPolicy:
  enabled: false
  # Peers that may connect. Add those of Prometheus and the ingress controller.
  from:
    - podSelector: {}
  # Egress rules; DNS is added. Empty: egress is not restricted.
  egress: []

# kube-prometheus-stack picks up these two only with `labels: {release: <its release>}`.
serviceMonitor:
  enabled: false
  labels: {}
  interval: 30s
prometheusRule:
  enabled: false
  labels: {}

# ConfigMaps for Grafana's sidecars. Use `alerts` or `prometheusRule`: both would page twice.
grafana:
  dashboards:
    enabled: false
    labels: {grafana_dashboard: "1"}
    annotations: {}
  alerts:
    enabled: false
    labels: {grafana_alert: "1"}
    datasourceUid: prometheus

# Where your copy of docs/runbooks.md can be read, for the link in each alert.
runbookUrl: ""

# An existing account, for providers that use workload identity. Its API token is not mounted.
serviceAccountName: ""
podAnnotations: {}
podLabels: {}
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
nodeSelector: {}
tolerations: []
affinity: {}
extraVolumes: []
extraVolumeMounts: []
