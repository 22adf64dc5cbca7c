#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace hexwright::api {

/// Keeps fields in the order written, which reads better.
using Json = nlohmann::ordered_json;

/// Room for the largest file, a Dorfromantik save of 256 MiB, in base64.
inline constexpr std::size_t max_request_bytes = std::size_t{352} << 20;

/// Throws InputError for anything but JSON of a bounded size and depth.
Json parse_request(std::string_view request);

/// On one line, with no line end.
std::string to_line(const Json& value);

/// A measured figure to four decimals. A whole one is written as an integer.
Json figure(double value);

}  // namespace hexwright::api
