// The key of a position in the tables of a search. It is the same on every platform.
#pragma once

#include <cstdint>

namespace hexwright::terra::bots {

struct Hash {
  /// A product with it has all of a number's bits in its top ones.
  static constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;

  std::uint64_t value = 0;

  /// Takes integers and enumerators.
  void add(auto... parts) { (mix(static_cast<std::uint64_t>(parts)), ...); }

 private:
  void mix(std::uint64_t part) {
    value = (value ^ part) * odd;
    value ^= value >> 32;
  }
};

}  // namespace hexwright::terra::bots
