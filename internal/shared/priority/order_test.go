package priority_test

import (
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
)

func TestPullersRankBetweenPlaceholdersAndUsersWheneverThereIsRoom(t *testing.T) {
	for cutoff := int32(-12); cutoff <= 3; cutoff++ {
		for users := int32(-14); users <= 6; users++ {
			puller, err := priority.Puller(priority.Class{Value: users}, cutoff)
			if room := users-cutoff > 1; room != (err == nil) || room && (puller.Value <= cutoff || puller.Value >= users) {
				t.Errorf("between %d and %d: %d, %v", cutoff, users, puller.Value, err)
			}
		}
	}
}

func TestSharedClassesAreNamedAfterTheirValue(t *testing.T) {
	for want, class := range map[string]priority.Class{
		"headroom-placeholder-minus-10": priority.Placeholder(-10), "headroom-puller-minus-1": priority.PullerAt(-1), "headroom-puller-3": priority.PullerAt(3),
	} {
		if got := class.Manifest().GetName(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPlaceholdersBelowTheCutoffAreRefused(t *testing.T) {
	for value, refused := range map[int32]bool{-11: true, -10: false, 0: false} {
		if err := priority.CheckCutoff(priority.Class{Value: value}, -10); (err != nil) != refused {
			t.Errorf("value %d: %v", value, err)
		}
	}
}
