# Shared by the tests that replay stored dumps and the script that makes the courses' dumps.

# course_fields FOLDER: the columns that a course stores, as -f takes them. Without a file `fields`, it stores all.
course_fields() {
	[[ -e $1/fields ]] || { echo all && return; }
	sed 's/#.*//' "$1/fields" | tr ',\r' '  ' | xargs | tr ' ' ,
}

# dump_difference CARTRIDGE KEYS DUMP: says where the run parts from its dump, and nothing if it matches.
dump_difference() {
	local name=${2#"$ROOT"/} report
	report=$(onsoku-sim -e -c "$3" "$1" "$2" 2>&1) || echo "$name: $report"
}

# sonic1_cartridge COURSE: the image that a folder of tests/courses/sonic1 is played on.
sonic1_cartridge() {
	if [[ $1 == sample ]]; then echo "$ONSOKU_BUILD/sample.md"; else echo "$ONSOKU_BUILD/courses/sonic1/$1.md"; fi
}

# shellcheck disable=SC2034 # two test files share the courses by it
SONIC1_LATER_ZONES='marble*|spring-yard*|labyrinth*|star-light*|scrap-brain*'

# sonic1_differences PATTERN: dump_difference for each input of the courses whose names match that extended pattern.
sonic1_differences() {
	local keys course
	for keys in "$ROOT"/tests/courses/sonic1/*/*.keys; do
		course=${keys%/*}
		# shellcheck disable=SC2053 # it is a pattern
		[[ ${course##*/} != $1 ]] || dump_difference "$(sonic1_cartridge "${course##*/}")" "$keys" "${keys%.keys}.tsv.gz"
	done
}
