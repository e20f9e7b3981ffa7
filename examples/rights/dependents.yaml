# To destroy a priority class or a scheduler that this state imported or took over. Bind it cluster-wide.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: headroom-dependents
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [list]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [list]
  # Helm's records show which hubs name a scheduler. This rule reveals every Secret, and a priority class does not need it.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list]
