/* Answers the requests of docs/drivers.md for the C or C++ program that it is linked with.
   A process, or an instance of WebAssembly, serves one play, or one load and its calls. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define TTT_IS_THE_DRIVER
#include "members.h"
#include "stand_ins.h"

#define MAX_REQUEST (1 << 16)

static char request[MAX_REQUEST];

/* What native.c and wasi.c each offer. */
static void take_first_request(void);
static void serve_calls(void);
static void send_line(const char *text, size_t length);
static void leave(void) __attribute__((noreturn));

/* Calls run_member(), from which escape() comes straight back. */
static void attempt(int member, int action);
static void escape(void) __attribute__((noreturn));

#include "json.c"
#include "run.c"
#include "console.c"
#include "system.c"
#include "values.c"
#include "calls.c"

#ifdef __wasi__
#include "wasi.c"
#else
#include "native.c"
#endif

static void exit_unawares(void) { ttt_exit(0); }

/* Runs before the constructors of the program's global objects, which may play the whole game. */
__attribute__((constructor(101))) static void start_up(void) {
  take_first_request();
  begin_run(field(request, "play"), field(request, "seed"));
  atexit(exit_unawares);
}

int main(void) {
  if (is_playing) {
    guarded(PROGRAM_MAIN, TTT_RUN);
    stop("returned");
  }
  list_members();
  serve_calls();
  leave();
}
