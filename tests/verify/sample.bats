#!/usr/bin/env bats
# The sample cartridge packed over the game.
load ../common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	RUNS=$ROOT/tests/runs
}

@test "the sample plays, looks and sounds the same alone and packed over the game" {
	rompack -b "$ROM" -o over.gba "$ONSOKU_BUILD/sample"
	for keys in "$ROOT"/samples/*.keys "$RUNS"/*.keys; do
		echo "$keys"
		onsoku-sim -f all -x alone.mix -t alone.tones "$SAMPLE" "$keys" >alone.tsv
		onsoku-sim -f all -x over.mix -t over.tones over.gba "$keys" >over.tsv
		for part in tsv mix tones; do
			cmp alone.$part over.$part
		done
	done
}

@test "the stored dumps and sums are what the original's code gives" {
	ONSOKU_BUILD=$ONSOKU_BUILD "$RUNS/remake" now
	diff now/sound.sums "$RUNS/sound.sums"
	diff <(cd now && ls -- *.tsv.gz) <(cd "$RUNS" && ls -- *.tsv.gz)
	for dump in now/*.tsv.gz; do
		echo "$dump"
		cmp <(gzip -dc "$dump") <(gzip -dc "$RUNS/${dump#now/}")
	done
}
