#!/usr/bin/env bats
# The MP2K driver with other games' tables and voices, and with files as people save them.
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	mkdir -p in/{samples,songs}
	soundtool samples in/samples
	echo '0 sample thump fixed' >in/songs/band.voices
	for song in {0..39}; do
		echo "song $song; voices band; track; voice 0; volume 127; play c4:$((20 + song))"
	done >in/songs/all.song
}

# Leaves a cartridge that ends with its song table and four constants: the mode, the players' count, the players
# and the songs.
pack() {
	soundtool pack in cart.gba
	END=$(wc -c <cart.gba)
	TABLE=$((END - 16 - 8 * 308))
}

refused() {
	run -1 soundtool pack in cart.gba
	assert_output --partial "$1"
}

# listed_without first last: the list is the whole one, less those songs.
listed_without() {
	assert_output "$(awk -v first="$1" -v last="$2" 'NR == 1 || $1 < first || $1 > last' whole)"
}

@test "null slots in a row neither split a table nor renumber it, with or without the driver's code" {
	pack
	songrender -l cart.gba >whole
	for code in kept wiped; do
		for slots in '10 12' '5 34' '0 5'; do
			read -r first last <<<"$slots"
			cp cart.gba bad.gba
			[[ $code == kept ]] || wipe bad.gba $((END - 16)) 16
			wipe bad.gba $((TABLE + 8 * first)) $((8 * (last - first + 1)))
			run -0 --separate-stderr songrender -l bad.gba
			listed_without "$first" "$last"
			assert_regex "${stderr-}" "skipping null slots: $first-$last"
		done
	done
}

@test "Sonic Advance's own table is found whole across null slots" {
	fakecart plain 1 game.gba >map
	read -r at count < <(awk '$1 == "songs" { print $2, $3 }' map)
	wipe game.gba $((at + 8 * 20)) 80
	run -0 romscan -s game.gba
	assert_line "songs	$at	$count	shape"
}

@test "wild slots in a row are named and skipped" {
	pack
	songrender -l cart.gba >whole
	for slot in {10..19}; do
		poke cart.gba $((TABLE + 8 * slot)) "$(word 0xDEADBEEF)"
	done
	run -1 --separate-stderr songrender -l cart.gba
	listed_without 10 19
	assert_equal "$(grep -c 'song 1[0-9]: song table' <<<"${stderr-}")" 10
}

@test "a mode that is not found is a guess, which is announced with its flag" {
	pack
	run -0 --separate-stderr songrender -l cart.gba
	assert_equal "${stderr-}" ''
	poke cart.gba $((END - 16)) "$(word 0)$(word 0x94F800)"
	assert_equal "$(songrender -x 1 cart.gba 0 2>said | wc -c)" 448
	grep -q 'its mode is a guess: 13379 Hz, as with -D 0x94F800' said
	wipe cart.gba $((END - 16)) 16
	songrender -o a.wav cart.gba 0 2>said
	grep -q 'its mode is a guess: 10512 Hz, as with -D 0x93F500' said
	run -0 songrender -D 0x94F800 -o a.wav cart.gba 0
	assert_output ''
}

# right_side: the bytes of FIFO A while the sample's 1,199 points play, one a line.
right_side() {
	songrender -x 8 cart.gba 0 | od -An -v -td1 -w352 | awk '{ for (i = 1; i <= 176; i++) print $i }' | head -n 1199
}

@test "a reversed voice plays its sample from the end, unless the ROM's mixer is an early one" {
	pack
	right_side >forwards
	echo '0 sample thump fixed reverse' >in/songs/band.voices
	pack
	right_side | tac | cmp - forwards
	run -1 cmp -s forwards <(tac forwards)
	poke cart.gba "$END" "$(word 0xE5D40001)$(word 0xE3100008)"
	right_side | cmp - forwards
	poke cart.gba $((END + 8)) "$(word 0xE5D40001)$(word 0xE3100030)"
	right_side | tac | cmp - forwards
}

@test "a reversed voice does not loop, and is reversed in the clean sound, a SoundFont and an export" {
	echo '0 sample sine reverse' >in/songs/band.voices
	pack
	assert_equal "$(songrender -x 15 cart.gba 39 | tail -c 704 | tr -d '\0')" ''
	echo '0 sample thump reverse' >in/songs/band.voices
	pack
	songrender -c -o clean.wav cart.gba 0
	peak() { od -An -v -td2 -w2 -j "$2" -N 800 "$1" | sort -n | tail -n 1; }
	assert [ "$(peak clean.wav 1000)" -lt $(($(peak clean.wav 18000) / 4)) ]
	songrender -o font.sf2 cart.gba 0
	data=$(($(grep -abo smpl font.sf2 | head -n 1 | cut -d : -f 1) + 8))
	assert [ "$(peak font.sf2 $data)" -lt $(($(peak font.sf2 $((data + 1600))) / 2)) ]
	mkdir out
	soundtool export cart.gba out
	grep -q '^0 sample 000 .* reverse$' out/songs/000.voices
}

@test "FLAC and Ogg have LOOPSTART and LOOPLENGTH as comments of their own" {
	songrender -r 8000 -f 0 -o a.wav "$SAMPLE" 12
	read -r start end _ < <(soundtool seam a.wav)
	for name in a.flac a.ogg; do
		songrender -r 8000 -f 0 -o $name "$SAMPLE" 12
		run -0 ffprobe -v warning -show_entries format_tags:stream_tags -of default=nw=1 $name
		assert_line "TAG:LOOPSTART=$start"
		assert_line "TAG:LOOPLENGTH=$((end - start))"
		assert_equal "$(grep -vc '^TAG:' <<<"$output") $(grep -ic 'comment\|license\|copyright' <<<"$output")" '0 0'
	done
}

@test "a cut WAV is refused, wherever the cut is; one from a pipe is whole" {
	cp in/samples/sine.wav whole.wav
	for size in 1000 2444 2450 2500; do
		head -c $size whole.wav >in/samples/sine.wav
		refused "in/samples/sine.wav: is cut short: it has $size bytes, but its header promises 2512"
	done
	head -c 1000 whole.wav >in/samples/sine.wav
	poke in/samples/sine.wav 4 "$(word 992)"
	refused 'is cut short'
	poke in/samples/sine.wav 4 "$(word 0xFFFFFFFF)"
	poke in/samples/sine.wav 40 "$(word 0xFFFFFFFF)"
	pack
}

@test "a # that is meant as a sharp is refused, and one that starts a comment is not" {
	for notes in 'play c5# e5' 'play c4+F5#:12' 'play c5:12# e5' 'note 24 g-1#' 'play c#-1'; do
		echo "song 50; voices band; track; $notes" >in/songs/new.song
		refused 'new.song: line 1: # begins a comment; a sharp is written as in cs4'
	done
	echo 'song 50; voices band; track; play c5 # high' >in/songs/new.song
	for voice in '0 sample thump key=c5#' '0 sample thump key=c#5' 'c#5 sample thump'; do
		echo "$voice" >in/songs/band.voices
		refused 'band.voices: line 1: # begins a comment'
	done
	echo '0 sample thump key=c5#high' >in/songs/band.voices
	pack
}

@test "the name of a sample or a group may have spaces, and in quotes anything" {
	rm in/samples/s*.wav
	pack
	mv cart.gba expected.gba
	mv in/songs/{band,'my band'}.voices
	sed -i 's/voices band/voices my band/; 1s/my band/"&"/' in/songs/all.song
	mv in/samples/{thump,'Big thump 2'}.wav
	echo '0 sample big  thump 2 fixed' >in/songs/'my band.voices'
	pack
	cmp cart.gba expected.gba
	mv in/samples/{'Big thump 2','c#5; fixed'}.wav
	refused 'there is no samples/big thump 2.wav'
	echo '0 sample "c#5; fixed" fixed # one' >in/songs/'my band.voices'
	pack
	cmp cart.gba expected.gba
}

@test "among many samples each name finds its own, and letter case tells twins apart" {
	cp in/samples/{thump,Sine}.wav
	for name in a a1 a-b a.b ab B b0 th thumps _ 10 9; do
		cp in/samples/saw.wav "in/samples/$name.wav"
		echo "$((++voices)) sample ${name^^}"
	done >in/songs/others.voices
	pack
	right_side >thump
	echo '0 sample Sine fixed' >in/songs/band.voices
	pack
	right_side | cmp - thump
	echo '0 sample sine fixed' >in/songs/band.voices
	pack
	run -1 cmp -s thump <(right_side)
}
