#!/usr/bin/env bats
# Sonic 1's movies and baked runs, played in the libretro core with no monitor.
load ../../common

FIELDS=x,y,vx,vy,speed,angle,flags,state,anim,camx,camy,rings,lives,score,time,rng,mode,level,slots

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

# plays_alike keys baked refreshes: each wait of the baked ROM has the state that the run has at that count.
plays_alike() {
	onsoku-ref -f "vblanks,lag,$FIELDS" "$ROM" "$1" >run.tsv
	onsoku-ref -P -f "vblanks,$FIELDS" -w 0xfff62a "$2" <<<"$3 -" >baked.tsv
	# shellcheck disable=SC2016 # an awk program
	run -0 awk -F '\t' -v OFS='\t' '
		NR == FNR { count = $1 - $2; $1 = $2 = ""; state[count] = $0; next }
		$NF != "00" && $1 in state && FNR > 1 {
			count = $1; $1 = OFS; NF--
			if ($0 == state[count]) same[count] = 1; else wrong++
		}
		END { print length(same), wrong + 0 }' run.tsv baked.tsv
	read -r same wrong <<<"$output"
	assert_equal "$wrong" 0
	assert [ $((same * 100)) -ge $((98 * ($(wc -l <run.tsv) - 1))) ]
}

@test "a baked run plays as the run does, with and without the camera, also on a faster 68000" {
	randplay -a 4-1 "$ROM" 7 >run.keys
	onsoku-movie -o plain.bin "$ROM" run.keys
	onsoku-movie -F -o camera.ips "$ROM" run.keys
	plays_alike run.keys plain.bin 3200
	plays_alike run.keys "$ROM+camera.ips" 3200
	genesis_plus_gx_overclock=200 plays_alike run.keys "$ROM+camera.ips" 3200
}

@test "when the run is over the pad works again" {
	printf '200 -\n' >run.keys
	onsoku-movie -o baked.bin "$ROM" run.keys
	run -0 onsoku-ref -P -f x baked.bin <<<$'1200 -\n100 right'
	assert [ "${lines[-1]}" -gt "${lines[1200]}" ]
}

@test "a movie becomes a run with its lag, and that run the same movie, events and run again" {
	printf '%s\n' '700 -' '1 start' '300 -' '500 right' '20 right+b' '300 right' >refreshes.keys
	onsoku-ref -K "$ROM" refreshes.keys >run.keys
	grep -qx 'from power-on' run.keys
	grep -qE '^1 - [0-9]+$' run.keys
	for format in bk2 gmv events; do
		onsoku-movie -o run.$format "$ROM" run.keys 2>/dev/null
		onsoku-movie -o again.keys "$ROM" run.$format
		cmp <(onsoku-ref "$ROM" run.keys) <(onsoku-ref "$ROM" again.keys)
	done
	assert_equal "$(onsoku-ref -f x,y "$ROM" run.keys | tail -n 1)" "$(onsoku-ref -P -f x,y "$ROM" refreshes.keys | tail -n 1)"
}
