#include <iostream>
#include <string>

#include "cli/command.hpp"
#include "cli/completions.hpp"
#include "cli/console.hpp"
#include "cli/man_page.hpp"
#include "cli/open_page.hpp"
#include "cli/serve.hpp"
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

Exit print_man_page(const Json& /*arguments*/) {
  print(man_page(game_commands(), general_commands()));
  return Exit::done;
}

}  // namespace

std::vector<CommandGroup> game_commands() {
  return {terra_commands(), ti4_commands(), dorf_commands()};
}

std::vector<Command> general_commands() {
  return {serve_command(),
          {.name = "api",
           .summary = "Answer JSON requests from standard input, one a line",
           .examples = {R"(echo '{"op": "about"}' | hexwright api)",
                        R"(echo '{"op": "terra.score", "map": "original"}' | hexwright api)"},
           .run = serve_api},
          {.name = "open",
           .summary = "Open the installed page in a browser",
           .examples = {"hexwright open", "BROWSER=firefox hexwright open"},
           .run = [](const Json&) { return open_page(); }},
          {.name = "man",
           .summary = "Print the man page",
           .examples = {"hexwright man | man -l -"},
           .run = print_man_page},
          completions_command()};
}

}  // namespace hexwright::cli
