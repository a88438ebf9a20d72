#!/usr/bin/env bats
# The courses of the zones after Green Hill against the dumps that the original's code made of them.
load common
load dumps

@test "every input of the later zones matches the original's dump" {
	run -0 sonic1_differences "@($SONIC1_LATER_ZONES)"
	assert_output ''
}
