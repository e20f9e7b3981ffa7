# For a headroom_scaler without namespaces. Bind it cluster-wide.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: headroom-scaler-all-namespaces
rules:
  # The scaler is granted this. It reveals every pod in the cluster, and so the tokens in users' pods.
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch]
