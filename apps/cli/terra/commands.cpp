#include "cli/command.hpp"

namespace hexwright::cli {

CommandGroup terra_commands() {
  return {.name = "terra", .summary = "Terra Mystica: generate and judge maps"};
}

}  // namespace hexwright::cli
