#!/usr/bin/env bats
# Maps as Tiled saves and shows them. Each must pack as the plain map that looks the same does.
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	mkdir -p in/levels/00 in/sets
	MAP=in/levels/00/map.tmj
	TILESETS='{"name": "metatiles", "firstgid": 1}' WIDTH=4 FRONT='"data": [0, 2, 0, 0]' BACK='"data": [1, 2, 0, 0]'
	GROUP='' START='"x": 40, "y": 32' OBJECT='"name": "ring", "x": 8, "y": 8'
}

write_map() {
	cat >"$MAP" <<-END
		{"width": $WIDTH, "height": 1, "tilesets": [$TILESETS], "layers": [{"type": "group", $GROUP "layers": [
		{"type": "tilelayer", "name": "back", $BACK}, {"type": "tilelayer", "name": "front", $FRONT},
		{"objects": [{"name": "start", $START}, {$OBJECT}]}]}]}
	END
}

expect() {
	write_map
	rompack -b "$SAMPLE" -o expected.gba in
}

same() {
	write_map
	run -0 rompack -b "$SAMPLE" -o out.gba in
	assert_output ''
	cmp out.gba expected.gba
}

refused() {
	write_map
	run -1 rompack -b "$SAMPLE" -o out.gba in
	assert_output --regexp "^rompack: $MAP: $1"
}

buzzer() {
	echo '"name": "buzzer", "x": 8, "y": 8, "properties": [{"name": "data0", "value": -4},
		{"name": "data1", "value": 7}, {"name": "data2", "value": 9}]'
}

@test "the offset of a group or a layer moves the ground as it does the objects" {
	FRONT='"data": [0, 0, 2, 0]' BACK='"data": [0, 1, 2, 0]' START='"x": 136, "y": 32' \
		OBJECT='"name": "ring", "x": 104, "y": 8' expect
	GROUP='"offsetx": 96,' same
	GROUP='"offsetx": 96,' FRONT='"offsetx": -192, "data": [1, 0, 0, 2]' same
}

@test "the map grows to hold tiles that an offset moves past its end" {
	WIDTH=5 FRONT='"data": [0, 0, 0, 0, 2]' BACK='"data": [1, 2, 0, 0, 0]' expect
	FRONT="\"offsetx\": 288, $FRONT" same
}

@test "ground that the game can't put where Tiled shows it is refused" {
	GROUP='"offsety": 8,' refused 'layer "back": its offset.* is \(0, 8\), but tiles move in steps of 96 pixels'
	FRONT="\"offsetx\": -192, $FRONT" refused 'layer "front": tile \(1, 0\): .*off the map, at \(-1, 0\)'
	WIDTH='4, "tilewidth": 48' refused "the map's tiles must be 96 x 96 pixels"
	WIDTH='4, "orientation": "isometric"' refused "the map's orientation must be orthogonal"
}

@test "a layer may be base64: plain, zlib, gzip or zstd" {
	expect
	ids() { printf '\0\0\0\0\2\0\0\0\0\0\0\0\0\0\0\0'; }
	FRONT="\"encoding\": \"base64\", \"compression\": \"\", \"data\": \"$(ids | base64)\"" same
	FRONT="\"compression\": \"gzip\", \"data\": \"$(ids | gzip | base64)\"" same
	FRONT='"compression": "zlib", "data": "eJxjYGBgYGJAAAAAKAAD"' same
	FRONT='"compression": "zstd", "data": "KLUv/QRYZQAAMAAAAAACAAEAGygC9IydHA=="' same
	FRONT="\"compression\": \"gzip\", \"data\": \"$({ ids && ids; } | gzip | base64)\"" \
		refused "layer \"front\": its gzip data is damaged, or is not the map's 4 tiles"
	FRONT='"data": "AAAA"' refused 'layer "front": its base64 data is damaged'
	FRONT='"data": "1,2"' refused 'layer "front": its data is not base64'
}

@test "a tileset may be a file of its own, in JSON or XML" {
	expect
	echo '{"name": "metatiles"}' >in/sets/ground.tsj
	TILESETS='{"firstgid": 1, "source": "../../sets/ground.tsj"}' same
	printf '\xEF\xBB\xBF<?xml version="1.0"?>\r\n<tileset name="metatiles"><image source="a.png"/></tileset>' >in/sets/ground.tsx
	TILESETS='{"firstgid": 11, "source": "../../sets/ground.tsx"}' FRONT='"data": [0, 12, 0, 0]' \
		BACK='"data": [11, 12, 0, 0]' same
	TILESETS='{"firstgid": 1, "source": "gone.tsx"}' refused 'tileset gone.tsx: No such file'
	echo '<tileset' >in/sets/ground.tsx
	TILESETS='{"firstgid": 1, "source": "../../sets/ground.tsx"}' refused 'tileset .*ground.tsx: line 1: '
}

@test "an object has its own properties, then its template's, then its icon's" {
	OBJECT=$(buzzer) expect
	cat >in/sets/icons.tsx <<-END
		<tileset name="objects"><tile id="5" type="buzzer"><properties><property name="data0" type="int" value="1"/>
		<property name="data1" type="int" value="1"/><property name="data2" type="int" value="9"/></properties></tile></tileset>
	END
	cat >in/sets/bee.tx <<-END
		<template><tileset firstgid="1" source="icons.tsx"/><object gid="6"><properties>
		<property name="data0" type="int" value="2"/><property name="data1" type="int" value="7"/></properties></object></template>
	END
	OBJECT='"template": "../../sets/bee.tx", "x": 8, "y": 8, "properties": [{"name": "data0", "value": -4}]' same
	echo "{\"type\": \"template\", \"object\": {$(buzzer)}}" >in/sets/bee.tj
	OBJECT='"template": "../../sets/bee.tj", "x": 8, "y": 8' same
	OBJECT='"template": "../../sets/bee.tj", "name": "buzzer", "x": 8, "y": 8' same
}

@test "a template that is missing, or turned, is refused" {
	OBJECT='"template": "gone.tx", "name": "ring", "x": 8, "y": 8' refused 'object 2 at \(8, 8\): template gone.tx: No such file'
	echo '<template><object name="ring" rotation="90"/></template>' >in/sets/turned.tx
	OBJECT='"template": "../../sets/turned.tx", "x": 8, "y": 8' refused ".*a ring can't be flipped or turned"
}

# write_tmx DATA [OBJECT]: the usual map in XML, with that element for its front layer.
write_tmx() {
	rm -f "$MAP"
	MAP=${MAP%.*}.tmx
	cat >"$MAP" <<-END
		<?xml version="1.0" encoding="UTF-8"?>
		<map orientation="orthogonal" width="4" height="1" tilewidth="96" tileheight="96" infinite="${INFINITE:-0}">
		<tileset firstgid="1" name="metatiles"><image source="metatiles.png"/></tileset>
		<group><layer name="back"><data encoding="csv">
		1,2,0,0
		</data></layer><layer name="front">$1</layer></group>
		<objectgroup offsetx="8"><object name="start" x="32" y="32"><point/></object>
		${2:-<object name=\"ring\" x=\"0\" y=\"8.0\"/>}</objectgroup></map>
	END
}

@test "a map in XML packs as it does in JSON, in each format of a layer" {
	OBJECT=$(buzzer) expect
	bee='<object type="buzzer" x="0" y="8"><properties><property name="data0" type="int" value="-4"/>
		<property name="data1" type="int" value="7"/><property name="data2" type="int" value="9"/></properties></object>'
	for data in '<data encoding="csv">0,2,0,0</data>' '<data><tile/><tile gid="2"/><tile/><tile/></data>' \
		'<data encoding="base64" compression="zlib"> eJxjYGBgYGJAAAAAKAAD </data>'; do
		write_tmx "$data" "$bee"
		run -0 rompack -b "$SAMPLE" -o out.gba in
		assert_output ''
		cmp out.gba expected.gba
	done
}

@test "a damaged map in XML is refused with the place and the cause" {
	refused_tmx() {
		write_tmx "${@:2}"
		run -1 rompack -b "$SAMPLE" -o out.gba in
		assert_output --regexp "^rompack: $MAP: $1"
	}
	csv='<data encoding="csv">0,2,0,0</data>'
	refused_tmx 'line 6: layer "front": its data is neither numbers' "${csv//,/;}"
	refused_tmx 'layer "front": 3 tiles, but the map has 4' "${csv/2,/}"
	refused_tmx 'line 8: x is "8,5", which is no number' "$csv" '<object name="ring" x="8,5" y="8"/>'
	refused_tmx 'line 6: mismatched tag' '<data>'
	refused_tmx 'line 6: elements lie more than 64 deep' "$(printf '<group>%.0s' {1..70})"
	INFINITE=1 refused_tmx 'the map must not be infinite' "$csv"
}

@test "a .tmx takes the place of the .tmj that was extracted, but not of one that was edited" {
	rm -r in
	romextract -o in -a 1-1 "$SAMPLE" map
	MAP=$(echo in/levels/*)/none.tmj
	write_tmx '<data encoding="csv">0,2,0,0</data>'
	mv "$MAP" "${MAP/none/map}"
	run -0 rompack -b "$SAMPLE" -o out.gba in
	assert_output "rompack: ${MAP/none/map}: is packed in place of map.tmj"
	echo >>"${MAP%/*}/map.tmj"
	run -0 rompack -b "$SAMPLE" -o out.gba in
	assert_line -n 0 --partial 'map.tmx: is not packed, since map.tmj may have been edited too'
	assert_line -n 1 --partial 'nothing in it differs'
}
