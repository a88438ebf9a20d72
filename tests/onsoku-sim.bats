#!/usr/bin/env bats
# shellcheck disable=SC2154 # `run --separate-stderr` sets $stderr
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	printf '40 -\n1 a\n19 -\n90 right\n' >run.keys
}

sim() { onsoku-sim "$@" "$SAMPLE" run.keys; }
# The width and height in a PNG file's header.
png_size() { od -An -j16 -N8 -tu1 "$1" | awk '{ print $3 * 256 + $4 "x" $7 * 256 + $8 }'; }

@test "onsoku-sim: prints the default columns, a row for each frame" {
	run -0 --separate-stderr sim
	assert_line -n 0 "$(printf '%s\t' frame keys x y vx vy speed angle flags state anim variant layer \
		camx camy rings lives score time rng)tasks"
	assert_equal "${#lines[@]}" 151
	assert_line -n 41 --regexp $'^41\t001\t'
}

@test "onsoku-sim: the keys or the map may come from standard input" {
	sim >want.tsv
	onsoku-sim "$SAMPLE" <run.keys | diff want.tsv -
	romscan "$SAMPLE" | sim -m - | diff want.tsv -
	run -2 onsoku-sim -m - "$SAMPLE"
	assert_output --partial 'only one file can come from standard input'
}

@test "onsoku-sim: -c is silent on a match, and names the first frame and fields that differ" {
	sim -f frame,x,lives,screen >want.tsv
	run -0 sim -c want.tsv
	assert_output ''
	awk 'BEGIN { OFS = "\t" } $1 == 70 || $1 == 80 { $3 = 7 } 1' want.tsv >other.tsv
	run -1 sim -c other.tsv
	assert_line -n 0 'frame 70: lives is 3, expected 7'
	run -0 sim -f x,screen -c other.tsv
}

@test "onsoku-sim: a run that is shorter than the expected dump is a mismatch" {
	sim >want.tsv
	echo '10 -' >run.keys
	run -1 sim -c want.tsv
	assert_output --partial 'frame 11'
}

@test "onsoku-sim: -T lists a frame's tasks in order of priority" {
	sim -T 5 >tasks
	assert_equal "$(wc -l <tasks)" "$(sim -f tasks | sed -n 6p)"
	cut -f 2 tasks | LC_ALL=C sort -c
	run -0 sim -v -T 5
	assert_line --regexp $'\ttitle card$'
	run -0 sim -v -T 100
	assert_line --regexp $'\tHUD$'
	refute_line --partial 'title card'
}

@test "onsoku-sim: the screen field is the CRC-32 of the raw video's frame" {
	sim -r run.rgb -f screen >got.tsv
	assert_equal "$(wc -c <run.rgb)" $((150 * 240 * 160 * 3))
	tail -c $((240 * 160 * 3)) run.rgb >last.rgb
	assert_equal "$(crc_text last.rgb)" "$(tail -n 1 got.tsv)"
	[ "$(sort -u got.tsv | wc -l)" -gt 50 ]
}

@test "onsoku-sim: -p writes the chosen frames, at the size and scale asked for" {
	run -0 sim -p 7,100-102 -o shot -g 300x200 -s 3
	assert_output ''
	assert_equal "$(echo shot*)" 'shot100.png shot101.png shot102.png shot7.png'
	assert_equal "$(png_size shot7.png)" 900x600
	sim -p 7 -o - -g 300x200 -s 3 | cmp - shot7.png
	assert_equal "$(sim -r - -g 241x161 -s 2 | wc -c)" $((150 * 482 * 322 * 3))
}

@test "onsoku-sim: -d sets a frame beside another picture and counts the difference" {
	sim -p 100,150 -o shot
	run -0 sim -p 100 -d shot100.png -o both
	assert_output 'onsoku-sim: 0 pixels differ'
	assert_equal "$(png_size both100.png)" 720x160
	run -0 sim -p 100 -d - -o both <shot150.png
	assert_output --regexp '^onsoku-sim: [1-9][0-9]* pixels differ$'
	run -1 sim -p 100 -d both100.png -o again
	assert_output 'onsoku-sim: both100.png: the picture is 720x160, and ours 240x160'
	head -c 100 shot100.png >cut.png
	run -1 sim -p 100 -d cut.png -o again
	assert_output 'onsoku-sim: cut.png: the PNG file is cut short'
	[ ! -e again100.png ]
}

@test "onsoku-sim: the dump is the same in every view" {
	sim -f all >want.tsv
	sim -f all -g 368x208 -F -r /dev/null | diff want.tsv -
}

@test "onsoku-sim: a frame past the run's end is an error, and earlier pictures are kept" {
	run -1 sim -p 150-151 -o shot
	assert_output 'onsoku-sim: run.keys: there is no frame 151: the run has 150'
	[ -s shot150.png ]
}

@test "onsoku-sim: a reset ends the run after its row" {
	printf '5 -\n5 a+b+select+start\n' >run.keys
	run -0 --separate-stderr sim -f frame
	assert_equal "${lines[-1]}" 6
	assert_equal "$stderr" 'onsoku-sim: after frame 6: a+b+select+start resets the game'
}

@test "onsoku-sim: the dump streams, and a closed pipe ends it quietly" {
	echo '2000000000 -' >run.keys
	assert_equal "$(sim -f frame 2>errors | head -n 3 | xargs)" 'frame 1 2'
	[ ! -s errors ]
}

@test "onsoku-sim: bad input gets one line with the file, the place and the cause" {
	run -1 onsoku-sim missing.gba run.keys
	assert_output 'onsoku-sim: missing.gba: No such file or directory'
	run -1 sim -c missing.tsv
	assert_output 'onsoku-sim: missing.tsv: No such file or directory'
	run -1 sim -p 1 -o missing/shot
	assert_output 'onsoku-sim: missing/shot1.png: No such file or directory'
	echo old >run.rgb
	printf '5 -\n5 sideways\n' >run.keys
	run -1 sim -r run.rgb
	assert_output --regexp "^onsoku-sim: run.keys: line 2: .*sideways"
	assert_equal "$(cat run.rgb)" old
}

@test "onsoku-sim: a full disk is reported" {
	run -1 sim -r /dev/full
	assert_output 'onsoku-sim: /dev/full: No space left on device'
	dump_to_full() { sim >/dev/full; }
	run -1 dump_to_full
	assert_output 'onsoku-sim: standard output: No space left on device'
}

@test "onsoku-sim: the video may not replace an input" {
	cp "$SAMPLE" game.gba
	run -2 onsoku-sim -r game.gba game.gba run.keys
	assert_output --partial 'game.gba: is an input'
	run -2 sim -r ./run.keys
	cmp "$SAMPLE" game.gba
}

@test "onsoku-sim: wrong usage is named" {
	while IFS='|' read -r options cause; do
		read -ra words <<<"$options"
		run -2 sim "${words[@]}"
		assert_output --partial -- "$cause"
	done <<-'END'
		-f x,nonsense|nonsense
		-p 3|-p and -o go together
		-p 9-3 -o x|'9-3' is not a frame
		-p 0 -o x|'0' is not a frame
		-p 1,2 -o -|-o - needs -p with one frame
		-d x.png|-d needs -p with one frame
		-g 400x300|not a size from 240x160 to 368x208
		-s 17|-s
		-f x -r -|can go to standard output
	END
}

@test "onsoku-sim: a larger view has the console's picture in its middle, and a following one the player" {
	printf '40 -\n1 a\n19 -\n' >run.keys
	for _ in 1 2 3; do printf '10 down\n1 down+a\n1 down\n1 down+a\n1 down\n100 right\n'; done >>run.keys
	run -0 views "$SAMPLE" run.keys
	assert_output --regexp '^centred [1-9][0-9]+ followed [1-9][0-9]* walled 0$'
}

@test "onsoku-sim: the act field names the act, and -c reads it" {
	printf 'act 1-2\nrings 42\n2 -\n' >run.keys
	run -0 sim -f act,rings
	assert_output $'act\trings\n1-2\t42\n1-2\t42'
	run -1 sim -c - <<<$'act\n1-2\n1-1'
	assert_line 'frame 2: act is 1-2, expected 1-1'
	run -1 sim -c - <<<$'act\n9-9'
	assert_output --partial "'9-9' is no value for act"
}

@test "onsoku-sim: with time-limit off the clock stops at ten minutes, with no warning and no life lost" {
	printf 'time-limit off\n36600 -\n' >run.keys
	sim -f time,lives,songs | tail -n 1500 >end.tsv
	assert_equal "$(cut -f 2,3 end.tsv | uniq)" $'3\t-'
	assert_equal "$(tail -n 1 end.tsv | cut -f 1)" 36001
}
