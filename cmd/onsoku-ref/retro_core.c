#include "retro_core.h"

#include <dlfcn.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"

#define CORE_FILE "genesis_plus_gx_libretro.so"

static const char *const usual_places[] = {
	"~/.config/retroarch/cores/" CORE_FILE,
	"~/.var/app/org.libretro.RetroArch/config/retroarch/cores/" CORE_FILE,
	"~/snap/retroarch/current/.config/retroarch/cores/" CORE_FILE,
	"/usr/local/lib/libretro/" CORE_FILE,
	"/usr/lib*/libretro/" CORE_FILE,
	"/usr/lib/*/libretro/" CORE_FILE,
};

#define ENTRY(name)                                                                                          \
	{                                                                                                    \
		"retro_" #name, offsetof(struct retro_core, name)                                            \
	}
static const struct {
	const char *symbol;
	size_t offset;
} entries[] = {
	ENTRY(set_environment),
	ENTRY(set_video_refresh),
	ENTRY(set_audio_sample),
	ENTRY(set_audio_sample_batch),
	ENTRY(set_input_poll),
	ENTRY(set_input_state),
	ENTRY(set_controller_port_device),
	ENTRY(init),
	ENTRY(deinit),
	ENTRY(load_game),
	ENTRY(unload_game),
	ENTRY(run),
	ENTRY(get_memory_data),
	ENTRY(get_memory_size),
};

static bool find_core(char path[PATH_MAX], struct error *err)
{
	const char *named = getenv("ONSOKU_MD_CORE");
	if (named && *named)
		return realpath(named, path) || error_from_errno(err) ||
		       error_prefix(err, "ONSOKU_MD_CORE: %s", named);
	for (size_t i = 0; i < COUNT_OF(usual_places); i++) {
		glob_t matches;
		bool found = glob(usual_places[i], GLOB_TILDE, NULL, &matches) == 0 &&
		             realpath(matches.gl_pathv[0], path);
		globfree(&matches);
		if (found)
			return true;
	}
	return error_set(err, "found no Mega Drive core to run it in; get Genesis Plus GX from RetroArch's "
	                      "Core Downloader, "
	                      "or set ONSOKU_MD_CORE to the path of " CORE_FILE);
}

bool retro_core_load(struct retro_core *core, struct error *err)
{
	char path[PATH_MAX];
	*core = (struct retro_core){ 0 };
	if (!find_core(path, err))
		return false;
	core->library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
	if (!core->library)
		return error_set(err, "cannot load the Mega Drive core: %s", dlerror());
	for (size_t i = 0; i < COUNT_OF(entries); i++) {
		void *function = dlsym(core->library, entries[i].symbol);
		if (!function) {
			retro_core_unload(core);
			return error_set(err, "%s is not a libretro core: it has no %s", path,
			                 entries[i].symbol);
		}
		memcpy((char *)core + entries[i].offset, &function, sizeof function);
	}
	return true;
}

void retro_core_unload(struct retro_core *core)
{
	if (core->library)
		dlclose(core->library);
	core->library = NULL;
}
