/* Runs numbered jobs on all cores. */
#ifndef BASE_JOBS_H
#define BASE_JOBS_H

#include <stddef.h>

enum { JOBS_MAX_WORKERS = 64 };

/* The cores that this process may use, from 1 to JOBS_MAX_WORKERS. */
unsigned jobs_cores(void);

/* `worker` is below the number of workers, and no two jobs run on one worker at once: it can index scratch.
 */
typedef void job_function(void *context, size_t index, unsigned worker);

/* Calls `job` once for each index below `count`, starting them in order, and returns when all are done.
 * The caller's thread is worker 0, so the work gets done even if no other thread can be made. */
void jobs_run(size_t count, unsigned workers, job_function *job, void *context);

#endif
