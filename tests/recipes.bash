# Runs the recipes of onsoku(7) as they are printed, on the cartridge that is game.gba in the working folder.

# Stands in for the user at the editor: every spring that points up moves 16 pixels to the right.
tiled() {
	awk '/"name": "spring-up"/ { spring = 1 } spring && $1 == "\"x\":" { $2 = $2 + 16 ","; spring = 0 } 1' "$1" >edited
	mv edited "$1"
}

# recipe title
recipe() {
	awk -v title=".Ss $1" '/^\.S[sh] / { ours = $0 == title } /^\.Ed/ { code = 0 } ours && code; /^\.Bd/ { code = 1 }' \
		"$ROOT/man/onsoku.7" | sed 's/^\$ //; s/\\e/\\/g' >recipe
	[ -s recipe ] || fail "onsoku(7) has no recipe \"$1\""
	export -f tiled
	run -0 bash -eo pipefail recipe </dev/null
}
