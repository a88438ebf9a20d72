#!/usr/bin/env bats
# What the Mega Drive's music_driver makes of songs of our own: sound, VGM, MIDI and TFI.
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

# make_files NAME...: see tests/drivers/smpstool/output.h.
make_files() { smpstool 1 "$ROOT/tests/smps/early.songs" "${@/#/o}"; }
word_at() { od -An -tu4 --endian=little -j $(($2)) -N 4 "$1" | tr -d ' '; }
hex_of() { od -An -v -tx1 "$1" | tr -d ' \n'; }
# peak: of 16-bit samples on standard input.
peak() { od -An -v -td2 -w2 | awk '$1 > most { most = $1 } END { print most + 0 }'; }

@test "a VGM's header gives its size, clocks, tags and loop" {
	make_files 84.vgm 84.vgz
	assert_equal "$(word_at 84.vgm 0x04)" $(($(wc -c <84.vgm) - 4))
	assert_equal "$(word_at 84.vgm 0x0C) $(word_at 84.vgm 0x2C)" '3579545 7670453'
	assert_equal "$(tail -c +$(($(word_at 84.vgm 0x14) + 0x15)) 84.vgm | head -c 3)" Gd3
	# 20 frames are 14,718.9 samples.
	assert_regex "$(word_at 84.vgm 0x20)" '^1471[89]$'
	gzip -dc <84.vgz | cmp - 84.vgm
}

@test "libgme reads a VGM's tags, and plays on through its loop" {
	make_files 84.vgm
	chiptool gme 84.vgm 3 >played 2>facts
	assert_regex "$(cat facts)" '^Sega Mega Drive\|Game\|Tune\|[0-9]+\|333$'
	(($(tail -c 20000 played | peak) > 500))
}

@test "a VGM's stem holds the drums only if they are heard" {
	make_files 81-1.vgm 81-2.vgm
	assert_equal "$(od -An -tx1 -j 64 -N 3 81-1.vgm)" ' 67 66 00'
	refute [ "$(od -An -tx1 -j 64 -N 1 81-2.vgm)" = ' 67' ]
}

@test "sound lasts as long as its passes, and a muted track is silent" {
	make_files 84.raw 84-1.raw
	assert_equal "$(wc -c <84.raw)" $((4 * (51 * 262 * 3420 * 44100 / 53693175)))
	(($(peak <84.raw) > 500))
	assert_equal "$(peak <84-1.raw)" 0
}

@test "MIDI has the song's notes, and marks its loop" {
	make_files 84.mid
	# The test's own table of pitches gives its five notes 97.5, 102.1, 106.7, 111.3 and 121.9 Hz.
	assert_equal "$(hex_of 84.mid | grep -oE '90..64' | cut -c 3-4 | xargs)" '2b 2c 2c 2d 2c 2d 2f'
	assert_equal "$(LC_ALL=C grep -aoE 'loop(Start|End)' 84.mid | xargs)" 'loopStart loopEnd'
}

@test "a TFI file holds a voice's algorithm, feedback and operators" {
	make_files 84.tfi
	assert_regex "$(hex_of 84.tfi)" '^0700(01031.001f00000f0000){4}$'
}
