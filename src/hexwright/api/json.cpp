#include "hexwright/api/json.hpp"

#include <cmath>
#include <cstdint>

#include "hexwright/text/error.hpp"

namespace hexwright::api {
namespace {

/// Runs before the parser, which has no limits: deep values would overflow the stack, many fields
/// would take quadratic time, and many values would take 16 times their size in memory.
void check_request_shape(std::string_view request) {
  constexpr int max_depth = 16;
  constexpr int max_fields = 10'000;
  constexpr int max_values = 1'000'000;
  int depth = 0;
  int fields = 0;
  int values = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < request.size(); ++i) {
    const char c = request[i];
    if (c == '"') in_string = !in_string;
    if (in_string) {
      if (c == '\\') ++i;
      continue;
    }
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
    if (c == ':') ++fields;
    if (c == ',') ++values;
    if (depth > max_depth || fields > max_fields || values > max_values) {
      throw text::InputError("the request is nested too deeply, or has too many values", {},
                             "the limits are 16 levels, 10,000 fields and 1,000,000 values");
    }
  }
}

}  // namespace

Json parse_request(std::string_view request) {
  if (request.size() > max_request_bytes) {
    throw text::InputError("the request is too large", {}, "the limit is 352 MiB");
  }
  check_request_shape(request);
  const std::string example = R"(send one object, such as {"op": "about"})";
  try {
    return Json::parse(request);
  } catch (const Json::parse_error& error) {
    throw text::InputError("the request is not valid JSON",
                           {.column = static_cast<int>(error.byte)}, example);
  } catch (const Json::out_of_range&) {
    throw text::InputError("the request holds a number that is too large", {}, example);
  }
}

std::string to_line(const Json& value) {
  // Messages may quote bytes that are not UTF-8.
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json figure(double value) {
  // A tie goes to the even digit, as it does in printed text.
  const double rounded = std::nearbyint(value * 10'000) / 10'000;
  if (std::abs(rounded) < 1e15 && rounded == std::floor(rounded)) {
    return static_cast<std::int64_t>(rounded);
  }
  return rounded;
}

}  // namespace hexwright::api
