#!/usr/bin/env bats
load common

setup_file() {
	export FOUND=$BATS_FILE_TMPDIR/found.keys
	onsoku-route -n 400000 "$SAMPLE" >"$FOUND"
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

# The clock's frame that a found route claims in its first line.
claimed() {
	sed -n '1s/.*frame \([0-9]*\) .*/\1/p' "$1"
}

last() {
	onsoku-sim -f "$1" "$SAMPLE" "$2" | tail -n 1
}

@test "a route finishes the act at the time that it claims, and ends with the results" {
	assert_equal "$(last time "$FOUND")" "$(claimed "$FOUND")"
	{ cat "$FOUND" && echo '3 -'; } >longer.keys
	assert_equal "$(last time longer.keys)" 0
}

@test "every character gets through" {
	for character in tails knuckles amy; do
		echo "character $character" | onsoku-route -n 1000000 "$SAMPLE" - >route.keys
		grep -qx "character $character" route.keys
		assert_equal "$(last time route.keys)" "$(claimed route.keys)"
	done
}

@test "a seed and a budget give the same route on any number of threads" {
	onsoku-route -n 400000 -j 1 "$SAMPLE" | cmp - "$FOUND"
	onsoku-route -n 400000 -j 5 "$SAMPLE" | cmp - "$FOUND"
}

@test "the frames given stay as they are" {
	printf '300 -\n20 left\n' >start.keys
	onsoku-route -n 400000 "$SAMPLE" start.keys >route.keys
	diff <(onsoku-sim "$SAMPLE" start.keys) <(onsoku-sim "$SAMPLE" route.keys | head -n 321)
}

@test "a whole run is improved, and never made slower" {
	echo '500 -' | onsoku-route -n 400000 "$SAMPLE" - >slow.keys
	onsoku-route -n 400000 "$SAMPLE" slow.keys >better.keys
	[ "$(claimed better.keys)" -lt "$(claimed slow.keys)" ]
	onsoku-route -n 20000 -s 9 "$SAMPLE" "$FOUND" >again.keys
	[ "$(claimed again.keys)" -le "$(claimed "$FOUND")" ]
}

@test "-g reaches a place" {
	read -r x y < <(onsoku-sim -f x,y "$SAMPLE" "$FOUND" | sed -n 150p)
	onsoku-route -n 400000 -P $((x / 256)),$((y / 256)) "$SAMPLE" >route.keys
	read -r got_x got_y < <(last x,y route.keys)
	(((got_x / 256 - x / 256) ** 2 <= 16 ** 2 && (got_y / 256 - y / 256) ** 2 <= 16 ** 2))
}

@test "-r arrives with that many rings" {
	wanted=$(($(last rings "$FOUND") + 10))
	onsoku-route -n 1500000 -r "$wanted" "$SAMPLE" >route.keys
	[ "$(last rings route.keys)" -ge "$wanted" ]
}

@test "-H holds no opposite directions, and nothing for under four frames" {
	onsoku-route -H -n 1000000 "$SAMPLE" >route.keys
	run grep -E 'right.*left|up.*down' route.keys
	assert_failure
	# The title card's skip may be cut short by the clock's start, and the last press by the goal.
	run awk '/^[0-9]/ && (frames += $1) > 60 && $1 < 4 { short++ } END { print short + 0 }' route.keys
	[ "$output" -le 1 ]
}

@test "an interrupt prints the best so far" {
	run --separate-stderr timeout --preserve-status -s INT 2 onsoku-route -t 600 "$SAMPLE" "$FOUND"
	assert_success
	assert_line --index 0 --partial '# Arrives at'
}

@test "the manual's fan-out under GNU parallel picks the fastest" {
	ln -s "$SAMPLE" game.gba
	sed -n 's/^\$ \(parallel .*try.*\|onsoku-route -t 0 .*\)/\1/p' "$ROOT/man/onsoku-route.1" |
		sed 's/-j 1/& -n 300000/' >recipe
	HOME=$PWD sh -e recipe
	least=$(for try in try?.keys; do claimed "$try"; done | sort -n | head -n 1)
	assert_equal "$(claimed best.keys)" "$least"
}

@test "what can't be searched is refused with the cause" {
	run -1 onsoku-route -n 100 -o none.keys "$SAMPLE"
	assert_output --partial 'no route found; try a longer search'
	assert [ ! -e none.keys ]
	run -1 onsoku-route -t 0 "$SAMPLE"
	assert_output --partial 'with -t 0 an input file must reach the goal by itself'
	run -2 onsoku-route -f 300-400 "$SAMPLE"
	assert_output --partial '-f needs an input file'
	run -1 onsoku-route -g 30000,5 "$SAMPLE"
	assert_output --partial '30000,5 is outside the act'
	run -1 onsoku-route -M 1 "$SAMPLE"
	assert_output --partial '1 MiB is too little memory'
	run -1 onsoku-route "$SAMPLE" - <<<'1 a+b+select+start'
	assert_output --partial 'standard input: frame 2: the game leaves the acts before the search can begin'
	run -2 onsoku-route -g 5 "$SAMPLE"
	assert_output 'onsoku-route: -g 5: a place is x,y in pixels'
}

@test "an input that goes on into the second act is kept whole" {
	{ cat "$FOUND" && printf '200 -\n30 right\n'; } >both.keys
	onsoku-sim "$SAMPLE" both.keys >both.tsv
	for steps in 0 300000; do
		onsoku-route -n $steps "$SAMPLE" "$FOUND" both.keys >route.keys
		onsoku-sim -c both.tsv "$SAMPLE" route.keys
	done
}
