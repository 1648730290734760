/* Applies an edit: its cuts, and then its change of values. */
#include "stress/edit.h"

#include <string.h>

#include "base/hash.h"

bool edit_may_change(const Field *field, bool validated) {
    return field->kind >= FIELD_NUMBER && !field->lists && (validated || !field->keyword);
}

int64_t edit_weight(const Field *field, int64_t value) {
    if (field->kind == FIELD_NUMBER) return value < 0 ? -2 * value : 2 * value - 1;
    const char *found = memchr(field->alphabet.data, (int)value, field->alphabet.size);
    return found ? found - field->alphabet.data : INT64_MAX;
}

size_t edit_random(uint64_t *state, size_t bound) {
    Hash hash = {.low = *state};
    hash_add_number(&hash, 1);
    *state = hash.low;
    return (size_t)(hash.low % bound);
}

/* Keys and their doors are often a letter in its two cases, and must be the first few letters. */
static int64_t changed_letter(const Edit *edit, int64_t old, int64_t value) {
    const int64_t letter = to_lower((char)value), old_letter = to_lower((char)old);
    if (!is_letter((int)old) || !is_letter((int)value)) return value == old ? edit->value : value;
    if (letter > old_letter && edit->change == CHANGE_SHIFT) return value - 1;
    if (letter != old_letter) return value;
    return is_letter((int)edit->value) ? value - letter + to_lower((char)edit->value) : edit->value;
}

/* The new value of a node of the same kind as the edit's own, whose value was `old`. */
static int64_t changed(const Outline *outline, const Edit *edit, int64_t old, size_t at) {
    const Field *field = outline_field_at(outline, at),
                *own = outline_field_at(outline, edit->node);
    const int64_t value = outline->nodes[at].value, fall = old - edit->value;
    const bool kin = field == own || (own->owner && field->owner == own->owner && !field->loose);
    if (field->kind == FIELD_CHARACTER && edit->change >= CHANGE_EQUAL)
        return changed_letter(edit, old, value);
    switch (edit->change) {
    case CHANGE_FILL:
        return field == own && at >= edit->node && at < edit->other ? edit->value : value;
    case CHANGE_EQUAL_KIN: return kin && value == old ? edit->value : value;
    case CHANGE_EQUAL: return value == old ? edit->value : value;
    case CHANGE_SHIFT: return (old > 0 ? value >= old : value <= old) ? value - fall : value;
    case CHANGE_TOGETHER: return at == edit->node || at == edit->other ? value - fall : value;
    case CHANGE_SCALE:
        return field->owner || value / edit->value == 0 ? value : value / edit->value;
    default: return value;
    }
}

static void change_values(Outline *outline, const Edit *edit) {
    const FieldKind kind = outline_field_at(outline, edit->node)->kind;
    const int64_t old = outline->nodes[edit->node].value;
    for (size_t at = 0; at < outline->count; at++) {
        const Field *field = outline_field_at(outline, at);
        if (field->kind != kind || !edit_may_change(field, edit->validated)) continue;
        if (field->keyword && at != edit->node && edit->change != CHANGE_FILL) continue;
        Node *node = &outline->nodes[at];
        const int64_t value = changed(outline, edit, old, at);
        /* Only ever simpler, or shrinking might not end. */
        if (value != node->value && edit_weight(field, value) < edit_weight(field, node->value))
            node->value = value;
    }
}

static void shake_value(Outline *outline, size_t at, uint64_t *state) {
    const Field *field = outline_field_at(outline, at);
    Node *node = &outline->nodes[at], *other = &outline->nodes[edit_random(state, outline->count)];
    while (other->field != node->field) other = &outline->nodes[edit_random(state, outline->count)];
    const int64_t old = node->value;
    const size_t choice = edit_random(state, 8);
    if (choice < 3 && other != node) {
        node->value = other->value;
        if (choice > 0) other->value = old;
    } else if (field->kind == FIELD_CHARACTER) {
        const size_t among = choice < 6 ? MIN(field->alphabet.size, 3) : field->alphabet.size;
        node->value = (unsigned char)field->alphabet.data[edit_random(state, among)];
    } else if (choice == 3 && !field->owner) {
        node->value = edit_random(state, 4) ? field->high : field->low;
    } else if (choice < 6) {
        node->value = MIN(MAX(field->low, -2) + (int64_t)edit_random(state, 4), field->high);
    } else {
        node->value = choice == 6 ? MAX(old - 1, field->low) : MIN(old + 1, field->high);
    }
}

static void shake_values(Outline *outline, const Edit *edit) {
    uint64_t state = (uint64_t)edit->value;
    const size_t most = edit_random(&state, 2) ? 2 : outline->count;
    size_t left = 1 + edit_random(&state, most);
    for (size_t tries = 4 * outline->count; left && tries; tries--) {
        const size_t at = edit_random(&state, outline->count);
        if (!edit_may_change(outline_field_at(outline, at), false)) continue;
        shake_value(outline, at, &state);
        left--;
    }
}

Outline edit_apply(Arena *arena, const Outline *outline, const Edit *edit) {
    Outline result = *outline;
    for (size_t i = 0; i < COUNT(edit->cuts) && edit->cuts[i].owner; i++) {
        /* The first cut leaves the second's owner in place, unless it drops earlier records. */
        const size_t owner = edit->cuts[i].owner;
        if (owner < result.count && result.nodes[owner].field == outline->nodes[owner].field &&
            result.nodes[owner].value == outline->nodes[owner].value)
            result = cut_apply(arena, &result, edit->cuts[i]);
    }
    if (result.nodes == outline->nodes) {
        result.nodes = NEW(arena, Node, result.count);
        memcpy(result.nodes, outline->nodes, result.count * sizeof(Node));
    }
    if (edit->change == CHANGE_SHAKE)
        shake_values(&result, edit);
    else if (edit->change != CHANGE_NONE)
        change_values(&result, edit);
    return result;
}
