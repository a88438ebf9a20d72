#!/usr/bin/env bats
# The SMPS sequencer, on songs of our own. tests/smps/README.md says where the expected writes came from.
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	DATA=$ROOT/tests/smps
}

songs_of() { if [[ $1 == 3 ]]; then echo "$DATA/late.songs"; else echo "$DATA/early.songs"; fi; }

like_original() {
	local name games steps
	while read -r name games steps; do
		[[ $games == *$1* ]] || continue
		# shellcheck disable=SC2086 # the steps are words
		smpstool "$1" "$(songs_of "$1")" $steps >writes
		echo "$name $1 $(cksum <writes)"
	done <"$DATA/runs.txt" >got.sums
	diff <(awk -v game="$1" '$2 == game' "$DATA/original.sums") got.sums
	(($(wc -l <got.sums) > 10))
}

# survey GAME TEMPO TRACK: of a song with that one FM track.
survey() {
	local id=81
	[[ $1 == 3 ]] && id=01
	echo "song=$id ^track 2 0 1 $2 ^drums 0 0 ^track 0 0 :drums 80 1 F2 :track $3" >one.songs
	smpstool "$1" one.songs l$id
}

@test "Sonic 1: every run gives the original driver's writes" { like_original 1; }
@test "Sonic 2: every run gives the original driver's writes" { like_original 2; }
@test "Sonic 3: every run gives the original driver's writes" { like_original 3; }

@test "a loop's passes are found, at each game's tempo" {
	# The drums end after 2 ticks; the tune has 10 ticks of lead-in and 20 in its loop, at half speed.
	run -0 survey 2 80 'A0 5 A1 :round A2 4 A3 A2 A3 A4 F6 >round'
	assert_output 'loops 100 20 60 100'
	# In Sonic 3 their end costs it a tick.
	run -0 survey 3 80 'A0 5 A1 :round A2 4 A3 A2 A3 A4 F6 >round'
	assert_output 'loops 102 22 62 102'
	run -0 smpstool 1 "$DATA/early.songs" l84
	assert_output 'loops 51 11 31 51'
}

@test "a song ends, stalls or is too long to tell" {
	run -0 survey 3 0 'A0 10 F2'
	assert_output 'ends 18'
	run -0 survey 2 0 'A0 10 F2'
	assert_output 'stalls 0'
	run -0 survey 3 0 ':round A0 7F F7 0 0 >round F2'
	assert_output 'goes-on 20000'
}

@test "a damaged track is named and stopped" {
	for game in 1 2 3; do
		run -1 survey $game 80 ':round E1 1 F6 >round'
		assert_line --regexp '^smpstool: track 2, at address 0x[0-9A-F]+: it never yields'
		assert_line --regexp '^ends '
		run -1 survey $game 80 ':round F8 >round'
		assert_line --partial 'its calls are nested too deeply'
		run -1 survey $game 80 ':round A0 1 F7 40 2 >round'
		assert_line --partial 'its loop uses a counter that the driver does not have'
	done
	run -1 survey 1 80 'E3'
	assert_line --partial 'it returns without a call'
	run -1 survey 2 80 'FA'
	assert_line --partial 'it has a coordination flag that the driver cannot play'
	run -1 survey 3 80 'F6 0 0'
	assert_line --partial 'it runs outside the ROM'
}

@test "a damaged head is named" {
	echo 'song=81 0 0 9 3 1 1 effect=A0 0 0 1 1 80 3' >bad.songs
	run -1 smpstool 2 bad.songs m81 1
	assert_line 'smpstool: song 81: it has 9 FM and DAC tracks and 3 PSG tracks, but there is room for 7 and 3'
	run -1 smpstool 1 bad.songs eA0 1
	assert_line 'smpstool: effect A0: it asks for channel 0x03, which no effect can have'
}

@test "the chant holds the driver until it is over" {
	run -0 smpstool 1 "$DATA/early.songs" mE1 1 m84 16
	assert_line --index 0 '0 dac:420:000000'
	assert_line --index 15 15
	assert_line --index 16 --partial '16 0:28=02'
}

@test "a song's voices are given in the order of the chip's registers" {
	run -0 smpstool 1 "$DATA/early.songs" v81
	assert_output $'0 3C 20 22 90 83\n1 05 18 85 80 F0'
	run -0 smpstool 2 "$DATA/early.songs" v84
	assert_output '0 07 10 11 12 13'
}
