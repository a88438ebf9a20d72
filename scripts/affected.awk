# The reasoning of scripts/affected, over the facts that it gathers.
BEGIN { FAR = 99 }

$1 == "changed" { changed[$2] }
$1 == "source" { sources[$2] }
# The build folder may still hold the objects of sources that are gone.
$1 != "changed" && $1 != "says" && !($2 in sources) { next }
$1 == "reads" && $3 in changed { readers[$3] = readers[$3] " " $2 }
$1 == "defines" && $3 != "main" { defines[$2] = defines[$2] " " $3 }
$1 == "needs" { needed_by[$3] = needed_by[$3] " " $2 }
$1 == "says" { tests[$2]; says[$2, $3] }

function note(kind, file, distance,    key) {
	key = kind " " file
	if (!(key in found) || distance < found[key])
		found[key] = distance
}

function stem(path) {
	sub(/.*\//, "", path)
	sub(/\.[^.]*$/, "", path)
	return path
}

# The name by which a test runs the program that a source belongs to; empty for the library.
function program_of(source,    part) {
	split(source, part, "/")
	if (source ~ /^cmd\//) return stem(part[2])
	if (source ~ /^tests\/drivers\//) return stem(part[3])
	if (source ~ /^tests\/[^\/]*\//) return part[2] "-" stem(source)
	return source ~ /^samples\/make\// ? "SAMPLE" : ""
}

function names_path(test, path,    folder) {
	if ((test, path) in says || (test, "ROOT/" path) in says)
		return 1
	for (folder = path; sub(/\/[^\/]*$/, "", folder) && folder != "tests";)
		if ((test, "ROOT/" folder) in says || (test, "ROOT/" folder "/") in says)
			return 1
	# As in "$ROOT"/{README.md,docs/*.md}.
	return folder !~ /^(common|tests)$/ && (test, folder "/") in says
}

# common/io/movie.c and common/gba/sound/mix.c have movie.bats and sound.bats named after them.
function named_after(test, path,    part, count, i) {
	count = split(path, part, "/")
	for (i = 2; i <= count; i++)
		if (index("-" stem(test) "-", "-" stem(part[i]) "-"))
			return 1
	return 0
}

# Marks a source as so many calls away from the change, unless it is known to be nearer.
function reach(source, distance) {
	if (source in calls)
		return
	calls[source] = distance
	queue[++queued] = source
}

function follow_readers(file,    reader, count, i, nearest) {
	count = split(readers[file], reader, " ")
	for (i = 1; i <= count; i++) {
		reach(reader[i], 0)
		note("tidy", reader[i], 1)
		if (nearest == "" || stem(reader[i]) == stem(file))
			nearest = reader[i]
	}
	if (nearest != "")
		note("tidy", nearest, 0)
}

function follow_callers(    head, symbol, symbols, caller, callers, i, j) {
	for (head = 1; head <= queued; head++) {
		symbols = split(defines[queue[head]], symbol, " ")
		for (i = 1; i <= symbols; i++) {
			callers = split(needed_by[symbol[i]], caller, " ")
			for (j = 1; j <= callers; j++)
				reach(caller[j], calls[queue[head]] + 1)
		}
	}
}

function note_tests_that_say(word, distance,    test) {
	for (test in tests)
		if ((test, word) in says)
			note("test", test, distance)
}

END {
	for (file in changed) {
		if (file in sources) {
			note("tidy", file, 0)
			reach(file, 0)
		}
		follow_readers(file)
		for (test in tests) {
			if (names_path(test, file) || named_after(test, file))
				note("test", test, 0)
			else if (file ~ /^(Makefile|tests\/common\.bash|scripts\/run-tests|.*\.mk)$/)
				note("test", test, FAR)
		}
		if (file ~ /^samples\//)
			note_tests_that_say("SAMPLE", 1)
		if (file == ".clang-tidy")
			for (source in sources)
				note("tidy", source, FAR)
	}
	follow_callers()
	for (source in calls) {
		program = program_of(source)
		if (program != "")
			note_tests_that_say(program, source in changed && program != "SAMPLE" ? 0 : calls[source] + 1)
	}
	for (key in found)
		print found[key], key
}
