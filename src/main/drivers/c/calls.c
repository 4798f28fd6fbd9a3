/* Lists a program's members, and calls its functions. */
#define PRINTED_IN_A_REPLY 200
#define MAX_PLAIN 128

typedef struct {
  char kind;
  const char *name, *json;

  /* For a variable: what the request sets it to, and its plain value before the call. */
  const char *sent;
  char before[MAX_PLAIN];
} Member;

static Member *members;
static Trace arguments_before;

static int is_plain_variable(const Member *member) {
  return member->kind == TTT_VARIABLE && !strchr(member->json, '[');
}

/* Adds a variable's value to the reply. What cannot be spelled leaves it as it was. */
static int put_value_of(int member) {
  size_t length = reply_length;
  start_spelling();
  if (!guarded(member, TTT_RUN)) reply_length = length;
  return !ending;
}

static void spell_plain_variable(int member, char *text) {
  size_t length = reply_length;
  put("[");
  put_value_of(member);
  snprintf(text, MAX_PLAIN, "%.*s", (int)(reply_length - length - 1), reply + length + 1);
  reply_length = length;
}

static void list_member(int index) {
  Member *member = &members[index];
  size_t length = reply_length;
  if (member->kind == TTT_FUNCTION) {
    ttt_put(member->json);
  } else if (member->kind == TTT_SETUP) {
    start_storing(first_item(member->json));
    if (!guarded(index, TTT_RUN)) reply_length = length;
  } else if (member->kind == TTT_VARIABLE) {
    ttt_put(member->json);
    reply_length--; /* to add a field to that object */
    put_name("value");
    if (put_value_of(index) && guarded(index, TTT_KEEP)) {
      put("}");
    } else {
      reply_length = length;
      member->kind = 0;
    }
  } else {
    put_value_of(index);
  }
}

static void list_kind(const char *name, char kind) {
  put_name(name);
  put("[");
  for (int index = 0; index < ttt_member_count; index++) {
    if (members[index].kind == kind) list_member(index);
  }
  put("]");
}

static void list_members(void) {
  members = (Member *)calloc((size_t)ttt_member_count + 1, sizeof *members);
  for (int index = 0; index < ttt_member_count; index++) {
    const char *line = ttt_member(index, TTT_DESCRIBE);
    if (!line) continue;
    members[index].kind = line[0];
    members[index].name = line + 1;
    members[index].json = line + strlen(line) + 1;
  }
  put("{");
  put_outcome(MAX_PRINTED);
  list_kind("enums", TTT_ENUM);
  list_kind("starts", TTT_SETUP);
  list_kind("variables", TTT_VARIABLE);
  list_kind("constants", TTT_CONSTANT);
  list_kind("functions", TTT_FUNCTION);
  put("}");
  send_reply();
}

/* The first member of a kind with the name that this JSON holds, from an index on, or -1. */
static int find_member(char kind, const char *json_name, int from) {
  char name[256];
  read_text(json_name, name, sizeof name);
  for (int index = from; index < ttt_member_count; index++) {
    if (members[index].kind == kind && !strcmp(members[index].name, name)) return index;
  }
  return -1;
}

int ttt_next_is_also(int variable) {
  const char *sent = members[variable].sent;
  return sent && source && !strncmp(sent, source, (size_t)(after_value(sent) - sent));
}

void ttt_begin_call(void) {
  require(source == NULL);
  start_spelling();
}

/* The arguments' cells go into the trace alone. */
static size_t length_before_boards;

void ttt_begin_boards(void) {
  trace.count = 0;
  length_before_boards = reply_length;
}

void ttt_end_boards(int is_before_the_call) {
  if (is_before_the_call) arguments_before = trace;
  reply_length = length_before_boards;
}

static int set_variables(const char *values) {
  for (const char *key = first_item(values); key; key = next_item(value_of(key))) {
    int variable = find_member(TTT_VARIABLE, key, 0);
    if (variable < 0) return 0;
    start_storing(members[variable].sent = value_of(key));
    if (!guarded(variable, TTT_RUN)) return 0;
  }
  return 1;
}

static Trace trace_of_variables(const char *values) {
  size_t length = reply_length;
  trace.count = 0;
  for (const char *key = first_item(values); key; key = next_item(value_of(key))) {
    put_value_of(find_member(TTT_VARIABLE, key, 0));
  }
  reply_length = length;
  return trace;
}

/* Tries each overload. The value goes into the reply. */
static int call_function(const char *name, const char *arguments) {
  size_t length = reply_length;
  for (int index = 0; (index = find_member(TTT_FUNCTION, name, index)) >= 0; index++) {
    arguments_before.count = 0;
    start_storing(first_item(arguments));
    if (guarded(index, TTT_RUN)) return 1;
    reply_length = length;
    trace.count = 0;
    if (trouble.lacks != UNSUITABLE) return 1;
  }
  return 0;
}

static int differs(const Trace *before, const Trace *after, int cell) {
  return cell >= 0 && cell < before->count && cell < after->count && before->cells[cell] != after->cells[cell];
}

/* The variables' cells come first. Arguments that were sent with the same cells count once. */
static void put_changed(const Trace *variables_before, const char *values) {
  Trace arguments = trace, variables = trace_of_variables(values);
  size_t size = (size_t)arguments_before.count * sizeof *trace.cells;
  int are_same = arguments_before.count <= variables_before->count &&
                 !memcmp(arguments_before.cells, variables_before->cells, size);
  int offset = are_same ? 0 : variables_before->count;
  put_name("changed");
  put("[");
  for (int cell = 0; cell < variables.count + arguments.count; cell++) {
    if (differs(variables_before, &variables, cell) || differs(&arguments_before, &arguments, cell - offset)) {
      put_separator();
      put_number(cell);
    }
  }
  put("]");
}

static void put_assigned(void) {
  put_name("assigned");
  put("{");
  for (int index = 0; index < ttt_member_count; index++) {
    char now[MAX_PLAIN];
    if (!is_plain_variable(&members[index])) continue;
    spell_plain_variable(index, now);
    if (strcmp(now, members[index].before)) {
      put_name(members[index].name);
      put_value_of(index);
    }
  }
  put("}");
}

static int put_call(void) {
  const char *values = field(request, "set"), *name = field(request, "call");
  if (!name || !set_variables(values)) return 0;
  Trace variables_before = trace_of_variables(values);
  for (int index = 0; index < ttt_member_count; index++) {
    if (is_plain_variable(&members[index])) spell_plain_variable(index, members[index].before);
  }
  printed_length = 0;
  if (!call_function(name, field(request, "arguments"))) return 0;
  put_outcome(PRINTED_IN_A_REPLY);
  put_changed(&variables_before, values);
  put_assigned();
  return 1;
}

static void answer_call(void) {
  put("{");
  if (!put_call()) {
    ending = "threw";
    note_trouble("It was not called");
    trouble.lacks = UNSUITABLE;
    put_outcome(0);
  }
  put("}");
  for (int index = 0; index < ttt_member_count; index++) {
    members[index].sent = NULL;
    if (members[index].kind == TTT_VARIABLE) guarded(index, TTT_PUT_BACK);
  }
  send_reply();
}
