#!/usr/bin/env bats
# Time, recordings, saves, best times and overlays.
# shellcheck disable=SC2154 # window.bash sets $player
load common
load bytes
load play/window

has_frame_below() { [[ $(paused_frame) =~ ^[0-9]+$ ]] && (($(paused_frame) < $1)); }
screenshot() {
	press F12 'screenshots/'
	mv "$DATA"/screenshots/*.png "$1"
}

@test "onsoku-play: frame advance takes the buttons held, and a frame back is undone in the recording" {
	play -p 0 "$SAMPLE"
	xdotool keydown Right
	for frame in 1 2 3; do
		press period
		titled "paused at $frame\$"
	done
	xdotool keyup Right keydown z key comma
	titled 'paused at 2$'
	press period
	titled 'paused at 3$'
	assert_equal "$(tail -n 2 "$DATA"/runs/* | xargs)" '2 right 1 b'
	leave
	ends_as "$DATA"/runs/*
}

@test "onsoku-play: rewinds over a minute, plays on, and the recording replays to the same state" {
	{ cat "$ROUTE" && echo '1500 right'; } >run.keys
	play -p 4000 -s rewind-speed=16 "$SAMPLE" run.keys
	press t 'Yours from frame 4000'
	xdotool keydown BackSpace
	await has_frame_below 400
	xdotool keyup BackSpace keydown Left key p
	holding left
	leave
	ends_as end.keys
	cmp end.keys "$DATA"/runs/*
	run -1 grep -x '1500 right' end.keys
}

@test "onsoku-play: going back past its snapshots gives the state that onsoku-sim has" {
	printf 'assist endless-lives\n240 -\n' >run.keys
	for _ in {1..200}; do printf '50 right\n10 right+a\n40 left\n'; done >>run.keys
	play -p 1000 "$SAMPLE" run.keys
	press F5 'Saved slot 1, at frame 1000'
	leave
	play -p 20000 "$SAMPLE" run.keys
	press F9 'Loaded slot 1, at frame 1000'
	press comma
	titled 'replay, paused at 999$'
	leave
	assert_equal "$(tail -n 1 end.tsv)" "$(onsoku-sim "$SAMPLE" run.keys | sed -n 1000p)"
}

@test "onsoku-play: a replay ignores the buttons until the player takes over, and is not recorded" {
	printf '300 -\n3 right\n' >run.keys
	play -p 300 "$SAMPLE" run.keys
	xdotool keydown Left key p
	said 'The replay has ended'
	titled 'replay, paused at 303$'
	[ ! -e "$DATA/runs" ]
	press comma
	titled 'paused at 302$'
	press t 'Yours from frame 302'
	press period
	titled 'Kaze, paused at 303$'
	leave
	assert_equal "$(tail -n 3 end.keys | xargs)" '300 - 2 right 1 left'
	ends_as end.keys
}

@test "onsoku-play: slow motion, fast forward, filters and watches leave a replay's result as it is" {
	play -x -p 300 -s fast-speed=16 -s blend=on -s filter=crt -w x,spring "$SAMPLE" "$ROUTE"
	press m '1/2 speed'
	press m '1/4 speed'
	press p
	titled 'replay, 1/4 speed$'
	xdotool keydown Tab
	left
	ends_as "$ROUTE"
}

@test "onsoku-play: a quick save is an input file, and loads in another sitting" {
	play -p 700 "$SAMPLE" "$ROUTE"
	press F9 'slot 1 is empty'
	press F5 'Saved slot 1, at frame 700'
	leave
	ends_as "$DATA"/roms/*/slot-1.keys
	mv end.tsv saved.tsv
	play -p 0 -s character=amy "$SAMPLE"
	press F9 'Loaded slot 1, at frame 700'
	titled 'Kaze, paused at 700$'
	leave
	diff saved.tsv end.tsv
}

@test "onsoku-play: a restart keeps the last attempt, and a killed program loses no frame" {
	play "$SAMPLE"
	xdotool keydown Up
	holding up
	xdotool keyup Up key F2
	said 'From the start'
	xdotool keydown Right
	recorded right
	press p
	titled 'paused at'
	frames=$(paused_frame)
	kill -KILL "$player"
	left 137
	runs=("$DATA"/runs/*)
	assert_equal "${#runs[@]}" 2
	grep -q up "${runs[0]}"
	assert_equal "$(onsoku-sim -f frame "$SAMPLE" "${runs[1]}" | tail -n 1)" "$frames"
}

@test "onsoku-play: a closed window loses no frame" {
	play_plugged "$SAMPLE"
	xdotool keydown Right
	holding right
	command_pad close
	left
	ends_as "$DATA"/runs/*
}

@test "onsoku-play: on a full disk it says so, plays on, and leaves only whole files" {
	printf 'rom %s\nrom-folder %s\n' "$SAMPLE" "$PWD" >"$SETTINGS"
	with_full_disk() { ulimit -f 1 && exec "$@"; }
	launch with_full_disk onsoku-play -s scale=1 -d end.tsv "$SAMPLE"
	xdotool keydown Right keydown Tab
	said 'recording stops until this run ends'
	onsoku-sim "$SAMPLE" "$DATA"/runs/* >/dev/null
	assert_equal "$(tail -n 1 "$DATA"/runs/*)" '1 right'
	press F12 '.png: File too large'
	assert_equal "$(ls -A "$DATA/screenshots")" ''
	leave
	ends_as "$DATA"/runs/*
	assert_equal "$(find "$DATA" -type f | wc -l)" 1
}

@test "onsoku-play: a best time is kept as its run, and one with tools apart" {
	read -r frame clock _ < <(route_goal)
	time=$(printf '%d:%02d.%02d' $((clock / 3600)) $((clock / 60 % 60)) $(((clock % 60 * 100 + 30) / 60)))
	play -p $((frame - 2)) "$SAMPLE" "$ROUTE"
	press t 'Yours from'
	xdotool keydown Right key p
	said "$time is a new best with tools"
	press Escape 'Onsoku > '
	enter 'Best times' 'Best times'
	grep -qF "1-1 Kaze: - / $time" "$LOG"
	leave
	assert_equal "$(onsoku-sim -f time "$SAMPLE" "$DATA"/roms/*/best-1-1-sonic-tools.keys | tail -n 1)" "$clock"
}

@test "onsoku-play: a plain run sets a best time, which a slower one leaves, and which is the ghost" {
	read -r _ _ x y < <(route_goal)
	cp "$SAMPLE" near.gba
	x=$((x - 30))
	poke near.gba "$(romscan near.gba | awk '$1 == "starts" { print $2 }')" \
		"$(printf '\\x%02x' $((x % 256)) $((x / 256)) $((y % 256)) $((y / 256)))"
	play -p 0 -s fast-speed=16 near.gba
	press 6 'Ghost: on, once this act has a best time'
	xdotool keydown Right keydown Tab key p
	said 'is a new best'
	cp "$DATA"/roms/*/best-1-1-sonic.keys best.keys
	xdotool keyup Right key F2 keydown Left
	await reaches time 20 near.gba left
	xdotool keyup Left keydown Right
	said '; the best is 0:00.'
	leave
	cmp best.keys "$DATA"/roms/*/best-1-1-sonic.keys

	echo '300 -' >still.keys
	play -p 290 near.gba still.keys
	screenshot best.png
	press 6 'Ghost: off'
	screenshot plain.png
	leave
	run -1 cmp best.png plain.png
}

@test "onsoku-play: a screenshot is onsoku-sim's picture, and each overlay and a ghost change it" {
	printf '240 -\n200 left\n' >ghost.keys
	onsoku-sim -p 270 -o want "$SAMPLE" "$ROUTE"
	play -p 270 -G ghost.keys -s ghost=off "$SAMPLE" "$ROUTE"
	screenshot 0.png
	cmp want270.png 0.png
	for key in 1 2 3 4 5 6; do
		press "$key" ': on'
		screenshot "$key.png"
		press "$key" ': off'
	done
	leave
	assert_equal "$(cksum [0-6].png | cut -d ' ' -f 1 | sort -u | wc -l)" 7
}

@test "onsoku-play: light and weather are chosen in the menu, kept, and drawn as onsoku-sim draws them" {
	echo '400 right' >run.keys
	play -p 350 "$SAMPLE" run.keys
	press Escape 'Onsoku > '
	enter Extras Extras
	go_to 'Time of day'
	press Left 'Time of day: cycle'
	press Left 'Time of day: night'
	go_to Weather
	press Right 'Weather: rain'
	press Escape 'Onsoku > Extras'
	press Escape 'The menu is closed'
	screenshot lit.png
	leave
	run -0 onsoku-sim -L night,rain -p 350 -o both.png -d lit.png "$SAMPLE" run.keys
	assert_output --partial ' 0 pixels differ'
	assert_equal "$(grep -E '^(light|weather) ' "$SETTINGS" | xargs)" 'light night weather rain'

	# The options of onsoku-sim give the same picture here, and are not kept.
	cp "$SETTINGS" before
	view=(-g 320x180 -F -O 'boxes,sensors' -L 'dusk,snow' -p 350)
	play "${view[@]}" "$SAMPLE" run.keys
	screenshot wide.png
	leave
	run -0 onsoku-sim "${view[@]}" -o both.png -d wide.png "$SAMPLE" run.keys
	assert_output --partial ' 0 pixels differ'
	diff before "$SETTINGS"
}

@test "onsoku-play: blending mixes a picture with the one before, and not after a jump in time" {
	onsoku-sim -p 400,401 -o want "$SAMPLE" "$ROUTE"
	play -p 400 -s blend=on "$SAMPLE" "$ROUTE"
	titled 'paused at 400$'
	press period
	titled 'paused at 401$'
	screenshot mixed.png
	press comma
	titled 'paused at 400$'
	screenshot plain.png
	leave
	cmp want400.png plain.png
	run -1 cmp want401.png mixed.png
	run -1 cmp want400.png mixed.png
}
