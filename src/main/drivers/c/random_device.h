/* Takes the place of std::random_device. */
#pragma once

namespace std {
struct ttt_random_device {
  using result_type = unsigned;
  static constexpr unsigned min() { return 0; }
  static constexpr unsigned max() { return RAND_MAX; }
  unsigned operator()() { return ttt_rand(); }
};
}

#define random_device ttt_random_device
