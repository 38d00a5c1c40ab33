// Calls a function in the student's file. runner/call.rs describes the input and the output, and
// languages/c_and_cpp.rs fills in the name in capitals. C has no namespaces, so each name that the
// student's code could meet has a prefix.

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct snl_tui_argument {
    int** snl_tui_rows;
    int snl_tui_height;
    int* snl_tui_widths;
};

static int snl_tui_read_number(void) {
    int number = 0;
    scanf("%d", &number);
    return number;
}

// Each row is allocated by itself, so that the sanitizer sees an index that leaves it.
static struct snl_tui_argument snl_tui_read_argument(void) {
    int height = snl_tui_read_number();
    int width = snl_tui_read_number();
    int** rows = malloc(height * sizeof *rows);
    int* widths = malloc(height * sizeof *widths);
    for (int row = 0; row < height; row++) {
        widths[row] = width;
        rows[row] = malloc(width * sizeof **rows);
        for (int column = 0; column < width; column++) rows[row][column] = snl_tui_read_number();
    }
    return (struct snl_tui_argument){rows, height, widths};
}

static long long snl_tui_answer(struct snl_tui_argument* snl_tui_call);

int main(void) {
    FILE* answers = fopen("output.txt", "w");
    for (int count; (count = snl_tui_read_number()) > 0;) {
        struct snl_tui_argument* call = malloc(count * sizeof *call);
        for (int index = 0; index < count; index++) call[index] = snl_tui_read_argument();
        fprintf(answers, "%lld\n", snl_tui_answer(call));
    }
    return fclose(answers);
}

// A `main` of the student's own is renamed, and never called.
#define main student_main
#include "student_code.c"

static long long snl_tui_answer(struct snl_tui_argument* snl_tui_call) { return THE_CALL; }
