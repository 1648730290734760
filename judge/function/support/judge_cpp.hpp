/* Reads and prints the values that a driver passes to a solution in C++.
 *
 * Nearly all of it is templates, so that a solution waits only for the types that it uses. Nodes
 * are known by their members, since the solution may define ListNode or TreeNode itself. */
#ifndef JUDGE_CPP_HPP
#define JUDGE_CPP_HPP

#if __INCLUDE_LEVEL__ /* the warnings that a user turns on are for the solution */
#pragma GCC system_header
#endif

#include <limits>
#include <string>
#include <type_traits>
#include <vector>

#include "judge_io.h"

static const bool judge_stdout_is_aside = judge_set_stdout_aside();

/* The variable that holds the argument for a parameter. */
template <class Parameter> using judge_variable = typename std::decay<Parameter>::type;

struct judge_values {
    template <class Value> static void judge_read_argument(Value &value) {
        read(value);
        judge_end_argument();
    }

    template <class Value> static void judge_print_result(const Value &value) {
        fflush(stdout);
        print(value);
    }

    static void judge_print_nothing() {
        fputs("null", judge_out);
    }

  private:
    template <class Integer> static void read(Integer &value) {
        using Limits = std::numeric_limits<Integer>;
        if (!Limits::is_signed && sizeof value == sizeof(long long))
            value = static_cast<Integer>(strtoull(judge_read_word(), nullptr, 10));
        else
            value = static_cast<Integer>(judge_read_integer(
                Limits::is_signed ? static_cast<long long>(Limits::min()) : INT_MIN,
                static_cast<long long>(Limits::max())));
    }

    static void read(double &value) {
        value = strtod(judge_read_word(), nullptr);
    }

    static void read(bool &value) {
        value = judge_read_word()[0] == 't';
    }

    static void read(char &value) {
        value = judge_read_char();
    }

    template <class Char> static void read(std::basic_string<Char> &value) {
        char *text = judge_read_string();
        value = text;
        free(text);
    }

    /* This compiles faster than push_back, and can leave no spare room to hide an overrun. */
    template <class Item>
    __attribute__((noinline)) static void resize(std::vector<Item> &items, size_t kept,
                                                 size_t size) {
        using std::swap;
        std::vector<Item> resized(size);
        for (size_t i = 0; i < kept; i++) swap(resized[i], items[i]);
        items.swap(resized);
    }

    template <class Item> static void read_item(std::vector<Item> &items, size_t index) {
        read(items[index]);
    }

    template <class = void> static void read_item(std::vector<bool> &items, size_t index) {
        items[index] = judge_read_word()[0] == 't';
    }

    template <class Item> __attribute__((noinline)) static void read(std::vector<Item> &items) {
        size_t count = 0;
        for (; judge_more(count); count++) {
            if (count == items.size()) resize(items, count, 2 * count + 2);
            read_item(items, count);
        }
        if (count < items.size()) resize(items, count, count);
    }

    template <class Node> static auto read(Node *&head) -> decltype(void(head->next)) {
        Node **end = &head;
        for (size_t count = 0; judge_more(count); count++) {
            *end = new Node(static_cast<int>(judge_read_integer(INT_MIN, INT_MAX)));
            end = &(*end)->next;
        }
        *end = nullptr;
    }

    /* Level by level: each node is followed, in turn, by its two children or nulls. */
    template <class Node> static auto read(Node *&root) -> decltype(void(root->left)) {
        Node ***places = static_cast<Node ***>(judge_grow(nullptr, 0, sizeof(Node **)));
        places[0] = &root;
        for (size_t item = 0, count = 1; judge_more(item); item++) {
            const char *word = judge_read_word();
            if (word[0] == 'n') continue;
            judge_expect(item < count);
            Node *node = new Node(static_cast<int>(strtol(word, nullptr, 10)));
            *places[item] = node;
            for (Node **child : {&node->left, &node->right}) {
                places = static_cast<Node ***>(judge_grow(places, count, sizeof(Node **)));
                places[count++] = child;
            }
        }
        free(places);
    }

    template <class Integer> static void print(const Integer &value) {
        if (std::numeric_limits<Integer>::is_signed)
            fprintf(judge_out, "%lld", static_cast<long long>(value));
        else
            fprintf(judge_out, "%llu", static_cast<unsigned long long>(value));
    }

    static void print(double value) {
        fprintf(judge_out, "%.5f", value);
    }

    static void print(bool value) {
        fputs(value ? "true" : "false", judge_out);
    }

    static void print(char value) {
        judge_print_text(&value, 1);
    }

    template <class Char> static void print(const std::basic_string<Char> &value) {
        judge_print_text(value.data(), value.size());
    }

    template <class Item> static void print(const std::vector<Item> &items) {
        fputc('[', judge_out);
        for (size_t i = 0; i < items.size(); i++) {
            if (i) fputc(',', judge_out);
            print(static_cast<const Item &>(items[i]));
        }
        fputc(']', judge_out);
    }

    /* A cycle is found by coming back to a mark, which moves on at each power of two. */
    template <class Node> static auto print(Node *const &head) -> decltype(void(head->next)) {
        const Node *mark = nullptr;
        size_t count = 0;
        fputc('[', judge_out);
        for (const Node *node = head; node; node = node->next, count++) {
            judge_require(node != mark, "the resulting list has a cycle");
            if (!(count & (count - 1))) mark = node;
            if (count) fputc(',', judge_out);
            print(node->val);
        }
        fputc(']', judge_out);
    }

    /* The same search for a cycle, down each path. Subtrees may be shared. */
    template <class Node> static auto print(Node *const &root) -> decltype(void(root->left)) {
        struct Place {
            const Node *node, *mark;
            size_t depth;
        };
        Place *queue = static_cast<Place *>(judge_grow(nullptr, 0, sizeof(Place)));
        queue[0] = Place{root, nullptr, 0};
        fputc('[', judge_out);
        for (size_t at = 0, count = 1, nulls = 0; at < count; at++) {
            Place here = queue[at];
            if (!here.node) {
                nulls++;
                continue;
            }
            judge_require(here.node != here.mark, "the resulting tree has a cycle");
            if (!(here.depth & (here.depth - 1))) here.mark = here.node;
            for (; nulls; nulls--) fputs(",null", judge_out);
            if (at) fputc(',', judge_out);
            print(here.node->val);
            for (const Node *child : {here.node->left, here.node->right}) {
                queue = static_cast<Place *>(judge_grow(queue, count, sizeof(Place)));
                queue[count++] = Place{child, here.mark, here.depth + 1};
            }
        }
        fputc(']', judge_out);
        free(queue);
    }
};

#endif
