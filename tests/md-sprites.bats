#!/usr/bin/env bats
# romextract on the Mega Drive games' sprites. tests/drivers/mdcart/sprites.c describes them.
load common

RED=ff0000ff GREEN=00ff00ff BLUE=0000ffff WHITE=ffffffff BLACK=000000ff CLEAR=00000000

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	for game in 1 2 3; do
		mdcart $game $game.bin >$game.map
		romextract -o $game $game.bin sprites previews
	done
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	ln -s "$BATS_FILE_TMPDIR"/* .
}

table_at() { awk -v name="$2" '$1 == name { print $2 }' "$1.map"; }
overwrite() { printf %b "$3" | dd of="$1" bs=1 seek=$(($2)) conv=notrunc status=none; }
pixels() { for place in "${@:2}"; do pngtool pixel "$1" "${place%,*}" "${place#*,}"; done | xargs; }
files_in() { (cd "$1" && echo */*); }

assert_two_frames() {
	assert_equal "$1 $(pngtool size "$1")" "$1 16 16"
	assert_equal "$1 $(pixels "$1" 0,0 7,0 0,8 8,0 15,0 8,8)" "$1 $GREEN $RED $CLEAR $RED $GREEN $WHITE"
}

@test "a character is put together from its mappings and dynamic load cues, in each game's format" {
	for sheet in [123]/sheets/sonic.png [23]/sheets/{super-sonic,tails,tails-tails}.png; do
		assert_two_frames "$sheet"
	done
}

@test "an object's mappings, art word and load cue are found through its code and subtype" {
	for sheet in [12]/sprites/41-spring.png 3/sprites/07-spring.png; do
		assert_two_frames "$sheet"
		assert_equal "$(pixels "${sheet%.png}-v2.png" 0,0 0,8)" "$BLACK $CLEAR"
	done
}

@test "the sprites are the same wherever code and data lie" {
	for game in 1 2 3; do
		mdcart $game moved.bin 1234 >/dev/null
		romextract -o moved$game moved.bin sprites previews
		diff -r -x index.tsv -x '.*' $game/ moved$game
	done
}

@test "a script's timing, loop and successor are in the JSON" {
	for game in 1 2 3; do
		run jq -c '[.frames[] | [.frame.x, .ticks]], [.meta.frameTags[] | [.name, .from, .to, .loop, .next.animation]],
			.meta.slices[0].keys[0].pivot' $game/sheets/sonic.json
		assert_output '[[0,1],[8,1],[0,8],[8,8],[0,3],[8,3],[8,3],[8,60]]
[["sonic/frames",0,1,null,null],["sonic/0-walk",2,3,2,null],["sonic/1-run",4,6,5,null],["sonic/2-roll",7,7,null,0]]
{"x":4,"y":8}'
	done
	run jq -c '[.frames[].duration], [.meta.frameTags[].name]' 1/sprites/41-spring.json
	assert_output '[17,17,17,17,50,50,50,1001]
["41-spring/frames","41-spring/0","41-spring/1","41-spring/2"]'
}

@test "a preview is an animated PNG with a frame for each that the script shows, and stays in a loop that it leads into" {
	assert_equal "$(grep -ao fcTL 1/previews/41-spring-0.png | wc -l)" 2
	# One frame, and then five rounds of a tenth of a second.
	assert_equal "$(grep -ao fcTL 1/previews/41-spring-1.png | wc -l)" $((1 + 5 * 2))
	assert_equal "$(pixels 1/previews/sonic-2-roll.png 0,0 7,0 0,8)" "$RED $GREEN $WHITE"
}

@test "the index says whose art was not found" {
	run cut -f 1,2,4,6 1/sprites/index.tsv
	assert_line $'41-spring\t41-spring\t4523\t-'
	assert_line $'41-spring\t-\t0700\ttiles not found'
	assert_line $'25-ring\t-\t-\tno mappings found'
}

@test "frames that belong with other tiles are left off a spring's sheet" {
	run cut -f 4 2/sprites/index.tsv
	assert_line 0533
	run cut -f 4 1/sprites/index.tsv
	refute_line 0533
}

@test "Sonic & Knuckles takes an act's objects from the table for its zone" {
	mdcart k k.bin >k.map
	overwrite k.bin $(($(table_at k objectcode) + 4 * 7)) '\0\0\0\0'
	romextract -o k k.bin sprites
	assert_two_frames k/sprites/07-spring.png
	run awk -F '\t' '$1 == "07-spring" && $4 == "4523" { print $5 }' k/sprites/index.tsv
	assert_output --regexp '^7-1 7-2 9-1 '
	run awk -F '\t' '$1 == "07-spring" && $3 == "-" { print $5 }' k/sprites/index.tsv
	assert_output '8-1 8-2 16-2 16-3'
}

@test "-n picks by name or number, -a by act, and a name that is not there is refused" {
	romextract -n TAILS-tails -o a 2.bin
	assert_equal "$(files_in a)" 'sheets/tails-tails.json sheets/tails-tails.png'
	romextract -n 41-spring-v2 -o b 2.bin
	assert_equal "$(files_in b)" 'sprites/41-spring-v2.json sprites/41-spring-v2.png'
	romextract -n spring -o c 2.bin
	romextract -n 41 -o d 2.bin
	romextract -a 2-1 -o e 2.bin sprites
	for folder in c d e; do
		assert_equal "$(files_in $folder)" "$(echo sprites/41-spring{-v2,}.{json,png})"
	done
	run -1 romextract -n sprin -o f 2.bin
	assert_output 'romextract: 2.bin: sprite sprin: not in this ROM'
}

@test "a character with damaged mappings is named, and the rest is written" {
	cp 2.bin bad.bin
	at=$(table_at 2 tailsmappings)
	overwrite bad.bin $((at + 4)) '\x7F\xFF'
	run -1 romextract -o out bad.bin sprites
	assert_line "romextract: bad.bin: sprite tails: the mappings at $at hold no frame"
	assert_two_frames out/sheets/sonic.png
}

@test "code that never ends, or leads out of the ROM, costs only its own object" {
	for code in '\x60\xFE' '\x61\xFE' '\x4E\xF9\x00\x7F\xFF\xFE'; do
		cp 1.bin bad.bin
		overwrite bad.bin 0x1F000 "$code"
		overwrite bad.bin $(($(table_at 1 objectcode) + 4 * 0x24)) '\x00\x01\xF0\x00'
		rm -rf out
		romextract -n spring -o out bad.bin
		assert_two_frames out/sprites/41-spring.png
	done
}

# as_kind GAME KIND OUT: a copy in which the act's spring, with its code, is of that kind and is not flipped.
as_kind() {
	local code list objects
	code=$(table_at "$1" objectcode) objects=$(table_at "$1" objects)
	list=$((objects + $(od -An -j $((objects)) -N 2 -t d2 --endian=big "$1.bin")))
	cp "$1.bin" "$3"
	dd if="$1.bin" of="$3" bs=1 count=4 skip=$((code + 4 * 0x40)) seek=$((code + 4 * (0x$2 - 1))) conv=notrunc status=none
	overwrite "$3" $((list + 2)) "\\0\\x3C\\x$2"
}

@test "a map has each part of an object in its place, and as many logs as a bridge's subtype says" {
	as_kind 2 23 pillar.bin
	romextract -a 1-1 -o pillar pillar.bin map
	assert_equal "$(pixels pillar/levels/*/act-objects.png 196,52 203,100 196,108)" "$GREEN $GREEN $WHITE"
	as_kind 2 11 bridge.bin
	romextract -a 1-1 -o bridge bridge.bin map
	run pixels bridge/levels/*/act-objects.png 164,52 180,52 196,52 212,52
	assert_output "$(pixels bridge/levels/*/act-objects.png 164,20) $GREEN $GREEN ${output%% *}"
}

@test "Sonic 2's rings are on the map of an act that has no object which makes one" {
	local code cues
	code=$(table_at 2 objectcode) cues=$(table_at 2 loadcues)
	# The ring gets the code and the tiles of the special stages' ring.
	cp 2.bin rings.bin
	dd if=2.bin of=rings.bin bs=1 count=4 skip=$((code + 4 * 0x5F)) seek=$((code + 4 * 0x24)) conv=notrunc status=none
	dd if=2.bin of=rings.bin bs=1 count=2 skip=$((cues + 2 * 60)) seek=$((cues)) conv=notrunc status=none
	romextract -a 2-2 -o rings rings.bin map
	assert_equal "$(pixels rings/levels/*/act-objects.png 96,42 100,46)" "$GREEN $RED"
}

# The address's low three bytes, as escapes.
spring_mappings() { awk '$2 ~ /^..-spring$/ { print "\\x" substr($3, 3, 2) "\\x" substr($3, 5, 2) "\\x" substr($3, 7, 2) }' "$1/sprites/index.tsv"; }

@test "a map has the boss that an event makes" {
	local layouts mappings
	layouts=$(table_at 1 layouts)
	mappings=$(spring_mappings 1)
	# The layout grows to 31 by 6 chunks. Labyrinth's boss gets code that sets the spring's mappings and the ground's tile.
	cp 1.bin boss.bin
	overwrite boss.bin $((layouts + $(od -An -j $((layouts)) -N 2 -t d2 --endian=big 1.bin))) '\x1E\5'
	overwrite boss.bin $(($(table_at 1 objectcode) + 4 * 0x76)) '\0\1\xFF\0'
	overwrite boss.bin 0x1FF00 "\\x21\\x7C\\0$mappings"'\0\4\x31\x7C\x40\1\0\2\x4E\x75'
	romextract -a 4-3 -o boss boss.bin map
	assert_equal "$(pixels boss/levels/*/act-objects.png $((0x1E10)),$((0x5BC)) $((0x1E20)),$((0x5BC)))" "$GREEN 0000ffff"
}

@test "an object covers one of a lower priority, whichever comes first in the list" {
	local code objects mappings
	code=$(table_at 2 objectcode) objects=$(table_at 2 objects)
	mappings=$(spring_mappings 2)
	# Two kinds at one place show the spring's first frame in different tiles. Each case has their priorities.
	for case in "1 2 $GREEN" "2 1 $BLACK" "3 3 $GREEN"; do
		read -r first second colour <<<"$case"
		cp 2.bin pair.bin
		overwrite pair.bin $((objects)) '\x7F\0'
		overwrite pair.bin $((objects + 0x7F00)) '\0\xC8\0\x3C\x4C\0\0\xC8\0\x3C\x4D\0\xFF\xFF'
		overwrite pair.bin $((code + 4 * 0x4B)) '\0\1\xFF\0\0\1\xFF\x20'
		overwrite pair.bin 0x1FF00 "\\x21\\x7C\\0$mappings"'\0\4\x31\x7C\x40\1\0\2\x11\x7C\0'"\\$first"'\0\x18\x4E\x75'
		overwrite pair.bin 0x1FF20 "\\x21\\x7C\\0$mappings"'\0\4\x31\x7C\x20\1\0\2\x11\x7C\0'"\\$second"'\0\x18\x4E\x75'
		romextract -f -a 1-1 -o pair pair.bin map
		assert_equal "$case: $(pixels pair/levels/*/act-objects.png 200,56)" "$case: $colour"
	done
}

@test "a map lowers the water where the game does" {
	local layouts
	layouts=$(table_at 1 layouts)
	cp 1.bin wide.bin
	overwrite wide.bin $((layouts + $(od -An -j $((layouts)) -N 2 -t d2 --endian=big 1.bin))) '\7'
	romextract -a 4-2 -o wide wide.bin map
	assert_equal "$(pixels wide/levels/*/act-objects.png 1535,255 1792,255)" "00ffffff $GREEN"
}

@test "the water of Labyrinth 1 stays high on its upper way" {
	local layouts
	layouts=$(table_at 1 layouts)
	cp 1.bin ways.bin
	overwrite ways.bin $((layouts + $(od -An -j $((layouts)) -N 2 -t d2 --endian=big 1.bin))) '\x12\3'
	romextract -a 4-1 -o ways ways.bin map
	assert_equal "$(pixels ways/levels/*/act-objects.png 4700,{511,1023})" "00ffffff $GREEN"
}

@test "Sonic 1's rings are on its map" {
	local code
	code=$(table_at 1 objectcode)
	cp 1.bin rings.bin
	overwrite rings.bin $((code + 4 * 0x24)) '\0\1\xFF\0'
	overwrite rings.bin 0x1FF00 "\\x21\\x7C\\0$(spring_mappings 1)"'\0\4\x31\x7C\x40\1\0\2\x4E\x75'
	romextract -a 1-1 -o rings rings.bin map
	assert_equal "$(pixels rings/levels/*/act-objects.png {100,124,148},46)" "$GREEN $GREEN $GREEN"
}

@test "an object that stands in the water has each of its rows in the colours there" {
	as_kind 2 23 pillar.bin
	romextract -a 2-2 -o pillar pillar.bin map
	assert_equal "$(pixels pillar/levels/*/act-objects.png 196,52 203,100)" "$GREEN 00ffffff"
}

@test "a map grows to show an object that hangs below the layout, unless the camera cannot get there" {
	local objects list
	objects=$(table_at 2 objects)
	list=$((objects + $(od -An -j $((objects)) -N 2 -t d2 --endian=big 2.bin)))
	for case in 'A0 256' 'F0 128'; do
		as_kind 2 23 low.bin
		overwrite low.bin $((list + 3)) "\\x${case% *}"
		romextract -f -a 1-1 -o low low.bin map
		assert_equal "$(pngtool size low/levels/*/act-objects.png)" "384 ${case#* }"
	done
}

@test "a map grows past the camera's bounds for a trail of objects, but not for one far off" {
	local objects
	objects=$(table_at 2 objects)
	for case in '\x02\xA0 1024' '\x01\x90 512'; do
		cp 2.bin trail.bin
		overwrite trail.bin $((objects)) '\x7F\0'
		overwrite trail.bin $((objects + 0x7F00)) "${case% *}"'\0\x3C\x41\2\x03\xE0\0\x3C\x41\2\xFF\xFF'
		romextract -f -a 1-1 -o trail trail.bin map
		assert_equal "$(pngtool size trail/levels/*/act-objects.png)" "${case#* } 128"
	done
}

@test "an object that only another makes has a name, and a folder that has its number alone keeps that and packs" {
	as_kind 2 38 shield.bin
	romextract -o old -n 38-object shield.bin
	for file in old/sprites/38-shield*; do mv "$file" "${file/shield/object}"; done
	romextract -f -o old -n 38 shield.bin
	assert_equal "$(cd old/sprites && echo 38-shield*)" '38-shield*'
	pngtool rgba old/sprites/38-object-v3.png 0 0 ff0000
	rompack -b shield.bin -o painted.bin old
	romextract -o new -n shield painted.bin
	assert_equal "$(pixels new/sprites/38-shield-v3.png 0,0)" "$RED"
}

@test "a zone's enemies and its bosses each get a labelled sheet" {
	as_kind 2 50 aquis.bin
	run -0 romextract -l -a 1-1 aquis.bin labelled
	assert_line labelled/emerald-hill-enemies.png
	refute_line labelled/emerald-hill-bosses.png
	as_kind 2 C7 robot.bin
	run -0 romextract -l -a 1-1 robot.bin labelled
	assert_line labelled/emerald-hill-bosses.png
}

@test "a map repeats the whole background, or only the view of it that the act's scene has" {
	layout=$(od -An -j $(($(table_at 3 layouts))) -N 4 -t u4 --endian=big 3.bin)
	cp 3.bin raised.bin
	# The background is one chunk wide, and its second row, which has ground, becomes its first too.
	dd if=3.bin of=raised.bin bs=1 count=2 skip=$((layout + 14)) seek=$((layout + 10)) conv=notrunc status=none
	romextract -a 15-4 -a 2-2 -o views raised.bin map
	assert_equal "$(pixels views/levels/32-*/act-objects.png 128,0)" "$(pixels views/levels/32-*/background.png 0,0)"
	assert_not_equal "$(pixels views/levels/03-*/act-objects.png 128,0)" "$(pixels views/levels/03-*/background.png 0,0)"
}

@test "a map of Sonic 3 or Sonic & Knuckles has its rings although the act places no ring as an object" {
	mdcart k k.bin >k.map
	for case in '3 2-1' 'k 8-1'; do
		read -r game act <<<"$case"
		code=$(table_at "$game" objectcode)
		cp "$game.bin" rings.bin
		dd if="$game.bin" of=rings.bin bs=1 count=4 skip=$((code + 4 * 7)) seek=$((code)) conv=notrunc status=none
		# The ring has the spring's code, whose subtype 0 is given the art word of subtype 2.
		at=$(LC_ALL=C grep -obUaP '\x00{6}..\x45\x23' rings.bin | head -n 1 | cut -d : -f 1)
		overwrite rings.bin "$at" '\x45\x23'
		romextract -a "$act" -o "rings$game" rings.bin map
		assert_equal "$(pixels "rings$game"/levels/*/act-objects.png 96,42 97,42)" "$GREEN $RED"
	done
}

# enlarge GAME OUT [WIDTH]: a copy whose foreground is 16 by 8 chunks or as wide as that escape, all empty below the first row.
enlarge() {
	local layout
	layout=$(od -An -j $(($(table_at "$1" layouts))) -N 4 -t u4 --endian=big "$1.bin")
	cp "$1.bin" "$2"
	overwrite "$2" "$layout" "\\0${3:-\\x10}"'\0\x01\0\x08'
}

@test "a map is black above a race's course, and its horizon begins at that edge" {
	enlarge 3 large.bin
	romextract -a 15-3 -o race large.bin map
	map=$(echo race/levels/*/act-objects.png)
	assert_equal "$(pixels "$map" 0,0 0,255 0,256)" "$BLACK $BLACK $(pixels race/levels/*/background.png 0,0)"
	assert_not_equal "$(pixels "$map" 0,256)" "$BLACK"
}

@test "a map ends above the rows that are no part of the course" {
	enlarge 3 large.bin
	romextract -a 15-1 -o lake large.bin map
	assert_equal "$(pngtool size lake/levels/*/act-objects.png)" '2048 512'
}

@test "a map of Sonic 3 has the boss that an event makes" {
	# Angel Island 2 grows to 40 by 8 chunks. The boss gets code that sets the spring's mappings and the ground's tile.
	enlarge 3 boss.bin '\x28'
	overwrite boss.bin $(($(table_at 3 objectcode) + 4 * 0xAC)) '\0\1\xFF\0'
	overwrite boss.bin 0x1FF00 "\\x21\\x7C\\0$(spring_mappings 3)"'\0\x0C\x31\x7C\x40\1\0\x0A\x4E\x75'
	romextract -a 1-2 -o boss boss.bin map
	assert_equal "$(pixels boss/levels/*/act-objects.png $((0x11F0)),$((0x335)) $((0x1200)),$((0x335)))" "$GREEN $BLUE"
}

@test "the slot machine's map has its maze upright, and ends before the chunks that are only kept in stock" {
	mdcart k k.bin >k.map
	enlarge k large.bin
	romextract -a 16-3 -o slots large.bin map
	map=$(echo slots/levels/*/act-objects.png)
	assert_equal "$(pngtool size "$map")" '1792 1024'
	assert_equal "$(pixels "$map" 647,668 648,667 648,668 655,675 648,644)" "$BLUE $BLUE $GREEN $GREEN $BLUE"
}

# as_late_kind KIND OUT: a copy of Sonic & Knuckles in which the later zones' spring is of that kind.
as_late_kind() {
	local code list
	[ -f k.bin ] || mdcart k k.bin >k.map
	code=$(table_at k lateobjectcode)
	list=$(od -An -j $(($(table_at k objects))) -N 4 -t u4 --endian=big k.bin)
	cp k.bin "$2"
	dd if=k.bin of="$2" bs=1 count=4 skip=$((code + 4 * 7)) seek=$((code + 4 * 0x$1)) conv=notrunc status=none
	overwrite "$2" $((list + 2)) "\\0\\x3C\\x$1"
}

@test "an object of Sonic & Knuckles is put together, and a part whose look its code lacks is left out" {
	as_late_kind 4B bridge.bin
	romextract -a 13-1 -o bridge bridge.bin map
	assert_equal "$(pixels bridge/levels/*/act-objects.png 84,52 116,52 212,52)" "$GREEN $GREEN $GREEN"
	as_late_kind 13 catapult.bin
	romextract -a 7-1 -o catapult catapult.bin map
	assert_equal "$(pixels catapult/levels/*/act-objects.png 196,52)" "$GREEN"
	assert_equal "$(pixels catapult/levels/*/act-objects.png 196,32)" "$(pixels bridge/levels/*/act-objects.png 196,32)"
}

@test "a boss of Sonic & Knuckles has no sheet of tiles that its own code does not load" {
	for kind in 4B 97; do
		as_late_kind $kind $kind.bin
		# Its third look becomes one with the act's own tiles.
		at=$(LC_ALL=C grep -obUaP '\x33\x7C\x07\x00' $kind.bin | head -n 1)
		overwrite $kind.bin $((${at%%:*} + 2)) '\0\0'
		romextract -o $kind $kind.bin sprites
	done
	assert grep -qP '^4b-\S+\t4b-\S+\t\S+\t0000\t' 4B/sprites/index.tsv
	assert grep -qP '^97-\S+\t-\t\S+\t0000\t' 97/sprites/index.tsv
	assert grep -qP '^97-\S+\t97-\S+\t\S+\t4523\t' 97/sprites/index.tsv
}

@test "the colours of Icecap 2's caves are told from those of its first act by what lies before them" {
	lea='\x43\xF8\xFC\xE2' pair='\x22\xFC\0\0\0\0'
	cave="$lea$pair$pair$pair$pair$pair\x32\xBC" end=$(stat -L -c %s 3.bin)
	cp 3.bin caves.bin
	overwrite caves.bin $((end - 256)) "$cave"
	overwrite caves.bin $((end - 176)) "$lea$pair$pair$pair$pair\x22\xBC"
	overwrite caves.bin $((end - 128)) "$cave"
	run romscan caves.bin
	assert_line --regexp "^cavecolours.$(printf 0x%06X $((end - 124)))"
}

@test "what Sonic & Knuckles does only for two players is no look of a zone for one" {
	as_late_kind 4B two.bin
	code=$(($(table_at k lateobjectcode) + 4 * 0x4B)) gate=$(($(stat -c %s two.bin) - 16))
	overwrite two.bin $gate '\x4A\x78\xFF\xE8\x66\x02\x4E\x75\x4E\xF9' # tst.w; bne; rts; jmp
	dd if=two.bin of=two.bin bs=1 count=4 skip=$code seek=$((gate + 10)) conv=notrunc status=none
	overwrite two.bin $code "$(printf %08x $gate | sed 's/../\\x&/g')"
	romextract -o two two.bin sprites
	run awk -F '\t' '$1 == "4b-dez-tilting-bridge" { print $3 }' two/sprites/index.tsv
	assert_equal "$output" -
}

@test "a trigger's debug marker has a sheet only on request, and a folder that has that sheet packs" {
	as_kind 2 74 block.bin
	romextract -o all block.bin sprites
	assert_equal "$(cd all/sprites && echo 74-*)" '74-*'
	assert grep -qP '^74-invisible-block\t-\t.*\tnever drawn in play$' all/sprites/index.tsv
	romextract -o old -n invisible-block block.bin
	pngtool rgba old/sprites/74-invisible-block.png 0 0 ff0000
	rompack -b block.bin -o painted.bin old
	romextract -o new -n invisible-block painted.bin
	assert_equal "$(pixels new/sprites/74-invisible-block.png 0,0)" "$RED"
}

# lengthen TABLE AT: Sonic's table of k.bin is stored again at AT, with its first frame 219 times.
lengthen() {
	overwrite k.bin "$2" "$(printf '\\x01\\xB6%.0s' {1..219})"
	dd if=k.bin of=k.bin bs=1 count=8 skip=$(($(table_at k "$1") + 4)) seek=$(($2 + 438)) conv=notrunc status=none
	printf '%s\t0x%06X\t218\n' "$1" "$2"
}

@test "the frames that Sonic & Knuckles adds have their own tiles, and a sheet without them still packs" {
	mdcart k k.bin >k.map
	free=$(($(stat -c %s k.bin) - 2048))
	{ lengthen sonicmappings $free && lengthen soniccues $((free + 512)); } >former.map
	grep -v '^sonic\(mappings\|cues\)' k.map >>former.map
	overwrite k.bin $((free + 1056)) '\x33'
	printf 'latersonictiles\t0x%06X\t2\n' $((free + 1024)) | cat former.map - >later.map
	romextract -m later.map -n sonic -o later k.bin
	assert_equal "$(pixels later/sheets/sonic.png 72,104 80,104)" "$GREEN $WHITE"
	romextract -m former.map -n sonic -o former k.bin
	assert_equal "$(pixels former/sheets/sonic.png 80,104)" "$CLEAR"
	pngtool rgba former/sheets/sonic.png 0 0 ff0000
	rompack -m later.map -b k.bin -o painted.bin former
	romextract -m later.map -n sonic -o again painted.bin
	assert_equal "$(pixels again/sheets/sonic.png 0,0 80,104)" "$RED $WHITE"
}

@test "a preview shows Tails with his tails as they move, and an animation that shows nothing has none" {
	cp 3.bin tails.bin
	free=$(($(stat -L -c %s 3.bin) - 256)) offsets='\0\x0C\0\x0C\0\x0C\0\x0C\0\x0C\0\x0C'
	overwrite tails.bin $free "$offsets\0\1\xF8\0\x40\0\xFF\xF4" # six frames of one tile at x -12
	overwrite tails.bin $((free + 32)) "$offsets\0\1\0\1"
	overwrite tails.bin $((free + 64)) "$offsets\x1D\0\1\2\xFF" # six scripts of three frames, 30 ticks each
	overwrite tails.bin $(($(table_at 3 sonicmappings) + 12)) '\0\0' # Sonic's frame 1 has no piece
	grep -v '^tail\(mappings\|cues\|scripts\)' 3.map >tails.map
	printf '%s\t0x%06X\t6\n' tailmappings $free tailcues $((free + 32)) tailscripts $((free + 64)) >>tails.map
	romextract -m tails.map -n sonic -n tails -o out tails.bin sprites previews
	assert_two_frames out/sheets/tails.png
	assert_equal "$(pixels out/previews/tails-2-roll.png 0,0 8,8)" "$GREEN $WHITE"
	assert_equal "$(grep -ao fcTL out/previews/tails-2-roll.png | wc -l)" 2 # his one frame has 60 ticks
	assert_equal "$(echo out/previews/sonic-*)" 'out/previews/sonic-0-walk.png out/previews/sonic-1-run.png'
}

@test "the second byte of a script that hastens is no frame" {
	cp 3.bin fast.bin
	player=$(LC_ALL=C grep -obUaP '\xD2\xF1\x00\x00\x11\x51' fast.bin | tail -n 1)
	script=$(LC_ALL=C grep -obUaP '\xFF\x00\x01\xFF' fast.bin | tail -n 1)
	overwrite fast.bin "${player%%:*}" '\x52\x00\x12\x31\x00\x02\x4E\x75'
	overwrite fast.bin $((${script%%:*} - 6)) '\x05\x04\x01\x00\xFC'
	romextract -n 07-spring -o out fast.bin
	assert_equal "$(jq -c '[.frames[2:][] | [.frame.x, .ticks]]' out/sprites/07-spring.json)" '[[8,6],[0,6]]'
}

@test "the ending gets sheets but for other scenes' looks, and Lava Reef 3 has its later colours" {
	mdcart k k.bin >k.map
	code=$(od -An -j $(($(table_at k lateobjectcode) + 4 * 7)) -N 4 -t u4 --endian=big k.bin)
	printf '%s\t0x%06X\t1\n' gloatcode $((code)) rescuecode $((code)) >>k.map
	printf 'blazecolours\t0x000100\t48\n' >>k.map # the header's text, for colours
	romextract -m k.map -o out k.bin sprites
	assert grep -qP '^07-spring\t07-spring-v\d\t\S+\t4523\t10-3\t' out/sprites/index.tsv
	assert grep -qP '^f9-credits-robotnik\t07-spring-v2\t\S+\t6523\t12-2\t' out/sprites/index.tsv
	refute grep -qP '^f3-ending-rescue\t\S+\t0x' out/sprites/index.tsv
}

# put AT HEX...: writes those bytes into own.bin.
put() { overwrite own.bin "$1" "$(printf %s "${@:2}" | sed 's/../\\x&/g')"; }
long() { printf %08x $(($1)); }

# routine AT ART [HEX...]: code that loads a white tile, shows it with that art word in each of 24 frames, and goes on so.
routine() {
	put "$1" 223c "$tiles" 343c "$(printf %04x $(((0x$2 & 0x7FF) * 32)))" 363c0010 2278fbfc \
		217c "$(long "$spare")" 000c 317c "$2" 000a "${@:3}" 4e75
}

# own_objects: own.bin, a copy of Sonic 3 with room for such routines from $spare + 256 on.
own_objects() {
	cp 3.bin own.bin
	spare=$(($(stat -c %s own.bin) - 1024)) tiles=$(long "$(table_at 3 sonictiles)")
	put "$spare" "$(printf '0030%.0s' {1..24})" 0001f8000000fffc
}

@test "a shot, a thrown frame and Knuckles' face have other colours than their object, and a splash other tiles in each frame" {
	own_objects
	at=$((spare + 256)) list=
	for object in a5:4530 83:4548 6d:43b2 01:04ac; do
		routine $at "${object#*:}"
		put $(($(table_at 3 objectcode) + 4 * 0x${object%:*})) "$(long $at)"
		list+=00c8003c${object%:*}00 at=$((at + 64))
	done
	put $((spare + 64)) "$list" ffff00000000
	put "$(table_at 3 objects)" "$(long $((spare + 64)))"
	knuckles=$(($(table_at 3 palettes) + 8 * 5)) # his palette starts with the line that has white
	put $knuckles "$(long "$(od -An -j $knuckles -N 4 -t u4 --endian=big own.bin) + 64")" fb000007
	romextract -a 1-1 -o out own.bin sprites
	cd out/sprites
	assert_equal "$(pixels a5-spiker.png 32,0 40,0 48,0 56,0)" "$WHITE $BLACK $BLACK $WHITE"
	assert_equal "$(pixels 83-monkey-dude.png 48,0) $(pixels 83-monkey-dude-v2.png 40,0 48,0)" "$WHITE $CLEAR $BLACK"
	assert_equal "$(pixels 6d-*splash.png 0,0 8,0)" "$WHITE $GREEN"
	assert_equal "$(pixels 01-monitor.png 8,0 16,0)" "$BLACK $WHITE"
}

@test "the dust, the drowning digits and the logo of Sonic 3 each get their own tiles" {
	own_objects
	red=$((0x$tiles + 32))
	put $((spare + 64)) "$(printf '0030%.0s' {1..24})" 00010000 # each frame loads the first tile
	routine $((spare + 256)) 47e0 45f9 "$(long $((spare + 64)))" d4f20000 0681 "$tiles"
	routine $((spare + 320)) 445c ed49 0681 "$(long $red)"
	routine $((spare + 384)) 408e
	routine $((spare + 448)) 608e
	colours=$(($(od -An -j $(($(table_at 3 palettes))) -N 4 -t u4 --endian=big own.bin) + 64))
	printf '%s\t0x%06X\t1\n' dustcode $((spare + 256)) countdowncode $((spare + 320)) logocode $((spare + 384)) \
		logosoniccode $((spare + 448)) logotiles "$(table_at 3 spheretiles)" | cat 3.map - >short.map
	printf '%s\t0x%06X\t16\n' powdertiles $red logocolours $colours logocastcolours $colours | cat short.map - >own.map
	romextract -m own.map -n fb -n fd -n fe -o out own.bin
	assert_equal "$(pixels out/sprites/fb-dust-and-splash.png 40,8 48,8)" "$WHITE $GREEN"
	assert_equal "$(pixels out/sprites/fd-air-countdown.png 32,0 64,0 72,0)" "$WHITE $CLEAR $GREEN"
	assert_equal "$(pixels out/sprites/fe-credits-logo.png 0,0 8,0)" "$GREEN $CLEAR"
	assert_equal "$(pixels out/sprites/fe-credits-logo-v2.png 0,0 8,0)" "$CLEAR $GREEN"
	romextract -m short.map -n fb -o short own.bin
	assert_equal "$(jq '.frames | length' short/sprites/fb-dust-and-splash.json)" 22
}
