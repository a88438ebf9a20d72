# The rules of check-includes. Reads the names of the sources, one a line.
BEGIN {
	CONSOLE = 4; SHARED_BY_GAMES = 5; GAME = 6; LIST_OF_GAMES = 7
	LAYER["base"] = 0
	LAYER["game"] = 1
	LAYER["io"] = 2
	LAYER["scan"] = LAYER["route"] = LAYER["light"] = 3
	LAYER["gba"] = LAYER["md"] = LAYER["nds"] = CONSOLE
	LAYER["classic"] = SHARED_BY_GAMES

	ACT_NUMBER = "(^|[^0-9a-z_-])[1-9]-[12]([^0-9a-z_-]|$)|\"[1-9]-[1-9]\""
	ZONE_NAME = "green.?hill|secret.?base|casino.?(paradise|night)|ice.?(mountain|cap[^a-z])|angel.?island|" \
		"egg.?rocket|cosmic.?angel|(^|[^a-z])x-zone|marble.?(zone|garden)|spring.?yard|labyrinth|" \
		"star.?light|scrap.?brain|emerald.?hill|chemical.?plant|hydrocity"
}

{ source[++sources] = $0; is_source[$0] = 1 }

END {
	for (i = 1; i <= sources; i++)
		check_file(source[i])
	for (i = 1; i <= nodes; i++)
		visit(node[i], 1)
	exit failed
}

function refuse(why) {
	printf "%s: %s\n", place, why
	failed = 1
}

function folder_of(path) {
	sub(/[^\/]*$/, "", path)
	return path
}

# x.c and x.h are one module.
function module_of(path) {
	sub(/\.[ch]$/, "", path)
	return path
}

# The folder or file of common/ that holds a path.
function part_of(path,    name) {
	split(path, name, "/")
	return name[2]
}

# Any other folder is a game.
function layer_of(path) {
	if (folder_of(path) == "common/")
		return LIST_OF_GAMES
	return part_of(path) in LAYER ? LAYER[part_of(path)] : GAME
}

function check_file(file,    line, number, quoted) {
	while ((getline line <file) > 0) {
		place = file ":" ++number ": " line
		if (line !~ /^[ \t]*#[ \t]*include/) {
			if (file ~ /^(cmd|common\/(base|io))\// && tolower(line) ~ (ACT_NUMBER "|" ZONE_NAME))
				refuse("only a game names its acts")
		} else if (split(line, quoted, /["<>]/) >= 3) {
			check_include(file, quoted[2], line ~ /include[ \t]*"/)
		}
	}
	close(file)
}

function check_include(file, name, in_quotes,    target) {
	if (name ~ /^SDL/ && file !~ /^(cmd\/onsoku-|tests\/)play/)
		return refuse("SDL2 stays in onsoku-play")
	if (name ~ /^mgba/ && file !~ /^cmd\/onsoku-ref/)
		return refuse("the emulator stays in onsoku-ref")
	if (file !~ /^(cmd|common)\// || !in_quotes && !(("common/" name) in is_source))
		return
	if (name ~ /(^|\/)\.\.?\//)
		return refuse("name it from common/")

	target = in_quotes && (folder_of(file) name) in is_source ? folder_of(file) name : "common/" name
	if (target ~ /^common\// && !may_use(file, target))
		return refuse((file ~ /^cmd\// ? "a program" : part_of(file)) " may not use " part_of(target))
	add_edge(node_of(file), node_of(target))
	add_edge(branch_of(file, target), branch_of(target, file))
}

function may_use(file, target,    from, to) {
	to = layer_of(target)
	if (file ~ /^cmd\//)
		return to != GAME && to != SHARED_BY_GAMES
	from = layer_of(file)
	return to < from || to == from && (part_of(file) == part_of(target) || to != CONSOLE && to != GAME)
}

# A file counts as its folder. In a program, and at the top of common/ or of a game, a module counts by itself.
function node_of(path,    name, depth) {
	depth = split(path, name, "/")
	if (path ~ /^cmd\// || depth == 2 || depth == 3 && layer_of(path) == GAME)
		return module_of(path)
	return folder_of(path)
}

# The largest folder that holds `path` but not `other`, so that a circle cannot hide in subfolders.
function branch_of(path, other,    name, depth, at, folder) {
	depth = split(path, name, "/")
	for (at = 1; at < depth; at++) {
		folder = folder name[at] "/"
		if (index(other, folder) != 1)
			return folder
	}
	return node_of(path)
}

function add_edge(from, to) {
	if (from == to || (from, to) in cause)
		return
	if (!(from in edges))
		node[++nodes] = from
	cause[from, to] = place
	edge[from, ++edges[from]] = to
}

# A depth-first search: an edge back to a node on the trail closes a circle.
function visit(at, depth,    count, n) {
	if (at in on_trail)
		return report_circle(on_trail[at], depth)
	if (at in visited)
		return
	visited[at] = 1
	on_trail[at] = depth
	trail[depth] = at
	count = at in edges ? edges[at] : 0
	for (n = 1; n <= count; n++)
		visit(edge[at, n], depth + 1)
	delete on_trail[at]
}

function report_circle(first, end,    n, names) {
	trail[end] = trail[first]
	for (n = first; n < end; n++)
		names = names trail[n] " -> "
	print "a circle of includes: " names trail[first]
	for (n = first; n < end; n++)
		print "\t" cause[trail[n], trail[n + 1]]
	failed = 1
}
