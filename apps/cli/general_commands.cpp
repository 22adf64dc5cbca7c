#include <iostream>
#include <string>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "hexwright/api/engine.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {
namespace {

/// Keeps no more of an endless line than the engine needs to refuse it. False at the input's end.
bool read_request_line(std::string& line) {
  line.clear();
  std::streambuf& input = *std::cin.rdbuf();
  for (int c = input.sbumpc(); c != EOF; c = input.sbumpc()) {
    if (c == '\n') return true;
    if (line.size() <= api::max_request_bytes) line += static_cast<char>(c);
  }
  return !line.empty();
}

Exit serve_api(const Json& /*arguments*/) {
  std::ios::sync_with_stdio(false);
  api::Engine engine;
  std::string line;
  while (read_request_line(line)) {
    if (!text::trim(line).empty()) print(engine.answer(line) + '\n');
  }
  return Exit::done;
}

}  // namespace

std::vector<Command> general_commands() {
  return {{.name = "api",
           .summary = "Answer JSON requests from standard input, one a line",
           .examples = {R"(echo '{"op": "about"}' | hexwright api)",
                        R"(echo '{"op": "terra.score", "map": "original"}' | hexwright api)"},
           .run = serve_api}};
}

}  // namespace hexwright::cli
