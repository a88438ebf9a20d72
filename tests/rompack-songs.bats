#!/usr/bin/env bats
# Small patches, MIDI files as songs, and what romdiff says of them.
load common

setup_file() { romextract -o "$BATS_FILE_TMPDIR/in" "$SAMPLE" songs samples; }

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	cp -r "$BATS_FILE_TMPDIR/in" .
	SONG=$(echo in/songs/012-*.song) MD=$ONSOKU_BUILD/sample.md
}

# midi FILE EVENTS: a file of one track, with 48 ticks to a beat. The events are in hex.
midi() {
	local events="$2 00 ff 2f 00" byte
	for byte in 4d 54 68 64 0 0 0 6 0 0 0 1 0 30 4d 54 72 6b 0 0 0 "$(printf %x "$(wc -w <<<"$events")")" $events; do
		printf %b "\\x$byte"
	done >"$1"
}

# At 120 beats a minute: a beat of c4, then a loop of e4 and g4 together, a rest and a kick, in running status.
TUNE='00 90 3c 64  30 3c 00  00 ff 06 01 5b  00 90 40 64 00 43 50  30 40 00 00 43 00  30 99 24 64 30 24 00  00 ff 06 01 5d'

with_midi() {
	sed -i '/^track/,$d' "$SONG"
	echo 'midi my tune.mid' >>"$SONG"
}

# The length of a song's loop in seconds.
loop_of() {
	songrender -l "$1" | awk -F '\t' -v song="$2" '$1 == "song" || $2 == "song" { for (i = 1; i <= NF; i++) at[$i] = i }
		$at["song"] == song { printf "%.1f\n", $at["loop_end"] - $at["loop_start"]; exit }'
}

# A packed image holds just what the folder says: packing the folder over it again finds nothing to change.
holds_folder() {
	run -0 rompack -b "$1" -o same.gba in
	assert_output 'rompack: in: nothing in it differs from the base'
	run -1 cmp -s "$1" "$SAMPLE"
}

@test "a new tempo is one byte of an IPS or BPS patch, and romdiff names the song" {
	sed -i '0,/tempo [0-9]*/s//tempo 200/' "$SONG"
	rompack -b "$SAMPLE" -o hack.ips in
	rompack -b "$SAMPLE" -o hack.bps in
	assert_equal "$(wc -c <hack.ips)" 14
	assert [ "$(wc -c <hack.bps)" -lt 64 ]
	cp "$SAMPLE" base.gba
	run -0 romdiff base.gba+hack.bps base.gba+hack.ips
	assert_output ''
	mkdir scratch
	TMPDIR=scratch run -0 romdiff base.gba base.gba+hack.ips
	assert_line -n 0 "asset	${SONG#in/}	changed"
	assert_line -n 1 --regexp '^bytes	0x000000-0x[0-9A-F]+	1 changed, in 1 range$'
	assert_equal "${#lines[@]}" 2
	rmdir scratch
}

@test "a song with new notes, or a new instrument, brings only what the base lacks" {
	sed -i '0,/^\s*wait .*/s//&\nnote 6 c4 100\nwait 6/' "$SONG"
	rompack -b "$SAMPLE" -o notes.gba in
	assert [ $(($(wc -c <notes.gba) - $(wc -c <"$SAMPLE"))) -lt 4096 ]
	holds_folder notes.gba
	sed -i 's/envelope=[0-9]*/envelope=7/' in/songs/*.voices
	rompack -b "$SAMPLE" -o voices.gba in
	assert [ $(($(wc -c <voices.gba) - $(wc -c <notes.gba))) -lt 16384 ]
	holds_folder voices.gba
}

@test "a change to a part that two songs share reaches only the song that was edited" {
	rm in/songs/*.song
	printf '%s\n' 'song 12-13' 'voices 000' 'track; voice 0; volume 90; play c4' >in/songs/a.song
	rompack -o base.gba in
	printf '%s\n' 'song 12' 'voices 000' 'track; voice 0; volume 90; play d4' >in/songs/a.song
	rompack -b base.gba -o out.gba in
	for rom in base out; do romextract -o $rom $rom.gba songs; done
	assert_equal "$(cat out/songs/012*.song | grep -o '[cd]4')" d4
	assert_equal "$(cat out/songs/013*.song | grep -o '[cd]4')" c4
}

@test "a MIDI file plays with the game's voices, and loops at its markers" {
	with_midi
	midi 'in/songs/my tune.mid' "$TUNE"
	rompack -b "$SAMPLE" -o out.gba in
	assert_equal "$(loop_of out.gba 12)" 1.5
	romextract -o again out.gba songs
	assert_equal "$(grep -h '^\s*note' again/songs/012-*.song | xargs)" 'note 24 c4 100 note 24 e4 100 note 24 g4 80 note 24 c2 100'
}

@test "a song's own MIDI file brings it back with the same loop, in both games" {
	songrender -o 'in/songs/my tune.mid' "$SAMPLE" 12
	with_midi
	rompack -b "$SAMPLE" -o out.gba in
	assert_equal "$(loop_of out.gba 12)" "$(loop_of "$SAMPLE" 12)"
	mkdir -p md/songs
	songrender -o md/songs/81-mine.mid "$MD" 81
	rompack -b "$MD" -o out.md md
	assert_equal "$(loop_of out.md 81)" "$(loop_of "$MD" 81)"
}

@test "Sonic 1 plays a MIDI file's keys, and a chord on two tracks" {
	mkdir -p md/songs
	midi md/songs/82.MID "$TUNE"
	run -0 rompack -b "$MD" -o out.md md
	assert_output --partial '82.MID: 1 drum hits are left out' # the sample has no drums
	assert_equal "$(loop_of out.md 82)" 1.5
	songrender -o heard.mid out.md 82
	assert_equal "$(od -An -v -tx1 heard.mid | xargs | grep -o '9[0-9] .. 64' | xargs)" '90 3c 64 90 40 64 91 43 64'
}

# sonic1 STEP...: runs Sonic 1's driver with the songs and samples of the SMPS tests.
sonic1() { smpstool 1 "$ROOT/tests/smps/early.songs" "$@"; }
drums_of() { sonic1 i81.mid m81 120 | grep -o 'dac[^ ]*'; }

@test "Sonic 1 plays toms on its timpani, and a track named DAC has the game's own drums" {
	midi 81.mid '00 99 32 64 30 29 64 30 24 64 30 26 64 30 26 00' # two toms, a kick and a snare
	drums_of >general
	assert_equal "$(sort -u general | wc -l) $(cut -d : -f 3 general | uniq -c | awk '{ print $1 }' | xargs)" '4 2 1 1'
	midi 81.mid '00 ff 03 03 44 41 43 00 99 2b 64 30 2e 64 30 24 64 30 25 64 30 25 00'
	drums_of | cmp - general
}

@test "Sonic 1's music comes back after an imported jingle" {
	midi 88.mid "$TUNE"
	sonic1 i88.mid m81 20 m88 300 >writes
	# The jingle takes 120 frames, and has no note for the third FM channel.
	assert_equal "$(sed -n '22,140p' writes | grep -c '0:28=F2')" 0
	(($(sed '1,140d' writes | grep -c '0:28=F2') > 1))
}

@test "channels that take turns share a track, and a song without drums has six on FM" {
	mkdir -p md/songs
	midi md/songs/81.mid '00 90 30 64 00 32 64 00 34 64 00 35 64 00 37 64 00 39 64 30 30 00 00 91 3c 64 30 3c 00'
	rompack -b "$MD" -o out.md md
	songrender -o heard.mid out.md 81
	assert_equal "$(od -An -v -tx1 heard.mid | xargs | grep -o '9[0-9] .. 64' | xargs)" \
		'90 30 64 90 3c 64 91 32 64 92 34 64 93 35 64 94 37 64 95 39 64'
}

@test "a note that is repeated on the PSG is heard twice" {
	mkdir -p md/songs
	midi md/songs/81.mid '00 c0 50 00 90 3c 64 30 3c 00 00 3c 64 30 3c 00'
	rompack -b "$MD" -o out.md md
	songrender -o heard.mid out.md 81
	assert_equal "$(od -An -v -tx1 heard.mid | xargs | grep -o '96 .. 64' | wc -l)" 2
}

@test "a new tempo for a song of Sonic 1 is a patch of a few bytes" {
	mkdir -p md/songs
	printf '# slower\r\n70\r\n' >md/songs/81.tempo
	run -0 rompack -b "$MD" -o out.ips md
	assert_output --partial "81.tempo: the driver's nearest tempo to 70 is 74.9"
	(($(wc -c <out.ips) < 32))
	songrender -o heard.mid "$MD+out.ips" 81
	assert_regex "$(od -An -v -tx1 heard.mid | xargs)" 'ff 51 03 0c [0-7]' # 0.8 seconds a beat
	echo 70 bpm >md/songs/81.tempo
	run -1 rompack -b "$MD" -o out.ips md
	assert_output 'rompack: md/songs/81.tempo: line 1: a tempo is one whole number of beats a minute, from 1 to 1000'
}

@test "what cannot be imported is refused with its place" {
	mkdir -p md/songs
	midi md/songs/81.mid '00 90 30 64 00 31 64 00 32 64 00 33 64 00 34 64 60 35 64 00 99 24 64 30 90 30 00'
	run -1 rompack -b "$MD" -o out.md md
	assert_output 'rompack: md/songs/81.mid: channel 1, beat 3: this note needs FM track 6, but the console has 5'
	mv md/songs/{81,tune}.mid
	run -1 rompack -b "$MD" -o out.md md
	assert_output "rompack: md/songs/tune.mid: its name must start with a song's number, from 81 to 93"
	with_midi
	head -c 30 md/songs/tune.mid >'in/songs/my tune.mid'
	run -1 rompack -b "$SAMPLE" -o out.gba in
	assert_output --partial 'in/songs/my tune.mid: it is cut short in track 1 of 1'
}

@test "romdiff lists ranges of bytes and an edited level, and refuses two games" {
	romextract -o md -a 1-1 "$MD" map palettes
	map=md/levels/00-green-hill-1/map.tmj
	jq '(.layers[] | select(.name == "objects").objects[0].y) += 8' $map >edited && mv edited $map
	sed -i '$s/.*/255 0 255/' md/palettes/04-*.gpl
	rompack -b "$MD" -o out.md md
	run -0 romdiff -b "$MD" out.md
	assert_line "asset	${map#md/}	changed"
	assert_line $'asset\tzones/green-hill/tiles.png\trecoloured'
	refute_line --partial objects.tsv
	assert_line --regexp '^bytes	0x00018[EF]-0x00018F	[12] changed$'
	run -1 romdiff -q "$SAMPLE" "$MD"
	assert_output --regexp 'is Sonic Advance, but .* is Sonic'
}

@test "romdiff leaves no folder behind when it is killed" {
	cat "$SAMPLE" - <<<more >longer.gba
	mkdir scratch
	for signal in TERM KILL; do
		# The pipe ends only when the folder's remover has gone too.
		{
			TMPDIR=scratch romdiff "$SAMPLE" longer.gba &
			until compgen -G 'scratch/*/0' || ! kill -0 $!; do :; done
			kill -$signal $! || :
		} | cat
		run -0 ls scratch
		assert_output ''
	done
}
