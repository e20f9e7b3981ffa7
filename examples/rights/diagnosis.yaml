# For headroom_diagnosis. Bind it cluster-wide.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: headroom-diagnosis
rules:
  - apiGroups: [""]
    resources: [events, nodes, persistentvolumeclaims, persistentvolumes, pods, resourcequotas]
    verbs: [list]
  - apiGroups: [apps]
    resources: [deployments, statefulsets]
    verbs: [list]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list]
  - apiGroups: [scheduling.k8s.io]
    resources: [priorityclasses]
    verbs: [list]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [list]
  - apiGroups: [autoscaling.x-k8s.io]
    resources: [capacitybuffers]
    verbs: [list]
  - apiGroups: [""]
    resources: [podtemplates]
    verbs: [list]
  # A namespace's labels give the pod security level that it enforces.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
  # A scaler's Lease shows whether it has a leader.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get]
  # These hold the schedulers' configurations and the Cluster Autoscaler's status.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get]
  # This finds a Cluster Autoscaler outside kube-system.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [cluster-autoscaler-status]
    verbs: [list]
  # These hold the hubs' settings and Helm's records. This rule reveals every Secret. Without it, those checks report "not-checked".
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list]
