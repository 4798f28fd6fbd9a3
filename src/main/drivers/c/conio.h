/* Takes the place of conio.h and dos.h. Their keys and cursor are in stand_ins.h. */
#pragma once

#define delay ttt_sleep
#define randomize() ttt_sleep(0)
#define textcolor(...) ttt_sleep(0)
#define textbackground(...) ttt_sleep(0)
