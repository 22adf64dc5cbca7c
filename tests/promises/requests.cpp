#include "promises/requests.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>

#include "hexwright/api/engine.hpp"
#include "support/files.hpp"

namespace hexwright::test {

std::vector<Exchange> answer_all(const std::vector<std::string>& requests) {
  api::Engine engine;
  std::vector<Exchange> exchanges;
  exchanges.reserve(requests.size());
  for (const std::string& request : requests)
    exchanges.push_back({request, engine.answer(request)});
  return exchanges;
}

std::vector<std::string> requests_in(const std::string& file) {
  return lines_of(read_whole(project_root() / "tests/requests" / (file + ".jsonl")));
}

std::string digest_of(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return fmt::format("{:016x}", hash);
}

bool is_signing() { return std::getenv("HEXWRIGHT_SIGN") != nullptr; }

}  // namespace hexwright::test
