#!/usr/bin/env bats
# The Mega Drive's sound chips and their mixer. tests/chips/remake makes the stored sums from Nuked-OPN2.
load common

# near HERTZ RMS: what a probe printed is within 1 Hz and 2% of these.
near() {
	awk -v hertz="$1" -v rms="$2" '{ exit !(($1 - hertz) ^ 2 <= 1 && ($2 / rms - 1) ^ 2 < 0.0004) }' <<<"$output" ||
		fail "wanted $1 Hz at $2, but got $output"
}

@test "the YM2612 gives Nuked-OPN2's samples for seeded writes to every feature" {
	sums=$ROOT/tests/chips/ym2612.sums
	assert_equal "$(cut -d ' ' -f 5 "$sums" | sort -u | wc -l)" 24
	while read -r model feature seed samples sum; do
		for path in ours plain; do
			assert_equal "$path $model $feature $(chiptool $path "$model" "$feature" "$seed" "$samples")" \
				"$path $model $feature $sum"
		done
	done <"$sums"
}

@test "an FM sine keeps its pitch and level at any rate" {
	for rate in 4000 11025 44100 192000; do
		run -0 chiptool probe fm $rate c 1083
		near 440 181
	done
}

@test "the discrete chip's gap makes a sine louder, and a PAL console's is lower" {
	run -0 chiptool probe fm 44100 - 1083
	near 440 184
	run -0 chiptool probe fm 44100 cp 1083
	near 436 181
}

@test "the low-pass filter takes half the power at 3.39 kHz" {
	run -0 chiptool probe psg 8000 - 0x81 0x02 0x90
	open=${output#* }
	run -0 chiptool probe psg 8000 L 0x81 0x02 0x90
	near 3390 "$(awk "BEGIN { print $open / sqrt(2) }")"
}

@test "a PSG tone has the pitch of its period, and falls by 2 dB a step" {
	run -0 chiptool probe psg 48000 - 0x8e 0x0f 0x90
	near 440 63.5
	run -0 chiptool probe psg 48000 - 0xce 0x0f 0xda
	near 440 6.35
}

@test "a PSG byte that names no register goes to the last one named" {
	run -0 chiptool probe psg 48000 - 0xae 0x01 0x0f 0xbf 0x00
	near 440 63.5
}

@test "a tone above half the rate leaves no alias" {
	for period in '0x80 0x01' '0x85 0x00' '0x80 0x00'; do
		# shellcheck disable=SC2086
		run -0 chiptool probe psg 8000 - $period 0x90
		assert_output '0 0.0'
	done
}

@test "noise repeats as Sega's 16-bit register does, heard or not" {
	run -0 chiptool probe noise
	assert_output $'57337\n57337\n16'
}

@test "periodic noise is a pulse of one in sixteen, at its own rate or the third tone's" {
	run -0 chiptool probe psg 48000 - 0xe0 0xf0
	near 437 30.5
	run -0 chiptool probe psg 48000 - 0xc0 0x02 0xe3 0xf0
	near 218 30.6
}

@test "the DAC plays a byte in each period" {
	run -0 chiptool probe dac 48000 c 6000
	near 559 255
}

@test "the mixer's plain code gives the same bytes as its wide vectors" {
	for rate in 8000 44100 96000; do
		run -0 chiptool probe frames $rate L 30
		assert_equal "$(chiptool probe frames $rate LP 30)" "$output"
	done
}

@test "frames give exactly their time in samples" {
	run -0 chiptool probe frames 44100 - 601
	assert_equal "${output% *}" $((601 * 262 * 3420 * 44100 / 53693175))
	run -0 chiptool probe frames 191999 p 99
	assert_equal "${output% *}" $((99 * 313 * 3420 * 191999 / 53203424))
	run -0 chiptool probe frames 4000 p 99
	assert_equal "${output% *}" $((99 * 313 * 3420 * 4000 / 53203424))
}
