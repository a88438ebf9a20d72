#!/usr/bin/env bats
# Views and overlays only look on, over a long stretch of random play on the real acts.
load ../common
load ../extras/course

@test "over 140,000 frames the dump is the same at any view size and with the following view" {
	cd "$BATS_TEST_TMPDIR"
	characters=(sonic tails knuckles amy)
	for ((seed = 0, frames = 0; frames <= 140000; seed++)); do
		if ((seed % 10 == 9)); then
			randplay -b -a 1-2 -c any "$ROM" "$seed"
		elif ((seed % 10 == 8)); then
			randplay -a "1-$((seed / 10 % 2 + 1))" "$ROM" "$seed" | with_boost
		else
			randplay -a "1-$((seed / 4 % 2 + 1))" -c "${characters[seed % 4]}" "$ROM" "$seed"
		fi >run.keys
		echo "seed $seed"
		onsoku-sim -f all "$ROM" run.keys >want.tsv
		onsoku-sim -e -c want.tsv -g 368x208 -r /dev/null "$ROM" run.keys
		onsoku-sim -e -c want.tsv -F -g "$((240 + seed * 37 % 129))x$((160 + seed * 11 % 49))" -r /dev/null "$ROM" run.keys
		views "$ROM" run.keys
		frames=$((frames + $(wc -l <want.tsv) - 1))
	done
	echo "# $frames frames in $seed runs" >&3
}
