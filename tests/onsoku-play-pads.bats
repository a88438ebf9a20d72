#!/usr/bin/env bats
# Controllers, through SDL's virtual ones. A known one numbers its inputs as SDL_gamecontroller.h does.
load common
load play/window

A=0 X=2 Y=3 BACK=4 UP=11 DOWN=12 LEFT_X=0 LEFT_TRIGGER=4

@test "onsoku-play: a controller plugged in during play works beside the keyboard, and lets go when unplugged" {
	play_plugged "$SAMPLE"
	xdotool keydown Up
	holding up
	command_pad 'plug known'
	said 'is ready'
	command_pad "axis $LEFT_X 1" "axis $LEFT_X 8000" "button $X 1"
	holding up+b
	command_pad "button $X 0" "axis $LEFT_X 30000" "button $A 1"
	holding right+up+a
	command_pad unplug
	said 'is unplugged'
	holding up
	command_pad 'plug known' "button $DOWN 1"
	holding down
	leave
	ends_as end.keys
}

@test "onsoku-play: a controller works the menu, is remapped, and rewinds" {
	play_plugged -p 600 -s rewind-speed=16 "$SAMPLE" "$ROUTE"
	command_pad 'plug known'
	for button in $BACK $UP $UP $A $DOWN $A $A; do tap "$button"; done
	said 'Controller > A: jump: press one now'
	tap $Y
	said 'A: jump: y'
	tap $BACK
	said 'The menu is closed'
	command_pad "axis $LEFT_TRIGGER -32768" "axis $LEFT_TRIGGER 32767"
	titled 'paused at 0$'
	command_pad "axis $LEFT_TRIGGER -32768" "button $Y 1"
	press t 'Yours from frame 0'
	press p
	holding a
	leave
	grep -qx 'pad-a y' "$SETTINGS"
	grep -qx 'pad-boost +righttrigger' "$SETTINGS"
	ends_as end.keys
}

@test "onsoku-play: an unknown controller is taught, and known from then on" {
	play_plugged "$SAMPLE"
	command_pad 'plug unknown'
	said 'is unknown: press one of its buttons'
	tap 0
	said '1 of 16: Press up'
	command_pad 'hat '{1,0,4,0,8,0,2,0}
	for button in 7 6 5 7 9 8; do tap $button; done # the second 7 skips a step
	said '11 of 16'
	press Return '12 of 16'
	tap 7
	command_pad 'axis 2 '{-32000,32767,-32768} 'button 3 '{1,0} 'axis 0 '{500,30000,0} 'axis 1 '{-500,-30000,0}
	said 'The controller is learnt'
	command_pad 'hat 2' 'button 7 1'
	holding right+a
	leave
	assert_equal "$(cut -d , -f 3- "${SETTINGS%/*}/gamecontrollerdb.txt")" \
		'dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,a:b7,b:b6,x:b5,start:b9,back:b8,lefttrigger:a2,righttrigger:b3,leftx:a0,lefty:a1~,platform:Linux,'

	play_plugged "$SAMPLE"
	command_pad 'plug unknown'
	said 'is ready'
	command_pad 'axis 1 '{-500,-30000} 'button 5 1'
	holding down+b
	leave
}

@test "onsoku-play: a lesson that is pressed through with one button leaves a known controller as it was" {
	play_plugged "$SAMPLE"
	command_pad 'plug known'
	for button in $BACK $UP $UP $A $DOWN $DOWN; do tap "$button"; done
	said '> Teach a controller'
	press Return 'Press any button on the controller'
	for _ in {0..16}; do tap $A; done
	said 'nothing is learnt'
	tap $BACK
	said 'The menu is closed'
	command_pad "button $A 1"
	holding a
	leave
	[ ! -e "${SETTINGS%/*}/gamecontrollerdb.txt" ]
}
