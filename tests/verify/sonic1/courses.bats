#!/usr/bin/env bats
# The Mega Drive sample and the courses over the game.
load ../../common

@test "the stored dumps of this revision are what the original's code gives" {
	cd "$BATS_TEST_TMPDIR"
	ONSOKU_BUILD=$ONSOKU_BUILD "$ROOT/tests/courses/sonic1/remake" -o now
	for dump in now/*/*.tsv.gz; do
		echo "$dump"
		cmp <(gzip -dc "$dump") <(gzip -dc "$ROOT/tests/courses/sonic1/${dump#now/}")
	done
}
