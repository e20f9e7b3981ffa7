# For kubectl headroom status. Bind it in the pools' namespace, or cluster-wide for --all-namespaces.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: headroom-kubectl-status
rules:
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [get, list]
  - apiGroups: [autoscaling.x-k8s.io]
    resources: [capacitybuffers]
    verbs: [get, list]
  # These hold a pool's schedule and its scaler's status.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get]
  # A scaler's Lease shows whether it has a leader.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get]
  # These show placeholders that are stuck.
  - apiGroups: [""]
    resources: [pods]
    verbs: [list]
  # The rest shows which room is warm in a buffer, and in a pool with no scaler at work. It needs a cluster-wide binding.
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list]
  - apiGroups: [""]
    resources: [podtemplates]
    verbs: [get]
  - apiGroups: [apps]
    resources: [daemonsets]
    verbs: [get]
