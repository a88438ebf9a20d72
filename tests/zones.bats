#!/usr/bin/env bats
# The views, the overlays, the boost and the assists in the zones after the first, on their test courses.
load common

setup() { cd "$BATS_TEST_TMPDIR" || return; }

FIGHTS=(secret-base/press casino-paradise/egg-ball ice-mountain/spider angel-island/boss
	cosmic-angel/quirk-snake-shots-linger x-zone/caught)
HURT=15

# play COURSE/INPUT OPTION...: plays run.keys on that input's course.
play() { onsoku-sim "${@:2}" "$ONSOKU_BUILD/courses/${1%/*}.gba" run.keys; }

# opening COURSE/INPUT: that input's first seconds, with 20 rings.
opening() {
	awk 'BEGIN { print "rings 20" } /^rings/ { next } /^[0-9]/ && (frames += $1) > 400 { exit } 1' \
		"$ROOT/tests/courses/$1.keys"
}

@test "zones: a larger view with every overlay leaves each fight's dump alone" {
	for fight in "${FIGHTS[@]}" egg-rocket/launch moon/round; do
		opening "$fight" >run.keys
		play "$fight" >want.tsv
		play "$fight" -e -c want.tsv -F -g 368x208 -O all -r /dev/null
	done
}

@test "zones: each boss hurts a player who walks to and fro, unless no-harm is on, and keep-rings keeps his rings" {
	for fight in "${FIGHTS[@]}"; do
		for assist in '' 'assist no-harm' 'assist keep-rings'; do
			{
				echo "$assist" && opening "$fight"
				printf '60 right\n60 left\n%.0s' {1..20}
			} >run.keys
			# Up to the first lost life, since Ice Mountain's water drowns him.
			play "$fight" -f state,rings,lives | awk -v hurt=$HURT 'NR == 2 { lives = $3 } NR > 2 && $3 < lives { exit }
				NR > 1 { hit += $1 == hurt; lost += $2 < 20 } END { printf "%d%d ", (hit > 0), (lost > 0) }'
		done >got
		assert_equal "$fight $(cat got)" "$fight 11 00 10 "
	done
}

@test "zones: Sonic boosts in every act but the Moon" {
	for act in secret-base/2-{1,2} casino-paradise/3-{1,2} ice-mountain/4-{1,2} angel-island/5-{1,2} \
		egg-rocket/6-1 cosmic-angel/6-2 x-zone/7-1; do
		printf 'act %s\nboost on\n240 -\n1 right+boost\n' "${act#*/}" >run.keys
		assert_equal "$act $(play "$act" -f speed | tail -n 1)" "$act $((12 * 256))"
	done
}
