# Shared by the tests that replay stored dumps and the script that makes the courses' dumps.

# course_fields FOLDER: the columns that a course stores, as -f takes them. Without a file `fields`, it stores all.
course_fields() {
	[[ -e $1/fields ]] || { echo all && return; }
	sed 's/#.*//' "$1/fields" | tr ',\r' '  ' | xargs | tr ' ' ,
}

# dump_difference CARTRIDGE KEYS DUMP: says where the run parts from its dump, and nothing if it matches.
dump_difference() {
	local name=${2#"$ROOT"/} report ours theirs
	report=$(onsoku-sim -c "$3" "$1" "$2" 2>&1) || echo "$name: $report"
	# The comparison accepts a dump that ends early.
	ours=$(onsoku-sim -f frame "$1" "$2" 2>/dev/null | wc -l)
	theirs=$(gzip -dc "$3" | wc -l)
	((ours == theirs)) || echo "$name: $ours rows, but the original has $theirs"
}
