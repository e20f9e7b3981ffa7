# A node that is booting, or has no Ready condition, becomes ready. A test may then set it to False, and it stays so.
# Nodes have no address, so the API server never dials a kubelet.
apiVersion: kwok.x-k8s.io/v1alpha1
kind: Stage
metadata: {name: node-joins}
spec:
  resourceRef: {apiGroup: v1, kind: Node}
  selector:
    matchExpressions:
      - jq: {key: 'any(.status.conditions[]?; .type == "Ready" and .reason != "Booting")', operator: In, values: ["false"]}
  delay:
    durationMilliseconds: 0
    durationFrom:
      jq: {expression: '.metadata.annotations["sandbox.test/boot"]'}
  steps:
    # The Cluster Autoscaler's kwok provider gives all nodes of a group the same host name. A kubelet sets its own.
    - patch:
        type: merge
        template: |
          metadata:
            labels: {kubernetes.io/hostname: {{ Quote .metadata.name }}}
    # kwok repeats the stage for changes that came before this patch, but a kubelet never moves the time of a transition.
    # So a node is ready from the end of its boot, however late or often the stage runs.
    - patch:
        subresource: status
        root: status
        type: strategic
        template: |
          {{ $layout := "2006-01-02T15:04:05Z07:00" }}
          {{ $booted := toDate $layout .metadata.creationTimestamp | dateModify (dig "annotations" "sandbox.test/boot" "0s" .metadata) }}
          phase: Running
          conditions:
            - type: Ready
              status: "True"
              reason: KubeletReady
              message: The sandbox simulates this node.
              lastHeartbeatTime: "{{ Now }}"
              lastTransitionTime: "{{ dateInZone $layout $booted "UTC" }}"
