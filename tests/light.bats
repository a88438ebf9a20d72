#!/usr/bin/env bats
# Light and weather, through onsoku-sim -L, on both samples and on an act whose ground is known.
load common
load extras/course

setup_file() { make_course; }
setup() {
	cd "$BATS_TEST_TMPDIR" || return
	MD_SAMPLE=$ONSOKU_BUILD/sample.md
}

# still ROM FRAME [OPTION...]: a checksum of that frame of run.keys, drawn alone.
still() { onsoku-sim -p "$2" -o - "${@:3}" "$1" run.keys | cksum; }

# The last FRAMES of the course's run.keys, as lines of "frame x y red green blue" in the act's pixels.
pixels() {
	local left top
	read -r left top <<<"$(last camx,camy)"
	onsoku-sim "${@:2}" -r - "$COURSE" run.keys | tail -c $(($1 * 240 * 160 * 3)) | od -An -v -tu1 -w3 |
		awk -v left="$left" -v top="$top" '{ n = NR - 1
			print int(n / 38400), left + n % 240, top + int(n / 240) % 160, $1, $2, $3 }'
}

brightness() { pixels 1 "$@" | awk '{ sum += $4 + $5 + $6 } END { print int(sum / NR / 3) }'; }

@test "the dump is the same with light and weather, its checksum of the screen too" {
	local rom keys
	for rom in "$SAMPLE" "$MD_SAMPLE"; do
		keys=$ROOT/samples/routes/1-1-sonic.keys
		[[ $rom == "$SAMPLE" ]] || keys=$ROOT/samples/routes/sonic1-sample/1-1.keys
		onsoku-sim -f all "$rom" "$keys" >plain.tsv
		onsoku-sim -f all -L night,storm -p 10,100,330-350,500 -o frame "$rom" "$keys" >lit.tsv
		cmp plain.tsv lit.tsv
	done
}

@test "each time and weather has a picture of its own, and the default is the original's" {
	local rom light
	echo '400 right' >run.keys
	for rom in "$SAMPLE" "$MD_SAMPLE"; do
		assert_equal "$(still "$rom" 400 -L original,clear)" "$(still "$rom" 400)"
		for light in original dawn day dusk night cycle rain storm snow fog; do
			still "$rom" 400 -L $light
		done >sums
		assert_equal "$(sort -u sums | wc -l)" 10
	done
}

@test "a frame drawn alone is the one that follows others, in views of odd sizes too" {
	local light
	echo '400 right' >run.keys
	for light in cycle,storm night,snow dawn,fog; do
		onsoku-sim -L $light -g 367x207 -p 1,380-400 -o frame "$SAMPLE" run.keys
		assert_equal "$(cksum <frame400.png)" "$(still "$SAMPLE" 400 -L $light -g 367x207)"
		onsoku-sim -L $light -g 639x224 -p 1,395-400 -o frame "$MD_SAMPLE" run.keys
		assert_equal "$(cksum <frame400.png)" "$(still "$MD_SAMPLE" 400 -L $light -g 639x224)"
	done
}

@test "night is darker than day, and leaves the HUD's white as it is" {
	keys 'start 5620 369' '1 -'
	assert [ "$(($(brightness -L night) * 3))" -lt "$(($(brightness -L day) * 2))" ]
	pixels 1 | head -n $((240 * 16)) | grep ' 255 255 255$' >plain
	pixels 1 -L night,fog | grep -Fxf plain >kept
	assert [ "$(wc -l <kept)" -gt 20 ]
}

@test "rain splashes on the ground, and none falls into it" {
	keys 'start 5620 369' '12 -'
	# The rows in which some pixel, away from the player and the HUD, changes much between two frames.
	pixels 12 -L rain | awk '$2 > 5670 { at = $2 " " $3; sum = $4 + $5 + $6
		if ($1 && (sum - was[at] > 30 || was[at] - sum > 30)) count[$3]++; was[at] = sum }
		END { for (y in count) print y, count[y] }' | sort -n >rows
	assert_equal "$(tail -n 1 rows | cut -d ' ' -f 1)" 384
	assert [ "$(awk '$1 == 383 { print $2 }' rows)" -gt "$(awk '$1 == 370 { print $2 * 2 }' rows)" ]
}

@test "a storm flashes, unless its flashes are turned off" {
	local frame flashes=0
	echo '900 -' >run.keys
	onsoku-sim -L night,storm -p "$(seq -s , 420 10 840)" -o storm "$SAMPLE" run.keys
	onsoku-sim -L 'No-Flashes, storm ,NIGHT' -p "$(seq -s , 420 10 840)" -o calm "$SAMPLE" run.keys
	for frame in $(seq 420 10 840); do
		cmp -s "storm$frame.png" "calm$frame.png" || flashes=$((flashes + 1))
	done
	assert [ $flashes -ge 1 ]
	assert [ $flashes -le 3 ]
}

@test "the game's fades and its other screens stay as they are" {
	echo '10 -' >run.keys
	assert_equal "$(still "$SAMPLE" 2 -L day,snow)" "$(still "$SAMPLE" 2)"
	printf 'from power-on\n700 -\n' >run.keys
	assert_equal "$(still "$MD_SAMPLE" 700 -L night,rain)" "$(still "$MD_SAMPLE" 700)"
}

@test "a wrong word is named, and light needs a picture" {
	run -2 onsoku-sim -L night,hail -p 1 -o frame "$SAMPLE" /dev/null
	assert_output --partial "-L: 'hail' is not original, dawn,"
	run -2 onsoku-sim -L night "$SAMPLE" /dev/null
	assert_output --partial '-L needs -p or -r'
}
