#!/usr/bin/env bats
# Each character's run through the whole game. docs/route-search.md shows how to compare one with the original.
load ../common

@test "each character's stored run gets to the ending" {
	cd "$BATS_TEST_TMPDIR"
	rompack -b "$ROM" -o game.gba "$BATS_TEST_DIRNAME/whole-game"
	for character in sonic tails knuckles amy; do
		{ cat "$BATS_TEST_DIRNAME/whole-game/$character.keys" && echo '5 -'; } >run.keys
		onsoku-sim -f act game.gba run.keys >acts 2>said
		assert_equal "$(sed 1d acts | uniq | xargs)" '1-1 1-2 2-1 2-2 3-1 3-2 4-1 4-2 5-1 5-2 6-1 6-2 7-1'
		grep -q 'the game leaves for its ending' said
	done
}
