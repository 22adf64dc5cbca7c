#pragma once

#include <string_view>

namespace hexwright {

/// The build reads the project's version from this line. A seed gives the same map within one.
inline constexpr std::string_view version = "1.2.0";

}  // namespace hexwright
