/* Takes the place of windows.h on every system, as far as console games use it. */
#pragma once

typedef void *HANDLE, *HWND, *LPVOID;
typedef unsigned char BYTE;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef int BOOL;
typedef struct {
  SHORT X, Y;
} COORD;
typedef struct {
  SHORT Left, Top, Right, Bottom;
} SMALL_RECT;
typedef struct {
  DWORD dwSize;
  BOOL bVisible;
} CONSOLE_CURSOR_INFO;
typedef struct {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
} CONSOLE_SCREEN_BUFFER_INFO;

enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
enum { STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, CP_UTF8, ENABLE_VIRTUAL_TERMINAL_PROCESSING };

#define TRUE 1
#define FALSE 0
#define WINAPI
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)

static inline BOOL ttt_succeed(void) { return TRUE; }

static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) {
  (void)console;
  ttt_gotoxy(place.X + 1, place.Y + 1);
  return TRUE;
}

static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *facts) {
  CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}};
  (void)console;
  *facts = usual;
  return TRUE;
}

#define GetStdHandle(...) ((HANDLE)1)
#define GetConsoleWindow() ((HWND)1)
#define GetTickCount() ((DWORD)ttt_milliseconds())
#define CreateThread(...) (ttt_lack("threads"), (HANDLE)0)
#define FillConsoleOutputCharacter(...) (ttt_clrscr(), TRUE)
#define FillConsoleOutputAttribute(...) ttt_succeed()
#define GetConsoleCursorInfo(...) ttt_succeed()
#define GetConsoleMode(...) ttt_succeed()
#define SetConsoleCP(...) ttt_succeed()
#define SetConsoleCursorInfo(...) ttt_succeed()
#define SetConsoleMode(...) ttt_succeed()
#define SetConsoleOutputCP(...) ttt_succeed()
#define SetConsoleTextAttribute(...) ttt_succeed()
#define SetConsoleTitle(...) ttt_succeed()
#define SetConsoleTitleA(...) ttt_succeed()
#define WaitForSingleObject(...) ttt_succeed()
#define Beep(...) ttt_succeed()
#define MessageBeep(...) ttt_succeed()
#define PlaySound(...) ttt_succeed()
