#!/usr/bin/env bats
# Sonic Advance outside the acts, as far as the sample has the data.
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

# flash file options checksum: a save with one record.
flash() {
	head -c 65536 /dev/zero >"$1"
	poke "$1" 0 PIRO
	poke "$1" 0x18 "$2"
	poke "$1" 0x42C "$3"
}

@test "screens: the scene of an act is act" {
	run -0 onsoku-sim -f frame,scene "$SAMPLE" - <<<'1 -'
	assert_line --index 1 $'1\tact'
}

@test "screens: through changes nothing inside an act" {
	keys=$ROOT/tests/runs/act-2-sonic.keys
	onsoku-sim -f all "$SAMPLE" "$keys" 2>/dev/null | head -n 600 >plain.tsv
	cat - "$keys" <<<'through on' | onsoku-sim -f all "$SAMPLE" - 2>/dev/null | head -n 600 | cmp plain.tsv
}

@test "screens: a cartridge of acts alone says what it lacks" {
	run -1 onsoku-sim "$SAMPLE" - <<<$'from power-on\n1 -'
	assert_output --partial 'this cartridge has no title screen'
	run -0 onsoku-sim -f frame "$SAMPLE" - <<<$'through on\nlives 1\n38000 -'
	assert_line --partial 'the title screen, whose data this cartridge does not have'
}

@test "screens: a run has one way to start" {
	run -1 onsoku-sim "$SAMPLE" - <<<$'special 1\nmode time-attack\n1 -'
	assert_output --partial 'a run has only one of'
	run -1 onsoku-sim "$SAMPLE" - <<<$'special 8\n1 -'
	assert_output --partial 'from 1 to 7'
}

@test "screens: time attack ends at the lobby, and writes the time to the save" {
	printf '%s\n' 'mode time-attack' 'start 6344 317' '2000 right' >attack.keys
	run -0 bash -c "onsoku-sim '$SAMPLE' attack.keys >/dev/null"
	assert_line --partial 'the game leaves for the lobby of time attack'
	saveimage "$SAMPLE" attack.keys >attack.sav
	assert_equal "$(head -c 4 attack.sav)" PIRO
	assert [ "$(od -An -tu4 -j 32 -N 4 attack.sav)" -lt 36000 ]
}

@test "screens: a save's options count, and a damaged record does not" {
	jump() { onsoku-sim -f y,vy "$SAMPLE" - <<<"$1"$'\n300 -\n20 '"$2"; }
	flash damaged.sav '\0\0\0\0\x01' 'PIRO'
	flash whole.sav '\0\0\0\0\x01' 'QIRO'
	assert_equal "$(jump 'save damaged.sav' a)" "$(jump '' a)"
	assert_equal "$(jump 'save whole.sav' b)" "$(jump '' a)"
}

@test "screens: a save of the wrong size is refused" {
	echo short >short.sav
	run -1 onsoku-sim "$SAMPLE" - <<<$'save short.sav\n1 -'
	assert_output --partial 'short.sav: is too small for a save'
}
