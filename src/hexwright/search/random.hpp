// The one source of chance. The standard distributions and std::shuffle differ between standard
// libraries, and a seed must give the same result on every platform.
#pragma once

#include <array>
#include <cstdint>
#include <iterator>
#include <utility>

namespace hexwright::search {

/// Blackman and Vigna's xoshiro256**, seeded through SplitMix64.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) {
    for (auto& word : state_) {
      seed += 0x9E3779B97F4A7C15;
      word = (seed ^ (seed >> 30)) * 0xBF58476D1CE4E5B9;
      word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
      word ^= word >> 31;
    }
  }

  constexpr std::uint64_t next() {
    const std::uint64_t result = rotate_left(state_[1] * 5, 7) * 9;
    const std::uint64_t shifted = state_[1] << 17;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = rotate_left(state_[3], 45);
    return result;
  }

  /// From 0 to `bound` - 1, for `bound` above 0. The bias is under `bound` / 2^32.
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  /// From 0 up to, but not including, 1.
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1.0p-53; }

  /// One of `items`, which is not empty.
  template <class Items>
  constexpr const auto& pick(const Items& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (int i = static_cast<int>(std::size(items)) - 1; i > 0; --i) {
      std::swap(items[i], items[below(i + 1)]);
    }
  }

 private:
  static constexpr std::uint64_t rotate_left(std::uint64_t word, int bits) {
    return (word << bits) | (word >> (64 - bits));
  }

  std::array<std::uint64_t, 4> state_{};
};

/// The seed of game `index` in a run of games. Runs from different seeds share no game, as they
/// would with `seed + index`.
constexpr std::uint64_t seed_of_game(std::uint64_t seed, std::uint64_t index) {
  return Random(Random(seed).next() + index).next();
}

}  // namespace hexwright::search
