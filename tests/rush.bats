#!/usr/bin/env bats
# The DS readers, on a cartridge of our own that has Sonic Rush's files. docs/ds.md says where the sums are from.
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	dscart rush.nds
}

# The offset of a row of the table map.
offset() { romscan rush.nds | awk -v name="$1" '$1 == name { print $2 }'; }

# The offset of the first place that has these bytes, given as for grep -P.
place() { LC_ALL=C grep -obUaP "$1" rush.nds | LC_ALL=C sed -n "${2:-1}s/:.*//p"; }

boost_keys() { printf '%s\n' 'boost on' '300 -' '30 right+boost' '60 -' >run.keys; }

@test "romscan finds the two files, also in a zipped ROM of 64 MiB" {
	truncate -s 64M rush.nds
	bsdtar -a -cf rush.zip rush.nds
	run -0 romscan rush.zip
	assert_line '# code	ASCZ'
	assert_line '# size	67108864'
	assert_line 'boostsprites	0x000690	7428	name'
	assert_line --regexp '^sounds	0x0045FC	[0-9]+	name$'
}

@test "another DS game is named, and songrender still plays its archives" {
	dscart other.nds BQQE
	run -1 romscan other.nds
	assert_output 'romscan: other.nds: this is the Nintendo DS game "ONSOKU TEST" (BQQE), not Sonic Rush'
	run -0 --separate-stderr songrender -l other.nds
	assert_equal "${#lines[@]}" 6
	assert_equal "${stderr-}" 'songrender: other.nds: -b 2 is another sound archive, snd/z1s/sound_data.sdat'
	run -0 songrender -b 2 -l other.nds
	assert_equal "${#lines[@]}" 5
	run -1 songrender -b 3 -l other.nds
	assert_output --partial 'has no sound archive 3; the last is 2'
}

@test "the list has each sound's name, length and loop" {
	run -0 --separate-stderr songrender -l rush.nds
	assert_line '0	2	sequence	3.001	2.000	3.001	SEQ_Tune'
	assert_line '2	1	0:0	1.073	-	-	SE_Left_A440'
	assert_line '3	1	0:1	-	-	-	SE_Hum'
	assert_line '12	1	0:10	1.318	-	-	SE_Boost'
}

@test "every sample of 28 sounds is as the console's driver and channels make it" {
	dscart random.nds ASCZ 1 24
	while read -r song _; do
		echo "$song $(songrender -x 500 random.nds "$song" | sha1sum | cut -c 1-40)"
	done <"$ROOT/tests/rush/sounds.sums" >got
	diff "$ROOT/tests/rush/sounds.sums" got
}

@test "a rendered note has its pitch and its side at any rate, and a muted track is left out" {
	# How often a side of a WAV file swings from low to high.
	swings() { tail -c +45 "$1" | od -An -v -td2 -w4 | awk -v side="$2" '$side < -2000 { low = 1 } $side > 2000 && low { n++; low = 0 } END { print n + 0 }'; }
	for rate in 4000 44100 192000; do
		songrender -r $rate -t 1 -o a.wav rush.nds a440
		assert_regex "$(swings a.wav 1) $(swings a.wav 2)" '^43[6-9] 0$'
	done
	songrender -S 1 -t 1 -o first.wav rush.nds tune
	songrender -M 1 -t 1 -o second.wav rush.nds tune
	assert_regex "$(swings first.wav 1)" '^2[56].$'
	assert_equal "$(swings second.wav 1)" 0
}

@test "the sprites are put together from their pieces, stored or compressed" {
	romextract -o out rush.nds sprites previews gifs
	assert_equal "$(cd out/sprites && echo *.png)" '004-sonic-aura.png 005-sonic-burst.png 007-blaze-aura.png 008-blaze-burst.png'
	assert_equal "$(pngtool size out/sprites/004-sonic-aura.png)" '96 32'
	assert_equal "$(grep -E '"(ticks|loop)"' out/sprites/004-sonic-aura.json | tr -dc '0-9')" 2341
	pixels() { ffmpeg -v error -i "$1" -vf "$2" -fps_mode passthrough -f rawvideo -pix_fmt rgba - | sha1sum; }
	aura=out/sprites/004-sonic-aura.png
	assert_equal "$(pixels $aura vflip)" "$(pixels $aura null)"
	assert_equal "$(pixels $aura crop=96:16:0:0)" "$(pixels out/sprites/005-sonic-burst.png null)"
	assert_equal "$(ffmpeg -v error -i $aura -vf crop=1:1:0:15 -f rawvideo -pix_fmt rgba - | od -An -tx1)" ' 00 ff 00 ff'
	run -0 romextract -l -n blaze rush.nds
	assert_equal "${#lines[@]}" 4
}

@test "the boost takes its sprites and its sound from the ROM, and the dump stays the same" {
	boost_keys
	onsoku-sim -f default -p 299,303 -o own -a own.wav -x own.raw "$SAMPLE" run.keys >own.tsv
	onsoku-sim -B rush.nds -f default -p 299,303 -o lent -a lent.wav -x lent.raw "$SAMPLE" run.keys >lent.tsv
	cmp own.tsv lent.tsv
	cmp own.raw lent.raw
	cmp own299.png lent299.png
	run -1 cmp own303.png lent303.png
	run -1 cmp own.wav lent.wav
	assert_regex "$output" ' (byte|char) 96[0-9]{4},'

	# Most of the aura's palette becomes magenta.
	poke rush.nds "$(place '\x00\x20\x00\x00\x20\x00' 4)" '\0\x20\0\0\0\0\x1F\x7C\x1F\x7C\x1F\x7C\x1F\x7C\x1F\x7C\x1F\x7C\x1F\x7C\x1F\x7C\x1F\x7C\x1F\x7C\x1F\x7C'
	onsoku-sim -B rush.nds -p 303 -o changed "$SAMPLE" run.keys
	run -1 cmp changed303.png lent303.png
}

@test "a wrong, cut or damaged ROM is refused with the cause" {
	boost_keys
	refused() { run -1 onsoku-sim -B "$1" "$SAMPLE" run.keys && assert_output "onsoku-sim: $1: $2"; }
	cp "$SAMPLE" game.gba
	refused game.gba 'this is Sonic Advance, but the boost is taken from Sonic Rush'
	head -c 8000 rush.nds >cut.nds
	refused cut.nds 'act/ac_eff_boost.bac: needs 7428 bytes at 0x000690, but the ROM ends at 0x001F40'
	damaged() { cp rush.nds bad.nds && poke bad.nds "$1" "$2" && refused bad.nds "$3"; }
	damaged "$(place ac_eff)" x 'has no file act/ac_eff_boost.bac'
	damaged $(($(place snd) + 3)) '\0' 'file system: folder 0 is listed twice'
	damaged $(($(offset boostsprites) + 22)) '\x7F' 'act/ac_eff_boost.bac: animation 4: frame 0: piece 0: runs past the end of the file'
	damaged "$(place INFO 2)" x 'sound archive: its INFO block is missing'
	damaged "$(place SBNK 2)" x 'snd/z1s/sound_data.sdat: sound 0:10: its bank, 0, is missing or damaged'
	damaged "$(place '\xC7\x00\xD3\x6E' 2)" '\xD4\0\xFC' 'snd/z1s/sound_data.sdat: sound 0:10: track 1 runs more commands than the console has time for'
	run -1 onsoku-sim rush.nds run.keys
	assert_output 'onsoku-sim: rush.nds: this is Sonic Rush, for which onsoku has no rules to play by'
	run -2 romextract -a 1-1 -o out rush.nds
	assert_line 'romextract: -a: no acts are read from Sonic Rush'
}
