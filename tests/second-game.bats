#!/usr/bin/env bats
# The unchanged tools, holding the tiny game of tests/tiny beside the real ones.
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	PATH=$ONSOKU_BUILD/tiny:$PATH
	printf 'TINY\144\000' >tiny.rom
}

@test "romscan knows the second game by its content, also in an archive" {
	gzip -c tiny.rom >anything.gba
	run -0 romscan anything.gba
	assert_line $'goal\t0x000004\t1\theader'
	run -0 romscan "$SAMPLE"
	assert_line --regexp $'^sprites\t'
}

@test "onsoku-sim takes the second game's buttons, acts, tables and fields" {
	run -0 onsoku-sim tiny.rom <<<$'game tiny\nact 9-1\n2 run\n1 -\n1 stop'
	assert_output $'frame\tx\tspeed\n1\t1\t1\n2\t3\t2\n3\t5\t2\n4\t5\t0'
	printf 'TINY\144\000\003\000' >two.rom
	echo 'goal 0x6' >map
	run -0 --separate-stderr onsoku-sim -m map -f x two.rom <<<'9 run'
	assert_output $'x\n1\n3'
	run -1 onsoku-sim tiny.rom <<<'1 a'
	assert_output "onsoku-sim: standard input: line 1: 'a' is not a button (run stop)"
	run -1 onsoku-sim tiny.rom <<<'character sonic'
	assert_output 'onsoku-sim: standard input: line 1: Tiny Run has no directive character'
	run -2 onsoku-sim -f rings tiny.rom /dev/null
	assert_output --partial "unknown field 'rings'"
}

@test "one program plays both games, and refuses a run that is for the other" {
	onsoku-sim "$SAMPLE" "$ROOT/samples/lake-1.keys" >both.tsv
	"$ONSOKU_BUILD/bin/onsoku-sim" "$SAMPLE" "$ROOT/samples/lake-1.keys" | cmp - both.tsv
	run -1 onsoku-sim "$SAMPLE" <<<'game tiny'
	assert_output 'onsoku-sim: standard input: line 1: the run is for Tiny Run, and the ROM is Sonic Advance'
}

@test "onsoku-route finds the second game's fastest run" {
	onsoku-route -n 20000 tiny.rom >run.keys
	run -0 cat run.keys
	assert_line 'game tiny'
	assert_line --partial 'frame 14 of' # 1 + 2 + ... + 13 is only 91
	run -0 onsoku-sim -f frame,x tiny.rom run.keys
	assert_line --index 14 --regexp $'^14\t10[0-5]$'
}

@test "each tool says in one line which part the second game lacks" {
	lacks='tiny.rom: this is Tiny Run, for which onsoku has no'
	run -1 romextract -o out tiny.rom
	assert_output "romextract: $lacks assets to extract"
	run -1 rompack -b tiny.rom -o out.rom .
	assert_output "rompack: $lacks packer yet"
	run -1 onsoku-sim -p 1 -o frame tiny.rom <<<'1 run'
	assert_output "onsoku-sim: $lacks pictures"
	run -1 onsoku-sim -a out.wav tiny.rom <<<'1 run'
	assert_output "onsoku-sim: $lacks sound of a run"
	run -1 songrender -l tiny.rom
	assert_output "songrender: $lacks music"
	assert_equal "$(ls)" tiny.rom
}
