/* One run of the program or one call into it: what it printed, what is typed, and how it ends. */
#define MAX_PRINTED 100000
#define KEPT_OF_A_FLOOD 4000
#define PROGRAM_MAIN (-1)

static const char BAD_ADDRESS[] = "segmentation fault: a bad index or pointer, or endless recursion";
static const char BAD_DIVISION[] = "division by zero";
static const char ABORTED[] = "the program aborted";
static const char UNSUITABLE[] = "values that suit its types";

static int is_playing, is_attempting;
static const char *next_action;
static unsigned long long dice, clock_ms;
static char printed[MAX_PRINTED];
static size_t printed_length;

/* How the last attempt ended, or null if it returned. */
static const char *ending;

static struct {
  char message[200];
  const char *file, *lacks;
  int line;
} trouble;

/* SplitMix64, so that a seed gives the same game under every compiler. */
static unsigned next_random(void) {
  unsigned long long mixed = dice += 0x9e3779b97f4a7c15ULL;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9ULL;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebULL;
  return (unsigned)((mixed ^ (mixed >> 31)) >> 32);
}

static void begin_run(const char *actions, const char *seed) {
  is_playing = actions != NULL;
  next_action = first_item(actions);
  dice = seed ? (unsigned long long)atoll(seed) : 0;
  clock_ms = 1700000000000ULL + next_random();
  if (is_playing) put("{\"screens\":[");
}

/* Adds the ending, the trouble, and at most so much of the end of what was printed. */
static void put_outcome(size_t room) {
  size_t start = printed_length > room ? printed_length - room : 0;
  if (ending) put_field("ending", ending);
  if (printed_length > 0) {
    put_name("printed");
    put_text(printed + start, printed_length - start);
  }
  if (trouble.message[0]) {
    put_name("trouble");
    put("{");
    put_field("message", trouble.message);
    put_field("file", trouble.file ? trouble.file : "");
    put_field("lacks", trouble.lacks ? trouble.lacks : "");
    if (trouble.lacks == UNSUITABLE) put_field("hint", "unsuitable");
    put_name("line");
    put_number(trouble.line);
    put("}");
  }
  printed_length = 0;
}

static void put_screen(const char *how) {
  ending = how;
  put_separator();
  put("{");
  put_outcome(MAX_PRINTED);
  put("}");
}

static void __attribute__((noreturn)) abandon_run(void) {
  if (is_playing) put("]}");
  send_reply();
  leave();
}

/* Ends a call, and else the whole run. */
static void __attribute__((noreturn)) stop(const char *how) {
  ending = how;
  if (is_attempting && !is_playing) escape();
  if (!is_playing) reply_length = 0;
  put_screen(how);
  abandon_run();
}

static void note_trouble(const char *message) {
  snprintf(trouble.message, sizeof trouble.message, "%s", message);
}

void ttt_fail(const char *message) {
  note_trouble(message);
  stop("threw");
}

void ttt_lack(const char *what) {
  trouble.lacks = what;
  ttt_fail("It was stopped");
}

void ttt_run_out_of_memory(void) { stop("ended"); }

void ttt_exit(int status) {
  (void)status;
  stop("exited");
}

/* A game goes on with a zero, as it mostly does by luck. A function's answer would be a guess. */
void ttt_missing_return(const char *message, const char *file, int line) {
  if (is_playing) return;
  trouble.file = file;
  trouble.line = line;
  ttt_fail(message);
}

static void print_bytes(const char *bytes, size_t length) {
  if (printed_length + length > MAX_PRINTED) {
    if (printed_length > KEPT_OF_A_FLOOD) printed_length = KEPT_OF_A_FLOOD;
    stop("timed-out");
  }
  memcpy(printed + printed_length, bytes, length);
  printed_length += length;
}

/* Records a screen, and gives the line that is typed next. */
static char *await_line(const char *how, char *line, size_t size) {
  if (!is_playing && !is_attempting) ttt_lack("input before its main");
  if (!is_playing) stop(how);
  put_screen(how);
  const char *typed = next_action ? field(next_action, "type") : NULL;
  if (!typed) abandon_run();
  next_action = next_item(next_action);
  return read_text(typed, line, size);
}

static void run_member(int member, int action) {
  if (member == PROGRAM_MAIN) {
    ttt_run_main();
  } else {
    ttt_member(member, action);
  }
}

/* Runs some of the program, and says whether that returned. */
static int guarded(int member, int action) {
  ending = NULL;
  memset(&trouble, 0, sizeof trouble);
  is_attempting = 1;
  attempt(member, action);
  is_attempting = 0;
  return !ending;
}
