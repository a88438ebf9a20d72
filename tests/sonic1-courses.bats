#!/usr/bin/env bats
# The Mega Drive sample and Sonic 1's courses against the dumps that the original's code made of them: see
# courses/README.md. COURSE in the environment chooses one. Without it, sonic1-zones.bats has the later zones.
load common
load bytes
load dumps

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	COURSES=$ROOT/tests/courses/sonic1
}

# generate LINE...: makes made.md from the common sources and those lines.
generate() {
	mkdir -p own
	ln -sfn "$COURSES" courses
	printf '%s\n' 'include "../courses/base.art"' "$@" >own/cartridge.art
	"$ONSOKU_BUILD/make-sample" -m own made.md
}

@test "every input matches the original's dump" {
	run -0 sonic1_differences "${COURSE:-!($SONIC1_LATER_ZONES)}"
	assert_output ''
}

@test "each dump has an input, and a course's dumps take less than 1 MB" {
	for dump in "$COURSES"/*/*.tsv.gz; do
		assert [ -e "${dump%.tsv.gz}.keys" ]
	done
	for course in "$COURSES"/*/; do
		assert [ "$(cat "$course"*.tsv.gz | wc -c)" -lt 1000000 ]
	done
}

@test "the README's example is a course that plays, and lacks no table" {
	generate "$(sed -n '/^    zone 0 scenery/,/^$/s/^    //p' "$COURSES/../README.md")"
	run -0 onsoku-sim -f rings made.md <<<$'200 -\n100 right'
	assert_line 4
	refute_output --partial onsoku-sim
}

@test "a run stops where the graphics queue fills up" {
	generate "cue 1 $(printf 'least 0x680 %.0s' {1..8})" 'zone 0 scenery 512 { act 1 2 2 sky { } }'
	run -0 onsoku-sim -f frame made.md <<<'200 -'
	assert_line --partial 'the graphics queue is full, so the original hangs or damages its memory'
	refute_line 200
}

@test "a mistake in a course is named with its file and line" {
	run -1 generate 'zone 0 scenery 512 { act 1 2 2 sky { put dragon 0 0 } }'
	assert_output 'make-sample: own/cartridge.art: line 2: no kind is named dragon'
	run -1 generate 'sheet small 0 3; tiles 2 2'
	assert_output 'make-sample: own/cartridge.art: line 2: the sheet small has room for only 3 tiles'
}

@test "stray-points: points that have no mapping yet are drawn from the start of the ROM" {
	# shellcheck disable=SC2016 # the course's own variable
	generate 'zone 0 scenery 512 { act 1 6 4 sky {' \
		'pen 0 928; start 80 908; for i 0 15 { object moto-bug 300+$i*32 -16 0 }; flat 1024; goal 0 } }'
	printf '%s\n' '206 -' '6 left' '13 right' '7 left+c' '7 -' '13 right' '7 c' '7 right+c' '19 -' '8 right' \
		'9 right+c' '3 left+c' '3 right+c' '9 -' >in.keys
	cp made.md stray.md
	poke stray.md 2 '\x00\x10'
	poke stray.md 16 '\x01\x7f\x0f\x82\x10\x00'
	run -1 diff <(onsoku-sim -f frame,screen made.md in.keys) <(onsoku-sim -f frame,screen stray.md in.keys)
	assert_line --index 0 309c309
	assert_equal "${#lines[@]}" 4
}
