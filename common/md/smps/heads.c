/* Reads memory as the driver's processor does, and the heads of songs and effects from it. */
#include "md/smps/bank.h"

enum {
	ADDRESS_MASK_68000 = 0xFFFFFF,
	FIRST_COMMAND = 0xE0,
	MAX_FM_TRACKS = 7, /* with the drums */
	MAX_PSG_TRACKS = 3,
	SONIC2_RATE_AT = 7,
	MAX_EFFECT_TRACKS = 7,
	KNUCKLES_CREDITS = 0xDC, /* a song among the effects, which follows the others in the lists */
};

static bool on_68000(struct smps_view view)
{
	return view.bank->dialect->version == SMPS_SONIC1;
}

static bool is_unpacked(struct smps_view view, uint16_t address)
{
	return view.unpacked && address >= SMPS_UNPACKED_AT &&
	       address < SMPS_UNPACKED_AT + SMPS_UNPACKED_SIZE;
}

/* SIZE_MAX for an address that is not in the ROM's part of the map. */
static size_t rom_offset(struct smps_view view, uint32_t address)
{
	if (on_68000(view))
		return address & ADDRESS_MASK_68000;
	return (uint16_t)address >= Z80_WINDOW ? view.window + address % Z80_WINDOW : SIZE_MAX;
}

uint8_t smps_byte(struct smps_view view, uint32_t address)
{
	const struct smps_bank *bank = view.bank;
	size_t at = rom_offset(view, address);
	if (at != SIZE_MAX)
		return at < bank->rom->size ? bank->rom->bytes[at] : 0;
	if (is_unpacked(view, (uint16_t)address))
		return bank->unpacked[view.unpacked - bank->dialect->first_song]
		        .bytes[(uint16_t)address - SMPS_UNPACKED_AT];
	/* With no song, an effect that ends takes a voice from the driver's first
	 * bytes. Sonic 2 notes the console's rate among them. */
	if (view.is_50_hz && bank->dialect->version == SMPS_SONIC2 && address == SONIC2_RATE_AT)
		return UINT8_MAX;
	return bank->source.z80[address % Z80_RAM_SIZE];
}

uint16_t smps_word(struct smps_view view, uint32_t address)
{
	unsigned first = smps_byte(view, address), second = smps_byte(view, address + 1);
	return (uint16_t)(on_68000(view) ? first << 8 | second : second << 8 | first);
}

uint32_t smps_pointer(struct smps_view view, uint32_t table, unsigned index)
{
	if (on_68000(view))
		return (uint32_t)smps_word(view, table + 4 * index) << 16 |
		       smps_word(view, table + 4 * index + 2);
	return smps_word(view, table + 2 * index);
}

bool smps_holds_song(struct smps_view view, uint32_t address)
{
	return rom_offset(view, address) < view.bank->rom->size || is_unpacked(view, (uint16_t)address);
}

enum smps_command smps_command_of(const struct smps_bank *bank, unsigned id)
{
	return id >= FIRST_COMMAND && id < SMPS_IDS ? bank->dialect->commands[id - FIRST_COMMAND]
	                                            : COMMAND_NONE;
}

enum smps_kind smps_kind_of(const struct smps_bank *bank, unsigned id)
{
	const struct smps_dialect *dialect = bank->dialect;
	if (id - dialect->first_song < dialect->song_count ||
	    (bank->source.at.is_knuckles && id == KNUCKLES_CREDITS))
		return SMPS_SONG;
	if (id - dialect->first_effect < dialect->effect_count || (id != 0 && id == dialect->ambient))
		return SMPS_EFFECT;
	switch (smps_command_of(bank, id)) {
	case COMMAND_NONE: return SMPS_NOTHING;
	case COMMAND_CHANT: return SMPS_CHANT;
	default: return SMPS_COMMAND;
	}
}

enum smps_place smps_effect_place(const struct smps_dialect *dialect, uint8_t channel)
{
	switch (channel) {
	case CHANNEL_FM3: return SMPS_AT_EFFECT_FM3;
	case CHANNEL_FM4: return SMPS_AT_EFFECT_FM4;
	case CHANNEL_FM4 + 1: return SMPS_AT_EFFECT_FM5;
	case CHANNEL_FM6: return dialect->version == SMPS_SONIC3 ? SMPS_AT_EFFECT_FM6 : 0;
	case CHANNEL_PSG1: return SMPS_AT_EFFECT_PSG1;
	case CHANNEL_PSG2: return SMPS_AT_EFFECT_PSG1 + 1;
	case CHANNEL_PSG3:
	case CHANNEL_NOISE: return SMPS_AT_EFFECT_PSG3;
	default: return 0;
	}
}

/* Sonic 2: sets the song's bank, and returns its address there. */
static uint32_t look_up_song(struct smps_view *view, unsigned index, uint8_t *listed)
{
	const struct smps_layout *at = &view->bank->source.at;
	*listed = smps_byte(*view, at->songs + index);
	view->window = at->song_window[(*listed & SMPS_LIST_SECOND_BANK) != 0];
	return smps_pointer(*view, Z80_WINDOW, *listed & SMPS_LIST_POINTER);
}

size_t smps_packed_song_at(const struct smps_bank *bank, unsigned index)
{
	struct smps_view view = { .bank = bank };
	uint8_t listed;
	uint32_t address = look_up_song(&view, index, &listed);
	return listed & SMPS_LIST_PLAIN ? 0 : view.window + address % Z80_WINDOW;
}

unsigned smps_song_index(const struct smps_bank *bank, unsigned id)
{
	return id == KNUCKLES_CREDITS ? bank->dialect->song_count : id - bank->dialect->first_song;
}

static bool find_song(struct smps_head *head, unsigned id, uint32_t *address, struct error *err)
{
	enum { SONIC3_BANK_BITS = 0x0F };
	const struct smps_bank *bank = head->view.bank;
	const struct smps_layout *at = &bank->source.at;
	unsigned index = smps_song_index(bank, id);
	if (bank->dialect->version == SMPS_SONIC2) {
		uint8_t listed;
		*address = look_up_song(&head->view, index, &listed);
		head->drags_at_50_hz = listed & SMPS_LIST_DRAGS_AT_50_HZ;
		if (listed & SMPS_LIST_PLAIN)
			return true;
		if (!bank->unpacked[index].is_whole)
			return error_set(err, "its data at 0x%06zX does not decompress to at most %d bytes",
			                 smps_packed_song_at(bank, index), SMPS_UNPACKED_SIZE);
		head->view.unpacked = (uint8_t)id;
		*address = SMPS_UNPACKED_AT;
		return true;
	}
	if (bank->dialect->version == SMPS_SONIC3) {
		uint32_t number = smps_byte(head->view, at->song_banks + index);
		if (!at->is_knuckles && !at->has_wide_banks)
			number = SMPS_SONIC3_FIRST_BANK | (number & SONIC3_BANK_BITS);
		head->view.window = number * Z80_WINDOW;
	}
	*address = smps_pointer(head->view, at->songs, index);
	return true;
}

const char *smps_song_elsewhere(const struct smps_bank *bank, unsigned id)
{
	enum { LOCKED_ON = 2 << 20 };
	if (!bank->source.at.is_knuckles || smps_kind_of(bank, id) != SMPS_SONG)
		return NULL;
	struct smps_view view = { .bank = bank };
	size_t window =
		(size_t)smps_byte(view, bank->source.at.song_banks + smps_song_index(bank, id)) * Z80_WINDOW;
	return window >= LOCKED_ON && window >= bank->rom->size
	               ? "in the Sonic 3 cartridge, which is not locked on"
	               : NULL;
}

/* Sonic 1's pointers count from the head. */
static uint32_t pointer_in_head(struct smps_view view, uint32_t head, uint32_t at)
{
	return (on_68000(view) ? head : 0) + smps_word(view, at);
}

static struct smps_head_track read_track(struct smps_view view, uint32_t head, uint32_t at)
{
	return (struct smps_head_track){ .at = pointer_in_head(view, head, at),
		                         .transpose = smps_byte(view, at + 2),
		                         .attenuation = smps_byte(view, at + 3),
		                         .playing = true };
}

static bool read_song(struct smps_head *head, uint32_t address, struct error *err)
{
	static const uint8_t fm_channels[MAX_FM_TRACKS] = { CHANNEL_FM6, 0, 1, 2, 4, 5, CHANNEL_FM6 };
	static const uint8_t psg_channels[MAX_PSG_TRACKS] = { CHANNEL_PSG1, CHANNEL_PSG2, CHANNEL_PSG3 };
	struct smps_view view = head->view;
	unsigned psg_count = smps_byte(view, address + 3);
	head->fm_count = smps_byte(view, address + 2);
	head->divider = smps_byte(view, address + 4);
	head->tempo = smps_byte(view, address + 5);
	if (head->fm_count > MAX_FM_TRACKS || psg_count > MAX_PSG_TRACKS)
		return error_set(
			err, "it has %u FM and DAC tracks and %u PSG tracks, but there is room for %d and %d",
			head->fm_count, psg_count, MAX_FM_TRACKS, MAX_PSG_TRACKS);
	uint32_t at = address + 6;
	for (unsigned i = 0; i < head->fm_count; i++, at += 4) {
		/* QUIRK(no-sixth-fm-track): Sonic 3 loads it where the first PSG track then goes. */
		if (i == SMPS_AT_FM6 && view.bank->dialect->version == SMPS_SONIC3)
			continue;
		struct smps_head_track *track = &head->track[head->track_count++];
		*track = read_track(view, address, at);
		track->place = (uint8_t)i;
		track->channel = fm_channels[i];
	}
	for (unsigned i = 0; i < psg_count; i++, at += 6) {
		struct smps_head_track *track = &head->track[head->track_count++];
		*track = read_track(view, address, at);
		track->place = (uint8_t)(SMPS_AT_PSG1 + i);
		track->channel = psg_channels[i];
		track->vibrato = view.bank->dialect->version == SMPS_SONIC3 ? smps_byte(view, at + 4) : 0;
		track->envelope = smps_byte(view, at + 5);
	}
	head->at = address;
	head->size = at - address;
	return true;
}

static bool read_effect(struct smps_head *head, uint32_t address, struct error *err)
{
	struct smps_view view = head->view;
	unsigned count = smps_byte(view, address + 3);
	head->divider = smps_byte(view, address + 2);
	if (count == 0 || count > MAX_EFFECT_TRACKS)
		return error_set(err, "it has %u tracks, but an effect has 1 to %d", count,
		                 MAX_EFFECT_TRACKS);
	for (uint32_t at = address + 4; head->track_count < count; at += 6) {
		struct smps_head_track *track = &head->track[head->track_count++];
		*track = read_track(view, address, at + 2);
		track->playing = smps_byte(view, at) >= 0x80;
		track->channel = smps_byte(view, at + 1);
		track->place = (uint8_t)smps_effect_place(view.bank->dialect, track->channel);
		if (track->place == 0)
			return error_set(err, "it asks for channel 0x%02X, which no effect can have",
			                 track->channel);
	}
	return true;
}

static bool read_head(struct smps_head *head, unsigned id, enum smps_kind kind, struct error *err)
{
	const struct smps_bank *bank = head->view.bank;
	const struct smps_layout *at = &bank->source.at;
	uint32_t address;
	if (kind == SMPS_SONG) {
		if (!find_song(head, id, &address, err))
			return false;
	} else if (id == bank->dialect->ambient) {
		address = smps_pointer(head->view, at->ambients, 0);
	} else {
		head->view.window = at->effect_window;
		address = smps_pointer(head->view, at->effects, id - bank->dialect->first_effect);
	}
	if (!smps_holds_song(head->view, address))
		return error_set(err, "its pointer 0x%X leads outside the ROM", (unsigned)address);
	head->voices = pointer_in_head(head->view, address, address);
	return kind == SMPS_SONG ? read_song(head, address, err) : read_effect(head, address, err);
}

bool smps_read_head(const struct smps_bank *bank, unsigned id, struct smps_head *head, struct error *err)
{
	enum smps_kind kind = smps_kind_of(bank, id);
	*head = (struct smps_head){ .view = { .bank = bank } };
	if (kind != SMPS_SONG && kind != SMPS_EFFECT)
		return error_set(err, "%02X is not a song or an effect", id);
	if (!read_head(head, id, kind, err))
		return error_prefix(err, "%s %02X", kind == SMPS_SONG ? "song" : "effect", id);
	return true;
}

static uint8_t public_channel(const struct smps_head_track *track)
{
	if (track->place == SMPS_AT_DRUMS)
		return SMPS_DAC;
	if (track->channel >= CHANNEL_PSG3)
		return SMPS_PSG1 + 2;
	if (track->channel >= CHANNEL_PSG1)
		return SMPS_PSG1 + (track->channel == CHANNEL_PSG2);
	return (uint8_t)(SMPS_FM1 + track->channel - (track->channel >= CHANNEL_FM4));
}

bool smps_read_song(const struct smps_bank *bank, unsigned id, struct smps_song *song, struct error *err)
{
	struct smps_head head;
	*song = (struct smps_song){ .track_count = 1, .channel = { SMPS_DAC } };
	if (smps_kind_of(bank, id) == SMPS_CHANT)
		return true;
	if (!smps_read_head(bank, id, &head, err))
		return false;
	song->track_count = head.track_count;
	for (unsigned i = 0; i < head.track_count; i++)
		song->channel[i] = public_channel(&head.track[i]);
	return true;
}
