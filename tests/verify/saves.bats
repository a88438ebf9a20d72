#!/usr/bin/env bats
# Saves and restarts, both ways between our game and the original's code.
load ../common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	INPUTS=$ROOT/tests/courses/screens
	"$ROOT/tests/verify/fill-blanks" "$ROM" game.gba >/dev/null
	[[ -e game.gba ]] || ln -s "$ROM" game.gba
}

both_save() {
	saveimage game.gba "$1" >ours.sav
	onsoku-ref -z -B theirs.sav game.gba "$1"
	cmp ours.sav theirs.sav
}

# attack [DIRECTIVE]: a time attack that starts just before the goal.
attack() { printf '%s\n' "${1-}" 'mode time-attack' 'through on' 'start 12200 900' '420 right' '500 -'; }

@test "after a time attack the whole save equals the original's, and each side plays on from the other's" {
	attack >first.keys
	both_save first.keys
	assert [ "$(od -An -tu4 -j 32 -N 4 ours.sav)" -lt 36000 ]
	cp ours.sav kept.sav
	attack 'save kept.sav' >second.keys
	both_save second.keys
	assert [ "$(od -An -tu4 -j $((4096 + 36)) -N 4 theirs.sav)" -lt 36000 ]
}

@test "without -z the original's save differs only behind its record, and opens here" {
	attack >first.keys
	saveimage game.gba first.keys >ours.sav
	onsoku-ref -B plain.sav game.gba first.keys
	cmp -n 1072 ours.sav plain.sav
	cmp -i 4096 ours.sav plain.sav
	attack 'save plain.sav' >second.keys
	both_save second.keys
}

@test "the write that goes round to the first sector equals the original's" {
	attack "save $INPUTS/finished.sav" >round.keys
	both_save round.keys
	assert_equal "$(head -c 4 ours.sav)" PIRO
}

@test "a run from power-on with a restart becomes a movie and comes back, and is not baked" {
	printf '%s\n' 'from power-on' '300 -' '1 a' '100 -' '1 a+b+select+start' '400 -' '1 a+b+select+start' '140 -' '1 start' '5 -' '1 down' '9 -' >run.keys
	onsoku-movie -o run.bk2 game.gba run.keys
	onsoku-movie -p -t keys -o back.keys game.gba run.bk2
	onsoku-ref -z -f keys,scene,songs game.gba run.keys | head -n 950 >theirs.tsv
	assert_equal "$(sed -n '403p; 804p' theirs.tsv | cut -f 2 | xargs)" 'logo title'
	onsoku-sim -f keys,scene,songs game.gba back.keys | head -n 950 | diff - theirs.tsv
	run -1 onsoku-movie -o baked.gba game.gba run.keys
	assert_output --partial 'frame 402: a run that goes on after a+b+select+start cannot be baked'
}

@test "a baked run from power-on writes the record that the run does, a sector further on" {
	printf '%s\n' 'from power-on' '40 -' '1 up' '1 a' '1 -' '1 a' '750 -' '1 start' '130 -' '1 start' '3 -' '1 up' '1 -' \
		'1 up' '1 a' '90 -' '1 down' '1 a' '1 -' '1 left' '1 a' '1 b' '50 -' >run.keys
	onsoku-movie -o baked.gba game.gba run.keys
	onsoku-ref -P -B theirs.sav baked.gba <<<'1200 -'
	saveimage game.gba run.keys >ours.sav
	assert_equal "$(od -An -tu1 -j $((4096 + 24)) -N 1 ours.sav | xargs)" 1
	cmp -i 4096:8192 -n 1072 ours.sav theirs.sav
}
