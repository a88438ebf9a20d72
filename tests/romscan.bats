#!/usr/bin/env bats
# shellcheck disable=SC2154 # `run --separate-stderr` sets $stderr
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	fakecart plain 1 game.gba >want.map
}

rows() { romscan "$@" | grep -v '^#'; }
place() { awk -v name="$1" '$1 == name { print $2 }' want.map; }

@test "every table is found wherever it lies, in silence" {
	for seed in {1..20}; do
		fakecart plain "$seed" game.gba >want.map
		rows -s game.gba 2>&1 | diff -u want.map -
	done
}

@test "the comments carry the title, code, size and checksums" {
	run -0 romscan game.gba
	assert_line $'# title\tFAKE CART'
	assert_line $'# code\tTEST'
	assert_line $'# size\t1048576'
	assert_line $'# crc32\t'"$(crc_text game.gba)"
	assert_line $'# sha1\t'"$(sha1sum <game.gba | cut -c 1-40)"
	assert_line $'# release\tunknown'
}

@test "a title cannot add a line or a column" {
	poke game.gba 0xA0 'A\nsongs\t\x1b'
	run -0 romscan game.gba
	assert_line $'# title\tA?songs??'
}

@test "of a table and its copy, the one that the code points at wins" {
	move game.gba "$(place sprites)" 0x80000 24
	run -0 --separate-stderr romscan game.gba
	assert_line --partial $'sprites\t'"$(place sprites)"
	assert_equal "$stderr" "romscan: game.gba: sprites: 2 places fit; chose $(place sprites) over 0x080000 because the ROM holds a pointer to it"

	repoint game.gba "$(place sprites)" 0x80000
	run -0 romscan game.gba
	assert_line $'sprites\t0x080000\t6\tshape'
}

@test "a table may move away from its neighbours" {
	for table in rings:72 interactables:72 itemboxes:72 enemies:72 collision:72 starts:72 animstates:376 \
		spindash:36 players:48; do
		name=${table%:*}
		cp game.gba hack.gba
		move hack.gba "$(place "$name")" 0x80000 "${table#*:}"
		wipe hack.gba "$(place "$name")" "${table#*:}"
		repoint hack.gba "$(place "$name")" 0x80000
		rows hack.gba 2>/dev/null | diff -u <(sed "/^$name/s/0x[0-9A-F]*/0x080000/" want.map) -
	done
}

@test "changed spin dash speeds are found by their neighbour" {
	poke game.gba "$(place spindash)" '\x00\x09\x00\x03'
	rows game.gba | diff -u want.map -
}

@test "a small table is found through its routine, whatever it holds and wherever it lies" {
	for table in loops:144 firstanims:8 levelsongs:50 titlecard:204 hudtexts:392 animals:288 capsuleanimals:30 \
		bolts:32 platformanims:36 crumbleanims:36 bounceanims:36; do
		name=${table%:*}
		cp game.gba hack.gba
		move hack.gba "$(place "$name")" 0x80000 "${table#*:}"
		repoint hack.gba "$(place "$name")" 0x80000
		rows hack.gba 2>&1 | diff -u <(sed "/^$name/s/0x[0-9A-F]*/0x080000/" want.map) -
	done
}

@test "a table that looks like the bounce block's is never taken for it" {
	for at in 0x80000 0x80100 0x80200; do
		move game.gba "$(place bounceanims)" $at 36
		poke game.gba "$at + 0x80" "$(word $((0x08000000 + at)))"
	done
	rows game.gba 2>&1 | diff -u want.map -
	wipe game.gba "$(place bounceanims)" 36
	run -1 --separate-stderr romscan game.gba
	assert_regex "$stderr" '^romscan: game.gba: bounceanims: table not found'
}

@test "without the code, the large tables are found by their structure, and their neighbours by them" {
	wipe game.gba 0x200 0x3E00
	run -1 --separate-stderr romscan game.gba
	diff -u <(grep -vE '^(titlecard|animals|capsuleanimals|bolts|(platform|crumble|bounce)anims)' want.map | head -n 18) \
		<(grep -v '^#' <<<"$output" | head -n 18)
}

@test "in a pack of two games the sound tables of ours win" {
	fakecart pack 1 pack.gba >want.map
	run -0 --separate-stderr rows pack.gba
	assert_output "$(<want.map)"
	assert_regex "$stderr" 'songs: 2 places fit; chose .* because it lies nearer to uigraphics'
}

@test "the last directory of a packed image holds, trimmed or not" {
	fakecart directory 1 packed.gba >want.map
	rows packed.gba | diff -u want.map -
	head -c $(($(grep -aob 'END\.' packed.gba | tail -n 1 | cut -d : -f 1) + 4)) packed.gba >trimmed.gba
	poke trimmed.gba 0 '\x01'
	rows trimmed.gba | diff -u want.map -
}

@test "a table that fits nowhere is named, and the rest is printed" {
	for name in sprites:24 tilemaps:216 collision:72 rings:72 enemies:72 spindash:18 players:48; do
		cp game.gba bad.gba
		wipe bad.gba "$(place "${name%:*}")" "${name#*:}"
		run -1 --separate-stderr romscan bad.gba
		assert_equal "$stderr" "romscan: bad.gba: ${name%:*}: table not found; a table map (-m) can give the place"
		diff -u <(grep -v "^${name%:*}" want.map) <(grep -v '^#' <<<"$output")
	done
}

@test "a table with a damaged entry is still found whole" {
	for entry in sprites:0 sprites:20 tilemaps:0 tilemaps:16 collision:0 collision:68 starts:0 rings:0 enemies:20 \
		spindash:4 animstates:8 uigraphics:0 uigraphics:56 players:12 songs:0 songs:96; do
		cp game.gba bad.gba
		poke bad.gba "$(place "${entry%:*}") + ${entry#*:}" '\xF0\xFF\xFF\x0F'
		rows bad.gba 2>/dev/null | diff -u want.map -
	done
}

@test "a row given with -m is used where the scan finds nothing" {
	wipe game.gba "$(place sprites)" 24
	run -0 romscan -m - game.gba <<<'sprites 0x1000'
	assert_line $'sprites\t0x001000\t6\tmap'
}

@test "its own map goes back in, however it was saved" {
	romscan game.gba >plain.map
	{ printf '\xEF\xBB\xBF' && sed 's/$/\r\n/' plain.map | tr '[:lower:]' '[:upper:]' | head -c -3; } >windows.map
	sed 's/\t/","/g; s/.*/"&"/' plain.map >sheet.map
	sed 's/\t0x/   0x08/' plain.map | gzip >addresses.map
	for map in plain windows sheet addresses; do
		rows -m $map.map game.gba | diff -u <(sed 's/shape$/map/' want.map) -
	done
}

@test "a bad line of a map is named with its cause" {
	refused() {
		printf '# mine\n%s\n' "$1" >bad.map
		run -1 romscan -m bad.map game.gba
		assert_output "romscan: bad.map: line 2: $2"
	}
	refused 'sogns 0x1000' 'no table is named "sogns"; onsoku-map(5) lists them'
	refused 'songs' 'songs: a row is a name, an offset, a count and one word'
	refused 'songs 688378' 'songs: "688378" is not an offset such as 0x4ADD40'
	refused 'songs 0x1000 many' 'songs: "many" is not a number of entries'
	refused 'rings 0x0FFFF0' 'rings: needs 72 bytes at 0x0FFFF0, but the ROM ends at 0x100000'
	run -1 romscan -m none.map game.gba
	assert_output 'romscan: none.map: No such file or directory'
}

@test "another game is named" {
	head -c 4096 game.gba >other.gba
	run -1 romscan other.gba
	assert_output 'romscan: other.gba: this is another game, "FAKE CART" (code "TEST"), not Sonic Advance'
	poke game.gba 0xAC A2NP
	run -1 romscan game.gba
	assert_output 'romscan: game.gba: this is Sonic Advance 2 (code A2NP), not the first Sonic Advance'
}

@test "a cut ROM is called cut" {
	poke game.gba 0xAC ASOE
	head -c 8192 game.gba >cut.gba
	run -1 --separate-stderr romscan cut.gba
	assert_regex "$stderr" '^romscan: cut.gba: [a-z, ]*: table not found; the ROM is cut short at 0x002000 of 0x800000$'
}

@test "a known release is recognised trimmed or over-dumped, but not changed" {
	head -c -16384 game.gba >trimmed.gba
	cat game.gba game.gba >mirrored.gba
	cp game.gba hack.gba && poke hack.gba 0x80000 '\0'
	for rom in game trimmed mirrored; do
		romtool is game.gba $rom.gba
	done
	run -1 romtool is game.gba hack.gba
}

@test "wrong usage exits 2, and a full disk 1" {
	run -2 romscan
	assert_output 'usage: romscan [-s] [-m map] rom'
	run -1 bash -c 'romscan game.gba >/dev/full'
	assert_output 'romscan: standard output: No space left on device'
}
