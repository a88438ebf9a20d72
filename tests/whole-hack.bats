#!/usr/bin/env bats
# From edits to a patch that plays. tests/verify/whole-hack.bats does the same under the original's code.
load common
load whole-hack

@test "a sprite in RGB, a MIDI file, and a ring and collision in a .tmx make a patch that plays: Sonic Advance" {
	cd "$BATS_TEST_TMPDIR"
	PLAYER=onsoku-sim make_whole_hack "$SAMPLE"
}

@test "a sprite in RGB, a MIDI file, and a ring and collision in a .tmx make a patch that plays: Sonic 1" {
	cd "$BATS_TEST_TMPDIR"
	PLAYER=onsoku-sim make_whole_hack "$ONSOKU_BUILD/sample.md"
}
