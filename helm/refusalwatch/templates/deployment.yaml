{{- range $role := include "refusalwatch.roles" . | splitList " " }}
{{- $suffix := include "refusalwatch.suffix" $role }}
{{- $component := dict "app.kubernetes.io/component" $role }}
{{- $selector := merge (include "refusalwatch.selector" $ | fromYaml) $component }}
{{- $sizing := ternary $.Values.canary $.Values.proxy (eq $role "canary") }}
{{- $config := include "refusalwatch.config" (list $ $role) | fromYaml }}
{{- $suites := and (ne $role "proxy") $.Values.suites.volume }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "refusalwatch.metadata" (list $ $suffix $component) | nindent 2 }}
spec:
  {{- if not (dig "autoscaling" "enabled" false $sizing) }}
  replicas: {{ dig "replicas" (ternary 2 1 (eq $role "proxy")) $sizing }}
  {{- end }}
  strategy:
    {{- if eq $role "all" }}
    type: Recreate
    {{- else }}
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
    {{- end }}
  selector:
    matchLabels:
      {{- toYaml $selector | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (dict) $selector ($.Values.podLabels | default dict) | toYaml | nindent 8 }}
      annotations:
        checksum/config: {{ include "refusalwatch.configFiles" (list $ $role) | sha256sum | quote }}
        {{- with $.Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      {{- include "refusalwatch.podSettings" $ | nindent 6 }}
      {{- /* Open streams finish; then the queue is written to the store. */}}
      terminationGracePeriodSeconds: {{ add $config.shutdown_delay_seconds $config.shutdown_grace_seconds 60 }}
      {{- if ne $role "all" }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- toYaml $selector | nindent 14 }}
      {{- end }}
      containers:
        - name: refusalwatch
          {{- include "refusalwatch.image" $ | nindent 10 }}
          args: [serve, --listen, "0.0.0.0:8080", --role, {{ $role }}]
          env:
            {{- /* In the environment, so that `kubectl exec` finds the config too. */}}
            - name: REFUSALWATCH_CONFIG
              value: /etc/refusalwatch/refusalwatch.yaml
            {{- range $name, $secret := dict "REFUSALWATCH_ADMIN_TOKEN" $.Values.adminToken "REFUSALWATCH_DATABASE_URL" $.Values.postgresql }}
            {{- if $secret.existingSecret }}
            - name: {{ $name }}
              valueFrom:
                secretKeyRef: {name: {{ quote $secret.existingSecret }}, key: {{ quote $secret.key }}}
            {{- end }}
            {{- end }}
            {{- with $.Values.env }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          {{- with $.Values.existingSecrets }}
          envFrom:
            {{- range . }}
            - secretRef: {name: {{ quote . }}}
            {{- end }}
          {{- end }}
          ports:
            - {name: http, containerPort: 8080}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          {{- /* Patient, because a restart cuts every open stream. */}}
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 10
            failureThreshold: 6
          {{- with $sizing.resources }}
          resources:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          volumeMounts:
            - {name: config, mountPath: /etc/refusalwatch, readOnly: true}
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
            {{- if $suites }}
            - {name: suites, mountPath: /data/suites, readOnly: true}
            {{- end }}
            {{- with $.Values.extraVolumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - name: config
          configMap:
            name: {{ include "refusalwatch.fullname" $ }}{{ $suffix }}
        - name: data
          {{- if and (eq $role "all") $.Values.persistence.enabled }}
          persistentVolumeClaim:
            claimName: {{ $.Values.persistence.existingClaim | default (include "refusalwatch.fullname" $) | quote }}
          {{- else }}
          emptyDir: {}
          {{- end }}
        - name: tmp
          emptyDir: {}
        {{- with $suites }}
        - name: suites
          {{- toYaml . | nindent 10 }}
        {{- end }}
        {{- with $.Values.extraVolumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
{{- end }}
