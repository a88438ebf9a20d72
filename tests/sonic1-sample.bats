#!/usr/bin/env bats
# The tools on the Mega Drive sample: the assists, an edited act, and its sound.
load common
load sonic1-edit

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	CARTRIDGE=$ONSOKU_BUILD/sample.md
}

# last FIELDS LINE...: those columns in the last frame of that input.
last() { printf '%s\n' "${@:2}" | onsoku-sim -f "$1" "$CARTRIDGE" 2>/dev/null | tail -n 1 | tr '\t' ' '; }
# states LINE...: each state that the player is in, with his rings when it begins.
states() { printf '%s\n' "$@" | onsoku-sim -f state,rings "$CARTRIDGE" | awk 'NR > 1 && $1 != old { printf "%s/%s ", $1, $2; old = $1 }'; }

@test "no-harm: a badnik that would kill him does nothing" {
	assert_regex "$(states 'start 600 908' '400 -')" ' 6/0 '
	assert_equal "$(states 'assist no-harm' 'start 600 908' '400 -')" '2/0 '
}

@test "keep-rings: a hit throws him back and scatters nothing" {
	local input=('start 552 850' '400 -')
	assert_regex "$(states "${input[@]}")" ' 4/0 '
	assert_regex "$(states 'assist keep-rings' "${input[@]}")" ' 4/1 2/1 '
}

@test "endless-lives: a pit still kills, with every assist, but costs no life" {
	local input=('start 900 970' '400 -')
	assert_equal "$(last lives "${input[@]}")" 2
	assert_equal "$(last lives 'assist endless-lives' "${input[@]}")" 3
	assert_regex "$(states 'assist no-harm' 'assist keep-rings' 'assist endless-lives' "${input[@]}")" ' 6/0 '
}

@test "an act that is edited as Tiled does and packed plays as edited" {
	pack_edited_act "$CARTRIDGE" edited.md
	plays_as_edited "$CARTRIDGE" edited.md
}

@test "the sample's songs are rendered, and a run has sound" {
	run -0 songrender -o song.wav "$CARTRIDGE" 'act clear'
	onsoku-sim -a run.wav "$CARTRIDGE" <<<'120 -'
	for sound in song.wav run.wav; do
		assert [ "$(tail -c +100 "$sound" | tr -d '\0\377' | wc -c)" -gt 50000 ]
	done
}

@test "each route reaches the end of its act" {
	for act in 1 2 3; do
		run -0 onsoku-route -t 0 "$CARTRIDGE" "$ROOT/samples/routes/sonic1-sample/1-$act.keys"
		assert_line "$(head -n 1 "$ROOT/samples/routes/sonic1-sample/1-$act.keys")"
	done
}

@test "music and effects each have their own volume" {
	echo '300 -' >still.keys
	printf '%s\n' '200 -' '1 a' '99 -' >jump.keys
	level() { loudness "$CARTRIDGE" "$1.keys" "$2" "$3"; }
	song=$(level still 100 100)
	jump=$(level jump 0 100)
	assert [ "$song" -gt 100 ]
	assert [ "$jump" -gt 100 ]
	assert_equal "$(level still 0 100)" 0
	assert_equal "$(level still 100 0)" "$song"
	assert [ $((($(level still 50 100) * 2 - song) * 20 / song)) -eq 0 ]
	assert [ $((($(level jump 0 50) * 2 - jump) * 20 / jump)) -eq 0 ]
	assert [ "$(level jump 100 0)" -lt "$(level jump 100 100)" ]
}
