#!/usr/bin/env bats
# The input file, which every tool reads through one function. See onsoku-keys(5).
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	cat >clean.keys <<-EOF
		act 1-2
		character sonic
		follower tails
		start 3200 400
		seed 0xfffffffe
		lives 255
		score 49900
		continues 2
		rings 999
		emeralds 7
		difficulty easy
		time-limit off
		unlocked on
		boost gauge
		assist no-harm
		assist endless-lives
		240 -
		1 right+left+up+down+a+b+r+l+select+start+boost
		10 right+a
	EOF
}

reads_as_clean() { textforms keys - | diff -u clean.keys -; }

# refused TEXT MESSAGE
refused() {
	printf '%b' "$1" >bad.keys
	run -1 textforms keys bad.keys
	assert_output "textforms: bad.keys: $2"
}

@test "every directive and button is written as it was read" {
	reads_as_clean <clean.keys
}

@test "an empty file is a run of no frames in act 1-1 as Sonic" {
	run -0 textforms keys /dev/null
	assert_output $'act 1-1\ncharacter sonic'
}

@test "line ends, a BOM, letter case, spacing, comments and gzip change nothing" {
	sed 's/$/\r/' clean.keys | reads_as_clean
	tr '\n' '\r' <clean.keys | reads_as_clean
	printf '\xEF\xBB\xBF%s' "$(<clean.keys)" | reads_as_clean
	tr '[:lower:]' '[:upper:]' <clean.keys | reads_as_clean
	sed 's/ /\t /g; s/+/ + /g; s/^/  /; s/$/ # a remark\n\n#\n \t/' clean.keys | reads_as_clean
	gzip <clean.keys | reads_as_clean
}

@test "lines with the same buttons join, a line of no frames vanishes, and a leading zero is not octal" {
	run -0 textforms keys - <<<$'010 a\n0 b\n0x10 A'
	assert_line --index 2 '26 a'
	assert_equal "${#lines[@]}" 3
}

@test "a bad directive is refused with its line and what it takes" {
	refused 'act 1-3' 'line 1: there is no act 1-3: the last act of zone 1 is 1-2'
	refused '\n\nact 8-1' 'line 3: act takes ZONE-ACT, from 1-1 to 7-2'
	refused '#\r\ncharacter cream' 'line 2: character takes sonic, tails, knuckles or amy'
	refused 'start 5' 'line 1: start takes X and Y in pixels, each from 0 to 32767'
	refused 'start -1 5' 'line 1: start takes X and Y in pixels, each from 0 to 32767'
	refused 'seed 0x100000000' 'line 1: seed takes a number from 0 to 0xffffffff'
	refused 'lives 0' 'line 1: lives takes a number from 1 to 255'
	refused 'assist all' 'line 1: assist takes no-harm, keep-rings or endless-lives'
	refused 'act 1-1\nact 1-2' 'line 2: act is given twice'
	refused 'follower tails\ncharacter amy' 'line 2: tails follows only sonic'
	refused 'level 3' "line 1: 'level' is neither a directive nor a number of frames"
	refused '5 a\nlives 2' 'line 2: the directive lives must come before the first frame'
}

@test "a bad line of frames is refused with its line and the cause" {
	refused '5 jump' "line 1: 'jump' is not a button (a b select start right left up down r l)"
	refused '5' 'line 1: names no buttons; write - for none'
	refused '1.5 a' "line 1: '1.5' is not a number of frames from 0 to 2147483647"
	refused '5 boost' "line 1: the boost button needs the directive 'boost on' or 'boost gauge'"
}

@test "what is not text, or is past a limit, is refused" {
	refused '\xFF\xFE1\0 \0a\0' 'is UTF-16 text; save it as UTF-8'
	refused "#$(printf '%5000s' x)" 'line 1: is longer than 4095 bytes'
	refused '16777217 a' 'the run is longer than 16777216 frames'
	gzip <clean.keys | head -c 60 >cut.keys
	run -1 textforms keys cut.keys
	assert_output --regexp '^textforms: cut.keys: line [0-9]+: the gzip data is cut short$'
	run -1 textforms keys absent.keys
	assert_output 'textforms: absent.keys: No such file or directory'
	run -1 textforms keys .
	assert_output 'textforms: .: Is a directory'
}

@test "keys: a repeat plays its lines again, nested too" {
	cd "$BATS_TEST_TMPDIR"
	printf '%s\n' 'Repeat 2' ' 2 a' '  repeat 3 # inner' '1 b' '0 up' '1 -' 'END' 'repeat 0' '5 l' 'end' 'end' '1 r' \
		'repeat 2000000000' 'repeat 2000000000' '0 a' 'end' 'end' 'repeat 1' '1 up' 'end' >run.keys
	run -0 onsoku-sim -f keys "$SAMPLE" run.keys
	once='001 001 002 000 002 000 002 000'
	assert_equal "${lines[*]}" "keys $once $once 100 040"
}

@test "keys: a wrong repeat is named with its line" {
	while IFS='|' read -r text cause; do
		run -1 onsoku-sim -f frame "$SAMPLE" < <(printf '%b' "$text")
		assert_output --partial "standard input: $cause"
	done <<-END
		1 a\nrepeat 2\n1 b|line 2: repeat has no end
		1 a\nend|line 2: end has no repeat before it
		repeat\n1 a\nend|line 1: repeat takes a number
		repeat 2\nact 1-2\nend|line 2: the directive act must come before the first frame
		repeat 65536\nrepeat 65536\nrepeat 65536\nrepeat 65536\n1 a\nend\nend\nend\nend|line 9: the run is longer than
		$(printf 'repeat 1\\n%.0s' {1..9})|line 9: repeats are nested more than 8 deep
	END
}
