// Commands as data. An operation's fields become its command's options, so a command is little more
// than its examples, and the API does all the checking.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "hexwright/api/adapter.hpp"

namespace hexwright::cli {

using api::Json;

enum class Takes : std::uint8_t {
  nothing,       ///< A switch. `--all` sets `all` to true, and `--no-f4` sets `f4` to false.
  value,         ///< A string.
  values,        ///< The option may be repeated, and then gives an array of strings.
  file,          ///< A file's name and content; `-` is standard input.
  file_or_text,  ///< A file where there is one of that name; otherwise the argument itself.
};

struct Option {
  std::string field;
  std::string name;  ///< `--time-limit` for the field `time_limit`; `MAP` for the positional `map`.
  std::string placeholder;
  std::string help;
  Takes takes = Takes::value;
  bool required = false;
  std::vector<std::string> choices;

  /// Without the `-o,` that a name may start with.
  [[nodiscard]] std::string long_name() const { return name.substr(name.find(',') + 1); }
  [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
  [[nodiscard]] bool is_negated() const {
    return takes == Takes::nothing && name.starts_with("--no-");
  }
};

using Options = std::vector<Option>;

Options options_for(const api::Fields& fields);

enum class Exit : std::uint8_t { done = 0, breaks_rule = 1, bad_input = 2, failed = 3 };

/// Takes the options given, as fields, with `op` set to "game.command".
using Action = std::function<Exit(Json arguments)>;

struct Command {
  std::string name;
  std::string summary;
  Options options;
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

const api::Operation& operation_named(const std::string& op);

/// A message of the API's, with `--homes` where it names the field `homes`.
std::string naming_options(std::string message, const Options& options);

/// Moves the arguments that are the command line's own business out of a request.
Json take(Json& arguments, const api::Fields& fields);

}  // namespace hexwright::cli
