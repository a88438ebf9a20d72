#!/usr/bin/env bats
# Paint on the sheets of sprites goes back in, and a sprite's new outline is cut within its room.
# shellcheck disable=SC2086 # no name here has a blank
load common

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	romextract -o in -n sonic -n 707 "$SAMPLE" sprites labelled
	romextract -o md -n sonic "$ONSOKU_BUILD/sample.md" sprites labelled
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	MD=$ONSOKU_BUILD/sample.md
}

# only FOLDER FILE...: a copy of the folder with no other files.
only() {
	rm -rf "$1" again
	mkdir "$1"
	(cd "$BATS_FILE_TMPDIR/$1" && cp --parents .onsoku-extracted "${@:2}" "$BATS_TEST_TMPDIR/$1")
}

# sheet_comes_back BASE FOLDER SHEET NAME
sheet_comes_back() {
	only $2 $3
	pngtool rgba $2/$3
	echo >>$2/$3
	run -0 rompack -b "$1" -o out.bin $2
	assert_output --partial 'nothing in it differs'
	read -r x y colour < <(pngtool spot $2/$3)
	pngtool rgba $2/$3 $x $y $colour
	pngtool scale $2/$3 2
	run -0 rompack -b "$1" -o out.bin $2
	assert_line --partial "$3: 1 painted pixel changed"
	romextract -o again -n $4 out.bin sprites labelled
	assert_equal "$(pngtool pixel again/$3 $x $y)" ${colour}ff
}

@test "a pixel that is painted on a character's sheet, plain or labelled, comes back there" {
	for sheet in {sheets,labelled}/sonic.png; do
		sheet_comes_back "$SAMPLE" in $sheet sonic
		assert_equal "$(cmp -l "$SAMPLE" out.bin | wc -l)" 1
		sheet_comes_back "$MD" md $sheet sonic
	done
}

@test "a character's frame grows to take in paint beside its tiles" {
	for game in in md; do
		base=$SAMPLE patch='28 20 6 6 10 20'
		[[ $game == in ]] || base=$MD patch='74 20 6 6 53 8'
		only $game sheets/sonic.png
		pngtool copy $game/sheets/sonic.png $patch
		run -0 rompack -b "$base" -o out.bin $game
		assert_line --regexp 'sonic.png: (frame 0 of animation 0 was cut anew|1 frame took new tiles)'
		romextract -o again -n sonic out.bin sprites
		pngtool same {$game,again}/sheets/sonic.png
	done
}

@test "frames that paint a shared tile in two ways get their own, where the game has room" {
	mdcart 2 base.bin >/dev/null
	romextract -o two -n sonic -n spring base.bin sprites
	cp -r two object
	for dot in '2 2 00ff00' '13 2 ffffff' '3 12 00ff00'; do pngtool rgba two/sheets/sonic.png $dot; done
	run -0 rompack -b base.bin -o out.bin two
	romextract -o again -n sonic out.bin sprites
	second=$(jq '[.frames[]][1].frame.x' again/sheets/sonic.json)
	shown=$(for at in '2 2' "$((second + 5)) 2" '3 12'; do pngtool pixel again/sheets/sonic.png $at; done | xargs)
	assert_equal "$shown" '00ff00ff ffffffff 00ff00ff'
	pngtool rgba object/sprites/41-spring.png 3 12 00ff00
	run -1 rompack -b base.bin -o out.bin object
	assert_line --partial 'spring.png: with the paint at (3, 12), its frame needs 2 tiles, where this sprite cannot grow beyond 1'
}

@test "paint on a Mega Drive object's sheet is compressed again" {
	for game in 1 2 3; do
		mdcart $game base.bin >/dev/null
		romextract -o $game -n spring base.bin
		sheet=$(cd $game && echo sprites/*-spring.png)
		pngtool rgba $game/$sheet 0 0 ff0000
		rompack -b base.bin -o out.bin $game
		romextract -o again$game -n spring out.bin
		assert_equal "$(pngtool pixel again$game/$sheet 0 0)" ff0000ff
	done
	# An earlier release may have given the sheet another name.
	older=sprites/07-older
	mv 3/$sheet 3/$older.png
	mv 3/${sheet%png}json 3/$older.json
	sed -i "s|${sheet%.png}\.|$older.|" 3/.onsoku-extracted
	run -0 rompack -b base.bin -o older.bin 3
	assert_line --partial "$older.png: 1 painted pixel changed"
	cmp out.bin older.bin
	rm 3/$older.json
	run -0 rompack -b base.bin -o older.bin 3
	assert_line --partial "$older.png: is not packed, as another release or ROM drew it otherwise"
	refute_output --partial 'only a view'
}

@test "paint on an enemy that is put together goes to its sprite" {
	romextract -o in -a 1-1 "$SAMPLE" labelled
	sheet=labelled/neo-green-hill-enemies.png
	read -r x y colour < <(pngtool spot in/$sheet)
	pngtool rgba in/$sheet $x $y $colour
	rompack -b "$SAMPLE" -o out.bin in
	romextract -o again -a 1-1 out.bin labelled
	assert_equal "$(pngtool pixel again/$sheet $x $y)" ${colour}ff
}

@test "a sheet's edited palette recolours the game" {
	for game in in md; do
		base=$SAMPLE
		[[ $game == in ]] || base=$MD
		only $game sheets/sonic.png
		read -r x y _ < <(pngtool spot $game/sheets/sonic.png)
		pngtool entry $game/sheets/sonic.png $x $y 00ff00
		rompack -b "$base" -o out.bin $game
		romextract -o again -n sonic out.bin
		pngtool same {$game,again}/sheets/sonic.png
	done
}

@test "paint that a sheet cannot pack is named with its place" {
	only md labelled/sonic.png sheets/sonic.png
	pngtool rgba md/labelled/sonic.png 2 3 ff0000
	run -0 rompack -b "$MD" -o out.bin md
	assert_line --partial 'sonic.png: 1 changed pixels, from (2, 3) on, lie beside the frames and are not packed'
	pngtool blank md/labelled/sonic.png 64 64
	run -0 rompack -b "$MD" -o out.bin md
	assert_line --partial "sonic.png: is not packed, as it is 64 x 64 pixels and this base's sheet is 1024 x "
	read -r x y colour < <(pngtool spot md/sheets/sonic.png)
	for at in {52,65,78,91}' '{0,13,26,39}; do pngtool copy md/sheets/sonic.png 72 14 12 12 $at; done
	run -1 rompack -b "$MD" -o out.bin md
	assert_line --regexp 'sonic.png: with the paint at \([0-9]+, [0-9]+\), its frame needs [0-9]+ tiles, where the game has room for 23'
	pngtool rgba md/sheets/sonic.png $x $y 00ff00
	run -1 rompack -b "$MD" -o out.bin md
	assert_output --partial "sonic.png: pixel ($x, $y): colour #00ff00 is near none of the 15 that its frame has"
}

@test "a frame over its room is refused with the count, the limit and the place" {
	only in sprites/707-ring.{png,txt}
	RING=in/sprites/706
	for ending in png txt; do mv in/sprites/707-ring.$ending $RING.$ending; done
	sed -i '/^frame [1-9]\|piece\|show [1-9]/d; s/^frame 0 .*/frame 0 0 0 48 16 8 16/' $RING.txt
	pngtool jumble $RING.png 0 0 48 16
	run -1 rompack -b "$SAMPLE" -o out.bin in
	assert_output --regexp "^rompack: $RING.png: frame 0, at \(0, 0\), needs [0-9]+ tiles, where the game has room for 4$"

	# The same rectangle fits once it is one picture and its mirror images.
	pngtool copy $RING.png 0 0 -16 16 16 0
	pngtool copy $RING.png 0 0 16 16 32 0
	run -0 rompack -b "$SAMPLE" -o out.bin in
	assert_output --regexp "frame 0 was cut anew, into [0-9]+ pieces of 4 tiles"
	romextract -o again -n 706 out.bin
	read -r x y < <(awk '$1 == "frame" { print 8 - $7, 16 - $8 }' again/sprites/706-*.txt)
	read -r same opaque < <(pngtool match $RING.png again/sprites/706-*.png $x $y)
	assert_equal $same $opaque
	assert [ $same -gt 100 ]
}

@test "paint beside a frame's pieces is taken in" {
	only in sprites/000-sonic-idle.{png,txt}
	IDLE=sprites/000-sonic-idle
	sed -i '/^frame [1-9]\|piece\|show [1-9]/d; s/^frame 0 .*/frame 0 8 8 8 8 8 16\npiece 0 0 8 8 0/' in/$IDLE.txt
	pngtool rgba in/$IDLE.png
	run -0 rompack -b "$SAMPLE" -o out.bin in
	assert_line --regexp "frame 0 was cut anew, into 1 piece of [0-9]+ tiles$"
}
