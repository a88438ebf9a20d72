#!/usr/bin/env bats
# The project's own checks, on a project of a few lines.
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	export XDG_CACHE_HOME=$PWD/cache
	mkdir -p project/{cmd,common/base,common/hill,samples,tests} && cd project || return
	ln -s "$ROOT/scripts" scripts
}

# bats_file name command: a test file with one test.
bats_file() { printf '%s\n' 'load common' "@test '$1' {" "$2" '}' >"tests/$1.bats"; }

# BATS inside BATS needs an environment free of the outer one's, and the program that a user would start.
run_tests() { env -i HOME="$PWD" PATH="$BATS_ROOT/bin:$PATH" scripts/run-tests "$@" 3>&-; }

@test "a sanitizer's report fails the run, though it comes from inside a pipe" {
	cat >faults.c <<-'END'
		#include <limits.h>
		#include <stdlib.h>
		int main(int argc, char *argv[])
		{
			volatile int most = INT_MAX;
			char *volatile byte = malloc(1);
			switch (argv[argc - 1][0]) {
			case 'o': most += argc; break;
			case 'p': most = byte[1]; break;
			case 'l': byte = NULL; break;
			}
			free(byte);
		}
	END
	read -ra flags < <(scripts/sanitizer-flags cc)
	cc "${flags[@]}" -o faults faults.c || skip "cc has no sanitizers"
	cp "$ROOT/tests/common.bash" tests
	for fault in none overflow past-the-end leak; do
		bats_file "$fault" "./faults $fault 2>/dev/null | cat"
	done
	run -0 run_tests tests/none.bats
	run -1 run_tests tests/{overflow,past-the-end,leak}.bats
	assert_equal "$(grep -c '^ok ' <<<"$output")" 3
	assert_line --partial "not ok - a sanitizer's report: overflow.bats.1.faults."
	assert_output --partial 'runtime error: signed integer overflow'
	assert_output --partial 'heap-buffer-overflow'
	assert_output --partial 'detected memory leaks'
}

@test "tidy runs again when a source, a header, its settings, the flags or its version change, and after a failure" {
	mkdir ../bin
	cat >../bin/clang-tidy <<-'END'
		#!/bin/sh
		[ "$1" != --version ] || exec echo "$TIDY_VERSION"
		echo ran
		! grep -q fault "$2"
	END
	chmod +x ../bin/clang-tidy
	export PATH=$BATS_TEST_TMPDIR/bin:$PATH TIDY_FLAGS=-Icommon TIDY_VERSION=1
	touch .clang-tidy common/base/a.h
	echo '#include "base/a.h"' >cmd/a.c
	runs_once() {
		run -0 scripts/tidy cmd/a.c
		assert_output ran
		run -0 scripts/tidy cmd/a.c
		assert_output ''
	}
	runs_once
	for file in cmd/a.c common/base/a.h .clang-tidy; do
		echo '/* NOLINT */' >>"$file"
		runs_once
	done
	TIDY_FLAGS='-Icommon -DMORE' runs_once
	TIDY_VERSION=2 runs_once

	cp -R . ../elsewhere && cd ../elsewhere
	run -0 scripts/tidy cmd/a.c
	assert_output ''
	echo 'int fault;' >>cmd/a.c
	for _ in 1 2; do
		run ! scripts/tidy cmd/a.c
		assert_output ran
	done
}

@test "a change leads to the sources that read it and the tests that reach it, nearest first" {
	echo 'int add(void);' >common/base/add.h
	echo '#include "base/add.h"
		int add(void) { return 1; }' >common/base/add.c
	echo '#include "base/add.h"
		int climb(void) { return add(); }' >common/hill/climb.c
	echo 'int climb(void); int main(void) { return climb(); }' >cmd/walker.c
	echo 'int main(void) { return 0; }' >cmd/idler.c
	for source in cmd/*.c common/*/*.c; do
		mkdir -p "build/obj/${source%/*}"
		cc -Icommon -MMD -MP -c -o "build/obj/${source%.c}.o" "$source"
	done
	bats_file walk walker
	bats_file idle "idler \"\$ROOT/docs/idle.txt\""
	bats_file hill true
	affected() { ONSOKU_BUILD=build scripts/affected tests/*.bats <<<"$1" | paste -sd ,; }

	assert_equal "$(affected common/base/add.c)" '0 tidy common/base/add.c,3 test tests/walk.bats'
	assert_equal "$(affected common/base/add.h)" \
		'0 tidy common/base/add.c,1 tidy common/hill/climb.c,2 test tests/walk.bats'
	assert_equal "$(affected common/hill/climb.c)" \
		'0 test tests/hill.bats,0 tidy common/hill/climb.c,2 test tests/walk.bats'
	assert_equal "$(affected cmd/walker.c)" '0 test tests/walk.bats,0 tidy cmd/walker.c'
	assert_equal "$(affected tests/walk.bats)" '0 test tests/walk.bats'
	assert_equal "$(affected docs/idle.txt)" '0 test tests/idle.bats'
	assert_equal "$(affected docs/other.txt)" ''
}
