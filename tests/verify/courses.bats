#!/usr/bin/env bats
# The test courses packed over the game.
load ../common

@test "the courses' stored dumps are what the original's code gives" {
	cd "$BATS_TEST_TMPDIR"
	ONSOKU_BUILD=$ONSOKU_BUILD "$ROOT/tests/courses/remake" -o now
	diff <(cd now && ls -- */*.tsv.gz) <(for made in now/*; do (cd "$ROOT/tests/courses" && ls -- "${made#now/}"/*.tsv.gz); done)
	for dump in now/*/*.tsv.gz; do
		echo "$dump"
		cmp <(gzip -dc "$dump") <(gzip -dc "$ROOT/tests/courses/${dump#now/}")
	done
}
