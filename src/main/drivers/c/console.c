/* The program's keyboard and screen. Each read knows exactly when a terminal would wait. */
#define MAX_LINE 1024
#define POLLS_BEFORE_A_KEY 3

/* A key that getch() takes never passes through the line that scanf() reads. */
static char line[MAX_LINE + 1], keys[MAX_LINE + 1];
static char *unread = line + 1, *unread_keys = keys;
static int reads_keys, polls;

static int is_console(FILE *stream) { return stream == stdout || stream == stderr; }

static int take_key(int enter) {
  polls = 0;
  if (!*unread_keys) unread_keys = await_line("awaits-key", keys, sizeof keys);
  return *unread_keys ? (unsigned char)*unread_keys++ : enter;
}

/* Waits, unless something typed is still unread. One place before it is kept for ungetc(). */
static void fill_line(void) {
  if (*unread) return;
  unread = line + 1;
  if (reads_keys) {
    snprintf(unread, 2, "%c", take_key('\n'));
  } else {
    *unread_keys = '\0';
    strcat(await_line("awaits-text", unread, MAX_LINE - 1), "\n");
  }
}

static void skip_typed_spaces(void) {
  for (fill_line(); isspace((unsigned char)*unread); fill_line()) unread++;
}

void ttt_read_keys(int one_at_a_time) { reads_keys = one_at_a_time; }

int ttt_getch(void) { return take_key('\r'); }

/* A loop that empties the keyboard asks once. One that waits for a key asks again and again. */
int ttt_kbhit(void) { return *unread_keys || ++polls >= POLLS_BEFORE_A_KEY; }

int ttt_peek(void) {
  fill_line();
  return (unsigned char)*unread;
}

int ttt_getchar(void) {
  fill_line();
  return (unsigned char)*unread++;
}

int ttt_fgetc(FILE *stream) { return stream == stdin ? ttt_getchar() : fgetc(stream); }

int ttt_ungetc(int character, FILE *stream) {
  if (stream != stdin) return ungetc(character, stream);
  return character == EOF || unread == line ? EOF : (*--unread = (char)character);
}

char *ttt_fgets(char *text, int size, FILE *stream) {
  if (stream != stdin) return fgets(text, size, stream);
  int length = 0;
  while (length + 1 < size && (length == 0 || text[length - 1] != '\n')) {
    text[length++] = (char)ttt_getchar();
  }
  text[length] = '\0';
  return text;
}

char *ttt_gets(char *text, ...) {
  char typed[MAX_LINE];
  ttt_fgets(typed, sizeof typed, stdin);
  typed[strcspn(typed, "\n")] = '\0';
  return strcpy(text, typed);
}

long ttt_getline(char **text, size_t *size, FILE *stream) {
  if (!*text || *size < MAX_LINE) *text = (char *)realloc(*text, *size = MAX_LINE);
  return ttt_fgets(*text, MAX_LINE, stream) ? (long)strlen(*text) : -1;
}

long ttt_read(int descriptor, void *bytes, size_t size) {
  size_t length = 0;
  (void)descriptor;
  while (length < size && (length == 0 || *unread)) ((char *)bytes)[length++] = (char)ttt_getchar();
  return (long)length;
}

/* Courses on Windows teach that this drops the rest of the line. */
int ttt_fflush(FILE *stream) {
  if (stream != stdin) return fflush(stream);
  *unread = '\0';
  return 0;
}

/* Where a conversion such as %3[^\n] ends, given its percent sign. */
static const char *after_conversion(const char *format) {
  format += 1 + strspn(format + 1, "*0123456789hlLjzt");
  if (*format == '[') {
    format += format[1] == '^' ? 2 : 1;
    format += *format ? 1 + strcspn(format + 1, "]") : 0;
  }
  return format + (*format != '\0');
}

/* Hands the library one conversion at a time, each over what has been typed. With has_sizes, a
   size follows each text's address, as in Microsoft's scanf_s. */
static int scan(const char *format, va_list places, int has_sizes) {
  int assigned = 0;
  while (*format) {
    if (isspace((unsigned char)*format)) {
      skip_typed_spaces();
      format++;
    } else if (*format != '%' || format[1] == '%') {
      if (ttt_peek() != (unsigned char)*format) break;
      format += 1 + (*format == '%');
      unread++;
    } else {
      const char *end = after_conversion(format);
      int is_skipped = format[1] == '*', used = -1;
      char conversion[64];
      snprintf(conversion, sizeof conversion, "%.*s%%n", (int)(end - format), format);
      if (strchr("c]", end[-1])) {
        fill_line();
      } else {
        skip_typed_spaces();
      }
      sscanf(unread, conversion, is_skipped ? (void *)&used : va_arg(places, void *), &used);
      if (used < 0) break;
      if (has_sizes && !is_skipped && strchr("cs]", end[-1])) (void)va_arg(places, unsigned);
      unread += used;
      assigned += !is_skipped;
      format = end;
    }
  }
  return assigned;
}

#define WITH_ARGUMENTS(call) \
  va_list arguments;         \
  va_start(arguments, format); \
  int result = call;         \
  va_end(arguments);         \
  return result

int ttt_scanf(const char *format, ...) { WITH_ARGUMENTS(scan(format, arguments, 0)); }

int ttt_scanf_s(const char *format, ...) { WITH_ARGUMENTS(scan(format, arguments, 1)); }

int ttt_fscanf(FILE *stream, const char *format, ...) {
  WITH_ARGUMENTS(stream == stdin ? scan(format, arguments, 0) : vfscanf(stream, format, arguments));
}

int ttt_vprintf(const char *format, va_list arguments) {
  static char text[MAX_PRINTED + 2];
  int length = vsnprintf(text, sizeof text, format, arguments);
  print_bytes(text, length < 0 ? 0 : (size_t)length);
  return length;
}

int ttt_printf(const char *format, ...) { WITH_ARGUMENTS(ttt_vprintf(format, arguments)); }

int ttt_fprintf(FILE *stream, const char *format, ...) {
  WITH_ARGUMENTS(is_console(stream) ? ttt_vprintf(format, arguments) : vfprintf(stream, format, arguments));
}

size_t ttt_fwrite(const void *bytes, size_t size, size_t count, FILE *stream) {
  if (!is_console(stream)) return fwrite(bytes, size, count, stream);
  print_bytes((const char *)bytes, size * count);
  return count;
}

long ttt_write(int descriptor, const void *bytes, size_t size) {
  (void)descriptor;
  return (long)ttt_fwrite(bytes, 1, size, stdout);
}

int ttt_fputs(const char *text, FILE *stream) { return (int)ttt_fwrite(text, 1, strlen(text), stream); }

int ttt_puts(const char *text) { return ttt_printf("%s\n", text); }

int ttt_fputc(int character, FILE *stream) {
  char byte = (char)character;
  return ttt_fwrite(&byte, 1, 1, stream) ? character : EOF;
}

int ttt_putchar(int character) { return ttt_fputc(character, stdout); }

void ttt_clrscr(void) { ttt_putchar('\f'); }

void ttt_gotoxy(int column, int row) { ttt_printf("\033[%d;%dH", row, column); }
