package contract

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

// StatusKey is the entry of the status ConfigMap that holds Status.
const StatusKey = "status.json"

// Status is what the scaler reports about a pool. It is written only when it changes, so it does not show that the scaler
// is running. The Lease shows that.
type Status struct {
	// Settings is the Digest of the settings that the rest is about.
	Settings string `json:"settings"`
	// Size is the number of placeholders that is wanted now, and Term is what set it. While the pool grows within
	// max_pending, its Deployments request fewer.
	Size int32       `json:"size"`
	Term sizing.Term `json:"term,omitempty"`
	// Warm is the number of placeholders that run on usable nodes which have the users' image. It is zero for a buffer.
	Warm int32 `json:"warm,omitempty"`
	// Shares divides Size among Settings.Shards, by name. It is empty if the settings are invalid.
	Shares map[string]int32 `json:"shares,omitempty"`
	// Classes are the open bookings. A new leader continues their counts.
	Classes  []sizing.BookingCount `json:"classes,omitempty"`
	Problems []Problem             `json:"problems,omitempty"`
	Matches  Matches               `json:"matches,omitzero"`
	// Expected lists the classes that demand expects in the coming week.
	Expected []sizing.Burst `json:"expected,omitempty"`

	// Nodes is nil if the settings are invalid. Scalers before 0.3.0 write neither it nor the fields below.
	Nodes *Nodes `json:"nodes,omitempty"`
	// Boost is the boost that Size includes.
	Boost Boost `json:"boost,omitzero"`
	// Waiting is the number of users whose server is not running LongWait after they arrived.
	Waiting int32 `json:"waiting,omitempty"`
	// Waits has the latest hours that had users, oldest first. It can be a minute behind, and a new leader continues it.
	Waits []Waits `json:"waits,omitempty"`
}

// LongWait is longer than a server takes to start on a warm node, so that an ordinary arrival does not change Status.Waiting.
const LongWait = 30 * time.Second

// Nodes counts the nodes that a pool's users and its room keep from being removed.
type Nodes struct {
	WithUsers   int `json:"with_users"`
	ForHeadroom int `json:"for_headroom"`
}

// NodesOf leaves out the idle nodes.
func NodesOf(counts sizing.NodeCounts) *Nodes {
	return &Nodes{WithUsers: counts.WithUsers, ForHeadroom: counts.ForHeadroom}
}

// Has reports whether the status has a problem of that kind.
func (s Status) Has(reason Reason) bool {
	return slices.ContainsFunc(s.Problems, func(problem Problem) bool { return problem.Reason == reason })
}

// Matches is what a pool's user_selector has ever matched. It lets a new leader tell a quiet night from a misspelling.
type Matches struct {
	Selector string    `json:"selector"`
	Since    time.Time `json:"since"`
	Found    bool      `json:"found,omitempty"`
	// Namespaces has, sorted, those with a match that the scaler's namespaces or the schedule name.
	Namespaces []string `json:"namespaces,omitempty"`
}

// A Problem is something that the pool's operator should put right. The scaler also records it as an Event when it begins.
type Problem struct {
	Reason Reason `json:"reason"`
	// Message gives the cause and the fix. It never has a user's name or a calendar's address.
	Message string `json:"message"`
}

// A Reason is a kind of problem, and the reason of its Event.
type Reason string

const (
	// InvalidSettings means that the scaler leaves the pool at its size.
	InvalidSettings Reason = "InvalidSettings"
	// ScaleFailed means that the API server refused to change the count of one of the pool's Deployments.
	ScaleFailed Reason = "ScaleFailed"
	// InvalidBoost means that the boost annotation is ignored.
	InvalidBoost Reason = "InvalidBoost"
	// BoostEnded means that a boost without a date has ended, and that its annotation is still there.
	BoostEnded Reason = "BoostEnded"
	// SizeCapped means that the schedule or a boost asks, or will ask, for more than max_replicas.
	SizeCapped Reason = "SizeCapped"
	// SelectorMatchesNothing means that user_selector has never matched a pod.
	SelectorMatchesNothing Reason = "SelectorMatchesNothing"
	// NamespaceUnused means that a namespace has no hub and has had no user, so its name is probably misspelt.
	NamespaceUnused Reason = "NamespaceUnused"
	// NamespaceNotWatched means that the scaler cannot see the users of a namespace, so their arrival does not lower the size.
	NamespaceNotWatched Reason = "NamespaceNotWatched"
	// ClassUnattended means that a class has been under way for a while, and that no user has counted for it.
	ClassUnattended Reason = "ClassUnattended"
	// NodeStaysCold means that a puller has not brought the users' image to a node in sizing.MaxColdTime.
	NodeStaysCold Reason = "NodeStaysCold"
	// CalendarFailed means that calendar_url could not be fetched or read, and that the last good calendar stays.
	CalendarFailed Reason = "CalendarFailed"
	// CalendarWarning means that a calendar is in use, but none of its events has a count.
	CalendarWarning Reason = "CalendarWarning"
	// EventSkipped means that an event of a calendar, which may be still to come, gets no room because of a mistake.
	EventSkipped Reason = "EventSkipped"
	// PastEventsSkipped is the same for events that are over. It is only the reason of an Event, and never in a status.
	PastEventsSkipped Reason = "PastEventsSkipped"
)

type storedStatus struct {
	Format int `json:"format"`
	Status
}

// Encode returns the value for StatusKey.
func (s Status) Encode() string {
	text, _ := json.Marshal(storedStatus{statusFormat, s}) // None of its types can fail to marshal.
	return string(text)
}

// ReadStatus decodes the status in a ConfigMap. It returns the zero Status if the scaler has not written one.
func ReadStatus(object *corev1.ConfigMap) (Status, error) {
	text, found := object.Data[StatusKey]
	if !found {
		return Status{}, nil
	}
	var stored storedStatus
	if err := json.Unmarshal([]byte(text), &stored); err != nil {
		return Status{}, fmt.Errorf("%s of ConfigMap %s is not valid: %w", StatusKey, object.Name, err)
	}
	if stored.Format != statusFormat {
		return Status{}, fmt.Errorf("%s of ConfigMap %s has format %d, and this version reads format %d; give the scaler the image of the provider's version",
			StatusKey, object.Name, stored.Format, statusFormat)
	}
	return stored.Status, nil
}
