// std::log and std::exp may differ in their last bit between platforms, which would send two
// searches apart. These use only the four operations that IEEE 754 rounds exactly.
#pragma once

namespace hexwright::search {

inline constexpr double ln2 = 0.6931471805599453;

/// The natural logarithm of `x`, which is finite and above 0.
constexpr double portable_log(double x) {
  int twos = 0;
  for (; x > 1.5; x /= 2) ++twos;
  for (; x < 0.75; x *= 2) --twos;
  // ln x = 2 atanh(z), whose series converges fast for x near 1.
  const double z = (x - 1) / (x + 1);
  double sum = 0;
  for (int k = 23; k >= 1; k -= 2) sum = sum * z * z + 1.0 / k;
  return 2 * z * sum + twos * ln2;
}

/// e to the power `x`, for `x` between -700 and 700.
constexpr double portable_exp(double x) {
  int twos = static_cast<int>(x / ln2);
  const double rest = x - twos * ln2;
  double sum = 1;
  for (int k = 18; k >= 1; --k) sum = 1 + sum * rest / k;
  for (; twos > 0; --twos) sum *= 2;
  for (; twos < 0; ++twos) sum /= 2;
  return sum;
}

}  // namespace hexwright::search
