#!/usr/bin/env bats
load ../common

@test "the shapes alone find every table, where the checksum's record has it" {
	romscan -s "$ROM" >"$BATS_TEST_TMPDIR/shape.map"
	diff -u <(romscan "$ROM" | cut -f 1-3) <(cut -f 1-3 "$BATS_TEST_TMPDIR/shape.map")
	if grep -q $'^# code\tASOP' "$BATS_TEST_TMPDIR/shape.map"; then
		run -0 cut -f 1-3 "$BATS_TEST_TMPDIR/shape.map"
		while read -r row; do
			assert_line "$row"
		done < <(romtool europe "$ROM" | cut -f 1-3)
	fi
}
