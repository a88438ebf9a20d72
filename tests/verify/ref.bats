#!/usr/bin/env bats
# onsoku-ref on the game's own code.
load ../common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	ROUTES=$ROOT/tests/verify/routes
	printf '40 -\n1 right\n19 -\n60 right\n' >walk.keys
}

address_of() { onsoku-ref -L "$ROM" | awk -v name="$1" '$1 == name { print $2 }'; }

@test "every stored route's dump equals an independent recorder's" {
	image=$(sed -n 's/^#.* SHA-1 \([0-9a-f]*\)\.$/\1/p' "$ROUTES/dumps.sha1")
	romscan "$ROM" | grep -q "sha1.$image" || skip 'they were recorded on another image'
	while read -r sum name; do
		dump=$("$ROOT/tests/verify/original" "$ROUTES/$name.keys")
		assert_equal "$name $(gzip -dc "$dump" | cut -f 1-25 | sha1sum)" "$name $sum  -"
	done < <(grep -v '^#' "$ROUTES/dumps.sha1")
}

@test "adding up the waiting loop, and not drawing, change nothing" {
	onsoku-ref -E -f all -w 0x04000006:2,0x04000100:2 "$ROM" "$ROUTES/49-death.keys" >slow.tsv
	onsoku-ref -f all -w 0x04000006:2,0x04000100:2 "$ROM" "$ROUTES/49-death.keys" | cmp - slow.tsv
	onsoku-ref -f default,songs,lag,torn "$ROM" "$ROUTES/49-death.keys" | cmp - <(cut -f 1-21,23-25 slow.tsv)
}

@test "the directives reach the game" {
	printf 'act 1-2\ncharacter amy\nstart 500 300\nseed 0x1234\nlives 9\nscore 700\n1 left+right\n' >in.keys
	run -0 onsoku-ref -f keys,x,rng,lives,score,x2 -w "$(address_of level),$(address_of character)" "$ROM" in.keys
	assert_line --index 1 $'030\t128000\t00001234\t9\t700\t0\t01\t03'
}

@test "Tails follows, and has his own fields" {
	run -0 onsoku-ref -f x,x2,speed2 "$ROM" < <(echo follower tails && cat walk.keys)
	read -r x x2 speed2 <<<"${lines[120]}"
	((x2 > 0 && x2 < x && speed2 > 0))
}

@test "a picture is the same whether or not the frames before it are drawn" {
	onsoku-ref -p 100 -o alone- "$ROM" walk.keys
	onsoku-ref -f screen -p 100 -o all- "$ROM" walk.keys >/dev/null
	cmp alone-100.png all-100.png
	run -1 onsoku-ref -p 121 -o late- "$ROM" walk.keys
	assert_output 'onsoku-ref: walk.keys: the run ends after frame 120, before frame 121'
}

@test "the task list has as many lines as the dump says, in order of priority" {
	run -0 onsoku-ref -T 100 -v "$ROM" walk.keys
	assert_equal "${#lines[@]}" "$(onsoku-ref -f tasks -n 100 "$ROM" walk.keys | tail -n 1)"
	assert_line --index 0 --regexp $'^1\t[0-9a-f]{4}\t0x0[89][0-9a-f]{6}$'
	cut -f 2 <<<"$output" | LC_ALL=C sort -c
}

@test "a run stops where the game leaves the acts" {
	run -0 --separate-stderr onsoku-ref -f frame "$ROM" <<<$'5 -\n9 a+b+select+start'
	assert_equal "${lines[-1]} ${stderr:?}" '6 onsoku-ref: frame 6: a+b+select+start resets the game'
	run -0 --separate-stderr onsoku-ref -f frame "$ROM" < <(cat "$ROUTES/51-game-over.keys" && echo 50 -)
	assert_equal "${lines[-1]} $stderr" '1185 onsoku-ref: frame 1186: the game is over'
	run -0 --separate-stderr onsoku-ref -f frame "$ROM" <<<$'start 10912 440\n99 -'
	assert_equal "${lines[-1]} $stderr" '35 onsoku-ref: frame 36: the game leaves for a special stage or an ending'
}

@test "there is a mix for each frame, one before the first and one while the graphics load" {
	onsoku-ref -x mix.raw "$ROM" walk.keys
	assert_equal "$(wc -c <mix.raw)" $((122 * 352))
}

@test "what the original cannot do, and a bad line, are refused" {
	run -1 onsoku-ref "$ROM" <<<'boost on'
	assert_output 'onsoku-ref: standard input: the original has no boost; only onsoku-sim and onsoku-play can run this'
	run -1 onsoku-ref -f frame "$ROM" <<<$'1 -\n1 jump'
	assert_line --partial "onsoku-ref: standard input: line 2: 'jump' is not a button"
	run -2 onsoku-ref -w 0x03000001:4 "$ROM"
	assert_output 'onsoku-ref: -w: the address 0x03000001 is not a multiple of 4'
}

@test "a ROM without the game's code, or one that hangs, gets one line" {
	fakecart plain 1 data.gba >/dev/null
	run -1 onsoku-ref data.gba walk.keys
	assert_output "onsoku-ref: data.gba: holds none of Sonic Advance's code"
	romtool cat "$ROM" >hangs.gba
	printf '\xFE\xE7' | dd of=hangs.gba bs=1 seek=$(($(address_of title_screen) - 0x08000000 + 2)) conv=notrunc status=none
	run -1 onsoku-ref -T 1 hangs.gba walk.keys
	assert_output 'onsoku-ref: hangs.gba: frame 0: the game has hung'
}

@test "a closed pipe ends it quietly, and a full disk with a message" {
	first_cell() { onsoku-ref "$ROM" <<<'100000 -' | head -n 1 | cut -f 1; }
	to_full_disk() { onsoku-ref "$ROM" walk.keys >/dev/full; }
	run -0 first_cell
	assert_output frame
	run -1 to_full_disk
	assert_output 'onsoku-ref: standard output: No space left on device'
}
