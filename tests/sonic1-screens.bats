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

@test "the overlays and a ghost turn with a special stage" {
	printf 'act 8-1\n40 -\n' >still.keys
	printf 'act 8-1\n40 right\n' >ghost.keys
	picture() { onsoku-sim "$@" -r - "$SCREENS" still.keys | tail -c $((320 * 224 * 3)) | cksum; }
	for overlay in collision boxes sensors speeds; do
		picture -O $overlay
	done >sums
	picture -G ghost.keys >>sums
	picture >>sums
	assert_equal "$(sort -u sums | wc -l)" 6
}

@test "the route search takes a special stage's emerald, or goes to a place in it" {
	onsoku-route -n 300000 "$SCREENS" - <<<'act 8-2' >best.keys
	run -0 onsoku-sim -f songs "$SCREENS" best.keys
	assert_line 93
	run -0 onsoku-route -t 0 "$SCREENS" best.keys
	assert_line "$(head -n 1 best.keys)"
	run -0 onsoku-keys splits "$SCREENS" best.keys best.keys
	assert_line --partial $'8-2\tgoal'
	run -1 onsoku-route -n 1 "$SCREENS" - <<<$'act 8-1\nemeralds 1'
	assert_output --partial 'the game plays act 8-2 in place of 8-1'
	run -0 onsoku-route -n 100000 -P 1000,800 "$SCREENS" - <<<'act 8-1'
	assert_output --partial '# Arrives at 0:0'
}

@test "the game stands still for the Sega chant, in the sound and in a video with sound" {
	printf 'from power-on\n110 -\n' >in.keys
	assert_equal "$(onsoku-sim -r - "$SCREENS" in.keys | wc -c)" $((110 * 320 * 224 * 3))
	assert_equal "$(onsoku-sim -a run.wav -r - "$SCREENS" in.keys | wc -c)" $((243 * 320 * 224 * 3))
	assert_equal $(($(wc -c <run.wav) / 4 / 801)) 243
}
