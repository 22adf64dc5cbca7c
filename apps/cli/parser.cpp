#include "cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <utility>

#include "cli/console.hpp"
#include "cli/files.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::cli {
namespace {

/// A command, and what CLI11 holds for it and for each of its options.
struct Registered {
  const Command* command;
  std::string op;
  CLI::App* app;
  std::vector<CLI::Option*> options;
};

std::string examples_footer(const std::vector<std::string>& examples) {
  return "Examples:\n  " + text::join(examples, "\n  ");
}

CLI::Option* add_option(CLI::App& app, const Option& option) {
  if (option.takes == Takes::nothing) {
    return app.add_flag(option.name)->description(option.help)->disable_flag_override();
  }
  auto* added = app.add_option(option.name)->description(option.help);
  added->type_name(option.placeholder)->required(option.required);
  if (option.takes == Takes::values) {
    added->take_all();
    if (option.is_positional() || option.placeholder == "FILES") {
      added->expected(1, -1)->allow_extra_args();
    }
  }
  return added;
}

Registered add_command(CLI::App& parent, const Command& command, std::string op) {
  Registered registered{
      &command, std::move(op), parent.add_subcommand(command.name, command.summary), {}};
  registered.app->footer(examples_footer(command.examples));
  for (const Option& option : command.options) {
    registered.options.push_back(add_option(*registered.app, option));
  }
  return registered;
}

Json field_value(const Option& option, const std::vector<std::string>& given) {
  if (option.takes == Takes::nothing) return !option.is_negated();
  if (given.size() > 1) return given;
  const std::string& argument = given.back();
  if (option.takes == Takes::file ||
      (option.takes == Takes::file_or_text && names_file(argument))) {
    return file_field(argument);
  }
  return argument;
}

/// The same error in the command line's words: `--time-limit`, where the API says `time_limit`.
text::InputError naming_option(const text::InputError& error, const Command& command) {
  text::Place place = error.place();
  for (const Option& option : command.options) {
    if (option.field != error.place().field) continue;
    place.field = option.long_name();
  }
  return text::InputError(naming_options(error.cause(), command.options), place,
                          naming_options(error.accepted(), command.options));
}

Exit run_registered(const Registered& chosen) {
  const Command& command = *chosen.command;
  try {
    Json arguments{{"op", chosen.op}};
    // An object that grows copies its values, and a file's may be 256 MiB. Actions add a few
    // fields.
    arguments.get_ref<Json::object_t&>().reserve(command.options.size() + 8);
    for (std::size_t i = 0; i < command.options.size(); ++i) {
      const auto& given = chosen.options[i]->results();
      const Option& option = command.options[i];
      if (!given.empty()) arguments[option.field] = field_value(option, given);
    }
    return command.run(std::move(arguments));
  } catch (const text::InputError& error) {
    throw naming_option(error, command);
  }
}

/// The last command that was named, and the words that lead to it.
std::pair<const CLI::App*, std::string> deepest_named(const CLI::App& root) {
  const CLI::App* app = &root;
  std::string words = root.get_name();
  while (!app->get_subcommands().empty()) {
    app = app->get_subcommands().front();
    words += " " + app->get_name();
  }
  return {app, words};
}

text::InputError usage_error(const CLI::App& root, std::string cause) {
  const auto [app, words] = deepest_named(root);
  std::vector<std::string> commands;
  for (const auto* each : app->get_subcommands({})) commands.push_back(each->get_name());
  const auto unknown = app->remaining();
  if (!unknown.empty()) {
    const bool is_option = unknown.front().starts_with('-');
    const char* kind = commands.empty() ? "an argument" : "a command";
    cause = text::in_quotes(unknown.front()) + " is not " + (is_option ? "an option" : kind) +
            " of " + words;
  }
  const std::string help = "see '" + words + " --help'";
  return text::InputError(
      cause, {}, commands.empty() ? help : "use " + text::list_of(commands, "or") + ", or " + help);
}

}  // namespace

Exit parse_and_run(const std::vector<CommandGroup>& groups, const std::vector<Command>& general,
                   const std::vector<std::string>& arguments) {
  CLI::App root("A workbench for three hex-tile games.", "hexwright");
  root.set_version_flag("--version", "hexwright " + std::string(version));
  root.require_subcommand(0, 1);
  root.allow_windows_style_options(false);  // A path may start with a slash.
  root.get_formatter()->column_width(32);

  std::vector<Registered> commands;
  std::vector<std::string> root_examples;
  for (const CommandGroup& group : groups) {
    CLI::App* game = root.add_subcommand(group.name, group.summary);
    std::vector<std::string> examples;
    for (const Command& command : group.commands) {
      commands.push_back(add_command(*game, command, group.name + "." + command.name));
      examples.push_back(command.examples.front());
    }
    game->footer(examples_footer(examples));
    if (!examples.empty()) root_examples.push_back(examples.front());
  }
  for (const Command& command : general) {
    commands.push_back(add_command(root, command, command.name));
  }
  root.footer(examples_footer(root_examples));

  try {
    root.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::CallForVersion& request) {
    print(std::string(request.what()) + "\n");
    return Exit::done;
  } catch (const CLI::Success&) {
    const auto [app, words] = deepest_named(root);
    print(app->help(app == &root ? "" : words.substr(0, words.rfind(' '))));
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    throw usage_error(root, error.what());
  }

  const auto chosen = std::find_if(commands.begin(), commands.end(),
                                   [](const Registered& each) { return each.app->parsed(); });
  if (chosen == commands.end()) throw usage_error(root, "a command is needed");
  return run_registered(*chosen);
}

}  // namespace hexwright::cli
