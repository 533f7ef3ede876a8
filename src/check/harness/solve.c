// Compile and run this file as it is, and paste what it prints back into the page.
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

$NATIVE
// The harness has declared these, and a solution may have its own.
#define dup your_dup
#define stack_t your_stack_t
#line 1 "$FILE"
$CODE

static harness_count harness_call(char** harness_rows, harness_size harness_side) {
  return regionsBySlashes((void*)harness_rows, harness_side);
}

static const char* harness_boards(void) {
  return "$BOARDS";
}
