/* Takes the place of termios.h, with which a program reads a key at a time. */
#pragma once

struct termios {
  unsigned c_iflag, c_oflag, c_cflag, c_lflag;
  unsigned char c_cc[4];
};

enum { TCSANOW, TCSADRAIN, TCSAFLUSH, TCIFLUSH };
enum { VMIN, VTIME };
enum { ICANON = 1, ECHO = 2, ISIG = 4, IEXTEN = 8, IXON = 16, ICRNL = 32, OPOST = 64 };

static struct termios ttt_terminal = {0, 0, 0, ICANON | ECHO, {0}};

#define tcgetattr(file, settings) (*(settings) = ttt_terminal, 0)
#define tcsetattr(file, when, settings) \
  (ttt_terminal = *(settings), ttt_read_keys(!(ttt_terminal.c_lflag & ICANON)), 0)
#define tcflush(...) ttt_fflush(stdin)
#define cfmakeraw(settings) ((settings)->c_lflag = 0)
