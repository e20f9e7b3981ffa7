import {
  to = headroom_scaler.main
  id = "headroom/scaler"
}
