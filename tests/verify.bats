#!/usr/bin/env bats
# The scripts behind `make verify`, on stand-ins for the two programs that differ in a known way.
load common

stand_in() {
	{ echo '#!/bin/bash' && cat; } >"bin/$1"
	chmod +x "bin/$1"
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	mkdir bin
	export PATH=$PWD/bin:$PATH ROM='my game.gba' CACHE=$PWD/cache ONSOKU_BUILD=$PWD/build
	export ONLY=1-1-amy RUNS=2 SEED=1 FRESH=0 FIELDS='' SHRINK=600 CALLS=$PWD/calls
	stand_in romscan <<<"printf '# sha1\t%040d\n' 0"
	stand_in onsoku-ref <<-'EOF'
		[[ $1 == -L ]] && exit
		echo >>"$CALLS"
		awk 'BEGIN { print "frame\ttorn" } /^[0-9]/ { while ($1--) print ++n "\t" (n == 1) }' "${@: -1}"
	EOF
	# It goes wrong in the first frame of `l` that comes some time after an `r`.
	stand_in onsoku-sim <<-'EOF'
		[[ $1 == -V ]] && exec echo stand-in
		if [[ $1 == -e && $(gzip -dc "$3" | wc -l) == 2 ]]; then
			echo 'frame 2: the run has 43 frames, but the expected dump ends after frame 1' && exit 1
		fi
		awk '$2 == "r" { armed = 1 } /^[0-9]/ && armed && $2 == "l" { print "frame " n + 1 ": x is 1, expected 2"; exit 1 }
		     /^[0-9]/ { n += $1 }' "${@: -1}"
	EOF
	stand_in randplay <<-'EOF'
		printf 'seed 5\n10 a\n3 r\n20 b\n9 up\n'
		((${@: -1} == 3)) && printf '7 l\n50 a\n' || echo "${@: -1} down"
	EOF
}

@test "runs that match are counted, and a second time the emulator is not started" {
	run -0 --separate-stderr "$ROOT/tests/verify/run"
	assert_line --regexp '^1-1-amy +2 of 2 +87 +85$'
	assert_equal "$(wc -l <calls)" 2
	run -0 "$ROOT/tests/verify/run"
	assert_equal "$(wc -l <calls)" 2
}

@test "a failure gives its seed, frame and field, and the shortest input that fails" {
	RUNS=3 run -1 --separate-stderr "$ROOT/tests/verify/run"
	assert_line --regexp '^all +2 of 3 '
	assert_line '1-1-amy seed 3: frame 43: x is 1, expected 2'
	assert_equal "$(<build/verify/failed/1-1-amy.3.keys)" $'3 r\n1 l'
	assert_equal "$(<build/verify/report)" "$output"
}

@test "an emulator that fails is reported, and leaves nothing in the cache" {
	stand_in onsoku-ref <<-'EOF'
		[[ $1 == -L ]] || { echo frame; echo 'the game has hung' >&2; exit 1; }
	EOF
	run -1 "$ROOT/tests/verify/run"
	assert_line '1-1-amy seed 1: the game has hung'
	assert_equal "$(find cache -type f)" ''
}

@test "going on after the original has stopped is a failure" {
	stand_in onsoku-ref <<<"printf 'frame\ttorn\n1\t0\n'"
	RUNS=1 run -1 "$ROOT/tests/verify/run"
	assert_line '1-1-amy seed 1: frame 2: the run has 43 frames, but the expected dump ends after frame 1'
}

@test "a wrong setting is refused" {
	RUNS=many run -2 "$ROOT/tests/verify/run"
	assert_output 'verify: RUNS=many is not a whole number'
	ONLY=9-1-amy run -2 "$ROOT/tests/verify/run"
	assert_output --partial 'verify: ONLY=9-1-amy matches none of: routes tests 1-1-sonic'
}
