/* Takes the place of the clocks of <chrono>, and of the pauses of <thread>. */
#pragma once
#include <chrono>

namespace std::chrono {
struct ttt_chrono_clock {
  using duration = system_clock::duration;
  using time_point = system_clock::time_point;
  using rep = duration::rep;
  using period = duration::period;
  static time_point now() { return time_point(milliseconds(ttt_milliseconds())); }
  static time_t to_time_t(time_point point) { return system_clock::to_time_t(point); }
};
}

namespace std::this_thread {
template <class T> void ttt_pause(T) {}
}

#define system_clock ttt_chrono_clock
#define steady_clock ttt_chrono_clock
#define high_resolution_clock ttt_chrono_clock
#define sleep_for ttt_pause
#define sleep_until ttt_pause
