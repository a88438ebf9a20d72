# What step and draw measure, by the ROM's game: its route, its emulator, its screen and its goals.
# emulator_rate prints the frames of $keys that the emulator plays in a second of CPU time. Given "screen" it draws
# them, and given "frame" it does not.
# shellcheck disable=SC2034
rom=${ROM:-$SAMPLE}
if romscan -- "$rom" 2>/dev/null | grep '^# code.GM ' >/dev/null; then
	keys=${0%/*}/../../samples/routes/sonic1/1-1.keys
	[[ -n ${ROM:-} ]] || keys=${keys/sonic1/sonic1-sample}
	emulator='Genesis Plus GX' screen=(320 224) wide=(398 224) widest=(640 224)
	steps_goal='' dumped_goal='' screen_goal='' step_goal='goal: 500 for the first' draw_goal='goal: 6'
	# The run is baked, so that the core plays it as it plays any game. The first refreshes only lead to the act.
	emulator_rate() {
		local TIMEFORMAT='%U %S' lead=900 frames=1500 flags=-P baked refreshes
		[[ $1 == frame ]] || flags=-PE
		baked=$(mktemp -d)
		onsoku-movie -o "$baked/run.bin" -- "$rom" "$keys" 2>/dev/null
		for refreshes in $lead $((lead + frames)); do
			{ time onsoku-ref $flags -f frame "$baked/run.bin" <<<"$refreshes -" >/dev/null; } 2>&1
		done | awk -v frames=$frames '{ took = $1 + $2 - took } END { printf "%.0f\n", frames / took }'
		rm -r -- "$baked"
	}
else
	keys=${0%/*}/../verify/routes/60-route-sonic.keys
	emulator=mGBA screen=(240 160) wide=(368 208) widest=(368 208)
	steps_goal=' (goal: 1000000)' dumped_goal=' (goal: 500000)' screen_goal=' (goal: 15000)'
	step_goal='goals: 800 and 400' draw_goal='goal: 15'
	emulator_rate() {
		local TIMEFORMAT=%U frames last
		frames=$(onsoku-sim -f frame "$rom" "$keys" 2>/dev/null | tail -n 1)
		for last in 1 "$frames"; do
			{ time onsoku-ref -E -n "$last" -f "$1" "$rom" "$keys" >/dev/null 2>&1; } 2>&1
		done | awk -v frames="$frames" '{ took = $1 - took } END { printf "%.0f\n", frames / took }'
	}
fi
