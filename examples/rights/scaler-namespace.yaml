# For a headroom_scaler with namespaces. Bind it in each of those namespaces.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: headroom-scaler-namespace
rules:
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings, roles]
    verbs: [get, create, patch, delete]
  # The scaler is granted this. It reveals the tokens in users' pods.
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch]
