#!/usr/bin/env bats
# The fixed scenes print three colours: a sprite (adadad), a second one, and the background (525252).
load common

@test "compositor: backgrounds and sprites land where a plain model puts them" {
	run -0 compose shapes 1 300
	assert_output '300 scenes agree'
}

@test "compositor: the short cuts give the same bytes as going pixel by pixel" {
	run -0 compose paths 2 1000
	assert_output '1000 scenes agree'
}

@test "compositor: sprites are drawn while their line has cycles left" {
	run -0 compose plain
	assert_output 'adadad adadad 525252'
	run -0 compose cycles
	assert_output 'adadad 525252 525252'
}

@test "compositor: darkening rounds red up and the others down, as mGBA does" {
	run -0 compose darken
	assert_output '777676 777676 393838'
}

@test "compositor: brightening and mixing touch only their targets" {
	run -0 compose brighten
	assert_output 'c6c6c6 c6c6c6 525252'
	run -0 compose mix
	assert_output '6b6b6b 6b6b6b 525252'
}

@test "compositor: a translucent sprite stays bright above a fade" {
	run -0 compose above-fade
	assert_output '000000 adadad 000000'
}

@test "compositor: windows choose the layers and the effect" {
	run -0 compose window
	assert_output '525252 adadad 000000'
	run -0 compose sprite-window
	assert_output 'adadad ffffff 525252'
}
