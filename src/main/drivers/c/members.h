/* Gives the generated ttt_member() what it needs: the reflection that C and C++ lack.
   Every name starts with ttt_, so that none clashes with one of the program's. */
#pragma once
#include <stdlib.h>
#include <string.h>

/* What ttt_member() is asked to do. */
enum { TTT_DESCRIBE, TTT_RUN, TTT_KEEP, TTT_PUT_BACK };

/* The kinds of member. A setup makes an object, or fills a board as main would have. */
enum { TTT_FUNCTION = 'f', TTT_VARIABLE = 'v', TTT_CONSTANT = 'c', TTT_ENUM = 'e', TTT_SETUP = 's' };

#ifdef __cplusplus
extern "C" {
#endif

/* Describes a member by its kind, its name, a zero and its JSON, or gives null if there is none.
   To run a function is to call it, and to run a variable is to exchange each of its cells. */
const char *ttt_member(int ttt_index, int ttt_action);
extern const int ttt_member_count;
void ttt_run_main(void);

/* While values are being stored, these give the next. Otherwise they add to the reply. */
long ttt_exchange(long value, const char *type);
char *ttt_exchange_text(const char *text);
int ttt_next_item(int index, int length);

int ttt_is_storing(void);
int ttt_wanted_length(void);
int ttt_note_allocation(void *items);
int ttt_length_at(const void *items, int otherwise);
int ttt_length_of_pointer(void *pointer, size_t item_size);
int ttt_next_is_also(int variable);

void ttt_put(const char *json);
void ttt_enumerator(const char *name, long value);
void ttt_begin_call(void);
void ttt_begin_boards(void);
void ttt_end_boards(int is_before_the_call);

void ttt_fail(const char *message) __attribute__((noreturn));
void ttt_lack(const char *what) __attribute__((noreturn));
void ttt_run_out_of_memory(void) __attribute__((noreturn));

/* The compiler warns of each call that can be reached. */
void ttt_missing_return(const char *message, const char *file, int line)
#if __has_attribute(warning) && !defined TTT_IS_THE_DRIVER
    __attribute__((warning("missing return")))
#endif
    ;

#ifdef __cplusplus
}

#include <exception>
#include <new>

template <class T, size_t N> int ttt_length(T (&)[N], int) { return N; }
template <class T> int ttt_length(T *&items, int) {
  return ttt_is_storing() ? ttt_note_allocation(items = new T[16]()) : ttt_length_at(items, 0);
}
template <class T> auto ttt_length(T &items, int) -> decltype(items.resize(0), 0) {
  if (ttt_is_storing()) items.resize(ttt_wanted_length());
  return items.size();
}
template <class T> int ttt_length(T &items, long) { return items.size(); }

template <class T> auto ttt_exchanged(const T &text, const char *, int) -> decltype(text.c_str(), T()) {
  return ttt_exchange_text(text.c_str());
}
template <class T> T ttt_exchanged(const T &value, const char *type, long) {
  return (T)ttt_exchange((long)value, type);
}
inline char *ttt_exchanged(const char *text, const char *, int) { return ttt_exchange_text(text); }
inline char *ttt_exchanged(char *text, const char *, int) { return ttt_exchange_text(text); }

/* An object whose constructor does not take these values stays full of zeros. */
template <class T, class... A> auto ttt_construct(T *at, int, A &&...values) -> decltype(new (at) T(values...)) {
  return new (at) T(values...);
}
template <class T, class... A> void ttt_construct(T *, long, A &&...) {}

template <class T> void ttt_copy(T &to, T &from) { to = from; }
template <class T, size_t N> void ttt_copy(T (&to)[N], T (&from)[N]) {
  for (size_t i = 0; i < N; i++) ttt_copy(to[i], from[i]);
}

/* Suits main whether or not its words are const. */
struct ttt_any_words {
  char **words;
  template <class T> operator T **() const { return (T **)words; }
};

#define TTT_WORDS(words) ttt_any_words{words}
#define TTT_AUTO auto
#define TTT_LENGTH(items) ttt_length(items, 0)
#define TTT_SHOW(cell, type) ttt_exchanged(cell, type, 0)
#define TTT_COPY(to, from) ttt_copy(to, from)

#else
#define TTT_WORDS(words) (void *)(words)
#define TTT_AUTO __auto_type
#define TTT_LENGTH(items)                                                  \
  (__builtin_types_compatible_p(__typeof__(items), __typeof__(&(items)[0])) \
       ? ttt_length_of_pointer((void *)&(items), sizeof(items)[0])         \
       : (int)(sizeof(items) / sizeof(items)[0]))
#define TTT_EXCHANGE(cell, type) ttt_exchange((long)(cell), type)
#define TTT_SHOW(cell, type)                                          \
  _Generic(cell, char *: ttt_exchange_text((char *)(size_t)(cell)), \
           const char *: ttt_exchange_text((char *)(size_t)(cell)), default: TTT_EXCHANGE(cell, type))
#define TTT_COPY(to, from) memcpy((void *)&(to), (void *)&(from), sizeof(to))
#endif

#ifdef __cpp_exceptions
#define TTT_TRY(...)                                                  \
  try { __VA_ARGS__ }                                                 \
  catch (std::bad_alloc &) { ttt_run_out_of_memory(); }               \
  catch (std::exception & ttt_error) { ttt_fail(ttt_error.what()); }  \
  catch (...) { ttt_fail("it threw an exception that nothing caught"); }
#else
#define TTT_TRY(...) __VA_ARGS__
#endif

#define TTT_CELL(cell, type) (cell) = TTT_SHOW(cell, type)
#define TTT_EACH(i, items) for (int i = 0, i##_count = TTT_LENGTH(items); ttt_next_item(i, i##_count); i++)

/* Keeps a variable's value, puts it back, or else leads to the statement that follows. */
#define TTT_REMEMBER(variable)                                          \
  static __typeof__(variable) ttt_kept;                                 \
  if (ttt_action == TTT_KEEP) TTT_COPY(ttt_kept, variable);             \
  else if (ttt_action == TTT_PUT_BACK) TTT_COPY(variable, ttt_kept);    \
  else
