#!/usr/bin/env bats
# The save that onsoku-play keeps for a game that is played from power-on.
load common
load play/window

power_on() {
	play "$ONSOKU_BUILD/courses/screens.gba"
	press Escape 'Onsoku > '
	enter Tools Tools
	go_to 'Play from power-on'
	press Return
}

has_save() { compgen -G "$DATA/roms/*/game.sav" >/dev/null; }

# The choice of language at the first start writes a save.
choose_language() {
	xdotool keydown x
	await has_save
	xdotool keyup x
}

@test "onsoku-play: a damaged save is kept aside, and the first choice starts a new one" {
	power_on
	choose_language
	leave
	SAVE=$(echo "$DATA"/roms/*/game.sav)
	echo damaged >"$SAVE"
	power_on
	said 'The save is damaged, and is kept as'
	choose_language
	leave
	assert_equal "$(cat "${SAVE%/*}"/*-damaged.sav)" damaged
	assert_equal "$(head -c 4 "$SAVE") $(wc -c <"$SAVE")" 'PIRO 65536'
}
