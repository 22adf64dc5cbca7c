#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace hexwright {

/// One value for each enumerator, in their order.
template <class Enum, class T, std::size_t Size>
struct EnumArray {
  std::array<T, Size> values{};

  constexpr T& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
  [[nodiscard]] constexpr auto begin() const { return values.begin(); }
  [[nodiscard]] constexpr auto end() const { return values.end(); }

  friend bool operator==(const EnumArray&, const EnumArray&) = default;
};

/// The first `Size` enumerators.
template <class Enum, std::size_t Size>
constexpr std::array<Enum, Size> enumerators() {
  std::array<Enum, Size> all{};
  for (std::size_t i = 0; i < Size; ++i) all[i] = static_cast<Enum>(i);
  return all;
}

/// Whether a list of `Size` enumerators is the first `Size` in some order.
template <class Enum, std::size_t Size>
constexpr bool names_each_once(const std::array<Enum, Size>& list) {
  const auto all = enumerators<Enum, Size>();
  return std::is_permutation(list.begin(), list.end(), all.begin());
}

}  // namespace hexwright
