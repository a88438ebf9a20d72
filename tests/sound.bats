#!/usr/bin/env bats
# The sound driver, its files and the game's side of it. tests/sound/remake makes the stored figures.
load common
load sound/bank

setup_file() {
	export BANK=$BATS_FILE_TMPDIR/bank CART=$BATS_FILE_TMPDIR/cart.gba
	make_bank "$BANK" 1
	soundtool pack "$BANK" "$CART"
}

setup() {
	cd "$BATS_TEST_TMPDIR" || exit
}

# refused FILE TEXT MESSAGE: packing the bank with that file added fails with that message.
refused() {
	rm -rf edited
	cp -R "$BANK" edited
	printf '%b\n' "$2" >"edited/songs/$1"
	run -1 soundtool pack edited out.gba
	assert_output "soundtool: edited/songs/$1: $3"
}

@test "every command gives the original driver's mix and register writes" {
	diff "$ROOT/tests/sound/driver.sums" <(bank_sums our_record)
}

# like_original SONG: leaves its mix and tones, which are the original's.
like_original() {
	assert_equal "$(BANK_SONGS=$1 bank_sums our_record)" "$(grep "^$1 " "$ROOT/tests/sound/driver.sums")"
}

# written FRAME REGISTER: the values that the last song wrote there.
written() {
	awk -v frame="$1" -v register="$2" '$1 == frame && $2 == register { print $3 }' tones
}

@test "mix-wraps: a rising sum goes from the top of the range to the bottom" {
	like_original 60
	assert_equal "$(od -An -td1 -j 8 -N 4 mix | xargs)" '114 123 -121 -112'
}

@test "lfo-carry: a fast vibrato swings far beyond its depth" {
	like_original 61
	assert_equal "$(written 2 65)$(written 2 64)" 054a # over five semitones down, where the depth is 1.25
}

@test "note-hides-change: a bend just before a note misses the track's older note" {
	like_original 62
	assert_equal "$(written 1 64) $(written 5 6c) $(written 5 64)" '0b 40 '
}

@test "tone-peak-wraps: a loud square in the centre comes out quiet" {
	like_original 63
	assert_equal "$(written 1 63)" 28
}

@test "wave-level-overrun: a loud wave gets a volume that is none of the four" {
	like_original 64
	assert_equal "$(written 1 73)" 02
}

@test "the tone channels have mGBA's pitch, level and envelope" {
	run -0 off_measures "$ROOT/tests/sound/mgba.measures" < <(tone_measures our_tone)
	assert_output ''
}

@test "the game's model of the players follows the driver through random requests" {
	# The model follows each track by itself, so it cannot see what one track leaves in memory for another.
	cp -R "$BANK" plain
	sed -i '/memory/d' plain/songs/random.song
	soundtool pack plain plain.gba
	run -0 soundtool model plain.gba
	assert [ "$output" -gt 50 ]
}

@test "a mixer can be copied, turned down, and take the music up after a jump" {
	run -0 soundtool mixer "$CART"
	assert_line 'a copy plays the same'
	assert_line --regexp '^after a jump: (9[5-9]|10[0-5])%$'
	assert_line 'music at 0: 00%, the same bytes'
	assert_line 'music at 50: 50%, the same bytes'
	assert_line 'music at 100: 100%, the same bytes'
}

@test "exported files pack to the same sound, and export again the same" {
	mkdir first second
	soundtool export "$CART" first
	soundtool pack first again.gba
	soundtool export again.gba second
	diff -r first second
	diff "$ROOT/tests/sound/driver.sums" <(CART=again.gba bank_sums our_record)
}

@test "over a base, nothing changed changes nothing, and one changed song only itself" {
	mkdir out
	soundtool export "$CART" out
	soundtool pack out same.gba "$CART"
	cmp same.gba "$CART"
	sed -i 's/b5/a5/' out/songs/117-*.song
	soundtool pack out changed.gba "$CART"
	run diff "$ROOT/tests/sound/driver.sums" <(CART=changed.gba bank_sums our_record)
	assert_equal "$(grep '^>' <<<"$output" | cut -d ' ' -f 2)" 117
}

@test "text with a BOM, CRLF, capitals and other spacing packs the same" {
	cp -R "$BANK" typed
	for file in typed/songs/*; do
		{ printf '\xef\xbb\xbf' && sed 's/ /  /g; s/$/ \r\n/' "$BANK/songs/${file##*/}" | tr '[:lower:]' '[:upper:]'; } >"$file"
	done
	soundtool pack typed typed.gba
	cmp typed.gba "$CART"
}

@test "a bad song or voice is refused with its file, line and cause" {
	head='song 50\nvoices test\ntrack\n'
	refused a.song "${head}play c4 h4" 'line 4: "h4" is not a key from c-1 to g9; a sharp is written as in cs4'
	refused a.song "${head}play c#4" 'line 4: # begins a comment; a sharp is written as in cs4'
	refused a.song "${head}jump nowhere" 'line 4: this song has no label "nowhere"'
	refused a.song "${head}tempo 121" 'line 4: tempo must be even'
	refused a.song "${head}volume 300" 'line 4: volume must be from 0 to 255, not "300"'
	refused a.song "${head}note 25" 'line 4: a note of 25 ticks needs its key and velocity'
	refused a.song "${head}hum 3" 'line 4: "hum" is not a command of a track'
	refused a.song 'song 50\ntrack' 'line 1: this song names no voices'
	refused a.song 'song 308' "line 1: a song's number must be from 0 to 307, not \"308\""
	refused zzzzzzzz.song 'song 12' 'line 1: another song already has one of these slots'
	refused a.voices '0 sample tuba' 'line 1: there is no samples/tuba.wav'
	refused a.voices '0 square1 33' "line 1: a square's duty is 12, 25, 50 or 75, not \"33\""
	refused a.voices '0 noise wide envelope=1,2' 'line 1: an envelope is attack,decay,sustain,release'
}

@test "onsoku-sim writes one refresh of sound for each frame, and every run of the driver" {
	onsoku-sim -a run.wav -x run.mix -t run.tones "$SAMPLE" <<<'600 right'
	assert_equal "$(wc -c <run.wav)" $((44 + 4 * (600 * 4389 * 48000 / 262144)))
	assert_equal "$(wc -c <run.mix)" $((602 * 352))
	assert [ -s run.tones ]
	assert [ "$(tr -d '\0' <run.mix | wc -c)" -gt 10000 ]
}
