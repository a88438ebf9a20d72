#define _GNU_SOURCE /* sched_getaffinity */
#include "base/jobs.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/fixed.h"

struct batch {
	atomic_size_t next;
	size_t count;
	job_function *job;
	void *context;
};

struct worker {
	struct batch *batch;
	unsigned number;
	pthread_t thread;
};

unsigned jobs_cores(void)
{
	int32_t cores = (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
	cpu_set_t allowed;
	if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
		cores = CPU_COUNT(&allowed);
#endif
	return (unsigned)clamp32(cores, 1, JOBS_MAX_WORKERS);
}

static void *work(void *argument)
{
	const struct worker *worker = argument;
	struct batch *batch = worker->batch;
	for (size_t index; (index = atomic_fetch_add(&batch->next, 1)) < batch->count;)
		batch->job(batch->context, index, worker->number);
	return NULL;
}

void jobs_run(size_t count, unsigned workers, job_function *job, void *context)
{
	struct batch batch = { .count = count, .job = job, .context = context };
	struct worker team[JOBS_MAX_WORKERS] = { { .batch = &batch } };
	unsigned started = 1;
	for (; started < workers && started < count && started < JOBS_MAX_WORKERS; started++) {
		team[started] = (struct worker){ .batch = &batch, .number = started };
		if (pthread_create(&team[started].thread, NULL, work, &team[started]) != 0)
			break;
	}
	work(&team[0]);
	while (--started > 0)
		pthread_join(team[started].thread, NULL);
}
