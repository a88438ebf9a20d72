#!/usr/bin/env bats
# songrender's albums, with ffmpeg as the judge of tags and loudness.
load common

setup() { cd "$BATS_TEST_TMPDIR" || return; }

tag() { ffprobe -v error -show_entries "format_tags=$2:stream_tags=$2" -of default=nw=1:nk=1 "$1"; }
lufs() { ffmpeg -nostats "$@" -af ebur128 -f null - 2>&1 | awk '$1 == "I:" { print $2 }'; }
near() { awk -v a="${1% dB}" -v b="$2" -v by="$3" 'BEGIN { exit a == "" || (a - b) ^ 2 > by ^ 2 }' || fail "$1 is not within $3 of $2"; }
gain_for() { lufs "$@" | awk '{ print -18 - $1 }'; }

@test "an album has its tracks in the order given, with tags and a playlist" {
	for format in flac ogg; do
		songrender -A -F $format -t 2 -T 'artist=Zoë & Co' -o $format "$SAMPLE" 13 8-13 jump
		assert_equal "$(cd $format && echo *)" "01-neo-green-hill-act-2.$format 02-neo-green-hill-act-1.$format 03-jump.$format album.m3u8"
		file=$format/02-neo-green-hill-act-1.$format
		assert_equal "$(for name in title album artist track; do tag $file $name; done | paste -sd '|')" 'Neo Green Hill Act 1|Sonic Advance|Zoë & Co|2'
		assert_equal "$(tag $file comment)" ''
	done
	assert_equal "$(head -n 4 flac/album.m3u8 | paste -sd '|')" '#EXTM3U|#PLAYLIST:Sonic Advance|#EXTINF:2,Zoë & Co - Neo Green Hill Act 2|01-neo-green-hill-act-2.flac'
	assert_equal "$(grep -v '^#' ogg/album.m3u8 | xargs)" "$(cd ogg && echo *.ogg)"
}

@test "ReplayGain brings each track, and the whole album, to -18 LUFS" {
	songrender -A -r 44100 -t 6 -o album "$SAMPLE" 12 13
	for file in album/*.flac; do
		near "$(tag "$file" REPLAYGAIN_TRACK_GAIN)" "$(gain_for -i "$file")" 0.1
		near "$(tag "$file" REPLAYGAIN_TRACK_PEAK)" \
			"$(ffmpeg -v error -i "$file" -f s16le - | od -An -v -td2 -w2 | awk '$1 ^ 2 > m { m = $1 ^ 2 } END { print sqrt(m) / 32768 }')" 0.0001
		echo "file $file" >>list
	done
	near "$(tag "$file" REPLAYGAIN_ALBUM_GAIN)" "$(gain_for -f concat -i list)" 0.15
}

@test "the loop's comments stand beside ReplayGain's" {
	dscart rush.nds
	songrender -A -F ogg -f 0 -r 8000 -o album rush.nds tune
	assert_equal "$(tag album/01-seq-tune.ogg LOOPSTART) $(tag album/01-seq-tune.ogg LOOPLENGTH)" '24005 8002'
	assert_regex "$(tag album/01-seq-tune.ogg REPLAYGAIN_ALBUM_GAIN)" '^[-+][0-9]+\.[0-9]{2} dB$'
}

@test "24 bits hold the same sound more finely, also through a pipe" {
	songrender -c -t 0.5 -o 16.wav "$SAMPLE" 12
	songrender -c -t 0.5 -d 24 -o 24.flac "$SAMPLE" 12
	songrender -c -t 0.5 -d 24 -o - "$SAMPLE" 12 | cat >24.wav
	samples() { ffmpeg -v error -i "$1" -f s32le - | od -An -v -td4 -w4; }
	cmp <(samples 24.flac) <(samples 24.wav)
	paste <(samples 16.wav) <(samples 24.wav) >both
	assert_equal "$(awk '($1 - $2) ^ 2 > 34000 ^ 2 { exit } $1 != $2 { finer++ } END { print NR, (finer > NR / 2) }' both)" '48000 1'
}

@test "the clean sound has no DC offset, though its sample has" {
	romextract -o folder "$SAMPLE"
	for wave in folder/samples/*.wav; do
		size=$(od -An -tu4 -j 40 -N 4 "$wave")
		head -c "$((size))" /dev/zero | tr '\0' '\340' | dd of="$wave" seek=44 oflag=seek_bytes conv=notrunc status=none
	done
	rompack -o offset.gba folder
	songrender -c -t 8 -r 8000 -o - offset.gba 12 >clean.wav
	# Past the first second, in which the filter settles, the mean is under a hundredth of the level.
	tail -c +32045 clean.wav | od -An -v -td2 -w2 >values
	near "$(awk '{ sum += $1; power += $1 ^ 2 } END { print sum / sqrt(power * NR) }' values)" 0 0.01
}

@test "a range needs a folder and some songs, and tags need a format that has them" {
	songrender -t 0.1 -o folder "$SAMPLE" 11-13
	assert_equal "$(cd folder && echo *)" '012-neo-green-hill-act-1.wav 013-neo-green-hill-act-2.wav'
	run -1 songrender -o one.wav "$SAMPLE" 12-13
	assert_output --partial '12-13 is a range of songs, whose files need a folder after -o'
	run -1 songrender -o folder "$SAMPLE" 6-9
	assert_output --partial 'songs 6-9 are empty slots'
	run -2 songrender -A -F wav -o folder "$SAMPLE" 12
	assert_line 'songrender: -A needs FLAC or Ogg, which have tags'
	run -2 songrender -d 24 -o a.ogg "$SAMPLE" 12
	assert_line 'songrender: -d needs WAV or FLAC'
	run -2 songrender -T year=2001 -o a.ogg "$SAMPLE" 12
	assert_line 'songrender: -T takes album=NAME or artist=NAME'
}
