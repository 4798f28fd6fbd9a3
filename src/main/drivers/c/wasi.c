/* The driver as WebAssembly. Its host, src/main/bundles/clang/runner.js, makes an instance for each
   run, and does with exceptions what a process does with signals and longjmp. */
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

enum Trap { NO_TRAP, TRAP_AT_AN_ADDRESS, TRAP_IN_A_DIVISION, TRAP_BY_ABORTING };

IMPORT("receive") void host_receive(char *text, size_t size);
IMPORT("send") void host_send(const char *text, size_t length);
IMPORT("attempt") enum Trap host_attempt(int member, int action);
IMPORT("escape") void host_escape(void) __attribute__((noreturn));
IMPORT("leave") void host_leave(void) __attribute__((noreturn));

static void take_first_request(void) { host_receive(request, sizeof request); }

/* An instance cannot wait, so the host comes back with each call. */
static void serve_calls(void) { host_escape(); }

static void send_line(const char *text, size_t length) { host_send(text, length); }

static void leave(void) { host_leave(); }

static void escape(void) { host_escape(); }

/* It has a frame of its own, so returning from it sets the stack pointer right again. */
static __attribute__((noinline)) enum Trap attempt_in_a_frame(int member, int action) {
  volatile enum Trap trap[1];
  trap[0] = host_attempt(member, action);
  return trap[0];
}

static void attempt(int member, int action) {
  enum Trap trap = attempt_in_a_frame(member, action);
  if (trap == NO_TRAP) return;
  note_trouble(trap == TRAP_AT_AN_ADDRESS ? BAD_ADDRESS : trap == TRAP_IN_A_DIVISION ? BAD_DIVISION : ABORTED);
  ending = "threw";
  if (is_playing) stop(ending);
}

EXPORT("runMember") void ttt_run_member(int member, int action) { run_member(member, action); }

EXPORT("answerCall") void ttt_answer_call(void) {
  host_receive(request, sizeof request);
  answer_call();
}
