package await

import "time"

func init() { crashInterval = 10 * time.Millisecond }
