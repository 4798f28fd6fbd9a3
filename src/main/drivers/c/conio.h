/* Takes the place of conio.h, conio2.h and dos.h. Their keys and cursor are in stand_ins.h. */
#pragma once

static inline int ttt_delay(double length) { return ttt_sleep(length); }

#define delay ttt_delay
#define randomize() ttt_sleep(0)
#define textcolor(...) ttt_sleep(0)
#define textbackground(...) ttt_sleep(0)
