#include <exception>
#include <new>
#include <string>

#include "cli/console.hpp"
#include "cli/parser.hpp"
#include "hexwright/text/error.hpp"

namespace hexwright::cli {
namespace {

Exit run_program(int argc, const char* const* argv) {
  survive_failed_writes();
  try {
    return parse_and_run(game_commands(), general_commands(), argc, argv);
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

}  // namespace
}  // namespace hexwright::cli

int main(int argc, char** argv) {
  return static_cast<int>(hexwright::cli::run_program(argc, argv));
}
