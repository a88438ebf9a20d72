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

@test "a list that no padding holds takes the room of its neighbours" {
	begin 3
	edit_map 'layer("objects").objects += [range(301) | { id: (900 + .), name: "monitor", x: (300 + .), y: 70, point: true }]
		| layer("rings").objects += [range(200) | { id: (1900 + .), name: "", x: (300 + .), y: 30, ellipse: true }]'
	rompack -b base.bin -o long.bin hack
	mv long.bin base.bin
	truncate -s 2047K base.bin
	head -c 1024 /dev/zero | tr '\0' '\377' >>base.bin
	printf '\377%.0s' {1..100} | dd of=base.bin bs=1 seek=$((2047 * 1024 - 100)) conv=notrunc status=none
	edit_map 'layer("objects").objects += [{ id: 3000, name: "monitor", x: 5, y: 70, point: true }]'
	pack
	assert_equal "$(wc -c <hack.bin) $(objects_of hack.bin 1-1 | grep -c monitor)" "$((2 << 20)) 302"
	assert_equal "$(jq '.layers[] | select(.name == "rings").objects | length' "again/${MAP#hack/}")" 203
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
		assert_line --regexp '3 painted cells took 2 new tiles; there are now 5, and 888 fit$'
		assert_line --regexp '^rompack: hack: chunk 1 of [a-z12-]+ has changed too, since that act shares data'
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

# with_songs GAME: a cartridge that has the songs of tests/smps, and an empty folder for new ones.
with_songs() {
	rm -rf hack && mkdir -p hack/songs
	mdcart "$1" base.bin >/dev/null
	case $1 in
	2) smpstool 2 "$BATS_TEST_DIRNAME/smps/early.songs" cbase.bin ;;
	3) smpstool 3 "$BATS_TEST_DIRNAME/smps/late.songs" cbase.bin ;;
	k) smpstool 3 "$BATS_TEST_DIRNAME/smps/late.songs" kbase.bin ;;
	esac
}

# write_melody FILE KEY...: an eighth note for each key at 120 beats a minute, in a loop from the second.
write_melody() {
	local file=$1 track size
	printf -v track '\\0\\x90\\x%02X\\x64\\x18\\x%02X\\0\\0\\xFF\\x06\\x01[' "$2" "$2"
	shift 2
	# shellcheck disable=SC2046,SC2183 # each key comes twice
	track+=$(printf '\\0\\x90\\x%02X\\x64\\x18\\x%02X\\0' $(printf '%s\n' "$@" | sed p))
	size=$(printf %08X $((12 + 7 * $#)) | sed 's/../\\x&/g')
	printf %b 'MThd\0\0\0\x06\0\0\0\x01\0\x30MTrk' "$size" "$track" >"$file"
}

# The songs' note table is not in tune, so a key is told by its place among those that are heard.
ranks() { awk 'NR == FNR { rank[$1] = NR; next } { print rank[$1] }' <(sort -nu "$1") "$1" | xargs; }
heard_in() {
	songrender -o heard.mid hack.bin "$1"
	od -An -v -tu1 heard.mid | xargs | grep -oE ' 14[4-9] [0-9]+ 100' | cut -d ' ' -f 3
}

@test "a MIDI file replaces a song, with its notes, tempo and loop, and the other songs stay" {
	phrase='60 64 67 72 67 64 62 65 69 74'
	# shellcheck disable=SC2086 # a list
	printf '%s\n' 48 $phrase $phrase 50 $phrase $phrase $phrase $phrase $phrase $phrase >keys
	for row in '2 81 84' '3 02 01' 'k 02 01'; do
		read -r game id other <<<"$row"
		with_songs "$game"
		# shellcheck disable=SC2046 # a list
		write_melody "hack/songs/$id-tune.mid" $(<keys)
		rompack -b base.bin -o hack.bin hack
		heard_in "$id" | head -n 82 >heard
		assert_equal "$(ranks heard)" "$(ranks keys)"
		run -0 songrender -l hack.bin "$id"
		assert_output --regexp $'\t0\\.2[3-7][0-9]\t20\\.(4[5-9]|5[0-5])[0-9]\t'
		songrender -t 4 -o before.vgm base.bin "$other"
		songrender -t 4 -o after.vgm hack.bin "$other"
		cmp before.vgm after.vgm
	done
}

@test "a song's tempo changes where it lies, and moves with its bank" {
	# length_of ROM SONG: in tenths of a second.
	length_of() { songrender -l "$@" | awk -F '\t' 'NR == 2 { printf "%d", 10 * $4 }'; }
	for row in '2 84 81' '3 03 01'; do # Sonic 2's is compressed
		read -r game id other <<<"$row"
		with_songs "$game"
		echo 100 >"hack/songs/$id.tempo"
		rompack -b base.bin -o fast.bin hack
		(($(cmp -l base.bin fast.bin | wc -l) <= 3))
		echo 10 >"hack/songs/$id.tempo"
		write_melody "hack/songs/$other.mid" 60 62
		rompack -b base.bin -o hack.bin hack
		(($(length_of hack.bin "$id") > 5 * $(length_of fast.bin "$id")))
	done
}

@test "Sonic & Knuckles alone lists, plays and replaces no song of the other cartridge" {
	local where='is in the Sonic 3 cartridge, which is not locked on' song
	with_songs k
	run -1 songrender -l base.bin 31-31
	assert_output 'songrender: base.bin: songs 31-31 are empty slots; -l lists the songs'
	for song in 31 drowning; do
		run -1 songrender -o song.wav base.bin $song
		assert_output "songrender: base.bin: song 31 (Drowning) $where"
	done
	echo 100 >hack/songs/31.tempo
	run -1 rompack -b base.bin -o hack.bin hack
	assert_output "rompack: hack/songs/31.tempo: song 31 $where"
}

@test "for a song that does not fit, Sonic 3 grows, and Sonic & Knuckles gives its size and the room" {
	with_songs 3
	# shellcheck disable=SC2046 # a list
	write_melody hack/songs/01.mid $(seq 1500 | awk '{ n = (n * 75 + 74) % 65537; print 30 + n % 60 }')
	cp hack/songs/01.mid long.mid
	rompack -b base.bin -o hack.bin hack
	assert_equal "$(wc -c <hack.bin)" $((0x218000))
	run -0 songrender -l hack.bin 01
	assert_output --regexp $'\t0\\.2[3-7][0-9]\t37[3-6]\\.'
	# The save RAM is no longer switched in at the start, and a routine copies each save.
	assert_regex "$(od -An -v -tx1 -j $((0x34000)) -N 26 hack.bin | xargs)" '^(4e 71 ){4}4e b9 00 (.. ){3}(4e 71 ){3}4e b9'
	songrender -t 4 -o before.vgm base.bin 03
	songrender -t 4 -o after.vgm hack.bin 03
	cmp before.vgm after.vgm
	# The grown ROM is a base with room to spare.
	mv hack/songs/{01,02}.mid
	rompack -b hack.bin -o again.bin hack
	assert_equal "$(wc -c <again.bin) $(songrender -l again.bin 01 02 | cut -f 4-6 | uniq | wc -l)" "$((0x218000)) 2"
	with_songs k
	mv long.mid hack/songs/01.mid
	run -1 rompack -b base.bin -o hack.bin hack
	assert_output --regexp '^rompack: hack/songs/01.mid: the song takes 1[0-9]{3} bytes, but the most room left for it is 1068; each'
	mv hack/songs/{01,81}.mid
	run -1 rompack -b base.bin -o hack.bin hack
	assert_output "rompack: hack/songs/81.mid: its name must start with a song's number, from 01 to 32"
}

@test "a subtype's names follow its mode, and the names of earlier releases give the same byte" {
	# comes_back KIND SUBTYPE NAMES FORMER_NAMES
	comes_back() {
		for properties in "{ subtype: $2 }" "$4" "$3"; do
			edit_map "layer(\"objects\").objects = [{ id: 900, name: \"$1\", x: 64, y: 64, point: true,
				properties: ($properties | to_entries | map({ name: .key, value })) }]"
			run -0 rompack -b base.bin -o hack.bin hack
			assert_output ''
			[[ $properties == *subtype* ]] && cp hack.bin raw.bin
			cmp hack.bin raw.bin
		done
		romextract -f -a 1-1 -o again hack.bin map
		assert_equal "$(jq -c '.layers[] | select(.name == "objects").objects[0].properties | from_entries' "again/${MAP#hack/}")" \
			"$(jq -cn "$3")"
	}
	begin 2
	comes_back cloud 96 '{ speed: "medium" }' '{ speed: 96 }'
	comes_back animated-scenery 34 '{ sprite: 2, animation: 2 }' '{ look: 34 }'
	begin 3
	comes_back collapsing-bridge 147 '{ switch: 3, shape: 1, switched: true }' '{ delay: 3, shape: 1, other_bits: 128 }'
	comes_back aiz-lrz-emz-rock 8 '{ breaks_from_above: false, pushable: false, breaks_from_side: false,
		breaks_from_below: true, shape: 0, knuckles_only: false }' '{ shape: 0, other_bits: 8 }'
	comes_back cnz-water-level-cork-floor 1 '{ no_effect: true }' '{ subtype: 1 }'
}
