// Means and their errors.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>

namespace hexwright::search {

struct Estimate {
  double mean = 0;
  std::optional<double> standard_error;  ///< Needs two values.
};

/// `values` is not empty.
inline Estimate estimate_of(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  double sum = 0;
  for (const double value : values) sum += value;
  const double mean = sum / count;
  if (values.size() < 2) return {mean};
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {mean, std::sqrt(squares / (count - 1) / count)};
}

/// Whole numbers, summed. Tallies of parts add up to the same bytes however the work was split.
struct Moments {
  std::int64_t count = 0;
  std::int64_t sum = 0;
  std::int64_t squares = 0;

  constexpr void add(std::int64_t value) { *this += {1, value, value * value}; }

  constexpr Moments& operator+=(const Moments& other) {
    count += other.count;
    sum += other.sum;
    squares += other.squares;
    return *this;
  }

  /// The mean of nothing is 0.
  [[nodiscard]] Estimate estimate() const {
    if (count == 0) return {};
    const auto n = static_cast<double>(count);
    const double mean = static_cast<double>(sum) / n;
    if (count == 1) return {mean};
    const double spread = static_cast<double>(squares) - mean * static_cast<double>(sum);
    return {mean, std::sqrt(std::max(spread, 0.0) / (n - 1) / n)};
  }

  friend constexpr bool operator==(const Moments&, const Moments&) = default;
};

}  // namespace hexwright::search
