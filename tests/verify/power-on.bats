#!/usr/bin/env bats
# Two runs of buttons alone, from power-on to the end of the credits, against the original's code.
# They count on our own tables of the bosses and of the special stages, which are packed over the game.
load ../common

setup_file() {
	local folder=$BATS_FILE_TMPDIR/ours
	mkdir "$folder"
	cp -R "$BATS_TEST_DIRNAME/whole-game/tables" "$folder"
	cp "$ONSOKU_BUILD/courses/screens/tables/special.txt" "$folder/tables"
	export GAME=$BATS_FILE_TMPDIR/game.gba
	rompack -b "$ROM" -o "$GAME" "$folder"
	"$BATS_TEST_DIRNAME/fill-blanks" "$GAME" "$GAME.filled.gba" >/dev/null
	[[ ! -e $GAME.filled.gba ]] || GAME=$GAME.filled.gba
}

# way KEYS: the acts and screens of a run in their order, from the character select on.
way() {
	onsoku-sim -f scene,act "$GAME" "$1" | awk '{ print $1 == "act" ? $2 : $1 }' | uniq | sed -n '/^select/,$p' | xargs
}

matches() {
	ROM=$GAME ROM_SHA1='' run -0 "$BATS_TEST_DIRNAME/check" "$1"
	assert_output --regexp '^same'
}

@test "from power-on, Tails wins all seven emeralds and sees the credits" {
	local keys=$BATS_TEST_DIRNAME/power-on/emeralds.keys
	assert_equal "$(way "$keys")" "select 1-1 special 1-1 1-2 2-1 2-2 special 2-2 3-1 special 3-1 3-2 4-1 special 4-1 \
4-2 special 4-2 5-1 5-2 special 5-2 6-1 6-2 special 6-2 7-1 ending credits logo"
	# A record of the save has a bit for each emerald.
	saveimage "$GAME" "$keys" >"$BATS_TEST_TMPDIR/end.sav"
	run -0 od -An -v -w4096 -tx1 -N 40960 "$BATS_TEST_TMPDIR/end.sav"
	assert_line --regexp '^( ..){29} 7f'
	matches "$keys"
}

@test "from a finished save, Sonic goes on from X-Zone to the Moon and its ending" {
	local keys=$BATS_TEST_DIRNAME/power-on/moon.keys
	assert_equal "$(way "$keys")" 'select course 7-1 7-2 ending credits logo'
	matches "$keys"
}
