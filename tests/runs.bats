#!/usr/bin/env bats
# The game against the original's code, with no ROM. The dumps in runs/ were made by that code playing the
# sample's data. After a change to the sample or to an input, `make dumps ROM=...` makes them again.
load common
load dumps

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	RUNS=$ROOT/tests/runs
}

differences() {
	local keys
	for keys; do
		dump_difference "$SAMPLE" "$keys" "$RUNS/$(basename "$keys" .keys).tsv.gz"
	done
}

all_match() {
	run -0 differences "$@"
	assert_output ''
}

@test "runs: the main pipe gives the original's dump" {
	gzip -dc "$RUNS/lake-1.tsv.gz" | cut -f 1-21 >expected.tsv
	set -o pipefail
	romscan "$SAMPLE" | onsoku-sim -m - "$SAMPLE" "$ROOT/samples/lake-1.keys" | diff - expected.tsv
}

@test "runs: the demo leaves its dump, pictures and sound" {
	ln -s "$ONSOKU_BUILD/sample.md" .
	ONSOKU_BUILD=$PWD run -0 "$ROOT/samples/demo"
	assert_line --partial 'No difference'
	cmp demo/dump.tsv demo/expected.tsv
	assert_equal "$(pngtool size demo/frame350.png)" '720 480'
	assert_equal "$(head -c 4 demo/sound.wav)" RIFF
}

@test "runs: whole acts and single scenes match in state, picture and songs" {
	local keys chosen=()
	for keys in "$ROOT"/samples/*.keys "$RUNS"/*.keys; do
		[[ ${keys##*/} =~ ^(quirk|random)- ]] || chosen+=("$keys")
	done
	all_match "${chosen[@]}"
}

@test "runs: random play matches" {
	all_match "$RUNS"/random-*.keys
}

@test "runs: each quirk of the game has a run, which matches" {
	grep -rhoE 'QUIRK\([a-z-]+\)' "$ROOT/common/advance" | sed 's/QUIRK(\(.*\))/quirk-\1.keys/' | sort -u >marked
	find "$RUNS" "$ROOT/tests/courses" -name sonic1 -prune -o -name 'quirk-*.keys' -print | sed 's|.*/||' | sort -u | diff marked -
	all_match "$RUNS"/quirk-*.keys
}

@test "runs: the mix and the writes to the tone channels are the original driver's" {
	local name keys
	sed 1d "$RUNS/sound.sums" >theirs
	grep -q '^lake-1 ' theirs
	while read -r name _; do
		keys=$RUNS/$name.keys
		[[ -e $keys ]] || keys=$ROOT/samples/$name.keys
		onsoku-sim -f frame -x mix -t tones "$SAMPLE" "$keys" >/dev/null 2>&1
		echo "$name $(cksum <mix) $(cksum <tones)"
	done <theirs >ours
	diff ours theirs
}

@test "runs: a changed picture in a dump is noticed" {
	gzip -dc "$RUNS/lake-1.tsv.gz" | awk -v OFS='\t' '$1 == 300 { $22 = "00000000" } 1' >changed.tsv
	run -1 onsoku-sim -c changed.tsv "$SAMPLE" "$ROOT/samples/lake-1.keys"
	assert_line --regexp '^frame 300: screen is [0-9a-f]{8}, expected 00000000$'
}

@test "runs: the dumps take less than 3 MB" {
	assert [ "$(cat "$RUNS"/*.tsv.gz | wc -c)" -lt 3000000 ]
}

@test "sample: with the courses, it holds every object, enemy and item box that is built" {
	for cartridge in "$SAMPLE" "$ONSOKU_BUILD"/courses/*.gba; do
		romextract -o "out-${cartridge##*/}" "$cartridge" objects
	done
	cut -f 2,3 out-*/levels/*/objects.tsv | sort -u >placed
	{
		sed -nE 's/^OBJECT\(([0-9]+),.*/interactable\t\1/p; s/^ENEMY\(([0-9]+),.*/enemy\t\1/p' \
			"$ROOT"/common/advance/{*/kinds,zone/*/zone}.def
		printf 'itembox\t%d\n' {0..7}
	} | sort >built
	assert [ "$(wc -l <built)" -gt 50 ]
	assert_equal "$(comm -23 built placed)" ''
}

@test "sample: act 1-1 has one-way ledges, and its route takes slopes and a loop" {
	assert [ "$(awk '$3 == 1' "$ONSOKU_BUILD"/sample/levels/00-*/collision.txt | wc -l)" -gt 0 ]
	# The eighths of a turn in which the runner has stood.
	onsoku-sim -f angle,flags "$SAMPLE" "$ROOT/samples/lake-1.keys" |
		awk 'NR > 1 && $2 !~ /[2367abef]$/ { print int($1 / 32) }' | sort -u >eighths
	assert_equal "$(xargs <eighths)" '0 1 2 3 4 5 6 7'
}
