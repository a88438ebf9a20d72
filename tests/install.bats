#!/usr/bin/env bats
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	prefix="$PWD/stage [1]/opt/音速"
}

# The build is done: -o keeps make from looking at it again.
staged() {
	MAKEFLAGS='' make -s -C "$ROOT" -o all "$1" BUILD="$ONSOKU_BUILD" CFLAGS= DESTDIR="$PWD/stage [1]" PREFIX=/opt/音速
}

@test "install puts each tool with its page and completions, and uninstall takes only those" {
	mkdir -p "$prefix/bin" && touch "$prefix/bin/theirs"
	staged install
	for tool in "$ONSOKU_BUILD"/bin/*; do
		tool=${tool##*/}
		run -0 "$prefix/bin/$tool" -V
		for file in "man/man1/$tool.1" "bash-completion/completions/$tool" "zsh/site-functions/_$tool" \
			"fish/vendor_completions.d/$tool.fish"; do
			assert [ -s "$prefix/share/$file" ]
		done
	done
	assert [ -s "$prefix/share/man/man5/onsoku-rom.5" ]
	cmp "$SAMPLE" "$prefix/share/onsoku/sample.gba"
	cmp "$ONSOKU_BUILD/sample.md" "$prefix/share/onsoku/sample.md"
	staged uninstall
	assert_equal "$(find . -type f)" './stage [1]/opt/音速/bin/theirs'
}

@test "every option in a tool's usage is completed, and is in its page" {
	for tool in "$ONSOKU_BUILD"/bin/*; do
		name=${tool##*/}
		eval "$("$ROOT/scripts/completion" bash "$tool")"
		"_${name//-/_}" "$name" - "$name"
		for letter in $("$tool" -h | head -n 1 | grep -oE '[[ ]-[A-Za-z]+' | tr -dc 'A-Za-z' | fold -w 1); do
			[[ " ${COMPREPLY[*]} " == *" -$letter "* ]] || fail "$name -h has no line for -$letter"
			grep -qE "^\.It .*Fl $letter( |$)" "$ROOT/man/$name.1" || fail "$name(1) has no entry for -$letter"
		done
	done
}
