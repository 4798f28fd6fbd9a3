/* Comes after the library's headers and before the program, which then reads, prints, pauses and
   draws lots through the driver. A function that the program defines itself is left alone. */
#pragma once
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#ifdef __cplusplus
extern "C" {
#endif
int ttt_scanf(const char *format, ...);
int ttt_scanf_s(const char *format, ...);
int ttt_fscanf(FILE *stream, const char *format, ...);
int ttt_peek(void);
int ttt_getchar(void);
int ttt_fgetc(FILE *stream);
int ttt_ungetc(int character, FILE *stream);
char *ttt_fgets(char *text, int size, FILE *stream);
char *ttt_gets(char *text, ...);
long ttt_getline(char **text, size_t *size, FILE *stream);
long ttt_read(int descriptor, void *bytes, size_t size);
int ttt_fflush(FILE *stream);
int ttt_getch(void);
int ttt_kbhit(void);
void ttt_read_keys(int one_at_a_time);

int ttt_printf(const char *format, ...);
int ttt_vprintf(const char *format, va_list arguments);
int ttt_fprintf(FILE *stream, const char *format, ...);
size_t ttt_fwrite(const void *bytes, size_t size, size_t count, FILE *stream);
long ttt_write(int descriptor, const void *bytes, size_t size);
int ttt_fputs(const char *text, FILE *stream);
int ttt_puts(const char *text);
int ttt_fputc(int character, FILE *stream);
int ttt_putchar(int character);
void ttt_clrscr(void);
void ttt_gotoxy(int column, int row);

int ttt_rand(void);
void ttt_srand(unsigned seed);
long ttt_random(int bound);
int ttt_sleep(double length);
long long ttt_milliseconds(void);
time_t ttt_time(time_t *place);
clock_t ttt_clock(void);
int ttt_system(const char *command);
void ttt_exit(int status) __attribute__((noreturn));
#ifdef __cplusplus
}

inline long ttt_random() { return ttt_rand(); }
template <class T> void ttt_random_shuffle(T first, T last) {
  for (; last - first > 1; --last) {
    auto &chosen = first[ttt_rand() % (last - first)];
    auto kept = chosen;
    chosen = last[-1];
    last[-1] = kept;
  }
}

namespace std {
using ::ttt_clock, ::ttt_exit, ::ttt_fflush, ::ttt_fgetc, ::ttt_fgets, ::ttt_fprintf, ::ttt_fputc;
using ::ttt_fputs, ::ttt_fscanf, ::ttt_fwrite, ::ttt_getchar, ::ttt_printf, ::ttt_putchar, ::ttt_puts;
using ::ttt_rand, ::ttt_random_shuffle, ::ttt_scanf, ::ttt_srand, ::ttt_system, ::ttt_time;
using ::ttt_ungetc, ::ttt_vprintf;
}
#endif

#ifndef TTT_IS_THE_DRIVER
#undef getc
#undef getchar
#undef putc
#undef putchar
#undef RAND_MAX

/* Each has a name of its own, since a program's method sleep() may call Sleep(). */
static inline int ttt_Sleep(double length) { return ttt_sleep(length); }
static inline int ttt_usleep(double length) { return ttt_sleep(length); }
static inline int ttt_getche(void) { return ttt_getch(); }

#define scanf ttt_scanf
#define scanf_s ttt_scanf_s
#define fscanf ttt_fscanf
#define getchar ttt_getchar
#define getc ttt_fgetc
#define fgetc ttt_fgetc
#define ungetc ttt_ungetc
#define fgets ttt_fgets
#define gets ttt_gets
#define gets_s ttt_gets
#define fflush ttt_fflush
#define fpurge ttt_fflush
#define __fpurge ttt_fflush
#define getch ttt_getch
#define getche ttt_getche
#define _getch ttt_getche
#define _getche ttt_getche
#define kbhit ttt_kbhit
#define _kbhit ttt_kbhit

#define printf ttt_printf
#define printf_s ttt_printf
#define cprintf ttt_printf
#define vprintf ttt_vprintf
#define fprintf ttt_fprintf
#define fwrite ttt_fwrite
#define fputs ttt_fputs
#define puts ttt_puts
#define fputc ttt_fputc
#define putc ttt_fputc
#define putchar ttt_putchar
#define putch ttt_putchar
#define clrscr ttt_clrscr
#define gotoxy ttt_gotoxy

#define RAND_MAX 2147483647
#define rand ttt_rand
#define srand ttt_srand
#define srandom ttt_srand
#define arc4random ttt_rand
#define arc4random_uniform ttt_random
#define getpid ttt_rand
#define time ttt_time
#define clock ttt_clock
#define sleep ttt_sleep
#define Sleep ttt_Sleep
#define _sleep ttt_usleep
#define usleep ttt_usleep
#define nanosleep(...) ttt_usleep(0)
#define system ttt_system
#define exit ttt_exit
#define _exit ttt_exit
#define _Exit ttt_exit

#ifdef __cplusplus
#define random ttt_random
#define random_shuffle ttt_random_shuffle
#else
#include <stdbool.h>
#define random(...) ttt_random(__VA_ARGS__ + 0)
#define getline ttt_getline

/* C23's words, for a compiler that is older. */
#define nullptr ((void *)0)
#define constexpr const
#ifndef static_assert
#define static_assert _Static_assert
#endif
#endif
#endif
