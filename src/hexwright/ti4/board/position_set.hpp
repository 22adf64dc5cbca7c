#pragma once

#include <bit>
#include <cstdint>

#include "hexwright/ti4/board/galaxy.hpp"

namespace hexwright::ti4 {

/// A bitboard of positions. Iterates in ascending order.
class PositionSet {
 public:
  static_assert(position_count <= 128);

  constexpr PositionSet() = default;

  static constexpr PositionSet only(int position) {
    const std::uint64_t bit = std::uint64_t{1} << (position & 63);
    return position < 64 ? PositionSet(bit, 0) : PositionSet(0, bit);
  }

  constexpr void add(int position) { *this |= only(position); }
  constexpr void flip(int position) {
    low_ ^= only(position).low_;
    high_ ^= only(position).high_;
  }

  [[nodiscard]] constexpr bool has(int position) const { return (*this & only(position)).any(); }
  [[nodiscard]] constexpr bool any() const { return (low_ | high_) != 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }

  constexpr PositionSet& operator|=(PositionSet other) { return *this = *this | other; }
  friend constexpr PositionSet operator|(PositionSet a, PositionSet b) {
    return {a.low_ | b.low_, a.high_ | b.high_};
  }
  friend constexpr PositionSet operator&(PositionSet a, PositionSet b) {
    return {a.low_ & b.low_, a.high_ & b.high_};
  }
  friend constexpr PositionSet operator-(PositionSet a, PositionSet b) {
    return {a.low_ & ~b.low_, a.high_ & ~b.high_};
  }
  friend constexpr bool operator==(PositionSet, PositionSet) = default;

  // A set is its own iterator: each step drops the lowest position.
  [[nodiscard]] constexpr PositionSet begin() const { return *this; }
  [[nodiscard]] static constexpr PositionSet end() { return {}; }
  constexpr int operator*() const {
    return low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_);
  }
  constexpr void operator++() {
    if (low_ != 0) {
      low_ &= low_ - 1;
    } else {
      high_ &= high_ - 1;
    }
  }

 private:
  constexpr PositionSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

}  // namespace hexwright::ti4
