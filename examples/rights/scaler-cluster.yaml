# For headroom_scaler. Bind it cluster-wide. Replace the end of "headroom:scaler:headroom:scaler" with the scaler's namespace and name.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: headroom-scaler-cluster
rules:
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterrolebindings, clusterroles]
    resourceNames: ["headroom:scaler:headroom:scaler"]
    verbs: [get, create, patch, delete]
  # The roles are listed to find the scaler's own after its Deployment has been deleted.
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    verbs: [list]
  # The scaler is granted this, and an account can grant only permissions that it has itself.
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list, watch]
