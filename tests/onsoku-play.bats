#!/usr/bin/env bats
# Starting, the keyboard, the window and the menu.
# shellcheck disable=SC2154 # window.bash sets $window and $player
load common
load play/window

# The screen's pixels in a part of one row, and those of a row of onsoku-sim's picture, as lines of "r g b".
screen_row() {
	od -An -v -tu1 -w4 -j $(($(wc -c <Xvfb_screen0) - (600 - $2) * 800 * 4 + $1 * 4)) -N $(($3 * 4)) Xvfb_screen0 |
		awk '{ print $3, $2, $1 }'
}
sim_row() { tail -c $(((160 - $1) * 720)) want.rgb | head -c 720 | od -An -v -tu1 -w3 | awk -v n="$2" '{ for (i = 0; i < n; i++) print $1, $2, $3 }'; }
# shows left top scale
shows() { [ "$(screen_row "$1" $(($2 + 101 * $3 - 1)) $((240 * $3)))" = "$(sim_row 100 "$3")" ]; }
# At three times, each third pixel of a row is darker and the others are as they were.
shows_grid() {
	paste -d ' ' <(screen_row 40 310 720) <(sim_row 100 3) |
		awk '{ change = $1 + $2 + $3 - $4 - $5 - $6 } NR % 3 ? change != 0 : change >= 0 && $4 + $5 + $6 > 0 { exit 1 }'
}

@test "onsoku-play: arrows and WASD play, and the recording replays in onsoku-sim to the same state" {
	play "$SAMPLE"
	xdotool keydown Right keydown Tab
	holding right
	await reaches speed '[1-9][0-9]*' "$SAMPLE" right
	xdotool keyup Tab key x keyup Right keydown a
	holding left
	xdotool keydown d
	holding right
	xdotool keyup d keyup a keydown s keydown j
	holding down+b
	leave
	grep -qE '^[0-9]+ (right\+)?a$|left\+a$' end.keys
	ends_as end.keys
	cmp end.keys "$DATA"/runs/*-1-1-sonic.keys
}

@test "onsoku-play: remembers a packed and patched ROM with an odd name, from any folder" {
	mkdir 'my [ゲーム] #1' && cd 'my [ゲーム] #1'
	bsdtar -a -cf 'a b.zip' -C "${SAMPLE%/*}" sample.gba
	printf 'PATCH\0\0\xA0\0\x01XEOF' >fix.ips
	play 'a b.zip+fix.ips'
	titled '1-1'
	leave
	cd ..
	play
	said 'Onsoku > Start'
	leave
	rm -- my*/'a b.zip'
	play
	said 'the last ROM: a b.zip+fix.ips: No such file'
	said 'Onsoku > Sonic Advance: Add your ROM'
	leave
}

@test "onsoku-play: a dropped ROM plays, a dropped input file replays, and another file is named" {
	echo 'character amy
200 -' >run.KEYS
	play_plugged
	command_pad 'drop run.KEYS' "drop $ROOT/Makefile" "drop $SAMPLE"
	said 'run.KEYS: an input file needs a ROM first'
	said 'Makefile: '
	titled '1-1, Kaze$'
	command_pad 'drop run.KEYS'
	titled 'Mido, replay'
	command_pad "drop $ROOT/Makefile"
	said 'Makefile: '
	command_pad close
	left
	grep -qx 'character amy' end.keys
	grep -qxF "rom $SAMPLE" "$SETTINGS"
}

@test "onsoku-play: scales by a whole number, in the middle of a window of any size" {
	onsoku-sim -r - "$SAMPLE" <<<'300 -' | tail -c $((240 * 160 * 3)) >want.rgb
	echo '400 -' >run.keys
	play -p 300 "$SAMPLE" run.keys
	xdotool windowmove "$window" 0 0 windowsize "$window" 700 500
	await shows 110 90 2
	xdotool windowsize "$window" 800 500
	await shows 40 10 3
	press Escape 'Onsoku > '
	enter 'Picture and sound' 'Picture and sound'
	go_to Filter
	press Right 'Filter: grid'
	press Escape 'Onsoku > '
	press Escape 'The menu is closed'
	await shows_grid
	leave
}

@test "onsoku-play: Alt+Enter switches fullscreen, and is not Start" {
	play "$SAMPLE"
	press alt+Return 'Fullscreen: on'
	grep -qx 'fullscreen on' "$SETTINGS"
	xdotool windowfocus "$window"
	press F11 'Fullscreen: off'
	leave
	run -1 grep -E '[ +]start' end.keys
}

@test "onsoku-play: the menu picks the act, the character and the extras" {
	play -p 0 "$SAMPLE"
	press Escape 'Onsoku > '
	go_to Act
	press Right 'Act: 1-2'
	press Right 'Act: 1-1'
	press Left 'Act: 1-2'
	go_to Character
	press Left 'Character: Kaze with Tobi'
	enter Extras Extras
	press Left 'View: 368x208'
	go_to Boost
	press Left 'Boost: gauge'
	go_to 'Endless lives'
	press Return 'Endless lives: on'
	press Escape 'Onsoku > Extras'
	go_to Start
	press Return 'The menu is closed'
	titled '1-2, Kaze with Tobi$'
	xdotool keydown c
	holding boost
	assert_equal "$(xdotool getwindowgeometry "$window" | grep -o '[0-9]*x[0-9]*')" 368x208
	leave
	assert_equal "$(sed -n 2,7p end.keys | xargs)" 'act 1-2 through on character sonic follower tails boost gauge assist endless-lives'
	ends_as end.keys
	assert_equal "$(grep -E '^(act|character|width|boost|scale) ' "$SETTINGS" | xargs)" \
		'act 1-2 character sonic+tails scale 4 width 368 boost gauge'
}

@test "onsoku-play: the menu remaps a button and a hotkey, for the next time too" {
	play "$SAMPLE"
	press Escape 'Onsoku > '
	press Up '> Quit'
	press Up '> Controls'
	press Return 'Controls > Keyboard'
	press Return 'Keyboard > A: jump'
	press Return 'press one now'
	press p 'p is no longer Pause'
	said 'A: jump: p'
	press Right 'press one now'
	press Escape 'A: jump: p'
	go_to Pause
	press Right 'press one now'
	press KP_Add 'Pause: keypad-+'
	leave
	play "$SAMPLE"
	xdotool keydown x keydown Up
	holding up
	xdotool keydown p
	holding up+a
	press KP_Add
	titled 'paused at'
	leave
}

@test "onsoku-play: where the game leaves for what is not built, it says so and plays again" {
	play "$SAMPLE"
	xdotool keydown x keydown z keydown Shift_R keydown Return
	said 'resets the game.'
	said '> Play again'
	xdotool keyup Return keyup x keyup z keyup Shift_R
	press Return 'The menu is closed'
	xdotool keydown Left
	await grep -qr left "$DATA/runs"
	leave
	run -1 grep select end.keys
	grep -qr 'a+b+select+start' "$DATA/runs"
}

@test "onsoku-play: the sound device gets the game's sound, at the volumes that are set" {
	export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw
	is_heard() { [ -s sound.raw ] && [ "$(tr -d '\0' <sound.raw | wc -c)" -gt 1000 ]; }
	play "$SAMPLE"
	await is_heard
	leave
	echo '90 -' >run.keys
	onsoku-play -x -s scale=1 -s music=0 -s effects=0 "$SAMPLE" run.keys
	[ -s sound.raw ]
	run ! is_heard
}

@test "onsoku-play: plays with no sound device" {
	echo '20 right' >run.keys
	SDL_AUDIODRIVER=missing run -0 onsoku-play -x -s scale=1 -d end.tsv - run.keys <"$SAMPLE"
	assert_output --partial 'playing without sound'
	ends_as run.keys
	[ ! -e "$SETTINGS" ]
}

@test "onsoku-play: bad input gets one line, and no window" {
	echo '5 rihgt' >bad.keys
	echo '5 -' >run.keys
	run -1 onsoku-play missing.gba
	assert_output 'onsoku-play: missing.gba: No such file or directory'
	run -1 onsoku-play "$SAMPLE" bad.keys
	assert_output --regexp "^onsoku-play: bad.keys: line 1: 'rihgt' is not a button"
	run -1 onsoku-play -G bad.keys "$SAMPLE"
	assert_output --partial 'bad.keys: line 1'
	run -1 onsoku-play -p 6 "$SAMPLE" run.keys
	assert_output 'onsoku-play: run.keys: there is no frame 6: the run has 5'
	run -1 onsoku-play -o nowhere/run.keys "$SAMPLE"
	assert_output 'onsoku-play: nowhere/run.keys: No such file or directory'
	run -2 onsoku-play -o run.keys "$SAMPLE" run.keys
	assert_output --partial 'run.keys: is an input'
	run -2 onsoku-play -s scale=0
	assert_output --partial '-s: scale: takes a number from 1 to 16'
	run -1 env -u DISPLAY onsoku-play "$SAMPLE"
	assert_output --partial "can't open a window"
}

@test "onsoku-play: a bad line of the settings is named, the rest is used, and all stay in the file" {
	printf '%s\n' '# mine' 'filter sharp' '' 'character amy' 'colour red' 'key-a x banana' 'speeds off # for later' >"$SETTINGS"
	cp "$SETTINGS" before
	play "$SAMPLE"
	said "$SETTINGS: line 2: filter: takes none, grid, lcd or crt"
	said "line 5: 'colour' is not a setting"
	said "line 6: key-a: 'banana' is not a key"
	titled Mido
	press 4 'Speeds: on'
	leave
	sed 's/speeds off/speeds on/' before | diff - <(grep -v '^rom' "$SETTINGS")
}

@test "onsoku-play: a changed setting replaces its line, though a no-break space follows the name" {
	printf 'character amy\nspeeds off\nspeeds\xC2\xA0off\n' >"$SETTINGS"
	play "$SAMPLE"
	titled Mido
	press 4 'Speeds: on'
	leave
	assert_equal "$(grep '^speeds' "$SETTINGS")" 'speeds on'
}

@test "onsoku-play: reads settings with a BOM, CRLF, other letter case, tabs and no last newline" {
	printf '\xEF\xBB\xBFCharacter\tKNUCKLES\r\n\r\n  ACT = 1-2  \r\nrom %s \r\nKey-Left  Left-Ctrl\tF3' "$SAMPLE" >mine
	play -c mine
	titled '1-2, Goro'
	press Return 'The menu is closed'
	xdotool keydown F3
	holding left
	leave
	run -1 grep line "$LOG"
}

@test "onsoku-play: never rewrites a settings file that it can't read to the end" {
	printf 'character amy\n\0\n' | tee before >"$SETTINGS"
	play "$SAMPLE"
	said 'line 2: holds a zero byte'
	titled Mido
	press 1 'Collision: on'
	leave
	cmp before "$SETTINGS"
}
