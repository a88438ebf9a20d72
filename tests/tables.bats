#!/usr/bin/env bats
# A table is one row, and a missing one costs only what uses it.
# shellcheck disable=SC2154 # `run --separate-stderr` sets $stderr
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

# without table: the sample as cut.gba, with the table's row in its directory renamed.
without() {
	cp "$SAMPLE" cut.gba
	# The scan would still know this one by its structure.
	[ "$1" != hudtexts ] || wipe cut.gba "$(romscan cut.gba | awk '$1 == "hudtexts" { print $2 }')" 392
	poke cut.gba "$(grep -aobP "(?<![a-z])$1\\x00" cut.gba | tail -n 1 | cut -d : -f 1)" x
	run -1 --separate-stderr romscan cut.gba
	assert_regex "$stderr" "^romscan: cut.gba: $1: table not found"
}

# assert_reported table messages: they name it once, and say nothing else.
assert_reported() {
	assert_regex "$2" "^onsoku-sim: frame [0-9]+: the table $1 was not found, so what needs it is left out\$"
}

@test "onsoku-map(5) describes every table, and no other" {
	sed -n '/^\.Ss Tables/,/^\.El/s/^\.It Cm //p' "$ROOT/man/onsoku-map.5" | tr -s ', ' '\n' | sort >described
	fakecart plain 1 game.gba | cut -f 1 | sort | diff -u described -
}

@test "without a table that only shows, the run is the same and the table is named once" {
	keys=$ROOT/tests/runs/act-2-sonic.keys
	fields=x,y,camx,camy,rings,lives,score,time,rng
	onsoku-sim -f $fields "$SAMPLE" "$keys" >whole.tsv 2>whole.err
	for table in hudtexts titlecard bolts capsuleanimals levelsongs; do
		without $table
		run -0 --separate-stderr onsoku-sim -f $fields cut.gba "$keys"
		assert_output "$(<whole.tsv)"
		assert_reported $table "$(grep -vFxf whole.err <<<"$stderr")"
	done
}

@test "a missing table that a run never needs is not mentioned" {
	without bolts
	run -0 --separate-stderr onsoku-sim -f frame,screen cut.gba - <<<'300 right'
	assert_equal "$stderr" ''
	assert_output "$(onsoku-sim -f frame,screen "$SAMPLE" - <<<'300 right')"
}

@test "the picture lacks only what the table would have shown" {
	onsoku-sim -f screen "$SAMPLE" - <<<'400 -' >whole.tsv
	without hudtexts
	onsoku-sim -f screen cut.gba - <<<'400 -' >cut.tsv
	assert_equal "$(head -n 200 cut.tsv)" "$(head -n 200 whole.tsv)"
	assert [ "$(tail -n 1 cut.tsv)" != "$(tail -n 1 whole.tsv)" ]
	without titlecard
	onsoku-sim -f screen cut.gba - <<<'400 -' >cut.tsv
	assert [ "$(sed -n 150p cut.tsv)" != "$(sed -n 150p whole.tsv)" ]
	assert_equal "$(tail -n 1 cut.tsv)" "$(tail -n 1 whole.tsv)"
}

@test "any other small table may be missing too" {
	for table in spindash loops animals platformanims crumbleanims bounceanims; do
		without $table
		for keys in "$ROOT"/tests/runs/*.keys; do
			run -0 --separate-stderr onsoku-sim -f frame cut.gba "$keys"
			[[ $stderr != *"the table"* ]] || break
		done
		assert_reported $table "$(grep 'the table' <<<"$stderr")"
	done
}

@test "a table that every frame needs stops the game, by name" {
	without animstates
	run -1 onsoku-sim cut.gba - <<<'1 -'
	assert_output 'onsoku-sim: cut.gba: animstates: table not found; a table map (-m) can give the place'
}

@test "a pattern that is written wrongly is named with its cause" {
	fakecart plain 1 game.gba >want.map
	refused() {
		run -1 findload game.gba "$1"
		assert_output "findload: $1: $2"
	}
	refused '*const lsl#2 ad' 'no instruction is named "ad"'
	refused '*const lsl#32' '"lsl#32": the instruction cannot hold that number'
	refused '*const strh#3' '"strh#3": the instruction cannot hold that number'
	refused 'const lsl#2' 'a pattern marks one load with *'
	refused '*const ?#40 add' 'a pattern may span up to 32 words'
}

@test "rows find tables in big-endian code, through absolute and relative operands" {
	run -0 scan68k
	assert_output - <<-EOF
		starts	0x000802	4	shape
		bounds	0x000400	4	shape
		layouts	0x000A02	3	shape
	EOF
}

@test "guide: a table is a row" {
	cp -a "$ROOT"/{Makefile,cmd,common,samples,scripts} .
	mkdir -p build/obj tests/bench tests/drivers
	cp -a "$ROOT/tests/drivers/fakecart.c" tests/drivers
	cp -a "$ONSOKU_BUILD"/obj/{cmd,common} build/obj
	export BUILD=build
	[[ $(scripts/lto-flag "${CC:-cc}" "${AR:-ar}") != *fat* ]] || export LDFLAGS="${LDFLAGS-} -fno-lto"
	# A row at the end changes only the files that count the tables, so no others are compiled again.
	grep -rlE --include='*.c' 'ADV_TABLE_COUNT' common | sed 's,\(.*\)\.c,build/obj/\1.o,' | xargs rm -f
	{
		echo 'make() { MAKEFLAGS= command make -s -o common/advance/tables/tables.def "$@"; }'
		sed -n '/ROM=/d; s/^    //p' "$ROOT/docs/adding-a-table.md"
	} >guide
	run -0 bash -eo pipefail guide </dev/null
	assert_line --index 0 --regexp '^linkstarts	0x[0-9A-F]{6}	16	shape$'
	assert_line --index 1 "${lines[0]}"
	assert_line '125	126	127	128	129	130	131	132'
}

@test "the guide lists every instruction that a pattern may name" {
	diff -u <(grep -oE '(PLAIN\(|NUMBERED\(|name = )"[a-z]+' "$ROOT/common/gba/processor.c" | cut -d '"' -f 2 | sort) \
		<(sed -n '/^| Words/,/^$/p' "$ROOT/docs/adding-a-table.md" | grep -oP '\x60\K[a-z]+(?=#?\x60)' | sort)
}
