#!/usr/bin/env bats
# An edited act in both programs.
load ../../common
load ../../sonic1-edit

@test "an act that is edited as Tiled does and packed plays as edited, the same in both programs" {
	cd "$BATS_TEST_TMPDIR"
	pack_edited_act "$ROM" edited.md
	plays_as_edited "$ROM" edited.md
	onsoku-ref -z -f all edited.md edited.keys >original.tsv
	onsoku-sim -c original.tsv edited.md edited.keys
}
