/* The program's dice, clock and shell. Time passes only when it pauses or looks at the clock. */
#define CLOCK_STEP_MS 10

int ttt_rand(void) { return (int)(next_random() >> 1); }

void ttt_srand(unsigned seed) { (void)seed; }

long ttt_random(int bound) { return bound > 0 ? ttt_rand() % bound : ttt_rand(); }

int ttt_sleep(double length) {
  (void)length;
  return 0;
}

long long ttt_milliseconds(void) { return (long long)(clock_ms += CLOCK_STEP_MS); }

time_t ttt_time(time_t *place) {
  time_t now = (time_t)((clock_ms += 1000) / 1000);
  return place ? *place = now : now;
}

clock_t ttt_clock(void) {
  static clock_t ticks;
  return ticks += CLOCKS_PER_SEC / (1000 / CLOCK_STEP_MS);
}

/* Starts nothing. */
int ttt_system(const char *command) {
  char words[64] = "";
  for (size_t i = 0; command && command[i] && i + 1 < sizeof words; i++) {
    words[i] = (char)tolower((unsigned char)command[i]);
  }
  if (strstr(words, "cls") || strstr(words, "clear")) ttt_clrscr();
  if (strstr(words, "stty")) ttt_read_keys(strstr(words, " raw") || strstr(words, "-icanon"));
  return 0;
}
