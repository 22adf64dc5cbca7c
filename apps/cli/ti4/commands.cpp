#include "cli/command.hpp"

namespace hexwright::cli {

CommandGroup ti4_commands() {
  return {.name = "ti4", .summary = "Twilight Imperium 4: generate and check galaxies"};
}

}  // namespace hexwright::cli
