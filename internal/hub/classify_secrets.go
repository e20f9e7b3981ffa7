package hub

// A keyState says where one of a hub's keys comes from.
type keyState int

const (
	// keyConfigured means that the configuration or a wrapper chart gives the key.
	keyConfigured keyState = iota
	// keyImported means that the hub had the key when it was imported, and no rotation has retired it.
	keyImported
	// keyWithdrawn means that the hub runs with a proxy token that its user has since taken out of the values.
	keyWithdrawn
	// keyGenerated means that the keyring supplies the key. If the hub already runs with one, the keyring takes that.
	keyGenerated
)

// classifyKey is given the key's text in the hub's values, and whether an imported secret put it there.
func (k *keyring) classifyKey(wanted key, given string, isImported bool, running *recordedHub) keyState {
	switch {
	case given != "" && !isImported:
		return keyConfigured
	case isImported && !k.isRetired(given):
		return keyImported
	case running.usesGivenToken(wanted) && running.inService():
		return keyWithdrawn
	}
	return keyGenerated
}

// An importedState says what knows which of a hub's values are imported secrets.
type importedState int

const (
	// importedListedInState means that Terraform's state has their paths. That is so for every update, and for the plan of a replacement.
	importedListedInState importedState = iota
	// importedOnlyInRelease means that a create takes over a revision that the keyring does not describe. Any secret of that
	// revision which the configuration lacks may have been imported.
	importedOnlyInRelease
	// importedListedInKeyring means that a create finds them, or that there are none, in what an earlier hub left.
	importedListedInKeyring
	// importedOnlyInOrphan means that a hub still runs, but has lost Helm's records and has no keyring that describes it.
	importedOnlyInOrphan
	// importedNone means that a create finds a release of which nothing says that it was imported.
	importedNone
)

// classifyImported is given the hub in the cluster, if there is one.
func (k *keyring) classifyImported(private PrivateState, running *recordedHub) importedState {
	switch {
	case !private.Creating || len(private.ImportedSecrets) > 0:
		return importedListedInState
	case private.TakeOwnership && running.isRecorded() && running.revision.Deployed() && (!k.knowsImported() || !running.revision.Ours()):
		return importedOnlyInRelease
	case k.knowsImported() || running == nil:
		return importedListedInKeyring
	case !running.isRecorded():
		return importedOnlyInOrphan
	}
	return importedNone
}
