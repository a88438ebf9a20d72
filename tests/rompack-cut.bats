#!/usr/bin/env bats
# New art in a level's whole pictures is cut into tiles.
# shellcheck disable=SC2086 # no name here has a blank
load common

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	romextract -o in -a 1-1 "$SAMPLE" map collision
	romextract -o md -a 1-1 "$ONSOKU_BUILD/sample.md" tiles collision
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	cp -r "$BATS_FILE_TMPDIR"/{in,md} .
	LEVEL=levels/00-neo-green-hill-1 ACT=levels/00-green-hill-1 MD=$ONSOKU_BUILD/sample.md
}

new_tiles() { sed -n 's/.* painted cells took \([0-9]*\) new tiles.*/\1/p' <<<"$output"; }

# comes_back PICTURE KIND: the packed image has the picture as it was painted, over the same collision.
comes_back() {
	local base=$SAMPLE folder=in
	[[ $1 == $LEVEL/* ]] || base=$MD folder=md
	run -0 rompack -b "$base" -o out.bin $folder
	romextract -o again -a 1-1 out.bin "$2" collision
	pngtool same $folder/$1 again/$1
	for solid in "$folder/${1%/*}"/collision-*.png; do
		cmp "$solid" "again/${solid#*/}"
	done
}

@test "painted metatiles come back as painted, in RGB too, and keep their collision" {
	pngtool jumble in/$LEVEL/metatiles.png 96 0 96 96
	pngtool rgba in/$LEVEL/metatiles.png
	comes_back $LEVEL/metatiles.png map
	assert [ "$(new_tiles)" -gt 0 ]
}

@test "a copy and a mirror image of new art take no more tiles" {
	picture=in/$LEVEL/background.png
	pngtool jumble $picture 0 0 64 160
	run -0 rompack -b "$SAMPLE" -o out.bin in
	alone=$(new_tiles)
	assert [ "$alone" -gt 4 ]
	pngtool copy $picture 0 0 64 160 64 0
	pngtool copy $picture 0 0 -64 160 128 0
	comes_back $LEVEL/background.png map
	assert_equal "$(new_tiles)" "$alone"
}

@test "painted chunks and blocks come back as painted, and keep their collision" {
	pngtool copy md/$ACT/chunks.png 256 0 -256 256 512 0
	comes_back $ACT/chunks.png tiles
	assert_equal "$(new_tiles)" 0
	cp "$BATS_FILE_TMPDIR/md/$ACT/chunks.png" md/$ACT
	pngtool jumble md/$ACT/blocks.png 16 0 64 16
	pngtool rgba md/$ACT/blocks.png
	comes_back $ACT/blocks.png tiles
	assert [ "$(new_tiles)" -gt 0 ]
}

@test "a menu's picture gains tiles, up to its screen's room" {
	base=$ONSOKU_BUILD/courses/screens.gba
	romextract -o menu "$base" tiles
	find menu -mindepth 2 -maxdepth 2 ! -name '86-*' -exec rm -r {} +
	picture=$(cd menu && echo tilemaps/86-*/picture.png)
	pngtool jumble menu/$picture 0 0 160 80
	run -0 rompack -b "$base" -o out.bin menu
	assert_output --regexp 'took 200 new tiles; there are now 20[0-9], and 1024 fit$'
	romextract -o again out.bin tiles
	pngtool same {menu,again}/$picture
	logo=$(echo again/tilemaps/73-*)
	sed -i 's/^tiles .*/tiles 256/' $logo/cells.txt
	pngtool blank $logo/tiles.png 256 64
	run -1 rompack -b out.bin -o twice.bin again
	assert_output --partial 'tiles.png: too many tiles: 256, where 255 fit; the first one over is at (248, 56)'
}

@test "a picture of too many tiles is refused with the count, the limit and the place" {
	pngtool jumble in/$LEVEL/metatiles.png 0 0 1536 192
	run -1 rompack -b "$SAMPLE" -o out.bin in
	assert_output --regexp 'metatiles.png: needs [0-9]{4} tiles, where 1024 fit; the first one over is at \([0-9]+, [0-9]+\)$'
	pngtool jumble md/$ACT/chunks.png 256 0 1792 256
	run -1 rompack -b "$MD" -o out.bin md
	assert_output --regexp 'chunks.png: needs [0-9]+ tiles, where [0-9]+ fit; the first one over is at '
	pngtool blank md/$ACT/chunks.png 100 100
	run -1 rompack -b "$MD" -o out.bin md
	assert_output --partial 'chunks.png: is 100 x 100 pixels, but must be 2048 x '
}
