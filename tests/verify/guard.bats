#!/usr/bin/env bats
# What guard.bats and ordinary.bats cannot try without the game's own code.
load ../common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	ROUTES=$ROOT/tests/verify/routes
	echo '2 -' >keys
}

@test "every output option of onsoku-ref spares every input" {
	romtool cat "$ROM" >rom
	printf 'PATCH\0\0\xA0\0\x01XEOF' >./patch
	head -c 65536 /dev/zero >save
	cksum rom patch keys save >sums
	for input in rom patch keys; do
		for option in -a -x -t; do
			run -1 onsoku-ref $option $input rom+patch keys
			assert_output --partial 'is an input'
		done
	done
	for input in rom patch keys save; do
		ln -sf $input out1.png
		run -1 onsoku-ref -P -b save -p 1 -o out rom+patch keys
		assert_output --partial 'is an input'
	done
	run -1 onsoku-ref -x out -t ./out rom keys
	assert_output --partial 'two outputs name the same file'
	cksum rom patch keys save | diff sums -
}

@test "a .bk2 keeps step into the second act, with the BIOS's intro and without" {
	{ cat "$ROUTES/60-route-sonic.keys" && printf '400 -\n200 right\n20 right+a\n100 right\n'; } >run.keys
	onsoku-movie -o run.bk2 "$ROM" run.keys
	want=$(onsoku-sim -f x,y,rings,score,time,rng "$ROM" run.keys | tail -n 1)
	onsoku-movie -t vbm -o - "$ROM" run.bk2 | od -An -v -j 256 -w2 -t u2 --endian=little | sed '$d' | awk '
		BEGIN { split("a b select start right left up down r l", name) }
		{ held = ""; for (i = 1; i <= 10; i++) if (int($1 / 2 ^ (i - 1)) % 2) held = held "+" name[i]
		  print 1, held ? held : "-" }' >refreshes.keys
	for intro in 0 272; do
		got=$(tail -n +$((intro + 1)) refreshes.keys | onsoku-ref -P -f x,y,rings,score,time,rng "$ROM" | tail -n 1)
		assert_equal "$got" "$want"
	done
}

@test "a .vbm comes with a warning, and one that presses at once waits in a .bk2" {
	run -0 onsoku-movie -o run.vbm "$ROM" keys
	assert_output --partial 'VBA writes the save faster'
	printf '\1' | dd of=run.vbm bs=1 seek=258 conv=notrunc status=none
	run -0 onsoku-movie -o run.bk2 "$ROM" run.vbm
	assert_output --partial "272 frames with no button are put first"
}

@test "onsoku-movie takes its emulator with it when it is ended" {
	echo '1000000 start' >keys
	onsoku-movie -o run.bk2 "$ROM" keys 3>&- &
	for _ in {1..500}; do
		child=$(xargs <"/proc/$!/task/$!/children") && [[ $child ]] && break
		sleep 0.02
	done
	assert [ -n "$child" ]
	kill $!
	for _ in {1..250}; do
		grep -qs '^State:.[RSD]' "/proc/$child/status" || return 0
		sleep 0.02
	done
	kill "$child"
	fail 'onsoku-ref runs on'
}
