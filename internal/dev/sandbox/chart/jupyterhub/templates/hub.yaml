{{- $hub := .Values.hub }}
{{- $name := print (include "standin.prefix" .) "hub" }}
{{- $component := list . "hub" }}
{{- $hasVolume := eq $hub.db.type "sqlite-pvc" }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "standin.metadata" $component | nindent 2 }}
data:
  checksum_hook-image-puller: {{ include "standin.pullerChecksum" . | quote }}
---
apiVersion: v1
kind: Service
metadata: {{- include "standin.metadata" $component | nindent 2 }}
spec:
  selector: {{- include "standin.selector" $component | nindent 4 }}
  ports: [{name: hub, port: 8081}]
{{- if $hasVolume }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ $name }}-db-dir
  labels: {{- include "standin.labels" $component | nindent 4 }}
  {{- with $hub.db.pvc.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  {{- if kindIs "string" $hub.db.pvc.storageClassName }}
  storageClassName: {{ quote $hub.db.pvc.storageClassName }}
  {{- end }}
  accessModes: {{ toJson $hub.db.pvc.accessModes }}
  resources:
    requests: {storage: {{ quote $hub.db.pvc.storage }}}
{{- end }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "standin.metadata" $component | nindent 2 }}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {{- include "standin.selector" $component | nindent 6 }}
  template:
    metadata:
      labels: {{- include "standin.selector" $component | nindent 8 }}
      annotations:
        checksum/secret: {{ include (print .Template.BasePath "/hub-secret.yaml") . | sha256sum | quote }}
    spec:
      {{- include "standin.corePod" (list . $hub) | nindent 6 }}
      volumes:
        - {name: secret, secret: {secretName: {{ $name }}}}
        {{- if $hasVolume }}
        - {name: pvc, persistentVolumeClaim: {claimName: {{ $name }}-db-dir}}
        {{- end }}
        {{- range $hub.extraVolumes }}
        - {{ toJson . }}
        {{- end }}
      containers:
        - name: hub
          image: {{ include "standin.image" $hub.image }}
          {{- with $hub.resources }}
          resources: {{ toJson . }}
          {{- end }}
          volumeMounts:
            - {name: secret, mountPath: /usr/local/etc/jupyterhub/secret}
            {{- if $hasVolume }}
            - {name: pvc, mountPath: /srv/jupyterhub}
            {{- end }}
            {{- range $hub.extraVolumeMounts }}
            - {{ toJson . }}
            {{- end }}
