#!/usr/bin/env bats
# rompack on Sonic 2 and Sonic 3. tests/drivers/mdcart/levels.c describes the act, which all of a cartridge's acts share.
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

# begin GAME: extracts the first act of that game's test cartridge into `hack`.
begin() {
	rm -rf hack again other
	mdcart "$1" base.bin >/dev/null
	romextract -a 1-1 -o hack base.bin tiles map collision
	MAP=$(echo hack/levels/*/map.tmj) ZONE=$(echo hack/zones/*)
}

edit_map() { jq "def layer(name): .layers[] | select(.name == name); $1" "$MAP" >edited && mv edited "$MAP"; }
# What a map holds, in no order and without the numbers that Tiled gives its objects.
content() { jq -cS '.layers[] | .data // ([.objects[] | del(.id) | { name, x, y, properties }] | sort)' "$1"; }
objects_of() { romextract -a "$2" -o other "$1" objects && cat other/levels/*/objects.tsv && rm -r other; }

pack() {
	rompack -b base.bin -o hack.bin hack
	romextract -a 1-1 -o again hack.bin tiles map collision
}

@test "an unedited folder gives the base" {
	for game in 2 3; do
		begin $game
		run -0 rompack -b base.bin -o hack.bin hack
		assert_output 'rompack: hack: nothing in it differs from the base'
		cmp base.bin hack.bin
	done
}

@test "a changed layout, start, objects and rings go in, and the other acts keep theirs" {
	for game in 2 3; do
		begin $game
		edit_map 'layer("foreground").data[0] = 2 | layer("start").objects[0].x = 99
			| layer("objects").objects += [{ id: 900, name: "monitor", x: 5, y: 70, point: true, properties: [
				{ name: "contents", type: "string", value: "life" }, { name: "flip_y", type: "bool", value: true }] }]
			| layer("rings").objects += [range(10) | { id: (901 + .), name: "", x: (. * 24), y: 300, ellipse: true }]'
		pack
		assert_equal "$(content "again/${MAP#hack/}")" "$(content "$MAP")"
		assert_equal "$(objects_of hack.bin 1-2)" "$(objects_of base.bin 1-2)"
	done
}

@test "changed blocks, chunks, collision and colours go in" {
	for game in 2 3; do
		begin $game
		sed -i -E '/^block 1\t/s/....$/4801/' "$ZONE/blocks.txt"
		sed -i -E '/^chunk 1$/{n;s/^..../5401/}' "$ZONE/chunks.txt"
		printf '700\t3\t3\n' >>"$ZONE/collision.txt"
		palette=$(echo hack/palettes/03-*.gpl)
		sed -i -E '$s/^ *[0-9]+ +[0-9]+ +[0-9]+/255   0 255/' "$palette"
		pack
		for file in "$ZONE"/*.txt; do
			diff "$file" "again/${file#hack/}"
		done
		assert_regex "$(tail -n 1 "again/${palette#hack/}")" '^255 +0 +255'
	done
}

@test "more rings than the game has room for are refused" {
	begin 2
	edit_map 'layer("rings").objects = [range(256) | { id: (901 + .), name: "", x: (. * 9), y: 30, ellipse: true }]'
	run -1 rompack -b base.bin -o hack.bin hack
	assert_output "rompack: $MAP: the act has 256 rings, and the game has room for 255"
}

@test "a full Sonic 3 does not grow over its saves, and takes new data in its padding" {
	begin 3
	edit_map 'layer("objects").objects += [{ id: 900, name: "monitor", x: 5, y: 70, point: true }]'
	truncate -s 2M base.bin
	run -1 rompack -b base.bin -o hack.bin hack
	assert_output --partial 'the ROM has no padding that large left, and cannot grow'
	truncate -s -2K base.bin
	head -c 2048 /dev/zero | tr '\0' '\377' >>base.bin
	pack
	assert_equal "$(wc -c <hack.bin)" $((2 << 20))
	assert_regex "$(objects_of hack.bin 1-1)" $'monitor\t5\t70'
}

@test "new art gives a zone more tiles, up to the first that something else fills" {
	for game in 2 3; do
		begin $game
		picture=$(echo hack/levels/*/chunks.png)
		for x in 3 12 21; do pngtool rgba "$picture" $((128 + x)) $((112 + x / 2)) ff0000; done
		run -0 rompack -b base.bin -o hack.bin hack
		assert_output --regexp '3 painted cells took 2 new tiles; there are now 5, and 888 fit$'
		romextract -a 1-1 -o again hack.bin tiles
		pngtool same "$picture" "again/${picture#hack/}"
		pngtool blank "$ZONE/tiles.png" 128 512
		pngtool rgba "$ZONE/tiles.png" 64 440 ff0000
		run -1 rompack -b base.bin -o hack.bin hack
		assert_output --partial 'the zone would have 889 tiles, but other art starts after 888, at (64, 440)'
	done
}

@test "in a full Sonic 3, tiles that are too large for the padding push their neighbour there" {
	begin 3
	picture=$(echo hack/levels/*/chunks.png)
	for y in 4 36 68; do pngtool copy "$picture" 128 112 128 16 128 $y; done
	pngtool jumble "$picture" 128 0 128 96
	for block in {100..220}; do
		printf 'block %d\t%04x %04x 0 0\n' "$block" $((block * 7919 & 0xF801)) $((block * 1237 & 0xF801))
	done >>"$ZONE/blocks.txt"
	rompack -b base.bin -o full.bin hack
	romextract -a 1-1 -o other full.bin tiles
	pngtool copy "other/${picture#hack/}" 128 112 32 8 128 100
	pngtool jumble "other/${picture#hack/}" 128 96 32 16
	truncate -s 2M full.bin
	run -1 rompack -b full.bin -o hack.bin other
	assert_line --regexp ' at 0x[0-9A-F]+: they compress to [0-9]+ bytes, which is [0-9]+ more than fit'
	truncate -s -1536 full.bin
	head -c 1536 /dev/zero | tr '\0' '\377' >>full.bin
	rompack -b full.bin -o hack.bin other
	assert_equal "$(wc -c <hack.bin)" $((2 << 20))
	romextract -a 1-1 -o again hack.bin tiles
	pngtool same {other,again}/"${picture#hack/}"
}

@test "collision is painted on both paths or on one, over the same picture" {
	for game in 2 3; do
		mdcart $game paint.bin >/dev/null
		romextract -o paint$game -a 1-1 paint.bin tiles collision
		map=$(echo paint$game/zones/*/collision.tmj)
		jq '(.layers[] | select(.name == "paint").data[8, 9, 10]) = 2 | (.layers[] | select(.name == "paint-2").data[9]) = 1 |
			(.layers[] | select(.name == "paint-1").data[10]) = 258' "$map" >edited
		mv edited "$map"
		rompack -b paint.bin -o painted.bin paint$game
		romextract -o repaint$game -a 1-1 painted.bin tiles collision
		cmp {,re}paint$game/levels/00-*/chunks.png
		assert_equal "$(jq '.layers[1].data[8, 9, 10], .layers[2].data[8, 9]' "re$map" | xargs)" '2 2 258 2 0'
	done
}
