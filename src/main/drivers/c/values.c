/* Moves values between JSON and a program's variables, a cell at a time. The generated code walks
   a variable in the same way whether it is being stored or spelled. */
#define MAX_ITEMS 16
#define MAX_DIMENSIONS 4
#define MAX_CELLS 256
#define MAX_ENUMERATORS 256
#define MAX_ALLOCATIONS 64

/* Whether values are being stored, and the next of them. Otherwise they go into the reply. */
static int is_storing;
static const char *source;

/* For each list that is being stored, what follows it. */
static const char *after_list[MAX_DIMENSIONS];
static int depth;

/* The cells of the lists that have passed, so that boards can be compared. */
typedef struct {
  long cells[MAX_CELLS];
  int count;
} Trace;
static Trace trace;

static struct {
  const char *name;
  long value;
} enumerators[MAX_ENUMERATORS];
static int enumerator_count;

/* The lengths of the last lists that were made, since a pointer does not know its own. */
static struct {
  void *items;
  int length;
} allocations[MAX_ALLOCATIONS];
static unsigned allocation_count;

static void start_storing(const char *first_value) {
  is_storing = 1;
  source = first_value;
  depth = 0;
}

static void start_spelling(void) { is_storing = depth = 0; }

static void require(int suits) {
  if (!suits) ttt_lack(UNSUITABLE);
}

static const char *take_value(void) {
  const char *value = source;
  require(value != NULL);
  source = next_item(value);
  return value;
}

static void put_symbol(const char *name) {
  put_separator();
  put("{");
  put_field("$symbol", name);
  put("}");
}

void ttt_enumerator(const char *name, long value) {
  require(enumerator_count < MAX_ENUMERATORS);
  enumerators[enumerator_count].name = name;
  enumerators[enumerator_count++].value = value;
  put_symbol(name);
}

void ttt_put(const char *json) {
  if (!strchr("]}", *json)) put_separator();
  put(json);
}

static long read_plain(const char *value) {
  char text[8];
  if (*value == '"') {
    require(strlen(read_text(value, text, sizeof text)) <= 1);
    return text[0];
  } else if (*value == '{') {
    const char *name = field(value, "$symbol");
    for (int i = 0; name && i < enumerator_count; i++) {
      if (is_text(name, enumerators[i].name)) return enumerators[i].value;
    }
  }
  require(strchr("tf-0123456789", *value) != NULL);
  return *value == 't' ? 1 : atol(value);
}

static void spell_plain(long value, const char *type) {
  size_t length = strlen(type);
  for (int i = 0; i < enumerator_count; i++) {
    const char *name = enumerators[i].name;
    if (enumerators[i].value == value && !strncmp(name, type, length) && name[length] == '.') {
      put_symbol(name);
      return;
    }
  }
  put_separator();
  if (!strcmp(type, "text") && (value == 0 || (value >= ' ' && value < 127))) {
    char character = (char)value;
    put_text(&character, value != 0);
  } else if (!strcmp(type, "boolean")) {
    put(value ? "true" : "false");
  } else {
    put_number(value); /* also a char that holds a small number */
  }
}

static void remember(long cell) {
  if (depth > 0 && trace.count < MAX_CELLS) trace.cells[trace.count++] = cell;
}

long ttt_exchange(long value, const char *type) {
  if (is_storing) {
    value = read_plain(take_value());
  } else {
    spell_plain(value, type);
  }
  remember(value);
  return value;
}

/* A stored text lasts until some hundreds more have been stored. */
char *ttt_exchange_text(const char *text) {
  static char stored[MAX_CELLS][64];
  static unsigned count;
  if (is_storing) {
    const char *value = take_value();
    require(*value == '"');
    text = read_text(value, stored[count++ % MAX_CELLS], sizeof *stored);
  } else if (text) {
    put_separator();
    put_text(text, strlen(text));
  } else {
    ttt_put("null");
  }
  long hash = 0;
  for (const char *at = text; at && *at; at++) hash = (hash * 31 + *at) % 1000003;
  remember(hash);
  return (char *)text;
}

int ttt_is_storing(void) { return is_storing; }

int ttt_wanted_length(void) {
  int length = 0;
  require(source && *source == '[');
  for (const char *item = first_item(source); item; item = next_item(item)) length++;
  require(length <= MAX_ITEMS);
  return length;
}

int ttt_note_allocation(void *items) {
  unsigned place = allocation_count++ % MAX_ALLOCATIONS;
  allocations[place].items = items;
  return allocations[place].length = ttt_wanted_length();
}

int ttt_length_at(const void *items, int otherwise) {
  for (unsigned age = 1; items && age <= MAX_ALLOCATIONS; age++) {
    unsigned place = (allocation_count - age) % MAX_ALLOCATIONS;
    if (allocations[place].items == items) return allocations[place].length;
  }
  return items ? otherwise : 0;
}

int ttt_length_of_pointer(void *pointer, size_t item_size) {
  void **items = (void **)pointer;
  return is_storing ? ttt_note_allocation(*items = calloc(MAX_ITEMS, item_size)) : ttt_length_at(*items, 0);
}

/* Whether a loop over a list goes on. An array may have one place more than is sent, as a string's
   has. What is longer than a board could be is refused. */
int ttt_next_item(int index, int length) {
  if (index == 0) {
    require(length <= MAX_ITEMS && depth < MAX_DIMENSIONS);
    if (is_storing) {
      int wanted = ttt_wanted_length();
      require(wanted == length || (wanted + 1 == length && wanted % 3 == 0));
      after_list[depth] = next_item(source);
      source = first_item(source);
    } else {
      ttt_put("[");
    }
    depth++;
  }
  if (is_storing ? source != NULL : index < length) return 1;
  depth--;
  if (is_storing) {
    source = after_list[depth];
  } else {
    put("]");
  }
  return 0;
}
