#!/usr/bin/env bats
# Each zone's test course against the dumps that the original's code made of it: see courses/README.md.
# COURSE in the environment chooses the courses to replay.
load common
load dumps

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	COURSES=$ROOT/tests/courses
}

all_courses() {
	local source
	for source in "$COURSES"/*/cartridge.art; do
		basename "${source%/*}"
	done
}

differences() {
	local course keys
	for course; do
		for keys in "$COURSES/$course"/*.keys; do
			dump_difference "$ONSOKU_BUILD/courses/$course.gba" "$keys" "${keys%.keys}.tsv.gz"
		done
	done
}

# generate LINE: runs the generator on the common sources and that line, and writes the folder `made`.
generate() {
	mkdir -p own
	ln -sfn "$COURSES/common" common
	printf '%s\n' 'include "../common/base.art"' "$1" >own/cartridge.art
	"$ONSOKU_BUILD/make-sample" own made
}

@test "courses: every input matches the original's dump" {
	# shellcheck disable=SC2046,SC2086 # lists of names
	run -0 differences ${COURSE:-$(all_courses)}
	assert_output ''
}

@test "courses: play goes on unchanged from a snapshot of any frame, whatever its memory held" {
	run -0 snapshots "$ONSOKU_BUILD/courses/angel-island.gba" "$COURSES/angel-island/random-leon-439.keys"
	assert_output --regexp '^lost-rings [1-9][0-9]* hearts 0 wamus [1-9]'
	run -0 snapshots "$ONSOKU_BUILD/courses/casino-paradise.gba" "$COURSES/casino-paradise/random-hanabii.keys"
	assert_output --regexp ' hearts [1-9]'
}

@test "courses: a changed dump, a short one and a missing one are noticed" {
	local cartridge=$ONSOKU_BUILD/courses/neo-green-hill.gba run=$COURSES/neo-green-hill/act-1-sonic
	gzip -dc "$run.tsv.gz" | awk -v OFS='\t' '$1 == 300 { $3 = 1 } 1' | gzip >changed.tsv.gz
	gzip -dc "$run.tsv.gz" | sed '101,$d' | gzip >short.tsv.gz
	run dump_difference "$cartridge" "$run.keys" changed.tsv.gz
	assert_line --regexp 'act-1-sonic.keys: frame 300: x is [0-9]+, expected 1$'
	run dump_difference "$cartridge" "$run.keys" short.tsv.gz
	assert_output --partial 'the expected dump ends after frame 99'
	run dump_difference "$cartridge" "$run.keys" missing.tsv.gz
	assert_output --partial 'missing.tsv.gz: No such file'
}

@test "courses: each dump has an input and the course's columns, and a course's dumps take less than 1 MB" {
	local course dump wanted
	for course in $(all_courses); do
		wanted=$(onsoku-sim -f "$(course_fields "$COURSES/$course")" "$SAMPLE" /dev/null | sed 's/\tscene//')
		for dump in "$COURSES/$course"/*.tsv.gz; do
			assert [ -e "${dump%.tsv.gz}.keys" ]
			assert_equal "$dump $(gzip -dc "$dump" | sed -En '1{s/\t(lag|torn|scene)//g; p}')" "$dump $wanted"
		done
		assert [ "$(cat "$COURSES/$course"/*.tsv.gz | wc -c)" -lt 1000000 ]
	done
}

@test "courses: each is made from its own folder and the common one, with nothing of the sample" {
	local course
	for course in $(all_courses); do
		mkdir "$course"
		cp -R "$COURSES/common" "$COURSES/$course" "$course"
		"$ONSOKU_BUILD/make-sample" "$course/$course" "$course/made"
		diff -r "$course/made" "$ONSOKU_BUILD/courses/$course"
	done
}

@test "courses: the README's example is a course that packs and plays" {
	generate "$(sed -n '/^    anim 411/,/^$/s/^    //p' "$COURSES/README.md")"
	rompack -o example.gba made
	run -0 onsoku-sim -f rings example.gba <<<$'act 2-1\n226 -\n120 right'
	assert_line 4
}

@test "placeholder: it gives an animation its variants, timing and hitboxes, within its tiles" {
	generate 'anim 500 thing zone 8 { cycle { placeholder 2 7 -20 -12 20 0 1 2 3 4 }; once 0 { placeholder 1 9 } }'
	diff - <(grep -v '^\(colours\|bank\|palette\)' made/sprites/500-thing.txt) <<-EOF
		frame 0  0 0  32 16  16 14
		frame 1  32 0  32 16  16 14
		frame 2  64 0  32 16  16 8
		variant 0
		hitbox 0 -20 -12 20 0
		hitbox 1 1 2 3 4
		show 0 7
		show 1 7
		repeat
		variant 1
		show 2 9
		switch 500 0
	EOF
}

@test "placeholder: a mistake is named with its file and line" {
	run -1 generate 'anim 500 thing zone 8 { once { placeholder 1 1 -4 -4 4 } }'
	assert_output 'make-sample: own/cartridge.art: line 2: placeholder takes cels, a delay and up to two hitboxes of four numbers'
	run -1 generate 'anim 500 thing zone 2 { fixed 16 16 8 8; once { placeholder 1 1 } }'
	assert_output 'make-sample: own/cartridge.art: line 2: animation 500: a cel of 16 by 16 has more than 2 tiles'
}

@test "ice-mountain: of the pictures of the water's surface, few are torn and so left out" {
	gzip -dc "$COURSES/ice-mountain/float.tsv.gz" | awk '
		NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
		$at["torn"] { print $at["frame"] }' >torn
	assert_equal "$(xargs <torn)" '1 11 17 22 33 34 44 50 271'
}
