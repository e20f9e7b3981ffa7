event:
  apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-27T13:37:14Z"
  involvedObject: {}
  kind: Event
  lastTimestamp: "2026-12-27T13:37:14Z"
  message: 'pod didn''t trigger scale-up: 2 in backoff after failed scale-up'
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
      time: 2026-12-27 13:37:30.824594389 +0000 UTC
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
          lastProbeTime: "2026-12-27T13:37:30.824594389Z"
          lastTransitionTime: "2026-12-27T13:36:48.50939629Z"
        scaleUp:
          status: NoActivity
          lastProbeTime: "2026-12-27T13:37:30.824594389Z"
          lastTransitionTime: "2026-12-27T13:36:56.598109261Z"
        scaleDown:
          status: NoCandidates
          lastProbeTime: "2026-12-27T13:37:30.824594389Z"
          lastTransitionTime: "2026-12-27T13:36:48.50939629Z"
      nodeGroups:
      - name: users-zone-a
        health:
          status: Healthy
          cloudProviderTarget: 0
          minSize: 0
          maxSize: 100
        scaleUp:
          status: Backoff
          backoffInfo:
            errorCode: cloudProviderError
            errorMessage: 'failed to increase node group size: couldn''t create new node
              ''users-zone-a-48chc'': nodes "users-zone-a-48chc" is forbidden: ValidatingAdmissionPolicy
              ''sold-out'' with binding ''sold-out'' denied request: no more machines'
        scaleDown:
          status: NoCandidates
          lastProbeTime: "2026-12-27T13:37:30.824594389Z"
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
          lastProbeTime: "2026-12-27T13:37:30.824594389Z"
        scaleUp:
          status: Backoff
          backoffInfo:
            errorCode: cloudProviderError
            errorMessage: 'failed to increase node group size: couldn''t create new node
              ''users-zone-b-88wg7'': nodes "users-zone-b-88wg7" is forbidden: ValidatingAdmissionPolicy
              ''sold-out'' with binding ''sold-out'' denied request: no more machines'
          lastProbeTime: "2026-12-27T13:37:30.824594389Z"
          lastTransitionTime: "2026-12-27T13:37:12.706593567Z"
        scaleDown:
          status: NoCandidates
          lastProbeTime: "2026-12-27T13:37:30.824594389Z"
          lastTransitionTime: "2026-12-27T13:36:48.50939629Z"
  kind: ConfigMap
  metadata:
    annotations:
      cluster-autoscaler.kubernetes.io/last-updated: 2026-12-27 13:37:30.824594389
        +0000 UTC
    name: cluster-autoscaler-status
