// The part of the harness that C and C++ share. Its names are long, to keep clear of the solution's.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#ifdef _WIN32
#include <io.h>
#else
#include <sys/resource.h>
#endif

#ifdef __cplusplus
#define HARNESS_C_NAME extern "C"
#else
#define HARNESS_C_NAME
// unistd.h would also declare names that solutions use, such as link.
int dup(int);
#endif
#if defined(__SANITIZE_ADDRESS__)
#define HARNESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HARNESS_SANITIZER
#endif
#endif

// Optimising the harness would take longer than it saves.
#ifndef __clang__
#pragma GCC push_options
#pragma GCC optimize("O0")
#endif

// A solution may redefine int, so the code after it uses these names.
typedef long long harness_count;
typedef int harness_size;
static harness_count harness_call(char** rows, harness_size size);
static const char* harness_boards(void);

static const char harness_label[] = "$LABEL";
static FILE* harness_answers;
static volatile sig_atomic_t harness_is_late;

static void harness_finish(char mark, int line, const char* text) {
  fprintf(harness_answers, "%c%d %s#end\n", harness_is_late ? '?' : mark, line, text);
  fflush(harness_answers);
  _Exit(0);
}

static void harness_time_is_up(int signal_number) {
  (void)signal_number;
  harness_is_late = 1;
  // The sanitizer reports an abort with the line at which it came.
  abort();
}

#ifdef HARNESS_SANITIZER
HARNESS_C_NAME void __asan_set_error_report_callback(void (*)(const char*));
HARNESS_C_NAME const char* __asan_default_options(void) {
  return "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:soft_rss_limit_mb=1500";
}

static void harness_read_report(const char* report) {
  char kind[40] = "SEGV";
  const char* summary = strstr(report, "SUMMARY: ");
  const char* heading = summary ? summary : strstr(report, "ERROR: ");
  if (heading) sscanf(heading, "%*s %*s %39[A-Za-z-]", kind);
  const char* place = strstr(report, "$FILE:");
  harness_finish('&', place ? atoi(place + sizeof "$FILE") : 0, kind);
}

static void harness_catch_crashes(void) {
  __asan_set_error_report_callback(harness_read_report);
}
#else
static void harness_crashed(int signal_number) {
  harness_finish('&', 0, signal_number == SIGABRT ? "ABRT" : signal_number == SIGFPE ? "FPE" : "SEGV");
}

static void harness_catch_crashes(void) {
  fputs("-", harness_answers);
#ifdef _WIN32
  const int signals[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
  for (int at = 0; at < 4; at++) signal(signals[at], harness_crashed);
#else
  // The handler needs a stack of its own, for when the solution has used up the other.
  static char room[1 << 16];
  static stack_t stack;
  stack.ss_sp = room;
  stack.ss_size = sizeof room;
  sigaltstack(&stack, NULL);
  static struct sigaction action;
  action.sa_handler = harness_crashed;
  action.sa_flags = SA_ONSTACK;
  const int signals[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGBUS, SIGTRAP};
  for (int at = 0; at < 6; at++) sigaction(signals[at], &action, NULL);
  struct rlimit memory = {(rlim_t)2 << 30, (rlim_t)2 << 30};
  setrlimit(RLIMIT_DATA, &memory);
#endif
}
#endif

// This runs before the solution's global variables are made, since making those can crash too.
__attribute__((constructor(101))) static void harness_start(void) {
  harness_answers = *harness_label ? fdopen(dup(1), "w") : fopen("answers.txt", "w");
  if (*harness_label) {
    if (!freopen("/dev/null", "w", stdout) && !freopen("NUL", "w", stdout)) _Exit(1);
    fprintf(harness_answers, "\n%s", harness_label);
  }
  harness_catch_crashes();
#ifndef _WIN32
  signal(SIGALRM, harness_time_is_up);
  // The sanitizer makes each call take more of the stack.
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = 60 << 20;
  setrlimit(RLIMIT_STACK, &stack);
#endif
}

static char* harness_read_boards(void) {
  if (*harness_label) return strdup(harness_boards());
  FILE* file = fopen("boards.txt", "rb");
  fseek(file, 0, SEEK_END);
  size_t length = ftell(file);
  rewind(file);
  char* boards = (char*)malloc(length + 1);
  boards[fread(boards, 1, length, file)] = 0;
  return boards;
}

static long long harness_microseconds(void) {
  struct timeval now;
  gettimeofday(&now, NULL);
  return now.tv_sec * 1000000LL + now.tv_usec;
}

// At the quick pace, answers are written and the time limit is renewed ten times a second.
// Otherwise both are done for each board.
int main(int words, char** word) {
  const long long between_writes = words > 1 && !strcmp(word[1], "quick") ? 100000 : 0;
  long long spent = 0, written_at = 0;
  fputs("$START", harness_answers);
  for (char* next = harness_read_boards(); *next;) {
    // Each row is allocated by itself, so that the sanitizer sees an index past its end.
    int size = (int)strcspn(next, ",;");
    char** rows = (char**)malloc(size * sizeof(char*));
    for (int row = 0; row < size; row++) {
      rows[row] = (char*)memcpy(calloc(size + 1, 1), next, size);
      next += next[size] ? size + 1 : size;
    }
    long long started = harness_microseconds();
    if (started - written_at >= between_writes) {
      fflush(harness_answers);
#ifndef _WIN32
      struct itimerval limit = {{0, 0}, {$SECONDS, 0}};
      setitimer(ITIMER_REAL, &limit, NULL);
#endif
      started = written_at = harness_microseconds();
    }
    harness_count count = harness_call(rows, size);
    spent += harness_microseconds() - started;
    fprintf(harness_answers, "%lld,", count);
  }
  fprintf(harness_answers, "@%lld#end\n", spent);
  fflush(harness_answers);
  _Exit(0);
}

#ifndef __clang__
#pragma GCC pop_options
#endif
#define main your_main
