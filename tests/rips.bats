#!/usr/bin/env bats
# What romextract makes for publishing: maps with objects, labelled sheets, GIF files and names.
load common

setup_file() {
	export OUT=$BATS_FILE_TMPDIR/out
	romextract -o "$OUT" "$SAMPLE" map objects sprites previews gifs labelled
}

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# pixels FILE [FILTER]: every frame, as bytes of red, green, blue and alpha.
pixels() { ffmpeg -v error -i "$1" -vf "${2:-null}" -fps_mode passthrough -f rawvideo -pix_fmt rgba -; }
# The same with a line for each pixel, and one spelling for all that are clear.
colours() { pixels "$@" | od -An -v -tx4 -w4 | sed 's/^ 00.*/clear/'; }

@test "a GIF has the frames of the animated PNG" {
	for name in 004-sonic-walk-0 neo-green-hill-buzzer; do
		cmp <(colours "$OUT/gifs/$name.gif") <(colours "$OUT/previews/$name.png")
	done
	assert_equal "$(cd "$OUT/gifs" && echo *.gif | sed 's/\.gif//g')" "$(cd "$OUT/previews" && echo *.png | sed 's/\.png//g')"
}

@test "a GIF of noise, which fills the dictionary many times, decodes to the same pixels" {
	for count in 2 5 256; do
		giftool 300 200 $count noise.gif >wanted
		pixels noise.gif | cmp - wanted
	done
	assert_equal "$(ffprobe -v error -show_entries packet=duration -of csv=p=0 noise.gif | xargs)" '3 4 3'
}

@test "the map shows an enemy and a boulder where they are placed, and no trigger" {
	level=$(echo "$OUT"/levels/00-*)
	# Each pixel of its icon, whose middle is its place, is on the map.
	is_shown() {
		read -r x y < <(awk -v name="$1" '$4 == name { print $5, $6; exit }' "$level/objects.tsv")
		read -r width height < <(pngtool size "$OUT/icons/$1.png")
		paste <(colours "$OUT/icons/$1.png") <(colours "$level/act-objects.png" "crop=$width:$height:$((x - width / 2)):$((y - height / 2))") |
			awk '$1 != "clear" { seen++; wrong += $1 != $2 } END { exit wrong || seen < 50 }'
	}
	is_shown buzzer
	is_shown boulder
	assert_equal "$(pixels "$level/act-objects.png" 'scale=iw/2:ih/2:flags=neighbor' | LC_ALL=C grep -caP '\xFF\x00\xFF\xFF')" 0
}

@test "an enemy that walks is shown on the floor, however high it is placed" {
	course=$ONSOKU_BUILD/courses/neo-green-hill.gba
	romextract -a 1-1 -o out "$course" map
	map=$(echo out/levels/00-*/map.tmj)
	jq '(.layers[].objects[]? | select(.name == "rhinotank") | .y) -= 40' "$map" >raised.tmj
	mv raised.tmj "$map"
	rompack -b "$course" -o raised.gba out
	romextract -a 1-1 -o raised raised.gba map
	# An icon's middle is the enemy's place, so its feet are now 40 pixels below that, and not a tile more.
	read -r _ height < <(pngtool size raised/icons/rhinotank.png)
	assert [ "$height" -ge 80 ]
	assert [ "$height" -lt 96 ]
}

@test "a mole is shown out of its hole" {
	romextract -a 2-1 -n 434 -o out "$ONSOKU_BUILD/courses/secret-base.gba" map sprites
	painted() { colours "$@" | grep -v clear | cksum; }
	assert_equal "$(painted out/icons/mole.png)" "$(painted out/sprites/434-mole.png crop=iw/4:ih:iw/2:0)"
	assert_not_equal "$(painted out/icons/mole.png)" "$(painted out/sprites/434-mole.png crop=iw/4:ih:0:0)"
}

@test "there is a labelled sheet for each character and for the zone's enemies, only on request" {
	assert_equal "$(cd "$OUT/labelled" && echo *)" 'amy.png knuckles.png neo-green-hill-bosses.png neo-green-hill-enemies.png sonic.png tails.png'
	colours "$OUT/labelled/sonic.png" | sort -u >shown
	assert_equal "$(colours "$OUT/sprites/004-sonic-walk.png" | sort -u | comm -23 - shown)" clear
	run -0 romextract -l "$SAMPLE"
	refute_output --regexp 'labelled/|gifs/'
	run -0 romextract -l -n amy "$SAMPLE" labelled
	assert_output labelled/amy.png
}

@test "a boss is shown whole: the tank has its hammer, which comes later than its body" {
	colours "$OUT/labelled/neo-green-hill-bosses.png" crop=106:70:146:38 | sort -u >above-the-tank
	assert_equal "$(colours "$OUT"/sprites/609-*.png | sort -u | comm -23 - above-the-tank)" clear
}

@test "a character's own moves have names, and a folder with a former name keeps it and packs" {
	run -0 romextract -l -n tails-brake-end -n 50 "$SAMPLE"
	assert_line sprites/106-tails-brake-end.txt
	assert_line sprites/050-sonic-insta-shield.txt
	romextract -o old -n 7 "$SAMPLE"
	for ending in txt png json; do mv old/sprites/007-sonic-brake-end.$ending old/sprites/007-sonic.$ending; done
	romextract -f -o old -n 7 "$SAMPLE"
	assert_equal "$(cd old/sprites && echo 007*)" '007-sonic.json 007-sonic.png 007-sonic.txt'
	rompack -b "$SAMPLE" -o packed.gba old
}

@test "a part has its own name, and is picked by that or by its former one" {
	for pick in egg-hammer-tank-hammer 609-egg-hammer-tank; do
		run -0 romextract -l -n $pick "$SAMPLE"
		assert_line sprites/609-egg-hammer-tank-hammer.txt
	done
}

@test "a sound with no title has a name from its use, and a title is matched first" {
	run -0 songrender -l "$SAMPLE" uppercut
	assert_line --regexp '^127	.*	Uppercut$'
	run -0 songrender -l "$SAMPLE" boss
	assert_line --regexp '^29	.*	Boss$'
}

@test "a Mega Drive game gets its map with objects, labelled sheets and GIF files" {
	mdcart 2 game.md >/dev/null
	romextract -o out game.md map gifs labelled
	assert [ -s out/labelled/sonic.png ]
	assert [ -n "$(find out/gifs -name 'sonic-*.gif')" ]
	for level in out/levels/00-*; do
		assert_equal "$(pngtool size "$level/act-objects.png")" "$(pngtool size "$level/foreground.png")"
	done
}

@test "a special stage of Sonic 1 is drawn in its own blocks, as far as it has any" {
	romextract -a 8-1 -o out "$ONSOKU_BUILD/sample.md" map
	map=$(echo out/levels/*/act-objects.png)
	assert_equal "$(pngtool size "$map")" "$((15 * 24)) $((12 * 24))"
	square() { colours "$map" "crop=16:16:$((24 * $1 + 16)):$((24 * $2 + 16))" | sort -u | xargs; }
	assert_equal "$(square 1 1)" "$(square 12 2)"
	assert_equal "$(square 6 2)" ff000000
	assert [ "$(square 1 1)" != ff000000 ]
}
