#!/usr/bin/env bats
# The forms of a ROM argument, which every tool reads through one function. See onsoku-rom(5).
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	export LC_ALL=C.UTF-8
	fakecart plain 1 game.gba >/dev/null
	cp game.gba hack.gba
	poke hack.gba 0x105 '\0\0'
}

gives() { romtool cat "$1" | cmp - "$2"; }

refused() {
	run -1 romscan "$1"
	assert_output "romscan: $1: $2"
}

# seal patch source target: appends the three checksums of UPS and BPS.
seal() {
	{ crc "$2" && crc "$3"; } >>"$1"
	crc "$1" >sum && cat sum >>"$1"
}

MIB='\x00\x7F\xBE' # 1048576, as UPS and BPS write it

@test "a ROM comes out of an archive, beside other files and under any name" {
	mkdir -p 'ソニック [!]' __MACOSX
	cp game.gba 'ソニック [!]/GAME (E).BIN'
	echo 'read me' >readme.txt
	printf '\0\5\26\7' >__MACOSX/._game.gba
	for format in zip 7z tar tar.gz tar.xz; do
		bsdtar -a -cf "set.$format" readme.txt __MACOSX 'ソニック [!]'
		LC_ALL=C gives "set.$format" game.gba
		# shellcheck disable=SC2002 # a pipe cannot seek
		cat "set.$format" | gives - game.gba
	done
	gzip <game.gba >no-suffix
	gives no-suffix game.gba
}

@test "a plain ROM comes from standard input or a pipe" {
	gives - hack.gba < <(cat hack.gba)
	gives <(cat hack.gba) hack.gba
}

@test "two ROMs in an archive are named, and a part of a name chooses" {
	cp game.gba 'Game (USA).gba'
	cp hack.gba 'Gäme + Hack.gba'
	bsdtar -a -cf two.zip 'Game (USA).gba' 'Gäme + Hack.gba'
	LC_ALL=C refused two.zip 'the archive holds 2 ROMs: "Game (USA).gba", "Gäme + Hack.gba"; choose one by its name or a part of it, as in two.zip:NAME'
	gives two.zip:usa game.gba
	gives 'two.zip:Gäme + Hack.gba' hack.gba
	refused two.zip:japan 'the archive holds no Game Boy Advance, Mega Drive or Nintendo DS ROM named "japan", but "Game (USA).gba", "Gäme + Hack.gba"'
}

@test "a whole name wins over a part of another" {
	cp hack.gba old-game.gba
	bsdtar -a -cf two.7z old-game.gba game.gba
	gives two.7z:GAME.GBA game.gba
}

@test "a damaged archive, or one without a ROM, is refused" {
	bsdtar -a -cf game.zip game.gba
	bsdtar -a -cf game.7z game.gba
	gzip -k game.gba
	for archive in game.zip game.7z game.gba.gz; do
		head -c 100000 $archive >short
		poke $archive 100000 'garbage'
		for bad in short $archive; do
			run -1 romscan "$bad"
			assert_output --regexp "^romscan: $bad: .*cannot unpack the archive: ."
		done
	done
	echo hello >readme.txt
	bsdtar -a -cf empty.zip readme.txt
	refused empty.zip 'the archive holds no Game Boy Advance, Mega Drive or Nintendo DS ROM; "readme.txt" is a text file'
}

@test "trimmed, over-dumped or with a wrong header checksum, the tables are the same" {
	head -c -16384 game.gba >trimmed.gba
	cat game.gba game.gba >mirrored.gba
	cp game.gba header.gba && poke header.gba 0xBD '\x77'
	for rom in trimmed mirrored header; do
		diff -u <(romscan game.gba | grep -v '^#') <(romscan $rom.gba | grep -v '^#')
	done
}

@test "IPS: records, runs, growth and the cut" {
	printf 'PATCH\x00\x01\x05\x00\x01\x00\x00\x01\x06\x00\x00\x00\x01\x00EOF' >hack.ips
	gives game.gba+hack.ips hack.gba
	printf 'PATCH\x10\x00\x02\x00\x00\x00\x03zEOF' >grow.ips
	gives game.gba+hack.ips+grow.ips <(cat hack.gba && printf '\0\0zzz')
	printf 'PATCHEOF\x00\x10\x00' >cut.ips
	gives game.gba+cut.ips <(head -c 4096 game.gba)
	head -c -3 hack.ips >short.ips
	refused game.gba+short.ips 'patch "short.ips": the patch is cut short at byte 19'
}

@test "UPS: a skip and a run" {
	{ printf 'UPS1%b%b\x05\x81' "$MIB" "$MIB" && tail -c +262 game.gba | head -c 2 && printf '\0'; } >hack.ups
	seal hack.ups game.gba hack.gba
	gives game.gba+hack.ups hack.gba
}

@test "BPS: all four actions, after metadata" {
	{ head -c 192 game.gba && printf ababab && tail -c +257 game.gba | head -c 2; } >small.gba
	printf 'BPS1%b\x48\x80\x82hi\x7C\x84\x85ab\x8F\x00\x82\x86\x00\x83' "$MIB" >small.bps
	seal small.bps game.gba small.gba
	gives game.gba+small.bps small.gba
}

@test "a written BPS patch gives its target" {
	for seed in {1..20}; do
		romtool shuffle "$seed" game.gba >target.gba
		romtool bps game.gba target.gba >p.bps
		gives game.gba+p.bps target.gba
	done
}

@test "a written BPS patch carries none of the source's data, even moved" {
	{ cat hack.gba && printf x && tail -c +4097 game.gba; } >grown.gba
	(($(romtool bps game.gba grown.gba | wc -c) < 100))
}

@test "a patch for another ROM is refused with both checksums" {
	romtool bps game.gba hack.gba >p.bps
	fakecart plain 2 other.gba >/dev/null
	refused other.gba+p.bps "patch \"p.bps\": the patch is for a ROM with CRC-32 $(crc_text game.gba), but this one has $(crc_text other.gba)"
	run -1 romscan hack.gba+p.bps
	assert_output --partial 'it is patched already'
	poke p.bps 12 '\x55'
	refused game.gba+p.bps 'patch "p.bps": the patch is damaged or cut short: it fails its own checksum'
}

@test "a patch applies to a trimmed, over-dumped or packed ROM, and from an archive" {
	romtool bps game.gba hack.gba >p.bps
	head -c -16384 game.gba >trimmed.gba
	cat game.gba game.gba >mirrored.gba
	bsdtar -a -cf all.zip game.gba hack.gba p.bps
	for rom in trimmed.gba+p.bps mirrored.gba+p.bps all.zip:game+p.bps all.zip:game+all.zip 'game.gba+~/p.bps'; do
		HOME=$PWD gives "$rom" hack.gba
	done
	gives -+p.bps hack.gba <game.gba
}

@test "a file's own name wins over the + and : in it" {
	romtool bps game.gba hack.gba >'a+b: c.bps'
	cp game.gba 'game.gba+a+b: c.bps'
	gives 'game.gba+a+b: c.bps' game.gba
	cp game.gba 'c++ [1]:x.gba'
	gives 'c++ [1]:x.gba+a+b: c.bps' hack.gba
	refused game.gba+none.ips 'patch "none.ips": No such file or directory'
}

@test "a file of another kind is called what it is" {
	truncate -s 512M game.gb && poke game.gb 0x104 '\xCE\xED\x66\x66'
	refused game.gb 'this is a Game Boy ROM, not a Game Boy Advance, Mega Drive or Nintendo DS ROM'
	head -c 65536 /dev/zero | tr '\0' '\377' >game.sav
	refused game.sav 'this is a save file, by its size, not a Game Boy Advance, Mega Drive or Nintendo DS ROM'
	echo '240 right' >run.keys
	refused run.keys 'this is a text file, not a Game Boy Advance, Mega Drive or Nintendo DS ROM'
	printf PATCHEOF >p.ips
	refused p.ips 'this is an IPS patch, not a ROM; apply it to one, as in game.gba+p.ips'
	refused /dev/zero 'not a Game Boy Advance, Mega Drive or Nintendo DS ROM: it has no such header'
}

@test "a missing, empty, cut or oversized file is refused" {
	refused none.gba 'No such file or directory'
	refused . 'Is a directory'
	: >empty.gba
	refused empty.gba 'the file is empty'
	head -c 180 game.gba >short.gba
	refused short.gba "cut short: it ends at byte 180, inside the cartridge's header"
	truncate -s 33M game.gba
	refused game.gba 'larger than the limit of 32 MiB'
	gzip -1 game.gba
	run -1 romscan game.gba.gz
	assert_output --partial 'larger than the limit of 32 MiB'
}
