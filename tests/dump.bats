#!/usr/bin/env bats
# Writing a dump, and comparing a run with one. See onsoku-dump(5).
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	textforms dump 40 all >all.tsv
}

matches() {
	run -0 textforms check "${2:-40}" all -
	assert_output "$1"
}

# change FRAME COLUMN VALUE
change() { awk -v OFS='\t' -v frame="$1" -v column="$2" -v value="$3" '$1 == frame { $column = value } 1' all.tsv; }

@test "the writer gives what printf gives, for values of every size" {
	cmp <(textforms dump 20000 all) <(textforms printf 20000 all)
}

@test "the default columns are frame to tasks, and a list picks and orders them" {
	run -0 textforms dump 0 default
	assert_output "$(echo frame keys x y vx vy speed angle flags state anim variant layer camx camy rings lives \
		score time rng tasks | tr ' ' '\t')"
	run -0 textforms dump 0 'Y, x,y'
	assert_output $'y\tx\ty'
	run -2 textforms dump 0 x,velocity
	assert_output "textforms: unknown field 'velocity'; onsoku-dump(5) lists them"
	run -2 textforms dump 0 all,all,x
	assert_output 'textforms: more than 64 fields'
}

@test "a mismatch shows the frame, each field with both values, and the row before" {
	textforms dump 3 frame,x,rng,songs >got.tsv
	read -r _ x rng _ < <(sed -n 3p got.tsv)
	read -r _ x3 _ < <(sed -n 4p got.tsv)
	awk -v OFS='\t' '$1 == 3 { $2 = 7; $4 = "65535+1" } 1' got.tsv >expected.tsv
	run -1 textforms check 3 all expected.tsv
	assert_output "frame 3: x is $x3, expected 7; songs is 65535+32767, expected 65535+1
the row before: frame=2 x=$x rng=$rng songs=65535"
}

@test "a change to any compared cell is found" {
	for column in {2..23} {26..32}; do
		change 5 "$column" 123 >expected.tsv
		run -1 textforms check 40 all expected.tsv
		assert_line --index 0 --regexp "^frame 5: $(head -n 1 all.tsv | cut -f "$column") is [^;]*$"
	done
}

@test "lag, torn and a torn row's picture are not compared" {
	matches '40 frames, 39 pictures' < <(change 3 22 0)
	matches '40 frames, 39 pictures' < <(change 5 24 9)
}

@test "a run may not end before the dump, which may end early or skip frames" {
	run -1 textforms check 39 all all.tsv
	assert_output 'frame 40: expected a row, but the run ended after frame 39'
	matches '40 frames, 39 pictures' 50 <all.tsv
	matches '2 frames, 2 pictures' < <(sed -n '1p; 9p; 30p' all.tsv)
	matches '40 frames, 0 pictures' < <(cut -f 3,4 all.tsv)
}

@test "a dump may be gzipped or saved again by a spreadsheet" {
	matches '40 frames, 39 pictures' < <(gzip <all.tsv)
	matches '40 frames, 39 pictures' < <(sed -E 's/^[0-9]+/&.0/' all.tsv)
	matches '40 frames, 39 pictures' < <(tr '\t[:lower:]' ';[:upper:]' <all.tsv | sed 's/$/;;\r/; $a;;;')
	matches '40 frames, 39 pictures' < <(printf '\xEF\xBB\xBF' && sed 's/\t/","/g; s/.*/"&"/' all.tsv)
	matches '40 frames, 39 pictures' < <(sed -E 's/\t0+([0-9])/\t\1/g' all.tsv)
}

@test "hexadecimal that a spreadsheet took for a power of ten matches only what would be saved so" {
	textforms dump 3000 frame,keys >keys.tsv
	awk -v OFS='\t' '$2 ~ /^[1-9]e[0-9]$/ { $2 = sprintf("%.2E", $2) } 1' keys.tsv >saved.tsv
	grep -q 'E+' saved.tsv
	matches '3000 frames, 0 pictures' 3000 <saved.tsv
	sed -i 's/\.00E+/.10E+/' saved.tsv
	run -1 textforms check 3000 all saved.tsv
	assert_line --index 0 --regexp 'keys is .e., expected ..10E\+0.$'
}

@test "a bad dump is refused with its line and the cause" {
	refused() {
		run -1 textforms check 40 all - < <(printf '%b' "$1")
		assert_output "textforms: standard input: $2"
	}
	refused '' 'is empty; a dump starts with a header row'
	refused 'frame\tspeeed' "line 1: unknown field 'speeed' in the header row"
	refused 'frame\tx\n' 'has a header and no rows'
	refused 'frame\n#N/A' "line 2: '#N/A' is no value for frame"
	refused 'x\n1.5' "line 2: '1.5' is no value for x"
	refused 'lag\ttorn' 'has none of the fields that are to be compared'
	refused 'frame\tx\n1' 'line 2: has 1 cells, and the header has 2'
	refused 'frame\n1\t2' "line 2: has more cells than the header's 1"
	refused 'frame\tx\n1\tten' "line 2: 'ten' is no value for x"
	refused 'songs\n1+' "line 2: '1+' is no value for songs"
	refused 'frame\n2\n2' 'line 3: frame numbers must rise from 1'
}
