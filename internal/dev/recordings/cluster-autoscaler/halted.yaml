status:
  apiVersion: v1
  data:
    status: |
      time: 2026-12-27 13:37:12.574520425 +0000 UTC
      autoscalerStatus: Running
      clusterWide:
        health:
          status: Unhealthy
          nodeCounts:
            registered:
              total: 1
              ready: 1
              notStarted: 0
            longUnregistered: 0
            unregistered: 0
          lastProbeTime: "2026-12-27T13:37:12.574520425Z"
          lastTransitionTime: "2026-12-27T13:36:50.462550848Z"
        scaleUp:
          status: NoActivity
          lastProbeTime: "2026-12-27T13:37:12.574520425Z"
          lastTransitionTime: "2026-12-27T13:36:48.450439295Z"
        scaleDown:
          status: NoCandidates
          lastProbeTime: "2026-12-27T13:36:48.450439295Z"
          lastTransitionTime: "2026-12-27T13:36:48.450439295Z"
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
          lastProbeTime: "2026-12-27T13:36:48.450439295Z"
          lastTransitionTime: "2026-12-27T13:36:48.450439295Z"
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
          lastProbeTime: "2026-12-27T13:36:48.450439295Z"
          lastTransitionTime: "2026-12-27T13:36:48.450439295Z"
  kind: ConfigMap
  metadata:
    annotations:
      cluster-autoscaler.kubernetes.io/last-updated: 2026-12-27 13:37:12.574520425
        +0000 UTC
    name: cluster-autoscaler-status
