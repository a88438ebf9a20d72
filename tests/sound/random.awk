# Prints twenty random songs, from slot 200 on, that use every command. usage: awk -v seed=N -f random.awk
function pick(n) {
	state = state * 16807 % 2147483647
	return int(state / 64) % n
}
function between(low, high) { return low + pick(high - low + 1) }
function key() { return pick(3) ? between(24, 96) : between(36, 43) }
function note(kind) {
	kind = pick(10)
	if (kind == 0) return "note " between(1, 24)
	if (kind == 1) return "hold " between(36, 38) " " pick(128)
	if (kind == 2) return pick(2) ? "release" : "release " between(36, 38)
	return "note " between(1, 60) " " key() " " between(20, 127)
}
function setting(name, low, high) { return name " " between(low, high) }
function command(n) {
	n = pick(40)
	if (n < 10) return note()
	if (n < 20) return setting("wait", 1, 12)
	if (n < 22) return setting("voice", 0, 18)
	if (n == 22) return setting("volume", 30, 127)
	if (n == 23) return setting("pan", -64, 63)
	if (n == 24) return setting("bend", -64, 63)
	if (n == 25) return setting("bend-range", 0, 12)
	if (n == 26) return setting("tune", -64, 63)
	if (n == 27) return setting("transpose", -30, 12)
	if (n == 28) return "tempo " 2 * between(30, 200)
	if (n == 29) return setting("priority", 0, 3)
	if (n == 30) return setting("lfo-depth", 0, pick(4) ? 127 : 0)
	if (n == 31) return setting("lfo-speed", 0, pick(4) ? 127 : 0)
	if (n == 32) return setting("lfo-delay", 0, 4)
	if (n == 33) return setting("lfo-target", 0, 2)
	if (n == 34) return setting("echo-volume", 0, 127) "; " setting("echo-length", 0, 9)
	if (n == 35) return setting("set-length", 0, 63) "; " setting("set-sweep", 0, 127)
	if (n == 36) return "voice " pick(15) "; set-attack " pick(8) "; set-decay " pick(8) \
		"; set-sustain " pick(16) "; set-release " pick(8)
	if (n == 37) return "memory " pick(6) " " pick(4) " " pick(4)
	if (n == 38) return "memory " between(6, 17) " " pick(4) " " pick(4) " l" ++labels "; " note() "; l" labels ":"
	return pick(4) ? "call part" pick(2) : "port 33 " pick(256)
}
function phrase(count, text) {
	while (count--)
		if ((text = command()) !~ /^call/ || !in_part || !pick(8))
			print "\t" text
}
BEGIN {
	state = seed * 7919 + 1
	for (song = 200; song < 220; song++) {
		print "song " song "; player " pick(4) "; priority " pick(256) "; reverb " pick(2) * pick(128) "; voices test"
		for (tracks = between(1, 9); tracks > 0; tracks--) {
			print "track; voice " pick(18) "; volume " between(60, 127)
			print "start" tracks ":"; phrase(10)
			print "again" tracks ":"; phrase(20)
			print "\twait 1; repeat " between(1, 3) " again" tracks; phrase(20)
			print pick(3) && song % 2 ? "\tjump start" tracks : "\tend"
		}
		for (in_part = 1; in_part <= 2; in_part++) {
			print "part" in_part - 1 ":"; phrase(12); print "\treturn"
		}
		in_part = 0
	}
}
