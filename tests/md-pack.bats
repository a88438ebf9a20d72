#!/usr/bin/env bats
# rompack on Sonic 1. tests/drivers/mdcart/levels.c describes the act, which all of the cartridge's acts share.
# shellcheck disable=SC2086 # no name here has a blank
load common

MAP=hack/levels/00-green-hill-1/map.tmj ZONE=hack/zones/green-hill

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	mdcart 1 base.bin >/dev/null
	romextract -a 1-1 -o hack base.bin tiles map collision
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	cp -r "$BATS_FILE_TMPDIR"/* .
}

edit_map() { jq "def layer(name): .layers[] | select(.name == name); $1" $MAP >edited && mv edited $MAP; }
words() { od -An -v -tu2 --endian=big "$@"; }
table_at() { romscan "$1" 2>/dev/null | awk -v name="$2" '$1 == name { print $2 }'; }
objects_of() { romextract -a "$2" -o "objects-$1" "$1" objects && grep -h "^$2.objects" "objects-$1"/levels/*/objects.tsv | cut -f 4-; }

# Packs, checks the header as the game does, and extracts the result into `again`.
pack() {
	rompack -b base.bin -o hack.bin hack
	local size sum
	size=$(wc -c <hack.bin)
	((size == $(wc -c <base.bin))) || assert_equal "$(od -An -tu4 --endian=big -j 420 -N 4 hack.bin | xargs)" $((size - 1))
	sum=$(words -j 512 hack.bin | awk '{ for (i = 1; i <= NF; i++) sum += $i } END { print sum % 65536 }')
	assert_equal "$(words -j 398 -N 2 hack.bin | xargs)" "$sum"
	romextract -a 1-1 -o again hack.bin tiles map collision
}

refused() {
	run -1 rompack -b base.bin -o hack.bin hack
	assert_output "rompack: $1"
	assert [ ! -e hack.bin ]
	cp -r "$BATS_FILE_TMPDIR"/hack .
}

@test "an unedited folder gives the base, also with its files saved another way" {
	run -0 rompack -b base.bin -o hack.bin hack
	assert_output 'rompack: hack: nothing in it differs from the base'
	cmp base.bin hack.bin
	pngtool rgba $ZONE/tiles.png
	sed -i 's/$/\r/; s/.*/\U&/; 1s/^/\xEF\xBB\xBF/' $ZONE/*.txt hack/*.txt
	rompack -b base.bin -o hack.bin hack
	cmp base.bin hack.bin
}

@test "a moved spring goes in from left to right, and other acts keep the list that they shared" {
	edit_map '(layer("objects").objects[] | select(.name == "spring")) |= (.x = 30.4 | .y = 77)'
	pack
	assert_equal "$(objects_of hack.bin 1-1 | xargs)" 'spring 30 77 2 1 0 1 ring 100 50 18 0 0 0'
	assert_equal "$(objects_of hack.bin 1-2)" "$(objects_of base.bin 1-2)"
	# The game stops at an end mark when the camera goes left.
	table=$(table_at hack.bin objects)
	assert_equal "$(words -j $((table + $(words -j "$table" -N 2 hack.bin) - 6)) -N 2 hack.bin | xargs)" 65535

	# The list is its own now, so the next edit fits.
	mv hack.bin base.bin
	edit_map 'layer("objects").objects |= .[1:]'
	pack
	assert_equal "$(wc -c <hack.bin)" "$(wc -c <base.bin)"
	assert_equal "$(objects_of hack.bin 1-1 | xargs)" 'spring 30 77 2 1 0 1'
}

@test "lists that outgrow a word's reach go on both sides of their table" {
	edit_map 'layer("objects").objects = [range(2000) | {id: (. + 100), name: "rock", x: ., y: 1}]'
	for act in 1 2 3 4 5; do
		mkdir hack/levels/$act
		jq ".layers[].objects[]?.y = $((act + 1))" $MAP >hack/levels/$act/map.tmj
	done
	run -1 rompack -b base.bin -o hack.bin hack
	assert_output --regexp '^rompack: hack: the objects of all acts take 7[0-9]+ bytes, and the game can reach about 65536$'
	rm -r hack/levels/[45]
	pack
	assert_equal "$(objects_of hack.bin 2-1 | sed -n '1p; $p' | xargs)" 'rock 0 4 0 0 0 0 rock 1999 4 0 0 0 0'
	assert_equal "$(objects_of hack.bin 2-2)" "$(objects_of base.bin 2-2)"
}

@test "a layout grows, and the loops and the start go in" {
	edit_map '.width = 4 | (.layers[] | select(.data)).width = 4 | layer("foreground").data = [2,2,1,1, 1,1,1,2] |
		layer("background").data = [2,0,0,0, 0,0,0,0] | layer("loops").data = [0,2,0,0, 0,0,0,0] | layer("start").objects[0].x = 600'
	pack
	planes='[.layers[] | .data // empty], (.layers[] | select(.name == "start").objects[0] | [.x, .y])'
	assert_equal "$(jq -c "$planes" "again/${MAP#hack/}")" "$(jq -c "$planes" $MAP)"
	assert [ "$(table_at hack.bin layouts)" != "$(table_at base.bin layouts)" ]
}

@test "new tiles, blocks and chunks, with their collision, are moved and found again" {
	pngtool rgba $ZONE/tiles.png 25 2 ff0000
	pngtool rgba $ZONE/tiles.png 9 1 ffffff
	sed -i 's/^tiles 3/tiles 4/' $ZONE/blocks.txt
	printf 'block 4\t4003 4803 5003 c001\n' >>$ZONE/blocks.txt
	printf '4\t3\n' >>$ZONE/collision.txt
	{ echo chunk 2 && for _ in {1..16}; do echo {2,4,6,0}{004,803,001,802}; done; } >>$ZONE/chunks.txt
	sed -i 's/^3\t0\t0 0/3\t64\t5 -16/' hack/shapes.txt
	edit_map 'layer("foreground").data[1] = 3'
	pack
	for file in shapes.txt zones/green-hill/{blocks,chunks,collision}.txt; do diff hack/$file again/$file; done
	assert_equal "$(pngtool pixel again/zones/green-hill/tiles.png 9 1)" ffffffff
	assert_equal "$(pngtool pixel again/levels/00-*/foreground.png 257 2)" ff0000ff
	run -0 rompack -b hack.bin -o twice.bin again
	cmp hack.bin twice.bin
}

@test "a colour is changed in place" {
	sed -i 's/^ *0 *255 *0\b/250 130 10/' hack/palettes/04-*.gpl
	pack
	assert_equal "$(pngtool pixel again/zones/green-hill/tiles.png 8 0)" ff9200ff
	assert_equal "$(wc -c <hack.bin)" "$(wc -c <base.bin)"
}

@test "zones that share data may change different blocks, but not one in two ways" {
	mkdir hack/zones/marble
	echo 'block 0 1 1 1 1' >hack/zones/marble/blocks.txt
	echo 'block 2 2 2 2 2' >$ZONE/blocks.txt
	pack
	assert_equal "$(grep -cE '^block (0.0001|2.0002)' again/zones/green-hill/blocks.txt)" 2
	rm hack.bin
	echo 'block 0 2 2 2 2' >$ZONE/blocks.txt
	refused 'hack/zones/marble: block 0 is shared with a zone that changes it another way'
}

@test "what the game cannot hold is refused with its file and place" {
	edit_map 'layer("foreground").data[1] = 3'
	refused "$MAP: layer foreground, cell (1, 0): has chunk 2, but the zone's last is 1"
	edit_map 'layer("foreground").data[0] += 2147483648'
	refused "$MAP: layer foreground, cell (0, 0): the game cannot flip or turn a chunk"
	edit_map 'layer("objects").objects[0] |= (.name = "sprung" | .id = 9)'
	refused "$MAP: object 9 at (100, 50): no kind of object is named \"sprung\"; romextract -k lists them"
	edit_map 'layer("objects").objects[0] |= (.y = 4096 | .id = 9)'
	refused "$MAP: object 9 at (100, 4096): it must lie between (0, 0) and (32767, 4095)"
	edit_map 'layer("objects").objects |= [.[1] | limit(190; repeat(.))]'
	refused "$MAP: 190 objects have the property remember; the game can remember 189"
	edit_map '.tilesets[0].firstgid = "1"'
	refused "$MAP: tileset chunks: its firstgid must be a whole number from 1, in digits alone"
	echo 'block 768 0 0 0 0' >>$ZONE/blocks.txt
	refused "$ZONE/blocks.txt: line 6: \"768\" is not a number from 0 to 767"
	sed -i '2s/^2002/2009/' $ZONE/chunks.txt
	refused "$ZONE/chunks.txt: line 2: 2009 names block 9, but the zone's last is 3"
	sed -i '$d' $ZONE/chunks.txt
	refused "$ZONE/chunks.txt: chunk 1 has 15 rows, not 16"
	sed -i 's/^tiles 3/tiles 1000/' $ZONE/blocks.txt
	refused "$ZONE/tiles.png: the zone would have 1000 tiles, but other art starts after 888, at (64, 440)"
	sed -i '$d' hack/palettes/04-*.gpl
	refused 'hack/palettes/04-green-hill.gpl: has 63 colours, but the game loads 64'
}

@test "an empty file is refused, and does not take the ground away" {
	for file in $ZONE/{blocks,chunks,collision}.txt hack/shapes.txt; do
		echo >$file
		refused "$file: the file is empty; remove it to keep what the base has"
	done
}

@test "it needs a base of the folder's game" {
	run -1 rompack -o hack.bin hack
	assert_output 'rompack: hack: a folder of Sonic 1 needs the ROM that it came from; give that with -b'
	mdcart 2 two.bin >/dev/null
	run -1 rompack -b two.bin -o hack.bin hack
	assert_output 'rompack: hack: this is a folder of Sonic 1, but the base is Sonic 2'
	run -1 rompack -b base.bin -o hack.bin missing
	assert_output 'rompack: missing: No such file or directory'
}
