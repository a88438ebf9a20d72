/* The settings file of onsoku-play. Whatever it held, a change that is saved must be read back. */
#include "fuzz.h"

#include "../../cmd/onsoku-play/settings.h"

static void ignore(void *context, const struct error *err)
{
	(void)context, (void)err;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct settings standard, loaded, changed;
	static bool is_ready;
	char path[] = P_tmpdir "/onsoku-settings-XXXXXX";
	struct error err;
	if (!is_ready)
		settings_reset(&standard);
	is_ready = true;
	int file = mkstemp(path); /* saving replaces the file, so it needs a name */
	if (file < 0 || write(file, data, size) != (ssize_t)size || close(file) != 0)
		abort();

	loaded = standard;
	settings_load(&loaded, path, ignore, NULL);
	changed = loaded;
	changed.value[SETTING_MUSIC] = (loaded.value[SETTING_MUSIC] + 1) % 100;
	if (settings_save(&changed, &loaded, path, &err) && size < SETTINGS_MAX_LINES) {
		loaded = standard;
		settings_load(&loaded, path, ignore, NULL);
		if (memcmp(loaded.value, changed.value, sizeof loaded.value) != 0)
			abort();
	}
	unlink(path);
	return 0;
}
