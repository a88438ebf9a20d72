#!/usr/bin/env bats
# romscan and romextract on the Mega Drive games' levels. tests/drivers/mdcart/levels.c describes the act.
load common

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	for game in 1 2 3 k; do
		mdcart $game $game.bin >$game.map
		act=1-1
		[[ $game == k ]] && act=7-1
		romextract -a $act -o $game $game.bin
		ln -s $game/levels/* act$game
	done
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	ln -s "$BATS_FILE_TMPDIR"/* .
}

found() { romscan "$@" 2>/dev/null | grep -v '^#' | cut -f 1,2; }
table_at() { awk -v name="$2" '$1 == name { print $2 }' "$1.map"; }
overwrite() { printf %b "$3" | dd of="$1" bs=1 seek=$(($2)) conv=notrunc status=none; }
assert_pixel() { assert_equal "$1 $2 $3 $(pngtool pixel "$1" "$2" "$3")" "$*"; }

@test "each table is found through its code, wherever that lies" {
	for game in 1 2 3 k; do
		for shift in 0 1 2345; do
			mdcart $game moved.bin $shift >moved.map
			found -s moved.bin | diff moved.map -
		done
	done
}

@test "a hack with a header of its own is known by its code, and another game is refused" {
	for game in 1 2 3; do
		cp $game.bin hack.bin
		overwrite hack.bin 0x180 'GM T-12345 -00'
		found hack.bin | diff $game.map -
	done
	{ head -c 512 hack.bin && head -c 4096 /dev/zero; } >other.bin
	run -1 romextract -o out other.bin
	assert_output 'romextract: other.bin: this is another game, "ONSOKU TEST" (code "GM T-12345 -00"), not Sonic 1, 2 or 3 & Knuckles'
}

@test "the code of a cartridge that is locked on is not searched" {
	mdcart 3 second.bin 500 >/dev/null
	cp k.bin both.bin
	truncate -s 2M both.bin
	cat second.bin >>both.bin
	run romscan both.bin
	refute_output --partial 'places fit'
	found both.bin | diff k.map -
	run -0 romextract -l -a 1-1 -a 7-1 both.bin objects
	assert_line levels/00-angel-island-1/objects.tsv
	assert_line levels/12-mushroom-hill-1/objects.tsv
}

@test "an act of the other cartridge is left out, or refused if it is asked for" {
	run -0 romextract -l 3.bin collision
	assert_line levels/11-launch-base-2/collision-1.png
	refute_output --partial mushroom
	run -1 romextract -a 7-1 -o out 3.bin
	assert_output 'romextract: 3.bin: act 7-1: it is part of Sonic & Knuckles, and this is Sonic 3 alone'
	run -1 romextract -a 1-1 -o out k.bin
	assert_output 'romextract: k.bin: act 1-1: it is part of Sonic 3, which is not locked on'
}

@test "a picture follows layout, chunks, blocks and tiles, with their flips" {
	for game in 1:256 2:128 3:128 k:128; do
		act=act${game%:*} side=${game#*:}
		assert_equal "$(pngtool size "$act/foreground.png")" "$((3 * side)) $side"
		for place in '0 0' '31 0' '32 15' "$((2 * side)) 0"; do
			assert_pixel "$act/foreground.png" "${place% *}" "${place#* }" ff0000ff
		done
		assert_pixel "$act/foreground.png" 16 0 00000000
		assert_pixel "$act/foreground.png" 5 $((side - 1)) 00ff00ff
		assert_pixel "$act/foreground.png" "$side" $((side - 1)) 00000000
		assert_pixel "$act/background.png" 0 0 0000ffff
		assert_pixel "$act/background.png" 0 "$side" ff0000ff
	done
}

@test "animated tiles are filled in, and their frames and the palette's cycles are written" {
	for game in 1:40 2:19 3:43; do
		act=act${game%:*}
		assert_pixel "$act/foreground.png" 48 0 ffffffff
		assert_pixel "$act/animated-378.png" 0 8 ff0000ff
		grep -x $'0x378\t8\t6 6' "$act/animated.tsv"
		grep -E "^dry.${game#*:}.[68].#240000 #490000 #6d0000 #920000$" "$act/cycles.tsv"
	done
}

@test "an act with water has its chunks in the colours below it" {
	romextract -a 4-1 -o out1 1.bin tiles
	romextract -a 2-2 -o out2 2.bin tiles
	assert_pixel out1/levels/09-labyrinth-1/chunks-water.png 256 255 00ffffff
	assert_pixel out2/levels/03-chemical-plant-2/chunks-water.png 128 127 00ffffff
	assert_pixel act3/chunks-water.png 128 127 00ffffff
	assert_pixel act3/chunks.png 128 127 00ff00ff
	[[ ! -e act1/chunks-water.png ]]
}

@test "collision shows each path's shapes and from where they are solid" {
	local air=101018ff top=ffffffff sides=f0b030ff both=707078ff
	for act in act1 act2 act3 actk; do
		assert_pixel $act/collision-1.png 15 0 $top
		assert_pixel $act/collision-1.png 0 0 $air
		assert_pixel $act/collision-1.png 16 0 $sides
		assert_pixel $act/collision-1.png 31 0 $air
		assert_pixel $act/collision-1.png 40 8 $air
	done
	for act in act2 act3 actk; do
		assert_pixel $act/collision-2.png 15 0 $air
		assert_pixel $act/collision-2.png 32 15 $both
	done
	assert_pixel act1/collision-1.png 512 255 $both
	assert_pixel act1/collision-2.png 512 255 $air
	grep -x $'2\t2' 1/zones/green-hill/collision.txt
	grep -x $'2\t2\t1' k/zones/mushroom-hill-1/collision.txt
	grep -x $'2\t224\t'"$(echo {1..16})"$'\t'"$(echo {1..16})" 2/shapes.txt
}

@test "objects are named, and rows of rings are spread out" {
	for act in act1 act2 act3 actk; do
		assert_equal "$(grep spring $act/objects.tsv | cut -f 4-)" $'spring\t200\t60\t2\t1\t0\t1'
		assert_equal "$(awk '$2 == "rings" { print $5, $6 }' $act/objects.tsv | xargs)" '100 50 124 50 148 50'
		assert_equal "$(grep -c '"ellipse"' $act/map.tmj)" 3
	done
	run -0 romextract -k 1.bin
	assert_line $'objects\t65\tspring'
}

@test "the map has both planes at their own sizes, the loops and the start" {
	run -0 tr -d ' \n"' <act1/map.tmj
	assert_output --regexp 'name:background[^]]*data:\[1,0,0,2,0,0\].*name:foreground[^]]*data:\[2,1,2,0,0,0\]'
	assert_output --regexp 'name:loops[^]]*data:\[0,0,2,0,0,0\]'
	assert_output --partial name:start,x:40,y:90
}

@test "-l names just the files that are written, and binary has the ROM's bytes" {
	romextract -l -a 1-1 3.bin | sort >listed
	(cd 3 && find . -type f ! -name '.*' | cut -c 3- | sort) | diff listed -
	read -r file at length < <(grep /chunks.kos 2/binary/manifest.tsv)
	cmp -n "$length" "2/binary/$file" 2.bin 0 "$at"
	assert_equal "$(romcodec -d kosinski "2/binary/$file" 2>/dev/null | wc -c)" 256
}

@test "a damaged act is named with its cause, and the others are written" {
	cp 3.bin bad.bin
	overwrite bad.bin "$(table_at 3 layouts)" '\x00\x7F\x00\x00'
	run -1 romextract -a 1-1 -a 1-2 -o out bad.bin objects
	assert_output 'romextract: bad.bin: act 1-1: layout: needs 136 bytes at 0x7F0000, but the ROM ends at 0x020000'
	assert_equal "$(ls out/levels)" 01-angel-island-2
}

@test "a table whose code is gone is named once, and a map can give it" {
	cp 2.bin bad.bin
	overwrite bad.bin "$(table_at 2 angles) - 4" '\0\0'
	run -1 romextract -o out bad.bin collision
	assert_output --regexp '^romextract: bad.bin: angles: table not found[^
]*$'
	romextract -m 2.map -a 1-1 -o out bad.bin collision
	cmp out/shapes.txt 2/shapes.txt
}

@test "a screen's parts may lie behind pointers" {
	romextract -o out3 3.bin tiles
	assert_pixel out3/screens/opening-12.png 0 0 0000ffff
}

@test "a zone of Sonic & Knuckles has its palette cycles" {
	romextract -a 9-1 -o out k.bin palettes
	assert_equal "$(tail -n +2 out/levels/*/cycles.tsv | cut -f 2,3 | xargs)" '44 6 45 6 46 6 47 6'
}

@test "the title and the special stages are written" {
	romextract -o out1 1.bin tiles objects
	assert_pixel out1/screens/title.png 0 0 ff0000ff
	assert_pixel out1/screens/sega.png 0 0 0000ffff
	assert_equal "$(tail -n +2 out1/levels/19-special-stage-1/objects.tsv | xargs)" '- start 10 2 58 ring 1 0'
	romextract -a 12-7 -o out2 2.bin
	assert_equal "$(sed -n 2,3p out2/levels/*/track.tsv | xargs)" '0 straight 0 1 turn-then-rise 1'
	assert_equal "$(tail -n +2 out2/levels/*/objects.tsv | xargs)" '0 ring 5 64 0 checkpoint 0 0 1 bomb 6 48 1 emerald 0 0'
	# A step along the pipe is 24 pixels, and a 256th of a turn is 3. The floor's middle is at y 432.
	map=$(echo out2/levels/*/act-objects.png)
	assert_equal "$(pngtool size "$map")" "$(((16 + 25 + 8) * 24)) 864"
	assert_pixel "$map" $(((16 + 5) * 24)) 428 ff0000ff
	assert_pixel "$map" $(((16 + 25) * 24)) 428 ff0000ff
	assert_pixel "$map" $(((16 + 24 + 6) * 24)) $((428 + 16 * 3)) 000000ff
	assert_pixel "$map" $(((4 + 10) * 24)) 300 ffffffff
	assert_pixel "$map" $(((4 + 10) * 24)) 44 ff0000ff
	romextract -a 17-1 -o out3 3.bin
	romextract -a 18-7 -o outk k.bin
	assert_pixel out3/levels/37-special-stage-1/layout.png 8 0 246dffff
	assert_pixel outk/levels/50-special-stage-14/layout.png 8 0 246dffff
	# Places are 32 pixels apart, on the corners of the floor's squares. The start is the first, heading up.
	map=out3/levels/37-special-stage-1/act-objects.png
	assert_pixel $map 48 12 ff0000ff
	assert_pixel $map 16 10 ffffffff
	assert_pixel $map 79 15 00ff00ff
	assert_pixel $map 80 15 000000ff
	assert_pixel outk/levels/50-special-stage-14/act-objects.png 79 15 0000ffff
}
