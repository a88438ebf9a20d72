#!/usr/bin/env bats
# onsoku-movie's formats and refusals. What needs the game's own code is in verify/movie.bats.
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	fakecart plain 1 game.gba >/dev/null
	poke game.gba 0xAC ASOE
	printf 'Platform GBA\r\n' >Header.txt
	AXES='    0,    0,    0,    0,'
}

# bk2 LINE...: makes in.bk2 with that input log.
bk2() {
	printf '%s\r\n' "$@" >'Input Log.txt'
	bsdtar --format zip -cf in.bk2 Header.txt 'Input Log.txt' ${MORE:+"$MORE"}
}

# vbm WORD...: makes in.vbm with those frames.
vbm() {
	head -c 256 /dev/zero >in.vbm
	poke in.vbm 0 'VBM\x1A\x01'
	poke in.vbm 0x0C "\\x$(printf %02x $#)"
	poke in.vbm 0x15 '\x01\x01'
	poke in.vbm 0x3C '\x00\x01'
	for word; do printf '%b' "\\x${word:2}\\x${word::2}"; done >>in.vbm
}

frames_of() { onsoku-movie -t vbm -o - game.gba "$1" | od -An -v -j 256 -t x2 --endian=little | xargs; }

refused() {
	run -1 onsoku-movie -o out.vbm game.gba "$1"
	assert_output "onsoku-movie: $1: $2"
	assert [ ! -e out.vbm ]
}

@test "a .vbm becomes a .bk2 in the mGBA core's columns, and the same .vbm again" {
	vbm 0000 0001 0002 0004 0008 0010 0020 0040 0080 0100 0200 03ff
	onsoku-movie -o out.bk2 game.gba in.vbm
	run -0 bsdtar -xOf out.bk2 'Input Log.txt'
	assert_line --index 1 $'LogKey:#Tilt X|Tilt Y|Tilt Z|Light Sensor|Up|Down|Left|Right|Start|Select|B|A|L|R|Power|\r'
	assert_line --index 3 "|$AXES.......A...|"$'\r'
	assert_line --index 7 "|$AXES...R.......|"$'\r'
	assert_line --index 13 "|${AXES}UDLRSsBAlr.|"$'\r'
	run -0 bsdtar -xOf out.bk2 Header.txt
	assert_line "SHA1 $(sha1sum <game.gba | cut -c -40 | tr a-f A-F)"$'\r'
	assert_equal "$(frames_of out.bk2)" '0000 0001 0002 0004 0008 0010 0020 0040 0080 0100 0200 03ff 0000'
}

@test "the format comes from the content, also through a pipe" {
	vbm 0011
	mv in.vbm wrong.bk2
	assert_equal "$(frames_of wrong.bk2)" '0011 0000'
	bk2 "|$AXES..L........|"
	assert_equal "$(frames_of - < <(cat in.bk2))" '0020 0000'
}

@test "a .bk2's columns follow its LogKey, by position and not by letter" {
	bk2 '[Input]' 'LogKey:#P1 A|P1 Up|#Light Sensor|Power|' '|x.|-32767,.|' '|.A|    5,.|' '[/Input]'
	assert_equal "$(frames_of in.bk2)" '0001 0040 0000'
}

@test "a .bk2's members go by their names without folder, ending or letter case" {
	mkdir run
	cp Header.txt run/HEADER
	printf '|%s......B....|' "$AXES" >'run/input log.log'
	bsdtar --format zip -cf in.bk2 run
	assert_equal "$(frames_of in.bk2)" '0002 0000'
}

@test "a .vbm's other controllers, tilt bits and extra data are passed over" {
	vbm f001 0002 0004 0008 0010
	poke in.vbm 0x0C '\x02'
	poke in.vbm 0x15 '\x03'
	assert_equal "$(frames_of in.vbm)" '0001 0004 0000'
}

@test "a movie ends at a reset, with a remark" {
	vbm 0801 0002 0800 0004
	bk2 "|$AXES.......A..P|" "|$AXES......B....|" "|$AXES..........P|" "|$AXES.....s.....|"
	for movie in in.vbm in.bk2; do
		run -0 --separate-stderr frames_of $movie
		assert_output '0001 0002 0000'
		assert_equal "${stderr:?}" 'onsoku-movie: the movie resets the console in its frame 3; the rest is left out'
	done
}

@test "a movie of another release or ROM gets a remark, and one of another game is refused" {
	vbm 0000
	poke in.vbm 0x34 ASOP
	run -0 onsoku-movie -o out.bk2 game.gba in.vbm
	assert_output 'onsoku-movie: the movie was made on ASOP and the ROM is ASOE, so it may fall out of step'
	poke in.vbm 0x34 A2NE
	refused in.vbm 'is a movie of the game A2NE, and the ROM is ASOE'
	printf 'SHA1 %040d\n' 7 >>Header.txt
	bk2
	run -0 onsoku-movie -o out.bk2 game.gba in.bk2
	assert_output --partial 'the movie was made on another ROM, with the SHA-1 0000'
}

@test "a .vbm that cannot be used is refused with the cause" {
	with() { vbm 0000 0000 && poke in.vbm "$1" "$2" && refused in.vbm "$3"; }
	with 0x14 '\x01' 'starts from a saved state, which only the emulator that made it can load'
	with 0x14 '\x02' 'starts with a save in the cartridge, and a .keys file describes a new game'
	with 0x16 '\x02' 'is a movie of a Game Boy, not of a Game Boy Advance'
	with 0x17 '\x01' "plays the BIOS's intro, which mGBA's built-in BIOS does not have"
	with 0x15 '\x00' 'uses no controller'
	with 0x04 '\x02' 'is a .vbm of version 2, and only 1 is known'
	with 0x0C '\x03' 'is cut short: its header declares 3 frames, and it holds 2'
	with 0x3F '\xFF' 'is cut short: its header declares 2 frames, and it holds 0'
	truncate -s 20 in.vbm
	refused in.vbm 'is cut short: a .vbm header has 64 bytes, and the file 20'
}

@test "a .bk2 that cannot be used is refused with the cause" {
	bk2 '' "|$AXES..|"
	refused in.bk2 'Input Log.txt: line 2: has fewer than 15 cells'
	bk2 'LogKey:#A|' '|..|'
	refused in.bk2 'Input Log.txt: line 2: has more than 1 cells'
	bk2 'LogKey:#P1 X|'
	refused in.bk2 "Input Log.txt: line 1: 'X' is not a control that is known"
	touch Core.bin
	MORE=Core.bin bk2
	refused in.bk2 'starts from a saved state, which only the emulator that made it can load'
	echo 'StartsFromSaveRam True' >>Header.txt
	bk2
	refused in.bk2 'starts with a save in the cartridge, and a .keys file describes a new game'
	echo 'Platform NES' >Header.txt
	bk2
	refused in.bk2 "Header.txt: line 1: the platform is 'NES', not the Game Boy Advance"
	bsdtar --format zip -cf in.bk2 Core.bin
	refused in.bk2 'is a zip file but no .bk2 movie: it has no Header.txt'
	truncate -s 20 in.bk2
	run -1 onsoku-movie -o out.vbm game.gba in.bk2
	assert_output --partial 'in.bk2: the zip file is damaged'
}

@test "a .keys file is tidied without the emulator, unless the original could not run it" {
	run -0 onsoku-movie -t keys -o - game.gba - <<<$'CHARACTER Amy\n1 a\n2 A'
	assert_output $'act 1-1\ncharacter amy\n3 a'
	echo 'boost on' >in.keys
	refused in.keys 'uses the boost or an assist, which the original does not have'
	echo '3 jump' >in.keys
	refused in.keys "is neither a .bk2 nor a .vbm, and as a .keys file: line 1: 'jump' is not a button (a b select start right left up down r l)"
	refused game.gba 'is a ROM; the run comes after the ROM'
}

@test "a ROM without the game's code takes no baked run" {
	run -1 onsoku-movie -o out.gba game.gba /dev/null
	assert_output "onsoku-movie: game.gba: holds none of Sonic Advance's code"
	assert [ ! -e out.gba ]
}

@test "the ROM is never written, and a failed write is reported" {
	cp game.gba before.gba
	ln -s game.gba link.gba
	vbm 0000
	run -1 onsoku-movie -t bk2 -o link.gba game.gba in.vbm
	assert_output 'onsoku-movie: link.gba: is an input, and would be replaced'
	cmp game.gba before.gba
	for format in bk2 vbm; do
		run -1 onsoku-movie -t $format -o /dev/full game.gba in.vbm
		assert_output 'onsoku-movie: /dev/full: No space left on device'
	done
}

@test "wrong usage exits 2" {
	run -2 onsoku-movie game.gba in.vbm
	assert_line --partial 'onsoku-movie: -o is needed'
	assert_line 'usage: onsoku-movie [-FP] [-X format] -o out rom in'
	run -2 onsoku-movie -o run.mp4 game.gba in.vbm
	assert_output --partial 'onsoku-sim -r makes a video'
	run -2 onsoku-movie -o out game.gba in.vbm
	assert_output "onsoku-movie: the name 'out' does not tell the format; add --format keys, bk2, vbm, gba, gmv, events, bin, bps or ips"
	run -2 onsoku-movie -t fm2 -o out game.gba in.vbm
	assert_output "onsoku-movie: --format: 'fm2' is not keys, bk2, vbm, gba, gmv, events, bin, bps or ips"
}
