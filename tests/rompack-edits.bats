#!/usr/bin/env bats
# No edit to a folder is misread, or passed over in silence.
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	LEVEL=in/levels/00-neo-green-hill-1 RING=in/sprites/707-ring
}

pack() {
	rompack -b "${BASE:-$SAMPLE}" -o out.gba in
}

only_unchanged() {
	run -0 pack
	assert_output 'rompack: in: nothing in it differs from the base'
}

jasc_of() {
	printf 'JASC-PAL\r\n0100\r\n%d\r\n' "$(grep -c '^ *[0-9]' "$1")"
	awk '/^ *[0-9]/ { printf "%d %d %d\r\n", 255 - $1, $2, $3 }' "$1"
}

@test "a JASC palette packs as GIMP's does, under either ending" {
	romextract -o in -a 1-1 "$SAMPLE" palettes
	jasc_of "$LEVEL"/palette.gpl >jasc
	{ echo GIMP Palette && sed 1,3d jasc; } >"$LEVEL"/palette.gpl
	pack
	mv out.gba expected.gba
	cp jasc "$LEVEL"/palette.gpl
	pack
	cmp out.gba expected.gba
	mv "$LEVEL"/palette.{gpl,pal}
	pack
	cmp out.gba expected.gba
	sed -i '$d' "$LEVEL"/palette.pal
	run -1 pack
	assert_output "rompack: $LEVEL/palette.pal: its head promises 256 colours, but it has 255"
}

# ring_in backdrop: a red square on that colour, saved without alpha. The ring's bank holds red and white.
ring_in() {
	mkdir -p in/sprites
	{ printf 'GIMP Palette\n0 0 248\n248 0 0\n248 248 248\n' && printf '8 8 8\n%.0s' {3..15}; } >in/sprites/palettes.gpl
	printf 'frame 0 0 0 8 8 4 8\nvariant 0\nshow 0 1\nrepeat\n' >"$RING".txt
	romextract -o old -n 707 "$SAMPLE"
	cp old/sprites/707-ring.png "$RING".png
	pngtool blank "$RING".png 8 8
	pngtool rgba "$RING".png 3 3 f80000
	[[ -z ${1-} ]] || pngtool rgb "$RING".png "$1"
}

@test "a sprite without alpha is clear where its backdrop is, unless that is one of its colours" {
	ring_in
	rompack -o expected.gba in
	for backdrop in 0000f8 000000 ff00ff; do
		ring_in $backdrop
		rompack -o out.gba in
		cmp out.gba expected.gba
	done
	ring_in ffffff
	run -1 rompack -o out.gba in
	assert_output --partial "$RING.png: pixel (0, 0): the picture has no alpha, so #ffffff may be clear or colour 2"
	ring_in 0000f8
	sed -i '5s/.*/0 0 248/' in/sprites/palettes.gpl
	run -1 rompack -o out.gba in
	assert_output --partial '#0000f8 may be clear or colour 3'
}

@test "a sprite that lost its alpha and nothing else is unchanged" {
	romextract -o in -n 707 "$SAMPLE"
	pngtool rgb "$RING".png ffffff
	only_unchanged
}

@test "an edited view is named, with the file to edit" {
	romextract -o in -a 1-1 -n 707 "$SAMPLE"
	only_unchanged
	for file in "$LEVEL"/{objects.tsv,act.png} "$RING".json in/binary/levels/00-*/tiles.bin; do
		echo >>"$file"
	done
	run -0 pack
	view='was edited, but is only a view and is not packed; edit'
	assert_line "rompack: $LEVEL/objects.tsv: $view $LEVEL/map.tmj"
	assert_line "rompack: $LEVEL/act.png: $view $LEVEL/map.tmj or metatiles.png"
	assert_line "rompack: $RING.json: $view $RING.txt"
	assert_line --partial "/tiles.bin: $view $LEVEL/tiles.png"
	assert_equal "${#lines[@]}" 5
}

@test "a folder with no list of its files packs, and the time of a view tells of an edit" {
	romextract -o in -a 1-1 "$SAMPLE" map objects
	rm in/.onsoku-extracted
	find in -type f -exec touch -d yesterday {} +
	only_unchanged
	echo >>"$LEVEL"/objects.tsv
	run -0 pack
	assert_line --regexp "objects.tsv: may have been edited, .*; edit $LEVEL/map.tmj$"
}

@test "a name that is nearly right is named, with the right one" {
	romextract -o in -a 1-1 -n 707 "$SAMPLE" map sprites
	mkdir -p in/{tables,Tilemap,notes,levels/mine}
	touch "$LEVEL"/{collisions.txt,'map (1).tmj',tiles.bmp,palette.gpl.txt} in/{map.tmj,tables/spin_dash.txt} \
		in/{sprites/ring.png,levels/mine/map.tmj}
	touch "$LEVEL"/{map.tmj~,.DS_Store,todo.md} in/{README.txt,hack.gba,notes/map.tmj}
	run -0 pack
	right='is not packed; the file that is read is'
	assert_line "rompack: $LEVEL/collisions.txt: $right $LEVEL/collision.txt"
	assert_line "rompack: $LEVEL/map (1).tmj: $right $LEVEL/map.tmj"
	assert_line "rompack: $LEVEL/tiles.bmp: $right $LEVEL/tiles.png"
	assert_line "rompack: $LEVEL/palette.gpl.txt: $right $LEVEL/palette.gpl"
	assert_line "rompack: in/map.tmj: $right $LEVEL/map.tmj"
	assert_line "rompack: in/tables/spin_dash.txt: $right in/tables/spindash.txt"
	assert_line 'rompack: in/Tilemap: is not packed; the folder that is read is in/tilemaps'
	assert_line --partial "in/sprites/ring.png: is not packed, as an entry's name must start with its number"
	assert_line --partial "in/levels/mine/map.tmj: is not packed, as an entry's name must start with its number"
	assert_equal "${#lines[@]}" 10
}

@test "a sound or a song under another ending is named" {
	romextract -o in "$SAMPLE" samples songs
	touch in/samples/horn.flac in/songs/tune.txt
	run -0 pack
	assert_line --regexp 'horn.flac: is not packed; .* in/samples/horn.wav$'
	assert_line --partial 'in/songs/tune.txt: is not packed'
}

# release name code: the sample, with the game code of a release.
release() {
	cp "$SAMPLE" "$1"
	poke "$1" 0xAC "$2"
}

table_at() {
	romscan "$SAMPLE" | awk -v name="$1" '$1 == name { print $2 }'
}

@test "one release's tables are not packed over another's" {
	release europe.gba ASOP
	release usa.gba ASOE
	poke usa.gba "$(table_at levelsongs)" '\x0e'
	romextract -o in europe.gba tables
	BASE=europe.gba only_unchanged
	BASE=usa.gba run -1 pack
	assert_output --partial 'in/tables/levelsongs.txt: is from the release ASOP, but the base is ASOE'
	rompack -o alone.gba in
	romextract -o again alone.gba tables
	cmp {in,again}/tables/release.txt
	echo ANY >in/tables/release.txt
	BASE=usa.gba pack
}

@test "tables that do not name their release are told by the numbers that differ" {
	romextract -o in "$SAMPLE" tables
	assert [ ! -e in/tables/release.txt ]
	release other.gba ASOE
	BASE=other.gba only_unchanged
	poke other.gba $(($(table_at spindash) + 60)) '\x75'
	BASE=other.gba run -1 pack
	assert_output --partial 'in/tables/spindash.txt: is from another release than the base'
	sed -i 's/904/906/g' in/tables/crumbleanims.txt
	run -1 pack
	assert_output --partial 'in/tables/crumbleanims.txt: is from another release than the base'
}

@test "an animation with another release's number is refused" {
	romextract -o in -n 707 "$SAMPLE"
	for ending in txt png; do
		mv "$RING".$ending in/sprites/907.$ending
	done
	rompack -o europe.gba in
	rename() { for ending in txt png; do mv "in/sprites/$1.$ending" "in/sprites/$2.$ending"; done; }
	rename 907 904-crumbling-platform
	BASE=europe.gba run -1 pack
	assert_output --partial '904-crumbling-platform.txt: is numbered as in the USA release'
	rename 904-crumbling-platform 906-crumbling-platform
	BASE=europe.gba pack
}

@test "the sample and the zones' courses suit the USA release" {
	run -1 compgen -G "$ONSOKU_BUILD/sample/sprites/90[6-9]*"
	# The screens' course follows the European release, whose menus have two animations more.
	run -1 grep -v /screens/ <(compgen -G "$ONSOKU_BUILD/courses/*/sprites/90[6-9]*")
	cp "$SAMPLE" other.gba
	poke other.gba $(($(table_at spindash) + 60)) abcdef
	grep -l '^follower' "$ROOT"/tests/runs/*.keys >inputs
	while read -r keys; do
		cmp <(onsoku-sim "$SAMPLE" "$keys" 2>&1) <(onsoku-sim other.gba "$keys" 2>&1)
	done <inputs
}
