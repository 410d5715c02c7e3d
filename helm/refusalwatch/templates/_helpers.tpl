{{/* Short enough to take the longest suffix, "-dashboards". */}}
{{- define "refusalwatch.fullname" -}}
{{- $name := ternary .Release.Name (printf "%s-refusalwatch" .Release.Name) (contains "refusalwatch" .Release.Name) -}}
{{- .Values.fullnameOverride | default $name | replace "." "-" | trunc 52 | trimSuffix "-" -}}
{{- end -}}

{{- define "refusalwatch.selector" -}}
app.kubernetes.io/name: refusalwatch
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "refusalwatch.labels" -}}
{{ include "refusalwatch.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" }}
{{- end -}}

{{/* Takes a list: the context, a suffix for the name, and more labels. */}}
{{- define "refusalwatch.metadata" -}}
{{- $root := index . 0 -}}
name: {{ include "refusalwatch.fullname" $root }}{{ index . 1 }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- merge (include "refusalwatch.labels" $root | fromYaml) (index . 2 | default dict) | toYaml | nindent 2 }}
{{- end -}}

{{- define "refusalwatch.image" -}}
image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion | toString) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
{{- with .Values.securityContext }}
securityContext:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end -}}

{{- define "refusalwatch.podSettings" -}}
automountServiceAccountToken: false
enableServiceLinks: false
{{- with .Values.serviceAccountName }}
serviceAccountName: {{ . | quote }}
{{- end }}
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
{{- range $key, $value := dict "securityContext" .Values.podSecurityContext "nodeSelector" .Values.nodeSelector "tolerations" .Values.tolerations "affinity" .Values.affinity }}
{{- with $value }}
{{ $key }}:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
{{- end -}}

{{/* The `--role` of each deployment, split by spaces. The first takes the traffic. */}}
{{- define "refusalwatch.roles" -}}
{{- if .Values.postgresql.existingSecret }}proxy canary{{ else }}all{{ end -}}
{{- end -}}

{{- define "refusalwatch.suffix" -}}
{{- if ne . "all" }}-{{ . }}{{ end -}}
{{- end -}}

{{- define "refusalwatch.consoleService" -}}
{{ include "refusalwatch.fullname" . }}{{ if .Values.postgresql.existingSecret }}-console{{ end }}
{{- end -}}

{{/* Takes a list: the context and a role. A proxy's config has nothing that only canaries use,
     so that editing a canary restarts no proxy. */}}
{{- define "refusalwatch.config" -}}
{{- $values := (index . 0).Values -}}
{{- $config := deepCopy ($values.config | default dict) -}}
{{- $_ := set $config "data_dir" "/data" -}}
{{- if not $config.upstreams -}}
  {{- $_ = set $config "upstreams" (dict "openai" (dict "base_url" "https://api.openai.com/v1")) -}}
{{- end -}}
{{- if $values.adminToken.existingSecret -}}
  {{- $_ = set $config "admin_token_env" "REFUSALWATCH_ADMIN_TOKEN" -}}
{{- end -}}
{{- if $values.postgresql.existingSecret -}}
  {{- $_ = set $config "database_url_env" "REFUSALWATCH_DATABASE_URL" -}}
  {{- /* A stopping pod is sent requests until every node has heard that it is going. */ -}}
  {{- if not (hasKey $config "shutdown_delay_seconds") -}}
    {{- $_ = set $config "shutdown_delay_seconds" 10 -}}
  {{- end -}}
{{- end -}}
{{- if not (hasKey $config "shutdown_grace_seconds") -}}
  {{- $_ = set $config "shutdown_grace_seconds" 630 -}}
{{- end -}}
{{- if eq (index . 1) "proxy" -}}
  {{- $config = omit $config "canaries" "webhook" -}}
{{- end -}}
{{- toYaml $config -}}
{{- end -}}

{{/* Takes a list: the context and a role. */}}
{{- define "refusalwatch.configFiles" -}}
{{- $files := dict "refusalwatch.yaml" (include "refusalwatch.config" .) -}}
{{- if ne (index . 1) "proxy" -}}
  {{- $files = merge $files ((index . 0).Values.files | default dict) -}}
{{- end -}}
{{- toYaml $files -}}
{{- end -}}

{{/* Takes a list: the context and a file of alerts. No `tpl`: the braces in it are not Helm's. */}}
{{- define "refusalwatch.alerts" -}}
{{- $root := index . 0 -}}
{{- $runbooks := $root.Values.runbookUrl | default "docs/runbooks.md" -}}
{{- $root.Files.Get (index . 1) | replace "runbook_url: docs/runbooks.md#" (printf "runbook_url: %s#" $runbooks) | trim -}}
{{- end -}}
