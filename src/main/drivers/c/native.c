/* The driver as a process. One that is asked to play starts a copy of itself for each run. */
#include <dirent.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <process.h>
#define NO_DEVICE "NUL"
#define REQUEST_FILE "../request.json"
#else
#include <sys/resource.h>
#include <sys/wait.h>
#define NO_DEVICE "/dev/null"
#endif

#define MAX_MEMORY (512 << 20)
#define MAX_FILE_SIZE (1 << 20)
#define MAX_FILES 64

static FILE *requests;
static int replies;
static jmp_buf way_back;

static struct {
  char *name, *bytes;
  size_t size;
} files[MAX_FILES];
static int file_count;

static void send_line(const char *text, size_t length) {
  for (long written; length > 0; text += written, length -= (size_t)written) {
    if ((written = (long)write(replies, text, length)) <= 0) leave();
  }
}

static void leave(void) { _exit(0); }

static void attempt(int member, int action) {
  if (!setjmp(way_back)) run_member(member, action);
}

static void escape(void) { longjmp(way_back, 1); }

static void on_crash(int number) {
#ifdef _WIN32
  signal(number, on_crash);
#endif
  ttt_fail(number == SIGFPE ? BAD_DIVISION : number == SIGABRT || number == SIGILL ? ABORTED : BAD_ADDRESS);
}

static void catch_crashes(void) {
#ifdef _WIN32
  int crashes[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT};
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) signal(crashes[i], on_crash);
#else
  static char spare_stack[1 << 16]; /* for the handler, when the program's has overflowed */
  int crashes[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT, SIGBUS, SIGTRAP};
  stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK | SA_NODEFER};
  struct rlimit memory = {MAX_MEMORY, MAX_MEMORY}, file_size = {MAX_FILE_SIZE, MAX_FILE_SIZE};
  sigaltstack(&stack, NULL);
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) sigaction(crashes[i], &action, NULL);
  setrlimit(RLIMIT_DATA, &memory);
  setrlimit(RLIMIT_FSIZE, &file_size);
  signal(SIGXFSZ, SIG_IGN);
#endif
}

/* Visits the files beside the program that are small enough for a run to have written. */
static void for_each_file(void (*visit)(const char *name, size_t size)) {
  DIR *folder = opendir(".");
  struct stat facts;
  for (struct dirent *entry; folder && (entry = readdir(folder));) {
    if (!stat(entry->d_name, &facts) && S_ISREG(facts.st_mode) && facts.st_size <= MAX_FILE_SIZE) {
      visit(entry->d_name, (size_t)facts.st_size);
    }
  }
  if (folder) closedir(folder);
}

static void keep_file(const char *name, size_t size) {
  FILE *file = file_count < MAX_FILES ? fopen(name, "rb") : NULL;
  if (!file) return;
  files[file_count].name = strdup(name);
  files[file_count].bytes = (char *)malloc(size + 1);
  files[file_count].size = fread(files[file_count].bytes, 1, size, file);
  file_count++;
  fclose(file);
}

static void remove_file(const char *name, size_t size) {
  (void)size;
  remove(name);
}

/* So that the scores which one run saves do not change the next. */
static void put_files_back(void) {
  for_each_file(remove_file);
  for (int i = 0; i < file_count; i++) {
    FILE *file = fopen(files[i].name, "wb");
    if (!file) continue;
    fwrite(files[i].bytes, 1, files[i].size, file);
    fclose(file);
  }
}

static int read_request(void) { return fgets(request, sizeof request, requests) != NULL; }

/* Returns true in the copy, and false in the original once the copy has ended. */
static int is_a_fresh_copy(void) {
#ifdef _WIN32
  FILE *file = fopen(REQUEST_FILE, "w");
  if (!file || fputs(request, file) < 0 || fclose(file) || _putenv("TTT_IS_A_COPY=1")) leave();
  if (_spawnl(_P_WAIT, _pgmptr, "check", NULL) != 0) leave();
#else
  int status;
  pid_t copy = fork();
  if (copy == 0) return 1;
  if (copy < 0 || waitpid(copy, &status, 0) < 0 || status != 0) leave();
#endif
  return 0;
}

static void take_first_request(void) {
  requests = fdopen(dup(0), "r");
  replies = dup(1);
  int is_a_copy = 0;
#ifdef _WIN32
  if ((is_a_copy = getenv("TTT_IS_A_COPY") != NULL)) requests = fopen(REQUEST_FILE, "r");
#endif
  if (!requests || !read_request()) leave();
  if (!is_a_copy && field(request, "play")) {
    for_each_file(keep_file);
    while (!is_a_fresh_copy()) {
      put_files_back();
      if (!read_request()) leave();
    }
  }
  if (!freopen(NO_DEVICE, "r", stdin) || !freopen(NO_DEVICE, "w", stdout)) leave();
  catch_crashes();
}

static void serve_calls(void) {
  while (read_request()) answer_call();
}
