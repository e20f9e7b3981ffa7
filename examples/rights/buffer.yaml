# For headroom_buffer. Bind it in the buffer's namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: headroom-buffer
rules:
  - apiGroups: [autoscaling.x-k8s.io]
    resources: [capacitybuffers]
    verbs: [get, create, patch, delete]
  # Kubernetes deletes a PodTemplate with its CapacityBuffer.
  - apiGroups: [""]
    resources: [podtemplates]
    verbs: [get, create, patch]
  # A Lease lets only one run at a time write the buffer.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update, delete]
  # These show why the autoscaler adds no node.
  - apiGroups: [""]
    resources: [events]
    verbs: [list]
