#include "cli/command.hpp"

namespace hexwright::cli {

CommandGroup dorf_commands() {
  return {.name = "dorf", .summary = "Dorfromantik: advise where the next tile goes"};
}

}  // namespace hexwright::cli
