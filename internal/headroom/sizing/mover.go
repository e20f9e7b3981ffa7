package sizing

import (
	"maps"
	"slices"
	"time"
)

const (
	// A move begins once there has been one to make for moveDelay, so that the users of a class who leave together cause only one.
	moveDelay = 10 * time.Second
	// magnetTimeout is how long a move waits for its magnets. A scheduler that packs pods does without them.
	magnetTimeout = 15 * time.Second
	// A move ends landingTime after its last placeholder was evicted or placed, and at the latest after moveTimeout.
	landingTime, moveTimeout = 5 * time.Second, time.Minute
	// hiddenFor is how long room that a move could not use is taken to be full.
	hiddenFor = time.Hour
)

// A Mover decides when a pool's placeholders move to fewer nodes. It evicts them only while there is as much free warm room
// on the nodes that stay, so users never have less room than the pool's size. Its zero value is ready for use.
//
// The scheduler places the replacements. A magnet, which is a pod that attracts placeholders, is first put on each node
// where they should go. If one does not fit there after all, it can return to where it was, so a move never buys a node.
type Mover struct {
	// possibleSince is zero if the last step found no move to make.
	possibleSince time.Time
	move          Move
	// staying holds the nodes that were in use when the placeholders were evicted, apart from those that the move frees.
	staying []string
	// evictedAt is zero until the evictions begin, and busyAt is when some were last seen to be unfinished.
	evictedAt, busyAt time.Time
	// hidden holds, by node, the seats that are taken by pods which the scaler does not see.
	hidden map[string]hiddenSeats
}

type hiddenSeats struct {
	count int
	until time.Time
}

// Orders say what is to be done now.
type Orders struct {
	// Magnets are the nodes that should have a magnet, and Vacate those whose placeholders are to be evicted.
	Magnets, Vacate []string
	// Busy means that the next step may give other orders, even if nothing changes.
	Busy bool
}

// A Survey is what a Mover needs to know of a pool.
type Survey struct {
	// Nodes are the usable ones, and Magnets names those that have a magnet.
	Nodes   []NodeUse
	Magnets []string
	// Unplaced is the number of placeholders that have no node, by shard.
	Unplaced map[string]int
	// Evicting is true while some of the placeholders of the last Orders.Vacate are still there.
	Evicting bool
}

// Step returns the orders for now. About limit placeholders move at once.
func (m *Mover) Step(now time.Time, survey Survey, limit int) Orders {
	nodes := slices.Clone(survey.Nodes)
	if !m.evictedAt.IsZero() {
		if survey.Evicting || len(survey.Unplaced) > 0 {
			m.busyAt = now
		}
		if now.Sub(m.busyAt) < landingTime && now.Sub(m.evictedAt) < moveTimeout {
			return Orders{Magnets: m.move.To, Busy: true}
		}
		m.learnFromMove(now, nodes)
		*m = Mover{hidden: m.hidden}
	}
	maps.DeleteFunc(m.hidden, func(_ string, seats hiddenSeats) bool { return now.After(seats.until) })
	for i, node := range nodes {
		nodes[i].Free = max(0, node.Free-m.hidden[node.Name].count)
		// A pending placeholder is about to take the free room, or shows that there is none.
		if survey.Unplaced[node.Shard] > 0 {
			nodes[i].Free = 0
		}
	}
	if m.move = planMove(nodes, limit); len(m.move.From) == 0 {
		m.possibleSince = time.Time{}
		return Orders{}
	}
	if m.possibleSince.IsZero() {
		m.possibleSince = now
	}
	if now.Sub(m.possibleSince) < moveDelay {
		return Orders{Busy: true}
	}
	lacksMagnet := func(node string) bool { return !slices.Contains(survey.Magnets, node) }
	if slices.ContainsFunc(m.move.To, lacksMagnet) && now.Sub(m.possibleSince) < moveDelay+magnetTimeout {
		return Orders{Magnets: m.move.To, Busy: true}
	}
	m.evictedAt, m.busyAt = now, now
	for _, node := range nodes {
		if node.Users+node.Placeholders > 0 && !slices.Contains(m.move.From, node.Name) {
			m.staying = append(m.staying, node.Name)
		}
	}
	return Orders{Magnets: m.move.To, Vacate: m.move.From, Busy: true}
}

// learnFromMove takes the targets to be full if a replacement went to a node that has no other use, so that the same move
// is not made again and again.
func (m *Mover) learnFromMove(now time.Time, nodes []NodeUse) {
	if !slices.ContainsFunc(nodes, func(node NodeUse) bool {
		return node.Users == 0 && node.Placeholders > 0 && !slices.Contains(m.staying, node.Name)
	}) {
		return
	}
	if m.hidden == nil {
		m.hidden = map[string]hiddenSeats{}
	}
	for _, node := range nodes {
		if slices.Contains(m.move.To, node.Name) {
			m.hidden[node.Name] = hiddenSeats{node.Free, now.Add(hiddenFor)}
		}
	}
}
