package sizing

import (
	"cmp"
	"math"
)

func (s Settings) usersPerPlaceholder() int64 { return int64(max(1, s.UsersPerNode)) }

// placeholdersFor returns how many placeholders make room for that many users.
func (s Settings) placeholdersFor(users int64) int32 {
	each := s.usersPerPlaceholder()
	return int32(min(math.MaxInt32, (max(0, users)+each-1)/each))
}

// freeRoom counts how many more users fit on the nodes that users have opened. No whole-node placeholder can hold that
// room, but the next users take it first. It is zero for other pools, whose placeholders fill such room themselves.
func (s Settings) freeRoom(users []User) tally {
	room := s.newTally()
	if s.UsersPerNode == 0 {
		return room
	}
	type node struct{ name, zone string }
	used := map[node]float64{}
	for _, user := range users {
		if user.Node != "" {
			used[node{user.Node, user.Zone}] += cmp.Or(user.Size, 1)
		}
	}
	for node, size := range used {
		room.add(node.zone, int64(max(0, float64(s.UsersPerNode)-size+roundingSlack)))
	}
	return room
}
