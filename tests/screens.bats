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

# The rest are on the course that has the screens; courses.bats compares its inputs with the original's dumps.
on_course() {
	COURSE_ROM=$ONSOKU_BUILD/courses/screens.gba
	INPUTS=$ROOT/tests/courses/screens
}

# record FILE SECTOR OFFSET COUNT: those bytes of a sector, as text.
record() { dd if="$1" bs=1 skip=$(($2 * 4096 + $3)) count="$4" status=none; }

@test "screens: the course's dumps show every menu" {
	on_course
	gzip -dc "$INPUTS"/*.tsv.gz | awk '$1 == "frame" { for (i = 1; i <= NF; i++) if ($i == "scene") at = i } { print $at }' |
		sort -u >scenes
	for scene in language logo title menu demo select course attack lobby records options player sound; do
		grep -qx "$scene" scenes
	done
}

@test "screens: a name is stored in the next sector, round to the first, and the older records stay" {
	on_course
	saveimage "$COURSE_ROM" "$INPUTS/name.keys" >after.sav
	assert_equal "$(record after.sav 0 16 6)" 'K BL  '
	assert_equal "$(record after.sav 1 0 4096 | tr -d '\377' | wc -c)" 0
	cmp -i 8192 after.sav "$INPUTS/finished.sav"
}

@test "screens: the four buttons start the game again, at the title if there is a save" {
	on_course
	first_after() { onsoku-sim -f scene "$COURSE_ROM" - <<<"$1"$'\nthrough on\n300 right\n1 a+b+select+start\n1 -' | tail -n 1; }
	assert_equal "$(first_after "save $INPUTS/finished.sav")" title
	assert_equal "$(first_after '')" language
}

@test "screens: romextract draws each menu, with and without its sprites" {
	on_course
	romextract -o out "$COURSE_ROM" tiles
	for menu in title main-menu character-select course-select time-attack best-times lobby records options language \
		sound-test player-data name link-records; do
		assert [ -s "out/screens/$menu.png" ]
		run -1 cmp "out/screens/$menu.png" "out/screens/$menu-background.png"
	done
}

@test "screens: a release with the USA's count of animations offers two languages, and saves the choice" {
	cp -R "$ONSOKU_BUILD/courses/screens" usa
	rm usa/sprites/90[67]-*
	rompack -o usa.gba usa
	options_after() { saveimage usa.gba - <<<$'from power-on\n40 -\n'"$1"$'\n1 a\n40 -' | od -An -tu1 -j 24 -N 3 | xargs; }
	assert_equal "$(options_after '1 down')" '0 0 0'
	assert_equal "$(options_after $'1 down\n1 -\n1 down')" '0 1 0'
}
