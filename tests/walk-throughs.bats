#!/usr/bin/env bats
# The walk-throughs in docs/ work as they are printed, with the installed tools on the installed sample.
load common
load recipes

setup_file() {
	MAKEFLAGS='' make -s -C "$ROOT" -o all install BUILD="$ONSOKU_BUILD" CFLAGS= PREFIX="$BATS_FILE_TMPDIR/usr"
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	export HOME=$PWD/home XDG_CONFIG_HOME='' XDG_DATA_HOME='' SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
	cp "$BATS_FILE_TMPDIR/usr/share/onsoku/sample.gba" game.gba
}

# Stands in for the user at the window, who closes it once it is open and catches Ctrl-C.
onsoku-play() {
	rm -f said
	env --default-signal=INT onsoku-play -v "$@" 2>said &
	until { [ -s said ] && grep -q '^SigCgt:.*[2367abef]$' "/proc/$!/status"; } || ! kill -0 $!; do sleep 0.02; done
	kill -INT $!
	wait $! || { cat said && false; }
}

# follow PAGE
follow() {
	sed -n 's/^       //p' "$BATS_FILE_TMPDIR/usr/share/doc/onsoku/docs/$1" >commands
	[ -x "$ONSOKU_BUILD/bin/onsoku-play" ] || sed -i '/^onsoku-play/d' commands
	export -f onsoku-play tiled
	PATH=$BATS_FILE_TMPDIR/usr/bin:$PATH run -0 bash -eo pipefail commands </dev/null
}

@test "walk-through: a player starts, sets extras and watches a run" {
	follow for-players.md
	assert_equal "$(onsoku-keys length run.keys)" 460
}

@test "walk-through: a runner cuts a slow run, improves a stretch, compares splits and makes a video" {
	follow for-runners.md
	slow=${lines[0]%%	*} fast=$(onsoku-sim -f frame -u 'x>=500' game.gba fast.keys | tail -n 1)
	assert [ "$fast" -lt "$slow" ]
	diff <(onsoku-keys cut 1-225 fast.keys | grep '^[0-9]') - <<<'225 -'
	assert_line --regexp $'^1-1\tx=448\t.*\t[1-9][0-9]*$'
	assert_regex "$(pngtool size splits.png)" '^7[0-9]{2} '
	run -0 ffprobe -v error -show_entries stream=codec_type,nb_frames -of csv=p=0 fast.mp4
	assert_line "video,$(onsoku-keys length fast.keys)"
	assert_line --regexp '^audio,[1-9]'
}

@test "walk-through: a ripper takes a map, a sheet and an album" {
	follow for-rippers.md
	assert [ -s rip/labelled/sonic.png ]
	assert [ -n "$(find rip -name '000-sonic-idle*.gif')" ]
	assert_equal "$(grep -c '\.flac$' album/*.m3u*)" 2
}

@test "walk-through: a hacker moves a spring, plays the folder and makes a patch" {
	follow for-hackers.md
	assert_line --regexp $'^asset\tlevels/.*/map.tmj\tchanged$'
	assert_equal "$(romscan game.gba+hack.bps)" "$(romscan hack.gba)"
	assert [ -s solid.png ]
}
