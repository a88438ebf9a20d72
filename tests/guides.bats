#!/usr/bin/env bats
# The guides for those who add to Sonic Advance work as they are printed, in a copy of the sources.
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

# The copy keeps the objects that are built, so that make compiles only what a guide changes.
copy_sources() {
	cp -a "$ROOT"/{Makefile,cmd,common,samples,scripts} .
	mkdir -p build/obj tests/bench
	cp -a "$ONSOKU_BUILD"/obj/{cmd,common} build/obj
	export BUILD=build
	[[ $(scripts/lto-flag "${CC:-cc}" "${AR:-ar}") != *fat* ]] || export LDFLAGS="${LDFLAGS-} -fno-lto"
}

# The objects may have been built in a folder of another name, and then make cannot see that the two tables are stale.
make() {
	rm -f build/obj/common/advance/{registry,zone/acts}.o
	MAKEFLAGS='' command make "$@"
}

# follow PAGE: runs its commands and saves its files, but for the commands that need the original's code.
follow() {
	awk '/^```c / { print "cat >" $2 " <<\\END"; in_file = 1; next }
		in_file && /^```/ { print "END"; in_file = 0 }
		in_file { print; next }
		/^    / && !/onsoku-ref|ROM=/ { print substr($0, 5) }' "$ROOT/docs/$1" >guide
	export -f make
	PATH=$PWD/build/bin:$PATH run -0 bash -eo pipefail guide </dev/null
}

@test "guide: a kind is a file and a row" {
	copy_sources
	ln -s "$SAMPLE" game.gba
	follow adding-a-kind.md
	assert_line --regexp '^1-2	interactable	30	bush	'
	assert_line --regexp '^onsoku-sim: .*bush.* not built'
	assert_line --regexp '	2000	bush$'
}

@test "guide: an act's setting is a row" {
	copy_sources
	# The sample's first act stands in for act 2-1, and one of its palette cycles for each of the three.
	cp -r "$ONSOKU_BUILD/sample" folder
	cp -r folder/levels/00-* folder/levels/02-base
	for anim in 819 845 849; do
		cp folder/sprites/814-*.txt "folder/sprites/$anim-cycle.txt"
	done
	rompack -o game.gba folder
	follow adding-a-zone.md
	assert_equal "$(grep -c '	2000	palette cycle$' <<<"$output")" 3
}

# Each kind's name in the source, and the name that it is printed under.
kind_names() {
	find "$ROOT/common/advance" -name '*.c' -exec cat {} + | tr -d '\n' |
		grep -oE 'adv_[a-z0-9_]+_kind = \{\s*\.name = "[^"]+"' | sed -E 's/^adv_(.*)_kind = .*"(.*)"/\1\t\2/'
}

@test "kinds: each has one name, in its row, in its file and in the acts' lists" {
	kind_names >names
	find "$ROOT/common/advance" \( -name kinds.def -o -name zone.def \) -exec cat {} + >rows
	diff <(cut -f 1 names | sort) <(sed -nE 's/^(TASK|OBJECT|ENEMY|ITEM_BOX)\((.*, )?(.*)\)/\3/p' rows | sort -u)
	assert_equal "$(awk -F '\t' '{ name = tolower($2); gsub(/[ -]/, "_", name) } name != $1' names)" ''

	romextract -o out "$SAMPLE" objects
	cut -f 2-4 out/levels/*/objects.tsv | sort -u >placed
	sed -nE 's/^OBJECT\(([0-9]+), (.*)\)/interactable \1 \2/p; s/^ENEMY\(([0-9]+), (.*)\)/enemy \1 \2/p' rows |
		tr _ - | sort -k 3 | uniq -u -f 2 >placed_under_one_number
	awk 'NR == FNR { row[$1, $2] = $3; next } ($1, $2) in row { print $3, row[$1, $2] }' placed_under_one_number placed >pairs
	assert [ "$(wc -l <pairs)" -gt 15 ]
	assert_equal "$(awk '$1 != $2' pairs)" ''
}

@test "kinds: a map may still use a kind's older name" {
	cp -r "$ONSOKU_BUILD/sample" folder
	rompack -o new.gba folder
	sed -i 's/"bush"/"shrub"/; s/"water-bridge-splash"/"foam"/' folder/levels/*/map.tmj
	grep -q '"shrub"' folder/levels/*/map.tmj
	grep -q '"foam"' folder/levels/*/map.tmj
	rompack -o old.gba folder
	cmp new.gba old.gba
}
