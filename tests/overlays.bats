#!/usr/bin/env bats
# What onsoku-sim -O and -G draw, on an act of their own, and the painting that they share with the window's menu.
load common
load extras/course

setup_file() { make_course; }
setup() { cd "$BATS_TEST_TMPDIR" || return; }

# The last frame as lines of "x y rrggbb", in the act's pixels.
pixels() {
	local left top
	read -r left top <<<"$(last camx,camy)"
	onsoku-sim "$@" -r - "$COURSE" run.keys | tail -c $((240 * 160 * 3)) | od -An -v -tx1 -w3 |
		awk -v left="$left" -v top="$top" '{ print left + (NR - 1) % 240, top + int((NR - 1) / 240), $1 $2 $3 }'
}
# Only those that the options change.
drawn() { paste -d ' ' <(pixels) <(pixels "$@") | awk '$3 "" != $6 "" { print $4, $5, $6 }' >drawn.txt; }
# The left, top, right and bottom pixels of a colour, or of any.
extent() {
	awk -v colour="${1:-}" '!colour || $3 "" == colour { if (!n++) { left = right = $1; top = $2 }
		if ($1 < left) left = $1; if ($1 > right) right = $1; bottom = $2 }
		END { if (n) print left, top, right, bottom }' drawn.txt
}

@test "collision: rims the ground where the feet find it, and one-way ledges in another colour" {
	keys 'start 5620 369' '1 -'
	drawn -O collision
	assert_equal "$(extent ffe000)" '5600 320 5663 327'
	assert_equal "$(extent ffffff)" '5500 384 5739 384'
}

@test "collision: shows the layer that the player is on" {
	keys 'start 7660 497' '1 -'
	drawn -O collision
	assert_equal "$(last layer)" 1
	assert_equal "$(awk '$3 == "ffffff" && $2 < 500' drawn.txt | wc -l)" 0
	keys 'start 7700 497' '1 -'
	drawn -O collision
	assert_equal "$(last layer)" 0
	assert [ "$(awk '$3 == "ffffff" && $2 < 500' drawn.txt | wc -l)" -gt 50 ]
}

@test "sensors: two feet that touch the ground, a wall's in motion, and the head's going up" {
	keys '' '1 -'
	drawn -O sensors
	assert_equal "$(extent 00ff40)" '592 369 608 382'
	assert_equal "$(extent ff2020)" '591 383 609 383'
	assert_equal "$(extent ff40ff)" ''
	keys '' '2 right'
	drawn -O sensors
	assert_equal "$(extent ff40ff)" '602 369 607 369'
	keys '' '5 a'
	drawn -O sensors
	assert_equal "$(extent 00ff40)" ''
	assert [ -n "$(extent 00c0ff)" ]
}

@test "sensors: standing still adds the one that decides on teetering" {
	keys '' '1 -'
	drawn -O sensors
	assert grep -qx '600 380 00ff40' drawn.txt
	keys '' '2 right'
	drawn -O sensors
	refute grep -qx '600 380 00ff40' drawn.txt
}

@test "sensors: a climber feels the wall at the end of his body that leads" {
	local cling=('character knuckles,start 5720 369' '8 a' '2 -' '20 a') way lead y
	for way in 'up -6' '- 0' 'down 6'; do
		read -r way lead <<<"$way"
		keys "${cling[@]}" "8 $way"
		drawn -O sensors
		y=$(($(last y) / 256 + lead))
		assert_equal "$(extent ff40ff | cut -d ' ' -f 2-)" "$y 5758 $y"
		assert_equal "$(extent ff2020)" "5759 $((y - 1)) 5759 $((y + 1))"
		assert [ -n "$(extent "$([[ $way == up ]] && echo 00c0ff || echo 00ff40)")" ]
	done
}

@test "boxes: an object's lies where it stops the player" {
	keys 'start 3100 369' '120 right'
	drawn -O boxes
	assert_equal "$(extent 00ff40 | cut -d ' ' -f 1)" $(($(last x) / 256 + 11))
	assert [ -n "$(extent 2080ff)" ]
	assert_equal "$(extent ff40ff)" ''
}

@test "boxes: enemies, rings, triggers and attacks have their own colours" {
	keys 'start 4310 369' '1 -'
	drawn -O boxes
	assert [ -n "$(extent ff2020)" ]
	assert_equal "$(extent fff000)" '4192 360 4208 376'
	keys 'start 7660 497' '1 -'
	drawn -O boxes
	assert_equal "$(extent 00ffff)" '7696 480 7712 512'
	keys 'boost on' '20 right+boost'
	drawn -O boxes
	assert_equal "$(extent ff40ff)" '808 337 872 401'
}

@test "speeds: the panel reads as the dump does" {
	keys '' '40 left'
	read -r x speed left top <<<"$(last x,speed,camx,camy)"
	pixels -O speeds >drawn.txt
	for row in "0 $((x / 256)):$(printf %03d $((x % 256)))" "4 -1:0$((-speed - 256))" '6 340'; do
		read -r number text <<<"$row"
		width=$((6 * ${#text}))
		diff <(painter text "$text") <(awk -v left=$((left + 237 - width)) -v top=$((top + 4 + 9 * number)) -v width=$width '
			$1 >= left && $1 < left + width && $2 >= top && $2 < top + 9 {
				printf "%s%s", $3 == "ffffff" ? "#" : ".", $1 == left + width - 1 ? "\n" : "" }' drawn.txt)
	done
}

@test "speeds: the panel moves aside for a player who has outrun the camera" {
	keys 'boost on' '300 right+boost'
	frames=$(rows x,camx | awk '$1 / 256 - $2 > 176 { print NR; exit }')
	keys 'boost on' "$frames right+boost"
	paste -d ' ' <(pixels -F) <(pixels -F -O speeds) | awk '$3 "" != $6 "" { print $4, $5, $6 }' >drawn.txt
	read -r _ _ right _ < <(extent)
	assert [ $((right - $(last camx))) -lt 80 ]
}

@test "buttons: each lights a place of its own" {
	for button in - a b select right left up down r l boost; do
		keys 'boost on' "1 $button"
		onsoku-sim -O buttons -r - "$COURSE" run.keys | tail -c $((240 * 28 * 3)) | od -An -v -tx1 -w3 |
			awk '/ff e0 00/ { print NR }' | head -n 1
	done >places
	assert_equal "$(sort -u places | wc -l) $(wc -l <places)" '10 10'
}

@test "ghost: is drawn where its own run has it, and pointed to when out of sight" {
	keys 'character knuckles,start 540 369' '1 -'
	mv run.keys near.keys
	keys 'start 2000 369' '1 -'
	mv run.keys far.keys
	keys '' '1 -'
	drawn -G near.keys
	read -r left top right bottom <<<"$(extent)"
	((left > 510 && left < 540 && right > 540 && right < 570 && top < 369 && bottom > 369))
	drawn -G far.keys
	assert_equal "$(extent)" '713 363 719 375'
}

@test "ghost: one in another act, or whose input has ended, is left out" {
	keys 'act 1-2' '1 -'
	mv run.keys other.keys
	printf 'start 540 369\n300 -\n' >short.keys
	keys '' '1 -'
	for ghost in other.keys short.keys; do
		drawn -G $ghost
		assert_equal "$(extent)" ''
	done
}

@test "overlays and a ghost leave the dump alone, the screen field included" {
	randplay -n 500 "$SAMPLE" 5 | with_boost >run.keys
	randplay -c tails -n 500 "$SAMPLE" 6 >ghost.keys
	onsoku-sim -f all "$SAMPLE" run.keys | onsoku-sim -c - -O ALL -G ghost.keys -r /dev/null "$SAMPLE" run.keys
}

@test "a wrong overlay or ghost is named, and leaves no video" {
	keys '' '1 -'
	run -2 onsoku-sim -O boxes,bones -r v.rgb "$COURSE" run.keys
	assert_line --partial "-O: 'bones' is not collision, sensors, boxes, speeds, buttons, timer or all"
	run -2 onsoku-sim -O boxes "$COURSE" run.keys
	assert_line --partial '-O and -G need -p or -r'
	printf '5 -\n5 jump\n' >ghost.keys
	run -1 onsoku-sim -G ghost.keys -r v.rgb "$COURSE" run.keys
	assert_output --partial 'onsoku-sim: ghost.keys: line 2'
	run -1 onsoku-sim -G none.keys -r v.rgb "$COURSE" run.keys
	assert_output --partial 'none.keys: No such file'
	assert [ ! -e v.rgb ]
}

@test "paint: every printable character has a glyph of its own, and any other one box" {
	painter text "$(awk 'BEGIN { for (code = 32; code < 127; code++) printf "%c", code }')é" |
		awk '{ for (i = 0; 6 * i < length; i++) glyph[i] = glyph[i] substr($0, 6 * i + 1, 6) }
			END { for (i in glyph) print glyph[i] }' >glyphs
	assert_equal "$(sort -u glyphs | wc -l)" 96
	diff <(painter text 'éあ😀a') <(painter text $'\t\xff\x7fa')
}

@test "paint: shapes are cut off at the edges of a part" {
	assert_equal "$(painter shapes | xargs)" '........ .##..+.. .##..+.. .+++++.. ....##.. ........'
}
