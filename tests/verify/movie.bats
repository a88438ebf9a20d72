#!/usr/bin/env bats
# Movies and baked runs, played in plain mGBA from power-on.
load ../common
load ../bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	ROUTES=$ROOT/tests/verify/routes
}

# Both turn a movie into one line for each refresh, without any of onsoku-movie's code.
refreshes_of_vbm() {
	od -An -v -j 256 -w2 -t u2 --endian=little "$1" | awk '
		BEGIN { split("a b select start right left up down r l", name) }
		{ held = ""; for (i = 1; i <= 10; i++) if (int($1 / 2 ^ (i - 1)) % 2) held = held "+" name[i]
		  print 1, held ? held : "-" }' | sed '$d'
}

refreshes_of_bk2() {
	bsdtar -xOf "$1" 'Input Log.txt' | awk '
		BEGIN { split("up down left right start select b a l r", name) }
		/^\|/ { held = ""; for (i = 1; i <= 10; i++) if (substr($0, 25 + i, 1) != ".") held = held "+" name[i]
		        print 1, held ? held : "-" }'
}

# The end of the stored dump of an input, in these fields.
outcome() { gzip -dc "$("$ROOT/tests/verify/original" "$1")" | tail -n 1 | cut -f 16-20; }
FIELDS_OF_OUTCOME=rings,lives,score,time,rng

SAVE_TAGS=0x0e000000,0x0e001000 # the first bytes of the first two sectors of the flash memory

movies_play() {
	onsoku-movie -o run.bk2 "$ROM" "$1"
	onsoku-movie -o run.vbm "$ROM" run.bk2
	refreshes_of_bk2 run.bk2 >bk2.keys
	onsoku-movie -t keys -o - "$ROM" bk2.keys | cmp - <(refreshes_of_vbm run.vbm | onsoku-movie -t keys -o - "$ROM" -)
	assert_equal "$(onsoku-ref -P -f $FIELDS_OF_OUTCOME "$ROM" bk2.keys | tail -n 1)" "$(outcome "$1")"
	onsoku-movie -t keys -o - "$ROM" run.vbm | diff - <(onsoku-movie -t keys -o - "$ROM" "$1")
}

# baked_plays ROM KEYS [OPTION...]: with no input, the run's outcome comes up. Sets LAG, in refreshes.
baked_plays() {
	local frames
	frames=$(awk '/^[0-9]/ { n += $1 } END { print n }' "$2")
	onsoku-ref -P "${@:3}" -f frame,$FIELDS_OF_OUTCOME "$1" <<<"$((${SLOWER:-1} * frames + 30)) -" >baked.tsv
	cut -f 2-6 baked.tsv | grep -cxF "$(outcome "$2")"
	LAG=$(awk 'NR > 2 && $5 == time && $5 > 0 { still++ } NR > 2 && $5 > time { lag += still; still = 0 }
	           { time = $5 } END { print lag + 0 }' baked.tsv)
}

address_of() { onsoku-ref -L "$ROM" | awk -v name="$1" '$1 == name { print $2 }'; }

@test "Sonic's route plays as a .bk2 and a .vbm, and converts back" { movies_play "$ROUTES/60-route-sonic.keys"; }
@test "Tails's route plays as a .bk2 and a .vbm, and converts back" { movies_play "$ROUTES/61-route-tails.keys"; }
@test "Knuckles's route plays as a .bk2 and a .vbm, and converts back" { movies_play "$ROUTES/62-route-knuckles.keys"; }
@test "Amy's route plays as a .bk2 and a .vbm, and converts back" { movies_play "$ROUTES/63-route-amy.keys"; }

@test "a movie enters the cheat that lets Tails follow" {
	printf 'follower tails\n40 -\n300 right\n' >in.keys
	movies_play in.keys
}

@test "the game writes a save when a language is chosen, and a watch shows it" {
	run -0 onsoku-ref -P -f frame -w $SAVE_TAGS "$ROM" <<<$'100 -\n1 a\n99 -'
	assert_line $'100\tff\tff'
	assert_line $'200\t50\tff'
}

@test "a start that the menus cannot reach is refused with the cause" {
	refused() {
		run -1 onsoku-movie -o out.bk2 "$ROM" - <<<"$1"$'\n5 -'
		assert_output "onsoku-movie: standard input: a movie starts at power-on$2"
	}
	refused 'act 1-2' ' with no save, where the menus cannot begin in another act than 1-1'
	refused 'start 5 5' ' with no save, where the menus cannot choose a start position'
	refused 'lives 9' ' with no save, where the menus cannot set lives, score or continues'
	refused 'seed 5' ', from where the menus lead to seed 0x00000000 and no other'
}

@test "a movie that enters no act, though a demo does, is refused" {
	run -1 onsoku-ref -K "$ROM" <<<$'100 -\n1 a\n4500 -'
	assert_output 'onsoku-ref: standard input: the movie ends before it has entered an act'
}

@test "a baked run reaches the goal, never writes the save, and comes as a patch too" {
	onsoku-movie -o baked.gba "$ROM" "$ROUTES/60-route-sonic.keys"
	baked_plays baked.gba "$ROUTES/60-route-sonic.keys" -w $SAVE_TAGS
	echo "# lag in the act: $LAG refreshes" >&3
	# The game saves between the acts, and by now the clock of the second has been set back.
	assert_equal "$(tail -n 1 baked.tsv | cut -f 5,7,8)" $'0\tff\tff'
	onsoku-movie -o run.bps "$ROM" "$ROUTES/60-route-sonic.keys"
	romtool cat "$ROM" >game.gba
	romtool cat game.gba+run.bps | cmp - baked.gba
	(($(wc -c <run.bps) < 10000))
	run -1 onsoku-movie -o twice.gba baked.gba /dev/null
	assert_output 'onsoku-movie: baked.gba: already has a run baked into it'
}

@test "a baked run ignores a save with progress and swapped buttons" {
	head -c 65536 /dev/zero | tr '\0' '\377' >game.sav
	head -c $((0x42C)) /dev/zero | dd of=game.sav conv=notrunc status=none
	poke game.sav 0 'PIRO\0\0\0\0\5\0\5\0\5\0\5\0'
	poke game.sav 0x18 '\1\1\1\1\1'
	sum=$(od -An -v -w4 -N $((0x42C)) -t u4 --endian=little game.sav | awk '{ sum += $1 } END { printf "%d", sum }')
	poke game.sav 0x42C "$(word "$sum")"
	run -0 onsoku-ref -P -b game.sav -f frame -w "$(printf %x $(($(address_of save) + 8))):2" "$ROM" <<<'30 -'
	assert_line $'30\t0005'

	onsoku-movie -o baked.gba "$ROM" "$ROUTES/62-route-knuckles.keys"
	baked_plays baked.gba "$ROUTES/62-route-knuckles.keys" -b game.sav
}

@test "a baked run keeps step when slow wait states make the game lag" {
	onsoku-movie -o baked.gba "$ROM" "$ROUTES/63-route-amy.keys"
	# The register's address and its value lie side by side. 0x000C is the slowest setting.
	at=$(LC_ALL=C grep -obUaP '\x04\x02\x00\x04\x14\x40\x00\x00' baked.gba | head -n 1 | cut -d : -f 1)
	poke baked.gba $((at + 4)) '\x0C\x00'
	SLOWER=2 baked_plays baked.gba "$ROUTES/63-route-amy.keys"
	echo "# lag in the act: $LAG refreshes" >&3
	((LAG > 0))
}

@test "a baked run enters the act as the directives say" {
	printf 'act 1-2\nfollower tails\nstart 3332 756\nseed 77\nlives 7\nscore 49900\n40 -\n200 right\n30 left\n60 right+a\n' >in.keys
	onsoku-movie -o baked.gba "$ROM" in.keys
	onsoku-ref -P -f keys,x,y,x2,y2,lives,score,rng,time baked.gba <<<'360 -' >baked.tsv
	run -0 onsoku-ref -f keys,x,y,x2,y2,lives,score,rng,time "$ROM" in.keys
	grep -qxF "${lines[-1]}" baked.tsv
}
