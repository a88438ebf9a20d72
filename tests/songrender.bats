#!/usr/bin/env bats
load common
load bytes
load sound/bank

setup_file() {
	export CART=$BATS_FILE_TMPDIR/cart.gba
	make_bank "$BATS_FILE_TMPDIR/bank" 1
	rm "$BATS_FILE_TMPDIR"/bank/songs/{quirks,random}.song
	soundtool pack "$BATS_FILE_TMPDIR/bank" "$CART"
}

setup() {
	cd "$BATS_TEST_TMPDIR" || exit
}

# word_at file offset
word_at() {
	od -An -tu4 --endian=little -j "$2" -N 4 "$1" | tr -d ' '
}

frames_of() {
	echo $(($(word_at "$1" 40) / 4))
}

# header_of song: its offset in $CART, whose last word points at the song table.
header_of() {
	local table=$(($(word_at "$CART" $(($(wc -c <"$CART") - 4))) - 0x08000000))
	echo $(($(word_at "$CART" $((table + 8 * $1))) - 0x08000000))
}

@test "-l lists the songs that have tracks, with their lengths and loops" {
	run -0 songrender -l "$CART"
	assert_line -n 0 $'song\ttracks\tplayer\tlength\tloop_start\tloop_end\tname'
	assert_line $'12\t3\t0\t2.260\t0.452\t2.260\t-'
	assert_line $'27\t1\t0\t-\t-\t-\t-'
	assert_line --regexp $'^116\t1\t2\t0\\.[0-9]+\t-\t-\t-$'
	assert_equal "${#lines[@]}" 16
}

@test "a song is chosen by a part of its name, and an unclear name is refused" {
	cmp <(songrender -x 60 "$SAMPLE" 12) <(songrender -x 60 "$SAMPLE" 'green-hill ACT 1')
	cmp <(songrender -x 60 "$SAMPLE" 12) <(songrender -x 60 "$SAMPLE" 'neogreen 1')
	run -1 songrender -o a.wav "$SAMPLE" 'green hill'
	assert_output --partial '"green hill" could be song 12 (Neo Green Hill Act 1), 13 ('
	run -1 songrender -o a.wav "$SAMPLE" polka
	assert_output --partial 'no song is called "polka"'
}

@test "by default a song has two passes, marks the second as its loop, and fades for ten seconds" {
	songrender -o a.wav "$CART" 12
	read -r start end _ < <(soundtool seam a.wav)
	assert_equal $((start * 1000 / 48000)) 2260
	assert_equal "$(frames_of a.wav)" $((end + 480000))
	assert_equal "$(word_at a.wav 4)" $(($(wc -c <a.wav) - 8))
	assert_equal "$(tail -c 68 a.wav | head -c 4)" smpl
}

@test "a loop joined to itself has no step at the seam" {
	for options in '' '-f 0' '-c' '-n 1 -r 44100' '-n 3 -r 8000'; do
		# shellcheck disable=SC2086 # several words
		songrender $options -o a.wav "$CART" 12
		read -r _ _ step level < <(soundtool seam a.wav)
		assert_equal "$step" 0
		assert [ "$level" -gt 500 ]
	done
}

@test "a pipe gets the same bytes as a file" {
	songrender -o a.wav "$CART" 12
	songrender -o - "$CART" 12 | cmp - a.wav
}

@test "FLAC and Ogg go by the ending, and carry the title" {
	songrender -t 1 -o a.FLAC "$SAMPLE" 12
	songrender -t 1 -o a.ogg "$SAMPLE" 12
	assert_equal "$(head -c 4 a.FLAC) $(head -c 4 a.ogg)" 'fLaC OggS'
	grep -qai 'title=Neo Green Hill Act 1' a.FLAC
	grep -qai 'title=Neo Green Hill Act 1' a.ogg
}

@test "the clean sound has the console's pitch and level, at any rate" {
	for options in '' -c '-c -r 44100'; do
		# shellcheck disable=SC2086 # several words
		songrender $options -o a.wav "$CART" 10
		soundtool measure a.wav | awk '$1 == 4 { exit !($2 > 437 && $2 < 441 && $3 > 7000 && $3 < 7900) }'
	done
	songrender -c -r 8000 -o a.wav "$CART" 10 # the sample runs faster than this output
	soundtool measure a.wav | awk '$1 == 4 { exit !($2 > 437 && $2 < 441 && $3 > 1000) }'
}

@test "an effect ends when it falls silent; a song that stalls or goes on is cut" {
	songrender -o a.wav "$CART" 116
	assert [ "$(frames_of a.wav)" -lt 24000 ]
	songrender -f 1 -o a.wav "$CART" 27
	assert [ "$(frames_of a.wav)" -lt 96000 ]
	songrender -n 0 -t 7.5 -o a.wav "$CART" 12
	assert_equal "$(frames_of a.wav)" 360000
}

@test "-a renders every song to numbered files, as each would be alone" {
	songrender -a -f 1 -o all "$CART"
	files=(all/*.wav)
	assert_equal "${#files[@]}" 15
	songrender -f 1 -o one/ "$CART" 12
	cmp one/012.wav all/012.wav
}

@test "a stem is its track alone, which is the song with the others muted" {
	songrender -s -t 2 -o stems "$CART" 12
	songrender -S 2 -t 2 -o - "$CART" 12 | cmp - stems/012-track-02.wav
	songrender -M 1-2 -t 2 -o - "$CART" 12 | cmp - stems/012-track-03.wav
	soundtool measure stems/012-track-02.wav | awk '$1 == 6 { exit !($2 > 129 && $2 < 132) }'
}

@test "MIDI has each track, the notes and the loop's markers" {
	songrender -o a.mid "$CART" 12
	assert_equal "$(od -An -tx1 -N 14 a.mid)" ' 4d 54 68 64 00 00 00 06 00 01 00 04 00 18'
	bytes=$(od -An -v -tx1 a.mid | tr -d '\n')
	assert_regex "$bytes" '18 ff 06 09 6c 6f 6f 70 53 .* 60 ff 06 07 6c 6f 6f 70 45' # at ticks 24 and 120
	assert_regex "$bytes" '18 90 3c 64 18 80 3c 00 00 90 40 64'
}

@test "a SoundFont's chunks add up" {
	songrender -o a.sf2 "$CART" 12
	at=12
	for list in INFO sdta pdta; do
		assert_equal "$(tail -c +$((at + 9)) a.sf2 | head -c 4)" $list
		at=$((at + 8 + $(word_at a.sf2 $((at + 4)))))
	done
	assert_equal "$at $(($(word_at a.sf2 4) + 8))" "$(wc -c <a.sf2) $at"
	grep -qa 'Drums 015' a.sf2
}

@test "the mixer's rate comes from the ROM, and each of several tables can be chosen" {
	cp "$CART" fast.gba
	poke fast.gba $(($(wc -c <"$CART") - 16)) "$(word 0x94F800)"
	assert_equal "$(songrender -x 1 fast.gba 12 | wc -c)" 448

	{ cat "$CART" && head -c 64 /dev/zero; } >two.gba
	for song in 117 116 37 27; do
		poke two.gba "$(wc -c <two.gba)" "$(word $((0x08000000 + $(header_of $song))))$(word 0)"
	done
	run -0 --separate-stderr songrender -l two.gba
	assert_regex "${stderr-}" '308 slots: -b 1 \(in use\).* 4 slots: -b 2$'
	cmp <(songrender -b 2 -w 60 two.gba 0) <(songrender -w 60 "$CART" 117)
	run -1 songrender -b 3 -l two.gba
	assert_output 'songrender: two.gba: has no song table 3, only 2'
}

@test "a bad track, voice or song is named, and costs only itself" {
	cp "$CART" bad.gba
	track=$(($(word_at "$CART" $(($(header_of 117) + 8))) - 0x08000000))
	poke bad.gba $track "\xb2$(word $((0x08000000 + track)))"
	poke bad.gba $(($(header_of 116) + 4)) "$(word 0x09000000)"
	poke bad.gba $(($(header_of 37) + 12)) "$(word 0)"
	run -1 songrender -a -f 0 -o all bad.gba
	assert_line 'songrender: bad.gba: song 117: track 1 loops without ever waiting'
	assert_line 'songrender: bad.gba: song 116: track 1: voice 4 has no sound for a note'
	assert_line 'songrender: bad.gba: song 37: track 2 runs outside the ROM'
	songrender -f 0 -o - "$CART" 12 | cmp - all/012.wav
}

@test "a full disk harms no old file, in any format" {
	for name in a.wav a.flac a.ogg a.sf2; do
		echo old >$name
		run -1 bash -c "ulimit -f 4 && songrender -o $name \"\$CART\" 12"
		assert_output "songrender: $name: File too large"
		assert_equal "$(cat $name)" old
	done
	assert_equal "$(find . -name '.?*')" ''
}

@test "bad input and wrong usage get one line" {
	head -c 192 "$CART" >empty.gba
	run -1 songrender -l empty.gba
	assert_output --partial 'empty.gba: found no song table'
	run -1 songrender -o a.wav "$CART" 50
	assert_output --partial 'song 50 is an empty slot'
	run -1 songrender -o a.wav "$CART" 999
	assert_output --partial 'has no song 999; the last slot is 307'
	run -1 songrender -o /dev/full "$CART" 12
	assert_output 'songrender: /dev/full: No space left on device'
	run -1 songrender -o "$CART" "$CART" 12
	assert_output --partial 'is an input, and would be replaced'
	run -2 songrender "$CART" 12
	assert_output --partial -- '-o is needed'
	run -2 songrender -f soon -o a.wav "$CART" 12
	assert_output --partial -- '-f takes seconds'
	run -2 songrender -a -o a.wav "$CART"
	assert_output --partial 'several files need a folder'
	run -2 songrender -o a.mp3 "$CART" 12
	assert_output --partial 'cannot write .mp3'
	assert [ ! -e a.wav ]
}
