// Invariants. Only the sanitizer build tests them, so a check may be slow; every build compiles it.
#pragma once

#include <stdexcept>
#include <string>

namespace hexwright {

#ifdef HEXWRIGHT_CHECKS
inline constexpr bool checks_are_on = true;
#else
inline constexpr bool checks_are_on = false;
#endif

/// A broken invariant is a bug, which the front doors report as an internal error.
[[noreturn]] inline void check_failed(const char* condition, const char* file, int line) {
  throw std::logic_error(file + (":" + std::to_string(line)) + ": " + condition + " does not hold");
}

}  // namespace hexwright

#define HEXWRIGHT_CHECK(condition)            \
  (!::hexwright::checks_are_on || (condition) \
       ? void()                               \
       : ::hexwright::check_failed(#condition, __FILE__, __LINE__))
