#!/usr/bin/env bats
# No tool writes over what it reads, or under a name that promises another format. See base/guard.h.
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	export HOME=$PWD/home XDG_CONFIG_HOME='' XDG_DATA_HOME='' SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
	cp "$SAMPLE" rom
	echo '2 -' >keys
}

has() { command -v "$1" >/dev/null; }

# Names without an ending, so that no tool refuses one for that.
make_inputs() {
	echo '2 right' >ghost
	printf 'PATCH\0\0\xA0\0\x01XEOF' >./patch
	bsdtar --format zip -cf archive rom
	romscan rom >map
	onsoku-sim -p 1 -o - rom keys >picture
	onsoku-sim rom keys >dump
	echo 'scale 1' >settings
	printf 'VBM\x1A\x01' >movie && truncate -s 256 movie && poke movie 0x15 '\x01\x01' && poke movie 0x3C '\x00\x01'
	romextract -o folder -n 707 rom
	cksum rom keys ghost patch archive map picture dump settings movie folder/sprites/707-* >sums
}

# refuses COMMAND...: it fails for the right cause.
refuses() {
	local said
	! said=$("$@" 2>&1 >/dev/null) || fail "passed: $*"
	[[ $said == *'is an input'* ]] || fail "$*: $said"
}

# walk 'INPUT...' 'OPTION...' TOOL ARGUMENT...: gives each input to each output option: by its name, through a
# symbolic link and through a hard one. OPTION=NAME stands for an option that makes the file NAME of `out`.
walk() {
	local input option link
	for input in $1; do
		for option in $2; do
			[[ $option == *=* ]] || refuses "$3" "$option" "$input" "${@:4}"
			for link in -sr -L; do
				local name=out
				[[ $option != *=* ]] || name=${option#*=}
				mkdir -p "$(dirname "$name")"
				ln "$link" "$input" "$name"
				refuses "$3" "${option%=*}" out "${@:4}"
				rm -r "${name%%/*}"
			done
		done
	done
}

@test "every output option of every tool spares every input" {
	make_inputs
	local sim=(-m map -c dump -G ghost -p 1 -d picture archive+patch keys)
	walk 'archive patch keys map dump ghost picture' '-r -a -x -t' onsoku-sim -o still "${sim[@]}"
	walk 'archive patch keys map dump ghost picture' -o=out1.png onsoku-sim "${sim[@]}"
	walk 'archive patch map' -o songrender -m map -t 0.1 archive+patch 12
	walk 'archive patch map' -o songrender -m map -x 1 archive+patch 12
	walk 'archive patch map' -o=out/sprites/707-ring.txt romextract -f -m map -n 707 archive+patch
	walk 'archive patch map folder/sprites/707-ring.txt' -o rompack -m map -b archive+patch folder
	walk 'archive patch movie' -o onsoku-movie -t vbm archive+patch movie
	walk 'archive patch' -o romcodec -c rle -a 0 -n 16 archive+patch
	walk 'keys ghost' -o onsoku-keys splice 1 ghost keys
	walk 'archive patch keys map ghost' '-c -o' onsoku-route -n 1 -m map -w ghost archive+patch keys
	walk keys -o romcodec -c rle keys
	if has onsoku-play; then
		walk 'archive patch keys map ghost settings' '-o -d' onsoku-play -x -m map -G ghost -c settings archive+patch keys
		walk 'keys map ghost' -c onsoku-play -x -m map -G ghost rom keys
	fi
	cksum rom keys ghost patch archive map picture dump settings movie folder/sprites/707-* | diff sums -
}

@test "no source opens a file behind the guard's back" {
	cd "$ROOT"
	run grep -rlE '(^|[^a-z_>.])(fopen|gzopen|open|sf_open|json_load_file|json_dump_file)\((path|[a-z>.-]*(path|name|file))' cmd common
	assert_equal "$(sort <<<"$output" | xargs)" \
		'cmd/onsoku-play/folders.c cmd/onsoku-play/recorder.c common/base/guard.c common/base/outfile.c common/io/ledger.c'
}

# shellcheck disable=SC2094 # that is the mistake to catch
@test "an input on standard input, and standard output onto an input" {
	refuses onsoku-sim -x rom - keys <rom
	refuses onsoku-sim -t keys rom <keys
	refuses songrender -x 1 -o rom - 12 <rom
	for command in 'romscan rom >>rom' 'onsoku-sim rom keys >>keys' 'onsoku-route -n 1 rom keys 1<>keys' \
		'songrender -l - <rom >>rom' 'romextract -l rom >>rom'; do
		run ! bash -c "$command"
		assert_output --partial 'is an input and also standard output, and would be changed'
	done
	cmp rom "$SAMPLE"
	assert_equal "$(<keys)" '2 -'
	run ! bash -c 'onsoku-sim rom keys >keys'
	assert_output --partial "the shell's > has emptied it"
}

@test "two outputs with one name" {
	ln -s out link
	ln -s out1.png still
	for options in '-a out -x out' '-r ./out -t link' '-p 1 -o out -x still' '-f x -t shown >shown'; do
		run -2 bash -c "onsoku-sim $options rom keys"
		assert_output --partial 'two outputs name the same file'
	done
	assert [ ! -e out ]
	onsoku-sim -a /dev/null -x /dev/null rom keys
}

@test "onsoku-play keeps the remembered ROM, unless told otherwise or it is gone" {
	has onsoku-play || skip 'SDL2 is missing'
	remembered() { sed -n 's/^rom //p' home/.config/onsoku/settings; }
	cp rom other
	onsoku-play -x rom keys
	run -2 timeout 20 onsoku-play -o rom
	assert_output --partial 'is an input'
	onsoku-play -x other keys
	assert_equal "$(remembered)" rom
	onsoku-play -r -x other keys
	assert_equal "$(remembered)" other
	rm other
	onsoku-play -x rom keys
	assert_equal "$(remembered)" rom
	cmp rom "$SAMPLE"
}

@test "romextract keeps edits, and replaces what it wrote itself" {
	romextract -o out -n 707 rom
	cp -r out hack
	sed -i '0,/^\( *\)[0-9]* *[0-9]* *[0-9]*\(\t\|$\)/s//\1  8  16  24\2/' hack/sprites/palettes.gpl
	rompack -b rom -o hack.gba hack
	echo '# mine' >>out/sprites/707-ring.txt
	cp out/sprites/palettes.gpl before.gpl
	for _ in 1 2; do
		run -1 romextract -o out -n 707 hack.gba
		assert_output 'romextract: out/sprites/707-ring.txt: was edited, so it is kept; -f replaces it'
	done
	run -1 cmp before.gpl out/sprites/palettes.gpl
	grep -q mine out/sprites/707-ring.txt
	romextract -f -o out -n 707 rom
	cmp before.gpl out/sprites/palettes.gpl
	run -1 grep mine out/sprites/707-ring.txt
}

@test "romextract keeps edits in a folder with no list, as the first release made them" {
	romextract -o out rom samples songs
	rm out/.onsoku-extracted
	romextract -o out rom samples songs
	rm out/.onsoku-extracted
	samples=(out/samples/*.wav)
	echo mine >"${samples[0]}"
	run -1 romextract -o out rom samples songs
	assert_output "romextract: ${samples[0]}: differs from the ROM's and may have been edited, so it is kept; -f replaces it"
	assert_equal "$(<"${samples[0]}")" mine
}

@test "a name that promises another format is refused, with those that are written" {
	foreign() {
		run -2 "${@:3}"
		assert_output --regexp "x\\$1: cannot write \\$1; -. writes .*$2"
		assert [ ! -e "x$1" ]
	}
	foreign .mp3 '.flac or .ogg' onsoku-sim -a x.mp3 rom keys
	foreign .AVI rgb24 onsoku-sim -r x.AVI rom keys
	foreign .wav 'raw samples' onsoku-sim -x x.wav rom keys
	foreign .mp4 flac songrender -o x.mp4 rom 12
	foreign .wav log songrender -x 1 -o x.wav rom 12
	foreign .xdelta .bps rompack -b rom -o x.xdelta .
	foreign .zip bk2 onsoku-movie -t bk2 -o x.zip rom keys
	foreign .png bytes romcodec -c rle -o x.png keys
	! has onsoku-ref || foreign .mp3 .wav onsoku-ref -a x.mp3 rom keys
	! has onsoku-play || foreign .bk2 .keys onsoku-play -x -o x.bk2 rom keys
}

@test "--help and --version work in every tool" {
	for tool in "$ONSOKU_BUILD"/bin/*; do
		assert_equal "$("$tool" --help)" "$("$tool" -h)"
		assert_equal "$("$tool" --version)" "$("$tool" -V)"
		run -2 "$tool" --frobnicate
		assert_output --partial 'unknown option --frobnicate'
	done
}

@test "a file size limit on standard output is reported" {
	echo '900 -' >keys
	run -1 bash -c 'ulimit -f 1; onsoku-sim rom keys >dump'
	assert_output 'onsoku-sim: standard output: File too large'
}

@test "control characters from a file do not reach the terminal, and other letters do" {
	printf '1 a\xC2\x9B2J\x9B\x1B\xE2\x80\xAEソ\n' >keys
	run -1 onsoku-sim rom keys
	assert_output --partial "'a?2J???ソ' is not a button"
}
