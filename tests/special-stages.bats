#!/usr/bin/env bats
# What romextract makes of Sonic Advance's special stages and backgrounds. courses.bats plays them.
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	COURSE_ROM=$ONSOKU_BUILD/courses/screens.gba
}

@test "special stages: each has a table of its things, which ends with the goal and the rings that it asks for" {
	romextract -o out "$COURSE_ROM" objects
	run -0 head -n 2 out/special/1/objects.tsv
	assert_output $'stage\tkind\tname\tx\ty\tz\trings\n1\t0\tring\t0\t0\t800\t-'
	run -0 bash -c 'grep -h "checkpoint\|goal" out/special/{1,7}/objects.tsv | cut -f 1,3,6,7 --output-delimiter=" "'
	assert_output $'1 checkpoint 2450 3\n1 goal 4900 9\n7 checkpoint 2900 25\n7 goal 5800 100'
}

@test "special stages: a map is a quarter as long as its stage, and the backgrounds have their planes' sizes" {
	size() { od -An -j 16 -N 8 -tu4 --endian=big "$1" | xargs; }
	romextract -o out "$COURSE_ROM" map tiles
	assert_equal "$(size out/special/1/stage.png)" "$((4900 / 4 + 128)) 640"
	assert_equal "$(size out/screens/sky.png)" '256 512'
	assert_equal "$(size out/screens/intro-amy-front.png)" '256 256'
}

@test "special stages: none is written for one act, or from a cartridge that has none" {
	run -0 romextract -l -a 1-1 "$COURSE_ROM" map objects tiles
	refute_line --regexp '^(special|screens)/'
	run -0 romextract -l "$SAMPLE" map objects tiles
	refute_line --regexp '^(special|screens)/'
}

@test "special stages: a run that goes on into the ending can be searched" {
	run -0 onsoku-route -j 1 -n 20000 "$COURSE_ROM" - <<<$'act 7-1\nthrough on'
	assert_line --partial 'Arrives at'
}
