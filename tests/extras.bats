#!/usr/bin/env bats
# The boost, the assists and the views, on an act of their own. The boost's figures are those of Sonic Rush.
load common
load extras/course

setup_file() { make_course; }
setup() { cd "$BATS_TEST_TMPDIR" || return; }

# Checks each row of `keys,speed` or `keys,vx` against the one before, on the level. $1 is the braking against a
# held direction, $2 with none. Prints how many rows it checked.
check_driving() {
	awk -v against="$1" -v idle="$2" '
		function abs(v) { return v < 0 ? -v : v }
		function brake(v, by) { return abs(v) < by ? 0 : v < 0 ? v + by : v - by }
		function gain(v,    s) {
			if (abs(v) <= 691) return 48
			s = int((abs(v) - 691) * 256 / (3072 - 691))
			return 48 - int(48 * int((s > 256 ? 256 : s) * 63488 / 65536) / 256)
		}
		NR > 1 {
			way = $1 ~ /[13].$/ ? 1 : $1 ~ /2.$/ ? -1 : 0
			want = !way ? brake(v, idle) : (way * v < 0 ? brake(v, against) : v) + way * gain(v)
			if (way * want > 3072) want = way * 3072
			if ($2 != want) { print "row " NR ": " $2 ", expected " want; exit 1 }
		}
		{ v = $2 }
		END { print NR - 1 }'
}

# The number of trail segments says whether a boost has begun.
starts() { [ "$(boostlook trail "$COURSE" run.keys | tail -n 1 | cut -f 1)" != 0 ]; }

@test "boost: starts at 12 pixels a frame, the way that is held or else faced, in the walk state" {
	keys 'boost on' '1 right+boost'
	assert_equal "$(last speed,state,flags)" '3072 4 00000000'
	keys 'boost on' '1 left+boost'
	assert_equal "$(last speed,state,flags)" '-3072 4 00000001'
	keys 'boost on' '3 left' '20 -' '1 boost'
	assert_equal "$(last speed)" $((80 - 3072))
}

@test "boost: needs Sonic on his feet, with nothing else under way" {
	keys 'boost on' '5 down' '2 boost'
	starts
	while read -r before; do
		keys 'boost on' "${before//;/$'\n'}"
		run -1 starts
	done <<-END
		3 a;2 a+boost
		60 right;2 down;2 boost
		5 down;2 down+a;2 down+boost
		2 b;2 boost
	END
	for character in tails knuckles amy; do
		keys "boost on,character $character" '2 boost'
		run -1 starts
	done
}

@test "boost: needs a fresh press" {
	keys 'boost on' '2 a' '90 boost'
	assert_equal "$(last speed,flags)" '0 00000000'
	printf 'boost on\n320 boost\n' >run.keys
	assert_equal "$(last speed)" 0
}

@test "boost: with no press the run is the one without it" {
	randplay -n 900 "$SAMPLE" 3 >plain.keys
	cat <(echo 'boost on') plain.keys >run.keys
	onsoku-sim -f all "$SAMPLE" plain.keys | onsoku-sim -c - "$SAMPLE" run.keys
}

@test "boost: on the ground it brakes by 80, and gains 48 fading to 2" {
	keys 'boost on,start 100 369' '15 boost' '200 right+boost' '5 left+boost' '5 left+right+boost'
	assert_equal "$(rows keys,speed | check_driving 80 80)" 224
	assert_equal "$(rows speed | sed -n 215p)" 3072
}

@test "boost: in the air it brakes by 160 or 80, with no drag, and steers after a rolling jump" {
	keys 'boost on' '2 right+boost' '2 down+boost' '4 a+boost' '25 left+a+boost' '20 right+a+boost'
	assert_equal "$(rows keys,vx | tail -n +5 | check_driving 160 80)" 48
	assert_equal "$(last flags)" 00000116
}

@test "boost: downhill the top speed rises by up to 2 pixels, with the sine of the angle" {
	keys 'boost on,start 5900 369' '45 right+boost'
	rows angle,speed | awk '
		NR > 1 && $2 > 3072 + 2 * int(256 * sin(angle * 3.14159265 / 128) + 0.001) { too_fast = 1 }
		{ angle = $1; faster += $2 > 3072 } END { exit too_fast || faster < 10 }'
}

@test "boost: he keeps his speed when it ends, and can start again 8 frames later" {
	keys 'boost on' '5 right+boost' '5 right'
	assert_equal "$(last speed)" 3072
	keys 'boost on' '5 boost' '7 -' '1 right+boost'
	assert [ "$(last speed)" -lt 3072 ]
	keys 'boost on' '5 boost' '8 -' '1 right+boost'
	assert_equal "$(last speed)" 3072
}

@test "boost: ends on the ninth frame in a row that moves less than 6 pixels" {
	keys 'boost on' '40 boost'
	# Frame 20 is the first to move less than 1,536, and frame 21 the first to know it.
	assert_equal "$(rows speed | sed -n '19,20p;28,30p' | xargs)" '1552 1472 832 824 816'
}

@test "boost: neither the attack nor the spin dash starts" {
	keys 'boost on' '2 right+boost' '1 right+boost+b'
	assert_equal "$(last speed,state)" '3072 4'
	keys 'boost on,start 5740 369' '3 right+boost' '2 down+boost' '1 down+boost+a'
	assert_equal "$(last state)" 5
}

@test "boost: turning from a wall ends the push" {
	keys 'boost on,start 5740 369' '4 right+boost'
	assert_equal "$(last state)" 14
	echo '2 left+boost' >>run.keys
	assert_equal "$(last state,flags)" '4 00000001'
}

@test "boost: breaks a boulder, a box and an enemy without slowing, and each hit shakes the screen anew" {
	keys 'boost on,start 2900 369' '140 right+boost'
	assert_equal "$(rows speed,y | sort -u | wc -l)" 1
	assert_equal "$(last rings,score)" '15 100'
	assert_equal "$(boostlook trail "$COURSE" run.keys | cut -f 2 | grep -cx -- -2,2)" 4
}

@test "boost: its attack box reaches 32 pixels, edge included" {
	# The boulder's left edge, from where it holds a player who walks into it: 6 + 5 pixels off.
	keys 'start 3100 369' '120 right'
	edge=$(($(last x) / 256 + 11))
	for reach in 32 33; do
		keys "boost on,start $((edge - reach - 12)) 369" '2 right+boost'
		onsoku-sim -v -T 302 "$COURSE" run.keys >"tasks$reach"
	done
	grep -q rubble tasks32
	run -1 grep rubble tasks33
}

@test "boost: spikes do no harm, but a pit kills" {
	keys 'start 5100 369' '300 right'
	rows state | grep -qx 1
	keys 'boost on,start 5100 369' '14 right+boost'
	assert_equal "$(last state)" 14
	keys 'boost on,start 6700 497' '10 right+boost' '20 left+boost' '300 boost'
	assert_equal "$(last lives)" 2
}

@test "boost: the camera drops behind for 8 frames, then leads by up to 88 pixels, and settles" {
	keys 'boost on' '90 right+boost' '60 left' '150 -'
	onsoku-sim -f x,camx "$COURSE" run.keys | tail -n +301 | awk '
		function floor(v) { return v < int(v) ? int(v) - 1 : int(v) }
		NR > 2 {
			# The camera runs before Sonic, and so sees the move of the frame before.
			goal = NR <= 10 ? goal + 16 * dx : NR <= 92 ? -16 * dx : 0
			goal = goal > 22528 ? 22528 : goal < -22528 ? -22528 : goal
			step = floor((goal - lead) / (NR <= 10 ? 4 : 16))
			lead = !goal && !step ? 0 : lead + step
			if (lead && $2 != int(x / 256) - floor(lead / 256) - 120) exit 1
			if (lead < least) least = lead
		}
		{ dx = $1 - x; x = $1 }
		END { exit lead != 0 || least > -87 * 256 }'
}

@test "boost: the shake moves the picture for 8 frames" {
	keys 'boost on' '10 right+boost'
	assert_equal "$(boostlook trail "$COURSE" run.keys | cut -f 2 | xargs)" \
		'-2,2 2,-4 2,-4 -4,4 4,-2 4,-2 -2,0 4,2 0,0 0,0'
}

@test "boost: the trail grows to 10 segments of known alphas, and shrinks a segment a frame" {
	keys 'boost on' '12 right+boost' '12 right'
	boostlook trail "$COURSE" run.keys >trail.tsv
	assert_equal "$(cut -f 1 trail.tsv | xargs)" '1 2 3 4 5 6 7 8 9 10 10 10 10 9 8 7 6 5 4 3 2 1 0 0'
	want=
	for alpha in 6 10 14 18 16 14 11 9 6 4; do
		low=$(((11 * (alpha + 1) + 16) >> 5)) high=$(((63 * (alpha + 1) + 16) >> 5))
		want+=$(printf '%02x%02x%02x ' $((4 * low + low / 16)){,} $((4 * high + high / 16)))
	done
	assert_equal "$(sed -n 12p trail.tsv | cut -f 3)" "$want"

	keys 'boost on' '3 right+boost' '4 right'
	assert_equal "$(boostlook trail "$COURSE" run.keys | cut -f 1 | xargs)" '1 2 3 3 2 1 0'
	keys 'boost on' '12 right+boost' '8 right' '2 right+boost'
	assert_equal "$(boostlook trail "$COURSE" run.keys | tail -n 3 | cut -f 1 | xargs)" '3 1 2'
}

@test "boost: triangles fill as on the DS, and the first to reach a pixel keeps it" {
	assert_equal "$(boostlook fill 1 5 9 1 9 5 1 1 9 1 1 5 | sed -n 1,6p | xargs)" \
		'............ .22222211... .22221111... .22111111... .11111111... ............'
	# The one that ends higher comes first.
	assert_equal "$(boostlook fill 2 0 8 6 2 6 0 2 6 2 3 2 | xargs)" \
		'..1......... ..11........ 222222...... ..1111...... ..11111..... ..111111.... ............ ............'
	assert_equal "$(boostlook fill -9000 -9000 30000 0 0 30000 | sort -u)" 111111111111
}

@test "boost: sprites are flipped and turned as on the DS" {
	stamp() { boostlook stamp "$@" | sed -n 3,7p | cut -c 4-9 | xargs; }
	assert_equal "$(stamp 0 -)" '...... ...... ..1234 ..567. ......'
	assert_equal "$(stamp 0 x)" '...... ...... 4321.. .765.. ......'
	assert_equal "$(stamp 0 y)" '..567. ..1234 ...... ...... ......'
	assert_equal "$(stamp 64 -)" '...... .551.. .662.. .773.. .773..'
	for case in '0 0 0' '0 5 0' '5 5 8192' '5 0 16384' '0 -5 32768' '-5 -5 40960' '1 2 4836' '-2 1 53988'; do
		read -r y x angle <<<"$case"
		assert_equal "$(boostlook arctan "$y" "$x")" "$angle"
	done
}

@test "boost: a sprite blends 12 to 14 with the picture, or with the trail's own colour" {
	# Grey 16 of 31 is 32 of 63. Under (8, 0, 31) that gives 40, 28 and 63; over the trail 22, 10 and 63.
	assert_equal "$(boostlook blend 0x848484 0xFC08 0)" a271ff
	assert_equal "$(boostlook blend 0x848484 0xFC08 4)" 5928ff
	assert_equal "$(boostlook blend 0x848484 0 18)" 5151cb
}

@test "boost: its sound plays once, at the effects' volume, and after a jump in time from the same place" {
	keys 'boost on' '2 -' '60 right+boost'
	boostlook sound "$COURSE" run.keys 100 >full
	assert_equal "$(awk '{ print ($1 > 0) }' full | uniq -c | xargs)" '2 0 45 1 15 0'
	boostlook sound "$COURSE" run.keys 50 | paste full - | awk '($1 - 2 * $2) ^ 2 > 9 { exit 1 }'
	boostlook jumps "$COURSE" run.keys 100 | paste full - | awk '($1 - $2) ^ 2 > 200 ^ 2 || !$1 != !$2 { exit 1 }'
}

@test "boost: its sound waits through a pause, and stays out of the driver's own mix" {
	keys 'boost on' '2 boost' '1 boost+start' '100 boost' '1 boost+start' '5 boost'
	boostlook sound "$COURSE" run.keys 100 >peaks
	assert_equal "$(sed -n 100p peaks)" 0
	assert [ "$(tail -n 1 peaks)" -gt 3000 ]

	keys 'boost on' '20 boost'
	onsoku-sim -x with.raw -a with.wav "$COURSE" run.keys
	keys '' '20 -'
	onsoku-sim -x without.raw -a without.wav "$COURSE" run.keys
	cmp with.raw without.raw
	run -1 cmp with.wav without.wav
}

@test "gauge: a start costs 40 of 600 and a frame 2, and an empty one starts nothing" {
	keys 'boost gauge,start 2900 369' '171 left+boost' '10 -' '200 right+boost'
	# The first boost takes 380, which leaves a start and 90 more frames. The trail shrinks two frames later.
	assert_equal "$(boostlook trail "$COURSE" run.keys | tail -n 200 | cut -f 1 | grep -n '^9$' | xargs)" '9:9 93:9'
	printf '%s\n' '200 left' '2 boost' >>run.keys
	run -1 starts
}

@test "gauge: a ring gives back 20 and an enemy 100" {
	# Its height in the picture, a pixel for each 6.
	level() {
		onsoku-sim -r - "$COURSE" run.keys | tail -c $((240 * 160 * 3)) | od -An -v -tu1 -w720 |
			awk '$19 == 255 && $20 == 240 && $21 == 96 { if (!top) top = NR; bottom = NR } END { print bottom - top + 1 }'
	}
	keys 'boost gauge,start 600 369' '61 right+boost'
	assert_equal "$(level)" $(((600 - 40 - 60 * 2 + 5) / 6))
	keys 'boost gauge,start 5150 369' '76 left+boost'
	assert_equal "$(last rings,score)" '0 100'
	assert_equal "$(level)" $(((600 - 40 - 75 * 2 + 100 + 5) / 6))
	echo '25 left+boost' >>run.keys
	assert_equal "$(last rings)" 5
	assert_equal "$(level)" $(((600 - 40 - 100 * 2 + 100 + 5 * 20 + 5) / 6))
}

# Runs through five rings into an enemy, and stops. Prints whether he was hit and the least rings after them.
meet_enemy() {
	keys "$1,start 4050 369" '170 right' '20 -'
	rows state,rings | awk '$2 == 5 && !full++ { least = 5 } $2 < least { least = $2 } $1 == 15 { hit = 1 }
		END { print hit + 0, least }'
}

@test "assists: no-harm makes enemies harmless, keep-rings keeps the rings, and neither does the other's job" {
	assert_equal "$(meet_enemy '')" '1 0'
	assert_equal "$(meet_enemy 'assist no-harm')" '0 5'
	assert_equal "$(meet_enemy 'assist keep-rings')" '1 5'
	assert_equal "$(meet_enemy 'assist endless-lives')" '1 0'
}

@test "assists: spikes still kill a player with no rings" {
	keys 'assist no-harm,assist keep-rings,start 5100 369' '300 right'
	assert_equal "$(last lives)" 2
}

@test "assists: a pit still kills, and only endless-lives keeps the life" {
	for assist in no-harm:0 keep-rings:0 endless-lives:1; do
		keys "assist ${assist%:*},lives 1,start 6780 497" '60 right' '340 -'
		rows state | grep -qx 1
		assert_equal "$(last lives)" "${assist#*:}"
	done
	assert_equal "$(last x,state)" "$((6780 * 256)) 0"
}

@test "views: the dump of random play is the same at any size, following or not" {
	for seed in 1 2; do
		randplay -c any -a "1-$((seed % 2 + 1))" -n 400 "$SAMPLE" $seed >run.keys
		onsoku-sim -f all "$SAMPLE" run.keys >want.tsv
		for view in '-g 368x208' '-F' "-F -O all -g $((240 + seed * 37))x$((160 + seed * 11))"; do
			# shellcheck disable=SC2086
			onsoku-sim -c want.tsv $view -r /dev/null "$SAMPLE" run.keys
		done
	done
}

@test "views: the boost looks the same in a larger view and from a snapshot" {
	randplay -n 700 "$SAMPLE" 4 | with_boost >run.keys
	run -0 views "$SAMPLE" run.keys
	keys 'boost on' '3 right+boost' '20 right+boost+a' '100 left+boost'
	run -0 views "$COURSE" run.keys
}

# Prints the left, top, right and bottom of what is not black in the last picture of a 368 x 208 view.
lit() {
	onsoku-sim -g 368x208 -r - "$1" run.keys | tail -c $((368 * 208 * 3)) | od -An -v -tu1 -w3 | awk '
		$1 + $2 + $3 { x = (NR - 1) % 368; y = int((NR - 1) / 368)
			if (!n++ || x < left) left = x
			if (n == 1) top = y
			if (x > right) right = x }
		END { print left, top, right + 1, y + 1 }'
}

@test "views: a boss's bounds become walls that close gently, with the arena in the middle" {
	randplay -b -a 1-2 "$SAMPLE" 1 | grep -E '^(act|start) ' >run.keys
	printf '%s\n' 'assist no-harm' '900 right' >>run.keys
	run -0 views "$SAMPLE" run.keys
	assert_output --regexp 'walled [1-9][0-9]+$'
	assert_equal "$(lit "$SAMPLE")" '4 24 364 184'
}

@test "views: at the act's edge a larger view stops, and shows no wall" {
	keys 'start 20 369'
	assert_equal "$(lit "$COURSE")" '0 0 368 208'
}
