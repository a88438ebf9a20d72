#!/usr/bin/env bats
# The sound driver against the original's, and the tone channels against mGBA's.
load ../common
load ../sound/bank

setup() {
	cd "$BATS_TEST_TMPDIR" || exit
	export CART=cart.gba
}

# same_song SONG FRAMES: names the song if its mix or its writes to the tone channels differ.
same_song() {
	onsoku-ref -S "$1" -n "$2" -x "$1.mix" -t "$1.tones" "$ROM"
	songrender -x "$2" "$ROM" "$1" | cmp -s - "$1.mix" || echo "song $1: the mix differs"
	songrender -w "$2" "$ROM" "$1" | cmp -s - "$1.tones" || echo "song $1: the writes differ"
	rm "$1.mix" "$1.tones"
}

@test "every song matches in mix and register writes, to its end or through two loops" {
	songrender -l "$ROM" | awk 'NR > 1 { print $1, int(60 * ($6 == "-" ? $4 : 2 * $6 - $5)) + 60 }' >songs
	assert [ "$(wc -l <songs)" -ge 100 ]
	export -f same_song
	run -0 xargs -a songs -L 1 -P "$(nproc)" bash -ec 'same_song "$@"' same_song
	assert_output ''
}

# same_run ROUTE
same_run() {
	local keys=$ROOT/tests/verify/routes/$1.keys
	onsoku-ref -z -x theirs.mix -t theirs.tones "$ROM" "$keys"
	onsoku-sim -x ours.mix -t ours.tones "$ROM" "$keys"
	assert [ -s theirs.tones ]
	cmp theirs.mix ours.mix
	diff theirs.tones ours.tones | head
	cmp theirs.tones ours.tones
}

@test "a whole act, with all its effects, matches in mix and register writes" {
	same_run 60-route-sonic
}

@test "so do the spin dash, the pause, the speed shoes, jingles, a lost life, the game's end and a continue" {
	for route in 09-spin-dash 15-pause 43-box-speed 44-box-invincible 45-box-life 49-death 51-game-over 54-continue; do
		same_run $route
	done
}

@test "fresh random songs, with every command, match" {
	seed=$RANDOM
	echo "seed $seed"
	make_bank bank "$seed"
	soundtool pack bank cart.gba "$ROM"
	diff <(mkdir theirs && cd theirs && CART=../cart.gba bank_sums their_record) <(bank_sums our_record)
}

@test "the tone channels have mGBA's pitch, level and envelope" {
	make_bank bank 1
	soundtool pack bank cart.gba "$ROM"
	tone_measures their_tone >theirs
	run -0 off_measures theirs < <(tone_measures our_tone)
	assert_output ''
}

@test "the game's model of the players follows the driver" {
	soundtool model "$ROM"
}

@test "songs, voices and samples come back the same from their files" {
	mkdir out
	run -0 soundtool export "$ROM" out
	assert_output ''
	soundtool pack out same.gba "$ROM"
	soundtool pack out alone.gba
	assert_equal "$(cksum <same.gba)" "$(cksum <"$ROM")"
	for song in 12 13 40 118; do
		cmp <(songrender -x 5000 "$ROM" $song) <(songrender -x 5000 alone.gba $song)
	done
}
