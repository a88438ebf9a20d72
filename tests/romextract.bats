#!/usr/bin/env bats
load common
load bytes

setup_file() {
	export ALL=$BATS_FILE_TMPDIR/all
	romextract -o "$ALL" "$SAMPLE"
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	LEVEL=levels/00-neo-green-hill-1
}

table_at() { romscan "$1" 2>/dev/null | awk -v name="$2" '$1 == name { print $2 }'; }
asset_at() { awk -v name="$1" '$1 == name { print $2 }' "$ALL/binary/manifest.tsv"; }
files_in() { (cd "$1" && find . -type f ! -name .onsoku-extracted | cut -c 3- | sort); }

@test "-l names just the files that are written, and writes none" {
	romextract -l "$SAMPLE" | sort >listed
	files_in "$ALL" | diff listed -
	assert_equal "$(ls)" listed
}

@test "a kind, an act or an animation can be picked" {
	run -0 romextract -l -a 1-2 "$SAMPLE" OBJECTS
	assert_output levels/01-neo-green-hill-2/objects.tsv
	run -0 romextract -l -n ring "$SAMPLE"
	assert_line sprites/707-ring.png
	assert_line sprites/palettes.gpl
	refute_output --partial sonic
	assert_equal "$(romextract -l -n 'Sonic run' "$SAMPLE")" "$(romextract -l -n 5 "$SAMPLE")"
	run -0 romextract -l -n 4-5 "$SAMPLE" previews
	assert_line previews/005-sonic-run-0.png
	refute_output --partial 003
}

@test "every picture of a level has the map's size" {
	read -r width height <<<"$(sed -n 's/^ "\(width\|height\)": \([0-9]*\),/\2/p' "$ALL/$LEVEL/map.tmj" | xargs)"
	for name in front back act act-objects collision-front collision-back; do
		assert_equal "$(pngtool size "$ALL/$LEVEL/$name.png")" "$((96 * width)) $((96 * height))"
	done
}

@test "the front plane is what the game shows" {
	printf '300 -\n' >still.keys
	read -r x y <<<"$(onsoku-sim -f camx,camy -p 300 -o shot "$SAMPLE" still.keys | tail -n 1)"
	for plane in front back; do
		pngtool match "$ALL/$LEVEL/$plane.png" shot300.png "$x" "$y"
	done | awk '{ same += $1; all += $2 } $1 > 2000 && $1 > 0.8 * $2 { ok = 1 } END { print same, all; exit !ok }'
}

@test "the table of objects has ten columns and only kinds that -k lists" {
	romextract -k >kinds
	awk -F '\t' 'NR == FNR { name[$1, $2] = $3; next } NF != 10 || name[$2, $3] != $4' kinds "$ALL/$LEVEL/objects.tsv" >odd
	assert_equal "$(cat odd)" ''
	grep -q $'^1-1\tinteractable\t0\tgoal\t' "$ALL/$LEVEL/objects.tsv"
}

@test "each binary file is the ROM's bytes at the manifest's offset" {
	grep -E '^(levels/00|tables/|sprites/00[0-4]|ui/00)' "$ALL/binary/manifest.tsv" >some
	assert [ "$(wc -l <some)" -gt 40 ]
	while read -r name offset size; do
		cmp -n "$size" -i "0:$((offset))" "$ALL/binary/$name" "$SAMPLE"
	done <some
}

@test "a sheet's JSON has an entry for each show, and its preview a frame" {
	shows=$(awk '$1 == "variant" { first = $2 == 0 } first && $1 == "show"' "$ALL/sprites/707-ring.txt" | wc -l)
	grep -q "\"to\": $((shows - 1))," "$ALL/sprites/707-ring.json"
	assert_equal "$(grep -c '"duration"' "$ALL/sprites/707-ring.json")" "$(grep -c show "$ALL/sprites/707-ring.txt")"
	romextract -o out -n 707 "$SAMPLE" previews
	assert_equal "$(grep -ao fcTL out/previews/707-ring-0.png | wc -l)" "$shows"
	pngtool size out/previews/707-ring-0.png
}

@test "a damaged animation and a damaged level are named, and the rest is written" {
	cp "$SAMPLE" bad.gba
	poke bad.gba "$(asset_at sprites/004-sonic-walk-script-0.bin)" "$(word 0xFFFFFF00)"
	poke bad.gba $(($(table_at bad.gba enemies) + 4)) "$(word 0x09F00000)"
	run -1 romextract -o out bad.gba sprites objects
	assert_equal "${#lines[@]}" 2
	assert_regex "${lines[0]}" '^romextract: bad.gba: animation 4: variant 0: unknown command -256 at 0x'
	assert_regex "${lines[1]}" '^romextract: bad.gba: act 1-2: enemies: '
	cmp "out/$LEVEL/objects.tsv" "$ALL/$LEVEL/objects.tsv"
	cmp out/sprites/005-sonic-run.png "$ALL/sprites/005-sonic-run.png"
	assert [ ! -e out/sprites/004-sonic-walk.png ]
}

@test "a script that would never wait is damage" {
	cp "$SAMPLE" bad.gba
	poke bad.gba "$(asset_at sprites/707-ring-script-0.bin)" "$(word 0xFFFFFFF5)$(word 1)$(word 0xFFFFFFFD)$(word 2)"
	run -1 romextract -l -n 707 bad.gba
	assert_output --partial 'a loop that shows no frame'
}

@test "asking for what the ROM lacks fails" {
	run -1 romextract -o out -a 7-2 "$SAMPLE" objects
	assert_output "romextract: $SAMPLE: act 7-2: not in this ROM"
	run -1 romextract -o out -n nobody "$SAMPLE"
	assert_output "romextract: $SAMPLE: animation nobody: not in this ROM"
}

@test "a folder that can't be written gets one line" {
	touch file
	run -1 romextract -o file/out "$SAMPLE"
	assert_output 'romextract: file/out: Not a directory'
}

@test "a full disk stops the work, and leaves only whole files" {
	run -1 bash -c 'ulimit -f 8 && romextract -o out - map' <"$SAMPLE"
	assert_output --regexp '^romextract: out/[^ ]+: File too large$'
	run diff -r out "$ALL"
	refute_output --regexp 'Only in out|differ'
}

@test "wrong usage exits 2" {
	run -2 romextract "$SAMPLE"
	assert_output --partial 'usage: romextract'
	run -2 romextract -o out "$SAMPLE" maps
	assert_output --partial 'unknown kind "maps"'
	run -2 romextract -o out -a 9-9 "$SAMPLE"
	assert_output --partial 'unknown act "9-9"'
	run -2 romextract -o out -a 2-3 "$SAMPLE"
	assert_output --partial 'the last act of zone 2 is 2-2'
	run -1 romextract -o out "${SAMPLE%.gba}.md" songs
	assert_output --partial 'songrender writes its songs'
}
