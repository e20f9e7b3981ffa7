event:
  apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:38:50Z"
  involvedObject: {}
  kind: Event
  lastTimestamp: "2026-12-27T13:38:50Z"
  message: 'pod triggered scale-up: [{users-zone-a 0->1 (max: 100)}]'
  metadata: {}
  reason: TriggeredScaleUp
  reportingComponent: cluster-autoscaler
  reportingInstance: ""
  source:
    component: cluster-autoscaler
  type: Normal
status:
  apiVersion: v1
  data:
    status: |
      time: 2026-12-27 13:38:49.987983268 +0000 UTC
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
          lastProbeTime: "2026-12-27T13:38:49.987983268Z"
          lastTransitionTime: "2026-12-27T13:38:39.913561817Z"
        scaleUp:
          status: InProgress
          lastProbeTime: "2026-12-27T13:38:49.987983268Z"
          lastTransitionTime: "2026-12-27T13:38:49.987983268Z"
        scaleDown:
          status: NoCandidates
          lastProbeTime: "2026-12-27T13:38:49.987983268Z"
          lastTransitionTime: "2026-12-27T13:38:39.913561817Z"
      nodeGroups:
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
          lastProbeTime: "2026-12-27T13:38:49.987983268Z"
          lastTransitionTime: "2026-12-27T13:38:39.913561817Z"
      - name: users-zone-a
        health:
          status: Healthy
          cloudProviderTarget: 1
          minSize: 0
          maxSize: 100
        scaleUp:
          status: InProgress
        scaleDown:
          status: NoCandidates
          lastProbeTime: "2026-12-27T13:38:49.987983268Z"
          lastTransitionTime: "2026-12-27T13:38:39.913561817Z"
  kind: ConfigMap
  metadata:
    annotations:
      cluster-autoscaler.kubernetes.io/last-updated: 2026-12-27 13:38:49.987983268
        +0000 UTC
    name: cluster-autoscaler-status
