#!/usr/bin/env bats
# Views and overlays only look on, over a long stretch of random play in every act.
load ../common
load ../extras/course

@test "over 140,000 frames the dump is the same at any view size and with the following view" {
	cd "$BATS_TEST_TMPDIR"
	acts=({1..7}-{1,2})
	for ((seed = 0, frames = 0; frames <= 140000; seed++)); do
		act=${acts[seed % 14]}
		if [[ $act == 7-2 ]] || ((seed % 5 == 3)); then
			randplay -a "$act" "$ROM" "$seed" | with_boost
		elif [[ $act == *-2 || $act == 7-1 ]] && ((seed % 5 == 4)); then
			randplay -b -a "$act" -c any "$ROM" "$seed"
		else
			randplay -a "$act" -c any "$ROM" "$seed"
		fi >run.keys
		echo "seed $seed"
		onsoku-sim -f all "$ROM" run.keys >want.tsv
		onsoku-sim -e -c want.tsv -g 368x208 -O all -r /dev/null "$ROM" run.keys
		onsoku-sim -e -c want.tsv -F -g "$((240 + seed * 37 % 129))x$((160 + seed * 11 % 49))" -r /dev/null "$ROM" run.keys
		views "$ROM" run.keys
		frames=$((frames + $(wc -l <want.tsv) - 1))
	done
	echo "# $frames frames in $seed runs" >&3
}
