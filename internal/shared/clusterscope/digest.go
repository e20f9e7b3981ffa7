package clusterscope

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	// digestPrefix cannot start a JSON text, so a digest is never mistaken for a value.
	digestPrefix = "sha256:"
	// largeValue is the size from which a record that does not fit keeps only a value's digest.
	largeValue = 256
)

func isDigest(value string) bool { return strings.HasPrefix(value, digestPrefix) }

func digestOf(value string) string {
	return fmt.Sprintf("%s%x", digestPrefix, sha256.Sum256([]byte(value)))
}

// all returns what each holder wants, and what is settled.
func (r record) all() []desiredFields {
	return append(slices.Collect(maps.Values(r.holders)), r.settled)
}

func (r record) hasDigests() bool {
	return slices.ContainsFunc(r.all(), func(fields desiredFields) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(fields)), isDigest)
	})
}

// withDigests returns a copy with digests in place of large values, such as a CRD's schema.
// A digest is enough to tell whether holders agree. Merged fields stay whole, since every write rebuilds them from the record.
func (r record) withDigests(kind string) record {
	digests := map[string]string{}
	shrink := func(fields desiredFields) desiredFields {
		fields = maps.Clone(fields)
		for name, value := range fields {
			if len(value) >= largeValue && mustAgree(kind, name) {
				if digests[value] == "" {
					digests[value] = digestOf(value)
				}
				fields[name] = digests[value]
			}
		}
		return fields
	}
	small := record{holders: map[string]desiredFields{}, settled: shrink(r.settled)}
	for holder, fields := range r.holders {
		small.holders[holder] = shrink(fields)
	}
	return small
}

// resolveDigests puts the known values back wherever the record has their digests.
func (r record) resolveDigests(known desiredFields) {
	byDigest := map[string]string{}
	for _, value := range known {
		byDigest[digestOf(value)] = value
	}
	for _, fields := range r.all() {
		for name, value := range fields {
			if whole, ok := byDigest[value]; ok {
				fields[name] = whole
			}
		}
	}
}
