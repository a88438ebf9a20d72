#!/usr/bin/env bats
# The generator of random play, on the real acts.
load ../common

@test "a seed always gives the same 1,500 frames, and another seed other ones" {
	cmp <(randplay "$ROM" 1) <(randplay "$ROM" 1)
	run -1 cmp <(randplay "$ROM" 1 | sed 1d) <(randplay "$ROM" 2 | sed 1d)
	assert_equal "$(randplay "$ROM" 1 | awk '/^[0-9]/ { n += $1 } END { print n }')" 1500
}

@test "runs start all over the act, in every style" {
	for seed in {1..100}; do randplay "$ROM" "$seed"; done >"$BATS_TEST_TMPDIR/all.keys"
	spread=$(awk '$1 == "start" { stretches += !seen[int($2 / 1000)]++ } /^#/ { styles += !style[$NF]++ }
		END { print (stretches >= 11), styles }' "$BATS_TEST_TMPDIR/all.keys")
	assert_equal "$spread" '1 4'
	grep -q 'right+left' "$BATS_TEST_TMPDIR/all.keys"
}

@test "a boss run meets the boss, whose music starts" {
	for seed in 1 2 3 4; do
		gzip -dc "$("$ROOT/tests/verify/generate" boss $seed >"$BATS_TEST_TMPDIR/boss.keys" &&
			"$ROOT/tests/verify/original" "$BATS_TEST_TMPDIR/boss.keys")" | cut -f 23 | grep -cx 29
	done
}
