// One libFuzzer program for every target. HEXWRIGHT_FUZZ_REQUEST names the target's request.json.

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <string>

#include "fuzz/server_fuzzer.hpp"
#include "hexwright/api/dispatcher.hpp"

namespace {

using hexwright::api::Json;

Json read_pattern() {
  const char* path = std::getenv("HEXWRIGHT_FUZZ_REQUEST");
  return path == nullptr ? Json("@") : Json::parse(std::ifstream(path));
}

Json request_with(const Json& pattern, const std::string& bytes) {
  if (pattern == "@") return hexwright::api::parse_request(bytes);
  Json request = pattern;
  for (Json& value : request) {
    if (value == "@") value = bytes;
  }
  return request;
}

}  // namespace

/// Any exception but InputError escapes, which libFuzzer reports.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Json pattern = read_pattern();
  if (pattern == "server") {
    hexwright::test::fuzz_server({data, data + size});
    return 0;
  }
  static hexwright::api::Dispatcher engine;
  const auto stop_at_once = [](const hexwright::search::Progress&) { return false; };
  try {
    const Json answer = engine.answer(request_with(pattern, {data, data + size}), stop_at_once);
    if (!Json::accept(hexwright::api::to_line(answer))) std::abort();
  } catch (const hexwright::text::InputError& error) {
    if (error.cause().empty()) std::abort();
  }
  return 0;
}
