apiVersion: scheduling.k8s.io/v1
description: 'Placeholders: the autoscaler adds nodes for them, and every other pod
  may evict them.'
kind: PriorityClass
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"hub own/jupyterhub":{"apiVersion":3,"description":0,"metadata.annotations":4,"preemptionPolicy":1,"value":2},"pool
      headroom/scaled":{"apiVersion":3,"description":0,"preemptionPolicy":1,"value":2},"pool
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
    time: "2026-12-31T11:31:23Z"
  name: headroom-placeholder-minus-10
  uid: 5ccaea63-0540-49b2-8e17-ce2804483640
preemptionPolicy: Never
value: -10
---
apiVersion: scheduling.k8s.io/v1
description: 'Placeholders: the autoscaler adds nodes for them, and every other pod
  may evict them.'
kind: PriorityClass
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"pool headroom/whole":{"apiVersion":3,"description":0,"preemptionPolicy":1,"value":2}},"settled":{"description":0,"preemptionPolicy":1,"value":2},"values":["Placeholders:
      the autoscaler adds nodes for them, and every other pod may evict them.","Never",-6,"scheduling.k8s.io/v1"]}'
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
        f:labels:
          f:app.kubernetes.io/managed-by: {}
          f:headroom.tf/shared: {}
      f:preemptionPolicy: {}
      f:value: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:18Z"
  name: headroom-placeholder-minus-6
  uid: bcce4b23-c63d-4d3f-be4a-365d73993d84
preemptionPolicy: Never
value: -6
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
    time: "2026-12-31T11:31:19Z"
  name: headroom-puller-minus-1
  uid: 61c33973-8eab-4ed0-a1fa-f3b81c5fb432
preemptionPolicy: PreemptLowerPriority
value: -1
---
apiVersion: scheduling.k8s.io/v1
description: 'Image pullers: above placeholders and below users.'
kind: PriorityClass
metadata:
  annotations:
    headroom.tf/holders: '{"format":1,"holders":{"pool headroom/scaled":{"apiVersion":3,"description":0,"preemptionPolicy":1,"value":2},"pool
      headroom/zoned":{"apiVersion":3,"description":0,"metadata.labels":4,"preemptionPolicy":1,"value":2}},"settled":{"description":0,"preemptionPolicy":1,"value":2},"values":["Image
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
    time: "2026-12-31T11:31:23Z"
  name: headroom-puller-minus-9
  uid: 55255a86-f4a6-44d8-b1fb-e5458579cba6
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
    time: "2026-12-31T11:32:11Z"
  name: jupyterhub-default-priority
  uid: b0ae981f-7bdc-44da-890b-4c6655cc5e3a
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
    time: "2026-12-31T11:32:11Z"
  name: jupyterhub-image-puller-priority
  uid: ccccec03-1909-40b7-924a-c6d65ce17b06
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
    time: "2026-12-31T11:32:11Z"
  name: jupyterhub-user-placeholder-priority
  uid: 3f56b21b-ce69-459c-991f-7e51bad060f6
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
    headroom.tf/instance: bqmnjx6nxhyrprsgyxsul4d2v5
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
    time: "2026-12-31T11:31:18Z"
  name: users
  uid: ed322aa7-c16b-4a2d-b280-3c0ab081ca3f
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
    time: "2026-12-31T11:31:13Z"
  name: adopted
  uid: 748a49c9-c123-48a2-aa91-1c1ef3f3b820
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
    time: "2026-12-31T11:31:18Z"
  name: headroom
  uid: 779bdd65-5acd-4603-a62d-68d7bf0c2ff5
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
    time: "2026-12-31T11:31:18Z"
  name: leaving
  uid: 72a421eb-7e59-4b69-91a2-1c8f98e83916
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
    time: "2026-12-31T11:31:19Z"
  name: own
  uid: a7c1b661-1006-4ea5-a32e-54f42b1812d9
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
    time: "2026-12-31T11:31:18Z"
  name: retired
  uid: 475f845a-5cf4-4e8e-96e4-b2fd74d1d39a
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
    time: "2026-12-31T11:31:18Z"
  name: staying
  uid: e624dce8-3300-487e-8de7-c7e954ffe419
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
    headroom.tf/instance: efxy4trxs7zadn7qlnxt7wfrb7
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
    time: "2026-12-31T11:31:22Z"
  name: headroom-scaler-scaler
  namespace: headroom
  uid: 5b992c63-820c-4974-995c-d7dc1d01833f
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
    headroom.tf/instance: 457txul2ddrhi2bnjchrru7gps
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
    time: "2026-12-31T11:31:18Z"
  name: headroom-scheduler-users
  namespace: headroom
  uid: f7d14b3a-53d9-4f16-8563-e216c95246bb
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
    time: "2026-12-31T11:31:14Z"
  name: user-scheduler
  namespace: adopted
  uid: bc4dea15-be4e-4ad5-ae6b-63ba3832298d
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/component: scaler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaler
    headroom.tf/instance: efxy4trxs7zadn7qlnxt7wfrb7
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
    time: "2026-12-31T11:31:22Z"
  name: headroom-scaler-scaler
  namespace: headroom
  uid: dca1e986-9533-4973-a421-76d6cb0fc092
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/component: scheduler
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: users
    headroom.tf/instance: 457txul2ddrhi2bnjchrru7gps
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
    time: "2026-12-31T11:31:18Z"
  name: headroom-scheduler-users
  namespace: headroom
  uid: fd917b1f-cfaf-4b9b-8a65-0871c9a78afc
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
    time: "2026-12-31T11:31:20Z"
  name: user-scheduler
  namespace: leaving
  uid: d7374398-1bde-41a2-8b5f-fa727fbfc1e1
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
    time: "2026-12-31T11:31:20Z"
  name: user-scheduler
  namespace: staying
  uid: c3eefaf4-a2ed-4c0d-89c5-00eaf2f83555
---
apiVersion: v1
data:
  headroom.imported: eyJ2YWx1ZXMiOnsiaHViIjp7ImNvbmZpZyI6eyJHaXRIdWJPQXV0aGVudGljYXRvciI6eyJjbGllbnRfc2VjcmV0IjoiaW1wb3J0ZWQtc2VjcmV0In19fX19
  hub.config.ConfigurableHTTPProxy.auth_token: NWJmYjMyMTJlMzlhNjZiNmI0NmI0YmU4YzEwNWQwMzI5MjhmOTNhN2Q5OWFjNGE3ZTVkYzZjYzFmYjM5YjdjNA==
  hub.config.CryptKeeper.keys: ODYzMTM4NGM2NGM1Y2I4OGU2YmNlNzVjYWZhMDg1YzI2OTUzMzJjMWU5MDMxNjI4ZDQ4YzczMjQ2NDE3ZTI5Mw==
  hub.config.JupyterHub.cookie_secret: NzhlMjk5M2M2OGExNzkyZTg2Yzk4MWIzYjQ3NTVjMTI5N2YzY2VhZGI2NDVhN2M4MjFmY2RjNTc3ZTFkMGUyNw==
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
        f:headroom.imported: {}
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
    time: "2026-12-31T11:31:18Z"
  name: headroom-keys
  namespace: adopted
  uid: f6adaf8d-777c-4e3b-b21d-844694fff340
type: Opaque
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: NWJmYjMyMTJlMzlhNjZiNmI0NmI0YmU4YzEwNWQwMzI5MjhmOTNhN2Q5OWFjNGE3ZTVkYzZjYzFmYjM5YjdjNA==
  hub.config.CryptKeeper.keys: ODYzMTM4NGM2NGM1Y2I4OGU2YmNlNzVjYWZhMDg1YzI2OTUzMzJjMWU5MDMxNjI4ZDQ4YzczMjQ2NDE3ZTI5Mw==
  hub.config.JupyterHub.cookie_secret: NzhlMjk5M2M2OGExNzkyZTg2Yzk4MWIzYjQ3NTVjMTI5N2YzY2VhZGI2NDVhN2M4MjFmY2RjNTc3ZTFkMGUyNw==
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
    time: "2026-12-31T11:31:14Z"
  name: hub
  namespace: adopted
  uid: 2dcbbe17-161b-4aee-8cce-9e54978b782d
type: Opaque
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDLyt5OWFaT2l5Tm9BK2xjTTM3anhmcW5xQWRUcXRpTE9CN1ZLaEZLcTFaSnRlbUtDclFCTmxoRlFzVy8vOXh1WnlaSWdXbFozejNMZk15Zml4SFFoNVBMa3MyLzV0ZTFybnRXK2IydG1FTWFXMmI1cHUvNXIwTDcvMm41MXQxSDh1Mm1GSUVndHMzM2ZaaWptN3BabWJqdjBDMDNmZCtoN3V2T2hjOWY5ZVBlSnBycHErNllOdEhkK1lGckFpdEdyNkkvSTJMcGg3QVorKzc3TitWR3NBZEF5QWkrRUw3VnYybEdzeFVuVXZtOFhVM3k3YVJ1T3RvM2hjajByMWt3dDF1Qy9zejJ0a3pDTnJhMlQ2TzJiOXM3YVJuam83b2Z1Qitwa3drRXJpalhmdkhYOTFtdXdiY1dPMWVMeDk1TkViNkZwYnRBdmtlc2xRSXN0cytVSHBoVjlhSEZ4eTlCOFA0aGIyOFJ2YWEydHBZR1drK2dmMmpkdExYVEZZdUlkZzU2RTVaUGVoOTRIQ200REJNYW1mZThuQU55MFk4c0w0UVJSKy83WFlpL0Z3MTkraDAraUQzRUk0QjdRanR0V0o5bzl1Y09WeHE1c1k4SUQxUU5kanUxN0hQdG82OTQ0Vm1WaHIwZ0NVRWZEbmVLRlFPbk1mU01kSm9wRWcyZDNtT2hNRDB4SFExcjNEc0Rvekd6VkZ5T2Q3VG02Skg0MlBURTFQTEJSbDhQUVNJZEhWWjdiZW9lemRmak9xR3MvdWYzKzZ6ejhhS1dVcmJLaXAwazl3STM0bzhtT0U1VUZ5ZFFmcHFxa2h0YUlzNmN5M1IvNThjZnBjaGlxN25DclNiM05VcDdabkM5UWhnY1NOZVhzS1ZBZGZTSUNJKzE1cG5TSTBQcFhmVWFWK1ZTVEZvQ2JGR04wTkhrUmNLT2VwRWdIV3BWbnlabDE5MS9sK0NNMzZ0cXZNaFZibmNoV3BkNkdHQWZvRTRFWWQ3QkJjeTRIZDUrWGcwVDB4cEVwaWNlcGR6THVKNDVkQU5VYjAvcGtiazgzUXFESVBEWGR3UGRXY0s0bnF4UEYzS2kzVktVRFVHUUJFTCtoZFdpU1l1dGVuK0pHemxwbmVwUWlnY1JJaS9tVGxTZEdxalErcXN2ZU16eXJwMkl2QzNSMmNNMVQrRGNySnVwb1dKNURmWC9lSEswSC9aMEd0c2c2Z0p2azV6TGNxZTdRNFZnaE1tV0JVbVV1TmhoaFo3RGloa093WENYY0k2QTRGdTVCQlVZNjNKbnkzRGJoR0JqV1I0TWRyOVhsM2pZWkoxUVkyOWJrR2Z4M2oyTWRXdkZudHNMMEk1MkZNTHNDWDd4OEhmemM4RVJQazIyWEc5SFpOOE5RaDc5RFBEaUhZMjcxWEo0bXcxU1RlbFRUT1hBdTVTS1kxdUZtdzc4Ly9jR05GNEVxUTl4WU9CcXpzcFhsTU5Ka2dVSzBOVmtFNm5LWTZreWY0bGhocC9zTFlFM210Z0xIWUIvaG5tT0Q3U2VxMUtPbTd1Q1BhYWM0ancxY3ErNnRFTjdEOXpXcG14Z01QR3VCMGp0Y3ZsL0htQXp1T0Rha2pRbUE4QWhNaVhzeWNweDRDV3lJUTArc0docStRSEdqYmpnRlBOQlowVEdZVmZLQ2NHajRpWnVNYWIyVDBZMG43SFI1dU5NOU1URWY4UGM2T3o2YW8wRnlGbC9PckZkbng2NHFIWTZjTzRnelhMYzFxYmZXSitKR1hRNWNvN053ZEc4UjZtN3ZpT0RlV2V3TUY1MFAzTnRhWThjcFhJUG1pM3RMWGdERGMyakZwVDlhNlNCUVBaQWFuYms5ZFRmSm5IRWN3NThuSXFRN0J1eDBlTDRUSGhqc3dWRVllSWFSeTQzNFZ3NlBHNmd5SDVyczJIOExQaXRHVEUwUHJOVzN6bitKK1NRSGNXMDBqQlNKQi9wa1p1dU1ZaXRTMTlZWi9nOTRiaEFmRkhtT2NCL1Jyd1J4UVlYMFpHdnk0b2h3SklmOU5YelRvNEhKamplS3ZIQnlHS054czMyZGdmVytwQm5IMDJRZW5XM0JOOWlEZytHSzlwenY1WTZiWUo3Y1NGdmV3VkU4TVRMU25MWjZvZTR0Z083UDdabDdEbmJuOWdSaVJUSUJpVFBHaEE5MWYrRnhJdzRZeHdDWUVFYzhUSjlUZitHb2FRMkhhemphL25iVEpDVkRvQm1XWi9seHM2UlVwQmh5TWdwSlRLKy9NMGREeElGVjJhR21vNkhEVFlhMDRROTNCck95bjFoaFozZ3JKUFZNV1FDR3U0a3liSWoxRGc4UU5zcGlhSGlRWTZMbjZCU2d4SUpZWUxKaXFzdXpoQnNGdTBJcUlBNEZrdHJwT2FvSEtRMVExcEtVbG9PTkxvMHB5Rm1mMTVUOXhKb0FuaXBlZHluOURFWUlWR2xCNnl5VXBJTUFRM1p1VC8xeUx4d1k3dFRKekgxYWJoTGQ2Mi9VMWRpRDY5RGtSVy9xMFk3SkNzRUxmQzZXMzVTU2JBRzVVTXc5QkgyT1hZUktaMjV6MlRjTDJZRjdQaUlLOVdjUSt6Q25IRGtiRFZMSGlOK3E4Z1pTS3VSaVNVSDFibTluZU1ZT3JXVko3MDJaMytzZEFXS0lxM2VHd1BER0dVZmtlZDNsYk03UHRRUE9mbUlQSWNMbWNuL2gwM0pEcmpkVjVUR3R5VHhRUjFpYUc1NTRNQ1dBenVWMWhEaWJZMG9IS04zUVdNUzNsVE9FY00ra0REQjhPRjVWeXVnc09KcUVCSWFTWFpVZmJaN0Y4T0ZHZkxFV3hLbXdGQ2ZYMTBjU1djYVl6Wk00bGNOOVF2Y2J0QmVvU1FHRHdCRXVYNmZMMmE4eTRxZ2JyQlZDelVYY2NBOFUwaElOcERYVWZpdlBxNk5Ld05jbWM1ZDdlTnpQUmdNM2YwK1ZlbXQxeWRuOEJISnRLcnl3cnAzaERqWWt6UGxKQllaSXloVTQveEk4Y1NPb2pTN0FYRkloOXdqTnllWnU1QTVzYmpSRWNEVVpRR21qNnBqd3pMalJ3Q2JwY0RFUm9kVDNWeVJOVU1EWHZYNnFTb3RIVStaRDNUUEhGaXV1VFhrUjZrd1hja0UwOTZxUXhQd0t3dDA0WW81cnN2MG5nK2tuV0pPaysrUzZpcjAzclpXRWIva09nVi9GZWw0VXhnSHFSSXpnMnBlU21VRCtvajR1YUtRZFUySlhsUVRhWk1GT1h6ZXRLWWREbFVOaWZuTkdReXdrblFrbEo4ZzBsMVJkRHZjNk03Y05YMHlNdEd1TDdIaXJ5clByTmFCTUdocHNmOE4zWnJhWmE5RlhhRUpvZm5HNFUwZFZIb2o1SGFUallTSFpTSzBkem9WNVV5N2xzSlF4Mlg2a3lyeUQ0T1pqYVlmVzZ3bU9PY3JIUGNkSGUydDRCaXUydnpIU0hxVXpCOFNUTkttUE5IVTQ1OVJmN0hSV1RCV0VSNzBqTjltWDUzSmlyU3dnWERIdkZRV29qYXhOdHA5aTdheTNVMW54cGRDV3pweHgwM2xDZnNOUCtKM2VtWmNXaXkrc05WYmNtTkloMUQwamdXdGRRWm5RNFNGZFFjM1VVYnhEVG9kN3d3TTdBOUxoU29nVVdUaSt2SzF0d0dkSEtOOVd1ZFhwNXZBYzlsK2xnai9HUmpudm1mVTNqbCtSaDArNXpQSFJQbDNJUHhIdWpmaUszTUQ0eTRYbllBOWx2T0dONXpxemVERlljWjIveDAwV08wa2F4L29aYmJpNjd1QXAweVZralJVaHZVQ2RZYWVPb0U0eHBqaFczZW5zWVdkQzNJYzZnei83ZmxwaWFhUi8xUEQ0R24yQ05oZ3hoYmhMYUZ4eEFUZEVLNFYyVE1vKzlCMzZQWHVYc01xUGtEZnBySWpmd1pZS2trK2ExTU5yMjVpcElnbGd4VUllM04rc0dCSHFWaHZJUjJlRDBESGx4VTZYK3JUdUwxNVVtV2MwU1FCelNWanJIVEV4eDR1ZHhvakpzenYwRk9sd1ZPZGhsZVl5WHF3dy9VUmh4bFRUK2tnZU92WEZJN1FrZFdaeFBLSFRiSjlUVCt5YUU5NFJxL0NGK2tYR1J6WlFWNkIwS2p6cURBR25pUm1hckczekV6Z0g5eWZROURVMFFRUERNd0VodC9IWkZuUUk1YmFZR216L0NHVTJoK0RCdVUvTHdRYnJzajFnVFJhcHNrTHJISlpqYjVwdy9qL250TzBFQUd0NzNpbWxTYlNqTXVJUmtoaFVyWFYyYnl1U0F4UnBqZ3lwakVTZ1duM2tXS2lPenRFUm0rdzQxS0hvVEs5eU5ORTZXekZJYTZoTXNuaVFxTXdCWUJEVTJTZytUb1U1N0V4cElhanl3bEhaTWFVc2U2N085dGNhRFkvZDRZM0pBckZQSTBXZ2lhSDZrRG5VUWwwYSswaWRsUTdSVkNvTnVhbkVSem9qYktlajdKM0w3RFViaHlOUVRLUk1wcDlxOUdLbk00ZGpZVkJONkZQUjdsSzJ4U0JENm81ajhYdFRHY0UrcnU1L241M1BLaE9OQU82ZFZ0bXFXTTdlY1V1eU9aM2I4TWFKeXF4c250MUUzR2hST0xXZ0VReFZhSUpzOHpHZzZmRlF2c2Vma09XOGdnZHZ3UnF4VGdmaWhvR2RDUnNOR3IvTDJoNXpnN0s2eG55UFdMMXJaUC9BcStEUmhBZXJpUmhCdHBMaDM5encrcDRtSGNBTE5Ba2VNWXp3dWh0aHRNL2Z6OWd0M3JzUFJZRWE2cXc0UXlLaUxzcllSYWltQTFmcmlDNXk3c29taE4ycjNrR3FkYWl5OEp6NEFuODRsME9xTng0VG0zVFQ1ZkJqN2xESTloMGJjQzhqdWxqVEZKc3BTSlRXY2RhUXhaM0pyckF6NFMwMXN3bVdFOTdSRWV2Q3pzenBhTERKNFkvTXJaS2xRMVY1RHM4WG5sRW12bm0wRm5uMjFsNFFEbUNIYWdNZXZJM3JHUXl2MkdPdVNqOCsya2FHRTl6andsRWxlcWNEQVpnajg4aE5oTDBxelJKdXZIQTB5QS9aeDl4MDNLbHVzenNpY3lrNDczWWdZWHhFWnVDYmFqUVc0MGRDVEVGVExGYmt4VnA3ekJ4QVdQVEc1MkJXZFdCMm9jaE1OS20zVWFVZXhUM2djemZsSWVTRFlOVlpRREVNMU00R25nTmx5VU5JeTB1ZE9TQ3hMV2J2VFVjUVo2dlBudDNoUjEwYWQwV29ibmpqVUdmSHJzNnU3ckNaS21KMVJLTDNPanVtVkd4U3hnVVBSMzhQYkdnaS9QaWVsTXprR2g2aEd2bHNCelljKzlKNGlOOENiTnJrN290TWJXOVEzNGZRRE1yT01CUFRZbFdGZVZwV0hYSUNGdFBrT3J5M1ZhVGhUaDBQb2FxV1lqZVFtQ2dTSDFWTjYvTDNPUVBWSXVFNTQ3L25uZktOanZ4TTlaelEvUXFkUXY0cGwzTmNNSzJSZWxLUkNXK2RJUngvTWlQbTN0c21ORWZxc0hOTDJDblY4VEVNUmdPYjVETUdPNllOWmhYbHN2VXlMQXJINTZtNVdaVWhEc1NSaTNMZHZvTG1OOUNFRmJaR1I0eXZjTkR2TTk1S3VPMjZOdWM1TzUySjR2bzVjVmdkUG1yc1l5cThxRWRUb3Q2aktrYVdzYlhpcGdDbUhlWnVXU2QzeHlIZEVBV3JNSTNnY3hHNzVtZ1B6YWV0S20vS2QxaUhWbHp6eUkwRm9IUjRnTjdKWEJIcWNzZ2dlQytIdmlhclFIZUhudDdoYkUyZUo5d1lxL0c2MTAvVWVaajl2b2UvNFVBV0dydWZxTXRocUdjOEd1S1owVmtnM1FtT28wSlRCWnFBYkErWUtlVFJLMXVSNTdZcVEzbThzUlZtSE9tajd0UGJQRHRmKzN0Y0g4alZCazMycWhsWGRmWm5PSVRXV2Z6TnM0ZlE5TEM4MWRuK1R1dUllMjdFTXpPb000QnlMVGx2cWdja2pjNFFCV0hLSUp2elpvQXVHeXZNWE1IVkFCd0xmRzdFNTBHUEFQRmEyYmFuN3VEd3RCeTRrSDUwRmpBNCtNb3hBcnNBU2xvUCtFRzlZakhVSjhOQVdmVm9mVGxnaE5Id0V6Y1JBdVdGb3dWZm9QVkc4K1pkZEpicUhhY25zdjJ0S25XSkFDV0VxUm1hbnBqa2JuS29wMEYrcFhyQU4yVWUyUXpMOFdLMUd1TXhrTXRDRmlsdDNLZDBKZ2JJemUxV0F1SElaYTVrWTBEK0JkZWt5R0lFOFlDVUYzQzhBb2N5VTVyRWsrYXpLYys1Y0ttN0ExZWJpTzdVRTNhNnA0WnEyb002dXFkSkptMTRVTjZLbkRoZXpGY1RmbWROTmtsOS9Ua01tb09yL3puREc3UWtEcHc0RHFNUHFlWlZ1UU8wNUFKenN0Z2JhUzBzbisvYWN5aHpNanpXcU1KQnpuUVcvMFpLdHZLWnN6TTZpeU0zY3BBVFhac3NLR015Uzh3SjJFTXVxYk1pWlRCaW9uVDRuakdaVjdDVnIyaGtpRG9KN2ptbVRiYWZyWmxEMktiSXc3QUlZNjREVzVHSGV5UHRNN041aUZJaG50M2hveW9QSTcwRFlxaGhqSWdRSUpZdVo1MENwWVlEcmNYS3VocERkcVhHZ2tPcG9jS01qOC91NEFDbExLSDE1TTczSDlBRW9ZVkY3M1dtaCtZL28wSFZORGFvb1JGN3p6UXJyZ3kvWGc1WitvUVR4aDFzeUZBOHBCN2RBNG5Lb2pQckVwcEZSWXZMdFkrempzL01LUXk1Rk5iZ29SWmRrZXFJTXFBRkN6bWZsbTdPN0gxd1VlUGdSZ1BTMm9XV0QxQTk4RzRQUXRXYTZuZXRaYThjNjZLMmNZNWFqY0NQWFQ4Smt1alc5VFRidXMyY1FBMjBlOGxxOXBERkh1cSt1RFBsV2QwcDdSZ3NrRlNaUDJwU1AzbDJoNDRCYWJhakhFWmVIT3JlL0s1aVlRMUNVdE8vaUtPNkpGS0t0SEJNOXJHbTlWVFdjMDc3SWM0UjA3YlJHUUxsR2swVWpVSGlESThzUFUzcTBYcEhQRTRsMGxPRHJMZXdoclBwOVdGd0p3ZzJiNTdPYUJIb1RIOTc0aU9ybkJMU0JVL0NvNXFNUTlKdkp5TlUzTXNSMUxHeVVNMU9aMkxhR0ExY2N3MVBncy9saktESUEvYzBhU2RQTmlyRDIzeVJ5SVJsRmpvaFlwMUl0ODFDdUtyOGlNSUlVQ2JuM0pMelNsMVpaczdwdktUdXNiR2YzampoT2VNQWhZbWhiZ3ozSHA2UlNuQXVBdU1IUVpZTVZ2a2RqZm5ZVC9RSitLeHZoRUNSZXNqdndVOHdocWlqRFI3ZkcrODFFZXFiQWc1bnN1TzlNWm50elBYams4YUFSSDBJN0FVN0JyclVUMWFNV0pVdVNCSmNTZ0twSktPUTJJdHc1MnFzZFFkUUowLzB6cUlJeDJYY04xQ2xRenoxaFdDS3orQU9oY09YZEtnaitCNmlLZjZiTmxnelZhUUZPUE5kckxKaXBNb0x1SmFkem9LMTlSTFlpaWQ2a0dOUEpmd08xSGV3RGQyTk5LajNwdlRSbElTMUtva2JWWnBuRXNnQk9rc2xCbVB2c25meWtQZ2ROK0xpMmN2QUhmbkluL09HTkNyOU1CWDlDbzlaOFY5aTEzeVR4QTdpNmJKQmcvQlF5TDl5eGt1djc1NmNMWnY1Z1NmSW4xZlE3cXRNVjg5UEduY1VDVkNxekQxZExXMkpCS0hLL3Q3a25MbC9BZEpEYjJleVJZaW5HZjdIQUtVdFRDV1FJQjdEN2lQMHR5enUxUTd2cU96cTNMbHRJQTh4MlJYVUFpSk5FbnJQN3RCVkpYVm5lS3M0ZTJkdGVDTEdTZmVBWVNJTHRNSUlRSlVXUUIxZ3JVQmp4VWhmOW83YXFKKzlZd0pOTWdQekliQzU5ZU9lc3duTml1VWRoWWwzcXFmT05Ja080VHV6MFdDZDJhTmw2c25FM0puU1ljT3hkSjVrU0tsNVdKQjl0RlhrNHdLSm1nNHhuODZTRVhVSkpLYThBTVllMHU0QzZESzBBUmNnMTJBSUNaZlIyUGY2dlVqcCtDYWRYOUtvVXJndlJlYXBWWGtPejhoR0x0OTVJOXozZldGNmZNYjE1OUFtWE95V3ZyRFRDZDlQUFgwais3YVdHc0pWdExkNjZDL3pCUlVodzJuRCtGVy9GandiSW5aUjhNVlR2MU9OYnpnbU13NU5LS1BmRzFQSzVNdWxtTWNaclNMUmI3RWI1NXloSm5GMUZ6NTZSb2psTlVSbFRjS3VoOHpzZnpMbFlROXVaWW5FT0lyazd6UUdBTGxUbXFnb2xJRmNQYjAxVmhXTWFpWVhuai9KdjEweElpUnRpc3dVMFJpeGh3M0o0UVorejIyRTFKS0gxSklSZ1pHSmUvd09sN25ub1dGSW1zT1FSWWM3VGVyYTNEcHl5YkVWaVVmNTBkbSsxdVlJbXY4b2g5VWxvclRJZmNLNWd5Sy9GZWZyRHR3eXo1VXJjOHBCSWRaRGJzUVhLaEVVeFFZTDFscEs1b29QWER3V1ozTVZsUW03ZEF4ZkRSVm1sUnV5ZFFXYk5FWmZWRWxJVlhuK1JMS1M3MVVUTWxkUGt6R2F1LzgvRyt6NFlFcXJwOUpWbjdudDVGbGlTZU5ZejNPV0pUSEZJYlN4cTNkRWtpM2dTRDBOSEYzYXczKzd3bm9CZEE4OVA1aFNuOEx1TDhpZUt6aVVYSExSVEpFeDc3eWEyTjF6TVhTRURUK3d5bDBoT0dlV1l3UldUSlI2THF1YnVlbkxVTmhXbFZGWU1ITkQ1amlLY0tiaUJwcHVpcnh3anNSM2tsYVFJNENKUTRnVGRYZU80WU85K1JnRFZSNEN3KzF0VlJrY29ZcUw4VDZERVZZWGtKdjFWYVl1N3p1bnMvTGNOL20zaER2b2JWaVVMdVJjSlUyUnlsdlVaZXh0ZmxMZ01hS3pqQjhjODJ3U2N2MDV2U056STNOVHFybDd5OC9IRVk5VFZ6eE9rUXFkdWMxY0ltejRFMkh4eFBaVGJyUW8xb3JuekYxbmc0MVI1S1gzSUcxbWVBVE5qdzBTdGNwYW9WU3B0NGIvemtPd21ScDFwZUh1SlByMzgyMmNDMC9BOGhxWDc5VGQyQnpLNzYvTGdOSXhoRjNRVlg1UjRkbnMrQ2g2L2NqTTUyZkZRODdyVlpZckhIWkdaeHhwV1AxbmxET09OMUpkenVuK1JScnYvMFNIRzZHS3YyMXVYZ3dsTllkNGtqbytUSmRVZkdJU1Rnakh5Ymlnb2UvbDc1Y2NhNW1UQXB0SGRhZmlUM0xlVVRuZk1OaCtha0l6WlJ5WGFoS2s3OUZ3cjNkNDZ0a2RkR2NQOXVGVkpOTTRGb0VpQzVMT0hPaThYdXR0bUEzUmM2TUR6M2FSZlNzKzZPdzQxT2RoTGN4YzFOZlZVaERvamVMU0crMDdUYXhMdUNaVStXYWU5VmpRaURGUjExTnZuT2hlbnlxelZadk5jcHdtazZ2SFdianBoRWVUanVUTGRYMFpqOTRvYm05dmVqTm93dTBNYit5clpMWnB3V3RSOXJXak1naTJSNE1pek5jeWRhZTZMNy94bTJiZWlQWXJyRlU0cjlUZnFQTEpmak45YitGT2ZjaEhlZzQwQlkyT0lFQXpvSlF2UERDWVBtMTRBaWpNVnB5RkRvek80Z2pQdnRobkxXM21MRHdhVTAzT21QLy8xQURDbWZRT3BFOUtZMHJOMGlhcTZTYkk2WThyVUxMYXNqZldYS2tydTBnWHVmbjFwNXJKbHdJZGR0WFozK2dDeXdNQmhldHdsK3NScC9MQTJVTzZRdUUvVm93Tjl1Q1k3Q3FaZStPaktnNGRrN1Z0enUxRCtvanpNYVkrMG9uZHAyVW1LeGpIbWExWERKSWZKN29FeE9PU2R4TlZCZWRTUFhhR0o4NTFabDV4RjJBY3Z4ejRNRE9aZmlIb2NjenNrSWliWkxvdHNnT3lmejlXWEZ0RlhTdzVSeG5NVWVDYUhJTldkL3BFTFBsTjhSNlJNam1CZEwrM29UMW9NT0JvUXBrenpyNkRQRXNDTVR3WGhUazRta1EvWCtiMWZIV2VXb1ZHZloxbGlpRGlFVm5xVHpaM2x2SldnMVVqcjg3Zk9kR3I4VnhyTXUyeWROTmdPSkJ5bEJ5TGU3K2JBZTZoVEtPcndEdTNmN0pNYXZ4dXFzckN6cFQ1ZGNOZTZ6ejNmQlhNbTdDR3YrWG5TZTlNcVVmVmNQQTA1U2VuSlZUNUIvRUIwZG9kTityVFJvZmI2V3gvclVqN25Tb3YxbE9tVXJkYjBISjkvOWZqNWdsZFFMa1JjU3hlKzRvZFU5cERZRTg3UW1xNi9UOXlYd284djNOem5yaWdxakFyN0M0c0M3TXMrWXhlWDNBRy83SHhlMGhIYjUzTEtWNmVzVmRjMzk1YVVYUkZZRkdUZWo2cVFreDdRTWRwQ3B2bTBFZ1BtQk56WnlDOXpraTBvM09jZW1CWERTeUNSTzN3d09qTW51b3k0bjExdUNodEVPcEI4YW9qZXFoS1pzVEZYSzFPbmZNcStPTG1jTld2azRXNUhsbDMxK1o3Y00rbUNrNmFleWtRc0t5NjUzUGRoNjNxa1dkZG5qWDZ5d0tsVHpVM0s5Rm5vVmh6WXJLSEFyL2d2NitkZ3hzTlUxTTZFRHBaQlo4YjU5TFkvdEdjekdxK3hCeVdlWnBTa1BNRWxOaFI0WmtUeUF1Y0doOUY3KzRWZVJIa2E2L2h3UTdhT0NlcFBraU9pNmtPejJqNTZZUnVESGdXNDBYUFlGZlFKc0YyOXVDRXhsMUZFcmFReHV0cnl1Ujdidi9kRVR6bHFoNExQRnlYblBuRzVDR3RlSWNReThvK3F1a3Z5dzVRa3MwNTEzcFZUckhPenVqTWF6cCtsVzgweWJITEtWem5mQ0RoMWcyMmJwemVHa0NMSXV0TXhsRlpFbGR2Qm5LNXRLNVdMMENPVTJOTXVkTVk1OVNDMGltTkhINGxJcnFvakxRczNjdnp2NGk4M1dxTStmeGFzeHprU0pFRW9MSDlTRVh4L1dyT2I3Yi9WK3pvRVlBNXFxelJ4WFVqS0dObnJVck9UbWNYS0w3SkUzbkNSZWtWK1E1b1hPOXBqUVZ5a2wzTVJTRGo1dWR5cHF1WkZlL2NZME1PUU9VTXNwcW1yQzZCbjVkbmZMYitvUkNvaHRlUHNDTVRFMzVXKzdGR2hpdXFreUljWDdMd1dPQkI2ZmhLZGVZQXFqaHkzbENzeGNxMnp4UEk0RDlWNHNZbC9nSnNRTzh2T1RUZWsvTTlMOHZRMGI2UllselNCQkltMXhsY1JOTVJ3ckhxd1BrU1JlWjdKRHpJZlBJczd6cFNhL0JFN1FMZUU1TXVuUnlST1JvRUJpUEdwaWVtM0dqZTBLaGtrN3hJNHovMERwZkg4QnRqeUZDUlEzRm9xUWZoR09takEvcmJsSWUrNFkwMzZwbnZwdElDNkt4SXFVdG9kQjVDQlJyYkxBOVVyNStxeXp5dWp3MXV1SWR6K1JJbUk0WXE0MURQN3NDZHZqenVaeVB1NmJ6aVBNdWFCL0ZBa2ZiUVdJVjd0azJJTnl5cTc4TU5jMWhBSWVQWWhZYm1KNVFIbmVkTzY5STQwU1FWT1VpeTB0ZU9uZzREVStLUEhMc0lEV1lNRlE4d0pRMzBaYTljZDZkbzRoS1RpbGpoV0dsdXVFUmtGVDRtQkN6VDRsMkpDSmE5T1dZZVZFTzBqb05VcFVKSWNhTkZubThPZi9kMXR1OHEwcUhBdTR5R3Nqd2ZjRnlVK2J4VlBzOGNkb28zanNyZnNUTlpsWVcxNFlGOTNnb2diK2hVNEh1V093QVZkNzR6USt0Q2VkZll3RWRsK1ViYWZmcGU0UmtjMHJNU3M5ODlsWlpacG5ORjRoRnVYWndKVm1TT1pMbVRicVBxZm9VTHUzUlR2alAzejYrck5PZXptS29Gd0dYbWRiYWVwT2JpT2NkVnpwaEpOZk9NY0tPak1FZUdhVTN6NGpCSW94czR6L3NrUWsrSG5TSXRSb3AwY0hSb1RtL0F2RFE3K283NnlEczZPMDRVUmt5WDR1Q01hblpxU3Y0VnJuNnlRZ2hYN1ZiendCdXJtRWozVHA3L1hZWUlLT0ZoRm5HVGhXTjRKakRIdzUzaHorKzRCNXNTSG9RTHpUNHFKamt5Q3lwaGg5SGVOdGx4cWpJaXRjclU0K2VId1g0Mk9STnVhTXphRS9jNjIrL3BrcGg4ZjQ3ckpmY2tWemZOVWxVZVJwb2tPS2hvUDNQSkc5NllVaVd6QjdsWGpvY3JUOHd5cDhUK2YyL3UrT0RVSEs2WVhETjd2aHo2cXRRREdJWnpPMHNsUUJWRzZvUjNUS1pySzVMcGFQQVphaWlCSmFmSk9xR1JEdGNhWEIrcUdPMG5XUVpaVmdrMExESWlwNk9oWTZSbGxSSThGMzAweEszV1JsM1N6UWd0Z3JYV0VXaDkyWGRNZVJGTTVhTHh3a1VUc0ZyMTBqMnRCQnNOS2NNWEV5V0Y4UG1UM01vRnJRdUJNZnFCdlBvOEs1SVZBcU5tUHIrelNqam5yV3R0TWlBeXFocGRrWFYrakw0eFBQR29kOFJVeWJYL3FzdVZkSW5ldmVYdXZlemVHd0xkVis2YVhIYTVOalduK3MrTERaaXN4dnhuYVF4ZTU2SzRXbzc3cXhjcUhyODB1aEt3RmJQdytaMytjdXBDemQwTjJGMGZBMHZrZ2JvKzg5N29POXhyTW8xYUk1NGJUMlBFSHVMTmxmU1pMQlVHd2h6S2laV3pFc2ZEZVhZbWlDYmtEcWFKODVwUUVsbmJXOVJxemdtQWVTNjl2bVltWDNZbE5Kbm5OZE4rZzNzZmlvSE9IRGFvSkw1YU5JR0xrM0RMaUhvK1I3Vjd5NVVLMlRsenZ6U2pQLzNCUGVMV0hYa25HMVVhUjVDd1VQN2FhSEJZcEtoLzdGcnZERVBVRzFHZW9STEw3RkNoSUtZMHRrK3JqRzB2OCs1d0c0ZFdYRFRXQmpJMkV6RzR3V0hCYktyZGI3Sk9hcW9zVUxrTFJaWEUvWnpwNzYxNnB4T3hqQjlNUFpOV1pON1IvUVhJWXcxRmlZSkVoK1prbHVYeGljQjRGSGJHWkZPMDRzamFFQ3dMd2x6MmltOGFXaHlVQkF6TmZuYU00d2ZaK0ZrT1g3Yk9nYXQwaGpUcWdDZUpzZDdoZXh4UndwbW5wU3BTRnJOSWU3NHBqVk5GNmxFcU1uV3dxUzFqT0tCK3ZUd1JrNjZ1QlRPUGh1NXRPWk55c2s0OXg2bDNDSFVKVVBuNy9QZ1RYanNqVWlTOGVDSStreEVuRkNqbnVwRzlYZUF6RmlnVVMvYkY2S1JzNFMrSmFXY0NFWmVhVk4xbWZ2a2VvYUJ1WHFSeG9rZ21RQXJidUN4RFdMSHduQTZSS3UxeC9EdFR4Ri9lei9Cd214QzV1cDUvaS9ldUt0NGp1MktWT2FxWTM5VU5QcVlpUUNkdnUxY3ZkMWtyMXZlenVxMGgrbTNtenpVWDJ5WEZZSEt0MjdoNGh2aHB4WlZkakVXOHN5Rmk4MmZ3clNpbEI1VWV6djFYR2ZIWnVIUmRZdnkrRk5PdEdlVjFGemVLWDhKelgwRkRKMjJJUzdCOVZaSG82SHlyangrUHAyZHRJNnJLeW50YlNOVGsveHNLWjZQTzhBTUs1M3ZIcXJVZXFDcVE1TGVuY2FwaEtkZFBuQ1drekcrS2xWZkxPSFFXeEtnUGMxTzhtc1d5N2FwOGdyUG5QL2lCZUJSU0pDUERzY3dFV052YnJhNFo1K0xkcUIzUWQ5SXBHVkx4ZUVkSmU1bnhYdW55NnlpTWdIU0w3OHJ6OVUvcGx0UmZlR3gwWWQwaEsrRjhlaGR2dURoSFhaOUlGVys4enZMM0lTKzh5OHIrenNUOGkvREZVbWNPNEkweXVpTFg2SWZqOUkzN2FRNU5HTDRZUVpwRU9Kd094NG9rQktoMHpPdW4zS1J3Sk5rYWFxWDNhS1AzbDNsWHl0Nk9ZL3VVQnNkbkhjZElDeWVEWTQ2R2laNE9tUngyZkdkbVorRWE0bTZDb2FONytIdStNME1oaGVseStGR1JoK0dpdys5TWVRajNyM011YjA3clBHUWNaN1VXWnF6SXc2TzgzSk8wajl1SkhBTmI2cHpDWWlxcnFDOThHVzdwUFdDblJxODQ2NmRsVDFDa2NJZmErWWxVaEdEaDhXZzlLaU5TTXFiam1KdkVFRWNtaHRlbmpVbStybjRLY2JtT0c3VTFvckZ3NkVGRTY0ZHJVWHc4UnVZRU16RS9vR3lMR2UrMWxabnFIWEdQOXNVSU83M0RiNG91bVc0ZWh1czN3UXJYOHNoQzliY1ZEajNBZFNBZG5CMnZGUWJxNXdnM1l0eWU4SFR2VStRa1dseGVYOHE1VGZ0Rm9ZTG1NUkgrVGtmRER0SXZSNmd0Q1NxOVBRL3J5T1VBSEt1YXd5VXhmSWpvd3pPeFE1WlpIS2ZsTXdnRGlKZHVCa2VjUXlwaXVuc0gvdUZ4TzhpZW9PdDdNbGhVU2h0eEUzRVBiWWJ2R1IvaEl1UWZVbzhxOGhyck9ZUjV6cG1FY3dpdmhlMVBXRjlTdHV3Uklad1RuTXVNem53UGJaVE1lWW5vSGRJK3BEM01JN0thRkl5UHhGbVlxTTBTMXFIM3RzbkFOVG9YY1d3NkdnTFRRN2J2UlRwRElVTi9jWWJPVmhIT3R4R0NxM0NiR2UrTmlkQUVrOUxSellnVTJpc0syb2llQ2ZVVitXUitIK1doWWxzaDRpWW1Xc01GM3BLRlpzRTVmTnhvc3BDYThoQUZoQlJmM01EenZ3b254dWZQdjRUbDZqS01XUkhabjJYYVErV2ROYXBya0dkVmVvWDdPZVYvbCtIQzFzNmprK2ZxRSt2TDlLajZHcFdPRUtvVFBrVDM3cVI3Ry82TnltM2h1bGdCMFZ1Vzk3OVdaSWpiZ05Ja2hOOUhhRU5DblpuY1gwNlhpcnlnb094RU52cEVNRE03OGszY0hybFVQUDNKZXNZYzJac2dVZmRYMXBEOFdNcEV3bzM0ekg5QTZva253YzZzWnBiZjZheTRWQ1hscm9MZkQ0R2Q2WkRJV1FydFhTc3JyWjU2VWRkSWU2R2U3dTJ5emlyWDVWQVlPanFuUzczT3c2TXA0VHRWTW9jOXBLdXlKclhlTVJxZUVXRTcxMlJpVkxtanFONjZ0SDVmVG5aUDF2c2E0VlIxOTJZWGNORnhzY2tsMjlDdytvVjh2NVpOUm83VjdQcDloNHB0RUs2RXAyWGg2aVhuY04vcEpqNzk5cW9ZdmpqTXpZNC96OFhYbkIzMU41Y0Q1aVc1UFVXaW8yZDMrQ2xqUlhVV3N6VWx5SVlKdGJnczV5MHl1aEI2WjJyeUhKM1ZPSVZyL2J5bUR0TTFSMC9YZzNnMlFxWGxqc0dPWFUwNmhDWUxJQjVPNGZobDlsS3BXdU1MRGNSVTk4YXB0U3c2OVRBemlRY20rM2preU95bXZBdEpSM1JWa1hRRkVmRVd6QnJ6VHF4QWtSYkEyR0MzSTlwcnRXTkVwdm9lZGdvVDNlRnJ5QVRjOWVMa25XYVdNcFhRdDA4TkxnZXlpMkV0ditGU3hrOG1xaWI4VHZWQWFZNWxyaDd5akg2Q1c0K2tKektHdTljbm9xOUp2Y0xrTE4xWFZSNWhzQWRhWlFEdWVFSGk0c3VnWG42U2o1bDFZVEp5VjIxUlVzOVBLcTZGK3ZzMWsvVnhuM1VpYnhLWlRiMjhnTUVlZHBaRXcvWDlOV1dwaGVvN0s5eVVLQXVMcExNbU4vKy9lUTZuZVE1RWFmT1V5WGtUSFN0eW5qczBEQlVtcXVIUXdDM3hrN001ZnhpWmtobnFPYjlJdWVybEM2ZjVCdFcyRHBBdWl6eVd3WnNkbWNuTFpvanVSWlh6ZjdyUUtaZ000eFFxeWVONU4xR2w3RWcrMytXbGlGTmp0M0xlRWEyV3FrK29oUExWbldUeTc1RThxYWlBOWcvbFFGUjR6bG1YTkZ5YlJEdVEzcHR5RUtZZDhXaTQvVWhuQkVjZjlWMU42dTVRbC92bE9UNlk3MnNRbys3L0VHZU9GQzdCYW5JbE1WVjUyN2lHSlkxVVdrZ0wwRFRFN2hyNnFERmdEMlVKNmxqM1FGT0dMNEl6M3pPZjVUTzh4RHZzVk9vQVRlRG9uS3U4dURpcXpvTnlFeXg5dzQxK3NmdlEyeTVzczFiaTFWQStRdWE4NVMxVVRrdlJHSkZTMHY2cHFlR2ZsdlFwMGlMVVBmRm8wTU5VWjNqUUVBcEF1WFVMQnBmRFl0aWcrWEVuV3FMOFpQWXlTSVdYVGVZaVFPVjVnU3FOSTVOMTdwclYrdDl1MmpzTkpGYlV2di9hTnBJb0RyejIvZGR2TjIzTDEzUmdtZm5kdks4SkFGRC9mOTVaMjYxcld2anFZaHNFdWdiZ3A1SDJhcjBFU3lmWWk5bHdyeHFJckc4M2JTZlI0UXU2RmxtckxXamZ0MzlwMzdTTndIOTFiZmk4dkdzWS9xV1pudXYvcmhtR0ZVWHQrM2liV0RkdExZa2R5NDlkUTR1RDdlK29iS1Y5M3pZVHowdmIzNzdCc1lLTmF5MVJXNlo4dVNZYUxkd1phRkEwM0N3dzBjM0M3WVdsbWRMV2phMW4zN0RhdjkyMDBSM0dXdXdHZm9UM0hzWEJWclBoSG1uV2JSZC9qK0RVQWpLQzRDemZidHB4R3NLM29qK0FHMXUzY0RvSXVVTzgxVWI1QnZNSG53TnpHVm9HZm9JYVV4SVhOditSYU9rSE4vaWx2TGo1bDgybjZCWmY0QnhyZG5GNTg3ZWJ0aCtZMXRJQ2xoRUhXenphMW9xQ1pHdFkrZXF0N2M0dC9vb0RZRzN6emYzNkc1d2NWeFVpeU5SM1hwdzZPcjJidGhORU1mcnVwaDJEZklCd2EzMUdQVFVSemhUTlVPRmZ4ZmZ3NlBLdGMzQzNFUUdMbCtxYTREVEI1dVR6cThHRTIzeHFlODJOcmUwMUFBc1RBSjU5a0Q3N0kwZnowZHJ3aEtmQUNyVWtRa3VvcjJWcjJXNFViOU1QbTA4UlhCTitNWis4ODRHbVB0QUlQZUZrbjdmQnF3dXNxUnZGT1RBeUFLR01jZ1JISjBRUStCNWN3ZFNVYkNId2JwMDREbS94c1BscWVoK1lLM0huRkFDb0xYWGxiQnBRQTVNQnNPTEk4bzF0R3NadGhJZVFJbCtDamVYblpKbWhaaVBxZ1VBemh4clFmTVBhY3ArTE84SHgwRlBpUnpoMnZOV3NWM2R6SGNUeWwzTnc3RG9mN2o3UXpIY0JCTDZoYTRpdEdGdExpNjNpSkRNL2lPdmJtQ3kyMXVmQVJKQ0Rrd3hlWDEzZmpkRlJlMXBzT0VKZ1dwK1RiUmhBOUlJazlacnRyRExoMTdiMSttb1pjZnUrTFFUTHpOUFN2bWx2ckxSOUQxbnJod3dOUGdSYit4ZlRNaUdYUkxmWkJ5RWNCdTZxL2ZoSG9vRjJ4dWpiOTJodHlLSHpqckYvZjlmWWlISUM4M05XYXdnM2JWcXZXZ0xpOGhGMXltMndPSG5BYnhaUDBYRmlobE4rZmR1N2FTZVJ0ZjFjcGlBU1A5TFV0NU9mRy9qTDI2aHpIWlZEckFtQmEyZ1IybFlGaGZLRi9FTnhBYTd0ejhJRlBQWnZHUVR5VVgvT1FXd1MzU3BkanlWcDB4ODYxQWU2MjBZTXhaNWFPd3UwNzd1TlFnQWt0dXZuY3ZyWHIyMXRhNk1qaW94ZzYvcjJNdDVxc1dXalV5Sk85TmRpU1VhWXRHL2FlOHUxbmJoOVR4TWVVcy95Z20xYStiSGtrck1naWdjQUJCaUFFRCt5cnlBV0xQS0p4bTZNbERPOHltSmRDQ1NtRzJYUUt4ZFQrVGpqbEdZMmpSdjRwUDlXSUZHUWVNNzVNY0xUcHQ5TzEwWjhCNDlxR2hnYVFCLzlSdEQxcjgyVEVvRHAzblhvUzJzZ1h1MVUzanhaRWZFbVE1OWRIdkVXL1Eyejg0SjBtV3U0ZitUNk5yQVFha00yRDRMRW5GbXhocDNlWDlzNkNJeU41TVlPRjhZUUNLV2toK2h5LzdWdEo5cFc4MlBMeWlVY2NEMDNMalRLWEhtTU5kZTN0cGw4UlErRkd1ZkFiR0tMd1B3YlhQa2ZpWnY5UmVpY0ozcG9EclBLV25JUkRKZVNjNjFtVGUxS2xheUUwbTJrZVNHd1R0VXl1Skg2UmpQQ3FZS3BUYlB0T3BoOEs5NEgyODFMRUlDb1NUczdzNnpzczlzWWZYZXlwRHJqYm1BYXBTSlhJSVRoV0I0S2VDREhMSmNacjdURHJRT2JRMFZaZzd0cDJ2L0RZUHBKWmd6R3loTGYvcTFPZUVmMTUvSHN3ZGdWMzZVY05zNTkxT2ZBZlhZSGJuSFh2cnVIQnFTclNJdU5oaDFSam81NmRRNkI0UzlDVlo2NXhRMmlTL3h1ZG8xTG1CWGt3ZDgvWnNaM1h1cE5Qck81RVkvNlZ1SDE5MTNORTlmbWlDTWNCdnplOFBwN1ZlWlJ2QkcrWjZVOGR2YmdmNWZmRjMzUStQNTBOSEJOZHV4ZmVpYzN5Ri94MnRGY09qUC84Zlh0U2FPNnVCN3dqcHRFTGovaGdlcHlkOXlJVzA4WmZKdHNCdHZqbE1seUQzMnE2akNwT0NYd09MZ0FFWTdEN3hRdkJFcG43cGI3d1BBK3VTbTFEb3RpUDN4L1dpbk00V3N0bkUvbWRBeWZkNnpseVhkWjd2OXdwNDZSOHhmQnNoRzNDT2RFOHprczZyQnMzRE14UHlwb05WZ3h4WUVXdE9ZS1BHbzMrNTZzVFpINVZKRTN6WEFrYnZBL1BlT0w5RVBDcHdtWE00YzJ1aGwyWHR5d2pIOER1aS9HOE45U3lvY3FBK2w0NVU2SlcrSTVkNC94QTkzSXZuSmx1ZXJzSWh5b2VRNDMrbSsyeHdzdzQ4dDh4aHJlU0NudjZrdy9VcVZ4Z3ViM2VyVE83bDFaTHZEV1ZYMHgwbkZNK0RQS0tmREFKcWVCNGh6SGtXdDBGdWdHK1hQaklNZnJxcytvTXA5cTBnSTByT1dJcnBuekRBUVhIYzQ3NGswQ2w5YW1MRkE2UTEzQ3hYTGRXU240VmJUaTg2NXlDY2ZSMlp6d3k0K2NsK1ZXTFUvb3FvU3JUL2NyZTVBTzE2M0pXd0RGRi8zcjNrWEZ1VXU5SXphdHBZR3ZaTHdNdC83SSsxWmZCVmV5alVmZUsvd3F2b0w3MlZacCtTMWFhNEI1aFovbU9kNElSdHpHOEVRUHdjaWQ3V3J5YTVmTHJEcFBLSHNIbmV5aHdNZVRiK3E5MHQrTnk4VTQrSXF5Ni9sNWR2dDBFZXk1V29hVU9XbXphODQ1eDBIM0ovUElZbytYNUwweFVkZVhZRkx0RGZpdmpNVkZtRCtadHVyWDRuMG5qcGY5dVUvaytCVTYyVlg2UUcyL2tDK0xpU2toT2FGem15SjNqRitOdUlnYjhjL29hZ3EybjVyNDc1bk9qRGR6Ynh3cFVtK3R5aHphejBMTzJ1UklCM3ozQUtCcjU1Zmh6V25qaDlvNURuV2lyeStjTDBFeUFKd0VzNnJ5dmdiSDdLSzkwM042VzU4NmU5NWMyZlRoZE0wZXY0TjRyVWpkK3ZtaXEwNVJiZVFKall4VHd4djNvTXk3dEJlRmNmYlg4R3lEN1c5T2RlaEZxa2p3dlFpdjJWMmtxcVFnUE9mUy9rYVY4STM4bUJiN3lBNW8wcDFLMlMrRXVtZEdLcTZmK3VmWkRKNndOLzlzMmlIcmVodDBPNmk3S3JtT2VxcmJrV3ZDZGEyanE4ZW9CVFlyeVRWMWZobXJFcjB6L00xUHBZR0dQWkQxd1ExMDBhTjFpUWVHaTJqNUdoNll3VGlyQno3bG80a3AwVzdPZDg3bzBlK0IwMG5kOWsrVzRRUjh4T05GT1luNFkxWkg5cjN5M0VQMjFBdlJ1L3BxbVo3Vm5LOStTRDZ2MFB4RDFjTjh4ZnE1dE9nYW5uZ3dKWkNlOHVDS0hZdHdWNVZVWVBnOFVFZm45M0FabHJpbXMzSWQrUFh3T0wxSy9IdDBuY2Z2MEYzenhNRVZTamc2RDZmTGZKNnMrL3ZaZkI3WFNKUDFhRCtUNXZhbmVrZVp5SHpKOW16azBXVU54K2taaEVnR01EbWZwdUdaeDFpWEd1elA4TFV5UWVlRXhrRmlzcUlQZVZ2enR6OXN2K1Y4SFNmQitlK3diWEwvVkRVaDh3cmNxdnRqbW13UXFOTVQ3ZVgrdWJodzBtcnY5QXhMUGJENURQT2V6QXVpcGVjRnZHcGVCK21QcUxZOWZTOU92ZFZHOWRKNDd6cmpobm5jUDF0UE82ZXZEMXpGNis5MFZuUjBsMiswVTRqRTNaTnYwUjFQa3Buck5ER2tPMTNHL3NyWjVNSjUvWWhlVy9DaW9zYnJLdnYzQ3YySHVOcndpdlYxaGp0MU1qdVJPVmxmSWZUYmRYYkc0dmkyblo2M3YvM3BkZ2ErNnZLZnkyZlFkYTB2VEMreVZuM1UrbFgzekNiL3pGdmpmQS9ldlE5M2lCYkk1M1ZXUkNkTnV2RlpYM3VGajhwMVh3S0d6NnFpNXl4NHROY0d1amhQNjduT2l2ZitIdi9YZTNYbE1qazdiMVJIK29qelh2Zy8yOS83UGZ5UEQvU09RTDFEVjZYMHlleGRPaWFLdzh4RG5CeDcwMzUxVVFRL0N6cVhTYXRaVG12NWdIWGpTYUkvRDhoVVZad2Y0RnArL0h1VUphZTJYUzhNdHJGbFpyZUl0cjk5Ky9idHB1MXB2dnRxUmZDRjI5dmJMLzcvdEpZb0RuM2ZJdUxYRjh2dXZ2aGE2SXJXTm5JRC83NjFvNy80RzljMzcxdExuSEEzTUl3ZzhlTXZ2cGVsS3R4LzhWc3RYL09zKzFaMU5QZ2NhTG9GSXZSS3E2V0ZJYmtNL0hCckFVdUxyUHZXbDdabUJtRnNtVi9hK0JjajhNTEF0L3k0YWVCV3kzQzBiVXlPZDR1QzcvaEh4OXE2c1daYjk2MkpCYnd2L2pXd3FOM0llaDRPOEpYRy9XZWIra21iTHQ1KzEwN2pOTFR1VzgraDlrZGlmZkdMQmVMTWJMUXhPR3ZXWnh0VkQrVFZWVnJlTU01emFNVU9iRzVNVkJzK3pCTmgxTjJQeW1MUHlyZUt0Tmdaayt5TzU4ZHFzV2psdHpGeFljSWp1bVA2U2VtSVI1UHRvNHVBWHVlaEI1bGVQVENJQkt5ZDk0RGVaNWZoalQxVlhPeFdqTE16NmF3UzlCallxamVPREdiMXBFMUVONzlEMm1CRTBmRDJkOXpvMHhOWFZJTVllZFhSUkpNWG5DbnhuK2V5U0dtc21KaTRrTCs4VkF0MXdUeUVxdFNqaXN0Qkh3SmJrMmpVcFZhVjVzVWxVZG1ZbFl0NGljb2lSMlhwVUFmOTdESzAyUjAzV2FTbVZEWXpVdXByQUgzYzB4N3ViU0xHdXJ6Sjl0RGZhcEtZQitydU9CWTVodUJ2R3lWZjkyVElrRlU4OVF2YnlJcTdsU2M2NnRpRUNqRjRZWHBydFdScURSMlhTNEZKWHM0Mlc1a2gwY1NxK1FLNllwM3duZXdDam9sdzBGbUErckNiM2d6dW9SclVLdVljMWdNa2Q5d2tSc3cycjdUSjRKOVhWaHhNYWR4RHhlTzF5NFJRVWJtVTRmcG9ZSnZzMkg5MkI5UjBQVTltQTlTb3B1cGtXaGRycURkMnlxdlo4bUJhOGF5V2xIREhqV056VkY2WWNuZm0wa0QwYmFGWVBaUTR6WTJHV0hBZEExdWljVVdiUHNuR0plOXRRT2MvckNndU9RNlM0NW9UbmtibnpHSW4wQklIY28rWUZzdm5ZdE0rSU16eG5mSlpKVjBoaUtzNG5UZm1LbW5neXJOcHVrOS8wSHhXWis0UEw2dE14VWgvN0NmNkJIeldOMEtBN3BDUWE3UTNXVUJsSVNVdTQ5RlJRNFhKMElHS2Y3NytLcDROaUlaR1BGQVpjRFFuZks4czN1L3ZGVms4RXJSRUtaSnh4ejNNa3RuTElNRmRvZEdaelEydjcyblNBYnl3NEdnK1pzcmFNVCtqRUFmMGNFT0R0VFlaNUhoK2xoNklTOGFlNmwxaERWbDByQ1ZhWCtXU3E2S3lLKy9vdXFSeE4rN3NvcHFTdGhjT3BFbGgyVTJuNjBGMnp1Zm9wZW5DTWVveXpMUE80azA0VzlKQ2Z1SE5vdnh1VkhaMzExbVJNaGd4VVRwOHo1ak1zOHNTSWE5YzRBdUIxNEdOblBPRG9IS1JUMTQ1ZnBibnNhY2QzNS9kSVFyZ1pkL21selhXZzRpSVhnMXZESTJTYmJFM3JHVFBkV2J4Z2hvd0VuaDdIdGVLZ0ZlTkpvYk1MTzB5MC9Wam12UEIycDM3Skg0MDhqSEVVMGlGUCtNMXFGRUY3bXllTjVBcDZLZHlOMHIyVG1Gd0YveWg1alFuOFZKQ2pVRndFSFlpcGdiYlB5STh6UktoenF5cjZFaXZTcW9IOS9mc0RwOTF1cXlTSytFV0F5dS8wTGE0Skl4TDlBN3ZJeU1SeTFxc28yQTZSWTZYVEFld0YvS1lWcVE5Y2VIaU9ESngxK3VkNGExK3lqcmtuN0lPMVBpcGRMb1ZWYzRORGprb3J3ZHYwWmNaNlF6djZJL0ZKV3QzSEF0MUxRRlVlRXlEays3WkhjUkNUcE1ORFptSkJwOTMzSWc2b0xWTUdoeG82N2ZrUzYwcFpZVld6OHFlVkpWTWFGQ24xckxzL0ZCdkxKbkptZU4wL2JpZnJoOUxYbFplMXJxL1JFdUV3K2lPcE1lNXBHSkg5bVJEMEhaMmNTdVNZMFBhOEljN0ExVU9aMEdlUWsrcHl1TGlCZ1ZXOUZSUFhFTzk5TVhybDkxUFN0bXpWZVhOWFhacGY4SDNwMTQvVlpIemFnSDNCSFhaa2k2aDRlMk5NZDk0RktHOGpvZ0tiS1J6UDd0REZPajRLZXVnZjg0NlRobzQvb1U0ZEtuU3V1RFJ5KzV4TnVvZWhGeDNZZnYrQ3lzeXFyU0h0dFlWOHJSVzRVL3dRa1htL1dxWC91RlJZZm9vZ0x3aUxoVysxS3kwNW1RanUvenZ6ZE1tb1IxVkFyNEdlY1BENDlPNWp2aDVJKzdUaXpKTm9FbG1nS3FPNjFYVW1TeC9rZnBIODNFY29jdEJxL3d4UHdzc080Z0s3b1VIY2x1czdQSlJuaUdDaVZycHREL2NhTEtRODhIbVd3NXdJbS9ac0Z3V0NqMUFMZGRYZG1acC9yNlVnZlBtQnJkTHFZZnUvOUtaeFp2dlluNUI2RmVVR3BxRGMrTWkvWDZHT2dPd3RURUoyampUN2VDNXhydWV6cDdqeTV5WkhSL1B3QUFGVjFEejZPdkdtaDFuMzczM2dVM2N6WFdZcmMrdUNkSDRDN3A4OXZER2VocmxRUHBkT2hVREVwVTVBTVN2Y3B1TjdkUHE0MmxYRXNVNzdCUW1salY1RVN4bGFFZndVZFdHR2E2TlNhRy9rZ2tyVlpzN2E5Ukw2cXlaRHZwUWFiNWM2T0tZTjc3VUV1WHpkZVU2bXVHSkcxSVBKNUlZQ251UjBIWEo3amg5NHJlU3RncmRwWExCQUFuVHZHRitmWXhWRTZ4UDdLRkNseDdUaXJ6QnZKdjBnYmw5eU5QanlobTU5RkZCSFdRS214SGJRYU11aGUyZzRXbENSRGwvbnF6VWZFWVA0MGxsWHcrRWZWSmV0cnZTbVg1VTZ0VGZhMXZuNDBXeHlmWjMrbVIyMGJhdWQ4YkF2b0d6L3BGOXhaWjlRUHYvRDNaeE9vbitBVHU3UDR5SVd2UEp5OHZueitoS05DMkpuZC9qWUdQNTk2MHZiVUhpUFdVOVMyY3ZQSmdkZ1NPc1ZWZndPQXIrWC9GV1hlWDR1QmVrK1g1MjVIcXp0ZU05dndpT3dNeDd6OUo0TGJDUEhmVkYzQ2hIZGEwY3gzQ2NuckkyMThMZ1B3MkwyYVpoL0dSWm9iWDlzTEhTQ0U3Ky9LQWNaeSt6cnNET0dJR2QwUXJEZFovWkZhTjRBaENPNGxxUlZHZjJZTlBLa1dPZVgxYkgyWkZmejZSVmIvWXdPd2hycnFzK3pMdkswVGpPMW5OR2VJQ0w0WHF6ZmNQa1plZUtEN2dGUmVibVJ4QTRPbUMyM3ZSbXpJeDVaaDhQd25HVHFpODJveHczM1puRUhaWDF2Q084aU92WkM5Y1RHT1dvTUtLanNod2pQSWlPd015NnMvWFlVNWpGV25neE91ckxlRE5qVjZtUUxlSkt0L2hGZnpnK3haa1cvbU5kNHNXU0RNY3lObEhpL2U0RXdTYnI5UkNpYW5BNGJWKzM2RHVhc2pwVWo5SE1UeDkxemFJK0dYMzY5YVBWN1gvVXUxM3EwMnVuYTk3MTdsNDFzOS9UelUrZitoMnQyK3QrWkY0LzZuY2Zyd1hvTzJJdWwySDd6dzIzbEJESCtJM0REdjl2dnE1eXE1dEV0MHBRWkc5bmRka1FEUEI5RElxblJMZUt1dStDYzhSdTRPTzNnS1daMXZZUldBWjhsb0VBN2hmWFlVNERZM1BmUW51UDZyOEpEZEM4QllHeGFYb3hDaldqQ1h4Wk9XZFV6SHpiS2diREUyUWYzRFpCRjQyQTY3UHZ5eWV0RmlyVXJqeHB0ZkthN2RyajJ3d3IzaWpmUHY5UlhoSGMvRWE5blBxS3ljZHVmR1lzc282NitrcFc3MzMvM21XMldyZ1krNzZGNnNDL1p3L0VFSjF6STF6ZUh6RUNRNzk3NjhUWGRCMHJNTUpYb0hMYjByWjJkRjhmbzlaeTRPVDNFcHVqaHQveVpScGhjdm9qc2NEelgrSzY2M2QraklPV2xYWUcxWmZPUWY5bkNMRFA4RkVVVzM0c0JpRHhyQkhRWE8rY01MczE5VnZUM2Y3dE1pMEtMUU5OVFhTa3VtLzkrcVhha3VwTCt6ZjRUdjNFdDlZZmlSWEYwWDNyYTlhUENpNlJadDB2N1cvZkk4UEtxemFxTUVhUG9UNFhiTjBqNGo0a2I4OUVIRWlpMk5vdUFtQTF3dnc4MS95bkNMdHRrclA5LzJrOWFvYlQ4clIxc0czdE1CUmFqaGExdEJaOHFSVTdXdHp5ZzFZUU85WVcvbkRUaW9MaWFmYkIvMGF0YlFBc0tEcGp6ZldqbHVhajkvODMrZ0RudUcxOTFVS1gzUVpKaUEvOFMvdTNHK0tFVzc5aUtlcHBZVVQ4Z0VUWGZldlgyc0h0dXIvZHdJbDErSnR0eGI5OWE1akRDSUt0NmZya0FkYW14SEtWR0FvM05QclIwZDVZUEJUUjFlWGZ0SkxRUERkeEE2akN3SXpxSXdBM2ltOWFleTAybkp1V2FRSHIrdUYwMXpkZDM0NXVXbkRnWDdJL3J3UExtZFg5RXNWYW5KQ0xEUEhLM3JuUmdzZnRFSStEUzZ3OU1pRGJ1d3lONzVyYXo1V202S2JsUXpZRmYwWjlVaUFHUUN6ZkJsQUZoOFNRdFp1N3NJaXpzOTYwckozbHgxRXpTdUhmVGs3aW1pMXBZWVdRNEtPOHo0c1Z3MFhIV215OUpnRCs5ZDZGaHdGd2pmVDAyRTAzMmlZaGhJK2VtUFozREp5UDF3d04wNEpnUnUwUDhYSGduekFHRUsrQ0t3K0RuRGtUS1BuRU9TTW0yRlBrbWx0M2h3N2NpTndNSlF5SWkraExRd3MxdzQxZEM4RVdQOHBYaWpGVmkyUE5jRHgwb25qOHN3djhHNlhaRUZQLy8xK0ZXZ0NzaGZWNlg2TFZCUURjdEU1MmYzTnhwOSsrK0ZHaXJ5MGp4bHU5YlgxdFNqSzhhVFIwOGROVE8remJ6MUVIc3lYOFk3MFpoZVlYWmUyRWZ0WTZ3bUFMVmNKZnZ4Wjd2VUhQN2x1ZnFFLzB0eXRwQ2JXTC9HNEFvNjl2dzBRSHJ2RVRJVjBmOW50Qmp1MFVzb1BrVHowSXRNenlLUER2dDYzOFFPSTRMRS9rcGhWclc5dUtQMmQvVTlTVitGOTJXYTE0d0JxT0RFbytncmM5YUpZWCtNc3p1YTluaHYySmgzaGhocDlFUXFpRDRwUmM3Wm4xWGxyeHRXdkdLa2RocDdlK1l1UmFCQUM0dnIxQ3Y5NUFVNkQ4ODc3MTFkTU9LMS9iYVM3UWRHRGR0MmlLK24rK0lUR2NuM0MrRi9LSWtJT3N1cSt6Tzd1OHQrdFBwQUF5TXZDdHJaZnAvT3hXTTZ6UDF0WU56S1ZsQkw0WjNiZW9BdHBKSEhpUTlWY0Z3UXNPQjZBdW5zV1FaVDg1eUxTK1pHMG52N1R2dnhDTko3KzBiNzYwTjFhS0hwOXRiSW5leXR0UG9sZFJBMHIwR0dWT28yZFFESDFwZjd2NW5ybCsvNzY1ZmlzQWs3bXNpUE1qKzM5V1hEbEZPNytIQkxtQ2ltNnluTzBIeGVQSGcyVWt5RmVLb0ljL3NwRFQ0UDdyRjl4TjlQRVFicTBJY29Qb1Mvc2V2bllPbEhBeHR5RnVQSHE2UTg0dnQ0ZEd5amY0MjdmZnZ0MTh5Um9wZm1uZjB4UlY3cm5hMW8vWVlzRVNTNnk3emZIOUZyVk52TUUvUVJTK3BuL2ZQV1lXN1crWDV5aGJFYjQ5L2tuYndwTTVqSXRiUSsxaGlXa2EyOGZlNDdheFA2ajcxUG04RllJZ2hlcjFQMThIeWkyeHpLc1luWEJUQ3h0NjMvNFNicDk5OFRkd1l1SXJvaHMyTVVVZSt2cWxEQ3gyWG1uOWp1cDBUZjNqSitiajNSM3o4ZTdUUjhwNE5iUTdxdlBSNm56ODFHVmVkVlBYWGw5N3ZRNU5XWjJlMGYzNGliN3I2ejNkZUtYeXBWUVovVi9PbFkxZ2EvMVZYRG1iNi84dVY4WWJ2TWlWTXdkU0U4L0N1SFhUeW5Ic0svNkhrUE9OYjAzOE5kd1pwRE9LOE1IZnQ3NGlsNFJRYzc1L2U0dUZWaGhWL3IrM0dMYVQ2RG1MSmovRDI1MUJMU1E2aVVyVjlvMDBsODlhN055M2ZrbWk3UzhnTURUd2l4VWI1Rno0NVc5bmhrTFFJTWVKdGp2aTYyOC9ab1M5ajlNWDVzalB0TUwrNzNEN1lqdC9BNzhuUUhtTzQvOVBhOUN5TFIvU3UyVzJVRUpOeTQxYTVsYmIreTNOMWx3ZkF0cktRaEJ1Qk0vRXQ2Mm9GZml0MkxGYXIrNDJpbHRKYUc4MTA3cHBhVkhMeFQ5c0xRM2dBL3pRSUYrMEpIWnVpL1FkM2JyVDd5eXo4NitzK0srVUZSZjVzK0dFMS9Mbk03ZVMzS1BiU0tyODJ2SjNaNUlIUnMvQ21HTS9MNTVsNWZmQjZtWHkrOHZ6MDZOUUQwYWpIWTYzZ2RjUUhjZXMrOGxLRjlicmZWT0l1MUh3NVAvYldPbjllOUxmZmxJMjBmdDQvai9YSTkwZ0JaaS9oTStmcnZ4dllQak5TVU52NlBvWTBXNDlMVVQ2L3NkdTk1UEJVR2EvMSt0Mk5hM1gvYVIxakI1OVp6S3ZHa045c2w1N1BiMUhtMzNON0psTXh6SXBzOWZybXJSbWZleFFHdjM2THcvL3IrVGhVY1VUSjV6aEVtOVlCaGdUYjdML3ppQkNmbTFpT0ZlcTl0VXJXeHFseU9WYlh1N3oyMTJxd3NNSVBFL3pUN1BQQ0cxZWQvMWZ6azhQWDc2OXhidjhEOUw4cS92N2hVaUlQUDJPdUo3T0RmemJhT09HdHlBSU5rbjRuM2liV0tjZjdQN1RmYSt0a3A4RWFXT2Nyck5pbm13dHpYUjlLNG8rYndPOW5vMElwVEdMalQzRHNlQU1VSll0ODBBRlRURzlQZ3F6dzRrY1N3T3hjM3hQa2xGWVhydjB0bkJiWnJINGMwR0srb2cvVzc3Vmh2NXhDVWZoYUpBNTAzek50cURVL294U0J1NWJuN1d0Qm9BRnNBaEVKQ3FjM2VOZkl5TnJrLzVkVXZMa0VQNk5SUHdiaWZpeFNNUzdNcmt2U2k3a3RyOUtZRlVkL0ZWKzNKekFTNlIxZnNudVAwSjdwbGtVSUdqanl6RXJGNCtkRkVLMGI5cVFsYmJ2MjBXNHQzM1RodXk3ZmQ5dWppblVoMEJzdWwxcFJmWGRVZVdUd1g5bTZLRnA3SGV5N0NZVjNMR0E5eUZ5RUdEdUlRbmN1bjRVYXdEY3dIOW5EcFhUVjI5eHJ1RnRtREY0M1hvTnR0WXQrZ201dGR6QXYwRi9SWWxoV0phWjUwaFhCc21UckwrMGIybGtHZjkxc2U1R2VQNGZpSEtmd1pOL3BjcS9VdVhmK1BaZkZkOXUzN1J4RG0vNy90YzJ3VlBiNkE3cG5LdTJmN3RwQXkyS2Y5OG1QcnJuTXRhMnNXWCtya0VoeEZETTNTM04zSGJvRjVxKzc5RDNkT2RENzJPL1ExRmRpbGJSVGVKd0g1ZmY3L2VvajUvb0Ruby9kRFIweStveTU4ZnRiK1dka0xjMGRkUEdMUDEzeE5KZGZHVjRFMXZQSkhQSjJOdS9FYmRPRXZ5bnZKZzZFOUo4b1A5azhheER1aURrTXgvb2Iwbm1iRlUvVVRULzM1WEtOYUdzYThZbWVIMmR1cDRiMzdlbzF2K2dDRXQyd1hGckh5VEFiSG5heG1wcHJkaUs0bGJ3MnRKYXI1b0x1UjA2Z2xZTWYvVmNQNGx4WWVQZklDRGZrSTFiQzVGaGJyZ0sxcTdVbGYrNzNJZVhPZUlwUmIzTmhTdXZGeHo0VDJLV2R6MnEyL25ZNzM2OGlsbDJQOXoxcVY3blUvZlR4emVaNVEveXl0OXUybG54VlB1ZXhwY2dvL1J3eU5vdzVyYS8vWDhCQUFELy96VWxMakNtK3dBQQ==
kind: Secret
metadata:
  labels:
    modifiedAt: "1798716676"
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
    time: "2026-12-31T11:31:16Z"
  name: sh.helm.release.v1.adopted.v1
  namespace: adopted
  uid: 843ccba0-5cfc-4436-99ae-26fda281388c
type: helm.sh/release.v1
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: OTI0YzliY2UxYzBlZDY4NDdhOGJhOGQ1YmFkMTQ1ZDU2YTBjMGNhMmZiNDYwYjk5NmUyNWI0N2I0NDUzYjgwZg==
  hub.config.CryptKeeper.keys: NDNiNmI1NmQ4YmE2YjI3Y2YwMmZkYTk0MTE3YWVkYzdhZjc0ZTJhNDdhNTgwMWIyZjM1MDA4ZmU5MDczOWEzMg==
  hub.config.JupyterHub.cookie_secret: OWRmMjNjNmY0MWRiN2UzNDJiZmM5Y2M3NDJkNzFiMTUxOWEyZGQwNzQ1OWJkZDU1ZDQ0NGM1NzhhYTBkOGE2MA==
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
    time: "2026-12-31T11:31:18Z"
  name: headroom-keys
  namespace: leaving
  uid: 8f0b2b8a-c0d9-48c8-bddd-6e1c068a5221
type: Opaque
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: OTI0YzliY2UxYzBlZDY4NDdhOGJhOGQ1YmFkMTQ1ZDU2YTBjMGNhMmZiNDYwYjk5NmUyNWI0N2I0NDUzYjgwZg==
  hub.config.CryptKeeper.keys: NDNiNmI1NmQ4YmE2YjI3Y2YwMmZkYTk0MTE3YWVkYzdhZjc0ZTJhNDdhNTgwMWIyZjM1MDA4ZmU5MDczOWEzMg==
  hub.config.JupyterHub.cookie_secret: OWRmMjNjNmY0MWRiN2UzNDJiZmM5Y2M3NDJkNzFiMTUxOWEyZGQwNzQ1OWJkZDU1ZDQ0NGM1NzhhYTBkOGE2MA==
  values.yaml: Q2hhcnQ6CiAgTmFtZToganVweXRlcmh1YgogIFZlcnNpb246IDQuNC4wClJlbGVhc2U6CiAgTmFtZToganVweXRlcmh1YgogIE5hbWVzcGFjZTogbGVhdmluZwogIFNlcnZpY2U6IEhlbG0KY3VzdG9tOiB7fQpmdWxsbmFtZU92ZXJyaWRlOiAiIgpnbG9iYWw6CiAgc2FmZVRvU2hvd1ZhbHVlczogZmFsc2UKaHViOgogIGJhc2VVcmw6IC8KICBjb25maWc6CiAgICBDcnlwdEtlZXBlcjoKICAgICAga2V5czoKICAgICAgLSA0M2I2YjU2ZDhiYTZiMjdjZjAyZmRhOTQxMTdhZWRjN2FmNzRlMmE0N2E1ODAxYjJmMzUwMDhmZTkwNzM5YTMyCiAgICBKdXB5dGVySHViOgogICAgICBhZG1pbl9hY2Nlc3M6IHRydWUKICAgICAgYXV0aGVudGljYXRvcl9jbGFzczogZHVtbXkKICBjb29raWVTZWNyZXQ6IDlkZjIzYzZmNDFkYjdlMzQyYmZjOWNjNzQyZDcxYjE1MTlhMmRkMDc0NTliZGQ1NWQ0NDRjNTc4YWEwZDhhNjAKICBkYjoKICAgIHB2YzoKICAgICAgYWNjZXNzTW9kZXM6CiAgICAgIC0gUmVhZFdyaXRlT25jZQogICAgICBhbm5vdGF0aW9uczoge30KICAgICAgc3RvcmFnZTogMUdpCiAgICAgIHN0b3JhZ2VDbGFzc05hbWU6IG51bGwKICAgIHR5cGU6IHNxbGl0ZS1wdmMKICBleHRyYUNvbmZpZzoge30KICBleHRyYVBvZFNwZWM6IHt9CiAgaW1hZ2U6CiAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvazhzLWh1YgogICAgdGFnOiA0LjQuMAogIG5vZGVTZWxlY3Rvcjoge30KICByZXNvdXJjZXM6IHt9CiAgc2VydmljZXM6IHt9CiAgdG9sZXJhdGlvbnM6IFtdCmluZ3Jlc3M6CiAgYW5ub3RhdGlvbnM6IHt9CiAgZW5hYmxlZDogZmFsc2UKICBob3N0czogW10KICB0bHM6IFtdCnByZVB1bGxlcjoKICBjb250aW51b3VzOgogICAgZW5hYmxlZDogdHJ1ZQogIGV4dHJhSW1hZ2VzOiB7fQogIGV4dHJhVG9sZXJhdGlvbnM6IFtdCiAgaG9vazoKICAgIGVuYWJsZWQ6IHRydWUKICAgIGltYWdlOgogICAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvazhzLWltYWdlLWF3YWl0ZXIKICAgICAgdGFnOiA0LjQuMAogICAgbm9kZVNlbGVjdG9yOiB7fQogICAgcHVsbE9ubHlPbkNoYW5nZXM6IHRydWUKICAgIHRvbGVyYXRpb25zOiBbXQogIHBhdXNlOgogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9wYXVzZQogICAgICB0YWc6IDMuMTAuMQogIHB1bGxQcm9maWxlTGlzdEltYWdlczogdHJ1ZQpwcm94eToKICBjaHA6CiAgICBleHRyYVBvZFNwZWM6IHt9CiAgICBpbWFnZToKICAgICAgbmFtZTogcXVheS5pby9qdXB5dGVyaHViL2NvbmZpZ3VyYWJsZS1odHRwLXByb3h5CiAgICAgIHRhZzogNS4yLjAKICAgIG5vZGVTZWxlY3Rvcjoge30KICAgIHJlc291cmNlczoge30KICAgIHRvbGVyYXRpb25zOiBbXQogIGh0dHBzOgogICAgZW5hYmxlZDogZmFsc2UKICAgIGhvc3RzOiBbXQogICAgdHlwZTogbGV0c2VuY3J5cHQKICBzZWNyZXRUb2tlbjogOTI0YzliY2UxYzBlZDY4NDdhOGJhOGQ1YmFkMTQ1ZDU2YTBjMGNhMmZiNDYwYjk5NmUyNWI0N2I0NDUzYjgwZgogIHNlcnZpY2U6CiAgICBhbm5vdGF0aW9uczoge30KICAgIGxvYWRCYWxhbmNlcklQOiBudWxsCiAgICB0eXBlOiBMb2FkQmFsYW5jZXIKICB0cmFlZmlrOgogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHRyYWVmaWsKICAgICAgdGFnOiB2My42LjEyCiAgICBub2RlU2VsZWN0b3I6IHt9CiAgICByZXNvdXJjZXM6IHt9CiAgICB0b2xlcmF0aW9uczogW10KcmJhYzoKICBjcmVhdGU6IHRydWUKc2NoZWR1bGluZzoKICBjb3JlUG9kczoKICAgIG5vZGVBZmZpbml0eToKICAgICAgbWF0Y2hOb2RlUHVycG9zZTogcHJlZmVyCiAgICB0b2xlcmF0aW9uczoKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnL2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IGNvcmUKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnX2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IGNvcmUKICBwb2RQcmlvcml0eToKICAgIGRlZmF1bHRQcmlvcml0eTogMAogICAgZW5hYmxlZDogdHJ1ZQogICAgZ2xvYmFsRGVmYXVsdDogZmFsc2UKICAgIGltYWdlUHVsbGVyUHJpb3JpdHk6IC01CiAgICB1c2VyUGxhY2Vob2xkZXJQcmlvcml0eTogLTEwCiAgdXNlclBsYWNlaG9sZGVyOgogICAgZW5hYmxlZDogdHJ1ZQogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9wYXVzZQogICAgICB0YWc6IDMuMTAuMQogICAgcmVwbGljYXM6IDEKICAgIHJlc291cmNlczoge30KICB1c2VyUG9kczoKICAgIG5vZGVBZmZpbml0eToKICAgICAgbWF0Y2hOb2RlUHVycG9zZTogcHJlZmVyCiAgICB0b2xlcmF0aW9uczoKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnL2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnX2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICB1c2VyU2NoZWR1bGVyOgogICAgZW5hYmxlZDogdHJ1ZQogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9rdWJlLXNjaGVkdWxlcgogICAgICB0YWc6IHYxLjMwLjE0CiAgICBsb2dMZXZlbDogNAogICAgbm9kZVNlbGVjdG9yOiB7fQogICAgcGx1Z2luQ29uZmlnOgogICAgLSBhcmdzOgogICAgICAgIHNjb3JpbmdTdHJhdGVneToKICAgICAgICAgIHJlc291cmNlczoKICAgICAgICAgIC0gbmFtZTogY3B1CiAgICAgICAgICAgIHdlaWdodDogMQogICAgICAgICAgLSBuYW1lOiBtZW1vcnkKICAgICAgICAgICAgd2VpZ2h0OiAxCiAgICAgICAgICB0eXBlOiBNb3N0QWxsb2NhdGVkCiAgICAgIG5hbWU6IE5vZGVSZXNvdXJjZXNGaXQKICAgIHBsdWdpbnM6CiAgICAgIHNjb3JlOgogICAgICAgIGRpc2FibGVkOgogICAgICAgIC0gbmFtZTogTm9kZVJlc291cmNlc0JhbGFuY2VkQWxsb2NhdGlvbgogICAgICAgIC0gbmFtZTogTm9kZUFmZmluaXR5CiAgICAgICAgLSBuYW1lOiBJbnRlclBvZEFmZmluaXR5CiAgICAgICAgLSBuYW1lOiBOb2RlUmVzb3VyY2VzRml0CiAgICAgICAgLSBuYW1lOiBJbWFnZUxvY2FsaXR5CiAgICAgICAgZW5hYmxlZDoKICAgICAgICAtIG5hbWU6IE5vZGVBZmZpbml0eQogICAgICAgICAgd2VpZ2h0OiAxNDYzMQogICAgICAgIC0gbmFtZTogSW50ZXJQb2RBZmZpbml0eQogICAgICAgICAgd2VpZ2h0OiAxMzMxCiAgICAgICAgLSBuYW1lOiBOb2RlUmVzb3VyY2VzRml0CiAgICAgICAgICB3ZWlnaHQ6IDEyMQogICAgICAgIC0gbmFtZTogSW1hZ2VMb2NhbGl0eQogICAgICAgICAgd2VpZ2h0OiAxMQogICAgcmVwbGljYXM6IDIKICAgIHJlc291cmNlczoge30KICAgIHRvbGVyYXRpb25zOiBbXQpzaW5nbGV1c2VyOgogIGNsb3VkTWV0YWRhdGE6CiAgICBibG9ja1dpdGhJcHRhYmxlczogdHJ1ZQogIGNwdToKICAgIGd1YXJhbnRlZTogbnVsbAogICAgbGltaXQ6IG51bGwKICBleHRyYUFubm90YXRpb25zOgogICAga2FycGVudGVyLnNoL2RvLW5vdC1kaXNydXB0OiAidHJ1ZSIKICBleHRyYUNvbnRhaW5lcnM6IFtdCiAgZXh0cmFOb2RlQWZmaW5pdHk6CiAgICBwcmVmZXJyZWQ6IFtdCiAgICByZXF1aXJlZDogW10KICBleHRyYVBvZENvbmZpZzoge30KICBleHRyYVJlc291cmNlOgogICAgZ3VhcmFudGVlczoge30KICAgIGxpbWl0czoge30KICBleHRyYVRvbGVyYXRpb25zOiBbXQogIGltYWdlOgogICAgbmFtZTogcXVheS5pby9qdXB5dGVyaHViL2s4cy1zaW5nbGV1c2VyLXNhbXBsZQogICAgdGFnOiA0LjQuMAogIGluaXRDb250YWluZXJzOiBbXQogIG1lbW9yeToKICAgIGd1YXJhbnRlZTogMUcKICAgIGxpbWl0OiBudWxsCiAgbmV0d29ya1Rvb2xzOgogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHF1YXkuaW8vanVweXRlcmh1Yi9rOHMtbmV0d29yay10b29scwogICAgICB0YWc6IDQuNC4wCiAgICByZXNvdXJjZXM6IHt9CiAgbm9kZVNlbGVjdG9yOiB7fQogIHByb2ZpbGVMaXN0OiBbXQ==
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
    time: "2026-12-31T11:31:20Z"
  name: hub
  namespace: leaving
  uid: 2d093c04-24d0-4dc3-a37e-c5338512ae16
type: Opaque
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDLyt5OVdYUGl5Tkl3L0ZjSW52aml1N0Y3SkFGdTQ0aHpBZGdJeVNBM1lMU2RucGpRWmtsUVdnWkpnSmkzLy9zYnRXaEZZTnpkTTJlZTg4N2NURnVVU2xsWnVXZFcxaDl0WC9PczlrTjduWVJwYkcyZFJHL2Z0RjMvTFdnLy9ORitjN2RSL0p0cGhTQklMYlA5MEdZbzV1NldabTQ3OUN0TlAzVG9CL3IrVTY5UGRlNCszL1g3YXZ1bURiUVB2bUJhd0lyUlVQUkhaR3pkTUhZRHYvM1E1dndvMWdCb0dZRVh3a0h0bTNZVWEzRVN0Ui9hK1NlKzNiUU5SOXZHRUZ6UGlqVlRpelg0NzZabDdheHRoS2Z1ZnVwK29rNCtPR2hGc2VhYnQ2N2ZlZ3UycmRpeFdqeCtmNUxvTGZTWkcvUkw1SG9KMEdMTGJQbUJhVVdmV2x6Y01qVGZEK0xXTnZGYldtdHJhYURsSlBxbjlrMWJDMTB4Ly9DT1FVL0M0a252VSs4VEJaY0JBbVBUZnZBVEFHN2FzZVdGOEFOUisrSGYrVnJ5aDcvOEJwOUVuK0lRd0RXZ0ZiZXRUclI3ZG9jcmpWM1p4b1FIcWdlNkhOdjNPUGJKMXIxeHJNckNYcEVFb0k2R084VUxnZEtaKzBZNlRCU0pCaS91TU5HWkhwaU9oclR1SFlEUm1kbXFMMFk2MjNOMFNmeGllbUpxZUdDakxvZWhrUTZQcWp5MzlRNW42M0RNcUdzL3UvMysyeno4YktXVXJiS2lwMGs5d0kzNG84bU9FNVVGeWRRZnBxcWtodGFJczZjeTNSLzU4ZWZwY2hpcTduQ3JTYjNOVXA3Wm5DOVFoZ2NTTmVYc0tWQWRmU0lDSSsxNXBuU0lFUHlyUHFQS2ZLcEpDOEJOOGprNm1yd0l1RkZQVXFRRHJjcXo1QXpjL1RjNS9zeU51dmFiVE1WV0o3SlZxYmNwelFQMGlWQ2FkN0JCMzF3TzdyNHNCNG5valNOVEVvOVQ3MlRlZTQ1ZEFOVWIwL3BrYms4M1FxRElQRFhkd0hFcitLMW5xeFBGM0tpM1ZLVURVR1FCbEg1RGNHaVNZdXRlbitKR3pscG5lcFFpZ2NSSTgrOG5LMCtNVkdsOFZKZTlGN2hYei9sYUZtanZJTXhUK0Rjckp1cG9XT3hEZlgzZUhNR0QvazREVzJRZHdFMnlmUm51Vkhmb2NLd1FtYkpBcVRJWEc0eXdNMWh4d3lGY3JoTHVDVkFjQzllZ0FpTWQ3a3g1YnB0d0RvenJvOEdPMStweWI1dU1FeXFNYld2eURQNjd4N0VPcmZnelcySDZrYzVDbkYxQkwxNEdCejgzUE5IVFpOdmxSalI1WnhqcThIZElCK2RvekszdXkvTmttR3BTajJyYUI4NmxYSVRUT3Q1cytQZjk3OXg0RWFneXBJMkZvekVyVzFrT0kwMFdLTVJiazBXZ0xvZXB6dlFwamhWMnVyOEExbVJ1SzNBTzlnbXVPVGJZZnFKS1BXcnFEbjZmZHZMOTJFQllkVytGNkI2TzE2UnVZakJ3cndWSzczRFplaDFqTXJqajJKQTJKZ0RpSXpBbDd0bklhT0kxc0NFTlBiTnFhUGdDeFkyNjRSVHdRR2RGeDJCV3lTdWlvZUU5TnhuVGVvZndqU2ZzZEhtNDB6MHhNUi94K3pvN1BwcWpRWEtXWHM3QXE3TmpWNVVPUjg0ZHhJVFdiVTNxcmZXSnVGR1hBOWZvTEJ6ZFc0UzYyenNpdkhjV084TkYrd1BYdHRiWWNRcGgwSHh4YjhrTFlIZ09yYmowWnlzZEJLb0hVcU16dDZmdUpwa3pqbVA0ODBTRWZNZUFuUTczZDhJRGd6MDRDZ1AzTUhLNUVmL0c0WGtEVmVaRGt4Mzc3K0ZueFlpcDZZRzErdDcrTDdHYzVDQ3RqWWFSSXZGQW44eHNuVkZzUmVyYU9zUC9EdmNOMG9NaXp4SHRJLzZWSUMyb2tKOXNUVjRjRVkxa3VMOUdibm8wTU5ueFJwRVhUb1pqTkM5WjF4bGM3d3VlY1R4TjV0SGU1bktEUFRnWXIyak4yVnJ1dUFtV3lZMjg1UjBjeFJNakk4MTRxeGZxM2dMby90eWV1ZWR3ZDI1TklGWWtFNVJweHBqd29lNHZQRzdFQWVNWUFCUFNpSWY1YytvdkhEV3QwWENOUnR2ZmJwcTBaQWcwdy9Jc1AyN1dsSW9VUTBsR0lZM3A5WGZtYUlna3NDbzcxSFEwZExqSmtEYjg0YzVnVnZZeksrd01iNFcwbmlrTHdIQTNFYUdHV08vd0FGR2pMSWFHQnlVbWVvNTJBV29zU0FVbUs2YTZQRXU0VWJETHRRS1NVQ0NwN1o2amVwRFRBR1V0eTlweXNOR2xNUVVsNjh1YXNwOVpFOEJkeFhBWDJzOWdoRUNWRnJUT1FrMDZDREJtNS9iVUw5YkNnZUZPbmN6YzUrVW0wYjMrUmwyTlBRaUhKaTk2VTQ5MlRGWUlYdUZ6c1hpbjBHUUxLSVZpN2pIb2Mrd2lWRHB6bXlQdkxHUUhydm1JT05TZlFlckRrbkxrYkRUSUhTTitxOG9ieUtsUWlpVTUxN3U5bmVFWk93VExrdDZiTXIvWE93S2tFRmZ2RElIaGpZbEU1SG5kNVd6T3o2d0R6bjVtRHlHaTVtSjk0Zk55VTRZM1ZlVXhyY2s4VUVkWW14dWVlREFsZ1BibGJZUWttMk5LQjZqZDBGeWxkeXQ3Q1BGT3RBd3dmRGhmVmN2b0xEaWFKUTBNTmJzcVA5azhpL0hEamZnY0ZpU3BzQll2dzlkSEdsbkdsTTJYYVNyRCs0VHVOMWd2MEpJQ1JvbEd1QXhPbDdQZlpDUlJOOWdxaEphTHVPRWVLV1FsR3NocXFQMVc3RmRIbFlDdlRlWXU5L2kwbjQwR2JqWk9sWHByZGNuWi9BUktiU3E4QU5mT2NBZWJNczc1U1FXSFNNdmxOUDhhUEhNamFJMHV3RnhTb2ZRSXpjbm1idVFPYkc0MFJIZzFHVUJwbytxY2NNKzQwY0F1OCtGaUlrS3Q3Ni9LUEVFQlgvZjZxU290bmt5WkQzWFBIRnVzdURibFJhZ3pYU2dGMGJkWHVTYm1WeER2eGhGTFhKUHRQeHRNUDhHV0pOMHZ3NVd2dlFuV01uNkxNU1g2eXVGNVZSZ0hxQk14Z3JBdkpUT0I4a1Y5V3RESU9xYkVyaW9KdE1tQ25iNXVnaW5EUTFWQ1lubHp4a0xNTlowSk5TY2dsa3VxTG9kN25abmJoaThtUnRxMVJYYThWZVhaOVJZUTBZWUcyOS93blpsdFpsYjBGWllRK3I0NDNLbWpxZ3pFOGc3eThURFhiR1dySFg0THk2Wk15MkV0WTdMOVNKVjVCK0hOeDlvT3dlc0pqam5LNWowblIzdHJ1QWNydHI4eDBoNmxNd2Nra3pTcGp5eDErTTJwdjlqcHJKZ3FpSTU2UjI2eUwvYmx4RnRaUUx4aTJTc0swQnBabTJ3L3hkWlpiNmV5NG10dUxaM1o0NmI5aFBLR24vQTd2VE12UEJaZldHdXN1REdsUTZoN1JnSmhYVUdkME9FaFgwSEwxRkc4UThhSGU4TURPd1B5NFVxSUZGazR2cjV2YmNCblI2amZWcG5YNldiNEhQYmZwRncreGtieDNUUHdOODVmMFlmUG1jN3gwVHBkS0Q4UjdZMzRpdDdBOU11RjUzQVBkYnpoamVjNnMzZzFXSEdkamVNbWk1MGtqV1A5akRWY2hUdDRKcmFFckxFaTVCZG9NK3pVRWJRcHhoVEhxanVkUGV4TVNQdlFadkJuMzg5TExJM3NqeG9kWDJOUDBBWWpwcEIyU3haWG5PTU44VXB1SFpkMUgzb1AvVTdHbHJ6eUk1Uk5PaXZpTWRoVFFmcEprM29ZdG8yWktwSUFWaXlVd2YzTmloR2hiYldCY25RMkNCMVRYdXgwcVUvci91SlZsWGxHa3dRd2w0UzEzaEVUYzd6WWFZeVl2TGhEVDVFT1IzVWVWbm1PeUdLRjZTY0tNNmFhNEN2TDBLa3ZIcUVucVRPTDR3bWZrblZPUGJGclRuaEhyT0lYMmhkRWpteWdyVURwVkhqVW1SS2VKbVpvc3JiTlQrQTN1RCtCcDYvaENSb1luZ2xLZWh2dmJjNkhVRytMcWNIMmoxQm5jd2dmblB1OEhHeXdMZHNEMW1TUktpc0U1N0NZZTlORTgvODZaMjBuQUZqYjgwRXBUYUlkbFJHUGtNV2dhYTJ6ZTF1UkhLQkljK1JJRVJhQlp2V1JZNkU1T2tkYmJMTGpVSWVxTTcwcTBFVHJiTVVoclpGeVdjU0RSR1VPQUtPZ0xrYnhkaXJNWVdkS0MwR1ZGNDdLamlsbDJYTjF0ci9XYUxqdERtOU1Ga2g4R2lsQ1RRek5CeEpRQzNWcDdDTnpWanBFVTZsdzVLWVNIK21Nc0oyT3lKakw0cFhNdzVWSVRLUk1wcDlxOUdLbk00ZGo3bEJONkZQVjdsSzJ4U0JINm81ajhiaXBqSEFmVjllL0ovdXpJcW9Sd0xYVEtsdFZ5MlNNVzdETjZiY05iNXlvek1ybTJVM0VqUlo1VUFzNndkQ0VMckZ0TmdkMFBSNkxjZndKVzg0cmRQQWVycEhvZENCdEdEaVlzTkdnODd1c3JURnpLS3N3Wm12RTVsMmorQWRlaFk0bVBGaE54QWlLRlVKL2M4UHJlNXAwQUsvUUpYakNPTUp3TitKb240MG40aGF2M1llcVFBMTFWcHdoRlZGWFpld2lWTk9CcTNWRUZ3VjNaUlBpN2szdklOTTZWRm00VDN4T1A1ekxJZE1iejRsZHV1bHkrRGtMS0pCMXh3WmN5NGpPWVpwaU53V3AwanJOR3JLNE05a1ZEaWE4WjJZMjRYTENPem9TWFRpWU9SME5OaG4ra2J0VmlIUm9Lcy9oL3NJOUl1cWJSN0RJcy9mV2dtZ0FCMVFiNk9COVdpYzR2R0tObVNuOTlHUWJoQ2E0cDRXalN2Uk9Cd0l3UithUm13aDdWWm9sM0hqaGFGQWVzaytaNjdoVDNlWndCQWtwT0I4T0lHRjZSRzdndTJZMFZ1UEhrcHFDcmxpc3lJdTE5a1FDUUZqMXh1ZHdWZzFnZHFIS1REU3B0MUdsSHNVOTRuMDM1U0dVZzJEVldVQTFETlRPQnU0RFpjbER5TXRMblRrZ3RTMlNjZE1ScE5ucXN4ZDMrRm1YeGwwUm1odmVPTlRac2F1enF6dnNwb3JZSEpIb3ZjNk9LUlc3bEhFdXc5SGZBeHU2Q0QrK0pvVzRYTU1qTkNOZjdNQ0djMSthRDhsYmdGMmJMSHhCelBZRzgzMEkzU0N5aDBSTmkxVVQ1bmxaRGNnSldFMlg0ZkRlTjVHR08zVThoS1phaXNOQVlxSklmRlIxcll2ZjV3dzBpNFFYSW4vUEIrVWJBL25FOUp6US9RcWZRdmtwRjkrNDRGb2o4NlNpRTk3YlF6ai9aRmI2OXQ0Mm9UdFN4NTFiNEU2cHpvOXhNQnJZWlRsanNHUGFZRlpScGxzdjR5SVBmSjY2bTFVZDRrQWF1YWpYN1N0NGZnTmRXR0ZyZE1UNGlnRDluc2pXVXRpdWEzT2VzOU9aS0s3dkU0Zk40YVBHUHFYQ3EzbzBKZW9qcG1Ka0dWc3Jia3BnMm1FV2xuV3ljQnl5RFZHeUN2TUkzaGV4YTQ3MjBIM2FxdkttR01NNnRPS2FSMjRzQUtYREF6U0doQ0xVNVpCQitGNE9mVTFXZ2U0T1BiM0QyWm84VDdneE51TjFyNStvODVEOHZvZS80VVFXbXJ1ZnFNdGhxQk1aRGVuTTZDeVE3UVRuVWFHckFsMUF0Z2ZNRk1yb2xhM0ljMXVWb1Q3ZTJBb3pqdlJSOS9sOW1aM0IvcEhRQndxMVFaZTk2c1pWZy8yRWhoQ2MrZDg4ZXdoTkQrdGJuZTN2dEk2NDUwWThNNE0yQXloZ3lXUlRQU0ZwZElZb0NWTWsyWngzRTNSa3JwQ0VncXNKT0JiNDNJalBraDRCa3JXeWJVL2R3ZUY1T1hBaC8rZ3NZSER5bFdNRWRnR1V0Sjd3ZzNiRllxaFBob0d5NnRINmNzQUlvK0U5TnhFQzVaV2pCVitnOVViMzVrTjhsdW9kcHlleS9hMHFkVXNKU29oVE16UTlNY25DNU5CT2cvSks5WUJ2eWp6eUdaYmp4V28xeG5PZ2tJVXNVdHE0VCtsTURGQ1kyNjBrd2xISVhDRnpRUGtGWVZKa01ZSjBVTllYY0w2Y2hvZ3JYYWFUNXIwcDlqa1BxYnNEVjV1STd0UVRkcnFuaG1yYWd6YTZwMGttYlhoUTM0cWNPRjdNVnhOK1owMDJTUjMrREFmTnlkVi9uWkVOV2hJSFRoeUgwYWRVODZyU0FYcHlnVGxaN0kyMGxwYlBWdTA1bERrWkhtdGM0YUJnT290L0sydTI0cG16TXpxTEl6ZHlVQkJkbXl3b1l6Skx6QW5ZUXltcHN5SmxNR0tpZFBpZU1abFhxSld2V0dTSU8wdlNjMHliYkovQXpDRnFVK1JobUtjeDE0R3R5TU85a2ZhWjJUeEVwUkF2N3ZCSmxZZVIzZ0V4dERCR3BSUWcxaTVuZ3dLRmhRTzl4UXBjalNtN3dtTEJxZFJRWWNiSEYzZHdnRnEyWlBWa3dmY2ZzQVNoaDBYdmRhYUh2bi9HZ3FwWmJOQkNLNjJkV0ZaY2tYNjluTEwwUzBFWWQ3QXBwK0loOStnZVNGUVc3Vm0zWkZsVXJMak0ramdiK0NSQllTaWxzQVVQcmVpS1ZrZWNBVDFZS1BtMGRITm03WU9MRmdjM0dwUzlYZWo1QU5VREg0NGdWTDJwZnRkYTlvcTVMbG9iNTdqVkNQelk5Wk1naVc1ZFQ3T3RXeElFYXVEZFMxNnpoenoyVVBmRm5TblA2a0ZweDJDQnBNcjhVWlA2eVlzN2RBeklzeDNsTVBMaVVQZm1keFVQYXhDV0xmMkxOS3BMSXFWSUM4ZGtuMnBXVHdXZWM5WlBhUjh4Ynh1ZElWQ3VzVVRSSEdXYTRaR25wMGs5V3UrSXg2bFVqdFFnN3kyczBXeDZmUnJjQ1lMTnU3c3pXZ1E2MDkrZXhNZ3F1NFJzd1pQMHFDYmpsUFQ3eFFpVjhISUViU3lTcXRucFRFd2JvNEZycnVGTzhKbWVFUlI1NEo0VzdXVEZSa1Y2bTg4TG1iRE9RanRVZ2hQWnRpU0ZxOHBQS0kwQWRYSW1MVG12c0pWbDVwek5XN1k5TnZiek96czhaeHlnTURHMGplSGF3ek5hQ1g2clJQR0RnQlNEVlg1SGN6NzFFMzBDdnVnYklWQ2tIb3A3OEJOTUllcG9nK2YzeG50TmhQYW1nTk9aN0hodlRHWTdjLzMwckRFZ1VSOERlOEdPZ1M3MWt4VWpWclVMMGdTWGlrQXF4U2hsNmtXMGN6WFZ1Z05va3lkNlo1R240NGowRFZUcEVFOTlJWmppUGJoRDZmQWxIZW9JdjRkb2l2K21EZFpNRldrQnpyd1hxNndZcWZJQ3dyTFRXYkMyWGdOYjhVUVBTdXlwaE1kQWV3ZjcwTjFJZzNadlNoOU5TVmlya3JoUnBUblJRQTdRV1NveEdIdEh4bVFwOFR0dXhNV3oxNEU3OGxFODV4MXRWTVJoS3ZZVm5yTVN2OFNoK1NhTkhjVFRaWU1GNGFHVWYyV1BsMTdmUGRsYmxzU0JKeWllbC9QdW0weFg5MDhhZHhRSlVLck1QVit0YlVzRlFwWDF2U3M1cy9nQzVJZmV6bVR6RkU4ei9vOEJLbHVZU2lCQk1vYmRSK2h2V2R5ckhkNVIyZFc1ZmR0QUdXS3lLMmdGUkpvazlGN2NvYXRLNnM3d1ZqRVpzelk4RWRPa2U4QTRrUVZhWVFTZ1NndWdEckJWb0xGaXBDOTdSMjNVSjJOTW9FbG1ZRDRHTnJkKzJuTjJ5YkppZVVkaDRwM3FxVE5Ob2tNNFpqWWFySWsvV3BTZVRNeWRLUjAySEV0blJZYVVtcVVGMlNkYlJURXVrS2pwRU10cFVveW9TeUF4NVFVdzlwQjNGMENYb1ErNEFKa0ZVOUp3aE1lK04rNVYxbzd2OHZrbGl5cUY2MUprbmxvVisvQ0NmT1JpekR2cHZ1OUwwK005cmorSFB1Rml0L1NGblY2Sy9kVExOOGk3dGRJUXJtSzkxVk4vSkJhVXB3eW5EZk5YNDFwd2IwcTVpMXd1bnNhZGFuTERNWmx4YUVJZC9kR2NFdEV2bDNJZVo2eUtSTC9GWVp4empwckUxVVA0NkZsSkxhOGhLV3NTRGowUXQvL1psSWM5dUpRbFV1TW9rNy9UR0FEa1R1R2lvbFFHQ3ZYMDF0aFVNS3FWWFBqN1NmYnVpaEVoYTFQbFNoR05FWHZZa1J4dTRQdmNSa2d0ZVVndEdSRVlSTjNqTVJ3SnowUEhzT3dPUXhFZDdqU3BhM1ByeUMzUHJVZzhxbzhtNjFxYkkraitveHBXdDVTbFJlRVR6aDNrOWEyNFhuZmdGbld1WEZGVERuSzFIbklqUGplSm9DbzJXTERXMG5LdCtNREZjM0UyVnpHWmNFakg4TlZRWVZhWkkxczNzTXZPNktzcUNha3F6NS9Mb3VSN3pRUVM2bWx5UnJQdy94ZURIUjlNYWZWY2hPcEoyRTZlSlpZMGp2V3NabGtTVTV4Q0c3dDZSeXlMQlp5cHA0R2pTM3Y0YjFkWUw0RHVvZWNIVStwVE9Qd0Z4WE9GaHBKTElab3BjdWFkTnhPSGV5Nm1qckRqQjFaWktBVFh6SEtNd0lxSlVxOWxkVW1ZdmtpRmJWVVpwUVZKR0RLalVVUXpsVERRZEpQWGhYTmxlaS96Q2dvRU1IRUlhYUllempGOHNEZWZZcURLUTJDNHZhMHFneU0wY1RIZEV4eGhjd0dGV2Q5azZ2SzZNejRyOW4yVHZWc0tCNzJQaXlLRW5KbWtLVEo1ODNNWmU1dWY1SFNNK0l6SWcyTldUVktHUCtOMzVHNlFNS1dhaGJmOGJCN3hPSFhGNHhTWjBDUnM1cGJTaGo4UkY4OXNQK1ZHaXh4Vy9NMHNkRGJZR0hsZGVnL3lKcUVqNkg1c2tLcFYxZ3FsU3IwMS9IZVdnaVZtMUpXT3U1UG8zeSszY1MxOENaZlhoSHluN3NibVVIMS9YUWNVZ1NFY2dxN0tpNHJNWnNkSDBldEhadlo5Vmp4a3NsNWx1VHhnWjNUR2tZYk5mMFk1RTNncm04c1ozNzlLNC8yZkdIQXJtZUx2dTVzWFUwbk5LWjZrVGcvVEpSV2Z1SVNUVXVCa25QUFE5OHIzUzRFMUVxVEE3bEU5cVBpVGduZFVKamNNdHArYTBFMFp4NFdaQlBsN05OenJIWjU2Y1FmZDJhTjllQlBMWlJ5TFFKRUZTV2NPZEhaZTYzMmNEZEZ6b3dQM2RrSGVGUjkxZGh6cTg3Q1daczdQMTlWS0VPaU40dEliN1R0ZHJFdTBKbFRsWmxiMW1QT0lNVkhYVTIrYzZGNmZLcXBWbTkxeVhDYVRtY2NrM1hRaW84dUI1TXZuK29pTTNpaHViMjk2TStqQzdReHY3S3ZsYXROYzFxTHFhMGRsRUc2UEJsVnlYNHZTbmVxNi9NWjNtbVVqV3Erd1Z1RjNwZjVHbFUvV1MreTloVHYxb1J6cE9kQVZORHFDQU4yQVFyL3d3R0Q2dE9FSklIZGJjUlU2TURxTEk5ejdmSjIxc3BteitHZ3NOVG5qL3Y5ZEV3aG55anVRUFNtTktaV1VUVlRMVFZEUUg1OUFJV2ZMM29HNWNxN3NJbDlrN3RlZjZpWmZTblRZMVdCL1l3Z3NTd1Rrb2NOZFprZWM2Z05uRC9rS3BmOVlNVGJZZzJPeXEyVHVqWStxT0hSTTFyWTV0dy81STg3bW1QcklKbmFmbDBSWE1JNHpXNjhZcEQ5T2JBbEl4NFhzTHAwcU9GZnFzVE04Y2E0ejgwcTRBTlA0NWNTSFNYVDZoYVRIa2ZnaEVUY2h0aTN5QThpL255cWhyZnhjYlBrYlJUSkhnVEE1QnEzdTlJbFl5SnQ4WEtsa2NnTDVmbTlEZjlCZ3dOR0VPbWRNM29NeVN3SXgzQmVGT1RpYVJMOWNsdlY4OVR1MUV4cDFPSXNTUVNRalNPa1ArVFlwZWF2aHFsRldaMk5PN0dyOHJYVzU3TElJMDJBOGxQVm9lUzd1NDJFR3VJYWlqSzZDNzh6L0laWFVlR3lxeXNMT2xQbDF3MXJyTXZmOEtaaDNjUTEveS9hVDNwbFNqNnJSNEduSlQ4Wkw2T1FmcEFmRWEzZmNxRThiSFc2bnMvMjFJdTEzcXJ4WVQ1bkt1ZDJjbCt2cnY1NDJUL2dDNm8ySVl6SHNLM1pNYVkrQlBlMElxZW4yZjg5aUtYRC96bjN6SkFSVnhWbnVkMkZkU0tya0NiKys0Z3IrWStQN2tJL2UyNWRUdWp6anI3aSt2YldpNklyRW9pYjFmSFFLTWUwQkhaY3BiSnBUSXoxZ1RzeWRnZXc2STlHT3puSHFnVjAxc1FnU3RjTURvek43cnV1SWo1M0RSV1dEMEE2S1Z4M1JRNmRrUmx6TTFjNnBjMTZGWHR3TXIvcDF1akN6SSt2aDJtd043dGxTd1Vsekw0VVNMcXZoK2N6MllhdDI1Tm1RWjQzL1NLTDB1UlptTGZWWnlHRk9UUGFRMHhmODk3WGY0RWJEMUpRT0padXNRcytOMzlMWS90R2N6R3F4eEF5WFdabFNrTWtFVk5oUmtaa1RLQXVjbWh4RlkvZUt2QWd5Mkd0MHNJTSt6a21wRDlMallxckRQVnJlbi9DTkFmZGl2T2daN0FyNkpOalBIcHp3dUt0SXdoYnllQjBtb3Q4ei8rK3VKRk91NnJIQVE3aGtFaHVUaDdUaUhVS3NLL3ZvVEg5eDdBQVYyWndMclZmMUZPdnNqTTY4WnVOWDVVYVRIcnRjd25VdUJoSnUzV0RyeHVtdEFiUW9zczVVSEJWSDR1ck5RQzRmcmF1ZEZ5alBVeE5NV2RBWTE5U0NJaWlOQW40Rklicm9HR2x4ZEMrci95clY3Vlp6ek9kaEpUWElrU0lKUUdQN2tZcnkrOVdhWDdMK054em9FWUE1cXNEbzRuTWpxR0puclVyT1RtY1hLTC9KbCtxRTg2Tlg1VEdnRWQ3VE14WW9TSGF4RnFHY056OVhNMTJ0clBqZ0dodHFBQ3A3UU00MGtYTUovTHpZNDdQbkgzS0Zhbmo5Q0FjeU1lT1RzeDlyNUxpaWMxS2x3SmNzUE9WMFVBUytVcDA1Z0NxTm5IY1VhN215N2NzRUN2ajdTdDY0b0YrQUhlajlwWURHUjJxKzU4VXhkTFJ1WkJnWFBJR1V5WFVPVjZucFNDbXc2c0R2SllyTTk4cjRLTmVUazdyclNLM2hFN1VMK0VoT3VnaHlST1pvRUJpTUdKdWVtSEtqZVVPamtrM3lLbzEvMXp0Y2xzTnZ6Q0ZEUXc3bG9hVWV4R09ranc3b2IxTWUrb1kzM3FobjNwdEtDNkN6SXFVdW9kTjVDQlhvYkxNOFVMMStxaTZ6dkQ1MnVPRWF6dFZMbUl3WXFveER2YmdEZC9yNnRKK051T2Z6aHZPTU5BL2lnU0x0b2JNSzEyeWJrRzVZZEw0UE44eGhBWVdjWXhjNm12ZW9EanFybmRhbGNhSkpLZ3FRa0tPdkhUMGRCcWJFSHpsMkVSck1HQm9lWUZwMjBKZTlBdTVPM3NRbExodGllV0NsdWVGU3FhcndLU25oTXMzSFNxVmsyYnR6WmtrMXhPczRTVlVZaEJRM1dtVDE1dkIzWDJmN3JpSWRjcm9qUEVUcWZNQnhVZFR6VnVVOGM5Z3AzamdxZnNmQlpGVVcxb1lIOWxrcmdLeWhVMDd2cEhZQUd1NThaNGJnUW5YWDJNRkh4L0tOdFB2OHZjb3pPS1JuTldhL2U2b3RTYVZ6UmVPVndycTRFaXl2SENHMWsyNmo2WDVGQ0xzSVUzNnc5cyt2bXpUbnE1aXFCNENMeW1zQ1QxSUw4WnlUS21mY3BKcDdWZ3Fqb3pRSG9iU203K0kwU0dNWU9LdjdMS1dlRGp0Rldvd1U2ZURvMEozZWdIbmhkdlFkOVlsM2RIYWNLSXlZTHNYQkdkUHMxSlg4SzBMOTVSTkMrTlJ1dFE2ODhSUlRPYnlUMVg4WEtRSktlSnhGM0dUaEdKNEp6UEZ3Wi9qek8rN1Jwb1JINFVLemo0cExqdHlDU3RwaHRMZE5kcHlxakVpdGlIbjg4ampZenlabjBnMk5WWHZpWG1mN1BWMFNrKyt2Y2IwVW51VHFybG1xeXNOSWt3UUhIZG9uSVhuREcxT3FaUGFnOU1yb2NPV0pwSEpLN1ArL1d6cytPSFdIS3k3WHpKNHZoNzRxOVFERzRkd21wUVRvaEpFNjRSMlQ2ZHFLWkRvYWZJWWFTbUROYWJKT2FLVER0UWJoUXlkRyt3bXBJQ01uZ1laNVJlUjBOSFNNdERpbEJQZEZIdzF4cTdWUnR4eG1oQjdCV3VzSXRMN3NPNmE4Q0taeTNuamhvZ3RZUGZYU1BUMEpOaHBTaGk4bVNncng4eWVGbFhOZUZ3Smo5QU4xOVZsVkpDc0VSczE5L3VBcDRVeTJyclhKb0ZSUjFSaUtyTXRqOUk3aGlVZTlJNlpLWnYxWFE2N2xrT2pkZStIZXkrRzlJZEI5NWE0cFpKZFpVM09xLzdMWWdNbHF6SCtSeHVCdExvcXI1YmkvZXFYaThXdGpLQUY3TVF1ZjMrbXZweUhVTE55QXcvVXhzRVFlcU9zejQwYmZFVjZUYWRRYThkeDhHaVAya0d5dWxNK1FVaGlJYzZnblZzNUtIQS9uWkU4UVQ4Z2R6QlBuTGFFa3NyYTNxTldjRXdEelhIbDl6VTIrSEVwb2NzOXJydjBHOXo0VUE1MDViTkNSK09xaENYdzRDYmVNcU5kelZMdTNYR21RblhQM0N6ZjYvbmZ1Q2JmdXlEclpxTkk0Z295RjZ0ZEdnOE1pUmYxajEzcG5HS0xlaVBJTUhiRWttd29WTWFXeGZWcGxiSHVaZFlmYk9MVGlvcmsyVUxDWlNNQU5EZ3RtVSsxK1F6cXBxYkpBWlNFVVZSTDNjNmEvdCtxZFRzUWlmekQxVEZxUmVVZjNGeURMTmVSSEZDUTZOQ2N6VXNjbkF1TkoyQm1UVGQ2S2c3UWhXT2FNdWV6bDd6UzBPQ2dZR0xyOTdCam5EOGo4cElhUHdEbHdsYzZRUmgzd0pESFdPM3lQS3gzaHpNcFNGWW5rTE5LZWIwcmpWSkY2bElwY0hleHF5eGdQcUY4dlg4cEpWMkhCd3FPaGUxc21wQnpTcWVjNDlRNmhMZ0VxRzgrUDd6SHNqRWlWOGNXWDhqT0VPYUZDT2RlTjdQMERQbU9CUXJsa1g0eE9qaTM4SlRsdG9oRHhVWk5xMk13dnhwVU0xTTJyTkU0VXlRVElZQnNYeHhCV0xOeW5RNlJLZTV6L0pvYjQ2OGNGSG00VElsZmgrZWZ3M2xXSDk4cGRzWW9hVlN6djZnNGZVMUdnay9mRHE1ZTdyT1h3L2F4dWE0aC9tK1Z6TGNSMnlUQ1lYQnMyenA4aGVWb0paZWR6bGNac1NybjVNL1NXSDZVSGxSN08vVGNaeWRtNENGMWkrcjZVMDYwNTVmVVFOOHBmd24xZlFVY25iY2hMc0gxVmtlam9mS3VQSDgrbms3WVJWV1Bsb3kwa2F2ci9IWU96MFdiNEFZUHpvM1BWV2c5VURjanl1NmQ1cW1HaDEwK0NKV1dkMzVRcnJ4N2owRmtRb3o3TVRmbHFGdXUycStvSnp1Ny80QWZ5VWNpUWpBekhNaE5nYlcrM3VtYWN5M2VqZGtEZnlhZmxsSXJITzByYUk4NTdwY3V2b3pBQ3NpMitxODdYUCtYYnN2M0NZNmNMMnc3a0NPZnpoMlREeFcvVTdZbFU4Y1pyVXI4UFplRWRPZlozSnVlZnB5K1dPbk1BN3h5ankydU5mamhQMzdpZTV0U0U0WXNSNUVsRXcrbHdyRWhDZ0k2T2VmMlVtK1NCSkZ0RHJmU2ViRFIrbVhXbDdPMDR0azlwY0g3V2NZdzBEekk0NW1pWTZPbVF5WERIZDJZMlNkZVU3aVlZT3JxSDMrYzdNNVJTbUM2SG54VjVHQzQ2L002VWgzRDlPdWZ5NXJRdVE4WXhPV3RoeG9vOFBNckxmWm4zY1R1UlkyQkxuVk5jVEdVVjlZVXYwaTI5Unh6VTZPVjcvYnpzQ1lvVTdsQTdQNUdLRUM0OEhzR2pNaUlsWXo2T3VVa01hV1JpZUgzYW1HUnc5Vk5JeTNYYXFNR0k1c0twQnhIQkQyRlJmRHdIQ1lLWldCNVF0c1dNOTlyS1RQV091RWZyWW9TZDN1RTNlWmRNTjB2RDladHdoYy95eUVMMXR4Vk9QVUE0a0EzT2p0Y0tBKzF6UkJzeGJrOTR1dllwQ2hJdExzT1hjbTdUZWxHcW9IbE9STC9UMGJDRDdNc1Jha3VDanQ2ZXgzWGtjZ0RPVmEzaGtoZytSUHpobVRnZ3l5eU8wK0laeEFHa1M1ZmdFZGVRaXBqdlBrQi9lTjRPOGlmbytwb01GaDJsamJpSnVJYyt3L2ZNajJnUnlnK3BSK1YxamZVYXdxem1UTUkxaE5maTlpZkFseFF0ZTBTSTV3VFhNcU05MzBNZmhRUXZFYjlEM29lOGgyVUVPWk9DNmJHMEZ5WnFzNFJ0NkwxdE1oQkc1eUtOVFVkRFlIckk5NzNJWnlobDZDL084Tmtxd3ZVMlFuQVZiVFBqdlRFUm1uQlNCTG9aa1VKclJVa2IwVE9odlNLZmZOOUhkYWpZVjRpNGlZbGd1Q0JiU0dvV25LUEhqU1lMcVNrUFVVSkk4Y1VOM1ArcmFHSjhmdjhMWEs0dTQ1Z1ZrZjlabEQxVXhxelJ1UVo1VnVWWHVKNVQrWGNaTDJ4dFB6cFpyWDRKUG1KSDFXRlVPa0tvVHZnUTNidVQ3bTM0TnpwdUMrRmlCY1J2cE81L3JjaVF0Z0dsU1lpK2o5Q0hoRFp6ZVgwWlh5cnlnb0s2RS9ub0U4RWtmdVM3dEQxeXFYajZrKzJNT2ZJM1FhTHVyenhEOG1NbEV3azM0a244b0d3bm5pUTd5WmxaZnFlejRsS1ZsTHNLZlQ4R05yRWhVYkFVK3JzV09Wbzk5YUt1a2ZaQ1BkM2J4VG1yekpaRGFlam9uQzMxTmcrUHBvVHZWQ0VCZThoWHhablVlc2RvdUVjbDM3bW1FNlBLSFVYMTFxWDErM0xJUFZrZmE0UlR0ZDJiUThCNXg4V21rR3hEdytyWDh2aGFOVmw1cnViUTd3ZE1iS01VU25oZTVxSGU4amZjRDRhSlQ5KzlLb2N2RGpPMzQ4OEw4VFZYUi8ySGp3Tm1SM0o3aWtSSEwrN3dub2lpdW9qWm1oSVV3eVd6dURqT20xZDBJZkltWnZJYzdkVTRoYkIrV1ZPSDZacWpwK3RCUEJ1aG8rV093WTVkVFRxRUpnc2dIVTdoL0VYMVVtRmE0d3NOeEZUM3hxbTF6RHYxTURPSkJ5YjdkT1RLMVUxWkY1S082S3BpT1JSVXlyZGcwWmgxWWdXS3RBREdCb2NkMFZxckhTT0k2WHZZS1V4MGg2OGhFM0RYaTVNeHpTSmxLcUYzbnh0Q0R1VXVoclg2aGtzVlAwUlZUZmlkNm9IQ0hTT2hudkllL1lTd1hwbWZ5am5jdlQ0UmZVM3E1UzVuRWI2cXlnaURQZEFxQTNESGl6SXR2ZzdxeDAreU9Va1hKaU1MMWVaSDZ2bEpKYlJRSDE5eldaLzJwQk41azhwczZ1VUZEUGF3c3lRYXd2ZlhIRXZOVGQ5WkhxWkVWVmhsUG1zSzgvOVQ1M0JhNTFBNjJqeGxNdGxFeDRxYzFRNE5RNFdKYWpRMGNBdjY1R3pPSDBhbVpJWjZKaTlTcm5yNXdtbTlRYld0QStUTHZJNWw4RzVINXZKbE02WHVSWlg5Zjc3UUtiaWN4c2xOa3FmellhTEtzU1A1ZkplWFBFK053OHBaUjdSYXFYN0pKSlN2N2lTVHZZLzBTY1VFdEgrb0JxSWljODZHcENGc0V1MUFmbStxUVpoMnhLUGg5aU9kRVJ4OTFIYzFxYnREWGU2WDUrUmd0cTVCakxyL1E1bzVVdmdJVmxNb2lhbnEyMFlZbGpReWFTRXZRTmNRaDJ2b284YUFQZFFscUdQZEkwMFp2Z2pPdk05OGtjL0lFdSt3VTZrRGRJR2pjNkh5L09Lb3VnektYTEQwblRENnhlNUQ3NGV3emRvUnI0YmpJK1dhdDZ5Rnl1bFJORWFrbExSLzZtcjRwMGY2RkdrUjZwNTROT2hocWpNOGFFZ0ZvTnE2QllPUHcyTGNvTy9qVHJTbDR5ZXoxMEVxdkc1SWlBQWR6d3RVYVJ5WnJIUFhiTmIvZXRQZWFTQ3hvdmJESDIwamllTEFhei84OGUybWJmbWFEaXd6dTV2M0xRRUEydjh2TzJ1N2RVMExYMTFzZzBEWEFIdzEwdDZzMTJEcEJIdVJUUGVtZ2NqNmR0TjJFaDBPMExYSVdtMUIrNkg5Uy91bWJRVCttMnZENThWZHcvQXZ6ZlJjL3pmTk1Ld29hai9FMjhTNmFXdEo3RmgrN0JwYUhHeC9ROGRXMmc5dE0vRzh0UDN0RzV3cjJMaldFclZseXNBMTBXemh6a0NUb3VsbWdZbHVGbTR2TE0yVXRtNXN2ZmlHMWY3MXBvM3VNTlppTi9BanZQWW9EcmFhRGRkSXMyNDcvM3NFUHkwZ0p3aCs1ZHROTzA1RE9DcjZIYml4ZFFzL0J6RjNpTGZhS0Z0Zzl1QkxZQzVEeThCUFVHUEswb1hOdnlkYStza05maWt1YnY1bGN4L2Q0Z3VjWTgzT0wyLytkdFAyQTlOYVdzQXk0bUNMWjl0YVVaQnNEU3VEM3RydTNQeXZPQURXTmx2Y3YzK0ZIOGVuQ2hGbTZpdlBkeDN0M2szYkNhSVl2WGZUamtFMlFiaTF2cUNlbW9obThtYW84Sy84ZmJoMTJkSTV1TnFvaEl2WEtrendNOEhtNVBXcjBZVGJmR3A3elkydDdUVUlDeE1BWG55UXZ2Z2pSL01SYlBpRHA4Z0t0U1JDSU5SaDJWcTJHOFhiOU5QbVBvSXc0WUhaeHp1ZmFPb1RqY2dUZnV6TE5uaHpnVFYxb3poREJrRVFxaWhIZUhSQ2hJSHZvUlhNVGNrV0l1L1dpZVB3RmsrYlFkUDd4RnhKTzZjSVFHMnBLM3ZUUUJxWURZQVZSNVp2Yk5Nd2JpTTZoQno1R213c1AyTkxRcHFOcEFjQ3pSeHFRUE1OYTh0OXllOEV4MU5QU3ovQ3VlT3RacjI1bStzd2xnM08wTEhyZkxyN1JEUGZoUkE0UXRlUVdERzJsaFpiK1U2U09JanIyNWd0dHRhWHdFU1lneDhadkwyNXZodWpyZmEwMkhDRXdMUytKTnN3Z09RRldlcU5yS3p5d1QvYTF0dWJaY1R0aDdZUUxFbWtwWDNUM2xocCt3R0sxaytFREQ0Rlcvc1gwektobExUTTlrMDdDT0UwY0ZYdHA5OFREYlNKb0c4L0lOaFFRT2NEYy8vMm9ia1I1d1RtRjNMV0VDN2F0TjYwQk1URkkrcFUybUIxOG9oSDVrL1JkbUtCVTd4OTI3dHBKNUcxL1ZLVUlKWitwS2x2Sno4M3lKZjNTZWM2TG9kVUV3TFgwQ0swckFvSlpZRDhUV2tCd3ZabjBRS2UrMWVDZ1d6V243TVJtMFMzaXRCandkcjBwdzcxaWU2MmtVQ3hwOWJPQXUySGJxTVNBSW50K3BtZS92Y2ZiVzFyb3kyS2pHRHIrdll5M21xeFphTmRLdTNvdjNPUWpEQnAzN1QzbG1zN2NmdUJMa1ZJUGNzTHRtbmx4MEpLem9Jb0hnQVFZQVJDK2lCdlFTcFlaQjhhdXpFeXpqQ1VPVndJSmFZYkVld1Z3RlJlSnBMU0pKOXhBNzhjdnhYS0pGaDZ6dmt4b3RPbTMwNWhLNzBIdDJvYUdCcEFMLzFhNHV0L04zKzBoSmp1WFllK0JFTnBhS2N5OGdTaTBraUdQZ3RlYVJUOURZdnpuSFdaYTZSLzVQbzJzQkJwUXpFUGdzU2NXYkdHZzk1L3RIVVFHQnZKalIwdWpDRVNDazBQeWVYaGo3YWRhRnZOankwcjAzREE5ZHc0dHlnejR6SFdYTi9hRXYyS0hnbzF5WUhGeEJhaCtWY0krZStKUy80cTJad25kbWlHc3dvc21RcUdvR1JTcTlsU3U5SWtLN0IwRzJsZUNLeFRzd3d1cEw1UXdqaFZOTFZwdGwxSGsyL0YrMkM3ZVEwQ0VEVlpaMmZBSXEvZHh1aTlFNURxZ3J0QmFCU0dYRTRRaG1ONUtPR0JBck1jY1Y1cGgxc0hOb2NPWlEzdXBtbi9kNFBwSjhRWmpKVWx2djFibmZDTzZzL2oyYU94eTk5TE9leWMrNmpQZ2Z2aUR0ejhybjEzRHgxSVY1RVdHdzBIb2h3ZDllb2NBc05maEtvOGMvTWJSSmQ0TExuR0pTUUg4dUR2bjRuem5SMzFMait6dVJHUCtsWmgrUHV1NW9scmM4U1ZBZ2I4M3ZENmUxWG1VYjRSanJOU0hnZDc4TCtMOS9NK2FIeC9PaHE0Smp2Mkw0M0pIUEkzRER2NmxzN01meHkrZmRtcHpxOEh2T01ta2N0UGVLQzYzQjAzNHRaVEJ0OG1TM0I3bkRLazl0Q25xZ0dUU2xBQ3o0TVBJTUo1K0ozaWhVRHB6TjFpSFJqZkp6ZWwxbkdScjRmdlR5c0hjL2hhQytlVGJ6cUd6enZXOHVROVV2cy8zS2xqRlB4RnVHeWtyVkp3b25rZkZuVmNOcTY1OUgxMG9OVmd4UlFuV2hETUZYelVidlk5Z1UyUitWU1JOODE0TE4zZ2Y3ckhGL21uako4bVdpWUJiWFF6N0R5L1lSbi9CblJmak9HL3BaUVBWUWJ5OGNxZGxtNko1OXc5cGc5MEkvdktsZVZxc0tzVVFNMXF1TkgveVJvdjRJd3Y2aGxyZENPbHZLc3ovVWlWeGduNnZ0ZWpkWGJ2eW5KT3Q2N3FpNUdPYzhKZlVFMkJCellaRCtUN09JNWNvN05BTjhpZm13Y0ZYbGQ5UnBYNVZKTVdvQUdXSTdwbXpqTVFYblQ0M1JGdmxtaHBiY29DcFRQVUpWb3M0Q1pId2EvaUZaOTNsVXMwanZibVJGNSs1anhTVzdVODRhc0NyejdkcjZ4Qk9sd0hrN2NBaWkvNjE0MUZoM09YZWtkc2dxVkJyaEJaaGx0L1pIMnJyOEpydVkxSDFpdjhLcm1DKzlsV2VmazlYbXZBZVVXZVpqWGVDRWZjeHZCRUQrSEluZTFxK211WDZheTZUQ2g2QjUyc0lhZkhrM2ZxdmRJL1RNdjVQUGlLc3V2bE9ibDlPay8yWEsxRGlwcTAyVFg3bk5HZys1TmxaTDdHUy9yZW1LanJTemlwOWdiOFI4ZmlRNWcvbWJmcTErSjlKNDBYL2JsUDlQZ1ZOdGxWOWtCdHZWQXVpNGtwSVQyaGM1dThkb3hmamJpSUcvRXY2R29LdHArYStPK1p6b3czYzI4Y0tWSnZyY29jV3M5Q0ptMXlwQU8rZXdEUXRmMGpkSFBhK0tHMmowTzkxTmNYZmk5Qk9nQ2NKTE9xK3I2R1IzTFIzdWsrdlc5UG5kMXZybWo2Y0FxengrOGdYU3RTdDc2LzZLcFRkRGJ5aEVmR3FlR05lMURuWFZxTHdqajdhMlMyd2ZZM3B6YjBJbFVrT0M3Q01MdUxWSlVVUk9kYzJ0K29FcjZSSC9OaUgva0JUYlpUb2Z1RlVQZk1TTVhucC81K1BvTW43TTAvbTNmSzUzb2JiRHRvdXlxWmpYcHEyNVZod3VkYVIxZlBVVXRzVm9wcjZ2SXlWaVY2Wi9pYm44b0REV3Nvbnc5dTRJc2VyVXM4TUZ6RXk5ZklRSUpqY2g3NFZJNG1wa1M3bWR3NVkwZC9CRThuNTdaL3NnNHY0VWM4WHRTVFNENlNjMlRmcTg4OTVFKzlsbnBYWDYzVHlabnoxUS9wNXhYNi9sRDFzRnl4Zmk0dnVvWW5Ia3dKcEtjeXVPTEhJdHBWSlJVWVBnL1UwZmsxWE1ZbFB0Tlp1UTc4ZW55Y1hpWCtQYmJPMDNmWXJsbmg0QW9WSEozSDAyVTVYejczOTdQbFBENGpYVDZQOWpONWJuOXFkeFNGekpkOHowWVpYWnpoT04yREVPa0FKcFBUTk56ekdOdFNnLzBadVZZVTZKendPRWhNVnZTaGJHdCs5NGY5dDB5dTR5STQvd08rVFJhZnFoWmtYa0ZiOVhoTWt3OENiZnBTZTdtL0x5MmN0Tm83M2NQQ0RtemV3NnduODZMVTB2TUNYVFhEVVk1SFZOdWVmcFNtM211amVtbStEKzF4dzNmY1A5dE9PMmV2RDF6RjYrOTBWblIwbDIvMFUwcUZ1eWZ2b2p1ZUpET3phV0xJZDdxTTQ1V3p5WVg5K2hHN05wZEYrUm12cS96ZksreWYwdFdHVjhEWEdlN1V5ZXhFNTVDK1F1aTM2L3lNeGZGOVB6MXJmL3ZUL1F4ODFlWGZWODZnNjFwZm1WNWtyZnFvOWF2dW1VM3htZmZtK1I2Nit4anRsRm9nbjdkWkVaODAyY1puWSswVk9TclhZd2tZUDZ1S25iUGcwVm9iK09JOHIyYzJLMTc3UitKZkg3V1ZpK0xzckZGZE9VYWM5Y0wvMmZIZTc1Ri9mS0IzQk9vRHRpcWxUMllmc2pGUkhtWWU0dUxZbS9hYml6TDRKT2xjRksyU210Yml3V2liaHZHelpZVzRMR0JqcGFqVXROdlI3L1RlblhtdmEzYzY4OWw0bzVnM1UrdDNhZnF6WnBuR1orM3RjOWRpdE81bnJYZFAwVHJ6MXVsUjFQMmIxYWMrZC9wYWgybi9lbHJnMnU2YmIwekh1SHZyMHFiKzJlcDBHZjNONkJ2RzV5NWpmcVoxdWtmM05jWTBxYy9kWGw4M3pWN1A3SGE3UnUvenZhWlI1cjEyaHpMZGVkbGhwVWl2M1dlNlJsODNMTnFnTFBQdXZ2dFp1OWUxZTdPbmF5YmQ3Wm05TzQweUtFTmozdlR1SGFYMyszY1cwOU83bi9WdXQ5ZlI3Nm0zOWtrZFhLMEtyRjRmMmxDalZkUmowS2YxRnFnb1lWQXBIV3h2dEcxbytiRzEvUlE1djVqQnJSL0V0NlliYlpNd1JzVi9pZFgrQm1meU5OOTlzeUw0OFBiMjlxdi9QNjBseXZZL3RFcFZBdTgweXYvcWE2RXJXdHZJRGZ5SFZySFVyQ3hwUjMvMVRTc3l0bTRZb3lHdmp0WEtabW9GYnkydDVTVDYveCsxU0RsY0t3ek02Tk5YdjFMNTl0QkNsVzlmL1kzcm13K3RESCtvL1Bpcjc1RnFrNGV2ZnF0VnFxSkVmN2RhanFXWjJ5RHdQc1Z2djJ5c01MNTlDN2EzR0x2UlErc3J3c2ZYZGpZV2VCQnBXZDNEYlJnQTEwZ2ZXaHZMQ3ZFUStMVlB4VGhnYVpGMTYydGVCV3Z2REkxQ0RXSVpXTnJPOVcwNEdHaTZCVEtJdFRBOG5jeHd0RzFjZm55THFqVElqNEVYQnI3bHh3OFpIbTh6SEdjTDI3cXhabHNQcllrRlBQeU1RRlQvVkgwdHQ2Y3pvbnEyaHhiMTFmL3EvK2NwQjFjN2g2Z2U4aC95K1VIeUtTUHp4MG1uUE5zcC9kejIvaDRFVkcvZCtROFIvU0FSMVJINjQ0UlVuN0dCbU9pcnhWSERLZjBxTFVIS3dkdTh4UFg1QThNSUVqK3U3VE9Hc2pyYmRZak1sLzIxWGZxcDNZekl5dHp2YkVJZHg5ZWdvM2FIKzNsVXdDR05LQ0RyK25ucnZvN2k2b3VOMDlCNmFMMkUydStKOWRYUFljVEh1ZERhNElmSjVSem95R0YySkZ2THVzeDZEcTNZZ2MyTlN5MEtIdWVKTU9ydVIwV0hpTXZ2UGxXN1RNQjNUQThrS3ZRNng2V2JscDRjb0xQVXM5SVJqeWJiUnpjSXZzMUREM3BMOVlvaTVKbmIyZVVSZTNLTDd0aFR4Y1Z1eFRnN2t5WXRKSTZCclhyanlHQld6OXBFZEhGYkFkNHhHRkUwdlAwZE43cC81dkpqcEVaMlhMbDZBM2lwSFRPNkFieDBmSGE2SEZBemhtT1U5WXBSSHgxWGVWWGQyZHBjcSt0QnFub0w1K1YxZnBpOW1vNHFMZFlDTS9hRTR3TE12Q2RLWUo3b2w4ZkJRVm56M3V5NDJzOGVIVTk5M2V5RjQ2eW52TTVJTjhkaDVkYi8wakZtUjJYcFVBZDljdlBxN0k2YkxGSlRLam9uS3JKSWFheVltTGh6MGM0QWZYeUJEc1RIUkl4MWVVUFczZDlxa3BoVkJkMXhqMkNqcnJtamNsUTk0WEc4VWRZbW1CM25xZUtwNnhkSldBdkhlYW8rR2dkbC9VVFBYb0V6OHhhYjJhTkJDYS9BVmRrNUxVaHpTbmhjcklWWG82dElUM3YxMFhHRTlRQithNk5rZUp3TW1mSVI1UHB0cytWMkFTdFBkTlN4bVdyeUFyd3l2YlZhZUdRTjEwVVUzbjc1WnRuWnlneExIVGliYjg5bFVmYU53RWR1RDVzSUI1MEY2QklaMDV2Qk5WUXJjdkp2RHV2VkhYZmNKRWFlWW5aTW1PeG5kaXowWUVyakh1cDhVN3NKRVhYRWtRamZqQWEyeVk3OUYzZEFUZGZ6WkRaQVhmYXFHYkoxRGtPOUsyVjJGRCtyQk1xZjFTb3E3N2h4Ykk2SzI5N3V6dHg0ak43Tm8wS1BCVjl4b3lIMnVvK0JMZEg0T0w0K0lmT1dMNTFDK3orc1JGMHltaTdQYTA1NEd1MHppek5ZUzF5RmRzVHlvSGd1TnEwRDRwenQ3N1NNdnRnOGlsRGxrYXlyYU1GVFYrNE5mbThxalR1S0JIOHJqbHVmN0JWcTExNnROTXJYZ0Zwa2lKSCsxRS8wQ2ZpaWI0UUFYWUFsMTNoNXN0anBiTllXQkxXejBGRTNxTW5RTVdVaGg3OUtaNE5TTjBZZXFBdzRtaE8rVjNRZTZ1OFZXVHlXZUlsU0pPT09lNXdsczlkQmdxKzBRSHMyTjd5K3Awa0g4TXFDby9sRUlrM0hiSTlDWEkyRXV6R3R0Y2tnby9Pei9GQzZJZlc1M3RMZWtFWEhXaUw0S2pkMDVzZlNzM2IwU3hwZkpVSnUyU3Q0ZStGQW5oU1czWFNLWk03Z0FyODAzWlpLWGNZNXVSYWxpV1lMWHNodTYxc1U3NDJLcTJsMFZxUU1Sa3lVRHQ4ekpuTnkwek9Vdll1VnpzUkFYd2YyeXl0SEtVZmdLc3pxb0J5SFFIMVV1c0tqNmJ5d3ZQUEN6bW5GRzI5bXIzTmFmVnd4eXV0d1BXTUZaK2FwcnZDbzdKWDFwaWQ0cTFTUU9FcGdPRXA0WEIyVnRiMVhVZWZ1UXRkbWJYVE95bEQyOVBxYkYzZUlxcG5JdTluTjFmV0tLc1QvaGpjR3FnZTJPYTV3eEhHdU00dFgxSTI2eEFmbmFUZXYvcW54MkpDWnBWMW11bjdLOUNUcTFyZXFYcTJUMFZ1alhFUXlxaHo5SkxJTGRlM0MxN3hrM2ZSeWZxeGNGRWZHNU5tSFhON1VLZ2pLZEM2aExtbTRJbTBpcGdiYlB5SzZKMVhoWitES3IrZFJKZFdENjN0eGh5ODZYYlFNS1BBV0F5dTczVCsvTVpWTDlBN3ZvNGc1dGdXQW1rZEFoeWdMaGV5RGRXQXY1REd0U1B2UzdkUGp5TVJYZ093TWIvVlQ0SkIvQ2h5b0MyYVJnY3hidmpSa0o2SCtIMXpRTWZCNS9TS3hFMzdHY2krN1pMSFV3ZnlPRzFFMDJUZlNPYjNjL1ptdndERjlmZG9qL2R0d2k4VkZQZmpkL1BPZHNuOVVhLzN6K0hSQlhnN3pqdkgvMVR5QWI3YjR6L05BRHNmd3BBcmxMNlNoQysxeENEMU5sTU4wUGR0UDEwOFUyZE5JWjh3WjZsejZHTmpDTmZZUmFYMlV0WjNMMWpkZERoM0RNNnV0VnlZQ2xNV2g3cG12MERZMFdkRzM2dGZ0Vk9uMytkd1ZQMHBuU0ovZSttMENUVElEMUVKbGZuS0xjV1k3WmxXTEo5bjgwa1dTaDFvbGNLWkhCV2hEejZHdnl3Z1EvczNKWHVEVFJzV3RLckxBYXZJODg2bXlxcGk3OG0wRFVEOVYyMUNoU3lSUjF2SmNGLzVYdENjbFhGRjV4Zk9tZ0EvczlFdnZsMDVlbldteHhPditBbWZkbjk0ZGkrVkZxWTNQd2dQVTJYbWhmWWxhNG8yaitwd2wzbWkrN3VxcEpydnE3WDlLK3lnOEtzY3FMUlE0V0VvOWROR3J6aXl1bW10Mm5CMitkKzNjYU5oUkplQnJFK2kvUDZYbllVSisxQXkxajJMZmdhZFJEM0RmWVRlSGxWdVZTRnZIU08rSW05ZmF0WlRjYU9qaUx0MW1hTElPYjB3V2FLOEtmd085dXpkemZWK3FaSWEydFM5R2VpWlhVQ1hxdk9UWFo3NTdjNHMyalJtbkJvcVhpQ20rQUhheG0wcTluVG1pOHk3RUwrN0FSWEFzdVdvc29OUk9MUE5CaWF4RmV6ZVhWRnpkTnRsazYwUTMxcWd5bnlLL2xMeVQzZWlneVR5UzNjU1hQcTJtUElrN0ZQdVI2NENPNkJqZUdLNEgxT3o2MG0wTzVUbk8rVHhWUC9sOVh3M3FDTHF5NTFOWmNIUjVHR1Y2NkRTbWdYai9zWEpEU1A1OUd1aFNQN1hPN1Bsc1pWVFdWZlpSZEUra1RLYWZhdlJpcHpPSDQvdSs4cGhXNUExcUZWcUpZYnI5N2N0a0Z1ZnpwVFNsTS8ybzFHYVQyRkFrTG5yQjd6aXI3eWJEVkdmVVVHZkZtU1lqdTBLWDUvLzZGdzRGTzRuK0NWY1NmQnFWR3ZsTVhsKy9mRUgzeldwSjdQd1dCeHZMZjJoOWJmODVEbVFUTUVWTnc2ZU5sYUxNamZBb3VJTEgwWUkzN3lyZUU2T3N1WTdDS1B1WnAyNlUxdzAxZTMzcUtKSzRVWTZtbzY0TlNuM2xIUWljOEdydlp4S1hxdXNaUFhzY2RGVnYxWnM5R3NjWDZlazRhL3A0MFJic0V5NS8rQTNIN0JFR3BJVTNXd3Ryd1ZPb21iUndCV1oxRkI1NVYvVm1QWVdaZFlSSGZpTWN4KzdzZFhWNGtaNVNsWjN2aGVPY2ZwSDRqZnE0b3RYSE9TV3dNMW80T283eU90eThzRS9NYklDQnVES0RjREYxZ0hkeHBvVi81K3hCRHBYaFdNWW1TcnpmbkNEWVZGS1k4TXU5Tjcycm1mcjlaOU82Njc1OXRqNVRiNHp4ZHRkbDN2b1VUZC9kOVkxN3JXdHFielQ5Um5mdStuZEcvKzJPdmpldE83clRNYnM2Y3kxT3IwcFNGVEJqSXNFNWp2K1Q0YkFZdkVsMHE1aU1qQzdsU2VGNHZGZlBpVzdsbldseTlvdmR3TWVqZ0tXWjF2WUpXQVpLcXVLSGNHOXd0bklhR0J1VVZZeXNxUDZiMEpqVks2NjZBWUd4YVhxSHBDcEpIUUllUWZwT1pQUnkyeXAzcjhtaHVtMXBXenZLLzRULzFaclpWSDRyUGh2Vm50OFNXalhDcFBwRHE0WGJwenkwNk9ZM2NBZVBLMS9DR2F4S1E1eGlBSjZ2M3VZbCs1MzB4U25CamRyalZOYVI5Y21wUEx4dG12aTBZYzY1VjdJT0xFMi8xNXZYdlB2WjBub3E4NVE3MXBRSGtPcXBoNDhBVjBKKzk2NURmeFR1MHV1ZDVyY3ZyYWowTmtOL2FLbWxOL01YYzlaNWg3UGVrOE0vT2ZOZlMxaC9PTzlmbitUbktLRXY4RkVVVzM0c0JpRHhyQkhRWE8rY1FybzE5VnZUM2Y0ZDlGSVVXZ1l1S3ltNmRqNjAvdjIxMnJiemEvdFhPS1l1djdiVzc0a1Z4ZEZENncvU3N4TkNTYlB1MS9hMzc5RkR4WFZrVlRTang5QXNDN2J1RWNtTHNuWWgxQWVTS0xhMml3QllmMjNCek4rTXZDK3c2VGJCS3UwV0ttOTJHeVFoQnZ1MjliV05sMXZSaStTMzJoYnR1cWVVY0Vzc0JFOExrVnJlV1ZzOSs4VzI0cVl2R2tHd05WMi92SmxOOHhhcXZqd25iZ1g1SGROZVdGZG1IbHdIQVZvVm1pVTB6NEJTeDJuMlBBek04OU1CTnlMLzJtdXg0ZUIvbWhhd1B2WU4zZlZOMTdlajRvdS9rRWZYby9JUy9MOUVzUlluSjhzSUM1aS9BeSs1Qk4waENSbzFQemFnWVAwZ0FuOElycnljalFEa1F4R0ovMGxxcHlHeEdZRWZid05veHBQZnNyYkExME42SHFUYmxyV3ovRGk2d0NoNHdMbmR2Um9KV29nNXVENTlWaVZ1eGRueVlpMjIzaEtRUGZuZUpXSnBlb2JPU0ZtNUcvaDZZdG8vK0tWcy9ndElOQzI0WmFRS3RQcFdRWGJGc3dqODZBWVRyWGtCSkNOeXphMjd5OG5LaU53U0FScVFOZEFVaGhacWhodTdWbFNadWJJV3pFQmFIR3VHNHpXUnkwZEEvNENrZmQ4biswNmgreCswTVlhWk9QM0gxR2cwTlFKZ0xhdzNqQlJDT1Jkd0RJYzFtSEZYZkNoSzlMVmx4TmlzYWE2cVBWOUsyMVNwL0hQY0FRTEQzemtpbFZ2K0VXbTUrUk5CQ1lNdDlBcisvVWUrNGh2MDdLRjFUOTNUMzM2OXRpNC9PS1RmaldiMDltMlk2TUExZmk2KzZ6Ti9MK0p4UEtiY2EvMW5id2VDdE5pUUxKcVZiVXNjaDhXKzNMUmliV3RiOFJmeU4wVmQ2Y01WVnhKVXdwa05Hd2V0aTVJNGZkUXNML0NYWjhxK3owejdjN2Z5d2tkK0VqdWhqdVBUTXNCblFINEg2R3ZCeHJveEQwQzIvc0JVdGdnQWNIMTdoWDY5YVczTGZ6NjAvdkMwdzhyWGRwb0xOQjFZRHkyYW92Ni9iOThRa1pKOWZpaE9mT1FiaFNLMjFhV2RYZHk3eTd0K1gzSlVvNkNtdGZXSUdjSnVOY1A2WW0zZHdGeGFSdUNiRVRwRlJzQks0c0NEQ3FHcUhsNXhub2VjdmlGVEZsMllvUXo3U3BxMWYyMC9mQzIxYS8vYXZ2bmEzbGdwZW55MkhUd2FsVFZ0UjBOUjIzYjBHQjBkUU0rZ2F2cmEvbmJ6UGQvNjdmdSs5V3VPR0JLR0xHMWh1V3QrSmZxWk44RitURkNZT3o4VnhkbCtrRDkrT2xoR2dnOUZRZXpobHl3VVJucjQ0eXZ1d2Y5MENMZFdCTVZDOUxYOUFJZWRReVVFNWpiRTdmcFBWOGo1eGZMUVROa0NmLzMyNjdlYnI2VDkrTmYyQTAxUnhackQ4dmtxNGNwelpmalZhaC90RW5aeXNWcThmcHR4eXkzcVUzNkRmNElNY0UzRDdBY3NiZHJmTG4rak9MSDcvdnduZmNKUHZtRmNYQnE2ajZIMG1jYjdHaDd3UFExWHh3Q2JiYW02cnJCQ0VLVFFhL2xmWVZObC9qTEp3VVFuNHRqQ3J2bTN2MHBqa0pmK005Szg5T0twaDRTUmpKT2l2eFJaWjBycmRiWFBiNXJSdGJwMHo3aG51cDN1L1J2VDB5aXQyNzEvZTdNWWlubnJVUjJHNnI3ZEczZWFSblhmek0rVVpienBEUE4ycjJXZ1ZKWEZYeTdaaldCci9WV1NuWHpyU2luWGZKVDd2MUFmWUxSYzFBY2s0dGdrOGpCRjNyUXl5dndELzBQSXhNNjNKdkVjN295YlV1U3lsQko2YVAyQlFrbENMUmYwN1QwSlhKRnoyWC92eVhzbjBUTUpYMzROTDNjRzdaL1RWSFJ0M2NobStxTEZ6a1BybHlUYS9nSUNRd08vV0xGUi9oWWUvTzNNVkFnYjVYbWk3YTcwOXJjZjh3WS9waWh5aitnbnU0UC9WY29pWDlGL1JsMlVFSHBPWWZ4UGE5Q3lMUjh5dm1XMlVMRld5NDFhNWxiYit5M04xbHdmb3R1NmFVVkJLM2JjQ082TWIxdFJLL0Jic1dPMTN0eHRGTGVTME41cXBuWFQwcUtXaTMvWVdockEyL2lwUVQxcFNlemM1cVZoZEkvdTlqdjk3aitxNWg5VmM3V3F1U2plRFNlOFZyeWZ1WVR3QVYwK1dCWDNscjg3VTNBMGVoSEdIUHRsOFNJcnZ3MVdyNVBmWGwrZW40UjZPUkZhNFhnYmVBLzFYMXBFVFR4YmFSYnRyZi9YcUxleS96WlcrdkNSZ3N5ZlZOeDJyY3I0bTFldU5DZ1E1c2RVeERzUW40WHZQVDN4anRXUGQvL1cwOEtIVnVkenQzdHZNSlRaNy9XNlhVM3JkZSsxanRHajcwem1UV09vZSt1dDE5Tjd0Tm5Yeko3SmRDeVRNbnU5cmtscjF1Y09wZEZ2eGZUbDFBdXVLN3dsd0JONTlNdDF4WUxYSzdsMzBYY1dnVFhsOFdjS3htcGRXQ0VoVDdpM0xpeFBCdHdXL0h0V2FwNHdmU1pDSDFxY2Yvb3JGcVlOZ3VTMmhXUnJjOGthUlYyUXJ2Qk56OU44c3lKdlM3YXM3dnExK3czTEEyOXZNWFgrQzltODFXMzlwVlFZVzMybmRJbXlHL2kzMGNZTmIwRVFiSkx3WHlqalZ4bTgrMWUzZUVCay91VUxHQit5aXhmcjladm4xckcxTk5QMXJTajZzZzMwNmxaRDNjRmFjUTNuSWJiVUhVc0RzWE9zL1lZeUJEVEY5UHJWSDlEZGJGQ2V2YjUrV1JZL25YRTNiaXMrd1NsMnkzUG5LWUUzMS80eG15T3FoSCtGTTVuQnVnVlhFQk0yclI1YUpidktQMUZuelZhY2Y4b0QyTGJ5SytUL1VDSDFqMy94dHgvOFl0MFp6cXE3WmxyNGNMb241L2FzdW1NZlVOeWxQa3p2cSs0bEtVTTVsMFJxNmhYMWt4c29uWFNpK2lsT1lCaVlNODNYYkF1YUpWOUlIY0FYYmFzQllBR3M1QkVkQzJlWCtWYzRpazNmL2MvNGpNMWI4VSttNko5TTBaK1pLYnJRT082ak5mUlhlSWNvdTlMb0gxN093NVJmT1hjRXBWVEsvWlhjQzR1d1JyTW9qOU8rYVR0QnNLbGN5SHh5Z0tsOTA0WlN1ZjNRempQNzdaczJ0Q1RhRCszbTFFOTlDaVR4MjVYbXNkOWRRSEF5K1UvT0VEVk4vMEhwMzF3eGhxdkE0UHdQa0k5dVhUK0tOUUJ1NEw5SnlPcDA2QzJ1RXM1cnhuVHJMZGhhdCtnbkZENTBBLzhHL1JVbGhtRlpabVllVkNiSlRPcXY3VnNhUlJIKzByS0dScFQrZHhRMG5LR1dmeFRVUHdycW4xS0cvd1dsRE8yYk5pNnhiei84dTEwU3lsREJGV0s1L2V0TkcyaFIvTnMyOFZHNzkxamJ4cGI1bXdZVkdVTXhkN2MwYzl1aFgybjZvVU0vMFAxUHpPZDdxdFByZHU3VTlrMGJpZ3Nvd3krTnYvOU05ZS92T2d3Y0h6cGFCQlh4TWhQbzdXL0ZmZnUzTkhYVHhqcmhONlFUWEF2QjNxUVhpSFl2TkVQNzE5S04vaVhScGUwMU55NHJlajdRZjdLSzF5RkxsWFE4SCtqdmFYY0MxYzlWNy8rOW1yMm0ySFhOMkFSdmIxUFhjK09IRnRYNkg1UUh5eHJtNzRNRW1DMVAyMWd0clJWYlVZeGJXNzlwTHBTVmFCZGFNZnpWYy8wa3hqWDcveGtOKzQ1eTNWcUlHVE5YV3JCMnpaR2UvLzVjM1dXNWVNcFg3OHZpeXZCY0R2OVpJclBQM1BYdTcrK3ZFcGtNOWVtT3V1dmUzWDIrNjcwck1uOVFZdjU2MDk1aEtkWitvRy9hK2VHQzlrT2JuQzVvZi91L0FRQUEvLytiTWl5QUN3a0JBQT09
kind: Secret
metadata:
  labels:
    headroom.tf/fingerprint: 384b13742c56db8de276a3a954e2019ab9b931e1
    headroom.tf/generated-token: "true"
    headroom.tf/instance: spnet2ds4nela4qk5zwpoe64ip
    headroom.tf/priority-class: "false"
    headroom.tf/protect-users: "true"
    headroom.tf/revision: "1"
    headroom.tf/scheduler: "false"
    modifiedAt: "1798716681"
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
          f:headroom.tf/protect-users: {}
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
    time: "2026-12-31T11:31:21Z"
  name: sh.helm.release.v1.jupyterhub.v1
  namespace: leaving
  uid: ceed38d6-f2a8-405b-bd6e-7dc65fa2c5a4
type: helm.sh/release.v1
---
apiVersion: v1
data:
  headroom.keys-version: MQ==
  hub.config.ConfigurableHTTPProxy.auth_token: OWU0ZDJkMzQwNzM2NzJiZjk1NzY4ZGJiNzg3YzNmNGQzNjI2YzkwNzgwODdhNzE4MmFiNmI5NGVhYTA0Yjc5Yw==
  hub.config.CryptKeeper.keys: MWM2YzI4Yzk0MDQ0MjRjNTYzOGJmZWVkZTk2OGIyMjI4M2YxZGJhODM0ZDUzYzg0MmU1YTYxYjk1ZmE4YmRjYQ==
  hub.config.JupyterHub.cookie_secret: ODIzMGFmYTdkOWI3MDc2OGVkNDUzNTdhZjg4NTNjNTMzN2QwYzk1NjEwNzM2YWEzZTQzY2ZjYWFiYTc2ZTQ4Nw==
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
    time: "2026-12-31T11:31:19Z"
  name: headroom-keys
  namespace: own
  uid: e6de2e1d-c618-4277-af98-92f8e4b1feba
type: Opaque
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: OWU0ZDJkMzQwNzM2NzJiZjk1NzY4ZGJiNzg3YzNmNGQzNjI2YzkwNzgwODdhNzE4MmFiNmI5NGVhYTA0Yjc5Yw==
  hub.config.CryptKeeper.keys: MWM2YzI4Yzk0MDQ0MjRjNTYzOGJmZWVkZTk2OGIyMjI4M2YxZGJhODM0ZDUzYzg0MmU1YTYxYjk1ZmE4YmRjYQ==
  hub.config.JupyterHub.cookie_secret: ODIzMGFmYTdkOWI3MDc2OGVkNDUzNTdhZjg4NTNjNTMzN2QwYzk1NjEwNzM2YWEzZTQzY2ZjYWFiYTc2ZTQ4Nw==
  values.yaml: Q2hhcnQ6CiAgTmFtZToganVweXRlcmh1YgogIFZlcnNpb246IDQuNC4wClJlbGVhc2U6CiAgTmFtZToganVweXRlcmh1YgogIE5hbWVzcGFjZTogb3duCiAgU2VydmljZTogSGVsbQpjdXN0b206IHt9CmZ1bGxuYW1lT3ZlcnJpZGU6ICIiCmdsb2JhbDoKICBzYWZlVG9TaG93VmFsdWVzOiBmYWxzZQpodWI6CiAgYmFzZVVybDogLwogIGNvbmZpZzoKICAgIENyeXB0S2VlcGVyOgogICAgICBrZXlzOgogICAgICAtIDFjNmMyOGM5NDA0NDI0YzU2MzhiZmVlZGU5NjhiMjIyODNmMWRiYTgzNGQ1M2M4NDJlNWE2MWI5NWZhOGJkY2EKICAgIEdpdEh1Yk9BdXRoZW50aWNhdG9yOgogICAgICBjbGllbnRfc2VjcmV0OiBnaXZlbi1zZWNyZXQKICAgIEp1cHl0ZXJIdWI6CiAgICAgIGFkbWluX2FjY2VzczogdHJ1ZQogICAgICBhdXRoZW50aWNhdG9yX2NsYXNzOiBkdW1teQogICAgS3ViZVNwYXduZXI6CiAgICAgIHByaW9yaXR5X2NsYXNzX25hbWU6IHVzZXJzCiAgICAgIHNjaGVkdWxlcl9uYW1lOiB1c2VycwogIGNvb2tpZVNlY3JldDogODIzMGFmYTdkOWI3MDc2OGVkNDUzNTdhZjg4NTNjNTMzN2QwYzk1NjEwNzM2YWEzZTQzY2ZjYWFiYTc2ZTQ4NwogIGRiOgogICAgcHZjOgogICAgICBhY2Nlc3NNb2RlczoKICAgICAgLSBSZWFkV3JpdGVPbmNlCiAgICAgIGFubm90YXRpb25zOiB7fQogICAgICBzdG9yYWdlOiAxR2kKICAgICAgc3RvcmFnZUNsYXNzTmFtZTogbnVsbAogICAgdHlwZTogc3FsaXRlLXB2YwogIGV4dHJhQ29uZmlnOiB7fQogIGV4dHJhUG9kU3BlYzoge30KICBpbWFnZToKICAgIG5hbWU6IHF1YXkuaW8vanVweXRlcmh1Yi9rOHMtaHViCiAgICB0YWc6IDQuNC4wCiAgbm9kZVNlbGVjdG9yOiB7fQogIHJlc291cmNlczoge30KICBzZXJ2aWNlczoge30KICB0b2xlcmF0aW9uczogW10KaW5ncmVzczoKICBhbm5vdGF0aW9uczoge30KICBlbmFibGVkOiBmYWxzZQogIGhvc3RzOiBbXQogIHRsczogW10KcHJlUHVsbGVyOgogIGNvbnRpbnVvdXM6CiAgICBlbmFibGVkOiB0cnVlCiAgZXh0cmFJbWFnZXM6IHt9CiAgZXh0cmFUb2xlcmF0aW9uczogW10KICBob29rOgogICAgZW5hYmxlZDogdHJ1ZQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHF1YXkuaW8vanVweXRlcmh1Yi9rOHMtaW1hZ2UtYXdhaXRlcgogICAgICB0YWc6IDQuNC4wCiAgICBub2RlU2VsZWN0b3I6IHt9CiAgICBwdWxsT25seU9uQ2hhbmdlczogdHJ1ZQogICAgdG9sZXJhdGlvbnM6IFtdCiAgcGF1c2U6CiAgICBpbWFnZToKICAgICAgbmFtZTogcmVnaXN0cnkuazhzLmlvL3BhdXNlCiAgICAgIHRhZzogMy4xMC4xCiAgcHVsbFByb2ZpbGVMaXN0SW1hZ2VzOiB0cnVlCnByb3h5OgogIGNocDoKICAgIGV4dHJhUG9kU3BlYzoge30KICAgIGltYWdlOgogICAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvY29uZmlndXJhYmxlLWh0dHAtcHJveHkKICAgICAgdGFnOiA1LjIuMAogICAgbm9kZVNlbGVjdG9yOiB7fQogICAgcmVzb3VyY2VzOiB7fQogICAgdG9sZXJhdGlvbnM6IFtdCiAgaHR0cHM6CiAgICBlbmFibGVkOiBmYWxzZQogICAgaG9zdHM6IFtdCiAgICB0eXBlOiBsZXRzZW5jcnlwdAogIHNlY3JldFRva2VuOiA5ZTRkMmQzNDA3MzY3MmJmOTU3NjhkYmI3ODdjM2Y0ZDM2MjZjOTA3ODA4N2E3MTgyYWI2Yjk0ZWFhMDRiNzljCiAgc2VydmljZToKICAgIGFubm90YXRpb25zOiB7fQogICAgbG9hZEJhbGFuY2VySVA6IG51bGwKICAgIHR5cGU6IExvYWRCYWxhbmNlcgogIHRyYWVmaWs6CiAgICBleHRyYVBvZFNwZWM6IHt9CiAgICBpbWFnZToKICAgICAgbmFtZTogdHJhZWZpawogICAgICB0YWc6IHYzLjYuMTIKICAgIG5vZGVTZWxlY3Rvcjoge30KICAgIHJlc291cmNlczoge30KICAgIHRvbGVyYXRpb25zOiBbXQpyYmFjOgogIGNyZWF0ZTogdHJ1ZQpzY2hlZHVsaW5nOgogIGNvcmVQb2RzOgogICAgbm9kZUFmZmluaXR5OgogICAgICBtYXRjaE5vZGVQdXJwb3NlOiBwcmVmZXIKICAgIHRvbGVyYXRpb25zOgogICAgLSBlZmZlY3Q6IE5vU2NoZWR1bGUKICAgICAga2V5OiBodWIuanVweXRlci5vcmcvZGVkaWNhdGVkCiAgICAgIG9wZXJhdG9yOiBFcXVhbAogICAgICB2YWx1ZTogY29yZQogICAgLSBlZmZlY3Q6IE5vU2NoZWR1bGUKICAgICAga2V5OiBodWIuanVweXRlci5vcmdfZGVkaWNhdGVkCiAgICAgIG9wZXJhdG9yOiBFcXVhbAogICAgICB2YWx1ZTogY29yZQogIHBvZFByaW9yaXR5OgogICAgZGVmYXVsdFByaW9yaXR5OiAwCiAgICBlbmFibGVkOiBmYWxzZQogICAgZ2xvYmFsRGVmYXVsdDogZmFsc2UKICAgIGltYWdlUHVsbGVyUHJpb3JpdHk6IC01CiAgICB1c2VyUGxhY2Vob2xkZXJQcmlvcml0eTogLTEwCiAgdXNlclBsYWNlaG9sZGVyOgogICAgZW5hYmxlZDogdHJ1ZQogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9wYXVzZQogICAgICB0YWc6IDMuMTAuMQogICAgcmVwbGljYXM6IDAKICAgIHJlc291cmNlczoge30KICB1c2VyUG9kczoKICAgIG5vZGVBZmZpbml0eToKICAgICAgbWF0Y2hOb2RlUHVycG9zZTogcHJlZmVyCiAgICB0b2xlcmF0aW9uczoKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnL2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnX2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICB1c2VyU2NoZWR1bGVyOgogICAgZW5hYmxlZDogZmFsc2UKICAgIGV4dHJhUG9kU3BlYzoge30KICAgIGltYWdlOgogICAgICBuYW1lOiByZWdpc3RyeS5rOHMuaW8va3ViZS1zY2hlZHVsZXIKICAgICAgdGFnOiB2MS4zMC4xNAogICAgbG9nTGV2ZWw6IDQKICAgIG5vZGVTZWxlY3Rvcjoge30KICAgIHBsdWdpbkNvbmZpZzoKICAgIC0gYXJnczoKICAgICAgICBzY29yaW5nU3RyYXRlZ3k6CiAgICAgICAgICByZXNvdXJjZXM6CiAgICAgICAgICAtIG5hbWU6IGNwdQogICAgICAgICAgICB3ZWlnaHQ6IDEKICAgICAgICAgIC0gbmFtZTogbWVtb3J5CiAgICAgICAgICAgIHdlaWdodDogMQogICAgICAgICAgdHlwZTogTW9zdEFsbG9jYXRlZAogICAgICBuYW1lOiBOb2RlUmVzb3VyY2VzRml0CiAgICBwbHVnaW5zOgogICAgICBzY29yZToKICAgICAgICBkaXNhYmxlZDoKICAgICAgICAtIG5hbWU6IE5vZGVSZXNvdXJjZXNCYWxhbmNlZEFsbG9jYXRpb24KICAgICAgICAtIG5hbWU6IE5vZGVBZmZpbml0eQogICAgICAgIC0gbmFtZTogSW50ZXJQb2RBZmZpbml0eQogICAgICAgIC0gbmFtZTogTm9kZVJlc291cmNlc0ZpdAogICAgICAgIC0gbmFtZTogSW1hZ2VMb2NhbGl0eQogICAgICAgIGVuYWJsZWQ6CiAgICAgICAgLSBuYW1lOiBOb2RlQWZmaW5pdHkKICAgICAgICAgIHdlaWdodDogMTQ2MzEKICAgICAgICAtIG5hbWU6IEludGVyUG9kQWZmaW5pdHkKICAgICAgICAgIHdlaWdodDogMTMzMQogICAgICAgIC0gbmFtZTogTm9kZVJlc291cmNlc0ZpdAogICAgICAgICAgd2VpZ2h0OiAxMjEKICAgICAgICAtIG5hbWU6IEltYWdlTG9jYWxpdHkKICAgICAgICAgIHdlaWdodDogMTEKICAgIHJlcGxpY2FzOiAyCiAgICByZXNvdXJjZXM6IHt9CiAgICB0b2xlcmF0aW9uczogW10Kc2luZ2xldXNlcjoKICBjbG91ZE1ldGFkYXRhOgogICAgYmxvY2tXaXRoSXB0YWJsZXM6IHRydWUKICBjcHU6CiAgICBndWFyYW50ZWU6IDAuNQogICAgbGltaXQ6IG51bGwKICBleHRyYUFubm90YXRpb25zOgogICAga2FycGVudGVyLnNoL2RvLW5vdC1kaXNydXB0OiAidHJ1ZSIKICBleHRyYUNvbnRhaW5lcnM6IFtdCiAgZXh0cmFOb2RlQWZmaW5pdHk6CiAgICBwcmVmZXJyZWQ6IFtdCiAgICByZXF1aXJlZDogW10KICBleHRyYVBvZENvbmZpZzoge30KICBleHRyYVJlc291cmNlOgogICAgZ3VhcmFudGVlczoge30KICAgIGxpbWl0czoge30KICBleHRyYVRvbGVyYXRpb25zOiBbXQogIGltYWdlOgogICAgbmFtZTogcXVheS5pby9qdXB5dGVyaHViL2s4cy1zaW5nbGV1c2VyLXNhbXBsZQogICAgdGFnOiA0LjQuMAogIGluaXRDb250YWluZXJzOiBbXQogIG1lbW9yeToKICAgIGd1YXJhbnRlZTogMUcKICAgIGxpbWl0OiBudWxsCiAgbmV0d29ya1Rvb2xzOgogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHF1YXkuaW8vanVweXRlcmh1Yi9rOHMtbmV0d29yay10b29scwogICAgICB0YWc6IDQuNC4wCiAgICByZXNvdXJjZXM6IHt9CiAgbm9kZVNlbGVjdG9yOiB7fQogIHByb2ZpbGVMaXN0OiBbXQ==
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
    time: "2026-12-31T11:31:21Z"
  name: hub
  namespace: own
  uid: b38f702a-e0df-4288-807f-1cd7adcb1fa9
type: Opaque
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDLyt5OVczUGlPTmN3K2xjb3Z0cjEzU1E5dG9Fa3BPcTlBQktNSFhBYUNENDlQVFhsVTJ5RGZCaHNBMmFxLy9zdVNUN0l4aERTM2ZPOFUzdlAzRXpIMk5MUzBqcXZwYVcvMnI3bVdlM0g5am9KMDlqYU9vbmV2bW03L252UWZ2eXIvZTV1by9nUDB3cEJrRnBtKzdITlVNemRMYzNjZHVnM21uN3MwSTkwLzB1dmY5L3RkWHE5anRxK2FRUHRreCtZRnJCaTlDcjZJeksyYmhpN2dkOStiSE4rRkdzQXRJekFDK0ZMN1p0MkZHdHhFclVmMjhVVTMyL2FocU50WXdpdVo4V2FxY1VhL0hmVHNuYldOc0pEZDc5MHYxQW5FdzVhVWF6NTVxM3J0OTZEYlN0MnJCYVB2NThrZWd0TmM0TitpVnd2QVZwc21TMC9NSzNvUzR1TFc0Ym0rMEhjMmlaK1MydHRMUTIwbkVULzByNXBhNkVyRmhQdkdQUWtMSi8wdnZTK1VIQVpJREEyN1VjL0FlQ21IVnRlQ0NlSTJvLy9LZFpTUFB6dEQvZ2sraEtIQUs0QnJiaHRkYUxkaXp0Y2FlektOaVk4VUQzUTVkaSt4N0hQdHU2TlkxVVc5b29rQUhVMDNDbGVDSlRPM0RmU1lhSklOSGgxaDRuTzlNQjBOS1IxN3dDTXpzeFdmVEhTMlo2alMrSlgweE5Ud3dNYmRUa01qWFI0Vk9XNXJYYzRXNGZ2akxyMmk5dnZ2OC9EZXl1bGJKVVZQVTNxQVc3RUgwMTJuS2dzU0tiK01GVWxOYlJHbkQyVjZmN0lqKytueTJHb3VzT3RKdlUyUzNsbWM3NUFHUjVJMUpTenAwQjE5SWtJakxUbm1kSWhRdkN2K293cTg2a21MUUEzS2Nib2FQSWk0RVk5U1pFT3RDclBrak53OTkvbCtKNGJkZTEzbVlxdFRtU3JVbTlEakFQMGlVQ01POWlnT1plRHU2L0xRU0o2NDhpVXhPUFVPeG4zZ1dNWFFQWEd0RDZaMjlPTkVDZ3lUMDAzOEwwVm5PdkY2a1F4TitvdFZla0FGRmtBeEc4SURrMVNiTjNyVTl6SVdldE1qMUlra0JocE1YK3k4c1JJbGNaSGRkbDdoWHYxVXF4bGdmWU93anlGZjdOaW9vNkc1VDdVMStmTkVUem83elN3UmRZQjNDVGZsK0ZPZFljT3h3cVJLUXVVS25PeHdRZzdneFUzSE1MbEt1R2VBY1d4Y0EwcU1OTGh6cFRudGduSHdMZytHdXg0clM3M3RzazRvY0xZdGliUDRMOTdIT3ZRaWorekZhWWY2U3pFMlJYMDR1Vnc4SFBERXoxTnRsMXVSR2ZmREVNZC9nN3A0QnlOdWRWOWVaa01VMDNxVVUzN3dMbVVpM0JheDVzTi8zNzRreHN2QWxXR3RMRndOR1psSzh0aHBNa0NoWGhyc2dqVTVURFZtVDdGc2NKTzl4ZkFtc3h0Qlk3QlBzTTF4d2JiVDFTcFIwM2R3Wi9UVHJFZkd3aXI3cTBRM2NQM05hbWJHQXpjYTRIU08xeStYc2VZRE80NE5xU05DWUQ0Q0V5SmV6RnltbmdMYkVoREw2d2FHcjVBY2FOdU9BVTgwRm5STVpoVjhvWm9hUGpBVGNhMDNzbjR4aE4ydWp6YzZaNlltRS80ZTUwZEg4M1JJRGxMTDJmZzFkbXhxMHFISStjTzRveldiVTNxcmZXSnVGR1hBOWZvTEJ6ZFc0UzYyenNpdkhjV084TkYrd1BYdHRiWWNRcGgwSHh4YjhrTFlIZ09yYmowdlpVT0F0VURxZEdaMjFOM2s4d1p4ekg4ZVNKQ3ZtUEFUb2Y3TytHQndSNGNoWUY3R0xuY2lIL244TGlCS3ZPaHlZNzlqL0N6WXNUVTlNQmEvV2ovbDFoT2NwRFdSc05Ja1hpZ1QyYTJ6aWkySW5WdG5lSC9oUHNHNlVHUjU0ajJFZjlLa0JaVXlFKzJKaStPaUVaeTNGOGpOejBhbU94NG84Z0xKOGN4R2pkYjF4bGM3MHVlY1R4TjV0SGVGbktEUFRnWXIyak4rVnJ1dUFtV3lZMjg1UjBjeFJNakk4MTVxeGZxM2dMby90eWV1ZWR3ZDI1TklGWWtFNUEwWTB6NFVQY1hIamZpZ0hFTWdBbHB4TVA4T2ZVWGpwcldhTGhHbyszdk4wMWFNZ1NhWVhtV0h6ZHJTa1dLb1NTamtNYjAranR6TkVRU1dKVWRham9hT3R4a1NCditjR2N3Sy91RkZYYUd0MEphejVRRllMaWJLS09HV08vd0FGR2pMSWFHQnlVbWVvNTJBV29zU0FVbUs2YTZQRXU0VWJBcnRBS1NVQ0NwN1o2amVwRFRBR1V0U1cwNTJPalNtSUtTOVhWTjJTK3NDZUN1WXJoTDdXY3dRcUJLQzFwbm9TWWRCQml6YzN2cWwydmh3SENuVG1idXkzS1Q2RjUvbzY3R0hvUkRreGU5cVVjN0ppc0ViL0M1V0g1VGFySUZsRUl4OXhUME9YWVJLcDI1eldYZkxHUUhydm1JT05TZlFlckRrbkxrYkRUSUhTTitxOG9ieUtsUWlpVUYxN3U5bmVFWk93VExrdDZiTXIvWE93S2tFRmZ2RElIaGpUT0p5UE82eTltY24xc0huUDNDSGtKRXplWDZ3cGZsaG9RM1ZlVXhyY2s4VUVkWW14dWVlREFsZ1BibGZZUWttMk5LQjZqZDBGakV0NVU5aEhqUHRBd3dmRGhlVmN2b0xEaWFoQWFHbWwyVm4yMmV4ZmpoUm53QkM1SlVXSXVUOFBXUlJwWXhaZk1rVGVWNG45RDlCdXNGV2xMQUlHaUV5K0YwT2Z0ZFJoSjFnNjFDYUxtSUcrNkpRbGFpZ2F5RzJtL2xmblZVQ2ZqYVpPNXlUOC83MldqZzV1K3BVbSt0TGptYm4wQ3BUWVVYNE5vWjdtQkQ0cHlmVkhDSXRGeEI4Mi9CQ3plQzF1Z0N6Q1VWU28vUW5HenVSdTdBNWtaRGhGZVRBWlEycW80Sjk0d2JEV3lTRHhjVEVXcDlmMFh5QkFWODNldW5xclI0Tm1VKzFEMXpiTEhpMnBRWG9jNTBvUlJFYzY4S1RjeXZJTjZOSTVhNEp0dC9NWmgrZ2kxSnVrL0NWYXk5Q1ZZU3YrVTdCSDBWOEx3cGpBUFVpUmhCMkplU21VRDVvajR2YUdRZFUySlhsUVRhWk1GT1h6ZkJsT09oS2lHeHZEbGpJUmFhem9TYUUyU1dTNm91aDN1ZG1kdUdMeVpHMnJWRmRyeFY1ZG4xRmxDbURRMjJ2K0U3TTl2TXJlZ3JMQ0UwdnpqY3FhT3FETVR5RHZMeHNOQnNwTlVPNThLeUtkZHlXTXVZYkQ5U1pkNUJlUE94dGtQd2VvSmpqdkp4ejhuUjNocnV3WXJ0YjR5MFIrbk1BY2trVGVvalN4M09PZlVYTzUwVlV3WFJVZS9JVGZibHZweDRLd3VJVnl4N1JRRmFJMnVUN2FmWU91dnRWRlo4SzZ5bE0zdmN0SjlRM3ZBVGZxZDM1cVhINGd0cmpSVTNwblFJZGM5SUlLd3JxQk02UE9RcmFKazZpbmZJK1hCdmVHQm5RRDVjQ1pFaUM4ZTNqNjBOK093STlkc3E5enJkSEovRC9ydFV5TWZZS09jOUEzL2orQlY5K0pMckhCK3QwNFh5RTlIZWlLL29EVXkvWEhnTzkxREhHOTU0cmpPTE40TVYxL2w3M0dTeGs2UnhySit4aHF0d0J5K1pMU0ZyckFqNUJkb01PM1VFYllveHhiSHFUbWNQT3hQU1ByUVovTm1QOHhKTEkvdWpSc2ZYMkJPMHdZZ3BwRjNDNG9vTHZDRmVLYXhqVXZlaDc5RHYyYnVFVjM2RXNrbG5SZndPOWxTUWZ0S2tIb1p0WTZhS0pJQVZDMlZ3ZjdOaVJHaGJiYUFjblExQ3g1UVhPMTNxMDdxL2VGTmxudEVrQWN3bFlhMTN4TVFjTDNZYUl5YXY3dEJUcE1OUm5ZZFZuc3Rrc2NMMEU0VVpVMDN3a1RKMDZvdEg2RW5xek9KNHdxZlpPcWVlMkRVbnZDTlc4UXZ0aTB5T2JLQ3RRT2xVZU5RWkFrOFRNelJaMitZbmNBN3ViK0RwYTNpQ0JvWm5Ba0p2NDcwdCtCRHFiVEUxMlA0UjZtd080WU56WDVhRERiWmxlOENhTEZKbGhlQWNsbU52bW1qK2Y4NVoyd2tBMXZaOFVFcVRhRWRseENOa01XaGE2K3plVmlRSEtOSWNPVklaaTBDeitzaXgwQnlkb3kwMjJYR29ROVdaWGhWb29uVzI0cERXU0prVThTQlJtUVBBS0tpTFVieWRDblBZbWRKQ1VPV0ZvN0pqU2xuMlhKM3RyelVhYnJ2REc1TUZFcDlHaWxBVFEvTWhDNmlGdWpUMmtUa3JIYUtwVkRweVU0bVBkRWJZVGtmWk81ZkZhellPUjVDWVNKbE1QOVhveFU1bkRzZkNvWnJRcDZyZHBXeUxRWTdVSGNmaTk2WXl3bjFjWGY4KzI1OVZwaG9CWER1dHNsVzFuTDNqbG14ek9yZmhqUk9WV2RrOHU0bTQwYUlJYWtFbkdKclFCTnZtWTBEWDQ2bDhqejloeTNtRkRqN0NOUktkRHFRTkF3Y1ROaHAwZnBlMU5lWU9aUlhHZkkzWXZHc1UvOENyME5HRUI2dUpHRUd4a3RIZjNQRDZuaVlkd0J0MENaNHhqakRjalRqYTUrOW40aGF2M1llcVFBMTFWcHdoRlZGWFpld2lWTk9CcTNWRUZ3VjNaUlBpN2wzdklOTTZWRm00VDN4QlA1ekxJZE1iajRsZHV1bHllSjhIRkxKMXh3WmN5NGd1WUpwaU53V3AwanJOR3JLNE05a1ZEaVo4WkdZMjRYTENPem9TWFRpWU9SME5Oam4ra2J0VmluUm9Lcy9oL3NJOXl0UTNqMkNSWngrdEJkRUFEcWcyME1ISHRKN2g4SW8xNXFiMDg3TnRaRFRCUFM4Y1ZhSjNPaENBT1RLUDNFVFlxOUlzNGNZTFI0UHlrSDNPWGNlZDZqYUhJN0tRZ3ZQcEFCS21SK1FHZm1oR1l6VitKTlFVZE1WaVJWNnN0ZWNzQUlSVmIzd09aOVVBWmhlcXpFU1RlaHRWNmxIY0U5NTNVeDVDT1FoV25RVlV3MER0Yk9BK1VKWThoTHk4MUprRFV0dGk5dDUwQkdtMit1elZIZDdyMHJnclFuUERHNGM2TzNaMWRuV0gzVlFSbXlNU3ZkZlpNYVZpbHpJdVpEajZlMkJERitIbjE2UmtMdGZ3Q00zSVZ6dXc0ZGlYeGtQeUZtRFhKZzlmWkdaN2cvaytoRzVRdG9lWm1oYXJKc3pMc2hxUUU3Q2FKdUh3UGphUmhqdDFQSVNtV29yRFFHS2lTSHhVZGEzTDMrY01OSXVFMTB6K25nL0tOd2J5TTlOelF2Y3JmQXJscDF6T2NjRzFSdVpKUlNkOHRJZHcvTW1NbUh0dm05QWRxZVBPTFhHblZNZkhPQmdOYkZMT0dPeVlOcGhWbE92V3k3Z29BcCtuN21aVmh6aVFSaTdxZGZzS250OUFGMWJZR2gweHZpSkF2ODlrS3hHMjY5cWM1K3gwSm9ycis4UmhjL2lvc2MrcDhLWWVUWW42aktrWVdjYldpcHNTbUhhWWgyV2RQQnlIYkVPVXJNSThndmRGN0pxalBYU2Z0cXE4S2Q5aEhWcHh6U00zRm9EUzRRRjZKd3RGcU1zaGcvQzlIUHFhckFMZEhYcDZoN00xZVo1d1kyekc2MTQvVWVkaDl2c2Uvb1lUV1dqc2ZxSXVoNkdleVdoSVowWm5nV3duT0k0S1hSWG9Bckk5WUtaUVJxOXNSWjdicWd6MThjWldtSEdrajdvdkg4dnNIUGJQaEQ1UXFBMjY3RlUzcmhyc3oyZ0l3Vm44emJPSDBQU3d2dFhaL2s3cmlIdHV4RE16YURPQUVwWmNOdFVUa2tabmlKSXdaWkxOK1RCQmw0MFZacUhnYWdLT0JUNDM0dk9rUjRCa3JXemJVM2R3ZUZrT1hNZy9PZ3NZbkh6bEdJRmRBQ1d0Si95Z1hiRVk2cE5ob0t4NnRMNGNNTUpvK01CTmhFQjU0MmpCRjJpOTBiMzVGSitsZXNmcGlXeC9xMHBkSWtFSmNXcUdwaWNtZVpnYzJtbFFYcWtlOEUyWlJ6N0RjcnhZcmNaNERCU3lrRVZLRy9jcG5Za0JDbk83bFVRNENwa3IyUmhRZmtHWUZGbU1JQjJRK2dLT1Y5QlE1a3FUZE5LOE4rVStGeUYxZCtCcUU5R2Rlc0pPOTlSUVRYdlFSdmMweWFRTkQrcGJrUlBIaS9scXd1K3N5U2FwdzUvam9EbTUrajluWklPV3hJRVR4MkgwSmRXOHFuU0FubHhnVGhaN0k2Mmw1Zk5WZXc1bFRvYkhHbGM0S0pqTzR0OUl6VlkrYzNaR1ozSGtSZzRLb211VEJXVk1ab2s1QVhzb0pYVldwQXhHVEpRTzN6TW04d3ExOGhXTERIRW5JVDNIdE1uMk01ZzVSRzJLUEF5TE5PWTZzQlY1dURmU1BqT2JoNmdVNHRVZFBxdnlNTkk3SUlZV3hvaElBV0x0Y2pZb1VGbzQwRnVzd05XWXNpc3RGcHhLRFJWbWZIeDFCd2VvWlFtckp3KysvNFFsQ0Qwc2VxOHpQVFQvR1F1cVpyRkJDNDFZZTJaWmNXWDY5WExLMGllQ01PNWdRNmJpSWZmb0hraFVGdTFabDdBc0tsWmNibjJjRFh4bVFXRW9wYkFGRDYzb2lsWkhuQUU5V0NqNXRIUnpadTJEaXhZSE54cVEzaTcwZklEcWdVOUhFS3JlVkw5ckxYdmxXQmV0alhQY2FnUis3UHBKa0VTM3JxZloxbTBXQkdyZzNVdGVzNGM4OWxEM3haMHB6K3BCYWNkZ2dhVEsvRkdUK3Ntck8zUU15TE1kNVREeTRsRDM1bmNWRDJzUWtwYitSUnJWSlpGU3BJVmpzczgxcTZjQ3p6bnJoOWhIek50R1p3aVVheXhSTkFaSk16enk5RFNwUitzZDhUaVZ5RWdOOHQ3Q0dzMm0xNmZCblNEWWZMZzdvMFdnTS8zdFNZeXNza3ZJRmp4Smoyb3lUa2wvWEl4UUNTOUgwTWJLVWpVN25ZbHBZelJ3elRYY0NUN1hNNElpRDl6VG9wMjgyS2hNYi9ORklSUFdXV2lIQ0RpUmJadWxjRlg1R2FVUm9FN09wU1hubGJheXpKeXplVW5iWTJPL2ZMRERjOFlCQ2hORDJ4aXVQVHlqbGVCY0JNVVBncXdZclBJN0d2TzVuK2dUOEZYZkNJRWk5VkRjZzU5Z0NsRkhHenkrTjk1cklyUTNCWnpPWk1kN1l6TGJtZXZuRjQwQmlmb1UyQXQyREhTcG42d1lzYXBka0NhNFZBUlNLVVlocVJmUnp0VlU2dzZnVFo3b25VV1Jqc3VrYjZCS2gzanFDOEVVNzhFZFNvY3Y2VkJIK0QxRVUvdzNiYkJtcWtnTGNPYTdXR1hGU0pVWEVKYWR6b0sxOVJiWWlpZDZVR0pQSmZ3T3RIZXdEOTJOTkdqM3B2VFJsSVMxS29rYlZacG5Hc2dCT2tzbEJtUHZzbmZ5bFBnZE4rTGkyZHZBSGZrb252T0JOaXJqTUJYN0NvOVppVi9pMEh5VHhnN2k2YkxCZ3ZCUXlyK3l4MHV2NzU3c0xadkZnU2NvbmxmdzdydE1WL2RQR25jVUNWQ3F6TDFjclcySkFxSEsrajZVbkhsOEFmSkRiMmV5UllxbkdmL0hBSlV0VENXUUlCbkQ3aVAwdHl6dTFRN3ZxT3pxM0w1dG9Bd3gyUlcwQWlKTkVucXY3dEJWSlhWbmVLczRlMmR0ZUNLbVNmZUFjU0lMdE1JSVFKVVdRQjFncTBCanhVaGY5bzdhcUorOVl3Sk5NZ1B6S2JDNTlmT2Vzd25MaXVVZGhZbDNxcWZPTklrTzRUdXowV0NkK2FObDZjbkUzSm5TWWNPeGRGNWtTS2w1V3BCOXRsVVU0d0tKbWc2eG5NNktFWFVKSkthOEFNWWU4dTRDNkRMMEFSY2d0MkFJRFpmeDJJL0d2VWp0K0NHZlg3S29Vcmd1UmVhcFZia1ByOGhITHQvNUlOMzNZMmw2dk1mMTU5QW5YT3lXdnJEVGlkaFB2WHdqKzdaV0dzSlZyTGQ2NmkrTEJSVXB3Mm5EK05XNEZ0d2JJbmRSeU1YVHVGTk5iamdtTXc1TnFLTS9tMVBLOU11bG5NY1pxeUxSYjNFWTU1eWpKbkgxRUQ1NlJxamxOU1JsVGNLaGg4enRmekhsWVE4dVpZblVPTXJrN3pRR0FMbFR1cWdvbFlGQ1BiMDFOaFdNYWlVWG5qL0p2MTB4SW1SdGlxd1UwUml4aHgzSjRRWit6MjJFMUpLSDFKSVJnWkdwZS93T2w0WG5vV05JdXNOUVJJYzdUZXJhM0RweXliRVZpVWYxMGRtNjF1WUl1ditvaHRVbHNyUW9mTUs1ZzZLK0ZkZnJEdHl5enBVcmE4cEJvZFpEYnNRWEpoRlV4UVlMMWxwSzFvb1BYRHdXWjNNVmt3bUhkQXhmRFJWbWxUdXlkUU9iZEViZlZFbElWWG4rUW9xU0h6VVRzbEJQa3pPYWgvKy9HdXo0WUVxcmx6SlVuNFh0NUZsaVNlTll6MnVXSlRIRktiU3hxM2RFVWl6Z1REME5IRjNhdzMrN3dub0JkQTg5UDVoU244TGhMeWllS3pTVVhBclJUSkV6Nzd5Yk9OeHpNWFdFSFQrd3lrTWh1R2FXWXdSV1RKUjZMYXViaGVuTFZOaFdsVkZhTUF0RDVqU0thS1lTQnBwdWlycHdqcVIza2xkUUlJQ0pRMGdUOVhDTzRZTzkrUndEVlI0Q3crMXRWUmtjb1ltTDZUN0RFVFlYVUpqMVhhWXVyenZuczNMZk4vbTNSRGpvWTF5VUllVGNKRTJSeVZ1Y3k5amIvS1NnWThSbm1UdzQ1dFVrSlB3NXZ5TjNJd3RUcW5sNHk4L0hFWTlUVnp4T2tRbWRoYzFjSW0zNEMzSHh3dlpUYnJRb1lNVno1cUd6d2NZbzZ0SjdrRGN6T29MdXh3YXBXbVd0VUtyVVc4Ti81eW5Zekl5NjBuRjNFdjNINVRhdWhTZHdlVTNJZCtwdWJBN1Y5OWQxUUJrWXdpSG9xcnlveUd4MmZCUzlmbVRtODdQaUlaZjFLc3NWQVR1ak00NDBiUDR6eXBuQUcya3U1M3ovSm8zM2YyUEFqVERGUDNZM0w2YVNtbE04U1owZXBrc3FQbkVKSjBUZ1pGencwSS9LOTB1QnRTeElnZDJqZWxEeEZ3WHZxRnh1R0d3L05hR2JNbzVMTXdueTkyaTQxenM4OWVvT3VyTW4rL0F1a21VY2kwQ1JCVWxuRG5SK1h1dGpuQTNSYzZNRDkzYVJmU3MrNmV3NDFPZGhMYzFjbksrcmxTRFFHOFdsTjlvUHVsaVhhRTJveXMyODZySGdFV09pcnFmZU9ORzlQbFZXcXphNzViaE1KamVQczNUVGlZd21BOG1Yei9WbE1ucWp1TDI5NmMyZ0M3Y3p2TEd2a3RXbWhheEYxZGVPeWlEY0hnMktjRi9MMHAzcXV2ekdiNXBsSTFxdnNGYmh2RkovbzhvbjY4M3N2WVU3OWFFYzZUblFGVFE2Z2dEZGdGSy84TUJnK3JUaENhQndXM0VWT2pBNml5UGMrMktkdGJLWnMvaG9MRFU1NC83L1V4TUlaOG83a0QwcGpTazFLNXVvbHB1Z29EOCtnWktkTGZzQTVzcTVzb3Q4a2J0ZmY2dWJmQ25SWVZlRC9ZMGhzRHdSVUlRT2Q3a2RjYW9QbkQza0s1VCtZOFhZWUErT3lhNlN1VGMrcXVMUU1WbmI1dHcrNUk4NEgyUHFJNXZZZlZsbXVvSnhuTmw2eFNEOWNXSkxRRG91WlRkeHF1QmNxY2ZPOE1TNXpzd3I0UUpNNDVjVEgyYW0weThrUFk2Wkh4SnhrOHkyUlg1QTl1L25TbWlyT0JkTHpsRW1jeFFJazJQUTZrNmZpS1c4S2Q0alNpWW5rTy8zTnZRSERRWWNUYWh6eHRsM1VHWkpJSWI3b2pBSFI1UG8xOHV5bnEvT1V6dWhVWWV6TEJGRU1pSXIvY25temtyZWFyaHFsTlg1T3lkMk5aNXJUWlpkbG1FYWpBZFNqNUpqY1o4UE04QTFsR1YwRlh6bi9rOVdTWTNmVFZWWjJKa3l2MjVZYTEzbW5qOEY4eUd1NFcvNWZ0STdVK3BSTlJvOExmbkplUW1kL0lQMGdIanRqaHYxYWFQRDdYUzJ2MWFrL1U2VkYrc3BVem0zVy9CeWZmM1gwK1lKWDBDOUVYRXNobjNGamludEtiQ25IU0UxM2Y2ZmVTd0Y3dCs1T1U5Q1VGV2NGWDRYMW9WWmxYekdyMis0Z3YvWStEM2tvNC8yNVpRdXovZ3JybTl2clNpNklyR29TVDBmblVKTWUwREhaUXFiNXRSSUQ1Z1RjMmNndTg1SXRLTnpuSHBnVjAwc2drVHQ4TURvekY3cU91Sno1M0JSMlNDMGcrSlZSL1RRS1prUkYzTzFjK3FjVjZFWE44ZXJmcDB1ek8zSWVyZzJYNE43dGxSdzB0eExnY0JsTlR5ZjJ6NXMxWTQ4Ry9LczhWK1dLSDJwaFZtSlBnc0Z6SW5KSGdyNmd2KytkZzV1TkV4TjZVRFlaQlY2YnB4TFkvdEhjektyeFJKelhPWmxTa0V1RTFCaFIwVm1UcUFzY0dweUZMMjdWK1JGa01OZW80TWQ5SEZPU24yUUhoZFRIZTdSOHVHRWJ3eTRGK05GejJCWDBDZkJmdmJnaE1kZFJSSzJrTWZyTUdYNlBmZi83Z2laY2xXUEJSN0NKV2V4TVhsSUs5NGh4THF5ajg3MGw4Y09VSkhOdWRCNlZVK3h6czdvekdzMmZsVnVOT214eXlWYzUySWc0ZFlOdG02YzNocEFpeUxyVE1WUmVTU3UzZ3prOHRHNjJua0JjcHlhWU1xRHhyaW1GcFJCYVJUd0t3blJSY2RJeTZON2VmMFhVYmRielRHZmh6V3JRWTRVU1FBYTI0OVVsTit2MXZ4bTYzL0hnUjRCbUtNS2pDNCtONElxZHRhcTVPeDBkb0h5bXp4Ukoxd2N2U0xmQVkzd25wNnhRRUd5aTdVSVpONzhYTTEwdGJMaWsydHNxQUdvN0VGMnBpazdsOERQeXowK2UvNmhVS2lHMTQ5d0lCTXpmbmIyWTQwY1YzUk9pZ2g4eWNKelFRZGw0Q3ZWbVFPbzBzaDVSN0dXSzl1K1RxQ0FmNmpralV2NkJkaUIzbDhLYUh5bTVudGVIa05INjBhR2Nja1RTSmxjNTNBUlRVZUl3S29ENTBzVW1lK1IrQ0RyeWJPNjYwaXQ0Uk8xQy9oTVRyb01ja1RtYUJBWWpCaWJucGh5bzNsRG81Sk44aWFOLzlRN1hKN0RiOHdoUTBNTzVhR2xIc1JqcEk4TzZHOVRIdnFHTjk2b1o3NmJTZ3Vnc3lLbExxSFRlUWdWNkd5elBGQzlmcW91ODd3K2RyamhHczdWUzVpTUdLcU1RNzI2QTNmNjlyeWZqYmlYODRiekxHc2V4QU5GMmtObkZhN1pOaUhkc09oOEgyNll3d0lLT2NjdWREUWZVQjEwWGp1dFMrTkVrMVFVSU1tT3ZuYjBkQmlZRW4vazJFVm9NR05vZUlBcDZhQXZleVhjbmFLSlMwd2FZa1ZncGJuaEVsRlYrSndRdUV5TGR5VWlXZmJobUhsU0RmRTZUbEtWQmlIRmpSWjV2VG44M2RmWnZxdEloNEx1TWg3SzZuekFjVkhXODFibFBIUFlLZDQ0S24vSHdXUlZGdGFHQi9aNUs0QzhvVk5CNzFudEFEVGMrYzRNd1lYcXJyR0RqNDdsRzJuMzVVZVZaM0JJejJyTWZ2ZFVXMmFWemhXTlI0UjFjU1ZZVVRtUzFVNjZqYWI3RlNIc01rejV5ZG8vdjI3U25LOWlxaDRBTGl1dk0zaVNXb2pubkZRNTR5YlYzRE1pakk3U0hCbWxOYzJMMHlDTlllQzg3cE5JUFIxMmlyUVlLZExCMGFFN3ZRSHowdTNvTytvejcranNPRkVZTVYyS2d6T20yYWtyK2Q4STlaTW5oUENwM1dvZGVPTXBKaks4azlkL2x5a0NTbmlhUmR4azRSaWVDY3p4Y0dmNDh6dnV5YWFFSitGQ3M0K0tTNDdjZ2tyYVliUzNUWGFjcW94SXJUTHorUFZwc0o5TnpxUWJHcXYyeEwzTzludTZKQ1kvWHVONktUekoxVjJ6VkpXSGtTWUpEanEwbjRYa0RXOU1xWkxaZzlJcnA4T1ZKMmFWVTJMLy83KzE0NE5UZDdqaWNzM3MrWExvcTFJUFlCek83YXlVQUowd1VpZThZekpkVzVGTVI0UFBVRU1KckRsTjFnbU5kTGpXSUh6b3hHZy95U3JJc3BOQXc2SWljam9hT2taYW5sS0MrNktQaHJqVjJxaExoaG1oUjdEV09nS3RML3VPS1MrQ3FWdzBYcmpvQWxaUHZYUlBUNEtOaHBUaGk0bVNRdno4VFdIbGd0ZUZ3Qmo5UkYxOVhoWEpDb0ZSYzU4L2VVbzRsNjFyYlRJZ0txb2FRNUYxZVl5K01UenhxSGZFVk1tdC8ycklsUXlKM24wVTdyMGMzaHNDM1ZmdW1rSjJ1VFUxcC9xdml3MllyTWI4VjJrTTN1ZWl1RnFPKzZzM0toNi9OWVlTc0JlejhQbWQvbllhUXMzRERUaGNId05MNUlHNlB2UGU2QWZDYXpLTldpT2VHMDlqeEI2U3paWHltYXdVQnVJYzZvbVZzeExIdzNtMko0Z241QTdtaWZPV1VCSloyMXZVYXM0SmdIbXV2TDdtSmw4T0pUUzU1elhYZm9ON0g0cUJ6aHcyNkVoODlkQUVQcHlFVzBiVTZ6bXEzVnV1Tk1qT3VmdWxHLzN3Si9lTVczZmtuV3hVYVJ4QnhrTDFhNlBCWVpHaS9yRnJ2VE1NVVc5RWVZYU9XR2FiQ2hVeHBiRjlXbVZzZTVsM2g5czR0T0tpc1RaUXNKbEl3QTBPQzJaVDdYNlRkVkpUWllIS1F5aXFKTzduVEg5djFUdWRpR1grWU9xWnRDTHpqdTR2UUo1cktJNG9TSFJvVG1aWkhaOElqR2RoWjB3MlJTdU9yQTNCc21ETVphLzRwcUhGUWNuQTBPMW54emgva0kyZjFmQmxjQTVjcFRPa1VRYzhTWXoxRHQvamlDT2NlVm1xSW1VNWk3VG5tOUk0VmFRZXBTSlhCN3ZhTXNZRDZ0ZkxFem5wS2l4WWVEUjBiOHVGbEpOMTZqbE92VU9vUzRESzMrZkhEeGgyUnFSSWZQRkVmaVpqVHFoUXpuVWorL2lBejFpZ1VDN1pGNk9UWXd2L2xaeDJwaER4VVpOcTJNd3YzeU1NMU0yYk5FNFV5UVRJWUJ1WHh4QldMTnluUTZSS2U1ei96Z3p4dDg4TFBOd21SSzdDOCsvaHZhc083NUZkc2NvYVZTenY2ZzRmVTFHZ2s0L0RxNWU3ckJYdy9hcHVhNGgvbStWekxjUjJ5VENZWEJzMkxwNGhlVm9KWlJkakVlOXNpTno4R1hvcmp0S0RTZy9uL3J1TTVHeGNoaTR4ZlYvSzZkYWM4bnFJRytVdjRiNnZvS09UTnVRbDJMNnFTSFIwdnRYSHorZlRzN1lSVldQbHN5MGthdnIvQTRPejBXYjRDWVB6czJQVldnOVVEVWp5MjlNODFiRFU2eWZCRWxMbk4rWEtxOGM0ZEJiRXFBOXpVNzZheGJydHFucUNzL3MvK0lsOEZESWtJOE94ekFSWTI5dXRyaG5uOHQyb0hkQVA4aW1aVXZGNFIwbDdtZk5lNmZMcktJeUFiSXNmcXZQMVQvbVd0Rjk0N0hSaDJ5RTd3dm55S2Rsd2NZNjZQWkVxM25pZDFlOURXWGlYSGZzN2svTXYwaGRMblRtQUQ0N1JGYlZHUDUybmIxeFBjMnJDOE1VSThpU2k0WFE0VmlRaFFFZkh2SDdLVFlwQWtxMmhWbnJQTm5wL21YZWw3TzA0dGs5cGNIeldjWXkwQ0RJNDVtaVk2T21ReVhISGQyWjJscTRoN2lZWU9ycUh2K2M3TTVSU21DNkg5NG84REJjZGZtZktRN2grblhONWMxcVhJZU00TzJ0aHhvbzhQTXJMUGNuN3VKM0lNYkNsemlrdXByS0src0tYNlpiZUV3NXE5SXE5ZmxuMkJFVUtkNmlkbjBoRkNCY2VqK0JSR1pHU01SL0gzQ1NHTkRJeHZENXRUSEs0K2ltazVUcHQxR0JFWStIVWc0amdoN0FvUGg0akM0S1pXQjVRdHNXTTk5cktUUFdPdUVmcllvU2QzdUUzUlpkTU4wL0Q5WnR3aGMveXlFTDF0eFZPUFVBNGtBM09qdGNLQSsxelJCc3hiazk0dXZZcENoSXRMc09YY203VGVsR3FvSGxNUkwvVDBiQ0Q3TXNSYWt1Q2p0NmV4M1hrY2dDT1ZhM2hraGcrUlB6aG1UZ2d5eXlPMC9JWnhBR2tTemZESTY0aEZUSGZmWUwrOExnZDVFL1E5VFVaTERwS0czRVRjUTk5aGg4Wkg5RWlsQjlTanlycUd1czFoSG5ObVlSckNLL0Y3UytBTHlsYjlvZ1F6d211WlVaN3ZvYytTaGE4UlB3T2VSL3lIcFlSMlprVVRJL0VYcGlvelJLMm9mZTJ5VUFZbllzME5oME5nZWtoMy9jaW42R1VvYjg0dzJlckNOZmJDTUZWdE0yTTk4WkVhTUpKR2VobVJBcXRGU1Z0Uk0rRTlvcDhNcitQNmxDeHJ4QnhFeFBCY0VHMlpLbFpjSTRlTjVvc3BLWThSQWtoeFJjM2NQK3Zvb254K2YwdmNibTZqR05XUlA1bldmWlFlV2VOempYSXN5cS93dldjeXIvTGVHRnIrOUhKYS9VSitESTdxZzZqMGhGQ2RjS0g2TjZkZEcvRHY5RnhXd2dYS3lCK3krcisxNG9NYVJ0UW1vVG8rd2g5U0dnemsrdkwrVktSRnhUVW5jaEhud2htNWtkK1NOc2psNHFudjlqT21DTi9FeVRxL3NvekpEOVhNcEZ3SXo2TEg1QjI0a215TXpzenkrOTBWbHlxa25KWG9lK253TTVzU0JRc2hmNnVsUjJ0bm5wUjEwaDdvWjd1N2ZLY1ZXN0xvVFIwZE02V2VwK0hSMVBDZDZwa0FYdklWK1daMUhySGFMaEhoTzljMDRsUjVZNmlldXZTK24wNTJUMVpuMnVFVTdYZG0wUEFSY2ZGcHBCc1E4UHFOL0w5V2pVWk9WWno2UGNUSnJaQmhCSmVsa1dvbDV6RC9XU1krUFRicTNMNDRqQjNPLzYrRUY5emRkVC84bkhBL0VodVQ1SG82TlVkUG1TaXFDNWl0cVlFeFRCaEZwZkhlWXVLTGtUZW1aazhSM3MxVGlHc1g5ZlVZYnJtNk9sNkVNOUc2R2k1WTdCalY1TU9vY2tDU0lkVE9INVp2VlNhMXZoQ0F6SFZ2WEZxTFl0T1BjeE00b0hKUGg4NXNyb3A3MExTRVYxVkpFTkJSTDRGaThhOEV5dFFwQVV3Tmpqc2lOWmE3UmlSbWI2SG5jSkVkL2dhTWdGM3ZUaDVwMW1rVENYMDdVdER5SUhzWWxpcmI3aFU4Wk9wcWdtL1V6MVF1bU5acUlmY28xOFExaVA1aWN6aDd2V0o2R3RTcjNBNXkvQlZWVVlZN0lGV0dZQTdYcEMwK0Rhb0h6L0p4OHk2TUJsNXFMWTRVczlQS3FHRit2czFsL1Y1bjNVaWIxS1pUYjI4Z01FZWRwWkVRL2orTzhkU0M5TjNWb1FwVVJVV3lXZE5ZZjUvNnh4TzZ4eUlvODFUSnBkTmRLekllZTNRTUZTWXFFWkRBN2VrVDg3bS9HRmtTbWFvNS9JaTVhcVhMNXpXRzFUYk9rQytMT3BZQmg5MlpDWXZteUc2RjFYMi8rVkNwMkF5alZPWUpNL253MFNWWTBmeStTNHZSWjRhaDVYemptaTFVbjNDSkpTdjdpU1RmNC8wU2NVRXRIK3FCcUlpYzg2R3BDRnNFdTFBZm0rcVFaaDJ4S1BoOWlPZEVSeDkxSGMxcWJ0RFhlNlg1K1JndnE1QmpMci9RNW81VXZnSVZsTW9pYW5xMjBZWWxqUXlhU0V2UU5jUWgydm9vOGFBUGRRbHFHUGRFMDBadmdqT2ZNOThsYy9JRXUrd1U2a0RkSUdqYzZIeTR1S291Z3pLWGJEMGd6RDZ4ZTVESDRld3pkb1JyNGJqSTJUTlc5NUM1ZlFvR2lOU1N0by9kVFg4MHlOOWlyUUlkVTg4R3ZRdzFSa2VOS1FDVUczZGdzSEhZVEZ1MFB5NEV5MXgvR1QyTmtpRnQwMFdJa0RIOHdKVkdrY202OXcxbS9XLzM3UjNHa2lzcVAzNFY5dElvamp3Mm85L2ZiOXBXNzZtQTh2TTcrWjlUd0NBOXYvcnp0cHVYZFBDVnhmYklOQTFBRCtOdEhmckxWZzZ3VjdNaG52WFFHUjl2Mms3aVE1ZjBMWElXbTFCKzdIOVcvdW1iUVQrdTJ2RDUrVmR3L0F2emZSYy93L05NS3dvYWovRzI4UzZhV3RKN0ZoKzdCcGFIR3ovUU1kVzJvOXRNL0c4dFAzOU94d3IyTGpXRXJWbHlzRTEwV2poemtDRG91Rm1nWWx1Rm00dkxNMlV0bTVzdmZxRzFmNzlwbzN1TU5aaU4vQWp2UFlvRHJhYURkZElzMjY3K0hzRXB4YVFFd1JuK1g3VGp0TVF2aFg5Q2R6WXVvWFRRY3dkNHEwMnloZVlQL2dhbU12UU12QVQxSmlTdUxENXowUkx2N2pCYitYRnpiOXRIcUpiZklGenJObkY1YzNmYjlwK1lGcExDMWhHSEd6eGFGc3JDcEt0WWVYUVc5dWRXL3dWQjhEYTVvdjd6Kzl3Y255cUVHR212dkppMTlIdTNiU2RJSXJSZHpmdEdPUURoRnZySytxcGlXaW1hSVlLL3lxK2gxdVhMNTJEcTQwSVhMeFZZWUxUQkp1VHo2OUdFMjd6cWUwMU43YTIxeUFzVEFCNDlVSDY2bzhjelVldzRRbFBrUlZxU1lSQXFNT3l0V3czaXJmcGw4MURCR0hDTCthVGQ3N1ExQmNha1NlYzdPczJlSGVCTlhXak9FZEdoaUJVVVk3dzZJUUlBejlDSzVpYmtpMUUzcTBUeCtFdEhqYUhwdmVGdVpKMlRoR0EybEpYOXFhQk5EQWJBQ3VPTE4vWXBtSGNSblFJT2ZJdDJGaCt6cFlaYVRhU0hnZzBjNmdCelRlc0xmZTF1Qk1jRHowbGZvUmp4MXZOZW5jMzEyRXNmemxIeDY3ejVlNEx6ZndRUXVBYnVvYkVpckcxdE5ncWRqS0xnN2kramRsaWEzME5USVE1T01uZy9kMzEzUmh0dGFmRmhpTUVwdlUxMllZQkpDL0lVdS9aeWlvVC90VzIzdDh0STI0L3RvVmdtVVZhMmpmdGpaVzJINkZvL1pLUndaZGdhLzltV2lhVWtwYlp2bWtISVJ3R3JxcjkvR2VpZ1hZbTZOdVBDRFlVMFBuRTJIOThhbXpFT1lINU5UdHJDQmR0V3U5YUF1THlFWFVxYmJBNmVjSnZGay9SZG1LQlUzNTkyN3RwSjVHMS9WcVdJQkkvMHRUM2s1OGI1TXZIcEhNZGwwT3FDWUZyYUJGYVZvV0Vja0Qrb2JRQVlmdTdhQUdQL1h1R2dYelVYN01SbTBTM3l0Qmp5ZHIwbHc3MWhlNjJrVUN4cDliT0F1M0hicU1TQUludCtybWUvczlmYlcxcm95MktqR0RyK3ZZeTNtcXhaYU5kSW5iMFB3VklScGkwYjlwN3k3V2R1UDFJRXhGU3ovS0NiVnI1c1pTU3N5Q0tCd0FFR0lHUVByS3ZJQlVzOG9uR2JveU1Nd3hsQVJkQ2llbEdHZlpLWUNvZlo1TFN6S1p4QTUrTTN3b2tDUkxQT1Q5R2ROcjAyeWxzeEhkd3E2YUJvUUgwMGU4RVgvK25lVklDTWQyN0RuMEpCdUxWVHVYTkU0aUlOeG42TEhqRVcvUjNMTTRMMW1XdWtmNlI2OXZBUXFRTnhUd0lFbk5teFJvT2V2L1Yxa0ZnYkNRM2RyZ3doa2dvTlQwa2w4ZS8ybmFpYlRVL3RxeGN3d0hYYytQQ29zeU54MWh6Zld1YjZWZjBVS2hKRGl3bXRnak52MFBJLzB6YzdDL0M1anl4UTNPY1ZXREpWVEFFSlpkYXpaYmFsU1paaWFYYlNQTkNZSjJhWlhBaDlZVm1qRk5GVTV0bTIzVTArVmE4RDdhYnR5QUFVWk4xZGdhczdMUGJHSDEzQWxKZGNEY0lqZEtRS3dqQ2NDd1BKVHhRWUpiTG5GZmE0ZGFCemFGRFdZTzdhZHIvMDJENlNlWU14c29TMy82dFRuaEg5ZWZ4N01uWUZkK2xISGJPZmRUbndIMTFCMjV4MTc2N2h3NmtxMGlMallZRFVZNk9lblVPZ2VFdlFsV2V1Y1VOb2t2OGJuYU5TNWdkeUlPLzMyZk9kMzdVbTN4bWN5TWU5YTNDOFBkZHpSUFg1b2dqQWdiODN2RDZlMVhtVWI0UnZtZWxQQTcyNEgrWDN4ZDkwUGorZERSd1RYYnNYM29uZDhqZk1leG9McDJaL3p4OGU5S3BMcTRIdk9NbWtjdFBlS0M2M0IwMzR0WlRCdDhtbStIMk9HV3kya09mcWdaTUtrRUpQQTQrZ0FqSDRYZUtGd0tsTTNmTGRXQjhuOXlVV3NkRnNSNitQNjBjek9GckxaeFA1blFNbjNlczVjbDNXZTMvY0tlT1VmQVg0YktSdG9qZ1JQTStMT3E0YkZ3ek1UODYwR3F3WW9vVExRam1DajVxTi91ZXdLYklmS3JJbTJZOEVqZjRuKzd4UmY0aDhkTkV5MWxBRzkwTU95OXVXTWEvQWQwWFkvaHZLZVZEbFlGOHZIS254QzN4bkx2SDlJRnVaRis1c2x3TmRoRUIxTHlHRy8wL1crTUZuUEZsUFdPTmJxU1VkM1dtSDZuU09FSHplejFhWi9ldUxCZDA2NnErR09rNEovd1YxUlI0WUpQelFMR1A0OGcxT2d0MGcveTVjVkRnZGRWblZKbFBOV2tCR21BNW9tdm1QQVBoUllmempuaVRvS1cxS1F1VXpsQ1hhTEdFT3pzS2ZoV3YrTHlyWEtKeHREY244dktlODdMYXF1VUpYNVY0OWVsK1pRM1M0VHFZdkFWUWZORy83bDEwT0hlcGQ4UW1XQnJrU2liTGNPdVB2Ry8xVlhnbDIzamt2Y0t2a2l1NG4yMlZsei9pdFFhY1YrUnBYdU9OY01SdERFLzBFSTdjMmE2bXYzYTV6cXJMaExKMzBNa2FDbm84K2FiZUsvM1R0RnlNZzY4b3UxNmVaN2RQRjhtZXEzVklXWk0ydTJhZmN4cDBmN0dNTE5aNFNkOGJFM1Y5Q1NmVjNvRC82bGg4Q1BNWDgxYjlXcndmcFBHeVAvZUpIci9DSnJ2S0hxaXRGOHBsTVRFbHBDZDBibFBVanZHckVSZHhJLzRWWFUzQjlsTVQvejNUbWZGbTdvMGpSZXF0VlpsRDYxbklXWnNjNllEdkhnQjBiZjh5dWpsdC9GRGJ4NkZPOVBXRjh5VklCNENUWkZaVjM5ZndtRjIwZDdwUEg5dFRaL2ViSzVzK25NTHM4VHRJMTRyVXJlOHZ1dW9VblkwODRaRnhhbmpqSHRSNWw5YWlNTTcrR3BsdHNQM05xUTI5U0JVSnZoZGhtTjFGcWtvS29uTXU3VzlVQ2QvSWozbXhqL3lBSnR1cDFQMUNxSHRtcE9MelUvODhuOEVUOXViZnpUdmt1ZDRHMnc3YXJrcHVvNTdhZGlSTStGenI2T294YW9uTlNuRk5YVjdHcWtUdkRIL3pTM21nWVEzaytlQUd2dWpSdXNRRHcwVzhmSTBNekhDY25RYytsYU9KS2RGdUxuZk8yTkdmd2RQSnVlMWZyTU1KL0lqSGkzb1N5Y2ZzSE5tUDZuTVArVk52Uk8vcXEzVjZkdVo4OVZQNmVZWG1INm9lbGl2V3IrVkYxL0RFZ3ltQjlGUUdWL3hZUkx1cXBBTEQ1NEU2T3IrR3k3akVaem9yMTRGZmo0L1RxOFIveE5aNS9nSGJOUzhjWEtHQ28vTjR1aXpueVhOL3Yxck80elBTNUhtMFg4bHorMU83b3l4a3Z1UjdOc3JvOGd6SDZSNkVTQWN3dVp5bTRaN0gySllhN00vSXRiSkE1NFRIUVdLeW9nOWxXL08zUCsyLzVYSWRGOEg1bi9CdDh2aFV0U0R6Q3RxcXgyT2FmQkJvMHhQdDVmNjV0SERTYXU5MEQwczdzSGtQODU3TUM2S2w1d1c2YW9hRGpFZFUyNTUrbHFZK2FxTjZhYnhQN1hIRFBPN2ZiYWVkczljSHJ1TDFkem9yT3JyTE4vb3BST0h1eWJmb2ppZkp6RzJhR1BLZEx1TjQ1V3h5WWI5K3hxNHRaRkZ4eHVzcS8vY0srNGU0MnZBSytEckRuVHFabmVpY3JLOFErdTA2UDJOeC9OaFB6OXZmL25JL0ExOTErYytWTStpNjFqZW1GMW1yUG1yOXFudG1VM3ptbzNGK2hPNCtSenRFQytUek5pdmlreWJiK0d5c3ZTSkg1WG9zQWVOblZiRnpGanhhYXdOZm5PZjEzR2JGYS85TS9PdXp0bkpabkowM3FpTmp4SGt2L0Y4ZDcvMFIrY2NIZWtlZ1BtR3JVdnBrOWlrYkUrVmg1aUV1anIxcHY3c29nNThsbmN1aTFheW10WHd3MnFaaC9HSlpJUzRMMkZncEtqV2xqVHVEZVRENlhhcmJaYnBHNzY3em9MOWJsbW4xN3g1MGhtRWVPdSswcVdzUG5hN1o2eGdQWGNicWFYZTAzdSs5YXcrNmFXanQzNy9mdEZrM25pVDY2NEFzZzhXMUI2N2x4MzlFV2VGcjIzWjNscDlkVDlyK2Z0TitTWFJyR1dwN0g4T1VOMzdIRmJSL1pJbnlKTEsyVWJ1b1hyTzIxUjlPNjJ2YkQweUgwdDYxZTdPdjMxUDNkdytXMmUxMWV2ZmErOE5EcjJQME9wMTdrekw2dlR1YXV1L2NhVnJINm5hTWQwUFRkTzMrenVvKzNMZkpxc2RLaldDN2IzVk54dXgwNFpmM2pQN2U3OTNmUFppNmZ2OXdiM1RldTJibmpya3ordFQ5QS9Wd3I5M1RENHltMytuOXJxVnBWRmUvNzZQcTIyb1pYcTBJclZwd2RyRXdDYjl4V3ZCeFVzVkJmZW5sMVJLRFNrMWplNk50UTh1UHJlMlh5UG5OREc3OUlMNDEzV2liaERHcVNreXM5bmM0ZzZmNTdyc1Z3WWUzdDdmZi9QL1RXcUl5aE1jV1ViNXc5aExhYjc0V3VxSzFqZHpBZjJ6dDZHLyt4dlhOeHhiZXNHKytsMVduUEg3eld5MjR1WTh0SjlIaEgwRFRMUkNoNTYyV0ZvYmtmUGpoMWdLV0ZsbVByVzl0NHFjMi90RUl2RER3TFQ4dUJteTFERWZieHVRNHQ2aTRBdi9vV0ZzMzFtenJzVFd4Z1BmTmo5UFFlbXk5aHRxZmlmWE5MMkRFOWVob2JYRGlyTHM0T2pPUm55blQ4alo1bmtNcmRtQnpZK0tNNWRNOEVVYmQvYWc4NG5yNTIrZnFNVm05WTZMMkhxczgzUDBXMkV0V2pQUjVtS2N0NzdoSjNCOTVLalJ4VWRuRFd3ZTU4NkhLcnFBS2MwZWVHZWtNNytoUDZDanpVWkZVSUxMOU40M3RkL0wyTlVXWnhqd01UQW1mcFNwU1dFK0JQZDBUWnlUek16M1AxZXQ2aWJOUDZCcFQ0dXhBekQyTjE0STNTMS9aV1U5NEdsRENFMGNweHhVek96cXU2b2xBWlZjOVllMjRzeldYdmo0SjNreGF1TXFiZlJUWU9UMWpabDNoaVFlQzlNek1KSzRuU0tyenl2SWJoWG5PNERCRDg5bWhsVTEvV0QwdjBpZGhXdXNzQUxxL2VDZXU4OHF1ZDZYenE2Mnk4U3BYdWhMWGtZMDN1Z1FTbVJtdkZVWThHc2ZBTmljOHJaYWkyNm5QTHpPNHJkaXJPOXlZRWgzbkxjQ3ljNWw3UlRZVFZTYm1JTHFINTkvS3hWVll5RFU0TnJiNEF2MzhIQWdLR1JqNWZqRnhxSXJsZFYydlQ5eHh4bzQ5NWMzY3ZFcGNaL1prTUsrc3VCR2VWa2ZoelhUVXRkMFYzb1MxOERZN0NzeDhyeHczdExCKzNndkhHYU5JejBmMWJYNVVHSFd0U0dOWGVUTVk5VzNlRmRCY0N6Zkh0VEZSeVJadzFTdjdpUE5nMCtWd3FVcmpqWWk3MW4vVlBRR2NQZC9tRHUvSnMxNTVTNEZYRjdXaExNK1VObDFuQ1BuSUZ5TTlVOGQ1eitUS0ZhVm9EV1VZUy9XQVg4ekoxbHFXb1RPRjZDeGdmZ1ZYZGc0dzM2Y3hyY2diZEE2NHd0OXVmL3M2bWNYbFZWNURTcEdNVWthNHpUZVlOMXh4bU05ZlhyVmJQanU1dVYyaXFaZkNkTUo5cFJ2Nm42TnZDek96bEFkQmRpVU11a1pSbC9IMWZWRStMbmtqU0hHTzJsK0V1aS91ek9KY1hXWGM0cnhXWmhybTVpaVdZK1h6VmRNNnVCRytmVCtucjhKMWVLcnlZbjVtcnFTbksvY211MjFFa1UwSDBnWjVJMzU5cjdpc2RjdXEybWM5TjkrYVhaT2F6S2lWSE4xeDQ5akU3U3RSZTdvY2YxVTZJM3J6R3A3b2E3SkFHZjZHYUhFQjVSREJTNU9Gb3g0RGU1WjJEN05SRjE4TkNmZHNQRXgxUmcxMVZwekJNWmE0Qk9OWTdGSFdaenEvTHRkNHl1bjhIRDhRTGZSS3ZPVnk2V0JLNHg2Q3IzWWxtMUs3OG5zcW9UTEZPTHQvb0x5aWtCMzdyKzZBbnE2NVpKYng4bGwrYVRpTDkvNEJ6ck5VYUJQTmxyeUFiZ0JCVjFRVjMwSGF5SzdXakZSNWNWU2wzaHBkNnowSXluN0w0N3l2OTZDbnZpMDJNMjkrRko0R25kbFI2Y3c4M250OVczV0V0Yk5SUEs3eittU3VaNHhDcVU4elpyWlcxNjl2Zzg3cjA2QXJNTStkMlp1ZEtoTEhLT3NOcFVwalovYTBjSVVqV0dkbm9YTWI0ZVVqR2RwNHJ3Q0wwa0taMjVWZGEvVmN1NXNBdFdVdFVxVUZybW9sQnlRZm5LVmRTRU9xcEliYXZzWmpFK1U0WFN2SjdJM0w1V28xVmJNbTZLMVJMaUw0b2R1V0Vtdlg1WG1JMnNOazlJeExyTjV5Zmd3ci9UOXlXWWI3bnBkbkwrdWxmZ1NkTjVicDRWdGxSSzg0SzF1SHl5NnVNZ09xcDBJWCtvNTc3dTNLa0gvWm9wTHNuMTNJTGpjcjNXWEZEYlk1eEUwcDgxQVl3Y240WW16SW9xTVhMdW13dUMwRm5iMmUvd280elBkZkFzZWtHdVl1WkgzRGJWdXY3bUQvRWIrZTNON3lGTmlxTjQ2SzlwK1p6TXIxR05FMjlvNGJVWFEyZnRhdWxteTVTZHcyOVJiWTA3ZG5CRXRUNi9DUDlGV204eUN0dmFFV3VnU3ZudGRsUEZBWmNEUW5mSzlzOWRQZks3SjRKR3pTVEcvTmt0bmJJSm1Wc3JIc3QvQTB1TUJMdzZKTmIyRzdzYlhVSmNuYkVtclBoRXRoSm1KcXNQMGowbE5aT1dvdUwydTZ2YmdYUkpWVUQrclNWM2Y0cXRPbGZWdXVQUVpXZnExNGNWVWpsK2dkM2tlaE90dytEYWdsZmFId3R5Smp1YkdReDdRaTdZbHJiNkgvazl2VzNDK0JRLzRsY0F4UFVuOU5ORlNsNHgvU3k2a3FtYUhSV2FUV3N1eGZjK21zUDliRFEyYTI3QjZoUFNFTUNwM2l2N0VpbzBwN2FDZGRJYnRyUFNZSU9sQmszcS9lRXpFOFF2a0FaZk9LdU5iNlVydmNXcGlYdkdkaWI1NjJxZTJvRXZDMXlmeU9lM3ArT1hjblE5NEsvdlNxVmhOb2tobWdjKy8xYy95WnYvRW05WS9tOHpoQzE5TldhU1BmQzh3M2hOMnk4QUNWMjVORm41bHlEeEZPMU1wZEQ4T05KZ3M1ZlRUZnM0RjFWTmt5WHhZSy9hNlc4Slc5Z1pxL0wvbC8zdHhpZVNuMTBBMTBPclA0OE4wM1pNY1I4b2RTUTNOd2JseGtwODVRYndxMk5pWmJoSExQOWR0QU9KNUxLazRERS9ibHlUNit6Wm5aOGZrTURsQjZEOG5GNjhhYUhXYy92UGFCVGR3T2Q1aXR6OEtFZVB3TlhYOTgrQUNlNTFMbWw5Zkc1L0s1M25hNmYwWnVZeCtRQVluS0hBRFNlK2cra2VGYVovdTArbnphRjBmeERqdUZpV1ZOWGdSTEdlb21Qc0p6TEZKVFdxRnZqVW5oOTVBbFUxQlBKVUpodjRKWWsrZUV6WnJab0t2bXZqZ2FNMDROVmtSN2htL2RXK3ltVW05bmp1aWk5ZU9yTzNDUlRsNXl4SGpWSGk2NXpaL3A2em90NVhCbk5oK2ZRam9rL0FUVUtsdVRlU1M3TTMvMnRJU0Y4TWZySlZlRkR1aUlqdUdONFhxcWRtK2xoVFk1UnBNOUhKem9oY0t2bEVYSFdpSjdvbktGOVpTQmRnWmR1YjVrS2d1T0xnK2owcWRGZmhvMVhjK3huOFlpVy9tcDBwYTltSjhHdXRSUEN4dUNKVW9HM3dKN3RqSXE2M3AxaDZqTUZjZEtSTXFFT29GZTdIVG1VTzcxRC9yK3hYZ3BUZWxNUHpMMkYzMy9SaDQ1SDcrcCt0cDQvZi96UHpoODdTVDZGNXkrK1RJaXVpZE0zdDYrZmtXWC9HbEo3UHdSQnh2TGYyeDlhNzlLSzBwOTRqZXo0eHdGNW9Rajc2cnJEUzBjbGE3SzhxNXd0RHZLVWZBRWRuNFUxaHlqSERkNzRXanZYNTlNUnpnK2QyZmUyQlU4cmlld29xTzhEU2hsYmZTVWZSTXdaU0xweThaS0l6ajVUSm94eXBIcktzY05OWHVhVTdQMVlpMjhLY2RYbHZkVVNkeW9ieHZtbGVYUzJacnJ6aGpsb0xLODgvbzBvOVNuMVZFNTJ0VE1XOUhLbTNKUTFodGE5WjY3aXJkWUswMllLSHV4Zk1GSm55eTVoRER3dDRReE1SQlhaajB1cGp2d0xzNjA4SitjOFNpZ01oekwyRVNKOTRjVEJKdXNnVW1JV2h6QW1RM0c3TDUzdXNaRG4rblExUDNkWFZjM3pUdWoxNzluZXRUOS9VT1BZa3hMMDVuZTNUM1Q2ZEQzMnNPOWVkOTV0MHpqM3V3WWQ4YXZ3dWxYK0NpS0xUOFdBNUI0MWdob3JuY092N2VtZm11NjIzOENtcVBRTXREc1JPZWZ4OVovdmxWYi8zeHIvdzdmS1E3OVB1YWcvWmxZVVJ3OXR2N0srdjVBS0duVy9kYisvbXZRdXNSZFVQN0poRnBnTU1xT1AvOUNVTUpnQzdIN243K0tGZCtnWjQrdEIrcUIvdjc3ZFVndXIyTDlFVFNqcjIvRFJBZXU4V3Z4WFIvNVJ4R1BrNk5rMzV0ZnZSMEkwbkpEOE8rM3JYeGI0amdzOStXbUZXdGIyNHEvWm45VDFKVzhVTGFIcWtpNWhvM1R3akQ2cmR5OUo4M3lBbjk1a3NIK2VLY3U0cHRZL3huUW12ZWxndGpxakJoZlowYzd4MHFvODh1VVhNMlo5VndQOUZrUTgvM0lweVlSQ3Y4RFZURE9BdklaVU00QzAyb1ZLRUZUWlQwdGlObkpKam5FNDFhcjZIbnhsS0FXTFVXdEIyZjdRZkg0K1dBWlNReUppdnoyTnZ2YThnMnI4a094R2MrSGNHdEZrQnFqa3hkdVd4c3JSY0txMG1VSFFub2I0dFk5OVU5YXJidzN6bU9MODA5L3hYVU9qNmMvM0xhU2lNUWovQTkzTFhsczBSUlZJQzZKQXk5SS9EZ1RkQVBEZ0grOVlac1YxYStVQkpUMzJTaW11MjJoVFh0c05iWTRlc1N0allndHdXSVQvcFkvckRid09CMzRtaDRjandScmx0T1U1SFNiaytvdGFxeHk3UnduN1VjK25LZjhJbjhwcjVjcXV2NDl0aHhMTTdkQjRHV1VmdXU1ZmhMZEZsaUtyYTNuK3FqK2g5MXFodlhWMnJxQnViU013RGVqeDFZeFBkRlZoc0FhYnNEMDJDcjdMNVhnTnRKZTBZV3BmSzhrT05TTHFmd0IwZHBqaGE0K1ArTWZQekZqRXBwYWJPVTlsWEpUS3dDUWVWZm90d0lWbm5aWStkcE9jd0gweUJESi96LzRONndURitSWDMveWZzY25xT3NjS1FaQjZsdi8zS1ozaWcwOHJHUFJISVRuenJrV1BMZnFYNlJiaTZSbElvdXIrWmZ0aDRVNTQxeWdhb3VzZklmaHliK2kzM04wMEh1NGYrbjI2MHpYdkdGbzN1anFsbTkwSHpkSVlvMk84VXozRDZOQ2RlNTNwOUNpVDZ0QVBsdG5yMzlNZDQ2SC9vTis5ZDk5L1NxOVZuditydzM1VWh4bkIxdnBRaHhtZjF4OU9vamRMODhxKzdaRERPb01La1FUdnRvVTA1bGN0ZGg1YnZ5WFI5amNRR0JyNHpZb05jcDRvcTUwc1ljZFQxSjlYaDR1MnU5K2FhS3ZRbmp2amduSkJCYmYvK3lxQzNMYi9qb29nWjhUYlJxNjVHZkdab0NCeGpCOEpkVks0UFVWK3F4VTJCVFlxb3hud2lYQVMyL2c1My9TL3IyNEtIKzhIRkU3MjdkK3FjZ2o0L3RlVWpwYkV6bTBXNldXNjNZNnUwL2MvcFVBcWkvcFhoZnh2cUJETDMxV2tQcWJvMGFzdzV0aXZpMWRaK1dPd2Vwdjg4ZmI2OGl5UU15Qmd4dHZBcThHRGhjdUxsUzZzOXhOUUM1UmNtVkNvZjkrZ3ZzNnJ3RE85bmg5UmorZTZTalNjOEYrTmMyN0c2MlE1Y2lMRHNvM3d4Mko5R1d1eDlaNkF2ek4yVllmcUIwWDg2VENGVEFvRGM2YjVtbTFCL2ZRMUFLNlJQcmErYWxzTkFBdFUxUUgxeTlSQjg3TE9hd1ljK0JET3JPVnZpbnVkQS9KZlNmLy84WURYYWE0b2Y1cGxqS29yTU1Ma3NVVjk2VldmNGhhM2p5MmF2U3JRVkpKWkhtMHEwRkVjMld1UzV2K0dvczdNZUNMMVkydTcxZDZEclFjVjZjNkZtTTdSWHhYejVjbkNuSEtnekRldHlOaTZJZUsrMXY4bCtzMUhqNjNZc1JEUlJvWUdyRzFMTTgwSXNYclVlZysyOEZmdnBxWDVac3ZhV2R1MEZjU090WVZ5RjBMdWFXbkwycmxHakY3NzhuK0xsQ3hKTERYMWNtcm41Z3Y1RXIvL3RySEMrUFk5Mk40VzRIMURaeER6ekpCakFlOUw1UHlXMC9odG1BbjlqV1dGUkJqcU1tbUdXOHZ5RURaeW5TSEExWDN6czAxQUwvMjllNEFhZnJkd2lEWjZiR2w2c0xOYUJMUVJ3cmx1Z1dDUG1lWWZpZDFhaFBrVXIxL3hrMm13TDY4K0lOQU1zZHpHTjZ0VXV0YWZGQnkwYjlwdzhlM0hkcEZ5YTkrMFF5MTIyby90NWxocWZZajg1ay9pSU9zUFpQYWFFSXlSQmllRWJwVjE2L3BSckFGd0EvK2RoUFpXTTYzVFYyOU5DMWh4aVdMZGVnKzIxaTM2Q1htTmJ1RGZvTCtpeERBc3k4eWxTR1dRWEFGOWEwT2FiZi9pTUhBZGhUOGFGRDRkNTlmbUc4OEErdC9OTko0RjRsK1Q2OThjNDc4NXhuOE51NzgveDlpK2FWczd5MGMzWHJVSlRkUkcxNkhsdXFqOSswMGJhRkg4eHpieFVYdUxXTnZHbHZtSEJsVWlRekYzdHpSejI2SGZhUHF4UXovUy9TLzNUTGYvMEwyL1Y5R2RlSkNLTHIvZW9SNFkrdTZCaHUrSGpvYnVDMXJtU3F6OXZiemQ1SmFtYnRwWUQvNkI5S0NMTDc5cjBvV1ptVkJxdy9idnhQMHBoUEF0cjFqTExBWSswSCt4cmFCRElVa1lDM3lnTjlmSm5VRDFhOHU0VHJYTnA4cTQvc0hXRERabUN2V29hOFltZUgrZnVwNGJQN2FvMXY5QlhrdDJXMWRySHlUQWJIbmF4bXBwcmRpSzRsYnczdEphNzVvTDJRUHRRaXVHdjBJeEZWdlJyelVCTG03V2h4dFdzUUMyRnVMRm1sTnlLaXRiLy9uclczWVgxcmYyNHpmaU5xeHY3WnR2N1kyVm9zZm41U1I4S3hkWTZGVXNzK0JqSks3UU14U0FiSCsvK1pHNS92aXh1WDYvb0tmSnNyOFR2cnJKOWVDM3ErNWZ6TFJnKy92ZkpURTdEdzk5cWtkZkl6RVo2c3ZEZmUrKzIrL1NuUThsNWs4S3pOOXYyanNzeE5xUE5MN1RLd28xQTA0WDdQMzI5LzgzQUFELy8yRXJsbHAwN2dBQQ==
kind: Secret
metadata:
  labels:
    headroom.tf/fingerprint: 0f322d0de6f046d37b423c08d9407528d2d042cf
    headroom.tf/generated-token: "true"
    headroom.tf/instance: pmtwzkp66kp2rd6xtpytip7uti
    headroom.tf/priority-class: "true"
    headroom.tf/protect-users: "true"
    headroom.tf/revision: "1"
    headroom.tf/scheduler: "true"
    modifiedAt: "1798716681"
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
          f:headroom.tf/protect-users: {}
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
    time: "2026-12-31T11:31:21Z"
  name: sh.helm.release.v1.jupyterhub.v1
  namespace: own
  uid: f15358aa-7a9b-4230-a854-7df62fee63cc
type: helm.sh/release.v1
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: ZWU2YTc1MWY5MWU3NjE5ZmNlNzNjODU2NDM2NmQzN2M2ZTc4M2NlODc2MWUwNDc2ZDBhY2RlYWZiMjY1OGJmZA==
  hub.config.CryptKeeper.keys: M2JmOGUwYWQxY2RhNTQ5OGJhZDRiY2JlYzA4MTQwMTNmYWU0NzEwMGE3YTZmYzhhNzcyYzgxNTI5ZDc4ZDJmYQ==
  hub.config.JupyterHub.cookie_secret: YWE5YjA2OGM1ODU2NTA2ZjVkOTA1YzIwNGYxYzUzYWUwZDEzYWQ1OTIyMWNjMzQyZmM3MDI2NzE0ZTA3YjBmZA==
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
    time: "2026-12-31T11:31:18Z"
  name: headroom-keys
  namespace: retired
  uid: b439ac28-1642-4935-81ec-e08a5e7a1edf
type: Opaque
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: MzMyYTNkMmU4ZmMxNDVmNWJmNDZlMWNmOTVhNTJiN2VhNTg3ODNmNGU1ZDZkYjE4NjNiZTY4YzhiNTNlMmE5OQ==
  hub.config.CryptKeeper.keys: Y2NhMzFiZjFiNTI0ZjVjOTA4NGIzYWM4OTM3ZjY0NzAyY2ZiNWUyMzZlYjllYmNkM2UyMmQ2MTA4N2JlNjc3Ng==
  hub.config.JupyterHub.cookie_secret: ZWIzMjM3OGZmMDdkNzNjZWRiYjlhNjE1NDVkMTQ0MjU4YjEwMTI0NDc5YTg4YTM5M2VjMDE3Y2Y3ODExNzVkMg==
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
    time: "2026-12-31T11:31:18Z"
  name: headroom-keys
  namespace: staying
  uid: 76e7a6e5-3263-4dc1-9fa6-dea8932fdf3b
type: Opaque
---
apiVersion: v1
data:
  hub.config.ConfigurableHTTPProxy.auth_token: MzMyYTNkMmU4ZmMxNDVmNWJmNDZlMWNmOTVhNTJiN2VhNTg3ODNmNGU1ZDZkYjE4NjNiZTY4YzhiNTNlMmE5OQ==
  hub.config.CryptKeeper.keys: Y2NhMzFiZjFiNTI0ZjVjOTA4NGIzYWM4OTM3ZjY0NzAyY2ZiNWUyMzZlYjllYmNkM2UyMmQ2MTA4N2JlNjc3Ng==
  hub.config.JupyterHub.cookie_secret: ZWIzMjM3OGZmMDdkNzNjZWRiYjlhNjE1NDVkMTQ0MjU4YjEwMTI0NDc5YTg4YTM5M2VjMDE3Y2Y3ODExNzVkMg==
  values.yaml: Q2hhcnQ6CiAgTmFtZToganVweXRlcmh1YgogIFZlcnNpb246IDQuNC4wClJlbGVhc2U6CiAgTmFtZToganVweXRlcmh1YgogIE5hbWVzcGFjZTogc3RheWluZwogIFNlcnZpY2U6IEhlbG0KY3VzdG9tOiB7fQpmdWxsbmFtZU92ZXJyaWRlOiAiIgpnbG9iYWw6CiAgc2FmZVRvU2hvd1ZhbHVlczogZmFsc2UKaHViOgogIGJhc2VVcmw6IC8KICBjb25maWc6CiAgICBDcnlwdEtlZXBlcjoKICAgICAga2V5czoKICAgICAgLSBjY2EzMWJmMWI1MjRmNWM5MDg0YjNhYzg5MzdmNjQ3MDJjZmI1ZTIzNmViOWViY2QzZTIyZDYxMDg3YmU2Nzc2CiAgICBKdXB5dGVySHViOgogICAgICBhZG1pbl9hY2Nlc3M6IHRydWUKICAgICAgYXV0aGVudGljYXRvcl9jbGFzczogZHVtbXkKICBjb29raWVTZWNyZXQ6IGViMzIzNzhmZjA3ZDczY2VkYmI5YTYxNTQ1ZDE0NDI1OGIxMDEyNDQ3OWE4OGEzOTNlYzAxN2NmNzgxMTc1ZDIKICBkYjoKICAgIHB2YzoKICAgICAgYWNjZXNzTW9kZXM6CiAgICAgIC0gUmVhZFdyaXRlT25jZQogICAgICBhbm5vdGF0aW9uczoge30KICAgICAgc3RvcmFnZTogMUdpCiAgICAgIHN0b3JhZ2VDbGFzc05hbWU6IG51bGwKICAgIHR5cGU6IHNxbGl0ZS1wdmMKICBleHRyYUNvbmZpZzoge30KICBleHRyYVBvZFNwZWM6IHt9CiAgaW1hZ2U6CiAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvazhzLWh1YgogICAgdGFnOiA0LjQuMAogIG5vZGVTZWxlY3Rvcjoge30KICByZXNvdXJjZXM6IHt9CiAgc2VydmljZXM6IHt9CiAgdG9sZXJhdGlvbnM6IFtdCmluZ3Jlc3M6CiAgYW5ub3RhdGlvbnM6IHt9CiAgZW5hYmxlZDogZmFsc2UKICBob3N0czogW10KICB0bHM6IFtdCnByZVB1bGxlcjoKICBjb250aW51b3VzOgogICAgZW5hYmxlZDogdHJ1ZQogIGV4dHJhSW1hZ2VzOiB7fQogIGV4dHJhVG9sZXJhdGlvbnM6IFtdCiAgaG9vazoKICAgIGVuYWJsZWQ6IHRydWUKICAgIGltYWdlOgogICAgICBuYW1lOiBxdWF5LmlvL2p1cHl0ZXJodWIvazhzLWltYWdlLWF3YWl0ZXIKICAgICAgdGFnOiA0LjQuMAogICAgbm9kZVNlbGVjdG9yOiB7fQogICAgcHVsbE9ubHlPbkNoYW5nZXM6IHRydWUKICAgIHRvbGVyYXRpb25zOiBbXQogIHBhdXNlOgogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9wYXVzZQogICAgICB0YWc6IDMuMTAuMQogIHB1bGxQcm9maWxlTGlzdEltYWdlczogdHJ1ZQpwcm94eToKICBjaHA6CiAgICBleHRyYVBvZFNwZWM6IHt9CiAgICBpbWFnZToKICAgICAgbmFtZTogcXVheS5pby9qdXB5dGVyaHViL2NvbmZpZ3VyYWJsZS1odHRwLXByb3h5CiAgICAgIHRhZzogNS4yLjAKICAgIG5vZGVTZWxlY3Rvcjoge30KICAgIHJlc291cmNlczoge30KICAgIHRvbGVyYXRpb25zOiBbXQogIGh0dHBzOgogICAgZW5hYmxlZDogZmFsc2UKICAgIGhvc3RzOiBbXQogICAgdHlwZTogbGV0c2VuY3J5cHQKICBzZWNyZXRUb2tlbjogMzMyYTNkMmU4ZmMxNDVmNWJmNDZlMWNmOTVhNTJiN2VhNTg3ODNmNGU1ZDZkYjE4NjNiZTY4YzhiNTNlMmE5OQogIHNlcnZpY2U6CiAgICBhbm5vdGF0aW9uczoge30KICAgIGxvYWRCYWxhbmNlcklQOiBudWxsCiAgICB0eXBlOiBMb2FkQmFsYW5jZXIKICB0cmFlZmlrOgogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHRyYWVmaWsKICAgICAgdGFnOiB2My42LjEyCiAgICBub2RlU2VsZWN0b3I6IHt9CiAgICByZXNvdXJjZXM6IHt9CiAgICB0b2xlcmF0aW9uczogW10KcmJhYzoKICBjcmVhdGU6IHRydWUKc2NoZWR1bGluZzoKICBjb3JlUG9kczoKICAgIG5vZGVBZmZpbml0eToKICAgICAgbWF0Y2hOb2RlUHVycG9zZTogcHJlZmVyCiAgICB0b2xlcmF0aW9uczoKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnL2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IGNvcmUKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnX2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IGNvcmUKICBwb2RQcmlvcml0eToKICAgIGRlZmF1bHRQcmlvcml0eTogMAogICAgZW5hYmxlZDogdHJ1ZQogICAgZ2xvYmFsRGVmYXVsdDogZmFsc2UKICAgIGltYWdlUHVsbGVyUHJpb3JpdHk6IC01CiAgICB1c2VyUGxhY2Vob2xkZXJQcmlvcml0eTogLTEwCiAgdXNlclBsYWNlaG9sZGVyOgogICAgZW5hYmxlZDogdHJ1ZQogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9wYXVzZQogICAgICB0YWc6IDMuMTAuMQogICAgcmVwbGljYXM6IDEKICAgIHJlc291cmNlczoge30KICB1c2VyUG9kczoKICAgIG5vZGVBZmZpbml0eToKICAgICAgbWF0Y2hOb2RlUHVycG9zZTogcHJlZmVyCiAgICB0b2xlcmF0aW9uczoKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnL2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICAgIC0gZWZmZWN0OiBOb1NjaGVkdWxlCiAgICAgIGtleTogaHViLmp1cHl0ZXIub3JnX2RlZGljYXRlZAogICAgICBvcGVyYXRvcjogRXF1YWwKICAgICAgdmFsdWU6IHVzZXIKICB1c2VyU2NoZWR1bGVyOgogICAgZW5hYmxlZDogdHJ1ZQogICAgZXh0cmFQb2RTcGVjOiB7fQogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHJlZ2lzdHJ5Lms4cy5pby9rdWJlLXNjaGVkdWxlcgogICAgICB0YWc6IHYxLjMwLjE0CiAgICBsb2dMZXZlbDogNAogICAgbm9kZVNlbGVjdG9yOiB7fQogICAgcGx1Z2luQ29uZmlnOgogICAgLSBhcmdzOgogICAgICAgIHNjb3JpbmdTdHJhdGVneToKICAgICAgICAgIHJlc291cmNlczoKICAgICAgICAgIC0gbmFtZTogY3B1CiAgICAgICAgICAgIHdlaWdodDogMQogICAgICAgICAgLSBuYW1lOiBtZW1vcnkKICAgICAgICAgICAgd2VpZ2h0OiAxCiAgICAgICAgICB0eXBlOiBNb3N0QWxsb2NhdGVkCiAgICAgIG5hbWU6IE5vZGVSZXNvdXJjZXNGaXQKICAgIHBsdWdpbnM6CiAgICAgIHNjb3JlOgogICAgICAgIGRpc2FibGVkOgogICAgICAgIC0gbmFtZTogTm9kZVJlc291cmNlc0JhbGFuY2VkQWxsb2NhdGlvbgogICAgICAgIC0gbmFtZTogTm9kZUFmZmluaXR5CiAgICAgICAgLSBuYW1lOiBJbnRlclBvZEFmZmluaXR5CiAgICAgICAgLSBuYW1lOiBOb2RlUmVzb3VyY2VzRml0CiAgICAgICAgLSBuYW1lOiBJbWFnZUxvY2FsaXR5CiAgICAgICAgZW5hYmxlZDoKICAgICAgICAtIG5hbWU6IE5vZGVBZmZpbml0eQogICAgICAgICAgd2VpZ2h0OiAxNDYzMQogICAgICAgIC0gbmFtZTogSW50ZXJQb2RBZmZpbml0eQogICAgICAgICAgd2VpZ2h0OiAxMzMxCiAgICAgICAgLSBuYW1lOiBOb2RlUmVzb3VyY2VzRml0CiAgICAgICAgICB3ZWlnaHQ6IDEyMQogICAgICAgIC0gbmFtZTogSW1hZ2VMb2NhbGl0eQogICAgICAgICAgd2VpZ2h0OiAxMQogICAgcmVwbGljYXM6IDIKICAgIHJlc291cmNlczoge30KICAgIHRvbGVyYXRpb25zOiBbXQpzaW5nbGV1c2VyOgogIGNsb3VkTWV0YWRhdGE6CiAgICBibG9ja1dpdGhJcHRhYmxlczogdHJ1ZQogIGNwdToKICAgIGd1YXJhbnRlZTogbnVsbAogICAgbGltaXQ6IG51bGwKICBleHRyYUFubm90YXRpb25zOgogICAga2FycGVudGVyLnNoL2RvLW5vdC1kaXNydXB0OiAidHJ1ZSIKICBleHRyYUNvbnRhaW5lcnM6IFtdCiAgZXh0cmFOb2RlQWZmaW5pdHk6CiAgICBwcmVmZXJyZWQ6IFtdCiAgICByZXF1aXJlZDogW10KICBleHRyYVBvZENvbmZpZzoge30KICBleHRyYVJlc291cmNlOgogICAgZ3VhcmFudGVlczoge30KICAgIGxpbWl0czoge30KICBleHRyYVRvbGVyYXRpb25zOiBbXQogIGltYWdlOgogICAgbmFtZTogcXVheS5pby9qdXB5dGVyaHViL2s4cy1zaW5nbGV1c2VyLXNhbXBsZQogICAgdGFnOiA0LjQuMAogIGluaXRDb250YWluZXJzOiBbXQogIG1lbW9yeToKICAgIGd1YXJhbnRlZTogMUcKICAgIGxpbWl0OiBudWxsCiAgbmV0d29ya1Rvb2xzOgogICAgaW1hZ2U6CiAgICAgIG5hbWU6IHF1YXkuaW8vanVweXRlcmh1Yi9rOHMtbmV0d29yay10b29scwogICAgICB0YWc6IDQuNC4wCiAgICByZXNvdXJjZXM6IHt9CiAgbm9kZVNlbGVjdG9yOiB7fQogIHByb2ZpbGVMaXN0OiBbXQ==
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
    time: "2026-12-31T11:31:20Z"
  name: hub
  namespace: staying
  uid: cf1f3412-bf8a-4923-b19d-8825833359c0
type: Opaque
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDLyt5OVdYUGl5Tkl3L0ZjSW52aml1N0Y3SkFGdTQ0aHpBZGdJeVNBM1lMU2RucGpRWmtsUVdnWkpnSmkzLy9zYnRXaEZZTnpkTTJlZTg4N2NURnVVU2xsWnVXZFcxaDl0WC9PczlrTjduWVJwYkcyZFJHL2Z0RjMvTFdnLy9ORitjN2RSL0p0cGhTQklMYlA5MEdZbzV1NldabTQ3OUN0TlAzVG9CL3IrVSsrK1F6T2Y3L3VmMWZaTkcyZ2ZmTUcwZ0JXam9laVB5Tmk2WWV3R2Z2dWh6ZmxSckFIUU1nSXZoSVBhTiswbzF1SWthaiswODA5OHUya2JqcmFOSWJpZUZXdW1GbXZ3MzAzTDJsbmJDRS9kL2RUOVJKMThjTkNLWXMwM2IxMi85UlpzVzdGanRYajgvaVRSVytnek4raVh5UFVTb01XVzJmSUQwNG8rdGJpNFpXaStIOFN0YmVLM3ROYlcwa0RMU2ZSUDdadTJGcnBpL3VFZGc1NkV4WlBlcDk0bkNpNERCTWFtL2VBbkFOeTBZOHNMNFFlaTlzTy84N1hrRDMvNURUNkpQc1VoZ0d0QUsyNWJuV2ozN0E1WEdydXlqUWtQVkE5ME9iYnZjZXlUclh2aldKV0Z2U0lKUUIwTmQ0b1hBcVV6OTQxMG1DZ1NEVjdjWWFJelBUQWREV25kT3dDak03TlZYNHgwdHVmb2t2akY5TVRVOE1CR1hRNURJeDBlVlhsdTZ4M08xdUdZVWRkK2R2djl0M240MlVvcFcyVkZUNU42Z0J2eFI1TWRKeW9Ma3FrL1RGVkpEYTBSWjA5bHVqL3k0OC9UNVRCVTNlRldrM3FicFR5ek9WK2dEQThrYXNyWlU2QTYra1FFUnRyelRPa1FJZmhYZlVhVitWU1RGb0NiNUhOME5Ia1JjS09lcEVnSFdwVm55Um00KzI5eS9Ka2JkZTAzbVlxdFRtU3JVbTlUbWdmb0U2RTA3MkNEdnJrYzNIMVpEaExSRzBlbUpCNm4zc204OXh5N0FLbzNwdlhKM0o1dWhFQ1JlV3E2Z2VOVzhGdlBWaWVLdVZGdnFVb0hvTWdDS1AyRzROQWt4ZGE5UHNXTm5MWE85Q2hGQW9tUjV0OVBWcDRZcWRMNHFDNTdMM0N2bnZPMUxORGVRWmluOEc5V1ROVFJzTmlIK3ZxOE9ZSUgvWjBHdHNnNmdKdGsrekxjcWU3UTRWZ2hNbVdCVW1VdU5oaGhaN0RpaGtPNFhDWGNFNkE0RnE1QkJVWTYzSm55M0RiaEhCalhSNE1kcjlYbDNqWVpKMVFZMjlia0dmeDNqMk1kV3ZGbnRzTDBJNTJGT0x1Q1hyd01EbjV1ZUtLbnliYkxqV2p5empEVTRlK1FEczdSbUZ2ZGwrZkpNTldrSHRXMEQ1eEx1UWluZGJ6WjhPLzczN254SWxCbFNCc0xSMk5XdHJJY1Jwb3NVSWkzSm90QVhRNVRuZWxUSEN2c2RIOEJyTW5jVnVBYzdCTmNjMnl3L1VTVmV0VFVIZncrN2VUN3NZR3c2dDRLMFQwY3IwbmR4R0RnWGd1VTN1R3k5VHJHWkhESHNTRnRUQURFUjJCSzNMT1IwY1JyWUVNYWVtYlYwUEFGaWh0MXd5bmdnYzZLanNHc2tsZEVROE43YmpLbTlRN2hHMC9ZNmZKd3AzdGlZajdpOTNWMmZEUkhnK1Fzdlp5QlYyZkhyaW9kanB3N2lBbXQyNXJVVytzVGNhTXVCNjdSV1RpNnR3aDF0M2RFZU84c2RvYUw5Z2V1YmEyeDR4VENvUG5pM3BJWHdQQWNXbkhwejFZNkNGUVBwRVpuYmsvZFRUSm5ITWZ3NTRrSStZNEJPeDN1NzRRSEJudHdGQWJ1WWVSeUkvNk53L01HcXN5SEpqdjIzOFBQaWhGVDB3TnI5YjM5WDJJNXlVRmFHdzBqUmVLQlBwblpPcVBZaXRTMWRZYi9IZTRicEFkRm5pUGFSL3dyUVZwUUlUL1ptcnc0SWhySmNIK04zUFJvWUxMampTSXZuQXpIYUY2eXJqTzQzaGM4NDNpYXpLTzl6ZVVHZTNBd1h0R2FzN1hjY1JNc2t4dDV5enM0aWlkR1JwcnhWaS9VdlFYUS9iazljOC9oN3R5YVFLeElKaWpUakRIaFE5MWZlTnlJQThZeEFDYWtFUS96NTlSZk9HcGFvK0VhamJhLzNUUnB5UkJvaHVWWmZ0eXNLUlVwaHBLTVFoclQ2Ky9NMFJCSllGVjJxT2xvNkhDVElXMzR3NTNCck94blZ0Z1ozZ3BwUFZNV2dPRnVJa0lOc2Q3aEFhSkdXUXdORDBwTTlCenRBdFJZa0FwTVZreDFlWlp3bzJDWGF3VWtvVUJTMnoxSDlTQ25BY3BhbHJYbFlLTkxZd3BLMXBjMVpUK3pKb0M3aXVFdXRKL0JDSUVxTFdpZGhacDBFR0RNenUycFg2eUZBOE9kT3BtNXo4dE5vbnY5amJvYWV4QU9UVjcwcGg3dG1Ld1F2TUxuWXZGT29ja1dVQXJGM0dQUTU5aEZxSFRtTmtmZVdjZ09YUE1SY2FnL2c5U0hKZVhJMldpUU8wYjhWcFUza0ZPaEZFdHlybmQ3TzhNemRnaVdKYjAzWlg2dmR3UklJYTdlR1FMREd4T0p5UE82eTltY24xa0huUDNNSGtKRXpjWDZ3dWZscGd4dnFzcGpXcE41b0k2d05qYzg4V0JLQU8zTDJ3aEpOc2VVRGxDN29ibEs3MWIyRU9LZGFCbGcrSEMrcXBiUldYQTBTeG9ZYW5aVmZySjVGdU9IRy9FNUxFaFNZUzFlaHErUE5MS01LWnN2MDFTRzl3bmRiN0Jlb0NVRmpCS05jQm1jTG1lL3lVaWlickJWQ0MwWGNjTTlVc2hLTkpEVlVQdXQySytPS2dGZm04eGQ3dkZwUHhzTjNHeWNLdlhXNnBLeitRbVUybFI0QWE2ZDRRNDJaWnp6a3dvT2taYkxhZjQxZU9aRzBCcGRnTG1rUXVrUm1wUE4zY2dkMk54b2lQQnFNb0RTUnRVNTRaNXhvNEZkNXNQRlJJUmEzMStWZVlJQ3Z1NzFVMVZhUEpreUgrcWVPYlpZY1czS2kxQm51bEFLb20rdmNrM01yeURlalNPV3VDYmJmemFZZm9JdFNicGZoaXRmZXhPc1pmd1dZMHIwbGNQenFqQU9VQ2RpQkdGZlNtWUM1WXY2dEtDUmRVeUpYVlVTYUpNRk8zM2RCRk9HaDZxRXhQTG1qSVdZYXpvVGFrNUFMSmRVWFE3M09qTzNEVjlNakxScmkreDRxOHF6NnkwZ29nME50ci9oT3pQYnpLem9LeXdoOUgxeHVGTkhWUm1JNVIzazQyR3UyY3BXTy93V2xrMlpsc05heG1UN2tTcnpEc0tiajdVZGd0Y1RISE9Velh0T2p2YldjQTlXYkg5anBEMUtadzVJSm1sU0gxbnE4SnRUZjdIVFdURlZFQjMxanR4a1grekxpYmV5Z0hqRnNsY1VvRFd5TnRsK2lxMnozazVseGRmY1dqcXp4MDM3Q2VVTlArRjNlbWRlZUN5K3NOWlljV05LaDFEM2pBVEN1b0k2b2NORHZvS1dxYU40aDR3UDk0WUhkZ2JrdzVVUUtiSndmSDNmMm9EUGpsQy9yVEt2MDgzd09leS9TYmw4akkzaXUyZmdiNXkvb2crZk01M2pvM1c2VUg0aTJodnhGYjJCNlpjTHorRWU2bmpERzg5MVp2RnFzT0k2RzhkTkZqdEpHc2Y2R1d1NENuZndUR3dKV1dORnlDL1FadGlwSTJoVGpDbU9WWGM2ZTlpWmtQYWh6ZURQdnArWFdCclpIelU2dnNhZW9BMUdUQ0h0bGl5dU9NY2I0cFhjT2k3clB2UWUrcDJNTFhubFJ5aWJkRmJFWTdDbmd2U1RKdlV3YkJzelZTUUJyRmdvZy91YkZTTkMyMm9ENWVoc0VEcW12TmpwVXAvVy9jV3JLdk9NSmdsZ0xnbHJ2U01tNW5peDB4Z3hlWEdIbmlJZGp1bzhyUElja2NVSzAwOFVaa3cxd1ZlV29WTmZQRUpQVW1jV3h4TStKZXVjZW1MWG5QQ09XTVV2dEMrSUhObEFXNEhTcWZDb015VThUY3pRWkcyYm44QnZjSDhDVDEvREV6UXdQQk9VOURiZTI1d1BvZDRXVTRQdEg2SE81aEErT1BkNU9kaGdXN1lIck1raVZWWUl6bUV4OTZhSjV2OTF6dHBPQUxDMjU0TlNta1E3S2lNZUlZdEIwMXBuOTdZaU9VQ1I1c2lSSWl3Q3plb2p4MEp6ZEk2MjJHVEhvUTVWWjNwVm9JblcyWXBEV2lQbHNvZ0hpY29jQUVaQlhZemk3VlNZdzg2VUZvSXFMeHlWSFZQS3N1ZnFiSCt0MFhEYkhkNllMSkQ0TkZLRW1oaWFEeVNnRnVyUzJFZm1ySFNJcGxMaHlFMGxQdElaWVRzZGtUR1h4U3VaaHl1Um1FaVpURC9WNk1WT1p3N0gzS0dhMEtlcTNhVnNpMEdPMUIzSDRuRlRHZUUrcnE1L1QvWm5SVlFqZ0d1blZiYXFsc2tZdDJDYjAyOGIzamhSbVpYTnM1dUlHeTN5b0JaMGdxRUpYV0xiYkE3b2Vqd1c0L2dUdHB4WDZPQTlYQ1BSNlVEYU1IQXdZYU5CNTNkWlcyUG1VRlpoek5hSXpidEc4USs4Q2gxTmVMQ2FpQkVVSzRUKzVvYlg5elRwQUY2aFMvQ0VjWVRoYnNUUlBodFB4QzFldXc5VmdScnFyRGhES3FLdXl0aEZxS1lEVit1SUxncnV5aWJFM1p2ZVFhWjFxTEp3bi9pY2ZqaVhRNlkzbmhPN2ROUGw4SE1XVUNEcmpnMjRsaEdkd3pURmJncFNwWFdhTldSeFo3SXJIRXg0ejh4c3d1V0VkM1FrdW5Bd2N6b2FiREw4STNlckVPblFWSjdEL1lWN1JOUTNqMkNSWisrdEJkRUFEcWcyME1IN3RFNXdlTVVhTTFQNjZjazJDRTF3VHd0SGxlaWREZ1JnanN3ak54SDJxalJMdVBIQzBhQThaSjh5MTNHbnVzM2hDQkpTY0Q0Y1FNTDBpTnpBZDgxb3JNYVBKVFVGWGJGWWtSZHI3WWtFZ0xEcWpjL2hyQnJBN0VLVm1XaFNiNk5LUFlwN3hQdHV5a01vQjhHcXM0QnFHS2lkRGR3SHlwS0hrSmVYT25OQWFsc2s0NllqU0xQVlp5L3U4TE11amJzaU5EZThjYWl6WTFkblYzZllUUld4T1NMUmU1MGRVeXAyS2VOY2hxTy9CelowRVg1OFRRcHh1WVpIYUVhKzJJRU41NzQwSDVLM0FMczJXZmlDbU8wTjV2c1F1a0ZrRDRtYUZxc216UE95R3BBVHNKb3V3K0c5YnlJTmQrcDRDRTIxRkllQnhFU1IrS2pxV2hlL3p4bG9GZ2t2UlA2ZUQ4bzNCdktKNlRtaCt4VStoZkpUTHI1eHdiVkc1a2xGSjd5M2gzRCt5YXowN2IxdFFuZWtqanUzd0oxU25SL2pZRFN3eTNMR1lNZTB3YXlpVExkZXhrVWUrRHgxTjZzNnhJRTBjbEd2MjFmdy9BYTZzTUxXNklqeEZRSDZQWkd0cGJCZDErWThaNmN6VVZ6Zkp3NmJ3MGVOZlVxRlYvVm9TdFJIVE1YSU1yWlczSlRBdE1Nc0xPdGs0VGhrRzZKa0ZlWVJ2QzlpMXh6dG9mdTBWZVZOTVlaMWFNVTFqOXhZQUVxSEIyZ01DVVdveXlHRDhMMGMrcHFzQXQwZGVucUhzelY1bm5CamJNYnJYajlSNXlINWZROS93NGtzTkhjL1VaZkRVQ2N5R3RLWjBWa2cyd25PbzBKWEJicUFiQStZS1pUUksxdVI1N1lxUTMyOHNSVm1IT21qN3ZQN01qdUQvU09oRHhScWd5NTcxWTJyQnZzSkRTRTQ4Nzk1OWhDYUh0YTNPdHZmYVIxeHo0MTRaZ1p0QmxEQWtzbW1la0xTNkF4UkVxWklzam52SnVqSVhDRUpCVmNUY0N6d3VSR2ZKVDBDSkd0bDI1NjZnOFB6Y3VCQy90Rlp3T0RrSzhjSTdBSW9hVDNoQisyS3hWQ2ZEQU5sMWFQMTVZQVJSc043YmlJRXlpdEhDNzVBNjQzdXpZZjRMTlU3VGs5aysxdFY2cFlTbEJDblptaDZZcEtGeWFHZEJ1V1Y2Z0hmbEhua015ekhpOVZxak9kQUlRdFpwTFJ4bjlLWkdLQXd0MXRKaEtPUXVVTG1nUElMd3FUSVlnVHBvS3d2NEh3NURSRlh1a3duelh0VDdITWVVbmNIcmpZUjNha243SFJQRGRXMEIyMTBUNU5NMnZDZ3ZoVTVjYnlZcnliOHpwcHNranI4R1E2YWs2di9PaU1idENRT25EZ09vMCtwNWxXbEEvVGtBbk95MkJ0cExTMmZyZHB6S0hNeVBOYTR3a0hCZEJiL1Z0WnN4VE5uWjNRV1IyN2tvQ0M2TmxsUXhtU1dtQk93aDFKU1owWEtZTVJFNmZBOVl6S3ZVQ3Rmc2NnUWQ1YWs1NWcyMlQ2Qm1VUFVwc2pETUU5anJnTmJrWWQ3SSswenMzbUlTaUZlM09HVEtnOGp2UU5pYUdHTVNpbEFyRjNPQmdVS0N3ZDZpeFc0R2xOMmhjV0NVNm1od295UEwrN2dBTFZzeWVySmd1OC9ZQWxDRDR2ZTYwd1BmZitNQlZXejJLQ0ZWbG83c2F5NEl2MTZPV1hwbDRJdzdtQlRUc1ZEN3RFOWtLZ3Myck51eWJLb1dIR1o5WEUyOEVtQ3dsQktZUXNlV3RFVnJZNDRBM3F3VVBKcDZlYk0yZ2NYTFE1dU5DaDd1OUR6QWFvSFBoeEJxSHBUL2E2MTdCVnpYYlEyem5HckVmaXg2eWRCRXQyNm5tWmJ0eVFJMU1DN2w3eG1EM25zb2U2TE8xT2UxWVBTanNFQ1NaWDVveWIxa3hkMzZCaVFaenZLWWVURm9lN043eW9lMWlBc1cvb1hhVlNYUkVxUkZvN0pQdFdzbmdvODU2eWYwajVpM2pZNlE2QmNZNG1pT2NvMHd5TlBUNU42dE40UmoxT3BIS2xCM2x0WW85bjAralM0RXdTYmQzZG50QWgwcHI4OWlaRlZkZ25aZ2lmcFVVM0dLZW4zaXhFcTRlVUkybGdrVmJQVG1aZzJSZ1BYWE1PZDRETTlJeWp5d0QwdDJzbUtqWXIwTnA4WE1tR2RoWGFvQkNleWJVa0tWNVdmVUJvQjZ1Uk1XbkplWVN2THpEbWJ0Mng3Yk96bmQzWjR6amhBWVdKb0c4TzFoMmUwRXZ4V2llSUhBU2tHcS95TzVuenFKL29FZk5FM1FxQklQUlQzNENlWVF0VFJCcy92amZlYUNPMU5BYWN6MmZIZW1NeDI1dnJwV1dOQW9qNEc5b0lkQTEzcUp5dEdyR29YcEFrdUZZRlVpbEhLMUl0bzUycXFkUWZRSmsvMHppSlB4eEhwRzZqU0laNzZRakRGZTNDSDB1RkxPdFFSZmcvUkZQOU5HNnlaS3RJQ25Ia3ZWbGt4VXVVRmhHV25zMkJ0dlFhMjRva2VsTmhUQ1krQjlnNzJvYnVSQnUzZWxENmFrckJXSlhHalNuT2lnUnlnczFSaU1QYU9qTWxTNG5mY2lJdG5yd04zNUtONHpqdmFxSWpEVk93clBHY2xmb2xEODAwYU80aW55d1lMd2tNcC84b2VMNzIrZTdLM0xJa0RUMUE4TCtmZE41bXU3cDgwN2lnU29GU1plNzVhMjVZS2hDcnJlMWR5WnZFRnlBKzluY25tS1o1bS9COERWTFl3bFVDQ1pBeTdqOURmc3JoWE83eWpzcXR6KzdhQk1zUmtWOUFLaURSSjZMMjRRMWVWMUozaHJXSXlabTE0SXFaSjk0QnhJZ3Uwd2doQWxSWkFIV0NyUUdQRlNGLzJqdHFvVDhhWVFKUE13SHdNYkc3OXRPZnNrbVhGOG83Q3hEdlZVMmVhUklkd3pHdzBXQk4vdENnOW1aZzdVenBzT0piT2lnd3BOVXNMc2srMmltSmNJRkhUSVpiVHBCaFJsMEJpeWd0ZzdDSHZMb0F1UXg5d0FUSUxwcVRoQ0k5OWI5eXJyQjNmNWZOTEZsVUsxNlhJUExVcTl1RUYrY2pGbUhmU2ZkK1hwc2Q3WEg4T2ZjTEZidWtMTzcwVSs2bVhiNUIzYTZVaFhNVjZxNmYrU0N3b1R4bE9HK2F2eHJYZzNwUnlGN2xjUEkwNzFlU0dZekxqMElRNitxTTVKYUpmTHVVOHpsZ1ZpWDZMd3pqbkhEV0pxNGZ3MGJPU1dsNURVdFlrSEhvZ2J2K3pLUTk3Y0NsTHBNWlJKbituTVFESW5jSkZSYWtNRk9ycHJiR3BZRlFydWZEM2sremRGU05DMXFiS2xTSWFJL2F3SXpuY3dQZTVqWkJhOHBCYU1pSXdpTHJIWXpnU25vZU9ZZGtkaGlJNjNHbFMxK2JXa1Z1ZVc1RjRWQjlOMXJVMlI5RDlSeldzYmlsTGk4SW5uRHZJNjF0eHZlN0FMZXBjdWFLbUhPUnFQZVJHZkc0U1FWVnNzR0N0cGVWYThZR0w1K0pzcm1JeTRaQ080YXVod3F3eVI3WnVZSmVkMFZkVkVsSlZuaitYUmNuM21na2sxTlBrakdiaC95OEdPejZZMHVxNUNOV1RzSjA4U3l4cEhPdFp6YklrcGppRk5uYjFqbGdXQ3poVFR3TkhsL2J3MzY2d1hnRGRRODhQcHRTbmNQZ0xpdWNLRFNXWFFqUlQ1TXc3YnlZTzkxeE1IV0hIRDZ5eVVBaXVtZVVZZ1JVVHBWN0w2cEl3ZlpFSzI2b3lTZ3VTTUdSR280aG1LbUdnNlNhdkMrZks5RjdtRlJRSVlPSVEwa1E5bkdQNFlHOCt4VUNWaDhCd2UxdFZCa2RvNG1LNkp6akM1Z0lLczc3SjFPVjFaM3hXN1BzbWU3Y1VEbm9mRjBVSU9UTkpVMlR5NXVjeTlqWS95ZWtZOFJtUkI4ZXNtcVFNZjhidnlOMGdZVW8xQzIvNTJUemljZXFLeHlreW9Vbll6QzJsRFg4aUxwN1pmc3FORmptcytKdFo2R3l3TWZLNjlCN2tUVUpIMFAzWUlGV3JyQlZLbFhwcitPOHNCVXZNcUNzZGR5ZlJ2MTl1NDFyNEVpNnZDZmxPM1kzTm9mcit1ZzRvQWtNNEJGMlZGeFdaelk2UG90ZVB6T3o3ckhqSVpMM0tjbm5BenVpTUl3MmIvNHh5SnZCV05wY3p2bitWeHZzL01lQldNc1hmZHpjdnBwS2FVenhKblI2bVN5bytjUWtucGNESk9PZWg3NVh2bHdKckpFaUIzYU42VVBFbkJlK29URzRZYkQ4MW9ac3lqZ3N6Q2ZMM2FMalhPenoxNGc2NnMwZjc4Q2FXeXpnV2dTSUxrczRjNk95ODF2czRHNkxuUmdmdTdZSzhLejdxN0RqVTUyRXR6WnlmcjZ1VklOQWJ4YVUzMm5lNldKZG9UYWpLemF6cU1lY1JZNkt1cDk0NDBiMCtWVlNyTnJ2bHVFd21NNDlKdXVsRVJwY0R5WmZQOVJFWnZWSGMzdDcwWnRDRjJ4bmUyRmZMMWFhNXJFWFYxNDdLSU53ZURhcmt2aGFsTzlWMStZM3ZOTXRHdEY1aHJjTHZTdjJOS3Arc2w5aDdDM2ZxUXpuU2M2QXJhSFFFQWJvQmhYN2hnY0gwYWNNVFFPNjI0aXAwWUhRV1I3ajMrVHByWlRObjhkRllhbkxHL2YrN0poRE9sSGNnZTFJYVV5b3BtNmlXbTZDZ1B6NkJRczZXdlFOejVWelpSYjdJM0s4LzFVMitsT2l3cThIK3hoQllsZ2pJUTRlN3pJNDQxUWZPSHZJVlN2K3hZbXl3Qjhka1Y4bmNHeDlWY2VpWXJHMXpiaC95UjV6Tk1mV1JUZXcrTDRtdVlCeG50bDR4U0grYzJCS1FqZ3ZaWFRwVmNLN1VZMmQ0NGx4bjVwVndBYWJ4eTRrUGsrajBDMG1QSS9GREltNUNiRnZrQjVCL1AxVkNXL201MlBJM2ltU09BbUZ5REZyZDZST3hrRGY1dUZMSjVBVHkvZDZHL3FEQmdLTUpkYzZZdkFkbGxnUml1QzhLYzNBMGlYNjVMT3Y1Nm5kcUp6VHFjQllsZ2toR2tOSWY4bTFTOGxiRFZhT3N6c2FjMk5YNFcrdHkyV1VScHNGNEtPdlI4bHpjeDhNTWNBMUZHVjBGMzVuL1F5cXA4ZGhVbFlXZEtmUHJoclhXWmU3NVV6RHY0aHIrbHUwbnZUT2xIbFdqd2RPU240eVgwTWsvU0ErSTErNjRVWjgyT3R4T1ovdHJSZHJ2VkhteG5qS1ZjN3M1TDlmWGZ6MXRudkFGMUJzUngyTFlWK3lZMGg0RGU5b1JVdFB0LzU3RlV1RCtuZnZtU1FpcWlyUGM3OEs2a0ZUSkUzNTl4Ulg4eDhiM0lSKzl0eStuZEhuR1gzRjllMnRGMFJXSlJVM3ErZWdVWXRvRE9pNVQyRFNuUm5yQW5KZzdBOWwxUnFJZG5lUFVBN3RxWWhFa2FvY0hSbWYyWE5jUkh6dUhpOG9Hb1IwVXJ6cWloMDdKakxpWXE1MVQ1N3dLdmJnWlh2WHJkR0ZtUjliRHRka2EzTE9sZ3BQbVhnb2xYRmJEODVudHcxYnR5TE1oenhyL2tVVHBjeTNNV3VxemtNT2NtT3docHkvNDcydS93WTJHcVNrZFNqWlpoWjRidjZXeC9hTTVtZFZpaVJrdXN6S2xJSk1KcUxDaklqTW5VQlk0TlRtS3h1NFZlUkZrc05mb1lBZDluSk5TSDZUSHhWU0hlN1M4UCtFYkErN0ZlTkV6MkJYMFNiQ2ZQVGpoY1ZlUmhDM2s4VHBNUkw5bi90OWRTYVpjMVdPQmgzREpKRFltRDJuRk80UllWL2JSbWY3aTJBRXFzamtYV3EvcUtkYlpHWjE1emNhdnlvMG1QWGE1aE90Y0RDVGN1c0hXamROYkEyaFJaSjJwT0NxT3hOV2JnVncrV2xjN0wxQ2VweWFZc3FBeHJxa0ZSVkFhQmZ3S1FuVFJNZExpNkY1Vy8xV3EyNjNtbU0vRFNtcVFJMFVTZ01iMkl4WGw5NnMxdjJUOWJ6alFJd0J6VklIUnhlZEdVTVhPV3BXY25jNHVVSDZUTDlVSjUwZXZ5bU5BSTd5blp5eFFrT3hpTFVJNWIzNnVacnBhV2ZIQk5UYlVBRlQyZ0p4cEl1Y1MrSG14eDJmUFArUUsxZkQ2RVE1a1lzWW5aei9XeUhGRjU2UktnUzlaZU1ycG9BaDhwVHB6QUZVYU9lOG8xbkpsMjVjSkZQRDNsYnh4UWI4QU85RDdTd0dOajlSOHo0dGo2R2pkeURBdWVBSXBrK3NjcmxMVGtWSmcxWUhmU3hTWjc1WHhVYTRuSjNYWGtWckRKMm9YOEpHY2RCSGtpTXpSSURBWU1UWTlNZVZHODRaR0padmtWUnIvcm5lNExJZmZtRU9HaGh6S1EwczlpTWRJSHgzUTM2WTg5QTF2dkZIUHZEZVZGa0JuUlVwZFFxZnpFQ3JRMldaNW9IcjlWRjFtZVgzc2NNTTFuS3VYTUJreFZCbUhlbkVIN3ZUMWFUOGJjYy9uRGVjWmFSN0VBMFhhUTJjVnJ0azJJZDJ3Nkh3ZmJwakRBZ281eHk1ME5POVJIWFJXTzYxTDQwU1RWQlFnSVVkZk8zbzZERXlKUDNMc0lqU1lNVFE4d0xUc29DOTdCZHlkdklsTFhEYkU4c0JLYzhPbFVsWGhVMUxDWlpxUGxVckpzbmZuekpKcWlOZHhrcW93Q0NsdXRNanF6ZUh2dnM3MlhVVTY1SFJIZUlqVStZRGpvcWpucmNwNTVyQlR2SEZVL0k2RHlhb3NyQTBQN0xOV0FGbERwNXplU2UwQU5OejV6Z3pCaGVxdXNZT1BqdVViYWZmNWU1Vm5jRWpQYXN4KzkxUmJra3JuaXNZcmhYVnhKVmhlT1VKcUo5MUcwLzJLRUhZUnB2eGc3WjlmTjJuT1Z6RlZEd0FYbGRjRW5xUVc0amtuVmM2NFNUWDNyQlJHUjJrT1FtbE4zOFZwa01Zd2NGYjNXVW85SFhhS3RCZ3Awc0hSb1R1OUFmUEM3ZWc3NmhQdjZPdzRVUmd4WFlxRE02YlpxU3Y1VjRUNnl5ZUU4S25kYWgxNDR5bW1jbmducS84dVVnU1U4RGlMdU1uQ01Ud1RtT1BoenZEbmQ5eWpUUW1Qd29WbUh4V1hITGtGbGJURGFHK2I3RGhWR1pGYUVmUDQ1WEd3bjAzT3BCc2FxL2JFdmM3MmU3b2tKdDlmNDNvcFBNblZYYk5VbFllUkpna09PclJQUXZLR042WlV5ZXhCNlpYUjRjb1RTZVdVMlA5L3QzWjhjT29PVjF5dW1UMWZEbjFWNmdHTXc3bE5TZ25RQ1NOMXdqc20wN1VWeVhRMCtBdzFsTUNhMDJTZDBFaUhhdzNDaDA2TTloTlNRVVpPQWczemlzanBhT2dZYVhGS0NlNkxQaHJpVm11amJqbk1DRDJDdGRZUmFIM1pkMHg1RVV6bHZQSENSUmV3ZXVxbGUzb1NiRFNrREY5TWxCVGk1MDhLSytlOExnVEc2QWZxNnJPcVNGWUlqSnI3L01GVHdwbHNYV3VUUWFtaXFqRVVXWmZINkIzREU0OTZSMHlWelBxdmhsekxJZEc3OThLOWw4TjdRNkQ3eWwxVHlDNnpwdVpVLzJXeEFaUFZtUDhpamNIYlhCUlh5M0YvOVVyRjQ5ZkdVQUwyWWhZK3Y5TmZUME9vV2JnQmgrdGpZSWs4VU5kbnhvMitJN3dtMDZnMTRybjVORWJzSWRsY0taOGhwVEFRNTFCUHJKeVZPQjdPeVo0Z25wQTdtQ2ZPVzBKSlpHMXZVYXM1SndEbXVmTDZtcHQ4T1pUUTVKN1hYUHNON24wb0JqcHoyS0FqOGRWREUvaHdFbTRaVWEvbnFIWnZ1ZElnTytmdUYyNzAvZS9jRTI3ZGtYV3lVYVZ4QkJrTDFhK05Cb2RGaXZySHJ2WE9NRVM5RWVVWk9tSkpOaFVxWWtwais3VEsyUFl5Nnc2M2NXakZSWE50b0dBemtZQWJIQmJNcHRyOWhuUlNVMldCeWtJb3FpVHU1MHgvYjlVN25ZaEYvbURxbWJRaTg0N3VMMENXYThpUEtFaDBhRTVtcEk1UEJNYVRzRE1tbTd3VkIybERzTXdaYzluTDMybG9jVkF3TUhUNzJUSE9INUQ1U1EwZmdYUGdLcDBoalRyZ1NXS3NkL2dlVnpyQ21aV2xLaExKV2FROTM1VEdxU0wxS0JXNU90alZsakVlVUw5ZXZwU1Ryc0tDaFVkRDk3Wk1TRG1rVTg5eDZoMUNYUUpVTnA0ZjMyUFlHWkVxNDRzdjVXY0ljMEtGY3E0YjJmc0hmTVlDaFhMSnZoaWRIRnY0UzNMYVJDSGlveWJWc0psZmpDc1pxSnRYYVp3b2tnbVF3VFl1amlHc1dMaFBoMGlWOWpqL1RRengxNDhMUE53bVJLN0M4OC9odmFzTzc1VzdZaFUxcWxqZTFSMCtwcUpBSisrSFZ5OTNXY3ZoKzFuZDFoRC9Oc3ZuV29qdGttRXd1VFpzbkQ5RDhyUVN5czduS28zWmxITHpaK2d0UDBvUEtqMmMrMjh5a3JOeEVickU5SDBwcDF0enl1c2hicFMvaFB1K2dvNU8ycENYWVB1cUl0SFIrVllmUDU1UEoyMGpxc2JLUjF0STFQVC9Pd1pubzgzd0F3Ym5SK2VxdFI2b0dwRGxkMC96Vk1OQ3I1OEVTOG82dnlsWFhqM0dvYk1nUm4yWW0vTFZMTlp0VjlVVG5OMy93US9rbzVBaEdSbU9aU2JBMnQ1dWRjMDRsKzlHN1lDK2swL0xLUldQZDVTMFI1ejNTcGRmUjJFRVpGdDhWNTJ2ZjhxM1pmdUZ4MDRYdGgzSUVjN25EOG1HaTkrbzJ4T3A0bzNYcEg0ZnlzSTdjdXp2VE00L1QxOHNkZVlBM2psR2w5Y2EvWENldm5FOXpha0p3eGNqeUpPSWh0UGhXSkdFQUIwZDgvb3BOOGtEU2JhR1d1azkyV2o4TXV0SzJkdHhiSi9TNFB5czR4aHBIbVJ3ek5FdzBkTWhrK0dPNzh4c2txNHAzVTB3ZEhRUHY4OTNaaWlsTUYwT1B5dnlNRngwK0owcEQrSDZkYzdseldsZGhveGpjdGJDakJWNWVKU1grekx2NDNZaXg4Q1dPcWU0bU1vcTZndGZwRnQ2anppbzBjdjMrbm5aRXhRcDNLRjJmaUlWSVZ4NFBJSkhaVVJLeG53Y2M1TVkwc2pFOFBxME1jbmc2cWVRbHV1MFVZTVJ6WVZURHlLQ0g4S2krSGdPRWdRenNUeWdiSXNaNzdXVm1lb2RjWS9XeFFnN3ZjTnY4aTZaYnBhRzZ6ZmhDcC9sa1lYcWJ5dWNlb0J3SUJ1Y0hhOFZCdHJuaURaaTNKN3dkTzFURkNSYVhJWXY1ZHltOWFKVVFmT2NpSDZubzJFSDJaY2oxSllFSGIwOWordkk1UUNjcTFyREpURjhpUGpETTNGQWxsa2NwOFV6aUFOSWx5N0JJNjRoRlRIZmZZRCs4THdkNUUvUTlUVVpMRHBLRzNFVGNROTlodStaSDlFaWxCOVNqOHJyR3VzMWhGbk5tWVJyQ0svRjdVK0FMeWxhOW9nUXp3bXVaVVo3dm9jK0NnbGVJbjZIdkE5NUQ4c0ljaVlGMDJOcEwwelVaZ25iMEh2YlpDQ016a1VhbTQ2R3dQU1E3M3VSejFESzBGK2M0Yk5WaE90dGhPQXEybWJHZTJNaU5PR2tDSFF6SW9YV2lwSTJvbWRDZTBVKytiNlA2bEN4cnhCeEV4UEJjRUcya05Rc09FZVBHMDBXVWxNZW9vU1E0b3NidVA5WDBjVDQvUDRYdUZ4ZHhqRXJJdit6S0h1b2pGbWpjdzN5ck1xdmNEMm44dTh5WHRqYWZuU3lXdjBTZk1TT3FzT29kSVJRbmZBaHVuY24zZHZ3YjNUY0ZzTEZDb2pmU04zL1dwRWhiUU5La3hCOUg2RVBDVzNtOHZveXZsVGtCUVYxSi9MUko0SkovTWgzYVh2a1V2SDBKOXNaYytSdmdrVGRYM21HNU1kS0poSnV4SlA0UWRsT1BFbDJrak96L0U1bnhhVXFLWGNWK240TWJHSkRvbUFwOUhjdGNyUjY2a1ZkSSsyRmVycTNpM05XbVMySDB0RFJPVnZxYlI0ZVRRbmZxVUlDOXBDdmlqT3A5WTdSY0k5S3ZuTk5KMGFWTzRycXJVdnI5K1dRZTdJKzFnaW5hcnMzaDREempvdE5JZG1HaHRXdjVmRzFhckx5WE0yaDN3K1kyRVlwbFBDOHpFTzk1Vys0SHd3VG43NTdWUTVmSEdadXg1OFg0bXV1anZvUEh3Zk1qdVQyRkltT1h0emhQUkZGZFJHek5TVW9oa3RtY1hHY042L29RdVJOek9RNTJxdHhDbUg5c3FZTzB6VkhUOWVEZURaQ1I4c2RneDI3bW5RSVRSWkFPcHpDK1l2cXBjSzB4aGNhaUtudWpWTnJtWGZxWVdZU0QwejI2Y2lWcTV1eUxpUWQwVlhGY2lpb2xHL0JvakhyeEFvVWFRR01EUTQ3b3JWV08wWVEwL2V3VTVqb0RsOURKdUN1Rnlkam1rWEtWRUx2UGplRUhNcGRER3YxRFpjcWZvaXFtdkE3MVFPRk8wWkNQZVU5K2dsaHZUSS9sWE80ZTMwaStwclV5MTNPSW54VmxSRUdlNkJWQnVDT0YyVmFmQjNVajU5a2M1SXVURVlXcXMyUDFQT1RTbWloUHI3bXNqN3RTU2Z5SnBYWjFNc0xHT3hoWjBrMGhPK3ZPWmFhbTc2elBFeUpxckRLZk5ZVTV2K256dUcwenFGMHRIbktaTEtKamhVNXF4MGFoZ29UMVdobzRCYjB5ZG1jUDR4TXlRejFURjZrWFBYeWhkTjZnMnBiQjhpWGVSM0w0TjJPek9YTFprcmRpeXI3LzN5aFUzQTVqWk9iSkUvbncwU1ZZMGZ5K1M0dmVaNGFoNVd6am1pMVV2MlNTU2hmM1VrbWV4L3BrNG9KYVA5UURVUkY1cHdOU1VQWUpOcUIvTjVVZ3pEdGlFZkQ3VWM2SXpqNnFPOXFVbmVIdXR3dno4bkJiRjJER0hYL2h6UnpwUEFScktaUUVsUFZ0NDB3TEdsazBrSmVnSzRoRHRmUVI0MEJlNmhMVU1lNlI1b3lmQkdjZVovNUlwK1JKZDVocDFJSDZBSkg1MExsK2NWUmRSbVV1V0RwTzJIMGk5MkgzZzlobTdValhnM0hSOG8xYjFrTGxkT2phSXhJS1duLzFOWHdUNC8wS2RJaTFEM3hhTkREVkdkNDBKQUtRTFYxQ3dZZmg4VzRRZC9IbldoTHgwOW1yNE5VZU4yUUVBRTZuaGVvMGpneVdlZXUyYXovOWFhOTAwQmlSZTJIUDlwR0VzV0IxMzc0NDl0TjIvSTFIVmhtZGpmdld3SUF0UDlmZHRaMjY1b1d2cnJZQm9HdUFmaHFwTDFacjhIU0NmWWltZTVOQTVIMTdhYnRKRG9jb0d1UnRkcUM5a1A3bC9aTjJ3ajhOOWVHejR1N2h1RmZtdW01L20rYVlWaFIxSDZJdDRsMTA5YVMyTEg4MkRXME9OaitobzZ0dEIvYVp1SjVhZnZiTnpoWHNIR3RKV3JMbElGcm90bkNuWUVtUmRQTkFoUGRMTnhlV0pvcGJkM1lldkVOcS8zclRSdmRZYXpGYnVCSGVPMVJIR3cxRzY2Ulp0MTIvdmNJZmxwQVRoRDh5cmViZHB5R2NGVDBPM0JqNnhaK0RtTHVFRysxVWJiQTdNR1h3RnlHbG9HZm9NYVVwUXViZjArMDlKTWIvRkpjM1B6TDVqNjZ4UmM0eDVxZFg5Nzg3YWJ0QjZhMXRJQmx4TUVXejdhMW9pRFpHbFlHdmJYZHVmbGZjUUNzYmJhNGYvOEtQNDVQRlNMTTFGZWU3enJhdlp1MkUwUXhldSttSFlOc2duQnJmVUU5TlJITjVNMVE0Vi81KzNEcnNxVnpjTFZSQ1JldlZaamdaNExOeWV0WG93bTMrZFQybWh0YjIyc1FGaVlBdlBnZ2ZmRkhqdVlqMlBBSFQ1RVZha21FUUtqRHNyVnNONHEzNmFmTmZRUmh3Z096ajNjKzBkUW5HcEVuL05pWGJmRG1BbXZxUm5HR0RJSWdWRkdPOE9pRUNBUGZReXVZbTVJdFJONnRFOGZoTFo0Mmc2YjNpYm1TZGs0UmdOcFNWL2FtZ1RRd0d3QXJqaXpmMktaaDNFWjBDRG55TmRoWWZzYVdoRFFiU1E4RW1qblVnT1liMXBiN2t0OEpqcWVlbG42RWM4ZGJ6WHB6TjlkaExCdWNvV1BYK1hUM2lXYStDeUZ3aEs0aHNXSnNMUzIyOHAwa2NSRFh0ekZiYkswdmdZa3dCejh5ZUh0emZUZEdXKzFwc2VFSWdXbDlTYlpoQU1rTHN0UWJXVm5sZzMrMHJiYzN5NGpiRDIwaFdKSklTL3VtdmJIUzlnTVVyWjhJR1h3S3R2WXZwbVZDS1dtWjdadDJFTUpwNEtyYVQ3OG5HbWdUUWQ5K1FMQ2hnTTRINXY3dFEzTWp6Z25NTCtTc0lWeTBhYjFwQ1lpTFI5U3B0TUhxNUJHUHpKK2k3Y1FDcDNqN3RuZlRUaUpyKzZVb1FTejlTRlBmVG41dWtDL3ZrODUxWEE2cEpnU3VvVVZvV1JVU3lnRDVtOUlDaE8zUG9nVTg5NjhFQTltc1AyY2pOb2x1RmFISGdyWHBUeDNxRTkxdEk0RmlUNjJkQmRvUDNVWWxBQkxiOVRNOS9lOC8ydHJXUmxzVUdjSFc5ZTFsdk5WaXkwYTdWTnJSZitjZ0dXSFN2bW52TGRkMjR2WURYWXFRZXBZWGJOUEtqNFdVbkFWUlBBQWd3QWlFOUVIZWdsU3d5RDQwZG1Oa25HRW9jN2dRU2t3M0l0Z3JnS204VENTbFNUN2pCbjQ1Zml1VVNiRDBuUE5qUktkTnY1M0NWbm9QYnRVME1EU0FYdnExeE5mL2J2NW9DVEhkdXc1OUNZYlMwRTVsNUFsRXBaRU1mUmE4MGlqNkd4Ym5PZXN5MTBqL3lQVnRZQ0hTaG1JZUJJazVzMklOQjczL2FPc2dNRGFTR3p0Y0dFTWtGSm9la3N2REgyMDcwYmFhSDF0V3B1R0E2N2x4YmxGbXhtT3N1YjYxSmZvVlBSUnFrZ09MaVMxQzg2OFE4dDhUbC94VnNqbFA3TkFNWnhWWU1oVU1RY21rVnJPbGRxVkpWbURwTnRLOEVGaW5aaGxjU0gyaGhIR3FhR3JUYkx1T0p0K0s5OEYyOHhvRUlHcXl6czZBUlY2N2pkRjdKeURWQlhlRDBDZ011WndnRE1meVVNSURCV1k1NHJ6U0RyY09iQTRkeWhyY1RkUCs3d2JUVDRnekdDdExmUHUzT3VFZDFaL0hzMGRqbDcrWGN0ZzU5MUdmQS9mRkhiajVYZnZ1SGpxUXJpSXROaG9PUkRrNjZ0VTVCSWEvQ0ZWNTV1WTNpQzd4V0hLTlMwZ081TUhmUHhQbk96dnFYWDVtY3lNZTlhM0M4UGRkelJQWDVvZ3JCUXo0dmVIMTk2ck1vM3dqSEdlbFBBNzI0SDhYNytkOTBQaitkRFJ3VFhic1h4cVRPZVJ2R0hiMExaMlovemg4KzdKVG5WOFBlTWROSXBlZjhFQjF1VHR1eEsybkRMNU5sdUQyT0dWSTdhRlBWUU1tbGFBRW5nY2ZRSVR6OER2RkM0SFNtYnZGT2pDK1QyNUtyZU1pWHcvZm4xWU81dkMxRnM0bjMzUU1uM2VzNWNsN3BQWi91RlBIS1BpTGNObElXNlhnUlBNK0xPcTRiRnh6NmZ2b1FLdkJpaWxPdENDWUsvaW8zZXg3QXBzaTg2a2liNXJ4V0xyQi8zU1BML0pQR1Q5TnRFd0MydWhtMkhsK3d6TCtEZWkrR01OL1N5a2ZxZ3prNDVVN0xkMFN6N2w3VEIvb1J2YVZLOHZWWUZjcGdKclZjS1Ava3pWZXdCbGYxRFBXNkVaS2VWZG4rcEVxalJQMGZhOUg2K3plbGVXY2JsM1ZGeU1kNTRTL29Kb0NEMnd5SHNqM2NSeTVSbWVCYnBBL053OEt2Szc2akNyenFTWXRRQU1zUjNUTm5HY2d2T2p3dXlQZUxOSFMycFFGU21lb1M3Ull3RTJPZ2wvRkt6N3ZLcGRvSE8zTmliejh6SG1rdG1wNXdsY0ZYbjI2WDFtRGRMZ09KbThCRkYvMHJ4dUxEdWN1OVk3WUJFdURYQ0d5RExmK3lQcFdYNFhYY2h1UHJGZjRWWElGOTdPdDh2Sjd2TmFBODRvOHpXcThFWTY0amVHSkhzS1JPOXZWOU5jdTAxbDFtVkQwRGpwWlEwNlBKKy9VZTZWL21KYnplZkFWWmRmTGMzTDdkSjdzdVZxSEZEVnBzMnYyT2FOQjl5Zkx5SHlObC9TOU1WSFhsM0JTN1EzNGo0N0ZoekIvTW0vVnI4WDdUaG92K25PZjZQRXJiTEtyN0lIYWVxRmNGaE5UUW5wQzV6WjU3UmkvR25FUk4rSmYwTlVVYkQ4MThkOHpuUmx2NXQ0NFVxVGVXcFU1dEo2RlROcmtTQWQ4OXdDZ2EvdEg2T2EwOFVOdEg0ZDZxYTh2L0Y2Q2RBQTRTV1pWOVgwTmorU2l2ZE45ZXQrZU9ydmZYTkgwNFJSbWo5OUJ1bGFrYm4xLzBWV242R3prQ1krTVU4TWI5NkRPdTdRV2hYSDIxOGhzZysxdlRtM29SYXBJY0Z5RVlYWVhxU29waU02NXRMOVJKWHdqUCtiRlB2SURtbXluUXZjTG9lNlprWXJQVC8zOWZBWlAySnQvTnUrVXovVTIySGJRZGxVeUcvWFV0aXZEaE0rMWpxNmVvNWJZckJUWDFPVmxyRXIwenZBM1A1VUhHdFpRUGgvY3dCYzlXcGQ0WUxpSWw2K1JnUVRINUR6d3FSeE5USWwyTTdsenhvNytDSjVPem0zL1pCMWV3bzk0dktnbmtYd2s1OGkrVjU5N3lKOTZMZld1dmxxbmt6UG5xeC9Tenl2MC9hSHFZYmxpL1Z4ZWRBMVBQSmdTU0U5bGNNV1BSYlNyU2lvd2ZCNm9vL05ydUl4TGZLYXpjaDM0OWZnNHZVcjhlMnlkcCsrd1hiUEN3UlVxT0RxUHA4dHl2bnp1NzJmTGVYeEd1bndlN1dmeTNQN1U3aWdLbVMvNW5vMHl1ampEY2JvSElkSUJUQ2FuYWJqbk1iYWxCdnN6Y3EwbzBEbmhjWkNZck9oRDJkYjg3Zy83YjVsY3gwVncvZ2Q4bXl3K1ZTM0l2SUsyNnZHWUpoOEUydlNsOW5KL1gxbzRhYlYzdW9lRkhkaThoMWxQNWtXcHBlY0Z1bXFHb3h5UHFMWTkvU2hOdmRkRzlkSjhIOXJqaHUrNGY3YWRkczVlSDdpSzE5L3ByT2pvTHQvb3A1UUtkMC9lUlhjOFNXWm0wOFNRNzNRWnh5dG5rd3Y3OVNOMmJTNkw4ak5lVi9tL1Y5Zy9wYXNOcjRDdk05eXBrOW1KemlGOWhkQnYxL2taaStQN2ZuclcvdmFuK3huNHFzdS9yNXhCMTdXK01yM0lXdlZSNjFmZE01dmlNKy9OOHoxMDl6SGFLYlZBUG0reklqNXBzbzNQeHRvcmNsU3V4eEl3ZmxZVk8yZkJvN1UyOE1WNVhzOXNWcnoyajhTL1Btb3JGOFhaV2FPNmNvdzQ2NFgvcytPOTN5UC8rRUR2Q05RSGJGVktuOHcrWkdPaVBNdzh4TVd4TiswM0YyWHdTZEs1S0ZvbE5hM0ZnOUUyRGVObnl3cHhXY0RHU2xHcHFXRm9IVnAvby9VZTAzM3JHWDNxdnF0M05PTyszL244ZHRmOVRESEdtOTZ6bU02ZHBmY3QzVEE3RnNPWWR6UjEvMW0zN2o1L3Ztdi9lbHJnMnJiMER0UDVmUC8yUm4wMlAzY015OVQxdm5aSDk3bzlrKzUybWQ2OVRsTTAwKzErN212MzkxcW4zN0VNaXY1c3ZIMitwK25QUFJQVnZlVmxoNVVpdlhhbncyZ2RrN0h1M3d5NjIzdnI2Vy9kTzRzMjN2bzlyY2ZvbnkydGQvLzV2dlBXdFhybW5hblQ5M2NkM2JxN04rNzFYc2RpdEg2L2ZWSUhWNnNDcTllSE50Um9GZlVZOUdtOUJTcEtHRlJLQjlzYmJSdGFmbXh0UDBYT0wyWnc2d2Z4cmVsRzJ5U01VZkZmWXJXL3daazh6WGZmckFnK3ZMMjkvZXIvVDJ1SnN2MFByVktWd0R1TjhyLzZXdWlLMWpaeUEvK2hWU3cxSzB2YTBWOTkwNHFNclJ2R2FNaXJZN1d5bVZyQlcwdHJPWW4rLzBjdFVnN1hDZ016K3ZUVnIxUytQYlJRNWR0WGYrUDY1a01yd3g4cVAvN3FlNlRhNU9HcjMycVZxaWpSMzYyV1kybm1OZ2k4VC9IYkx4c3JqRy9mZ3UwdHhtNzAwUHFLOFBHMW5ZMEZIa1JhVnZkd0d3YkFOZEtIMXNheVFqd0VmdTFUTVE1WVdtVGQrcHBYd2RvN1E2TlFnMWlPWWkxMWZSc09CcHB1Z1F4aUxReFBKek1jYlJ1WEg5K2lLZzN5WStDRmdXLzU4VU9HeDlzTXg5bkN0bTZzMmRaRGEySUJEejhqRU5VL1ZWL0w3ZW1NcUo3dG9VVjk5Yi82LzNuS3dkWE9JYXFIL0lkOGZwQjh5c2o4Y2RJcHozWktQN2U5dndjQjFWdDMva05FUDBoRWRZVCtPQ0hWWjJ3Z0p2cHFjZFJ3U3I5S1M1Qnk4RFl2Y1gzK3dEQ0N4STlyKzR5aHJNNTJIU0x6Wlg5dGwzNXFOeU95TXZjN20xREg4VFhvcU4zaGZoNFZjRWdqQ3NpNmZ0NjZyNk80K21Mak5MUWVXaStoOW50aWZmVnpHUEZ4THJRMitHRnlPUWM2Y3BnZHlkYXlMck9lUXl0MllIUGpVb3VDeDNraWpMcjdVZEVoNHZLN1Q5VXVFMFpuNFZnU1NGVG9kWTVMTnkwOU9VQm5xV2VsSXg1TnRvOXVFSHliaHg3MGx1b1ZSY2d6dDdQTEkvYmtGdDJ4cDRxTDNZcHhkaVpOV2tnY0ExdjF4cEhCcko2MWllaml0Z0s4WXpDaWFIajdPMjUwLzh6bHgwaU43TGh5OVFid1VqdG1kQU40NmZqc2REbGNLOHpUY1NieDNremk2Tmw2NFFuU3JEZDd0Q2xsTFRqSzBlN05qcVluck9lZDJTTy9WajJPVmwrNW8rQ0o3b3NrdWdvelA2cXZYS28rS29mWm85MVJ2QlVqSEEyR3dGRzU5Yjkwak5sUldUclVRWi9jdkRxNzR5YUwxSlNLem9tS0xGSWFLeVltN2x5ME0wQWZYNkFEOFRFUlkxM2VrSFgzdDVva1psVkJkeHdydXJNamR4U09qcWV1QngzMTBUZ3FqTGhSUEs2bnZDb0g0WFZPcTQ5UGxQREkwUzhzZDVnOVBxWEM0N3p6SWoxMVg5aW40OHVyQUpUajRDQXdnaWNjN2NQczFhRFZSM1NiNzBiSjhEZ1pNdVVqeVBYYlpzdnRBbGFlNktoak05WGtCWGhsZW11MThNZ2Fyb3NvdlAzeXpiS3psUm1XT25BMjM1N0xvdXdiZ1kvY0hqWVJEam9MMENVeXBqZURhNmhXNU9UZkhOYXJPKzY0U1l3OHhleVlNTm5QN0Zqb3daVEdQZFQ1cG5ZVEl1cUlJeEcrR1Exc2t4MzdMKzZBbXE3bnlXeUF1dXhWTTJUckhJWjZWOHJzS0g1V0NaUS9xMVZVM25IajJCd1Z0NzNkbmJueEdMMmJSNFVlQzc3aVJrUHNkUjhEVzZMeGNYeDlRdVl0WHpxRjluOVlpYnBrTkYyZTE1endOTnBuRm1ld2xyZ0s3WWpsUWZGY2JGb0h4RG5iMzJrWmZiRjVGS0hLSTFsWDBZS25ydHdiL041VUduY1VDZjVXSExjKzJTdlVycjFhYVpTdkFiWElFQ1A5cVovb0UvQkYzd2dCdWdCTHJ2SHlaTEhUMmF3dENHcG5vYU51VUpPaFk4cENEbitWemdhbGJvdzhVQmx3TkNkOHIrZzgxTjhyc25nczhSS2xTTVlkOXpoTFpxK0RCRjlwZ2Zac2JuaDlUNU1PNEpVRlIvT0pSSnFPMlI2RnVCb0pkMk5hYTVOQlJ1ZG4rYUYwUStwenZhVzlJWXVPdFVUd1ZXN296SStsWiszb2x6UytTb1Rjc2xmdzlzS0JQQ2tzdStsMFBTRDdmSTVmbW01THBTN2puRnlMMGtTekJTOWt0L1V0aXZkR3hkVTBPaXRTQmlNbVNvZnZHWk01dWVrWnl0N0ZTbWRpb0s4RGUzYWNwY3Fyc0psNXE2N3F6UTdDbytnSkV1OEpqeXFZU1lMMzhpbzZ3aXZ2Q2d6OHY5MTVlUlE4Z1YzUjZxTzZVZFpQWFdFdHVPcXIwbFdPaml1OENtRG1QZlZlOERVbHVhN04ydWljbGFIczZmVTNMKzRRVlRPUmQ3T2JxK3NWVllqL0RXOE1WQTlzYzF6aGlPTmNaeGF2cUJ0MWlRL08wMjVlL1ZQanNTRXpTN3ZNZFAyVVpuSVZWWGxWcjliSjZLMVJMaUlaVlk1K0V0bUZ1bmJoYTE2eWJubzVQMVl1aWlOajh1eERMbTlxRlFSbE9wZFFselJja1RZUlU0UHRIeEhkazZyd00zRGwxL09va3VyQjliMjR3eGVkTGxvR0ZIaUxnWlhkN3AvZm1Nb2xlb2YzVWNRYzJ3SkF6U09nUTVTRlF2YkJPckFYOHBoV3BIM3A5dWx4Wk9JclFIYUd0L29wY01nL0JRN1VCYlBJUU9ZdFh4cXlrMUQvRHk3b0dQaThmcEhZQ1Q5anVaZGRzbGpxWUg3SGpTaWE3QnZwbkY3dS9zeFg0SmkrUHUyUi9tMjR4ZUtpSHZ4dS92bE8yVCtxdGY1NWZMb2dMNGQ1eC9qL2FoN0FOMXY4NTNrZ2gyTjRVb1h5RjlMUWhmWTRoSjRteW1HNm51Mm42eWVLN0dta00rWU1kUzU5REd6aEd2dUl0RDdLMnM1bDY1c3VoNDdobWRYV0t4TUJ5dUpROTh4WGFCdWFyT2hiOWV0MnF2VDdmTzZLSDZVenBFOXYvVGFCSnBrQmFxRXlQN25GT0xNZHM2ckZrMngrNlNMSlE2MFNPTk9qQXJTaDU5RFhaUVFJLytaa0wvQnBvK0pXRlZsZ05YbWUrVlJaVmN4ZCtiWUJxSitxYmFqUUpaSW9hM211Qy84cjJwTVNycWk4NG5sVHdBZDIrcVgzU3lldnpyUlk0blYvZ2JQdVQrK094ZktpMU1abjRRSHE3THpRdmtRdDhjWlJmYzRTYnpSZmQvVlVrMTMxOWorbGZSUWVsV09WRmdvY0xLVWV1dWhWWnhaWHpUVTd6ZzdmdTNadU5PeW9FdkMxeVJ6SzZ2UThUTWlQbXFIMlVldzc4RFRxQWU0NzdPYXdjcXNTYWVzWTZSMXg4MXE3bHBJYkRWM2NwZHNNVGRiaGpja0M3VlhoYjZCMzkyYXU3MHVWek5DMjlzVkl6K1FLcWtTZGwvejZ6SGR2YnRHbU1lUFVRUEVTTWNVWHdDNTJVNm0zTTBkMDNvWDR4UjI0Q0k0bFY0MEZsTnFKWlQ0b2tiVm83K2FTaXF2YkpwdHNuZWpHR2xYbVUrU1hrbmV5R3gwMG1VZXltL2pTcDlXVUozR0hZajl5SGRBUkhjTWJ3L1dBbWwxZnVzMmhQTWM1bjZmcUo3L3ZxMEVkUVZmMmZDb0xqaTRQbzB3UG5jWTBFTzgvVm00SXliOVBBMTNxcDlhWlBaK3RqTXE2eWo2SzdvbVV5ZlJUalY3c2RPWndmTjlYSHRPS3ZFR3RRaXN4VExlL2Zabk00bnkrbEtaMHBoK1YybXdTRzRyRVJTLzRIV2YxM1dTWTZvd2E2cXc0MDJSa1YrankvRi8vd3FGZ0o5RS80VXFDVDZOU0k1L0o2K3VYTCtpK1dTMkpuZC9pWUdQNUQ2MnY3VC9IZ1d3Q3BxaHArTFN4VXBTNVVSakJtUjNIcnJvZXU4SXJSNmxyY2YzeU91Z0tMSGRVcEZuMzVYWFdVZGNLSlJ3SHFjS29yaUN0MHRsUkJjb2FBTVVUTmpObWxjNjhPVE9EN3pBOEVOWkdSN0FiUGw2MEJmdUV5eDkrd3pGN0NJUXFjY2ZaZXRaNVlWVnY5bWh1aEtPd1ZxV0ZxNnlCSTZ5ZmFPRlIzTXhlNTlSc3Zlb3E2NmY5N0pXamhFZWpwN3phWGVWMTFwc3g0bnIyK05SUkdLWHo4dmgwRUk3aVprYUF1REtEY0RGMWdIZHhwb1YvNSt4QkRwWGhXTVltU3J6Zm5DRFlWRktZOE11OU43MnJtZnI5WjlPNjY3NTl0ajVUYjR6eGR0ZGwzdm9VVGQvZDlZMTdyV3RxYnpUOVJuZnUrbmRHLysyT3ZqZXRPN3JUTWJzNmN5MU9yMHBTRlRCaklzRTVqditUNGJBWXZFbDBxNWlNakM3bFNlRjR2RmZQaVc3bG5XbHk5b3Zkd01lamdLV1oxdllKV0FaS3F1S0hjRzl3dG5JYUdKdUhGdHFucVA2YjBKalZLNjY2QVlHeGFYcUhwQ3BKSFFJZVFmcE9aUFJ5MnlwM3I4bWh1bTFwV3p2Sy80VC8xWnJaVkg0clBodlZudDhTV2pYQ3BQcERxNFhicHp5MDZPWTNjQWVQSzEvQ0dheEtRNXhpQUo2djN1WWwrNTMweFNuQmpkcmpWTmFSOWNtcFBMeHRtdmkwWWM2NVY3SU9MRTIvMTV2WHZQdlowbm9xODVRNzFwUUhrT3FwaDQ4QVYwSis5NjVEZnhUdTB1dWQ1cmN2cmFqME5rTi9hS21sTi9NWGM5WjVoN1BlazhNL09mTmZTMWgvT085Zm4rVG5LS0V2OEZFVVczNHNCaUR4ckJIUVhPK2NRcm8xOVZ2VDNmNGQ5RklVV2dZdUt5bTZkajYwL3YyMTJyYnphL3RYT0tZdXY3Ylc3NGtWeGRGRDZ3L1NzeE5DU2JQdTEvYTM3OUZEeFhWa1ZUU2p4OUFzQzdidUVjbUxzblloMUFlU0tMYTJpd0JZZjIzQnpOK012Qyt3NlRiQkt1MFdLbTkyR3lRaEJ2dTI5YldObDF2UmkrUzMyaGJ0dXFlVWNFc3NCRThMa1ZyZVdWczkrOFcyNHFZdkdrR3dOVjIvdkpsTjh4YXF2anduYmdYNUhkTmVXRmRtSGx3SEFWb1ZtaVUwejRCU3gybjJQQXpNODlNQk55TC8ybXV4NGVCL21oYXdQdllOM2ZWTjE3ZWo0b3Uva0VmWG8vSVMvTDlFc1JZbko4c0lDNWkvQXkrNUJOMGhDUm8xUHphZ1lQMGdBbjhJcnJ5Y2pRRGtReEdKLzBscXB5R3hHWUVmYndOb3hwUGZzcmJBMTBONkhxVGJscld6L0RpNndDaDR3TG5kdlJvSldvZzV1RDU5VmlWdXhkbnlZaTIyM2hLUVBmbmVKV0pwZW9iT1NGbTVHL2g2WXRvLytLVnMvZ3RJTkMyNFphUUt0UHBXUVhiRnN3ajg2QVlUclhrQkpDTnl6YTI3eThuS2lOd1NBUnFRTmRBVWhoWnFoaHU3VmxTWnViSVd6RUJhSEd1RzR6V1J5MGRBLzRDa2ZkOG4rMDZoK3grME1ZYVpPUDNIMUdnME5RSmdMYXczakJSQ09SZHdESWMxbUhGWGZDaEs5TFZseE5pc2FhNnFQVjlLMjFTcC9IUGNBUUxEM3praWxWditFV201K1JOQkNZTXQ5QXIrL1VlKzRodjA3S0YxVDkzVDMzNjl0aTQvT0tUZmpXYjA5bTJZNk1BMWZpNis2ek4vTCtKeFBLYmNhLzFuYndlQ3ROaVFMSnFWYlVzY2g4VyszTFJpYld0YjhSZnlOMFZkNmNNVlZ4SlV3cGtOR3dldGk1STRmZFFzTC9DWFo4cSt6MHo3YzdmeXdrZCtFanVoanVQVE1zQm5RSDRINkd2Qnhyb3hEMEMyL3NCVXRnZ0FjSDE3aFg2OWFXM0xmejYwL3ZDMHc4clhkcG9MTkIxWUR5MmFvdjYvYjk4UWtaSjlmaWhPZk9RYmhTSzIxYVdkWGR5N3k3dCtYM0pVbzZDbXRmV0lHY0p1TmNQNlltM2R3RnhhUnVDYkVUcEZSc0JLNHNDRENxR3FIbDV4bm9lY3ZpRlRGbDJZb1F6N1NwcTFmMjAvZkMyMWEvL2F2dm5hM2xncGVueTJIVHdhbFRWdFIwTlIyM2IwR0IwZFFNK2dhdnJhL25ielBkLzY3ZnUrOVd1T0dCS0dMRzFodVd0K0pmcVpOOEYrVEZDWU96OFZ4ZGwra0Q5K09saEdnZzlGUWV6aGx5d1VSbnI0NHl2dXdmOTBDTGRXQk1WQzlMWDlBSWVkUXlVRTVqYkU3ZnBQVjhqNXhmTFFUTmtDZi8zMjY3ZWJyNlQ5K05mMkEwMVJ4WnJEOHZrcTRjcHpaZmpWYWgvdEVuWnlzVnE4ZnB0eHl5M3FVMzZEZjRJTWNFM0Q3QWNzYmRyZkxuK2pPTEg3L3Z3bmZjSlB2bUZjWEJxNmo2SDBtY2I3R2g3d1BRMVh4d0NiYmFtNnJyQkNFS1RRYS9sZllWTmwvakxKd1VRbjR0akNydm0zdjBwamtKZitNOUs4OU9LcGg0U1JqSk9pdnhSWjV6NWo5a3hhTXhtTjZacDkwK3A5Wm5TdC8zWkg2Ulo4ZGtkM1AvZjdienFqbXdaRjlYc2EzZXRiOElGbWFkWm4zYUF5VUtySzRpK1g3RWF3dGY0cXlVNitkYVdVYXo3Sy9WK29EekJhTHVvREVuRnNFbm1ZSW05YUdXWCtnZjhoWkdMblc1TjREbmZHVFNseVdVb0pQYlQrUUtFa29aWUwrdmFlQks3SXVleS85K1M5aytpWmhDKy9ocGM3Zy9iUGFTcTZ0bTVrTTMzUll1ZWg5VXNTYlg4QmdhR0JYNnpZS0g4TEQvNTJaaXFFamZJODBYWlhldnZiajNtREgxTVV1VWYwazkzQi95cGxrYS9vUDZNdVNnZzlwekQrcHpWbzJaWVBHZDh5VzZoWXErVkdMWE9yN2YyV1ptdXVEOUZ0M2JTaW9CVTdiZ1IzeHJldHFCWDRyZGl4V20vdU5vcGJTV2h2TmRPNmFXbFJ5OFUvYkMwTjRHMzgxS0NldENSMmJ2UFNNTnFrYUxPbk1mK29tbjlVemRXcTVxSjRONXp3V3ZGKzVoTENCM1Q1WUZYY1cvN3VUTUhSNkVVWWMreVh4WXVzL0RaWXZVNStlMzE1ZmhMcTVVUm9oZU50NEQzVWYya1JOZkZzcFZtMHQvNWZvOTdLL3R0WTZjTkhDakovVW5IYnRTcmpiMTY1MHFCQW1COVRFZTlBZkJhKzkvVEVPMVkvM3YxYlR3c2ZXcDNQM2U2OXdWQm12OWZyZGpXdDE3M1hPa2FQdmpPWk40Mmg3cTIzWGsvdjBXWmZNM3NtMDdGTXl1ejF1aWF0V1o4N2xFYS9GZE9YVXkrNHJ2Q1dBRS9rMFMvWEZRdGVyK1RlUmQ5WkJOYVV4NThwR0t0MVlZV0VQT0hldXJBOEdYQmI4TzlacVhuQzlKa0lmV2h4L3VtdldKZzJDSkxiRnBLdHpTVnJGSFZCdXNJM1BVL3p6WXE4TGRteXV1dlg3amNzRDd5OXhkVDVMMlR6VnJmMWwxSmhiUFdkMGlYS2J1RGZSaHMzdkFWQnNFbkNmNkdNWDJYdzdsL2Q0Z0dSK1pjdllIeklMbDZzMTIrZVc4Zlcwa3pYdDZMb3l6YlFxMXNOZFFkcnhUV2NoOWhTZHl3TnhNNng5aHZLRU5BVTArdFhmMEIzczBGNTl2cjZaVm44ZE1iZHVLMzRCS2ZZTGMrZHB3VGVYUHZIYkk2b0V2NFZ6bVFHNnhaY1FVell0SHBvbGV3cS8wU2ROVnR4L2lrUFlOdktyNUQvUTRYVVAvN0YzMzd3aTNWbk9LdnVtbW5odyttZW5OdXo2bzU5UUhHWCtqQzlyN3FYcEF6bFhCS3BxVmZVVDI2Z2ROS0o2cWM0Z1dGZ3pqUmZzeTFvbG53aGRRQmZ0SzBHZ0FXd2trZDBMSnhkNWwvaEtEWjk5ei9qTXpadnhUK1pvbjh5Ulg5bXB1aEM0N2lQMXRCZjRSMmk3RXFqZjNnNUQxTis1ZHdSbEZJcDkxZHlMeXpDR3MyaVBFNzdwdTBFd2FaeUlmUEpBYWIyVFJ0SzVmWkRPOC9zdDIvYTBKSm9QN1NiVXovMUtaREViMWVheDM1M0FjSEo1RDg1UTlRMC9RZWxmM1BGR0s0Q2cvTS9RRDY2ZGYwbzFnQzRnZjhtSWF2VG9iZTRTaml2R2RPdHQyQnIzYUtmVVBqUURmd2I5RmVVR0labG1abDVVSmtrTTZtL3RtOXBGRVg0UzhzYUdsSDYzMUhRY0laYS9sRlEveWlvZjBvWi9oZVVNclJ2MnJqRXZ2M3c3M1pKS0VNRlY0amw5cTgzYmFCRjhXL2J4RWZ0M21OdEcxdm1ieHBVWkF6RjNOM1N6RzJIZnFYcGh3NzlRUGMvVWZmVTUxNjM5L2xPYmQrMG9iaUFNdnppK1B2dS9lZjdmaGVPRHgwdGdvcDRtUW4wOXJmaXZ2MWJtcnBwWTUzd0c5SUpyb1ZnYjlJTFJMc1htcUg5YStsRy81TG8wdmFhRzVjVlBSL29QMW5GNjVDbFNqcWVEL1QzdER1QjZ1ZXE5LzllelY1VDdMcG1iSUszdDZucnVmRkRpMnI5RDhxRFpRM3o5MEVDekphbmJheVcxb3F0S01hdHJkODBGOHBLdEF1dEdQN3F1WDRTNDVyOS80eUdmVWU1YmkzRWpKa3JMVmk3NWtqUGYzK3U3ckpjUE9XcjkyVnhaWGd1aC84a2tVbFRWTzl6dDlOanJoR1pEUFdKdnV0M1BuL3VVWjEzUmVZUFNzeGZiOW83TE1YYUQvUk5PejljMEg1b2s5TUY3Vy8vTndBQS8vOUkxbmFHQ3drQkFBPT0=
kind: Secret
metadata:
  labels:
    headroom.tf/fingerprint: 384b13742c56db8de276a3a954e2019ab9b931e1
    headroom.tf/generated-token: "true"
    headroom.tf/instance: 5atbn3252dvhrte7aem6cz6ckw
    headroom.tf/priority-class: "false"
    headroom.tf/protect-users: "true"
    headroom.tf/revision: "1"
    headroom.tf/scheduler: "false"
    modifiedAt: "1798716680"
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
          f:headroom.tf/protect-users: {}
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
    time: "2026-12-31T11:31:21Z"
  name: sh.helm.release.v1.jupyterhub.v1
  namespace: staying
  uid: a3e75d5d-90aa-491e-a3d3-8a367479dc68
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
    time: "2026-12-31T11:31:14Z"
  name: hub
  namespace: adopted
  uid: 0f35162f-d1f6-4a33-b815-f82fb0ca9284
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
    time: "2026-12-31T11:31:14Z"
  name: user-scheduler
  namespace: adopted
  uid: 8d395385-e1aa-42ed-91cb-1bf4f49c0203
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
      leaseDuration: 15s
      renewDeadline: 10s
      resourceLock: leases
      resourceName: headroom-scheduler-users
      resourceNamespace: headroom
      retryPeriod: 2s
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
    headroom.tf/instance: 457txul2ddrhi2bnjchrru7gps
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
    time: "2026-12-31T11:31:18Z"
  name: headroom-scheduler-users
  namespace: headroom
  uid: ed089d5a-f41c-43c6-956d-13bf67e34ffa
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
    time: "2026-12-31T11:31:20Z"
  name: hub
  namespace: leaving
  uid: 7a8a4ec0-155b-4543-aae1-26c54524cb31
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
    time: "2026-12-31T11:31:20Z"
  name: user-scheduler
  namespace: leaving
  uid: ffdfbe9c-fbd5-4e4a-913f-8183b6aebdfc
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
    time: "2026-12-31T11:31:21Z"
  name: hub
  namespace: own
  uid: c291f49d-3c3d-4d02-b416-5de0f56db920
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
    time: "2026-12-31T11:31:20Z"
  name: hub
  namespace: staying
  uid: 33a7d572-7cf7-4197-bb8f-fa4742845f6f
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
    time: "2026-12-31T11:31:20Z"
  name: user-scheduler
  namespace: staying
  uid: b1f8b369-a85e-4605-8086-d5a82dcbd25b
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
    time: "2026-12-31T11:31:14Z"
  name: hub-db-dir
  namespace: adopted
  uid: 1d171faa-e9ed-46c7-80cd-03b3ed8d0421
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
    time: "2026-12-31T11:31:20Z"
  name: hub-db-dir
  namespace: leaving
  uid: 8b05123f-de9d-47f9-a65a-949808ba4073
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
    time: "2026-12-31T11:31:21Z"
  name: hub-db-dir
  namespace: own
  uid: 02ae19d5-6a54-4a42-8d9e-0a7c566e9b06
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
    time: "2026-12-31T11:31:21Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:headroom.tf/kept: {}
    manager: terraform-provider-headroom
    operation: Update
    time: "2026-12-31T11:32:11Z"
  name: hub-db-dir
  namespace: retired
  uid: 282c06a2-f61d-4034-b152-c33831593357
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
    time: "2026-12-31T11:31:20Z"
  name: hub-db-dir
  namespace: staying
  uid: 317b5ddc-0c46-4abb-b5b4-f5e93b9643b6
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
    time: "2026-12-31T11:31:14Z"
  name: adopted-user-scheduler
  uid: bdbbb821-3a14-482c-9fce-bb1428cf5b72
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
    time: "2026-12-31T11:31:22Z"
  name: headroom:scaler:headroom:scaler
  uid: c91f3114-82f1-40ad-9ad9-465d2cc41feb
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
    time: "2026-12-31T11:32:11Z"
  name: jupyterhub-user-scheduler
  uid: 62b7e5df-a299-412a-ac35-8b4e4e2a0914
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
    time: "2026-12-31T11:31:14Z"
  name: adopted-user-scheduler
  uid: 07005b0e-1a51-4c6c-b614-1fe52a890ef4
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
    time: "2026-12-31T11:31:22Z"
  name: headroom:scaler:headroom:scaler
  uid: 0c263dc8-d615-49de-8221-62ef5c62601f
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
    time: "2026-12-31T11:31:18Z"
  name: headroom:users:kube-scheduler
  uid: cb580554-b30d-4aad-b060-993e990ed165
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
    time: "2026-12-31T11:31:18Z"
  name: headroom:users:volume-scheduler
  uid: adacac98-47cf-481b-b521-f2a02dff510a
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
    time: "2026-12-31T11:32:11Z"
  name: jupyterhub-user-scheduler
  uid: b06952d7-3493-445f-b298-149e7d6a8b31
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
    headroom.tf/instance: efxy4trxs7zadn7qlnxt7wfrb7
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
    time: "2026-12-31T11:31:22Z"
  name: headroom-scaler-scaler
  namespace: headroom
  uid: 8926f4b4-7e82-4f2b-9f10-f314aea2b265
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
    headroom.tf/instance: 457txul2ddrhi2bnjchrru7gps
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
    time: "2026-12-31T11:31:18Z"
  name: headroom-scheduler-users
  namespace: headroom
  uid: 742f464f-75dc-4304-ba1a-a2efdd9c5749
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
    headroom.tf/instance: efxy4trxs7zadn7qlnxt7wfrb7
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
    time: "2026-12-31T11:31:22Z"
  name: headroom:scaler:headroom:scaler
  namespace: own
  uid: 6ec1570a-5bb2-4d73-a773-e71d3b3127fa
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
    headroom.tf/instance: efxy4trxs7zadn7qlnxt7wfrb7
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
    time: "2026-12-31T11:31:22Z"
  name: headroom:scaler:headroom:scaler
  namespace: staying
  uid: d1f7e2fa-4d7b-445c-aaa5-d097665b5ce1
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
    headroom.tf/instance: efxy4trxs7zadn7qlnxt7wfrb7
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
    time: "2026-12-31T11:31:22Z"
  name: headroom-scaler-scaler
  namespace: headroom
  uid: 72062092-2d5c-41fa-833d-8338a2853c4d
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
    headroom.tf/instance: 457txul2ddrhi2bnjchrru7gps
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
    time: "2026-12-31T11:31:18Z"
  name: headroom-scheduler-users
  namespace: headroom
  uid: c63b09d4-caa5-470a-b500-d98d415b33fc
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
    headroom.tf/instance: efxy4trxs7zadn7qlnxt7wfrb7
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
    time: "2026-12-31T11:31:22Z"
  name: headroom:scaler:headroom:scaler
  namespace: own
  uid: 6e3a8d8b-ed77-4a3b-a4c3-91a6029c3dd6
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
    headroom.tf/instance: efxy4trxs7zadn7qlnxt7wfrb7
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
    time: "2026-12-31T11:31:22Z"
  name: headroom:scaler:headroom:scaler
  namespace: staying
  uid: aa804dff-c5d6-4761-837c-662e7fcc52c4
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
    time: "2026-12-31T11:31:14Z"
  name: hub
  namespace: adopted
  uid: cb3cdc31-b3e8-4cd4-ae15-e170673dcf9f
spec:
  clusterIP: 10.96.245.55
  clusterIPs:
  - 10.96.245.55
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
    time: "2026-12-31T11:31:14Z"
  name: proxy-public
  namespace: adopted
  uid: 7ff20a01-658b-4e82-b68a-13ea20442267
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.32.238
  clusterIPs:
  - 10.96.32.238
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
    time: "2026-12-31T11:31:20Z"
  name: hub
  namespace: leaving
  uid: cd2b8b17-2759-4391-8540-e37e70865026
spec:
  clusterIP: 10.96.7.214
  clusterIPs:
  - 10.96.7.214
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
    time: "2026-12-31T11:31:20Z"
  name: proxy-public
  namespace: leaving
  uid: 663fc3b7-ec3c-4e67-b051-ce31bc299d6f
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.182.122
  clusterIPs:
  - 10.96.182.122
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
    time: "2026-12-31T11:31:21Z"
  name: hub
  namespace: own
  uid: 0e062070-d764-4109-9f2f-4ba9649cbeb9
spec:
  clusterIP: 10.96.243.184
  clusterIPs:
  - 10.96.243.184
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
    time: "2026-12-31T11:31:21Z"
  name: proxy-public
  namespace: own
  uid: 7920bfbf-a225-475c-8934-83c8419dc204
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.106.127
  clusterIPs:
  - 10.96.106.127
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
    time: "2026-12-31T11:31:20Z"
  name: hub
  namespace: staying
  uid: 4d9f4bb5-1448-4f2a-abc3-11b1bbad869b
spec:
  clusterIP: 10.96.153.174
  clusterIPs:
  - 10.96.153.174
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
    time: "2026-12-31T11:31:20Z"
  name: proxy-public
  namespace: staying
  uid: 6a356775-112b-4479-9ed8-a8df7a47282e
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.178.253
  clusterIPs:
  - 10.96.178.253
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
    time: "2026-12-31T11:31:14Z"
  name: continuous-image-puller
  namespace: adopted
  uid: ad793cdb-6de7-4888-b446-973f0aa37846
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
    time: "2026-12-31T11:31:21Z"
  name: continuous-image-puller
  namespace: leaving
  uid: 7a9013e6-8620-47fa-a09d-3ef317f74c76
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
    time: "2026-12-31T11:31:21Z"
  name: continuous-image-puller
  namespace: own
  uid: b989d07b-cf49-4b76-821a-c6999b6f535e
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
    time: "2026-12-31T11:31:20Z"
  name: continuous-image-puller
  namespace: staying
  uid: 23f43d32-1f80-4c78-95cc-14b90ff89aa5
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
    time: "2026-12-31T11:31:14Z"
  name: hub
  namespace: adopted
  uid: ef75c0af-9a0d-4396-af3d-95cf73ed6b7d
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
        checksum/secret: 3f1b6034db782766276870cfca6037e37842fbdbaff55310e35c478169b5bcf0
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
    time: "2026-12-31T11:31:14Z"
  name: proxy
  namespace: adopted
  uid: 86f678d5-cfdf-402a-9016-2dd3e4632ca4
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
        checksum/auth-token: be6b6ed3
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
    time: "2026-12-31T11:31:14Z"
  name: user-scheduler
  namespace: adopted
  uid: 3ad7a304-c69e-4373-af3c-16d4f92a7f80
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
    headroom.tf/parts: '{"prepull":{"images":["quay.io/jupyterhub/k8s-singleuser-sample:4.4.0","quay.io/jupyterhub/k8s-network-tools:4.4.0"]},"schedule":{"time_zone":"Europe/London","lead_time":600000000000,"windows":[{"days":["tue"],"start":"09:00","end":"11:00","replicas":0,"users":30,"namespaces":["own"],"user_requests":{"cpu":"500m","memory":"1Gi"},"from":"2026-01-12","until":"2026-03-20","except":["2026-02-17"]}],"calendar_key":"scaled","image":"docker.io/curlimages/curl:8.11.1"},"scaling":{"scaler":"scaler","max_replicas":50,"percent":10,"demand":{"target":0.99,"time_zone":"Europe/London","weekly":true},"user_selector":{"component":"singleuser-server"},"user_pods":{"own":{"cpu":"500m","memory":"1Gi"}},"user_images":["quay.io/jupyterhub/k8s-singleuser-sample:4.4.0"]},"base":1,"valid_until":1833276683,"max_pending":50}'
  labels:
    app.kubernetes.io/component: pool
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled
    headroom.tf/configuration: 178c0a2b11da3ce536c0a026f3c3c66c
    headroom.tf/instance: haicnnhdcufmo5w5bzrrr5ic75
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
            f:affinity:
              f:nodeAffinity:
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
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
            f:topologySpreadConstraints:
              k:{"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway"}:
                .: {}
                f:labelSelector: {}
                f:maxSkew: {}
                f:topologyKey: {}
                f:whenUnsatisfiable: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  name: scaled
  namespace: headroom
  uid: 31af8df6-8e1b-4648-80d7-5be74dda2964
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
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            headroom.tf/spread: "true"
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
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
    headroom.tf/configuration: ad2c305b7e89338e665da29007e6cd01
    headroom.tf/instance: efxy4trxs7zadn7qlnxt7wfrb7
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
                f:env:
                  k:{"name":"NO_PROXY"}:
                    .: {}
                    f:name: {}
                    f:value: {}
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
    time: "2026-12-31T11:31:22Z"
  name: scaler
  namespace: headroom
  uid: 958dffd8-a037-48a0-b169-c550433df957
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
        env:
        - name: NO_PROXY
          value: calendar.example.org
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
    headroom.tf/instance: 457txul2ddrhi2bnjchrru7gps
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
    time: "2026-12-31T11:31:18Z"
  name: users
  namespace: headroom
  uid: ad074376-4441-4ff6-b5bc-4dae24c2853d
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
        headroom.tf/config: b73acb5b6846f5254a91e3f4fa8dc08c1b10d2cf4a60bf0b049a145eaf239f54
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
    headroom.tf/instance: pr55q6w2xsvx56t6dnful4vfny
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
    time: "2026-12-31T11:31:18Z"
  name: whole
  namespace: headroom
  uid: a19ccb45-18f3-46c4-9a5e-21475522922d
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
        headroom.tf/priority: -6 Never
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
      priorityClassName: headroom-placeholder-minus-6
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
    headroom.tf/parts: '{"zones":["a","b"],"prepull":{"images":["quay.io/jupyterhub/k8s-singleuser-sample:4.4.0","quay.io/jupyterhub/k8s-network-tools:4.4.0"]},"schedule":{"time_zone":"UTC","lead_time":600000000000,"windows":[{"days":["mon"],"start":"09:00","end":"11:00","replicas":4}],"calendar_key":"zoned","image":"docker.io/curlimages/curl:8.11.1"},"base":2,"valid_until":1833276682,"max_pending":50}'
  labels:
    app.kubernetes.io/component: pool
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: zoned
    dropped: later
    headroom.tf/configuration: 8227b7d824b4ef2a7c98778c6cda5efb
    headroom.tf/instance: hssjp44vc4jrmme7gjabw7i6i3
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
            f:topologySpreadConstraints:
              k:{"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway"}:
                .: {}
                f:labelSelector: {}
                f:maxSkew: {}
                f:topologyKey: {}
                f:whenUnsatisfiable: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:22Z"
  name: zoned
  namespace: headroom
  uid: 79591399-a658-47d0-b274-516245ccd821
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
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            headroom.tf/spread: "true"
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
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
    time: "2026-12-31T11:31:21Z"
  name: hub
  namespace: leaving
  uid: 7cb0bcaa-87fb-4cee-832c-2807392f52ed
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
        checksum/secret: 0a54a7fac4e415c824348f25a0a448ffe202f503204f8c6aa04fd70ecfb22f8a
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
    time: "2026-12-31T11:31:21Z"
  name: proxy
  namespace: leaving
  uid: 834890cf-3f70-44b7-82a7-2c0ce54c49ed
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
        checksum/auth-token: "15149394"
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
    time: "2026-12-31T11:31:21Z"
  name: user-scheduler
  namespace: leaving
  uid: 0aa3782f-41aa-4d5a-b0b2-7a13ed76bc7e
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
    time: "2026-12-31T11:31:21Z"
  name: hub
  namespace: own
  uid: 4cc1f9bd-1514-470f-a74e-0f66e7ae4916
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
        checksum/secret: c87899134d621bc4b0bd48aea2c3cf05cc3137b2350d0318ed59713c898b6f4f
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
    time: "2026-12-31T11:31:21Z"
  name: proxy
  namespace: own
  uid: 62303559-0017-4c3a-b631-c55ab94c20d6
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
        checksum/auth-token: 2443bb17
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
    time: "2026-12-31T11:31:20Z"
  name: hub
  namespace: staying
  uid: 3e30af35-b693-4532-bbfc-eac8e6cfadce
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
        checksum/secret: 92d5d1ad2a24d9de572ba9f60bed2a2614799fb2bdc0095a159e99fbaeae7bc0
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
    time: "2026-12-31T11:31:20Z"
  name: proxy
  namespace: staying
  uid: cb179d67-957c-4577-ad8d-f1bb0a0f7fd9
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
        checksum/auth-token: 1d01d5a2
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
    time: "2026-12-31T11:31:20Z"
  name: user-scheduler
  namespace: staying
  uid: cd21a5cd-3dfd-4ea4-b668-4daed49ba5a4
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
    time: "2026-12-31T11:31:14Z"
  name: user-placeholder
  namespace: adopted
  uid: a787c540-81c0-43b5-ac60-fce54114d0e8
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
    time: "2026-12-31T11:31:21Z"
  name: user-placeholder
  namespace: leaving
  uid: 38cd15a3-c4ff-4744-9d49-c187822d6c37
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
    time: "2026-12-31T11:31:21Z"
  name: user-placeholder
  namespace: own
  uid: 766fd647-82a3-4d41-9922-229cd099a5ec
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
    time: "2026-12-31T11:31:20Z"
  name: user-placeholder
  namespace: staying
  uid: d86403c2-bade-47d1-b14f-18125fe3b09d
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
    headroom.tf/instance: owx4dowssqunxvfosifrhdzkgj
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
    time: "2026-12-31T11:31:22Z"
  name: fixed
  namespace: headroom
  uid: bea68c21-a079-4d8d-9b8a-64b57f3eb433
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
    headroom.tf/parts: '{"zones":["a","b"],"prepull":{"images":["quay.io/jupyterhub/k8s-singleuser-sample:4.4.0","quay.io/jupyterhub/k8s-network-tools:4.4.0"]},"schedule":{"time_zone":"Europe/London","lead_time":600000000000,"windows":[{"days":["tue"],"start":"09:00","end":"11:00","replicas":0,"users":30,"namespaces":["own"],"user_requests":{"cpu":"500m","memory":"1Gi"},"from":"2026-01-12","until":"2026-03-20","except":["2026-02-17"]}],"calendar_key":"scaled","image":"docker.io/curlimages/curl:8.11.1"},"scaling":{"scaler":"scaler","user_pods":{"own":{"cpu":"500m","memory":"1Gi"}},"user_images":["quay.io/jupyterhub/k8s-singleuser-sample:4.4.0"]},"base":2,"valid_until":1833276683,"max_pending":2147483647}'
  labels:
    app.kubernetes.io/component: buffer
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled
    headroom.tf/configuration: b0cead4e89a04f78dd7830435eda0f9b
    headroom.tf/instance: hr5tpc5vn4xuhuazfkrzdo6chk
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
    time: "2026-12-31T11:31:23Z"
  name: scaled
  namespace: headroom
  uid: 75d7d70b-1c79-4556-8e94-d6fe70d15e5c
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
    headroom.tf/instance: hssjp44vc4jrmme7gjabw7i6i3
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
          k:{"uid":"79591399-a658-47d0-b274-516245ccd821"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:22Z"
  name: zoned-clock
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: 79591399-a658-47d0-b274-516245ccd821
  uid: 2e2db2a3-7c55-4337-90e3-e28566e35d02
---
apiVersion: v1
data:
  settings.json: '{"format":1,"pool":"scaled","buffer_version":"v1beta1","buffer_requests":{"cpu":"500m","memory":"1Gi"},"replicas":2,"zones":["a","b"],"user_pods":{"own":{"cpu":"500m","memory":"1Gi"}},"shards":["scaled-in-a","scaled-in-b"],"max_pending":2147483647,"user_selector":"component=singleuser-server","placement":{"node_selector":{"test":"fixture"},"node_affinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"topology.kubernetes.io/zone","operator":"In","values":["a","b"]}]}]}},"tolerations":[{"key":"test","value":"fixture"}]},"helpers":{"selector":"app.kubernetes.io/managed-by=terraform-provider-headroom,app.kubernetes.io/name
    in (scaled-buffer-prepull)","puller":"scaled-buffer-prepull"},"user_images":["quay.io/jupyterhub/k8s-singleuser-sample:4.4.0"],"schedule":{"time_zone":"Europe/London","lead_time":600000000000,"windows":[{"days":["tue"],"start":"09:00","end":"11:00","replicas":0,"users":30,"namespaces":["own"],"user_requests":{"cpu":"500m","memory":"1Gi"},"from":"2026-01-12","until":"2026-03-20","except":["2026-02-17"]}],"calendar_key":"scaled"},"status_config_map":"scaled-buffer-scaling-status"}'
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-buffer-scaling
    headroom.tf/buffer: scaled
    headroom.tf/instance: hr5tpc5vn4xuhuazfkrzdo6chk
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
          k:{"uid":"75d7d70b-1c79-4556-8e94-d6fe70d15e5c"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  name: scaled-buffer-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 75d7d70b-1c79-4556-8e94-d6fe70d15e5c
  uid: 6af8e17e-40e2-4c6b-ac1f-20b5945d7c29
---
apiVersion: v1
data:
  status.json: '{"format":1,"settings":"8bdce4d6a6858150","size":2,"term":"replicas","shares":{"scaled-in-a":1,"scaled-in-b":1},"nodes":{"with_users":0,"for_headroom":1}}'
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-buffer-scaling-status
    headroom.tf/buffer: scaled
    headroom.tf/instance: hr5tpc5vn4xuhuazfkrzdo6chk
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
          k:{"uid":"75d7d70b-1c79-4556-8e94-d6fe70d15e5c"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:status.json: {}
    manager: headroom-scaler
    operation: Update
    time: "2026-12-31T11:31:23Z"
  name: scaled-buffer-scaling-status
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 75d7d70b-1c79-4556-8e94-d6fe70d15e5c
  uid: 41a3e313-38de-4afd-809f-3ce731f5816e
---
apiVersion: v1
data:
  settings.json: '{"format":1,"pool":"scaled","replicas":1,"max_replicas":50,"percent":10,"demand":{"target":0.99,"time_zone":"Europe/London","weekly":true},"user_pods":{"own":{"cpu":"500m","memory":"1Gi"}},"shards":["scaled"],"max_pending":50,"user_selector":"component=singleuser-server","placement":{"node_selector":{"test":"fixture"},"tolerations":[{"key":"test","value":"fixture"}]},"placeholder_selector":"app.kubernetes.io/component=pool,app.kubernetes.io/managed-by=terraform-provider-headroom,app.kubernetes.io/name=scaled","helpers":{"selector":"app.kubernetes.io/managed-by=terraform-provider-headroom,app.kubernetes.io/name
    in (scaled-cold-guard,scaled-magnet,scaled-prepull)","puller":"scaled-prepull","guards":"scaled-cold-guard","magnets":"scaled-magnet"},"user_images":["quay.io/jupyterhub/k8s-singleuser-sample:4.4.0"],"schedule":{"time_zone":"Europe/London","lead_time":600000000000,"windows":[{"days":["tue"],"start":"09:00","end":"11:00","replicas":0,"users":30,"namespaces":["own"],"user_requests":{"cpu":"500m","memory":"1Gi"},"from":"2026-01-12","until":"2026-03-20","except":["2026-02-17"]}],"calendar_key":"scaled"},"status_config_map":"scaled-scaling-status"}'
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-scaling
    headroom.tf/instance: haicnnhdcufmo5w5bzrrr5ic75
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
          k:{"uid":"31af8df6-8e1b-4648-80d7-5be74dda2964"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  name: scaled-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: scaled
    uid: 31af8df6-8e1b-4648-80d7-5be74dda2964
  uid: 53febf27-4bec-460b-9ae3-f5beabea6278
---
apiVersion: v1
data:
  status.json: '{"format":1,"settings":"cc555e0d4d692202","size":1,"term":"replicas","shares":{"scaled":1},"nodes":{"with_users":0,"for_headroom":0}}'
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-scaling-status
    headroom.tf/instance: haicnnhdcufmo5w5bzrrr5ic75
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
          k:{"uid":"31af8df6-8e1b-4648-80d7-5be74dda2964"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:status.json: {}
    manager: headroom-scaler
    operation: Update
    time: "2026-12-31T11:31:23Z"
  name: scaled-scaling-status
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: scaled
    uid: 31af8df6-8e1b-4648-80d7-5be74dda2964
  uid: 4131aba3-3eff-4e94-b801-594c9f95c08d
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
    1798716682 2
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
    headroom.tf/instance: hssjp44vc4jrmme7gjabw7i6i3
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
          k:{"uid":"79591399-a658-47d0-b274-516245ccd821"}: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:22Z"
  name: zoned-clock
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: 79591399-a658-47d0-b274-516245ccd821
  uid: 033b0c99-6015-4726-b533-508c5f4a3c12
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-buffer-scaling
    headroom.tf/buffer: scaled
    headroom.tf/instance: hr5tpc5vn4xuhuazfkrzdo6chk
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
          k:{"uid":"75d7d70b-1c79-4556-8e94-d6fe70d15e5c"}: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  name: scaled-buffer-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 75d7d70b-1c79-4556-8e94-d6fe70d15e5c
  uid: e8645ea8-89b1-4cd7-ac53-76e35f50e1e8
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
    app.kubernetes.io/component: pool-scaling
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-scaling
    headroom.tf/instance: haicnnhdcufmo5w5bzrrr5ic75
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
          k:{"uid":"31af8df6-8e1b-4648-80d7-5be74dda2964"}: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  name: scaled-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: scaled
    uid: 31af8df6-8e1b-4648-80d7-5be74dda2964
  uid: 5ce5c9e1-9ffd-47f2-88df-64671daa721f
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
- apiGroups:
  - apps
  resourceNames:
  - scaled-cold-guard
  - scaled-magnet
  resources:
  - deployments/scale
  verbs:
  - patch
- apiGroups:
  - ""
  resources:
  - pods/binding
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - pods/eviction
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/component: pool-clock
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: zoned-clock
    dropped: later
    headroom.tf/instance: hssjp44vc4jrmme7gjabw7i6i3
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
          k:{"uid":"79591399-a658-47d0-b274-516245ccd821"}: {}
      f:rules: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:22Z"
  name: zoned-clock
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: 79591399-a658-47d0-b274-516245ccd821
  uid: 124a842c-d486-4e54-b469-bb0b00400162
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
    headroom.tf/instance: hr5tpc5vn4xuhuazfkrzdo6chk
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
          k:{"uid":"75d7d70b-1c79-4556-8e94-d6fe70d15e5c"}: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  name: scaled-buffer-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 75d7d70b-1c79-4556-8e94-d6fe70d15e5c
  uid: d37a7026-22e0-43bb-93c2-9db4e0c440b1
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
    headroom.tf/instance: haicnnhdcufmo5w5bzrrr5ic75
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
          k:{"uid":"31af8df6-8e1b-4648-80d7-5be74dda2964"}: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  name: scaled-scaling
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: scaled
    uid: 31af8df6-8e1b-4648-80d7-5be74dda2964
  uid: a72feaab-1ccf-4233-b66a-87b65698b037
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
    headroom.tf/instance: hssjp44vc4jrmme7gjabw7i6i3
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
          k:{"uid":"79591399-a658-47d0-b274-516245ccd821"}: {}
      f:roleRef: {}
      f:subjects: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:22Z"
  name: zoned-clock
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: 79591399-a658-47d0-b274-516245ccd821
  uid: 3ffe2d8b-5dda-49a5-af0f-5b93b61d72e1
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
    headroom.tf/instance: hr5tpc5vn4xuhuazfkrzdo6chk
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
          k:{"uid":"75d7d70b-1c79-4556-8e94-d6fe70d15e5c"}: {}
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
                f:workingDir: {}
            f:enableServiceLinks: {}
            f:nodeSelector: {}
            f:securityContext:
              f:runAsGroup: {}
              f:runAsNonRoot: {}
              f:runAsUser: {}
              f:seccompProfile:
                f:type: {}
            f:terminationGracePeriodSeconds: {}
            f:tolerations: {}
        f:updateStrategy:
          f:rollingUpdate:
            f:maxUnavailable: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  name: scaled-buffer-prepull
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 75d7d70b-1c79-4556-8e94-d6fe70d15e5c
  uid: 8c3992b1-a599-4b3f-8699-810fc90a4cd8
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
        - sleep
        - "2147483647"
        image: quay.io/jupyterhub/k8s-singleuser-sample:4.4.0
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
        workingDir: /
      - command:
        - sleep
        - "2147483647"
        image: quay.io/jupyterhub/k8s-network-tools:4.4.0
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
        workingDir: /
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
    app.kubernetes.io/name: scaled-prepull
    headroom.tf/instance: haicnnhdcufmo5w5bzrrr5ic75
    headroom.tf/pool: scaled
  managedFields:
  - apiVersion: apps/v1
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
          k:{"uid":"31af8df6-8e1b-4648-80d7-5be74dda2964"}: {}
      f:spec:
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
          f:spec:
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
                f:workingDir: {}
            f:enableServiceLinks: {}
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
        f:updateStrategy:
          f:rollingUpdate:
            f:maxUnavailable: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  name: scaled-prepull
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: scaled
    uid: 31af8df6-8e1b-4648-80d7-5be74dda2964
  uid: eaa61a8b-e2f1-4b3e-a52c-5222ab8047bf
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/component: pool-puller
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: scaled-prepull
  template:
    metadata:
      labels:
        app.kubernetes.io/component: pool-puller
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: scaled-prepull
    spec:
      automountServiceAccountToken: false
      containers:
      - command:
        - sleep
        - "2147483647"
        image: quay.io/jupyterhub/k8s-singleuser-sample:4.4.0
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
        workingDir: /
      - command:
        - sleep
        - "2147483647"
        image: quay.io/jupyterhub/k8s-network-tools:4.4.0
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
        workingDir: /
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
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
    headroom.tf/instance: hssjp44vc4jrmme7gjabw7i6i3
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
          k:{"uid":"79591399-a658-47d0-b274-516245ccd821"}: {}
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
                f:workingDir: {}
            f:enableServiceLinks: {}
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
        f:updateStrategy:
          f:rollingUpdate:
            f:maxUnavailable: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:22Z"
  name: zoned-prepull
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: 79591399-a658-47d0-b274-516245ccd821
  uid: 7f5c4238-966f-4c24-948e-4dc6eafaf577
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
        - sleep
        - "2147483647"
        image: quay.io/jupyterhub/k8s-singleuser-sample:4.4.0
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
        workingDir: /
      - command:
        - sleep
        - "2147483647"
        image: quay.io/jupyterhub/k8s-network-tools:4.4.0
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
        workingDir: /
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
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
    app.kubernetes.io/component: pool-steering
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-cold-guard
    headroom.tf/instance: haicnnhdcufmo5w5bzrrr5ic75
    headroom.tf/pool: scaled
    headroom.tf/scaler: scaler
  managedFields:
  - apiVersion: apps/v1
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
          k:{"uid":"31af8df6-8e1b-4648-80d7-5be74dda2964"}: {}
      f:spec:
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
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
              k:{"name":"pause"}:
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
    time: "2026-12-31T11:31:23Z"
  name: scaled-cold-guard
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: scaled
    uid: 31af8df6-8e1b-4648-80d7-5be74dda2964
  uid: 4cee6833-4c01-402d-ab25-0b133df5c870
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  revisionHistoryLimit: 0
  selector:
    matchLabels:
      app.kubernetes.io/component: pool-steering
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: scaled-cold-guard
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
      labels:
        app.kubernetes.io/component: pool-steering
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: scaled-cold-guard
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                component: singleuser-server
            namespaceSelector: {}
            topologyKey: kubernetes.io/hostname
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: pause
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
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      priorityClassName: headroom-puller-minus-9
      restartPolicy: Always
      schedulerName: bound-by-the-headroom-scaler
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 0
      tolerations:
      - effect: NoExecute
        operator: Exists
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  labels:
    app.kubernetes.io/component: pool-steering
    app.kubernetes.io/managed-by: terraform-provider-headroom
    app.kubernetes.io/name: scaled-magnet
    headroom.tf/instance: haicnnhdcufmo5w5bzrrr5ic75
    headroom.tf/pool: scaled
    headroom.tf/scaler: scaler
  managedFields:
  - apiVersion: apps/v1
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
          k:{"uid":"31af8df6-8e1b-4648-80d7-5be74dda2964"}: {}
      f:spec:
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:type: {}
        f:template:
          f:metadata:
            f:annotations:
              f:cluster-autoscaler.kubernetes.io/safe-to-evict: {}
            f:labels:
              f:app.kubernetes.io/component: {}
              f:app.kubernetes.io/managed-by: {}
              f:app.kubernetes.io/name: {}
          f:spec:
            f:affinity:
              f:podAffinity:
                f:preferredDuringSchedulingIgnoredDuringExecution: {}
            f:automountServiceAccountToken: {}
            f:containers:
              k:{"name":"pause"}:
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
    time: "2026-12-31T11:31:23Z"
  name: scaled-magnet
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: scaled
    uid: 31af8df6-8e1b-4648-80d7-5be74dda2964
  uid: aa4642dd-e4a2-4ed5-be31-bc5324706c9e
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  revisionHistoryLimit: 0
  selector:
    matchLabels:
      app.kubernetes.io/component: pool-steering
      app.kubernetes.io/managed-by: terraform-provider-headroom
      app.kubernetes.io/name: scaled-magnet
  strategy:
    type: Recreate
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
      labels:
        app.kubernetes.io/component: pool-steering
        app.kubernetes.io/managed-by: terraform-provider-headroom
        app.kubernetes.io/name: scaled-magnet
    spec:
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/component: pool
                  app.kubernetes.io/managed-by: terraform-provider-headroom
                  app.kubernetes.io/name: scaled
              topologyKey: kubernetes.io/hostname
            weight: 100
      automountServiceAccountToken: false
      containers:
      - image: registry.k8s.io/pause:3.10.1
        imagePullPolicy: IfNotPresent
        name: pause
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
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      priorityClassName: headroom-placeholder-minus-10
      restartPolicy: Always
      schedulerName: bound-by-the-headroom-scaler
      securityContext:
        runAsGroup: 65534
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 0
      tolerations:
      - effect: NoExecute
        operator: Exists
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
    headroom.tf/instance: hssjp44vc4jrmme7gjabw7i6i3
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
          k:{"uid":"79591399-a658-47d0-b274-516245ccd821"}: {}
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
    time: "2026-12-31T11:31:22Z"
  name: zoned-clock
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: 79591399-a658-47d0-b274-516245ccd821
  uid: 07c22f34-cfb6-465b-816b-567db96ef4cf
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
        headroom.tf/config: 0de7448d7cd5e6f34c09c62e698d4abf18b9575f39df111e6e6ce26fbd67303c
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
    headroom.tf/instance: hssjp44vc4jrmme7gjabw7i6i3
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
          k:{"uid":"79591399-a658-47d0-b274-516245ccd821"}: {}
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
            f:topologySpreadConstraints:
              k:{"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway"}:
                .: {}
                f:labelSelector: {}
                f:maxSkew: {}
                f:topologyKey: {}
                f:whenUnsatisfiable: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:22Z"
  name: zoned-in-a
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: 79591399-a658-47d0-b274-516245ccd821
  uid: 0228e5c0-70ab-478d-a6df-c68ec84c4781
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
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            headroom.tf/spread: "true"
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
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
    headroom.tf/instance: hssjp44vc4jrmme7gjabw7i6i3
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
          k:{"uid":"79591399-a658-47d0-b274-516245ccd821"}: {}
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
            f:topologySpreadConstraints:
              k:{"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway"}:
                .: {}
                f:labelSelector: {}
                f:maxSkew: {}
                f:topologyKey: {}
                f:whenUnsatisfiable: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:22Z"
  name: zoned-in-b
  namespace: headroom
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: zoned
    uid: 79591399-a658-47d0-b274-516245ccd821
  uid: 1dfef799-150d-4270-a762-d14a34bfffa2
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
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            headroom.tf/spread: "true"
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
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
    headroom.tf/instance: owx4dowssqunxvfosifrhdzkgj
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
          k:{"uid":"bea68c21-a079-4d8d-9b8a-64b57f3eb433"}: {}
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
    time: "2026-12-31T11:31:22Z"
  name: fixed
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: fixed
    uid: bea68c21-a079-4d8d-9b8a-64b57f3eb433
  uid: 50800130-51e1-45eb-a588-b62a93dcc202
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
    headroom.tf/instance: hr5tpc5vn4xuhuazfkrzdo6chk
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
          k:{"uid":"75d7d70b-1c79-4556-8e94-d6fe70d15e5c"}: {}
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
    time: "2026-12-31T11:31:23Z"
  name: scaled
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 75d7d70b-1c79-4556-8e94-d6fe70d15e5c
  uid: 7c50d4f1-0eec-4294-9a81-c92f89ab96b9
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
    headroom.tf/instance: hr5tpc5vn4xuhuazfkrzdo6chk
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
          k:{"uid":"527397a0-93b0-4985-94e0-467c5c61a42f"}: {}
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
    time: "2026-12-31T11:31:24Z"
  name: scaled-in-a
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled-in-a
    uid: 527397a0-93b0-4985-94e0-467c5c61a42f
  uid: 507e2c11-103b-427b-964f-0ef20a7fa0b7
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
    headroom.tf/instance: hr5tpc5vn4xuhuazfkrzdo6chk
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
          k:{"uid":"452ba871-1220-47c8-85bd-4ae1a43fb846"}: {}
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
    time: "2026-12-31T11:31:24Z"
  name: scaled-in-b
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled-in-b
    uid: 452ba871-1220-47c8-85bd-4ae1a43fb846
  uid: ec4b9c78-d75f-4d44-aa15-ecd91c3faaef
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
    headroom.tf/instance: hr5tpc5vn4xuhuazfkrzdo6chk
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
          k:{"uid":"75d7d70b-1c79-4556-8e94-d6fe70d15e5c"}: {}
      f:spec:
        f:podTemplateRef:
          f:name: {}
        f:provisioningStrategy: {}
        f:replicas: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:23Z"
  name: scaled-in-a
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 75d7d70b-1c79-4556-8e94-d6fe70d15e5c
  uid: 527397a0-93b0-4985-94e0-467c5c61a42f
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
    headroom.tf/instance: hr5tpc5vn4xuhuazfkrzdo6chk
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
          k:{"uid":"75d7d70b-1c79-4556-8e94-d6fe70d15e5c"}: {}
      f:spec:
        f:podTemplateRef:
          f:name: {}
        f:provisioningStrategy: {}
        f:replicas: {}
    manager: terraform-provider-headroom
    operation: Apply
    time: "2026-12-31T11:31:24Z"
  name: scaled-in-b
  namespace: headroom
  ownerReferences:
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    name: scaled
    uid: 75d7d70b-1c79-4556-8e94-d6fe70d15e5c
  uid: 452ba871-1220-47c8-85bd-4ae1a43fb846
spec:
  podTemplateRef:
    name: scaled-in-b
  provisioningStrategy: buffer.x-k8s.io/active-capacity
  replicas: 1
