/* Joins cin and cout to the driver, before any global object of the program's can use them. */
#pragma once
#include <iostream>

/* It has no buffer, so that cin and scanf share one line. */
struct ttt_console : std::streambuf {
  ttt_console() {
    std::cin.rdbuf(this);
    std::cout.rdbuf(this);
    std::cerr.rdbuf(this);
    std::clog.rdbuf(this);
  }
  int underflow() override { return ttt_peek(); }
  int uflow() override { return ttt_getchar(); }
  int pbackfail(int character) override { return ttt_ungetc(character, stdin); }
  int overflow(int character) override { return character == EOF ? 0 : ttt_putchar(character); }
  std::streamsize xsputn(const char *text, std::streamsize length) override {
    return ttt_fwrite(text, 1, length, stdout);
  }
};
static ttt_console ttt_the_console;

/* It would give the streams buffers of their own. A constant of the same class takes its place. */
#define sync_with_stdio(...) goodbit
