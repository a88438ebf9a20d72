#!/usr/bin/env bats
# romextract and rompack on the game itself.
load ../common

setup_file() {
	export ALL=$BATS_FILE_TMPDIR/all
	romextract -o "$ALL" "$ROM"
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	LEVEL=levels/00-neo-green-hill-1
}

@test "every act has its published size, and its count of each list" {
	for level in "$ALL"/levels/{0?,1[0-3]}-*; do
		awk -v size="$(pngtool size "$level/act.png")" '{ n[$2]++ }
			END { print size, n["ring"] + 0, n["interactable"] + 0, n["itembox"] + 0, n["enemy"] + 0 }' "$level/objects.tsv"
	done >got
	diff - got <<-END
		13056 1344 291 115 13 27
		11520 1440 305 172 15 25
		10368 1536 220 110 11 11
		9024 1920 205 177 12 12
		7104 2592 351 379 15 19
		7680 2784 398 452 27 27
		10464 2880 329 160 21 17
		8832 2496 335 155 17 23
		8928 2688 256 187 17 18
		9600 1728 160 141 12 16
		4224 7968 416 382 29 38
		10560 2496 549 524 30 63
		3840 960 22 31 0 3
		3072 288 0 0 0 1
	END
}

# crop_of plane x y: of the plane's pixels on the screen when the player starts there, how many agree, and all.
crop_of() {
	printf 'start %s %s\n300 -\n' "$2" "$3" >still.keys
	read -r x y <<<"$(onsoku-ref -f camx,camy -p 300 -o shot "$ROM" still.keys | tail -n 1)"
	pngtool match "$ALL/$LEVEL/$1.png" shot300.png "$x" "$y"
}

@test "a crop of act 1-1's map is the original's picture, where no sprite covers it" {
	assert_equal "$(crop_of front 3000 400)" '15144 15144' # inside the first loop
	assert_equal "$(crop_of back 11000 900)" '19018 19322' # the count of lives and the player's feet hide the rest
}

@test "with nothing changed, packing over the ROM gives the ROM" {
	rompack -b "$ROM" -o same.gba "$ALL"
	cmp same.gba "$ROM"
}

@test "packed alone, it gives the same files and plays and looks the same" {
	rompack -o alone.gba "$ALL"
	romextract -o again alone.gba
	diff -r -x binary -x .onsoku-extracted "$ALL" again # that list has the sums of the binary files
	keys=$ROOT/tests/verify/routes/60-route-sonic.keys
	onsoku-sim -f default,screen,songs "$ROM" "$keys" >want.tsv
	onsoku-sim -e -c want.tsv alone.gba "$keys"
}

# As in docs/for-hackers.md.
@test "a moved spring is in its new place in both programs" {
	romextract -o hack -a 1-1 "$ROM" map
	sed -i '/"name": "spring-up"/ { N; N; s/"x": 2704\(,.*"y": \)368/"x": 240\1472/; }' "hack/$LEVEL/map.tmj"
	rompack -b "$ROM" -o hack.gba hack
	printf '240 -\n40 right\n20 right+a\n200 right\n' >run.keys
	onsoku-ref -z -f default,screen,songs,torn hack.gba run.keys >want.tsv
	onsoku-sim -e -c want.tsv hack.gba run.keys
	launches() { onsoku-ref -f x,vy "$1" run.keys | awk 'NR > 1 && $1 < 280 * 256 && $2 < -1500' | wc -l; }
	assert [ "$(launches hack.gba)" -gt 0 ]
	assert_equal "$(launches "$ROM")" 0
}
