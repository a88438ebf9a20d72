# For tests that must know the ground: the sample cartridge with course.art as its first act.

make_course() {
	local sources=$BATS_FILE_TMPDIR/sources
	export COURSE=$BATS_FILE_TMPDIR/course.gba
	cp -R "$ROOT/samples" "$sources"
	chmod -R u+w "$sources"
	cp "$ROOT/tests/extras/course.art" "$sources/acts/lake-1.art"
	"$ONSOKU_BUILD/make-sample" "$sources" "$BATS_FILE_TMPDIR/folder"
	rompack -o "$COURSE" "$BATS_FILE_TMPDIR/folder"
}

# keys DIRECTIVES LINE...: writes run.keys. The directives are joined by commas. The lines start at frame 301,
# when the title card has gone.
keys() { printf '%s\n' "${1//,/$'\n'}" '300 -' "${@:2}" >run.keys; }

# The dump's rows from frame 301 on.
rows() { onsoku-sim -f "$1" "$COURSE" run.keys | tail -n +302; }
last() { rows "$1" | tail -n 1 | tr '\t' ' '; }

# Random play with the boost held through most of it.
with_boost() { awk 'NR == 1 { print "boost on" } /^[0-9]/ && NR % 7 { $2 = $2 == "-" ? "boost" : $2 "+boost" } 1'; }
