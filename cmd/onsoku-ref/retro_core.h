/* Finds and loads a libretro core. The few parts of libretro's interface that we use are declared here, so
 * that building needs neither a core nor its header. */
#ifndef REF_RETRO_CORE_H
#define REF_RETRO_CORE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum {
	RETRO_DEVICE_JOYPAD = 1,
	RETRO_MEMORY_SYSTEM_RAM = 2,
	RETRO_GET_CAN_DUPE = 3,
	RETRO_SET_PIXEL_FORMAT = 10,
	RETRO_GET_VARIABLE = 15,
	RETRO_GET_AUDIO_VIDEO_ENABLE = 47 | 0x10000,
	RETRO_ENABLE_VIDEO = 1,
	RETRO_ENABLE_AUDIO = 2,
	RETRO_NEVER_AUDIO = 8,
};

enum retro_pixel_format { RETRO_0RGB1555, RETRO_XRGB8888, RETRO_RGB565 };

/* Of a pad that is laid out like the Super Nintendo's. */
enum retro_button {
	RETRO_B,
	RETRO_Y,
	RETRO_SELECT,
	RETRO_START,
	RETRO_UP,
	RETRO_DOWN,
	RETRO_LEFT,
	RETRO_RIGHT,
	RETRO_A,
	RETRO_BUTTONS
};

struct retro_game_info {
	const char *path;
	const void *data;
	size_t size;
	const char *meta;
};

struct retro_variable {
	const char *key, *value;
};

struct retro_core {
	void *library;
	void (*set_environment)(bool (*)(unsigned command, void *data));
	void (*set_video_refresh)(void (*)(const void *data, unsigned width, unsigned height, size_t pitch));
	void (*set_audio_sample)(void (*)(int16_t left, int16_t right));
	void (*set_audio_sample_batch)(size_t (*)(const int16_t *data, size_t frames));
	void (*set_input_poll)(void (*)(void));
	void (*set_input_state)(int16_t (*)(unsigned port, unsigned device, unsigned index, unsigned id));
	void (*set_controller_port_device)(unsigned port, unsigned device);
	void (*init)(void);
	void (*deinit)(void);
	bool (*load_game)(const struct retro_game_info *game);
	void (*unload_game)(void);
	void (*run)(void);
	void *(*get_memory_data)(unsigned id);
	size_t (*get_memory_size)(unsigned id);
};

/* The Mega Drive core that ONSOKU_MD_CORE names, or else Genesis Plus GX from one of RetroArch's folders. */
bool retro_core_load(struct retro_core *core, struct error *err);
void retro_core_unload(struct retro_core *core);

#endif
