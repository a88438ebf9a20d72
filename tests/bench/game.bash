# What step and draw measure, by the ROM's game: its route, its emulator, its screen and its goals.
# shellcheck disable=SC2034
rom=${ROM:-$SAMPLE}
if romscan -- "$rom" 2>/dev/null | grep '^# code.GM ' >/dev/null; then
	keys=${0%/*}/../../samples/routes/sonic1/1-1.keys
	[[ -n ${ROM:-} ]] || keys=${keys/sonic1/sonic1-sample}
	emulator='Genesis Plus GX' screen=(320 224) wide=(398 224) widest=(640 224)
	steps_goal='' dumped_goal='' screen_goal='' step_goal='goal: 500 for the first' draw_goal='goal: 6'
else
	keys=${0%/*}/../verify/routes/60-route-sonic.keys
	emulator=mGBA screen=(240 160) wide=(368 208) widest=(368 208)
	steps_goal=' (goal: 1000000)' dumped_goal=' (goal: 500000)' screen_goal=' (goal: 15000)'
	step_goal='goals: 800 and 400' draw_goal='goal: 15'
fi
