event:
  apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:37:00Z"
  involvedObject: {}
  kind: Event
  lastTimestamp: "2026-12-27T13:37:00Z"
  message: 'pod didn''t trigger scale-up: 2 pod has unbound immediate PersistentVolumeClaims'
  metadata: {}
  reason: NotTriggerScaleUp
  reportingComponent: cluster-autoscaler
  reportingInstance: ""
  source:
    component: cluster-autoscaler
  type: Normal
status:
  apiVersion: v1
  data:
    status: |
      time: 2026-12-27 13:36:58.608140048 +0000 UTC
      autoscalerStatus: Running
      clusterWide:
        health:
          status: Healthy
          nodeCounts:
            registered:
              total: 2
              ready: 2
              notStarted: 0
            longUnregistered: 0
            unregistered: 0
          lastProbeTime: "2026-12-27T13:36:58.608140048Z"
          lastTransitionTime: "2026-12-27T13:36:48.50939629Z"
        scaleUp:
          status: NoActivity
          lastProbeTime: "2026-12-27T13:36:58.608140048Z"
          lastTransitionTime: "2026-12-27T13:36:56.598109261Z"
        scaleDown:
          status: NoCandidates
          lastProbeTime: "2026-12-27T13:36:58.608140048Z"
          lastTransitionTime: "2026-12-27T13:36:48.50939629Z"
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
          lastProbeTime: "2026-12-27T13:36:58.608140048Z"
          lastTransitionTime: "2026-12-27T13:36:48.50939629Z"
      - name: users-zone-b
        health:
          status: Healthy
          nodeCounts:
            registered:
              total: 1
              ready: 1
              notStarted: 0
            longUnregistered: 0
            unregistered: 0
          cloudProviderTarget: 1
          minSize: 0
          maxSize: 100
          lastProbeTime: "2026-12-27T13:36:58.608140048Z"
        scaleUp:
          status: NoActivity
          lastProbeTime: "2026-12-27T13:36:58.608140048Z"
          lastTransitionTime: "2026-12-27T13:36:56.598109261Z"
        scaleDown:
          status: NoCandidates
          lastProbeTime: "2026-12-27T13:36:58.608140048Z"
          lastTransitionTime: "2026-12-27T13:36:48.50939629Z"
  kind: ConfigMap
  metadata:
    annotations:
      cluster-autoscaler.kubernetes.io/last-updated: 2026-12-27 13:36:58.608140048
        +0000 UTC
    name: cluster-autoscaler-status
