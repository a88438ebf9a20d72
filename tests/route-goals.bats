#!/usr/bin/env bats
# onsoku-route's conditions, stretches, checkpoints and mazes.
load common

setup_file() {
	export SLOW=$BATS_FILE_TMPDIR/slow.keys FAST=$BATS_FILE_TMPDIR/fast.keys
	onsoku-route -n 300000 "$SAMPLE" >"$FAST"
	# It dawdles until frame 680.
	printf '200 -\n60 right\n120 -\n100 right\n40 left\n160 -\n' | onsoku-route -n 300000 "$SAMPLE" - >"$SLOW"
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

claimed() {
	sed -n '1s/.*frame \([0-9]*\) .*/\1/p' "$1"
}

column() {
	onsoku-sim -f "$1" "$SAMPLE" "$2" | sed 1d
}

@test "-u ends on the first frame where its condition holds" {
	onsoku-route -n 50000 -u 'X >= 600' -u 'flags!&2' "$SAMPLE" >route.keys
	# shellcheck disable=SC2016 # the fields are awk's
	run -0 awk '$1 >= 600 * 256 && $2 !~ /[2367abef]$/ { print NR }' <(column x,flags route.keys)
	assert_output "$(column x route.keys | wc -l)"
}

@test "-k holds on every frame, and -e at the end" {
	column keys "$FAST" | grep -q '[13579bdf]$'
	onsoku-route -n 100000 -u 'x>=500' -k 'keys!&1' -e 'speed=0' "$SAMPLE" >route.keys
	run -1 grep '[13579bdf]$' <(column keys route.keys)
	assert_equal "$(column speed route.keys | tail -n 1)" 0
}

@test "a whole run that breaks a condition is searched afresh" {
	most=$(column speed "$FAST" | sort -n | tail -n 1)
	onsoku-route -n 500000 -k "speed<$most" "$SAMPLE" "$FAST" >route.keys
	[ "$(column speed route.keys | sort -n | tail -n 1)" -lt "$most" ]
	assert_equal "$(column time route.keys | tail -n 1)" "$(claimed route.keys)"
}

@test "-b puts a field before time, either way" {
	for prize in vx -vx; do
		onsoku-route -n 100000 -u 'x>=300' -k 'time<=200' -b $prize "$SAMPLE" >"route$prize.keys"
	done
	onsoku-route -n 100000 -u 'x>=300' "$SAMPLE" >soonest.keys
	soonest=$(column vx soonest.keys | tail -n 1)
	[ "$(column vx routevx.keys | tail -n 1)" -gt "$soonest" ]
	[ "$(column vx route-vx.keys | tail -n 1)" -lt "$soonest" ]
}

@test "-f gains in its stretch and leaves the frames before it" {
	onsoku-route -n 200000 -f 500-660 "$SAMPLE" "$SLOW" >route.keys
	[ "$(claimed route.keys)" -lt $(($(claimed "$SLOW") - 100)) ]
	diff <(column default "$SLOW" | head -n 499) <(column default route.keys | head -n 499)
}

@test "-f rejoins the old input where that still fits" {
	printf '400 -\n40 right\n200 -\n120 right\n' >walk.keys
	goal=x\>=$(($(column x walk.keys | tail -n 1) / 256 - 10))
	onsoku-route -n 50000 -u "$goal" -k 'keys!&3' -f 1-380 "$SAMPLE" walk.keys >route.keys
	grep -qx '200 -' route.keys
	onsoku-route -t 0 -u "$goal" "$SAMPLE" walk.keys >old.keys
	[ "$(claimed route.keys)" -lt "$(claimed old.keys)" ]
}

@test "the manual's fan-out of stretches joins to a run that beats each part" {
	ln -s "$SAMPLE" game.gba
	ln -s "$SLOW" run.keys
	sed -n '/^\$ parallel .*part/,/^\.Ed/{/^\.Ed/d;s/^\$ //;s/\\e$/\\/;p}' "$ROOT/man/onsoku-route.1" |
		sed 's/-j 1/& -n 150000/; s/-t 10/-n 300000/' >recipe
	HOME=$PWD sh -e recipe
	least=$(for part in part?.keys; do claimed "$part"; done | sort -n | head -n 1)
	[ "$least" -lt "$(claimed run.keys)" ]
	[ "$(claimed joined.keys)" -lt "$least" ]
}

@test "a checkpoint is an input file, from which the same command goes on" {
	run -1 onsoku-route -n 20000 -c saved.keys "$SAMPLE"
	assert_equal "$(head -n 1 saved.keys)" '# Checkpoint after 0 rounds of the search: no route yet.'
	[ "$(column x saved.keys | tail -n 1)" -gt "$(column x saved.keys | head -n 1)" ]
	onsoku-route -n 400000 -c saved.keys "$SAMPLE" >first.keys
	rounds=$(awk 'NR == 1 { print $4 }' saved.keys)
	onsoku-route -t 0 -c saved.keys "$SAMPLE" | cmp - first.keys
	onsoku-route -n 400000 -c saved.keys "$SAMPLE" >second.keys
	[ "$(awk 'NR == 1 { print $4 }' saved.keys)" -gt "$rounds" ]
	[ "$(claimed second.keys)" -le "$(claimed first.keys)" ]
}

@test "-c writes over no other file" {
	cp "$FAST" mine.keys
	run -1 onsoku-route -n 1 -c mine.keys "$SAMPLE"
	assert_output 'onsoku-route: mine.keys: this is no checkpoint of a search, and is left as it is'
	cmp mine.keys "$FAST"
	onsoku-route -n 1 -c saved.keys "$SAMPLE" "$FAST" >/dev/null
	cp saved.keys before.keys
	run -1 onsoku-route -n 1 -c saved.keys "$SAMPLE" - <<<'character amy'
	assert_output --partial 'the checkpoint is of another search'
	cmp saved.keys before.keys
}

@test "-w takes another character's way" {
	echo 'character tails' | onsoku-route -n 400000 -w "$FAST" "$SAMPLE" - >route.keys
	assert_equal "$(column time route.keys | tail -n 1)" "$(claimed route.keys)"
	run -1 onsoku-route -n 1 -w "$FAST" "$SAMPLE" - <<<'act 1-2'
	assert_output --partial 'the run to follow does not play this act'
}

@test "a wrong condition or stretch is refused with the cause" {
	run -2 onsoku-route -u 'x>=1024000' "$SAMPLE"
	assert_output --partial "-u: x>=1024000: x counts pixels here"
	run -2 onsoku-route -k 'ring>1' "$SAMPLE"
	assert_output --partial "unknown field 'ring'"
	run -2 onsoku-route -e rings "$SAMPLE"
	assert_output --partial 'a condition is a field, one of'
	run -2 onsoku-route -e 'rings>1.5' "$SAMPLE"
	assert_output --partial "'1.5' is not a whole number"
	run -2 onsoku-route -k screen=0 "$SAMPLE"
	assert_output --partial 'the search draws no picture'
	run -2 onsoku-route -b songs "$SAMPLE"
	assert_output --partial "'songs' is no number"
	run -2 onsoku-route -f 9-3 "$SAMPLE"
	run -1 onsoku-route -f 90000- "$SAMPLE" "$FAST"
	assert_output --partial 'the stretch begins at frame 90000, but the run arrives at frame'
	run -1 onsoku-route -f 1-300 "$SAMPLE" - <<<'400 -'
	assert_output --partial 'a stretch has nothing to rejoin'
}
