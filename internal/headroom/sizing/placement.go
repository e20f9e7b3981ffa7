package sizing

import (
	"cmp"
	"slices"
)

// A NodeUse says what one of a pool's usable nodes holds.
type NodeUse struct {
	Name string
	// Shard tells apart the nodes between which a placeholder cannot move, which are those of different zones.
	Shard string
	Cold  bool
	Users int
	// Placeholders counts the pool's own, and OfOtherPools those of the pools that share the node.
	Placeholders, OfOtherPools int
	// Free is the number of further placeholders that fit, as far as the pods on the node are known.
	Free int
}

// SortByWorth puts first the nodes on which room costs least and serves best: those that users hold anyway, then the warm
// ones, and then those with the most placeholders. A pool keeps its placeholders on the first nodes, and frees the last.
func SortByWorth(nodes []NodeUse) {
	first := func(condition bool) int {
		if condition {
			return -1
		}
		return 0
	}
	slices.SortFunc(nodes, func(a, b NodeUse) int {
		return cmp.Or(first(a.Users > 0)-first(b.Users > 0), first(!a.Cold)-first(!b.Cold), b.Placeholders-a.Placeholders, cmp.Compare(a.Name, b.Name))
	})
}

// A Move takes all the placeholders off some nodes that have no users, because they fit on other nodes that stay.
type Move struct{ From, To []string }

// planMove frees as many nodes of one shard as it can, the least worthy first. It moves more than limit placeholders only
// if they are all on one node. Room never moves to a cold node or to an empty one, so each move leaves fewer nodes in use,
// and no later move can undo it.
func planMove(nodes []NodeUse, limit int) Move {
	byShard := map[string][]NodeUse{}
	nodes = slices.DeleteFunc(slices.Clone(nodes), func(node NodeUse) bool { return node.Users+node.Placeholders == 0 })
	SortByWorth(nodes)
	for _, node := range nodes {
		if node.Cold {
			node.Free = 0
		}
		byShard[node.Shard] = append(byShard[node.Shard], node)
	}
	for _, node := range nodes {
		if move := planMoveInShard(byShard[node.Shard], limit); len(move.From) > 0 {
			return move
		}
		delete(byShard, node.Shard)
	}
	return Move{}
}

func planMoveInShard(sorted []NodeUse, limit int) (move Move) {
	var free, moved int
	for _, node := range sorted {
		free += node.Free
	}
	for _, last := range slices.Backward(sorted) {
		free -= last.Free
		if last.Users > 0 || moved+last.Placeholders > free || moved > 0 && moved+last.Placeholders > limit {
			break
		}
		move.From, moved = append(move.From, last.Name), moved+last.Placeholders
	}
	// One seat of each node is left out of the sum, since DaemonSets often take it.
	for _, node := range sorted[:len(sorted)-len(move.From)] {
		if moved > 0 && node.Free > 0 {
			move.To, moved = append(move.To, node.Name), moved-(node.Free-1)
		}
	}
	return move
}

// NodeCounts divides a pool's nodes by what they are paid for.
type NodeCounts struct{ WithUsers, ForHeadroom, Idle int }

// CountNodes counts the nodes by what they hold. buffered is the room that is kept without pods, which is taken to fill
// the free room on the worthiest nodes.
func CountNodes(nodes []NodeUse, buffered int) (counts NodeCounts) {
	nodes = slices.Clone(nodes)
	SortByWorth(nodes)
	for _, node := range nodes {
		switch {
		case node.Users > 0:
			counts.WithUsers++
		case node.Placeholders+node.OfOtherPools > 0, buffered > 0 && node.Free > 0:
			counts.ForHeadroom++
		default:
			counts.Idle++
		}
		buffered -= node.Free
	}
	return counts
}
