#!/usr/bin/env bats
# What the manual says of the game itself.
load ../common
load ../recipes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	ln -s "$ROM" game.gba
}

@test "recipe: check your own cartridge" {
	recipe 'Write a run'
	recipe 'Check your own cartridge'
	assert_line 'the same'
}

@test "recipe: find a route and share it" {
	recipe 'Find a route and share it'
	time=$(onsoku-sim -f time game.gba fast.keys | tail -n 1)
	assert_equal "$(onsoku-movie -t keys -o - game.gba fast.bk2 | onsoku-sim -f time game.gba | tail -n 1)" "$time"
	echo '2500 -' | onsoku-ref -P -f time game.gba+fast.bps | uniq -c | awk '$1 > 100 { print $2 }' | grep -x "$time"
}

@test "the table of acts is the registry's" {
	diff <(acts "$ROM") <(sed -n '/^| Act /,/^$/{/./p}' "$ROOT/docs/acts.md")
}

@test "each of the other twelve acts takes 1,500 random frames, drawn and mixed" {
	for act in {2..7}-{1,2}; do
		randplay -a "$act" -c any "$ROM" "${act/-/}" >run.keys
		run -0 --separate-stderr onsoku-sim -f frame,screen -a sound.wav "$ROM" run.keys
		assert [ "${#lines[@]}" -gt 1 ]
		[[ ${#lines[@]} == 1501 || ${stderr-} == *'after frame'* ]]
	done
}
