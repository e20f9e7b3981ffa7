status:
  apiVersion: v1
  data:
    status: |
      time: 2026-12-27 13:36:59.715298752 +0000 UTC
      autoscalerStatus: Running
      clusterWide:
        health:
          status: Healthy
          nodeCounts:
            registered:
              total: 1
              ready: 1
              notStarted: 0
            longUnregistered: 0
            unregistered: 0
          lastProbeTime: "2026-12-27T13:36:59.715298752Z"
          lastTransitionTime: "2026-12-27T13:36:47.656832523Z"
        scaleUp:
          status: NoActivity
          lastProbeTime: "2026-12-27T13:36:59.715298752Z"
          lastTransitionTime: "2026-12-27T13:36:47.656832523Z"
        scaleDown:
          status: NoCandidates
          lastProbeTime: "2026-12-27T13:36:59.715298752Z"
          lastTransitionTime: "2026-12-27T13:36:47.656832523Z"
      nodeGroups:
      - name: users-zone-a
        health:
          status: Healthy
          cloudProviderTarget: 0
          minSize: 0
          maxSize: 100
        scaleUp:
          status: NoActivity
        scaleDown:
          status: NoCandidates
          lastProbeTime: "2026-12-27T13:36:59.715298752Z"
          lastTransitionTime: "2026-12-27T13:36:47.656832523Z"
      - name: users-zone-b
        health:
          status: Healthy
          cloudProviderTarget: 0
          minSize: 0
          maxSize: 100
        scaleUp:
          status: NoActivity
        scaleDown:
          status: NoCandidates
          lastProbeTime: "2026-12-27T13:36:59.715298752Z"
          lastTransitionTime: "2026-12-27T13:36:47.656832523Z"
  kind: ConfigMap
  metadata:
    annotations:
      cluster-autoscaler.kubernetes.io/last-updated: 2026-12-27 13:36:59.715298752
        +0000 UTC
    name: cluster-autoscaler-status
