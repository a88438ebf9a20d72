# The test bank: the songs in this folder, twenty random ones, and three plain samples.

# make_bank folder seed
make_bank() {
	mkdir -p "$1/samples"
	cp -R "$ROOT/tests/sound/songs" "$1"
	soundtool samples "$1/samples"
	awk -v seed="$2" -f "$ROOT/tests/sound/random.awk" >"$1/songs/random.song"
}

BANK_SONGS="$(seq 1 10) 12 27 37 $(seq 60 64) 116 117 $(seq 200 219)"
BANK_FRAMES=600
TONE_SONGS=$(seq 1 10)
export BANK_SONGS BANK_FRAMES TONE_SONGS

# A line for each song, with the checksums of the two files that `$1 song` leaves: mix and tones.
bank_sums() {
	local song
	for song in $BANK_SONGS; do
		"$1" "$song"
		echo "$song $(cksum <mix | cut -d ' ' -f 1) $(cksum <tones | cut -d ' ' -f 1)"
	done
}

# our_record song, their_record song: of the cartridge $CART
our_record() {
	songrender -x $BANK_FRAMES "$CART" "$1" >mix 2>/dev/null || :
	songrender -w $BANK_FRAMES "$CART" "$1" >tones 2>/dev/null || :
}

their_record() {
	onsoku-ref -S "$1" -n $BANK_FRAMES -x mix -t tones "$CART"
}

# For each tone and each eighth of a second, as `$1 song` renders it to tone.wav: its pitch and both levels.
tone_measures() {
	local song
	for song in $TONE_SONGS; do
		"$1" "$song"
		soundtool measure tone.wav | sed "s/^/$song /"
	done
}

our_tone() {
	songrender -o tone.wav "$CART" "$1"
}

their_tone() {
	onsoku-ref -S "$1" -n 130 -a tone.wav "$CART"
}

# Reads our measures on standard input and names each that is off mGBA's, in the file $1: by 1% in pitch, or in
# level by 4% and a little for the moment at which an envelope steps.
off_measures() {
	paste - "$1" | awk '
		function off(a, b, share, slack) { return (a - b) ^ 2 > (share * b + slack) ^ 2 }
		NF != 10 || off($3, $8, 0.01, 0) || off($4, $9, 0.04, 80) || off($5, $10, 0.04, 80)
		END { if (NR < 100) print "too few measures" }'
}
