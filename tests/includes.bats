#!/usr/bin/env bats
# scripts/check-includes, on small trees.
load common

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

# includes FILE NAME...: the file includes each name.
includes() {
	mkdir -p "${1%/*}"
	printf '#include "%s"\n' "${@:2}" >>"$1"
}

passes() {
	run -0 "$ROOT/scripts/check-includes" .
	assert_output ''
}

# refuses FILE LINE CAUSE
refuses() {
	mkdir -p "${1%/*}"
	echo "$2" >"$1"
	run -1 "$ROOT/scripts/check-includes" .
	assert_output "$1:1: $2: $3"
	rm "$1"
}

@test "includes: each layer may use those below it, and none above" {
	local layers=(base game io scan gba classic advance) low high
	for ((high = 1; high < ${#layers[@]}; high++)); do
		for ((low = 0; low < high; low++)); do
			includes "common/${layers[high]}/good.c" "${layers[low]}/a.h"
			refuses "common/${layers[low]}/bad.c" "#include \"${layers[high]}/a.h\"" \
				"${layers[low]} may not use ${layers[high]}"
		done
	done
	includes common/games.c advance/a.h sonic1/a.h
	includes common/route/good.c light/a.h
	passes
	refuses common/light/bad.def '#include "nds/a.h"' 'light may not use nds'
	refuses common/advance/bad.c '#include "games.c"' 'advance may not use games.c'
}

@test "includes: consoles do not use each other, nor do games" {
	refuses common/md/bad.c '#include "gba/a.h"' 'md may not use gba'
	refuses common/sonic2/bad.c '#include "sonic1/a.h"' 'sonic2 may not use sonic1'
}

@test "includes: a path cannot go round the rules, and libraries stay where they belong" {
	refuses common/gba/bad.c '#include "../advance/a.h"' 'name it from common/'
	refuses cmd/bad.c '#include <SDL.h>' 'SDL2 stays in onsoku-play'
	refuses common/advance/bad.c '#include <mgba/core/core.h>' 'the emulator stays in onsoku-ref'
	touch common/advance/a.h
	refuses cmd/bad.c '#include <advance/a.h>' 'a program may not use advance'
}

@test "includes: programs, base and io know no game and none of its acts" {
	includes cmd/tool/main.c base/a.h game/a.h io/a.h gba/a.h
	includes tests/drivers/driver.c advance/a.h
	echo 'const char *text = "UTF-8, 1-100, 2001-1-2";' >>cmd/tool/main.c
	mkdir -p common/advance && echo '"1-1", "neo-green-hill-1"' >common/advance/names.c
	passes
	refuses cmd/tool/bad.c '#include "advance/state.h"' 'a program may not use advance'
	for folder in cmd/tool common/base common/io; do
		for line in 'act = "1-1";' '"an act, such as 7-2"' '/* Neo Green Hill */' 'EGG_ROCKET,'; do
			refuses "$folder/bad.def" "$line" 'only a game names its acts'
		done
	done
}

@test "includes: a circle of folders is named, with a line for each step" {
	includes common/advance/player/a.c advance/item/a.h
	includes common/advance/item/b.h advance/enemy/a.h
	passes
	includes common/advance/enemy/kinds.def advance/player/b.h
	run -1 "$ROOT/scripts/check-includes" .
	assert_output 'a circle of includes: common/advance/enemy/ -> common/advance/player/ -> common/advance/item/ -> common/advance/enemy/
	common/advance/enemy/kinds.def:1: #include "advance/player/b.h"
	common/advance/player/a.c:1: #include "advance/item/a.h"
	common/advance/item/b.h:1: #include "advance/enemy/a.h"'
}

@test "includes: a file at the top of a game counts by itself" {
	includes common/advance/game.c advance/engine/a.h
	includes common/advance/engine/a.h advance/state.h
	includes common/advance/state.h advance/state/a.h
	passes
	includes common/advance/state.h advance/engine/b.h
	run -1 "$ROOT/scripts/check-includes" .
	assert_line 'a circle of includes: common/advance/engine/ -> common/advance/state -> common/advance/engine/'
}

@test "includes: a circle cannot hide in subfolders" {
	includes common/gba/sound/text/a.c gba/sound/a.h
	includes common/gba/sound/b.c gba/sound/text/b.h
	includes common/advance/zone/one/a.c advance/boss/a.h
	includes common/advance/boss/b.c advance/zone/two/a.h
	run -1 "$ROOT/scripts/check-includes" .
	assert_line --regexp '^a circle .*: common/gba/sound/ -> common/gba/sound/text/ ->'
	assert_line --regexp '^a circle .*: common/advance/boss/ -> common/advance/zone/ ->'
}

@test "includes: the modules of a program form no circle" {
	includes cmd/tool/app.c app.h menu.h
	includes cmd/tool/menu.c menu.h
	touch cmd/tool/{app,menu}.h
	passes
	includes cmd/tool/menu.c app.h
	run -1 "$ROOT/scripts/check-includes" .
	assert_line 'a circle of includes: cmd/tool/app -> cmd/tool/menu -> cmd/tool/app'
}
