/* Reads JSON in place, and writes a reply. */
#define MAX_REPLY (1 << 21)

static char reply[MAX_REPLY];
static size_t reply_length;

static const char *after_spaces(const char *at) { return at + strspn(at, " \t\r\n"); }

static const char *after_value(const char *at) {
  int depth = 0;
  do {
    if (*at == '"') {
      for (at++; *at && *at != '"'; at++) at += *at == '\\';
    } else if (depth == 0 && !strchr("[{", *at)) {
      return at + strcspn(at, ",]} ");
    }
    depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    at += *at != '\0';
  } while (*at && depth > 0);
  return at;
}

/* The first item of a list, the first key of an object, or null if there is none. */
static const char *first_item(const char *list) {
  const char *item = list && (*list == '[' || *list == '{') ? after_spaces(list + 1) : "]";
  return *item == ']' || *item == '}' ? NULL : item;
}

/* The value that follows a key. */
static const char *value_of(const char *key) {
  return after_spaces(after_spaces(after_value(key)) + 1);
}

/* The item after this one, the key after this value, or null. */
static const char *next_item(const char *item) {
  const char *comma = after_spaces(after_value(item));
  return *comma == ',' ? after_spaces(comma + 1) : NULL;
}

static size_t encode_utf8(unsigned code, char *bytes) {
  size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : 3;
  for (size_t i = length - 1; i > 0; i--, code >>= 6) bytes[i] = (char)(0x80 | (code & 0x3f));
  bytes[0] = (char)(length == 1 ? code : length == 2 ? 0xc0 | code : 0xe0 | code);
  return length;
}

/* Copies a string without its quotes and escapes, as far as there is room. */
static char *read_text(const char *at, char *text, size_t size) {
  static const char letters[] = "bfnrt", controls[] = "\b\f\n\r\t";
  size_t length = 0;
  for (at++; *at && *at != '"' && length + 4 < size; at++) {
    unsigned code;
    if (*at != '\\') {
      text[length++] = *at;
    } else if (*++at == 'u' && sscanf(at + 1, "%4x", &code) == 1) {
      length += encode_utf8(code, text + length);
      at += 4;
    } else {
      text[length++] = strchr(letters, *at) ? controls[strchr(letters, *at) - letters] : *at;
    }
  }
  text[length] = '\0';
  return text;
}

static int is_text(const char *at, const char *wanted) {
  char text[256];
  return *at == '"' && !strcmp(read_text(at, text, sizeof text), wanted);
}

/* The value of an object's field, or null. */
static const char *field(const char *object, const char *name) {
  const char *key = first_item(after_spaces(object));
  while (key && !is_text(key, name)) key = next_item(value_of(key));
  return key ? value_of(key) : NULL;
}

static void put_bytes(const char *bytes, size_t length) {
  if (reply_length + length >= MAX_REPLY) leave();
  memcpy(reply + reply_length, bytes, length);
  reply_length += length;
}

static void put(const char *text) { put_bytes(text, strlen(text)); }

static void put_number(long number) {
  char digits[32];
  snprintf(digits, sizeof digits, "%ld", number);
  put(digits);
}

/* A comma, unless this is the first in its list or object. */
static void put_separator(void) {
  if (reply_length > 0 && !strchr("[{:", reply[reply_length - 1])) put(",");
}

/* How many bytes the character here takes, or 0 if they are not UTF-8. */
static size_t utf8_length(const unsigned char *bytes, size_t available) {
  size_t length = *bytes > 0xf4 ? 0 : *bytes >= 0xf0 ? 4 : *bytes >= 0xe0 ? 3 : *bytes >= 0xc2 ? 2 : 0;
  for (size_t i = 1; i < length; i++) {
    if (i >= available || (bytes[i] & 0xc0) != 0x80) return 0;
  }
  return length;
}

/* Programs for Windows draw their grids with the box characters of its console's code page. */
static const char *plain_box_character(unsigned char byte) {
  if (byte == 179 || byte == 186) return "|";
  if (byte == 196 || byte == 205) return "-";
  return byte >= 176 && byte <= 223 ? "+" : "?";
}

static void put_text(const char *text, size_t length) {
  const unsigned char *bytes = (const unsigned char *)text;
  put("\"");
  for (size_t i = 0; i < length; i++) {
    size_t width = bytes[i] < 0x80 ? 1 : utf8_length(bytes + i, length - i);
    char escaped[8];
    if (bytes[i] == '\n') {
      put("\\n");
    } else if (bytes[i] < ' ' || bytes[i] == '"' || bytes[i] == '\\') {
      snprintf(escaped, sizeof escaped, "\\u%04x", bytes[i] ? bytes[i] : ' ');
      put(escaped);
    } else if (width == 0) {
      put(plain_box_character(bytes[i]));
    } else {
      put_bytes(text + i, width);
      i += width - 1;
    }
  }
  put("\"");
}

static void put_name(const char *name) {
  put_separator();
  put_text(name, strlen(name));
  put(":");
}

static void put_field(const char *name, const char *text) {
  put_name(name);
  put_text(text, strlen(text));
}

static void send_reply(void) {
  put("\n");
  send_line(reply, reply_length);
  reply_length = 0;
}
