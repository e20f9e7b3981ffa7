package sizing

// Portion returns part number index of a total that is divided evenly into count parts. Earlier parts get the remainder.
func Portion(total int32, index, count int) int32 {
	return int32((int64(total) + int64(count-1-index)) / int64(count))
}

// A tally counts users in all, and by their zone if they have one.
type tally struct {
	total  int64
	byZone map[string]int64
}

func (t *tally) add(zone string, users int64) {
	t.total += users
	if zone == "" {
		return
	}
	if t.byZone == nil {
		t.byZone = map[string]int64{}
	}
	t.byZone[zone] += users
}

// trim lowers the shares until they add up to total, by taking one from each in turn. It does not take from the largest
// first, because a user's arrival in one zone could then lower the share of another.
func trim(shares []int32, total int64) {
	excess := -total
	for _, share := range shares {
		excess += int64(share)
	}
	for excess > 0 {
		// Whole rounds are taken at once, up to the one that empties a share.
		var left int64
		rounds := excess
		for _, share := range shares {
			if share > 0 {
				left, rounds = left+1, min(rounds, int64(share))
			}
		}
		rounds = max(1, min(rounds, excess/left))
		for i := range shares {
			if shares[i] > 0 && excess > 0 {
				shares[i], excess = shares[i]-int32(rounds), excess-rounds
			}
		}
	}
}
