#!/usr/bin/env bats
# romcodec(1). The streams spelled out here were worked out from the formats' rules, not by our encoders.
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

hex() { od -An -v -tx1 | tr -d ' \n'; }
# shellcheck disable=SC2001 # each pair of digits gets a prefix
unhex() { printf %b "$(sed 's/../\\x&/g' <<<"${1// /}")"; }

# decodes format stream plain: both are in hex. More bytes follow the stream, and must be left.
decodes() {
	unhex "$2" >stream
	unhex "$2 ffff" | romcodec -d "$1" -o plain 2>report
	assert_equal "$(hex <plain)" "${3// /}"
	assert_equal "$(<report)" "romcodec: consumed $(wc -c <stream) bytes, wrote $(wc -c <plain)"
}

refuses() {
	unhex "$2" >stream
	run -1 romcodec -d "$1" -o plain stream
	assert_output "romcodec: stream: $1: $3"
	assert [ ! -e plain ]
}

@test "nemesis: a code, spelled runs, and rows that hold differences" {
	decodes nemesis '0001 85 7100 ff 7f0ff42000' '55555555 33333111 55555555 55555555 55555555 55555555 55555555 55555555'
	decodes nemesis '8001 85 7100 ff 7f0ff42000' '55555555 66666444 33333111 66666444 33333111 66666444 33333111 66666444'
}

@test "enigma: every kind of packet, with one flag" {
	decodes enigma '04 01 0100 2222 051815a2fc23e31101fc' '0100 0101 2222 2222 0805 000f 0010 0003 0002 0801 0002 0102'
}

@test "kosinski: the three kinds of match, and the one that does nothing" {
	decodes kosinski 'a32a 61 62 fe fcf9 fff809 00f001 00f000' '6162 616261 626162 62626262626262626262'
}

@test "kosinski: the next flags come before the byte of the sixteenth" {
	decodes kosinski 'ffff 000102030405060708090a0b0c0d0e 0200 0f 00f000' 000102030405060708090a0b0c0d0e0f
}

@test "kosinski-moduled: each 4 KiB starts on a multiple of 16 after the length" {
	head -c 4097 /dev/zero | romcodec -q -c kosinski-moduled -o packed
	assert_equal "$(head -c 2 packed | hex)" 1001
	assert_equal "$(tail -c +67 packed | hex)" 05000000f000
}

@test "kosinski-moduled: what a module holds past the length is left out" {
	decodes kosinski-moduled '0002 1700 616263 00f000' 6162
}

@test "saxman: a match from before the start gives zeros" {
	decodes saxman '0700 06 edf0 61 62 f1f2' '000000 6162 6162616261'
	unhex '06 edf0 61 62 f1f2 ffff' | romcodec -q -d saxman-bare -n 7 -o bare
	cmp plain bare
}

@test "saxman: no match reaches a whole window back, where the game would read the wrong byte" {
	size_with_gap() { printf 'abcdefgh%*sabcdefgh' "$1" '' | romcodec -q -c saxman | wc -c; }
	assert [ "$(size_with_gap 4088)" -ge $(($(size_with_gap 4087) + 6)) ]
}

@test "the formats of the Game Boy Advance" {
	decodes lz77 '10070000 20 61 62 2001' 61626162616261
	decodes rle '30060000 81 61 01 6263' 616161616263
	decodes huffman '28040000 03 80 61c0 6263 0000 00000058' 61626361
	decodes huffman '24020000 01 c0 0102 00000060' 2112
}

@test "lz77 never copies the last byte, which video memory cannot do" {
	assert_equal "$(printf aaaaaaaa | romcodec -q -c lz77 | hex)" 100800002061613001
}

@test "seeded data comes back from every format, and a cut stream is refused" {
	for format in nemesis kosinski kosinski-moduled enigma saxman saxman-bare lz77 rle huffman; do
		codectool trips "$format" 100
	done
}

@test "no Kosinski parse is shorter than ours" {
	codectool shortest 60
}

@test "a bad stream is refused with its place and cause" {
	refuses kosinski '0100 61 fb' 'byte 3: a match reaches 5 bytes back, but only 1 are decoded'
	refuses kosinski 'ffff 61' 'the data ends after 3 bytes, before the stream does'
	refuses kosinski-moduled '0002 0500 61 00f000' 'module 1: holds 1 bytes, not 2'
	refuses nemesis '0001 85 7900 ff' 'byte 4: 0x00 is no code of 9 bits'
	refuses nemesis '0001 85 7100 ff 8000' "byte 6: a code that the stream's table lacks"
	refuses enigma '11 00 0000 0000 fe' 'byte 0: a word cannot have 17 bits'
	refuses lz77 30000000 'byte 0: the type is 0x30, not 0x10'
	refuses huffman '28010000 01 05 0000 00000000' 'byte 5: a fork leads out of the tree'
}

@test "data that a format cannot hold is refused" {
	run -1 romcodec -c nemesis < <(printf abc)
	assert_output 'romcodec: standard input: nemesis: 3 bytes are not one or more whole tiles of 32'
	run -1 romcodec -c enigma < <(printf abc)
	assert_output --partial 'not a whole number of words'
	run -1 romcodec -c kosinski-moduled < <(head -c 65536 /dev/zero)
	assert_output --partial "65536 bytes are more than the format's limit of 65535"
	run -1 romcodec -c kosinski-moduled < <(head -c 40960 /dev/zero)
	assert_output --partial 'the games take a length of 40960 bytes to mean 32768'
}

@test "wrong usage, and an output that is the input" {
	echo data >file
	run -2 romcodec file
	run -2 romcodec -d rle -c lz77 file
	run -2 romcodec -d zip file
	assert_output --partial 'no format is named "zip"; there are nemesis kosinski'
	run -1 romcodec -c rle -o ./file file
	assert_output 'romcodec: ./file: is an input, and would be replaced'
	# shellcheck disable=SC2094 # that is the mistake to catch
	run -1 romcodec -c rle -o file <file
	run -1 romcodec -d rle -a 6 file
	assert_output 'romcodec: file: offset 0x000006 is past its end, at 0x000005'
	assert_equal "$(<file)" data
}

@test "an offset counts in the plain image, whatever form a Mega Drive ROM has" {
	seq 9000 | head -c 32768 >game.bin
	poke game.bin 0x100 SEGA
	poke game.bin 0x5001 '\x30\x03\0\0\x80a'
	codectool interleave <game.bin >bare.smd
	dd if=game.bin of=swapped.bin conv=swab status=none
	for form in game.bin bare.smd swapped.bin; do
		{ head -c 512 /dev/zero && cat "$form"; } >"headed-$form"
		bsdtar -a -cf "$form.zip" "headed-$form"
		bsdtar -cf "$form.tar" "$form"
		for file in "$form" "headed-$form" "$form.zip" "$form.tar"; do
			romtool cat "$file" | cmp - game.bin
			assert_equal "$(romcodec -q -d rle -a 0x5001 "$file")" aaa
		done
	done
	assert_equal "$(romcodec -q -d rle -a 0x5001 <headed-bare.smd)" aaa
	printf 'PATCH\0\x50\x06\0\x01bEOF' >hack.ips
	assert_equal "$(romcodec -q -d rle -a 0x5001 headed-bare.smd+hack.ips)" bbb

	head -c 20000 bare.smd >cut.smd
	run -1 romscan cut.smd
	assert_output 'romscan: cut.smd: cut short: it is interleaved, and its last block has 3616 of 16384 bytes'
}
