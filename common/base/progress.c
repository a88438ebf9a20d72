#include "base/progress.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

enum { FIRST_DELAY_MS = 300, REDRAW_MS = 100 };

static const char full_bar[] = "##############################";
static const char clear_line[] = "\r\033[K";

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct meter {
	bool active, shown;
	char label[42]; /* with the bar, it fits 80 columns */
	uint64_t done, total;
	int64_t due_ms;
} meter;

static int64_t now_ms(void)
{
	return (int64_t)(clock_seconds() * 1000);
}

static void erase(void)
{
	if (meter.shown)
		fputs(clear_line, stderr);
	meter.shown = false;
}

static void draw(void)
{
	int width = sizeof full_bar - 1;
	if (meter.total) {
		double share = meter.done < meter.total ? (double)meter.done / (double)meter.total : 1;
		fprintf(stderr, "%s%s [%-*.*s] %3d%%", clear_line, meter.label, width, (int)(share * width),
		        full_bar, (int)(share * 100));
	} else {
		fprintf(stderr, "%s%s %" PRIu64, clear_line, meter.label, meter.done);
	}
	meter.shown = true;
	meter.due_ms = now_ms() + REDRAW_MS;
}

void progress_begin(const char *label, uint64_t total)
{
	pthread_mutex_lock(&lock);
	erase();
	meter = (struct meter){ .active = isatty(STDERR_FILENO), .total = total };
	meter.due_ms = now_ms() + FIRST_DELAY_MS;
	snprintf(meter.label, sizeof meter.label, "%s", label);
	pthread_mutex_unlock(&lock);
}

void progress_label(const char *label)
{
	pthread_mutex_lock(&lock);
	snprintf(meter.label, sizeof meter.label, "%s", label);
	pthread_mutex_unlock(&lock);
}

void progress_add(uint64_t amount)
{
	pthread_mutex_lock(&lock);
	meter.done += amount;
	if (meter.active && now_ms() >= meter.due_ms)
		draw();
	pthread_mutex_unlock(&lock);
}

void progress_end(void)
{
	pthread_mutex_lock(&lock);
	erase();
	meter.active = false;
	pthread_mutex_unlock(&lock);
}

void progress_print(const char *line)
{
	pthread_mutex_lock(&lock);
	erase();
	fprintf(stderr, "%s\n", line);
	pthread_mutex_unlock(&lock);
}
