#include "cli/completions.hpp"

#include <fmt/format.h>

#include <array>

#include "cli/console.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {
namespace {

enum class Shell : std::uint8_t { bash, zsh, fish };

constexpr std::array<std::string_view, 3> shell_names{"bash", "zsh", "fish"};
constexpr auto shell_field =
    api::choice<Shell>("shell", shell_names, "Whose script to print").as_argument().as_required();

/// A `case` branch for each place on a command line. It matches the first two words, or as many as
/// are finished, a colon, and the word before the cursor. It sets `offer`.
std::string completion_branches(Shell shell) {
  std::string branches;
  const auto add = [&](const std::string& pattern, const std::vector<std::string>& words) {
    const std::string offered = text::join(words, " ");
    branches += shell == Shell::fish
                    ? fmt::format("    case '{}'; set offer {}\n", pattern, offered)
                    : fmt::format("    {}) offer='{}' ;;\n", pattern, offered);
  };
  std::vector<std::string> first_words;
  for (const CommandGroup& group : game_commands()) {
    first_words.push_back(group.name);
    std::vector<std::string> commands;
    for (const Command& command : group.commands) {
      commands.push_back(command.name);
      const std::string place = fmt::format("{}.{}:", group.name, command.name);
      std::vector<std::string> options;
      for (const Option& option : command.options) {
        if (option.is_positional()) continue;
        options.push_back(option.long_name());
        if (!option.choices.empty()) add(place + option.long_name(), option.choices);
      }
      add(place + '*', options);
    }
    add(group.name + ".:*", commands);
  }
  for (const Command& command : general_commands()) first_words.push_back(command.name);
  add(".:*", first_words);
  return branches;
}

std::string completion_script(Shell shell) {
  const std::string branches = completion_branches(shell);
  if (shell == Shell::fish) {
    return R"(function __hexwright_words
  set -l typed (commandline -opc)
  set -l offer
  switch "$typed[2].$typed[3]:$typed[-1]"
)" + branches +
           R"(  end
  set -l current (commandline -ct)
  string match -q -- '-*' "$offer"; and not string match -q -- '-*' "$current"; and return 1
  set -q offer[1]; and printf '%s\n' $offer
end
complete -c hexwright -n '__hexwright_words >/dev/null' -f -a '(__hexwright_words)'
)";
  }
  if (shell == Shell::zsh) {
    return R"(#compdef hexwright
local -a typed=("${(@)words[1,CURRENT-1]}")
local offer
case $typed[2].$typed[3]:$typed[-1] in
)" + branches +
           R"(esac
if [[ $offer == -* && $PREFIX != -* ]]; then _files; else compadd -- ${=offer}; fi
)";
  }
  return R"(_hexwright() {
  local typed=("${COMP_WORDS[@]:0:COMP_CWORD}") current=${COMP_WORDS[COMP_CWORD]} offer=
  case ${typed[1]:-}.${typed[2]:-}:${typed[COMP_CWORD-1]} in
)" + branches +
         R"script(  esac
  [[ $offer == -* && $current != -* ]] && offer=
  mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$current")
}
complete -o default -F _hexwright hexwright
)script";
}

}  // namespace

Command completions_command() {
  return {"completions",
          "Print the script with which a shell completes these commands",
          options_for({shell_field}),
          {"source <(hexwright completions bash)"},
          [](const Json& arguments) {
            print(completion_script(*api::Request(arguments)[shell_field]));
            return Exit::done;
          }};
}

}  // namespace hexwright::cli
