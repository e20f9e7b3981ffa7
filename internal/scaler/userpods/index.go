package userpods

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"
)

// A nodeIndex holds pods by their Node.
type nodeIndex map[string][]*Pod

func indexByNode(pods map[types.UID]*Pod) nodeIndex {
	index := nodeIndex{}
	for _, pod := range pods {
		index.replace(nil, pod)
	}
	return index
}

// replace removes before and adds after. Either may be nil.
func (index nodeIndex) replace(before, after *Pod) {
	if before != nil {
		index[before.Node] = slices.DeleteFunc(index[before.Node], func(pod *Pod) bool { return pod == before })
		if len(index[before.Node]) == 0 {
			delete(index, before.Node)
		}
	}
	if after != nil {
		index[after.Node] = append(index[after.Node], after)
	}
}
