/* usage: play-pacing seconds monitor-hz device-ppm jitter-ms stall-ms
 * Runs the pacing and the sound queue of onsoku-play against a made-up clock, as its main loop does. A
 * monitor of 0 Hz is no vsync, and a device of "none" is no sound. Each wake-up is late by up to the jitter,
 * and the program stalls once, half way. The sound is a slow ramp, so any lost, repeated or altered sample
 * shows. Prints: frames a second, breaks in the sound, its greatest jump, and its least and greatest lag in
 * milliseconds over the last quarter. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../cmd/onsoku-play/pace.h"
#include "../../cmd/onsoku-play/queue.h"
#include "game/sound.h"
#include "gba/console.h"

enum { PEAK = 20000 };
#define FRAME_RATE ((double)gba_console.rate.refreshes / gba_console.rate.seconds)

static struct queue queue;
static struct {
	double rate, next; /* a rate of 0 is no device */
	int last, jump, breaks;
	long smooth; /* samples in a row that were the ramp's */
} device;

static int16_t ramp(long at)
{
	return (int16_t)(labs(at % (4L * PEAK) - 2L * PEAK) - PEAK);
}

static void hear(int sample)
{
	int jump = abs(sample - device.last);
	device.breaks += jump != 1 && device.smooth > QUEUE_DEVICE_BUFFER;
	device.smooth = jump == 1 ? device.smooth + 1 : 0;
	device.jump = jump > device.jump ? jump : device.jump;
	device.last = sample;
}

static void run_device_until(double now)
{
	int16_t samples[QUEUE_DEVICE_BUFFER][2];
	while (device.rate > 0 && device.next <= now) {
		queue_get(&queue, (int16_t *)samples, QUEUE_DEVICE_BUFFER);
		for (int i = 0; i < QUEUE_DEVICE_BUFFER; i++)
			hear(samples[i][0]);
		device.next += QUEUE_DEVICE_BUFFER / device.rate;
	}
}

static void step(long frame)
{
	static long made;
	int16_t samples[GAME_SOUND_MAX_RUN_SAMPLES][2];
	size_t count = 0;
	for (; (double)made < (double)frame * GAME_SOUND_RATE / FRAME_RATE; made++, count++)
		samples[count][0] = samples[count][1] = ramp(made);
	if (device.rate > 0)
		queue_put(&queue, (int16_t *)samples, count);
}

int main(int argc, char *argv[])
{
	if (argc != 6)
		return 2;
	double seconds = strtod(argv[1], NULL), monitor = strtod(argv[2], NULL);
	double jitter = strtod(argv[4], NULL) / 1000, stall = strtod(argv[5], NULL) / 1000;
	double now = 0, least = INFINITY, most = 0;
	unsigned short seed[3] = { 1, 2, 3 };
	struct pace pace = { now };
	long frames = 0;
	device.rate = strcmp(argv[3], "none") == 0 ? 0 : GAME_SOUND_RATE * (1 + strtod(argv[3], NULL) / 1e6);
	queue_init(&queue);

	while (now < seconds) {
		now = fmax(now, pace.due) + jitter * erand48(seed);
		if (now > seconds / 2) {
			now += stall;
			stall = 0;
		}
		run_device_until(now);
		for (unsigned due = pace_take(&pace, &gba_console, now, queue_stretch(&queue)); due > 0;
		     due--)
			step(++frames);
		double lag =
			1000.0 * (double)(queue.written - queue.read) / GAME_SOUND_RATE - 1000 / FRAME_RATE;
		if (now > seconds * 3 / 4) {
			least = fmin(least, lag);
			most = fmax(most, lag);
		}
		if (monitor > 0)
			now = (floor(now * monitor + 1e-6) + 1) / monitor;
	}
	printf("%.4f %d %d %.0f %.0f\n", (double)frames / now, device.breaks, device.jump, least, most);
	return 0;
}
