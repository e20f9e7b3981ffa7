# For a pool with a scaler. Bind it in the pool's namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: headroom-pool-scaler
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, create, patch, delete]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings, roles]
    verbs: [get, create, patch, delete]
  # The pool grants this to its scaler, and an account can grant only permissions that it has itself.
  - apiGroups: [apps]
    resources: [deployments/scale]
    verbs: [patch]
  # Only a pool with demand needs this. It grants it to its scaler, which times the placeholders.
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch]
  # Only a pool with calendar_url needs this.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, create, patch, delete]
