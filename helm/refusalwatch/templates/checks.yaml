{{- $config := .Values.config | default dict }}
{{- range $key, $instead := dict "listen" "service.port" "data_dir" "persistence" "database_url" "postgresql.existingSecret" "database_url_env" "postgresql.existingSecret" "admin_token_env" "adminToken.existingSecret" }}
  {{- if hasKey $config $key }}
    {{- fail (printf "config.%s is set by the chart: use %s instead" $key $instead) }}
  {{- end }}
{{- end }}

{{- $several := or .Values.proxy.autoscaling.enabled (gt (int .Values.proxy.replicas) 1) (gt (int .Values.canary.replicas) 1) }}
{{- if and $several (not .Values.postgresql.existingSecret) }}
  {{- fail "two pods cannot share a DuckDB file: set postgresql.existingSecret, or keep to one replica with no autoscaling" }}
{{- end }}

{{- /* `serve` would refuse this too, but only in a crash loop. */}}
{{- $proxy := $config.proxy | default dict }}
{{- range $name, $upstream := $config.upstreams }}
  {{- if and (or $upstream.api_key_env $upstream.litellm) (not (or $proxy.client_keys_env $proxy.allow_anonymous)) }}
    {{- fail (printf "any pod could spend the key of upstream %s: set config.proxy.client_keys_env or config.proxy.allow_anonymous" $name) }}
  {{- end }}
{{- end }}

{{- if and .Values.ingress.enabled .Values.ingress.console (not .Values.adminToken.existingSecret) }}
  {{- fail "ingress.console needs adminToken.existingSecret: without a token the console is locked" }}
{{- end }}
