#!/usr/bin/env bats
# Pictures as people repaint them, collision painted in Tiled, and named properties.
# shellcheck disable=SC2086 # no name here has a blank
load common

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	romextract -o in -a 1-1 -n 707 "$SAMPLE" tiles map collision palettes sprites
	romextract -o md -a 1-1 "$ONSOKU_BUILD/sample.md" tiles collision palettes
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	cp -r "$BATS_FILE_TMPDIR"/{in,md} .
	LEVEL=in/levels/00-neo-green-hill-1 RING=in/sprites/707-ring.png ZONE=md/zones/green-hill MD=$ONSOKU_BUILD/sample.md
}

pack() { rompack -b "$SAMPLE" -o out.gba in; }
pack_md() { rompack -b "$MD" -o out.md md; }
edit() { jq "def layer(name): .layers[] | select(.name == name); $2" "$1" >edited && mv edited "$1"; }
rgb_at() { pngtool pixel "$@" | cut -c 1-6; }

# solid_pixel PICTURE: the place of some pixel that is not clear.
solid_pixel() {
	local x y
	for y in 4 12 20; do
		for x in 4 6 12 20 28 36; do
			[[ $(pngtool pixel "$1" $x $y) == 00000000 ]] || { echo $x $y && return; }
		done
	done
	return 1
}

# near COLOUR [BITS]: the colour with those bits of its green changed.
near() { printf '%s%02x%s' "${1:0:2}" $((0x${1:2:2} ^ ${2:-9})) "${1:4:2}"; }

@test "a near colour is taken for the palette's, and is reported" {
	read -r x y < <(solid_pixel $RING)
	colour=$(rgb_at $RING "$x" "$y")
	pngtool rgba $RING "$x" "$y" "$(near "$colour")"
	run -0 pack
	assert_line --regexp "^rompack: $RING: #$(near "$colour") became #$colour, colour [0-9]+ of bank 0, in 1 pixel from \($x, $y\) on$"
	cmp out.gba "$SAMPLE"

	read -r x y < <(solid_pixel $ZONE/tiles.png)
	colour=$(rgb_at $ZONE/tiles.png "$x" "$y")
	pngtool rgba $ZONE/tiles.png "$x" "$y" "$(near "$colour" 32)"
	run -0 pack_md
	assert_output --partial "tiles.png: #$(near "$colour" 32) became #"

	pngtool rgba $ZONE/tiles.png "$x" "$y" "$(near "$colour" 7)"
	pack_md
	cmp out.md "$MD"
}

@test "a tile of too many colours is refused with their count, the limit and the place" {
	for i in {0..19}; do
		pngtool rgba $LEVEL/tiles.png $((8 + i % 8)) $((i / 8)) "$(printf 'ff%02x%02x' $((i % 4 * 8)) $((255 - (i & ~3) * 2)))"
	done
	run -1 pack
	assert_output --regexp "^rompack: $LEVEL/tiles.png: pixel \(8, 0\): the tile that holds it has [12][0-9] colours, but a tile may have only the 15 of its bank$"
}

@test "a picture that was enlarged, or has another order of colours, packs as it did before" {
	pngtool scale $RING 4
	pngtool sort $LEVEL/tiles.png
	pngtool scale $LEVEL/tiles.png 2
	pngtool rgba $LEVEL/background-tiles.png
	pngtool scale $LEVEL/background-tiles.png 3
	run -0 pack
	assert_line "rompack: $RING: read as enlarged 4 times"
	cmp out.gba "$SAMPLE"
	pngtool scale $ZONE/tiles.png 5
	pack_md
	cmp out.md "$MD"
}

@test "a picture's edited palette recolours the game, unless the palette's file was edited" {
	for picture in $RING $LEVEL/tiles.png; do
		read -r x y < <(solid_pixel "$picture")
		pngtool entry "$picture" "$x" "$y" 08ff10
		run -0 pack
		assert_line "rompack: $picture: its palette changes 1 of the game's colours, in all else that uses them too"
		romextract -o again -a 1-1 -n 707 out.gba tiles sprites
		assert_equal "$(rgb_at "${picture/in/again}" "$x" "$y")" 08ff10
	done
	echo '# mine' | tee -a $LEVEL/palette.gpl >>in/sprites/palettes.gpl
	run -0 pack
	assert_line --partial "$RING: its palette differs from the .gpl file, which was edited too"
	cmp out.gba "$SAMPLE"

	read -r x y < <(solid_pixel $ZONE/tiles.png)
	pngtool entry $ZONE/tiles.png "$x" "$y" 24ff00
	pack_md
	romextract -o again-md -a 1-1 out.md tiles
	assert_equal "$(rgb_at again-md/zones/green-hill/tiles.png "$x" "$y")" 24ff00
}

# Paints a flipped copy of the first shape in use over the cells of the second piece, whose side is given.
paint_second_piece() {
	edit "$1" ".width as \$w | (first(layer(\"current\").data[] | select(. > 0)) % 268435456 + 2147483648) as \$gid |
		layer(\"paint\").data[range($2) as \$y | range($2) | \$y * \$w + $2 + .] = \$gid"
}

@test "painted collision is solid in play, and the picture stays as it was" {
	printf '300 -\n' >run.keys
	before=$(onsoku-sim -f y "$SAMPLE" run.keys | tail -n 1)
	# Hollow out every cell, so that the player falls.
	edit $LEVEL/collision.tmj 'layer("paint").data = (layer("current").data | map(if . > 0 then 1 else 0 end))'
	pack
	assert [ "$(onsoku-sim -f y out.gba run.keys | sed -n 230p)" -gt $((before + 256 * 30)) ]
	romextract -o again -a 1-1 out.gba map
	cmp {in,again}/levels/00-*/act.png

	before=$(onsoku-sim -f y "$MD" run.keys | sed -n 200p)
	edit $ZONE/collision.tmj 'layer("paint").data = (layer("current").data | map(if . > 0 then 1 else 0 end))'
	pack_md
	assert [ "$(onsoku-sim -f y out.md run.keys | sed -n 200p)" != "$before" ]
}

@test "a flipped shape comes back as it was painted, over the same picture" {
	paint_second_piece $LEVEL/collision.tmj 12
	pack
	romextract -o again -a 1-1 out.gba map collision
	cmp {in,again}/levels/00-*/metatiles.png
	gid=$(jq '.layers[1].data[12]' again/levels/00-*/collision.tmj)
	assert_equal $((gid >> 28)) 8
	shape() { awk -v tile=$(($2 % (1 << 28) - 1)) '$1 == tile { $1 = ""; print }' "$1"/levels/00-*/collision.txt; }
	assert_equal "$(shape again "$gid")" "$(shape in "$(jq '.layers[2].data[12]' $LEVEL/collision.tmj)")"

	paint_second_piece $ZONE/collision.tmj 16
	pack_md
	romextract -o again-md -a 1-1 out.md tiles collision
	cmp {md,again-md}/levels/00-*/chunks.png
	assert_equal "$(jq '.layers[1].data[16]' again-md/zones/green-hill/collision.tmj)" "$(jq '.layers[2].data[16]' $ZONE/collision.tmj)"
}

@test "painting the shapes that are there changes nothing, and a turned one is refused" {
	edit $LEVEL/collision.tmj 'layer("paint").data = layer("current").data'
	pack
	cmp out.gba "$SAMPLE"
	edit $ZONE/collision.tmj 'layer("paint").data = layer("current").data'
	pack_md
	cmp out.md "$MD"
	edit $LEVEL/collision.tmj 'layer("paint").data[13] = 536870914'
	run -1 pack
	assert_output "rompack: $LEVEL/collision.tmj: layer \"paint\", cell (13, 0): a shape can be flipped, but not turned"
}

@test "an object's settings have names and types, and their old names still pack" {
	place() { edit $LEVEL/map.tmj "layer(\"enemies\").objects = [{ gid: first(.tilesets[1] | .firstgid + (.tiles[] |
		select(.type == \"kerokero\").id)), x: 64, y: 64, properties: ($1 | to_entries | map({ name: .key, value })) }]"; }
	place '{ left: -3, width: 9, on_back_layer: true }'
	pack
	mv out.gba named.gba
	place '{ data0: 253, data2: 9, data3: 1 }'
	pack
	cmp out.gba named.gba
	romextract -o again -a 1-1 out.gba map
	assert_equal "$(jq -r '.layers[] | select(.name == "enemies").objects[0].properties[] | "\(.name):\(.type):\(.value)"' \
		again/levels/00-*/map.tmj | xargs)" 'left:int:-3 top:int:0 width:int:9 on_back_layer:bool:true'
	place '{ on_back_layer: 1 }'
	run -1 pack
	assert_output --partial 'on_back_layer must be a property of the type bool'
}

@test "a Mega Drive object's subtype has named, typed parts, and the whole byte still packs" {
	romextract -o md -a 1-1 "$MD" map
	map=md/levels/00-green-hill-1/map.tmj
	place() { edit $map "layer(\"objects\").objects = [{ name: \"$1\", x: 64, y: 64, properties: ($2 | to_entries | map({ name: .key, value })) }]"; }
	comes_back() {
		place "$1" "{ subtype: $2 }"
		pack_md
		mv out.md raw.md
		place "$1" "$3"
		run -0 pack_md
		assert_output ''
		cmp out.md raw.md
		romextract -o again -a 1-1 out.md map
		assert_equal "$(jq -r '.layers[] | select(.name == "objects").objects[0].properties[] | "\(.name):\(.type):\(.value)"' \
			again/levels/00-*/map.tmj | xargs)" "$4"
	}
	comes_back spring 19 '{ yellow: true, sideways: true, other_bits: 1 }' \
		'yellow:bool:true sideways:bool:true downward:bool:false other_bits:int:1'
	comes_back monitor 4 '{ contents: "Shield" }' 'contents:string:shield'
	comes_back monitor 9 '{ contents: 9 }' 'contents:int:9'
	comes_back spiked-chain 213 '{ links: 5, speed: -3 }' 'links:int:5 no_hub:bool:false speed:int:-3'
	place spiked-chain '{ links: 8 }'
	run -1 pack_md
	assert_output --partial 'links must be a whole number from 0 to 7'
	place monitor '{ contents: "cake" }'
	run -1 pack_md
	assert_output --partial 'contents must be nothing, eggman, life,'
	place spring '{ yelow: true }'
	run -0 pack_md
	assert_output --partial 'the property "yelow" is not packed, as a spring takes only yellow, sideways,'
}
