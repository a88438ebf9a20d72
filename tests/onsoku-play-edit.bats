#!/usr/bin/env bats
# The piano roll, watches, and a folder that is edited while it is played.
# shellcheck disable=SC2154 # window.bash sets $window and $player
load common
load play/window

# At this size a unit of the roll is a pixel. Its first row is then frame 292 of a run that is at frame 300.
roll() {
	launch onsoku-play -v -e -s window-width=400 -s window-height=270 -d end.tsv "$@"
	said 'The input ends at'
}
row_y() { echo $((19 + 9 * ($1 - 292))); }
RIGHT=295 NUMBERS=270
frames_of() { grep '^[0-9]' "$1" | xargs; }
# The words that the roll has for where an input file ends.
ending_of() {
	onsoku-sim -f frame,x,y "${2-$SAMPLE}" "$1" |
		awk 'END { printf "The input ends at frame %d: x %d, y %d\n", $1, $2 / 256, $3 / 256 }'
}

@test "onsoku-play: the piano roll edits frames, undoes one, and saves what onsoku-sim replays" {
	echo '320 -' >run.keys
	printf '295 -\n10 right\n15 -\n' >want.keys
	roll -p 300 -o out.keys "$SAMPLE" run.keys
	xdotool mousemove --window "$window" $RIGHT "$(row_y 296)" mousedown 1 \
		mousemove --window "$window" $RIGHT "$(row_y 305)" mouseup 1
	said "$(ending_of want.keys)"
	click $RIGHT "$(row_y 310)"
	said 'The input ends at'
	press ctrl+z "$(ending_of want.keys)"
	press ctrl+z "$(ending_of run.keys)"
	press ctrl+y "$(ending_of want.keys)"
	click $NUMBERS "$(row_y 303)"
	titled 'piano roll, paused at 303$'
	xdotool key ctrl+m End
	titled 'paused at 320$'
	press ctrl+s 'Saved out.keys'
	assert_equal "$(frames_of out.keys)" "$(frames_of want.keys)"
	grep -qx '# marker 303' out.keys
	cmp out.keys "$DATA"/runs/*
	leave
	ends_as out.keys
	assert_equal "$(<run.keys)" '320 -'
}

@test "onsoku-play: the piano roll keeps branches and markers, and unsaved work survives a kill" {
	local rom=$ONSOKU_BUILD/sample.md
	printf '# marker 200\ngame sonic1\n250 right\n' >run.keys
	roll "$rom" run.keys
	xdotool key ctrl+g 1 0 0 Return
	titled 'paused at 100$'
	press ctrl+shift+1 'Stored branch 1'
	xdotool key x Insert Insert Delete
	said 'at frame 251'
	xdotool key End
	titled 'paused at 201$'
	press ctrl+shift+2 'Stored branch 2'
	press ctrl+1 'Took branch 1'
	said 'at frame 250'
	titled 'paused at 100$'
	press ctrl+2 'at frame 251'
	kill -KILL "$player"
	left 137
	roll -o out.keys "$rom" run.keys
	grep -q 'Your unsaved work on this run is back' "$LOG"
	titled 'paused at 201$'
	press ctrl+s 'Saved out.keys'
	leave
	assert_equal "$(frames_of out.keys)" '99 right 2 right+a 150 right'
	grep -qx '# marker 201' out.keys
	run -1 compgen -G "$DATA/runs/unsaved-*"
}

@test "onsoku-play: watches are named with -w, and chosen in the menu" {
	play -p 300 -w VX,spring "$SAMPLE" "$ROUTE"
	press Escape 'Onsoku > '
	enter Overlays Overlays
	press Up '> Watches'
	press Return 'Watches > frame: off'
	press Return 'frame: on'
	go_to 'vx: on'
	press Return 'vx: off'
	leave
	grep -qx 'watch spring,frame' "$SETTINGS"
}

@test "onsoku-play: plays a folder, and loads it again on a save with the player where they stood" {
	cp -r "$ONSOKU_BUILD/sample" 'my hack'
	play -p 330 'my hack' "$ROUTE"
	press t 'Yours from frame 330'
	read -r x y < <(onsoku-sim -f x,y "$SAMPLE" "$ROUTE" | awk 'NR == 331 { print int($1 / 256), int($2 / 256) }')
	map=$(echo 'my hack'/levels/00-*/map.tmj)
	cp "$map" good
	echo broken >"$map"
	said "${map##*/}"
	cp good "$map"
	said 'The folder is loaded again'
	leave
	grep -qx "start $x $y" end.keys
	ends_as end.keys
	[ ! -e "$SETTINGS" ]
	mkdir empty
	run -1 onsoku-play empty
	assert_output --regexp '^onsoku-play: [^:]*empty[^:]*: '
}
