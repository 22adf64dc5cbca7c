#include "promises/requests.hpp"

#include "hexwright/api/engine.hpp"
#include "support/files.hpp"

namespace hexwright::test {

std::vector<Exchange> answer_all(const std::vector<std::string>& requests) {
  api::Engine engine;
  std::vector<Exchange> exchanges;
  exchanges.reserve(requests.size());
  for (const std::string& request : requests) {
    exchanges.push_back({request, engine.answer(request)});
  }
  return exchanges;
}

std::vector<std::string> requests_in(const std::string& file) {
  return lines_of(read_whole(project_root() / "tests/requests" / (file + ".jsonl")));
}

}  // namespace hexwright::test
