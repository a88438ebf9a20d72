# A hack with an edit of each kind, for the samples and the games alike.
# shellcheck disable=SC2086 # no name here has a blank

# save_as_tmx MAP FILTER: edits a .tmj with jq, and saves it beside that as Tiled's XML.
save_as_tmx() {
	jq -r 'def layer(name): .layers[] | select(.name == name);
		def attributes: to_entries | map(select(.value | scalars | . != null) | " \(.key)=\"\(.value)\"") | add;
		def properties: "<properties>\(.properties // [] | map("<property\(attributes)/>") | add // "")</properties>";
		def element(name; inside): "<\(name)\(attributes)>\(properties)\(inside // "")</\(name)>\n";
		'"$2"' | del(.infinite) | element("map";
			(.tilesets | map(element("tileset"; .tiles // [] | map(element("tile"; "")) | add)) | add) +
			(.layers | map(if .data then element("layer"; "<data encoding=\"csv\">\(.data | join(","))</data>")
				else element("objectgroup"; .objects // [] | map(element("object"; "")) | add) end) | add))' \
		"$1" >"${1%j}x"
}

# Three notes in a loop of a second and a half.
write_tune() {
	printf %b 'MThd\0\0\0\x06\0\0\0\x01\0\x30MTrk\0\0\0\x21' '\0\xFF\x06\x01[\0\x90\x3C\x64\x30\x3C\0\0\x40\x64\x30\x40\0' \
		'\0\x43\x64\x30\x43\0\0\xFF\x06\x01]\0\xFF\x2F\0' >"$1"
}

# play_hack NAME: patches the base with the folder, and keeps what $PLAYER shows and sounds.
play_hack() {
	rompack -b base.rom -o $1.bps hack
	if [[ $PLAYER == onsoku-ref && -e hack/game.txt ]]; then # it cannot record the Mega Drive's sound
		onsoku-sim -a $1.wav base.rom+$1.bps rest.keys >/dev/null
		onsoku-ref -f y,rings,screen base.rom+$1.bps rest.keys >$1.tsv
	else
		$PLAYER -f y,rings,screen -a $1.wav base.rom+$1.bps rest.keys >$1.tsv
	fi
}

column_of() { sed 1d $1.tsv | cut -f $2; }

# only_changes BEFORE AFTER COLUMN SAME_COLUMNS
only_changes() {
	assert [ "$(column_of $1 $3)" != "$(column_of $2 $3)" ]
	assert_equal "$(column_of $1 $4)" "$(column_of $2 $4)"
}

# make_whole_hack ROM: makes one edit after the other, and sees each in play. The patch is then whole.bps.
make_whole_hack() {
	cp "$1" base.rom
	echo '260 -' >rest.keys
	romextract -o hack -a 1-1 -n sonic base.rom map collision sprites
	play_hack base

	# Its neighbour in the palette is a colour that every pixel may have.
	pngtool shift hack/sheets/sonic.png
	pngtool rgba hack/sheets/sonic.png
	play_hack sprite
	only_changes base sprite 3 1,2

	if [[ -e hack/game.txt ]]; then
		mkdir hack/songs
		write_tune hack/songs/81-tune.mid
	else
		romextract -o hack base.rom songs samples
		write_tune hack/songs/tune.mid
		sed -i '/^track/,$c midi tune.mid' hack/songs/012-*.song
	fi
	play_hack song
	run -1 cmp -s sprite.wav song.wav

	# shellcheck disable=SC2016 # these are jq's
	save_as_tmx hack/levels/00-*/map.tmj '(layer("start").objects[0]) as $start |
		first(layer("rings", "objects") | select(.locked != true).objects[] | select(.name | . == "" or . == "ring"))
			|= (.x = $start.x | .y = $start.y)'
	play_hack ring
	assert_equal "$(column_of song 2 | tail -n 1)" 0
	assert [ "$(column_of ring 2 | tail -n 1)" -gt 0 ]

	save_as_tmx "$(find hack -name collision.tmj)" 'layer("paint").data = (layer("current").data | map(if . > 0 then 1 else 0 end))'
	play_hack whole
	assert [ "$(column_of whole 1 | sort -n | tail -n 1)" -gt $(($(column_of ring 1 | sort -n | tail -n 1) + 256 * 30)) ]
}
