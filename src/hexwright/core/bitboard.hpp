#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace hexwright {

/// A set of cells. Unlike std::bitset it has short shifts with no branch, and quick iteration.
/// Left to itself, g++ calls the operators out of line, which doubles the time of a search.
/// `Cell` may be an enum, so that no other kind of number can pass for one.
template <int Words, class Cell = int>
class Bitboard {
 public:
  static constexpr int capacity = 64 * Words;

  static constexpr Bitboard only(Cell cell) {
    const auto bit = static_cast<int>(cell);
    Bitboard result;
    for (int i = 0; i < Words; ++i) {
      result.words_[i] = static_cast<std::uint64_t>(bit >> 6 == i) << (bit & 63);
    }
    return result;
  }

  [[nodiscard]] constexpr bool has(Cell cell) const {
    const auto bit = static_cast<int>(cell);
    return ((words_[bit >> 6] >> (bit & 63)) & 1) != 0;
  }
  [[nodiscard]] constexpr bool any() const {
    std::uint64_t all = 0;
    for (const auto word : words_) all |= word;
    return all != 0;
  }
  [[nodiscard]] constexpr int count() const {
    int count = 0;
    for (const auto word : words_) count += std::popcount(word);
    return count;
  }

  /// The set is not empty.
  [[nodiscard]] constexpr Cell lowest() const {
    int bit = 0;
    for (int i = Words - 1; i >= 0; --i) {
      bit = words_[i] != 0 ? 64 * i + std::countr_zero(words_[i]) : bit;
    }
    return static_cast<Cell>(bit);
  }

  /// The set of the lowest cell alone.
  [[nodiscard]] constexpr Bitboard first() const {
    std::uint64_t wanted = ~std::uint64_t{0};
    Bitboard result;
    for (int i = 0; i < Words; ++i) {
      result.words_[i] = words_[i] & (0 - words_[i]) & wanted;
      wanted = words_[i] == 0 ? wanted : 0;
    }
    return result;
  }

  template <class Visit>
  constexpr void for_each(const Visit& visit) const {
    for (int i = 0; i < Words; ++i) {
      for (auto word = words_[i]; word != 0; word &= word - 1) {
        visit(static_cast<Cell>(64 * i + std::countr_zero(word)));
      }
    }
  }

  /// Both shifts take from 1 to 63 places.
  [[gnu::always_inline]] constexpr Bitboard operator<<(int places) const {
    Bitboard result;
    for (int i = 0; i < Words; ++i) {
      result.words_[i] = (words_[i] << places) | (i > 0 ? words_[i - 1] >> (64 - places) : 0);
    }
    return result;
  }
  [[gnu::always_inline]] constexpr Bitboard operator>>(int places) const {
    Bitboard result;
    for (int i = 0; i < Words; ++i) {
      result.words_[i] =
          (words_[i] >> places) | (i + 1 < Words ? words_[i + 1] << (64 - places) : 0);
    }
    return result;
  }

  [[gnu::always_inline]] constexpr Bitboard& operator|=(const Bitboard& other) {
    for (int i = 0; i < Words; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  [[gnu::always_inline]] constexpr Bitboard& operator^=(const Bitboard& other) {
    for (int i = 0; i < Words; ++i) words_[i] ^= other.words_[i];
    return *this;
  }
  [[gnu::always_inline]] constexpr Bitboard operator|(Bitboard other) const {
    return other |= *this;
  }
  [[gnu::always_inline]] constexpr Bitboard operator^(Bitboard other) const {
    return other ^= *this;
  }
  [[gnu::always_inline]] constexpr Bitboard operator&(Bitboard other) const {
    for (int i = 0; i < Words; ++i) other.words_[i] &= words_[i];
    return other;
  }
  /// The cells that are not in `other`.
  [[gnu::always_inline]] constexpr Bitboard operator-(Bitboard other) const {
    for (int i = 0; i < Words; ++i) other.words_[i] = words_[i] & ~other.words_[i];
    return other;
  }

 private:
  std::array<std::uint64_t, Words> words_{};
};

}  // namespace hexwright
