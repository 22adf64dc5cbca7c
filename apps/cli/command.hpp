// Commands as data. An option becomes the request field of the same name, so a command is little
// more than its help text, and the API does all the checking.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "hexwright/api/json.hpp"
#include "hexwright/core/lists.hpp"

namespace hexwright::cli {

using api::Json;

enum class Takes : std::uint8_t {
  nothing,       ///< A switch. `--all` sets `all` to true, and `--no-f4` sets `f4` to false.
  value,         ///< A string.
  values,        ///< An array of strings; the option may be repeated.
  file,          ///< A file's name and content; `-` is standard input.
  file_or_text,  ///< A file where there is one of that name; otherwise the argument itself.
};

struct Option {
  std::string name;  ///< `--time-limit` for the field `time_limit`; `MAP` for the positional `map`.
  std::string placeholder;
  std::string help;
  Takes takes = Takes::value;
  bool required = false;

  [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
  [[nodiscard]] bool is_negated() const {
    return takes == Takes::nothing && name.starts_with("--no-");
  }
  [[nodiscard]] std::string field() const;
};

enum class Exit : std::uint8_t { done = 0, breaks_rule = 1, bad_input = 2, failed = 3 };

/// Takes the options given, as fields, with `op` set to "game.command".
using Action = std::function<Exit(Json arguments)>;

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::vector<std::string> examples;  ///< Whole command lines.
  Action run;
};

/// The commands under one word, such as `terra`.
struct CommandGroup {
  std::string name;
  std::string summary;
  std::vector<Command> commands;
};

CommandGroup terra_commands();
CommandGroup ti4_commands();
CommandGroup dorf_commands();
std::vector<CommandGroup> game_commands();

/// The commands that belong to no game.
std::vector<Command> general_commands();

/// Moves the arguments that are the command line's own business out of a request.
Json take(Json& arguments, const std::vector<std::string>& fields);

}  // namespace hexwright::cli
