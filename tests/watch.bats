#!/usr/bin/env bats
# onsoku-sim's watches, its stop condition, the names of its pictures and its videos.
# shellcheck disable=SC2154 # `run --separate-stderr` sets $stderr
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	printf '40 -\n1 a\n19 -\n200 right\n' >run.keys
}

sim() { onsoku-sim "$@" "$SAMPLE" run.keys; }

@test "watch: a field has the dump's values" {
	diff <(sim -w 'VX, flags,songs') <(sim -f frame,vx,flags,songs)
	diff <(sim -f x -w rings) <(sim -f x,rings)
}

@test "watch: objects of a kind come in order of their distance, in both games" {
	printf '100 -\n' >run.keys
	run -0 onsoku-sim -f x,y -w Sonic,ring,ring:2 "$ONSOKU_BUILD/sample.md" run.keys
	assert_line -n 0 "$(printf '%s\t' x y sonic.{x,y,phase} ring.{x,y,phase} ring:2.{x,y})ring:2.phase"
	read -r x y sonic_x sonic_y _ rings <<<"${lines[-1]}"
	assert_equal "$sonic_x $sonic_y" "$((x / 256)) $((y / 256))"
	assert_equal "$(xargs <<<"$rings")" "$(onsoku-sim -vv -T 100 "$ONSOKU_BUILD/sample.md" run.keys |
		awk -F '\t' -v x="$sonic_x" -v y="$sonic_y" '$3 == "ring" { print ($4 - x)^2 + ($5 - y)^2, $4, $5, $6 }' |
		sort -sn | head -n 2 | cut -d ' ' -f 2- | xargs)"
}

@test "watch: an object of Sonic Advance is where the act places it" {
	romextract -o rip -a 1-1 "$SAMPLE" objects
	read -r x y < <(awk '$4 == "spring-up" { print $5, $6; exit }' rip/levels/*/objects.tsv)
	printf 'start %d %d\n3 -\n' $((x - 40)) $((y - 20)) >run.keys
	run -0 sim -w "$(sim -v -T 3 | cut -f 3 | grep -m 1 spring)"
	assert_line -n 3 "3	$x	$y	0"
}

@test "watch: a name that matches nothing is reported" {
	run -0 --separate-stderr sim -w sprung
	assert_line -n 1 $'1\t-\t-\t-'
	assert_regex "$stderr" 'sprung is no field, and no such object appeared'
	for list in screen 'x,' ring:0 $'a\tb' "$(seq -s , 17)"; do
		run -2 sim -w "$list"
		assert_output --partial 'onsoku-sim: -w: '
	done
}

@test "until: the run stops after the first frame in which the condition holds" {
	sim -f frame,x | awk 'NR > 1 && met { exit } NR > 1 && $2 >= 300 * 256 { met = 1 } 1' >want.tsv
	assert [ "$(wc -l <want.tsv)" -lt 260 ]
	sim -f frame,x -u 'x>=300' | diff want.tsv -
	run -1 --separate-stderr sim -u 'x>=30000'
	assert_equal "$stderr" "onsoku-sim: run.keys: x>=30000 does not hold in any of the run's 260 frames"
}

@test "pictures: a name with .png is kept for one, and padded for several" {
	sim -p 7 -o one.png
	sim -p 7,99-100 -o shot.png
	sim -p 7,100 -o old
	assert_equal "$(echo ./*.png)" './old100.png ./old7.png ./one.png ./shot-007.png ./shot-099.png ./shot-100.png'
	cmp one.png shot-007.png
}

@test "pictures: the timer and the watches are drawn only when asked for" {
	for options in '' '-O timer' '-w x' '-w y'; do
		# shellcheck disable=SC2086 # a list of words
		sim -p 100 -o - $options | cksum
	done >sums
	assert_equal "$(sort -u sums | wc -l)" 4
}

@test "video: it holds each frame's picture and sound, whatever its name" {
	printf '40 -\n1 a\n29 -\n' >run.keys
	name="-y \$(touch x) a:b.MKV"
	sim -s 2 -r "./$name" -a want.wav
	sim -s 2 -p 70 -o want.png
	run -0 ffprobe -v error -count_frames -show_entries stream=width,height,nb_read_frames -select_streams v \
		-of csv=p=0 "./$name"
	assert_output 480,320,70
	run -0 ffmpeg -i "./$name" -i want.png -lavfi '[0]select=eq(n\,69),setpts=0,format=rgb24[a];[a][1]psnr' -f null -
	assert_output --regexp 'average:(2[6-9]|[3-9][0-9])\.'
	loudness() { ffmpeg -i "$1" -vn -af volumedetect -f null - 2>&1 | sed -n 's/.*mean_volume: -\([0-9]*\)\.\(.\).*/\1\2/p'; }
	off=$(($(loudness "./$name") - $(loudness want.wav)))
	assert [ "${off#-}" -le 5 ]
	assert [ ! -e x ]
}

@test "video: a missing or failing ffmpeg is named, and an older file stays" {
	echo old >run.mp4
	tool=$(command -v onsoku-sim)
	run -1 env PATH="$PWD" "$tool" -r run.mp4 "$SAMPLE" run.keys
	assert_output --partial 'run.mp4: a video needs the program ffmpeg, which is not on the PATH'
	printf '#!/bin/sh\necho half; echo no such encoder >&2; exit 1\n' >ffmpeg
	chmod +x ffmpeg
	run -1 env PATH="$PWD" "$tool" -r run.mp4 "$SAMPLE" run.keys
	assert_output 'onsoku-sim: run.mp4: ffmpeg: no such encoder'
	assert_equal "$(<run.mp4) $(find . -type f | wc -l)" 'old 3'
}
