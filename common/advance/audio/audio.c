#include "advance/audio/audio.h"

#include "advance/audio/timing.h"

static void record(struct adv_audio *audio, unsigned op, unsigned player, unsigned tracks, unsigned value)
{
	if (audio->request_count == ADV_AUDIO_MAX_REQUESTS) {
		audio->overflowed = true;
		return;
	}
	audio->request[audio->request_count++] = (struct adv_audio_request){
		.op = op & 15, .player = player & 15, .tracks = (uint8_t)tracks, .value = (uint16_t)value
	};
}

static void ask(struct adv_audio *audio, enum mp2k_op op, unsigned player, unsigned value)
{
	record(audio, op, player, 0, value);
	mp2k_transport_obey(&audio->player[player].transport, op, (uint16_t)value);
}

static const struct adv_song_timing *timing_of(const struct adv_audio_data *data, unsigned song)
{
	return &data->songs[song < data->bank.song_count ? song : data->bank.song_count];
}

void adv_audio_init(struct adv_audio *audio)
{
	*audio = (struct adv_audio){ 0 };
	for (unsigned i = 0; i < MP2K_PLAYERS; i++)
		audio->player[i].transport.paused = true;
}

static inline void run_player(struct adv_audio_player *player, const struct adv_audio_data *data)
{
	struct mp2k_transport *t = &player->transport;
	if (t->fade_period && mp2k_transport_fade(t) == MP2K_FADE_ENDED) {
		player->end_tick = 0;
		return;
	}
	player->progress += t->speed;
	bool alive = false;
	for (bool due = mp2k_first_tick(t); due; due = mp2k_next_tick(t, alive)) {
		alive = t->tick < player->end_tick;
		while (data->tempos[player->next_tempo].tick == t->tick && alive)
			mp2k_set_tempo(t, data->tempos[player->next_tempo++].beats_a_minute);
	}
}

static void run_driver(struct adv_audio *audio, const struct adv_audio_data *data)
{
	record(audio, audio->off ? ADV_AUDIO_MISSED_MIX : ADV_AUDIO_MIX, 0, 0, 0);
#pragma GCC unroll 4
	for (unsigned i = 0; i < MP2K_PLAYERS; i++)
		if (!audio->player[i].transport.paused)
			run_player(&audio->player[i], data);
}

void adv_audio_begin_frame(struct adv_audio *audio, const struct adv_audio_data *data)
{
	audio->frame++;
	audio->request_count = 0;
	if (audio->loading)
		run_driver(audio, data);
	run_driver(audio, data);
	audio->overflowed = audio->loading = audio->off = false;
}

void adv_audio_expect_loading(struct adv_audio *audio)
{
	audio->loading = true;
	audio->off = false;
}

void adv_audio_shut_off(struct adv_audio *audio)
{
	adv_audio_stop_all(audio);
	record(audio, ADV_AUDIO_FLUSH, 0, 0, 0);
	audio->off = true;
}

static void start(struct adv_audio *audio, const struct adv_audio_data *data, unsigned op, unsigned slot,
                  unsigned song)
{
	const struct adv_song_timing *timing = timing_of(data, song);
	struct adv_audio_player *player = &audio->player[slot];

	record(audio, op, slot, 0, song);
	if (!mp2k_transport_yields(&player->transport, timing->priority) &&
	    mp2k_player_setup(&data->bank, slot).guards_priority)
		return;
	mp2k_transport_start(&player->transport, timing->header, timing->priority, timing->end_tick > 0);
	player->end_tick = timing->end_tick;
	player->next_tempo = timing->first_tempo;
	player->progress = 0;
	player->song = (uint16_t)song;
}

void adv_audio_start(struct adv_audio *audio, const struct adv_audio_data *data, unsigned song)
{
	start(audio, data, ADV_AUDIO_START_LISTED, adv_audio_player_of(data, song), song);
}

void adv_audio_start_on(struct adv_audio *audio, const struct adv_audio_data *data, unsigned player,
                        unsigned song)
{
	start(audio, data, MP2K_START, player, song);
}

void adv_audio_start_or_change(struct adv_audio *audio, const struct adv_audio_data *data, unsigned song)
{
	unsigned player = adv_audio_player_of(data, song);
	if (!adv_audio_holds(audio, data, player, song) || !adv_audio_playing(audio, player))
		adv_audio_start_on(audio, data, player, song);
}

void adv_audio_stop(struct adv_audio *audio, const struct adv_audio_data *data, unsigned song)
{
	unsigned player = adv_audio_player_of(data, song);
	if (adv_audio_holds(audio, data, player, song))
		adv_audio_stop_player(audio, player);
}

void adv_audio_stop_player(struct adv_audio *audio, unsigned player)
{
	ask(audio, MP2K_STOP, player, 0);
}

void adv_audio_continue(struct adv_audio *audio, unsigned player)
{
	ask(audio, MP2K_CONTINUE, player, 0);
}

void adv_audio_stop_all(struct adv_audio *audio)
{
	for (unsigned i = 0; i < MP2K_PLAYERS; i++)
		adv_audio_stop_player(audio, i);
}

void adv_audio_continue_all(struct adv_audio *audio)
{
	for (unsigned i = 0; i < MP2K_PLAYERS; i++)
		adv_audio_continue(audio, i);
}

void adv_audio_prepare(struct adv_audio *audio, unsigned player)
{
	ask(audio, MP2K_PREPARE, player, 0);
}

void adv_audio_fade_out(struct adv_audio *audio, unsigned player, unsigned period)
{
	ask(audio, MP2K_FADE_OUT, player, period);
}

void adv_audio_fade_in(struct adv_audio *audio, unsigned player, unsigned period)
{
	ask(audio, MP2K_FADE_IN, player, period);
}

void adv_audio_tempo(struct adv_audio *audio, unsigned player, unsigned speed)
{
	ask(audio, MP2K_SPEED, player, speed);
}

void adv_audio_volume(struct adv_audio *audio, unsigned player, unsigned tracks, unsigned volume)
{
	record(audio, MP2K_VOLUME, player, tracks, volume);
}

void adv_audio_pitch(struct adv_audio *audio, unsigned player, unsigned tracks, int pitch)
{
	record(audio, MP2K_PITCH, player, tracks, (unsigned)pitch);
}

void adv_audio_pan(struct adv_audio *audio, unsigned player, unsigned tracks, int pan)
{
	record(audio, MP2K_PAN, player, tracks, (unsigned)pan);
}

void adv_audio_ring(struct adv_audio *audio, const struct adv_audio_data *data, bool left)
{
	unsigned player = left ? ADV_AUDIO_EFFECTS_2 : ADV_AUDIO_EFFECTS_1;
	adv_audio_start_on(audio, data, player, ADV_SONG_RING);
	adv_audio_prepare(audio, player);
	adv_audio_volume(audio, player, MP2K_TRACKS, 128);
	adv_audio_pan(audio, player, MP2K_TRACKS, left ? -64 : 64);
}

unsigned adv_audio_player_of(const struct adv_audio_data *data, unsigned song)
{
	return timing_of(data, song)->player;
}

bool adv_audio_holds(const struct adv_audio *audio, const struct adv_audio_data *data, unsigned player,
                     unsigned song)
{
	uint32_t header = timing_of(data, song)->header;
	return header && audio->player[player].transport.header == header;
}

size_t adv_audio_started(const struct adv_audio *audio, uint16_t *songs, size_t max)
{
	size_t count = 0;
	for (unsigned i = 0; i < audio->request_count && count < max; i++)
		if (audio->request[i].op == ADV_AUDIO_START_LISTED)
			songs[count++] = audio->request[i].value;
	return count;
}
