#!/usr/bin/env bats
# Where a run of Sonic 1 stops, and what the stored dumps of the courses `screens` and `ending` cannot show.
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	COURSES=$ROOT/tests/courses/sonic1
	SCREENS=$ONSOKU_BUILD/courses/sonic1/screens.md
}

@test "a run stops at the Sega screen unless it goes through" {
	grep -v '^through' "$COURSES/screens/quirk-first-slot-wiped.keys" >in.keys
	run -0 --separate-stderr onsoku-sim -f mode "$SCREENS" in.keys
	assert_equal "${lines[*]: -2}" '14 00'
	# shellcheck disable=SC2154
	[[ $stderr == *'returns to the Sega screen' ]]
}

@test "ending-debug: A while the ending loads stops the run" {
	sed 's/^3800 -$/40 a/' "$COURSES/ending/all-emeralds.keys" >in.keys
	run -0 onsoku-sim -f frame "$ONSOKU_BUILD/courses/sonic1/ending.md" in.keys
	assert_output --partial 'A is held, so the game turns on its debug mode, which is not built'
}

@test "after the slow-motion cheat, A while an act loads stops the run" {
	sed 's/^220 -$/220 a/' "$COURSES/screens/quirk-slow-clock.keys" >in.keys
	run -0 onsoku-sim -f frame "$SCREENS" in.keys
	assert_output --partial 'debug mode'
}

@test "a cartridge without mazes refuses a special stage" {
	course=$ONSOKU_BUILD/courses/sonic1/green-hill.md
	run -1 onsoku-sim "$course" <<<$'act 8-2\n1 -'
	assert_output --partial 'act 8-2: '
}

@test "every screen can be drawn wide with overlays and a ghost, and sounded" {
	for name in quirk-select-column quirk-title-lingers continue-taken; do
		keys=$COURSES/screens/$name.keys
		run -0 onsoku-sim -g 500x224 -O all -G "$keys" -p 60,200,290,370 -o "$name" "$SCREENS" "$keys"
		assert [ -s "${name}370.png" ]
	done
	run -0 onsoku-sim -g 500x224 -p 100 -o maze -a maze.wav "$ONSOKU_BUILD/sample.md" <<<$'act 8-1\n100 -'
	assert [ -s maze100.png ]
}

@test "the route search finds no goal in a special stage" {
	run -1 onsoku-route -t 2 "$SCREENS" - <<<'act 8-1'
	assert_output --partial 'without meeting the goal'
}
