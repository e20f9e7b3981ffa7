package replay

import "math"

// never is later than every time. Times in this package are Unix seconds.
const never = math.MaxInt64

// A batch is room for some users, which is ready or goes away at a time.
type batch struct{ at, count int64 }

// A queue holds batches, earliest first.
type queue struct {
	batches []batch
	total   int64
}

func (q *queue) push(at, count int64) {
	if count > 0 {
		q.batches, q.total = append(q.batches, batch{at, count}), q.total+count
	}
}

func (q *queue) next() int64 {
	if len(q.batches) == 0 {
		return never
	}
	return q.batches[0].at
}

// takeDue removes the batches whose time has come, and returns their count.
func (q *queue) takeDue(now int64) (taken int64) {
	for q.next() <= now {
		taken, q.batches = taken+q.batches[0].count, q.batches[1:]
	}
	q.total -= taken
	return taken
}

// takeLatest removes up to count from the end of the queue, and returns how much it removed.
func (q *queue) takeLatest(count int64) (taken int64) {
	for taken < count && len(q.batches) > 0 {
		last := &q.batches[len(q.batches)-1]
		part := min(last.count, count-taken)
		if taken, last.count = taken+part, last.count-part; last.count == 0 {
			q.batches = q.batches[:len(q.batches)-1]
		}
	}
	q.total -= taken
	return taken
}

// room simulates the nodes, as if each held one user. A waiting user outranks the placeholders, and takes the next room
// that is ready. The room that users leave behind is not used again.
type room struct {
	startup, linger int64
	// free is the ready room that no user has taken. If it is negative, that many users are waiting.
	free     int64
	starting queue
	// lingering says when the room goes away that no placeholder holds any more. That room is also in free or in starting.
	lingering queue
}

func (r *room) waiting() int { return int(max(0, -r.free)) }

func (r *room) nextChange() int64 { return min(r.starting.next(), r.lingering.next()) }

func (r *room) advance(now int64) {
	r.free += r.starting.takeDue(now)
	// A ReplicaSet removes pending placeholders before running ones.
	gone := r.lingering.takeDue(now)
	r.free -= gone - r.starting.takeLatest(gone)
}

// admit gives a user room, and reports whether it was ready.
func (r *room) admit() bool {
	r.free--
	return r.free >= 0
}

// hold asks for room, or gives it back, so that there is enough for the waiting users and the placeholders.
func (r *room) hold(now, placeholders int64) {
	if missing := placeholders - (r.free + r.starting.total - r.lingering.total); missing > 0 {
		r.starting.push(now+r.startup, missing-r.lingering.takeLatest(missing))
	} else {
		r.lingering.push(now+r.linger, -missing)
		r.advance(now)
	}
}
