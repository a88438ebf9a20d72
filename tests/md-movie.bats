#!/usr/bin/env bats
# The Mega Drive's movie formats and input files, as far as they need no emulator.
load common

setup_file() {
	mdcart 1 "$BATS_FILE_TMPDIR/game.bin" >/dev/null
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	ln -s "$BATS_FILE_TMPDIR/game.bin" .
}

# gmv flags frames
gmv() {
	printf 'Gens Movie TESTA\0\0\0\00033%b' "$1"
	head -c 41 /dev/zero
	printf %b "$2"
}

# bk2 name header-lines log-lines
bk2() {
	printf '%b' "Platform GEN\r\n$2" >Header.txt
	printf '%b' "$3" >'Input Log.txt'
	bsdtar --format zip -cf "$1" Header.txt 'Input Log.txt'
}

@test "a .gmv becomes a .bk2 and back, button for button" {
	gmv '\0' '\xFE\xFF\xFF\xE7\xFF\xFF\x1F\xFF\xFF' >in.gmv
	onsoku-movie -o out.bk2 game.bin in.gmv
	run -0 bsdtar -xOf out.bk2 'Input Log.txt'
	assert_line $'LogKey:#Power|Reset|#P1 Up|P1 Down|P1 Left|P1 Right|P1 A|P1 B|P1 C|P1 Start|\r'
	assert_equal "$(grep '^|' <<<"$output" | tr -d '\r' | xargs)" '|..|U.......| |..|...RA...| |..|.....BCS|'
	onsoku-movie -o out.gmv game.bin out.bk2
	cmp in.gmv out.gmv
}

@test "a .bk2's second pad and six-button pad are passed over" {
	bk2 in.bk2 '' 'LogKey:#Power|Reset|#P1 Up|P1 C|P1 X|P1 Mode|#P2 Up|P2 A|\n|..|.CXM|UA|\n'
	onsoku-movie -o out.gmv game.bin in.bk2
	cmp out.gmv <(gmv '\0' '\xBF\xFF\xFF')
}

@test "a movie from a saved state, at 50 Hz, or of another game or console is refused with the cause" {
	gmv '\x40' '' >state.gmv
	run -1 onsoku-movie -o out.bk2 game.bin state.gmv
	assert_output --partial 'state.gmv: starts from a saved state'
	gmv '\x80' '' >pal.gmv
	run -1 onsoku-movie -o out.bk2 game.bin pal.gmv
	assert_output --partial 'pal.gmv: was made on a console at 50 Hz'
	bk2 other.bk2 "GameName Columns (W) [!]\nSHA1 $(printf '%032d' 0)\n" '|..|........|\n'
	run -1 onsoku-movie -o out.gmv game.bin other.bk2
	assert_output --partial 'other.bk2: is a movie of the game "Columns (W) [!]"'
	run -1 onsoku-movie -o out.vbm "$SAMPLE" other.bk2
	assert_output --partial "the platform is 'GEN', not the Game Boy Advance"
	printf '\1\0\1' >odd.events
	run -1 onsoku-movie -o out.events game.bin odd.events
	assert_output --partial 'odd.events: cut short: it ends at byte 3, inside an event'
	assert [ ! -e out.bk2 ] && assert [ ! -e out.gmv ] && assert [ ! -e out.events ]
}

@test "an input file keeps its lag and Sonic 1's directives" {
	printf '%s\n' 'Game SONIC1' 'act 7-1' 'through on' 'vblanks 0x10' 'score 120' '2 right + B 3' '1 - 1' '4 c' >in.keys
	run -0 onsoku-movie -t keys -o - game.bin in.keys
	assert_output "$(printf '%s\n' 'game sonic1' 'act 7-1' 'through on' 'vblanks 16' 'score 120' '2 right+b 3' '1 - 1' '4 c')"
	run -1 onsoku-movie -t keys -o - game.bin - <<<'score 15'
	assert_output --partial 'line 1: score takes a multiple of 10'
	run -1 onsoku-movie -t keys -o - game.bin - <<<'1 a 65536'
	assert_output --partial "line 1: '65536' is not a lag from 0 to 65535"
	run -1 onsoku-movie -t keys -o - "$SAMPLE" - <<<'vblanks 1'
	assert_output --partial 'line 1: Sonic Advance has no directive vblanks'
}

@test "a ROM without the game's code is not baked, and -F needs a baked output" {
	run -1 onsoku-movie -o out.bin game.bin - <<<'1 -'
	assert_output --partial "game.bin: its vertical interrupt or its start of an act is too far from Sonic 1's"
	run -2 onsoku-movie -F -o out.bk2 game.bin - <<<'1 -'
	assert_output 'onsoku-movie: -F is for a baked ROM or patch'
}
