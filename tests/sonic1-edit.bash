# An edit of act 1-1, for the sample and the game alike: a ten-ring monitor at the start, and the start above it.

# pack_edited_act BASE OUT
pack_edited_act() {
	local map=hack/levels/00-green-hill-1/map.tmj
	romextract -a 1-1 -o hack "$1" tiles map collision
	jq '(.layers[] | select(.name == "start") | .objects[0]) as $start
		| (.layers[] | select(.name == "start") | .objects[0].y) -= 64
		| (.layers[] | select(.name == "objects") | .objects) += [
			{ id: 9000, name: "monitor", x: $start.x, y: ($start.y + 4), point: true,
			  properties: [{ name: "subtype", type: "int", value: 6 }, { name: "remember", type: "bool", value: true }] }]' \
		"$map" >edited.tmj
	mv edited.tmj "$map"
	rompack -b "$1" -o "$2" hack
	printf '%s\n' '300 -' '20 a' '120 -' >edited.keys
}

# plays_as_edited BASE EDITED: he lands on the monitor, and a jump breaks it.
plays_as_edited() {
	assert_equal "$(onsoku-sim -f rings "$1" edited.keys | tail -n 1)" 0
	assert_equal "$(onsoku-sim -f rings "$2" edited.keys | tail -n 1)" 10
}
