#!/usr/bin/env bats
# Every tool writes its files through base/outfile.h.
load common

setup() {
	mkdir "$BATS_TEST_TMPDIR/out" && cd "$BATS_TEST_TMPDIR/out" || return
	echo old >kept
}

nothing_changed() {
	assert_equal "$(ls -A)" kept
	assert_equal "$(<kept)" old
}

@test "threads write many files at once" {
	writefiles commit 1000 file{1..60}
	assert_equal "$(cat file* | wc -c) $(find . -type f | wc -l)" '60000 61'
}

@test "a signal or an exit leaves no half-written file and harms no old one" {
	for ending in exit:0 HUP:129 INT:130 PIPE:141 TERM:143; do
		run "-${ending#*:}" writefiles "${ending%:*}" 100000 kept new{1..8}
		nothing_changed
	done
}

@test "a write that runs out of room is reported and undone" {
	run -1 bash -c 'ulimit -f 8; writefiles commit 100000 kept'
	assert_output 'writefiles: kept: File too large'
	nothing_changed
	run -1 writefiles commit 1 /dev/full
	assert_output 'writefiles: /dev/full: No space left on device'
}

@test "links are written through and the mode is kept" {
	chmod 640 kept
	mkdir sub
	ln -s ../kept sub/link
	ln -s later sub/dangling
	writefiles commit 2 sub/link sub/dangling
	[[ -L sub/link && -L sub/dangling ]]
	assert_equal "$(stat -c %a kept) $(cat kept sub/later)" '640 xxxx'
}

@test "/dev/stdout appends to the file that it stands for" {
	writefiles commit 2 /dev/stdout >>kept
	assert_equal "$(<kept)" $'old\nxx'
}

@test "the longest name that the file system takes can be written" {
	printf -v name %0255d 0
	writefiles commit 1 "$name"
	assert_equal "$(<"$name")" x
}
