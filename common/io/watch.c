#include "io/watch.h"

#include <ctype.h>
#include <stdlib.h>

#include "io/lines.h"

static int folded(char c)
{
	return c == ' ' || c == '_' ? '-' : tolower((unsigned char)c);
}

static bool parse_one(struct watch *w, const struct game *game, const char *text, size_t len,
                      struct error *err)
{
	for (; len && *text == ' '; len--)
		text++;
	while (len && text[len - 1] == ' ')
		len--;
	*w = (struct watch){ .field = dump_field_named(&game->dump, text, len), .rank = 1, .seen = true };
	bool plain = len > 0 && len < sizeof w->name;
	for (size_t i = 0; plain && i < len; i++) {
		w->name[i] = (char)folded(text[i]);
		plain = isgraph((unsigned char)w->name[i]);
	}
	if (!plain || (w->field < 0 && !game->rules->tasks))
		return error_set(err, "'%.*s' is neither a field nor a kind of object", (int)len, text);
	if (w->field >= 0) {
		enum dump_role role = game->dump.fields[w->field].role;
		return role == DUMP_ROLE_STATE || role == DUMP_ROLE_SONGS ||
		       error_set(err, "%s is not part of the game's state, and cannot be watched", w->name);
	}
	int64_t rank = 1;
	w->kind_len = strcspn(w->name, ":");
	if (w->name[w->kind_len] && !lines_number(w->name + w->kind_len + 1, 1, GAME_MAX_TASKS, &rank))
		return error_set(err, "'%s' needs a number from 1 to %d after its colon", w->name,
		                 GAME_MAX_TASKS);
	w->rank = (unsigned)rank;
	w->seen = false;
	return true;
}

bool watches_parse(struct watches *watches, const struct game *game, const char *list, struct error *err)
{
	do {
		size_t len = strcspn(list, ",");
		if (watches->count == WATCH_MAX_COUNT)
			return error_set(err, "more than %d watches", WATCH_MAX_COUNT);
		if (!parse_one(&watches->watch[watches->count], game, list, len, err))
			return false;
		watches->count++;
		list += len;
	} while (*list++);
	return true;
}

static bool is_of_kind(const struct game_task *task, const struct watch *w)
{
	for (size_t i = 0; i < w->kind_len; i++)
		if (folded(task->name[i]) != w->name[i])
			return false;
	return task->name[w->kind_len] == '\0';
}

struct candidate {
	int64_t distance; /* squared */
	const struct game_task *task;
};

static int by_distance(const void *left, const void *right)
{
	const struct candidate *a = left, *b = right;
	if (a->distance != b->distance)
		return a->distance < b->distance ? -1 : 1;
	return (a->task > b->task) - (a->task < b->task);
}

static const struct game_task *find(const struct watch *w, const struct game_task tasks[], size_t count,
                                    struct game_progress player)
{
	struct candidate found[GAME_MAX_TASKS];
	size_t found_count = 0;
	for (const struct game_task *t = tasks; t < tasks + count; t++) {
		int64_t dx = t->x - player.x, dy = t->y - player.y;
		if (is_of_kind(t, w))
			found[found_count++] = (struct candidate){ dx * dx + dy * dy, t };
	}
	if (found_count < w->rank)
		return NULL;
	qsort(found, found_count, sizeof *found, by_distance);
	return found[w->rank - 1].task;
}

static struct watch_cell object_cell(const struct watch *w, const char *part, bool present, int value)
{
	struct watch_cell cell = { .text = "-" };
	snprintf(cell.label, sizeof cell.label, "%s.%s", w->name, part);
	if (present)
		snprintf(cell.text, sizeof cell.text, "%d", value);
	return cell;
}

size_t watches_read(struct watches *watches, const struct game *game, const struct game_state *state,
                    struct watch_cell cells[WATCH_MAX_CELLS])
{
	const struct game_rules *rules = game->rules;
	struct game_task tasks[GAME_MAX_TASKS];
	size_t task_count = rules->tasks ? rules->tasks(state, tasks) : 0, count = 0;
	struct dump_row row;
	rules->dump(state, &row);
	for (struct watch *w = watches->watch; w < watches->watch + watches->count; w++) {
		if (w->field >= 0) {
			struct watch_cell *cell = &cells[count++];
			memcpy(cell->label, w->name, sizeof w->name);
			*dump_format_cell(cell->text, &game->dump, &row, w->field) = '\0';
			continue;
		}
		const struct game_task *found = find(w, tasks, task_count, rules->progress(state));
		struct game_task task = found ? *found : (struct game_task){ 0 };
		w->seen |= found != NULL;
		cells[count++] = object_cell(w, "x", found, task.x);
		cells[count++] = object_cell(w, "y", found, task.y);
		cells[count++] = object_cell(w, "phase", found, (int)task.phase);
	}
	return count;
}
