#!/usr/bin/env bats
# A game of another console, which onsoku-play knows only by its descriptor.
# shellcheck disable=SC2154 # window.bash sets $window
load common
load play/window

@test "onsoku-play: a dropped ROM of another console brings its screen, buttons and own settings" {
	printf WALK >game.walk
	printf '%s\n' 'act 1-2' 'character amy' 'width 284' 'boost on' 'key-boost c l' 'walk-act 9-2' >"$SETTINGS"
	launch play-other -v -s scale=1 "$SAMPLE"
	titled '1-2, Mido$'
	command_pad 'drop game.walk'
	said 'game.walk: this is Walk, for which onsoku has no sound'
	titled '^Onsoku: 9-2$'
	await has_size 320x224
	xdotool keydown c keydown z keydown Right
	holding right+c
	xdotool keyup c keyup z keyup Right
	press Escape 'Onsoku > '
	go_to Act
	press Right 'Act: 9-3'
	press Down '> Best times'
	enter Extras Extras
	press Right 'View: 398x224'
	press Down '> View follows'
	press Down '> Time of day'
	go_to Lightning
	press Down '> Restart'
	command_pad "drop $SAMPLE"
	titled '1-2, Mido$'
	await has_size 284x160
	xdotool keydown c
	await grep -qs '^[0-9].* boost$' -r "$DATA/runs"
	leave
	assert_equal "$(grep -E '^(walk-)?(act|width) ' "$SETTINGS" | xargs)" 'act 1-2 width 284 walk-act 9-3 walk-width 398'
	grep -q 'right+c' "$DATA"/runs/*-walk-9-2.keys
}

@test "onsoku-play: -s is for the ROM's game, and what a game lacks is told in one line" {
	printf WALK >game.walk
	printf WALL >game.wall
	launch play-other -s scale=1 -s act=9-3 -s width=400 game.walk
	titled '9-3$'
	await has_size 400x224
	leave
	run -1 grep -E '^walk-(act 9-3|width 400)' "$SETTINGS"
	run -2 play-other -s act=9-3 "$SAMPLE"
	run -2 play-other -s character=amy game.walk
	assert_output --partial 'character: Walk has none to choose'
	run -1 play-other game.wall
	assert_output 'onsoku-play: game.wall: this is Wall, for which onsoku has no pictures'
}

@test "onsoku-play: the Mega Drive sample is offered, played and recorded" {
	play
	said 'Onsoku > Sonic Advance'
	press Left 'Kite Coast: Sample'
	press Return
	titled '^Onsoku: 1-1$'
	await has_size 320x224
	xdotool keydown Right
	await reaches rings '[1-9]' "$ONSOKU_BUILD/sample.md" right
	leave
	ends_as end.keys "$ONSOKU_BUILD/sample.md"
}

@test "onsoku-play: the menu replays the route of the chosen act" {
	play -s act=1-2 "$ONSOKU_BUILD/sample.md"
	press Escape 'Onsoku > '
	enter Tools Tools
	go_to 'Watch a route'
	press Return 'Replaying'
	titled '^Onsoku: 1-2.*replay'
	leave
}
