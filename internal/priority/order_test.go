package priority_test

import (
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/priority"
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
