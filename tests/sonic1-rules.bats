#!/usr/bin/env bats
# Sonic 1's rules with no ROM. The test cartridge has terrain but none of the game's code, so it lacks the sines and
# every sprite: Sonic can fall on it, but not run. `make verify` compares play with the original.
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	mdcart 1 cart.bin >/dev/null
}

row() { onsoku-sim -f "$1" cart.bin in.keys 2>/dev/null | tail -n 1 | tr '\t' ' '; }

@test "the card, the delay and the fade come before play, and lag only moves the frame counter" {
	printf 'vblanks 100\n20 -\n' >in.keys
	assert_equal "$(row mode,vblanks)" '8c 120'
	printf 'vblanks 100\n40 -\n1 - 5\n' >in.keys
	assert_equal "$(row mode,vblanks,lag)" '0c 146 5'
}

@test "Start pauses the clock, and Start again lets it run" {
	printf '50 -\n1 start\n' >in.keys
	before=$(row time)
	echo '50 -' >>in.keys
	assert_equal "$(row time)" "$before"
	printf '1 start\n3 -\n' >>in.keys
	assert_equal "$(row time)" $((before + 3))
}

@test "a start below the act costs every life, unless they are endless" {
	printf 'start 40 600\nlives 2\n2000 -\n' >in.keys
	run -0 --separate-stderr onsoku-sim -f lives,mode,songs cart.bin in.keys
	assert_equal "${lines[-1]}" $'0\t00\te4'
	# shellcheck disable=SC2154
	[[ $stderr == *'the game is over'* ]]
	printf 'assist endless-lives\nstart 40 600\nlives 2\n2000 -\n' >in.keys
	assert_equal "$(row frame,lives)" '2000 2'
}

@test "a table that is missing is named" {
	run -0 onsoku-sim -f frame cart.bin <<<'20 -'
	assert_output --partial TABLE_SINES
}

@test "a wide view with overlays and a ghost can be drawn, and the run sounded" {
	echo '40 -' >in.keys
	run -0 onsoku-sim -g 480x224 -F -O all -G in.keys -p 40 -o frame -a sound.wav cart.bin in.keys
	assert [ -s frame40.png ]
	assert [ "$(wc -c <sound.wav)" -gt $((40 * 800 * 4)) ]
}

@test "every quirk has its row" {
	marked=$(grep -rhoE 'QUIRK\([a-z-]+\)' "$ROOT"/common/{classic,sonic1} | tr -d '()' | cut -c 6- | sort -u)
	assert_equal "$(sed -n 's/^| \x60\([a-z-]*\)\x60 | .*/\1/p' "$ROOT/docs/sonic-1.md" | sort)" "$marked"
}
