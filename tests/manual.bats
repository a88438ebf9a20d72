#!/usr/bin/env bats
# The manual says what the tools do.
load common
load recipes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	ln -s "$SAMPLE" game.gba
}

@test "every recipe of onsoku(7) has a test" {
	while read -r title; do
		grep -qF "recipe '$title'" "$ROOT"/tests/{,verify/}manual.bats || fail "nothing runs \"$title\""
	done < <(sed -n 's/^\.Ss //p' "$ROOT/man/onsoku.7")
}

@test "each long name is listed in onsoku(7), and does what its letter does" {
	for tool in "$ONSOKU_BUILD"/bin/*; do
		while read -r name letter; do
			grep -qE -- "Fl \\\\-$name( |\$)" "$ROOT/man/onsoku.7" || fail "onsoku(7) lacks --$name"
			# Both either want a value, or go on to the usage.
			assert_equal "$("$tool" "--$name" -V 2>&1 </dev/null)" "$("$tool" "-$letter" -V 2>&1 </dev/null)"
		done < <("$tool" -h | grep -oE -- '--[a-z-]+ \(-.\)' | sed -E 's/--(.*) \(-(.)\)/\1 \2/')
	done
	echo '30 right' >run.keys
	assert_equal "$(onsoku-sim --fields=frame,x --until 'frame>=9' game.gba run.keys)" \
		"$(onsoku-sim -f frame,x -u 'frame>=9' game.gba run.keys)"
	run -2 songrender --list=all game.gba
	assert_output 'songrender: --list=all: this option takes no value; -h prints the usage'
}

@test "a thing has one letter in every tool, and the older letters still work" {
	for tool in "$ONSOKU_BUILD"/bin/*; do "$tool" -h; done | grep -oE -- '--[a-z-]+ \(-.\)' | sort -u >names
	assert_equal "$(cut -d ' ' -f 1 names | uniq -d)" ''
	echo '30 right' >run.keys
	assert_equal "$(onsoku-sim -t - game.gba run.keys)" "$(onsoku-sim -W - game.gba run.keys)"
	run -0 onsoku-sim -W - "${SAMPLE%.gba}.md" run.keys
	assert_output --partial 'gives nothing for -x or -W'
	assert_equal "$(songrender -w 9 game.gba 12)" "$(songrender -W 9 game.gba 12)"
	cmp <(songrender -F mid -o - game.gba 12) <(songrender -X mid -o - game.gba 12)
	assert_equal "$(onsoku-movie -X keys -o - game.gba run.keys)" "$(onsoku-movie -t keys -o - game.gba run.keys)"
	onsoku-route -n 5000 -u 'x>120' -o route.keys game.gba
	onsoku-route -n 5000 -u 'x>120' game.gba | cmp - route.keys
}

@test "recipe: write a run" {
	recipe 'Write a run'
	assert_output --regexp '^460	[0-9]+	[0-9]+	-?[0-9]+$'
	assert_equal "$(pngtool size frame380.png)" '720 480'
}

@test "recipe: rip a sprite sheet" {
	recipe 'Rip a sprite sheet'
	assert_output --partial 000-sonic-idle
	grep -q '"duration"' rip/sheets/sonic.json
}

@test "recipe: render the soundtrack" {
	recipe 'Render the soundtrack'
	assert_equal "$(find soundtrack -name '*.flac' -size +0 | wc -l)" $((${#lines[@]} - 1))
	assert_equal "$(head -c 4 clean.ogg)" OggS
}

@test "recipe: make a video of a run" {
	recipe 'Write a run'
	recipe 'Make a video of a run'
	run -0 ffprobe -v error -show_entries stream=codec_type,nb_frames -of csv=p=0 run.mp4
	assert_line video,460
	assert_line --regexp '^audio,[1-9]'
}

@test "recipe: find where two runs part" {
	recipe 'Write a run'
	recipe 'Find where two runs part'
	assert_output --regexp '^frame 361: .*they part$'
	assert [ -s both380.png ]
}

@test "recipe: edit a level" {
	recipe 'Write a run'
	recipe 'Edit a level'
	romextract -o before -a 1-1 game.gba objects
	romextract -o after -a 1-1 game.gba+hack.bps objects
	assert_equal "$(awk '$4 == "spring-up" { print $5 }' after/levels/*/objects.tsv | sort -n)" \
		"$(awk '$4 == "spring-up" { print $5 + 16 }' before/levels/*/objects.tsv | sort -n)"
}

@test "the README's commands run, and its make targets exist" {
	ln -s "$ONSOKU_BUILD" build
	ln -s "$ROOT/samples" samples
	sed -n 's/^    //p' "$ROOT/README.md" >commands
	# .ci/run makes the targets, and the window has tests of its own.
	for target in $(sed -n 's/#.*//; s/^\(sudo \)\?make //p' commands | xargs -n 1 | grep -v =); do
		grep -q "^$target:" "$ROOT/Makefile" || fail "there is no make $target"
	done
	grep -vE '^(sudo )?make |onsoku-(play|ref)' commands >script
	gzip -dc "$ROOT/tests/runs/lake-1.tsv.gz" | cut -f 1-21 >expected.tsv
	cp samples/lake-1.keys run.keys
	run -0 bash -eo pipefail script
	assert [ -s frame.png ]
	assert [ -s act1.wav ]
}

@test "every quirk has its row, and an input or a song that shows it" {
	marked=$(grep -rhoE 'QUIRK\([a-z-]+\)' --exclude-dir={classic,sonic1} "$ROOT/common" | tr -d '()' | cut -c 6- | sort -u)
	assert_equal "$(sed -n 's/^| \x60\([a-z-]*\)\x60 | .*/\1/p' "$ROOT/docs/quirks.md" | sort)" "$marked"
	for name in $marked; do
		grep -q "^@test \"$name:" "$ROOT/tests/sound.bats" && continue
		grep -qE "(^|,)${name}[, ]" "$ROOT/tests/smps/runs.txt" && continue
		assert [ -s "$ROOT/tests/verify/routes/quirk-$name.keys" ]
		assert [ -n "$(find "$ROOT/tests/runs" "$ROOT/tests/courses" -name "quirk-$name.keys")" ]
	done
}

@test "every quirk of Sonic 1 has an input that shows it, or a test where it stops the run" {
	page=$ROOT/docs/sonic-1.md
	while read -r name; do
		[ -n "$(find "$ROOT"/tests/{courses,verify}/sonic1 -name "quirk-$name.keys")" ] ||
			grep -q "^@test \"$name: " "$ROOT"/tests/sonic1-*.bats || fail "no input shows $name"
	done < <(sed -n 's/^| \x60\([a-z-]*\)\x60 | .*/\1/p' "$page")
}

@test "every link in the docs leads to a file" {
	for page in "$ROOT"/{README.md,docs/*.md,samples/README.md,tests/courses/README.md}; do
		while read -r target; do
			[ -e "${page%/*}/$target" ] || fail "$page links to $target"
		done < <(grep -oE '\]\([^):#]+[)#]' "$page" | sed 's/^..//; s/.$//')
	done
}
