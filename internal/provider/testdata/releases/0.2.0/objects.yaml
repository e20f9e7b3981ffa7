apiVersion: scheduling.k8s.io/v1
description: 'Placeholders: the autoscaler adds nodes for them, and every other pod
  may evict them.'
kind: PriorityClass
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"hub own/jupyterhub":{"apiVersion":3,"description":0,"metadata.annotations":4,"preemptionPolicy":1,"value":2},"pool
      headroom/scaled":{"apiVersion":3,"description":0,"preemptionPolicy":1,"value":2},"pool
      headroom/whole":{"apiVersion":3,"description":0,"preemptionPolicy":1,"value":2},"pool
      headroom/zoned":{"apiVersion":3,"description":0,"metadata.labels":5,"preemptionPolicy":1,"value":2}},"settled":{"description":0,"preemptionPolicy":1,"value":2},"values":["Placeholders:
      the autoscaler adds nodes for them, and every other pod may evict them.","Never",-10,"scheduling.k8s.io/v1",{"helm.sh/resource-policy":"keep"},{"dropped":"later"}]}'
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
    dropped: later
    headroom.tf/shared: "true"
  managedFields:
  - apiVersion: scheduling.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:description: {}
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
          f:helm.sh/resource-policy: {}
        f:labels:
          f:app.kubernetes.io/managed-by: {}
          f:dropped: {}
          f:headroom.tf/shared: {}
      f:preemptionPolicy: {}
      f:value: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom-placeholder-minus-10
  uid: ed7076b9-bc3a-4a6e-baa5-ff3a08f07011
preemptionPolicy: Never
value: -10
---
apiVersion: scheduling.k8s.io/v1
description: 'Image pullers: above placeholders and below users.'
kind: PriorityClass
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"hub own/jupyterhub":{"apiVersion":3,"description":0,"metadata.annotations":4,"preemptionPolicy":1,"value":2}},"settled":{"description":0,"preemptionPolicy":1,"value":2},"values":["Image
      pullers: above placeholders and below users.","PreemptLowerPriority",-1,"scheduling.k8s.io/v1",{"helm.sh/resource-policy":"keep"}]}'
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
    headroom.tf/shared: "true"
  managedFields:
  - apiVersion: scheduling.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:description: {}
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
          f:helm.sh/resource-policy: {}
        f:labels:
          f:app.kubernetes.io/managed-by: {}
          f:headroom.tf/shared: {}
      f:preemptionPolicy: {}
      f:value: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom-puller-minus-1
  uid: a6d2cde3-4d9c-4656-b894-7c7e07d05518
preemptionPolicy: PreemptLowerPriority
value: -1
---
apiVersion: scheduling.k8s.io/v1
description: 'Image pullers: above placeholders and below users.'
kind: PriorityClass
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"pool headroom/zoned":{"apiVersion":3,"description":0,"metadata.labels":4,"preemptionPolicy":1,"value":2}},"settled":{"description":0,"preemptionPolicy":1,"value":2},"values":["Image
      pullers: above placeholders and below users.","PreemptLowerPriority",-9,"scheduling.k8s.io/v1",{"dropped":"later"}]}'
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
    dropped: later
    headroom.tf/shared: "true"
  managedFields:
  - apiVersion: scheduling.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:description: {}
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
        f:labels:
          f:app.kubernetes.io/managed-by: {}
          f:dropped: {}
          f:headroom.tf/shared: {}
      f:preemptionPolicy: {}
      f:value: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom-puller-minus-9
  uid: 3b5a390e-877c-4f25-932c-d465b44c6b21
preemptionPolicy: PreemptLowerPriority
value: -9
---
apiVersion: scheduling.k8s.io/v1
description: The priority of a hub's default pods.
kind: PriorityClass
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"hub leaving/jupyterhub":{"apiVersion":1,"description":0,"metadata.annotations":2,"metadata.labels":3},"hub
      staying/jupyterhub":{"apiVersion":1,"description":0,"metadata.annotations":2,"metadata.labels":3}},"settled":{"description":0},"values":["The
      priority of a hub''s default pods.","scheduling.k8s.io/v1",{"helm.sh/resource-policy":"keep"},{"app":"jupyterhub","chart":"jupyterhub-4.4.0","component":"default-priority","heritage":"Helm","release":"jupyterhub"}]}'
    helm.sh/resource-policy: keep
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: terraform-provider-headroom
    chart: jupyterhub-4.4.0
    component: default-priority
    headroom.tf/shared: "true"
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: scheduling.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:description: {}
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
          f:helm.sh/resource-policy: {}
        f:labels:
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:headroom.tf/shared: {}
          f:heritage: {}
          f:release: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:06:32Z"
  name: jupyterhub-default-priority
  uid: d3f95df0-9a37-4bd9-ac7e-7ae13a9225f7
preemptionPolicy: PreemptLowerPriority
value: 0
---
apiVersion: scheduling.k8s.io/v1
description: The priority of a hub's image-puller pods.
kind: PriorityClass
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"hub leaving/jupyterhub":{"apiVersion":2,"description":0,"metadata.annotations":3,"metadata.labels":4,"value":1},"hub
      staying/jupyterhub":{"apiVersion":2,"description":0,"metadata.annotations":3,"metadata.labels":4,"value":1}},"settled":{"description":0,"value":1},"values":["The
      priority of a hub''s image-puller pods.",-5,"scheduling.k8s.io/v1",{"helm.sh/resource-policy":"keep"},{"app":"jupyterhub","chart":"jupyterhub-4.4.0","component":"image-puller","heritage":"Helm","release":"jupyterhub"}]}'
    helm.sh/resource-policy: keep
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: terraform-provider-headroom
    chart: jupyterhub-4.4.0
    component: image-puller
    headroom.tf/shared: "true"
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: scheduling.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:description: {}
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
          f:helm.sh/resource-policy: {}
        f:labels:
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:headroom.tf/shared: {}
          f:heritage: {}
          f:release: {}
      f:value: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:06:32Z"
  name: jupyterhub-image-puller-priority
  uid: 5e6d78ce-3c03-447c-8180-89ba3f58a11d
preemptionPolicy: PreemptLowerPriority
value: -5
---
apiVersion: scheduling.k8s.io/v1
description: The priority of a hub's user-placeholder pods.
kind: PriorityClass
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"hub leaving/jupyterhub":{"apiVersion":2,"description":0,"metadata.annotations":3,"metadata.labels":4,"value":1},"hub
      staying/jupyterhub":{"apiVersion":2,"description":0,"metadata.annotations":3,"metadata.labels":4,"value":1}},"settled":{"description":0,"value":1},"values":["The
      priority of a hub''s user-placeholder pods.",-10,"scheduling.k8s.io/v1",{"helm.sh/resource-policy":"keep"},{"app":"jupyterhub","chart":"jupyterhub-4.4.0","component":"user-placeholder","heritage":"Helm","release":"jupyterhub"}]}'
    helm.sh/resource-policy: keep
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: terraform-provider-headroom
    chart: jupyterhub-4.4.0
    component: user-placeholder
    headroom.tf/shared: "true"
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: scheduling.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:description: {}
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
          f:helm.sh/resource-policy: {}
        f:labels:
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:headroom.tf/shared: {}
          f:heritage: {}
          f:release: {}
      f:value: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:06:32Z"
  name: jupyterhub-user-placeholder-priority
  uid: 62d3334d-2412-4372-ac37-cd763a07bfdd
preemptionPolicy: PreemptLowerPriority
value: -10
---
apiVersion: scheduling.k8s.io/v1
description: Users
kind: PriorityClass
metadata:
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
    dropped: later
    headroom.tf/configuration: 2e175ed1a68a33c0aa14dffe0cf3937d
    headroom.tf/instance: h6tlatkygdkeadnjobml45e2cd
  managedFields:
  - apiVersion: scheduling.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:description: {}
      f:globalDefault: {}
      f:metadata:
        f:labels:
          f:app.kubernetes.io/managed-by: {}
          f:dropped: {}
          f:headroom.tf/configuration: {}
          f:headroom.tf/instance: {}
      f:preemptionPolicy: {}
      f:value: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: users
  uid: 4bacd6f4-b32a-468a-8939-c544131c385a
preemptionPolicy: PreemptLowerPriority
value: 100
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: adopted
    name: adopted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
          f:name: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:39Z"
  name: adopted
  uid: 16dc33db-6e7b-41ac-8b65-5a4e065b57c1
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: headroom
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
    manager: terraform-provider-headroom
    operation: Update
    time: "2026-12-29T04:05:43Z"
  name: headroom
  uid: ebd71fc2-1070-47f9-8d42-63427e67f830
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: leaving
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
    manager: terraform-provider-headroom
    operation: Update
    time: "2026-12-29T04:05:43Z"
  name: leaving
  uid: dc7691b2-66b0-4728-9904-1d5ceccb68bb
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: own
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
    manager: terraform-provider-headroom
    operation: Update
    time: "2026-12-29T04:05:43Z"
  name: own
  uid: a1a9c938-cf15-4634-9f46-1425f56f8deb
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: retired
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
    manager: terraform-provider-headroom
    operation: Update
    time: "2026-12-29T04:05:43Z"
  name: retired
  uid: 71a7d909-4de7-45cc-836b-aae7f272f860
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: staying
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
    manager: terraform-provider-headroom
    operation: Update
    time: "2026-12-29T04:05:43Z"
  name: staying
  uid: 3de5b732-372a-47c3-baf7-948f02b6bb29
spec:
  finalizers:
  - kubernetes
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    app.kubernetes.io/component: scaler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaler
    headroom.tf/instance: kjtgvzqkx7qwm3vjenobvhcw5c
  managedFields:
  - apiVersion: policy/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
      f:spec:
        f:maxUnavailable: {}
        f:selector: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom-scaler-scaler
  namespace: headroom
  uid: 4ce840de-93e0-4633-9594-2600f52c0486
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: scaler
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: scaler
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    app.kubernetes.io/component: scheduler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: users
    headroom.tf/instance: eo6ao3jwn4bixbpzu2ngv52ucl
  managedFields:
  - apiVersion: policy/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
      f:spec:
        f:maxUnavailable: {}
        f:selector: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom-scheduler-users
  namespace: headroom
  uid: ca2f19c0-667c-4421-9c93-8447ff43e0ed
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: scheduler
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: users
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-scheduler
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: user-scheduler
  namespace: adopted
  uid: 69ef1d58-3976-4bca-bd7f-05f0152ad25b
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/component: scaler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaler
    headroom.tf/instance: kjtgvzqkx7qwm3vjenobvhcw5c
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom-scaler-scaler
  namespace: headroom
  uid: c7a1896b-4ec9-468d-ba25-5426fab369ea
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/component: scheduler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: users
    headroom.tf/instance: eo6ao3jwn4bixbpzu2ngv52ucl
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom-scheduler-users
  namespace: headroom
  uid: 526b151d-9d7b-4bf9-ac21-638ddeb8099a
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-scheduler
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: user-scheduler
  namespace: leaving
  uid: d22fd6cd-a5ee-471b-9f9b-f0fc272462c9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-scheduler
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: user-scheduler
  namespace: staying
  uid: f7a5d38e-ccac-4da6-ad0d-2383d643fc1f
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: NWNlYTllNjQ2OGQ2MTliMWM1YzU1YmU2ZTdiZGYwODhiM2MwYzIyNWVkZDA3ZmU4NmJiOWZmNjAzMWNjYWZkYw==
  hub.config.CryptKeeper.keys: MjA0ZTU1YThhZTk4NGQzOTk2ZjlmNTNlYWI1MzVmOWYxZjNhODllM2NlMDM3NjUyMDE1ZTM0MmYyNDk0MDkwYw==
  hub.config.JupyterHub.cookie_secret: NjY4YWFmOTc5NDQwZmFmMDc5YTU1MmIyYmQ4MWVmZGQ2OTA0YzQ0NDQyZWM0ZWU1MTQwZDk3ZTZiZDk3MjU1ZA==
  values.yaml: Q2hhcnQ6CiAgTmFtZToganVweXRlcmh1YgogIFZlcnNpb246IDQuNC4wClJlbGVhc2U6CiAgTmFtZTogYWRvcHRlZAogIE5hbWVzcGFjZTogYWRvcHRlZAogIFNlcnZpY2U6IEhlbG0KY3VzdG9tOiB7fQpmdWxsbmFtZU92ZXJyaWRlOiAiIgpnbG9iYWw6CiAgc2FmZVRvU2hvd1ZhbHVlczogZmFsc2UKaHViOgogIGJhc2VVcmw6IC8KICBjb25maWc6CiAgICBHaXRIdWJPQXV0aGVudGljYXRvcjoKICAgICAgY2xpZW50X3NlY3JldDogaW1wb3J0ZWQtc2VjcmV0CiAgICBKdXB5dGVySHViOgogICAgICBhZG1pbl9hY2Nlc3M6IHRydWUKICAgICAgYXV0aGVudGljYXRvcl9jbGFzczogZHVtbXkKICBjb29raWVTZWNyZXQ6IG51bGwKICBkYjoKICAgIHB2YzoKICAgICAgYWNjZXNzTW9kZXM6CiAgICAgIC0gUmVhZFdyaXRlT25jZQogICAgICBhbm5vdGF0aW9uczoge30KICAgICAgc3RvcmFnZTogMUdpCiAgICAgIHN0b3JhZ2VDbGFzc05hbWU6IG51bGwKICAgIHR5cGU6IHNxbGl0ZS1wdmMKICBleHRyYUNvbmZpZzoge30KICBleHRyYVBvZFNwZWM6IHt9CiAgaW1hZ2U6CiAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvazhzLWh1YgogICAgdGFnOiA0LjQuMAogIG5vZGVTZWxlY3Rvcjoge30KICByZXNvdXJjZXM6IHt9CiAgc2VydmljZXM6IHt9CiAgdG9sZXJhdGlvbnM6IFtdCmluZ3Jlc3M6CiAgYW5ub3RhdGlvbnM6IHt9CiAgZW5hYmxlZDogZmFsc2UKICBob3N0czogW10KICB0bHM6IFtdCnByZVB1bGxlcjoKICBjb250aW51b3VzOgogICAgZW5hYmxlZDogdHJ1ZQogIGV4dHJhSW1hZ2VzOiB7fQogIGV4dHJhVG9sZXJhdGlvbnM6IFtdCiAgaG9vazoKICAgIGVuYWJsZWQ6IHRydWUKICAgIGltYWdlOgogICAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvazhzLWltYWdlLWF3YWl0ZXIKICAgICAgdGFnOiA0LjQuMAogICAgbm9kZVNlbGVjdG9yOiB7fQogICAgcHVsbE9ubHlPbkNoYW5nZXM6IHRydWUKICAgIHRvbGVyYXRpb25zOiBbXQogIHBhdXNlOgogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9wYXVzZQogICAgICB0YWc6IDMuMTAuMQogIHB1bGxQcm9maWxlTGlzdEltYWdlczogdHJ1ZQpwcm94eToKICBjaHA6CiAgICBleHRyYVBvZFNwZWM6IHt9CiAgICBpbWFnZToKICAgICAgbmFtZTogcXVheS5pby9qdXB5dGVyaHViL2NvbmZpZ3VyYWJsZS1odHRwLXByb3h5CiAgICAgIHRhZzogNS4yLjAKICAgIG5vZGVTZWxlY3Rvcjoge30KICAgIHJlc291cmNlczoge30KICAgIHRvbGVyYXRpb25zOiBbXQogIGh0dHBzOgogICAgZW5hYmxlZDogZmFsc2UKICAgIGhvc3RzOiBbXQogICAgdHlwZTogbGV0c2VuY3J5cHQKICBzZWNyZXRUb2tlbjogbnVsbAogIHNlcnZpY2U6CiAgICBhbm5vdGF0aW9uczoge30KICAgIGxvYWRCYWxhbmNlcklQOiBudWxsCiAgICB0eXBlOiBMb2FkQmFsYW5jZXIKICB0cmFlZmlrOgogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHRyYWVmaWsKICAgICAgdGFnOiB2My42LjEyCiAgICBub2RlU2VsZWN0b3I6IHt9CiAgICByZXNvdXJjZXM6IHt9CiAgICB0b2xlcmF0aW9uczogW10KcmJhYzoKICBjcmVhdGU6IHRydWUKc2NoZWR1bGluZzoKICBjb3JlUG9kczoKICAgIG5vZGVBZmZpbml0eToKICAgICAgbWF0Y2hOb2RlUHVycG9zZTogcHJlZmVyCiAgICB0b2xlcmF0aW9uczoKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnL2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IGNvcmUKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnX2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IGNvcmUKICBwb2RQcmlvcml0eToKICAgIGRlZmF1bHRQcmlvcml0eTogMAogICAgZW5hYmxlZDogZmFsc2UKICAgIGdsb2JhbERlZmF1bHQ6IGZhbHNlCiAgICBpbWFnZVB1bGxlclByaW9yaXR5OiAtNQogICAgdXNlclBsYWNlaG9sZGVyUHJpb3JpdHk6IC0xMAogIHVzZXJQbGFjZWhvbGRlcjoKICAgIGVuYWJsZWQ6IHRydWUKICAgIGV4dHJhUG9kU3BlYzoge30KICAgIGltYWdlOgogICAgICBuYW1lOiByZWdpc3RyeS5rOHMuaW8vcGF1c2UKICAgICAgdGFnOiAzLjEwLjEKICAgIHJlcGxpY2FzOiAwCiAgICByZXNvdXJjZXM6IHt9CiAgdXNlclBvZHM6CiAgICBub2RlQWZmaW5pdHk6CiAgICAgIG1hdGNoTm9kZVB1cnBvc2U6IHByZWZlcgogICAgdG9sZXJhdGlvbnM6CiAgICAtIGVmZmVjdDogTm9TY2hlZHVsZQogICAgICBrZXk6IGh1Yi5qdXB5dGVyLm9yZy9kZWRpY2F0ZWQKICAgICAgb3BlcmF0b3I6IEVxdWFsCiAgICAgIHZhbHVlOiB1c2VyCiAgICAtIGVmZmVjdDogTm9TY2hlZHVsZQogICAgICBrZXk6IGh1Yi5qdXB5dGVyLm9yZ19kZWRpY2F0ZWQKICAgICAgb3BlcmF0b3I6IEVxdWFsCiAgICAgIHZhbHVlOiB1c2VyCiAgdXNlclNjaGVkdWxlcjoKICAgIGVuYWJsZWQ6IHRydWUKICAgIGV4dHJhUG9kU3BlYzoge30KICAgIGltYWdlOgogICAgICBuYW1lOiByZWdpc3RyeS5rOHMuaW8va3ViZS1zY2hlZHVsZXIKICAgICAgdGFnOiB2MS4zMC4xNAogICAgbG9nTGV2ZWw6IDQKICAgIG5vZGVTZWxlY3Rvcjoge30KICAgIHBsdWdpbkNvbmZpZzoKICAgIC0gYXJnczoKICAgICAgICBzY29yaW5nU3RyYXRlZ3k6CiAgICAgICAgICByZXNvdXJjZXM6CiAgICAgICAgICAtIG5hbWU6IGNwdQogICAgICAgICAgICB3ZWlnaHQ6IDEKICAgICAgICAgIC0gbmFtZTogbWVtb3J5CiAgICAgICAgICAgIHdlaWdodDogMQogICAgICAgICAgdHlwZTogTW9zdEFsbG9jYXRlZAogICAgICBuYW1lOiBOb2RlUmVzb3VyY2VzRml0CiAgICBwbHVnaW5zOgogICAgICBzY29yZToKICAgICAgICBkaXNhYmxlZDoKICAgICAgICAtIG5hbWU6IE5vZGVSZXNvdXJjZXNCYWxhbmNlZEFsbG9jYXRpb24KICAgICAgICAtIG5hbWU6IE5vZGVBZmZpbml0eQogICAgICAgIC0gbmFtZTogSW50ZXJQb2RBZmZpbml0eQogICAgICAgIC0gbmFtZTogTm9kZVJlc291cmNlc0ZpdAogICAgICAgIC0gbmFtZTogSW1hZ2VMb2NhbGl0eQogICAgICAgIGVuYWJsZWQ6CiAgICAgICAgLSBuYW1lOiBOb2RlQWZmaW5pdHkKICAgICAgICAgIHdlaWdodDogMTQ2MzEKICAgICAgICAtIG5hbWU6IEludGVyUG9kQWZmaW5pdHkKICAgICAgICAgIHdlaWdodDogMTMzMQogICAgICAgIC0gbmFtZTogTm9kZVJlc291cmNlc0ZpdAogICAgICAgICAgd2VpZ2h0OiAxMjEKICAgICAgICAtIG5hbWU6IEltYWdlTG9jYWxpdHkKICAgICAgICAgIHdlaWdodDogMTEKICAgIHJlcGxpY2FzOiAyCiAgICByZXNvdXJjZXM6IHt9CiAgICB0b2xlcmF0aW9uczogW10Kc2luZ2xldXNlcjoKICBjbG91ZE1ldGFkYXRhOgogICAgYmxvY2tXaXRoSXB0YWJsZXM6IHRydWUKICBjcHU6CiAgICBndWFyYW50ZWU6IG51bGwKICAgIGxpbWl0OiBudWxsCiAgZXh0cmFDb250YWluZXJzOiBbXQogIGV4dHJhTm9kZUFmZmluaXR5OgogICAgcHJlZmVycmVkOiBbXQogICAgcmVxdWlyZWQ6IFtdCiAgZXh0cmFQb2RDb25maWc6IHt9CiAgZXh0cmFSZXNvdXJjZToKICAgIGd1YXJhbnRlZXM6IHt9CiAgICBsaW1pdHM6IHt9CiAgZXh0cmFUb2xlcmF0aW9uczogW10KICBpbWFnZToKICAgIG5hbWU6IHF1YXkuaW8vanVweXRlcmh1Yi9rOHMtc2luZ2xldXNlci1zYW1wbGUKICAgIHRhZzogNC40LjAKICBpbml0Q29udGFpbmVyczogW10KICBtZW1vcnk6CiAgICBndWFyYW50ZWU6IDFHCiAgICBsaW1pdDogbnVsbAogIG5ldHdvcmtUb29sczoKICAgIGltYWdlOgogICAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvazhzLW5ldHdvcmstdG9vbHMKICAgICAgdGFnOiA0LjQuMAogICAgcmVzb3VyY2VzOiB7fQogIG5vZGVTZWxlY3Rvcjoge30KICBwcm9maWxlTGlzdDogW10=
kind: Secret
metadata:
  annotations:
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:hub.config.ConfigurableHTTPProxy.auth_token: {}
        f:hub.config.CryptKeeper.keys: {}
        f:hub.config.JupyterHub.cookie_secret: {}
        f:values.yaml: {}
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: hub
  namespace: adopted
  uid: 91cb5a4b-689f-40de-aaca-735e7a173aab
type: Opaque
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDLyt5OVdaT2lTTnNBK2xjTXZ6angzVlQxQUdwMVV4SHZoVm9sUXFuVmFzazJQVEhCVm9BbXl3aW8yS2YvKzRuTVpFa1FMYXU3WnpuZk8zTXpYUWk1UFBuc1czNXQrNXBudGUvYm1obUVzV1cyYjlxdS94cTA3NysyWDkxdEZQOXVXaUVJVXN0czM3Y1ppcm03cFpsYmhuMmh1dmRVNzc3ejZjT25qNzBPL1pGaFA2cnRtemJRM3ZtQmFRRXJScStpUHlKajY0YXhHL2p0K3pidlI3RUdRTXNJdkJDKzFMNXBSN0VXSjFIN3ZsMU04ZTJtYlRqYU5vYkw5YXhZTTdWWWcvL085clJPd2pTMnRrNml0Mi9hTzJzYjRhRzdIN29mcUpNSis2MG8xbnp6MXZWYnI4RzJGVHRXUzhEZmp4TzloYWE1UWI5RXJwY0FMYmJNbGgrWVZ2U2h4Y2N0US9QOUlHNXRFNytsdGJhV0JscE9vbjlvMzdTMTBCV0xpWGNNZWhLV1Qzb2ZlaDhvdUEwUUdKdjJ2WjhBY05PT0xTK0VFMFR0KzErTHZSUVBmL2tkUG9rK3hDR0FlMEE3Ymx1ZGFQZmtEbFlhdDdLTnNRQlVEM1I1anZWNDd0SFd2VkdzeXJPOUlzMkFPaHpzRkM4RVNtZnVHK2tnVVNRYVBMdURSR2Q2WURJYzBMcDNBRVpuYXF1K0dPbGN6OUVsOGJQcGlhbmhnWTI2SElSR09qaXE4dHpXTzd5dHczZUdYZnZKWmRuWGVmalJTaWxiNVVSUGszcUFId3BIa3hzbEtnZVNpVDlJVlVrTnJTRnZUMlNhSGZyeHg4bHlFS3J1WUt0SnZjMVNudHE4UDZNTUR5UnF5dHNUb0RyNldBUkcydk5NNlJDaDlhOVlScFdGVkpNV2dCOFhZM1EwZVJId3c1NmtTQWRhbGFmSm1YV3pyM0w4a1I5MjdWZVppcTFPWkt0U2IwT01BL1R4akJpM3YwRnpMdnQzbjVmOVJQUkdrU21KeDRsM011NG5ubHNBMVJ2UituaHVUemF6UUpFRmFyS0I3NjNnWEU5V0o0cjVZVytwU2dlZ3lETkEvSWJXb1VtS3JYc3N4UStkdGM3MEtFVUNpWkVXOHljclQ0eFVhWFJVbDcxbmVGWlB4VjRXNk96Z21pZndiMDVNMU9HZ1BJZjYvcnc1V2cvNk93MXNrWE1BUDg3UFpiQlQzWUhEYzdQSWxHZVVLdk94d2N4MkJpZHVlQVRMVmNJL0Fvcm40QjVVWUtTRG5TblBiUk9PZ1dGOU5MalJXbDN1YlpOeFFvV3hiVTJld24vM2VNNmhGWDlxS3d3YjZSeUUyUlg0NHVYckVPYUdKM3FhYkx2OGtNNitHWVE2L0IzaXdUa2NjNnZuOGpRZXBKclVvNXJPZ1hjcEY4RzBEamNiL3YzcEQzNjBDRlFaNHNiQzBaaVZyU3dIa1NiUEtFUmI0MFdnTGdlcHpyQVV6ODEydXI4QTFuaHVLM0FNN2hIdU9UWTRObEdsSGpWeCszOU1Pc1Y1Yk9CYWRXK0Y4QjYrcjBuZHhHRGdXYzhvdmNQbiszV01jZitPNTBMYUdBTUlqOENVK0Njang0bVh3SVk0OU1TcG9lSFBLSDdZRFNkQUFEb25PZ2F6U2w0UURnMCs4ZU1SclhjeXV2Rm1PMTBlN0hSUFRNd0gvTDNPalk3bXNKK2N4WmN6NjlXNWthdEtoeVB2OXVNTTEyMU42cTMxc2JoUmwzM1g2Q3djM1Z1RXV0czdJcmgzRmp2RFJlY0Q5N2JXdUZFSzE2RDU0dDZTRjhEd0hGcHg2WTlXMmc5VUQ2UkdaMjVQM0UweVp4ekg4T2VKQ09tT0FUc2RudTlZQUFaM2NCUUdubUhrOGtQaGxjZmpCcW9zaENZMzh0K0N6NG9SVTlNRGEvV3Q4MTlpUHNsRFhCc09Ja1VTZ0Q2ZTJqcWoySXJVdFhWRytBT2VHOFFIUlo0ajNFZjBLMEZjVUNFOTJacThPQ0ljeVdGL0RkLzBhR0J5bzQwaUw1d2N4bWpjYkY5bllMMHZhY2J4TkZsQVoxdndEZTdnWUxpaVBlZDd1ZVBIbUNjMzBwWjNjQlJQakl3MHA2MWVxSHNMb1B0emUrcWVnOTI1UFlGWWtVeEE0b3d4RmtMZFgzajhrQWZHTVFBbXhCRVAwK2ZFWHpocVdzUGhHbzYydjkwMFNja1FhSWJsV1g3Y0xDa1ZLWWFjakVJUzAyTjM1bkNBT0xBcU85UmtPSEQ0OFlBMi9NSE9ZRmIyRXpmYkdkNEtTVDFUbmdIRDNVUVpOc1I2UndBSUcyVXhORHpJTWRGemRBcFFZa0VzTURreDFlVnB3ZytEWFNFVkVJY0NTZTMwSE5XRGxBWW9hMGxLeS81R2wwWVU1S3pQYThwKzRrd0FUeFd2dTVSK0JqTUxWR2xCNnh5VXBQMEFRM1p1VC94eUx6d1k3TlR4MUgxYWJoTGRZemZxYXVUQmRXanlvamZ4YU1ma1pzRUxmQzZXMzVTU2JBRzVVTXcvQkN6UExVS2xNN2Y1N0p1RjdNQTlIeEdGK2xPSWZaaFREcDJOQnFsaktHeFZlUU1wRlhLeHBLQjZ0N2N6UEdPSDFyS2s5NllzN1BYT0RHS0lxM2NHd1BCR0dVY1VCTjNsYmQ3UHRRUGVmdUlPSWNMbWNuL2gwM0pEcmpkVjVSR3R5UUpRaDFpYUc1NTRNQ1dBenVWMWlEaWJZMG9IS04zUVdNUzNsVE9FY00ra0REQjhPRjVWeXVnY09KcUVCSWFTWFpVZmJZSEQ4T0dIUXJFV3hLbXdGQ2ZYeHlLSkxHUE1Ga2ljeXVFK3B0a0c3UVZxVXNBZ2NJVFAxK255OXF1TU9Pb0dhNFZRY3hFMy9BT0Z0RVFEYVEyMTM4cno2cWdTOExYeDNPVWZIdmZUWWQvTjMxT2wzbHBkOHJZd2hseWJDaStzYTJlNC9RMEpjMkZjZ1NHU2NnWE92d1JQL0JCcW93c3dsMVRJUFVKenZMa2J1bjJiSHc0UVhFMEdVTnF3T2lZOE0zN1l0MGs2WEl4RktQWDlGVWtURlBCMWowMVZhZkZveWtLb2UrYkk0c1MxS1M5Q25lbENMb2ptWGhXU1dGaEJ1QnRIekhGTmpuMHlHRGJCbWlUTmt1c3E5dDYwVmhLKzVUc0VmaFhyZVZFWUI2aGpNWUpyWDBwbUF2bUwrcmlna1haTWlWMVZtdEVtQjNiNnVtbE5PUnlxSEJMem16TWFZaUhwVENnNVFhYTVwT3B5c05lWnVXMzRZbUtrWFZ2a1JsdFZubDZ2QVdYUzBPRFlqZENaMm1hdVJWK2hDYUg1eGNGT0hWWjVJT1oza0k0SGhXUWp0WFk0RitaTnVaVERVc2JrMkVpVkJRZkJ6Y2ZTRHEzWG16bm1NQi8zSEIvdHJlRVpyRGgyWTZROVNtY09pQ2RwRW9zMGRUam54Ri9zZEU1TUZZUkh2U00vM3BmbmNtS3RMQ0JjTWU4VloxQWJXWnNjbTJMdHJMZFRPZkdsMEpiT25ISFRlVUorSTR5Rm5kNlpseGFMUDF0cm5MZ3hwVU9vZTBZQzE3cUNNcUVqUUxxQ21xbWplSWVjRHZlR0IzWUdwTVBWTEZMazJmSGxiVzBEUGp0QytiYktyVTQzaCtlQWZaVUsvaGdiNWJ4bjF0ODRma1VlUHVVeXgwZjdkQ0gvUkxnM0ZDcHlBK012SDU2RFBaVHhoamVhNjh6aXhlREVkZjRlUDE3c0pHa1U2MmUwNGVxNmc2ZE1sNUExVG9UMEFuV0duVHFFT3NXSTRqbDFwM09IblFseEgrb00vdlQ3YVltamtmNVJ3K05yOUFuYVlNUVU0aTZoY2NVRjNCQ3RGTm94S2Z2UWQrajM3RjNDS2o5QzNxUnpJbjRIV3lwSVBtbFNENjl0WTZhS05BTXJEdkpnZHJOaVJLaGJiU0FmbmZaRHg1UVhPMTFpYWQxZnZLaXl3R2pTRE15bDJWcnZpSWs1V3V3MFJreWUzWUduU0llak9nK3JOSmZ4WW9WaEU0VVpVVTNySTNub3hCZVAwSkxVbWNYeGhFNnpmVTQ4c1d1T0JVZXN3aGZxRnhrZjJVQmRnZEtwOEtnekJKekdabWh5dGkyTTRSejhuMERUMTlBRURRelBCSVRjeG1kYjBDR1UyMkpxY093Unltd2V3WU4zbjViOURkWmxlOEFhTDFKbGhkWTVLTWZlTk9IOGY4NXAyd2tBMXZhOFUwcVRhRWRseENNa01haGE2OXplVmlRSEtOSWNHVklaaVVDMStzaHpVQjJkb3lNMnVWR29ROUdaWHVWb29uV3VZcERXVUpsazhTQlJtUVBBSUtpelVYeWNDblBZbWRKaXBzb0xSK1ZHbExMc3VUckhyalVhSHJzakdPTUZZcDlHaWtBVFEvVWhjNmlGdWpUeWtUb3JIYUtKVkJweUUwbUlkR2EyblF5emR5NnoxMndjbmtBeGtUSVpOdFhveFU1bkRzZkNvQnJUcDZMZHBXeUxRWWJVSGMvaDl5WXlnbjFjM2Y4K081OVZKaG9CM0R1dGNsV3huTDNqbG1Sek9yZmhqUktWV2RrQ3Q0bjQ0YUp3YWtFakdLclFCTm5tWTBEVDQ2RjhUemdoeTNrRkQ5NkNOV0tkRHNRTkF6c1ROaG8wZnBlMVBlWUdaWFdOK1I2eGV0Zkkvb0ZYd2FPeEFGWmpNWUpzSmNPL3VlR3huaVlkd0FzMENSNHhqUEM2RzJHMHo5L1AyQzNldXc5RmdScnFuRGhGSXFJdXlyaEZxS1o5Vit1SUxuTHV5aWFFM2F2ZVFhcDFxSEx3bklRQ2YzaVhSNm8zSGhPYmRKUGw0R1B1VU1qMkhSdHdMME82V05NRW15bElsTlp4MXBERm5jbXRzRFBoTFRXekNaWmp3ZEVSNjhMT3pNbXd2OG5oajh5dGtxVkRWWGtPenhlZVVTYStCYlFXZWZyV1hoQU9ZSWRxQXg2OGplc1pESy9ZWTY1S1B6N2FSb1lUL09QQ1VTVjZwNE1aTUlmbWtSL1A5cW8wVGZqUnd0RWdQK1FlYzlOeHA3ck43b2pNcGVDODI0R0U4UkdaZ1crcTBWaU1Id2t4QlUyeFdKRVhhKzB4Y3dCaDBSdWZnMW5WZ2RtRklqUFJwTjVHbFhvVS80RFAzWlFIa0ErQ1ZXY0J4VEJRT3h0NERwUWxEeUF0TDNYbWdNUzJtTDAzR1VLY3JUNTdkZ2NmZFduVUZhRzY0WTFDblJ1NU9yZTZ3MmFxaU5VUmlkN3IzSWhTc1VrWkZ6d2MvZDIzb1ludzQzdFNNcE5yY0lScTVMTWQySERzUytNaGZndXdhWk83THpLMXZVRjlIMEF6S0R2RFRFeUxWUlhtYVZsMXlNMndtQ2JYNGIydElnMTI2bWdBVmJVVXU0SEVSSkdFcUdwYWw3L1BHYWdXelo0ei9udmVLZC9veU05VXp6SE5WdWdVOGsrNW5PT0NhWTNVazRwTWVPc000ZmpqS1RIMzNqYWhPVktIblZ2Q1RxbU9qMkV3N05za256RzRFVzB3cXlpWHJaZGhVVGcrVDgzTnFneHhJSTVjbE92MkZUUy9nU2JzYkd0MHhQZ0tCLzArNDYyRTI2NXI4NTZ6MDVrb3JwOFRqOVhobzhZOXByTVg5V2hLMUh0VXhjZ3l0bGJjRk1DMHc5d3Q2K1R1T0tRYm9tQVZwaEY4TG1MWEhPNmgrYlJWNVUzNUR1ZlFpbXNlK2RFTUtCMEJvSGN5VjRTNkhEQUkzc3VCcjhrcTBOMkJwM2Q0VzVQbkNUL0Nhcnp1c1lrNkQ3UGY5L0EzSE1oQ1k3T0p1aHlFZXNhaklaNFpuUVhTbmVBNEtqUlZvQW5JOVlDWlFoNjlzaFY1YnFzeWxNY2JXMkZHa1Q3c1ByM05zL08xdjhmMWdWeHQwR1N2bW5GVlozK0dRMmlkeGQ4Q2R3aE5EOHRibldOM1drZmM4ME9CbVVLZEFaUnJ5WGxUUFNCcGRBWW9DRk1HMlp3M0EzVFpXR0htQ3E0RzREamc4ME1oRDNvRWlOZkt0ajF4KzRlblpkK0Y5S056Z01IQlY1NlpjUXVncFBXQUg5UXJGZ045UEFpVVZZL1dsMzFtTmh4ODRzZXpRSG5oNlprL28vVkc4K1pkZEpicUhhY25jdXhXbGJwRWdCTEMxQXhOVDB4eU56blUweUMvVWozZ203S0FiSWJsYUxGYWpmQVl5R1VoaTVRMllpbWRpUUZ5Yzd1VlFEaHltU3ZaR0pCL3dUVXBzaGhCUENEbEJSeXZ3S0hNbENieHBQbHN5bk11WE9wdTM5WEdvanZ4Wmp2ZFUwTTE3VUVkM2RNa2t6WThLRzlGWGh3dDVxdXhzTFBHbTZTKy9od0d6Y0hWLzV6aERWb1NCMDRjaDlHSFZQT3EzQUZhY29FNVh1eU50QmFXejNmdE9aUTVIaHhyVk9FZ1p6cUhmeU1sVy9uTTJSbWR4WkVmT3NpSnJvMFhsREdlSnVZWTdDR1gxRG1STWhneFVUcEN6eGpQSzlncVZEUXlSSjBFOXh6UkpzZG1hK1lSdGlueUlDekNtT3ZBVnVUQjNraFpaam9QVVNyRXN6dDRWT1ZCcEhkQUREV01JUkVDeE5MbHJGT2cxSENndFZoWlYyUElydFJZY0NnMVZKalI4ZG50SDZDVUpiU2UzUG4rQTVvZ3RMRG92YzcwMFB4bk5LaWF4Z1kxTkdMdm1XYkZsK0hYeXlGTG4zREN1UDBOR1lxSDFLTjdJRkU1ZEdaZFFyT29hSEc1OW5IVzhaazVoU0dYd2hvODFLSXJVaDFSQnJSZ0llZlQwczJadmZjdmFoejhzRTlhdTlEeUFhb0gzdTFCcUZwVGJOZGE5c3F4TG1vYjU2alZDUHpZOVpNZ2lXNWRUN090Mjh3SjFFQzdsNnhtRDFuc29lNkxPMU9lMXAzU2pzRUJTWldGb3lheHliTTdjQXhJc3gzbE1QVGlVUGZtZHhVTHF4K1NtdjVGSE5VbGtWS2toV055anpXdHA3S2VjOW9QY1k2WXRvM09BQ2pYYUtKb0RCSm5CR1RwYVZLUDFqdmljU0tSbmhwa3ZZVTFuRTJ2RDRNN1FiQjU4M1NHaTBCbjJPMkpqNnh5U2tnWFBBbVBhaklPU2IrZGpGQnhMMGRReDhwQ05UdWRpV2xqMkhmTk5Ud0pJWmN6TTBYdXU2ZEpPM215VVJuZUZvcEVKaXl6MEFrUjYwUzZiUmJDVmVWSEZFYUFNam5ubHJ4WDZzb3ljMDduSlhXUGpmMzB4Z25QR1Fjb1RBeDFZN2ozOEl4VWduTVJHTjhQc21Td3l1OW96RWMyMGNmZ3M3NlpCWXJVUTM0UFlZd3hSQjF1OFBqZWFLK0pVTitjNFhBbU45b2I0K25PWEQ4K2FReEkxSWZBWG5Bam9FdHNzbUxFcW5SQmt1QlNFa2dsR1lYRVhvUTdWMk90MjRjNmVhSjNGa1U0THVPK2dTb2Q0b2svQ3liNERPNVFPSHhKaHpxQzd5R2E0TDlwZ3pOVFJWcUFNOS9GS2lkR3FyeUFhOW5wSEZoYkw0R3RlS0lIT2ZaRXd1OUFmUWZiME4xSWczcHZTaDlOYWJaV0pYR2pTdk5NQWpsQTU2akVZT3hkOWs0ZUVyL2poM3c4ZmVtN1F4LzVjOTZRUnFVZnBxSmY0VEVyL2t2c21tK1MyRUU4V1Rab0VCNEsrVmZPZU9teDdzblpjcGtmZUl6OGVRWHR2c3AwOWZ5a1VVZVJBS1hLL05QVjBwWklFS3JzNzAzT21mc1hJRDMwZGlaWGhIaWE0WDhNVU5yQ1JBSUo0akhjUGtKL3krSmU3UWlPeXEzT25kc0c4aENUVzBFdElOS2tXZS9aSGJpcXBPNE1ieFZuNzZ3TlQ4UTQ2UjR3VE9RWnJUQXpvRW9Mb1BheFZxQnhZcVF2ZTBkdHlHYnZtRUNUek1COENHeCsvYmpuYlVLejRnUkhZZUtkNnFsVFRhSkQrTTUwMkY5bjltaVplakkyZDZaMDJQQWNuU2NaVW1vZUZ1UWViUlg1dUVDaXBnUE1wN05rUkYwQ2lTa3ZnTEdIdExzQXVneHR3QVhJTlJoQ3dtVTA5cjErTDFJNnZrbm5selNxRk81TGtRVnFWWjdETTdLUnkzZmVDUGQ5WDVnZW4zSDlPYlFKRjd1bFA5dnBoTytubnI2UmZWdExEZUVyMmxzOTlKZjVnb3FRNGFSaC9LcGZDNTRORWJzbytPS3AzNm5HTnh5VEdZVW1sTkh2alNsbDh1VlN6T09NVnBIb3Q5aU5jODVRay9pNkN4ODlJOFR5R3FLeUptSFhRMmIyUDVueW9BZTNza1JpSEVYeWR4b0RnTndwVFZRVXlrQ3VudDRhcXdwR05aTUx6NS9rMzY0WUVaSTJSV2FLYUl6WXc0YmtZQU8vNXplejFKSUgxSklSZ1pHSmUvd09uN25ub1dGSW1zT1FSWWM3VGVyYS9EcHl5YkVWU1VENTBkbSsxdVlRbXY4b2g5VWxvclRJZmNLNy9TSy9GZWZyOXQweXo1VXZjOHBCSWRaRGZpZ1VLaEVVeFFZSDFscEs1b3IzWFR3V2IvTVZsUW03ZEF4ZkRSVm1sUnV5ZFFXYk5FWmZWR21XcXZMOGlXUWwzNnNtWks2ZUptTTBkLzkvTnJqUndaUldUNldyUG5QYnlkUEVra2F4bnVjc1MyS0tRMmdqVisrSUpGdkFrWG9hT0xxMGgvOTJaK3NGMEQzMC9HQktMSVhkWDVBOVYzQW91ZVNpbVNCajNuazFzYnZuWXVnSUczNWdsYnRDY000c3o4dzRNVkhxdWF4dTVxWXZRMkZiVlVaaHdjd05tZU1vd3BtS0cyaXlLZkxDZVJMZlNWcEJqZ0FtRGlGTzFOMDVoZy8yNW1NTVZIa0FETGUzVldWd2hDb3V4dnNNUmxoZFFHN1dWNW02dk8rY3pzcHozK1RmRXU2Z3QyRlJ1cEJ6bFRSRkttOVJsN0czaFhHQng0ak9NbjV3ekxOSnlQWG45STdNamN4TnFlYnVMVDhmUnp4T1hQRTRRU3AwNWpaemliRGhUNFRGRThlbS9IQlJyQlhQbWJ2TytodWp5RXZ2UWRyTThBaWFIeHNrYXBXMVFxbFNidzMvbllkZ016WHFTc1BkU2ZUdjU5czRGNTZBNVRVdTM0bTdzWG1VMzErWEFhVmpDTHVncS95aXdyTzUwVkgwMk1qTTUrZkVRODdyVlk0dkhIWkdaeFJwV1AxbmxET09OMUpkenVuK1JScnQvMFNIRzZHS3YyMXVYZ3dsTllkNGtqbytUSlpVZkdJU2pnbkh5YWlnb2UvbDc1Y2NhNW1UQXB0SGRhZmlUM0xlVVRuZk1EZzJOYUdaTW9wTE5RblM5M0N3MXpzQzllejJ1OU1IKy9BcWtta2NpMENSWjVMT0hPaThYdXR0bUEzUWM2TUR6M2FSZlNzKzZOd28xT2RoTGN4YzFOZlZVaERvamVMU0crMDdUYXhMdURhcjhzMDg2N0dnRVdPc3JpZmVLTkU5bGlxelZadk5jcHdtazZ2SFdianBoRWVUanVUTGRYMFpqOTRvYm05dmVsTm93dTBNYitTclpMWnB3V3RSOXJXak1naTJSNE1pek5jeWRhZTZMNy94bTJiZWlQWTdXNnR3WG9uZHFQTEpmak45YitGT2ZNaEhlZzQwQlkzT2JBYk5nRksrQ01CZ1dOcndacUF3VzNFV09qQTZpeU04KzJLZnRiU1pzL0JvVERVNVkvNy9Vd01JWjlJN2tENHBqU2cxUzV1b3Bwc2dweit1UU1scXk5NVljNld1N0NKZDVPYlhuMm9tWHdwMDJGVm5mNk1MTEE4RUZLN0RYYTVIbk1vRFp3L3BDb1gvT0RFMnVJTmpjcXRrN28yT3FqaHdUTTYyZVplRjlCSG5ZMHg4cEJPN1Q4dE1WakNPTTEydkdDUS9UblFKaU1jbDd5YXFDczZsZXV3TVQ1enJ6THppTHNBNGZqbndZV1l5L1VMUTQ1alpJUkUvem5SYlpBZGsvMzZzdUxhS3VsaHlqaktZbzhBMU9RYXQ3dlN4V1BLYjRqMGlaWElNNlg1dlEzdlFZTURSaERKbmxIMEhlWllFWW5ndUNuTndOSWwrdnN6cmhlbzh0UXFOK2pyTEZFSEVJN0xVbjJ6dUxPV3RCcXRHWHAyL2M2Slg0N25XWk5wbDZhYkJjQ0RsS0RrVy8zNDNBOXhEbVVaWGdYZHUvMlNaMVBqZFZKVm5PMU1XMWcxN3JmUGM4MVV3YjhJYS9wYWZKNzB6cFI1Vnc4SFRsSitjbGxEbEg4UUhSR3QzL0pDbGpRNi8wemwyclVqN25Tb3YxaE9tVXJkYjBISjkvOWZqNWdsZFFMa1I4UnhlKzRvYlVkcERZRTg2czlSMDJUOXlYd284djNOem5yaWdxakFyN0M0c0M3TXMrWXhlWDNBRy83SHhlMGhIYjUzTEtWNmVzVmRjMzk1YVVYUkZZRkdUZWo2cVFreDdRTWRwQ3B2bTBFZ1BtR056WnlDOXpraTBvM09jZUdCWERTeUNSTzBJd09oTW4rb3k0bjExdUNodEVPcEI4YW9qZXFoS1pzakhmSzFPbmZjcStPTG1jTld2azRXNUhsbDMxK1o3Y00rbUNvNmJleWtRc0t5NjUzUGRoNnZxa1dkZG5qWDZ5d0tsVHpVM0s5Rm5vVmh6WW5LSEFyL2d2NitkZ3g4T1VsTTZFRHBaQlo4YjU5STQ5bWlPcHpWZllnN0xQRTBweUhrQ1N1eW84TXd4NUFWT2pZK2lkL2VLdkFqeXRkZndZQWR0bkpOVUh5VEh4VlNIWjdUOGRFSTNCanlMMGFKbmNDdG9rMkE3dTM5QzQ2NGl6YmFReHV0cnl1Ujdidi9kRVR6bHFoNExBbHlYblBuRzVBR3RlSWNReTBvVzFmU1haUWNveWVhY2E3MHFwemhuWjNUbU5SMi95amVhNU5qbEZLNXpQcEJ3NndaYk4wNXZEYUJGa1hVbTQ2Z3NpYXMzQTdsY1dsZXJGeURIcVRHbTNHbU1jMnBCNlpSR0RyOFNFVjFVUmxxVzd1WDVYMFRlYmpYR2ZINnRXUTV5cEVnem9IRnNwS0w0ZmpYbk45di9LM2IweklBNXJLelJ4WFVqS0dObnJVck9UdWNXS0w0cEVIbkNSZWtWK1E1b1hPOXBqUVZ5a2wzTVJTRGo1dWR5cHF1WkZlL2NZME1PUU9VTXNwcW1yQzVCbUpkbmZMYitvUkNvaHNkRzJKR0pDVCtyL1Znand4WFZTUkdPTDNuMldPQkI2ZmhLZGVZQXFqaHkzbENzeGNxMnoyUEk0RDlWNHNZbC9nSnNRTzh2T1RUZWsvTTlMOHZRMGI2UllselNCQkltMXhsY1JOTVJ3ckhxd1BrU1JSWjZKRHpJZlBJczd6cFNhL0JFN1FMZUU1TXVuUnlST2V3SEJpUEdwaWVtL0hEZTBLaGtrN3hJb3ovMERwL0g4QnRqeUZDUlEzRm9xUWZoR09uREEvcmJsQWUrNFkwMjZwbnZKdElDNkp4SXFVdG9kQjVDQlJyYm5BQlVqMDNWWlI3WHh3WTMzTU81ZkFtVEVVT1ZjYWhudCs5T1hoNzMweUgvZEY1eG5tYk5nd1NnU0h0b3JNSTkyeWJFR3c3VjkrR0dPUnlna0hIc1FrUHpFOHFEem5PbmRXbVVhSktLSENSWjZXdEhUd2VCS1FsSG5sdUVCak9DaWdlWWtBYjZzbGV1dTFNMGNZbEpSYXh3ckRRM1hDS3lDaDhUQXBacDhhNUVCTXZlSERNUHFpRmF4MEdxVWlHaytPRWl6emVIdi9zNng3cUtkQ2p3THFPaExNOEhIQmRsUG0rVnp6T0huZUtOb3ZKMzdFeFc1ZG5hOE1BK2J3V1FOM1FxOEQzTEhZQ0t1OUNab25XaHZHdHM0S095ZkNQdFBuMnY4QXdPNlZtSnlYWlBwV1dXNlZ5UmVJUmJGMmVDRlpraldlNmsyNmk2WCtIQ0x0MlU3OHo5OCtzcXpma3NwbW9CY0psNW5hMG5xYmw0em5HVk0yWlN6VHdqM09nb3pKRmhXdE84T0F6UzZBYk84ejZKME5OaHAwaUxvU0lkSEIyYTB4c3dMODBPMWxFZkJVZm5Sb25DaU9sUzdKOVJ6VTVOeWIvQzFVOVdDT0dxM1dvZWVHTVZFK25leWZPL3l4QUJOWHVZUnZ4NDRSaWVDY3pSWUdmNDh6dit3YVptRDdNTHpUNHFKamt5Q3lwaGgrSGVOcmxScWpJaXRjclU0K2VIL240NlBoTnVhTXphRS9jNngvWjBTVXkrUDhmMWtudVNyNXRtcVNvUElrMmFPYWhvUDNQSkc5NklVaVd6QjdsWGpvY3JUOHd5cDBUMnZ6ZDN2SDlxRGxkTXJxazlYdzU4VmVvQkRNTzVuYVVTb0FvamRTdzRKdE8xRmNsME5QZ01OWlRBa3RQa25OQklCMnNOcmc5VmpMSkpsa0dXVlFJTmlvekl5WERnR0dsWnBRVFBSUjhPY0t1MVlaZDBNMEtMWUsxMVpyUytaQjFUWGdRVHVXaThjTkVFckZhOWRFOHJ3WVlEeXZERlJFa2hmUDRrdDNKQjY3UEFHUDVBWG4yZUZjbk5BcU5tUHIrelNqam5yV3R0M0NjeXFocGRrWFYrakw0eFBQR29kOFJVeWJYL3FzdVZkSW5ldmVYdXZlemVHd0RkVis2YVhIYTVOalduMk9mRkJveFhJK0d6TkFLdmMxRmNMVWZzNm9XS1J5K05yZ1JzeFN4OFlhZS9uTHBRYzNjRGR0Zkh3QklGb0s3UHZEZjhEdmVhVEtQV2lPZkcweGl4aDNoekpYMG1TNFdCTUlkeVl1V3N4TkZnbnAwSm9nbTVnMm5pdkNhVVJOYjJGcldhY3dKZ25rdXZyNW5KbDEwSlRlWjV6YlRmNE42SFlxQXpodzBxaWE4V1RlRGlKTnd5b3A3UFVlM2VjcVZDZHM3Y0w4M29UMy93ajdoMVI5N0pScFZHRVNRc2xMODI3QjhXS2VvZnU5WTdneEQxUnBTbnFNUXlPMVFvaUNtTlkybVZzZTFsM2gxdTQ5Q0tpOGJhUU1abUlnYlhQeXlZVGJYN1RkWkpUWlZuVk81Q1VTVnhQMmZZdlZYdmRDS1c4WU9KWjlLS0xEaTZ2d0I1cktFb1VaRG8wQnhQc3p3K0VSaVBzNTB4M2hTdE9MSTJCTXVDTUplOTRwdUdGZ2NsQVVPem54dmgrRUUyZnBiRGw2Mno3eXFkQVkwNjRFbGlySGVFSGsrVWNPWnBxWXFVeFN6U25tOUtvMVNSZXBTS1RCMXNhc3NZRHFoZnIwREVwS3Ryd2N5am9YdGJ6cVNjckZQUGNlSWRRbDBDVlA2K01QcUUxODZJRkFrdmdZalBaTVFKQmNxNWJtUnZGL2lNWmhTS0pmdGlkRksyOEpmRXRET0JpRXROcW00enYzeVBVRkEzTDlJb1VTUVRJSVZ0VkpZaHJEaDRUb2RJbGZZNC9wMHA0aS92WjNpNFRZaGNYYysveFh0WEZlK1JYYkhLSEZYTTcrb0dIMU1Sb09PMzNhdVh1NndWNi90WjNkWVEvVGJ6NTVxTDdaSmlNTDdXYlZ3OFEveTA0c291eGlMZTJSQ3grVFA0VnBUU2cwb1BaL1pWUm53MkxsMlhHTDh2eFhSclJubmR4WTNpbC9EY1Y5RFFTUnZpRWh5cktoSWRuVy8xOGVQeDlLeHRSRlZaZVc4TGlacjhmMFBoYk5RWmZrRGhmTzlZdGRZRFZRV1MvUFkwVGpVbzVmcUpzNFNVK1UyeDhtb1poODZCR1BWaGJvcFhjMWkyWFpWUGNQYjgrejhRajBLS1pHUTRscGtBYTN1NzFUWGpYTHdidFFQNlRqb2xReXFlNENocEx6UGVLMTErSFlXWklkM2l1L0o4L1ZPNkpmVVhBUnRkV0hmSVNqaWYzc1ViTHM1UjF5ZFN4UnV0cy94OXlBdnZzcksvTXpIL0lueXgxSmtEZUtPTXJzZzErdUU0ZmVOK21rTVRoaTlHa0NZUkRxZURrU0xOQWxRNjVyRXBQeTRjU2JhR1d1azkydWo5WmQ2VnNyZmpPWmJTNFBpYzR4aHA0V1J3ek9FZzBkTUJrOE5PNkV6dExGeEQzRTB3Y0hRUGZ5OTBwaWlrTUZrT1BpcnlJRngwaEowcEQrRCtkZDRWekVtZGg0emlyTmJDakJWNWNKU1hlNUwyY1R1UlkyQkxuVk5ZVEdRVjlZVXZ3eTI5Qit6VTZCVm4vYlRzelJRcDNLRjJmaUlWSVZoNEFscVB5b2lVak9rNDVzY3h4Skd4NGJHME1jN1h4YVlRbCt1NFVWc2pHZ3VISGtTMGZyZ1d4Y2RqWkU0d0UvTUR5cmFZMFY1Ym1hbmVFZmRvWDh4c3AzZUVUZEVsMDgzRGNHd1RySEF0anp5ci9yYkNvUWU0RHFTRGM2TzF3a0Q5SE9GR2pOc1RudTU5Z3B4RWk4dnJTM20zYWI4b1ZOQThKc0xmeVhEUVFmcmxFTFVsUWFXMzUyRWR1VHlBWTFWenVDUkdDQkY5ZUNaMnlES0w0NlI4Qm1FQThkTE40SWh6U0VWTWQrL0FQenh1QjlrVGRIMVBCb2RLYVNOK0xPNmh6ZkE5NHlOY2hQeEQ2bEZGWG1NOWh6RFBPWk53RHVHMXNQMEo2MHZLbGowaWhIT0NjNW5SbWUraGpaSTVMeEc5UTlxSHRJZDVSRmFUZ3ZHUk9Bc1R0Vm5DT3ZUZU5obTRSdWNpamsyR0EyQjZ5UGE5U0djb1pPZ3Z6dERaS3NMNU5yUGdLdHhtUm50alBHdUNTZW5vWmtRSzdSVUZiVVRQaFBxS2ZESy9qL0pRc2EwUThXTVRyZUVDYjhsQ3MrQWNQbTQwZVphYThnQUZoQlJmM01EenZ3b25SdWZQdjRUbDZqS01PUkhabjJYYVErV2ROYXBya0tkVmVvWDdPZVYvbCtIQzFjNmprK2ZxRSt2TDlLajZHcFhPTEZUSFFvanUzVW4zTnZ3YmxkdkNkWEV6Ukc5WjN2OWFrU0Z1QTBxVEVINGZvUTBKZFdaeWZ6bGRLdktDZ3JJVDJlamptWm5aa1cvaTl0Q2w0c2xQMWpQbXlONEVpYnEvc29ia3gxSW1FbjRvWlA0RFVrODhDWFptTmJQQ1R1ZkVwU29wZHhYOGZnanNUSWRFemxKbzcxcFphZlhFaTdwRzJndjFkRytYZFZhNUxvZkMwTkU1WGVwMUhoNU5DZCtwa2puc0lWMlZOYW4xanRId2pBamJ1U1lUbzhvZFJmWFdwZlg3Y3JKN3N0N1hDS2VxdXplN2dJdU9pMDB1MllhRzFTL2srN1ZzTW5Lc1p0ZnZPMVJzZzNBbFBDMExWeTg1aC90T04vSHB0MWZGOE1WQmJuYjhlUzYrNXV5b3Y3a2NNQy9KN1NrU0hUMjdnMDhaSzZxem1LMHBRVFpNcU1WbE9XK1IwWVhRTzFPVDUraXNSaWxjNitjMWRaaXNlWHF5N3NmVElTb3Rkd3h1NUdyU0lUUTVBUEZ3QXNjdnM1ZEsxUnBmYUNDbXVqZEtyV1hScVllWlNnSXd1Y2NqVDJZMzVWMUlPcUtyaXFRcmlJaTNZTmFZZDJJRmlyUUF4Z2E3SGRGZXF4MGpNdFgzc0ZPWTZBNWZRemJEWFM5TzNtbG1LUk1KZmZ2VTRISWd1eGpXOGhzdVpmeGtvbW9zN0ZRUGxPWlk1dW9oeitnbnVQVkllaUpqdUh0OUxQcWExQ3RNenRKOVZlVVJCbmVnVlFiZ2poY2tMcjcwNitVbitaaFpGeVlqZDlVV0pmWEN1T0phcUw5Zk0xa2Y5MWtuOGlhUjJkVExDeGpjWVdkSk5GemZYMU9XV3FpKzA4Sk5pYkt3U0RwcmN2UC9tK2R3bXVkQWxEWlBtSnczMGJFaTU3bERnMUJob2hvTzlkMFNQM21iOXdlUktabWhudk9MbEs5ZXZuQ2FiMUJ0NndEcHNzaGo2Yi9aa1ptOGJJYm9YbFE1LzZjTG5ZTEpNRTZoa2p5ZWR4TlZ5bzdrODExZWlqZzFkaXZuSGRGcXFmcUVTaWhmM1VrbS94N0prNG9LYVA5UURrU0Y1NXgxU2NPMVNiUUQ2YjBwQjJIU0VZK0d5MFk2TTNQMElldHFVbmVIdXR3dnovSEJmRi85R0hYL2h6aHpwSEFKVnBNcmlhbksyOFkxTEdtazBrSmFnS1loZHRmUVI0MEJleWhMVU1lNkI1b3lmQkdjK1o3NUxKL2hKZDVocDFJSGFBSkg1MXpseGNWUmRSNlVtMkRwRzI3MGk5MkgzblpobTdVU3I0YnlFVExuTFcraGNscUt4b2lVa3JLbnBvWi9XdEtuU0l0UTk4U2pRUTlTblJGQVF5Z0E1ZFl0R0Z3T2kyR0Q1c2VkYUlueWsrbExQNTI5YkRJWEFTclBDMVJwRkptY2M5ZXMxdjkyMDk1cElMR2k5djNYdHBGRWNlQzE3NzkrdTJsYnZxWUR5OHp2NW4xTkFJRDYvL1BPMm01ZDA4SlhGOXNnMERVQVA0MjBWK3NsV0RyQlhzeUdlOVZBWkgyN2FUdUpEbC9RdGNoYWJVSDd2djFMKzZadEJQNnJhOFBuNVYzRDhDL045RnovZDgwd3JDaHEzOGZieExwcGEwbnNXSDdzR2xvY2JIOUhaU3Z0KzdhWmVGN2EvdllOamhWc1hHdUoyakxseXpYUmFPSE9RSU9pNGFhQmlXNFdiaThzelpTMmJtdzkrNGJWL3UybWplNHcxbUkzOENPODl5Z090cG9OOTBoemJydjRld2lubmlFakNNN3k3YVlkcHlGOEsvb0R1TEYxQzZlRGtEdkVXMjJZYnpCLzhEa3dsNkZsNENlb01TVnhZZk1maVpaK2NJTmZ5b3ViZjlsOGltN3hCYzZ4WmhlWE4zKzdhZnVCYVMwdFlCbHhzTVdqYmEwb1NMYUdsYS9lMnU3YzRxODRBTlkyMzl5dnY4SEpjVlVoZ2t4OTU4V3BvOU83YVR0QkZLUHZidG94eUFjSXQ5Wm4xRk1UNFV6UkRCWCtWWHdQank3Zk9nOTNHeEd3ZUttdUNVNFRiRTQrdnhwTXVNMm50dGZjMk5wZUE3QXdBZURaQittelAzUTBINjBOVDNnS3JGQkxJclNFK2xxMmx1MUc4VGI5c1BrVXdUWGhGL1BKT3g5bzZnT04wQk5POW5rYnZMckFtcmhSbkFNakF4REtLRWR3ZEVJRWdlL0JGVXhOeVJZQzc5YUo0L0FXRDV1dnB2ZUJ1UkozVGdHQTJsSlh6cVlCTlRBWkFDdU9MTi9ZcG1IY1JuZ0lLZklsMkZoK1RwWVphamFpSGdnMGM2QUJ6VGVzTGYrNXVCTWNEejBoZm9Sangxdk5lblUzMTBFc2Z6a0h4Njd6NGU0RHpYd1hRT0FidW9iWWlyRzF0TmdxVGpMemc3aStqY2xpYTMwT1RBUTVPRW4vOWRYMTNSZ2R0YWZGaGpNTFRPdHpzZzBEaUY2UXBGNnpuVlVtL05xMlhsOHRJMjdmdDJmQk12TzB0Ry9hR3l0dDMwUFcraUZEZ3cvQjF2N0Z0RXpJSmRGdDlrRUloNEc3YWovK2tXaWduVEg2OWoxYUczTG92R1BzMzk4MU5xS2N3UHljMVJyQ1RadldxNWFBdUh4RW5YSWJMRTRlOEp2RlUzU2NtT0dVWDkvMmJ0cEpaRzAvbHltSXhJODA5ZTNrNXdiKzhqYnFYRWZsRUd0QzRCcGFoTFpWUWFGOElmOVFYSUJyKzdOd0FZLzlXd2FCZk5TZmN4Q2JSTGRLMTJOSjJ2U0hEdldCN3JZUlE3RW4xczRDN2Z0dW94QUFpZTM2dVp6KzlXdGIyOXJvaUNJajJMcSt2WXkzV216WjZKU0lFLzIxV0pJUkp1MmI5dDV5YlNkdTM5T0VoOVN6dkdDYlZuNHN1ZVEwaU9JK0FBRUdJTVNQN0N1SUJZdDhvcEViSStVTXI3SllGd0tKNlVZWjlNckZWRDdPT0tXWlRlTUdQdW0vblpFb1NEem4vUmpoYWROdnAyc2p2b05ITlFrTURhQ1BmaVBvK3RmbVNRbkFkTzg2OUtVMUVLOTJLbStlckloNGs2SFBMbzk0aS82RzJYbEJ1c3cxM0Q5eWZSdFlDTFVobXdkQllrNnRXTU5PNzY5dEhRVEdSbkpqaHc5akNJUlMwa04wdWYvYXRoTnRxL214WmVVU0RyaWVHeGNhWmE0OHhwcnJXOXRNdnFLSHN4cm53R3hpaThEOEcxejVING1iL1VYb25DZDZhQTZ6eWxweUVReVhrbk90WmszdFNwV3NoTkp0cEhraHNFN1ZNcmlSK2tZendxbUNxVTF6N1RxWWZDdmVCOXZOU3hDQXFFazdPN09zN0xQYkdIMTNzcVE2NDI1Z0dxVWlWeUNFNFZnZUNuZ2d4eXlmR2ErMHc2OERtMGRGV2YyN1NjcitZVEJza2htRHNiTEV0MytyWThGUi9YazhmVEIyeFhjcGo0MXpIL1U1Y0ovZHZsdmN0ZS91b1FIcEt0SmlvMkZIbEtPalhwMERZUGlMVUpXbmJuR0Q2QksvbTEzakVtWUZlZkQzajVueG5aZDZrODlzZmlpZ3ZsVjQvYXlyZWVMYUhQS0V3MERZR3g2N1YyVUJ4UnZoZTFZcVlHY1AvbmY1ZmRFSFRXQW53NzVyY2lQLzBqdTVRZjZLMTQ3bTBwbjVqNjl2VHhyVnhmV0FkL3c0Y29XeEFGU1h2K09IL0hyQzROdGtNOWdlSjB5V2UraFRWWWRKeFNtQng4RUZpSEFjWWFkNElWQTZjN2ZjQjRiM3lVMnBkVmdVK3hIWVNhVXdSNmkxY0Q2WjB6Rjh3YkdXSjk5bHVmK0RuVHBDemw4RXkwYmNJcHdUemVld3FNT3ljYy9FL0tpZzFlREVGQWRhMEpvcjhLamQ3SHV5TmtVV1VrWGVOTU9SdU1ILzlJd3YwZzhKbnlaY3poemE2R2JZZVhIRE12NE42TDRZdzM5THFSQ3FES1RqbFRzaGJvbm4zVDNHRDNRais4cVY1YXF6aTNDZzVqbmM2UC9aSGkvQVRDanpHV3Q0STZXQ3F6TnNwRXFqQk0zdjlXaWQyN3V5WE9DdHEvcGlwT09ZOEdlVVUrQ0JUVTREeFRtT0l0Zm9MTkFOOHVmR1FZN1hGY3Vvc3BCcTBnSTByT1dJcnBuekRBUVhIYzQ3RkV3Q2w5YW1QS04waHJxRWkrVzZzMUx3cTJqRkYxemxFbzZqc3puaGx4OTVMOHV0V3A3UVZRbFhuMllyZTVBTzE2M0pXd0RGRi8zcjNrWEZ1VXU5SXphdHBZR3ZaTHdNdC83SSsxWmZCVmV5alVmZUsvd3F2b0w3MlZacCtTMWFhNEI1aFovbU9kNElSdnpHOEVRUHdjaWQ3bXJ5YTVmTHJEcFBLSHNIbmV5aHdNZVRiK3E5MHQrTnk4VTQrSXF5Ni9sNWR2dDBFZXk1V29hVU9XblRhODQ1eDBIM0ovUElZbytYNUwweFZ0ZVhZRkx0RGZpdmpNVkZtRCtadHVyWDRuMG5qcGY5dVUvaytCVTYyVlg2UUcyL2tDK0xpU2toT2FIem15SjNURmdOK1lnZkNzL29hZ3FPVFUzODkxUm5ScHU1TjRvVXFiZFdaUjd0WnlGbmJYS2tBNzU3QU5DMTg4dnc1clR4USswY0J6clIxeGZPbHlBWkFFNkNXVlY1WDROamR0SGU2VG05clUrZFBXKytiUHB3dW1aUDJFRzhWcVJ1L1h6UlZhZW9OdktFUmthcDRZMTZVT1pkMm92Q09QdHJlTGJCc1p0VEhYcVJLaEo4TDhKcmRoZXBLaWtJei9tVTNhZ1N2cEVmMHlLTDdJQW0zYW1VL2JOUTk4eEl4ZlZUL3p5YndadnR6VCtiZHNpNjNnYmREdXF1U3E2am51cDI1SnB3WGV2dzZqRnFnYzFLY2syZFg4YXFSTzhNZi9OVGFhQmhEMlI5Y0FOZDlHaGRFb0RoSWxxK2hnZG1NTTdxZ1UvNWFHSkt0SnZ6blRONjlIdmdkRkszL1pObE9BRWY4WGhSVGlMK21OV1JmYTg4OTVBOTlVTDBycjVhcG1jMTU2c2ZrczhyTlA5QTlUQmZzWDR1TGJxR0p4NU1DYVNuUExoaXh5TGNWU1VWR0w0QTFPSDVQVnlHSmE3cHJGd0hmajA4VHE4Uy94NWQ1L0U3ZE5jOGNYQ0ZFbzdPdytreW55ZnIvbjQybjhjMTBtUTkycytrdWYycDNsRW1NbCt5UFJ0NWRGbkRjWG9HSVpJQlRNNm5hWGptTWRhbCt2c3pmSzFNMERtaGNaQ1luT2hEM3RiODdRL2JiemxmeDBsdy9qdHNtOXcvVlUzSXZBSzM2djZZSmhzRTZ2UkVlN2wvTGk2Y3RObzdQY05TRDJ3K3c3d244NEpvNlhrQnI1clhRZm9qcW0xUDM0dFRiN1ZSdlRUZXU4NjRZUjczejliVHp1bnJmVmZ4MkozT2lZN3VDbzEyQ3BHNGUvSXR1dU5KTW5PZEpvWjBwOHZZWHprZFh6aXZIOUZyQzE1VTFIaGRaZjllb2Y4UVZ4dGVzYjdPWUtlT3B5Y3lKK3NyaEg2N3pzNVlITisyMC9QMnR6L2R6c0JYWGY1eitReTZydldGNlVYV2lrV3RYM1hQYlBMUHZEWE85K0RkKzNDSGFJRjhYbWRGZE5La0c1LzF0VmY0cUZ6M0pXRDRyQ3A2emtKQWUyMmdpL08wbnV1c2VPL3Y4WCs5VjFjdWs3UHpSbldranpqdmhmK3ovYjNmdy8rRVFPL01xSGZvcXBRK25yNUx4MFJ4bUhtSWsyTnYycTh1aXVCblFlY3lhVFhMYVMwZmNHNDhUdlRuUHBtcWl2TURYTXVQZjQreTVOUzI2NFhCTnJiTTdCYlI5cmR2Mzc3ZHREM05kMSt0Q0w1d2Uzdjd4ZitmMWhMRm9lOWJSUHo2WXRuZEYxOExYZEhhUm03ZzM3ZDI5QmQvNC9ybWZXdUpFKzc2aGhFa2Z2ekY5N0pVaGZzdmZxdmxhNTUxMzZxT0JwOERUYmRBaEY1cHRiUXdKSmVCSDI0dFlHbVJkZC82MHRiTUlJd3Q4MHNiLzJJRVhoajRsaDgzRGR4cUdZNjJqY254YmxId0hmL29XRnMzMW16cnZqVzJnUGZGdndZV3RSdFp6OE1CdnRLNC8yeFRQMm5UeGR2djJtbWNodFo5NnpuVS9raXNMMzZ4UUp5WmpUWUdaODM2YktQcWdieTZTc3NieG5rT3JkaUJ6WStJYXNPSGVUSWJkdmZEc3RpejhxMGlMWGJHT0x2aitiRmFMRnI1YlVSY21QQ0k3cGgrVWpyaTBlUllkQkhRNnp6MElOT3JCd2FSZ0xYekh0RDc3REs4a2FlS2k5MktjWFltblZXQ0hnTmI5VWFSd2F5ZXRMSG81bmRJRzR3b0d0NytqaDkrZXVLTGFoQWpyem9hYS9LQ055WGg4MXdXS1kwVEV4TVg4cGVYYXFFdW1JZFFsWHBVY1Rub1EyQnJFbzI2MUtyU3ZMZ2tLaHV6Y2hFdlVWbmtxQndkNm9ETkxrT2IzdkhqUldwS1pUTWpwYjRHd09LZTluQnZZekhXNVUyMkIzYXJTV0llcUx2ak9lUVlncjl0bEh6ZDR3RkRWdkhVTDJ3aksrNVdudWlvSXhNcXhPQ0Y2YTNWa3FrMWRGd3VCU1o1T2R0MFpZWkVFNnZtQytpS2RjSjNzZ3M0eHJPRHpnSFVoOTMwcG5BUDFhQldNZWVnSGlDNTQ4Y3hZclo1cFUwRy83eXk0bUJLb3g0cUhxOWRKb1NLeXFVTTE0ZDkyK1JHL3JQYnB5YnJlVEx0bzBZMVZTZlR1bGhEdmJGVFhzMldCOU9LWjdXa2hEdCtGSnZEOHNLVXV6T1hCcUp2QzhYcW9jUnBmampBZ3VzWTJCS05LOXIwY1RZdWVXOERPdjlCUlhISmNaQWMxeHdMTkRwbkRqdUJsamlRZThTMFdENFhtL1lCWVk3dmxNOHE2UXBCWE1YcHZERlhTUU5YbmszVGZmcjk1ck02YzM5NFdXVXFSdm9qbStoajhGbmZ6QUowaDRSY283M3hBaW9MS1hFWmo0NGFLb3dIRGxUODgvVlg4YXhQTkRRU2dNcUFvemtXZW1YeFBydFhaUEZJMEJLbFNNWWQvekJOcGkvOUJIZUZSbWMyTnp6VzA2UURlT0hBMFh6TWxMVmpma1loRHVqaGhnWnJiZHpQOGZ3c1BSQ1hqRDNWdThJYXN1aFlTN1MreWlWWFJXVlgzdEYxU2VOdTNObEZOU1Z0THh4SWs3TmxONTJzKzlrNW42T1hwZ3ZIcU1zd3p6cUxOK0ZzU1F2NWhUZUw4cnRoMmQxZDUwVEtZTVJFNlFnOVl6elBMa3VFdkhLQkx3UmVCelp5enZlRHlrVStlZVg0V1o3SG5YWjhmM1lIS0lDWGZadGYxbGdQSWlKNk5id1JORXEyeGQ2d2tqM1htY1VMYXNCSTRPMTVYQ3NDWGpXYUdERFR0TXRNMW85cHpnZHJkKzZUK05ISXh4QlBJUlgrak5lZ1JoVzRzM25lUUthZ244cmRLTms3aGNGZDhJZWEwNXpFU3drMUJzRkIyTEdZR2h4N1JIaWFKVUtkV1ZmUmtWNlZWQS91NzlrZFBPdDBXU1ZYd2kwR1ZuNmhiWEZKR0ovb0hjRkhSaUtXdFZoSHdYU0tIQytaRG1BdjVCR3RTSHZpd3NWUlpPS3UxenZEVy8yVWRjZy9aUjJvOFZQcGRDdXFuQnNjY2xCZTk5K2lMelBTR2NIUkg0dEwxdTU0RHVwYU0xRGhNUTFPdW1lM0g4OXltbXhveUV3MCtMempoOVFCcldYYzRFQmJ2eVZmYWswcEs3UjZWdmFrcW1SQ2d6cTFsbVhuaDNwanlVek9IQ2ZyeC8xay9Wanlzdkt5MXYwbFdpSWNSbmNrUGM0bEZUdXl4eHVDdHJPTFc1RWNHOUNHUDlnWnFISTRDL0lVZWtwVkZoYzNLSENpcDNyaUd1cWxMeDViZGo4cFpjOVdsVGQzMmFYOUJkK2ZlR3lxSXVmVkF1NEo2cklsWFVMRDJ4dGh2dkVvUW5rZEVSWFlTT2QrZGdjbzBQRlQxa0gvbkhXY05IRDhDM0hvVXFWMXdhT1gzZU4wMkQzTWN0MkZZLzBYVG1SVWFROXRyU3ZrYWEzQ24rQ0ZpaXo0MVM3OWc2UENzQ2lBdkNJdUZiN1VyTFRtWkNPNy9PL04weWFoSFZVQ3ZnWjV3OFBqMDdtTytIa2o3dE9MTWsyZ1NXYUFxbzdyVmRTWkxIK1IyS1A1T0lyUTVhQlYvcGlmQlpZZFJBWDN3Z081TFZaMitTalBFTUZFclhUYUgydzBlWmJ6d2VaYkRuQWliOW13WEo0VmVvQmFycS9zek5MOGZTa0Q1ODBOYnBkU0Q5My9wVE9MTjkvRi9JTFFyeWcxTlB2bnhrWDYvUlIxQnVCcVl4SzBjYWJid1hPTmR6MmRQY2VYT1RNOVBwNkJBUXF1b09iUjE0MDFQVTYvZSs5OW03aWI2ekJkbjEwVG92RVhkUG5zNFkzMU5NcUI5THQwS2dZa0tuTUFpRi9sTmh2SDB1cmphVmNTeFR2c0ZDYVdOWGtSTEdWb1J3aFIxWVlackkxeG9iK1NDU3RWbXp0cjFFdnFySmtPK2xCcHZsem80cGczdnRRUzVmTjE1VHFhNFlrYlVnOG5raGdLZTVIUWRjbnVPQ3p4VzBsYmhlNVN1V0NBaEduZU1MOCt4cW9KMWlmMlVLRkxqMmhGM21EZVRmckFYQmJ5OUxoeVJpNTlWRkFIbWNKbXhIYlFzRXRoTzJod21oQlJ6cDhuS3pXZjBjTm9YTm5YQTJHZmxKZnRyblNHalVxZCtudHQ2M3k4S0RZNWRxZVBweGR0NjNwbkRPd2JPT3NmMlZkczJRZTAvLzlnRjZlVDZCK3dzL3ZEa0tnMUg3KzhmUDZNcmtUVGt0ajVQUTQybG4vZit0S2VTVE9ndkFBd1c4K1paMjdPVEYrQU81V210SEpjMFlxM1l0UVgwMVU1WmYvODRMaFRacnBYam53Nms4U04rdER2cU42cU8vTUU5MWxTdmRtNmY1eEtzN1VpcVJ0bC81K0d4V3pUTUg2eXJORGFmdGhZYVFRbm42NzdsUHF5b3BVWHgxRmZOdDBaTno4K3Yyd1lkUTI4MmNzTUtCSlBUNCtpOXl3cEIzVTljNTRmQUpneU16QjltSFptNjFVNmZYaWsxWmNwTmZXVWRQYXdvYVlQbTMzajVHWG5pZys0QlVYbTVrY1FXQ3RkUlJwNXp5OUdiL1l3MzZ2ZXlKcytHRDNsWlVWUFBUNVZ2SGwzS29tZXlzMlo1NWMrcFJ6bjFPeGhucXJTRktJVlBYMlo3OVdIVFVkOVVWMzQvK2w2UmF0OXZJZ3IzZUlYL2VINEZLZGErSTkxaVJkTE1oekwyRVNKOTdzVEJKdXMxME9JcXNIaHRLeHUwWGMwWlhXb0hxT1puejdxbWtWOU1sajY5YVBWWlQvcTNTNzE2YlhUTmU5NmQ2K2F5ZlowODlNbnRxTjFlOTJQek90SC9lN2p0UUI5Ujh6bE1tei91ZUdXRXVJWXYzSFk0Zi9OMTFWdWRaUG9WZ21LN08yc0xodUNBYjZQUWZHVTZGWlI5MTF3anRnTmZQd1dzRFRUMmo0Q3k0RFBNaERBL2VJNnpFbGdiTzViYU85Ui9iZFpBelJ2UVdCc21sNk1RczFvQWw5V3poa1ZNOSsyaXNId0JOa0h0MDNRUlNQZyt1ejc4a21yaFFxMUswOWFyYnhtdS9iNE5zT0tOOHEzejMrVVZ3UTN2MUV2cDc1aThwRWJueG1McktPdXZwTFZlOSsvZDVtdEZpN0d2bStoT3ZEdjJRTXhST2ZjQ0pmM1I0ekEwTy9lT3ZFMVhjY0tqUEFWcU55MnRLMGQzZGZIcUxVY09QbTl4T2FvNGJkOG1VYVluUDVJTFBEOGw3anUrcDBmNDZCbHBaMUI5YVZ6MFA4WkF1d3pmQlRGbGgrTEFVZzhhd2cwMXpzbnpHNU4vZFowdDMrN1RJdEN5MEJURXgycDdsdS9mcW0ycFByUy9nMitVei94cmZWSFlrVnhkTi82bXZXamdrdWtPZmRMKzl2M3lMRHlxbzBxak5GanFNOEZXL2VJdUEvSjJ6TVJCNUlvdHJhTEFGaU5NRC9QTmY4cHdtNmI1R3ovZjFxUG11RzBQRzBkYkZzN0RJV1dvMFV0clFWZmFzV09GcmY4b0JYRWpyV0ZQOXkwb3FCNG1uM3d2MUZyR3dBTGlzNVljLzJvcGZuby9mK05Qc0E1Ymx0ZnRkRGx0a0VTNGdQLzB2N3RoampoMXE5WWlucGFHQkUvSU5GMTMvcTFkbkM3N204M2NHSWQvbVpiOFcvZkd1WXdnbUJydWo1NWdMVXBzVndsaHNJTmpYNTB0RGNXRDBWMGRmazNyU1EwejAzY0FLb3dNS1A2Q01DTjRwdldYb3NONTZabFdzQzZmampkOVUzWHQ2T2JGaHo0bCt6UDY4QnlablcvUkxFV0orUWlRN3l5ZDI2MDRIRTd4T1BnRW11UERNajJMa1BqdTZiMmM2VXB1bW41a0UzQm4xR2ZGSWdCRU11M0FWVEJJVEZrN2VZdUxPTHNyRGN0YTJmNWNkU01VdmkzazVPNFprdGFXQ0VrK0NqdjgyTEZjTkd4Rmx1dkNZQi92WGZoWVFCY0l6MDlkdE9OdGtrSTRhTW5wdjBkQStmak5VUER0Q0NZVWZ0RGZCejRKNHdCeEt2Z3lzTWdaODRFU2o1eHpvZ0o5aFM1NXRiZG9RTTNJamREQ1FQaUl2clMwRUxOY0dQWFFyREZqL0tWWWt6VjRsZ3pIQStkS0I3LzdBTC9SbWsyd05ULy8xZWhGZ0JyWWIzZWwyaDFBUUEzclpQZDMxemM2YmN2ZnBUb2E4dUk4Vlp2VzErYmtneHZHZzFkL1BUVUR2djJjOVRCYkFuL1dHOUdvZmxGV1R1aG43V09NTmhDbGZEWHI4VmViOUN6KzlZbjZoUDk3VXBhUXUwaXZ4dkE2T3ZiTU5HQmEveEVTTmVIL1Y2UVl6dUY3Q0Q1VXc4Q0xiTThDdno3YlNzL2tEZ095eE81YWNYYTFyYml6OW5mRkhVbC9wZGRWaXNlc0lZamc1S1A0RzBQbXVVRi92Sk03dXVaWVgvaUlWNlk0U2VSRU9xZ09DRlhlMmE5bDFaODdacXh5bEhZNmEydkdMa1dBUUN1YjYvUXJ6ZlFGQ2ovdkc5OTliVER5dGQybWdzMEhWajNMWnFpL3A5dlNBem5KNXp2aFR3aTVDQ3I3dXZzemk3djdmb1RLWUNNREh4cjYyVTZQN2ZWRE91enRYVURjMmtaZ1c5Rzl5MnFnSFlTQng1ay9WVkI4SUxEQWFpTFp6RmsyVThPTXEwdldkdkpMKzM3TDBUanlTL3RteS90alpXaXgyY2JXNkszOHZhVDZGWFVnQkk5UnBuVDZCa1VRMS9hMzI2K1o2N2Z2Mit1M3dyQVpDNHI0dnpJL3A4VlYwN1J6dThoUWE2Z29wc3NiL3RCOGZqeFlCa0o4cFVpNk9HUExPUTB1UC82QlhjVGZUeUVXeXVDM0NENjByNkhyNTBESlZ6TWJZZ2JqNTd1a1BmTDdhR1I4ZzMrOXUyM2J6ZGZza2FLWDlyM05FV1ZlNjYyOVNPMldMREVFdXR1YzN5L1JXMFRiL0JQRUlXdjZkOTNqNWxGKzl2bE9jcFdoRytQZjlLMjhHUU80K0xXVUh0WVlwckc5ckgzdUczc0QrbytkVDV2aFNCSW9Ycjl6OWVCY2tzczh5cEdKOXpVd29iZXQ3K0UyMmRmL0EyY21QaUs2SVpOVEpHSHZuNHBBNHRkN1dQbkk5T2htSjcxU3VrZFd1L3FHbVYxemM0bnMvdXhhM1FwcldQMktMYkxmcUpNbG1aNlpsZGo3cWlQTk0yOFVreW5hK1JMcVRMNnY1d3JHOEhXK3F1NGNqYlgvMTJ1akRkNGtTdG5EcVFtbm9WeDY2YVY0OWhYL0k5WnpqZStOZkhYY0dlUXppakNCMy9mK29wY0VyT2E4LzNiV3l5MHdxankvOTVpMkU2aTV5eWEvQXh2ZHdxMWtPZ2tLbFhiTjlKY1BtdXhjOS82SlltMnY0REEwTUF2Vm15UWMrR1h2NTBaQ2tHREhDZmE3b2l2di8yWUVmWStUbCtZSXovVEN2dS93KzJMN2Z3Ti9KNEE1VG1PL3ordGZzdTJmRWp2bHRsQ0NUVXROMnFaVzIzdnR6UmJjMzBJYUNzTFFiZ1JQQlBmdHFKVzRMZGl4MnE5dXRzb2JpV2h2ZFZNNjZhbFJTMFgvN0MxTklBUDhFT0RmTkdTMkxrdDBuYzZWUGVUOXNrMC81VVYvNVd5NGlKL05wendXdjU4NWxhU2UzUWJTWlZmVy83dVRQTEE4SGsyNHJuUGkyZForYjIvZWhuLy92TDg5RGlyQjZQUkRrZmJ3R3VJam1QVy9XU2xDK3YxdmluRTNTaDQ4djgyVm5yL252UzNuNVJOOUQ2ZS84LzFTRGRJQWVZdjRmT25LLzhiR0g1ejB0QWJ1ajVHdEZ0UEN4RXYvdGp0ZmpJWXltUjd2VzVYMDNyZFQxckg2TkYzSnZPcU1kUW42N1hYMDN1MHlXcG16MlE2bGttWnZWN1hwRFhyWTRmUzZOZC9lZmgvSlErUEtwNjQyUmt1OFlabGdESHhKdnYvRkNMazF5YUdjNlZxWDcyeXBWR0tYTDdsNVQ2LzNhVXFQSXpBOHpUL05QdU0wT1oxMS8vbC9QVHc1ZHRidk12L0lNMi91cjlmaUlUSTArK0k2K25jd0wrTk5tNTRDNEpnazRUL2liZUpkZnJCN2ovZDk5b3ErVW1RTnNicE9pdm15ZGJTVE5lM291anpOdERyMlloUUduUFkyRE1jQzg0QVpka3lEMVRRRk5OalVaZ2RUdVJZR29pZDQzdVNqTUx5MnFXM2hkc3lpOFdmQzFMVVIvelo4cTAyOUk5TE9BcEhnOHlwNW11MkJhWDJaNVF5Y04vNnJHMDFBQ3lBUlNBaTBkblpQZjQxTXJJMjZkOGxKVThPNGQ5SXhMK1JpQitMUkx3cmsvdWk1RUp1KzZzRVZ0WEJYK1hIelFtOFJGcm5sK3orSTdSbm1rTUJnamErSExOeThkaEpJVVQ3cGcxWmFmdStYWVI3MnpkdHlMN2I5KzNtbUVKOUNNU20yNVZXVk44ZFZUNFovR2VHSHByR2ZpZkxibExCSFF0NEh5SUhBZVlla3NDdDYwZXhCc0FOL0hmbVVEbDk5UmJuR3Q2R0dZUFhyZGRnYTkyaW41QmJ5dzM4Ry9SWGxCaUdaWmw1am5SbGtEekora3Y3bGthVzhWOFg2MjZFNS8rQktQY1pQUGxYcXZ3clZmNk5iLzlWOGUzMlRSdm44TGJ2ZjIwVFBMV043cERPdVdyN3Q1czIwS0w0OTIzaW8zc3VZMjBiVytidkdoUkNETVhjM2RMTUxjTytVTjE3cW5mZllUOHdiTytPWWxuNm80cHVFb2Y3dVBoK2gvclVZejUrWXJ2dy9kRFIwQzJyeTV3ZnQ3K1ZkMExlMHRSTkc3UDAzeEZMZC9HVjRVMXNQWlBNSldOdi8wYmNPa253bi9KaTZreElDNEgrazhXekR1bUNrTTlDb0w4bG1iTlYvVVRSL0g5WEt0ZUVzcTRabStEMWRlSjZibnpmb2xyL2d5SXMyUVhIclgyUUFMUGxhUnVycGJWaUs0cGJ3V3RMYTcxcUx1UjI2QWhhTWZ6VmMvMGt4b1dOZjRPQWZFTTJiaTFFaHJuaE9yTjJwYTc4MytVK3ZNd1JUeW5xYlM1Y2ViM2d3SDhTcyt6MGFLckhkdG1ybUdXWCt0RDUrUEhUcDQ5MGozMlRXZjRnci96dHBwMFZUN1h2YVh3Sk1rb1BoNndOWTI3NzIvOFhBQUQvLzNRRkduV20rd0FB
kind: Secret
metadata:
  labels:
    modifiedAt: "1798517142"
    name: adopted
    owner: helm
    status: deployed
    version: "1"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:release: {}
      f:metadata:
        f:labels:
          .: {}
          f:modifiedAt: {}
          f:name: {}
          f:owner: {}
          f:status: {}
          f:version: {}
      f:type: {}
    manager: Helm
    operation: Update
    time: "2026-12-29T04:05:42Z"
  name: sh.helm.release.v1.adopted.v1
  namespace: adopted
  uid: dbfd5740-f14e-4be9-80e1-6235016048fd
type: helm.sh/release.v1
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: OTcwNjBjZTA5YWU5MjE3ZTk0NWUwZmY0MWU0MGQ4MTdkNzRjZDI5ZTc1NTkwZjNlYWI3NDBkMzc5ODE4MmEzMQ==
  hub.config.CryptKeeper.keys: NTMxYjUwNDJlMTFjNGNhMjdiNTlhODJlZjBhZDYyOTkwZWYzZmQ1YzMyNjVjNzEwYmE1NGVlMjc5NGE5MTMyYg==
  hub.config.JupyterHub.cookie_secret: YzdiNzA2OTEyNDEwZmUwY2UzN2RjYWM1YzgxZmY1Njc4OGQwZDZjN2Y4OGM0ODFiMTI2YmEwYjBhYjM1MmM5Nw==
kind: Secret
metadata:
  annotations:
    headroom.tf/format: "2"
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:hub.config.ConfigurableHTTPProxy.auth_token: {}
        f:hub.config.CryptKeeper.keys: {}
        f:hub.config.JupyterHub.cookie_secret: {}
      f:metadata:
        f:annotations:
          f:headroom.tf/format: {}
        f:labels:
          f:app.kubernetes.io/managed-by: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom-keys
  namespace: leaving
  uid: fd5d28a1-a8d1-4ccb-8acd-321eea244683
type: Opaque
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: OTcwNjBjZTA5YWU5MjE3ZTk0NWUwZmY0MWU0MGQ4MTdkNzRjZDI5ZTc1NTkwZjNlYWI3NDBkMzc5ODE4MmEzMQ==
  hub.config.CryptKeeper.keys: NTMxYjUwNDJlMTFjNGNhMjdiNTlhODJlZjBhZDYyOTkwZWYzZmQ1YzMyNjVjNzEwYmE1NGVlMjc5NGE5MTMyYg==
  hub.config.JupyterHub.cookie_secret: YzdiNzA2OTEyNDEwZmUwY2UzN2RjYWM1YzgxZmY1Njc4OGQwZDZjN2Y4OGM0ODFiMTI2YmEwYjBhYjM1MmM5Nw==
  values.yaml: Q2hhcnQ6CiAgTmFtZToganVweXRlcmh1YgogIFZlcnNpb246IDQuNC4wClJlbGVhc2U6CiAgTmFtZToganVweXRlcmh1YgogIE5hbWVzcGFjZTogbGVhdmluZwogIFNlcnZpY2U6IEhlbG0KY3VzdG9tOiB7fQpmdWxsbmFtZU92ZXJyaWRlOiAiIgpnbG9iYWw6CiAgc2FmZVRvU2hvd1ZhbHVlczogZmFsc2UKaHViOgogIGJhc2VVcmw6IC8KICBjb25maWc6CiAgICBDcnlwdEtlZXBlcjoKICAgICAga2V5czoKICAgICAgLSA1MzFiNTA0MmUxMWM0Y2EyN2I1OWE4MmVmMGFkNjI5OTBlZjNmZDVjMzI2NWM3MTBiYTU0ZWUyNzk0YTkxMzJiCiAgICBKdXB5dGVySHViOgogICAgICBhZG1pbl9hY2Nlc3M6IHRydWUKICAgICAgYXV0aGVudGljYXRvcl9jbGFzczogZHVtbXkKICBjb29raWVTZWNyZXQ6IGM3YjcwNjkxMjQxMGZlMGNlMzdkY2FjNWM4MWZmNTY3ODhkMGQ2YzdmODhjNDgxYjEyNmJhMGIwYWIzNTJjOTcKICBkYjoKICAgIHB2YzoKICAgICAgYWNjZXNzTW9kZXM6CiAgICAgIC0gUmVhZFdyaXRlT25jZQogICAgICBhbm5vdGF0aW9uczoge30KICAgICAgc3RvcmFnZTogMUdpCiAgICAgIHN0b3JhZ2VDbGFzc05hbWU6IG51bGwKICAgIHR5cGU6IHNxbGl0ZS1wdmMKICBleHRyYUNvbmZpZzoge30KICBleHRyYVBvZFNwZWM6IHt9CiAgaW1hZ2U6CiAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvazhzLWh1YgogICAgdGFnOiA0LjQuMAogIG5vZGVTZWxlY3Rvcjoge30KICByZXNvdXJjZXM6IHt9CiAgc2VydmljZXM6IHt9CiAgdG9sZXJhdGlvbnM6IFtdCmluZ3Jlc3M6CiAgYW5ub3RhdGlvbnM6IHt9CiAgZW5hYmxlZDogZmFsc2UKICBob3N0czogW10KICB0bHM6IFtdCnByZVB1bGxlcjoKICBjb250aW51b3VzOgogICAgZW5hYmxlZDogdHJ1ZQogIGV4dHJhSW1hZ2VzOiB7fQogIGV4dHJhVG9sZXJhdGlvbnM6IFtdCiAgaG9vazoKICAgIGVuYWJsZWQ6IHRydWUKICAgIGltYWdlOgogICAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvazhzLWltYWdlLWF3YWl0ZXIKICAgICAgdGFnOiA0LjQuMAogICAgbm9kZVNlbGVjdG9yOiB7fQogICAgcHVsbE9ubHlPbkNoYW5nZXM6IHRydWUKICAgIHRvbGVyYXRpb25zOiBbXQogIHBhdXNlOgogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9wYXVzZQogICAgICB0YWc6IDMuMTAuMQogIHB1bGxQcm9maWxlTGlzdEltYWdlczogdHJ1ZQpwcm94eToKICBjaHA6CiAgICBleHRyYVBvZFNwZWM6IHt9CiAgICBpbWFnZToKICAgICAgbmFtZTogcXVheS5pby9qdXB5dGVyaHViL2NvbmZpZ3VyYWJsZS1odHRwLXByb3h5CiAgICAgIHRhZzogNS4yLjAKICAgIG5vZGVTZWxlY3Rvcjoge30KICAgIHJlc291cmNlczoge30KICAgIHRvbGVyYXRpb25zOiBbXQogIGh0dHBzOgogICAgZW5hYmxlZDogZmFsc2UKICAgIGhvc3RzOiBbXQogICAgdHlwZTogbGV0c2VuY3J5cHQKICBzZWNyZXRUb2tlbjogOTcwNjBjZTA5YWU5MjE3ZTk0NWUwZmY0MWU0MGQ4MTdkNzRjZDI5ZTc1NTkwZjNlYWI3NDBkMzc5ODE4MmEzMQogIHNlcnZpY2U6CiAgICBhbm5vdGF0aW9uczoge30KICAgIGxvYWRCYWxhbmNlcklQOiBudWxsCiAgICB0eXBlOiBMb2FkQmFsYW5jZXIKICB0cmFlZmlrOgogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHRyYWVmaWsKICAgICAgdGFnOiB2My42LjEyCiAgICBub2RlU2VsZWN0b3I6IHt9CiAgICByZXNvdXJjZXM6IHt9CiAgICB0b2xlcmF0aW9uczogW10KcmJhYzoKICBjcmVhdGU6IHRydWUKc2NoZWR1bGluZzoKICBjb3JlUG9kczoKICAgIG5vZGVBZmZpbml0eToKICAgICAgbWF0Y2hOb2RlUHVycG9zZTogcHJlZmVyCiAgICB0b2xlcmF0aW9uczoKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnL2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IGNvcmUKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnX2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IGNvcmUKICBwb2RQcmlvcml0eToKICAgIGRlZmF1bHRQcmlvcml0eTogMAogICAgZW5hYmxlZDogdHJ1ZQogICAgZ2xvYmFsRGVmYXVsdDogZmFsc2UKICAgIGltYWdlUHVsbGVyUHJpb3JpdHk6IC01CiAgICB1c2VyUGxhY2Vob2xkZXJQcmlvcml0eTogLTEwCiAgdXNlclBsYWNlaG9sZGVyOgogICAgZW5hYmxlZDogdHJ1ZQogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9wYXVzZQogICAgICB0YWc6IDMuMTAuMQogICAgcmVwbGljYXM6IDEKICAgIHJlc291cmNlczoge30KICB1c2VyUG9kczoKICAgIG5vZGVBZmZpbml0eToKICAgICAgbWF0Y2hOb2RlUHVycG9zZTogcHJlZmVyCiAgICB0b2xlcmF0aW9uczoKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnL2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnX2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICB1c2VyU2NoZWR1bGVyOgogICAgZW5hYmxlZDogdHJ1ZQogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9rdWJlLXNjaGVkdWxlcgogICAgICB0YWc6IHYxLjMwLjE0CiAgICBsb2dMZXZlbDogNAogICAgbm9kZVNlbGVjdG9yOiB7fQogICAgcGx1Z2luQ29uZmlnOgogICAgLSBhcmdzOgogICAgICAgIHNjb3JpbmdTdHJhdGVneToKICAgICAgICAgIHJlc291cmNlczoKICAgICAgICAgIC0gbmFtZTogY3B1CiAgICAgICAgICAgIHdlaWdodDogMQogICAgICAgICAgLSBuYW1lOiBtZW1vcnkKICAgICAgICAgICAgd2VpZ2h0OiAxCiAgICAgICAgICB0eXBlOiBNb3N0QWxsb2NhdGVkCiAgICAgIG5hbWU6IE5vZGVSZXNvdXJjZXNGaXQKICAgIHBsdWdpbnM6CiAgICAgIHNjb3JlOgogICAgICAgIGRpc2FibGVkOgogICAgICAgIC0gbmFtZTogTm9kZVJlc291cmNlc0JhbGFuY2VkQWxsb2NhdGlvbgogICAgICAgIC0gbmFtZTogTm9kZUFmZmluaXR5CiAgICAgICAgLSBuYW1lOiBJbnRlclBvZEFmZmluaXR5CiAgICAgICAgLSBuYW1lOiBOb2RlUmVzb3VyY2VzRml0CiAgICAgICAgLSBuYW1lOiBJbWFnZUxvY2FsaXR5CiAgICAgICAgZW5hYmxlZDoKICAgICAgICAtIG5hbWU6IE5vZGVBZmZpbml0eQogICAgICAgICAgd2VpZ2h0OiAxNDYzMQogICAgICAgIC0gbmFtZTogSW50ZXJQb2RBZmZpbml0eQogICAgICAgICAgd2VpZ2h0OiAxMzMxCiAgICAgICAgLSBuYW1lOiBOb2RlUmVzb3VyY2VzRml0CiAgICAgICAgICB3ZWlnaHQ6IDEyMQogICAgICAgIC0gbmFtZTogSW1hZ2VMb2NhbGl0eQogICAgICAgICAgd2VpZ2h0OiAxMQogICAgcmVwbGljYXM6IDIKICAgIHJlc291cmNlczoge30KICAgIHRvbGVyYXRpb25zOiBbXQpzaW5nbGV1c2VyOgogIGNsb3VkTWV0YWRhdGE6CiAgICBibG9ja1dpdGhJcHRhYmxlczogdHJ1ZQogIGNwdToKICAgIGd1YXJhbnRlZTogbnVsbAogICAgbGltaXQ6IG51bGwKICBleHRyYUNvbnRhaW5lcnM6IFtdCiAgZXh0cmFOb2RlQWZmaW5pdHk6CiAgICBwcmVmZXJyZWQ6IFtdCiAgICByZXF1aXJlZDogW10KICBleHRyYVBvZENvbmZpZzoge30KICBleHRyYVJlc291cmNlOgogICAgZ3VhcmFudGVlczoge30KICAgIGxpbWl0czoge30KICBleHRyYVRvbGVyYXRpb25zOiBbXQogIGltYWdlOgogICAgbmFtZTogcXVheS5pby9qdXB5dGVyaHViL2s4cy1zaW5nbGV1c2VyLXNhbXBsZQogICAgdGFnOiA0LjQuMAogIGluaXRDb250YWluZXJzOiBbXQogIG1lbW9yeToKICAgIGd1YXJhbnRlZTogMUcKICAgIGxpbWl0OiBudWxsCiAgbmV0d29ya1Rvb2xzOgogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHF1YXkuaW8vanVweXRlcmh1Yi9rOHMtbmV0d29yay10b29scwogICAgICB0YWc6IDQuNC4wCiAgICByZXNvdXJjZXM6IHt9CiAgbm9kZVNlbGVjdG9yOiB7fQogIHByb2ZpbGVMaXN0OiBbXQ==
kind: Secret
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:hub.config.ConfigurableHTTPProxy.auth_token: {}
        f:hub.config.CryptKeeper.keys: {}
        f:hub.config.JupyterHub.cookie_secret: {}
        f:values.yaml: {}
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: leaving
  uid: 52ee59ad-015a-474f-af4c-6bace25a1553
type: Opaque
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDLyt5OVdYUGl5Tkl3L0ZjSW52aml1N0Y3SkFGMnl4SG5BckFSa2tGdU5tMm5KeWEwSVFsS3l5QUpFUFAyZjMranFyUWpNTzd1bVRQUGVXZHVwaTFLcGF5czNETXI2NCsycDdwbSs2bTlpWU1rTW5kMnJMWHYybzYzOXR0UGY3VFh6aTZNZmpQTUFQaUphYlNmMmhSQlBkeVQxRDFGTDRudUU5Rjc2blkrZFNpSzduMG15YTdTdm1zRDlZTXZHQ1l3SXpRVS9SSHFPeWVJSE45clA3VlpMNHhVQUZxNjd3WndVUHV1SFVacUZJZnRwM2IraVc5M2JkMVdkeEVFMXpVajFWQWpGZjY3YVZsN2N4ZmlxYnVmdXArSXN3LzJXMkdrZXNhOTQ3WFcvcTRWMldhTHcrK1BZNjJGUG5PSGZna2ROd1pxWkJvdHp6Zk04Rk9MalZxNjZubCsxTnJGWGt0dDdVd1Z0T3hZKzlTK2E2dUJJK1FmM2xQb1NWQTg2WDNxZlNMZ01vQ3ZiOXRQWGd6QVhUc3kzUUIrSUd3Ly9UdGZTLzd3bDkvZ2svQlRGQUM0QnJUaXR0a0o5Ni9PWUtVeUswc2ZjMEJ4UVpkbGFKZGxYaXpOSFVXS3hCOWtrUWZLY0xDWDNRREluWm1uSjROWUZrbnc1Z3hpamVxQnlYQkFhdTRSNkoycHBYaENxREU5V3hPRkw0WXJKTG9MdHNwaUVPako0S1JJTTB2cnNKWUd4d3k3MXF0RDArdFo4R2dtaEtVd2dxdUtQY0FPdVpQQmpHS0ZBZkhFR3lTS3FBVG1rTFVtRWtrUHZlaHhzaGdFaWpQWXFXSnZ1NUNtRnV2eGhPNkNXRWxZYXdJVVd4c0xRRTk2cmlFZVF3VC9pcVlVaVV0VWNRN1ljVDVIUjVYbVBqdnNpYko0SkJWcEdsK0FtMTVMMFNNNzdGcHJpWWpNVG1ncFltOWJtZ2RvWTc0MGIzK0x2cm5vUDN4WjlHUEJIWVdHS0p3bTd0bThuMWxtRGhSM1JHcmptVFhaOHI0c2NjUmtDOGV0NExkZXpVNFlzY1BlUWhHUFFKWjRVUG9Od2FHS3NxVzVOTUVPN1kxRzlRaFpCTEdlNU4rUFY2NFFLdUxvcEN4NmIzQ3ZYdk8xek5IZVFaZ244RzlHaUpYaG9OaUgrdnJjR1lJSC9aMzRsc0RZZ0Ixbit6TFlLODdBWmhrK05DU2VVQ1EyMGlsK3J6UENsa1c0WE1Yc0N5QllCcTVCQVhveTJCdlN6RExnSEJqWEo1MFpiWlRGd1RJb081QXB5MUtsS2Z4M2oyVnNVdmFtbGt6Um9jWkFuTjFBTDI0R0J6ZlRYY0ZWSmN0aGgyVDZ6aURRNE8rUURpN1JtRlBkbDlmeElGSEZIdEcwRDZ4RE9BaW5kYnhaOE8vUHY3T2p1YTlJa0RibXRrcXRMSGt4Q0ZXSkp4QnZqZWUrc2hna0drVVRMTVB2Tlc4T3pQSE1rdUVjekF0Y2M2UXpkS3lJUFdMaTlIK2ZkUEw5MkVKWU5YZUY2QjZPVjhWdXJGTndyM2xDNjdEWmVtMTkzSDlnbVlEVXh3RGl3emRFOWxYUGFHTHBXNUNHWGhrbDBEMmVZSWZkWUFJNG9ER0NyVk9yZUlsb2FQQ1pIWTlJclpQeWpjdnZOV213MTF3aE5wN3greG96T2huRGZueVJYaTdBcXpFalJ4R1BKOWJwUnltdFc2clkyMmhqWWFzcytvN2VtZHVhT3c4MHAzZENlTy9NOTdxRDlnZXViYU15b3dUQ29IckN3WlRtUUhkdFVuYklSelBwKzRvTEVyMHpzeWJPTnA1UnRxMTdzMWlBZkVlQnZRYjNkOHdCblRuYU1nWDNNSFRZSWJkbThieStJbkdCd1l5ODkvQ3pvb1RFY01GR2VXLy9GMWhPc3BEV2hvTlFGam1namFlV1JzbVdMSFl0amVKK2gvc0c2VUdXWm9qMkVmK0trQllVeUUrV0tzMVBpRVl5M044aU4xMFNHTXhvSzB0ek84TXhtamRkMXdWY0h3cWVzVjFWNHREZTVuS0RPZG9ZcjJqTjJWb2UyREdXeVkyODVSNXQyUlZDUGNsNHF4ZG83aHhvM3N5YU9wZHdkMmxOSUpKRkE1UnBSaDl6Z2ViTlhYYklBdjNrQXdQU2lJdjVjK0xOYlNXcDBYQ05SdHZmN3BxMFpBQlUzWFJOTDJyV2xMSVlRVWxHSUkzcDBudGpPRUFTV0pGc1lqSWMyT3g0UU9yZVlLOVRLK3VWNGZlNnUwSmF6NUI0b0R2Yk1LV0dTT3R3QUZHakpBUzZDeVVtZW81MkFXb3NTQVVHSXlTYU5JM1pvYi9QdFFLU1VDQ3U3WjZ0dUpEVEFHRXV5dHF5djlYRUVRRWw2OXVHc0Y0WkE4QmR4WEFYMmsrbmVGOFI1NlRHUUUzYTl6Rm1aOWJFSzliQ2dzRmVHVStkMThVMjFseDZxNnhHTG9SRGxlYTlpVXZhQnNQN1MvaGNLTjRwTk5rY1NxR0lmZlpwbHBrSGNtZG1zZWs3YzhtR2F6NGhEdldta1Bxd3BCemFXeFZ5eDVEYktkSVdjaXFVWW5ITzlVNXZyN3Y2SHNHeUlBK0d4QjIwRGc4cHhORTZBNkM3bzFRaWNwem1zQmJyWmRZQmE3MHl4d0JSYzdHKzRIV3hMY09iS05LSVZDVU9LRU9zelhWWE9Cb2lRUHV5SGlMSlpodmlFV28zTkZmcDNjb2VRcnluV2dib0hweXZxbVUwQnB5TWtnYUdtbDJSWGl5T3dmaGhoMXdPQzVKVVdJdVg0YU9SUnBZd1pYTmxtc3J3UGlicEJ1c0ZXbEpBTDlFSW04SHBzTlphUWhKMWk2MUNhTGtJVy9hWlFGYWlqcXlHMm0vRmZuVVVFWGpxZU9hd3p5K0g2YkR2Wk9NVXNiZFJGcXpGamFIVUpvSXJjTzExcDc4dDQ1d2JWM0NJdEZ4Tzgwdi9sUjFDYTNRT1pxSUNwVWRnakxjUFE2ZHZzY01Cd3F0QkFVSWRWdWVFZThZTysxYVpEK2RqQVdwOWIxWG1DUUo0bWtzbmlqaC9NU1F1MEZ4alpETEN4cERtZ1VaMW9SUkUzMTdsbXBoYlFienJKeXh4RFlaKzFTazZ4cFlrU1pmaHl0ZmVCR3NadjhXWUVuM2w4Q3hseWdiS1dBZ2g3QXZSaUtGOFVWN21KTEtPQ2FHcmlEeHBNR0N2YlpwZ3l2QlFsWkJZM2x5d0VITk5aMEROQ1ZMTEpWRVdnNE5HelN6ZEUySTk2Vm9DTTlvcDB2UjJDeWpWaGpwRGI3bk8xREl5Sy9vR1N3aDlYeGpzbFdGVkJtSjVCL2w0a0d1MnN0VU92NFZsVTZibHNKWXhHRHBVSk01R2VQT3d0a1B3dXJ4dERMTjVMOG5SM2didXdZcWh0M3JTSXpUcWlHU1NLdExJVW9mZm5Ianp2Y1lJaVl6b3FIZGl4NGRpWDg2OGxUbkVLNWE5QWcrdGtZM0IwQW0yem5wN2hSR1d1YlYwWVkrYjloUEtHMjdNN2JYT3JQQllQSDZqTXNMV0VJK0I1dW94aEhVRmRVS0hnM3dGTFZOYmRvOFpIeDUwRit4MXlJY3JQcFFsL3JSODM5cUF6MDVRdjYweXI5UEo4RG1nMTJJdUh5TzkrTzRGK0J2bnIrakQxMHpuZUdpZERwU2ZpUGFHWEVWdllQcGxnMHU0aHpwZWQwY3pqWm92ZFViWVpPUFk4WHd2aXFOSXUyQU5WK0gyWDFOYlFsSVpBZklMdEJuMnloRGFGQ09DWlpTOXhoejNCcVI5YURONDArL25KWVpFOWtlTmptK3hKMGlkRWhKSXV5V0xLOHJ4aG5nbHQ0N0x1Zys5aDM1UHg1YTg4aE9VVFJvajRESFlVMEg2U1JWN0dMYXRrY2dpRDFZTWxNSDBka1VKMExiYVFqazY3UWUySWMzM21raVRtamRmS2hKSHFTSVBaaUsvMFRwQ2JJem1lNVVTNGpkbjRNcmk4YVRNZ2lyUHBiSllwdWhZcGtaRUUzeGxHVHJ4aEJQMEpEVnFmanJqMDNTZEUxZm9HbVBPRnFyNGhmWkZLa2UyMEZZZ05DSTRhVlFKVDJNak1Cakw0c2J3Ryt5ZndOTzM4QVFKZE5jQUpiMk45emJuUTZpM2hVUm42QlBVMlN6Q0IrdThMdnBiYk12MmdEbWVKL0lLd1RrbzV0NDIwZnkvTGxuYk1RRG03bkpRU2hWSlc2R0VFMlF4YUZwcnpNR1NSUnZJNGd3NVVpbUxRTFA2eERMUUhKMmhMVGFZVWFCQjFabmNGR2dpTmFiaWtOWkl1U3ppUWF4UVI0QlJVQmVqZUR0bDZyZzN4RG12U0hOYllVYUV2T2c1R2tOdlZCSnV1ODNwNHprU24zcUNVQk5COHlFTnFBV2FPUEtRT1NzZXc0bFlPSElUa1FzMWl0OU5odW1ZNitJMW5ZY3RrWmhBR0JTZHFPUjhyMUhIVSs1UWpjbHoxZTRRbGtraFIrcUJaZkM0aVlSd0gxWFhmMGozWjVXcVJnRFhUaXBNVlMyblk1eUNiYzYvcmJ1aldLRldGc2RzUTNZNHo0TmEwQW1HSm5TSmJiTTVvT3Z4WEl6anp0aHlWcUdEOTNDTlJLY05hVVBId1lTdENwM2ZSVzJObVVOWmhURmJJemJ2R3NVL2NDdDBOT2JBYWl5RVVLeWs5RGZUWGRwVnhTTllRcGZnQmVNSXc5MklvME0yUGhXM2VPMGVWQVZLb0RIQ0ZLbUl1aXBqNW9HUzlCMjFJemdvdUNzWkVIZHJyWU5NNjBCaDRENXhPZjJ3RG90TWJ6d25kdWttaThGakZsQkkxeDNwY0MxRE1vZHBndDBVcEVyck5LdEx3dDVnVmppWThKNloyWVRMTVdkclNIVGhZT1prMk45bStFZnVWaUhTb2FrOGcvc0w5eWhWM3h5Q1JacSt0eFpFQXppZzJrQUg3OU42aXNNYjFwaVowaTh2bHA3U0JQc3l0eFdSM0d1QUI4YlFPTEZqL3FDSTA1Z2R6VzBWeWtQbUpYTWQ5NHJUSEk1SVF3cjJod05JbUI2UkcvaXVHWTNWK0tta3BxQXJGc25TZktPK3BBRWdySHFqU3ppckJqQzdVR1hHcXRqYkttS1BZSi94dmh2U0FNcEJzT3JNb1JvR1NtY0w5NEV3cFFIazVZVkdIWkhhRnRKeGt5R2syZXF6TjJmd3FJbWpyZ0RORFhjVWFNekkwWmpWQTNaVEJXeU9pT1JCWTBhRWdsM0tLSmZoNk8rK0JWMkVIMStUbkxwY2d4TTBJOThzMzRKelg1c1B5VnVBWFpzc2ZKR2E3UTNtK3dDNlFla2VwbXBhcUpvd3I0dHFRSTdIYXJvTWgvdStpVFRZSzZNQk5OVVNIQVlTWWxua3dxcHJYZncrbzZCWnhMK2w4dmR5VUw0eGtKK2FubU9TcnZBcGxKOVM4WTBycmpVeVR5bzY0YjA5aFBPUHA2VnZIeXdEdWlOMTNEa0Y3dVRxL0JnSHc3NVZsak02TXlKMWFoVm11dlU2THZMQTU3bTdXZFVoTnFTUnEzcmR1b0hudDlDRjVYZDZSNGh1Q05BZlV0bGFDdHQxTGRhMTl4b1ZSdlY5WXJFNWZGS1psNFJmS2lkREpENWlLb2FtdmpPanBnU21GV1JoV1RzTHh5SGJFQ1dyTUkvZ2ZSRzZ4dkFBM2FlZEltMkxNWXhOeW81eFlrYzhrRHNjUUdQU1VJU3lHRkFJMzR1QnAwb0swSnlCcTNWWVM1Vm1NVHZDWnJ6bTByRXlDOUxmRC9BM25NaENjOU94c2hnRVdpcWpJWjNwblRteW5lQThDblJWb0F2STlJQ1JRQm05c21ScFppa1MxTWRiUzZaR29UYnN2cjR2c3pQWVB4TDZRS0UyNkxKWDNiaHFzRCtsSVFSbi9qZkhIQVBEeGZwV1kraTkyaEVPN0pDanB0Qm1BQVVzbVd5cUp5VDF6Z0FsWVlva20vMXVnaTZkSzBoRHdkVUVIQU04ZHNobFNROGZ5VnJKc2laTy8vaTY2RHVRZnpRR1VEajV5bEk4TXdkeVVrLzRRYnRpUHRER0ExOWU5VWh0MGFmNDRlQXpPK1o5ZWNtU3ZNZVRXcU43OHlFK1M3U08zUk1ZZXFlSTNWS0NFdUxVQ0F4WGlMTXdPYlRUb0x4U1hPQVpFb2Q4aHNWb3ZscU44QndvWkNFSmhEcWlDWTJLQUFwek81VkVPQXFaeStrY1VINUJtR1JKQ0NFZGxQVUZuQytub2RTVkx0Tko4OTRVKzV5SDFKMitvNDRGWitMeWU4MVZBaVhwUVJ2ZFZVV0QxRjJvYndWV0dNMW5xekczTjhmYnVBNS9ob1BtNU9xL0xzZ0dOWTU4TzRxQzhGT2l1bFhwQUQwNTN4alBEM3BTUzh0bnEzWnR3aGdQVGpXdXNGRXduY0cvbFRWYjhjemU2NTM1aVIzYUtJaXVqdWVFUHA3R3hoZ2NvSlRVR0lIUUtTR1dPMXhQSDg4cTFNcFZMRExFblNYcE9TSU5oazVoWmhHMXlkSWd5Tk9ZRzkrU3BjRkJUMmhxT2d0UUtjU2JNM2hScEVHb2RVQUVMWXhoS1FXSXRjdkZvRUJoNFVCdnNRSlhZOHF1c0Zod0tqV1FxZEhwemVrZm9aWXRXVDFaOFAwSExFSG9ZWkVIamVxaDcxK3dvR29XRzdUUVNtdFBMU3UyU0w5ZVQxbDZwU0NNMDkrV1UvR1FlelFYeEFxRDlxeGJzaXdxVmx4bWZWd01mS1pCWVNpbHNBVVByZWlLVmtlY0FUMVlLUG5VWkh0aDdmMnJGZ2M3N0plOVhlajVBTVVGSDQ0Z1ZMMHB1bXN1ZXNWY1Y2Mk5TOXlxKzE3a2VMRWZoL2VPcTFybWZSb0VhdURkYTE2eml6ejJRUE9FdlNGTjYwRnBXMmVBcUVqY1NSWHArTTBaMkRyazJZNThITHBSb0xtemg0cUgxUS9LbHY1Vkd0VkVnWkRGdVcwd0x6V3Jwd0xQSmV1bnRJK1l0L1hPQU1pM1dLSm9qakxOY01qVFU4VWVxWFdFMDBRc1IycVE5eGJVYURhNVBRMXUrLzcyM2QwWnpuMk5vbmRuTWJMS0xpRmI4Q3c5cWtvNEpmMStNVUlsdkJ4Q0d5dE4xZXcxS2lMMVlkOHhObkFudUV6UDhMTFVkODZMZHJKaW95Szl6ZVdGVEZobm9SMHF3WWxzMnpTRnEwZ3ZLSTBBZFhJbUxWbTNzSlVsNnBMTlc3WTl0dGJyT3pzOG8yd2dVeEcwamVIYWd3dGFDWDZyUlBGOVB5MEdxL3lPNW55aFkyME12bWhiM3BmRkhvcDdjR05NSWNwd2krZDNSd2RWZ1BZbWo5T1p6T2lnajZkN1kvUHlxbElnVnA1OWE4Nk1nQ2JTOFlvU3F0b0ZhWUpyUlNDVllwUXk5U0xhdVpscW5UNjB5V090TTgvVGNhbjA5Ulh4R0UwODNwL2dQWGhBNmZBRkdXZ0l2OGR3Z3Y4bWRjWklaSEVPTHJ3WEtZd1FLdEljd3JMWEdMQXhsNzRsdTRJTEpmWkV4R09ndllOOTZHNm9RcnMzSVUrR3lHOFVVZGdxNGl6VlFEYlFHQ0xXS1d1ZmpzbFM0Zy9za0kybXk3NHo5RkE4NXgxdFZNUmhLdllWbnJNU3Y4U2grU2FON1VlVFJZTUY0YUtVZjJXUEZ5N3RuTzB0azhhQnh5aWVsL1B1V2lLcit5ZU9PcklJQ0VWaVgyL1d0cVVDb2NyNjNwV2NXWHdCOGtOdmJ6QjVpcWNaL3ljZmxTMU1SQkFqR2NNY1F2UzNKQnlVRG1jcnpPclN2bTJoRERHWUZiUUNRbFhrZTIvT3dGRkVaYSs3cXlnZHM5RmRBZE9rYzhRNGtYaFNwbmlnaUhPZzlMRlZvREpDcUMxNkozVklwMk1Nb0lxR2J6ejdGcnQ1T2JCV3liSmlPRnVtb3IzaUtsTlZKQU00Wmpyc2IxSi90Q2c5R1J0N1F6eHVXWWJNaWd3SkpVc0xNaStXZ21KY0lGYVNBWmJUYVRHaUpvTFlrT1pBUDBEZW5RTk5najdnSEdRV1RFbkRwVHoydlhHdnNuWjhsOCt2V1ZRSlhKY3NjY1NxMkljMzVDTVhZOTVKOTMxZm1oN3ZjZjA1OUFubis0WEg3N1ZTN0tkZXZwRytXeXNOWVN2V1d6MzFsOGFDOHBUaHBHSCthbHdMN2swcGQ1SEx4Zk80VTAxdTJBWTFDZ3lvb3orYVUwcjF5N1djeHdXckl0YnVjUmpua3FNbXN2VVFQbnBXVXNzYlNNcXFpRU1QcWR2L2FraURIbHpLQXFseGxNbmZxeFFBVXFkd1VWRXFBNFY2ZWh0c0t1alZTaTc4L1RoN2QwVUprTFdKY3FXSVNnazk3RWdPdHZCOWRzc25walFnRnBRQTlGVGQ0ekZzR3A2SGptSFpIWVlpT3Rpcll0ZGlONkZUbmxzV09WUWZuYTVyWXd5aCs0OXFXSjFTbGhhRlQxaW5uOWUzNG5yZHZsUFV1YkpGVFRuSTFYckFEcm5jSklLcVdHZkFSazNLdGVKOUI4L0ZXbXpGWk1JaEhkMVRBcGxhWlk1czNjQXVPNk5MUmVRVFJacTlsa1hKOTVvSmFhaW55Um5Od3Y5ZmRHWjBOTVRWYXhHcVQ4TjIwalEyeFZHa1pUWExvcERnRk5ySTBUcENXU3pnVEQwSmJFMDh3SDg3L0dZT05CYzlQeG9pVGVEd0Z4VFBGUnFLcjRWb0pzaVp0OWNHRHZkY1RSMWh4dytzc2xBSXJwbGxLWjRSWXJsZXkrcWtZZm9pRmJaVEpKUVdUTU9RR1kwaW1xbUVnU2JidkM2Y0xkTjdtVmRRSUlDS0FrZ1Q5WENPN29HRDhSSUJSUm9BM2VudEZBbWNvSW1MNlQ3RkVUWVhVSmgxTFJIWDE1M3hXYkh2Mit6ZFVqam9mVndVSWVUTUpFMlF5WnVmeXpoWTNEaW5ZOFJucVR3NFpkVWtaZmd6ZmtmdVJocW1WTEx3bHBmTkk1d21qbkNhSUJNNkRaczVwYlRoVDhURkswTW43SENldzRxL21ZWE8rbHM5cjB2dlFkNU02UWk2SDF1a2F1V05UQ2hpYndQL25hVmdVelBxUnNmZGpyWHZsOXU0RnI2RXkxdEN2aE5uYTdHb3ZyK3VBNHJBRUE1QlYrVkZSV1l6bzVQZzBxR1JmWjhSanBtc1Z4ZzJEOWpwblZHb1l2T2ZraThFM3NybWNzYjNTM0YwK0JNRGJpVlQvSDEzODJvcXFUbkZFOWZwWWJJZ29qT1hjRndLbkl4eUh2cGUrWDR0c0pZR0tiQjdWQThxL3FUZ0haSEpEWjJoRXdPNkthT29NSk1nZnc4SEI2M0RFVzlPdnp0OXRvNXJvVnpHTWZkbGlSYzE2a2htNTdYZXg5a0FQZGM3Y0cvbjZidkNzOGFNQW0wVzFOTE0rZm02V2drQ3VaVWRjcXQrcDR0MWpkYjRxdHpNcWg1ekh0SEh5bWJpam1MTnBZbWlXclhaTGNkbE1wbDVuS2Fiem1SME9aQjgvVnhmS3FPM3N0TTdHTzRVdW5CNzNSMTVTcm5hTkplMXFQcmFWaWlFMjVOT2xOelhvblNudWk2djhaMW0yWWpXeTI4VStGMlIzaXJTMlhwVGUyL3VURHdvUjNvMmRBWDFEczlETjZEUUx4elFLWnJVWFI3a2JpdXVRZ2Q2WjM2Q2U1K3ZzMVkyY3hFZmphVW1GOXovdjJzQzRVSjVCN0lueFJHaHBHVVQxWElURlBUSEoxRFNzMlh2d0Z3NVYzYVZMekwzNjA5MWs2OGxPcXhxc0w4eEJKWWxBdkxRNFQ2ekk4NzFnWDJBZklYU2Y0d1E2Y3pSTnBoVlBITkhKMFVZMkFaaldheERRLzZJc2prbUhyS0puZGRGcWlzbzI1NXVWaFRTSDJlMkJLVGpRbmFYVGhWY0t2WFk2NjR3MDZoWkpWeUFhZng2NHNOSWRmcVZwTWNwOVVOQ2RwemF0c2dQU1AvOVVnbHQ1ZWRpeTk4b2tqa3loTW5XU1dXdmpZVkMzdVRqU2lXVFk4ajNCd3Y2Z3pvRlRnYlVPYVAwUFNpelJCREJmWkdwbzYySzVOdDFXYzlWdjFNN29WR0hzeWdSUkRJaUxmMUp2NTJXdk5WdzFTaXJzekZuZGpYKzFxWmNkbG1FYVRBZXlucTBQQmY3OFRBRFhFTlJSbGZCZCtiL3BKWFVlR3lpU1B6ZWtMaE53MXJyTXZmeUtaaDNjUTEveS9hVDNCdGlqNmpSNEhuSlQ4Wkw2T1FmcEFmRWF3L3NrQ2IxRHJ2WEdIb2ppNGU5SXMwM0U2cHliamZuNWZyNmI2Zk5NNzZBZWlOa0dRejdpaGtSNnJOdlRUcDhZamowNzFrc0JlN2ZwVytlaGFDcU9NdjlMcXdMMHlyNWxGK1h1SUwvMVBnKzVLUDM5dVdjTGkvNEs0NW43Y3d3dkNHeHFJbzlENTFDVEhwQXcyVUsyK2JVU0E4WVkyT3ZJN3RPajlXVGZacTRZRjlOTElKWTZYQkE3MHhmNnpyaVkrZHdVZGtndElPaVZVZHcwU21aSVJ1eHRYUHFyRnVoRnlmRHEzYWJMc3pzeUhxNE5sdURjN0ZVY056Y1M2R0V5MnA0UHJOOW1Lb2RlVEhrV2VPL05GSDZXZ3V6bHZvczVEREhCblBNNlF2Kys5WnZzTU5CWW9qSGtrMVdvZWZHYjZrTWZUTEcwMW9zTWNObFZxYmtaeklCRlhaVVpPWVl5Z0s3SmtmUjJJTXN6ZjBNOWhvZDdLR1BjMWJxZy9TNGtHaHdqeGFmei9oR2gzc3htdmQwWmdWOUV1eG45ODk0M0pGRmZnZDV2QTVUcXQ4ei8rK2hKRk51NnJIQVFiaWtORFltRFVqWlBRWllWOUxvVEg5eDdBQVYyVndLclZmMUZHUHY5YzZzWnVOWDVVYVRIcnRld25VcEJoTHNISC9uUk1tOUR0UXdOQzlVSEJWSDR1ck5RSzRmcmF1ZEZ5alBVeE5NV2RBWTE5U0NJaWlOQW40RklUcm9HR2x4ZEMrci95clY3Vlp6ekpkaFRXdVFRMW5rZ2NyUW9ZTHkrOVdhMzNUOWF4em80WUV4ck1EbzRITWpxR0pubzRqMlhtUG1LTC9KbGVxRTg2Tlg1VEdnRWQ3ek14WW9TSGExRnFHY043OVVNMTJ0clBqZ0dodHFBQ3A3a0o1cFNzOGxjTE5pankrZWY4Z1ZxdTdTSVE1a1lzWlB6MzVza09PS3prbVZBbDhTLzVMVFFSSDRTalRxQ0tvMGN0bFJyT1hLZG05aktPQS9WL0xHQmYwQzdFQWZyZ1UwUGxMelBTdU9vYU4xSThPNDRBbWtURzV6dUVwTlIwcUJWUnQrTDVZbHJsZkdSN21lUEsyN0RwVWFQbEc3Z0kva3BJc2dSMmdNKzc1T0NaSGhDZ2s3bkRVMEt0bkdTM0gwdTlaaHN4eCtZdzRaR25Jb0R5MzJJQjVEYlhoRWZ4dlN3TlBkMFZhNThONUVuQU9ORVFobEFaM09ZeUJEWjV2aGdPTFNpYkxJOHZyWTRZWnJ1RlF2WVZCQ29GQTI4ZWIwbmNueTVUQWRzcStYRGVkcDJqeUlBN0o0Z000cVhMTmxRTHBoMFBrKzNEQ0hBUVJ5amgzb2FINUdkZEJaN2JRbWptSlZWRkNBSkQzNjJ0R1NnVytJM0lsbDVvRk9qYURoQVNabEIzM1JLK0R1NUUxY29ySWhsZ2RXbWhzdWxhb0tYK0lTTHBOOHJGaEtscjA3WjVaVVE3eU9rMVNGUVVpd3czbFdidzUvOXpTR2RtVHhtTk5keWtOcG5RODR6WXQ2M3FxY3A0NTcyUjJGeGU4NG1LeEkvRVozd1NGckJaQTFkTXJwUGEwZGdJWTcxNWtpdUZEZE5YYncwYkY4UGVtK2ZxL3k5SS9KUlkxSmQ4KzFaVnJwWE5GNHBiQXVyZ1RMSzBmUzJrbW4wWFMvSVlSZGhDay9XUHZuMVUyYXkxVk0xUVBBUmVWMUNrOWNDL0Zja2lvWDNLU2FlMVlLbzZNMFIwcHBUZC9GYVpER01IQlc5MWxLUFIzM3NqZ2Z5dUxSMXFBN3ZRV3p3dTJnYmVXRnN6Vm1GTXVVa0N5RS9nWFQ3TnlWL0N0Qy9lVVRRdmpVYnJVT3ZQRVVVem04azlWL0Z5a0NnbitlaHV4NGJ1dXVBWXpSWUs5N3N3ZjIyU0w0Wi81S3M0K0tTNDdjZ2tyYVlYaXdER2FVS0pSQXJGTHorTzI1ZjVpT0w2UWJHcXYyaElQRzBEMU5GT0x2cjNHOUZwNWs2NjVab2tpRFVCVjVHeDNhVDBQeXVqc2lGTkhvUWVtVjBlSEtGZExLS1lIK2Y3ZDJ2SC91RGxkY3JxazFXd3c4UmV3QmpNT1psWllTb0JOR3lwaXpEYXByeWFKaHEvQVphaWlCTmFmQjJJR2VERFlxaEErZEdLWGp0SUlzUFFrMHlDc2lKOE9CclNmRktTVzRMOXB3Z0Z1dERidmxNQ1AwQ0RacWh5ZTFCVzBiMHR5ZlNIbmpoYXN1WVBYVVMvZjhKTmh3UU9pZUVNc0p4TStmRkZiT2VaMzM5ZUVQMU5WblZaRU03K3MxOS9tRHA0UXoyYnBSeC8xU1JWVmpLTEl1ajlFN3VpdWN0STZReUpuMVh3MjVsa09pRCsrRmU2K0g5d1pBOCtTSHBwQmRaazNOQ1BwdHZnWGoxWWo3SW83QWVpWUlxOFdJWGkySmFMUnNEQ1ZnTDJidWNYdHRlUjVDemNJTk9Gd2ZBVlBnZ0xLNU1HNzRIZUUxaVVTdEVTL05wMUpDRDhubVN2bE1XZ29EY1E3MXhNcGVDYVBCTE4wVHhCTlNCL1BFWlVzb0RzM2RQV28xWi92QXVGUmVYM09UcjRjU210enptbXUveGIwUEJWK2pqbHQwSkw1NmFBSWZUc0l0SStyMUhOWHVMVGNhWkpmYy9jS04vdnc3KzRKYmQyU2RiQlJ4RkVMR1F2VnJ3LzV4bnFEK3NSdXRNd2hRYjBScGlvNVlwcHNLRlRHaE1qU3BVSmExeUxyRGJXMVNkdEJjV3lqWURDVGcrc2M1dGExMnYwazdxU2tTVDJRaEZFVVVEak9LUHBqMVRpZENrVCtZdUFZcFM1eXRlWE9RNVJyeUl3b2lHUmpqYVZySEp3RDloZC9yNDIzZWlpTnRRN0RJR1hQUnk5OXBhSEZRTURCMCs1a1J6aCtrODZjMWZDbWNmVWZ1REVqVUFVOFVJcTNEOWRqU0VjNnNMRlVXMDV4RjB2TU1jWlRJWW85UWtLdURYVzBKNHdIMTYrVktPZWtxTEZoNE5IUnZ5NFNVblhicU9VM2NZNkNKZ01qR2M2UFBHSFpLSU1yNDRrcjVtWlE1b1VLNTFJM3MvUU0rSTU1QXVXUlBDTStPTGZ3bE9lMVVJZUtqSnRXd21WZU1LeG1vMjZVNGltWFJBTWhnR3hYSEVGWU0zS2RqcUlnSG5QOU9EZkhseHdVZWJoTWlWZUg1NS9EZVRZZjN5bDJ4aWhwVkxPL3FEaDlWVWFEajk4T3IxN3VzNWZEOXJHNXJpSCtiNVhNdHhIYk5NQmpmR2piT255RjVXZ2xsNTNPVnhteEx1ZmtMOUpZZnBRZVZIczcwV2tKeU5pcENsNWkrcitWMGEwNTVQY1NOOHBkdzMxZlEwVWthOGhJTXJjZ2lHVjV1OWZIaitmUzBiVVRWV1Bsb0M0bWEvbi9INEd5MEdYN0E0UHpvWExYV0ExVURzdnp1ZVo1cVVPajFzMkJKV2VjMzVjcXJ4emcwQmtTb0QzTlR2cHJCdXUybWVvS0wrOS8vZ1h3VU1pUkQzVGFOR0ppNys1Mm02cGZ5M2FnZDBIZnlhVG1sNG5LMm5QUlM1NzNTNWRlV0tSN1pGdDlWNSt1ZDgyM1pmdUd3MDRWdGgvUUk1K3VIWk1QVmI5VHRpVVIyUjV1MGZoL0t3b2YwMk4rRm5IK2V2bGhvMUJHOGM0d3Vyelg2NFR4OTQzcWFVeE82SjRTUUp4RU5KNE9STFBJK09qcm0wZ2s3emdOSmxvcGE2YjFZYVB3aTYwcloyN01NVGFod2ZzYTI5U1FQTXRqR2NCQnJ5WURLY01kMXBsYWFyaW5kVFRDd05SZS96M1dtS0tVd1dRd2VaV2tRekR2YzNwQUdjUDBhNjNER3BDNURSbEY2MXNLSVpHbHdraGFITXUvamRpSW4zeEk3NTdpWVNBcnFDMStrVzNyUE9LalJ5L2Y2ZGRIalpUSFlvM1orQWhFaVhMZ2Nna2VoQkVMQ2ZCeXg0d2pTeUZoM2FWSWZaM0RSQ2FUbE9tM1VZRVJ6NGRTRGdPQ0hzTWdlbmlNTmdobFlIaENXU1kwTzZzcEl0STV3UU91aStMM1c0Ylo1bDB3blM4UFJUYmpDWjNra3Z2cmJDcWNlSUJ6SUJtZEdHNW1DOWptaWpRaTNKenhmK3dRRmllYlg0VXRZcDJtOUtGWFFQQ2VpMzhsdzBFSDI1UkMxSlVGSGJ5L2pPblJZQU9lcTFuQ0pGQmNnL25BTkhKQ2w1cWRKOFF6aUFOS2xrK0lSMTVBS21POCtRSDk0M2c3eUo4ajZtblFHSGFVTjJiRndnRDdEOTh5UGFCSEtEN0ZINUhXTjlSckNyT1pNeERXRXQrTDJKOEFYRnkxN0JJam5HTmN5b3owL1FCOGxEVjRpZm9lOEQza1B5NGowVEFxbXg5SmVHS2pORXJhaEQ1WkJRUmp0cXpRMkdRNkE0U0xmOXlxZm9aU2hONy9BWjZzUTE5dncvazIwVFkwTytwaHZ3a2tSNktZRUFxMFZKVzBFMTREMmluVDJmUS9Wb1dKZklXVEhCb0xoaW14SlU3UGdFajF1VllsUERHbUFFa0t5SjJ6aC90OUVFNlBMKzEvZ2NuVWR4NHlBL00raTdLRXlab1BPTlVqVEtyL0M5WnpMdit0NFlXcjcwY2xxOVV2d3BYWlVIVWE1d3dmS21BdlF2VHZKd1lKL28rTzJFQzZHUi95VzF2MXZaQW5TTmlCVUVkSDNDZnFRMEdZdXJ5L2pTMW1hRTFCM0loOTl6QnVwSC9rdWJROGRJcHI4WkR0amh2eE5FQ3VIRzgrUS9GakpSTXdPdVRSK1VMWVR6NUtkNlpsWmJxOHh3a0lSNVljS2ZULzdWbXBEb21BcDlIZk45R2oxeEEyN2V0SUx0T1JnRmVlc01sc09wYUhEUzdiVWVoYWNEQkhmcVpJRzdDRmZGV2RTNngyajRSNlZmT2VhVGd3cmR4VFZXNWZXNzh0Sjc4bjZXQ09jcXUzZUhBTE9PeTQyaFdRYkdsWXZ5K05yMVdUbHVacER2eDh3c2ZWU0tPRjFrWWQ2eTk5d1BoZ21Qbi8zcGh5K01NamNqajh2eE5kY0hmVWZQZzZZSGNudHlTSVp2am1EejZrb3FvdVluU0ZDTVZ3eWk0dmp2SGxGRnlMdjFFeWVvYjBhSlJEV0x4dmlPTm13NUdUVGo2WkRkTFRjMXBtUm80ckh3R0FBcE1NSm5MK29YaXBNYTN5aGdaQm83aWd4RjNtbkhtb3Fjc0JnWGs1c3Vib3A2MExTRVJ4RktJZUNTdmtXTEJxelRxeEFGdWRBMytLd0kxcHJ0V05FYXZvZTl6SVZQdUJyeUhqYzllSnNUTE5JbVlqbzNkZUdrRU81aTJHdHZ1RmF4VStxcXNiY1huRkI0WTZsb1o3eUh2MkVzRjZabjhvNTNJTTJGanhWN09VdVp4Rytxc29JblRtU0NnVnd4NHN5TFM3NzllTW4yWnhwRnlZOUM5WG1SK3E1Y1NXMFVCOWZjMWxmRG1rbjhpYVYyZFRMQytqTWNXK0tKSVR2cnptV21wdSswenhNaWFxd3lueldGT2IvcDg3aHZNNmhkTFI1UW1XeWlZeGtLYXNkR2dReUZkWm9xTzhVOU1sYXJEY0lEZEVJdEV4ZUpHejE4b1h6ZW9OcVd3ZklsM2tkUy8vZGpzemx5MlpLM1lzcSsvOTZwVk53T1kyVG15UXZsOE5FbFdOSDB1VXVMM21lR29lVnM0NW90Vkw5a2trbzNkeEpKbnNmNlpPS0NXajlVQTFFUmVaY0RFbEQyRVRTaHZ6ZVZJTXc2UWduM2FGRGplSnRiVWc3cXRqZG95NzNpMHR5TUZ0WFAwTGQveUhObkFoOEJLc3BsRVJWOVcwakRBc1NtYlNRRjZCcmlNTTE1RW1sd0FIcUV0U3g3cGtrZEU4QUY5Nm52a2dYWklsNzNDdkVFYnJBNGFWUWVYNXhWRjBHWlM1WThrNFkvV3Izb2ZkRDJFYnRpRmZEOFpGeXpWdldRdVg4S0JvbEVISkNuN3NhM3ZtUlBsbWNCNW9ybkhSeWtHZ1VCeHBTQWFpMmJrN2g0N0FZTitqN3VCTnQ2ZmpKZE5sUCtPVTJEUkdnNDNtK0lvNUNnN0VmbXMzNlgrL2FleFhFWnRoKytxT3R4MkhrdSsyblA3N2R0VTFQMVlCcFpIZnpybU1Bb1AzL3RqZDNPOGN3OGRYRkZ2QTFGY0JYUTNWdEx2MkY3UitFZExxMUNrTHoyMTNiampVNFFGTkRjN1VEN2FmMkwrMjd0dTU3YThlQ3o0dTdodUZmcXVFNjNtK3FycHRoMkg2S2RyRjUxMWJqeURhOXlOSFZ5Ti85aG82dHRKL2FSdXk2U2Z2Yk56aVh2M1hNQldyTGxJRnJvTm1Ddlk0bVJkTk5mUVBkTE55ZW02b2g3cHpJZlBOMHMvM3JYUnZkWWF4R2p1K0ZlTzFoNU85VUM2NlJaSngyL3ZjUWZwcEhUaEQ4eXJlN2RwUUVjRlQ0TzNBaTh4NStEbUx1R08zVVliYkE3TUVYMzFnRXBvNmZvTWFVcFF1YmY0L1Y1SlBqLzFKYzNQekw5bk40ank5d2psUXJ2N3o1MjEzYjh3MXpZUUpUai93ZG5tMW5objY4MDgwTWVuTzNkL0svSWgrWXUyeHgvLzRWZmh5ZktrU1lxYTg4MzNXMGUzZHQydzhqOU41ZE93TFpCTUhPL0lKNmFpS2F5WnVod3IveTkrSFdaVXRuNFdyREVpNldWWmpnWi96dDJlczNvd20zK1ZRUHFoT1p1MXNRRnNRQXZIa2dlZk9HdHVvaDJQQUh6NUVWcUhHSVFLakRzak10SjR4MnlhZnQ1eERDaEFkbUgrOThJb2xQSkNKUCtMRXZPMy90QUhQaWhGR0dqQlJCcUtJYzRkRU9FQWEraDFZd044VTdpTHg3TzRxQ2V6eHRCazN2RTNVajdad2pBTFdscnV4TkEybGdOZ0JtRkpxZXZrdUNxSTNvRUhMazB0K2FYc2FXS1drMmtoN3dWV09nQXRYVHpSMzdKYjhUSEU4OUtmMEk1NDUycXJsMnRyZGhMQnVjb1dQZitmVHdpYVMrQ3lGd2hLWWlzYUx2VERVeTg1MU00eUNPWjJHMjJKbGZmQU5oRG42a3YxNDduaE9oclhiVlNMZDUzekMveEx2QWgrUUZXV3FkcnF6eXdUL2E1bnB0NmxIN3FjMzdpelRTMHI1cmI4MmsvUVJGNjZlVURENzVPK3NYd3pTZ2xEU045bDNiRCtBMGNGWHRsOTlqRmJSVFFkOStRckNoZ000SDV2N3RRM01qenZHTkwrbFpRN2hvdzF5ck1ZaUtSOFM1dE1IcTVCbVB6SitpN2NRQ3Azajd2bmZYamtOejk2VW9RU3o5U0JMZnpuNXVrQy92azg1dFhBNnBKZ0NPcm9ab1dSVVN5Z0Q1bTlJQ2hPM1BvZ1U4OTY4cEJySlpmODVHYkdQTkxFS1BCV3VUbnpyRUo3TGJSZ0xGbXBoN0U3U2Z1bzFLQU1TVzQyVjYrdDkvdE5XZGhiWW8xUDJkNDFtTGFLZEdwb1YycWJTai84NUIwb080ZmRjK21JNWxSKzBuc2hRaGRVM1gzeVdWSHdzcE9mWERxQStBanhFSTZTTjlDMUxCUFB2UXlJbVFjWWFoek9GQ0tER2NNTVZlQVV6bDVWUlNHdWxuSE44cngyLzVNZ21XbnJOZWhPaTA2YmR6MkVydndhMmErTG9LMEV1L2x2ajYzODBmTFNHbSs5QWhyOEZRR3RxcGpEeURxRFNTSWkrQ1Z4cEZmc1BpUEdkZDZoYnBIenFlQlV4RTJsRE1BejgycG1hazRxRDNIMjBOK1BwV2RDS2JEU0tJaEVMVFEzSjUrcU50eGVwTzlTTFR6RFFjY0Z3bnlpM0t6SGlNVk1jemQ2bCtSUS81bXVUQVltS0gwUHdyaFB6MzJFbi9LdG1jWjNab2hyTUtMSmtLaHFCa1VxdlpVcnZSSkN1d2RCK3FiZ0RNYzdNTUxxUyswSlJ4cW1ocWsweTdqaWJQakE3K2JydjBmUkEyV1djWHdFcGZ1NC9RZTJjZzFRVjNnOUFvRExtY0lIVGJkRkhDQXdWbTJkUjVKVzEyNDFzc09wVFZmNWdrOU84NlJjZXBNeGpKQzN6N3R6TG1iTVdiUmRObmZaKy9sN0RZT2ZkUW53UG56ZWs3K1YzN3pnRTZrSTRzenJjcURrVFpHdXJWT1FDNk53OFVhZXJrTjRndThOajBHcGNnUFpBSGYzOU1uZS9zcUhmNW1jVU9PZFMzQ3NOUE82b3JiSXdoV3dvWWNBZmRwUStLeEtGOEl4eG5KaHdPOXVCL0YrL25mZEE0ZWpMc093WXo4cTZOeVJ6eU5ZWWRmVXVqWmo4TzM2SHNWT2ZYQXo2dzQ5RGh4aHhRSFBhQkhiS2JDWVZ2azAxeGU1cFFhZTJoUjFRREpwV2dCSjRISDBDRTgzQjcyUTJBM0prNXhUb3d2czl1U3EzaklsOFBSMDhxQjNPNFdndm5zMi9hdXNmWjV1THN2YlQyZjdCWFJpajRpM0RaU0Z1bDRFVHpQc3pydUd4Y2Mrbjc2RUNyemdnSlRyUWdtQ3Y0cU4zc2V3YWJMSEdKTEcyYjhWaTZ3Zjk4ajYveVR4ay9UYlNjQnJUUnpiQ3ovSVpsL0J2UVBDR0MveFlUTGxBb3lNY3JaMUs2Slo1MURwZyswSTNzSzBlU3FzR3VVZ0ExcStGRy8wL1hlQVZuWEZIUFdLTWJNZUVjamFKRFJSekY2UHR1ajlTWWd5TkpPZDA2aWllRUdzNEpmMEUxQlM3WVpqeVE3K01vZFBUT0hOMGdmMmtlRkhoZDBaUWljWWtxemtFRExDZDB6WnlySTd4bzhMdER6aWpSMHNhUWVFS2ppR3UwV01DZEhnVy9pVmM4enBHdjBUamFtek41K2NpNmFXM1Y0b3l2Q3J4NkpGMVpnM2k4RFNaM0RtUlA4RzRiaXc3bkxyU08wQVJMZzF4SlpSbHUvWkgxcmI0SnIrVTJIbG12OEp2a0N1NW5XK1hsOTNpdEFlY1ZlWnJWZUNNY3NWdmRGVnlFSTJlNnIrbXZmYWF6NmpLaDZCMTB0b2FjSHMvZXFmZEsvekF0NS9QZ0s4cHVsK2ZwN2RONXN1ZG1IVkxVcEUxdjJlZU1CcDJmTENQek5WN1Q5L3BZMlZ6RFNiVTM0RDg2RmgvQy9NbThWYjhXN3p0cHZPalBmYWJIYjdESmJySUhhdXVGY2xtSURSSHBDWTNkNXJWajNHcklodXlRZTBOWFV6QjBZdUMvcHhvMTJzN2NVU2lMdlkwaXNXZzljeWx0a3lNZThkMERnS3p0WDBvMzU0MGZhdnM0MEVwOWZlSDNZcVFEd0ZreXE2cnZhM2hNTDlvNzM2ZjM3YW1MKzgwV1RSL09ZWGE1UGFScldlelc5eGRkZFlyT1JwN3h5Q2pSM1ZFUDZyeHJhNUVwKzNDTHpOWVplbnR1UTg4VFdZVGpRZ3l6TTA4VVVVWjB6aWIwVmhIeGpmeVlGMm5rQnpUWlRvWHU1d1BOTlVJRm41LzYrL2tNTG44dy9temVLWi9yYmJEdG9PMHFaemJxdVcxWGhnbWZheDNlUEVjdHNWa3BycW5MeTBnUnliM3ViWDhxRHpTc29Ydyt1SUV2ZXFRbWNrQjNFQy9mSWdOVEhLZm5nYy9sYUd5SXBKUEpuUXQyOUVmd2RIWnUreWZyOEJKK2hOTlZQWW5rWTNxTzdIdjF1WXY4cVdXcGQvWE5PajA5Yzc3NklmMjhRdDhmS0M2V0srYlA1VVZIZDRXaklZTGtYQVpYL0ZoRXU0cW9BTjNqZ0RLOHZJYnJ1TVJuT2l2WGdkK09qL09yeEwvSDFubjVEdHMxS3h4Y29ZS2p5M2k2THVmTDUvNSt0cHpIWjZUTDU5RitKczhkenUyT29wRDVtdS9aS0tPTE14em5leEFnSFVCbGNwcUVleDVoVzZwL3VDRFhpZ0tkTXg0SHNjRUlIcFJ0emUvK3NQK1d5WFZjQk9kOXdMZko0bFBWZ3N3YmFLc2VqMm55UWFCTlgyb3Y5L2VsaGJOV2UrZDdXTmlCelh1WTlXU2VsMXA2WHFHclpqaks4WWhxMjlPUDB0UjdiVlN2emZlaFBXNzRqdk5uMjJtWDdQVytJN3YwWG1NRVczTzRSaitsVkxoNzlpNjY0MGswTXBzbWdueW5TVGhlT1IxZjJhOGZzV3R6V1pTZjhickovNzNCL2lsZGJYZ0RmSjNCWGhsUHozUk8ybGNJL1hhYm56RS92ZStuWisxdmY3cWZnYSs2L1B2S0dYUmQ2NUxxaGVhS1JxMWZOZGRvaXMrOE44LzMwTjNIYUtmVUF2bXl6WXI0cE1rMnZoaHJyOGhScVI1THdQaFpWZXljT1lmVzJzQVhsM2s5czFueDJqOFMvL3FvclZ3VVoyZU42c294NHF3WC9zK085MzZQL09OOHJjTVRIN0JWQ1cwOC9aQ05pZkl3c3dBWHg5NjExdzdLNEtkSjU2Sm9OYTFwTFI0TWQwa1F2WnBtZ01zQ3RtYUNTazE3SFZMckVWM0tKRW05cTZ2VW85YWoxYytVdVNaVTQ0R2lhY0pjZDlaR1QrOVFEejM5a1NRMHRkYzFUZXFSN3FvMDJhRzA5cS9uQmE1dC9WRjdKQjVva3VxU3hOb2tkTFB6YU9pcTN0TS9rK3QxNytIeDgyZURNQjcweC9YbnozcjNNNm1SMUlPbUVocWhhcDBlcGRPUDdYTFpZYVZJcjAwL0VnK0ViaEswYXRJVStXalMzWjVKck5kZDB1d1N4bWZ5MFhqczZnWkZtNCs5SGsyc082YXFQWFlKby9OSWZ5WS9VMm9IbFVKVjYrQnFWV0QxK3RDR0dxMmlIb1A4QmxmdnFwNnpOa080OHZ2Nys2L2UvN1FXS0VuLzFDb2w5OS9wYi8vVlV3TkhNSGVoNDN0UHJRTENySnBvVDM3MUREUFVkMDRRb1NGTDIyeGxNN1g4ZFV0dDJiSDIvNGV0dElxdEZmaEcrT21yVnlsWWUycWhncld2M3RieGpLZFd0bXhVTmZ6VmM5TWlrYWV2WHF0VktuNUVmN2RhdHFrYU85OTNQMFhyWDdabUVOMnYvZDA5UmtyNDFQcmFodmo2MnM3R0F2ZFRhUCtTbFN2Y0J6NXc5T1NwdFRYTkFBK0JYL3RVakFPbUdwcjNudXBXc1BiTzBEQlFJWmFCcWU0ZHo0S0RnYXFaSUlOWURZTHp5WFJiM1VYbHgvZW91Q0w5MFhjRDN6Tzk2Q25ENDMyRzQyeGhPeWRTTGZPcE5UYUJpNStsRU5VL1ZWL0wvZm1NcUF6dHFVVjg5YjU2LzNuS3dVWEtBU3BqL0lkOGZwQjh5c2o4Y2RJcHozWk9QL2U5dndjQjFUdHUva05FUDBoRWRZVCtPQ0hWWjJ3Z0p2Sm1jZFJ3dUw1S1M1Qnk4RFl2Y0ZsOVg5ZjkySXRxKzR5aHJNNTJHeUx6Wlg5dGwzNXFOeU95TXZjN20xREg4UzNvcUYyOWZoa1ZjRWdqQ3RKMS9ieDEzMFp4OWNWR1NXQSt0ZDRDOWZmWS9PcmxNT0pUV0dodDhNUHBuUnJvcEdCMmtsck5tc082TmlsYnZzV09TcDBGbm1jeFArd2Voa1ZqaCt2dnZsU2JROEIzREJmRUNuUVdSNlVMa2w1c29ESEVxOXdSVGdaRG80di8xclBBaFU1T3ZSQUlPZFJXZHVmREliMzhkdVFxd255L291eTlRYWFkSDA2K3BiaWpVS2RXcitwWWNIQTNBTTdXS1VIUTNjTURPL3o4eXVhblAvWHNsSEgxNHU1U0YyVjBjWGZwMU90azBTZW5wNUhETC92RTFGMGRwK0tVa0ttWGhLZFk4azE4NlU1ZHdaMHlveTIvWVh0dnl3RlFOcnlyUEF1YjZZbWxlSEhhbVM0SGpyeGNFWXE0U3ZqVGxwQ1gyK1AweEtXWEFRNHFsL1dYVGgvYkNrTUdHcURUQzFPbkQreDRuaGhpMGZCUWxnUkNaWVRZd0EySDlqcWc4YjAzRUI5aklkS2tiYnB1ZXFlS1FsYk04OEF5MDQ2ODBRLzhabnVjYm1iSEthT0FLY09ENmNuWXl0Um93NHZUN2xSVVhINHBkOTZlN2UyVW1WSHl5WERmbnUwTi8yd2Q1YzFMd3J1Y1BXWFlneXl5SjM3SmJkNldPdnpXVnM3d09CNVE1WlBEOVV0aXk2ZjhWNjVnS3lNalVhVTVXRks5alZJNFVnMjNQQlJPZXZsQzJPbktDRXFOTTVzdnZXVlEwaXlGTDczMGE4d2ZOUWFndTE4TWR3clhVQzJreWI4NXFCZGxQTERqQ0RsNDJlbmVkRCt6MDV4SFF4ejFVTU9hMmdXR3FKR05tUExOc0c4WnpNaDdjL3JFWkRPTHAzM1VISythMk5ya01OU2JTV1luNkxNQ252eFpyUkR5Z1IxRnhyQzRwTzNod2tYRjZOMDhtUE5jOEJVN0hHQm4rZVJiSW9sUDBXdmpkTjd5WFZGby93ZVZZRWxHMCtWNWpURkhvbjFtY09KcGdZdkhUbGdlRk0rRnBuVkFuRFAwWHMzb2k4bWQveXFQWk0xQUM1NjZjVy93ZXhOeDFKRkYrRnR4U3Zwc3IxQ1g5V3FCVUw0RzFObENDTFVYT3RiRzRJdTI1WDEwYjVWVTQrWHhmSzh4V1RjUDFJVkNRMDJjeGdQYmtQZ2MvaXFkOVV0TkZEbWdVT0JrakxsZTBUQ0lQc2lTY0NyeEVpR0wrZ1A3UEkybnkzNk1iNkpBZXpiVFhkcFZ4U05ZTXVCa3ZLUUJvbE8yUndFdUlzSk5sRGJxdUovUitVVitLRjFzK2xydlJLOUxnbTB1RUh5Vml6WHowK1JaRi9rRmlXOEFTUy9ISzNoN2JrT2U1QmZkWkxMcHAvdDhpVithTGprbHJ1TTh2YzJraVdZTFhzZ3UyWnNYN3cyTEcyVTBSaUIwU29qbER0ZlR4N1AwZ21Zb2UrY3JqWXFBdHZHdHR5V1V2NE9Oc3V6M1pISFZtMjVlT3NweVMvRGk2cUM0TWpFVlY4U1VtWFduUzJQTG4rWWI1Wm50S1V1ZDVKZmJnN0xoZ1N5eUhmNTVzSjJlOU43Yk05UkJMNmYwZHBGYzEyYmRieTdLVU9iODFwbzNaNENLa05KM3N3dW42NFZRaVA5MWR3UVVGK3h5WE9GQTRVeWo1a3ZVUkxyRUI1ZHBOeS9hcWZIWWdKb21YV3F5ZVVreXVZcUtzNm8zNG1UMDFpZ1hrWXdxQnkxVDJZV2FiZUhiV2JJbWVEay9WdTUzUzhma1NZTmMzdFFTLzJVNkYxRnpNMXhJTmhZU25hRlBpTzdUWXU0TGNPVzM2aWlpNHNMMXZUbURONDBzVHZvWGVJdUFtVjNLbjE5MHlzWmFoL05Rb0J2YkFrREpBNWNEbER4QzlzSEd0K2JTaUpURlErblM2RkZvNEpzNzlycTcraWx3U0Q4RkR0Uzhza2djNXAxYUdwS0tVUC8zcitnWStMeCsvOWNaUDJPNWw5Mk5XR284L3NBT0NUTGR0N1RoZWJscE0xZUJZN0o4T1NEOTIzRDV4RlU5K04zODg1MnlmMWpyMlBQOGNrVmVEdkpHNy8vVlBJQXZwUGpQODBBT3grQ3NlT1F2cEtFclhXMVNlaHJMeDhsbWVwaHNYb2gwVDBPTk1xYW80ZWl6Yi9HMzJFZHB4NktzVzF5MnZzbGlZT3V1VWUyWU11YWhMQTQwMTFoQzI5QmdCTStzMzVKVHBkL1hTemZ6eUowQmVYNVp0d0ZVMGZCUjU1UFoyZVhEbWUyWUZSdWVKZUZMOXo4ZWF3VzhtUjdsb1EwOWc3NHV4VVA0dDJkN2dROEpGWmVoU0R5alNyUE1wOHFLV1I3S2x3UkEvVlR0SG9YdWZrVEp4a3ZOODVkb1QwcTRJdkpDNVcwQkg5aHIxOTR2SFppNjBCbUowN3c1VHBhL3ZEc1d5NHRTOTUyNUM0aUw4MEw3RW5XeUc0WDFPVXU4MFh4TDFVdE5kdFc3OXBUMmtYK1dUMVZhS0hDd0VIdm9mbGFObXQ4MDEvUTBQWDd2MnRuaG9LT0l3RlBITXlpcms4c3dJVDlxaXJvK01lL0EwNmdIMk8rd200UEtaVWhwTjhaUTZ3amJaZTAyU1hZNGNIQnpiU013R0p2VHgzTzBWNFcvZ2Q0OUdMbStMeFVnUTl2YUUwSXRreXVvZ0hSVzh1dEx2bnVwYTFmbU02YXlFZUY2SmlxNGlHeTh6ZUJDRjhNb0VwY2dQeko5SjdzNFFaVTRKR3RUMy9lOGFQRXNUbERnTDVmWkhjSFczVkZzTUFLbzJlR2xTeFBLYzF6eVVhcCs3ZnUrRlpUcFpHV1BKaEp2YTlJZ3pQVEdlUXdDOGVwejVTS08vUHNrMEVRNk1TL3MwWFNsVjlaVjlpazBWeUFNaWs1VWNyN1hxT1BwZmQ5MlJNclNGblhrck1RY0hYcjNOcDVHK1h3SlNXZ1VIWmE2V2FZMlR4ckh2T0luWE5SUDQwR2lVVXFnTWNKVWxaQWRvRW16Zi8wTGgyN3RXUHVFRS9hZmhxVitPZVBsOHNzWGRLMnJHa2YyYjVHL05iMm4xdGYybitQd05RRlRsQTU4MnBvSnlyVHd5K2xSM3F3Ty9ETUhwc3ZSaG1kNGU3b3hISDRKN0xkbkRpaWJnYTA4eThrYi9KZ29ueFIzUnNxbmFjSnZoQTEvZWpuSTdndkpNd0tZYnZRZXo3ejBwc3RwSWxzTkh5KzZiMzNDVlFhLzRSZzdCRUkrR1E1LzZsTnZ5NWVFZjM0NUtPN3FJRk9yRTAvTk43STRKZVdUZFZSY21lUTNldmVObVIyVVoyWERVM0wzalprU2I4OGpaN3BrS2RsOU9jaWJnUzF2cHVUVW5mYjRBd2JpeG9qLzFWQS8zc1dwR3Z5ZG8vMDVWTHB0NnRzd2RuK3pmWDliU1RuQ0wvZldXbGMxdE0rUGh2blFYVCthajhTYTB0Y1BYV3BORXlUNThFRHJuOVd1b2E1SmNrMTJIdWdIblY0L2tKOE44NEhzZEl5dVJ0MkswNXVTU2dYTW1FaHdUdUwvWkRnc0JtOWp6U3dtUzBlWDhwcHdQTjZyMTFnejh3WXdPZnRGanUvaFVjQlVEWFAzQWt3ZEpVSHhRN2czT0xzNDhmVXR5Z0tHWmxqL2pXL013aFUzeWdCZjN6YTlrNllXMDdvQlBDSnQ3NURSeTMycjNDUW1oK3ErcGU2c01QOFQvbGZyR1ZQNXJmaHNXSHQrbjlLcUhzVFZIMW90M0tYa3FVVTJ2NEViWmR6NEVzNDRWZnJPRkFQd2ZQVnVLdG52YWZ1WkV0eW9DMDFsSFZrN21zckQrNmFKei92U1hIb2xhM1RTOUh1OVI4eTdueTJ0cHpKUHVURk1lVUJhcFBUMEVlQkt5TzgrZE1pUHdsMTZ2ZFA4OXJVVmxkNm15QTh0dGZSbS9tTE9PdTl3MW50eStDZG42bXNKNWcvbjZldVQvQndsOUFVK0NpUFRpd1FmeEs0NUJLcmpYbEpJOTRaMmJ6aTd2NE5lQ2dOVHgyVWdSWFBNcDlhL3YxYTdZMzV0L3dySDFPWFh6dnc5TnNNb2ZHcjlrYmJHaEZDU2pQTzEvZTE3OUZCeDYxY1Z6ZWd4Tk12OG5YTkM4cUtzWFZMcUEzRVltYnU1RDh5L3RzRGxiMGJlVjloMEYyT1ZkZytWTjdQejR3Q0RmZC82MnNiTHJlakY5TGZhRnUyNzU1UnduMW9JcmhvZ3RidzNkMXIyaTJWR1RWL1VmWDluT0Y1NU01dm1MVlI5ZVU3Y2NmRTdwcjJ5cnN3OHVBMEN0Q28wUzJCY0FLV08wK3g1NEJ1WHB3Tk9tUDdyb0VhNmpmOXBtTUQ4MkRjMHh6TWN6d3FMTC82U1Byb2RsZGZnL3lXTTFDZytXMFpRd1B3ZGVNa2w2QjVKMExENXNRNEY2d2NSK0VOdzVlVm5LVUFlRkpING4ybUpNaVEyM2ZlaW5RL04rUFMzclB2dTdaQmVCdW0rWmU1Tkx3cXZNQW9lY0dsM2IwYUNHbUFPcmsrZkZXT2JVYmE4U0kzTWRReXlKOSs3UkN4Tkw5Q1o0WVM3R0pWRGFyRmgvZUNYc3ZtdklORXc0WmFsVlp2VnR3cXlLNTZGNEVjM09OV2FWMERTUThmWU9mdWNyUFRRS1JHZ0Rsa0RUYUdyZ2FvN2tXT0dsWmtyYThFTXBFYVJxdHR1RTdsOEJQUVBTTnIzZmJMdkZMci9RUnRqa0luVGYweU5SbFBEQitiY1hHT2twSlJ6QmNkd1dJTVpkOE9Id2xqYm1IcUV6WnJtS3RqTHBhOU5sY1UveHgxSVlmZzdSNlJ5eXo5TU8xditSRkFDZndlOWduLy9rYS80RGoxN2FuMG1QcFBmZnIyMWp0NC9KdCtOWnZUMmZSQnJ3TkYvTHI3ck0zOHY0bkU4cHR6Uy9HZHZCNEswMkpBc21wVnRTeFFGeGI3Y3RTSjFaNW5SbC9SdmdyalJoeXM2LzFmQ21RMGJCNjJMa2poOVZrM1g5eFlYeXJRdlRQdHp0L0xLUjM0U082SEczcE15d0JkQWZnZm9XOEhHdWpFUFFMYit3RlEyOXdGd1BHdUZmcjFyN2NwL1ByWCtjTlhqeWxQM3FnTlVEWmhQTFpJZy9yOXYzeENScHZ2OFZKelF5RGNLUld5clM3dTR1SGVYZC91KzVLaEdRVTF6NTZabUNMTlRkZk9MdVhOOFkySHF2bWVFNk5SWENsWWMrUzVVQ0ZYMXNNUjVudlMwVERwbDBld1l5ckN2YVUvMHIrMm5yNld1NkYvYmQxL2JXek5Cank5MlhVZWpzdDdvYUNqcWpvNGVvMUovOUF5cXBxL3RiM2ZmODYzZnZ1OWJ2K2FJU2NPUXBTMHNONmV2UkQvelh0UFBNUXB6NTZlWVdNdno4OGN2UjFPUDhTRW1pRDM4a29uQ1NFOS9mTVd0N2wrT3djNE1vVmdJdjdhZjRMQkxxSVRBM0FlNEsvNzVDbG12V0I2YUtWdmdyOTkrL1hiM05lM3kvYlg5UkJKRXNlYWdmQjZLdi9FY0dINjEycTY2aEoxY3JCYXYzMmZjY28vYWdkL2hueUFEM05LWCtnbExtL2EzNjk4b1dteS9QLzlaTys2emIraFhsNGF1UFNoOXB2RmFoQ2Q4SGNMTk1jQm1XNnF1Szh3QStBbjBXdjVYMkZTWnY1em1ZTUl6Y1d4aTEvemJYNlV4MHBmK005Szg5T0s1aDRTUmpKT2l2eFJaWjZMM29QVzBUbWV0cWc5RTExeVRhOHFrdXIzSERrazgwaXJkZTN3MDE1OTc2dzVscmg4cDZ2T0QxbDEzRFlOOFVHbTEyeVdKVGdaS1ZWbjg1WkpkOTNmbVh5WFowMi9kS09XYWoxNy9GK29EakphcitpQ05PRGFKUEV5UmQ2Mk1Ndi9BLytBenNmT3RTVHdIZS8ydUZMa3NwWVNlV24rZ1VCSmZ5d1Y5ZTA4Q1YrUmM5dDk3OHQ2T3RVekNsMS9EeTUxQysrYzhGVjFiTjdLWnZxaVIvZFQ2SlE1M3Z3QmZWOEV2WnFTWHY0VUhmN3N3RmNKR2VaNXd0eSs5L2UzSHZNR1BLWXJjSS9ySjd1Qi9sYkxJVi9TZlVSY2xoRjVTR1AvVDZyY3MwNE9NYnhvdFZLelZjc0tXc1ZNUFhrdTFWTWVENkRidldxSGZpbXduaER2aldXYlk4cjFXWkp1dHRiTUxvMVljV0R2Vk1POWFhdGh5OEE4N1V3VjRHejgxcUNjMWp1ejd2RFJNVTgxSFdsdDMvMUUxLzZpYW0xWE5WZkd1MjhHdDR2M0NYWDlQNkk2L3FyZzN2ZjJGZ3FQaEd6OWltUy96TjBuK3JiOWFqbjlidnIyKzhQVnlJclRDMGM1M24rcS90RkkxOFdvbVdiUzMvbCtqM3NyKzI1ckowMGNLTW45U2NkdXRLdU52WHJuU29FQ29IMU1SNzBCOEViNzM5TVE3VmovZS9YdFhEWjVhbmNkdTk3Tk9FUWJkNjNXN3F0cnJmbFk3ZW85OE1LaTFTaEdmelhXdnAvVklnMWFObmtGMVRJTXdlcjJ1UWFybVk0ZFF5WFV4ZlRuMWd1c0s3MVBnVTNuMHkyM0ZncmNydVhmUmR4R0JOZVh4WndyR2FsMVlJU0hQdUxjdUxNOEczQmY4ZTFGcW5qRjlKa0tmV3F4My9pc1dwZzJDNUw2RlpHdHp5UnBCWEpHdThFM1hWVDJqSW05THRxem1lTFZyQk1zRDcrOHhkZjRMMmJ6VmJmMmxWQmhiZmFkMFY3SGplL2ZoMWdudWdlOXY0K0JmS09OWEdiei9WN2Q0a01yODYvY2NQbVgzRzlick55K3RZMmVxaHVPWllmaGw1MnZWcllhNmd6R2pHczREYktuYnBnb2krMVQ3RFdVSVNJTHEwZFVmMEJWb1VKNHRsMThXeFU4WDNJMzdpazl3anQzeTNIbEtZTzFZUDJaemhKWHdMMzhoTTFpMzRBcGl3cWJWVTZ0a1YzbG42cXpaaXZQT2VRRGJWbDZGL0o4cXBQN3hMLzcyZzErc084TlpkZGRVRFo3TzkrVFNubFYzN0FPS3U5UTM2WDNWdlVqTFVDNGxrWnA2Ty8za2hrZG5uYU4raWhNWStNWlU5VlRMaEdiSmw3UU80SXU2VXdFd0FWYnlpSTc1aTh2OEt4ekZwdS8rWjN6RzVxMzRKMVAwVDZib3o4d1VYV24wOXRFYStodThRNVJkYWZRUHIrZGh5cTljT29KU0t1WCttbDYvaXJCR01paVAwOFozODFmdVBUNDd3TlMrYTBPcDNINXE1NW45OWwwYldoTHRwM1p6NnFjK0JaTDQ3VXF6MSs4dUlEaWIvQ2RuaUpxbS82RDBiNjRZdzFWZ2NQNG55RWYzamhkR0tnQjM4TjlweU9wODZEMnVFczVyeGpSejdlL01lL1FUQ2g4NnZuZUgvZ3BqWFRkTkl6TVBLcE5rSnZYWDlqMkpvZ2gvYVZsREkwci9Pd29hTGxETFB3cnFId1gxVHluRC80SlNodlpkRzVmWXQ1LyszUzRKWmFqZ0NySGMvdld1RGRRdyttMFhlNmlyZXFUdUl0UDRUWVdLakNLb2gzdVN1cWZvSmRGOUlucFAzYzZuM3VmZUkvSFFvenRLKzY0TnhRV1U0ZGZHMHgyaTIzdnNmSWJqQTFzTm9TSmVaQUs5L2EyNDF2NmVKTzdhV0NmOGhuU0NZeUxZbS9SQ3F0MEx6ZEQrdFhSeGZrbDBxUWZWaWNxS252TzFuNnppTmNoU0pSM1ArZHA3MmoyRjZ1ZXE5LzllelY1VDdKcXFiLzMxZXVLNFR2VFVJbHIvZy9KZ1dZUDdneDhEbytXcVc3T2x0aUl6akhBcjZyWHFRRm1KZHFFVndWOWR4NHNqWExQL245R3c3eWpYblltWU1YT2xlWFBmSE9uNTc4L1ZYWmVMNTN6MXZpeXVETS9sOEo4bE11a2VRZmRvc251VHlPeCtlcUJKNm9HZzhQaXJJdk1ISmVhdmQrMDlsbUx0Si9LdW5SOHVhRCsxMDlNRjdXLy9Od0FBLy8vc0xLaEFjZ2dCQUE9PQ==
kind: Secret
metadata:
  labels:
    headroom.tf/fingerprint: 384b13742c56db8de276a3a954e2019ab9b931e1
    headroom.tf/generated-token: "true"
    headroom.tf/instance: 4kgbeayrnxp7z2e4br65sqydxk
    headroom.tf/priority-class: "false"
    headroom.tf/revision: "1"
    headroom.tf/scheduler: "false"
    modifiedAt: "1798517145"
    name: jupyterhub
    owner: helm
    status: deployed
    version: "1"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:release: {}
      f:metadata:
        f:labels:
          .: {}
          f:headroom.tf/fingerprint: {}
          f:headroom.tf/generated-token: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/priority-class: {}
          f:headroom.tf/revision: {}
          f:headroom.tf/scheduler: {}
          f:modifiedAt: {}
          f:name: {}
          f:owner: {}
          f:status: {}
          f:version: {}
      f:type: {}
    manager: terraform-provider-headroom
    operation: Update
    time: "2026-12-29T04:05:45Z"
  name: sh.helm.release.v1.jupyterhub.v1
  namespace: leaving
  uid: e765b87a-f984-403b-8ab8-cf90bce8f818
type: helm.sh/release.v1
---
apiVersion: v1
data:
  headroom.keys-version: MQ==
  hub.config.ConfigurableHTTPProxy.auth_token: NmI0MjI2NTg5ZmZkZjFiNzdkYWRiZjgxNzRjNGQwMDc5MjY2MDBiZGEyMDRiMzYyZDFhNThkMGEwNzgwNDFmNQ==
  hub.config.CryptKeeper.keys: OWQzNmMyZjQzODQyMzZjNWU1ZWY2OTZmNjRhZDhjNTYxOGM2NDc2MjkwNWI1YTAxODRkMWE5NDIzZjA3NzQxMw==
  hub.config.JupyterHub.cookie_secret: YjJkYTVhODk5MTkzNzYwYjNmMDFmOTZiNGM4YzIzOTU2OWU3NGZiNDliNWZhNjA3NWVhOWE0OTkzN2ViM2NhNA==
kind: Secret
metadata:
  annotations:
    headroom.tf/format: "2"
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:headroom.keys-version: {}
        f:hub.config.ConfigurableHTTPProxy.auth_token: {}
        f:hub.config.CryptKeeper.keys: {}
        f:hub.config.JupyterHub.cookie_secret: {}
      f:metadata:
        f:annotations:
          f:headroom.tf/format: {}
        f:labels:
          f:app.kubernetes.io/managed-by: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom-keys
  namespace: own
  uid: 6be2b7b8-336d-479f-a4af-c821ee94e72b
type: Opaque
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: NmI0MjI2NTg5ZmZkZjFiNzdkYWRiZjgxNzRjNGQwMDc5MjY2MDBiZGEyMDRiMzYyZDFhNThkMGEwNzgwNDFmNQ==
  hub.config.CryptKeeper.keys: OWQzNmMyZjQzODQyMzZjNWU1ZWY2OTZmNjRhZDhjNTYxOGM2NDc2MjkwNWI1YTAxODRkMWE5NDIzZjA3NzQxMw==
  hub.config.JupyterHub.cookie_secret: YjJkYTVhODk5MTkzNzYwYjNmMDFmOTZiNGM4YzIzOTU2OWU3NGZiNDliNWZhNjA3NWVhOWE0OTkzN2ViM2NhNA==
  values.yaml: Q2hhcnQ6CiAgTmFtZToganVweXRlcmh1YgogIFZlcnNpb246IDQuNC4wClJlbGVhc2U6CiAgTmFtZToganVweXRlcmh1YgogIE5hbWVzcGFjZTogb3duCiAgU2VydmljZTogSGVsbQpjdXN0b206IHt9CmZ1bGxuYW1lT3ZlcnJpZGU6ICIiCmdsb2JhbDoKICBzYWZlVG9TaG93VmFsdWVzOiBmYWxzZQpodWI6CiAgYmFzZVVybDogLwogIGNvbmZpZzoKICAgIENyeXB0S2VlcGVyOgogICAgICBrZXlzOgogICAgICAtIDlkMzZjMmY0Mzg0MjM2YzVlNWVmNjk2ZjY0YWQ4YzU2MThjNjQ3NjI5MDViNWEwMTg0ZDFhOTQyM2YwNzc0MTMKICAgIEdpdEh1Yk9BdXRoZW50aWNhdG9yOgogICAgICBjbGllbnRfc2VjcmV0OiBnaXZlbi1zZWNyZXQKICAgIEp1cHl0ZXJIdWI6CiAgICAgIGFkbWluX2FjY2VzczogdHJ1ZQogICAgICBhdXRoZW50aWNhdG9yX2NsYXNzOiBkdW1teQogICAgS3ViZVNwYXduZXI6CiAgICAgIHByaW9yaXR5X2NsYXNzX25hbWU6IHVzZXJzCiAgICAgIHNjaGVkdWxlcl9uYW1lOiB1c2VycwogIGNvb2tpZVNlY3JldDogYjJkYTVhODk5MTkzNzYwYjNmMDFmOTZiNGM4YzIzOTU2OWU3NGZiNDliNWZhNjA3NWVhOWE0OTkzN2ViM2NhNAogIGRiOgogICAgcHZjOgogICAgICBhY2Nlc3NNb2RlczoKICAgICAgLSBSZWFkV3JpdGVPbmNlCiAgICAgIGFubm90YXRpb25zOiB7fQogICAgICBzdG9yYWdlOiAxR2kKICAgICAgc3RvcmFnZUNsYXNzTmFtZTogbnVsbAogICAgdHlwZTogc3FsaXRlLXB2YwogIGV4dHJhQ29uZmlnOiB7fQogIGV4dHJhUG9kU3BlYzoge30KICBpbWFnZToKICAgIG5hbWU6IHF1YXkuaW8vanVweXRlcmh1Yi9rOHMtaHViCiAgICB0YWc6IDQuNC4wCiAgbm9kZVNlbGVjdG9yOiB7fQogIHJlc291cmNlczoge30KICBzZXJ2aWNlczoge30KICB0b2xlcmF0aW9uczogW10KaW5ncmVzczoKICBhbm5vdGF0aW9uczoge30KICBlbmFibGVkOiBmYWxzZQogIGhvc3RzOiBbXQogIHRsczogW10KcHJlUHVsbGVyOgogIGNvbnRpbnVvdXM6CiAgICBlbmFibGVkOiB0cnVlCiAgZXh0cmFJbWFnZXM6IHt9CiAgZXh0cmFUb2xlcmF0aW9uczogW10KICBob29rOgogICAgZW5hYmxlZDogdHJ1ZQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHF1YXkuaW8vanVweXRlcmh1Yi9rOHMtaW1hZ2UtYXdhaXRlcgogICAgICB0YWc6IDQuNC4wCiAgICBub2RlU2VsZWN0b3I6IHt9CiAgICBwdWxsT25seU9uQ2hhbmdlczogdHJ1ZQogICAgdG9sZXJhdGlvbnM6IFtdCiAgcGF1c2U6CiAgICBpbWFnZToKICAgICAgbmFtZTogcmVnaXN0cnkuazhzLmlvL3BhdXNlCiAgICAgIHRhZzogMy4xMC4xCiAgcHVsbFByb2ZpbGVMaXN0SW1hZ2VzOiB0cnVlCnByb3h5OgogIGNocDoKICAgIGV4dHJhUG9kU3BlYzoge30KICAgIGltYWdlOgogICAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvY29uZmlndXJhYmxlLWh0dHAtcHJveHkKICAgICAgdGFnOiA1LjIuMAogICAgbm9kZVNlbGVjdG9yOiB7fQogICAgcmVzb3VyY2VzOiB7fQogICAgdG9sZXJhdGlvbnM6IFtdCiAgaHR0cHM6CiAgICBlbmFibGVkOiBmYWxzZQogICAgaG9zdHM6IFtdCiAgICB0eXBlOiBsZXRzZW5jcnlwdAogIHNlY3JldFRva2VuOiA2YjQyMjY1ODlmZmRmMWI3N2RhZGJmODE3NGM0ZDAwNzkyNjYwMGJkYTIwNGIzNjJkMWE1OGQwYTA3ODA0MWY1CiAgc2VydmljZToKICAgIGFubm90YXRpb25zOiB7fQogICAgbG9hZEJhbGFuY2VySVA6IG51bGwKICAgIHR5cGU6IExvYWRCYWxhbmNlcgogIHRyYWVmaWs6CiAgICBleHRyYVBvZFNwZWM6IHt9CiAgICBpbWFnZToKICAgICAgbmFtZTogdHJhZWZpawogICAgICB0YWc6IHYzLjYuMTIKICAgIG5vZGVTZWxlY3Rvcjoge30KICAgIHJlc291cmNlczoge30KICAgIHRvbGVyYXRpb25zOiBbXQpyYmFjOgogIGNyZWF0ZTogdHJ1ZQpzY2hlZHVsaW5nOgogIGNvcmVQb2RzOgogICAgbm9kZUFmZmluaXR5OgogICAgICBtYXRjaE5vZGVQdXJwb3NlOiBwcmVmZXIKICAgIHRvbGVyYXRpb25zOgogICAgLSBlZmZlY3Q6IE5vU2NoZWR1bGUKICAgICAga2V5OiBodWIuanVweXRlci5vcmcvZGVkaWNhdGVkCiAgICAgIG9wZXJhdG9yOiBFcXVhbAogICAgICB2YWx1ZTogY29yZQogICAgLSBlZmZlY3Q6IE5vU2NoZWR1bGUKICAgICAga2V5OiBodWIuanVweXRlci5vcmdfZGVkaWNhdGVkCiAgICAgIG9wZXJhdG9yOiBFcXVhbAogICAgICB2YWx1ZTogY29yZQogIHBvZFByaW9yaXR5OgogICAgZGVmYXVsdFByaW9yaXR5OiAwCiAgICBlbmFibGVkOiBmYWxzZQogICAgZ2xvYmFsRGVmYXVsdDogZmFsc2UKICAgIGltYWdlUHVsbGVyUHJpb3JpdHk6IC01CiAgICB1c2VyUGxhY2Vob2xkZXJQcmlvcml0eTogLTEwCiAgdXNlclBsYWNlaG9sZGVyOgogICAgZW5hYmxlZDogdHJ1ZQogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9wYXVzZQogICAgICB0YWc6IDMuMTAuMQogICAgcmVwbGljYXM6IDAKICAgIHJlc291cmNlczoge30KICB1c2VyUG9kczoKICAgIG5vZGVBZmZpbml0eToKICAgICAgbWF0Y2hOb2RlUHVycG9zZTogcHJlZmVyCiAgICB0b2xlcmF0aW9uczoKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnL2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnX2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICB1c2VyU2NoZWR1bGVyOgogICAgZW5hYmxlZDogZmFsc2UKICAgIGV4dHJhUG9kU3BlYzoge30KICAgIGltYWdlOgogICAgICBuYW1lOiByZWdpc3RyeS5rOHMuaW8va3ViZS1zY2hlZHVsZXIKICAgICAgdGFnOiB2MS4zMC4xNAogICAgbG9nTGV2ZWw6IDQKICAgIG5vZGVTZWxlY3Rvcjoge30KICAgIHBsdWdpbkNvbmZpZzoKICAgIC0gYXJnczoKICAgICAgICBzY29yaW5nU3RyYXRlZ3k6CiAgICAgICAgICByZXNvdXJjZXM6CiAgICAgICAgICAtIG5hbWU6IGNwdQogICAgICAgICAgICB3ZWlnaHQ6IDEKICAgICAgICAgIC0gbmFtZTogbWVtb3J5CiAgICAgICAgICAgIHdlaWdodDogMQogICAgICAgICAgdHlwZTogTW9zdEFsbG9jYXRlZAogICAgICBuYW1lOiBOb2RlUmVzb3VyY2VzRml0CiAgICBwbHVnaW5zOgogICAgICBzY29yZToKICAgICAgICBkaXNhYmxlZDoKICAgICAgICAtIG5hbWU6IE5vZGVSZXNvdXJjZXNCYWxhbmNlZEFsbG9jYXRpb24KICAgICAgICAtIG5hbWU6IE5vZGVBZmZpbml0eQogICAgICAgIC0gbmFtZTogSW50ZXJQb2RBZmZpbml0eQogICAgICAgIC0gbmFtZTogTm9kZVJlc291cmNlc0ZpdAogICAgICAgIC0gbmFtZTogSW1hZ2VMb2NhbGl0eQogICAgICAgIGVuYWJsZWQ6CiAgICAgICAgLSBuYW1lOiBOb2RlQWZmaW5pdHkKICAgICAgICAgIHdlaWdodDogMTQ2MzEKICAgICAgICAtIG5hbWU6IEludGVyUG9kQWZmaW5pdHkKICAgICAgICAgIHdlaWdodDogMTMzMQogICAgICAgIC0gbmFtZTogTm9kZVJlc291cmNlc0ZpdAogICAgICAgICAgd2VpZ2h0OiAxMjEKICAgICAgICAtIG5hbWU6IEltYWdlTG9jYWxpdHkKICAgICAgICAgIHdlaWdodDogMTEKICAgIHJlcGxpY2FzOiAyCiAgICByZXNvdXJjZXM6IHt9CiAgICB0b2xlcmF0aW9uczogW10Kc2luZ2xldXNlcjoKICBjbG91ZE1ldGFkYXRhOgogICAgYmxvY2tXaXRoSXB0YWJsZXM6IHRydWUKICBjcHU6CiAgICBndWFyYW50ZWU6IDAuNQogICAgbGltaXQ6IG51bGwKICBleHRyYUNvbnRhaW5lcnM6IFtdCiAgZXh0cmFOb2RlQWZmaW5pdHk6CiAgICBwcmVmZXJyZWQ6IFtdCiAgICByZXF1aXJlZDogW10KICBleHRyYVBvZENvbmZpZzoge30KICBleHRyYVJlc291cmNlOgogICAgZ3VhcmFudGVlczoge30KICAgIGxpbWl0czoge30KICBleHRyYVRvbGVyYXRpb25zOiBbXQogIGltYWdlOgogICAgbmFtZTogcXVheS5pby9qdXB5dGVyaHViL2s4cy1zaW5nbGV1c2VyLXNhbXBsZQogICAgdGFnOiA0LjQuMAogIGluaXRDb250YWluZXJzOiBbXQogIG1lbW9yeToKICAgIGd1YXJhbnRlZTogMUcKICAgIGxpbWl0OiBudWxsCiAgbmV0d29ya1Rvb2xzOgogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHF1YXkuaW8vanVweXRlcmh1Yi9rOHMtbmV0d29yay10b29scwogICAgICB0YWc6IDQuNC4wCiAgICByZXNvdXJjZXM6IHt9CiAgbm9kZVNlbGVjdG9yOiB7fQogIHByb2ZpbGVMaXN0OiBbXQ==
kind: Secret
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: own
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:hub.config.ConfigurableHTTPProxy.auth_token: {}
        f:hub.config.CryptKeeper.keys: {}
        f:hub.config.JupyterHub.cookie_secret: {}
        f:values.yaml: {}
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: own
  uid: 79ad9f93-afa0-4ffd-8503-25fd93b85207
type: Opaque
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDLyt5OVczUGlPTmN3K2xjb3Z0cjEzU1E5dG9Ha25hcjNBa2d3SnVBMEVIeDZlbXJLcDlnRytURFlCc3hVLy9kZGtueVFqU0VrM2ZPOFUzdlAzRXpIMk5MUzBqcXZwYVcvMnI3bVdlMkg5am9KMDlqYU9vbmV2bW03L2x2UWZ2aXIvZVp1by9nUDB3cEJrRnBtKzZITlVNemRMYzNjTXV3cjFYMmdlZy9kenBjN3FzdlNiSmZ0cXUyYk50QSsrSUZwQVN0R3I2SS9JbVByaHJFYitPMkhOdTlIc1FaQXl3aThFTDdVdm1sSHNSWW5VZnVoWFV6eDQ2WnRPTm8yaHVCNlZxeVpXcXpCZnpjdGEyZHRJengwOTB2M0MzVXlZYjhWeFpwdjNycCs2eTNZdG1MSGFrM3c5K05FYjZGcGJ0QXZrZXNsUUlzdHMrVUhwaFY5YWZGeHk5QjhQNGhiMjhSdmFhMnRwWUdXaytoZjJqZHRMWFRGWXVJZGc1NkU1WlBlbDk0WENpNERCTWFtL2VBbkFOeTBZOHNMNFFSUisrRS94VnFLaDcvOUFaOUVYK0lRd0RXZ0ZiZXRUclI3ZGdjcmpWdlp4bmdDVkE5MGVZNzFlTzdKMXIxUnJNckNYcEVFb0E0SE84VUxnZEtaKzBZNlNCU0pCaS91SU5HWkhwZ09CN1R1SFlEUm1kbXFMMFk2MTNOMFNmeG1lbUpxZUdDakxnZWhrUTZPcWp5MzlRNXY2L0NkWWRkK2RsbjJiUjdlV3lsbHE1em9hVklQOE1QSjBlUkdpY3FCWk9vUFVsVlNRMnZJMjFPWlpvZCtmRDlkRGtMVkhXdzFxYmRaeWpPYjl3WEs4RUNpcHJ3OUJhcWpqMFZncEQzUGxBNFJnbi9GTXFvOFNUVnBBZmh4TVVaSGt4Y0JQK3hKaW5TZ1ZYbVduSUdiZlpQamUzN1l0ZDlrS3JZNmthMUt2UTB4RHRESEFqRnVmNFBtWFBidnZpMzdpZWlOSWxNU2oxUHZaTnl2UExjQXFqZWk5Zkhjbm02RVFKRW4xSFFEMzF2QnVaNnRUaFR6dzk1U2xRNUFrUVZBL0liZzBDVEYxajJXNG9mT1dtZDZsQ0tCeEVpTCtaT1ZKMGFxTkRxcXk5NEwzS3ZuWWkwTHRIY1E1aW44bXhNVGRUZ285NkcrUG0rTzRFRi9wNEV0Y2c3Z3gvbStESGFxTzNCNFRvaE1XYUJVbVk4TlJ0Z1puTGpoRVM1WENmOEVLSjZEYTFDQmtRNTJwankzVFRnR3h2WFI0RVpyZGJtM1RjWUpGY2EyTlhrRy85M2pPWWRXL0ptdE1HeWtjeEJuVjlDTGw4TXhtUnVlNkdteTdmSkRPdnRtRU9yd2QwZ0g1MmpNcmU3TDgzaVFhbEtQYXRvSDNxVmNoTk02M216NDk5Yy8rZEVpVUdWSUd3dEhZMWEyc2h4RW1peFFpTGZHaTBCZERsS2RZU21lRTNhNnZ3RFdlRzRyY0F6dUNhNDVOamcyVWFVZU5YWDdmMDQ3eFg1c0lLeTZ0MEowRDkvWHBHNWlNSEN2QlVydjhQbDZIV1BjditPNWtEYkdBT0lqTUNYKzJjaHA0ald3SVEwOWMycG8rQUxGRDd2aEZFeUF6b21Pd2F5U1YwUkRnNi84ZUVUcm5ZeHZQR0dueTRPZDdvbUorWWkvMTduUjBSejJrN1AwY2daZW5SdTVxblE0OG00L3ptamQxcVRlV2grTEczWFpkNDNPd3RHOVJhaTd2U1BDZTJleE0xeTBQM0J0YTQwYnBSQUd6UmYzbHJ3QWh1ZlFpa3ZmVzJrL1VEMlFHcDI1UFhVM3laeHhITU9mSnlMa093YnNkTGkvNHdrd3VJT2pNSEFQSTVjZlR0NTRQRzZneXBQUTVFYitlL2haTVdKcWVtQ3R2cmYvU3l3bmVVaHJ3MEdrU0JPZ2oyZTJ6aWkySW5WdG5abjhDZmNOMG9NaXp4SHRJLzZWSUMyb2tKOXNUVjRjRVkza3VMOUdibm8wTUxuUlJwRVhUbzVqTkc2MnJqTzQzcGM4NDNpYVBFRjdXOGdON3VCZ3ZLSTE1MnU1NDhkWUpqZnlsbmR3RkUrTWpEVG5yVjZvZXd1ZyszTjc1cDdEM2JrMWdWaVJURURTakRHZWhMcS84UGdoRDR4akFFeElJeDdtejZtL2NOUzBSc00xR20zL3VHblNraUhRRE11ei9MaFpVeXBTRENVWmhUU214KzdNNFFCSllGVjJxT2x3NFBEakFXMzRnNTNCck94blR0Z1ozZ3BwUFZNV2dPRnVvb3dhWXIwekFZZ2FaVEUwUENneDBYTzBDMUJqUVNvd09USFY1Vm5DRDROZG9SV1FoQUpKYmZjYzFZT2NCaWhyU1dyTC9rYVhSaFNVckM5cnluN21UQUIzRmNOZGFqK0RFUUpWV3RBNkJ6VnBQOENZbmR0VHYxd0xEd1k3ZFR4em41ZWJSUGZZamJvYWVSQU9UVjcwcGg3dG1Kd1F2TUxuWXZsTnFja1dVQXJGL0dQQTh0d2lWRHB6bTgrK1djZ09YUE1SY2FnL2c5U0hKZVhRMldpUU80YVRyU3B2SUtkQ0taWVVYTy8yZG9abjdCQXNTM3B2eXBPOTNoRWdoYmg2WndBTWI1Ukp4TWxFZDNtYjkzUHJnTGVmdVVPSXFMbGNYL2k4M0pEd3BxbzhvalY1QXRRaDF1YUdKeDVNQ2FCOWVSc2l5ZWFZMGdGcU56UVc4VzFsRHlIZU15MEREQitPVjlVeU9nZU9KcUdCb1daWDVTZDd3bUg4OE1OSkFRdVNWRmlMay9DeFNDUExtTEluSkUzbGVCL1RiSVAxQWkwcFlCQTB3dWR3dXJ6OUppT0p1c0ZXSWJSY3hBMy9TQ0VyMFVCV1ErMjNjcjg2cWdSOGJUeDMrY2VuL1d6WWQvUDNWS20zVnBlOFBSbERxVTJGRitEYUdXNS9RK0o4TXE3Z0VHbTVndVpmZzJkK0NLM1JCWmhMS3BRZW9UbmUzQTNkdnMwUEJ3aXZKZ01vYlZnZEUrNFpQK3piSkI4dXhpTFUrdjZLNUFrSytMckhwcXEwZURMbFNhaDc1c2ppeExVcEwwS2Q2VUlwaU9aZUZacDRzb0o0TjQ1WTRwb2MrMnd3YklJdFNab2w0U3JXM2dRcmlkL3lIWUsrQ25oZUZjWUI2bGlNSU94THlVeWdmRkdmRmpTeWppbXhxMG9DYlhKZ3A2K2JZTXJ4VUpXUVdONmNzUkFMVFdkQ3pRa3l5eVZWbDRPOXpzeHR3eGNUSSszYUlqZmFxdkxzZWdzbzA0WUd4MjRtblpsdDVsYjBGWllRbWw4YzdOUmhWUVppZVFmNWVGQm9OdEpxaDNOaDJaUnJPYXhsVEk2TlZIbmlJTHo1V05zaGVEM0JNWWY1dU9ma2FHOE45MkRGc1JzajdWRTZjMEF5U1pOWVpLbkRPYWYrWXFkellxb2dPdW9kK2ZHKzNKY1RiMlVCOFlwbHJ5aEFhMlJ0Y215S3JiUGVUdVhFMThKYU9yUEhUZnNKNWMxa1BObnBuWG5wc2ZqQ1d1UEVqU2tkUXQwekVnanJDdXFFemdUeUZiUk1IY1U3NUh5NE56eXdNeUFmcm9SSWtZWGo2L3ZXQm54MmhQcHRsWHVkYm83UEFmc21GZkl4TnNwNXo4RGZPSDVGSHo3bk9zZEg2M1NoL0VTME41eFU5QWFtWHo0OGgzdW80dzF2Tk5lWnhhdkJpZXY4UFg2ODJFblNLTmJQV01OVnVJUG56SmFRTlU2RS9BSnRocDA2aERiRmlPSTVkYWR6aDUwSmFSL2FEUDdzODd6RTBjaitxTkh4TmZZRWJUQmlDbW1Yc0xqaUFtK0lWd3JybU5SOTZEdjBlL1l1NFpVZm9XelNPUkcvZ3owVnBKODBxWWRoMjVpcElnbGd4VUVaekc1V2pBaHRxdzJVbzdOKzZKanlZcWRMTEszN2kxZFZuakNhSklDNUpLejFqcGlZbzhWT1k4VGt4UjE0aW5RNHF2T3d5bk9aTEZZWU5sR1lFZFVFSHlsRHA3NTRoSjZreml5T0ozeWFyWFBxaVYxelBISEVLbjZoZlpISmtRMjBGU2lkQ284NlErQnBiSVltWjl1VE1aeUQveHQ0K2hxZW9JSGhtWURRMjNodkN6NkVlbHRNRFk0OVFwM05JM3p3N3ZPeXY4RzJiQTlZNDBXcXJCQ2NnM0xzVFJQTi84ODVhenNCd05xZUQwcHBFdTJvakhpRUxBWk5hNTNiMjRya0FFV2FJMGNxWXhGb1ZoOTVEcHFqYzdURkpqY0tkYWc2MDZzQ1RiVE9WUnpTR2ltVEloNGtLbk1BR0FWMU1ZcTNVMkVPTzFOYUNLcThjRlJ1UkNuTG5xdHo3RnFqNGJZN0UyTzhRT0xUU0JGcVltZytaQUcxVUpkR1BqSm5wVU0wbFVwSGJpcE5JcDBSdHROaDlzNWw4WnFOd3hNa0psSW13NllhdmRqcHpPRllPRlJqK2xTMXU1UnRNY2lSdXVNNS9ONVVScmlQcSt2ZlovdXp5bFFqZ0d1blZhNnFsck4zM0pKdFR1YzJ2RkdpTWl0N3dtMGlmcmdvZ2xyUUNZWW1OTUcyK1JqUTlYZ3MzNXVjc09XOFFnZnY0UnFKVGdmU2hvR0RDUnNOT3IvTDJocHpoN0lLWTc1R2JONDFpbi9nVmVob1BBR3JzUmhCc1pMUjM5endXRStURHVBVnVnUlBHRWNZN2tZYzdmUDNNM0dMMSs1RFZhQ0dPaWZPa0lxb3F6SnVFYXBwMzlVNm9vdUN1N0lKY2ZlbWQ1QnBIYW9jM0tkSlFUKzh5eVBURzQrSlhicnBjbkNmQnhTeWRjY0dYTXVRTG1DYVlqY0ZxZEk2elJxeXVETzVGUTRtdkdkbU51RnlQSEYwSkxwd01ITTY3Rzl5L0NOM3F4VHAwRlNldy8yRmU1U3A3d21DUlo2OXR4WkVBemlnMmtBSDc5TjZoc01yMXBpYjBrOVB0cEhSQlArMGNGU0ozdWxBQU9iUVBQSmpZYTlLczRRZkxSd055a1B1S1hjZGQ2cmJISTdJUWdyT2h3TkltQjZSRy9pdUdZM1YrSkZRVTlBVml4VjVzZGFlc2dBUVZyM3hPWnhWQTVoZHFESVRUZXB0VktsSDhZOTQzMDE1QU9VZ1dIVVdVQTBEdGJPQiswQlo4Z0R5OGxKbkRraHRpOWw3MHlHazJlcXpGM2R3cjB1anJnak5EVzhVNnR6STFiblZIWFpUUld5T1NQUmU1MGFVaWwzS3VKRGg2TysrRFYyRW4xK1RrcmxjZ3lNMEkxL3N3SVpqWHhvUHlWdUFYWnM4ZkpHWjdRM20rd0M2UWRrZVptcGFySm93ejh0cVFFN0FhcHFFdzN2ZlJCcnMxTkVBbW1vcERnT0ppU0pOb3FwclhmNCtaNkJaSkx4azh2ZDhVTDR4a0orWm5tT2FyZkFwbEo5eU9jY0YxeHFaSnhXZDhONGV3dkhITTJMdXZXMUNkNlNPTzdmRW5WSWRIK05nMkxkSk9XTndJOXBnVmxHdVd5L2pvZ2g4bnJxYlZSM2lRQnE1cU5mdEszaCtBMTFZWVd0MHhQaUtBUDArazYxRTJLNXI4NTZ6MDVrb3J1OFRqODNobzhZOXBjS3JlalFsNmlPbVltUVpXeXR1U21EYVlSNldkZkp3SExJTlViSUs4d2plRjdGckR2ZlFmZHFxOHFaOGgzTm94VFdQL0VnQVNtY0MwRHRaS0VKZERoaUU3K1hBMTJRVjZPN0EwenU4cmNuemhCOWhNMTczMkVTZGg5bnZlL2diVG1TaHNkbEVYUTVDUFpQUmtNNk16Z0xaVG5BY0Zib3EwQVhrZXNCTW9ZeGUyWW84dDFVWjZ1T05yVENqU0I5Mm45K1gyVG5zSHdsOW9GQWJkTm1yYmx3MTJKL1JFSUt6K0h2Q0hVTFR3L3BXNTlpZDFoSDMvSERDektETkFFcFljdGxVVDBnYW5RRkt3cFJKTnVmZEJGMDJWcGlGZ3FzSk9BNzQvSENTSnowQ0pHdGwyNTY2L2NQenN1OUMvdEU1d09Ea0s4OEkzQUlvYVQzaEIrMkt4VUFmRHdKbDFhUDFaWjhSaG9Pdi9GZ0lsRmVlRm55QjFodmRtdy94V2FwM25KN0lzVnRWNmhJSlNvaFRNelE5TWNuRDVOQk9nL0pLOVlCdnloUGtNeXhIaTlWcWhNZEFJUXRacExRUlMrbE1ERkNZMjYwa3dsSElYTW5HZ1BJTHdxVElZZ1RwZ05RWGNMeUNoakpYbXFTVDVyMHA5N2tJcWJ0OVZ4dUw3dFFUZHJxbmhtcmFnemE2cDBrbWJYaFEzNHE4T0ZyTVYrUEp6aHB2a2pyOE9RNmFrNnYvYzBZMmFFa2NPSEVjUmw5U3phdEtCK2pKQmVaNHNUZlNXbG8rWDdYblVPWjRjS3h4aFlPQzZSeitqZFJzNVROblozUVdSMzdvb0NDNk5sNVF4bmlXbUdPd2gxSlM1MFRLWU1SRTZVeDZ4bmhlb2RaSnhTSkQzRWxJenhGdGNtd0dNNCtvVFpFSFlaSEdYQWUySWcvMlJzb3lzM21JU2lGZTNNR1RLZzhpdlFOaWFHRU1pUlFnMWk1bmd3S2xoUU85eFFwY2pTbTcwbUxCcWRSUVlVYkhGN2QvZ0ZxV3NIcnk0UHRQV0lMUXc2TDNPdE5EODUreG9Hb1dHN1RRaUxWbmxoVmZwbDh2cHl4OUlnamo5amRrS2g1eWorNkJST1hRbm5VSnk2Sml4ZVhXeDluQVp4WVVobElLVy9EUWlxNW9kY1FaMElPRmtrOUxOMmZXM3I5b2NmRERQdW50UXM4SHFCNzRjQVNoNmsyeFhXdlpLOGU2YUcyYzQxWWo4R1BYVDRJa3VuVTl6Ylp1c3lCUUErOWU4cG85NUxHSHVpL3VUSGxXRDBvN0JnY2tWWjRjTllsTlh0eUJZMENlN1NpSG9SZUh1amUvcTNoWS9aQzA5Qy9TcUM2SmxDSXRISk43cWxrOUZYak9XVC9FUG1MZU5qb0RvRnhqaWFJeFNKcVpJRTlQazNxMDNoR1BVNG1NMUNEdkxhelJiSHA5R3R3SmdzMjd1ek5jQkRyRGJrOWlaSlZkUXJiZ1NYcFVrM0ZLK3YxaWhFcDRPWUkyVnBhcTJlbE1UQnZEdm11dTRVNU1jajBqS0hMZlBTM2F5WXVOeXZUMnBDaGt3am9MN1JBQko3SnRzeFN1S2oraE5BTFV5Ym0wNUwzU1ZwYVpjell2YVh0czdPZDNkbmpPT0VCaFltZ2J3N1dIWjdRU25JdWcrSDZRRllOVmZrZGpQckdKUGdiZjlJMFFLRklQeFQwbVkwd2g2bkNEeC9kR2UwMkU5cWFBMDVuY2FHK01aenR6L2ZTc01TQlJId043d1kyQUxySEppaEdyMmdWcGdrdEZJSlZpRkpKNkVlMWNUYlZ1SDlya2lkNVpGT200VFBvR3FuU0lwNzRRVFBFZTNLRjArSklPZFlUZlF6VEZmOU1HWjZhS3RBQm52b3RWVG94VWVRRmgyZWtjV0Z1dmdhMTRvZ2NsOWxUQzcwQjdCL3ZRM1VpRGRtOUtIMDFKV0t1U3VGR2xlYWFCSEtCelZHSXc5aTU3SjArSjMvRkRQcDY5OXQyaGorSTU3MmlqTWc1VHNhL3dtSlg0SlE3Tk4ybnNJSjR1R3l3SUQ2WDhLM3U4OUZqM1pHKzVMQTQ4UnZHOGduZmZaTHE2ZjlLb28waUFVbVgrK1dwdFN4UUlWZGIzcnVUTTR3dVFIM283a3l0U1BNMzRQd2FvYkdFcWdRVEpHRzRmb2I5bGNhOTJKbzdLcmM3dDJ3YktFSk5iUVNzZzBpU2g5K0lPWEZWU2Q0YTNpck4zMW9ZbllwcDBEeGduc2tBcmpBQlVhUUhVUHJZS05FNk05R1h2cUEzWjdCMFRhSklabUkrQnphK2Y5cnhOV0ZiY3hGR1llS2Q2Nmt5VDZCQytNeHYyMTVrL1dwYWVqTTJkS1IwMlBFZm5SWWFVbXFjRnVTZGJSVEV1a0tqcEFNdnByQmhSbDBCaXlndGc3Q0h2TG9BdVF4OXdBWElMaHRCd0dZOTlOdTVGYXNkMytmeVNSWlhDZFNueWhGcVYrL0NDZk9UeW5YZlNmWjlMMCtNOXJqK0hQdUZpdC9TRm5VN0VmdXJsRzltM3RkSVF2bUs5MVZOL1dTeW9TQmxPRzhhdnhyWGczaEM1aTBJdW5zYWRhbkxETVpsUmFFSWQvZEdjVXFaZkx1VTh6bGdWaVg2THd6am5IRFdKcjRmdzBUTkNMYThoS1dzU0RqMWtidit6S1E5NmNDbExwTVpSSm4rbk1RREluZEpGUmFrTUZPcnByYkdwWUZRcnVmRDhTZjd0aWhFaGExTmtwWWpHaUQzc1NBNDI4SHQrSTZTV1BLQ1dqQWlNVE4zamQvZ3NQQThkUTlJZGhpSTYzR2xTMStiWGtVdU9yVWdUVkIrZHJXdHREcUg3ajJwWVhTSkxpOEludk5zdjZsdHh2VzdmTGV0YytiS21IQlJxUGVTSGs4SWtncXJZNE1CYVM4bGE4YjZMeCtKdHZtSXk0WkNPNGF1aHdxeHlSN1p1WUpQTzZLc3FDYWtxejU5SlVmSlpNeUVMOVRRNW8zbjQvNXZCalE2bXRIb3VRL1ZaMkU2ZUpaWTBpdlc4WmxrU1U1eENHN2w2UnlURkFzN1UwOERScFQzOHR5dXNGMEQzMFBPREtiRVVEbjlCOFZ5aG9lUlNpR2FLbkhubnpjVGhub3VwSSt6NGdWVWVDc0Uxc3p3amNHS2kxR3RaM1N4TVg2YkN0cXFNMG9KWkdES25VVVF6bFREUWRGUFVoZk1rdlpPOGdnSUJUQnhDbXFpSGN3d2Y3TTJuR0tqeUFCaHViNnZLNEFoTlhFejNHWTZ3dVlEQ3JHOHlkWG5kT1orVis3N0p2eVhDUWUvam9nd2g1eVpwaWt6ZTRsekczcDZNQ3pwR2ZKYkpnMk5lVFVMQ24vTTdjamV5TUtXYWg3ZjhmQnp4T0hYRjR4U1owRm5ZekNYU2hyOFFGODhjbS9MRFJRRXJuak1QbmZVM1JsR1gzb084bWRFUmREODJTTlVxYTRWU3BkNGEvanRQd1dabTFKV091NVBvbjVmYnVCYWV3T1UxSWQrcHU3RjVWTjlmMXdGbFlBaUhvS3Z5b2lLenVkRlI5TmpJek9mbnhFTXU2MVdPTHdKMlJtY1VhZGo4WjVRemdUZlNYTTc1L2xVYTdmL0dnQnRoaXIvdmJsNU1KVFduZUpJNlBVeVhWSHppRW82SndNbW80S0hQeXZkTGdiVXNTSUhkbzNwUThSY0Y3NmhjYmhnY201clFUUm5GcFprRStYczQyT3VkQ2ZYaTlydXpSL3Z3SnBKbEhJdEFrUVZKWnc1MGZsN3JmWndOMEhPakEvZDJrWDByUHVyY0tOVG5ZUzNOWEp5dnE1VWcwQnZGcFRmYUoxMnNTN1FtVk9WbVh2Vlk4SWd4VnRkVGI1VG9Ia3VWMWFyTmJqa3VrOG5ONHl6ZGRDS2p5VUR5NVhOOW1ZemVLRzV2YjNvejZNTHRERy9rcTJTMWFTRnJVZlcxb3pJSXQwZURJdHpYc25TbnVpNi84WnRtMllqV0s2eFZPSy9FYmxUNVpMMlp2YmR3cHo2VUl6MEh1b0pHUnhDZ0cxRHFsd2t3R0pZMlBBRVViaXV1UWdkR1ozR0VlMStzczFZMmN4WWZqYVVtWjl6L2Yyb0M0VXg1QjdJbnBSR2xabVVUMVhJVEZQVEhKMUN5czJYdndGdzVWM2FSTDNMMzYyOTFreThsT3V4cXNMOHhCSlluQW9yUTRTNjNJMDcxZ2JPSGZJWFNmNXdZRzl6Qk1ibFZNdmRHUjFVY09DWm4yN3pMUXY2STh6R21QcktKM2VkbHBpc1l4NW10Vnd6U0h5ZTJCS1RqVW5ZVHB3ck9sWHJzREUrYzY4eThFaTdBTkg0NThXRm1PdjFDMHVPWStTRVJQODVzVytRSFpQOStxb1MyaW5PeDVCeGxNa2VCTURrR3JlNzBzVmpLbStJOW9tUnlEUGwrYjBOLzBHREEwWVE2WjVSOUIyV1dCR0s0THdwemNEU0pmcmtzNnlmVmVXb25OT3B3bGlXQ1NFWmtwVC9aM0ZuSld3MVhqYkk2ZitmRXJzWnpyY215eXpKTWcvRkE2bEZ5TFA3allRYTRocktNcm9MdjNQL0pLcW54dTZrcUN6dFRucXdiMWxxWHVlZFB3YnlMYS9oYnZwLzB6cFI2VkkwR1QwdCtjbDVDSi84Z1BTQmV1K09ITEcxMCtKM09zV3RGMnU5VWViR2VNcFZ6dXdVdjE5ZC9QVzJlOEFYVUd4SFBZZGhYM0lqU0hnTjcyaEZTMDJYL3pHTXBjUC9PelhrU2dxcmlyUEM3c0M3TXF1UXpmbjNGRmZ6SHh1OGhINzIzTDZkMGVjWmZjWDE3YTBYUkZZbEZUZXI1NkJSaTJnTTZMbFBZTktkR2VzQWNtenNEMlhWR29oMmQ0OVFEdTJwaUVTUnFad0tNenV5NXJpTStkZzRYbFExQ095aGVkVVFQblpJWjhqRmZPNmZPZXhWNmNYTzg2dGZwd3R5T3JJZHI4elc0WjBzRng4MjlGQWhjVnNQenVlM0RWZTNJc3lIUEd2OWxpZExuV3BpVjZMTlF3SnlZM0tHZ0wvanZhK2ZnaDRQVWxBNkVUVmFoNThhNU5JNDltdU5aTFphWTR6SXZVd3B5bVlBS095b3ljd3hsZ1ZPVG8ramR2U0l2Z2h6MkdoM3NvSTl6VXVxRDlMaVk2bkNQbGw5UCtNYUFlekZhOUF4dUJYMFM3R2YzVDNqY1ZTUmhDM204RGxPbTMzUC83NDZRS1ZmMVdKaEF1T1FzTmlZUGFNVTdoRmhYc3VoTWYzbnNBQlhabkF1dFYvVVU1K3lNenJ4bTQxZmxScE1ldTF6Q2RTNEdFbTdkWU92RzZhMEJ0Q2l5emxRY2xVZmk2czFBTGgrdHE1MFhJTWVwQ2FZOGFJeHJha0VabEVZQnY1SVFYWFNNdER5Nmw5ZC9FWFc3MVJ6emVWaXpHdVJJa1FTZ2NXeWtvdngrdGVZM1cvOGJEdlFJd0J4V1lIVHh1UkZVc2JOV0pXZW5jd3VVMzV3UWRjTEYwU3Z5SGRBSTcra1pDeFFrdTFpTFFPYk56OVZNVnlzclByakdoaHFBeWg1a1o1cXljd21UZWJuSFo4OC9GQXJWOE5nSUJ6SXg0MmRuUDliSWNVWG5wSWpBbHl3OEZYUlFCcjVTblRtQUtvMmNkeFJydWJMdHl4Z0srSytWdkhGSnZ3QTcwUHRMQVkyUDFIelB5MlBvYU4zSU1DNTVBaW1UNnh3dW91a0lFVmgxNEh5SklrOTZKRDdJZXZLczdqcFNhL2hFN1FJK2twTXVneHlST2V3SEJpUEdwaWVtL0hEZTBLaGtrN3hLb3ovMURwL244QnR6eU5DUVEzbG9xUWZ4R09uREEvcmJsQWUrNFkwMjZwbnZwdElDNkp4SXFVdm9kQjVDQlRyYjNBU29IcHVxeXp5dmp4MXV1SVp6OVJJbUk0WXE0MUF2YnQrZHZqN3RaMFArK2J6aFBNdWFCMDJBSXUyaHN3clhiSnVRYmpoMHZnODN6T0VBaFp4akZ6cWFYMUVkZEY0N3JVdWpSSk5VRkNESmpyNTI5SFFRbU5Ma3lIT0wwR0JHMFBBQVU5SkJYL1pLdUR0RkU1ZVlOTVNLd0Vwend5V2lxdkFwSVhDWkZ1OUtSTExzM1RIenBCcmlkWnlrS2cxQ2loOHU4bnB6K0x1dmM2eXJTSWVDN2pJZXl1cDh3SEZSMXZOVzVUeHoyQ25lS0NwL3g4RmtWUmJXaGdmMmVTdUF2S0ZUUWU5WjdRQTAzQ2VkR1lJTDFWMWpCeDhkeXpmUzd2Tm5sV2R3U005cVRMWjdxaTJ6U3VlS3hpUEN1cmdTcktnY3lXb24zVWJUL1lvUWRobW0vR0R0bjE4M2FjNVhNVlVQQUplVjF4azhTUzNFYzA2cW5IR1RhdTRaRVVaSGFZNk0wcHJteFdtUXhqQndYdmRKcEo0T08wVmFEQlhwNE9qUW5kNkFlZWwyc0k3Nk5IRjBicFFvakpndXhmNFowK3pVbGZ4dmhQckpFMEw0MUc2MURyenhGQk1aM3NucnY4c1VBU1U4emlKK3ZIQU16d1RtYUxBei9Qa2QvMmhUd3FOd29kbEh4U1ZIYmtFbDdURGMyeVkzU2xWR3BGYVplZnp5Mk4vUHhtZlNEWTFWZStKZTU5aWVMb25KNTJ0Y0w0VW4rYnBybHFyeUlOSWt3VUdIOXJPUXZPR05LRlV5ZTFCNjVYUzQ4c1NzY2tway8vOWJPOTQvZFljckx0Zk1uaThIdmlyMUFNYmgzTTVLQ2RBSkkzVThjVXltYXl1UzZXandHV29vZ1RXbnlUbWhrUTdXR29RUG5SaGxrNnlDTERzSk5DZ3FJcWZEZ1dPazVTa2x1Qy82Y0lCYnJRMjdaSmdSZWdScnJTUFErcEoxVEhrUlRPV2k4Y0pGRjdCNjZxVjdlaEpzT0tBTVgweVVGT0xuYndvckY3d3VCTWJ3SitycTg2cElUZ2lNbXZ2OHdWUEN1V3hkYStNK1VWSFZHSXFzeTJQMGplR0pSNzBqcGtwdS9WZERybVJJOU82OWNPL2w4TjRBNkw1eTF4U3l5NjJwT2NXK0xEWmd2QnBOdmtrajhEWVh4ZFZ5eEs1ZXFYajAyaGhLd0Y3TXdwL3M5TmZURUdvZWJzRGgraGhZNGdTbzZ6UHZEVDhSWHBOcDFCcngzSGdhSS9hUWJLNlV6MlNsTUJEblVFK3NuSlU0R3N5elBVRThJWGN3VDV5M2hKTEkydDZpVm5OT0FNeHo1ZlUxTi9seUtLSEpQYSs1OWh2YysxQU1kT2F3UVVmaXE0Y204T0VrM0RLaVhzOVI3ZDV5cFVGMnp0MHYzZWl2Zi9KUHVIVkgzc2xHbFVZUlpDeFV2emJzSHhZcDZoKzcxanVERVBWR2xHZm9pR1cycVZBUlV4ckgwaXBqMjh1OE85ekdvUlVYamJXQmdzMUVBcTUvV0RDYmF2ZWJySk9hS2d0VUhrSlJKWEUvWjlpOVZlOTBJcGI1ZzZsbjBvbzhjWFIvQWZKY1EzRkVRYUpEY3p6TDZ2aEVZRHdKTzJPOEtWcHhaRzBJbGdWakxudkZOdzB0RGtvR2htNC9OOEw1ZzJ6OHJJWXZnN1B2S3AwQmpUcmdTV0tzZHlZOW5qakNtWmVsS2xLV3MwaDd2aW1OVWtYcVVTcHlkYkNyTFdNOG9INjlFeUluWFlVRkM0K0c3bTI1a0hLeVRqM0hxWGNJZFFsUStmdVQwVmNNT3lOU0pMNG1SSDRtWTA2b1VNNTFJM3YvZ005SW9GQXUyUmVqazJNTC81V2NkcVlROFZHVGF0ak1MOThqRE5UTnF6UktGTWtFeUdBYmxjY1FWaHpjcDBPa1NudWMvODRNOGRlUEN6emNKa1N1d3ZQdjRiMnJEdStSWGJIS0dsVXM3K29PSDFOUm9PUDN3NnVYdTZ3VjhQMnFibXVJZjV2bGN5M0Vkc2t3R0Y4Yk5pNmVJWGxhQ1dVWFl4SHZiSWpjL0JsNks0N1NnMG9QWi9aTlJuSTJMa09YbUw0djVYUnJUbms5eEkzeWwzRGZWOURSU1J2eUVoeXJLaElkblcvMThmUDU5S3h0Uk5WWStXZ0xpWnIrZjhmZ2JMUVpmc0xnL09oWXRkWURWUU9TL1BZMFR6VW85ZnBKc0lUVStVMjU4dW94RHAwRE1lckQzSlN2NXJCdXU2cWU0T3orOTM4aUg0VU15Y2h3TERNQjF2WjJxMnZHdVh3M2FnZjBTVDRsVXlyZXhGSFNYdWE4VjdyOE9nb2pJTnZpVTNXKy9pbmZrdmJMQkR0ZDJIYklqbkErZjBnMlhKeWpiaytraWpkYVovWDdVQmJlWmNmK3p1VDhpL1RGVW1jTzRKMWpkRVd0MFUvbjZSdlgwNXlhTUh3eGdqeUphRGdkakJSSkNORFJNWTlOK1hFUlNMSTExRXJ2eVVidkwvT3VsTDBkejdHVUJzZm5ITWRJaXlDRFl3NEhpWjRPbUJ4M2s4N016dEkxeE4wRUEwZjM4UGVUemd5bEZLYkx3YjBpRDhKRlo3SXo1UUZjdjg2N0UzTmFseUdqT0R0clljYUtQRGpLeXozSis3aWR5REd3cGM0cExxYXlpdnJDbCttVzNpTU9hdlNLdlg1ZTlnUkZDbmVvblo5SVJRZ1gzZ1RCb3pJaUpXTStqdmx4REdsa2JIZ3NiWXh6dU5nVTBuS2RObW93b3JGdzZrRkU4RU5ZRkIrUGtRWEJUQ3dQS050aVJudHRaYVo2Ujl5amRUSENUdTlNTmtXWFREZFB3N0ZOdU1KbmVXU2grdHNLcHg0Z0hNZ0c1MFpyaFlIMk9hS05HTGNuUEYzN0ZBV0pGcGZoUzNtM2FiMG9WZEE4SnFMZjZYRFFRZmJsRUxVbFFVZHZ6K002Y25rQXg2cldjRW5NSkVUODRaazRJTXNzanRQeUdjUUJwRXMzd3lPdUlSVXgzMzJBL3ZDNEhlUlAwUFUxR1J3NlNodnhZM0VQZlliUGpJOW9FY29QcVVjVmRZMzFHc0s4NWt6Q05ZVFg0dllYd0plVUxYdEVpT2NFMXpLalBkOURIeVVMWGlKK2g3d1BlUS9MaU94TUNxWkhZaTlNMUdZSjI5QjcyMlFnak01Rkdwc09COEQwa085N2tjOVF5dEJmbk9HelZZVHJiWVRnS3RwbVJudGpMRFRocEF4ME15S0Yxb3FTTnFKblFudEZQcG5mUjNXbzJGZUkrTEdKWUxnZ1c3TFVMRGhIanh0TkZsSlRIcUNFa09LTEc3ai9WOUhFNlB6K2w3aGNYY1l4SnlML3N5eDdxTHl6UnVjYTVGbVZYK0Y2VHVYZlpieHd0ZjNvNUxYNkJIeVpIVldIVWVrSW9UcWVoT2plblhSdnc3L1JjVnNJRnljZ2ZzdnEvdGVLREdrYlVKcUU2UHNJZlVob001UHJ5L2xTa1JjVTFKM0lSeDhMWnVaSHZrdmJRNWVLcDcvWXpwZ2pmeE1rNnY3S015US9WektSOE1OSkZqOGc3Y1NUWkdkMlpuYXkwemx4cVVyS1hZVytId003c3lGUnNCVDZ1MVoydEhycVJWMGo3WVY2dXJmTGMxYTVMWWZTME5FNVcrcHRIaDVOQ2QrcGtnWHNJVitWWjFMckhhUGhIaEcrYzAwblJwVTdpdXF0Uyt2MzVXVDNaSDJzRVU3VmRtOE9BUmNkRjV0Q3NnME5xMS9KOTJ2VlpPUll6YUhmRDVqWUJoRktlRjRXb1Y1eUR2ZURZZUxUYjYvSzRZdUQzTzM0KzBKOHpkVlIvOHZIQWZNanVUMUZvcU1YZC9BMUUwVjFFYk0xSlNpR0NiTzRQTTViVkhRaDhzN001RG5hcTFFS1lmMjJwZzdUTlU5UDEvMTROa1JIeXgyREc3bWFkQWhORGtBNm5NTHh5K3FsMHJUR0Z4cUlxZTZOVW10WmRPcGhadElFbU56VGtTZXJtL0l1SkIzUlZVVXlGRVRrVzdCb3pEdXhBa1ZhQUdPRHc0NW9yZFdPRVpucGU5Z3BUSFNIcnlFVGNOZUxrM2VhUmNwVVF0OCtONFFjeUM2R3RmcUdTeFUvbWFvYVQzYXFCMHAzTEF2MWtIdjBDOEo2SkQrUk9keTlQaFo5VGVvVkxtY1p2cXJLQ0lNNzBDb0RjTWNMa2haZisvWGpKL21ZV1JjbUl3L1ZGa2ZxSitOS2FLSCtmczFsZmRwbm5jaWJWR1pUTHk5Z2NJZWRKZEVRdnYvT3NkVEM5SjBWWVVwVWhVWHlXVk9ZLzk4Nmg5TTZCK0pvODVUSlpSTWRLM0plT3pRSUZTYXEwVkRmTGVtVHQzbC9FSm1TR2VxNXZFajU2dVVMcC9VRzFiWU9rQytMT3BiK3V4Mlp5Y3RtaU81RmxmMS92dEFwbUV6akZDYkowL2t3VWVYWWtYeSt5MHVScDhaaDVid2pXcTFVbnpBSjVhczd5ZVRmSTMxU01RSHRuNnFCcU1pY3N5RnBDSnRFTzVEZm0yb1FwaDN4YUxoc3BET0NvdzlaVjVPNk85VGxmbmxPRHVicjZzZW8reitrbVNPRmoyQTFoWktZcXI1dGhHRkpJNU1XOGdKMERYRzRoajVxRE5oRFhZSTYxajNTbE9HTDRNejN6RGY1akN6eERqdVZPa0FYT0RvWEtpOHVqcXJMb053RlM5OEpvMS9zUHZSK0NOdXNIZkZxT0Q1QzFyemxMVlJPajZJeElxV2s3S21yNFo4ZTZWT2tSYWg3NHRHZ0I2bk9URUJES2dEVjFpMFlmQndXNHdiTmp6dlJFc2RQWnEvOVZIamRaQ0VDZER3dlVLVlJaSExPWGJOWi8vdE5lNmVCeElyYUQzKzFqU1NLQTYvOThOZVBtN2JsYXpxd3pQeHUzcmNFQUdqL3YreXM3ZFkxTFh4MXNRMENYUVB3MDBoN3MxNkRwUlBzeFd5NE53MUUxbytidHBQbzhBVmRpNnpWRnJRZjJyKzFiOXBHNEwrNU5ueGUzalVNLzlKTXovWC8wQXpEaXFMMlE3eE5ySnUybHNTTzVjZXVvY1hCOWc5MGJLWDkwRFlUejB2YlAzN0FzWUtOYXkxUlc2WWNYQk9ORnU0TU5DZ2FiaGFZNkdiaDlzTFNUR25yeHRhTGIxanQzMi9hNkE1akxYWURQOEpyaitKZ3E5bHdqVFRudG91L2gzQnFBVGxCY0pZZk4rMDREZUZiMFovQWphMWJPQjNFM0NIZWFzTjhnZm1EYjRHNURDMERQMEdOS1lrTG0vOU10UFNMRy94V1h0ejgyK1pyZElzdmNJNDF1N2k4K2NkTjJ3OU1hMmtCeTRpRExSNXRhMFZCc2pXc0hIcHJ1M09MditJQVdOdDhjZi81SFU2T1R4VWl6TlJYWHV3NjJyMmJ0aE5FTWZydXBoMkRmSUJ3YTMxRFBUVVJ6UlROVU9GZnhmZHc2L0tsODNDMUVZR0wxeXBNY0pwZ2MvTDUxV2pDYlQ2MXZlYkcxdllhaElVSkFDOCtTRi84b2FQNUNEWTg0U215UWkySkVBaDFXTGFXN1VieE52MnkrUnBCbVBDTCtlU2RMelQxaFVia0NTZjd0ZzNlWEdCTjNTak9rWkVoQ0ZXVUl6dzZJY0xBWjJnRmMxT3loY2k3ZGVJNHZNWEQ1dEQwdmpCWDBzNHBBbEJiNnNyZU5KQUdaZ05neFpIbEc5czBqTnVJRGlGSHZnWWJ5OC9aTWlQTlJ0SURnV1lPTktENWhyWGx2eFYzZ3VPaHA4U1BjT3g0cTFsdjd1WTZqT1V2NStqWWRiN2NmYUdaVHlFRXZxRnJTS3dZVzB1THJXSW5zemlJNjl1WUxiYld0OEJFbUlPVDlOL2VYTitOMFZaN1dtdzRRbUJhMzVKdEdFRHlnaXoxbHEyc011RmZiZXZ0elRMaTlrTmJDSlpacEtWOTA5NVlhZnNCaXRZdkdSbDhDYmIyYjZabFFpbHBtZTJiZGhEQ1llQ3EyazkvSmhwb1o0SysvWUJnUXdHZEQ0ejl4NGZHUnB3VG1OK3lzNFp3MGFiMXBpVWdMaDlScDlJR3E1TkgvR2J4RkcwbkZqamwxN2U5bTNZU1dkdHZaUWtpOFNOTi9UajV1VUcrdkU4NjEzRTVwSm9RdUlZV29XVlZTQ2dINUI5S0N4QzJ2NHNXOE5pL1p4aklSLzAxRzdGSmRLc01QWmFzVFgvcFVGL29iaHNKRkh0cTdTelFmdWcyS2dHUTJLNmY2K24vL05YV3RqYmFvc2dJdHE1dkwrT3RGbHMyMmlWaVIvOVRnR1NFU2Z1bXZiZGMyNG5iRHpRUklmVXNMOWltbFI5TEtUa0xvcmdQUUlBUkNPa2ord3BTd1NLZmFPVEd5RGpEVUJad0laU1licFJocndTbThuRW1LYzFzR2pmd3lmaXRRSklnOFp6M1kwU25UYitkd2taOEI3ZHFHaGdhUUIvOVR2RDFmNW9uSlJEVHZldlFsMkFnWHUxVTNqeUJpSGlUb2MrQ1I3eEYvOERpdkdCZDVocnBIN20rRFN4RTJsRE1neUF4WjFhczRhRDNYMjBkQk1aR2NtT0hEMk9JaEZMVFEzSjUrS3R0SjlwVzgyUEx5alVjY0QwM0xpekszSGlNTmRlM3RwbCtSUStGbXVUQVltS0wwUHc3aFB6UHhNMytJbXpPRXpzMHgxa0ZsbHdGUTFCeXFkVnNxVjFwa3BWWXVvMDBMd1RXcVZrR0YxSmZhTVk0VlRTMWFhNWRSNU52eGZ0Z3Uza05BaEExV1dkbndNbyt1NDNSZHljZzFRVjNnOUFvRGJtQ0lBekg4bERDQXdWbStjeDVwUjErSGRnOE9wVFZ2NXVtN0o4R3d5YVpNeGdyUzN6N3R6cWVPS28vajJlUHhxNzRMdVd4Yys2alBnZnVpOXQzaTd2MjNUMTBJRjFGV213MEhJaHlkTlNyY3dBTWZ4R3E4c3d0YmhCZDRuZXphMXpDN0VBZS9QMCtjNzd6bzk3a001c2ZUbERmS2d3LzYycWV1RGFIUEJFd21Pd05qOTJyOGdUbEcrRjdWanJCd1I3ODcvTDdvZy9haEowTys2N0pqZnhMNytRTytSdUdIYzJsTS9PZmgyOVBPdFhGOVlCMy9EaHlKK01KVUYzK2poL3k2eW1EYjVQTmNIdWNNbG50b1U5VkF5YVZvQVFlQng5QWhPTk1kb29YQXFVemQ4dDFZSHlmM0pSYXgwV3huZ2s3clJ6TW1kUmFPSi9NNlJqK3hMR1dKOTlsdGYrRG5UcEN3VitFeTBiYUlvSVR6ZnV3cU9PeWNjM0UvT2hBcThHSktVNjBJSmdyK0tqZDdIc0NteUpQVWtYZU5PT1J1TUgvZEk4djhnK0pueVphemdMYTZHYlllWEhETXY0TjZMNFl3MzlMNlNSVUdjakhLM2RLM0JMUHUzdE1IK2hHOXBVcnk5VmdGeEZBeld1NDBmK3pOVjdBMmFTc1o2elJqWlJPWEoxaEkxVWFKV2grcjBmcjNONlY1WUp1WGRVWEl4M25oTCtobWdJUGJISWVLUFp4RkxsR1o0RnVrRDgzRGdxOHJsaEdsU2VwSmkxQUF5eEhkTTJjWnlDODZIRGU0Y1FrYUdsdHlnS2xNOVFsV2l6aHpvNkNYOFVyL3NSVkx0RTQycHNUZVhuUGUxbHQxZktFcjBxOCtqUmJXWU4wdUE0bWJ3RVVYL1N2ZXhjZHpsM3FIYkVKbGdhNWtza3kzUG9qNzF0OUZWN0pOaDU1ci9DcjVBcnVaMXZsNWZkNHJRSG5GWG1hMTNnakhQRWJ3eE05aENOM3RxdnByMTJ1cytveW9ld2RkTEtHZ2g1UHZxbjNTdjh3TFJmajRDdktycGZuMmUzVFJiTG5haDFTMXFUTnJ0bm5uQWJkWHl3aml6VmUwdmZHV0YxZndrbTFOK0MvT2hZZnd2ekZ2RlcvRnUrVE5GNzI1ejdSNDFmWVpGZlpBN1gxUXJrc0pxYUU5SVRPYjRyYXNjbHF5RWY4Y1BLQ3JxYmcyTlRFZjg5MFpyU1plNk5Ja1hwclZlYlJlaFp5MWlaSE91QzdCd0JkMjcrTWJrNGJQOVQyY2FBVGZYM2hmQW5TQWVBa21WWFY5elU4WmhmdG5lN1QrL2JVMmYzbXk2WVBwekI3a3gya2EwWHExdmNYWFhXS3prYWU4TWdvTmJ4UkQrcThTMnRSR0dkL2pjdzJPSFp6YWtNdlVrV0M3MFVZWm5lUnFwS0M2SnhQMlkwcTRSdjVNUyt5eUE5b3NwMUszUytFdW1kR0tqNC85Yy96R1R4aGIvN2R2RU9lNjIydzdhRHRxdVEyNnFsdFI4S0V6N1VPcng2amx0aXNGTmZVNVdXc1N2VE84RGUvbEFjYTFrQ2VEMjdnaXg2dFN4Tmd1SWlYcjVHQkdZNno4OENuY2pReEpkck41YzRaTy9vamVEbzV0LzJMZFRpQkgvRjRVVThpK1ppZEkvdXNQdmVRUC9WSzlLNitXcWRuWjg1WFA2V2ZWMmorZ2VwaHVXTDlXbDUwRFU4OG1CSklUMlZ3eFk5RnRLdEtLakQ4Q1ZDSDU5ZHdHWmY0VEdmbE92RHI4WEY2bGZobmJKMm5UOWl1ZWVIZ0NoVWNuY2ZUWlRsUG52djcxWEllbjVFbXo2UDlTcDdibjlvZFpTSHpKZCt6VVVhWFp6aE85eUJFT29ESjVUUU45enpHdGxSL2YwYXVsUVU2Snp3T0VwTVRmU2pibXIvOWFmOHRsK3U0Q003L2dHK1R4NmVxQlpsWDBGWTlIdFBrZzBDYm5tZ3Y5OCtsaFpOV2U2ZDdXTnFCelh1WTkyUmVFQzA5TDlCVk14eGtQS0xhOXZTak5QVmVHOVZMNDMxb2p4dm1jZjl1TysyY3ZkNTNGWS9kNlp6bzZPNmswVThoQ25kUHZrVjNQRWxtYnRQRWtPOTBHY2NyWitNTCsvVXpkbTBoaTRvelhsZjV2MWZZUDhUVmhsZkExeG5zMVBIc1JPZGtmWVhRYjlmNUdZdmorMzU2M3Y3Mmwvc1orS3JMZjY2Y1FkZTF2aks5eUZxeHFQV3I3cGxOOFpuM3h2a00zWDJNZG9nV3lPZHRWc1FuVGJieDJWaDdSWTdLOVZnQ3hzK3FZdWNzSm1pdERYeHhudGR6bXhXdi9TUHhyNC9heW1WeGR0Nm9qb3dSNTczd2YzVzg5elB5YnhMb0hZSDZnSzFLNmVQWmgyeE1sSWVaaDdnNDlxYjk1cUlNZnBaMExvdFdzNXJXOHNGd200YnhzMldGdUN4Z1k2V28xSlExTzNjRzg5YnRmTzB5blR1alovV3N0enYyN3UydXE1bGZqZDRkL2RXNDY5N2ZNU3pWMDNzYVJYL3RtclRHZHBuT0czVi8zNlU3N2Q5LzNMUTVOeDRuK2t1ZkxJUEZ0UWV1NWNkL1JGbmhhOXQyZDVhZlhVL2EvbkhUZms1MGF4bHFleC9EbERkK3h4VzBmMlNKOGlTeXRsRzdxRjZ6dHRVZlR1dHIyenBqYWozdEs4dlNiT2YranRJN2J4VDl4dDdwWGVPcndYVFkzaDFyM1hmZjlDNnI5OTYwTytxK1oybXMxbVhaenIybGR3d05sZVlVVlkrVkdzSDJuZDVsbUx2ZVYvYnR6WHlqOWZ0N1V6UDF0Ni8wZmRmb21oUjF6ekozZHhTbG14cERkZlhPSFdQU1d1K3JTV25VL1ZlcVM3LzEyaWRsZUxVaXRHckIyY1hDSlB6R2FjSEhTUlVIOWFYM0E3N25hYjc3WmtVUVJiZTN0OS85LzlOYW9tS0NoeFpSaEhEMkt0bnZ2aGE2b3JXTjNNQi9hTzNvNy83RzljMkhGa2I3ZDkvTGFrd2V2dnV0RnR5aWg1YVQ2UEFQb09rV2lORHpWa3NMUTNJKy9IQnJBVXVMcklmVzl6YnhVeHYvYUFSZUdQaVdIeGNEdGxxR28yMWpjcHhiVkNLQmYzU3NyUnRydHZYUUdsdkErKzdIYVdnOXRGNUM3Yy9FK3U0WE1PS3FjclEyT0hIV0l4eWRmTWhQaG1sNXN6dlBvUlU3c1BrUmNWTHljWjRJdys1K1dCNVV2Znp0VS9Xd3E5NHhVWk9PVlI2MGZnM3NKU2RHK2p6TWs0OTMvRGhtaDU0S0RWVlV2UERhUVU1NXFISXJxSWpjb1dkR09qTng5RWQwSVBtb1NDb1FPZlpWNDloTzNvU21LTGFZaDRFcDRSTlJSU0xxTWJDbmUrS2tZMzR5NTZsNjZTNXhnZ2xkUmtxY0FJajVSN0NaSGRYMXpGT28yZEdtWnVzWm94eEZJRWlpSjZ3M2pMcFdLRVdhZDVYamlwbTlPbXRoUGU4SWE3NDNleFJkUVhyYXoxNXRTbjBjT1MrdjgzVEdLSHZoYUZDejExa0doeG1hVHc2dGJOaEI5ZFFIUzhLMDFqa0FkSC94Umx6S2xWM1NTdWNYVkdYalZTNW1KUzRWRzIxMENTUXlNMW9yakhnMGpvRnRqaWUwV2dwZ3B6Ni96T0RtWUMvdVlHTktkSnczOHNwT1YrNFYyVXhVbVppRDZBR2VmeXNYRjFvaEEvL1kyS2dMc1BscER1VDRHL2wrTVhHb2l1V2xXOHA2c2xGZVJlZmxjZE9idlc2T3dsSFpLMnZCbXoyT3ZKZFgxUlc0V1ZjNThzZVgxeFh6SXEwNkFxZTZ3aU53QlVsMWhIVy9JMGlpOHlJOVVTL3dXMFowWjR6Z0NGQlpjUXMzeDdVeFZzbEdidFdMOTRoVFhkUGxZS2xLbzQySWU4OS8wejBCbkQybDVnN3V5Uk5iZVdPQUZ4YzFreXhQaGpaZFNnajV5QmNqUFZPcWVlZmp5a1dqQ0Y5bE1FcjFnRi9NeWRVYWo2R1RnZWhFWDM2UlZuYWFMOStuRWEzSUczU2F0OExmTHJ0OUdjL2k4a0t1QWFWSVJpa2ozT1o3eUJzdUtzem5MeS9NTForZDNMOHUwZFJ6WVFEaDd0QU5YY3pSdDRXeFdNcURJTHZZQlYyR3FNdjRFcjRvSDVlODE2TTREZTB2UXQwWGQyWnhPcTR5Ym5IcUtqUHdjcU1TeTdIeSthcHBIZndRMzZHZjAxZmhBRHhXZVRFLytWYlMwNVY3azkwWm9zaW1BMm1Edk5lK3ZsZDgxb0JsVmUyV25odGh6UTVHVFdiVUNvZnUrRkZzNGlhVXFNbGNqcjhxblJFZGRnMVA5RFZab0F4L1F6U3FnSEtJNEtYeHdsR1BnVDFMdTRmWnNJc3ZlSVI3Tmhxa09xT0dPaWZPNEJoTFhFaHhMUFlvNnhhZFgzcHJQT1owZm80ZmlFWjRKZDV5dVhRd3BWRVB3VmU3V0UycFhkdzlsVkN4WVp6ZElsQmVOTWlOL0JlM1QwL1hmRExMZVBrc3Z6U2NxSHQ3QitkWlFyT0paa3RlUVBkNG9JdW1pdThnYldRWFpFYXF2RGlxVW0rTkx1ZnVCMlhYNUZIZW5idlBLT3Q1T2xzcjlNc2o4RlJ2NGMwa3ZpTXdDMGZsSnQ3TDQxTkg0R2FVK3RqZkM4ZE5LcXlWL1l5RE1wdmZDeHgvRk5hVHpVeDZvbCs0K1Y1NTdYZGVIdnZVVEZMbzdFUnpiaU04dnlkREcyOEg0RkJ5SjNPZXNzdXBubW8zREtEbXFrWENzOEJWclhDQTVJT3p0QXRwU0pYVVVOdlhlR3lzSEtkckpabTk4cmxjclNaYzFnUzlOY3BGQkQ5MHZsSmk3Ym84RDFHVGw0eWVjYUhVYTg2UFlhV0xSeTdMY1BmeThnUmx2V0NQb1BQR1lqdDhONHpvRlNkZTYzRFp4WVZrUVBWVTZBamY4VSs5WFJtNEx4dE5rbDJ3QzlubFpnVzRuTGpCTm9lNEtXVWVDZ1k0R1YrTURGbDA5TUt4SEJSM25xQVQxUE5mQVlmNTlrdmdHRmVEMVlXc2I3Z3o2OFh0NzkvajE1TTdXQjREVy9WR1VkSEVNNU5adVI0am1yL2U4VU9LenNiUG1zNlNqVE9KTzZOZUEzdjYrb1JnYVdvQS9wNit5blFlcExWWDFBaVg0Tlh6dW13Q1ZBWWN6ZkdrVnpic1lmZUtMQjRKbXpUVFc3Tms5dHBQWnFWc0xMc21QUFl2OE5LZ2FMWmIyRzVjTFFGSjhyYUVtaXpoZ3BheG1Cb2NlMFI2S2lzcXplVmxUYmNYdDN1b2t1cEJYZnJpRGw1MHVyUnZ5N1hId01vdkJ5OHVYT1FUdlRQeFVjQU5OMEVEYWtsZktJaXR5Rmh1TE9RUnJVaDc0dkphNlAva3RqWC9TK0NRZndrY2c1TUVYaE1OVmVuNFUzbzVWU1V6TkRxTDFGcVdYV2d1bmRqSGVuakF6SmJkSTdRbmhINmhVL3hYVG1SVWFRL3RwQ3RrZDYxVEJFRUhpanp4cTdjOURJNVFQa0RadkNJdXA3N1U5TFlXckNWdmk5aWJwODFtTzZvRWZHMDh2K01mbjU3UDNheVFOM1EvdlhEVkJKcGtCdWowZXYwMGZ1WnZ2RXJzMFh3YVJlaVMyU3B0NUh1QitZYXdXeFllb0hKN3N1Z1dVKzRod29sYXViRmhzTkZrSWFlUDV0c3lzSTRxRzkvTFFxSGYxUksrc3NOUDgvY2wvOCtiR3lVdnBSNjZSMDVuRnUrKys0cnNPRUwrVUdwbzlzK05pK3pVR2Vvd3dkWEc1SXFBN0xtdUdRakhjMG5GeVZ6Q3Zqelp4OWM1TXpzK25jRUJTdElodVhqZFdMUGo3Tk5yNzl2RUhXK0gyZm9zVElqSFg5RWx4b2QzNEhrcVpYNTUrWHN1bit2Tm85a3pjaHY3Z0F4SVZPWUFrTjVEdDRJTTFqckgwdXJUYVhjYnhUdnNGQ2FXTlhrUkxHV29teVlSbm1PUm10SUtmV3VNQzcrSExIeUNlaW9SQ3ZzVnhKbzhKMnpXUVZtSVRIUk95VzMwVEwvVzl6NmZKN1BSSmlta0c4S3VSdzJxTlhtQ1pHM21mNTRXamhEK2M3M1FxWkRaSGRFeHZCR2ttYXFkV21sY1RZN1JaTDhHSjNLODhBTmwwYkdXU1A5WExvNmVNdEF1b0N1WGhreGx3ZEhsUVZUNm9NaXZvcWJyT2Zhck9HVGJQbGFhb1JmejAwQ1gyTFRRK1J4UnFQY2EyTE9WVVZuWGl6dEF4YVU0dGlGU0pwVGg5R0tuTTRkQ2puM1dWeS9HUzJsS1o5akkyRi8wMVJ0cCtueThwZW9iNC9YL3ovL2djTE9UNkY5dzB1VExrT2haTUg1OS9mWU5YYTJuSmJIelJ4eHNMUCtoOWIwdGVEdzFXL09NOEdyM1ZFL2RxT3VSS3h6TmpTSXRYSFZ0SDRUallpMXc4LzNzMGVqTjFnb3pleHk0S3ZlVXpoNFg3dXlvcE9yanlCRmVuYzJNZTlvTFIzc3ZQSTQ4b1JHWU1uM3paV09sRVp6OFJab2ZCVytXcXV2NThlVnhuczZPNmxxUVZyUXFLY3pMcStvSjY0V2pQanByNFZVNXZIQXpSbmcwbU5sNnN4Y2tubFplKzRlWHh3WDBPSHZDSTM5VTEvMk9jSndmWnZ1R3ljc09LRjl3cWlWTDZVQWcvcDZ3SXdiaXlpekZ4ZlFFM3NXWkZ2NlRNeFFGVklaakdac284ZjV3Z21DVHRRMEpVV01CT0xQQm1OMjNUdGY0eWpJZG1ycS91K3ZxcG5sbjlOaDdwa2ZkMzMvdFVZeHBhVHJUdTd0bk9oMzZYdnQ2Yjk1MzNpelR1RGM3eHAzeHEzRDZEVDZLWXN1UHhRQWtualVFbXV1ZHcrK3RxZCthN3ZhZmdPWW90QXcwTzlGdjU2SDFuKy9WaGp2ZjI3L0RkNHFqdGc4NWFIOG1WaFJIRDYyL3NtNDdFRXFhYzcrM2Yvd2F0QzV4NzVGL01xRVdHSXl5UThlL0VKUXcyRUxzL3VldllzVTM2TmxENnl2MWxmN3grM1ZJTGk5QS9ReWEwZGUzWWFJRDEvaTErSzZQL0ZuRTQyUW0yVzNtVjI4SGdyVGNFUHo3YlN2ZmxqZ095MzI1YWNYYTFyYmliOW5mRkhVbEw1Uk5tU3BTcm1IanREQ01maXQzNzFHenZNQmZubVNjMzkrcGkvZ20xbjhHdE9aOXFTQzJPaVBHMTluUnpyRVM2cmN5SlZkelpqM1hBMzBXeEh3LzhxbEpoTUwvUUJXTXM0QjhCSlN6d0xSYUJVclFWRmtuQ1dKMnNqVU44YmpWS2pwTlBDYW9NVXBSWWNIYmZsQThmanBZUmhKRG9pSy92YzIrdG56RHF2eFFiTWJUSWR4YUVhVEc2T1NGMjliR1NwR3dxdlMyZ1pEZWhyaGhUdjJUVml2dlNQUFE0djNUWDNGZHdzUHBEN2V0SkNMeENQL0R2VUllV2pSRkZZaEw0c0FMRWovT0JGM2ZNT0JmcjlobVJWVWpKUUhsM1MySzZXNWJhTk1lV28yTmhSNXdReUZpUzdEWWhML2xENnR0TTA0SHZxYnp4UVBCbXVVMEpUbmQ1cVI2aTlxWlhEdkhTZE9QZCtjcHY4aGZ5cXVVaWw1N0R5M0gwc3h0RUhnWnBkOTZycDlFdHdXV1ltdnJ1VDdxVWNKdE5jUDZabTNkd0Z4YVJ1Q2IwVU9ybUo3bzVVSmdEYmM5ZW1pVlhZOUtjQnRwcitoOVZMNVhFaHpxZ0ZUK2dHanRvVUpYSDUveGo1K1lNUWxOTGJieVRrYTVxUlVBeUx3cjlGdUJDazg3ckh4dHA3a0FlbVNJNVA4Zi9CdldpUXZ5cSsvK3o5aGtkWjFqaFNCSVBjdi8rNVJPOGNHSEZRejZvNUNjZWErZ2h4Yjl5M1FMOGZRTUpGRjEvN0w5c0hEL3VXc1VEZEZyanhCOHVUZjBXKzV1VXZyWHJ4MnJaL1FveTdpempCNTl4ekptNzYxajNCdFU5MTZqVGYxZW8zc2RuYUpOL1UzWDJEZnpLM1AvdFhOdmRnM2o3cDd0L3BSZXF6ei9WNGQ5Vm9jWndkWjZWNGNaSDljZlRxSTNTL1BLdnUyUXd6cURDcEVFNzdhRk5PWTNMWFllV3I4bDBmWTNFQmdhK00yS0RYS2VLS3QxTEdISFU5U2ZWNGVMdHJ2Zm1taXIwSjQ3NDRKeVFXV3UvL3NxZ3R5Mi80NktJR2ZFMjBhdXVSbnhtYUFnY1l3ZkNYVlN1RDFGZnFzVk5nVTJLcU1aOElsd0V0djRPZC8wdjY5dUNoL3ZFd29uKy9adlZUa0VmUDlyU2tkTFl1YzJpL1NhUFpPaUdKcjlLUVZTV2RTL0t1Ui9RNFZZL3E0aTlURkZEMStFRWM5OVc3ekl5aC85MWV2NGo5ZVg1eWVCbkFFQk05b0dYZzBlTEZ5ZXJYUmh2WjJBV3FEa3lvUkMvZnNHOVhWZUJaN3BzUHlBT2l2WFZhTGhoUDlxbkhNelhpZkxrUk1abHMxNzN4ZnJ5MWlMcmJjRS9KMnhxenBVbnhUeHA4TVVNaWtNekpubWE3WUY5ZE8zQUxoRyt0RDZwbTAxQUN4UVZRZlVMMU1IemNzNnJ4bHc0RU00czVhL0tlNTFEc2gvSmYzL3h3TmVwN21pL0dtV01hcXV3QWlUaHhiMXBWZDlpaHZMUHJSbzdxcEFVMGxtZWJTcFFFZHhVSzVKbXY4Ymlqb3o0NG5VajYzdFZuc0x0aDVVcERzWFlqcEhmMVhNbCtmNWNzcUJNdCswSW1QcmhvajdXditYNlBJZVBiUml4MEpFR3hrYXNMWXR6VFFqeE9wUjZ5M1l3bCs5bTVibW15MXJaMjNUVmhBNzFoYktYUWk1cDZVdGErY2FNWHJ0eS84dFVySWtzZFRVeTZtZG15L2tTL3oyMjhZSzQ5dTNZSHRiZ1BlOUhXOFRLODhNT1Jid3ZrVE9iem1OMzRhWjBOOVlWa2lFb1M2VFpyaTFMQTloSTljWkFsemRkei9iQlBUUzM3c0hxTTEyQzRkb280ZVdwZ2M3cTBWQUd5R2M2eFlJOXBocC9wSFlyVVdZVC9INkRUK1pCdnZ5d2dFQ3pSRExiWHlmU2FWWC9FbkJRZnVtRFJmZmZtZ1hLYmYyVFR2VVlxZjkwRzZPcGRhSHlPL2JKQTZlZmlLejE0UmdqRFE0SVhTcnJGdlhqMklOZ0J2NDd5UzB0NXBwbmI1NmExckFpa3NVNjlaYnNMVnUwVS9JYTNRRC93YjlGU1dHWVZsbUxrVXFnK1FLNkhzYjBtejdGNGVCNnlqOGJGRDRkSnhmbTI4OEEraC9OOU40Rm9oL1RhNS9jNHovNWhqL05leisvaHhqKzZadDdTd2YzVFBWSmpSUkcxMUNsdXVpOXU4M2JhQkY4Ui9ieEVkTkpXSnRHMXZtSHhwVWlRekYzTjNTekMzRHZsTGRCNnIzME8xOHVldXhiSWRscUk2S3JxS0RaSFQ1L1R1MjIyV3B6aDE4UDNRMGRFM1BNdGRpN1IvbHBTSzNOSFhUeG9yd0Q2UUlYWHpuWEpNeXpPeUVVaDIyZnlldUxTR2tiM216V1dZeVRBTDlGeHNMT3BTU2hMVXdDZlRtUXJrVHFINXRIZGVwdXZsUUhkYy8ySnpCMWt5aEgzWE4yQVJ2YjFQWGMrT0hGdFg2UDhodHlTN0phdTJEQkpndFQ5dFlMYTBWVzFIY0N0NWFXdXROY3lGL29GMW94ZkJYS0tkaUsvcTFOc0RGelhwM3d5b213TlpDekZqelNrNkZaZXMvZjMzUHJxRDYzbjc0VGx4QzliMTk4NzI5c1ZMMCtMeWdoRy9sRWd1OWlvVVdmSXprRlhxR0lwRHRIemVmbWV1UHo4MzErd1ZGVGRiOW5mRFZUYTRJdjE5MTdXR21CdHMvL2k2UmVYL1g3WFJwNnV0VklyUDc1WjVsbWQ0ZDArMitLekovVW1MK2Z0UGVZU25XZnFEeFhWcFJxQmx3dW1EdnQzLzh2d0VBQVAvL2cvcldjdXp0QUFBPQ==
kind: Secret
metadata:
  labels:
    headroom.tf/fingerprint: 0f322d0de6f046d37b423c08d9407528d2d042cf
    headroom.tf/generated-token: "true"
    headroom.tf/instance: 76aru73f3g34j7lwyvkw7m3dop
    headroom.tf/priority-class: "true"
    headroom.tf/revision: "1"
    headroom.tf/scheduler: "true"
    modifiedAt: "1798517145"
    name: jupyterhub
    owner: helm
    status: deployed
    version: "1"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:release: {}
      f:metadata:
        f:labels:
          .: {}
          f:headroom.tf/fingerprint: {}
          f:headroom.tf/generated-token: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/priority-class: {}
          f:headroom.tf/revision: {}
          f:headroom.tf/scheduler: {}
          f:modifiedAt: {}
          f:name: {}
          f:owner: {}
          f:status: {}
          f:version: {}
      f:type: {}
    manager: terraform-provider-headroom
    operation: Update
    time: "2026-12-29T04:05:45Z"
  name: sh.helm.release.v1.jupyterhub.v1
  namespace: own
  uid: b43699c6-b643-4b7f-a44f-02c57711b25f
type: helm.sh/release.v1
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: ZjBlNGMxZjY4MDAzMzBlNTEzZWZlMWYwN2Q1MjFjZDI5ZWNmNTFjMDY1M2U4MTQ0NjQ1ODhjZjBhYjNhODdkOQ==
  hub.config.CryptKeeper.keys: Yzg4ZGM3NDhmZDkxMTg2Y2RhNzFmZmYwMjdiYTA0MjhkOWY2YThiMzFmZWM4Mjk3NzZiNDA1YWJhYmNhNTJkNA==
  hub.config.JupyterHub.cookie_secret: YTY4ODNiMDljYThhZDIyM2JiZWJjNGRiYTU3NDQwMWM3ZDVkMTg2NzI1YjhhMTVlMWJiYzkzZjAyZWIyNjUzYw==
kind: Secret
metadata:
  annotations:
    headroom.tf/format: "2"
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:hub.config.ConfigurableHTTPProxy.auth_token: {}
        f:hub.config.CryptKeeper.keys: {}
        f:hub.config.JupyterHub.cookie_secret: {}
      f:metadata:
        f:annotations:
          f:headroom.tf/format: {}
        f:labels:
          f:app.kubernetes.io/managed-by: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom-keys
  namespace: retired
  uid: 9e6bff9f-6760-4e7b-ab1d-f52dd455671d
type: Opaque
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: MDNkYjVlNjYzODdmNGZlYWNiNGRkZjNmMTg2NzE5MTcxM2Y4NjY4NTZhYWFjYjhjYjhmNDM4NzU1NTliNGU5Zg==
  hub.config.CryptKeeper.keys: MzU3NDQyYTU0YjY4ZjJhYWU5YWJlOGJmZWJiODE0MmE3ZDcyMDExOTg5MGU4NmU3NGMyMDBjYTYyMGE0ZTA0YQ==
  hub.config.JupyterHub.cookie_secret: MDAwNzM2ODQ4ZTAwZjM3NDNiNjMxNTQwN2FiYjE4NTM1N2JlOWZhNmRhZDk1NDVmNjc3ODk5ZTA2NzdiODU2Zg==
kind: Secret
metadata:
  annotations:
    headroom.tf/format: "2"
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:hub.config.ConfigurableHTTPProxy.auth_token: {}
        f:hub.config.CryptKeeper.keys: {}
        f:hub.config.JupyterHub.cookie_secret: {}
      f:metadata:
        f:annotations:
          f:headroom.tf/format: {}
        f:labels:
          f:app.kubernetes.io/managed-by: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom-keys
  namespace: staying
  uid: 68384054-df9c-4261-a8fa-5f07b58bc976
type: Opaque
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: MDNkYjVlNjYzODdmNGZlYWNiNGRkZjNmMTg2NzE5MTcxM2Y4NjY4NTZhYWFjYjhjYjhmNDM4NzU1NTliNGU5Zg==
  hub.config.CryptKeeper.keys: MzU3NDQyYTU0YjY4ZjJhYWU5YWJlOGJmZWJiODE0MmE3ZDcyMDExOTg5MGU4NmU3NGMyMDBjYTYyMGE0ZTA0YQ==
  hub.config.JupyterHub.cookie_secret: MDAwNzM2ODQ4ZTAwZjM3NDNiNjMxNTQwN2FiYjE4NTM1N2JlOWZhNmRhZDk1NDVmNjc3ODk5ZTA2NzdiODU2Zg==
  values.yaml: Q2hhcnQ6CiAgTmFtZToganVweXRlcmh1YgogIFZlcnNpb246IDQuNC4wClJlbGVhc2U6CiAgTmFtZToganVweXRlcmh1YgogIE5hbWVzcGFjZTogc3RheWluZwogIFNlcnZpY2U6IEhlbG0KY3VzdG9tOiB7fQpmdWxsbmFtZU92ZXJyaWRlOiAiIgpnbG9iYWw6CiAgc2FmZVRvU2hvd1ZhbHVlczogZmFsc2UKaHViOgogIGJhc2VVcmw6IC8KICBjb25maWc6CiAgICBDcnlwdEtlZXBlcjoKICAgICAga2V5czoKICAgICAgLSAzNTc0NDJhNTRiNjhmMmFhZTlhYmU4YmZlYmI4MTQyYTdkNzIwMTE5ODkwZTg2ZTc0YzIwMGNhNjIwYTRlMDRhCiAgICBKdXB5dGVySHViOgogICAgICBhZG1pbl9hY2Nlc3M6IHRydWUKICAgICAgYXV0aGVudGljYXRvcl9jbGFzczogZHVtbXkKICBjb29raWVTZWNyZXQ6IDAwMDczNjg0OGUwMGYzNzQzYjYzMTU0MDdhYmIxODUzNTdiZTlmYTZkYWQ5NTQ1ZjY3Nzg5OWUwNjc3Yjg1NmYKICBkYjoKICAgIHB2YzoKICAgICAgYWNjZXNzTW9kZXM6CiAgICAgIC0gUmVhZFdyaXRlT25jZQogICAgICBhbm5vdGF0aW9uczoge30KICAgICAgc3RvcmFnZTogMUdpCiAgICAgIHN0b3JhZ2VDbGFzc05hbWU6IG51bGwKICAgIHR5cGU6IHNxbGl0ZS1wdmMKICBleHRyYUNvbmZpZzoge30KICBleHRyYVBvZFNwZWM6IHt9CiAgaW1hZ2U6CiAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvazhzLWh1YgogICAgdGFnOiA0LjQuMAogIG5vZGVTZWxlY3Rvcjoge30KICByZXNvdXJjZXM6IHt9CiAgc2VydmljZXM6IHt9CiAgdG9sZXJhdGlvbnM6IFtdCmluZ3Jlc3M6CiAgYW5ub3RhdGlvbnM6IHt9CiAgZW5hYmxlZDogZmFsc2UKICBob3N0czogW10KICB0bHM6IFtdCnByZVB1bGxlcjoKICBjb250aW51b3VzOgogICAgZW5hYmxlZDogdHJ1ZQogIGV4dHJhSW1hZ2VzOiB7fQogIGV4dHJhVG9sZXJhdGlvbnM6IFtdCiAgaG9vazoKICAgIGVuYWJsZWQ6IHRydWUKICAgIGltYWdlOgogICAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvazhzLWltYWdlLWF3YWl0ZXIKICAgICAgdGFnOiA0LjQuMAogICAgbm9kZVNlbGVjdG9yOiB7fQogICAgcHVsbE9ubHlPbkNoYW5nZXM6IHRydWUKICAgIHRvbGVyYXRpb25zOiBbXQogIHBhdXNlOgogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9wYXVzZQogICAgICB0YWc6IDMuMTAuMQogIHB1bGxQcm9maWxlTGlzdEltYWdlczogdHJ1ZQpwcm94eToKICBjaHA6CiAgICBleHRyYVBvZFNwZWM6IHt9CiAgICBpbWFnZToKICAgICAgbmFtZTogcXVheS5pby9qdXB5dGVyaHViL2NvbmZpZ3VyYWJsZS1odHRwLXByb3h5CiAgICAgIHRhZzogNS4yLjAKICAgIG5vZGVTZWxlY3Rvcjoge30KICAgIHJlc291cmNlczoge30KICAgIHRvbGVyYXRpb25zOiBbXQogIGh0dHBzOgogICAgZW5hYmxlZDogZmFsc2UKICAgIGhvc3RzOiBbXQogICAgdHlwZTogbGV0c2VuY3J5cHQKICBzZWNyZXRUb2tlbjogMDNkYjVlNjYzODdmNGZlYWNiNGRkZjNmMTg2NzE5MTcxM2Y4NjY4NTZhYWFjYjhjYjhmNDM4NzU1NTliNGU5ZgogIHNlcnZpY2U6CiAgICBhbm5vdGF0aW9uczoge30KICAgIGxvYWRCYWxhbmNlcklQOiBudWxsCiAgICB0eXBlOiBMb2FkQmFsYW5jZXIKICB0cmFlZmlrOgogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHRyYWVmaWsKICAgICAgdGFnOiB2My42LjEyCiAgICBub2RlU2VsZWN0b3I6IHt9CiAgICByZXNvdXJjZXM6IHt9CiAgICB0b2xlcmF0aW9uczogW10KcmJhYzoKICBjcmVhdGU6IHRydWUKc2NoZWR1bGluZzoKICBjb3JlUG9kczoKICAgIG5vZGVBZmZpbml0eToKICAgICAgbWF0Y2hOb2RlUHVycG9zZTogcHJlZmVyCiAgICB0b2xlcmF0aW9uczoKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnL2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IGNvcmUKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnX2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IGNvcmUKICBwb2RQcmlvcml0eToKICAgIGRlZmF1bHRQcmlvcml0eTogMAogICAgZW5hYmxlZDogdHJ1ZQogICAgZ2xvYmFsRGVmYXVsdDogZmFsc2UKICAgIGltYWdlUHVsbGVyUHJpb3JpdHk6IC01CiAgICB1c2VyUGxhY2Vob2xkZXJQcmlvcml0eTogLTEwCiAgdXNlclBsYWNlaG9sZGVyOgogICAgZW5hYmxlZDogdHJ1ZQogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9wYXVzZQogICAgICB0YWc6IDMuMTAuMQogICAgcmVwbGljYXM6IDEKICAgIHJlc291cmNlczoge30KICB1c2VyUG9kczoKICAgIG5vZGVBZmZpbml0eToKICAgICAgbWF0Y2hOb2RlUHVycG9zZTogcHJlZmVyCiAgICB0b2xlcmF0aW9uczoKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnL2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnX2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICB1c2VyU2NoZWR1bGVyOgogICAgZW5hYmxlZDogdHJ1ZQogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9rdWJlLXNjaGVkdWxlcgogICAgICB0YWc6IHYxLjMwLjE0CiAgICBsb2dMZXZlbDogNAogICAgbm9kZVNlbGVjdG9yOiB7fQogICAgcGx1Z2luQ29uZmlnOgogICAgLSBhcmdzOgogICAgICAgIHNjb3JpbmdTdHJhdGVneToKICAgICAgICAgIHJlc291cmNlczoKICAgICAgICAgIC0gbmFtZTogY3B1CiAgICAgICAgICAgIHdlaWdodDogMQogICAgICAgICAgLSBuYW1lOiBtZW1vcnkKICAgICAgICAgICAgd2VpZ2h0OiAxCiAgICAgICAgICB0eXBlOiBNb3N0QWxsb2NhdGVkCiAgICAgIG5hbWU6IE5vZGVSZXNvdXJjZXNGaXQKICAgIHBsdWdpbnM6CiAgICAgIHNjb3JlOgogICAgICAgIGRpc2FibGVkOgogICAgICAgIC0gbmFtZTogTm9kZVJlc291cmNlc0JhbGFuY2VkQWxsb2NhdGlvbgogICAgICAgIC0gbmFtZTogTm9kZUFmZmluaXR5CiAgICAgICAgLSBuYW1lOiBJbnRlclBvZEFmZmluaXR5CiAgICAgICAgLSBuYW1lOiBOb2RlUmVzb3VyY2VzRml0CiAgICAgICAgLSBuYW1lOiBJbWFnZUxvY2FsaXR5CiAgICAgICAgZW5hYmxlZDoKICAgICAgICAtIG5hbWU6IE5vZGVBZmZpbml0eQogICAgICAgICAgd2VpZ2h0OiAxNDYzMQogICAgICAgIC0gbmFtZTogSW50ZXJQb2RBZmZpbml0eQogICAgICAgICAgd2VpZ2h0OiAxMzMxCiAgICAgICAgLSBuYW1lOiBOb2RlUmVzb3VyY2VzRml0CiAgICAgICAgICB3ZWlnaHQ6IDEyMQogICAgICAgIC0gbmFtZTogSW1hZ2VMb2NhbGl0eQogICAgICAgICAgd2VpZ2h0OiAxMQogICAgcmVwbGljYXM6IDIKICAgIHJlc291cmNlczoge30KICAgIHRvbGVyYXRpb25zOiBbXQpzaW5nbGV1c2VyOgogIGNsb3VkTWV0YWRhdGE6CiAgICBibG9ja1dpdGhJcHRhYmxlczogdHJ1ZQogIGNwdToKICAgIGd1YXJhbnRlZTogbnVsbAogICAgbGltaXQ6IG51bGwKICBleHRyYUNvbnRhaW5lcnM6IFtdCiAgZXh0cmFOb2RlQWZmaW5pdHk6CiAgICBwcmVmZXJyZWQ6IFtdCiAgICByZXF1aXJlZDogW10KICBleHRyYVBvZENvbmZpZzoge30KICBleHRyYVJlc291cmNlOgogICAgZ3VhcmFudGVlczoge30KICAgIGxpbWl0czoge30KICBleHRyYVRvbGVyYXRpb25zOiBbXQogIGltYWdlOgogICAgbmFtZTogcXVheS5pby9qdXB5dGVyaHViL2s4cy1zaW5nbGV1c2VyLXNhbXBsZQogICAgdGFnOiA0LjQuMAogIGluaXRDb250YWluZXJzOiBbXQogIG1lbW9yeToKICAgIGd1YXJhbnRlZTogMUcKICAgIGxpbWl0OiBudWxsCiAgbmV0d29ya1Rvb2xzOgogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHF1YXkuaW8vanVweXRlcmh1Yi9rOHMtbmV0d29yay10b29scwogICAgICB0YWc6IDQuNC4wCiAgICByZXNvdXJjZXM6IHt9CiAgbm9kZVNlbGVjdG9yOiB7fQogIHByb2ZpbGVMaXN0OiBbXQ==
kind: Secret
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:hub.config.ConfigurableHTTPProxy.auth_token: {}
        f:hub.config.CryptKeeper.keys: {}
        f:hub.config.JupyterHub.cookie_secret: {}
        f:values.yaml: {}
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: staying
  uid: 63646ab6-a283-49a7-a180-a85cbc7e14fa
type: Opaque
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDLyt5OWFYUGlTTllvL0ZjSW5uamovV0pYUzJLeGNjUjhBR3lFWkpDTFRkdFVSNGMySkVGcWFTUUJvbS85OXh1WnFSMkJzYXU2cDUrNTNSRVRVeGFwMU1tVFp6OG5ULzdSZEJYSGFENDFONUVmaDhiT2l0VG1YZE4yMTE3ejZZL20ydDRGNFcrNjRRTXZOdlRtVTVNaXFPNDlTZDFUdlNYUmZpSTZUKzNXRjRycVBuUTY1RU5IYnQ0MWdmTEJGM1FER0NFYWl2NEl0SjN0aDdibk5wK2FqQnVFQ2dBTnpYTjhPS2g1MXd4Q0pZeUM1bE16KzhUM3U2Wm1LYnNRZ3VzWW9hSXJvUUwvWGJlc3ZiRUw4TlR0TCswdnhOa0grNDBnVkZ6OTNuWWJhMi9YQ0MyandlTDN4NUhhUUorNVE3OEV0aE1CSlRUMGh1dnBSdkNsd1lRTlRYRmRMMnpzSXJlaE5IYUdBaHBXcEg1cDNqVVYzK2F6RCs4cDlNVFBuM1MrZEw0UWNCbkEwN2JOSnpjQzRLNFpHbzRQUHhBMG4vNmRyU1Y3K010djhFbndKZlFCWEFOYWNkTm9CZnRYZTdCUzZKV3BqVmtnTzZETjBEMkhvVjlNMVJtRnNzZ2RKSUVEOG5Dd2x4d2ZTSzJacThXRFNCSkk4R1lQSXBYcWdNbHdRS3JPRVdpdHFTbTdmS0RTSFVzVitLKzZ3OGVhQTdieVl1QnI4ZUFraXpOVGJUR21Dc2NNMithcjNldXRaLzZERVJPbVRQT09JblFBTTJSUE9qMktaQnBFRTNjUXk0THNHMFBHbkloa2IraUdENVBGd0pmdHdVNFJPdHVGT0RVWmx5TTBCMFJ5ekpnVElGdnFtQWRhM0hGMDRSZ2crRmM5U2hiWldCSG1nQmxuYzdRVWNlNHh3NDRnQ1VkU0ZxZlJCYmg3YXpGOFlJWnRjeTBTb2RFS1RGbm9iQXZ6QUhYTUZlYnRiOUUzRi8zdTEwVS80cDFSb0F2OGFlS2N6ZnZJMEhNZ095TlNIYy9NeVpiekpKRWxKbHM0YmdXLzlXcTBncEFaZGhheWNBU1N5SUhDYndnT1JaQk0xZWtSek5EYXFGU0hrQVFRYVhIMi9Xamw4SUVzakU3eW92TUc5K28xVzhzYzdSMkVlUUwvcHZsSUhnN3lmYWl1ejVraGVORGZzV2Z5dEFXWWNib3ZnNzFzRHl5RzVnSmQ1QWhaWkVLTjR2WWF6VzhaaE10VnhMd0FncUhoR21TZ3hZTzlMczVNSGM2QmNYM1M2TkZHWGh4TW5iSjhpVEpOUlp6Q2YzY1kyaUlsZDJwS1ZDOVFhWWl6RytqRlNlRmdaNXJETzRwbzJzeVFUTjRaK0NyOEhkTEJKUnF6eS92eU9oN0VpdEFoNnZhQnNRa2I0YlNLTnhQKy9mZzdNNXA3c2docFkyNHAxTXFVRm9OQUVUa0M4ZFo0N3NtTFFheFNQWUtodWIzcXpvRXhucGtTbklOK2dXc09OYm9YeVVLSG1OajkzeWV0YkQrMkVGYlZXU0c2aCtNVm9SMXBGTnhyamxCYlRMcGVTeHYzdXd6dGs5b1lRSHg0dXNDOGFpbE5MRDBUMHRBckxmdWF5eEhNc08xUEFBdFVtcmMwYWhVdEVRME5IcG54aUZSYkNkODQzRjRWQjN2VjRTUDlHYit2MHFPVFB1eEhGK25sQXJ3cVBiSmw0WGhpN0g2WTBMcXBDSjJOT3VhMzhxSnZhNjI1cFRwelg3VTdKNFQzMW55djJXaC80Tm8yQ2oyS0lReUt5eDhNY1E0MHh5SWxtM3d3NHI0bk95RFdXak56WW0rakdXVlptanVMZU1oM0ZOaXJjSC9ITE5Eb295VlJjQThEbXhteWF3YlA2OGtpNit2MHlIMFBQeXVLajNVSGJPVDM5bitCNVNRRGFXMDRDQ1NCQmVwNGFxcVVaRXBDMjFRcDluZTRiNUFlSkhHR2FCL3hyd0JwUVliOFpDcmkvSVJvSk1YOUxYTFRJWUZPajdhU09MZFNIS041azNWZHdQVWg1eG5MVVVRVzdXMG1OK2lqaGZHSzFweXVwY3VNc1V5dTVTM25hRWtPSDJoeHlsc2RYM1htUUhWbjV0UytoTHRMYXdLaEpPaWdTRFBhbVBWVmQrNHdRd1pvSncvb2tFWWN6SjhUZDI3SmNZV0dLelRhL0g1WHB5VjlvR2lHWTdoaHZhYVVoQkJLTWdKcFRLZTMxNGNESklGbDBTSW13NEhGakFlazVnNzJHclV5WDJsdXJ6a3JwUFYwa1FPYXZRMFNhZ2pWRmdzUU5ZcThyemxRWXFMbmFCZWd4b0pVb05OOHJJclRpQmw2KzB3cklBa0Zvc3J1V2JJRE9RMFF4cUtvTGZ0YlZSZ1JVTEsrYlFqemxkWUIzRlVNZDY3OU5JcnpaR0ZPcWpUVXBIMFBZM1ptVHR4OExRd1k3T1h4MUg1ZGJDUFY2VzNsMWNpQmNDaml2RE54U0V1bk9XOEpuL1A1TzdrbW0wTXBGRExQWG8raDU3N1VtcGxNOHM1Y3RPQ2FUNGhEM1Nta1Bpd3BoOVpXZ2R3eFpIZXl1SVdjQ3FWWWxIRzkzZGxyanJaSHNDeklneTZ5QjdYRlFRcXgxZFlBYU00b2tZZ3NxOXFNeWJpcGRjQ1lyL1RSUjlTY3I4OS9YV3lMOE1heU9DSVZrUVh5RUd0enplR1B1Z0RRdnF5SFNMSlp1bkNFMmczTlZYaTN0SWNRNzRtV0Fab0w1eXRyR1pVR0o3MmdnYUZtbDhVWGs2VXhmcGdobThHQ0pCWFc0a1g0ZWtnamk1aXkyU0pOcFhnZms3MGE2d1ZhVWtBcjBBaVR3bWt6NWxwRUVuV0xyVUpvdWZCYjVwbEFWcUtHckliS2IvbCt0V1FCdU1wNFpqUFBMNGZwc0crbjQyU2hzNUVYak1tT29kUW0vQ3R3N1RXN3Z5M2luQjJYY0lpMFhFYnpTKytWR1VKcmRBNW1nZ3lsaDYrUHQ5MmgzVGVaNFFEaFZhY0FvUXpMYzhJOVk0WjlzOGlIOHpFUHRiNjdLdklFQVZ6VjZjV3lNSC9SUmRaWEhYMWswUHhHRitlK1NyV2hGRVRmWG1XYW1GMUJ2R3NuTEhGMXV2ZXFVYjBJVzVKa3J3aFh0dlk2V0l2NHpjY1U2Q3VEWnlsUkZwREhmQUJoWHdoNkJPV0wvRElua1hWTThHMVo0RWlkQm50MVV3ZFRpb2V5aE1UeTVvS0ZtR2s2SFdwT2tGZ3VzYndZSEZScVptb3VIMmx4MitUcDBVNFdwN2RiUUlrMjFPamVsbTFOVFQyMW9tK3doTkQzK2NGZUhwWmxJSloza0k4SG1XWXJXdTN3VzFnMnBWb09heG1kN2dXeXlGb0lieTdXZGdoZWg3UDBZVHJ2SlRuYTJjQTlXTkc5clJaM0NKVTZJcG1rQ0Qxa3FjTnZUdHo1WHFYNVdFSjAxRGt4NDBPK0wyZmV5aHppRmN0ZW5vUFd5RWFuZXpHMnpqcDdtZWFYbWJWMFlZL3I5aFBLRzNiTTd0WFdMUGRZWEc2ajBQeFdGNDYrNm1nUmhIVUZkVUtMaFh3RkxWTkxjbzRwSHg0MEIrdzF5SWNyTHBCRTdyUjgzOXFBejA1UXY2MVNyOU5POFRub3JZVk1Qb1phL3QwTDhOZk9YOUtIcjZuT2NkRTZiU2cvRWUwTjJaTGV3UFRMK0pkd0QzVzg1b3htS2pWZmFqUy9TY2N4NC9sZUVFYWhlc0VhTHNQdHZTYTJoS2pRUE9RWGFEUHM1U0cwS1VZRVE4dDdsVDd1ZFVqNzBHWndwNS9uSlpwRTlrZUZqbSt4SjBpTjRtTkl1d1dMSzh6d2huZ2xzNDZMdWcrOWgzNVB4aGE4OGhPVVRTck40ekhZVTBINlNSRTZHTGF0SGtzQ0IxWTBsTUc5N1lyaW9XMjFoWEowMnZjdFhaenZWYUZIcXU1OEtZc3NwUWdjbUFuY1JtM3hrVDZhN3hXS2o5N3NnU01KeDVNODg4czhsOGhpaWVwRkVqVWk2dUFyeXRDSnk1K2dKNmxTODlNWm55YnJuRGg4V3grekZsL0dMN1F2RWpteWhiWUNvUkwrU2FVS2VCcnJ2azZiSmp1RzMyRCtCSjYraFNkSW9EazZLT2h0dkxjWkgwSzl6Y2NhM1R0Qm5jMGdmREQyNjZLL3hiWnNCeGpqZVN5dEVKeURmTzV0SGMzLzY1SzFIUUZnN0M0SHBSU0J0R1NLUDBFV2c2YTFTaDlNU2JDQUpNeVFJNVd3Q0RTclR3d056ZEVaMm1LZEh2a3FWSjN4VFlFbVVxVkxEbW1GbElzaUhrUXlkUVFZQlZVeGlyZFRvbzU3WFpoenNqaTNaSHBFU0l1T3JkSzlqVUxDYmJkWWJUeEg0bE9MRVdwQ2FENGtBVFZmRlVZdU1tZUZZekFSY2tkdUlyQ0JTbkc3eVRBWmMxMjhKdk13QlJMakNaM3F4UW81MzZ2VThaUTVWR1B5WExYYmhHbFF5SkhxTWpRZU54RVI3c1B5K2cvSi9xd1MxUWpnMmttWkxxdmxaSXlkczgzNXR6Vm5GTW5VeW1UcGJjQU01MWxRQ3pyQjBJUXVzRzA2QjNROW52Tng3QmxiemtwMDhCNnVrZWkwSUcxb09KaXdWYUR6dTZpc01YVW95ekNtYThUbVhhMzRCMDZKanNZc1dJMzVBSXFWaFA1bW10TnpGT0VJbHRBbGVNRTR3bkRYNHVpUWprL0VMVjY3QzFXQjdLczBQMFVxb3FySzZMa3Z4MzFiYWZFMkN1NktPc1RkV20waDA5cVhhYmhQYkVZL2pNMGcweHZQaVYyNnlXTHdrQVlVa25XSEdsekxrTXhnbW1BM0JhblNLczFxSXIvWDZSVU9KcnhuWnRiaGNzeGFLaEpkT0pnNUdmYTNLZjZSdTVXTGRHZ3F6K0Qrd2oxSzFEZUxZQkduNzYwRjBRQU9xTmJRd2Z1MG51RHdoaldtcHZUTGk2a2xOTUc4ekMxWklQY3E0SUErMUUvTW1Edkl3alJpUm5OTGdmS1Fma2xkeDcxczE0Y2prcENDOWVFQUVxWkg1QWErYTBaak5YNHFxQ25vaW9XU09OOG9MMGtBQ0t2ZThCTE95Z0hNTmxTWmtTSjB0ckxRSVpobnZPKzZPSUJ5RUt4YWM2aUdnZHphd24wZ0RIRUFlWG1oVWtla3R2bGszR1FJYWJiODdNMGVQS2pDcU0xRGM4TVorU285c2xWNjFjVnVLby9ORVlFOHFQU0lrTEZMR1dZeUhQM2RONkdMOE9OcmtoS1hhM0NDWnVTYjZabHc3bXZ6SVhrTHNHdVRoaThTczczR2ZCOUFOeWpadzBSTjgyVVQ1blZSRHNoeFdFMFg0WERlTjVFR2UzazBnS1phak1OQWZDUUpiRkIycmZQZlp4UTBpN2kzUlA1ZURzclhCdklUMDNOTTlrcDhDdVdubUgvamltdU56Sk9TVG5odkQrSDg0Mm5oMndkVGgrNUlGWGQyamp1cFBEL0d3YkJ2RnVXTVJvOUlqVm9GcVc2OWpvc3M4SG51YnBaMWlBVnA1S3BlTjIvZytTMTBZYm1kMXVMREd3TDBoMFMyRnNKMmJaTnhyTDFLQldGMW54aHNEcDhVK2lYbWx2SkpGNGlQbUlxQm9lMk1zQzZCYWZwcFdOWkt3M0hJTmtUSktzd2plRi80dGo0OFFQZHBKNHZiZkF4dGtaS3RuNWdSQjZRV0M5Q1lKQlFoTHdZVXd2ZGk0Q3FpREZSNzRLZ3R4bFRFV2NTTXNCbXZPcjFJbnZuSjd3ZjRHMDVrb2JsN2tid1krR29pb3lHZGFhMDVzcDNnUERKMFZhQUxTSGVBSGtNWnZUSWxjV2JLSXRUSFcxT2lSb0U2YkwrK0w3TlQyRDhTK2tDaE51aXlsOTI0Y3JBL29TRUVaL1kzU3g5OTNjSDZWcVY3ZTZYRkg1Z2hTMDJoelFCeVdGTFpWRTFJYXEwQlNzTGtTVGJyM1FSZE1wZWZoSUxMQ1RnYXVNeVFUWk1lSHBLMW9tbE83UDd4ZGRHM0lmK29OS0J3OHBXaE9Ib09wTGlhOElOMnhYeWdqZ2VldE9xUTZxSlBjY1BCSXpQbVBHbkprSnpMa1dxdGUvTWhQb3ZWbHRYaDZkNU9GdHFGQkNYRXFlN3JEaCtsWVhKb3AwRjVKVHZBMVVVVytReUwwWHkxR3VFNVVNaEM1QWxsMUNOVUtnUW96RzJYRXVFb1pDNGxjMEQ1QldHU1JENkFkRkRVRjNDK2pJWVNWN3BJSi9WN2srOXpGbEszKzdZeTV1Mkp3KzFWUi9ibHVBTnRkRWNSZEZKem9MN2xHWDQwbjYzRzdONFliNk1xL0NrTzZwT3IvN29nRzVRbzlLd3c5SU12c2VLVXBRUDA1RHg5UEQ5b2NTVXRuNjdhc1FoOVBEaFZ1TUpDd1hRYS8xYlViUGt6YTYrMTVpZG1hS0VndWpLZUU5cDRHdWxqY0lCU1VxVjVRcVA0U0dxeEhXMDhLMUVyVzdMSUVIY1dwT2VJMU9sZUFqT0RxRTBTQjM2V3h0eDRwaVFPRGxyY282WXpINVZDdk5tREYxa2NCR29MaE5EQ0dCWlNnRmk3WEF3SzVCWU85QlpMY05XbTdIS0xCYWRTZllrYW5kN3MvaEZxMllMVmt3YmZmOEFTaEI0V2VWQ3BEdnIrQlF1cVlyRkJDNjJ3OXNTeVl2TDA2L1dVcFZzSXd0ajliVEVWRDdsSGRVQWswMmpQMmdYTG9tVEZwZGJIeGNCbkVoU0dVZ3BiOE5DS0xtbDF4Qm5RZzRXU1Q0bTNGOWJldjJweE1NTiswZHVGbmcrUUhmRGhDRUxabStxMWpVVW5uK3VxdFhHSld6WFBEVzAzOHFMZzNuWVUwN2hQZ2tBMXZIdk5hM2FReCs2ckxyL1h4V2sxS0cxcE5CQmtrVDBwUWk5NnN3ZVdCbm0ySlIySFR1aXJ6cXhiOHJENmZ0SFN2MHFqcXNBVGtqQzNkUHFsWXZXVTRMbGsvUlQyRWZPMjFob0E2UlpMRk0xUnBCa1dlWHFLMENIVkZuK2FDTVZJRGZMZS9Bck54cmVud1MzUDI3NjdPOE81cDFLOTNWbU1yTFJMeUJZOFM0OHFJazVKdjErTVVBb3ZCOURHU2xJMWU1VUtTVzNZdC9VTjNBazIxVE9jSlBidDg2S2R0TmdvVDIreldTRVQxbGxvaHdwd0l0czJTZUhLNGd0S0kwQ2RuRXBMeHNsdFpaRzZaUE1XYlkrdCtmck9EczhvQzBoVUNHMWp1SGIvZ2xhQzN5cFFmTjlMaXNGS3Y2TTVYM3FST2daZjFTM25TVUlIeFQzWU1hWVFlYmpGOHp1amc4SkRlNVBENlV4NmROREcwNzIrZVhsVktCREp6NTQ1cDBkQUZYclJpdUxMMmdWcGdtdEZJS1ZpbENMMUl0cTVtV3J0UHJUSkk3VTF6OUp4aWZUMVpPRVlUbHpPbStBOTZLSjArSUwwVllUZll6REJmNU1hcmNlU01BY1gzZ3RsbWc5a2NRNWgyYXMwMkJoTHo1UWMzb0VTZXlMZ01kRGV3VDUwTzFDZzNSdVRKMTNnTnJMQWIyVmhsbWdnQzZnMEVXbVV1VS9HcENueExqTmt3dW15Ync5ZEZNOTVSeHZsY1ppU2ZZWG5MTVV2Y1dpK1RtTjc0V1JSWTBFNEtPVmYydU9GMDdQUDlwWk80c0JqRk0vTGVIY3RrdVg5RTBZdFNRQ0VMREt2TjJ2YlFvRlFhWDN2U3M0MHZnRDVvYlBYNlN6RlU0Ly9rNGZLRmlZQ2lKQ01vUThCK2x2a0QzS0x0V1I2ZFduZnRsQ0c2UFFLV2dHQkluQ2ROM3RneTRLODE1eFZtSXpaYUE2UGFkSStZcHlJSENsUkhKQ0ZPWkQ3MkNwUWFENVFGNTJUTXV3bFkzU2dDTHFuUDNzbXMzazVNR2JCc3FKWlM2TEN2ZXpJVTBVZ2ZUaG1PdXh2RW44MEx6MFo2M3RkT0c0Wm1reUxEQWs1VFF2U0w2YU1ZbHdna3VNQmx0TkpNYUlxZ0VnWDUwQTdRTjZkQTFXRVB1QWNwQlpNUWNNbFBQYlp1RmRSTzc3TDU5Y3NxaGl1U3hKWllwWHZ3eHZ5a2ZNeDc2VDdQcGVteDN0Y2ZRNTl3dmwrNFhKN3RSRDdxWlp2Sk85V1NrT1lrdlZXVGYwbHNhQXNaVGlwbWI4YzE0SjdVOGhkWkhMeFBPNVVrUnVXVG8xOEhlcm9qK2FVRXYxeUxlZHh3YXFJMUhzY3hybmtxQWxNTllTUG5oWFU4Z2FTc2lMZzBFUGk5ci9xNHFBRGw3SkFhaHhsOHZjS0JZRFl5bDFVbE1wQW9aN09CcHNLV3JtU0MzOC9TdDlkVVR4a2JhSllLYUpRZkFjN2tvTXRmSi9aY3JFaERvZ0Z4UU10VWZkNERKT0U1NkZqV0hTSG9ZajI5NHJRTnBsTllCZm5sZ1FXMVVjbjY5cm9RK2orb3hwV3U1Q2xSZUVUeHU1bjlhMjRYcmR2NTNXdVRGNVREaksxN2pORE5qT0pvQ3JXYUxCUjRtS3RlTi9HY3pFbVV6S1pjRWhIYzJWZm9sYXBJMXMxc0l2TzZGSVd1RmdXWjY5RlVmSlpNeUVKOWRRNW8ybjQvNnRHajQ2NnNIck5RL1ZKMkU2Y1JvWXdDdFcwWmxuZ1k1eENHOWxxaXkrS0JaeXBKNEdsQ2dmNGI1dmJ6SUhxb09kSFhlZ1JPUHdGeFhPSmhxSnJJWm9KY3VhdHRZN0RQVmRUUjlqeEE2czBGSUpyWmhtS28vbElxdGF5MmttWVBrK0Y3V1FScFFXVE1HUktvNGhtU21HZ3lUYXJDMmVLOUY3a0ZSUUlvRUlmMGtRMW5LTzU0S0MvaEVBV0IwQ3pPenRaQkNkbzRtSzZUM0NFelFVVVpsMkx4UFYxcDN5VzcvczJmYmNRRG5vZkYza0lPVFZKWTJUeVp1Y3lEaVk3enVnWThWa2lEMDVwTlVrUi9wVGZrYnVSaENubE5MemxwdlB3cDRuTm55YkloRTdDWm5ZaGJmZ1RjZkZLOTJKbU9NOWd4ZDlNUTJmOXJaYlZwWGNnYnlaMEJOMlBMVksxMGtZaVpLR3pnZjlPVTdDSkdYV2o0MjVGNnVmbE5xNkZMK0R5bHBEdnhONmFES3J2citxQVBEQ0VROUJsZVZHUzJmVG94RHU5UUUrL1QvUEhWTmJMTkpNRjdMVFdLRkN3K1U5SkZ3SnZSWE01NWZ1bE1EcjhpUUczZ2luK3ZydDVOWlZVbitLSnF2UXdXUkRobVVzNExnUk9SaGtQZlZhK1h3dXNKVUVLN0I1Vmc0by9LWGhIcEhKRG8zdXhEdDJVVVppYlNaQy9oNE9EMm1LSk43dmZuajZieHpWZkxPT1llNUxJQ1NwMUpOUHpXdS9qYklDZWF5MjR0L1BrWGY1WnBVZStPdk1yYWVic2ZGMmxCSUhjU2phNVZUN3BZbDJqTmE0c045T3F4NHhIdExHOG1UaWpTSFY2UkY2dFd1K1c0ektaMUR4TzBrMW5Ncm9ZU0w1K3JpK1IwVnZKN2h4MFp3cGR1TDNtakZ5NVdHMmF5VnBVZlczSkZNTHRTU01LN210ZXVsTmVsMXY3VHIxc1JPdmxOakw4cnREYnl1TFplaE43YjI1UFhDaEhPaFowQmJVV3gwRTNJTmN2TE5Db0hxazVITWpjVmx5RkRyVFcvQVQzUGx0bnBXem1JajVxUzAwdXVQOS8xd1RDaGZJT1pFOEtJMEpPeWliSzVTWW82STlQb0NSbnk5NkJ1WFN1N0NwZnBPN1huK29tWDB0MG1PVmdmMjBJTEUwRVpLSERmV3BIbk9zRDZ3RDVDcVgvYUQ3VTZLT2wwNnRvNW94T01qK3dkTm8wR2JzSCtTTk01NWk0eUNhMlh4ZUpycUFzYTdwWlVVaC9uTmtTa0k1ejJWMDRWWENwMUdPdk9meE1wV2FsY0FHbThldUpEejNSNlZlU0hxZkVEd21ZY1dMYklqOGcrZmRMS2JTVm5Zc3RmaU5QNWtnUUprc2o1YjA2NW5ONWs0MHJsRXlPSWQ4ZlRPZ1BhaFE0NlZEbmpKTDNvTXdTUUFqM1JhS09saUtRYjlkbFBWditUdVdFUmhYT3ZFUVF5WWlrOUNmNWRsTHlWc0ZWcmF4T3g1eloxZmhibTJMWlpSNm13WGdvNnRIaVhNekh3d3h3RFhrWlhRbmZxZitUVkZManNiRXNjbnRkWkRjMWE2M0szTXVuWU43Rk5md3QzVTl5cndzZG9rS0Q1eVUvS1MraGszK1FIaEN2ZFpsaGo5UmF6RjZsZXh0Sk9PeGxjYjZaVUtWenV4a3ZWOWQvTzIyZThRWFVHd0ZEWTloWDlJaFFuajF6MHVKaTNlNzluc1pTNFA1ZCt1WlpDS3FNczh6dndyb3dxWkpQK0hXSksvaFB0ZTlEUG5wdlg4N3A4b0svWXJ2bXpnaUNHeEtMaXRCeDBTbkV1QU5VWEthd3JVK05kSUErMXZjYXN1dTBTRGxacDRrRDl1WEVJb2prRmd1MDF2UzFxaU0rZGc0WGxRMUNPeWhjdFhnSG5aSVpNaUZUT2FmT09DVjZzVk84cXJmcHd0U09ySVpyMHpYWUYwc0Z4L1c5RkFxNExJZm5VOXVITHR1UkYwT2VGZjVMRXFXdmxUQnJvYzlDQm5PazA4ZU12dUMvYi8wR014ekV1bkFzMkdRbGVxNzlsa0wzVHZwNFdva2xwcmhNeTVTOFZDYWd3bzZTekJ4RFdXQlY1Q2dhZTVERXVaZkNYcUdEUGZSeHprcDlrQjduWXhYdTBlTHhqRzgwdUJlamVVZWpWOUFud1g1Mi80ekhiVW5nZHBESHF6QWwrajMxLzdvRm1YSlRqd1VXd2lVbXNURnhRRXJPMGNlNnNvZk85T2ZIRGxDUnphWFFlbGxQMGRaZWE4MHFObjVaYnRUcHNlc2xYSmRpSVA3TzluWjJHTjlyUUFrQzQwTEZVWDRrcnRvTTVQclJ1c3A1Z2VJOEZjR1VCbzF4VFMzSWc5SW80SmNUb28yT2tlWkg5OUw2cjBMZGJqbkhmQm5XcEFZNWtBUU9LSFF2a0ZGK3YxenptNngvalFNOUhOQ0hKUmh0Zkc0RVZleHNaTUhhcS9RYzVUZlpRcDF3ZHZTcU9BYlV3bnQreGdJRnlhN1dJaFR6NXBkcXBzdVZGUjljWTAwTlFHa1Brak5OeWJrRWRwYnY4Y1h6RDVsQzFaeGVnQU9abVBHVHN4OGI1TGlpYzFLRndKZkl2V1Iwa0FlK1lwVTZnaktOWEhZVUs3bXkzZHNZQ3ZqSFV0NDRwMStBSGVqRHRZREdSMnErWi9reGRMUnVaQmpuUElHVXlXME9WNkhwU0NHd2FzSHZSWkxJZG9yNEtOYVRKM1hYZ1Z6Qkoyb1g4SkdjZEI3a0NQUmgzOU1vUHRRZFBtYUdzNXBHSmR0b0tZeCtWMXRNbXNPdnpTRkRRdzdsb1lVT3hHT2dEby9vYjEwY3VKb3oyc29YM3BzSWM2RFNQQ0V2b05ONTlDWG9iTk1za0oxZUxDL1N2RDUydU9FYUx0Vkw2QlR2eTVSRnZObDllN0o4T1V5SHpPdGx3M21hTkE5aWdTUWNvTE1LMTJ6cWtHNW9kTDRQTjh5aEFZR2NZeHM2bW8rb0RqcXRuVmFGVWFRSU1ncVFKRWRmVzJvODhIU0JQVEgwM05lb0VUUTh3S1Rvb0M4Nk9keXRySWxMV0RURXNzQktmY09sUWxYaFMxVEFaWnlORlFySnNuZm5USk5xaU5keGtpbzNDQWxtT0UvcnplSHZya3IzYkVrNFpuU1g4RkJTNXdOTzg3eWV0eXpucWVOZWNrWkIvanNPSnNzaXQ5RWNjRWhiQWFRTm5USjZUMm9Ib09IT3RxWUlMbFIzalIxOGRDeGZpOXV2bjFXZTNqRytxREY3N1hOdG1WUTZselJlSWF5TEs4R3l5cEdrZHRLdU5kMXZDR0huWWNvUDF2NjVWWlBtY2hWVCtRQndYbm1kd0JOVlFqeVhwTW9GTjZuaW5oWEM2Q2pOa1ZCYTNYZHhHcVEyREp6V2ZSWlNUOGU5Sk15SGtuQzBWT2hPYjhFc2R6dDZsdnpDV2lvOWlpU0tqeGQ4LzRKcGR1NUsvaFdoL3VJSklYeHF0MXdIWG51S3FSamVTZXUvOHhRQndUMVBBMlk4dHpSSEIvcG9zTmZjV1pkNU5nbnVtYnZTN0tQa2tpTzNvSlIyR0I1TW5SN0ZNc1VUcThROGZudnVINmJqQyttRzJxbzkvcURTdlk0cThOSG5hMXl2aFNlWnFtc1d5K0lnVUFUT1FvZjJrNUM4NW93SVdkQTdVSHFsZExoeStLUnlpdS85djFzNzNqOTNoMHN1MTlTY0xRYXVMSFFBeHVITVRFb0owQWtqZWN4YU90VTJKVUczRlBnTU5aVEFtbE9uTFYrTEJ4c0Z3b2RPalBhaXBJSXNPUWsweUNvaUo4T0JwY1g1S1NXNEwrcHdnRnV0RGR2Rk1DUDBDRFpLaXlQVlJjL1N4YmszRWJQR0MxZGR3UEtwbC9iNVNiRGhnTkJjUHBKaWlKOC9LYXljOFRybmFjTWZxS3RQcXlKcHp0TXE3dk1IVHdtbnNuV2pqUHVGaXFyYVVHUlZIcU4zTkljL3FTMCtsbExydnh4eUxZWkV1KytGZTYrSDl3WkFkYVZ1WGNndXRhWm1STzl0dmdYajFZajlLb3pBZXNienE4V290MW9TNFdoWkcwckFYc3pjWmZmcThqeUVtb1liY0xnK0JBYlBBbmx6WWR6d0UrRTFrVVN0RVMvTnAxQjhCOG5tVXZsTVVnb0RjUTcxeE1wYThhUEJMTmtUeEJOaUMvUEVaVXNvQ296ZFBXbzFaM2xBdjFSZVgzR1RyNGNTNnR6emltdS94YjBQZVUrbGpsdDBKTDU4YUFJZlRzSXRJNnIxSE9YdUxUY2FaSmZjL2R5TmZ2eWRlY0d0TzlKT05ySXdDaUJqb2ZxMVlmODRqMUgvMkkzYUd2aW9ONkk0UlVjc2swMkZpcGhRNkI0cFU2YTVTTHZEYlMxU3N0RmNXeWpZZENUZytzYzV0UzEzdjBrNnFja2lSNlFoRkZuZ0R6T3FkekNxblU3NFBIOHdjWFJTRWxsTGRlY2d6VFZrUnhRRTB0ZkgwNlNPandmYUM3Zlh4dHVzRlVmU2htQ1JNZWFpazcxVDArSWdaMkRvOXRNam5EOUk1azlxK0JJNCs3YlVHcENvQTU3QWgycUw3VENGSTV4cFdhb2tKRG1MdU9QcXdpaVdoQTRoSTFjSHU5b2l4Z1BxMThzV2N0SmxXTER3cU9uZWxnb3BLK25VYzVvNFIxOFZBSkdPWjBlUEdIYUtKNHI0WWd2NW1ZUTVvVUs1MUkzcy9RTStJNDVBdVdTWEQ4Nk9MZndsT2UxRUllS2pKdVd3bVp1UEt4aW8yNlV3aWlSQkI4aGdHK1hIRUZZMDNLZGpJQXNIblA5T0RQSGx4d1VlYmhNaWx1SDU1L0RlVFlmM2lsMng4aHBWTE8rcURoOVZVcURqOThPcjE3dXNaZkQ5ckc1cmlIL3I1WE1seEhiTk1CamZHamJPbmlGNVdncGxaM01WeG13THVma0w5SllkcFFlbEhzNjl0WWprYkppSExqRjlYOHZwVnB6eWFvZ2I1Uy9odnErZ294UFg1Q1hvbml3SlpIQzUxY2VQNTlPVHRoRmxZK1dqTFNRcSt2OGRnN1BXWnZnQmcvT2pjMVZhRDVRTnlPSzc1M21xUWE3WHo0SWxSWjFmbHlzdkgrTlFhUkNpUHN4MStXb2E2N2FiNmdrdTduLy9CL0pSeUpBTU5NdlFJMkRzN25lcW9sM0tkNk4yUUovazAySkt4V0V0S2U0a3pudXB5NjhsVVJ5eUxUNVY1K3VlODIzUmZtR3gwNFZ0aCtRSTUrdUhaTVBWYjFUdGlWaHlScHVrZmgvS3dtNXk3TzlDemo5TFh5eFU2Z2plT1VhWDFScjljSjYrZGozMXFRbk41UVBJazRpRzQ4RklFamdQSFIxemVqRXp6Z0pKcG9KYTZiMllhUHdpN1VyWjJUTjBqMURnL0xSbGFYRVdaTEQwNFNCUzR3R1Y0bzV0VGMwa1hWTzRtMkJncVE1K24yMU5VVXBoc2hnOFNPTEFuN2ZZdlM0TzRQcFZ4bWIxU1ZXR2pNTGtySVVlU3VMZ0pDNE9SZDdIN1VST25pbTB6bkV4RVdYVUZ6NVB0M1NlY1ZDamsrMzE2NkxEU1lLL1IrMzhlQ0pBdUhCWUJJOU04WVNJK1Roa3hpR2trYkhtOUVodG5NTFZpeUV0VjJtakFpT2FDNmNlZUFRL2hFVnk4UnhKRUV6SDhvQXdEV3AwVUZaNnJMYjRBMW9YeGUzVkZydk51bVRhYVJxdVY0Y3JmSlpINU1xL3JYRHFBY0tCYkhCNnRKRW9hSjhqMmdoeGU4THp0VTlRa0doK0hiNllzZXZXaTFJRjlYTWkrcDBNQnkxa1h3NVJXeEowOVBZeXJnT2JBWEN1Y2cyWFFMRSs0ZzlIeHdGWmFuNmE1TThnRGlCZDJna2VjUTBwai9udUEvU0g1MjBoZjRLc3JrbWowVkhhZ0JuekIrZ3pmR1orUkl0UWZnZ2RJcXRyck5ZUXBqVm5BcTRodkJXM1B3RytLRy9adzBNOFI3aVdHZTM1QWZvb1NmQVM4VHZrZmNoN1dFWWtaMUl3UFJiMlFrZHRsckFOZlRCMUNzSm9YYVd4eVhBQWRBZjV2bGY1REtVTTNma0ZQbHNGdU42RzgyNmliV3AwME1aY0hVN3lRRGZGRTJpdEtHbkRPenEwVjhTejc3dW9EaFg3Q2dFejFoRU1WMlJMa3BvRmwraHhxNGhjcklzRGxCQ1NYSDRMOS84bW1oaGQzdjhjbDZ2ck9LWjU1SC9tWlErbE1SdDBya0djbHZrVnJ1ZGMvbDNIQzEzWmoxWmFxMStBTDdHanFqQktMYzZYeDZ5UDd0MkpEeWI4R3gyM2hYRFJIT0szcE81L0k0bVF0Z0doQ0lpK1Q5Q0hoRFp6Y1gwcFgwcmluSUM2RS9ub1kwNVAvTWgzYVh0b0UrSGtKOXNaTStSdmdrZyszSGlHNU1kS0ppSm15Q2J4ZzZLZGVKYnNUTTdNc251VjVoZXlJSFZMOVAzc21Za05pWUtsME44MWtxUFZFeWRvYTNISFYrT0RtWit6U20wNWxJWU9MdGxTNjVsLzBnVjhwMG9Tc0lkOGxaOUpyWGFNaG50VThKMHJPakVvM1ZGVWJWMWF2UzhudVNmclk0MXd5clo3ZlFnNDY3aFlGNUt0YVZpOUxJNnZWSk1WNTZvUC9YN0F4TllLb1lUWFJSYnFMWDdEL21DWStQemRtM0w0L0NCMU8vNjhFRjk5ZGRSLytEaGdlaVMzSXdsazhHWVBIaE5SVkJVeE8xMkFZcmhnRnVmSGViT0tMa1RlaVprOFEzczFpaUdzWHpmRWNiSmh5TW1tSDA2SDZHaTVwZEVqV3hHT3ZrNERTSWNUT0g5ZXZaU2IxdmhDQXo1V25WRnNMTEpPUGRSVVlJRk92NXlZWW5WVDJvV2t4ZHN5WHd3RkZmSXRXRFNtblZpQkpNeUJ0c1ZoUjdUV2NzZUl4UFE5N2lVcTZPSnJ5RGpjOWVKc1RMMUltUWpvM2RlYWtFT3hpMkdsdnVGYXhVK2lxc2JzWG5aQTdvNGxvWjdpSHYyRXNGNlJuNG81M0lNNjVsMUY2R1F1Wng2K0tzc0lqVDZTTWdWd3g0c2lMUzc3MWVNbjZaeEpGeVl0RGRWbVIrclpjU20wVUIxZmNWbGZEa2tuOGpxVldkZkxDMmowY1c4SUpJVHZyem1XbXBtKzB5eE1pYXF3aW54V0YrYi9wODdodk02aGNMUjVRcVd5aVF3bE1hMGRHdmdTRlZSb3FHL245TW1ZakRzSWRFSDMxVlJleEV6NThvWHplb055V3dmSWwxa2RTLy9kanN6RnkyWUszWXRLKy85NnBWTndNWTJUbVNRdmw4TkVwV05INHVVdUwxbWVHb2VWMDQ1b2xWTDlna2tvM3R4SkpuMGY2Wk9TQ1dqK1VBMUVTZVpjREVsRDJBVFNndnhlVjRNd2FmRW56ZTRGS3NWWjZyQm5LMEo3ajdyY0x5N0p3WFJkL1JCMS80YzBjeUx3RWF5NlVCSlYxcmUxTUN4SVpOSkNYb0N1SVE3WGtDZUZBZ2VvUzFESHVtZVMwRndlWEhpZitpcGVrQ1hPY1M4VFIrZ0NCNWRDNWRuRlVWVVpsTHBnOFR0aDlLdmRoOTRQWWV1VkkxNDF4MGVLTlc5cEM1WHpvMmdVVDBoeDc5elZjTStQOUVuQzNGY2QvcVNSZzFpbFdGQ1RDa0MxZFhNS0g0ZkZ1RUhmeDUxb0M4ZFBwc3QrekMyM1NZZ0FIYy96WkdFVTZMVFZyVGZyZjcxcjdoVVFHVUh6NlkrbUZnV2g1elNmL3ZoKzF6UmNSUVdHbnQ3TnU0NEFnUGIvMjk3WTdXemR3RmNYbThCVEZRQmZEWlMxc2ZRV2xuZmdrK25XQ2dpTTczZE5LMUxoQUZVSmpOVU9OSithdnpUdm1wcm5ybTBUUHMvdkdvWi9LYnBqdTc4cG1tWUVRZk1wM0VYR1hWT0pRc3R3UTF0VFFtLzNHenEyMG54cTZwSGp4TTN2MytGYzN0WTJGcWd0VXdxdWptYno5eHFhRkUwMzlYUjBzM0J6YmlpNnNMTkQ0ODNWak9hdmQwMTBoN0VTMnA0YjRMVUhvYmRUVExoR2tyYWIyZDlEK0drT09VSHdLOS92bW1Ic3cxSEI3OEFPalh2NE9ZaTVZN2hUaHVrQzB3ZGZQWDNoR3hwK2docFRGaTVzL2oxUzRpKzI5MHQrY2ZNdjI4ZmdIbC9nSENwbWRubno5N3VtNituR3dnQ0dGbm83UE52T0NMeG9weGtwOU1adWIyZC9oUjR3ZHVuaS92MHIvRGcrVllnd1UxMTV0dXRvOSs2YWxoZUU2TDI3WmdqU0NmeWQ4UlgxMUVRMGt6VkRoWDlsNzhPdFM1Zk93TlVHQlZ3c3l6REJ6M2piczlkdlJoTnU4NmtjRkRzMGRyY2d6SThBZUhOQi9PWU9MY1ZGc09FUG5pUExWNklBZ1ZDRlpXZVlkaER1NGkvYnh3RENoQWVtSDI5OUlZa3ZKQ0pQK0xHdk8yOXRBMk5pQjJHS2pBUkJxS0ljNGRIeUVRWStReXVZbTZJZFJONjlGWWIrUFo0MmhhYnpoYnFSZHM0UmdOcFNsL2FtaGpRd0d3QWpEQXhYMjhWKzJFUjBDRGx5NlcwTk4yWExoRFJyU1E5NGlqNVFnT0pxeG83NW10MEpqcWVlRkg2RWM0Yzd4VmpiMjlzd2xnNU8wYkZ2ZmVsK0lhbFBJUVNPVUJVa1ZyU2RvWVJHdHBOSkhNUjJUY3dXTytPcnB5UE13WS8wMTJ2YnRVTzAxWTRTYWhibjZjYlhhT2Q3a0x3Z1M2MlRsWlUrK0VmVFdLOE5MV3crTlRsdmtVUmFtbmZOclJFM242Qm8vWktRd1JkdlovNmlHenFVa29iZXZHdDZQcHdHcnFyNThudWtnR1lpNkp0UENEWVUwUG5BM0w5OWFHN0VPWjcrTlRsckNCZXRHMnNsQW1IK2lEaVhObGlkUE9PUjJWTzBuVmpnNUcvZmQrNmFVV0RzdnVZbGlJVWZTZUw3MmM4MTh1Vjkwcm1OeXlIVitNRFdsQUF0cTBSQ0tTQi9VMXFBc1AxWnRJRG4valhCUURycno5bUliYVFhZWVneFoyM3lTNHY0UXJhYlNLQ1lFMk52Z09aVHUxWUpnTWkwM1ZSUC8vdVBwckl6MFJZRm1yZXpYWE1SN3BUUU1ORXVGWGIwM3hsSW1oODE3NW9Id3phdHNQbEVGaUtranVGNHU3ajBZeTRscDE0UTlnSHdNQUloZlNSdlFTcVlweDhhMlNFeXpqQ1VHVndJSmJvZEpOakxnU205bkVoS1BmbU03Ym5GK0MxWEpNSENjOFlORVozVy9YWU9XK0U5dUZVVFQxTUFldW5YQWwvL3UvNmpCY1MwdXkzeUdneUZvYTNTeURPSUNpTXA4aUo0aFZIa2R5ek9NOWFsYnBIK2dlMmF3RUNrRGNVODhDSjlhb1FLRG5yLzBWU0JwMjBGTzdRWVA0Ukl5RFU5SkplblA1cG1wT3dVTnpTTVZNTUIyN0hEektKTWpjZFFzVjFqbCtoWDlKQ3JTQTRzSm5ZSXpiOUN5SCtQN09TdmdzMTVab2VtT0N2QmtxcGdDRW9xdGVvdHRSdE5zaHhMOTRIaStNQTROOHZnUXFvTFRSaW5qS1ltU1RlcmFIS044T0R0dGt2UEEwR2RkWFlCck9TMSt4Qzlkd1pTVlhEWENJM2NrTXNJUXJNTUJ5VThVR0NXU1p4WDBtSTJuc21nUTFuOTdpVHUvYTVSdlNoeEJrTnBnVy8vbHNlc0pidXpjUHFzN2JQM1lnWTc1eTdxYzJDLzJYMDd1MnZmUGtBSDBwYUUrVmJCZ1NoTFJiMDZCMEJ6NTc0c1R1M3NCdEVGSHB0YzQrSW5CL0xnN3crSjg1MGU5UzQrTTVraGkvcFdZZmg3dHVMd0czM0lGQUlHN0VGemVnZFpaRkcrRVk0elloWUhlL0MvOC9lelBtaHNiekxzMnpvOWNxK05TUjN5TllZZGZVdWxaajhPMzZIb1ZHZlhBM2FaY1dDell4YklOdE5saHN4bVF1SGJaQlBjbmlaVVVudm9FdVdBU1Nrb2dlZkJCeERoUE94ZWNud2d0V1oydmc2TTc3T2JVcXU0eU5iRDlpYWxnemxzcFlYejJUY3R6V1V0WTNIMlhsTDdQOWpMSXhUOFJiaXNwYTFDY0tKK0grWlZYTmF1dWZCOWRLQlZvL2tZSjFvUXpDVjhWRzcyUFlOTkV0bFlFcmYxZUN6YzRIKyt4MWY1cDRpZk9scE9BdHJvWnRoWmRzTXkvZzJvTGgvQ2Z3c3g2OHNVNU9PVlBTbmNFcy9ZQjB3ZjZFYjJsUzJLNVdCWElZQ2ExbkNqLzAvV2VBVm5iRjdQV0tFYklXWnRsZW9Gc2pDSzBQZWREcW5TQjFzVU03cTFaWmNQVkp3VC9vcHFDaHl3VFhrZzI4ZFJZR3V0T2JwQi90SThLUEM2NmxHeXlNYUtNQWMxc0p6UU5YT09odkNpd3U4T1diMUFTeHRkNUFpVklxN1JZZzUzY2hUOEpsNXhXVnU2UnVOb2I4N2s1UVBqSkxWVml6Tyt5dkhxa3IzU0dvVGpiVEE1Y3lDNXZIdmJXSFE0ZDZHMitEcFlhdVJLSXN0dzY0KzBiL1ZOZUMyMjhVaDdoZDhrVjNBLzJ6SXZ2OGRyTlRndnlkTzB4aHZoaU5scUR1OGdITm5UZlVWLzdWT2RWWlVKZWUrZ3N6Vms5SGoyVHJWWCtvZHBPWnNIWDFGMnV6eFBicC9Pa2owMzY1QzhKbTE2eXo2bk5Hai9aQm1acmZHYXZ0Zkc4dVlhVHNxOUFmL1JzZmdRNWsvbXJlcTFlSitrOGJ3Lzk1a2V2OEVtdThrZXFLd1h5bVUrMGdXa0oxUm1tOVdPc2FzaEV6QkQ5ZzFkVFVIM1loMy9QVldwMFhibWpBSko2R3hra1VIcm1ZdEpteHpoaU84ZUFHUmwveEs2T1cvOFVObkhnVnJvNnd1L0Z5RWRBTTZTV1dWOVg4RmpjdEhlK1Q2OWIwOWQzRzhtYi9wd0RyUEQ3aUZkUzBLN3VyL29xbE4wTnZLTVIwYXg1b3c2VU9kZFc0dEVXWWRiWkxaRzk3Ym5OdlE4bGdRNExzQXcyL05ZRmlSRTUwemMyOG9DdnBFZjgySVArUUYxdGxPdSt6bGZkZlJBeHVlbi9uNCtnOE1kOUQrYmQ0cm5lbXRzTzJpN1NxbU5lbTdiRldIQzUxcUhOODlSU1d5V2ltdXE4aktVQlhLdnVkdWZ5Z00xYXlpZUQ2N2hpdzZwQ2l6UWJNVEx0OGpBQk1mSmVlQnpPUnJwQW1tbmN1ZUNIZjBSUEoyZDIvN0pPcnlBSC81MFZVOGkrWmljSS91c1BuZVFQN1VzOUs2K1dhY25aODVYUDZTZlYrajdBOW5CY3NYNHVieG9hdzUvMUFVUW44dmdraCtMYUZjV1pLQzVMSkNIbDlkd0haZjRUR2ZwT3ZEYjhYRitsZmhuYkoyWFQ5aXVhZUhnQ2hVY1hjYlRkVGxmUFBmM3MrVThQaU5kUEkvMk0zbnVjRzUzNUlYTTEzelBXaG1kbitFNDN3TWY2UUFxbGRNazNQTVEyMUw5d3dXNWxoZm9uUEU0aUhTYWQ2RnNxMy8zaC8yM1ZLN2pJamozQTc1TkdwOHFGMlRlUUZ2VmVFeWREd0p0K2tKN3ViOHZMWnkxMmp2Znc5d09yTi9EdENmenZORFM4d3BkMWNOUmpFZVUyNTUrbEtiZWE2TjZiYjRQN1hITmQrdy8yMDY3WksvM2JjbnA3VldhdDFTYnJmVlRDb1c3WisraU81NEVQYlZwUXNoM3FvampsZFB4bGYzNkViczJrMFhaR2ErYi9OOGI3Si9DMVlZM3dOY2E3T1h4OUV6bkpIMkYwRyszK1JuejAvdCtldHIrOXFmN0dmaXF5Nyt2bkVIWHRTNnBUbUNzZXFqMXErcm9kZkdaOStiNUROMTlqSFlLTFpBdjI2eUlUK3BzNDR1eDlwSWNGYXV4Qkl5ZlZjbk9tYk5vclRWOGNablhVNXNWci8wajhhK1Ayc3A1Y1hiYXFLNFlJMDU3NGYvc2VPOW41Qi9ycVMyTytJQ3RTcWpqNllkc1RKU0htZm00T1BhdXViWlJCajlKT3VkRnEwbE5hLzVndUl2OThOVXdmRndXc0RWaVZHcmE2ankwMjVUU2FhdmR4eldsS0VaUFVZMUhkVzJvNmlQWnBwUUgvWUVpU0xMMzJDT014Njd4ME5Zb2d0Q1VMa1VvYllOb0s4MWZ6d3RjbXdSQlBMUzZqKzFIZ3lEV3JZZDJTKzIyeUU2YmVGQlVsWHpzdERvUHF0RmJLMTFkMFh1ZGRtZmRmWGg0N1BVTW92dndvRDUydXV0bXNleXdWS1RYSkZxNjJqRzYzZGJqdzdxOU5oUk5iZXY2dXJVbUg3c1BaSTk4SUZ2cngyNzNzZE5WRkVWVEh6WDFjZDF1UFQ1ME9wMmUyalo2YU9weUhWeWxDcXhhSDFwVG81WFhZNURmNGVvZHhiWFhSZ0JYZm45Ly84MzluOFlDSmVtZkdvWGsvanY5N2IrNWltL3p4aTZ3UGZlcGtVT1lWaFB0eVcrdWJnVGF6dlpETkdScEdZMTBwb2EzYmlnTksxTC8vNkNSVkxFMWZFOFB2bnh6U3dWclR3MVVzUGJOM2RxdS90UklsNDJxaHIrNVRsSWs4dlROYlRRS3hZL283MGJETWhSOTUzbk9sM0Q5eTlid3cvdTF0N3ZIU0FtZUd0K2FFRi9mbXVsWTRId0pyRi9TY29WNzN3TzJGajgxdG9iaDR5SHdhMS95Y2NCUUF1UGVWWndTMXQ0Wkd2Z0t4SElRS3JIdG1uQXdVRlFEcEJBcnZuOCttV1lwdTdENCtCNFZWeVEvZW83dnVZWWJQcVY0dkU5eG5DNXNaNGVLYVR3MXhnWnc4TE1Fb3VxbnFtdTVQNThSbGFFOU5ZaHY3amYzUDA4NXVFalpSMldNLzVEUEQ1SlBFWmsvVGpyRjJjN3A1Nzd6OXlDZ2FzZk5mNGpvQjRtb2l0QWZKNlRxakRYRVJONHNqbW9PMTVkcENWSU8zdVlGTHF2dmE1b1h1V0ZsbnpHVTVkbHVRMlMyN0cvTndrL05la1NXNW41bkU2bzR2Z1VkbGF2WEw2TUNEcWxGUWJLdW43ZnUyeWl1dXRndzlvMm54cHV2L0I0WjM5d01SbndLQzYwTmZqaTVVd09kRkV4UFVpdHBjMWpISWlYVE01bFJvYlBBOHl6aWh1M0RNRy9zY1AzZGwzSnpDSzAxdHd3QlJESjBGa2VGQzVKZUxLRFN4S3ZVNGs4NjNVTVgvNjFudmdPZG5Hb2hFSEtvemZUT2gwTnkrZTNJa2ZuNWZrVlplNTFNT2orY1BGTjJSb0ZHclY2Vk1XL2piZ0NzcFZFOHJ6bUhMak44ZkdXeTA1OWFlc3E0ZkhGM29Zc3l1cmk3Y09wMXN1aWZ1S1ZHY00rc3hTM25OcmV4bktrenN1UWxzQ1JuMVpZY0dVZ08wNTR1WjdHMDFMZmNpVGxNbHkrZHQrZnRRVjZhbEx6VUNBaytvem1MMnpBSGFUa0gwK2U1bGNCUnVxeS9jUHJZa21uU1YwRXZ1VEIxMm1YRzgxZ1g4b2FIa3NnVENzMUhPbTQ0dE5kQUQ5OTdBL0V4NWtOVjNDYnI3dTBVZ1UrTGVick1jLzh3ZmRaTzNNWWszdWpWWVVwTEorNDBPMGtiNlRSZHJvanBzMjVKRG5OOGUxNmR1S1Z1eTB2Z1NFdDVLd216RHJlY2tmSkdhbkVucy9NbXJBN2NSbXRKRzVQa0hBbCtheXVsZUJ3UHFPTEo0ZW9sc2NWVC9pdUh0K1NSSGl2aUhDeXB6a2JPSGFtYVd4NXlKNzE0SWV4MHBmdUZ4cG4xbDk3U0tHbVd3SmRjK2pYbWppb04wTjB2dWpPRmF5Z1gwbVRmSEZTTE1yck1PRVFPWG5xNk45blA5RFRuVVJkR0hkU3dwbktCSVdwa0l5UjhNK3liT2oxeTMrdytNZG5Nb21rZk5jY3JKN1kyR1F6VlpwTHBDZnEwZ0NkN1ZpbUU3REtqVUIvbWw3UjFMMXhVak43TmdqblBPVjh4d3dGMmxrK2VLWkQ0RkwwNlR1WXQzaFdGOW45UUNwYWtORjJjVngrekpOcG5HaWVlRnJoNDdJVGxRZjZjcjFzSHhEbmQyeXNwZmRHWjgxL21rYlFaYU01VE4rNE5mbThpakZxU0FIL0xUMG1mN1JYcXNsNHVFTXJXZ0RwYjhJSDYwb3ZVTWZpcWJqa1AzVnNsVm5oNVBOK3JkTnJOQTNXaFVGRVRwL0hBMGtVdWc3OU1aLzFDRTBVV3lCUTQ2V08ya3pjTTZoMGtrVDhWZUltUUJLM0xQRStqNmJJZjRac28wSjdOTktmbktNSVJMR2x3MGwrU0FORXAzU01mRnhIaEprb2JaZHhQNmZ3aVB4UXVObjJ0ZHFMWFJONHlGZ2krMHNXYTJXbnl0SXY4Z3NRM2dDU1g0K1c4UGJjZ1QzS0xkanpaOUpOOXZzUXZkWmVjRXRkeG50eG1Va2V6T1Mra2wrek44L2VHK1kweUtzMFRHc1ZIVW92dGFPTlpja0V6bEwzemxVcUZRTjE0NXZTWjIwb2JIbkFiNmZUMnJEc2NMUU5KNEd5T25tL2xEZWRNbHliRm5WNDYwNlYybkZKU205dEliVzRwVzVJdzJrZ2JDLzdQNFo2bmJlNjBJcmtsc0RsNjFaRlJ3KzFjMTZiZGJ5N0tVUHI4MXBvM2U0Q0trSkozMHd1bnE0VlFpUDgxWndSa0Ird3lYT0ZBNFV5bDVrdlVSTHJBQjVkcE55dmFxZkRZZ0pyR2JXcXllWWxUdVlxS3M4bzM0cVQwVmlzWGtZd3FCaTBUMllXYWJlSGJXZEltZUJrL2x1NTNTOFprU1lOTTNsUVMvMFU2RjFCek0xeElOdVpqamU2ZEVOMG54ZHdYNE1wdTFaRUYyWUhyZTdNSGJ5cVpuL1RQOFJZQ0k3MlVQN3ZvbEluVUZ1dWlRRGUyQllDY0JTNEhLSG1FN0lPTlo4N0ZFU2tKaDhLbDBhTkF4emQzN0RWbjlWUGdFSDhLSEtoNVpaNDR6RHExMUNRVm9mN3ZYOUV4OEhuMS9xOHpmc1p5TDcwYnNkQjR2TXNNQ1RMWnQ2VGhlYkZwTTF1Q1k3SjhPU0Q5VzNQNXhGVTkrR24rK2FUc0gxWTY5ankvWEpHWGc2elIrMzgxRCtBTEtmN3pQSkRCTVRnckh2a0xhZWhLVjV1RW5zYlNjYktaSGlhYkZ5TFowMENsOUNscU9QcnNtZHd0OWxIU3NTanRGcGV1YjdJWVdKcWpsenVtakRrb2kzM1YwWmZRTnRScDNqV3F0K1NVNmZmMTBzMDhVbXRBbmwvV3JRTkYwRDNVK1dSMmR2bHdhanVteFlablNmakMvWS9IU2dGdnFrYzVhRVBQb0s5TGNSRCs3ZGxlNEVOQytXVW9Ja2NyNGl6MXFkSmlsbTd4a2dDb244cmRvOURkanlqWmVLbDUvaEx0U1FGWFJGYW92TTNoQTN2MTJ2dUZBMU1YT2lPeHFqdkh5ZktYZDhkaWVWSG92ak4zQUhGeFhtaGZvazUybzZBNlo0RTM2bStwZXFuSXJtclhuc0krY3MvU3FVd0xPUTRXUWdmZHo2cFM4NXZtbXA2bXg4K3VuUmtPV3JJQVhHVU0vZmVYK0RKTXlJK2FvcTVQOUR2dzFPb0I1aE4yczErNkRDbnB4aGlvTFg2N3JOd215UXdITm02dXJmczZiYkhhZUk3Mkt2YzMwTHNIUGRQM2hRSmthRnU3ZktDbWNnVVZrTTRLZm4zQmR5OTA3VXA5eGtRMklselBCQmtYa1kyM0tWem9ZaGhaWkdQa1J5YnZwQmNuS0NLTFpHM2krNTRYTFo3RkNYTDhaVEs3eFZ1YU00cDBtZ2NWTzd4d2FVSnhqa3MrU3RtdmZkKzNnaktkTE8zUlJPUXNWUndFcWQ0NGowRWdYbjB1WGNTUmZaOEVxdENMalF0N05GMXBwWFVWZlFyVjRRbWQ2c1VLT2QrcjFQSDB2bTg3SWlWeGl6cHlsbUtPZG0vM05wNkcyWHd4U2FoVUx5aDBzMHhzbmlTT2VjVlB1S2lmeG9OWXBXUmZwZm1wSWlJN1FCVm4vL29YRHQxYWtmb0ZKK3kvREF2OWNzYkw1ZGV2NkZwWEpRcXQzMEp2YTdoUGpXL05QOGZocXdNbUx4MzRzalZpbEdtWm5sWXQ3bmtXUzhzVklXMmt0cnhoTFVsWWRTU0JCVzgwNjhnQ2E3ODl2eEJUNTZVbFAydng5UG5sK0xZME8xTjYxZWFjVll1anAvSDBlYkNSbGxJOHBWOEllZGtucERwTTVOMjN2dUFxZzk5d2pCMWpvSC9nVGxQcTdYbldscGY5Zzd5WnRyaG56dVkyMHlPM25CMDRhbVJMbTVjMnQ1eVNITVdDTjBHMk9HZHV5Yzlia252bUhXNmp0ZDZldHgxNTJhZTRrMjYvUGErb0ZBTTNSdnl2aHZyeExrNFYvKzhjN2MrZzBpeEQyd2FSODV2bGVkdFN5aEYrdWJOVzI0cXVQajdvUnJlOWZqQWVpRFdscmJ0dGF0MGpTTExiN1dtUFNsdFgxaVM1Smx2ZFhsZnJyYnZrbzI1MHlWWkxiNnZVclRpOUthbVV3NHlKQk9jay9rK0t3M3p3TmxLTmZMSmtkQ0d2Q2NmanZYcU5WQ05yQUpPeFgyaDdMaDRGREVVM2RpL0EwRkFTRkQrRWU0T3ppeE5QMno0MTBENEYxZCs0Mml4Y2ZxTU04TFJ0M1R0SmFqR3BHOEFqa3ZZT0tiM2NONHBOWWpLbzdodkt6Z3l5UCtGL2xaNHhwZC95endhVjUvY0pyV3ArVlA2aDBjQmRTcDRhWlAwYnVGSEdqUy9oakZPcDcwdytBTTlYN2FhUy9wNjBueW5BamJyUWxOYVJ0cU1wUGJ5dm0vaThMODJsVjlKR0ozVy9WM3ZFdlB2WnducEs4eFFid3hRSEpFVktUeDhCcm9EOGRyZEZmaFR1d3V1dCtyZXZyYWp3TmtWK2FLbUZON01YTTlaNWg3UGVrOE0vT1ZOZlNUQi9PRTlmbmVUbktLR3Y4RkVRR203SWV5QnlqQ0ZRYk9lU1FyclgxWHZkM3YwZDlGTGdHeG91QThtYll6NDEvdjJ0M0IzelcvTlhPS1lxdjNiRzc1RVJoTUZUNDQra05TYUVrcVR0Yjgzdm45RkQrYTFmWlRTang5QXM4M2IyQ2NtTG9uWkpxQTlFUVdqczVoNHcvdG9DbDc4WmVWOWgwMTJFVmRvOVZONzB6b3Q4RFBaOTQxc1RMN2VrRjVQZktsdTBiNTlUd24xaUlUaUtqOVR5M3RpcDZTK21FZFo5VWZPOG5XNjd4YzJzbXpkWDljVTVjY2ZGVDB4N1pWMnBlWEFiQkdoVmFCWmZ2d0JLRmFmcGM5L1RMMDhIN0NENTEwRUpOUXYvVXplQThiRnZxTGFyMjY0WjVGLzhKWGwwT3lxdndmOUxFQ3BoZExZTVA0ZjVFM2pKSk9nZVNkQ2cvckVHQmVzSEVmaERjR1hsWndsQUxoU1IrSjlKaVRJa05zMXp3NTBIemZqa3Q3VDc3dTJRWGdicHZtSHNEVGNNcmpBS0huQnBkMjlHZ3VKakRxNU9ueFpqRzJHNnZGQUpqWFVFMGllZlhTS1dwaGZvVExlRFhZVEtJZFZJTjMvd1MrbjhWNUNvRzNETGtxck44bHM1MmVYUEF2Q2pHNXhvelNzZ2FZR3Q3K3g5UmxaYVlCY0lVSU9zZ2FiUUZGL1I3TkEyZ3RMTXBiVmdCbExDVU5Fc3A0NWNQZ0w2QnlUdCt6N1pKNFh1ZjlER0dLVGk5QjlUbzliVThJQXhOOVlZS1FubFhNRXhIRlpqeHQzd29TQlNONFlXWXJPbXZncjJjdWxyWFdYeHozRUhFaGoremhHcHpQSVBrczZXUHhFVTM5dEJyK0RmZjJRcnZrUFBuaHFQeENQNS9kZGI2K2k5WS94cE5LTzM3LzFJQmJiMmMvRmRuZm16aU1meG1HSkw4NSs5SFFqU2ZFUFNhRmE2TFdIbzUvdHkxd2lWbldtRVg1Ty9DZUpHSHk3di9GOEtaOVpzSExRdUN1TDBXVEVjejExY0tOTytNTzNQM2NvckgvbEo3SVFhZTArS0FGOEErUjJnYndVYjY4WXNBTm40QTFQWjNBUEFkczBWK3ZXdXNTdisrZFQ0dzFHT0sxZlpLelpRVkdBOE5VaUMrUCsrZjBkRW11enpVMzVDSTlzb0ZMRXRMKzNpNHQ1ZDN1MzdrcUVhQlRXTm5aT1lJZlJPMFl5dnhzNzI5SVdoZWE0ZW9GTmZDVmhSNkRsUUlaVFZ3eExuZVpMVE1zbVVlYk5qS01PK0pUM1J2eldmdmhXNm9uOXIzbjFyYm8wWVBiN1lkUjJOU251am82R29PenA2akVyOTBUT29tcjQxdjk5OTVsdS9mZTVidjJhSVNjS1FoUzBzTnFjdlJUK3pYdFBQRVFwelo2ZVlHTlAxc3NjdlIwT0w4Q0VtaUQzOGtvSENTRTkvZk1PdDdsK08vczRJb0ZnSXZqV2Y0TEJMcUlUQTNQdTRLLzc1Q2hrM1h4NmFLVjNncjk5Ly9YNzNMZW55L2EzNVJCSkV2bWEvZUI2S3UvRWNHSDYxM0s2NmdKMU1yT2F2MzZmY2NvL2FnZC9obnlBRDNOS1grZ2xMbStiMzY5L0lXMnkvUC85Wk8rNnpiMmhYbDRhdVBTaDhwdlphaENkOEhjTE5NY0I2VzZxcUt3d2ZlREgwV3Y1WDJGU3B2NXprWUlJemNXeGcxL3o3WDZVeGtwZitNOUs4OE9LNWg0U1JqSk9pditSWlo2cEhyYlUydFg1b3Q5cUVTclM2bXZIWW9oNGZDYU9yOVhyVW11eVNEMnIzc2Z2UVUxdHRvNnQwZW1wUFZjZzIyWG5RdEs2bXBhQ1VsY1ZmTHRrMWIyZjhWWkk5K2RhTlVxNys2UFYvb1Q3QWFMbXFENUtJWTUzSXd4UjUxMGdwOHcvOER5NFZPOS9yeExPLzErNEtrY3RDU3VpcDhRY0tKWEdWWE5EMzl5UndTYzZsLzcwbjc2MUlUU1Y4OFRXODNDbTBmODVUMFpWMUk1dnBxeEphVDQxZm9tRDNDL0EwQmZ4aWhGcnhXM2p3OXd0VElXd1U1d2wyKzhMYjMzL01HL3lZb3NnOG9wL3NEdjVYS1l0c1JmOFpkVkZBNkNXRjhUK05mc00wWE1qNGh0NUF4Vm9OTzJqb08rWGdOaFJUc1YySWJ1T3VFWGlOMExJRHVET3VhUVFOejIyRWx0RlkyN3NnYkVTK3VWTjA0NjZoQkEwYi83QXpGSUMzOFV1TmVsS2kwTHJQU3NNSWtueDhvTFR1UDZybUgxVnpzNnE1S3Q0MXk3OVZ2Ris0Nis4SjNmRlhGdmVHdTc5UWNEUjg0MFlNL1hYK0prcS85VmZMOFcvTHQ5Y1hybHBPaEZZNDJubk9VL1dYUnFJbVhvMDRqZlpXLzZ2VlcrbC9XeU4rK2toQjVrOHFicnRWWmZ6TksxZHFGQWoxWXlyaUhZZ3Z3dmVlbm5qSDZzZTdmKzhvL2xPajlkQnVQMm9Vb2ZjNm5YWmJVVHJ0UjZXbGRjaXVUcTBWaW5nMDFwMk8yaUgxbnFKM2RLcGw2SVRlNmJSMVVqRWVXb1JDcnZQcGk2a1hYRmQ0bndDZnlLTmZiaXNXdkYzSnZZdStpd2lzS0k4L1V6Q1c2OEp5Q1huR3ZWVmhlVGJnUHVmZmkxTHpqT2xURWZyVVlOenpYN0V3clJFazl3MGtXK3RMMWdqaWluU0ZienFPNHVvbGVWdXdaVlhiclZ3aldCeDRmNCtwODEvSTVpMXY2eStGd3RqeU80VzdpbTNQdlErMnRuOFBQRzhiK2Y5Q0diL1M0UDIvMnZtRFJPWmZ2K2Z3S2IzZnNGcS9lV2tkTzBQUmJkY0lncTg3VHkxdk5kUWR0QkZXY081alM5MHlGQkJhcDhwdktFTkFFbFNuVi80QlhZRUc1ZGx5K1hXUi8zVEIzYmd2K1FUbjJDM09uYVVFMXJiNVl6WkhVQXIvY2hjeWcxVUxMaWNtYkZvOU5RcDJsWHVtenVxdE9QZWNCN0J0NVpiSS82bEU2aC8vNG04LytNV3FNNXhXZDAwVi8rbDhUeTd0V1huSFBxQzRDMzJUM2xmZGk2UU01VklTcWE2MzAwOXVlSFRXT2Vxbk9JRytwMDhWVnpFTmFKWjhUZW9BdmlvN0JRQURZQ1dQNkppN3VNeS93bEdzKys1L3htZXMzNHAvTWtYL1pJcit6RXpSbFVadkg2Mmh2OEU3Uk5tVld2L3dlaDZtK01xbEl5aUZVdTV2eWZXckNHc2tqZkk0VFh3M2YrbmU0N01EVE0yN0pwVEt6YWRtbHRsdjNqV2hKZEY4YXRhbmZxcFRJSW5mTERWNy9YUUJ3ZG5rUHpsRFZEZjlCNlYvZmNVWXJnS0Q4ejlCUHJxMzNTQlVBTGlELzA1Q1Z1ZEQ3M0dWY0ZZenBocHJiMmZjbzU5UStORDIzRHYwVnhCcG1tSG9xWGxRbWlRMXFiODE3MGtVUmZoTHl4cHFVZnJmVWRCd2dWcitVVkQvS0toL1NobitGNVF5Tk8rYXVNUysrZlR2WmtFb1F3V1hpK1htcjNkTm9BVGhiN3ZJUlYzVlEyVVhHdnB2Q2xSa0ZFRjE3MG5xbnVvdGlmWVQwWGxxdDc2MHFUWkJVbzlkVW03ZU5hRzRnREw4MnZnMlFUNjIybTBLanZjdEpZQ0tlSkVLOU9iMy9GcjdlNUs0YTJLZDhCdlNDYmFCWUsvVEM0bDJ6elZEODlmQ3hma0YwYVVjRkRzc0tucldVMyt5aWxjaFN4VjBQT3VwNzJuM0JLcWZxOTcvZXpWN1JiR3JpcmIxMXV1SjdkamhVNE5vL0EvS2c2VU43ZzllQlBTR28yeU5odElJalNERXJhalhpZzFsSmRxRlJnaC9kV3czQ25ITi9uOUd3NzZqWEhjR1lzYlVsZWFNZlgyazU3OC9WM2RkTHA3ejFmdXl1RFE4azhOL2xzaHN0eDk3YllKbzNTUXkyMS9hanhUMTBPNDg5TjRWbVQ4b01YKzlhKzZ4RkdzK2tYZk43SEJCODZtWm5DNW9mdisvQVFBQS8vL0t4ODNjY2dnQkFBPT0=
kind: Secret
metadata:
  labels:
    headroom.tf/fingerprint: 384b13742c56db8de276a3a954e2019ab9b931e1
    headroom.tf/generated-token: "true"
    headroom.tf/instance: egybh2a3lk7ekyk7wamvtdd7ye
    headroom.tf/priority-class: "false"
    headroom.tf/revision: "1"
    headroom.tf/scheduler: "false"
    modifiedAt: "1798517144"
    name: jupyterhub
    owner: helm
    status: deployed
    version: "1"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:release: {}
      f:metadata:
        f:labels:
          .: {}
          f:headroom.tf/fingerprint: {}
          f:headroom.tf/generated-token: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/priority-class: {}
          f:headroom.tf/revision: {}
          f:headroom.tf/scheduler: {}
          f:modifiedAt: {}
          f:name: {}
          f:owner: {}
          f:status: {}
          f:version: {}
      f:type: {}
    manager: terraform-provider-headroom
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: sh.helm.release.v1.jupyterhub.v1
  namespace: staying
  uid: 9bb29350-d7ee-4836-8119-358683bc771b
type: helm.sh/release.v1
---
apiVersion: v1
data:
  checksum_hook-image-puller: 9be1610e3052ad87bae08c91f7e497b4408f34d656fad95bd8893a45472f7b67
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:checksum_hook-image-puller: {}
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: hub
  namespace: adopted
  uid: d9e6ccf1-bc43-444c-b2d1-847b693a17d3
---
apiVersion: v1
data:
  config.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    leaderElection:
      resourceLock: leases
      resourceName: user-scheduler-lock
      resourceNamespace: "adopted"
    profiles:
      - schedulerName: adopted-user-scheduler
        plugins:
          score:
            disabled:
            - name: NodeResourcesBalancedAllocation
            - name: NodeAffinity
            - name: InterPodAffinity
            - name: NodeResourcesFit
            - name: ImageLocality
            enabled:
            - name: NodeAffinity
              weight: 14631
            - name: InterPodAffinity
              weight: 1331
            - name: NodeResourcesFit
              weight: 121
            - name: ImageLocality
              weight: 11
        pluginConfig:
          - args:
              scoringStrategy:
                resources:
                - name: cpu
                  weight: 1
                - name: memory
                  weight: 1
                type: MostAllocated
            name: NodeResourcesFit
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-scheduler
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:config.yaml: {}
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: user-scheduler
  namespace: adopted
  uid: e675360d-28df-4574-b0a4-d6fa78965938
---
apiVersion: v1
data:
  config.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    clientConnection:
      burst: 400
      qps: 200
    kind: KubeSchedulerConfiguration
    leaderElection:
      leaderElect: true
      leaseDuration: 90s
      renewDeadline: 80s
      resourceLock: leases
      resourceName: headroom-scheduler-users
      resourceNamespace: headroom
      retryPeriod: 3s
    percentageOfNodesToScore: 100
    profiles:
    - pluginConfig:
      - args:
          scoringStrategy:
            type: MostAllocated
        name: NodeResourcesFit
      plugins:
        score:
          disabled:
          - name: NodeResourcesBalancedAllocation
          - name: PodTopologySpread
          enabled:
          - name: TaintToleration
            weight: 3000
          - name: NodeAffinity
            weight: 2000
          - name: InterPodAffinity
            weight: 2000
          - name: NodeResourcesFit
            weight: 100
          - name: ImageLocality
            weight: 1
      schedulerName: users
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/component: scheduler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: users
    headroom.tf/instance: eo6ao3jwn4bixbpzu2ngv52ucl
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:config.yaml: {}
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom-scheduler-users
  namespace: headroom
  uid: 447653dc-de8e-4f6b-aa7c-2fe565bd5e33
---
apiVersion: v1
data:
  checksum_hook-image-puller: 5fb4adb87de64f7e70f2cf642f9011669c8a4daf11f13696c9f618de6133d4b2
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:checksum_hook-image-puller: {}
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: leaving
  uid: df24a83f-0541-4148-a601-d0ea2fb00cca
---
apiVersion: v1
data:
  config.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    leaderElection:
      resourceLock: leases
      resourceName: jupyterhub-user-scheduler-lock
      resourceNamespace: default
    profiles:
    - pluginConfig:
      - args:
          scoringStrategy:
            resources:
            - name: cpu
              weight: 1
            - name: memory
              weight: 1
            type: MostAllocated
        name: NodeResourcesFit
      plugins:
        score:
          disabled:
          - name: NodeResourcesBalancedAllocation
          - name: NodeAffinity
          - name: InterPodAffinity
          - name: NodeResourcesFit
          - name: ImageLocality
          enabled:
          - name: NodeAffinity
            weight: 14631
          - name: InterPodAffinity
            weight: 1331
          - name: NodeResourcesFit
            weight: 121
          - name: ImageLocality
            weight: 11
      schedulerName: jupyterhub-user-scheduler
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-scheduler
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:config.yaml: {}
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: user-scheduler
  namespace: leaving
  uid: d2a94e7c-f3a2-4f94-96c5-a9173f93e71a
---
apiVersion: v1
data:
  checksum_hook-image-puller: c2d4f34c8923107664bdd6c597250778502deab256723317a87d73fedc7d3c6c
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: own
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:checksum_hook-image-puller: {}
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: own
  uid: 815639eb-8511-4a2d-bf51-46de7c422d9d
---
apiVersion: v1
data:
  checksum_hook-image-puller: 5fb4adb87de64f7e70f2cf642f9011669c8a4daf11f13696c9f618de6133d4b2
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:checksum_hook-image-puller: {}
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: staying
  uid: fbbb64a3-68b5-411b-8961-41fffb60b0ae
---
apiVersion: v1
data:
  config.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    leaderElection:
      resourceLock: leases
      resourceName: jupyterhub-user-scheduler-lock
      resourceNamespace: default
    profiles:
    - pluginConfig:
      - args:
          scoringStrategy:
            resources:
            - name: cpu
              weight: 1
            - name: memory
              weight: 1
            type: MostAllocated
        name: NodeResourcesFit
      plugins:
        score:
          disabled:
          - name: NodeResourcesBalancedAllocation
          - name: NodeAffinity
          - name: InterPodAffinity
          - name: NodeResourcesFit
          - name: ImageLocality
          enabled:
          - name: NodeAffinity
            weight: 14631
          - name: InterPodAffinity
            weight: 1331
          - name: NodeResourcesFit
            weight: 121
          - name: ImageLocality
            weight: 11
      schedulerName: jupyterhub-user-scheduler
kind: ConfigMap
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-scheduler
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:config.yaml: {}
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: user-scheduler
  namespace: staying
  uid: af4138c8-cb5c-4619-9c60-eadf8bb7cdec
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            .: {}
            f:storage: {}
        f:volumeMode: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: hub-db-dir
  namespace: adopted
  uid: 4b039bd1-13e5-4bd6-bfb4-57d2b801e203
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: standard
  volumeMode: Filesystem
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            .: {}
            f:storage: {}
        f:volumeMode: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub-db-dir
  namespace: leaving
  uid: 30441afa-eff7-4d6a-a542-311299cf3f04
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: standard
  volumeMode: Filesystem
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: own
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            .: {}
            f:storage: {}
        f:volumeMode: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub-db-dir
  namespace: own
  uid: 58b13784-203a-45e9-b4db-9bafcb18b5ed
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: standard
  volumeMode: Filesystem
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: retired
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    headroom.tf/kept: "true"
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            .: {}
            f:storage: {}
        f:volumeMode: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:headroom.tf/kept: {}
    manager: terraform-provider-headroom
    operation: Update
    time: "2026-12-29T04:06:32Z"
  name: hub-db-dir
  namespace: retired
  uid: 7003a031-3365-4a9a-b132-173d05a038c6
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: standard
  volumeMode: Filesystem
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            .: {}
            f:storage: {}
        f:volumeMode: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub-db-dir
  namespace: staying
  uid: 7320781b-4288-4702-96b7-6b5aab27a130
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: standard
  volumeMode: Filesystem
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-scheduler
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:rules: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: adopted-user-scheduler
  uid: ce5cb0fa-cf6b-4965-aea0-8aca0d6c499e
rules:
- apiGroups:
  - ""
  resourceNames:
  - user-scheduler-v4
  resources:
  - configmaps
  verbs:
  - get
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - user-scheduler-lock
  resources:
  - leases
  verbs:
  - get
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - watch
  - delete
- apiGroups:
  - ""
  resources:
  - bindings
  - pods/binding
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - pods/status
  verbs:
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - persistentvolumes
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - namespaces
  - nodes
  - replicationcontrollers
  - services
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - apps
  resources:
  - replicasets
  - statefulsets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - deviceclasses
  - resourceclaims
  - resourceslices
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - csidrivers
  - csinodes
  - csistoragecapacities
  - storageclasses
  - volumeattachments
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"scaler headroom/scaler":{"apiVersion":0,"metadata.annotations":1,"rules":2}},"settled":{},"values":["rbac.authorization.k8s.io/v1",{"headroom.tf/note":"{\"format\":1,\"watched_namespaces\":[\"own\",\"staying\"]}"},[{"apiGroups":[""],"resources":["nodes"],"verbs":["list","watch"]}]]}'
    headroom.tf/note: '{"format":1,"watched_namespaces":["own","staying"]}'
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
    headroom.tf/shared: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
          f:headroom.tf/note: {}
        f:labels:
          f:app.kubernetes.io/managed-by: {}
          f:headroom.tf/shared: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom:scaler:headroom:scaler
  uid: 94ab9ee2-d470-4501-879a-40563d2a56eb
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"hub leaving/jupyterhub":{"apiVersion":0,"metadata.annotations":1,"metadata.labels":2,"rules":3},"hub
      staying/jupyterhub":{"apiVersion":0,"metadata.annotations":1,"metadata.labels":2,"rules":3}},"settled":{},"values":["rbac.authorization.k8s.io/v1",{"helm.sh/resource-policy":"keep"},{"app":"jupyterhub","chart":"jupyterhub-4.4.0","component":"user-scheduler","heritage":"Helm","release":"jupyterhub"},[{"apiGroups":[""],"resourceNames":["user-scheduler-v4"],"resources":["configmaps"],"verbs":["get"]},{"apiGroups":["coordination.k8s.io"],"resources":["leases"],"verbs":["create"]},{"apiGroups":["coordination.k8s.io"],"resourceNames":["user-scheduler-lock"],"resources":["leases"],"verbs":["get","update"]},{"apiGroups":[""],"resources":["pods"],"verbs":["get","list","watch","delete"]},{"apiGroups":[""],"resources":["bindings","pods/binding"],"verbs":["create"]},{"apiGroups":[""],"resources":["pods/status"],"verbs":["patch","update"]},{"apiGroups":[""],"resources":["persistentvolumes","persistentvolumeclaims"],"verbs":["get","list","watch","patch","update"]},{"apiGroups":[""],"resources":["namespaces","nodes","replicationcontrollers","services"],"verbs":["get","list","watch"]},{"apiGroups":["","events.k8s.io"],"resources":["events"],"verbs":["create","patch","update"]},{"apiGroups":["apps"],"resources":["replicasets","statefulsets"],"verbs":["get","list","watch"]},{"apiGroups":["policy"],"resources":["poddisruptionbudgets"],"verbs":["get","list","watch"]},{"apiGroups":["resource.k8s.io"],"resources":["deviceclasses","resourceclaims","resourceslices"],"verbs":["get","list","watch"]},{"apiGroups":["storage.k8s.io"],"resources":["csidrivers","csinodes","csistoragecapacities","storageclasses","volumeattachments"],"verbs":["get","list","watch"]},{"apiGroups":["coordination.k8s.io"],"resourceNames":["jupyterhub-user-scheduler-lock"],"resources":["leases"],"verbs":["get","update"]}]]}'
    helm.sh/resource-policy: keep
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: terraform-provider-headroom
    chart: jupyterhub-4.4.0
    component: user-scheduler
    headroom.tf/shared: "true"
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
          f:helm.sh/resource-policy: {}
        f:labels:
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:headroom.tf/shared: {}
          f:heritage: {}
          f:release: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:06:32Z"
  name: jupyterhub-user-scheduler
  uid: da34b70b-3eb3-4e0d-be67-62112492b7e8
rules:
- apiGroups:
  - ""
  resourceNames:
  - user-scheduler-v4
  resources:
  - configmaps
  verbs:
  - get
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - user-scheduler-lock
  resources:
  - leases
  verbs:
  - get
  - update
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - watch
  - delete
- apiGroups:
  - ""
  resources:
  - bindings
  - pods/binding
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - pods/status
  verbs:
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - persistentvolumes
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
  - patch
  - update
- apiGroups:
  - ""
  resources:
  - namespaces
  - nodes
  - replicationcontrollers
  - services
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
  - update
- apiGroups:
  - apps
  resources:
  - replicasets
  - statefulsets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - deviceclasses
  - resourceclaims
  - resourceslices
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - csidrivers
  - csinodes
  - csistoragecapacities
  - storageclasses
  - volumeattachments
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - jupyterhub-user-scheduler-lock
  resources:
  - leases
  verbs:
  - get
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-scheduler
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:roleRef: {}
      f:subjects: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: adopted-user-scheduler
  uid: 334c91a4-29de-4649-82ce-676d1b9b519a
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: adopted-user-scheduler
subjects:
- kind: ServiceAccount
  name: user-scheduler
  namespace: adopted
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"scaler headroom/scaler":{"apiVersion":1,"roleRef":0,"subjects":2}},"settled":{"roleRef":0},"values":[{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"headroom:scaler:headroom:scaler"},"rbac.authorization.k8s.io/v1",[{"kind":"ServiceAccount","name":"headroom-scaler-scaler","namespace":"headroom"}]]}'
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
    headroom.tf/shared: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
        f:labels:
          f:app.kubernetes.io/managed-by: {}
          f:headroom.tf/shared: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom:scaler:headroom:scaler
  uid: 0afa6d4c-c098-4ec5-ba01-265050fb399d
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: headroom:scaler:headroom:scaler
subjects:
- kind: ServiceAccount
  name: headroom-scaler-scaler
  namespace: headroom
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"scheduler headroom/users":{"apiVersion":1,"roleRef":0,"subjects":2}},"settled":{"roleRef":0},"values":[{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:kube-scheduler"},"rbac.authorization.k8s.io/v1",[{"kind":"ServiceAccount","name":"headroom-scheduler-users","namespace":"headroom"}]]}'
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
    headroom.tf/shared: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
        f:labels:
          f:app.kubernetes.io/managed-by: {}
          f:headroom.tf/shared: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom:users:kube-scheduler
  uid: 1598faa2-c806-42c8-881e-eee13f63a671
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:kube-scheduler
subjects:
- kind: ServiceAccount
  name: headroom-scheduler-users
  namespace: headroom
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"scheduler headroom/users":{"apiVersion":1,"roleRef":0,"subjects":2}},"settled":{"roleRef":0},"values":[{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"system:volume-scheduler"},"rbac.authorization.k8s.io/v1",[{"kind":"ServiceAccount","name":"headroom-scheduler-users","namespace":"headroom"}]]}'
  labels:
    app.kubernetes.io/managed-by: terraform-provider-headroom
    headroom.tf/shared: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
        f:labels:
          f:app.kubernetes.io/managed-by: {}
          f:headroom.tf/shared: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom:users:volume-scheduler
  uid: fb0dcbd9-b5b2-463f-a8d0-406d8829f961
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:volume-scheduler
subjects:
- kind: ServiceAccount
  name: headroom-scheduler-users
  namespace: headroom
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"hub leaving/jupyterhub":{"apiVersion":1,"metadata.annotations":2,"metadata.labels":3,"roleRef":0,"subjects":4},"hub
      staying/jupyterhub":{"apiVersion":1,"metadata.annotations":2,"metadata.labels":3,"roleRef":0,"subjects":5}},"settled":{"roleRef":0},"values":[{"apiGroup":"rbac.authorization.k8s.io","kind":"ClusterRole","name":"jupyterhub-user-scheduler"},"rbac.authorization.k8s.io/v1",{"helm.sh/resource-policy":"keep"},{"app":"jupyterhub","chart":"jupyterhub-4.4.0","component":"user-scheduler","heritage":"Helm","release":"jupyterhub"},[{"kind":"ServiceAccount","name":"user-scheduler","namespace":"leaving"}],[{"kind":"ServiceAccount","name":"user-scheduler","namespace":"staying"}]]}'
    helm.sh/resource-policy: keep
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: terraform-provider-headroom
    chart: jupyterhub-4.4.0
    component: user-scheduler
    headroom.tf/shared: "true"
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:headroom.tf/holders: {}
          f:helm.sh/resource-policy: {}
        f:labels:
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:headroom.tf/shared: {}
          f:heritage: {}
          f:release: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:06:32Z"
  name: jupyterhub-user-scheduler
  uid: b0201385-76ac-4214-ad6a-b96430b3ef84
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: jupyterhub-user-scheduler
subjects:
- kind: ServiceAccount
  name: user-scheduler
  namespace: leaving
- kind: ServiceAccount
  name: user-scheduler
  namespace: staying
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: scaler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaler
    headroom.tf/instance: kjtgvzqkx7qwm3vjenobvhcw5c
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom-scaler-scaler
  namespace: headroom
  uid: 5b7d1fed-9e50-4cca-9bd2-ab7201fa9b53
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - deployments
  verbs:
  - list
  - watch
- apiGroups:
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - headroom-scaler-scaler
  resources:
  - leases
  verbs:
  - get
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: scheduler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: users
    headroom.tf/instance: eo6ao3jwn4bixbpzu2ngv52ucl
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom-scheduler-users
  namespace: headroom
  uid: f1ee1d22-2fe4-4e59-bef3-d4663a5b55d4
rules:
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - headroom-scheduler-users
  resources:
  - leases
  verbs:
  - get
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: scaler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaler
    headroom.tf/instance: kjtgvzqkx7qwm3vjenobvhcw5c
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom:scaler:headroom:scaler
  namespace: own
  uid: c51a6e8d-1be5-492f-8835-fd1f052e32c1
rules:
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: scaler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaler
    headroom.tf/instance: kjtgvzqkx7qwm3vjenobvhcw5c
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom:scaler:headroom:scaler
  namespace: staying
  uid: b6b87481-fdcd-4679-995e-c958ff549814
rules:
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/component: scaler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaler
    headroom.tf/instance: kjtgvzqkx7qwm3vjenobvhcw5c
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom-scaler-scaler
  namespace: headroom
  uid: b6de5be5-88bd-4a87-81c8-0a7cc5ad23b3
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: headroom-scaler-scaler
subjects:
- kind: ServiceAccount
  name: headroom-scaler-scaler
  namespace: headroom
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/component: scheduler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: users
    headroom.tf/instance: eo6ao3jwn4bixbpzu2ngv52ucl
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: headroom-scheduler-users
  namespace: headroom
  uid: f53631f9-b8c9-4ce9-8572-99e54bcacd93
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: headroom-scheduler-users
subjects:
- kind: ServiceAccount
  name: headroom-scheduler-users
  namespace: headroom
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/component: scaler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaler
    headroom.tf/instance: kjtgvzqkx7qwm3vjenobvhcw5c
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom:scaler:headroom:scaler
  namespace: own
  uid: b72d8692-1ddd-45d3-b2ac-c1e0d163d6a0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: headroom:scaler:headroom:scaler
subjects:
- kind: ServiceAccount
  name: headroom-scaler-scaler
  namespace: headroom
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/component: scaler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaler
    headroom.tf/instance: kjtgvzqkx7qwm3vjenobvhcw5c
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: headroom:scaler:headroom:scaler
  namespace: staying
  uid: 856ca650-86ea-44d2-b360-3a632dc50fa6
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: headroom:scaler:headroom:scaler
subjects:
- kind: ServiceAccount
  name: headroom-scaler-scaler
  namespace: headroom
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":8081,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:selector: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: hub
  namespace: adopted
  uid: dd331bcc-983b-48d6-baea-639c1f911363
spec:
  clusterIP: 10.96.242.19
  clusterIPs:
  - 10.96.242.19
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: hub
    port: 8081
    protocol: TCP
    targetPort: 8081
  selector:
    app: jupyterhub
    component: hub
    release: adopted
  sessionAffinity: None
  type: ClusterIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: proxy-public
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:allocateLoadBalancerNodePorts: {}
        f:externalTrafficPolicy: {}
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:selector: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: proxy-public
  namespace: adopted
  uid: e18df4a0-0f5e-457c-85e9-b6c8f413ce7e
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.38.178
  clusterIPs:
  - 10.96.38.178
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 8000
  selector:
    app: jupyterhub
    component: proxy
    release: adopted
  sessionAffinity: None
  type: LoadBalancer
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":8081,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:selector: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: leaving
  uid: 094401c4-ff6b-4fe7-90aa-c57a69698366
spec:
  clusterIP: 10.96.145.98
  clusterIPs:
  - 10.96.145.98
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: hub
    port: 8081
    protocol: TCP
    targetPort: 8081
  selector:
    app: jupyterhub
    component: hub
    release: jupyterhub
  sessionAffinity: None
  type: ClusterIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: proxy-public
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:allocateLoadBalancerNodePorts: {}
        f:externalTrafficPolicy: {}
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:selector: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: proxy-public
  namespace: leaving
  uid: 4114b295-648b-46bd-8f1d-1338dd84af62
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.211.81
  clusterIPs:
  - 10.96.211.81
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 8000
  selector:
    app: jupyterhub
    component: proxy
    release: jupyterhub
  sessionAffinity: None
  type: LoadBalancer
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: own
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":8081,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:selector: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: own
  uid: 658ec892-beb9-40e0-920f-d49c4f3ddcd9
spec:
  clusterIP: 10.96.93.8
  clusterIPs:
  - 10.96.93.8
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: hub
    port: 8081
    protocol: TCP
    targetPort: 8081
  selector:
    app: jupyterhub
    component: hub
    release: jupyterhub
  sessionAffinity: None
  type: ClusterIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: own
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: proxy-public
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:allocateLoadBalancerNodePorts: {}
        f:externalTrafficPolicy: {}
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:selector: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: proxy-public
  namespace: own
  uid: e227a408-ca5f-4bff-814e-5c6076686717
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.204.83
  clusterIPs:
  - 10.96.204.83
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 8000
  selector:
    app: jupyterhub
    component: proxy
    release: jupyterhub
  sessionAffinity: None
  type: LoadBalancer
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":8081,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:selector: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: staying
  uid: e6ab904e-81d7-4eec-afa9-98cc5c928039
spec:
  clusterIP: 10.96.230.203
  clusterIPs:
  - 10.96.230.203
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: hub
    port: 8081
    protocol: TCP
    targetPort: 8081
  selector:
    app: jupyterhub
    component: hub
    release: jupyterhub
  sessionAffinity: None
  type: ClusterIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: proxy-public
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:allocateLoadBalancerNodePorts: {}
        f:externalTrafficPolicy: {}
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:selector: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: proxy-public
  namespace: staying
  uid: d353b6d1-abd5-46b2-9251-4894c0e79b70
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.55.54
  clusterIPs:
  - 10.96.55.54
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 8000
  selector:
    app: jupyterhub
    component: proxy
    release: jupyterhub
  sessionAffinity: None
  type: LoadBalancer
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: continuous-image-puller
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:deprecated.daemonset.template.generation: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"pause"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:initContainers:
              .: {}
              k:{"name":"image-pull-metadata-block"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
              k:{"name":"image-pull-singleuser"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
        f:updateStrategy:
          f:rollingUpdate:
            .: {}
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: continuous-image-puller
  namespace: adopted
  uid: eff5d1c8-a147-47a2-a790-7ba7495cba85
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: continuous-image-puller
      release: adopted
  template:
    metadata:
      labels:
        app: jupyterhub
        component: continuous-image-puller
        release: adopted
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - user
            weight: 100
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: pause
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      initContainers:
      - image: quay.io/jupyterhub/k8s-network-tools:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-pull-metadata-block
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      - image: quay.io/jupyterhub/k8s-singleuser-sample:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-pull-singleuser
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 0
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: user
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: user
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 100%
    type: RollingUpdate
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: continuous-image-puller
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:deprecated.daemonset.template.generation: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"pause"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:initContainers:
              .: {}
              k:{"name":"image-pull-metadata-block"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
              k:{"name":"image-pull-singleuser"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
        f:updateStrategy:
          f:rollingUpdate:
            .: {}
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: continuous-image-puller
  namespace: leaving
  uid: b03bd6f3-ecae-4600-b182-5694c9946620
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: continuous-image-puller
      release: jupyterhub
  template:
    metadata:
      labels:
        app: jupyterhub
        component: continuous-image-puller
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - user
            weight: 100
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: pause
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      initContainers:
      - image: quay.io/jupyterhub/k8s-network-tools:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-pull-metadata-block
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      - image: quay.io/jupyterhub/k8s-singleuser-sample:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-pull-singleuser
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      priorityClassName: jupyterhub-image-puller-priority
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 0
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: user
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: user
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 100%
    type: RollingUpdate
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: own
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: continuous-image-puller
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:deprecated.daemonset.template.generation: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"pause"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:initContainers:
              .: {}
              k:{"name":"image-pull-metadata-block"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
              k:{"name":"image-pull-singleuser"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
        f:updateStrategy:
          f:rollingUpdate:
            .: {}
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: continuous-image-puller
  namespace: own
  uid: 019b3d89-4b50-422d-822c-17eb27b40ad0
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: continuous-image-puller
      release: jupyterhub
  template:
    metadata:
      labels:
        app: jupyterhub
        component: continuous-image-puller
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - user
            weight: 100
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: pause
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      initContainers:
      - image: quay.io/jupyterhub/k8s-network-tools:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-pull-metadata-block
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      - image: quay.io/jupyterhub/k8s-singleuser-sample:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-pull-singleuser
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      priorityClassName: headroom-puller-minus-1
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 0
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: user
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: user
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 100%
    type: RollingUpdate
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: continuous-image-puller
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:deprecated.daemonset.template.generation: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"pause"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:initContainers:
              .: {}
              k:{"name":"image-pull-metadata-block"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
              k:{"name":"image-pull-singleuser"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
        f:updateStrategy:
          f:rollingUpdate:
            .: {}
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: continuous-image-puller
  namespace: staying
  uid: 1cc6ee91-bd20-484f-b09e-5d23709bd42e
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: continuous-image-puller
      release: jupyterhub
  template:
    metadata:
      labels:
        app: jupyterhub
        component: continuous-image-puller
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - user
            weight: 100
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: pause
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      initContainers:
      - image: quay.io/jupyterhub/k8s-network-tools:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-pull-metadata-block
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      - image: quay.io/jupyterhub/k8s-singleuser-sample:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-pull-singleuser
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      priorityClassName: jupyterhub-image-puller-priority
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 0
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: user
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: user
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 100%
    type: RollingUpdate
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:checksum/secret: {}
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"hub"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
                f:volumeMounts:
                  .: {}
                  k:{"mountPath":"/srv/jupyterhub"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
                  k:{"mountPath":"/usr/local/etc/jupyterhub/secret"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
            f:dnsPolicy: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
            f:volumes:
              .: {}
              k:{"name":"pvc"}:
                .: {}
                f:name: {}
                f:persistentVolumeClaim:
                  .: {}
                  f:claimName: {}
              k:{"name":"secret"}:
                .: {}
                f:name: {}
                f:secret:
                  .: {}
                  f:defaultMode: {}
                  f:secretName: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: hub
  namespace: adopted
  uid: 6f38257b-73dc-4506-bdd4-c276e85639c9
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: hub
      release: adopted
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        checksum/secret: 4a73723025ef0b31b4ba0e4d38d474c40a3d5094980d9125d4a2607112f0234c
      labels:
        app: jupyterhub
        component: hub
        release: adopted
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - core
            weight: 100
      containers:
      - image: quay.io/jupyterhub/k8s-hub:4.4.0
        imagePullPolicy: IfNotPresent
        name: hub
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /usr/local/etc/jupyterhub/secret
          name: secret
        - mountPath: /srv/jupyterhub
          name: pvc
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: core
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: core
      volumes:
      - name: secret
        secret:
          defaultMode: 420
          secretName: hub
      - name: pvc
        persistentVolumeClaim:
          claimName: hub-db-dir
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: proxy
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:checksum/auth-token: {}
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"chp"}:
                .: {}
                f:env:
                  .: {}
                  k:{"name":"CONFIGPROXY_AUTH_TOKEN"}:
                    .: {}
                    f:name: {}
                    f:valueFrom:
                      .: {}
                      f:secretKeyRef: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: proxy
  namespace: adopted
  uid: add4a0ac-b5b0-4000-a64f-db95575233d2
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: proxy
      release: adopted
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        checksum/auth-token: 3048a8dd
      labels:
        app: jupyterhub
        component: proxy
        release: adopted
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - core
            weight: 100
      containers:
      - env:
        - name: CONFIGPROXY_AUTH_TOKEN
          valueFrom:
            secretKeyRef:
              key: hub.config.ConfigurableHTTPProxy.auth_token
              name: hub
        image: quay.io/jupyterhub/configurable-http-proxy:5.2.0
        imagePullPolicy: IfNotPresent
        name: chp
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: core
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: core
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-scheduler
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:rollingUpdate:
            .: {}
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:checksum/config-map: {}
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"kube-scheduler"}:
                .: {}
                f:command: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:readinessProbe:
                  .: {}
                  f:failureThreshold: {}
                  f:httpGet:
                    .: {}
                    f:path: {}
                    f:port: {}
                    f:scheme: {}
                  f:periodSeconds: {}
                  f:successThreshold: {}
                  f:timeoutSeconds: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
                f:volumeMounts:
                  .: {}
                  k:{"mountPath":"/etc/user-scheduler"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
            f:dnsPolicy: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:serviceAccount: {}
            f:serviceAccountName: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
            f:volumes:
              .: {}
              k:{"name":"config"}:
                .: {}
                f:configMap:
                  .: {}
                  f:defaultMode: {}
                  f:name: {}
                f:name: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: user-scheduler
  namespace: adopted
  uid: acf2d849-f483-4f92-8443-83ba25acf19a
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: user-scheduler
      release: adopted
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        checksum/config-map: 37448c20d95544aa548a3c516d2fa208ef55b51d9ad5d23ed0d554d1ae730a1f
      labels:
        app: jupyterhub
        component: user-scheduler
        release: adopted
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - core
            weight: 100
      containers:
      - command:
        - /usr/local/bin/kube-scheduler
        - --config=/etc/user-scheduler/config.yaml
        - --authentication-skip-lookup=true
        - --v=4
        image: registry.k8s.io/kube-scheduler:v1.30.14
        imagePullPolicy: IfNotPresent
        name: kube-scheduler
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 10259
            scheme: HTTPS
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /etc/user-scheduler
          name: config
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: user-scheduler
      serviceAccountName: user-scheduler
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: core
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: core
      volumes:
      - configMap:
          defaultMode: 420
          name: user-scheduler
        name: config
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    headroom.tf/parts: '{"schedule":{"time_zone":"Europe/London","lead_time":600000000000,"windows":[{"days":["tue"],"start":"09:00","end":"11:00","replicas":0,"users":30,"namespaces":["own"],"from":"2026-01-12","until":"2026-03-20","except":["2026-02-17"]}],"calendar_key":"scaled","image":"docker.io/curlimages/curl:8.11.1"},"scaling":{"scaler":"scaler","max_replicas":50,"percent":10,"demand":{"target":0.99},"user_selector":{"component":"singleuser-server"}},"base":1,"valid_until":1833077145,"max_pending":50}'
  labels:
    app.kubernetes.io/component: pool
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled
    headroom.tf/configuration: 7453451bbcf3e42a60b536da9bc98b78
    headroom.tf/instance: 27rf4afxc5p5jbq7kjd5jdbhhl
    headroom.tf/scaler: scaler
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:headroom.tf/parts: {}
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/configuration: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/scaler: {}
      f:spec:
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:rollingUpdate:
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
              f:headroom.tf/priority: {}
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
          f:spec:
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"placeholder"}:
                .: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
            f:enableServiceLinks: {}
            f:nodeSelector: {}
            f:priorityClassName: {}
            f:schedulerName: {}
            f:securityContext:
              f:runAsGroup: {}
              f:runAsNonRoot: {}
              f:runAsUser: {}
              f:seccompProfile:
                f:type: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled
  namespace: headroom
  uid: b9226d64-9f8a-4be2-8cd3-bd4422d519e0
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: pool
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: scaled
  strategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 50
    type: RollingUpdate
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
        headroom.tf/priority: -10 Never
      labels:
        app.kubernetes.io/component: pool
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: scaled
    spec:
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: placeholder
        resources:
          requests:
            cpu: 500m
            memory: 1Gi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      nodeSelector:
        test: fixture
      priorityClassName: headroom-placeholder-minus-10
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 0
      tolerations:
      - key: test
        value: fixture
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  labels:
    app.kubernetes.io/component: scaler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaler
    headroom.tf/configuration: 96b1d0005d975c05e4418a91a55f6f26
    headroom.tf/instance: kjtgvzqkx7qwm3vjenobvhcw5c
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/configuration: {}
          f:headroom.tf/instance: {}
      f:spec:
        f:replicas: {}
        f:selector: {}
        f:strategy: {}
        f:template:
          f:metadata:
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
          f:spec:
            f:affinity:
              f:podAntiAffinity:
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"scaler"}:
                .: {}
                f:args: {}
                f:image: {}
                f:livenessProbe:
                  f:failureThreshold: {}
                  f:httpGet:
                    f:path: {}
                    f:port: {}
                  f:initialDelaySeconds: {}
                  f:timeoutSeconds: {}
                f:name: {}
                f:ports:
                  k:{"containerPort":8080,"protocol":"TCP"}:
                    .: {}
                    f:containerPort: {}
                    f:name: {}
                    f:protocol: {}
                  k:{"containerPort":8081,"protocol":"TCP"}:
                    .: {}
                    f:containerPort: {}
                    f:name: {}
                    f:protocol: {}
                f:readinessProbe:
                  f:httpGet:
                    f:path: {}
                    f:port: {}
                  f:periodSeconds: {}
                  f:timeoutSeconds: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
            f:enableServiceLinks: {}
            f:securityContext:
              f:runAsGroup: {}
              f:runAsNonRoot: {}
              f:runAsUser: {}
              f:seccompProfile:
                f:type: {}
            f:serviceAccountName: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaler
  namespace: headroom
  uid: 17b1ded8-384f-460e-a99d-0de66064693a
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/component: scaler
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: scaler
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/component: scaler
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: scaler
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/component: scaler
                  app.kubernetes.io/managed-by: terraform-provider-headroom
                  app.kubernetes.io/name: scaler
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - args:
        - --name=scaler
        - --namespace=headroom
        - --namespaces=own,staying
        image: registry.example.org/scaler:1
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 8
          httpGet:
            path: /healthz
            port: probes
            scheme: HTTP
          initialDelaySeconds: 15
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 15
        name: scaler
        ports:
        - containerPort: 8080
          name: metrics
          protocol: TCP
        - containerPort: 8081
          name: probes
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /readyz
            port: probes
            scheme: HTTP
          periodSeconds: 5
          successThreshold: 1
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 50m
            memory: 128Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      serviceAccount: headroom-scaler-scaler
      serviceAccountName: headroom-scaler-scaler
      terminationGracePeriodSeconds: 30
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  labels:
    app.kubernetes.io/component: scheduler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: users
    headroom.tf/configuration: e35d00cab58ad2e3075ec67feb116cbc
    headroom.tf/instance: eo6ao3jwn4bixbpzu2ngv52ucl
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/configuration: {}
          f:headroom.tf/instance: {}
      f:spec:
        f:replicas: {}
        f:selector: {}
        f:strategy: {}
        f:template:
          f:metadata:
            f:annotations:
              f:headroom.tf/config: {}
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
          f:spec:
            f:affinity:
              f:podAntiAffinity:
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"kube-scheduler"}:
                .: {}
                f:command: {}
                f:image: {}
                f:livenessProbe:
                  f:failureThreshold: {}
                  f:httpGet:
                    f:path: {}
                    f:port: {}
                    f:scheme: {}
                  f:initialDelaySeconds: {}
                  f:timeoutSeconds: {}
                f:name: {}
                f:readinessProbe:
                  f:httpGet:
                    f:path: {}
                    f:port: {}
                    f:scheme: {}
                  f:periodSeconds: {}
                  f:timeoutSeconds: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
                f:volumeMounts:
                  k:{"mountPath":"/etc/scheduler"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
                    f:readOnly: {}
            f:nodeSelector: {}
            f:securityContext:
              f:runAsGroup: {}
              f:runAsNonRoot: {}
              f:runAsUser: {}
              f:seccompProfile:
                f:type: {}
            f:serviceAccountName: {}
            f:volumes:
              k:{"name":"config"}:
                .: {}
                f:configMap:
                  f:name: {}
                f:name: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: users
  namespace: headroom
  uid: 98f308b3-3c84-4c41-9578-b5f681a171a9
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/component: scheduler
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: users
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        headroom.tf/config: 495f336da72e16cafa64528613539915674f2bd162da41d35359604abe372cfb
      labels:
        app.kubernetes.io/component: scheduler
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: users
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/component: scheduler
                  app.kubernetes.io/managed-by: terraform-provider-headroom
                  app.kubernetes.io/name: users
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - command:
        - /usr/local/bin/kube-scheduler
        - --config=/etc/scheduler/config.yaml
        - --authentication-skip-lookup=true
        image: registry.k8s.io/kube-scheduler:v1.34.3
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 8
          httpGet:
            path: /healthz
            port: 10259
            scheme: HTTPS
          initialDelaySeconds: 15
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 15
        name: kube-scheduler
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 10259
            scheme: HTTPS
          periodSeconds: 5
          successThreshold: 1
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 50m
            memory: 256Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /etc/scheduler
          name: config
          readOnly: true
      dnsPolicy: ClusterFirst
      nodeSelector:
        hub.jupyter.org/node-purpose: core
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      serviceAccount: headroom-scheduler-users
      serviceAccountName: headroom-scheduler-users
      terminationGracePeriodSeconds: 30
      volumes:
      - configMap:
          defaultMode: 420
          name: headroom-scheduler-users
        name: config
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    headroom.tf/parts: '{"whole_node":{},"measured":{"cpu":"3800m","memory":"15564Mi"},"measured_nodes":[{"allocatable":{"cpu":"4","memory":"16Gi","pods":"110"},"labels":{"beta.kubernetes.io/arch":"amd64","beta.kubernetes.io/os":"linux","kubernetes.io/arch":"amd64","kubernetes.io/os":"linux","test":"fixture","topology.kubernetes.io/zone":"a"},"taints":[{"key":"test","value":"fixture","effect":"NoSchedule"}]}]}'
  labels:
    app.kubernetes.io/component: pool
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: whole
    headroom.tf/configuration: e8a38a6053e4dc3cc8bef897c15c3810
    headroom.tf/instance: iiy5237npjunqkxqhfaft5bykm
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:headroom.tf/parts: {}
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/configuration: {}
          f:headroom.tf/instance: {}
      f:spec:
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:rollingUpdate:
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
              f:headroom.tf/priority: {}
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
          f:spec:
            f:affinity:
              f:podAntiAffinity:
                f:requiredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"placeholder"}:
                .: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
            f:enableServiceLinks: {}
            f:nodeSelector: {}
            f:priorityClassName: {}
            f:schedulerName: {}
            f:securityContext:
              f:runAsGroup: {}
              f:runAsNonRoot: {}
              f:runAsUser: {}
              f:seccompProfile:
                f:type: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:43Z"
  name: whole
  namespace: headroom
  uid: ecfdb1f9-ceb9-401a-9f1b-a7dd8478e913
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: pool
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: whole
  strategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
        headroom.tf/priority: -10 Never
      labels:
        app.kubernetes.io/component: pool
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: whole
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app.kubernetes.io/component: pool
                app.kubernetes.io/managed-by: terraform-provider-headroom
                app.kubernetes.io/name: whole
            topologyKey: kubernetes.io/hostname
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: placeholder
        resources:
          requests:
            cpu: 3800m
            memory: 15564Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      nodeSelector:
        test: fixture
      priorityClassName: headroom-placeholder-minus-10
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 0
      tolerations:
      - key: test
        value: fixture
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    headroom.tf/parts: '{"zones":["a","b"],"prepull":{"images":["quay.io/jupyterhub/k8s-network-tools:4.4.0","quay.io/jupyterhub/k8s-singleuser-sample:4.4.0"],"sleep_image":"docker.io/library/busybox:1.37.0-musl"},"schedule":{"time_zone":"UTC","lead_time":600000000000,"windows":[{"days":["mon"],"start":"09:00","end":"11:00","replicas":4}],"calendar_key":"zoned","image":"docker.io/curlimages/curl:8.11.1"},"base":2,"valid_until":1833077145,"max_pending":50}'
  labels:
    app.kubernetes.io/component: pool
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: zoned
    dropped: later
    headroom.tf/configuration: ed5f9e703525e079ec174b7762cd9844
    headroom.tf/instance: zm5lwmqaf45uslk4inna3efrly
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:headroom.tf/parts: {}
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:dropped: {}
          f:headroom.tf/configuration: {}
          f:headroom.tf/instance: {}
      f:spec:
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:rollingUpdate:
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
              f:headroom.tf/priority: {}
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
              f:dropped: {}
          f:spec:
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"placeholder"}:
                .: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
            f:enableServiceLinks: {}
            f:nodeSelector: {}
            f:priorityClassName: {}
            f:schedulerName: {}
            f:securityContext:
              f:runAsGroup: {}
              f:runAsNonRoot: {}
              f:runAsUser: {}
              f:seccompProfile:
                f:type: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: zoned
  namespace: headroom
  uid: cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: pool
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: zoned
  strategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
        headroom.tf/priority: -10 Never
      labels:
        app.kubernetes.io/component: pool
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: zoned
        dropped: later
    spec:
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: placeholder
        resources:
          requests:
            cpu: 500m
            memory: 1Gi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      nodeSelector:
        test: fixture
      priorityClassName: headroom-placeholder-minus-10
      restartPolicy: Always
      schedulerName: users
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 0
      tolerations:
      - key: test
        value: fixture
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:checksum/secret: {}
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"hub"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
                f:volumeMounts:
                  .: {}
                  k:{"mountPath":"/srv/jupyterhub"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
                  k:{"mountPath":"/usr/local/etc/jupyterhub/secret"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
            f:dnsPolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
            f:volumes:
              .: {}
              k:{"name":"pvc"}:
                .: {}
                f:name: {}
                f:persistentVolumeClaim:
                  .: {}
                  f:claimName: {}
              k:{"name":"secret"}:
                .: {}
                f:name: {}
                f:secret:
                  .: {}
                  f:defaultMode: {}
                  f:secretName: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: leaving
  uid: 6868dddd-091a-485a-bc0a-e800a8e2b19e
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: hub
      release: jupyterhub
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        checksum/secret: 056b5b33faa604ef1f2e245731079a9577ef85f32ef72286b4f4dd16a9a44103
      labels:
        app: jupyterhub
        component: hub
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - core
            weight: 100
      containers:
      - image: quay.io/jupyterhub/k8s-hub:4.4.0
        imagePullPolicy: IfNotPresent
        name: hub
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /usr/local/etc/jupyterhub/secret
          name: secret
        - mountPath: /srv/jupyterhub
          name: pvc
      dnsPolicy: ClusterFirst
      priorityClassName: jupyterhub-default-priority
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: core
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: core
      volumes:
      - name: secret
        secret:
          defaultMode: 420
          secretName: hub
      - name: pvc
        persistentVolumeClaim:
          claimName: hub-db-dir
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: proxy
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:checksum/auth-token: {}
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"chp"}:
                .: {}
                f:env:
                  .: {}
                  k:{"name":"CONFIGPROXY_AUTH_TOKEN"}:
                    .: {}
                    f:name: {}
                    f:valueFrom:
                      .: {}
                      f:secretKeyRef: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: proxy
  namespace: leaving
  uid: 9a7da5a9-72d8-4e04-8418-90402f31179e
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: proxy
      release: jupyterhub
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        checksum/auth-token: bae79bf4
      labels:
        app: jupyterhub
        component: proxy
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - core
            weight: 100
      containers:
      - env:
        - name: CONFIGPROXY_AUTH_TOKEN
          valueFrom:
            secretKeyRef:
              key: hub.config.ConfigurableHTTPProxy.auth_token
              name: hub
        image: quay.io/jupyterhub/configurable-http-proxy:5.2.0
        imagePullPolicy: IfNotPresent
        name: chp
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      priorityClassName: jupyterhub-default-priority
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: core
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: core
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-scheduler
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:rollingUpdate:
            .: {}
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:checksum/config-map: {}
              f:headroom.tf/leader-lease: {}
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"kube-scheduler"}:
                .: {}
                f:command: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:readinessProbe:
                  .: {}
                  f:failureThreshold: {}
                  f:httpGet:
                    .: {}
                    f:path: {}
                    f:port: {}
                    f:scheme: {}
                  f:periodSeconds: {}
                  f:successThreshold: {}
                  f:timeoutSeconds: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
                f:volumeMounts:
                  .: {}
                  k:{"mountPath":"/etc/user-scheduler"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
            f:dnsPolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:serviceAccount: {}
            f:serviceAccountName: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
            f:volumes:
              .: {}
              k:{"name":"config"}:
                .: {}
                f:configMap:
                  .: {}
                  f:defaultMode: {}
                  f:name: {}
                f:name: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: user-scheduler
  namespace: leaving
  uid: 1791c3be-e758-4f87-9791-2b10d975dd97
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: user-scheduler
      release: jupyterhub
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        checksum/config-map: 37448c20d95544aa548a3c516d2fa208ef55b51d9ad5d23ed0d554d1ae730a1f
        headroom.tf/leader-lease: default/jupyterhub-user-scheduler-lock
      labels:
        app: jupyterhub
        component: user-scheduler
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - core
            weight: 100
      containers:
      - command:
        - /usr/local/bin/kube-scheduler
        - --config=/etc/user-scheduler/config.yaml
        - --authentication-skip-lookup=true
        - --v=4
        image: registry.k8s.io/kube-scheduler:v1.30.14
        imagePullPolicy: IfNotPresent
        name: kube-scheduler
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 10259
            scheme: HTTPS
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /etc/user-scheduler
          name: config
      dnsPolicy: ClusterFirst
      priorityClassName: jupyterhub-default-priority
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: user-scheduler
      serviceAccountName: user-scheduler
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: core
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: core
      volumes:
      - configMap:
          defaultMode: 420
          name: user-scheduler
        name: config
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: own
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:checksum/secret: {}
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"hub"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
                f:volumeMounts:
                  .: {}
                  k:{"mountPath":"/srv/jupyterhub"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
                  k:{"mountPath":"/usr/local/etc/jupyterhub/secret"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
            f:dnsPolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
            f:volumes:
              .: {}
              k:{"name":"pvc"}:
                .: {}
                f:name: {}
                f:persistentVolumeClaim:
                  .: {}
                  f:claimName: {}
              k:{"name":"secret"}:
                .: {}
                f:name: {}
                f:secret:
                  .: {}
                  f:defaultMode: {}
                  f:secretName: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: own
  uid: 7d66451a-3adf-4d68-a9f0-e603307e7445
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: hub
      release: jupyterhub
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        checksum/secret: 0b883e5c50ec6ec51692d5f3c7c047a1db7a153b01dbfba9fd827837d4cc6794
      labels:
        app: jupyterhub
        component: hub
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - core
            weight: 100
      containers:
      - image: quay.io/jupyterhub/k8s-hub:4.4.0
        imagePullPolicy: IfNotPresent
        name: hub
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /usr/local/etc/jupyterhub/secret
          name: secret
        - mountPath: /srv/jupyterhub
          name: pvc
      dnsPolicy: ClusterFirst
      priorityClassName: users
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: core
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: core
      volumes:
      - name: secret
        secret:
          defaultMode: 420
          secretName: hub
      - name: pvc
        persistentVolumeClaim:
          claimName: hub-db-dir
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: own
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: proxy
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:checksum/auth-token: {}
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"chp"}:
                .: {}
                f:env:
                  .: {}
                  k:{"name":"CONFIGPROXY_AUTH_TOKEN"}:
                    .: {}
                    f:name: {}
                    f:valueFrom:
                      .: {}
                      f:secretKeyRef: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: proxy
  namespace: own
  uid: fb1d767b-dc42-4ab7-9e73-22e79db93b31
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: proxy
      release: jupyterhub
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        checksum/auth-token: d5d00219
      labels:
        app: jupyterhub
        component: proxy
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - core
            weight: 100
      containers:
      - env:
        - name: CONFIGPROXY_AUTH_TOKEN
          valueFrom:
            secretKeyRef:
              key: hub.config.ConfigurableHTTPProxy.auth_token
              name: hub
        image: quay.io/jupyterhub/configurable-http-proxy:5.2.0
        imagePullPolicy: IfNotPresent
        name: chp
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      priorityClassName: users
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: core
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: core
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: hub
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:checksum/secret: {}
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"hub"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
                f:volumeMounts:
                  .: {}
                  k:{"mountPath":"/srv/jupyterhub"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
                  k:{"mountPath":"/usr/local/etc/jupyterhub/secret"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
            f:dnsPolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
            f:volumes:
              .: {}
              k:{"name":"pvc"}:
                .: {}
                f:name: {}
                f:persistentVolumeClaim:
                  .: {}
                  f:claimName: {}
              k:{"name":"secret"}:
                .: {}
                f:name: {}
                f:secret:
                  .: {}
                  f:defaultMode: {}
                  f:secretName: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: hub
  namespace: staying
  uid: b8d32c3f-0819-4723-890e-e52c69dbd05d
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: hub
      release: jupyterhub
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        checksum/secret: 292fc42f74340b036ce832880e6c992f1617b68679b34e6a59b9ba14157cc6cc
      labels:
        app: jupyterhub
        component: hub
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - core
            weight: 100
      containers:
      - image: quay.io/jupyterhub/k8s-hub:4.4.0
        imagePullPolicy: IfNotPresent
        name: hub
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /usr/local/etc/jupyterhub/secret
          name: secret
        - mountPath: /srv/jupyterhub
          name: pvc
      dnsPolicy: ClusterFirst
      priorityClassName: jupyterhub-default-priority
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: core
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: core
      volumes:
      - name: secret
        secret:
          defaultMode: 420
          secretName: hub
      - name: pvc
        persistentVolumeClaim:
          claimName: hub-db-dir
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: proxy
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:checksum/auth-token: {}
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"chp"}:
                .: {}
                f:env:
                  .: {}
                  k:{"name":"CONFIGPROXY_AUTH_TOKEN"}:
                    .: {}
                    f:name: {}
                    f:valueFrom:
                      .: {}
                      f:secretKeyRef: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: proxy
  namespace: staying
  uid: c2061f74-911c-4436-a0c5-0b7da465a822
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: proxy
      release: jupyterhub
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        checksum/auth-token: 011872c6
      labels:
        app: jupyterhub
        component: proxy
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - core
            weight: 100
      containers:
      - env:
        - name: CONFIGPROXY_AUTH_TOKEN
          valueFrom:
            secretKeyRef:
              key: hub.config.ConfigurableHTTPProxy.auth_token
              name: hub
        image: quay.io/jupyterhub/configurable-http-proxy:5.2.0
        imagePullPolicy: IfNotPresent
        name: chp
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      priorityClassName: jupyterhub-default-priority
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: core
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: core
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-scheduler
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:rollingUpdate:
            .: {}
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              .: {}
              f:checksum/config-map: {}
              f:headroom.tf/leader-lease: {}
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:containers:
              k:{"name":"kube-scheduler"}:
                .: {}
                f:command: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:readinessProbe:
                  .: {}
                  f:failureThreshold: {}
                  f:httpGet:
                    .: {}
                    f:path: {}
                    f:port: {}
                    f:scheme: {}
                  f:periodSeconds: {}
                  f:successThreshold: {}
                  f:timeoutSeconds: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
                f:volumeMounts:
                  .: {}
                  k:{"mountPath":"/etc/user-scheduler"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
            f:dnsPolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:serviceAccount: {}
            f:serviceAccountName: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
            f:volumes:
              .: {}
              k:{"name":"config"}:
                .: {}
                f:configMap:
                  .: {}
                  f:defaultMode: {}
                  f:name: {}
                f:name: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: user-scheduler
  namespace: staying
  uid: ada2d09f-bf2f-4468-8ca7-e5238af00c03
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: user-scheduler
      release: jupyterhub
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        checksum/config-map: 37448c20d95544aa548a3c516d2fa208ef55b51d9ad5d23ed0d554d1ae730a1f
        headroom.tf/leader-lease: default/jupyterhub-user-scheduler-lock
      labels:
        app: jupyterhub
        component: user-scheduler
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - core
            weight: 100
      containers:
      - command:
        - /usr/local/bin/kube-scheduler
        - --config=/etc/user-scheduler/config.yaml
        - --authentication-skip-lookup=true
        - --v=4
        image: registry.k8s.io/kube-scheduler:v1.30.14
        imagePullPolicy: IfNotPresent
        name: kube-scheduler
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 10259
            scheme: HTTPS
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /etc/user-scheduler
          name: config
      dnsPolicy: ClusterFirst
      priorityClassName: jupyterhub-default-priority
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: user-scheduler
      serviceAccountName: user-scheduler
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: core
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: core
      volumes:
      - configMap:
          defaultMode: 420
          name: user-scheduler
        name: config
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    meta.helm.sh/release-name: adopted
    meta.helm.sh/release-namespace: adopted
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-placeholder
    heritage: Helm
    release: adopted
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:persistentVolumeClaimRetentionPolicy:
          .: {}
          f:whenDeleted: {}
          f:whenScaled: {}
        f:podManagementPolicy: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:serviceName: {}
        f:template:
          f:metadata:
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"pause"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources:
                  .: {}
                  f:requests:
                    .: {}
                    f:memory: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
        f:updateStrategy:
          f:rollingUpdate:
            .: {}
            f:partition: {}
          f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:40Z"
  name: user-placeholder
  namespace: adopted
  uid: ee446f77-0eda-4a51-bfe8-706590cb5d45
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: Parallel
  replicas: 0
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: user-placeholder
      release: adopted
  serviceName: user-placeholder
  template:
    metadata:
      labels:
        app: jupyterhub
        component: user-placeholder
        release: adopted
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - user
            weight: 100
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: pause
        resources:
          requests:
            memory: 1G
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: adopted-user-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 0
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: user
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: user
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: leaving
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-placeholder
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:persistentVolumeClaimRetentionPolicy:
          .: {}
          f:whenDeleted: {}
          f:whenScaled: {}
        f:podManagementPolicy: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:serviceName: {}
        f:template:
          f:metadata:
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"pause"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources:
                  .: {}
                  f:requests:
                    .: {}
                    f:memory: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
        f:updateStrategy:
          f:rollingUpdate:
            .: {}
            f:partition: {}
          f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: user-placeholder
  namespace: leaving
  uid: 94465a37-e8db-48d9-be02-ee213768a807
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: Parallel
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: user-placeholder
      release: jupyterhub
  serviceName: user-placeholder
  template:
    metadata:
      labels:
        app: jupyterhub
        component: user-placeholder
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - user
            weight: 100
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: pause
        resources:
          requests:
            memory: 1G
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      priorityClassName: jupyterhub-user-placeholder-priority
      restartPolicy: Always
      schedulerName: jupyterhub-user-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 0
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: user
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: user
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: own
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-placeholder
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:persistentVolumeClaimRetentionPolicy:
          .: {}
          f:whenDeleted: {}
          f:whenScaled: {}
        f:podManagementPolicy: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:serviceName: {}
        f:template:
          f:metadata:
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"pause"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources:
                  .: {}
                  f:requests:
                    .: {}
                    f:cpu: {}
                    f:memory: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
        f:updateStrategy:
          f:rollingUpdate:
            .: {}
            f:partition: {}
          f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:45Z"
  name: user-placeholder
  namespace: own
  uid: 77997ed4-009c-463c-b6c1-bc4b48411251
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: Parallel
  replicas: 0
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: user-placeholder
      release: jupyterhub
  serviceName: user-placeholder
  template:
    metadata:
      labels:
        app: jupyterhub
        component: user-placeholder
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - user
            weight: 100
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: pause
        resources:
          requests:
            cpu: 500m
            memory: 1G
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      priorityClassName: headroom-placeholder-minus-10
      restartPolicy: Always
      schedulerName: users
      securityContext: {}
      terminationGracePeriodSeconds: 0
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: user
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: user
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    meta.helm.sh/release-name: jupyterhub
    meta.helm.sh/release-namespace: staying
  labels:
    app: jupyterhub
    app.kubernetes.io/managed-by: Helm
    chart: jupyterhub-4.4.0
    component: user-placeholder
    heritage: Helm
    release: jupyterhub
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:meta.helm.sh/release-name: {}
          f:meta.helm.sh/release-namespace: {}
        f:labels:
          .: {}
          f:app: {}
          f:app.kubernetes.io/managed-by: {}
          f:chart: {}
          f:component: {}
          f:heritage: {}
          f:release: {}
      f:spec:
        f:persistentVolumeClaimRetentionPolicy:
          .: {}
          f:whenDeleted: {}
          f:whenScaled: {}
        f:podManagementPolicy: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:serviceName: {}
        f:template:
          f:metadata:
            f:labels:
              .: {}
              f:app: {}
              f:component: {}
              f:release: {}
          f:spec:
            f:affinity:
              .: {}
              f:nodeAffinity:
                .: {}
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"pause"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources:
                  .: {}
                  f:requests:
                    .: {}
                    f:memory: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:priorityClassName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
        f:updateStrategy:
          f:rollingUpdate:
            .: {}
            f:partition: {}
          f:type: {}
    manager: helm
    operation: Update
    time: "2026-12-29T04:05:44Z"
  name: user-placeholder
  namespace: staying
  uid: fd905d96-2533-49c0-a7da-1d8563645277
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: Parallel
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: jupyterhub
      component: user-placeholder
      release: jupyterhub
  serviceName: user-placeholder
  template:
    metadata:
      labels:
        app: jupyterhub
        component: user-placeholder
        release: jupyterhub
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - key: hub.jupyter.org/node-purpose
                operator: In
                values:
                - user
            weight: 100
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: pause
        resources:
          requests:
            memory: 1G
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      priorityClassName: jupyterhub-user-placeholder-priority
      restartPolicy: Always
      schedulerName: jupyterhub-user-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 0
      tolerations:
      - effect: NoSchedule
        key: hub.jupyter.org/dedicated
        operator: Equal
        value: user
      - effect: NoSchedule
        key: hub.jupyter.org_dedicated
        operator: Equal
        value: user
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
---
apiVersion: autoscaling.x-k8s.io/v1beta1
kind: CapacityBuffer
metadata:
  labels:
    app.kubernetes.io/component: buffer
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: fixed
    dropped: later
    headroom.tf/configuration: b34281721e045bed10c587d51bd5a06c
    headroom.tf/instance: cyv4o23kuqdtvorbkbyk7nmmko
  managedFields:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:dropped: {}
          f:headroom.tf/configuration: {}
          f:headroom.tf/instance: {}
      f:spec:
        f:podTemplateRef:
          f:name: {}
        f:provisioningStrategy: {}
        f:replicas: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: fixed
  namespace: headroom
  uid: 44a1a89c-33d1-4c27-8024-1862183946d8
spec:
  podTemplateRef:
    name: fixed
  provisioningStrategy: buffer.x-k8s.io/active-capacity
  replicas: 1
---
apiVersion: autoscaling.x-k8s.io/v1beta1
kind: CapacityBuffer
metadata:
  annotations:
    headroom.tf/parts: '{"zones":["a","b"],"prepull":{"images":["quay.io/jupyterhub/k8s-network-tools:4.4.0","quay.io/jupyterhub/k8s-singleuser-sample:4.4.0"],"sleep_image":"docker.io/library/busybox:1.37.0-musl"},"schedule":{"time_zone":"Europe/London","lead_time":600000000000,"windows":[{"days":["tue"],"start":"09:00","end":"11:00","replicas":0,"users":30,"namespaces":["own"],"from":"2026-01-12","until":"2026-03-20","except":["2026-02-17"]}],"calendar_key":"scaled","image":"docker.io/curlimages/curl:8.11.1"},"scaling":{"scaler":"scaler"},"base":2,"valid_until":1833077145,"max_pending":2147483647}'
  labels:
    app.kubernetes.io/component: buffer
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled
    headroom.tf/configuration: 1e304bcf9048149c7d8f4941365dac36
    headroom.tf/instance: 7xi6tzds33tgxlfds5ldrbdxdg
    headroom.tf/scaler: scaler
  managedFields:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:headroom.tf/parts: {}
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/configuration: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/scaler: {}
      f:spec:
        f:podTemplateRef:
          f:name: {}
        f:provisioningStrategy: {}
        f:replicas: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled
  namespace: headroom
  uid: 48e6453c-8c66-4b8c-89ec-47a930aea466
spec:
  podTemplateRef:
    name: scaled
  provisioningStrategy: buffer.x-k8s.io/active-capacity
  replicas: 0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/component: pool-clock
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: zoned-clock
    dropped: later
    headroom.tf/instance: zm5lwmqaf45uslk4inna3efrly
    headroom.tf/pool: zoned
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:dropped: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
        f:ownerReferences:
          k:{"uid":"cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: zoned-clock
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a
  uid: 304d4db4-6137-4be2-92e8-5376a2163218
---
apiVersion: v1
data:
  settings.json: '{"format":1,"pool":"scaled","buffer_version":"v1beta1","buffer_requests":{"cpu":"500m","memory":"1Gi"},"replicas":2,"zones":["a","b"],"shards":["scaled-in-a","scaled-in-b"],"max_pending":2147483647,"user_selector":"component=singleuser-server","placement":{"node_selector":{"test":"fixture"},"node_affinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"topology.kubernetes.io/zone","operator":"In","values":["a","b"]}]}]}},"tolerations":[{"key":"test","value":"fixture"}]},"schedule":{"time_zone":"Europe/London","lead_time":600000000000,"windows":[{"days":["tue"],"start":"09:00","end":"11:00","replicas":0,"users":30,"namespaces":["own"],"from":"2026-01-12","until":"2026-03-20","except":["2026-02-17"]}],"calendar_key":"scaled"},"status_config_map":"scaled-buffer-scaling-status"}'
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-buffer-scaling
    headroom.tf/buffer: scaled
    headroom.tf/instance: 7xi6tzds33tgxlfds5ldrbdxdg
    headroom.tf/scaler: scaler
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:settings.json: {}
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/buffer: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/scaler: {}
        f:ownerReferences:
          k:{"uid":"48e6453c-8c66-4b8c-89ec-47a930aea466"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled-buffer-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 48e6453c-8c66-4b8c-89ec-47a930aea466
  uid: 46f2f585-3dc8-41a2-8787-d9e1b5a711b0
---
apiVersion: v1
data:
  status.json: '{"format":1,"settings":"7fdcce460ef77734","size":2,"term":"replicas","shares":{"scaled-in-a":1,"scaled-in-b":1}}'
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-buffer-scaling-status
    headroom.tf/buffer: scaled
    headroom.tf/instance: 7xi6tzds33tgxlfds5ldrbdxdg
    headroom.tf/scaler: scaler
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/buffer: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/scaler: {}
        f:ownerReferences:
          k:{"uid":"48e6453c-8c66-4b8c-89ec-47a930aea466"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:status.json: {}
    manager: headroom-scaler
    operation: Update
    time: "2026-12-29T04:05:45Z"
  name: scaled-buffer-scaling-status
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 48e6453c-8c66-4b8c-89ec-47a930aea466
  uid: 3532c840-910f-4f90-8caa-bdffe9a2bcbb
---
apiVersion: v1
data:
  settings.json: '{"format":1,"pool":"scaled","replicas":1,"max_replicas":50,"percent":10,"demand":{"target":0.99},"shards":["scaled"],"max_pending":50,"user_selector":"component=singleuser-server","placement":{"node_selector":{"test":"fixture"},"tolerations":[{"key":"test","value":"fixture"}]},"placeholder_selector":"app.kubernetes.io/component=pool,app.kubernetes.io/managed-by=terraform-provider-headroom,app.kubernetes.io/name=scaled","schedule":{"time_zone":"Europe/London","lead_time":600000000000,"windows":[{"days":["tue"],"start":"09:00","end":"11:00","replicas":0,"users":30,"namespaces":["own"],"from":"2026-01-12","until":"2026-03-20","except":["2026-02-17"]}],"calendar_key":"scaled"},"status_config_map":"scaled-scaling-status"}'
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-scaling
    headroom.tf/instance: 27rf4afxc5p5jbq7kjd5jdbhhl
    headroom.tf/pool: scaled
    headroom.tf/scaler: scaler
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:settings.json: {}
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
          f:headroom.tf/scaler: {}
        f:ownerReferences:
          k:{"uid":"b9226d64-9f8a-4be2-8cd3-bd4422d519e0"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: scaled
    uid: b9226d64-9f8a-4be2-8cd3-bd4422d519e0
  uid: fd9b884d-b8b4-4f70-a592-0592a3d4353c
---
apiVersion: v1
data:
  status.json: '{"format":1,"settings":"35c1d7b9d5b1b2eb","size":1,"term":"replicas","shares":{"scaled":1}}'
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-scaling-status
    headroom.tf/instance: 27rf4afxc5p5jbq7kjd5jdbhhl
    headroom.tf/pool: scaled
    headroom.tf/scaler: scaler
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
          f:headroom.tf/scaler: {}
        f:ownerReferences:
          k:{"uid":"b9226d64-9f8a-4be2-8cd3-bd4422d519e0"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:status.json: {}
    manager: headroom-scaler
    operation: Update
    time: "2026-12-29T04:05:45Z"
  name: scaled-scaling-status
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: scaled
    uid: b9226d64-9f8a-4be2-8cd3-bd4422d519e0
  uid: 68ea47b1-487c-4661-9e9b-2088e816479d
---
apiVersion: v1
data:
  clock.sh: "# Keeps a pool at the size that its table gives for now. It remembers
    nothing, so a restart or an outage loses nothing.\n# Arguments: the service account's
    folder, the table, max_pending, and the Deployments that share the size.\n# It
    needs only curl and BusyBox.\naccount=$1 table=$2 max_pending=$3\nshift 3\n\nhost=$KUBERNETES_SERVICE_HOST\ncase
    $host in *:*) host=\"[$host]\" ;; esac\ndeployments=\"https://$host:$KUBERNETES_SERVICE_PORT/apis/apps/v1/namespaces/$(cat
    \"$account/namespace\")/deployments\"\n\n# The token is read each time, as the
    kubelet renews it, and kept off the command line.\napi() {\n\techo \"Authorization:
    Bearer $(cat \"$account/token\")\" |\n\t\tcurl --silent --show-error --fail --max-time
    10 --cacert \"$account/ca.crt\" --header @- \"$@\"\n}\n\n# Reads a Deployment,
    and prints how many it asks for and how many it should ask for next.\nstep() {\n\tawk
    -v size=\"$1\" -v window=\"$2\" '\n\t\tfunction after(key, at) { at = index($0,
    key); return at ? substr($0, at + length(key), 12) + 0 : 0 }\n\t\t{\n\t\t\tasked
    = after(\"\\\"spec\\\":{\\\"replicas\\\":\")\n\t\t\troom = after(\"\\\"availableReplicas\\\":\")
    + window\n\t\t\tif (room < asked || after(\"\\\"observedGeneration\\\":\") < after(\"\\\"generation\\\":\"))
    room = asked\n\t\t\tprint asked, (room < size ? room : size)\n\t\t}'\n}\n\nwhile
    :; do\n\tnow=$(date +%s)\n\t# The size, and the seconds until the next change
    or the next look. Before the table starts, its first size holds.\n\tfound=$(awk
    -v now=\"$now\" 'NR > 1 && $1 > now { left = $1 - now; exit } { size = $2 } END
    { print size, (left && left < 15 ? left : 15) }' \"$table\")\n\tsize=${found%
    *} pause=${found#* } later=$#\n\tfor name in \"$@\"; do\n\t\tlater=$((later -
    1))\n\t\tshare=$(((size + later) / $#))\n\t\tif ! live=$(api \"$deployments/$name?pretty=false\");
    then\n\t\t\tpause=5\n\t\t\tcontinue\n\t\tfi\n\t\tfound=$(printf '%s\\n' \"$live\"
    | step \"$share\" $(((max_pending + later) / $#)))\n\t\tasked=${found% *} next=${found#*
    }\n\t\tif [ \"$next\" != \"$asked\" ]; then\n\t\t\techo \"$(date -u +%Y-%m-%dT%H:%M:%SZ)
    $name: from $asked to $next, of $share\"\n\t\t\tapi --request PATCH --header 'Content-Type:
    application/merge-patch+json' --data \"{\\\"spec\\\":{\\\"replicas\\\":$next}}\"
    \\\n\t\t\t\t--output /dev/null \"$deployments/$name/scale?fieldManager=headroom-clock\"
    || pause=5\n\t\tfi\n\t\t[ \"$next\" = \"$share\" ] || pause=2\n\tdone\n\tsleep
    \"$pause\"\ndone\n"
  table: |
    1798517145 2
    1799052600 4
    1799060400 2
    1799657400 4
    1799665200 2
    1800262200 4
    1800270000 2
    1800867000 4
    1800874800 2
    1801471800 4
    1801479600 2
    1802076600 4
    1802084400 2
    1802681400 4
    1802689200 2
    1803286200 4
    1803294000 2
    1803891000 4
    1803898800 2
    1804495800 4
    1804503600 2
    1805100600 4
    1805108400 2
    1805705400 4
    1805713200 2
    1806310200 4
    1806318000 2
    1806915000 4
    1806922800 2
    1807519800 4
    1807527600 2
    1808124600 4
    1808132400 2
    1808729400 4
    1808737200 2
    1809334200 4
    1809342000 2
    1809939000 4
    1809946800 2
    1810543800 4
    1810551600 2
    1811148600 4
    1811156400 2
    1811753400 4
    1811761200 2
    1812358200 4
    1812366000 2
    1812963000 4
    1812970800 2
    1813567800 4
    1813575600 2
    1814172600 4
    1814180400 2
    1814777400 4
    1814785200 2
    1815382200 4
    1815390000 2
    1815987000 4
    1815994800 2
    1816591800 4
    1816599600 2
    1817196600 4
    1817204400 2
    1817801400 4
    1817809200 2
    1818406200 4
    1818414000 2
    1819011000 4
    1819018800 2
    1819615800 4
    1819623600 2
    1820220600 4
    1820228400 2
    1820825400 4
    1820833200 2
    1821430200 4
    1821438000 2
    1822035000 4
    1822042800 2
    1822639800 4
    1822647600 2
    1823244600 4
    1823252400 2
    1823849400 4
    1823857200 2
    1824454200 4
    1824462000 2
    1825059000 4
    1825066800 2
    1825663800 4
    1825671600 2
    1826268600 4
    1826276400 2
    1826873400 4
    1826881200 2
    1827478200 4
    1827486000 2
    1828083000 4
    1828090800 2
    1828687800 4
    1828695600 2
    1829292600 4
    1829300400 2
    1829897400 4
    1829905200 2
    1830502200 4
    1830510000 2
    1831107000 4
    1831114800 2
    1831711800 4
    1831719600 2
    1832316600 4
    1832324400 2
    1832921400 4
    1832929200 2
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/component: pool-clock
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: zoned-clock
    dropped: later
    headroom.tf/instance: zm5lwmqaf45uslk4inna3efrly
    headroom.tf/pool: zoned
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:clock.sh: {}
        f:table: {}
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:dropped: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
        f:ownerReferences:
          k:{"uid":"cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: zoned-clock
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a
  uid: 0b78ef2e-059b-43f1-be75-e55895b14959
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-buffer-scaling
    headroom.tf/buffer: scaled
    headroom.tf/instance: 7xi6tzds33tgxlfds5ldrbdxdg
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/buffer: {}
          f:headroom.tf/instance: {}
        f:ownerReferences:
          k:{"uid":"48e6453c-8c66-4b8c-89ec-47a930aea466"}: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled-buffer-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 48e6453c-8c66-4b8c-89ec-47a930aea466
  uid: f8b697ed-413f-480c-a3b1-b78448bd38f5
rules:
- apiGroups:
  - autoscaling.x-k8s.io
  resources:
  - capacitybuffers
  verbs:
  - list
  - watch
- apiGroups:
  - autoscaling.x-k8s.io
  resourceNames:
  - scaled-in-a
  - scaled-in-b
  resources:
  - capacitybuffers
  verbs:
  - patch
- apiGroups:
  - ""
  resourceNames:
  - scaled-buffer-scaling-status
  resources:
  - configmaps
  verbs:
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-scaling
    headroom.tf/instance: 27rf4afxc5p5jbq7kjd5jdbhhl
    headroom.tf/pool: scaled
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
        f:ownerReferences:
          k:{"uid":"b9226d64-9f8a-4be2-8cd3-bd4422d519e0"}: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: scaled
    uid: b9226d64-9f8a-4be2-8cd3-bd4422d519e0
  uid: bfba0c9d-150c-4909-b475-37f6ad048635
rules:
- apiGroups:
  - apps
  resourceNames:
  - scaled
  resources:
  - deployments/scale
  verbs:
  - patch
- apiGroups:
  - ""
  resourceNames:
  - scaled-scaling-status
  resources:
  - configmaps
  verbs:
  - patch
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: pool-clock
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: zoned-clock
    dropped: later
    headroom.tf/instance: zm5lwmqaf45uslk4inna3efrly
    headroom.tf/pool: zoned
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:dropped: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
        f:ownerReferences:
          k:{"uid":"cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a"}: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: zoned-clock
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a
  uid: 8ef1d7e0-67b4-46ca-b207-0d9220428d2b
rules:
- apiGroups:
  - apps
  resourceNames:
  - zoned-in-a
  - zoned-in-b
  resources:
  - deployments
  verbs:
  - get
- apiGroups:
  - apps
  resourceNames:
  - zoned-in-a
  - zoned-in-b
  resources:
  - deployments/scale
  verbs:
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-buffer-scaling
    headroom.tf/buffer: scaled
    headroom.tf/instance: 7xi6tzds33tgxlfds5ldrbdxdg
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/buffer: {}
          f:headroom.tf/instance: {}
        f:ownerReferences:
          k:{"uid":"48e6453c-8c66-4b8c-89ec-47a930aea466"}: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled-buffer-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 48e6453c-8c66-4b8c-89ec-47a930aea466
  uid: 97dd795c-2e1e-48ac-be7a-5bebbe4f0eb4
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: scaled-buffer-scaling
subjects:
- kind: ServiceAccount
  name: headroom-scaler-scaler
  namespace: headroom
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-scaling
    headroom.tf/instance: 27rf4afxc5p5jbq7kjd5jdbhhl
    headroom.tf/pool: scaled
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
        f:ownerReferences:
          k:{"uid":"b9226d64-9f8a-4be2-8cd3-bd4422d519e0"}: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: scaled
    uid: b9226d64-9f8a-4be2-8cd3-bd4422d519e0
  uid: 8623b402-30cb-42ba-a22b-001a432c6e16
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: scaled-scaling
subjects:
- kind: ServiceAccount
  name: headroom-scaler-scaler
  namespace: headroom
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/component: pool-clock
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: zoned-clock
    dropped: later
    headroom.tf/instance: zm5lwmqaf45uslk4inna3efrly
    headroom.tf/pool: zoned
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:dropped: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
        f:ownerReferences:
          k:{"uid":"cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a"}: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: zoned-clock
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a
  uid: 439f6b5a-26b2-4269-a7b8-a504e5c85999
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: zoned-clock
subjects:
- kind: ServiceAccount
  name: zoned-clock
  namespace: headroom
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  labels:
    app.kubernetes.io/component: pool-puller
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-buffer-prepull
    headroom.tf/buffer: scaled
    headroom.tf/instance: 7xi6tzds33tgxlfds5ldrbdxdg
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/buffer: {}
          f:headroom.tf/instance: {}
        f:ownerReferences:
          k:{"uid":"48e6453c-8c66-4b8c-89ec-47a930aea466"}: {}
      f:spec:
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
          f:spec:
            f:affinity:
              f:nodeAffinity:
                f:requiredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"image-0"}:
                .: {}
                f:command: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
                f:volumeMounts:
                  k:{"mountPath":"/.headroom"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
                f:workingDir: {}
              k:{"name":"image-1"}:
                .: {}
                f:command: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
                f:volumeMounts:
                  k:{"mountPath":"/.headroom"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
                f:workingDir: {}
            f:enableServiceLinks: {}
            f:initContainers:
              k:{"name":"bring-sleep"}:
                .: {}
                f:command: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
                f:volumeMounts:
                  k:{"mountPath":"/.headroom"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
            f:nodeSelector: {}
            f:securityContext:
              f:runAsGroup: {}
              f:runAsNonRoot: {}
              f:runAsUser: {}
              f:seccompProfile:
                f:type: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
            f:volumes:
              k:{"name":"sleep"}:
                .: {}
                f:emptyDir: {}
                f:name: {}
        f:updateStrategy:
          f:rollingUpdate:
            f:maxUnavailable: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled-buffer-prepull
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 48e6453c-8c66-4b8c-89ec-47a930aea466
  uid: 9f84efa9-be09-49a2-9507-bcb82410d228
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/component: pool-puller
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: scaled-buffer-prepull
  template:
    metadata:
      labels:
        app.kubernetes.io/component: pool-puller
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: scaled-buffer-prepull
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values:
                - a
                - b
      automountServiceAccountToken: false
      containers:
      - command:
        - /.headroom/sleep
        - "2147483647"
        image: quay.io/jupyterhub/k8s-network-tools:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-0
        resources:
          requests:
            cpu: "0"
            memory: "0"
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /.headroom
          name: sleep
        workingDir: /
      - command:
        - /.headroom/sleep
        - "2147483647"
        image: quay.io/jupyterhub/k8s-singleuser-sample:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-1
        resources:
          requests:
            cpu: "0"
            memory: "0"
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /.headroom
          name: sleep
        workingDir: /
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - cp
        - /bin/busybox
        - /.headroom/sleep
        image: docker.io/library/busybox:1.37.0-musl
        imagePullPolicy: IfNotPresent
        name: bring-sleep
        resources:
          requests:
            cpu: "0"
            memory: "0"
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /.headroom
          name: sleep
      nodeSelector:
        test: fixture
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 0
      tolerations:
      - key: test
        value: fixture
      volumes:
      - emptyDir: {}
        name: sleep
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 100%
    type: RollingUpdate
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  labels:
    app.kubernetes.io/component: pool-puller
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: zoned-prepull
    dropped: later
    headroom.tf/instance: zm5lwmqaf45uslk4inna3efrly
    headroom.tf/pool: zoned
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:dropped: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
        f:ownerReferences:
          k:{"uid":"cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a"}: {}
      f:spec:
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
              f:dropped: {}
          f:spec:
            f:affinity:
              f:nodeAffinity:
                f:requiredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"image-0"}:
                .: {}
                f:command: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
                f:volumeMounts:
                  k:{"mountPath":"/.headroom"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
                f:workingDir: {}
              k:{"name":"image-1"}:
                .: {}
                f:command: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
                f:volumeMounts:
                  k:{"mountPath":"/.headroom"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
                f:workingDir: {}
            f:enableServiceLinks: {}
            f:initContainers:
              k:{"name":"bring-sleep"}:
                .: {}
                f:command: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
                f:volumeMounts:
                  k:{"mountPath":"/.headroom"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
            f:nodeSelector: {}
            f:priorityClassName: {}
            f:securityContext:
              f:runAsGroup: {}
              f:runAsNonRoot: {}
              f:runAsUser: {}
              f:seccompProfile:
                f:type: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
            f:volumes:
              k:{"name":"sleep"}:
                .: {}
                f:emptyDir: {}
                f:name: {}
        f:updateStrategy:
          f:rollingUpdate:
            f:maxUnavailable: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: zoned-prepull
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a
  uid: 18872711-c5aa-49de-a636-6d3cfc9b85d0
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/component: pool-puller
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: zoned-prepull
  template:
    metadata:
      labels:
        app.kubernetes.io/component: pool-puller
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: zoned-prepull
        dropped: later
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values:
                - a
                - b
      automountServiceAccountToken: false
      containers:
      - command:
        - /.headroom/sleep
        - "2147483647"
        image: quay.io/jupyterhub/k8s-network-tools:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-0
        resources:
          requests:
            cpu: "0"
            memory: "0"
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /.headroom
          name: sleep
        workingDir: /
      - command:
        - /.headroom/sleep
        - "2147483647"
        image: quay.io/jupyterhub/k8s-singleuser-sample:4.4.0
        imagePullPolicy: IfNotPresent
        name: image-1
        resources:
          requests:
            cpu: "0"
            memory: "0"
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /.headroom
          name: sleep
        workingDir: /
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - cp
        - /bin/busybox
        - /.headroom/sleep
        image: docker.io/library/busybox:1.37.0-musl
        imagePullPolicy: IfNotPresent
        name: bring-sleep
        resources:
          requests:
            cpu: "0"
            memory: "0"
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /.headroom
          name: sleep
      nodeSelector:
        test: fixture
      priorityClassName: headroom-puller-minus-9
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 0
      tolerations:
      - key: test
        value: fixture
      volumes:
      - emptyDir: {}
        name: sleep
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 100%
    type: RollingUpdate
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  labels:
    app.kubernetes.io/component: pool-clock
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: zoned-clock
    dropped: later
    headroom.tf/instance: zm5lwmqaf45uslk4inna3efrly
    headroom.tf/pool: zoned
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:dropped: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
        f:ownerReferences:
          k:{"uid":"cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a"}: {}
      f:spec:
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
              f:headroom.tf/config: {}
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
              f:dropped: {}
          f:spec:
            f:containers:
              k:{"name":"clock"}:
                .: {}
                f:command: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
                f:volumeMounts:
                  k:{"mountPath":"/etc/headroom"}:
                    .: {}
                    f:mountPath: {}
                    f:name: {}
                    f:readOnly: {}
            f:securityContext:
              f:runAsGroup: {}
              f:runAsNonRoot: {}
              f:runAsUser: {}
              f:seccompProfile:
                f:type: {}
            f:serviceAccountName: {}
            f:terminationGracePeriodSeconds: {}
            f:volumes:
              k:{"name":"files"}:
                .: {}
                f:configMap:
                  f:name: {}
                f:name: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: zoned-clock
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a
  uid: ce373760-bca4-4832-be12-15a4b7e29db3
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: pool-clock
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: zoned-clock
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
        headroom.tf/config: ad75ee5cdcec97e0742b82202b7ac46de458094088dba4d7c062602850dd3513
      labels:
        app.kubernetes.io/component: pool-clock
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: zoned-clock
        dropped: later
    spec:
      containers:
      - command:
        - sh
        - /etc/headroom/clock.sh
        - /var/run/secrets/kubernetes.io/serviceaccount
        - /etc/headroom/table
        - "50"
        - zoned-in-a
        - zoned-in-b
        image: docker.io/curlimages/curl:8.11.1
        imagePullPolicy: IfNotPresent
        name: clock
        resources:
          requests:
            cpu: 5m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /etc/headroom
          name: files
          readOnly: true
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      serviceAccount: zoned-clock
      serviceAccountName: zoned-clock
      terminationGracePeriodSeconds: 0
      volumes:
      - configMap:
          defaultMode: 420
          name: zoned-clock
        name: files
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  labels:
    app.kubernetes.io/component: pool-zone
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: zoned-in-a
    dropped: later
    headroom.tf/instance: zm5lwmqaf45uslk4inna3efrly
    headroom.tf/pool: zoned
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:dropped: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
        f:ownerReferences:
          k:{"uid":"cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a"}: {}
      f:spec:
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:rollingUpdate:
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
              f:headroom.tf/priority: {}
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
              f:dropped: {}
              f:headroom.tf/pool: {}
          f:spec:
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"placeholder"}:
                .: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
            f:enableServiceLinks: {}
            f:nodeSelector: {}
            f:priorityClassName: {}
            f:schedulerName: {}
            f:securityContext:
              f:runAsGroup: {}
              f:runAsNonRoot: {}
              f:runAsUser: {}
              f:seccompProfile:
                f:type: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: zoned-in-a
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a
  uid: 9bcad406-b09f-4fba-8d69-329127fe4e3e
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: pool-zone
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: zoned-in-a
  strategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 25
    type: RollingUpdate
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
        headroom.tf/priority: -10 Never
      labels:
        app.kubernetes.io/component: pool-zone
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: zoned-in-a
        dropped: later
        headroom.tf/pool: zoned
    spec:
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: placeholder
        resources:
          requests:
            cpu: 500m
            memory: 1Gi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      nodeSelector:
        test: fixture
        topology.kubernetes.io/zone: a
      priorityClassName: headroom-placeholder-minus-10
      restartPolicy: Always
      schedulerName: users
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 0
      tolerations:
      - key: test
        value: fixture
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  labels:
    app.kubernetes.io/component: pool-zone
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: zoned-in-b
    dropped: later
    headroom.tf/instance: zm5lwmqaf45uslk4inna3efrly
    headroom.tf/pool: zoned
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:dropped: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/pool: {}
        f:ownerReferences:
          k:{"uid":"cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a"}: {}
      f:spec:
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:rollingUpdate:
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
              f:headroom.tf/priority: {}
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
              f:dropped: {}
              f:headroom.tf/pool: {}
          f:spec:
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"placeholder"}:
                .: {}
                f:image: {}
                f:name: {}
                f:resources:
                  f:requests:
                    f:cpu: {}
                    f:memory: {}
                f:securityContext:
                  f:allowPrivilegeEscalation: {}
                  f:capabilities:
                    f:drop: {}
                  f:readOnlyRootFilesystem: {}
            f:enableServiceLinks: {}
            f:nodeSelector: {}
            f:priorityClassName: {}
            f:schedulerName: {}
            f:securityContext:
              f:runAsGroup: {}
              f:runAsNonRoot: {}
              f:runAsUser: {}
              f:seccompProfile:
                f:type: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: zoned-in-b
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: cabf60f4-2c5d-4d41-b5a6-e9e0c6dc9b6a
  uid: 531a6103-e095-4b51-a993-1abbdae77ddb
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: pool-zone
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: zoned-in-b
  strategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 25
    type: RollingUpdate
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
        headroom.tf/priority: -10 Never
      labels:
        app.kubernetes.io/component: pool-zone
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: zoned-in-b
        dropped: later
        headroom.tf/pool: zoned
    spec:
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: placeholder
        resources:
          requests:
            cpu: 500m
            memory: 1Gi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      nodeSelector:
        test: fixture
        topology.kubernetes.io/zone: b
      priorityClassName: headroom-placeholder-minus-10
      restartPolicy: Always
      schedulerName: users
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 0
      tolerations:
      - key: test
        value: fixture
---
apiVersion: v1
kind: PodTemplate
metadata:
  annotations:
    cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
  labels:
    app.kubernetes.io/component: buffer
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: fixed
    dropped: later
    headroom.tf/instance: cyv4o23kuqdtvorbkbyk7nmmko
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:dropped: {}
          f:headroom.tf/instance: {}
        f:ownerReferences:
          k:{"uid":"44a1a89c-33d1-4c27-8024-1862183946d8"}: {}
      f:template:
        f:metadata:
          f:annotations:
            f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
          f:labels:
            f:app.kubernetes.io/component: {}
            f:app.kubernetes.io/managed-by: {}
            f:app.kubernetes.io/name: {}
            f:dropped: {}
        f:spec:
          f:automountServiceAccountToken: {}
          f:containers:
            k:{"name":"placeholder"}:
              .: {}
              f:image: {}
              f:name: {}
              f:resources:
                f:requests:
                  f:cpu: {}
                  f:memory: {}
              f:securityContext:
                f:allowPrivilegeEscalation: {}
                f:capabilities:
                  f:drop: {}
                f:readOnlyRootFilesystem: {}
          f:enableServiceLinks: {}
          f:nodeSelector: {}
          f:schedulerName: {}
          f:securityContext:
            f:runAsGroup: {}
            f:runAsNonRoot: {}
            f:runAsUser: {}
            f:seccompProfile:
              f:type: {}
          f:terminationGracePeriodSeconds: {}
          f:tolerations: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: fixed
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: fixed
    uid: 44a1a89c-33d1-4c27-8024-1862183946d8
  uid: 11d14543-282a-47e6-99bd-506c8ec07e91
template:
  metadata:
    annotations:
      cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
    labels:
      app.kubernetes.io/component: buffer
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: fixed
      dropped: later
  spec:
    automountServiceAccountToken: false
    containers:
    - image: registry.k8s.io/pause:3.10.1
      imagePullPolicy: IfNotPresent
      name: placeholder
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
      securityContext:
        allowPrivilegeEscalation: false
        capabilities:
          drop:
          - ALL
        readOnlyRootFilesystem: true
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: false
    nodeSelector:
      test: fixture
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext:
      runAsGroup: 65534
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationGracePeriodSeconds: 0
    tolerations:
    - key: test
      value: fixture
---
apiVersion: v1
kind: PodTemplate
metadata:
  annotations:
    cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
  labels:
    app.kubernetes.io/component: buffer
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled
    headroom.tf/instance: 7xi6tzds33tgxlfds5ldrbdxdg
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/instance: {}
        f:ownerReferences:
          k:{"uid":"48e6453c-8c66-4b8c-89ec-47a930aea466"}: {}
      f:template:
        f:metadata:
          f:annotations:
            f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
          f:labels:
            f:app.kubernetes.io/component: {}
            f:app.kubernetes.io/managed-by: {}
            f:app.kubernetes.io/name: {}
        f:spec:
          f:automountServiceAccountToken: {}
          f:containers:
            k:{"name":"placeholder"}:
              .: {}
              f:image: {}
              f:name: {}
              f:resources:
                f:requests:
                  f:cpu: {}
                  f:memory: {}
              f:securityContext:
                f:allowPrivilegeEscalation: {}
                f:capabilities:
                  f:drop: {}
                f:readOnlyRootFilesystem: {}
          f:enableServiceLinks: {}
          f:nodeSelector: {}
          f:schedulerName: {}
          f:securityContext:
            f:runAsGroup: {}
            f:runAsNonRoot: {}
            f:runAsUser: {}
            f:seccompProfile:
              f:type: {}
          f:terminationGracePeriodSeconds: {}
          f:tolerations: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 48e6453c-8c66-4b8c-89ec-47a930aea466
  uid: ecd3947a-fd09-422a-b5a4-0ad6eada56bf
template:
  metadata:
    annotations:
      cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
    labels:
      app.kubernetes.io/component: buffer
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: scaled
  spec:
    automountServiceAccountToken: false
    containers:
    - image: registry.k8s.io/pause:3.10.1
      imagePullPolicy: IfNotPresent
      name: placeholder
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
      securityContext:
        allowPrivilegeEscalation: false
        capabilities:
          drop:
          - ALL
        readOnlyRootFilesystem: true
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: false
    nodeSelector:
      test: fixture
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext:
      runAsGroup: 65534
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationGracePeriodSeconds: 0
    tolerations:
    - key: test
      value: fixture
---
apiVersion: v1
kind: PodTemplate
metadata:
  annotations:
    cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
  labels:
    app.kubernetes.io/component: buffer-zone
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-in-a
    headroom.tf/buffer: scaled
    headroom.tf/instance: 7xi6tzds33tgxlfds5ldrbdxdg
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/buffer: {}
          f:headroom.tf/instance: {}
        f:ownerReferences:
          k:{"uid":"ce8bb6b3-5f70-4ce8-a8ca-890c02ca921b"}: {}
      f:template:
        f:metadata:
          f:annotations:
            f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
          f:labels:
            f:app.kubernetes.io/component: {}
            f:app.kubernetes.io/managed-by: {}
            f:app.kubernetes.io/name: {}
            f:headroom.tf/buffer: {}
        f:spec:
          f:automountServiceAccountToken: {}
          f:containers:
            k:{"name":"placeholder"}:
              .: {}
              f:image: {}
              f:name: {}
              f:resources:
                f:requests:
                  f:cpu: {}
                  f:memory: {}
              f:securityContext:
                f:allowPrivilegeEscalation: {}
                f:capabilities:
                  f:drop: {}
                f:readOnlyRootFilesystem: {}
          f:enableServiceLinks: {}
          f:nodeSelector: {}
          f:schedulerName: {}
          f:securityContext:
            f:runAsGroup: {}
            f:runAsNonRoot: {}
            f:runAsUser: {}
            f:seccompProfile:
              f:type: {}
          f:terminationGracePeriodSeconds: {}
          f:tolerations: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled-in-a
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled-in-a
    uid: ce8bb6b3-5f70-4ce8-a8ca-890c02ca921b
  uid: 78b58c88-cb71-4633-a01f-b4c0bc038d53
template:
  metadata:
    annotations:
      cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
    labels:
      app.kubernetes.io/component: buffer-zone
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: scaled-in-a
      headroom.tf/buffer: scaled
  spec:
    automountServiceAccountToken: false
    containers:
    - image: registry.k8s.io/pause:3.10.1
      imagePullPolicy: IfNotPresent
      name: placeholder
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
      securityContext:
        allowPrivilegeEscalation: false
        capabilities:
          drop:
          - ALL
        readOnlyRootFilesystem: true
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: false
    nodeSelector:
      test: fixture
      topology.kubernetes.io/zone: a
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext:
      runAsGroup: 65534
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationGracePeriodSeconds: 0
    tolerations:
    - key: test
      value: fixture
---
apiVersion: v1
kind: PodTemplate
metadata:
  annotations:
    cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
  labels:
    app.kubernetes.io/component: buffer-zone
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-in-b
    headroom.tf/buffer: scaled
    headroom.tf/instance: 7xi6tzds33tgxlfds5ldrbdxdg
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/buffer: {}
          f:headroom.tf/instance: {}
        f:ownerReferences:
          k:{"uid":"3979e46a-3969-4190-bc11-a814b76300cf"}: {}
      f:template:
        f:metadata:
          f:annotations:
            f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
          f:labels:
            f:app.kubernetes.io/component: {}
            f:app.kubernetes.io/managed-by: {}
            f:app.kubernetes.io/name: {}
            f:headroom.tf/buffer: {}
        f:spec:
          f:automountServiceAccountToken: {}
          f:containers:
            k:{"name":"placeholder"}:
              .: {}
              f:image: {}
              f:name: {}
              f:resources:
                f:requests:
                  f:cpu: {}
                  f:memory: {}
              f:securityContext:
                f:allowPrivilegeEscalation: {}
                f:capabilities:
                  f:drop: {}
                f:readOnlyRootFilesystem: {}
          f:enableServiceLinks: {}
          f:nodeSelector: {}
          f:schedulerName: {}
          f:securityContext:
            f:runAsGroup: {}
            f:runAsNonRoot: {}
            f:runAsUser: {}
            f:seccompProfile:
              f:type: {}
          f:terminationGracePeriodSeconds: {}
          f:tolerations: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled-in-b
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled-in-b
    uid: 3979e46a-3969-4190-bc11-a814b76300cf
  uid: 39acf16a-3382-4309-912b-db4d294befaa
template:
  metadata:
    annotations:
      cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
    labels:
      app.kubernetes.io/component: buffer-zone
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: scaled-in-b
      headroom.tf/buffer: scaled
  spec:
    automountServiceAccountToken: false
    containers:
    - image: registry.k8s.io/pause:3.10.1
      imagePullPolicy: IfNotPresent
      name: placeholder
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
      securityContext:
        allowPrivilegeEscalation: false
        capabilities:
          drop:
          - ALL
        readOnlyRootFilesystem: true
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: false
    nodeSelector:
      test: fixture
      topology.kubernetes.io/zone: b
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext:
      runAsGroup: 65534
      runAsNonRoot: true
      runAsUser: 65534
      seccompProfile:
        type: RuntimeDefault
    terminationGracePeriodSeconds: 0
    tolerations:
    - key: test
      value: fixture
---
apiVersion: autoscaling.x-k8s.io/v1beta1
kind: CapacityBuffer
metadata:
  labels:
    app.kubernetes.io/component: buffer-zone
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-in-a
    headroom.tf/buffer: scaled
    headroom.tf/instance: 7xi6tzds33tgxlfds5ldrbdxdg
    headroom.tf/scaler: scaler
  managedFields:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/buffer: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/scaler: {}
        f:ownerReferences:
          k:{"uid":"48e6453c-8c66-4b8c-89ec-47a930aea466"}: {}
      f:spec:
        f:podTemplateRef:
          f:name: {}
        f:provisioningStrategy: {}
        f:replicas: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled-in-a
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 48e6453c-8c66-4b8c-89ec-47a930aea466
  uid: ce8bb6b3-5f70-4ce8-a8ca-890c02ca921b
spec:
  podTemplateRef:
    name: scaled-in-a
  provisioningStrategy: buffer.x-k8s.io/active-capacity
  replicas: 1
---
apiVersion: autoscaling.x-k8s.io/v1beta1
kind: CapacityBuffer
metadata:
  labels:
    app.kubernetes.io/component: buffer-zone
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-in-b
    headroom.tf/buffer: scaled
    headroom.tf/instance: 7xi6tzds33tgxlfds5ldrbdxdg
    headroom.tf/scaler: scaler
  managedFields:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:app.kubernetes.io/component: {}
          f:app.kubernetes.io/managed-by: {}
          f:app.kubernetes.io/name: {}
          f:headroom.tf/buffer: {}
          f:headroom.tf/instance: {}
          f:headroom.tf/scaler: {}
        f:ownerReferences:
          k:{"uid":"48e6453c-8c66-4b8c-89ec-47a930aea466"}: {}
      f:spec:
        f:podTemplateRef:
          f:name: {}
        f:provisioningStrategy: {}
        f:replicas: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-29T04:05:45Z"
  name: scaled-in-b
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 48e6453c-8c66-4b8c-89ec-47a930aea466
  uid: 3979e46a-3969-4190-bc11-a814b76300cf
spec:
  podTemplateRef:
    name: scaled-in-b
  provisioningStrategy: buffer.x-k8s.io/active-capacity
  replicas: 1
