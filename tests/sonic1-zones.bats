#!/usr/bin/env bats
# The courses of the zones after Green Hill against the dumps that the original's code made of them.
load common
load dumps

@test "every input of the later zones matches the original's dump" {
	run -0 sonic1_differences "@($SONIC1_LATER_ZONES)"
	assert_output ''
}

@test "no-harm covers lava, but not drowning" {
	# states COURSE LINE...: each state that the player is in.
	states() { printf '%s\n' "${@:2}" | onsoku-sim -f state "$(sonic1_cartridge "$1")" | uniq | xargs; }
	lava=('act 2-2' 'start 3456 900' '260 -')
	assert_equal "$(states marble "${lava[@]}")" 'state 0 2 6'
	assert_equal "$(states marble 'assist no-harm' "${lava[@]}")" 'state 0 2'
	assert_regex "$(states labyrinth 'assist no-harm' 'act 4-1' 'start 700 396' '2150 -')" '^state 0 2 6'
}
