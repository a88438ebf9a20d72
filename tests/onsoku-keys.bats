#!/usr/bin/env bats
# shellcheck disable=SC2154 # `run --separate-stderr` sets $stderr
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	printf '%s\n' '# A run.' 'act 1-2' '3 -' '# The jump.' '4 right+a # held long' '3 right' >run.keys
	echo '2 b' >part.keys
}

# gives 'LINE|LINE...' ARGUMENT...
gives() {
	run -0 onsoku-keys "${@:2}"
	assert_equal "$(paste -sd '|' <<<"$output")" "$1"
}
held() { onsoku-sim -f keys "$SAMPLE" "$@" | tail -n +2; }

@test "onsoku-keys: edits go by frame number, and comments stay with their frames" {
	local head='# A run.|act 1-2' jump='# The jump.|4 right+a # held long'
	gives "$head|1 -|$jump|1 right" cut 3-8 run.keys
	gives "$head|2 right+a|3 right" cut 6- run.keys
	gives "$head|2 -|2 right" delete 3-8 run.keys
	gives "$head|3 -|2 b|$jump|3 right" insert 4 part.keys run.keys
	gives "$head|3 -|$jump|3 right|2 b" insert 11 part.keys run.keys
	gives "$head|3 -|2 b|3 right" splice 4-7 - run.keys <part.keys
	gives "$head|3 -|$jump|2 right|1 right+a+b" press 10 A+b <run.keys
	gives "$head|3 -|# The jump.|7 right # held long" release 1- a run.keys
	gives "2 b|3 -|$jump|3 right|2 b" join part.keys run.keys part.keys
	gives 10 length run.keys
	gives 0 length /dev/null
}

@test "onsoku-keys: expand writes a line a frame, and pack undoes it" {
	onsoku-keys -o long.keys expand run.keys
	assert_equal "$(grep -c '^1 ' long.keys)" 10
	onsoku-keys pack long.keys | diff run.keys -
	gives '1 a|1 b|1 a|1 b' pack <<<$'repeat 2\n1 A\n1 b\nend'
}

@test "onsoku-keys: random edits agree with the same edits of the dump" {
	RANDOM=7
	local buttons=(- a right 'left+b' 'down+l+r')
	for _ in {1..40}; do echo "$((RANDOM % 4)) ${buttons[RANDOM % 5]}"; done >run.keys
	held run.keys >all
	for _ in {1..4}; do
		first=$((RANDOM % 30 + 1)) last=$((first + RANDOM % 10))
		diff <(onsoku-keys cut $first-$last run.keys | held) <(sed -n "$first,${last}p" all)
		diff <(onsoku-keys splice $first-$last part.keys run.keys | held) <(sed "$first,${last}c 002\n002" all)
	done
}

@test "onsoku-keys: a file of Sonic 1 keeps its lag, and gains no directive" {
	gives 'act 8-3|1 right+c 2|1 -' cut 2-3 <<<$'act 8-3\n2 c+right 2\n5 -'
	run -1 onsoku-keys join - <(echo 'character amy') <<<'game sonic1'
	assert_output --partial 'the run is for Sonic Advance, and the other for Sonic'
}

@test "onsoku-keys: a save is named from its input file" {
	mkdir in
	head -c 65536 /dev/zero >'in/my own best game.sav'
	printf 'save my own best game.sav\n2 a\n' >in/run.keys
	gives 'save my own best game.sav|1 a' cut 1 in/run.keys
}

@test "onsoku-keys: diff gives the first difference, and passes over spelling" {
	printf '\xEF\xBB\xBFCHARACTER Sonic\r\nact 1-2\r\n\r\n1 -\r\n2 -\r\n4 A + Right\r\n3 right\r\n' >same.keys
	gives '' diff run.keys same.keys
	run -1 onsoku-keys diff run.keys < <(onsoku-keys release 6-7 a run.keys)
	assert_output $'frame 6\n< 2 right+a\n> 5 right'
	run -1 onsoku-keys diff run.keys <<<$'lives 9\n3 -'
	assert_output $'directives\n< act 1-2\n> act 1-1\n> lives 9\nframe 4\n< 4 right+a\n> the run has ended'
}

@test "onsoku-keys: bad input and wrong usage are named, and nothing is written" {
	printf 'act 1-1\n1 a\n2 jump\n' >bad.keys
	echo 'act 9-9' >act.keys
	while IFS='|' read -r code arguments cause; do
		read -ra words <<<"$arguments"
		run "-$code" --separate-stderr onsoku-keys -o out "${words[@]}" </dev/null
		assert_regex "$stderr" "^onsoku-keys: .*$cause"
		assert [ ! -e out ]
	done <<-'END'
		1|cut 5-11 run.keys|run.keys: there is no frame 11: the run has 10
		1|insert 12 part.keys run.keys|there is no frame 12: the run has 10
		1|join run.keys bad.keys|bad.keys: line 3: 'jump' is not a button
		1|pack act.keys|act.keys: line 1: act takes ZONE-ACT
		2|cut 0-3 run.keys|'0-3' is not a frame
		2|cut 1,3 run.keys|'1,3' is not a frame
		2|insert 1-2 part.keys run.keys|insert takes one frame
		2|press 1 jump run.keys|'jump' is not a button
		2|splice 1|splice takes range part
		2|diff -|only one file can come from standard input
		2|trim 1|'trim' is not a command
		2|-i 64 pack|are for splits
	END
	run -1 onsoku-keys -o run.keys cut 1 run.keys
	assert_output --partial 'is an input'
}

@test "onsoku-keys: splits show a delay where it happens, in both games" {
	while read -r rom route frame; do
		onsoku-keys cut "1-$((frame + 200))" "$ROOT/samples/$route" >fast.keys
		printf '1 start\n8 -\n1 start\n' | onsoku-keys insert "$frame" - fast.keys >slow.keys
		onsoku-keys splits -i 128 -p plot.png "$ONSOKU_BUILD/$rom" slow.keys fast.keys >table
		assert_equal "$(head -n 1 table | xargs)" 'act place frame1 frame2 time1 time2 gain lead'
		assert_equal "$(sed -n 2p table | cut -f 1,2,7,8 | xargs)" '1-1 start 0 0'
		read -r _ place slow fast _ _ gain lead < <(awk -v frame="$frame" 'NR > 1 && $4 > frame { print; exit }' table)
		assert_equal "$gain $lead" "$((slow - fast)) $((slow - fast))"
		assert [ "$gain" -ge 9 ]
		assert_equal "$(onsoku-sim -f frame -u "x>=${place#x=}" "$ONSOKU_BUILD/$rom" slow.keys | tail -n 1)" "$slow"
		assert_regex "$(pngtool size plot.png)" '^[0-9]{3,4} [0-9]{3}$'
	done <<-END
		sample.gba lake-1.keys 300
		sample.md routes/sonic1-sample/1-1.keys 200
	END
}

@test "onsoku-keys: splits end at the goal, and need an act in common" {
	route=$ROOT/samples/lake-1.keys
	run -0 onsoku-keys splits "$SAMPLE" "$route" "$route"
	assert_line -n $((${#lines[@]} - 1)) --regexp $'^1-1\tgoal\t.*\t0\t0$'
	run -1 onsoku-keys splits "$SAMPLE" "$route" <<<$'act 1-2\n300 -'
	assert_output --partial 'start the clock of no act in common'
}
