#include <exception>
#include <iostream>
#include <new>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/parser.hpp"
#include "hexwright/text/error.hpp"

namespace hexwright::cli {
namespace {

Exit run_program(const std::vector<std::string>& arguments) {
  try {
    return parse_and_run(game_commands(), general_commands(), arguments);
  } catch (const OutputClosed&) {
    return Exit::done;
  } catch (const text::InputError& error) {
    tell(std::string("error: ") + error.what());
    return Exit::bad_input;
  } catch (const std::bad_alloc&) {
    tell("error: there is not enough memory for this input");
    return Exit::bad_input;
  } catch (const std::exception& error) {
    tell(std::string("internal error, please report it: ") + error.what());
    return Exit::failed;
  }
}

Exit run_for_double_click() {
  const Exit exit = run_program({"serve"});
  if (exit != Exit::done) {
    tell("Press Enter to close this window.");
    std::cin.get();
  }
  return exit;
}

}  // namespace
}  // namespace hexwright::cli

int main(int argc, char** argv) {
  using namespace hexwright;
  const std::vector<std::string> arguments = platform::start_program(argc, argv);
  const bool is_clicked = arguments.empty() && platform::is_double_clicked();
  return static_cast<int>(is_clicked ? cli::run_for_double_click() : cli::run_program(arguments));
}
