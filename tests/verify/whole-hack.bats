#!/usr/bin/env bats
# From edits to a patch that the original's code plays.
load ../common
load ../whole-hack

@test "a sprite in RGB, a MIDI file, and a ring and collision in a .tmx play the same in both programs" {
	cd "$BATS_TEST_TMPDIR"
	PLAYER=onsoku-ref make_whole_hack "$ROM"
	onsoku-ref -z -f all base.rom+whole.bps rest.keys >original.tsv
	onsoku-sim -c original.tsv base.rom+whole.bps rest.keys
}
