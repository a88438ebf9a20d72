#!/usr/bin/env bats
load common

setup_file() {
	export ALL=$BATS_FILE_TMPDIR/all PART=$BATS_FILE_TMPDIR/part
	romextract -o "$ALL" "$SAMPLE" tiles map collision objects sprites palettes tables samples songs
	mkdir -p "$PART/sprites" "$PART/levels"
	cp -r "$ALL"/levels/00-* "$PART/levels/00"
	cp "$ALL"/sprites/{palettes.gpl,707-ring.*} "$PART/sprites"
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	cp -r "$PART" in
	MAP=in/levels/00/map.tmj RING=in/sprites/707-ring
}

unchanged() {
	rompack -b "$SAMPLE" -o out.gba in
	cmp out.gba "$SAMPLE"
}

# refused pattern
refused() {
	run -1 rompack -b "$SAMPLE" -o out.gba in
	assert_equal "${#lines[@]}" 1
	assert_output --regexp "^rompack: $1"
	assert [ ! -e out.gba ]
}

# small_map objects
small_map() {
	cat >"$MAP" <<-END
		{"width": 4, "height": 1, "tilesets": [{"name": "metatiles", "firstgid": 1}], "layers": [
		{"type": "tilelayer", "name": "back", "data": [1, 2, 0, 0]},
		{"type": "tilelayer", "name": "Front", "data": [0, 2, 0, 0]},
		{"type": "group", "offsetx": 8, "layers": [{"objects": [{"name": "start", "x": 40, "y": 32}, $1]}]}]}
	END
}

@test "extracting, packing and extracting again gives the same files" {
	rompack -o again.gba "$ALL"
	romextract -o again again.gba tiles map collision objects sprites palettes tables samples songs
	diff -r "$ALL" again
}

@test "an image with no level opens too" {
	rm -r in/levels
	rompack -o out.gba in
	romextract -o out out.gba
	cmp out/sprites/707-ring.png "$RING.png"
}

@test "with nothing changed the result is the base" {
	rompack -b "$SAMPLE" -o out.gba "$ALL"
	cmp out.gba "$SAMPLE"
}

@test "text with CRLF, a BOM and capitals is the same text" {
	sed -i 's/.*/\U&\r/; 1s/^/\xEF\xBB\xBF/' in/levels/00/*.{txt,gpl} "$RING.txt"
	sed -i 's/$/\r/; 1s/^/\xEF\xBB\xBF/' "$MAP"
	unchanged
}

@test "a picture saved without its palette, or with it in another order, looks the same" {
	for how in rgba sort; do
		cp "$ALL/sprites/707-ring.png" "$RING.png"
		pngtool $how "$RING.png"
		rompack -b "$SAMPLE" -o out.gba in
		romextract -f -o out -n 707 out.gba
		pngtool rgba "$RING.png"
		pngtool rgba out/sprites/707-ring.png
		cmp "$RING.png" out/sprites/707-ring.png
	done
}

@test "where a bank has a colour twice, a picture without its palette keeps the base's pixels" {
	sed -i 's/^ *[0-9]* *[0-9]* *[0-9]*\t/8 8 8\t/' in/levels/00/palette.gpl in/sprites/palettes.gpl
	rompack -b "$SAMPLE" -o grey.gba in
	romextract -o grey -a 1-1 -n 707 grey.gba tiles sprites
	pngtool rgba grey/levels/00-*/tiles.png
	pngtool rgba grey/sprites/707-ring.png
	run -0 rompack -b grey.gba -o out.gba grey
	assert_output 'rompack: grey: nothing in it differs from the base'
	cmp out.gba grey.gba
}

@test "a file's name may have other letter case, and a UI graphic's palette packs alone" {
	mkdir -p ui/UI
	sed 's/^ *[0-9]* *[0-9]* *[0-9]*\t/255 0 8\t/' "$ALL"/ui/00-*.gpl >ui/UI/0.GPL
	rompack -b "$SAMPLE" -o out.gba ui
	romextract -o out out.gba palettes
	assert_equal "$(grep -c '^255   0   8' out/ui/00-*.gpl)" 16
}

@test "an edit that would be passed over is refused" {
	rm "$RING.txt"
	refused "$RING.txt: No such file"
	mv "$MAP" in/levels/00/map.json
	refused 'in/levels/00: save the map from Tiled as map.tmj or map.tmx'
	mkdir in/samples
	refused 'in/samples: needs the folder songs beside it'
}

@test "recolouring a palette leaves the pictures alone" {
	sed -i 's/^ *[0-9]* *[0-9]* *[0-9]*\t/255 0 8\t/' in/levels/00/palette.gpl
	rompack -b "$SAMPLE" -o out.gba in
	romextract -o new -a 1-1 out.gba binary palettes
	romextract -o old -a 1-1 "$SAMPLE" binary
	cmp {old,new}/binary/levels/00-*/tiles.bin
	assert_equal "$(grep -c '^255   0   8' new/levels/00-*/palette.gpl)" 256
}

@test "a map alone packs over a base; objects snap to 8 pixels and sort into regions" {
	small_map '{"type": "buzzer", "x": 301, "y": 18, "properties": [{"name": "data0", "value": -4}]},
		{"name": "kiki", "x": 8, "y": 8}'
	find in -type f ! -name map.tmj -delete
	rompack -b "$SAMPLE" -o out.gba in
	romextract -o out -a 1-1 out.gba objects
	run -0 tail -n +2 out/levels/00-*/objects.tsv
	assert_output $'1-1\tenemy\t0\tkiki\t16\t8\t0\t0\t0\t0\n1-1\tenemy\t1\tbuzzer\t312\t16\t-4\t0\t0\t0'
	assert_equal "$(echo '1 -' | onsoku-sim -f x out.gba | tail -n 1)" $((48 * 256))
}

@test "changes go past the end of the base, and a patch gives the same image" {
	small_map '{"name": "ring", "x": 8, "y": 8}'
	rompack -b "$SAMPLE" -o out.gba in
	assert [ "$(cmp -l "$SAMPLE" out.gba 2>/dev/null | wc -l)" -le 32 ] # seven pointers and the start
	rompack -b "$SAMPLE" -o hack.bps in
	cp "$SAMPLE" base.gba
	assert_equal "$(romscan base.gba+hack.bps | grep sha1)" "$(romscan out.gba | grep sha1)"
}

@test "every command of a script comes back out" {
	printf '%s\n' 'frame 0 0 0 8 8 4 8' 'variant 0' 'palette 0 16 32' 'load 0' 'hitbox 1 -1 -2 3 4' loop 'sound 7' \
		'move -3 2' 'priority 2' 'order 19' nothing yield 'show 0 3 keep' 'show -1 2' repeat 'variant 1' 'switch 707 0' >"$RING.txt"
	pngtool blank "$RING.png" 8 8
	rompack -b "$SAMPLE" -o out.gba in
	romextract -o out -n 707 out.gba
	diff <(sed 1d "$RING.txt") <(sed -n '/^variant 0/,$ { s/^\t//; /./p }' out/sprites/707-ring.txt)
}

@test "an image that would pass 32 MiB is refused" {
	cp "$SAMPLE" big.gba
	truncate -s $((32 * 1024 * 1024 - 8)) big.gba
	small_map '{"name": "ring", "x": 8, "y": 8}'
	SAMPLE=big.gba refused 'in: the image would be larger than 32 MiB'
}

@test "a full disk harms no old file" {
	echo old >out.gba
	run -1 bash -c 'ulimit -f 8 && rompack -o out.gba in'
	assert_output 'rompack: out.gba: File too large'
	assert_equal "$(cat out.gba; ls -A)" $'old\nin\nout.gba'
	run -1 bash -c 'rompack -o - in >/dev/full'
	assert_output 'rompack: standard output: No space left on device'
}

@test "the base is never written" {
	cp "$SAMPLE" base.gba
	ln -s base.gba link.gba
	run -1 rompack -b base.gba -o link.gba in
	assert_line 'rompack: link.gba: is an input, and would be replaced'
}

@test "an object that can't be placed is refused with its place" {
	small_map '{"id": 9, "name": "ring", "x": 376, "y": 8}'
	refused "$MAP: object 9 at \(384, 8\): the ring is off the map, which is 384 x 96 pixels"
	small_map '{"name": "dragon", "x": 8, "y": 8}'
	refused "$MAP: object 2 at \(16, 8\): unknown kind \"dragon\""
	small_map '{"name": "kiki", "type": "ring", "x": 8, "y": 8}'
	refused '.*disagree'
	small_map '{"name": "kiki", "x": 8, "y": 8, "properties": [{"name": "data1", "value": 300}]}'
	refused '.*data1 must be a whole number from -128 to 255'
}

@test "a map that the game can't hold is refused" {
	small_map '{"name": "ring", "x": 8, "y": 8}'
	sed -i 's/\[1, 2/[1, 2147483650/' "$MAP"
	refused "$MAP: layer \"back\": tile \(1, 0\): a metatile can't be flipped"
	sed -i 's/2147483650/999/' "$MAP"
	refused '.*tile \(1, 0\): not one of the [0-9]+ metatiles'
	sed -i 's/999/oops/' "$MAP"
	refused "$MAP: line 2: "
	truncate -s 17M "$MAP"
	refused "$MAP: not a file of at most 16 MiB"
}

@test "a colour outside the palette is refused with its pixel" {
	pngtool rgba in/levels/00/tiles.png 11 2 fb07f3
	refused 'in/levels/00/tiles.png: pixel \(11, 2\): colour #fb07f3 is not in bank [0-9]+ of its palette'
}

@test "too many tiles are refused" {
	sed -i '/^tiles/d; /^animated/d' in/levels/00/metatiles.txt
	pngtool blank in/levels/00/tiles.png 256 264
	refused 'in/levels/00/tiles.png: too many tiles: 1056, where 1024 fit; the first one over is at \(0, 256\)'
}

@test "a bad line is refused with its number" {
	printf 'variant 0\nsound 1\nrepeat\n' >"$RING.txt"
	refused "$RING.txt: line 3: the loop shows no frame"
	printf 'variant 0\nshow 0 1\n' >"$RING.txt"
	refused "$RING.txt: line 2: there is no frame 0"
	printf 'variant 0\nswitch 707 5\n' >"$RING.txt"
	refused "$RING.txt: .*variant 5 of animation 707, which does not exist"
	echo '1 0 0 9 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0' >in/levels/00/collision.txt
	refused 'in/levels/00/collision.txt: line 1: "9" is not a number from -7 to 8'
	mkdir in/tables
	echo 1 2 3 >in/tables/firstanims.txt
	refused 'in/tables/firstanims.txt: its numbers make 6 bytes, but the table has 8'
}

@test "a missing file, an empty folder and a number used twice are refused" {
	rm in/levels/00/tiles.png
	run -1 rompack -o out.gba in
	assert_output 'rompack: in/levels/00/tiles.png: No such file or directory'
	cp "$RING.txt" "$RING-copy.txt"
	refused '.*707-ring.* has the same number'
	rm -r in/*
	refused 'in: nothing to pack'
}

@test "a part of a game with no base, or over another game, is told so" {
	romextract -o part -a 1-1 "$SAMPLE" map
	run -1 rompack -o out.gba part
	assert_output --partial 'needs its ROM, after -b'
	run -1 rompack -b "$SAMPLE" -o out.gba part/levels/00-*
	assert_output --partial 'inside an extracted folder'
	run -1 rompack -b "${SAMPLE%.gba}.md" -o out.bin part
	assert_output --partial 'the folder seems to be of Sonic Advance, but the base is Sonic 1'
}

@test "wrong usage exits 2" {
	run -2 rompack -o out.gba "$SAMPLE" in
	assert_output --partial 'its ROM goes after -b'
	run -2 rompack in
	assert_output --partial 'usage: rompack'
	run -2 rompack -o hack.bps in
	assert_output --partial 'a patch needs a base'
	run -2 rompack -b "$SAMPLE" -o hack.UPS in
	assert_output --partial 'or a patch as .bps'
}
