#!/usr/bin/env bats
# The frame rate and the sound's queue, over twenty minutes of a made-up clock. See play/pacing.c.
load common

# pace monitor-hz device-ppm jitter-ms stall-ms
pace() { read -r rate breaks jump least most < <(play-pacing 1200 "$@"); }
# near value wanted margin
near() { awk -v a="$1" -v b="$2" -v margin="$3" 'BEGIN { exit !(a - b <= margin && b - a <= margin) }' || fail "$1 is not $2"; }

@test "onsoku-play: with no sound device the rate is 59.7275, with any monitor or without vsync" {
	for monitor in 0 24 30 50 59.94 60 75 144; do
		pace "$monitor" none 3 0
		near "$rate" 59.7275 0.003
	done
}

@test "onsoku-play: the sound is whole and keeps its lag, when the device's clock is off" {
	for case in '0 0' '60 300' '50 -300' '144 2000'; do
		read -r monitor ppm <<<"$case"
		pace "$monitor" "$ppm" 3 0
		near "$rate" "$(awk -v ppm="$ppm" 'BEGIN { print 59.7275 * (1 + ppm / 1e6) }')" 0.003
		assert_equal "$breaks" 0
		((least >= 5 && most <= 55))
	done
}

@test "onsoku-play: a stall is one faded gap in the sound, and the lag returns to what it was" {
	pace 60 0 2 0
	usual=$most
	pace 60 0 2 700
	assert_equal "$breaks" 1
	((jump < 2000)) # the ramp reaches 20,000
	near "$most" "$usual" 2
}

@test "onsoku-play: a machine that wakes late gets a longer queue, and then no more gaps" {
	pace 30 0 10 0
	((breaks <= 3 && most <= 120))
	near "$rate" 59.7275 0.01
}
