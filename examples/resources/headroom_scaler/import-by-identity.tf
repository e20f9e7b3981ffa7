import {
  to       = headroom_scaler.main
  identity = { namespace = "headroom", name = "scaler" }
}
