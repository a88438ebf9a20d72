#!/usr/bin/env bats
# Each character's run through the whole game, and Sonic's way to the Moon, with the bosses' tables of
# whole-game/ packed over the ROM.
load ../common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	rompack -b "$ROM" -o game.gba "$BATS_TEST_DIRNAME/whole-game"
}

@test "each character's stored run gets to the ending" {
	for character in sonic tails knuckles amy; do
		{ cat "$BATS_TEST_DIRNAME/whole-game/$character.keys" && echo '5 -'; } >run.keys
		onsoku-sim -f act game.gba run.keys >acts 2>said
		assert_equal "$(sed 1d acts | uniq | xargs)" '1-1 1-2 2-1 2-2 3-1 3-2 4-1 4-2 5-1 5-2 6-1 6-2 7-1'
		grep -q 'the game leaves for its ending' said
	done
}

@test "each stored run matches the original in state, picture and songs" {
	printf '%s\0' "$BATS_TEST_DIRNAME"/whole-game/*.keys |
		ROM=$PWD/game.gba ROM_SHA1='' xargs -0 -n 1 -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" \
			"$BATS_TEST_DIRNAME/check" >results
	cat results
	assert_equal "$(cut -f 1 results | xargs)" 'same same same same same'
}
