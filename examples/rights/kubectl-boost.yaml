# For kubectl headroom boost. Bind it in the pools' namespace, together with headroom-kubectl-status.
# Kubernetes cannot limit a patch to one annotation, so this also lets its holder change what the pool's pods run.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: headroom-kubectl-boost
rules:
  # Replace "users" with the names of your pools and buffers.
  - apiGroups: [apps]
    resources: [deployments]
    resourceNames: [users]
    verbs: [patch]
  - apiGroups: [autoscaling.x-k8s.io]
    resources: [capacitybuffers]
    resourceNames: [users]
    verbs: [patch]
