#!/usr/bin/env bats
# onsoku-play with a ROM that lends the boost its sprites and sound.
load common
load play/window

@test "onsoku-play: -B is remembered, and the window shows the boost as onsoku-sim -B does" {
	dscart rush.nds
	printf '%s\n' 'boost on' '300 -' '30 right+boost' >run.keys
	onsoku-play -x -B rush.nds "$SAMPLE" - <<<'2 -'
	assert_equal "$(grep '^rush-rom ' "$SETTINGS")" 'rush-rom rush.nds'

	play -p 303 "$SAMPLE" run.keys
	titled 'paused at 303'
	press F12 .png
	leave
	pixels() { ffmpeg -v error -i "$1" -f rawvideo -pix_fmt rgb24 - | sha1sum; }
	onsoku-sim -B rush.nds -p 303 -o lent "$SAMPLE" run.keys
	assert_equal "$(pixels "$(find "$HOME" -name '*.png')")" "$(pixels lent303.png)"

	run -1 onsoku-play -B run.keys "$SAMPLE"
	assert_output --partial 'run.keys: this is a text file'
}
