#!/usr/bin/env bats
# The first screen, the mouse, the window's manners, and practice.
# shellcheck disable=SC2154 # window.bash sets $window
load common
load play/window

# A copy of a sample that is no longer one, and so counts as the player's ROM of its game.
own_rom() { { cat "$1" && printf 'mine'; } >"$2"; }

@test "onsoku-play: from a first start to play by keyboard alone, past a file that is no ROM" {
	mkdir games
	own_rom "$SAMPLE" games/mine.gba
	echo text >games/bad.gba
	play
	said 'Onsoku > Sonic Advance: Add your ROM'
	press Return 'Open a file > Up one folder'
	press g '> games: folder'
	press Return '/games'
	press b '> bad.gba'
	press Return 'games/bad.gba: '
	press Down '> mine.gba'
	press Return 'Jump: X'
	titled '^Onsoku: 1-1, Sonic$'
	xdotool keydown Right
	holding right
	leave
	ends_as end.keys
	grep -qxF "advance-rom $PWD/games/mine.gba" "$SETTINGS"
}

@test "onsoku-play: from a first start to play by mouse, and a choice outlasts the menu" {
	launch onsoku-play -v -s window-width=400 -s window-height=270 # so that a unit of the menu is a pixel
	said 'Onsoku > Sonic Advance: Add your ROM'
	click 250 110
	said 'Onsoku > Lantern Lake: Sample'
	titled '^Onsoku: 1-1, Kaze$'
	xdotool mousemove --window "$window" 360 20
	click 370 12
	said 'Onsoku > '
	click 200 62 5
	click 100 48 4
	click 100 77
	said 'Act: 1-2'
	click 380 260
	said 'The menu is closed'
	titled '^Onsoku: 1-2, Kaze$'
	leave
}

@test "onsoku-play: each game has its ROM, a run finds its own, and -D shows a fault in the window" {
	own_rom "$SAMPLE" a.gba
	own_rom "$ONSOKU_BUILD/sample.md" b.md
	printf 'Game Sonic1\r\n3 right\r\n' >b.keys
	echo '3 right' >a.keys
	run -1 onsoku-play -x b.keys
	assert_output 'onsoku-play: b.keys: an input file needs a ROM first, and none of Sonic 1 is remembered'
	onsoku-play -x -s scale=1 a.gba a.keys
	onsoku-play -x -s scale=1 b.md b.keys
	onsoku-play -x -s scale=1 -o sample.keys "$SAMPLE" a.keys
	for pair in a.keys:a.gba b.keys:b.md "sample.keys:$SAMPLE"; do
		onsoku-play -x -s scale=1 -o want.keys "${pair#*:}" "${pair%%:*}"
		onsoku-play -x -s scale=1 -o got.keys "${pair%%:*}"
		cmp want.keys got.keys # their first lines name the ROM
	done
	play -D missing.gba
	said 'missing.gba: No such file'
	said 'Onsoku > Sonic Advance: Game Boy Advance'
	press Right 'Sonic 1: Mega Drive'
	press Return 'Escape opens the menu'
	leave
	grep -qx 'rom b.md' "$SETTINGS"
}

@test "onsoku-play: pauses while another window has the focus, and opens at the size that it was left at" {
	play "$SAMPLE"
	titled 'Kaze$'
	xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
	titled 'paused at'
	xdotool windowsize "$window" 500 400
	await has_size 500x400
	xdotool windowfocus "$window"
	titled 'Kaze$'
	leave
	launch onsoku-play "$SAMPLE"
	await has_size 500x400
	leave
}

@test "onsoku-play: slots and replays are listed, an unstamped save loads, and drift is told" {
	play -p 700 "$SAMPLE" "$ROUTE"
	press F7 'Slot 2'
	press F5 'Saved slot 2, at frame 700'
	slots=$(echo "$DATA"/roms/*)
	sed '1s/ \[.*//' "$slots/slot-2.keys" >"$slots/slot-1.keys"
	sed '1s/state 0x[0-9a-f]*/state 0x1/' "$slots/slot-2.keys" >"$slots/slot-3.keys"
	press F9 'Loaded slot 2'
	press F6 'Slot 1'
	press F9 'Loaded slot 1, at frame 700'
	run -1 grep drifted "$LOG"
	press t 'Yours from'
	press period
	titled 'paused at 701$'
	press Escape 'Onsoku > '
	enter Tools Tools
	enter Load Load
	go_to '3  1-1 Kaze, 0:11.67'
	press Return 'this run has drifted: frame 700 is not as it was when version'
	press Escape 'Onsoku > '
	enter Tools Tools
	enter Replays Replays
	go_to '1-1 Kaze, 0:11.68'
	press Right 'That run is now the ghost'
	press Return 'Replaying'
	leave
}

@test "onsoku-play: slow motion and fast forward are heard, and a sound device that goes is opened again" {
	export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw
	is_heard() { [ -s sound.raw ] && [ "$(tr -d '\0' <sound.raw | wc -c)" -gt 1000 ]; }
	play_plugged -p 0 "$SAMPLE"
	press m '1/2 speed'
	press p
	await is_heard
	press p
	titled 'paused at'
	rm sound.raw
	command_pad 'lose sound'
	said 'The sound is back'
	xdotool keydown Tab key p
	await is_heard
	leave
}
