/* The flash memory of Sonic Advance. Whatever it held, a change that is written must be read back. */
#include "fuzz.h"

#include "advance/save/save.h"

enum { SECTOR_SIZE = 0x1000, PART_SIZE = 64 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static uint8_t flash[ADV_FLASH_SIZE];
	static struct adv_save save, again;
	struct slice image = { flash, sizeof flash };
	/* A whole record comes first, which few inputs would make by chance. The input then alters each
	 * sector. */
	memset(flash, UINT8_MAX, sizeof flash);
	adv_save_load(&save, image, size % 2);
	adv_save_write(&save);
	adv_save_to_flash(&save, flash);
	for (size_t i = 0; i < size && i / PART_SIZE * SECTOR_SIZE < sizeof flash; i++)
		flash[i / PART_SIZE * SECTOR_SIZE + i % PART_SIZE] ^= data[i];

	if (adv_save_load(&save, image, size % 2) && !adv_flash_is_sound(image))
		abort();
	adv_note_time(&save, size % 4, size % 12, (uint32_t)size);
	adv_save_write(&save);
	adv_save_to_flash(&save, flash);
	if (save.writes && (!adv_save_load(&again, image, size % 2) ||
	                    memcmp(again.record, save.record, sizeof save.record) != 0))
		abort();
	return 0;
}
