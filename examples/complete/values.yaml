singleuser:
  cpu:
    guarantee: 0.5
  memory:
    guarantee: 1G

scheduling:
  userPods:
    nodeAffinity:
      # Users run only on nodes labelled hub.jupyter.org/node-purpose=user.
      matchNodePurpose: require

prePuller:
  # The pool keeps every hub's images on the nodes.
  continuous:
    enabled: false
