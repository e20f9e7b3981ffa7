terraform import headroom_scaler.main headroom/scaler
