#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace hexwright {

/// A set of the values of an enum that has at most 32.
template <class Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) : EnumSet(of(values)) {}

  template <class Values>
  static constexpr EnumSet of(const Values& values) {
    EnumSet set;
    for (const Enum value : values) set.add(value);
    return set;
  }

  constexpr void add(Enum value) { bits_ |= bit(value); }
  constexpr void remove(Enum value) { bits_ &= ~bit(value); }

  [[nodiscard]] constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  [[nodiscard]] constexpr bool meets(EnumSet other) const { return (bits_ & other.bits_) != 0; }
  [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
  [[nodiscard]] constexpr int count() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }

  /// In the enum's order.
  template <class Visit>
  constexpr void for_each(const Visit& visit) const {
    for (auto rest = bits_; rest != 0; rest &= rest - 1) {
      visit(static_cast<Enum>(std::countr_zero(rest)));
    }
  }

  friend constexpr bool operator==(const EnumSet&, const EnumSet&) = default;

 private:
  static constexpr std::uint32_t bit(Enum value) { return 1U << static_cast<int>(value); }

  std::uint32_t bits_ = 0;
};

}  // namespace hexwright
