#!/usr/bin/env bats
# Files as people really have them either work, or get the cause and the way out; nothing is dropped in silence.
# shellcheck disable=SC2154 # `run --separate-stderr` sets $stderr
load common
load bytes

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	printf 'start 200 300\n40 -\n20 right+a\n' >run.keys
}

# bk2 HEADER-LINE CELLS...: makes in.bk2 with a column for A alone.
bk2() {
	printf 'Platform GBA\n%s\n' "$1" >Header.txt
	{ echo 'LogKey:#A|' && printf '|%s|\n' "${@:2}"; } >'Input Log.txt'
	bsdtar --format zip -cf in.bk2 Header.txt 'Input Log.txt' ${MORE:+"$MORE"}
}

frames_of() { onsoku-movie -t vbm -o - "$SAMPLE" "$1" | od -An -v -j 256 -t u2 --endian=little | xargs; }

@test "a dump that ends early gets a warning with both lengths, and with -e is a mismatch" {
	onsoku-sim "$SAMPLE" run.keys >whole.tsv
	head -n 11 whole.tsv >short.tsv
	run -0 --separate-stderr onsoku-sim -c short.tsv "$SAMPLE" run.keys
	assert_equal "$output$stderr" \
		'onsoku-sim: short.tsv: ends after frame 10, and the run has 60 frames; -e makes that a mismatch'
	run -1 onsoku-sim -e -c short.tsv "$SAMPLE" run.keys
	assert_output 'frame 11: the run has 60 frames, but the expected dump ends after frame 10'
	run -0 onsoku-sim -e -c whole.tsv "$SAMPLE" run.keys
	assert_output ''
}

@test "a hack that runs out of tiles or tasks is named once" {
	crowd() {
		mkdir -p hack/levels/00
		cat >hack/levels/00/map.tmj <<-END
			{"width": 4, "height": 1, "tilesets": [{"name": "metatiles", "firstgid": 1}], "layers": [
			{"type": "tilelayer", "name": "back", "data": [0, 0, 0, 0]},
			{"type": "tilelayer", "name": "front", "data": [0, 0, 0, 0]},
			{"objects": [$(printf "{\"name\": \"$1\", \"x\": 200, \"y\": 32},%.0s" $(seq "$2"))
			{"name": "start", "x": 40, "y": 32}]}]}
		END
		rompack -b "$SAMPLE" -o hack.gba hack
		run -0 --separate-stderr onsoku-sim hack.gba <<<'300 -'
	}
	crowd rhinotank 60
	assert_regex "$stderr" '^onsoku-sim: frame [0-9]+: the pool of sprite tiles is full; from here the original may hang or differ$'
	crowd to-back-layer 130
	assert_regex "$stderr" '^onsoku-sim: frame [0-9]+: the task list is full; from here the original may hang or differ$'
	crowd rhinotank 2
	assert_equal "$stderr" ''
}

@test "an IPS record at 0x454F46 is applied, and text behind a patch is still passed over" {
	printf 'PATCHEOF\0\2hi\x45\x4F\x48\0\1!EOF' >a.ips
	assert_equal "$(romtool cat "$SAMPLE+a.ips" | tail -c +$((0x454F46 + 1)) | head -c 3)" 'hi!'
	printf 'PATCH\0\0\xA0\0\1XEOF{"title": "a hack"}\r\n' >b.ips
	assert_equal "$(romtool cat "$SAMPLE+b.ips" | cmp -l - "$SAMPLE" | wc -l)" 1
	head -c 17 a.ips >cut.ips
	run -1 romscan "$SAMPLE+cut.ips"
	assert_output --partial '"EOF" at byte 5 is neither its end nor the start of whole records'
}

@test "a zipped patch works beside a readme that starts with PATCH" {
	printf 'PATCH\0\0\xA0\0\1XEOF' >hack.ips
	echo 'PATCH NOTES' >readme.txt
	bsdtar -a -cf hack.zip readme.txt hack.ips
	romtool cat "$SAMPLE+hack.zip" | cmp - <(romtool cat "$SAMPLE+hack.ips")
}

@test "a GSF file and an APS, PPF or xdelta patch are named, with the way out" {
	printf 'PSF\x22\0\0\0\0' >song.minigsf
	run -1 songrender -l song.minigsf
	assert_output --regexp 'this is a GSF music rip, not .*; give the ROM of its game'
	for start in 'APS1' 'APS10' 'PPF30' '\xD6\xC3\xC4'; do
		printf '%b\0\0\0\0' "$start" >./patch
		bsdtar -a -cf patch.zip patch
		for rom in patch "$SAMPLE+patch" "$SAMPLE+patch.zip"; do
			run -1 romscan "$rom"
			assert_output --regexp 'is an? (APS|PPF|xdelta) patch.*; apply it with a patcher'
		done
	done
}

@test "no-break spaces, commas and semicolons in an input file make no difference" {
	onsoku-sim "$SAMPLE" run.keys >want.tsv
	for separator in '\xC2\xA0' '\xE2\x80\xAF' ',' '; '; do
		sed "s/ /$separator/g" run.keys | onsoku-sim -e -c want.tsv "$SAMPLE"
	done
}

@test "a table with commas or semicolons is the same table" {
	romextract -o out "$SAMPLE" tables
	sed -i '/^#/!s/\([0-9]\)[ \t]\+/\1, /; /^#/!s/\([0-9]\)[ \t]\+/\1;/g' out/tables/*.txt
	grep -q ';' out/tables/*.txt
	rompack -b "$SAMPLE" -o out.gba out
	cmp out.gba "$SAMPLE"
}

@test "UTF-16 text and a movie in place of an input file are named, with the way out" {
	for order in LE BE; do
		printf '\xEF\xBB\xBF# ソ\n1 a\n' | iconv -f UTF-8 -t UTF-16$order >wide.keys
		run -1 onsoku-sim "$SAMPLE" wide.keys
		assert_output 'onsoku-sim: wide.keys: is UTF-16 text; save it as UTF-8'
	done
	bk2 '' A
	onsoku-movie -o in.vbm "$SAMPLE" in.bk2
	for movie in in.bk2 in.vbm; do
		run -1 onsoku-sim "$SAMPLE" $movie
		assert_output --regexp "is a .${movie#*.} movie.*; onsoku-movie makes a .keys file"
	done
}

@test "a movie comes out of an archive, and two are named" {
	bk2 '' A . A
	onsoku-movie -o in.vbm "$SAMPLE" in.bk2
	echo 'read me' >readme.txt
	bsdtar -a -cf bk2.zip readme.txt in.bk2
	bsdtar -a -cf vbm.7z in.vbm readme.txt
	gzip -k in.vbm
	for packed in bk2.zip vbm.7z in.vbm.gz; do
		assert_equal "$(frames_of $packed)" '1 0 1 0'
	done
	bsdtar -a -cf both.zip in.bk2 in.vbm
	run -1 onsoku-movie -o out.vbm "$SAMPLE" both.zip
	assert_output --partial 'holds "in.bk2", "in.vbm"; unpack the one that you mean'
}

@test "what BizHawk's movie presses during the BIOS's intro is dropped, whatever SkipBios says" {
	read -ra intro < <(printf 'A %.0s' {1..272} && echo)
	for flag in true false; do
		echo "{\"o\":{\"SkipBios\":$flag}}" >SyncSettings.json
		MORE=SyncSettings.json bk2 'emuVersion Version 2.9.1' "${intro[@]}" . A
		assert_equal "$(frames_of in.bk2)" '0 1 0'
		MORE=SyncSettings.json bk2 'Core mGBA' "${intro[@]}" . A # as the first release wrote them
		assert_equal "$(frames_of in.bk2 | wc -w)" 275
	done
}

@test "an archive of 65,536 files is read, and a larger one refused" {
	touch file
	bsdtar --format ustar -cf - file | head -c 512 >one
	cp one many.tar
	for _ in {1..16}; do cat many.tar many.tar >twice && mv twice many.tar; done
	run -1 romscan many.tar
	assert_output --partial 'the archive holds no '
	cat one >>many.tar
	run -1 romscan many.tar
	assert_output --partial 'holds more than the limit of 65536 files'
}

@test "the settings file never grows past what is read" {
	command -v onsoku-play >/dev/null || skip 'SDL2 is missing'
	export HOME=$PWD XDG_CONFIG_HOME='' XDG_DATA_HOME='' SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
	seq -f '# %g' 9999 | tee before >settings
	run onsoku-play -x -c settings "$SAMPLE" <(echo '1 -')
	assert_output --partial 'would pass the limit of 10000 lines'
	cmp before settings
	printf 'scale\xC2\xA02\n' >settings
	run -0 onsoku-play -x -c settings "$SAMPLE" <(echo '1 -')
	refute_output --partial 'line 1'
}

@test "with mGBA 0.11, which has no blip_buf.h, onsoku-ref is left out of the build" {
	left_out() {
		# shellcheck disable=SC2016 # make expands it
		env -u MAKEFLAGS -u HAVE_MGBA make -s -C "$ROOT" CPPFLAGS="-nostdinc -I$PWD" --eval 'show: ; @echo $(LEFT_OUT)' show
	}
	mkdir -p mgba/core
	touch mgba/flags.h
	assert_regex "$(left_out)" onsoku-ref
	touch mgba/core/blip_buf.h
	refute_regex "$(left_out)" onsoku-ref
}
