# Runs onsoku-play on a display of the test's own. Nothing here waits for a time, only for a condition.

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	export HOME=$PWD/home XDG_CONFIG_HOME='' XDG_DATA_HOME='' DBUS_SESSION_BUS_ADDRESS=disabled: PLAY_COMMANDS=$PWD/commands
	export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 SDL_AUDIODRIVER=dummy
	export SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1 SETTINGS=$HOME/.config/onsoku/settings DATA=$HOME/.local/share/onsoku
	mkdir -p "${SETTINGS%/*}"
	LOG=$PWD/log
	: >"$LOG"
	Xvfb -displayfd 4 -screen 0 800x600x24 -fbdir . -ardelay 65000 -noreset -nolisten tcp 4>display 3>&- >xvfb.log 2>&1 &
	server=$!
	await grep -q '[0-9]' display
	DISPLAY=:$(<display)
	export DISPLAY
	xdotool mousemove 799 599 # where it points at no row of a menu
}

teardown() {
	[ -n "${BATS_TEST_COMPLETED-}" ] || tail -n 40 "$LOG"
	[ -z "${player-}" ] || kill -KILL "$player" || true
	kill "$server" || true
	wait
}

await() {
	local deadline=$((SECONDS + 120))
	until "$@"; do
		if [ -n "${player-}" ] && ! kill -0 "$player"; then
			"$@" || fail "onsoku-play has left, while waiting for: $*"
			return
		fi
		((SECONDS < deadline)) || fail "gave up waiting for: $*" || return
		sleep 0.02
	done
}

find_window() { window=$(xdotool search --onlyvisible --name '^Onsoku' 2>/dev/null); }

# launch command...
launch() {
	seen=0
	: >"$PLAY_COMMANDS"
	: >"$LOG"
	"$@" 2>>"$LOG" 3>&- &
	player=$!
	await find_window
	xdotool windowfocus "$window"
}

play() { launch onsoku-play -v -s scale=1 -o "$BATS_TEST_TMPDIR/end.keys" -d "$BATS_TEST_TMPDIR/end.tsv" "$@"; }
play_plugged() { launch play-plugged -v -s scale=1 -o end.keys -d end.tsv "$@"; }

has_left() { ! kill -0 "$player" 2>/dev/null; }

# left [status]
left() {
	local status=0
	await has_left
	wait "$player" || status=$?
	player=
	assert_equal "$status" "${1-0}"
}

leave() {
	kill -INT "$player"
	left "$@"
}

find_words() {
	local line
	line=$(tail -n "+$((seen + 1))" "$LOG" | grep -nF -m 1 -- "$1") && seen=$((seen + ${line%%:*}))
}

# The window says this, after all that the test has waited for so far.
said() { await find_words "$1"; }

has_title() { [[ $(xdotool getwindowname "$window") =~ $1 ]]; }
titled() { await has_title "$1"; }
paused_frame() { xdotool getwindowname "$window" | sed 's/.*paused at //'; }

# press key [what the window then says]
press() {
	xdotool key "$1"
	[ $# = 1 ] || said "$2"
}

# Goes down the open page of the menu to the row that starts with these words.
go_to() {
	local _
	for _ in {1..40}; do
		sed -n "${seen}p" "$LOG" | grep -qF -- " > $1" && return
		press Down ' > '
	done
	fail "the menu has no row $1"
}

# enter row page
enter() {
	go_to "$1"
	press Return "$2 > "
}

command_pad() { printf '%s\n' "$@" >>"$PLAY_COMMANDS"; }
tap() { command_pad "button $1 1" "button $1 0"; }

# The last frame on disk has just these buttons.
is_holding() { [[ $(cat "$DATA"/runs/* 2>/dev/null | tail -n 1) == [0-9]*" $1" ]]; }
holding() { await is_holding "$1"; }
recorded() { await grep -qsrE -- "$1" "$DATA/runs"; }
# reaches field pattern rom button: the recording that has this button takes a field to such a value.
reaches() { onsoku-sim -f "$1" "$3" "$(grep -lr -- "$4" "$DATA/runs")" 2>/dev/null | grep -qx -- "$2"; }

# ends_as keys [rom]: onsoku-sim replays the file to the state that the window ended in.
ends_as() {
	onsoku-sim "${2-$SAMPLE}" "$1" >replayed.tsv
	assert_equal "$(sed -n '1p;$p' replayed.tsv)" "$(<end.tsv)"
}

ROUTE=$ROOT/samples/lake-1.keys
# The frame in which the route's clock stops, with the clock and the player's place.
route_goal() {
	onsoku-sim -f frame,time,x,y "$SAMPLE" "$ROUTE" |
		awk 'NR > 1 && $2 > best { best = $2; row = $1 " " $2 " " int($3 / 256) " " int($4 / 256) } END { print row }'
}

# click x y [button], in the window's pixels
click() { xdotool mousemove --window "$window" "$1" "$2" click "${3-1}"; }
has_size() { [ "$(xdotool getwindowgeometry "$window" | grep -o '[0-9]*x[0-9]*')" = "$1" ]; }
