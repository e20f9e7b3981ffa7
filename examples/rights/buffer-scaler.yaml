# For a buffer with a scaler. Bind it in the buffer's namespace, together with headroom-pool-scaler.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: headroom-buffer-scaler
rules:
  # This shows whether the scaler exists and runs.
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [get]
  # The buffer grants these to its scaler, and an account can grant only permissions that it has itself.
  - apiGroups: [autoscaling.x-k8s.io]
    resources: [capacitybuffers]
    verbs: [list, watch]
  # Only Cluster Autoscaler 1.34 needs this.
  - apiGroups: [autoscaling.x-k8s.io]
    resources: [capacitybuffers/status]
    verbs: [patch]
